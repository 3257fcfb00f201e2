"""Which variable and function of AFTER stands for which of BEFORE, and where each scalar of a variable went."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from lanewise.check.compare.modules.shapes import Shape, initial, is_undef
from lanewise.check.compare.modules.usage import Usage
from lanewise.check.meaning.moves import scalar_types
from lanewise_frontend import ir
from lanewise_frontend.ir import Argument, Const, ConstExpr, Function, Module, Special, Symbol, Value, Variable
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.handles import is_unbounded_array
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.types import Type

_SUFFIXES = re.compile(r"(\.(scalarized?|1dim|flat))+(?=\"?$)")
# The metadata by which an access makes a promise about the place that it touches.
ALIASING = ("tbaa", "alias.scope", "noalias", "invariant.load", "align", "dereferenceable", "dereferenceable_or_null")
_SAMPLE = 4096  # scalars whose types are compared; an array repeats itself after that
Pair = tuple[Function, Function]


@dataclass(eq=False)
class Link:
    """One variable in both modules. If `moved`, its scalars correspond by their order, and else its bytes by offset.

    An internal variable is `arbitrary` at a function's entry only if both modules write it, and `observed` at the exit
    only if AFTER reads it.
    """

    variables: tuple[Variable, Variable]
    shapes: tuple[Shape, Shape]
    moved: bool
    arbitrary: bool = False
    observed: bool = False

    @property
    def is_addressable(self) -> bool:
        """May a caller pass its address?"""
        return not (self.moved or self.variables[0].is_internal) and self.variables[0].keyword == "global"

    def before_offset(self, offset: int) -> int | None:
        """The offset in BEFORE of a byte of AFTER's variable."""
        if not self.moved:
            return offset
        found = self.shapes[1].locate(offset)
        return found and self.shapes[0].leaf(found[0])[0] + offset - self.shapes[1].leaf(found[0])[0]

    @cached_property
    def changed_initializer(self) -> int | None:
        """The offset in BEFORE of the first scalar that AFTER initializes to something else."""
        first, second = (variable.initializer for variable in self.variables)
        if first is None or second is None or is_undef(first):
            return None
        if isinstance(first, Special) and isinstance(second, Special):
            return 0 if is_undef(second) else None
        for number, (offset, t) in enumerate(self.shapes[0]):
            expected = initial(self.variables[0], self.shapes[0], offset)
            start = self.shapes[1].leaf(number)[0] if self.moved else offset
            if found := _bits(expected):
                bits, defined = self._after_bits(start, self.shapes[0].layout.store_size(t))
                if found[1] & (found[0] ^ bits | ~defined):
                    return offset
            else:
                given = initial(self.variables[1], self.shapes[1], start)
                if essence(expected or first, self.shapes[0].layout) != essence(given or second, self.shapes[1].layout):
                    return offset
        return None

    def _after_bits(self, start: int, size: int) -> tuple[int, int]:
        """As `_bits`, for some bytes of AFTER's initializer."""
        shape, bits, defined = self.shapes[1], 0, 0
        for n in range(size):
            place, found = shape.locate(start + n), _bits(initial(self.variables[1], shape, start + n))
            if place and found:
                skipped = 8 * (start + n - shape.leaf(place[0])[0])
                bits |= (found[0] >> skipped & 255) << 8 * n
                defined |= (found[1] >> skipped & 255) << 8 * n
        return bits, defined


def _bits(value: Value | None) -> tuple[int, int] | None:
    """The bits of a scalar or a bit-packed vector, and a mask of those that are defined. None if it is no number."""
    if is_undef(value):
        return 0, 0
    if isinstance(value, Const):
        return value.bits, (1 << value.type.bits) - 1
    if value is None or not value.type.lanes:
        return None
    bits = defined = 0
    for n in range(value.type.lanes):
        if (lane := _bits(ir.member(value, n))) is None:
            return None
        bits, defined = bits | lane[0] << n * value.type.scalar.bits, defined | lane[1] << n * value.type.scalar.bits
    return bits, defined


def plain_name(name: str) -> str:
    """A symbol's name, less the suffixes that a new layout gives it."""
    return _SUFFIXES.sub("", name)


def essence(constant: Value, layout: Layout) -> object:
    """A key that is equal for like constants of two modules, however they spell an offset."""
    if constant.type.kind == "ptr" and (address := Addresses(layout)(constant)).root is not constant:
        steps = essence(address.root, layout), address.offset, [(essence(v, layout), n) for v, n in address.terms]
        return steps if any(steps[1:]) else steps[0]
    if isinstance(constant, Symbol):
        return plain_name(constant.name)
    if isinstance(constant, ir.User):
        return constant.op if isinstance(constant, ConstExpr) else "", [essence(v, layout) for v in constant.operands]
    return constant.word if isinstance(constant, Special) else _bits(constant)


def _holds(new: Type, old: Type) -> bool:
    return new.text == old.text or (new.kind == old.kind == "int" and new.bits > old.bits)


def _link(before: Variable, after: Variable, layouts: tuple[Layout, Layout]) -> Link | None:
    old, new = shapes = Shape(before.content, layouts[0]), Shape(after.content, layouts[1])
    pairs = list(islice(zip(old, new, strict=False), _SAMPLE))
    if old.count == new.count and all(_holds(b[1], a[1]) for a, b in pairs):
        shifted, widened = any(a[0] != b[0] for a, b in pairs), any(a[1].text != b[1].text for a, b in pairs)
        return Link((before, after), shapes, old.size != new.size if shifted else widened)
    fits = not old.count or old.end <= new.size < old.size + 16
    return Link((before, after), shapes, False) if fits else None


def is_discardable(symbol: Symbol) -> bool:
    """May a module do without it, if nothing uses it?"""
    if any(symbol.attributes.string(key) is not None for key in ("hlsl.shader", "hlsl.export")):
        return False
    return symbol.is_internal or symbol.linkage in ("linkonce", "linkonce_odr", "available_externally")


Padding = Mapping[Type, frozenset[int]]


class Pairing:
    """Index 0 of each pair is BEFORE, and 1 is AFTER. Modules that are no shaders go to a linker: `is_linked`.

    If AFTER is a container for clang's IR, `padding` has each type of element, with the bytes that no host keeps.
    """

    def __init__(self, before: Module, after: Module, is_linked: bool = False, padding: Padding | None = None) -> None:
        self.is_linked, self.is_container, self.padding = is_linked, padding is not None, padding or {}
        self.modules, self.usages = (before, after), (Usage(before), Usage(after))
        self.links: dict[Variable, Link] = {}  # by the variable of either module
        self.unrelated: list[tuple[Variable, Variable]] = []  # the same name, but no layout that fits both
        old, new = ([v for v in m.variables if not v.name.startswith("llvm.") and is_stored(v)] for m in self.modules)
        for strip in (str, plain_name):
            named = {strip(v.name): v for v in new}
            for variable in list(old):
                if found := named.pop(strip(variable.name), None):
                    old.remove(variable)
                    new.remove(found)
                    self._join(variable, found)
        self._join_renamed(old, new)

    @cached_property
    def unbounded_arrays(self) -> set[tuple[Value, ...]]:
        """The bindings of the Vulkan arrays of resources that BEFORE gives no length, and AFTER may give one."""
        calls = (i for i in self.modules[0].instructions() if i.callee.startswith("llvm.spv."))
        return {tuple(call.operands[:2]) for call in calls if is_unbounded_array(call)}

    def _make(self, before: Variable, after: Variable) -> Link | None:
        return _link(before, after, (self.modules[0].layout, self.modules[1].layout))

    def _join(self, before: Variable, after: Variable) -> None:
        link = self._make(before, after)
        if link is None:
            self.unrelated.append((before, after))
        elif not before.is_internal or link.changed_initializer is None:
            written = before in self.usages[0].written and after in self.usages[1].written
            open_ = not before.is_internal or before.is_externally_initialized
            link.arbitrary = before.initializer is None or (before.keyword == "global" and (open_ or written))
            link.observed = open_ or after in self.usages[1].read
            self.links[before] = self.links[after] = link

    def _join_renamed(self, old: list[Variable], new: list[Variable]) -> None:
        """Link two variables of different names if each is the only one that fits the other."""

        def fits(a: Variable, b: Variable) -> bool:
            alike = (a.type, a.keyword, a.is_internal) == (b.type, b.keyword, b.is_internal)
            return alike and (link := self._make(a, b)) is not None and link.changed_initializer is None

        pairs = [(a, b) for a in old for b in new if fits(a, b)]
        for a, b in pairs:
            if sum(a is x or b is y for x, y in pairs) == 1:
                self._join(a, b)

    @cached_property
    def unmatched(self) -> list[dict[Variable | None, str]]:
        """For each side, the variables that are or point to one without a link, each with the reason to report."""
        found: list[dict[Variable | None, str]] = [{}, {}]
        for side, (module, usage) in enumerate(zip(self.modules, self.usages, strict=True)):
            for variable in (v for v in module.variables if v in usage.taken or usage.mentions[v]):
                reached = (v for v in usage.reach(variable, through_code=False) if isinstance(v, Variable))
                if lone := next((v for v in reached if is_stored(v) and v not in self.links), None):
                    other = ("AFTER", "BEFORE")[side]
                    found[side][variable] = f"the outside can read @{lone.name}, and nothing in {other} starts like it"
        return found

    @cached_property
    def has_aliasing_claims(self) -> bool:
        return any(i.metadata.has(*ALIASING) for i in self.modules[1].instructions())

    def partner(self, function: Function) -> Function | None:
        found = self.modules[1].symbols.get(function.name)
        return found if isinstance(found, Function) and found.blocks else None

    def variables(self, before: Function, after: Function) -> tuple[list[Variable], list[Variable]]:
        """The variables that either function may touch, in each module."""
        found: tuple[dict[Variable, None], dict[Variable, None]] = {}, {}
        for side, function in enumerate((before, after)):
            for symbol in self.usages[side].reach(function):
                if isinstance(symbol, Variable) and is_stored(symbol):
                    found[side][symbol] = None
                    if link := self.links.get(symbol):
                        found[1 - side][link.variables[1 - side]] = None
        return list(found[0]), list(found[1])

    def keeps_state(self, variable: Variable, side: int) -> bool:
        """Can an earlier call leave something in it that a comparison of single calls would not see?"""
        if self.is_container:  # whose entry point runs once
            return False
        usage, link = self.usages[side], self.links.get(variable)
        compared = link is not None and link.arbitrary and link.observed and not link.moved
        return variable.keyword == "global" and variable in usage.written and variable in usage.read and not compared


def is_stored(variable: Variable) -> bool:
    return variable.keyword in ("global", "constant")


def signature(function: Function) -> tuple[list[str], list[str]]:
    """The scalars that go in and come out. Splitting a signature keeps them."""
    given = [t.text for parameter in function.parameters for t in scalar_types(parameter.type)]
    return given, [t.text for t in scalar_types(function.result)]


def parameter_name(function: Function, parameter: Argument) -> str:
    numbered = [p for p in function.parameters if not p.name]
    return f"%{parameter.name or numbered.index(parameter)}"
