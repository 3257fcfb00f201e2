"""An e-graph and its choices as numbers and tuples, for refusals and explanations, which compare and hash terms."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from lanewise_egraph.builder.dag import Skeleton
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.language.nodes import Node
from lanewise_extract.cost import INFINITE, Costs
from lanewise_extract.eclasses import ENode
from lanewise_extract.graph import Graph


class Option(NamedTuple):
    """A node, with its own cost."""

    cost: int
    node: Node


Choice = dict[int, Option]


class PlainGraph:
    """A copy of a `Graph`, in which a class is its number. `classes[n]` is the class of source node n."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self.dag, self.blends = graph, graph.dag, list(graph.blends)
        self.numbers = [c.number for c in graph.found]
        self.classes = [c.number for c in graph.sources]
        self.rows = [(node.owner.number, node.plain()) for node in graph.rows]
        self.nodes = [[node.plain() for node in c.nodes] for c in graph.classes]
        self.types = [c.type for c in graph.classes]
        self.origins = {c.number: [(each.site, each.path) for each in c.origins] for c in graph.classes if c.origins}
        self.illegal_ints = {c.number for c in graph.classes if c.is_illegal_int}
        self.slices = {key: c.number for key, c in graph.slices().items()}
        self.options = [[_option(node) for node in c.candidates] for c in graph.classes]
        self.first_choice = plain_choice(c.best for c in graph.classes if c.best is not None)

    def roots(self, skeleton: Skeleton) -> list[int]:
        return [c.number for c in self._graph.roots(skeleton)]

    def priced(self, legality: Legality) -> list[list[Option]]:
        """For each class, the nodes of finite cost, each with its cost outside loops."""
        costs = Costs(legality, self._graph)
        table = [[Option(costs.price(node), node.plain()) for node in c.nodes] for c in self._graph.classes]
        return [[option for option in row if option.cost < INFINITE] for row in table]


def _option(node: ENode) -> Option:
    return Option(node.cost, node.plain())


def plain_choice(nodes: Iterable[ENode]) -> Choice:
    return {node.owner.number: _option(node) for node in nodes}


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
