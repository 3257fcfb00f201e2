"""What a source instruction says of its value, beyond its term: a range, an accuracy, or that it is precise.

Terms do not hold these, so a class may serve values that never had them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from lanewise_egraph.language.nodes import EDGE, Node
from lanewise_extract.graph import Graph
from lanewise_frontend.ir import Instr
from lanewise_frontend.ir.metadata import Attachments
from lanewise_frontend.ir.ops import OPS


class Promises:
    """`nodes` is the choice for one function."""

    def __init__(self, graph: Graph, nodes: Mapping[int, Node]) -> None:
        self.graph, self.nodes = graph, nodes

    def _sources(self, c: int) -> list[Instr]:
        return [self.graph.dag.sites[site].instr for site, _ in self.graph.origins.get(c, ())]

    @cached_property
    def _users(self) -> dict[int, list[int]]:
        users = defaultdict(list)
        for c, node in self.nodes.items():
            for operand in node.operands:
                users[operand].append(c)
        return users

    def serves_only(self, c: int, source: Instr) -> bool:
        """Does this class stand in for no other value, and feed no op that `source` did not feed?"""
        return not any(
            (op := self.nodes[user].op) == EDGE
            or (op.partition(":")[0] in OPS and not any(source in each.operands for each in self._sources(user)))
            for user in self._users.get(c, ())
        )

    @cached_property
    def precise(self) -> dict[int, Attachments]:
        """The `!dx.precise` of each class that has it in the source, or that a rule made to compute such a class."""
        marks = {c: mark for c in self.nodes for i in self._sources(c) if (mark := i.metadata.only("dx.precise"))}
        for c in (pending := list(marks)):
            op, _, _, operands = self.nodes[c]
            fresh = [x for x in operands if x not in marks and (op == EDGE or x not in self.graph.origins)]
            marks.update(dict.fromkeys(fresh, marks[c]))
            pending += fresh
        return marks
