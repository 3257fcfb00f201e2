"""An e-graph as the chooser reads it.

Classes are numbered by source position and structure, and their nodes are sorted, so nothing that follows can depend
on egglog's row order or class ids, which differ between its versions.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from math import inf

from lanewise_egraph.builder.dag import Dag
from lanewise_egraph.engine.bridge import Snapshot
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import EDGE, Node, fast_node, slice_span
from lanewise_frontend.ir import Const
from lanewise_frontend.ir.floats import to_float
from lanewise_frontend.ir.fold import fold
from lanewise_frontend.ir.ops import COMMUTATIVE, OPS

_VIEWS = frozenset({"anyext", "zext", "sext", "word"})  # of an illegal integer
_LEAST_NORMAL = {"half": 2.0**-14, "float": 2.0**-126, "double": 2.0**-1022}
Origin = tuple[int, tuple[int, ...]]  # a site, and the path to a member of its result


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
        self.nodes: list[list[Node]] = [[] for _ in numbers]
        self.types = [codes.VOID] * len(numbers)
        renumber = numbers.__getitem__
        # egglog 13 can match a row that a union has replaced. What the rule then makes names a class with no term.
        self.rows: list[tuple[int, Node]] = []  # each node with its class, before any is dropped or folded
        for found, op, t, mode, operands in snapshot.nodes:
            try:
                c, node = numbers[found], fast_node((op, t, mode, tuple(map(renumber, operands))))
            except KeyError:
                continue
            self.rows.append((c, node))
            self.nodes[c].append(node)
        self.illegal_ints = {node.operands[0] for _, node in self.rows if node.op in ("anyext", "word")}
        self.origins: dict[int, list[Origin]] = defaultdict(list)
        for source, sites in dag.origins.items():
            self.origins[self.classes[source]] += [(site, ()) for site in sites]
        for node, c in zip(dag.nodes, self.classes, strict=True):
            self.types[c] = node.type
        for c, nodes in enumerate(self.nodes):
            if len(nodes) > 1:
                nodes[:] = sorted(node for node in nodes if node.op not in COMMUTATIVE or self._is_kept(c, node))
            self._describe(c, nodes)

    @cached_property
    def written(self) -> dict[int, Node]:
        """The first source node of each source class."""
        classes = self.classes
        pairs = zip(reversed(classes), reversed(self.dag.nodes), strict=True)
        return {
            c: fast_node((op, 0 if op == "slice" else t, mode, tuple([classes[x] for x in operands])))
            for c, (op, t, mode, operands) in pairs
        }

    def _is_kept(self, c: int, node: Node) -> bool:
        """Of a commutative op in both orders, keep the one that the source wrote, or else the ascending one."""
        twin, written = (node.op, node.type, node.mode, node.operands[::-1]), self.written.get(c)
        return node == written or twin not in self.nodes[c] or (twin != written and node <= twin)

    def _describe(self, c: int, nodes: list[Node]) -> None:
        """Find a class's type, and let it inherit the origins of the values that it is a part or a view of."""
        types, origins = self.types, self.origins
        for node in nodes:
            op, t, operands = node.op, node.type, node.operands
            if t:
                types[c] = t
                if op in _VIEWS and operands[0] in self.illegal_ints and operands[0] in origins and c not in origins:
                    path = (node.immediate("index"),) if op == "word" else ()
                    origins[c] += [(site, outer + path) for site, outer in origins[operands[0]]]
            elif op == "slice" and operands[0] != c:
                start, count = slice_span(node.mode)
                if operands[0] in origins:
                    path = (start,)
                    origins[c] += [(site, outer + path) for site, outer in origins[operands[0]] if len(outer) < 8]
                if not types[c] and operands[0] < c:
                    types[c] = self._slice_type(types[operands[0]], start, count)

    def _slice_type(self, whole: int, start: int, count: int) -> int:
        if codes.lanes(whole):
            return codes.with_lanes(whole, count)
        t = self.dag.types.decode(whole)
        return self.dag.types.encode(t.member(start)) if t.is_aggregate else whole

    @cached_property
    def slices(self) -> dict[tuple[int, int], int]:
        """The class of each slice, by its operand and mode."""
        return {(n.operands[0], n.mode): c for c, nodes in enumerate(self.nodes) for n in nodes if n.op == "slice"}

    def fold_constants(self, source_too: bool, regrouped: bool = False) -> None:
        """Give a class that folds to a constant that one node. The user's own instructions fold only if asked.

        If rules have `regrouped` float arithmetic, a constant of theirs that leaves the normal range goes into
        `out_of_range` instead: `x * 1e-30 * 1e-30` is no `x * 0`.
        """
        known: dict[int, int] = {}
        users: dict[int, list[tuple[int, Node]]] = defaultdict(list)
        for c, nodes in enumerate(self.nodes):
            for node in nodes:
                if node.op == "const":
                    known[c] = node.mode
                elif node.op == EDGE or (node.op in _FOLDABLE and (source_too or c not in self.origins)):
                    for operand in node.operands:
                        users[operand].append((c, node))
        pending = list(known)
        for c in pending:
            self.nodes[c] = [Node("const", self.types[c], known[c], ())]
            for user, node in users.get(c, ()):
                if user not in known and all(operand in known for operand in node.operands):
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


_FOLDABLE = frozenset(
    name + field
    for name, op in OPS.items()
    if not op.pinned and (op.lanewise or name.startswith("dot"))
    for field in ((":0", ":1") if op.result == "fields" else ("",))
)


def _numbered(snapshot: Snapshot) -> dict[int, int]:
    """Number the source classes in order, then wave after wave those that have a node of numbered operands."""
    numbers: dict[int, int] = {}
    for source in sorted(snapshot.sources):
        numbers.setdefault(snapshot.sources[source], len(numbers))
    waiting = defaultdict(list)
    wave = [row for row in snapshot.nodes if row[0] not in numbers and row[1] != EDGE]  # its class, and its op
    while wave:
        ready = []
        for row in wave:
            found, op, t, mode, operands = row
            if found not in numbers:
                for operand in operands:
                    if operand not in numbers:
                        waiting[operand].append(row)
                        break
                else:
                    ready.append(([numbers[operand] for operand in operands], op, t, mode, found))
        ready.sort()
        wave = []
        for _, _, _, _, found in ready:
            if found not in numbers:
                numbers[found] = len(numbers)
                wave += waiting.pop(found, ())
    return numbers
