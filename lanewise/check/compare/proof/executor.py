"""The machine that runs on expressions, along one path.

It gathers the conditions under which a run has undefined behaviour. Whatever it cannot model exactly it refuses, or
models by a free variable, which can spoil a proof but not make one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, reduce
from typing import Any

from lanewise.check.compare.execution.machine import AFTER, BEFORE, Exhausted, Extent, Index, Key, Pointer, Undefined
from lanewise.check.compare.execution.marks import EVERY_THREAD
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.modules.attributes import CallEffects
from lanewise.check.compare.proof import bases
from lanewise.check.compare.proof.bases import Path, SymbolicMachine
from lanewise.check.compare.proof.exprs import Expr, linear, step
from lanewise.check.compare.proof.log import Log, Place, Store
from lanewise.check.meaning import OpResult
from lanewise.check.meaning.domain import Condition, Lane, Scalar, Unsupported, width
from lanewise_frontend.ir import Instr, signed
from lanewise_frontend.ir.ops import FLAGS
from lanewise_frontend.ir.types import I8, I32, PTR, Type, integer

_LONGEST_COPY = 1024


class Executor(SymbolicMachine):
    def begin(self, path: Path) -> None:
        self.path = path
        self.undefined: Condition = False
        self.branches: list[tuple[Expr, bool]] = []
        self.visits: Counter[object] = Counter()
        self.converges = False
        self.addresses: dict[Region, Expr] = {self.null: self._number(0)}
        self.open_stores: list[tuple[Region, Store]] = []
        self.d.choices.clear()
        self.d.relaxing.clear()

    def _number(self, n: int) -> Expr:
        return self.d.number(self.bits, n)

    def _past(self, limit: int, offset: Expr) -> Condition:
        return limit < 0 or self.d.compare("ult", offset.bits, self.d.number(offset.bits, limit), offset)

    # Values

    def operation(
        self, name: str, flags: int, result: Type, types: Sequence[Type], shape: Sequence[int]
    ) -> Callable[[Sequence[Sequence[Lane]], Scalar], OpResult]:
        run = super().operation(name, flags, result, types, shape)

        def freeze(operands: Sequence[Sequence[Lane]], threads: Scalar) -> OpResult:
            """Anything may stand for each use of an `undef`, but all uses of a frozen one must agree."""
            if any(isinstance(x, Expr) and x.method == "undef" for x, _ in operands[0]):
                raise Unsupported("an undefined value is frozen")
            if self.dx and self.side == BEFORE:  # it may choose the bits that its operand has without its flags
                return [(x, False) for x, _ in operands[0]], False
            return run(operands, threads)

        return freeze if name == "freeze" else run

    def undefined_if(self, condition: Condition, reason: str, instr: Instr | None, lane: Lane | None = None) -> None:
        if self.d.known(condition) is True:
            raise Undefined(reason, instr)
        self.undefined = self.d.either(self.undefined, condition)

    def decide(self, condition: Condition) -> bool:
        if isinstance(condition, bool):
            return condition
        self.branches.append((condition, self.d.decide(condition)))
        return self.branches[-1][1]

    def fixed(self, a: Scalar) -> int:
        if a.value is None:
            raise Unsupported("a length is not constant")
        return int(a.value)

    def undef(self, t: Type) -> Lane:
        made = self.d.fresh("free" if self.side == AFTER else "undef", width(t))
        return self.pointer_at(made) if t.kind == "ptr" else made, False

    @cached_property
    def _blocks(self) -> dict[Instr, int]:
        return {i: n for f in self.module.definitions for n, block in enumerate(f.blocks) for i in block.instrs}

    def threads(self, instr: Instr) -> Scalar:
        """A variable for the active threads. After a branch, the sides share it only if their blocks correspond."""
        if not self.branches:
            return self.d.variable(("threads", self.is_helper), 64)
        self.converges = True
        self.visits[place := (*self.stack, instr)] += 1
        return self.d.variable((*self.branches, *map(self._blocks.get, place), self.visits[place], self.is_helper), 64)

    def presence(self, instr: Instr) -> int:
        """Each branch that the path has taken may have left some threads behind."""
        self.converges |= bool(self.branches)
        return EVERY_THREAD << len(self.branches)

    def fingerprint(self, lane: Lane) -> Hashable:
        return None if lane[0].value is not None else lane[0]

    def resembles(self, t: Type, before: Lane, after: Lane) -> bool:
        return before[0] is after[0] or before[0].method == "undef"

    def unmodelled(self, callee: str) -> None:
        raise Unsupported(f"{callee} is not modelled")

    def outside(self, key: Key, t: Type, types: Sequence[Type] = (), lanes: Sequence[Lane] = ()) -> Lane:
        name, operands = repr(key), [self.address(x, PTR, False) if isinstance(x, Pointer) else x for x, _ in lanes]
        poison = reduce(self.d.either, (poison for _, poison in lanes), False)
        made = self.d.opaque(name, t, (), *operands)
        self.path.calls.append((key, lanes, made))
        return self.pointer_at(made) if t.kind == "ptr" else made, poison

    def word(self, key: Key, t: Type, types: Sequence[Type], lanes: Sequence[Lane]) -> Lane:
        return self.outside((*key, 0), integer(t.bits), types, lanes)

    def below(self, key: Key, t: Type, limit: int) -> Lane:
        return self.d.integer("urem", t.bits, self.outside(key, t)[0], self.d.number(t.bits, limit)), False

    def readable(self, lanes: Sequence[Lane], effects: CallEffects) -> tuple[list[Type], list[Lane]]:
        if any(isinstance(x, Pointer) and not x.region.constant for x, _ in lanes) or any(
            region.state.stores for region in self.regions.values()
        ):
            raise Unsupported("an unknown callee reads memory")
        return [], []

    # Pointers

    def pointer(self, region: Region, offset: int = 0) -> Pointer:
        return Pointer(region, self._number(offset))

    def offset(self, pointer: Pointer) -> Scalar:
        return self.d.resize(self.bits, 64, True, pointer.offset)

    def _base(self, region: Region) -> Expr:
        if region not in self.addresses:
            is_shared = region.key and not (region.link and region.link.moved)
            self.addresses[region] = (
                self.d.variable(region.key, self.bits) if is_shared else self.d.fresh("free", self.bits)
            )
        return self.addresses[region]

    def address(self, pointer: Pointer, t: Type, exposed: bool) -> Scalar:
        if exposed and pointer.region.size is not None:
            raise Unsupported("the address of a variable is taken as a number")
        return self.d.resize(
            self.bits, 64, False, self.d.sum(self.bits, (self._base(pointer.region), 1), (pointer.offset, 1))
        )

    def pointer_at(self, address: Scalar) -> Pointer:
        if any(region.escaped for region in self.regions.values()):
            raise Unsupported("a pointer from outside may point at a variable whose address escaped")
        region = self.foreign(f"memory at {address.number}")
        self.addresses[region] = self.d.resize(address.bits, self.bits, False, address)
        return self.pointer(region)

    def foreign(self, key: str, exclusive: bool = False) -> Region:
        if key not in self.regions:
            self.regions[key] = region = Region(key, None, key=key, exclusive=exclusive)
            region.state = Log(bases.arbitrary(self, region, self.epoch), [])
            for source, store in self.open_stores if not exclusive else ():
                self._alias(source, store, region)
        return self.regions[key]

    def private_memory(self, key: str, size: int) -> Region:
        region = self.foreign(key, exclusive=True)
        self.include(region, self._number(0), size, 16)
        return region

    def cell_of(self, pointer: Pointer, size: int, offset: int = 0) -> Hashable:
        parts, constant = linear(pointer.offset)
        return pointer.region.key, parts, (constant + offset) // size

    def element(self, handle: Lane, index: Lane, bits: int, size: int, align: int) -> Lane:
        region = self.foreign(f"resource {handle[0].number}")
        offset = self.d.sum(self.bits, (self.d.resize(bits, self.bits, False, index[0]), size))
        if self.side == BEFORE:
            self.include(region, offset, size, align)
        return Pointer(region, offset), self.d.either(handle[1], index[1])

    def advance(self, base: Lane, indices: Sequence[Lane], steps: Sequence[Index], flags: int, bits: int) -> Lane:
        d, ((region, start), poison), total = self.d, base, self._number(0)
        if bits != self.bits:
            raise Unsupported("address spaces have offsets of several widths")
        bounded = flags & FLAGS["inbounds"] and region.size is not None
        for (index, spoiled), (size, stride) in zip(indices, steps, strict=True):
            faults = [spoiled]
            if stride and index.value != 0:
                reach = (1 << bits - 1) // stride
                moved = d.sum(bits, (d.resize(size, bits, True, index), stride))
                if flags & (FLAGS["inbounds"] | FLAGS["nusw"]):
                    faults += [
                        self._past(2 * reach - 1, d.sum(size, (index, 1), (d.number(size, reach), 1)))
                        if reach < 1 << size - 1
                        else False
                    ]
                    faults += [d.overflows("add", bits, True, total, moved)] if total.value != 0 and not bounded else []
                if flags & FLAGS["nuw"]:
                    faults += [self._past(min(reach - 1, (1 << size - 1) - 1), index)]
                total = d.sum(bits, (total, 1), (moved, 1))
                if bounded:
                    moves = d.negate(d.compare("eq", bits, total, self._number(0)))
                    ends = (self._past(region.size, end) for end in (start, d.sum(bits, (start, 1), (total, 1))))
                    faults += [d.both(moves, end) if start.value is None else end for end in ends]
            poison = reduce(d.either, faults, poison)
        return Pointer(region, d.sum(bits, (start, 1), (total, 1))), poison

    # Memory

    def include(self, region: Region, offset: Expr, size: int, align: int) -> None:
        """Assume that foreign memory is as large and as aligned as an access of BEFORE's needs."""
        parts, constant = linear(offset)
        constant = signed(constant, self.bits)
        extent = self.path.extents.setdefault(region.key, {}).setdefault(parts, Extent(constant, constant))
        if not extent.include(constant, size, align):
            self.path.misaligned = True

    def _unaligned(self, offset: Expr, align: int) -> Condition:
        low = self.d.integer("and", self.bits, offset, self._number(align - 1))
        return step(offset) < align and self._past(0, low)

    def _outside_extents(self, region: Region, offset: Expr, size: int, align: int) -> tuple[Condition, Condition]:
        """Is it past all that BEFORE touches, and is it less aligned than it claims?"""
        d, beyond, unaligned = self.d, list[Condition](), list[Condition]()
        for parts, extent in self.path.extents.get(region.key, {}).items():
            rest = d.sum(self.bits, (offset, 1), *((part, -factor) for part, factor in parts))
            beyond.append(
                self._past(extent.high - extent.low - size, d.sum(self.bits, (rest, 1), (self._number(extent.low), -1)))
            )
            shifted = d.sum(self.bits, (rest, 1), (self._number(extent.aligned), -1))
            unaligned.append(extent.align < align or self._unaligned(shifted, align))
        return reduce(d.both, beyond, True), align > 1 and reduce(d.both, unaligned, True)

    def access(self, lane: Lane, size: int, align: int, instr: Instr, writes: bool) -> Pointer:
        d, ((region, offset), fault) = self.d, lane
        unaligned: Condition = False
        if region.size is not None:
            forbidden = not region.alive or (writes and (region.constant or region.dormant))
            fault = d.either(fault, forbidden or self._past(region.size - size, offset))
            unaligned = region.align < align or self._unaligned(offset, align)
        elif self.side == BEFORE:
            self.include(region, offset, size, align)
        else:
            beyond, unaligned = self._outside_extents(region, offset, size, align)
            fault = d.either(fault, beyond)
        if self.side == BEFORE:
            self.path.misaligned = d.either(self.path.misaligned, unaligned)
        else:
            fault = d.either(fault, d.both(d.without(unaligned, self.path.misaligned), d.negate(self.path.misaligned)))
        self.undefined_if(fault, "touches what it may not", instr)
        return lane[0]

    def place(self, region: Region, offset: Expr, t: Type, size: int) -> Place:
        if size & size - 1:
            return Place(offset, t, size)
        if region.size is not None:
            return Place(offset, t, size, region.align >= size and step(offset) >= size)
        parts, constant = linear(offset)
        extent = self.path.extents.get(region.key, {}).get(parts)
        return Place(offset, t, size, bool(extent and extent.align >= size and (constant - extent.aligned) % size == 0))

    def _at(self, pointer: Pointer, offset: int, t: Type, size: int) -> Place:
        start = self.d.sum(self.bits, (pointer.offset, 1), (self._number(offset), 1)) if offset else pointer.offset
        self.fuel -= len(pointer.region.state.stores) // 16
        return self.place(pointer.region, start, t, size)

    def read(self, pointer: Pointer, offset: int, t: Type, size: int) -> Lane:
        return pointer.region.state.load(self.d, self._at(pointer, offset, t, size))

    def _is_open(self, region: Region) -> bool:
        """May a pointer from outside point into it?"""
        if region.size is None:
            return not region.exclusive
        return bool(region.link and region.link.is_addressable and region.space not in self.constant_spaces)

    def _alias(self, source: Region, store: Store, region: Region) -> None:
        """Two variables never overlap, and no variable is part of a resource."""
        foreign = [r for r in (source, region) if r.size is None]
        if len(foreign) == 2 or (foreign and not foreign[0].key.startswith("resource")):
            shifted = self.d.sum(self.bits, (store.place.offset, 1), (self._base(source), 1), (self._base(region), -1))
            region.state.stores.append(Store(store.place._replace(offset=shifted), store.lane))

    def write(self, pointer: Pointer, offset: int, t: Type, size: int, lane: Lane, instr: Instr) -> None:
        region, store = pointer.region, Store(self._at(pointer, offset, t, size), lane)
        stores = region.state.stores
        stores[:] = [old for old in stores if old.place.offset is not store.place.offset or old.place.size > size]
        stores.append(store)
        if self._is_open(region):
            self.open_stores.append((region, store))
            for other in self.regions.values():
                if other is not region and self._is_open(other):
                    self._alias(region, store, other)

    def copy(self, to: Pointer, source: Pointer, size: int, instr: Instr) -> None:
        """Copy whole scalars where possible, but no more, so that no byte takes on the poison of another."""
        if size > _LONGEST_COPY:
            raise Exhausted
        log, pieces, at = source.region.state, [], 0
        while at < size:
            start = self._at(source, at, I8, 1).offset
            kinds = [s.place[1:3] for s in reversed(log.stores) if s.place.offset is start] + [(I32, 4), (I8, 1)]
            lanes = ((t, n, log.whole(self.d, self._at(source, at, t, n))) for t, n in kinds if at + n <= size)
            pieces.append((at, *next(found for found in lanes if found[2])))
            at += pieces[-1][2]
        for at, t, count, lane in pieces:
            self.write(to, at, t, count, lane, instr)

    def snapshot(self, region: Region) -> Any:
        return Log(region.state.base, list(region.state.stores))

    def pointees(self, region: Region) -> Iterable[Region]:
        return [store.lane[0].region for store in region.state.stores if store.place.type.kind == "ptr"]

    def overwrite(self, region: Region) -> None:
        if region.state.stores and region.key not in self.events[-1].memory:
            raise Unsupported("a callee writes memory that it does not read")
        if self._is_open(region) and self.epoch != self.timeline.now:
            raise Unsupported("a callee writes only some of the memory that may overlap")
        self.open_stores = [(source, store) for source, store in self.open_stores if source is not region]
        region.state = Log(bases.arbitrary(self, region, self.timeline.now), [])

    def initialize(self, region: Region) -> None:
        region.state = Log(bases.at_entry(self, region), [])
