"""Where HLSL puts the scalars of a structured buffer, against where clang 22 puts them.

Clang packs a struct with no alignment, and pads each 3-vector with bytes. HLSL has no bytes, so that padding
is known for what it is, and each access is moved to HLSL's offset.
"""

from __future__ import annotations

from bisect import bisect_right
from typing import NamedTuple

from lanewise_frontend.ir import types
from lanewise_frontend.ir.address import Address
from lanewise_frontend.ir.layout import Layout, round_up
from lanewise_frontend.ir.types import Type


class Leaf(NamedTuple):
    """A scalar, or a byte of padding. `strides` are those of the arrays and vectors that it lies in."""

    offset: int
    type: Type
    shift: int  # HLSL's offset less clang's
    strides: tuple[int, ...]

    @property
    def end(self) -> int:
        return self.offset + self.type.bits // 8


class Piece(NamedTuple):
    """The part of an access that starts `start` bytes into it. Each of `shifts` holds from its offset to the next."""

    start: int
    type: Type
    shifts: tuple[tuple[int, int], ...]


def _is_filler(t: Type) -> bool:
    return t is types.I8 or (t.kind == "array" and t.parts[0] is types.I8)


class Element:
    """The element of a structured or typed buffer. `stride` and `alignment` are HLSL's."""

    def __init__(self, t: Type, layout: Layout) -> None:
        self._layout = layout
        self._leaves, self.stride, self.alignment = self._packed(t)
        self.is_moved = self.stride != layout.size(t) or any(leaf.shift for leaf in self._leaves)

    def _packed(self, t: Type) -> tuple[list[Leaf], int, int]:
        """The leaves, and HLSL's size and alignment."""
        if _is_filler(t):
            return [Leaf(n, types.I8, 0, ()) for n in range(self._layout.size(t))], 0, 1
        if not t.is_composite:
            return [Leaf(0, t, 0, ())], t.bits // 8, t.bits // 8
        leaves, size, align = [], 0, 1
        strides = () if t.kind == "struct" else (self._layout.offset(t, 1),)
        for index in range(t.count if self._layout.size(t) else 0):
            inner, inner_size, inner_align = self._packed(t.member(index))
            old, new = self._layout.offset(t, index), round_up(size, inner_align)
            leaves += [Leaf(old + x.offset, x.type, x.shift + new - old, strides + x.strides) for x in inner]
            size, align = new + inner_size, max(align, inner_align)
        return leaves, round_up(size, align), align

    def pieces(self, address: Address, t: Type) -> list[Piece]:
        """An access of type `t`, cut where it spans several scalars. The bytes of padding are left out."""
        low, high = address.offset, address.offset + t.bits // 8
        first = max(0, bisect_right(self._leaves, low, key=lambda leaf: leaf.offset) - 1)
        met = [leaf for leaf in self._leaves[first : first + high - low + 1] if leaf.offset < high and low < leaf.end]
        pieces = []
        for leaf in met:
            start, end = max(low, leaf.offset), min(high, leaf.end)
            own = leaf.type if (start, end) == (leaf.offset, leaf.end) else types.integer(8 * (end - start))
            if leaf.type is not types.I8:
                pieces.append(Piece(start - low, t if own.bits == t.bits else own, ((0, leaf.shift),)))
        if not address.terms:
            return pieces
        # The constant part of `a[i - 1]` lies before the array, so what it meets there says nothing.
        is_in_array = bool(met) and all(stride in leaf.strides for leaf in met for _, stride in address.terms)
        if not is_in_array or (t.kind == "float" and pieces):
            pieces = [Piece(0, t, ())]
        return [piece._replace(shifts=self._shifts(low + piece.start, address.step)) for piece in pieces]

    def _shifts(self, offset: int, step: int) -> tuple[tuple[int, int], ...]:
        """Those of the scalars that a variable index can reach."""
        shifts = list[tuple[int, int]]()
        for leaf in self._leaves:
            is_reached = leaf.strides and (offset - leaf.offset) % step < leaf.end - leaf.offset
            if is_reached and leaf.type is not types.I8 and (not shifts or shifts[-1][1] != leaf.shift):
                shifts.append((leaf.offset, leaf.shift))
        return tuple(shifts) or ((0, 0),)
