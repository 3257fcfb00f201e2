"""Aim trials at memory that may overlap.

Random pointers are rarely just so far apart that two accesses meet. So the order of the accesses in both runs is
compared, and for two that have changed places, one region is laid over the other in such a way that they do. Within one
region, only the indices can make them meet, so a forced trial treats the two words as one.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice, product
from random import Random
from typing import NamedTuple

from lanewise.check.compare.concrete.aliasing import MOST_WORDS, Touch, are_apart
from lanewise.check.compare.concrete.forcing import WORD, Forcing
from lanewise.check.compare.concrete.inputs import OVERLAY
from lanewise.check.compare.testing.tester import Tester
from lanewise.check.compare.verdicts import DIFFERS
from lanewise_frontend.ir import Instr

_MOST_PLACES, _MOST_KEPT = 80, 3  # places that are paired with each other, and pairs whose order has not changed
_REPEATED, _MEETINGS, _STEPS = 6, 8, 60_000  # trials that are repeated, the repetitions of each, and the steps of all


_Place = tuple[str, int, bool]  # a region's key, an offset, and whether it is written


def _spans(touches: Sequence[Touch]) -> dict[_Place, tuple[int, int, Touch]]:
    """When each place is first and last touched."""
    found: dict[_Place, tuple[int, int, Touch]] = {}
    for n, touch in enumerate(touches):
        for at in range(0, min(touch.size, WORD * MOST_WORDS), WORD):
            place = touch.region.key, touch.offset + at, touch.writes
            found[place] = found[place][0] if place in found else n, n, touch
    return found


def _address_space(instr: Instr) -> int:
    pointers = instr.operands[1:] if instr.op == "store" else instr.operands
    return next(value.type.scalar.space for value in pointers if value.type.scalar.kind == "ptr")


def _may_lie_in(a: Touch, b: Touch) -> bool:
    """May `a`'s region lie in `b`'s, for all that BEFORE says?"""
    first, second = a.region, b.region
    is_open = first.size is None and (second.size is None or bool(second.link and second.link.is_addressable))
    if not is_open or (first.stride > 0) != (second.stride > 0):
        return False
    is_excluded = any(region.exclusive or region.is_read_only for region in (first, second))
    return not is_excluded and _address_space(a.instr) == _address_space(b.instr)


class Conflict(NamedTuple):
    """Two accesses of BEFORE's, of which one writes, each with a word that it touches."""

    first: Touch
    first_word: int
    second: Touch
    second_word: int


def _conflicts(before: Sequence[Touch], after: Sequence[Touch], random: Random) -> list[Conflict]:
    """The pairs of accesses whose order differs between the two runs, and then a few others."""
    old, new = _spans(before), _spans(after)
    places = random.sample(list(old), min(len(old), _MOST_PLACES))

    def order(spans: dict[_Place, tuple[int, int, Touch]], a: _Place, b: _Place) -> list[bool]:
        return [x < y for x, y in product(spans[a][:2], spans[b][:2])] if a in spans and b in spans else []

    moved, kept = list[Conflict](), list[Conflict]()
    for a, b in product(places, places):
        if (a[2] or b[2]) and a[:2] != b[:2] and (a[0] == b[0] or _may_lie_in(old[a][2], old[b][2])):
            found = Conflict(old[a][2], a[1], old[b][2], b[1])
            (kept if order(old, a, b) == order(new, a, b) else moved).append(found)
    return moved + random.sample(kept, min(len(kept), _MOST_KEPT))


def _numbered(touches: Sequence[Touch]) -> dict[tuple[Instr, int], Touch]:
    """The accesses, keyed by their instruction and how often it has run."""
    counts, found = Counter[Instr](), {}
    for touch in touches:
        counts[touch.instr] += 1
        found[touch.instr, counts[touch.instr]] = touch
    return found


class Overlaps:
    """Repeats a few trials so that accesses meet."""

    def __init__(self, tester: Tester) -> None:
        self.tester, self.bench, self.tried = tester, tester.bench, set[object]()

    @cached_property
    def history(self) -> list[dict[tuple[Instr, int], Touch]]:
        return [*map(_numbered, self.tester.touched)]

    def search(self) -> None:
        tester, bench, found, spent = self.tester, self.bench, self.tester.findings, 0
        if not any(touch.writes for touches in tester.touched for touch in touches):
            return
        for start in reversed(tester.starts[-_REPEATED:]):
            bench.run(tester.pair, start.inputs.copied(tester.random), tester.fuel)
            names = {id(touch): name for name, touch in _numbered(bench.before.touches).items()}
            conflicts = _conflicts(bench.before.touches, bench.after.touches, tester.random)
            fresh = (c for c in conflicts if self._is_worth_a_trial(c, names[id(c.first)], names[id(c.second)]))
            for first, here, second, there in islice(fresh, _MEETINGS):
                inputs, key = start.inputs.copied(tester.random), first.region.key
                forcing = Forcing(merged=(key, here, there)) if first.region is second.region else None
                inputs.values.update({} if forcing else {(OVERLAY, key, second.region.key): there - here})
                trial = bench.run(tester.pair, inputs, tester.fuel, forcing=forcing)
                if trial.status == DIFFERS and forcing:
                    lines = f"lines {first.instr.line} and {second.instr.line} of BEFORE"
                    found.aliased = f"{lines} may touch the same memory, and the two differ where they are forced to"
                elif trial.status == DIFFERS:
                    tester.found_difference(trial)
                if trial.status == DIFFERS or (spent := spent + trial.cost) > _STEPS:
                    return

    def _is_worth_a_trial(self, conflict: Conflict, *names: tuple[Instr, int]) -> bool:
        first, here, second, there = conflict
        is_within = first.region is second.region
        if not is_within and (first.region.padding or second.region.padding):
            return False  # the host lays such buffers over each other without the padding
        shift = here - first.offset - (there - second.offset)
        key = (names, shift) if is_within else (first.region.key, second.region.key, there - here)
        if key in self.tried:
            return False
        self.tried.add(key)
        if is_within:
            pairs = ((run[names[0]], run[names[1]]) for run in self.history if names[0] in run and names[1] in run)
            gaps = {a.offset - b.offset + shift for a, b in pairs if a.region.key == b.region.key}
            if not _may_vanish(gaps) or (first.region.link and first.region.link.moved):
                return False
        return not are_apart(first.instr, second.instr)


def _may_vanish(gaps: set[int]) -> bool:
    """Could the gap between two accesses be 0? Trials must have seen it on both sides of 0, but never at 0."""
    if 0 in gaps or not min(gaps, default=0) < 0 < max(gaps, default=0):
        return False
    least = min(gaps)
    return least % math.gcd(*(gap - least for gap in gaps)) == 0
