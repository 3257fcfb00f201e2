"""Where HLSL puts the scalars of a structured buffer, against where clang 22 puts them.

Clang packs a struct with no alignment, and pads each 3-vector with bytes. HLSL has no bytes, so that padding
is known for what it is, and each access is moved to HLSL's offset.
"""

from __future__ import annotations

from bisect import bisect_right
from itertools import groupby, pairwise
from typing import NamedTuple

from lanewise_frontend.ir import Const, Instr, Value, types
from lanewise_frontend.ir.address import Address
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.layout import Layout, round_up
from lanewise_frontend.ir.types import Type

_MOST_OFFSETS = 1024


class Leaf(NamedTuple):
    """A scalar, or a byte of padding. It `is_indexed` if it lies in an array or a vector."""

    offset: int
    type: Type
    shift: int  # HLSL's offset less clang's
    is_indexed: bool = False

    @property
    def end(self) -> int:
        return self.offset + self.type.bits // 8


class Piece(NamedTuple):
    """The part of an access that starts `start` bytes into it. Each of `shifts` holds from its offset to the next.

    `padding` has the offsets at which a variable index makes the piece padding, which HLSL has no room for.
    """

    start: int
    type: Type
    shifts: tuple[tuple[int, int], ...]
    padding: tuple[int, ...] = ()


def _is_filler(t: Type) -> bool:
    return t is types.I8 or (t.kind == "array" and t.parts[0] is types.I8)


def padding_after(t: Type) -> int:
    """The bytes that clang adds to a 3-vector, or to an array of them, outside a constant buffer."""
    count = 1
    while t.is_aggregate and t.parts and not t.is_named:
        count, t = count * t.count, t.parts[0]
    return count * t.scalar.bits // 8 if t.lanes == 3 else 0


def has_stray_bytes(struct: Type, layout: Layout) -> bool:
    """Bytes that pad no 3-vector hold bit-fields or an empty struct. Their size in HLSL cannot be told."""
    pairs = pairwise((types.I8, *struct.parts))
    return any(_is_filler(field) and layout.size(field) != padding_after(before) for before, field in pairs)


class Element:
    """The element of a structured or typed buffer. `stride` and `alignment` are HLSL's."""

    def __init__(self, t: Type, layout: Layout) -> None:
        self._layout, self._size = layout, layout.size(t)
        self._leaves, self.stride, self.alignment = self._packed(t)
        self.is_moved = self.stride != layout.size(t) or any(leaf.shift for leaf in self._leaves)

    def _packed(self, t: Type) -> tuple[list[Leaf], int, int]:
        """The leaves, and HLSL's size and alignment."""
        if _is_filler(t):
            return [Leaf(n, types.I8, 0) for n in range(self._layout.size(t))], 0, 1
        if not t.is_composite:
            return [Leaf(0, t, 0)], t.bits // 8, t.bits // 8
        leaves, size, align = [], 0, 1
        is_array = t.kind != "struct"
        for index in range(t.count if self._layout.size(t) else 0):
            inner, inner_size, inner_align = self._packed(t.member(index))
            old, new = self._layout.offset(t, index), round_up(size, inner_align)
            leaves += [Leaf(old + x.offset, x.type, x.shift + new - old, is_array or x.is_indexed) for x in inner]
            size, align = new + inner_size, max(align, inner_align)
        return leaves, round_up(size, align), align

    def pieces(self, address: Address, t: Type) -> list[Piece]:
        """An access of type `t`, cut where it spans several scalars. What can only be padding is left out."""
        size = t.bits // 8
        starts = self._starts(address, size)
        if not starts:
            return [Piece(0, t, ((0, 0),))]
        cuts = [self._cuts(start, size) for start in starts]
        common = set.intersection(*cuts)
        for start, own in zip(starts, cuts, strict=True):
            common |= {n for n in own if self._shift(start + n - 1) != self._shift(start + n)}
        pieces = []
        for low, high in pairwise(sorted({0, *common, size})):
            found = [(start + low, self._shift(start + low)) for start in starts]
            held = [(offset, shift) for offset, shift in found if shift is not None]
            if held:
                shifts = tuple(next(run) for _, run in groupby(held, key=lambda pair: pair[1]))
                padding = tuple(offset for offset, shift in found if shift is None)
                leaf = self._leaf(held[0][0])
                own_type = leaf.type if leaf and leaf.type.bits == 8 * (high - low) else types.integer(8 * (high - low))
                pieces.append(Piece(low, t if high - low == size else own_type, shifts, padding))
        return pieces

    def _leaf(self, offset: int) -> Leaf | None:
        position = bisect_right(self._leaves, offset, key=lambda leaf: leaf.offset) - 1
        return self._leaves[position] if position >= 0 and offset < self._leaves[position].end else None

    def _shift(self, offset: int) -> int | None:
        """None for a byte of padding."""
        leaf = self._leaf(offset)
        return leaf.shift if leaf and leaf.type is not types.I8 else None

    def _cuts(self, start: int, size: int) -> set[int]:
        """Where a scalar starts or ends inside an access."""
        leaves = (leaf for n in range(size) if (leaf := self._leaf(start + n)) and leaf.type is not types.I8)
        return {edge - start for leaf in leaves for edge in (leaf.offset, leaf.end) if start < edge < start + size}

    def _starts(self, address: Address, size: int) -> list[int]:
        """The offsets that an access may have.

        The constant part of an address does not tell: that of `a[i - 1]` lies before the array. An index of elements
        stays in some array or vector. One of bytes comes from an optimizer, and may choose between any fields.
        """
        if not address.terms:
            return [address.offset]
        if known := known_offsets(address):
            return [start for start in known if 0 <= start < self._size]
        unit = min([size, *(leaf.end - leaf.offset for leaf in self._leaves if leaf.type is not types.I8)])
        is_by_bytes = any(stride == 1 for _, stride in address.terms)
        starts = range(address.offset % address.step, self._size - size + 1, address.step)
        return [n for n in starts if n % unit == 0 and (is_by_bytes or not (leaf := self._leaf(n)) or leaf.is_indexed)]


def known_offsets(address: Address) -> list[int]:
    """Every offset of an address whose indices choose between constants, as in `c ? s.a : s.b`. Otherwise none."""
    offsets = {address.offset}
    for index, stride in address.terms:
        values = _constants(index)
        offsets = {offset + value * stride for offset in offsets for value in values}
        if len(offsets) > _MOST_OFFSETS:
            return []
    return sorted(offsets)


def _constants(index: Value) -> set[int]:
    """The values of a tree of selects and phis of constants. For any other index, the set is empty."""

    def choices(value: Value) -> list[Value]:
        if isinstance(value, Instr) and value.op in ("select", "phi"):
            return value.operands[1:] if value.op == "select" else value.operands
        return []

    ends = [value for value in reachable([index], choices) if not choices(value)]
    constants = [value.signed for value in ends if isinstance(value, Const)]
    return set(constants) if len(constants) == len(ends) else set()
