"""Where HLSL puts the scalars of a structured buffer, against where clang 22 puts them.

Clang packs a struct with no alignment, and pads each 3-vector with bytes. HLSL has no bytes, so that padding is known
for what it is. The rules in `rules/resources/` move each access to HLSL's offset.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from lanewise_frontend.ir import types
from lanewise_frontend.ir.host_layout import Slot
from lanewise_frontend.ir.layout import Layout, round_up
from lanewise_frontend.ir.types import Type


class Packed(NamedTuple):
    """A type by HLSL's layout."""

    slots: list[Slot]
    size: int
    alignment: int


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


def packed(t: Type, layout: Layout) -> Packed:
    if _is_filler(t):
        return Packed([Slot(0, layout.size(t), None)], 0, 1)
    if not t.is_composite:
        return Packed([Slot(0, t.bits // 8, 0)], t.bits // 8, t.bits // 8)
    slots, size, alignment = [], 0, 1
    for index in range(t.count if layout.size(t) else 0):
        member = packed(t.member(index), layout)
        start = round_up(size, member.alignment)
        slots += [slot.within(layout.offset(t, index), start, t.kind != "struct") for slot in member.slots]
        size, alignment = start + member.size, max(alignment, member.alignment)
    return Packed(slots, round_up(size, alignment), alignment)
