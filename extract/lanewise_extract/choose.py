"""Choose one term for each class that a root needs, in near-linear time.

Classes are visited operands first, and each takes the node whose cost is least when every operand's cost is shared out
among its users. That finds a legal program if there is one; `improve.py` then corrects it with exact counts.
The inputs of a phi count as roots of their own, so the choice has no cycle but through phis.

This module is compiled (see `hatch_build.py`), which is why its state lies in attributes and its loops are plain.
"""

from __future__ import annotations

from collections.abc import Iterable
from heapq import heappop, heappush
from typing import Final, final

from lanewise_extract.cost import LOOP_WEIGHT, MOST_DEPTH, Option, fast_option
from lanewise_extract.graph import Graph

Choice = dict[int, Option]
PHIS: Final = ("phi", "edges")


@final
class Candidate:
    """An option, with its operands as classes."""

    __slots__ = ("cost", "inputs", "is_phi", "option")

    def __init__(self, option: Option, inputs: list[EClass]) -> None:
        self.option = option
        self.cost = option.cost
        self.inputs = inputs
        self.is_phi = option.node.op in PHIS


@final
class EClass:
    """A class that some root can reach through nodes of finite cost."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.candidates: list[Candidate] = []  # in the end, those that can be completed to a legal term
        self.users: list[EClass] = []  # the classes with a node that uses this one
        self.group = -1  # the number of its strongly connected component; those of operands come first
        self.low = -1  # for Tarjan's algorithm
        self.depth = 0  # of the loops around it
        self.best: Candidate | None = None
        self.flow = 0.0  # the share of the cost of `best` that each user bears
        self.mark = 0  # the last walk that came by

        # The state of a search, in `improve.py`. The last four hold only for the move that `move` numbers.
        self.uses = 0
        self.chosen: Candidate | None = None
        self.move = 0
        self.lost = 0  # the uses that it loses
        self.is_freed = False  # it loses them all
        self.plan: Candidate | None = None
        self.plan_cost = 0  # as a tree over the classes that stay


@final
class Problem:
    """`options` are the nodes of each class that can be completed to a legal term, their costs weighted by loop depth.

    `choice` has the first choice for each class. Call `release` once no search needs the classes.
    """

    def __init__(self, graph: Graph, table: list[list[Option]], roots: Iterable[int]) -> None:
        self.graph, self.options = graph, table
        self.choice: Choice = {}
        self._classes: list[EClass | None] = [None] * len(table)
        self._groups: list[list[EClass]] = []
        self._marks = 0
        self._find_groups([self.eclass(root) for root in roots])
        if any(site.depth for site in graph.dag.sites):
            self._weigh()
        for group in self._groups:
            if len(group) == 1:
                self._settle_one(group[0])
            else:
                self._settle_cycle(group)

    def eclass(self, number: int) -> EClass:
        found = self._classes[number]
        if found is None:
            found = self._classes[number] = EClass(number)
        return found

    def new_mark(self) -> int:
        """A number for a walk or a move, which no class has yet."""
        self._marks += 1
        return self._marks

    def release(self) -> None:
        """Break the cycles among the classes, so that they need not wait for Python's garbage collector."""
        for group in self._groups:
            for c in group:
                c.candidates.clear()
                c.users.clear()
                c.best = c.chosen = c.plan = None

    def missing(self, roots: list[int]) -> list[int]:
        """The classes that these roots need, and that have no legal term."""
        if len(self.choice) == sum([len(group) for group in self._groups]):
            return []
        return [c for c in needed(self.choice, roots) if c not in self.choice]

    def as_written(self) -> dict[int, Candidate]:
        """The source's own terms, as far as they are legal: a search from here cannot end worse than they are.

        A class that is left out takes its first choice.
        """
        written = self.graph.written()
        found: dict[int, Candidate] = {}
        for group in self._groups:
            for c in group:
                node = written.get(c.number)
                for candidate in c.candidates if node is not None else ():
                    if candidate.option.node == node:
                        found[c.number] = candidate
                        break
            if len(group) > 1 and _has_cycle(group, found):
                for c in group:
                    found.pop(c.number, None)
        return found

    def _enter(self, c: EClass, roots: list[EClass]) -> list[EClass]:
        """Give a class its candidates. Returns their operands, last first. Those of a phi join the roots instead."""
        found: list[EClass] = []
        mark = self.new_mark()
        for option in self.options[c.number]:
            candidate = Candidate(option, [self.eclass(operand) for operand in option.node.operands])
            c.candidates.append(candidate)
            for operand in candidate.inputs:
                if operand.mark != mark:
                    operand.users.append(c)
                    if candidate.is_phi:
                        roots.append(operand)
                    else:
                        operand.mark = mark
                        found.append(operand)
        found.reverse()
        return found

    def _find_groups(self, roots: list[EClass]) -> None:
        """Tarjan's algorithm, without recursion."""
        stack: list[EClass] = []
        for root in roots:
            if root.low >= 0:
                continue
            root.low = 0
            stack.append(root)
            path, positions, waiting = [root], [0], [self._enter(root, roots)]
            while path:
                c, operands = path[-1], waiting[-1]
                if operands:
                    operand = operands.pop()
                    if operand.low < 0:
                        operand.low = len(stack)
                        path.append(operand)
                        positions.append(len(stack))
                        waiting.append(self._enter(operand, roots))
                        stack.append(operand)
                    elif operand.group < 0 and operand.low < c.low:
                        c.low = operand.low
                    continue
                path.pop()
                waiting.pop()
                if c.low == positions.pop():
                    members = stack[c.low :]
                    for member in members:
                        member.group = len(self._groups)
                        stack.pop()
                    self._groups.append(members)
                elif c.low < path[-1].low:
                    path[-1].low = c.low

    def _weigh(self) -> None:
        """A class is computed where the source computed it; a new one, where its deepest user is."""
        sites, origins = self.graph.dag.sites, self.graph.origins
        for group in reversed(self._groups):
            for c in group:
                found = origins.get(c.number)
                if found is not None:
                    c.depth = sites[min(found)[0]].depth
                else:
                    for user in c.users:
                        c.depth = max(c.depth, user.depth)
                if c.depth:
                    factor: int = LOOP_WEIGHT ** min(c.depth, MOST_DEPTH)
                    for candidate in c.candidates:
                        candidate.cost *= factor
                        candidate.option = fast_option((candidate.cost, candidate.option.node))
                    self._keep(c, c.candidates)

    def _keep(self, c: EClass, candidates: list[Candidate]) -> None:
        c.candidates = candidates
        self.options[c.number] = [candidate.option for candidate in candidates]

    def _take(self, c: EClass, flow: float, candidate: Candidate) -> None:
        c.best, c.flow = candidate, flow / (len(c.users) or 1)
        self.choice[c.number] = candidate.option

    def _settle_one(self, c: EClass) -> None:
        best: Candidate | None = None
        least, all_ready = 0.0, True
        for candidate in c.candidates:
            flow = _flow(candidate)
            if flow < 0:
                all_ready = False
            elif best is None or flow < least or (flow == least and candidate.option < best.option):
                best, least = candidate, flow
        if not all_ready:
            self._keep(c, [candidate for candidate in c.candidates if _flow(candidate) >= 0])
        if best is not None:
            self._take(c, least, best)

    def _settle_cycle(self, group: list[EClass]) -> None:
        """The cheapest class that is ready goes next."""
        heap: list[tuple[float, int, Option, int]] = []
        pending = group
        while True:
            for c in pending:
                if c.best is None and c.group == group[0].group:
                    for index, candidate in enumerate(c.candidates):
                        flow = _flow(candidate)
                        if flow >= 0:
                            heappush(heap, (flow, c.number, candidate.option, index))
            while heap and heap[0][1] in self.choice:
                heappop(heap)
            if not heap:
                break
            flow, number, _, index = heappop(heap)
            c = self.eclass(number)
            self._take(c, flow, c.candidates[index])
            pending = c.users
        for c in group:
            self._keep(c, [each for each in c.candidates if _flow(each) >= 0 and (each.is_phi or c not in each.inputs)])


def _flow(candidate: Candidate) -> float:
    """Its cost with a share of each operand's. It is negative while some operand has no term."""
    total = float(candidate.cost)
    if not candidate.is_phi:
        for operand in candidate.inputs:
            if operand.best is None:
                return -1.0
            total += operand.flow
    return total


def _has_cycle(group: list[EClass], taken: dict[int, Candidate]) -> bool:
    """Do the terms of a group form a cycle that passes through no phi? Those without a user in it are peeled off."""
    operands: dict[int, list[int]] = {}
    users = {c.number: 0 for c in group}
    for c in group:
        candidate = taken.get(c.number) or c.best
        inputs = [] if candidate is None or candidate.is_phi else candidate.inputs
        operands[c.number] = [operand.number for operand in inputs if operand.group == c.group]
        for number in operands[c.number]:
            users[number] += 1
    peeled = [number for number, count in users.items() if not count]
    for user in peeled:
        for number in operands[user]:
            users[number] -= 1
            if not users[number]:
                peeled.append(number)
    return len(peeled) < len(group)


def needed(choice: Choice, roots: Iterable[int]) -> dict[int, int]:
    """How often each class is used, by roots and by the terms that they need. Not every one need have a choice."""
    uses: dict[int, int] = {}
    pending = list(roots)
    while pending:
        c = pending.pop()
        count = uses.get(c, 0)
        uses[c] = count + 1
        if not count and c in choice:
            pending.extend(choice[c].node.operands)
    return uses


def total(choice: Choice, roots: Iterable[int]) -> int:
    """The weighted cost of a program, with each shared term counted once."""
    return sum(choice[c].cost for c in needed(choice, roots))
