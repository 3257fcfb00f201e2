"""Vulkan's rules for where the members of a buffer may lie, on a device without `scalarBlockLayout`."""

from __future__ import annotations

from lanewise_frontend.ir.handles import unpeeled
from lanewise_frontend.ir.layout import Layout, is_padding, round_up
from lanewise_frontend.ir.types import Type


def misplaced(t: Type, layout: Layout, is_uniform: bool, start: int = 0) -> Type | None:
    """A part of a `t` at this offset that breaks the rules. In a uniform buffer, arrays and structs align to 16."""
    t = unpeeled(t)
    if t.scalar.kind in ("int", "float") and not _is_natural(t, layout):
        return t
    if t.kind == "vector":
        size = layout.store_size(t)
        straddles = start % 16 + size > 16 if size <= 16 else start % 16
        return t if straddles or start % layout.size(t.scalar) else None
    align = _alignment(t, layout, is_uniform)
    if start % align:
        return t
    if t.kind == "array":
        stride = layout.size(t.parts[0])
        starts = range(start, start + stride * min(t.count or 16, 16), stride or 1)
        inner = (misplaced(t.parts[0], layout, is_uniform, at) for at in starts)
        is_packed_by_llc = t.parts[0].lanes == 3  # whose stride it takes to be that of three lanes
        return t if stride % align or is_packed_by_llc else next(filter(None, inner), None)
    end = 0
    for n, part in enumerate(t.parts if t.kind == "struct" else ()):
        at = layout.offset(t, n)
        if found := part if at < end else misplaced(part, layout, is_uniform, start + at):
            return found
        end = round_up(at + layout.size(part), _alignment(part, layout, is_uniform)) if part.is_aggregate else at
    return None


def _is_natural(t: Type, layout: Layout) -> bool:
    """The backend ignores a module's data layout. In its own, each scalar and vector aligns to all of its size."""
    return layout.align(t) == 1 << (layout.store_size(t) - 1).bit_length()


def _alignment(t: Type, layout: Layout, is_uniform: bool) -> int:
    if t.kind == "vector":
        return layout.size(t.scalar) * (2 if t.count == 2 else 4)
    if t.is_aggregate:
        return max([16 if is_uniform else 1, *(_alignment(part, layout, is_uniform) for part in set(t.parts))])
    return 1 if is_padding(t) else layout.size(t)
