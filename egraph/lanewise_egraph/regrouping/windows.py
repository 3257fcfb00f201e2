"""The parts of a program that are worth writing anew: an expression, or several that share a value, as lanes do."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from lanewise_egraph.regrouping.program import PRODUCTS, SUMS, Program
from lanewise_frontend.ir import Block

_MOST_ROOTS = 8  # of a window. A value with more users gets several windows
_MOST_OPENED = 40  # for each root
_DEPTHS = (0, 1, 8)  # how many nested sums are multiplied out


class Window(NamedTuple):
    """The roots are in one block. Of the terms below them, those that are `opened` need not survive."""

    roots: tuple[int, ...]
    opened: frozenset[int]


class Windows:
    """Each term is in a bounded number of windows for each of its operands, so their total size is linear."""

    def __init__(self, program: Program) -> None:
        self.program, self.nodes = program, program.nodes
        self._nearest: dict[int, int] = {}  # the sum or product that a term is an inner part of
        self._outermost: dict[int, int] = {}  # the last term up the chain of sole users
        for term in reversed(program.order):
            users = program.users.get(term, [])
            is_inner = program.uses[term] == len(users) and len(set(users)) == 1 and self._is_like(term, users[0])
            self._outermost[term] = self._outermost[users[0]] if is_inner else term
            self._nearest[term] = self._nearest[users[0]] if is_inner and not self._nests(term, users[0]) else term

    def __iter__(self) -> Iterator[Window]:
        groups: dict[tuple[int, ...], None] = {(term,): None for term in reversed(self._nearest.values())}
        for value, users in self.program.users.items():
            if len(users) > 1 and value >= 0 and self.nodes[value].op != "const":
                for tops in (self._nearest, self._outermost):
                    for group in self._grouped([tops[user] for user in users]):
                        above = [user for root in group for user in self.program.users.get(root, [])[:_MOST_ROOTS]]
                        groups[group] = None
                        groups.update(dict.fromkeys(self._grouped([self._outermost[user] for user in above])))
        for group in groups:
            for depth in _DEPTHS:
                yield self._cone(group, depth)
                if len(group) > 1:
                    cones = [self._cone((root,), depth) for root in group]
                    opened = frozenset().union(*[cone.opened for cone in cones])
                    yield Window(tuple([root for root in group if root not in opened]), opened)

    def _grouped(self, terms: list[int]) -> list[tuple[int, ...]]:
        kinds: dict[tuple[Block, int, int], list[int]] = {}
        for term in sorted(set(terms)):
            kinds.setdefault((self.program.homes[term], self.nodes[term].type, self.nodes[term].mode), []).append(term)
        return [
            tuple(alike[n : n + _MOST_ROOTS]) for alike in kinds.values() for n in range(0, len(alike), _MOST_ROOTS)
        ]

    def _is_like(self, term: int, user: int) -> bool:
        """May the term be opened for this user? No work may move into a loop."""
        homes = self.program.homes
        if term not in homes or self.nodes[term].mode != self.nodes[user].mode:
            return False
        return self.program.loops.get(homes[term]) is self.program.loops.get(homes[user])

    def _nests(self, term: int, user: int) -> bool:
        """Is this a sum that is a factor of its user?"""
        op, _, _, operands = self.nodes[user]
        is_factor = op not in SUMS and op != "fneg" and (op != "fmuladd" or term in operands[:2])
        return is_factor and self.nodes[term].op not in PRODUCTS and self.nodes[term].op != "fneg"

    def _cone(self, group: tuple[int, ...], depth: int) -> Window:
        """Open what only the group uses. A negation or a reciprocal is seen through, whoever else uses it."""
        program, seen = self.program, dict[int, int]()
        roots, opened = list[int](), set[int]()
        depths = dict.fromkeys(group, 0)
        pending = [-root for root in group]  # users first
        heapify(pending)
        while pending:
            term = -heappop(pending)
            is_thin = self.nodes[term].op == "fneg" or program.divisor(term) is not None
            is_private = seen.get(term, 0) == program.uses[term] and depths[term] <= depth
            if (is_private or (is_thin and seen.get(term, 0) > 0)) and len(opened) < _MOST_OPENED * len(group):
                opened.add(term)
            elif term in group:
                roots.append(term)
            else:
                continue
            op, _, _, operands = self.nodes[term]
            for n, operand in enumerate(operands):
                is_divisor = op == "fdiv" and n == 1
                if self._is_like(operand, term) and (not is_divisor or self.nodes[operand].op in PRODUCTS):
                    if operand not in depths:
                        heappush(pending, -operand)
                    below = (depths[term] if term in opened else 0) + self._nests(operand, term)
                    depths[operand] = max(depths.get(operand, 0), below)
                    seen[operand] = seen.get(operand, 0) + int(is_private or term not in opened)
        return Window(tuple(roots[::-1]), frozenset(opened))
