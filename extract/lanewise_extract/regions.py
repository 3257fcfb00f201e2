"""Cut the choice for one function into regions that can be solved apart, without losing the cheapest program.

A class that every program needs is paid for anyway, so using it ties nothing together. Once such operands are left out
of account, many nodes are plainly no better than another of their class.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from lanewise_extract.choose import PHIS, Option, Problem

_PASSES = 3


class Candidate(NamedTuple):
    option: Option
    needs: frozenset[int]  # the operands that matter: those that may be left out, or may close a cycle


class Region(NamedTuple):
    candidates: dict[int, list[Candidate]]  # by class
    forced: set[int]


def _reached(options: dict[int, list[Option]], roots: Sequence[int]) -> set[int]:
    found, pending = set(roots), list(roots)
    while pending:
        fresh = {x for _, node in options[pending.pop()] for x in node[3]} - found
        found |= fresh
        pending += fresh
    return found


def _forced(options: dict[int, list[Option]], order: list[int], roots: Sequence[int]) -> set[int]:
    """What all nodes of a class need, as a bit for each class; within a cycle, only what is known so far."""
    needs: dict[int, int] = {}
    bit = {c: 1 << n for n, c in enumerate(order)}
    for c in order:
        common = -1
        for _, node in options[c]:
            each = 0
            for operand in node[3]:
                each |= needs.get(operand) or bit[operand]
            common &= each
        needs[c] = common | bit[c]
    found, known = 0, -1
    for root in roots:
        found |= needs[root]
    while found != known:  # the inputs of phis come late in the order
        known = found
        for c in order:
            if found & bit[c]:
                found |= needs[c]
    return {c for c in order if found & bit[c]}


def _undominated(candidates: list[Candidate]) -> list[Candidate]:
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda each: (each.option[0], len(each.needs), each.option)):
        if not any(other.needs <= candidate.needs for other in kept):
            kept.append(candidate)
    return kept


def regions(problem: Problem, roots: Sequence[int]) -> list[Region]:
    group, options = problem.group, dict(enumerate(problem.options))
    candidates: dict[int, list[Candidate]] = {}
    for _ in range(_PASSES):
        order = sorted(_reached(options, roots), key=lambda c: (group[c], c))
        settled, candidates = _forced(options, order, roots), {}
        for c in order:
            listed = []
            for option in options[c]:
                cyclic = option[1][0] not in PHIS
                needs = (x for x in option[1][3] if x != c and (x not in settled or (cyclic and group[x] == group[c])))
                listed.append(Candidate(option, frozenset(needs)))
            candidates[c] = kept = _undominated(listed)
            options[c] = [candidate.option for candidate in kept]
            if not kept[0].option[0] and not kept[0].needs:
                settled.add(c)  # it is free
    return _connected(candidates, settled)


def _connected(candidates: dict[int, list[Candidate]], forced: set[int]) -> list[Region]:
    neighbours = defaultdict(list)
    for c, listed in candidates.items():
        for operand in {x for candidate in listed for x in candidate.needs}:
            neighbours[c].append(operand)
            neighbours[operand].append(c)
    found, seen = [], set[int]()
    for start in candidates:
        if start not in seen:
            seen.add(start)
            for c in (members := [start]):
                members += (fresh := [x for x in neighbours[c] if x not in seen])
                seen.update(fresh)
            found.append(Region({c: candidates[c] for c in sorted(set(members))}, forced.intersection(members)))
    return found
