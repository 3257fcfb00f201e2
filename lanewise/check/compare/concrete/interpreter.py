"""The machine that runs on numbers.

In BEFORE, `undef` taints what is computed from it, so that AFTER may have any value there; in AFTER it is a random
value. Foreign memory is as large and as aligned as BEFORE's accesses show it to be, and no more.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from random import Random
from typing import Any

from lanewise.check.compare.concrete.aliasing import Touch
from lanewise.check.compare.concrete.environment import Environment
from lanewise.check.compare.concrete.inputs import FOREIGN_PAGES, PAGE, Inputs
from lanewise.check.compare.concrete.memory import Cell, Contents, Image, Source
from lanewise.check.compare.concrete.rounding import ROUNDING, UNDEF, Fuzzy, Rounding, bits_of, is_near
from lanewise.check.compare.concrete.threads import OtherThreads, Visit
from lanewise.check.compare.execution.instructions import is_comparison
from lanewise.check.compare.execution.machine import (
    AFTER,
    BEFORE,
    UNMODELLED,
    Extent,
    Index,
    Key,
    Machine,
    Pointer,
    Undefined,
)
from lanewise.check.compare.execution.program import Edge, PreparedModule
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.modules.attributes import READ, CallEffects
from lanewise.check.compare.modules.pairing import Link, Pairing
from lanewise.check.meaning import Operation, OpResult
from lanewise.check.meaning.concrete import digest
from lanewise.check.meaning.domain import Condition, Lane, Scalar, width
from lanewise_frontend.ir import Instr, signed
from lanewise_frontend.ir.ops import FAST, FLAGS
from lanewise_frontend.ir.types import I8, I32, I64, Type

_INBOUNDS, _NUSW, _NUW = FLAGS["inbounds"], FLAGS["inbounds"] | FLAGS["nusw"], FLAGS["nuw"]
_MAY_POISON = ("shl", "lshr", "ashr", "select", "fptosi", "fptoui", "ctlz", "cttz", "abs", "ushl.sat", "sshl.sat")
_TO_INTEGER = ("lround", "llround", "lrint", "llrint")
_DOTS = ("dot2", "dot3", "dot4", "fdot")  # as open as a sum with fast-math flags
_LOOSE = FAST & ~(FLAGS["nnan"] | FLAGS["ninf"])
# A loop may go on until one of these gives the thread its own value, as it does to a thread that is alone.
_ELECTIONS = ("waveReadLaneFirst 118", *(f"wave.reduce.{name}" for name in ("min", "umin", "max", "umax")))
_PLAIN_BITS = 8  # a float with no more significant bits has no fingerprint


def _worst_poison(lanes: Sequence[Lane]) -> Condition:
    return max((poison for _, poison in lanes if poison), default=False)


class Interpreter(Machine):
    d: Rounding

    def __init__(self, pairing: Pairing, side: int, dx: bool, constant_spaces: Sequence[int]) -> None:
        super().__init__(pairing, side, dx, constant_spaces)
        self.d = Rounding(side == AFTER, self._opaque, self._any)
        self.program, self.random = PreparedModule(self), Random(0)
        self.env = Environment(Inputs(self.random, None))
        self.visits: Counter[Visit] = Counter()
        self.others = OtherThreads()
        self.is_earlier = False  # in the call that a trial makes first, to leave some state behind
        self.is_alone = False  # at the latest convergent op
        self.outcomes: set[Edge] = set()  # of the comparisons of this run
        self.touches: list[Touch] = []  # its accesses of foreign memory and of variables
        self.pages: dict[int, Region] = {}
        self.bases: dict[Region, int] = {}
        self.initializers: dict[Region, Image] = {}

    def begin(self, env: Environment) -> None:
        self.env, self.visits, self.pages, self.bases = env, Counter(), {0: self.null}, {self.null: 0}
        self.random.seed(self.others.count)
        self.program.edges, self.outcomes, self.touches = set(), set(), []
        self.d.notes.clear()

    # Values

    def operation(
        self, name: str, flags: int, result: Type, types: Sequence[Type], shape: Sequence[int]
    ) -> Callable[[Sequence[Sequence[Lane]], Scalar], OpResult]:
        d, notes = self.d.relaxed(0), self.d.notes
        assert isinstance(d, Rounding)
        d.promotes = bool(flags) or name in _MAY_POISON
        run = Operation(d, name, flags, result, types, shape, self.denormals)

        def freeze(operands: Sequence[Sequence[Lane]], _: Scalar) -> OpResult:
            return [(x, poison and UNDEF) for x, poison in operands[0]], False

        def to_integer(operands: Sequence[Sequence[Lane]], _: Scalar) -> OpResult:
            fits = [abs(x) < 2.0 ** (result.scalar.bits - 1) - 1 for x, _ in operands[0]]
            return [(x, p if fit else max(p, UNDEF)) for (x, p), fit in zip(run(operands)[0], fits, strict=True)], False

        def flagged(operands: Sequence[Sequence[Lane]], threads: Scalar) -> OpResult:
            notes.flagged = True
            return run(operands, threads)

        def contractible(operands: Sequence[Sequence[Lane]], threads: Scalar) -> OpResult:
            """If BEFORE rounds exactly, `fmuladd` must be right both fused and unfused."""
            is_fused = self.env.is_strict and self.env.inputs.choice(("fused",), (0, 1))
            return (fused if is_fused else run)(operands, threads)

        def to_bits(operands: Sequence[Sequence[Lane]], threads: Scalar) -> OpResult:
            lanes, undefined = run(operands, threads)
            return [(bits_of(x, types[0], operands[0][0][0]), poison) for x, poison in lanes], undefined

        if (
            name in ("bitcast", "splitdouble")
            and types[0].kind == "float"
            and (name != "bitcast" or result.kind == "int")
        ):
            return to_bits
        if self.side == BEFORE and name in ("freeze", *_TO_INTEGER):
            return freeze if name == "freeze" else to_integer
        if flags & _LOOSE or (self.side == AFTER and name in _DOTS):
            return flagged
        if self.side == AFTER and name == "fmuladd":
            fused = Operation(d, "fma", flags, result, types, shape, self.denormals)
            return contractible
        return run

    def undefined_if(self, condition: Condition, reason: str, instr: Instr | None, lane: Lane | None = None) -> None:
        if condition:
            raise Undefined(reason, instr, lane)

    def decide(self, condition: Condition) -> bool:
        return bool(condition)

    def comparing(self, instr: Instr, action: Callable[..., Sequence[Lane]]) -> Callable[..., Sequence[Lane]]:
        may_be_forced = is_comparison(instr)

        def compare(*values: Sequence[Lane]) -> Sequence[Lane]:
            lanes = action(*values)
            if may_be_forced and (forcing := self.env.forcing):
                given = ([value[n % len(value)] for value in values] for n in range(len(lanes)))
                lanes = [(forcing.outcome(self.side, instr, a, x), p) for a, (x, p) in zip(given, lanes, strict=True)]
            for outcome, poison in lanes:
                if not poison:
                    self.outcomes.add((instr, outcome))
            return lanes

        return compare

    def case(self, switch: Instr, value: Scalar, way: int) -> int:
        return self.env.forcing.way(self.side, switch, value, way) if self.env.forcing else way

    def fixed(self, a: Scalar) -> int:
        return int(a)

    def _any(self, t: Type) -> Scalar:
        if t.kind == "ptr":
            return Pointer(self.null, self.random.getrandbits(8))
        return self.d.constant(t, self.random.getrandbits(width(t)))

    def undef(self, t: Type) -> Lane:
        if self.side == AFTER:
            return self._any(t), False
        return Pointer(self.null, 0) if t.kind == "ptr" else self.d.constant(t, 0), UNDEF

    def threads(self, instr: Instr) -> Scalar:
        present = self.presence(instr)
        self.is_alone = not present
        return digest(present, self.is_helper) >> 65 | 1 << 63

    def presence(self, instr: Instr) -> int:
        visit = self.is_earlier, *self.stack, instr, self.program.turns
        self.visits[visit] += 1
        return self.others.at(visit, self.visits[visit])

    def fingerprint(self, lane: Lane) -> Hashable:
        x, poison = lane
        is_plain = poison or not math.isfinite(x) or (math.frexp(x)[0] * (1 << _PLAIN_BITS)).is_integer()
        return None if is_plain else abs(x)

    def resembles(self, t: Type, before: Lane, after: Lane) -> bool:
        return bool(before[1]) or self.d.same(t, before[0], after[0]) or is_near(t, before[0], after[0])

    def unmodelled(self, callee: str) -> None:
        self.d.notes.doubts.add((f"{callee} {UNMODELLED}",))

    def sized(self, what: str, t: Type) -> None:
        if t.kind == "int" and t.bits not in (1, 32):
            self.unmodelled(f"another width for {what} of '{t}'")

    def drawn(self, key: Key, t: Type) -> Scalar:
        inputs, key = self.env.inputs, (*key, t.text)
        bits = inputs.bits(key, t)
        if t.kind == "ptr" and self.env.is_null(key):
            bits = 0
        return self.pointer_at(bits) if t.kind == "ptr" else inputs.noted(key, t, self.d.constant(t, bits))

    def _opaque(self, name: str, result: Type, types: Sequence[Type], operands: Sequence[Scalar]) -> Scalar:
        return self.outside((name, 0, 0), result, types, [(x, False) for x in operands])[0]

    def outside(self, key: Key, t: Type, types: Sequence[Type] = (), lanes: Sequence[Lane] = ()) -> Lane:
        """A float depends on floats of its own type smoothly, so that it passes their rounding errors on."""
        if key[0] in _ELECTIONS and self._is_elected(key[0], lanes[-1][0]):
            return lanes[0]
        exact, smooth = self._operands(types, lanes, lambda given: given is t)
        made = self.drawn(("call", *key, exact), t)
        for n, x in enumerate(smooth):
            made = self.d.floating("fadd", t, made, self.d.floating("fmul", t, x, 0.75 + n / 8))
        return made, _worst_poison(lanes)

    def _is_elected(self, name: object, threads: Scalar) -> bool:
        if any(str(doubt[0]).endswith(UNMODELLED) for doubt in self.d.notes.doubts):
            return False  # an op of another width must not agree by chance
        return self.is_alone or bool(self.env.inputs.choice(("elected", name, threads), (0, 0, 1)))

    def _operands(
        self, types: Sequence[Type], lanes: Sequence[Lane], is_loose: Callable[[Type], bool]
    ) -> tuple[tuple[object, ...], list[Scalar]]:
        """Split operands into a key of those that must match exactly, and the floats that may differ by rounding."""
        smooth, exact = [], list[object]()
        for given, (x, poison) in zip(types, lanes, strict=True):
            if poison:
                exact.append(None)
            elif given.kind == "float" and is_loose(given):
                smooth.append(x)
            elif isinstance(x, Pointer):
                exact.append(f"{x.region.key or 'local'}+{x.offset}")
            else:
                if type(x) is Fuzzy:
                    self.d.doubt(x)
                exact.append(float.hex(float(x)) if given.kind == "float" else x)
        return tuple(exact), smooth

    def word(self, key: Key, t: Type, types: Sequence[Type], lanes: Sequence[Lane]) -> Lane:
        """A word of a buffer, drawn in the type in which it is first read."""
        key = "call", *key, 0, self._operands(types, lanes, lambda _: False)[0]
        first = self.env.words.setdefault((key, t.bits), t)
        lane = self.drawn(key, first), _worst_poison(lanes)
        return lane if first is t else self.cast(lane, first, t)

    def fetch(self, key: Key, results: Sequence[Type], types: Sequence[Type], lanes: Sequence[Lane]) -> list[Lane]:
        exact, coordinates = self._operands(types, lanes, lambda _: True)
        if coordinates:
            point, is_clear = self.env.textures[key, exact].point(coordinates)
            exact += (point,)
            self.d.notes.doubts.update([] if is_clear else [(ROUNDING, self.side)])
        poison = _worst_poison(lanes)
        return [(self.drawn(("call", *key, n, exact), t), poison) for n, t in enumerate(results)]

    def below(self, key: Key, t: Type, limit: int) -> Lane:
        inputs, key = self.env.inputs, ("call", *key, (), t.text)
        inputs.values[key] = inputs.bits(key, t) % limit
        return self.drawn(key[:-1], t), False

    # Pointers

    def pointer(self, region: Region, offset: int = 0) -> Pointer:
        return Pointer(region, offset)

    def offset(self, pointer: Pointer) -> Scalar:
        return pointer.offset & (1 << 64) - 1

    def address(self, pointer: Pointer, t: Type, exposed: bool) -> Scalar:
        region = pointer.region
        if region not in self.bases:
            page = FOREIGN_PAGES.stop + digest(region.key or len(self.bases)) % FOREIGN_PAGES.stop
            while page in self.pages:
                page = page + 1 if page + 1 < 2 * FOREIGN_PAGES.stop else 1
            self.pages[page], self.bases[region] = region, page << PAGE
        if exposed and (not region.key or (region.link and region.link.moved)):
            self.d.notes.doubts.add(("the address of a variable is taken as a number", self.side))
        return self.bases[region] + pointer.offset & (1 << self.layout.bits(t)) - 1

    def pointer_at(self, address: Scalar) -> Pointer:
        page = address + (1 << PAGE - 1) >> PAGE
        if page not in self.pages:
            if (key := f"memory at {page << PAGE:#x}") in self.env.overlays:
                return self.located(key, address - (page << PAGE))
            self.pages[page] = self.foreign(key)
            self.bases[self.pages[page]] = page << PAGE
        return Pointer(self.pages[page], address - (page << PAGE))

    def located(self, key: str, offset: int = 0) -> Pointer:
        """A place in foreign memory, which this trial may have laid over another region."""
        if key in self.env.overlays:
            other, shift = self.env.overlays[key]
            if extent := self.env.extents.get((region := self.foreign(other)).key):
                extent.arguments += 2
            return Pointer(region, offset + shift)
        return Pointer(self.foreign(key), offset)

    def foreign(self, key: str) -> Region:
        if key not in self.regions:
            self.regions[key] = region = Region(key, None, key=key)
            self.env.extents.setdefault(key, Extent())
            region.state = Contents(self._drawn_image(region, self.epoch))
        return self.regions[key]

    def private_memory(self, key: str, size: int) -> Region:
        region = self.foreign(key)
        region.exclusive = True
        self.env.extents[key].include(0, size, 16)
        return region

    def cell_of(self, pointer: Pointer, size: int, offset: int = 0) -> Hashable:
        return pointer.region.key, (pointer.offset + offset) // size

    def element(self, handle: Lane, index: Lane, bits: int, size: int, align: int) -> Lane:
        region, offset = self.located(f"resource {handle[0]:#x}", signed(index[0] * size & (1 << 32) - 1, 32))
        if self.side == BEFORE:
            self.env.extents[region.key].include(offset, size, align)
        return Pointer(region, offset), max(handle[1], index[1])

    def disregard(self, element: Pointer, offsets: Iterable[int]) -> None:
        element.region.padding.update(element.offset + offset for offset in offsets)

    def note_typed(self, element: Pointer, size: int) -> None:
        element.region.typed.add(range(element.offset, element.offset + size))

    def advance(self, base: Lane, indices: Sequence[Lane], steps: Sequence[Index], flags: int, bits: int) -> Lane:
        (region, offset), poison = base
        half, total = 1 << bits - 1, 0
        for (index, spoiled), (size, stride) in zip(indices, steps, strict=True):
            if spoiled:
                poison = bool(flags) or max(poison, spoiled)
            if not index:
                continue
            step = signed(index, size) * stride
            total += step
            if flags & _NUSW and not (-half <= step < half and -half <= total < half):
                poison = True
            if flags & _NUW and not (step >= 0 and total < 2 * half):
                poison = True
            size = region.size if flags & _INBOUNDS and step and region.size is not None else -1
            if size >= 0 and not (0 <= offset <= size and 0 <= offset + total <= size):
                poison = True
        return Pointer(region, (offset + total + half) % (2 * half) - half), poison

    # Memory

    def access(self, lane: Lane, size: int, align: int, instr: Instr, writes: bool) -> Pointer:
        (region, offset), poison = pointer, _ = lane
        limit = region.size
        if self.pairing.is_container and self.side == AFTER and region.stride and not writes:
            fault = ""  # DXIL may read a buffer anywhere
        elif limit is None:
            fault = self._foreign_fault(region, offset, size, align, instr)
        elif offset < 0 or offset + size > limit:
            fault = f"bytes {offset} to {offset + size - 1} of {region.label}, which has {limit} bytes"
        elif not region.alive or (writes and (region.constant or region.dormant)):
            fault = f"{region.label}, which is {'constant' if region.constant else 'out of scope'}"
        else:
            fault = (offset % align or region.align < align) and self._misaligned(region, offset, align, instr)
        if fault or poison:
            what = fault if fault and (limit or not poison) else "through a pointer that is poison"
            raise Undefined(f"{'writes' if writes else 'reads'} {what}", instr, lane if what is not fault else None)
        if limit is None or (region.link and not region.constant):
            self.touches.append(Touch(region, offset, size, writes, instr))
        return pointer

    def _foreign_fault(self, region: Region, offset: int, size: int, align: int, instr: Instr) -> str:
        extent = self.env.extents[region.key]
        if self.side == BEFORE:
            if extent.include(offset, size, align):
                return ""
            return "misaligned arguments" if extent.arguments > 1 else self._misaligned(region, offset, align, instr)
        if offset < extent.low or offset + size > extent.high:
            known = f"only bytes {extent.low} to {extent.high - 1}" if extent.high > extent.low else "nothing"
            return f"bytes {offset} to {offset + size - 1} of {region.label}, where BEFORE touches {known}"
        wrong = align > extent.align or (offset - extent.aligned) % align
        return self._misaligned(region, offset, align, instr) if wrong else ""

    def _misaligned(self, region: Region, offset: int, align: int, instr: Instr) -> str:
        """An untrue alignment is a fault of AFTER's only if BEFORE has none in the same place."""
        key, claims = region.key if region.link or region.size is None else "", self.env.misaligned
        text = f"byte {offset} of {region.label} with `align {align}`, which does not hold there"
        if self.side == BEFORE:
            claims.setdefault(key, (instr, text))
        return "" if key in claims else text

    def cast(self, lane: Lane, old: Type, new: Type) -> Lane:
        x = lane[0]
        if old.kind == "ptr":
            x = self.address(x, old, True)
        elif old.kind == "float":
            x = self.d.convert("bitcast", old, new, x)
        return self.pointer_at(x) if new.kind == "ptr" else self.d.constant(new, x & (1 << width(new)) - 1), lane[1]

    def read(self, pointer: Pointer, offset: int, t: Type, size: int) -> Lane:
        return pointer.region.state.load(self._offset(pointer, offset), t, size, self.cast)

    def _offset(self, pointer: Pointer, offset: int) -> int:
        at, forcing = pointer.offset + offset, self.env.forcing
        return forcing.offset(pointer.region.key, at) if forcing else int(at)

    def write(self, pointer: Pointer, offset: int, t: Type, size: int, lane: Lane, instr: Instr) -> None:
        if lane[1] is True and self.side == BEFORE and size != 4:
            self.env.spreads_poison = True
        pointer.region.state.store(Cell(self._offset(pointer, offset), size, t, lane, instr))

    def copy(self, to: Pointer, source: Pointer, size: int, instr: Instr) -> None:
        to.region.state.written.update(source.region.state.copied(source.offset, size, to.offset, instr))

    def snapshot(self, region: Region) -> Any:
        return Contents(region.state.image, dict(region.state.written))

    def pointees(self, region: Region) -> Iterable[Region]:
        return [c.lane[0].region for _, c in sorted(i for i in region.state.written.items() if i[1].type.kind == "ptr")]

    def readable(self, lanes: Sequence[Lane], effects: CallEffects) -> tuple[list[Type], list[Lane]]:
        """The first word behind each pointer, and a digest of the bytes that stores have changed."""
        given = [x for x, _ in lanes if isinstance(x, Pointer) and x.region.state and effects.arguments & READ]
        self.expose(x.region for x in given)
        words = [self.read(x, 0, I32, 4) for x in given if not x.region.constant]
        seen = {x.region.key or f"local argument {n}": x.region for n, x in enumerate(given)}
        if effects.private and effects.other & READ:
            seen |= {key: region for key, region in self.regions.items() if region.is_visible(effects)}
        changes = [(key, *change) for key in sorted(seen) for change in self._changes(key, seen[key])]
        is_open = self.side == BEFORE and any(byte is None for *_, byte in changes)
        mark = digest(changes) >> 65 | 1 << 63  # too large for a counterexample to show as an operand
        return [*[I32] * len(words), I64], [*words, (mark, is_open and UNDEF)]

    def _changes(self, key: str, region: Region) -> Iterator[tuple[int, int | None]]:
        """Each offset with its byte, or None for poison. AFTER may fill in what BEFORE leaves open in a local."""
        state, link, defined = region.state, region.link, self.env.defined
        for at in sorted(state.written) if not (link and link.moved) else ():
            byte, poison = state.byte(at, self.cast)
            if region.size is not None and not region.variable:
                if self.side == BEFORE and not poison:
                    defined.add((key, at))
                is_change = (key, at) in defined
            else:
                is_padding = link is not None and link.shapes[BEFORE].locate(at) is None
                is_change = not is_padding and (byte, poison) != Contents(state.image).byte(at, self.cast)
            if is_change:
                yield at, None if poison else byte

    def overwrite(self, region: Region) -> None:
        region.state = Contents(self._drawn_image(region, self.timeline.now))

    def initialize(self, region: Region) -> None:
        variable, link = region.variable, region.link
        if variable is None:
            region.state = Contents(Image(self._undefined))
        elif variable.initializer is None or (link and link.arbitrary and not self.env.fresh):
            region.state = Contents(self._drawn_image(region, 0))
        else:
            if region not in self.initializers:
                self.initializers[region] = Image(lambda offset, t, size: self._initial(region, offset))
            region.state = Contents(self.initializers[region])

    def _undefined(self, offset: int, t: Type | None, size: int) -> Cell:
        return Cell(offset, size, t, self.undef(t)) if t else Cell(offset, 1, I8, self.undef(I8))

    def _initial(self, region: Region, offset: int) -> Cell:
        assert region.shape
        if (found := region.shape.locate(offset)) is None:
            return self._undefined(offset, None, 1)
        start, t = region.shape.leaf(found[0])
        return Cell(start, self.layout.store_size(t), t, self.program.initial(region, found[0]))

    def _drawn_image(self, region: Region, epoch: int) -> Image:
        link, shared = region.link, self.env.image(region, epoch)
        return Image(self._moved(link, shared)) if link and link.moved and self.side == AFTER else shared

    def _moved(self, link: Link, shared: Image) -> Source:
        def source(offset: int, t: Type | None, size: int) -> Cell:
            found = link.shapes[AFTER].locate(offset)
            if found is None:
                return self._undefined(offset, None, 1)
            start, t = link.shapes[AFTER].leaf(found[0])
            old = shared.cell(link.shapes[BEFORE].leaf(found[0])[0], None, 1)
            return Cell(start, self.layout.store_size(t), t if t.kind == "int" else old.type, old.lane)

        return source
