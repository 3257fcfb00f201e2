"""Where the scalars of a type lie in memory, and the part of an initializer that holds each."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_frontend import ir
from lanewise_frontend.ir import Special, Value, Variable, types
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.types import Type

Leaf = tuple[int, Type]  # an offset, and the type of the scalar there


def is_undef(value: Value | None) -> bool:
    """Is it the constant `undef` or `poison`?"""
    return isinstance(value, Special) and value.word in ("undef", "poison")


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

    @property
    def end(self) -> int:
        """The size, less the padding after the last scalar."""
        if not self.count:
            return 0
        offset, t = self.leaf(self.count - 1)
        return offset + self.layout.store_size(t)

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
