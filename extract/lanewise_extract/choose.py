"""Choose one term for each class that a root needs, in near-linear time.

Classes are visited operands first, and each takes the node whose cost is least when every operand's cost is shared out
among its users. That finds a legal program if there is one; `improve.py` then corrects it with exact counts.
The inputs of a phi count as roots of their own, so the choice has no cycle but through phis.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import final

from lanewise_extract.cost import LOOP_WEIGHT, MOST_DEPTH
from lanewise_extract.eclasses import EClass, ENode
from lanewise_extract.graph import Graph


@final
class Problem:
    """Gives each class that the roots reach its first choice, `best`, if it has a legal term.

    The graph's classes must have their candidates. Their costs are weighted by loop depth here, and those that cannot
    be completed to a legal term are dropped.
    """

    def __init__(self, graph: Graph, roots: list[EClass]) -> None:
        self.graph = graph
        self._reached: list[EClass] = []  # operands first; a class's `group` is the position here of that group's first
        self._cycles: list[list[EClass]] = []  # the groups of more than one class
        self._marks = 0
        roots = list(roots)
        self._find_groups(roots)
        if any(site.depth for site in graph.dag.sites):
            self._weigh()
        reached, start = self._reached, 0
        while start < len(reached):
            end = start + 1
            while end < len(reached) and reached[end].group == start:
                end += 1
            if end == start + 1:
                self._settle_one(reached[start])
            else:
                self._cycles.append(reached[start:end])
                self._settle_cycle(self._cycles[-1])
            start = end
        self._is_complete = all(root.best is not None for root in roots)  # the inputs of phis have joined them

    def new_mark(self) -> int:
        """A number for a walk or a move, which no class has yet."""
        self._marks += 1
        return self._marks

    def missing(self, roots: list[EClass]) -> list[EClass]:
        """The classes that these roots need, and that have no legal term."""
        found: list[EClass] = []
        mark, pending = self.new_mark(), [] if self._is_complete else list(roots)
        while pending:
            c = pending.pop()
            if c.mark != mark:
                c.mark = mark
                if c.best is None:
                    found.append(c)
                else:
                    pending.extend(c.best.inputs)
        return found

    def find_starts(self) -> None:
        """Find the source's own terms among the candidates: a search from those cannot end worse than they are."""
        for c in self._reached:
            if any(candidate is c.written for candidate in c.candidates):
                c.start = c.written
        for group in self._cycles:
            if _has_cycle(group):
                for c in group:
                    c.start = None

    def _enter(self, c: EClass, roots: list[EClass], pending: list[EClass]) -> None:
        """Count a class as a user of its operands, and push those, last first. Those of a phi join the roots."""
        mark, first = self.new_mark(), len(pending)
        for candidate in c.candidates:
            for operand in candidate.inputs:
                if operand.mark != mark:
                    operand.users += 1
                    if candidate.traits.is_phi:
                        roots.append(operand)
                    else:
                        operand.mark = mark
                        if operand.group < 0:
                            pending.append(operand)
        last = len(pending) - 1
        while first < last:
            pending[first], pending[last] = pending[last], pending[first]
            first, last = first + 1, last - 1

    def _find_groups(self, roots: list[EClass]) -> None:
        """Tarjan's algorithm, without recursion."""
        stack: list[EClass] = []
        path: list[EClass] = []
        pending: list[EClass] = []
        heights: list[int] = []  # for each class of the path, the length of `pending` without its operands
        for root in roots:
            if root.low < 0:
                pending.append(root)
            while pending or path:
                if not path or len(pending) > heights[-1]:
                    c = pending.pop()
                    if c.low < 0:
                        c.low = len(stack)
                        stack.append(c)
                        path.append(c)
                        heights.append(len(pending))
                        self._enter(c, roots, pending)
                    elif c.group < 0 and c.low < path[-1].low:
                        path[-1].low = c.low
                    continue
                c = path.pop()
                heights.pop()
                if stack[c.low] is c:
                    self._close_group(stack, c.low)
                elif c.low < path[-1].low:
                    path[-1].low = c.low

    def _close_group(self, stack: list[EClass], start: int) -> None:
        group = len(self._reached)
        for index in range(start, len(stack)):
            stack[index].group = group
            self._reached.append(stack[index])
        while len(stack) > start:
            stack.pop()

    def _weigh(self) -> None:
        """A class is computed where the source computed it; a new one, where its deepest user is."""
        sites, reached = self.graph.dag.sites, self._reached
        end = len(reached)
        while end:
            start = reached[end - 1].group
            for index in range(start, end):
                c = reached[index]
                depth = sites[c.first_site()].depth if c.origins else c.depth
                if depth:
                    factor = 1
                    for _ in range(min(depth, MOST_DEPTH)):
                        factor *= LOOP_WEIGHT
                    for candidate in c.candidates:
                        candidate.cost *= factor
                        for operand in candidate.inputs:
                            operand.depth = max(operand.depth, depth)
            end = start

    def _settle_one(self, c: EClass) -> None:
        best = _cheapest(c)
        if best is None or len(c.candidates) > 1:
            _drop_unready(c)
        if best is not None:
            _take(best)

    def _settle_cycle(self, group: list[EClass]) -> None:
        """The cheapest class that is ready goes next."""
        heap: list[_Bid] = []
        for c in group:
            c.waiting = None
        for c in group:
            for candidate in c.candidates:
                _bid(candidate, heap)
        while heap:
            node = heappop(heap).node
            if node.owner.best is None:
                _take(node)
                for candidate in node.owner.wake():
                    _bid(candidate, heap)
        for c in group:
            _drop_unready(c)


@final
class _Bid:
    """A candidate whose operands all have their terms."""

    def __init__(self, node: ENode) -> None:
        self.node = node
        self.flow = _flow(node)

    def __lt__(self, other: _Bid) -> bool:
        if self.flow != other.flow:
            return self.flow < other.flow
        if self.node.owner is not other.node.owner:
            return self.node.owner.number < other.node.owner.number
        return self.node.is_cheaper(other.node)


def _bid(candidate: ENode, heap: list[_Bid]) -> None:
    """Enter a candidate, or have it wait for an operand."""
    if candidate.owner.best is None:
        operand = _unsettled(candidate)
        if operand is None:
            heappush(heap, _Bid(candidate))
        elif operand.group == candidate.owner.group:
            operand.hold(candidate)


def _unsettled(candidate: ENode) -> EClass | None:
    """An operand that has no term yet. A phi needs none."""
    if not candidate.traits.is_phi:
        for operand in candidate.inputs:
            if operand.best is None:
                return operand
    return None


def _flow(candidate: ENode) -> float:
    """Its cost with a share of each operand's."""
    total = float(candidate.cost)
    if not candidate.traits.is_phi:
        for operand in candidate.inputs:
            total += operand.flow
    return total


def _cheapest(c: EClass) -> ENode | None:
    best: ENode | None = None
    least = 0.0
    for candidate in c.candidates:
        if _unsettled(candidate) is None:
            flow = _flow(candidate)
            if best is None or flow < least or (flow == least and candidate.is_cheaper(best)):
                best, least = candidate, flow
    return best


def _take(candidate: ENode) -> None:
    c = candidate.owner
    c.flow = _flow(candidate) / max(c.users, 1)
    c.best = candidate


def _can_complete(candidate: ENode) -> bool:
    if not candidate.traits.is_phi:
        for operand in candidate.inputs:
            if operand.best is None or operand is candidate.owner:
                return False
    return True


def _drop_unready(c: EClass) -> None:
    if not all(_can_complete(candidate) for candidate in c.candidates):
        c.candidates = [candidate for candidate in c.candidates if _can_complete(candidate)]


def _inner_operands(c: EClass) -> list[EClass]:
    """Those in its own group, of the term that a search from the source starts with."""
    node = c.start or c.best
    return [] if node is None or node.traits.is_phi else [x for x in node.inputs if x.group == c.group]


def _has_cycle(group: list[EClass]) -> bool:
    """Do those terms form a cycle that passes through no phi? The ones without a user in the group are peeled off."""
    users = {c: 0 for c in group}
    for c in group:
        for operand in _inner_operands(c):
            users[operand] += 1
    peeled = [c for c in group if not users[c]]
    for c in peeled:
        for operand in _inner_operands(c):
            users[operand] -= 1
            if not users[operand]:
                peeled.append(operand)
    return len(peeled) < len(group)
