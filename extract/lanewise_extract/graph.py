"""An e-graph as the chooser reads it.

Classes are numbered by source position and structure, and their nodes are sorted, so nothing that follows can depend
on egglog's row order or class ids, which differ between its versions. This module is compiled, as `choose.py` is.
"""

from __future__ import annotations

from math import inf
from typing import Final, final

from lanewise_egraph.builder.dag import Dag
from lanewise_egraph.engine.rows import Snapshot
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import EDGE, LANE_BITS, Node, fast_node
from lanewise_frontend.ir import Const
from lanewise_frontend.ir.floats import to_float
from lanewise_frontend.ir.fold import fold
from lanewise_frontend.ir.ops import COMMUTATIVE, OPS

_VIEWS: Final = frozenset({"anyext", "zext", "sext", "word"})  # of an illegal integer
_LEAST_NORMAL = {"half": 2.0**-14, "float": 2.0**-126, "double": 2.0**-1022}
Origin = tuple[int, tuple[int, ...]]  # a site, and the path to a member of its result


@final
class Graph:
    """`nodes[c]` are the terms of class c, and `classes[n]` is the class of source node n.

    The classes of source nodes come first, in source order. Every other class comes after the operands of one of its
    nodes.
    """

    def __init__(self, dag: Dag, snapshot: Snapshot) -> None:
        self.dag = dag
        self.out_of_range: set[int] = set()  # see `fold_constants`
        self.numbers = numbers = _numbered(snapshot)  # by egglog's class
        self.classes = [numbers[snapshot.sources[n]] for n in range(len(dag.nodes))]
        self.nodes: list[list[Node]] = [[] for number in numbers if number >= 0]
        self.types = [codes.VOID] * len(self.nodes)
        self._written: dict[int, Node] = {}
        self._slices: dict[tuple[int, int], int] = {}
        self.rows: list[tuple[int, Node]] = []  # each node with its class, before any is dropped or folded
        self.illegal_ints: set[int] = set()
        for found, op, t, mode, operands in snapshot.nodes:
            # egglog 13 can match a row that a union has replaced. What the rule then makes names a class with no term.
            c, inputs = numbers[found], tuple([numbers[operand] for operand in operands])
            if c >= 0 and -1 not in inputs:
                node = fast_node((op, t, mode, inputs))
                self.rows.append((c, node))
                self.nodes[c].append(node)
                if op in ("anyext", "word"):
                    self.illegal_ints.add(inputs[0])
        self.origins: dict[int, list[Origin]] = {}
        for source, sites in dag.origins.items():
            self.origins.setdefault(self.classes[source], []).extend([(site, ()) for site in sites])
        for index, c in enumerate(self.classes):
            self.types[c] = dag.nodes[index].type
        for c, nodes in enumerate(self.nodes):
            if len(nodes) > 1:
                self.nodes[c] = nodes = sorted([node for node in nodes if self._is_kept(c, node)])
            self._describe(c, nodes)

    def written(self) -> dict[int, Node]:
        """The first source node of each source class; or, if the class has a goal, the edge to that."""
        if not self._written:
            for old, new in self.dag.goals.items():
                self._written[self.classes[old]] = fast_node((EDGE, 0, 0, (self.classes[new],)))
            for index, c in enumerate(self.classes):
                if c not in self._written:
                    node = self.dag.nodes[index]
                    t, operands = 0 if node.op == "slice" else node.type, [self.classes[x] for x in node.operands]
                    self._written[c] = fast_node((node.op, t, node.mode, tuple(operands)))
        return self._written

    def _is_kept(self, c: int, node: Node) -> bool:
        """Of a commutative op in both orders, keep the one that the source wrote, or else the ascending one."""
        if node.op not in COMMUTATIVE:
            return True
        twin = fast_node((node.op, node.type, node.mode, node.operands[::-1]))
        if twin not in self.nodes[c]:
            return True
        written = self.written().get(c)
        return node == written or (twin != written and node <= twin)

    def _describe(self, c: int, nodes: list[Node]) -> None:
        """Find a class's type, and let it inherit the origins of the values that it is a part or a view of."""
        types, origins = self.types, self.origins
        for node in nodes:
            op, t, operands = node.op, node.type, node.operands
            if t:
                types[c] = t
                if op in _VIEWS and operands[0] in self.illegal_ints and operands[0] in origins and c not in origins:
                    path = [node.immediate("index")] if op == "word" else []
                    origins[c] = [(site, outer + tuple(path)) for site, outer in origins[operands[0]]]
            elif op == "slice" and operands[0] != c:
                start, count = divmod(node.mode, 1 << LANE_BITS)
                if operands[0] in origins:
                    inherited = [(site, (*outer, start)) for site, outer in origins[operands[0]] if len(outer) < 8]
                    origins.setdefault(c, []).extend(inherited)
                if not types[c] and operands[0] < c:
                    types[c] = self._slice_type(types[operands[0]], start, count)

    def _slice_type(self, whole: int, start: int, count: int) -> int:
        if codes.lanes(whole):
            return codes.with_lanes(whole, count)
        t = self.dag.types.decode(whole)
        return self.dag.types.encode(t.member(start)) if t.is_aggregate else whole

    @property
    def slices(self) -> dict[tuple[int, int], int]:
        """The class of each slice, by its operand and mode."""
        if not self._slices:
            for c, nodes in enumerate(self.nodes):
                self._slices.update({(node.operands[0], node.mode): c for node in nodes if node.op == "slice"})
        return self._slices

    def fold_constants(self, source_too: bool, regrouped: bool = False) -> None:
        """Give a class that folds to a constant that one node. The user's own instructions fold only if asked.

        If rules have `regrouped` float arithmetic, a constant of theirs that leaves the normal range goes into
        `out_of_range` instead: `x * 1e-30 * 1e-30` is no `x * 0`.
        """
        known: dict[int, int] = {}
        users: dict[int, list[tuple[int, Node]]] = {}
        for c, nodes in enumerate(self.nodes):
            for node in nodes:
                if node.op == "const":
                    known[c] = node.mode
                elif node.op == EDGE or (node.op in _FOLDABLE and (source_too or c not in self.origins)):
                    users.setdefault(node.operands[0], []).append((c, node))
        pending = list(known)
        for c in pending:
            self.nodes[c] = [Node("const", self.types[c], known[c], ())]
            for user, node in users.pop(c, []):
                unknown = [operand for operand in node.operands if operand not in known]
                if unknown:  # it waits for one operand at a time
                    users.setdefault(unknown[0], []).append((user, node))
                elif user not in known:
                    if regrouped and user not in self.origins and self._leaves_range(node, known):
                        self.out_of_range.add(user)
                        continue
                    value = known[c] if node.op == EDGE else self._folded(node, known)
                    if value is not None:
                        known[user] = value
                        pending.append(user)

    def _leaves_range(self, node: Node, known: dict[int, int]) -> bool:
        """Does this op on normal constants overflow, or, as a product or a quotient, underflow?"""
        t = self.dag.types.decode(node.type).scalar if node.op in ("fadd", "fsub", "fmul", "fdiv") else None
        if t is None or t.text not in _LEAST_NORMAL or not node.flags:
            return False
        operands = [Const(t, codes.decode_constant(known[x], t)) for x in node.operands]
        made, least = fold(node.op, 0, t, operands), _LEAST_NORMAL[t.text]
        if not isinstance(made, Const) or not all(least <= abs(to_float(x.bits, t)) < inf for x in operands):
            return False
        size = abs(to_float(made.bits, t))
        return size == inf or (size < least and node.op in ("fmul", "fdiv"))

    def _folded(self, node: Node, known: dict[int, int]) -> int | None:
        """A constant vector has the same value in every lane, so a lane-wise op folds as it does on one lane."""
        op, t, _, operands = node
        result, *types = (self.dag.types.decode(code).scalar for code in (t, *(self.types[x] for x in operands)))
        if any(each.kind not in ("int", "float") for each in (result, *types)):
            return None
        values = [Const(each, codes.decode_constant(known[x], each)) for each, x in zip(types, operands, strict=True)]
        made = fold(op, node.flags, result, values, self.dag.denormals)
        return codes.encode_constant(made.bits, result) if isinstance(made, Const) else None


_FOLDABLE: Final = frozenset(
    name + field
    for name, op in OPS.items()
    if not op.pinned and (op.lanewise or name.startswith("dot"))
    for field in ((":0", ":1") if op.result == "fields" else ("",))
)


def _numbered(snapshot: Snapshot) -> list[int]:
    """Number the source classes in order, then wave after wave those that have a node of numbered operands.

    Any other class gets -1.
    """
    numbers, count = [-1] * len(snapshot.classes), 0
    for source in sorted(snapshot.sources):
        if numbers[snapshot.sources[source]] < 0:
            numbers[snapshot.sources[source]] = count
            count += 1
    rows = snapshot.nodes
    waiting: dict[int, list[int]] = {}
    wave = [index for index, row in enumerate(rows) if numbers[row[0]] < 0 and row[1] != EDGE]  # its class, and its op
    while wave:
        ready: list[tuple[list[int], str, int, int, int]] = []
        for index in wave:
            found, op, t, mode, operands = rows[index]
            if numbers[found] < 0:
                inputs = [numbers[operand] for operand in operands]
                if -1 in inputs:
                    waiting.setdefault(operands[inputs.index(-1)], []).append(index)
                else:
                    ready.append((inputs, op, t, mode, found))
        ready.sort()
        wave = []
        for _, _, _, _, found in ready:
            if numbers[found] < 0:
                numbers[found] = count
                count += 1
                wave.extend(waiting.pop(found, []))
    return numbers
