"""Which variable and function of AFTER stands for which of BEFORE, and where each scalar of a variable went."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from frontend import ir, types
from frontend.address import Addresses, is_step
from frontend.ir import Const, Function, Instr, Module, Special, Symbol, Value, Variable
from frontend.layout import Layout, is_bit_packed
from frontend.ops import FLAGS, flag_bits
from frontend.types import Type

_SUFFIXES = re.compile(r"(\.(scalarized?|1dim|flat))+(?=\"?$)")
_SAMPLE = 4096  # scalars whose types are compared; an array repeats itself after that
Leaf = tuple[int, Type]  # an offset, and the type of the scalar there


def stored_as(t: Type, layout: Layout) -> Type:
    """A bit-packed vector is one integer in memory."""
    return types.integer(layout.bits(t)) if is_bit_packed(t) else t


class Shape:
    """The scalars of a type in memory, numbered in order."""

    def __init__(self, t: Type, layout: Layout) -> None:
        self.type, self.layout = t, layout
        self.size = layout.size(t) if all(part.kind != "opaque" for part in t.walk()) else 0
        self._counts: dict[Type, int] = {}
        self.count = self._count(t) if self.size else 0

    def _count(self, t: Type) -> int:
        if not t.is_composite or is_bit_packed(t):
            return 1
        if t not in self._counts:
            self._counts[t] = sum(map(self._count, t.parts)) * (1 if t.kind == "struct" else t.count)
        return self._counts[t]

    def __iter__(self) -> Iterator[Leaf]:
        return map(self.leaf, range(self.count))

    def leaf(self, number: int) -> Leaf:
        t, offset = self.type, 0
        while t.is_composite and not is_bit_packed(t):
            if t.kind == "struct":
                index = 0
                while number >= (count := self._count(t.parts[index])):
                    number, index = number - count, index + 1
            else:
                index, number = divmod(number, self._count(t.parts[0]))
            t, offset = t.member(index), offset + self.layout.offset(t, index)
        return offset, stored_as(t, self.layout)

    def locate(self, offset: int) -> tuple[int, list[int]] | None:
        """The number of the scalar that holds a byte, and the indices that lead to it. None for padding."""
        t, number, path = self.type, 0, []
        if not 0 <= offset < self.size:
            return None
        while t.is_composite and not is_bit_packed(t):
            if not self.layout.size(t):
                return None
            if t.kind == "struct":
                index = max(n for n in range(t.count) if self.layout.offset(t, n) <= offset)
                number += sum(map(self._count, t.parts[:index]))
            elif (index := offset // self.layout.offset(t, 1)) < t.count:
                number += index * self._count(t.parts[0])
            else:
                return None
            path.append(index)
            t, offset = t.member(index), offset - self.layout.offset(t, index)
        return (number, path) if offset < self.layout.store_size(t) else None


def initial(variable: Variable, shape: Shape, offset: int) -> Value | None:
    """The part of an initializer that holds a byte; None for padding, or if it takes evaluation to find."""
    found, value = shape.locate(offset), variable.initializer
    for index in found[1] if found else ():
        value = value and ir.member(value, index)
    return value if found else None


class Usage:
    """Who calls, reads and writes what. A variable whose address goes elsewhere counts as read and written."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.mentions: dict[Symbol, list[Symbol]] = {}
        self.taken: set[Value] = set(ir.nested(v.initializer for v in module.variables if v.initializer))
        self.read: set[Value] = set()
        self.written: set[Value] = set()
        resolve = Addresses(module.layout)
        for function in module.definitions:
            instrs = [instr for instr in function.instructions() if not instr.is_debug]
            self.mentions[function] = _symbols([operand for instr in instrs for operand in instr.operands])
            for instr in instrs:
                self._note(instr, resolve)
        for variable in module.variables:
            self.mentions[variable] = _symbols([variable.initializer] if variable.initializer else [])
        self.read |= self.taken
        self.written |= self.taken
        self.called = {
            s for user, used in self.mentions.items() for s in used if isinstance(user, Function) if s is not user
        }

    def _note(self, instr: Instr, resolve: Addresses) -> None:
        operands = instr.operands
        if instr.op in ("load", "store"):
            root = resolve(operands[-1]).root
            (self.read if instr.op == "load" else self.written).add(root)
            operands = [*operands[:-1], *(root.operands if isinstance(root, ir.ConstExpr) else ())]
        elif is_step(instr):
            operands = operands[1:]
        elif instr.callee.startswith(("llvm.memcpy.", "llvm.memmove.")) and isinstance(
            source := resolve(operands[1]).root, Variable
        ):
            self.read.add(source)
            operands = [operands[0], *operands[2:-1]]
        elif instr.callee:
            operands = operands[:-1]
        self.taken.update(resolve(value).root for value in ir.nested(operands) if value.type.kind == "ptr")

    def reach(self, function: Function) -> list[Symbol]:
        """The function, and every symbol that running it may come upon."""
        found: dict[Symbol, None] = {function: None}
        pending: list[Symbol] = [function]
        while pending:
            fresh = [symbol for symbol in self.mentions.get(pending.pop(), ()) if symbol not in found]
            found.update(dict.fromkeys(fresh))
            pending += fresh
        return list(found)


def _symbols(values: list[Value]) -> list[Symbol]:
    return list(dict.fromkeys(value for value in ir.nested(values) if isinstance(value, Symbol)))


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
        """Where a byte of AFTER's variable was."""
        if not self.moved:
            return offset
        found = self.shapes[1].locate(offset)
        return found and self.shapes[0].leaf(found[0])[0] + offset - self.shapes[1].leaf(found[0])[0]

    @cached_property
    def changed_initializer(self) -> int | None:
        """The offset in BEFORE of the first number that AFTER initializes to something else."""
        first, second = (variable.initializer for variable in self.variables)
        if first is None or second is None or (isinstance(first, Special) and first.word in ("undef", "poison")):
            return None
        if isinstance(first, Special) and isinstance(second, Special):
            return None if second.word not in ("undef", "poison") else 0
        for number, (offset, t) in enumerate(self.shapes[0]):
            expected = initial(self.variables[0], self.shapes[0], offset)
            start = self.shapes[1].leaf(number)[0] if self.moved else offset
            if isinstance(expected, Const) and self._after_bits(start, t.bits) not in (expected.bits, None):
                return offset
        return None

    def _after_bits(self, start: int, count: int) -> int | None:
        """Negative if they are not defined, and None if they are no plain number."""
        shape, bits = self.shapes[1], 0
        for n in range(0, count, 8):
            found, value = shape.locate(start + n // 8), initial(self.variables[1], shape, start + n // 8)
            if found is None or (isinstance(value, Special) and value.word in ("undef", "poison")):
                return -1
            if not isinstance(value, Const):
                return None
            bits |= (value.bits >> n + 8 * (start - shape.leaf(found[0])[0]) & 255) << n
        return bits & (1 << count) - 1


def _holds(new: Type, old: Type) -> bool:
    return new.text == old.text or (new.kind == old.kind == "int" and new.bits > old.bits)


def _link(before: Variable, after: Variable, layouts: tuple[Layout, Layout]) -> Link | None:
    old, new = shapes = Shape(before.content, layouts[0]), Shape(after.content, layouts[1])
    pairs = list(islice(zip(old, new, strict=False), _SAMPLE))
    if old.count == new.count and all(_holds(b[1], a[1]) for a, b in pairs):
        shifted, widened = any(a[0] != b[0] for a, b in pairs), any(a[1].text != b[1].text for a, b in pairs)
        return Link((before, after), shapes, old.size != new.size if shifted else widened)
    last = old.leaf(old.count - 1) if old.count else None
    fits = last is None or last[0] + layouts[0].store_size(last[1]) <= new.size < old.size + 16
    return Link((before, after), shapes, False) if fits else None


def is_discardable(symbol: Symbol, module: Module) -> bool:
    """May a module do without it, if nothing uses it?"""
    if re.search(r'"hlsl\.(shader|export)"', module.attributes(symbol.suffix)):
        return False
    return symbol.is_internal or bool(re.search(r"\b(linkonce\w*|available_externally)\b", symbol.prefix))


class Pairing:
    """Index 0 of each pair is BEFORE, and 1 is AFTER."""

    def __init__(self, before: Module, after: Module) -> None:
        self.modules, self.usages = (before, after), (Usage(before), Usage(after))
        self.links: dict[Variable, Link] = {}  # by the variable of either module
        self.unrelated: list[tuple[Variable, Variable]] = []  # the same name, but no layout that fits both
        old, new = ([v for v in m.variables if not v.name.startswith("llvm.") and is_stored(v)] for m in self.modules)
        for strip in (str, lambda name: _SUFFIXES.sub("", name)):
            named = {strip(v.name): v for v in new}
            for variable in list(old):
                if found := named.pop(strip(variable.name), None):
                    old.remove(variable)
                    new.remove(found)
                    self._join(variable, found)
        self._join_renamed(old, new)

    def _make(self, before: Variable, after: Variable) -> Link | None:
        return _link(before, after, (self.modules[0].layout, self.modules[1].layout))

    def _join(self, before: Variable, after: Variable) -> None:
        link = self._make(before, after)
        if link is None:
            self.unrelated.append((before, after))
        elif not before.is_internal or link.changed_initializer is None:
            written = before in self.usages[0].written and after in self.usages[1].written
            open_ = not before.is_internal or "externally_initialized" in before.prefix
            link.arbitrary = before.initializer is None or (before.keyword == "global" and (open_ or written))
            link.observed = open_ or after in self.usages[1].read
            self.links[before] = self.links[after] = link

    def _join_renamed(self, old: list[Variable], new: list[Variable]) -> None:
        """Variables whose names say nothing go together if nothing else fits either of them."""

        def fits(a: Variable, b: Variable) -> bool:
            alike = (a.type, a.keyword, a.is_internal) == (b.type, b.keyword, b.is_internal)
            return alike and (link := self._make(a, b)) is not None and link.changed_initializer is None

        pairs = [(a, b) for a in old for b in new if fits(a, b)]
        for a, b in pairs:
            if sum(a is x or b is y for x, y in pairs) == 1:
                self._join(a, b)

    @cached_property
    def frees_zeros(self) -> bool:
        """Has BEFORE `nsz` anywhere? It may rightly move from a phi, or from this attribute, to an op that runs."""
        before = self.modules[0]
        flags = (flag_bits(instr.flags) for function in before.definitions for instr in function.instructions())
        attributes = " ".join(before.attributes(function.suffix) for function in before.definitions)
        return '"no-signed-zeros-fp-math"="true"' in attributes or any(bits & FLAGS["nsz"] for bits in flags)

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
        usage, link = self.usages[side], self.links.get(variable)
        compared = link is not None and link.arbitrary and link.observed and not link.moved
        return variable.keyword == "global" and variable in usage.written and variable in usage.read and not compared


def is_stored(variable: Variable) -> bool:
    return variable.keyword in ("global", "constant")
