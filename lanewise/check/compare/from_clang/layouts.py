"""HLSL's layout of buffers, stated apart from the code that lowers them."""

from __future__ import annotations

from itertools import pairwise

from lanewise_frontend.ir.layout import Layout, is_padding
from lanewise_frontend.ir.types import I8, Type


def _alignment(t: Type) -> int:
    return max([1, *(part.bits // 8 for part in t.walk() if not part.is_composite)])


def sources(t: Type, layout: Layout) -> list[int | None]:
    """For each byte of a structured buffer's element, its offset in clang's; None for a gap.

    HLSL aligns each member to its widest scalar. It has no bytes, so clang's are padding.
    """
    if not t.is_composite:
        return [] if t is I8 else list(range(t.bits // 8))
    found: list[int | None] = []
    for index in range(t.count):
        member, start = t.member(index), layout.offset(t, index)
        found += [None] * (-len(found) % _alignment(member))
        found += [None if offset is None else start + offset for offset in sources(member, layout)]
    return found + [None] * (-len(found) % _alignment(t))


def padding(t: Type, layout: Layout) -> frozenset[int]:
    """The offsets in clang's element for which HLSL's has no room."""
    return frozenset() if t is I8 else frozenset(range(layout.size(t))).difference(sources(t, layout))


def is_laid_out_alike(buffer: Type, name: str, layout: Layout) -> bool:
    """Are the offsets at which clang reads a constant buffer those of HLSL? A gap in a `cbuffer` may be stated."""
    for t in buffer.walk():
        is_matrix = t.kind == "array" and t.count > 1 and not t.parts[0].is_composite
        if is_matrix and (t.count != 16 or t.parts[0].bits < 32):
            return False
        is_inner = t.is_named and t is not buffer
        if is_inner and any(is_padding(a) or any(p.lanes == 3 for p in a.walk()) for a, _ in pairwise(t.parts)):
            return False
    fields = enumerate(pairwise(buffer.parts), 1)
    aligned = (n for n, (before, t) in fields if is_padding(before) and t.lanes and layout.offset(buffer, n) % 16)
    return name != "$Globals" or not any(aligned)
