"""Choose one term for each class that a root needs, in near-linear time.

Classes are visited operands first, and each takes the node whose cost is least when every operand's cost is shared out
among its users. That finds a legal program if there is one; `improve.py` then corrects it with exact counts.
The inputs of a phi count as roots of their own, so the choice has no cycle but through phis.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush

from lanewise_extract.cost import LOOP_WEIGHT, MOST_DEPTH, Option, fast_option
from lanewise_extract.graph import Graph

Choice = dict[int, Option]
PHIS = ("phi", "edges")


class Problem:
    """The classes that roots can reach through nodes of finite cost.

    `groups` are their strongly connected components, operands first, and `group` has the index of each class's own.
    `options` are the nodes that can be completed to a legal term, their costs weighted by loop depth.
    """

    def __init__(self, graph: Graph, table: list[list[Option]], roots: Iterable[int]) -> None:
        self.graph, self.options = graph, table
        self.groups: list[list[int]] = []
        self.group: dict[int, int] = {}
        self.users: dict[int, list[int]] = defaultdict(list)  # the classes with a node that uses a class
        self._find_groups(list(roots))
        self._weigh()
        self.choice: Choice = {}
        self._flows: dict[int, float] = {}
        for group in self.groups:
            self._settle(group)

    @cached_property
    def as_written(self) -> Choice:
        """The source's own terms, as far as they are legal: a search from here cannot end worse than they are."""
        choice = dict(self.choice)
        for c, node in self.graph.written.items():
            found = next((option for option in self.options[c] if option.node == node), None)
            if found and c in choice:
                choice[c] = found
        for group in self.groups:
            if len(group) > 1 and cycles({c: choice[c] for c in group if c in choice}):
                choice.update((c, self.choice[c]) for c in group if c in choice)
        return choice

    def _operands(self, c: int, roots: list[int]) -> list[int]:
        found: dict[int, None] = {}
        for option in self.options[c]:
            for operand in option.node.operands:
                if operand not in found:
                    self.users[operand].append(c)
                    if option.node.op in PHIS:
                        roots.append(operand)
                    else:
                        found[operand] = None
        return list(found)

    def _find_groups(self, roots: list[int]) -> None:
        """Tarjan's algorithm, without recursion."""
        low: dict[int, int] = {}
        stack: list[int] = []
        group = self.group
        for root in roots:
            if root in low:
                continue
            low[root] = 0
            stack.append(root)
            path = [(root, 0, iter(self._operands(root, roots)))]
            while path:
                c, position, operands = path[-1]
                for operand in operands:
                    if operand not in low:
                        low[operand] = len(stack)
                        path.append((operand, len(stack), iter(self._operands(operand, roots))))
                        stack.append(operand)
                        break
                    if operand not in group and low[operand] < low[c]:
                        low[c] = low[operand]
                else:
                    path.pop()
                    if low[c] == position:
                        members = stack[position:]
                        del stack[position:]
                        for member in members:
                            group[member] = len(self.groups)
                        self.groups.append(members)
                    elif low[c] < low[path[-1][0]]:
                        low[path[-1][0]] = low[c]

    def _weigh(self) -> None:
        """A class is computed where the source computed it; a new one, where its deepest user is."""
        sites, origins = self.graph.dag.sites, self.graph.origins
        if not any(site.depth for site in sites):
            return
        depths: dict[int, int] = {}
        for group in reversed(self.groups):
            for c in group:
                if c in origins:
                    depth = sites[min(origins[c])[0]].depth
                else:
                    depth = max((depths.get(user, 0) for user in self.users[c]), default=0)
                if depth:
                    depths[c] = depth
                    factor = LOOP_WEIGHT ** min(depth, MOST_DEPTH)
                    self.options[c] = [fast_option((o.cost * factor, o.node)) for o in self.options[c]]

    def _flow(self, option: Option) -> float | None:
        total: float = option.cost
        node, flows = option.node, self._flows
        if node.op not in PHIS:
            for operand in node.operands:
                if operand not in flows:
                    return None
                total += flows[operand]
        return total

    def _take(self, c: int, flow: float, option: Option) -> None:
        self.choice[c] = option
        self._flows[c] = flow / (len(self.users[c]) or 1)

    def _settle(self, group: list[int]) -> None:
        options, choice = self.options, self.choice
        if len(group) == 1:
            c = group[0]
            ready = [(flow, option) for option in options[c] if (flow := self._flow(option)) is not None]
            if len(ready) < len(options[c]):
                options[c] = [option for _, option in ready]
            if ready:
                self._take(c, *min(ready))
            return
        heap: list[tuple[float, int, Option]] = []  # within a cycle, the cheapest class that is ready goes next
        pending = group
        while True:
            for c in pending:
                if c not in choice and self.group[c] == self.group[group[0]]:
                    for option in options[c]:
                        if (flow := self._flow(option)) is not None:
                            heappush(heap, (flow, c, option))
            while heap and heap[0][1] in choice:
                heappop(heap)
            if not heap:
                break
            flow, c, option = heappop(heap)
            self._take(c, flow, option)
            pending = self.users[c]
        for c in group:
            options[c] = [
                o for o in options[c] if self._flow(o) is not None and (o.node.op in PHIS or c not in o.node.operands)
            ]


def needed(choice: Choice, roots: Iterable[int]) -> dict[int, int]:
    """How often each class is used, by roots and by the terms that they need. Not every one need have a choice."""
    uses: dict[int, int] = {}
    pending = list(roots)
    while pending:
        c = pending.pop()
        if c in uses:
            uses[c] += 1
        else:
            uses[c] = 1
            if c in choice:
                pending += choice[c].node.operands
    return uses


def cycles(choice: Choice) -> list[list[int]]:
    """Some cycles that do not pass through a phi, each as classes that use the next."""
    edges = {c: () if node.op in PHIS else node.operands for c, (_, node) in choice.items()}
    found = []
    while True:
        try:
            TopologicalSorter(edges).prepare()
        except CycleError as error:
            found.append(error.args[1][::-1])
            edges[found[-1][0]] = ()
        else:
            return found


def total(choice: Choice, roots: Iterable[int]) -> int:
    """The weighted cost of a program, with each shared term counted once."""
    return sum(choice[c].cost for c in needed(choice, roots))
