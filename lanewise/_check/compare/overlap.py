"""Aim trials at memory that may overlap.

Random pointers are rarely just so far apart that two accesses meet. So the order of the accesses in both runs is
compared, and for two that have changed places, one region is laid over the other in such a way that they do.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from lanewise._check.compare.inputs import Key
from lanewise._check.compare.machine import Region
from lanewise._check.compare.nodes import content
from lanewise_frontend.ir import Instr
from lanewise_frontend.metadata import MDNode, MDString

OVERLAY = "overlay"  # the first item of an input's key; then the region, and the one that it lies in
_WORD, _MOST_WORDS = 4, 64  # of one access
_MOST_PLACES = 80  # that are paired with each other


class Touch(NamedTuple):
    region: Region
    offset: int
    size: int
    writes: bool
    instr: Instr


_Place = tuple[str, int, bool]  # a region's key, an offset, and whether it is written


def _spans(touches: Sequence[Touch]) -> dict[_Place, tuple[int, int, Touch]]:
    """When each place is first and last touched."""
    found: dict[_Place, tuple[int, int, Touch]] = {}
    for n, touch in enumerate(touches):
        for at in range(0, min(touch.size, _WORD * _MOST_WORDS), _WORD):
            place = touch.region.key, touch.offset + at, touch.writes
            found[place] = found[place][0] if place in found else n, n, touch
    return found


def _address_space(instr: Instr) -> int:
    pointers = instr.operands[1:] if instr.op == "store" else instr.operands
    return next(value.type.scalar.space for value in pointers if value.type.scalar.kind == "ptr")


def _access_type(instr: Instr) -> object:
    """As TBAA has it; None for one that may alias any other."""
    tag = instr.metadata.get("tbaa")
    node = tag.operands[1] if tag and len(tag.operands) > 1 else None
    return content(node) if isinstance(node, MDNode) and MDString("omnipotent char") not in node.operands else None


def _may_meet(a: Touch, b: Touch) -> bool:
    """May `a`'s region lie in `b`'s, for all that BEFORE says?"""
    is_resource = [touch.region.stride > 0 for touch in (a, b)]
    if a.region is b.region or a.region.size is not None or is_resource[0] != is_resource[1]:
        return False
    if any(touch.instr.metadata.has("invariant.load") or touch.region.is_read_only for touch in (a, b)):
        return False
    types = [_access_type(touch.instr) for touch in (a, b)]
    return _address_space(a.instr) == _address_space(b.instr) and (None in types or types[0] == types[1])


def overlays(before: Sequence[Touch], after: Sequence[Touch], random: Random) -> Iterator[tuple[Key, int]]:
    """Inputs that make two accesses meet whose order is not the same in the two runs."""
    old, new = _spans(before), _spans(after)
    places = random.sample(list(old), min(len(old), _MOST_PLACES))

    def order(spans: dict[_Place, tuple[int, int, Touch]], a: _Place, b: _Place) -> list[bool]:
        return [x < y for x, y in product(spans[a][:2], spans[b][:2])] if a in spans and b in spans else []

    for a, b in product(places, places):
        if a[0] != b[0] and (a[2] or b[2]) and order(old, a, b) != order(new, a, b) and _may_meet(old[a][2], old[b][2]):
            yield (OVERLAY, a[0], b[0]), b[1] - a[1]
