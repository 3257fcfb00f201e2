"""Whether the accesses of a run keep what their metadata promises about aliasing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import product
from typing import NamedTuple

from lanewise.check.compare.concrete.forcing import WORD
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.modules.described import item, items
from lanewise.check.compare.modules.nodes import content
from lanewise_frontend.ir import Instr, Value
from lanewise_frontend.ir.metadata import MDNode

MOST_WORDS = 64  # of one access


class Touch(NamedTuple):
    region: Region
    offset: int
    size: int
    writes: bool
    instr: Instr


def _access_types(instr: Instr) -> list[object]:
    """The TBAA type of an access, and then its ancestors."""
    found: list[Value] = []
    node = item(instr.metadata.get("tbaa"), 1)
    while isinstance(node, MDNode) and node not in found:
        found.append(node)
        node = item(node, 1)
    return [*map(content, found)]


def _is_outside(a: Instr, b: Instr) -> bool:
    """Does `a` stay out of all the scopes that `b` has in some domain?"""
    scopes, excluded = items(b.metadata.get("alias.scope")), items(a.metadata.get("noalias"))
    domains = {item(scope, 1) for scope in scopes}
    return any(all(scope in excluded for scope in scopes if item(scope, 1) is domain) for domain in domains)


def are_apart(a: Instr, b: Instr) -> bool:
    """Does their metadata promise that two accesses do not meet?"""
    first, second = _access_types(a), _access_types(b)
    is_other_type = (
        bool(first and second) and first[-1] == second[-1] and first[0] not in second and second[0] not in first
    )
    is_invariant = a.metadata.has("invariant.load") or b.metadata.has("invariant.load")
    return is_other_type or is_invariant or _is_outside(a, b) or _is_outside(b, a)


def breaks_promise(touches: Sequence[Touch], overlapping: Collection[str]) -> bool:
    """Do two accesses meet that were promised not to, in a region that several pointers were made to share?"""
    at: dict[tuple[str, int], set[tuple[Instr, bool]]] = defaultdict(set)
    for touch in (touch for touch in touches if touch.region.key in overlapping):
        for byte in range(touch.offset, touch.offset + min(touch.size, WORD * MOST_WORDS)):
            at[touch.region.key, byte].add((touch.instr, touch.writes))
    pairs = {(a, b) for found in at.values() for (a, writes), (b, _) in product(found, found) if writes}
    return any(are_apart(a, b) for a, b in pairs)
