"""An e-graph as the chooser reads it.

Classes are numbered by source position and structure, and their nodes are sorted, so nothing that follows can depend
on egglog's row order or class ids, which differ between its versions.
"""

from __future__ import annotations

from typing import Final, final

from lanewise_egraph.builder.dag import KEPT, Dag, Places, Skeleton
from lanewise_egraph.engine.rows import Snapshot
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import EDGE, Node, slice_span
from lanewise_extract.eclasses import EClass, ENode, compare

_WHOLE: Final[tuple[int, ...]] = ()
_LONGEST_PATH: Final = 8


@final
class Graph:
    """`sources[n]` is the class of source node n, and `classes` has all classes by their numbers.

    The classes of source nodes come first, in source order. Every other class comes after the operands of one of its
    nodes.
    """

    def __init__(self, dag: Dag, snapshot: Snapshot) -> None:
        self.dag = dag
        self.found = [EClass() for _ in range(len(snapshot.classes))]  # by their numbers in the snapshot
        self.sources = [self.found[snapshot.sources[n]] for n in range(len(dag.nodes))]
        self.rows = _rows(snapshot, self.found)  # all nodes, before any is dropped or folded
        self.classes: list[EClass] = []
        self.blends: dict[Places, int] = {}  # see `blends.py`
        self.out_of_range: set[EClass] = set()  # see `folding.py`
        self._slices: dict[tuple[int, int], EClass] = {}
        self._number()
        if len(self.classes) < len(self.found):
            # egglog 13 can match a row that a union has replaced. What the rule then makes names a class with no term.
            self.rows = [node for node in self.rows if node.owner.number >= 0 and _unnumbered(node) is None]
        for node in self.rows:
            node.owner.nodes.append(node)
            if node.op in ("anyext", "word"):
                node.inputs[0].is_illegal_int = True
        self._note_sources()
        for c in self.classes:
            if len(c.nodes) > 1:
                c.nodes = _without_twins(c)
                c.nodes.sort()
            self._describe(c)

    def _number(self) -> None:
        """Number the source classes in order, then wave after wave those that have a node of numbered operands."""
        classes = self.classes
        for c in self.sources:
            if c.number < 0:
                c.number = len(classes)
                classes.append(c)
        wave = self.rows
        while wave:
            ready: list[_Ready] = []
            for node in wave:
                if node.owner.number < 0 and node.op != EDGE:
                    operand = _unnumbered(node)
                    if operand is None:
                        ready.append(_Ready(node))
                    else:
                        operand.hold(node)
            ready.sort()
            wave = []
            for each in ready:
                c = each.node.owner
                if c.number < 0:
                    c.number = len(classes)
                    classes.append(c)
                    for node in c.wake():
                        wave.append(node)

    def _note_sources(self) -> None:
        dag, sources = self.dag, self.sources
        for source, sites in dag.origins.items():
            for site in sites:
                sources[source].add_origin(site, _WHOLE)
        for old, new in dag.goals.items():
            c = sources[old]
            edges = [node for node in c.nodes if node.op == EDGE and node.inputs[0] is sources[new]]
            c.written = edges[0] if edges else ENode(c, EDGE, 0, 0, [sources[new]])
        for index, node in enumerate(dag.nodes):
            c = sources[index]
            c.type = node.type
            if c.written is None:
                c.written = next((each for each in c.nodes if self._stands_for(each, node)), None)

    def _stands_for(self, found: ENode, source: Node) -> bool:
        if found.op != source.op or found.mode != source.mode or len(found.inputs) != len(source.operands):
            return False
        return all(found.inputs[n] is self.sources[source.operands[n]] for n in range(len(found.inputs)))

    def _describe(self, c: EClass) -> None:
        """Find a class's type, and let it inherit the origins of the values that it is a part or a view of."""
        for node in c.nodes:
            op = node.op
            if node.type:
                c.type = node.type
                if op in ("anyext", "zext", "sext", "word") and node.inputs[0].is_illegal_int and not c.origins:
                    for origin in node.inputs[0].origins:
                        c.add_origin(
                            origin.site, (*origin.path, node.immediate("index")) if op == "word" else origin.path
                        )
            elif op == "slice" and node.inputs[0] is not c:
                whole = node.inputs[0]
                start, count = slice_span(node.mode)
                for origin in whole.origins:
                    if len(origin.path) < _LONGEST_PATH:
                        c.add_origin(origin.site, (*origin.path, start))
                if not c.type and whole.number < c.number:
                    c.type = self._slice_type(whole.type, start, count)

    def _slice_type(self, whole: int, start: int, count: int) -> int:
        if codes.lanes(whole):
            code: int = codes.with_lanes(whole, count)
            return code
        t = self.dag.types.decode(whole)
        return self.dag.types.encode(t.member(start)) if t.is_aggregate else whole

    def roots(self, skeleton: Skeleton) -> list[EClass]:
        return [self.sources[term] for entry in skeleton.entries for term in entry.terms if term != KEPT]

    def slices(self) -> dict[tuple[int, int], EClass]:
        """The class of each slice, by the number of its operand and its mode."""
        if not self._slices:
            for c in self.classes:
                self._slices.update({(node.inputs[0].number, node.mode): c for node in c.nodes if node.op == "slice"})
        return self._slices

    def size(self) -> int:
        """The number of nodes."""
        return sum(len(c.nodes) for c in self.classes)

    def release(self) -> None:
        """Free the classes. Nothing may read the graph afterwards."""
        for c in self.found:
            c.release()


def _rows(snapshot: Snapshot, classes: list[EClass]) -> list[ENode]:
    rows: list[ENode] = []
    operands, start = snapshot.operands, 0
    for n, op in enumerate(snapshot.ops):
        arity = snapshot.arities[n]
        if arity == 1:
            inputs = [classes[operands[start]]]
        elif arity == 2:
            inputs = [classes[operands[start]], classes[operands[start + 1]]]
        else:
            inputs = [classes[operands[index]] for index in range(start, start + arity)]
        rows.append(ENode(classes[snapshot.owners[n]], op, snapshot.types[n], snapshot.modes[n], inputs))
        start += arity
    return rows


def _unnumbered(node: ENode) -> EClass | None:
    for operand in node.inputs:
        if operand.number < 0:
            return operand
    return None


@final
class _Ready:
    """A node whose operands have numbers. Those order it, before its op does."""

    def __init__(self, node: ENode) -> None:
        self.node = node

    def __lt__(self, other: _Ready) -> bool:
        order = compare(self.node.inputs, other.node.inputs)
        return order < 0 if order else self.node.precedes(other.node)


def _without_twins(c: EClass) -> list[ENode]:
    """Of a commutative op in both orders, keep the one that the source wrote, or else the ascending one."""
    return [node for node in c.nodes if not node.traits.is_commutative or _is_kept(node, c)]


def _is_kept(node: ENode, c: EClass) -> bool:
    first, last = node.inputs[0], node.inputs[-1]
    for twin in c.nodes:
        if twin is not node and twin.has_head(node) and twin.inputs[0] is last and twin.inputs[-1] is first:
            return node is c.written or (twin is not c.written and first.number <= last.number)
    return True
