"""What a term costs. One that the target forbids, or that has no instruction, costs infinity."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import isqrt
from typing import NamedTuple

from lanewise_egraph.builder.legality import Action, Legality
from lanewise_egraph.language import codes
from lanewise_egraph.language.codes import TypeCodes
from lanewise_egraph.language.helpers import HELPERS, Cost
from lanewise_egraph.language.nodes import EDGE, Node
from lanewise_extract.graph import Graph
from lanewise_frontend.ir.floats import double_bits
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.layout import is_bit_packed
from lanewise_frontend.ir.ops import FLAGS, OPS
from lanewise_frontend.ir.types import I1, I8, Type
from lanewise_frontend.targets import Target

UNIT = 64  # an addition. Costs are integers, so that sums are exact
GLUE = 1  # what no GPU executes: taking an argument apart, or a constant step of an address
_LANE = UNIT // 8  # a constant lane of a vector of DXIL, which only names a register
RELUCTANT = 1000 * UNIT  # valid, but taken only if nothing else is
INFINITE = 1 << 200
LOOP_WEIGHT = 4  # of each level of loop depth
MOST_DEPTH = 4

_FREE = frozenset({EDGE, *(name for name, op in HELPERS.items() if op.cost is Cost.FREE)})
_PARTS = {"fmuladd": 2, "fma": 2, "imad": 2, "umad": 2, "dot2": 3, "dot3": 5, "dot4": 7, "dot2add": 4, "freeze": 0}
_FUSED = {"fmuladd": 1, "fma": 1, "dot2": 2, "dot3": 3, "dot4": 4}  # their machine instructions
MODIFIERS = frozenset({"fneg", "fabs", "saturate"})
SUMS, PRODUCTS = ("fadd", "fsub"), ("fmul", "fdiv")
FUSING = FLAGS["contract"] | FLAGS["reassoc"]  # either lets a driver fuse
# The chooser seeks few machine instructions and few operations at once. An operation that the driver folds away still
# has this weight, so it takes the place of one that the GPU runs, but two of them do not.
_FOLDED = 3 / 4
_FUSED_SHARE = 16  # a sum gets this share off for a product that the source fuses, so that a tie does not part them
_FOLDING = frozenset({*SUMS, "fdiv"})
_ONE = double_bits(1.0)


class Option(NamedTuple):
    """A node, with its own cost."""

    cost: int
    node: Node


fast_option = partial(tuple.__new__, Option)  # as `Option._make`, in half the time


def parts(name: str) -> int:
    """How many operations an op stands for."""
    return _PARTS.get(name, 1)


def machine_cost(name: str, target: Target) -> float:
    """What one op costs once the driver has folded what it can, in additions."""
    if name in target.costs:
        return target.costs[name]
    if target.modifiers and name in MODIFIERS:
        return 0
    return _FUSED[name] if target.fuses and name in _FUSED else parts(name)


def weight(name: str, target: Target) -> float:
    """What one op costs the chooser, in additions: its machine cost, and a share of each part that is folded away."""
    cost = machine_cost(name, target)
    return cost if name in target.costs else cost + (parts(name) - cost) * _FOLDED


class _Folds:
    """What the driver saves on an op because of its neighbours. The source's use counts stand in for the output's."""

    def __init__(self, graph: Graph, target: Target) -> None:
        self.graph, self.target, self.written = graph, target, graph.written()
        self.uses: dict[int, int] = {}
        self.divisions: dict[int, int] = {}  # by each divisor
        live = [(c, node) for c, node in self.written.items() if c in graph.origins]
        for _, node in live:
            for operand in node.operands:
                self.uses[operand] = self.uses.get(operand, 0) + 1
        for c, node in live:
            if node.op == "fdiv" and not self._is_one(node.operands[0]):
                self._count(node.operands[1])
            for operand in node.operands if node.op == "fmul" else ():
                factor = self.written.get(operand)
                is_reciprocal = factor and factor.op == "fdiv" and self._is_one(factor.operands[0])
                if factor and is_reciprocal and operand in graph.origins and self._depth(operand) == self._depth(c):
                    self._count(factor.operands[1])

    def _count(self, divisor: int) -> None:
        self.divisions[divisor] = self.divisions.get(divisor, 0) + 1

    def _depth(self, c: int) -> int:
        return self.graph.dag.sites[self.graph.origins[c][0][0]].depth

    def _is_one(self, c: int) -> bool:
        first = self.graph.nodes[c][0]
        return first.op == "const" and first.mode == _ONE

    def _is_fused(self, c: int) -> bool:
        """Does the source fuse this class into a sum? `regrouping/` counts exactly, so its goals need no such help."""
        return self.uses.get(c) == 1 and self.written[c].op in PRODUCTS and not self.graph.dag.goals

    def price(self, node: Node, cost: int) -> int:
        """Of a sum or a quotient that would cost so much alone."""
        a, b = node.operands
        if node.op == "fdiv":
            if not self.target.shares_reciprocals or not node.mode & FLAGS["arcp"] or self._is_one(a):
                return cost
            product = round(cost * weight("fmul", self.target) / (weight("fdiv", self.target) or 1))
            return min(cost, product + GLUE + (cost - product) // self.divisions.get(b, 1))
        is_fused = self.target.fuses and node.mode & FUSING and (self._is_fused(a) or self._is_fused(b))
        return cost - cost // _FUSED_SHARE if is_fused else cost


def shun_chained_casts(table: list[list[Option]], width: Callable[[int], int]) -> None:
    """Make it a last resort for a `zext` to take a class that may be computed by a cast which LLVM mishandles there.

    That is any `trunc` or `sext` of a vector, and a `trunc` of a scalar wider than the result, also through a second
    `trunc`, since LLVM joins those first. `width` is a class's.
    """

    def casts(c: int) -> list[Node]:
        def sources(found: int) -> list[int]:
            return [x for cost, node in table[found] if not cost or node.op == "trunc" for x in node.operands]

        return [node for found in reachable([c], sources) for _, node in table[found] if node.op in ("trunc", "sext")]

    for c, row in enumerate(table):
        for n, (cost, node) in enumerate(row):
            inner = casts(node.operands[0]) if node.op == "zext" else []
            if any(codes.lanes(node.type) or width(cast.operands[0]) > width(c) for cast in inner):
                row[n] = Option(cost + RELUCTANT, node)


class Costs:
    def __init__(self, legality: Legality, types: TypeCodes) -> None:
        self.legality, self.decode = legality, types.decode
        self.illegal = RELUCTANT if legality.target.is_partial else INFINITE
        self._known: dict[tuple[str, int, tuple[int, ...]], int] = {}

    def of_graph(self, graph: Graph) -> list[list[Option]]:
        """For each class, the nodes of finite cost, each with its own cost."""
        table, known, types = [], self._known, graph.types
        folds: _Folds | None = None
        for c, nodes in enumerate(graph.nodes):
            row = []
            for node in nodes:
                op, operands = node.op, node.operands
                if op in _FREE:
                    row.append(fast_option((0, node)))
                    continue
                unresolved = node.immediate("unresolved") if op in ("load", "store") else 0
                key = op, unresolved, (types[c], *[types[x] for x in operands])
                cost = known.get(key)
                if cost is None:
                    cost = known[key] = self._cost(op, bool(unresolved), *map(self.decode, key[2]))
                if op in _FOLDING and cost < RELUCTANT:
                    folds = folds or _Folds(graph, self.legality.target)
                    cost = folds.price(node, cost)
                if op == "abi_in" and node.immediate("signed"):  # where either will do, zeros spare later masks
                    cost += GLUE
                if op == "ptradd" and any(other.op == "address" for other in graph.nodes[node.operands[0]]):
                    continue
                if cost < INFINITE and not (op == "member" and node.immediate("shape") & codes.FLAT):
                    row.append(fast_option((cost, node)))
            table.append(row)
        for c in graph.out_of_range:
            table[c] = [fast_option((cost + RELUCTANT, node)) for cost, node in table[c]]
        return table

    def _cost(self, op: str, unresolved: bool, t: Type, *operands: Type) -> int:
        legality = self.legality
        kind = HELPERS[op].cost if op in HELPERS else None
        if kind is Cost.MEMBER:
            whole = operands[0]
            if not whole.is_composite:
                return INFINITE
            if (
                op == "slice"
                and whole.lanes
                and not t.lanes
                and legality.target.has_dxil_vectors
                and legality.has_type(whole)
            ):
                return _LANE
            return self.move(op, whole.kind == "vector" and not legality.splits(whole))
        if kind is Cost.CAST:
            return UNIT
        if kind is Cost.ACCESS:
            if t is I8 and not unresolved:  # a byte of foreign memory cannot be widened
                return self._weighed(op)
            if is_bit_packed(t) and legality.target.has_dxil_vectors:  # DXIL gives each boolean a word
                return self.illegal
            if not legality.has_type(t) or (unresolved and legality.target.logical):
                return self.illegal if legality.has_type(t) or not legality.splits(t) else INFINITE
            return self._weighed(op) + (RELUCTANT if unresolved else 0)
        typed = all(map(legality.has_type, (t, *operands)))
        if kind is Cost.ADDRESS:
            return GLUE * (1 if op == "member" else 8) if typed else self.illegal
        if op == "bitcast_lanes":
            typed &= not any(legality.expands("bitcast", each) for each in (t, *operands))
            typed &= legality.is_compiled or not legality.target.has_dxil_vectors  # DXC never regroups lanes
        if kind is Cost.MOVE:
            return self.move(op) if typed else self.illegal
        name = op.removeprefix("dx.op.").partition(":")[0]
        if name not in OPS:
            return INFINITE
        if typed and name == "trunc" and t.scalar is I1 and legality.arithmetic_only:
            return RELUCTANT  # DXC tests a bit instead, and Mesa's AMD compiler fails on what vkd3d makes of this
        if typed and (op.startswith("dx.op.") or self.allows(name, t, operands)):
            return self._on_lanes(self._weighed(name), max(each.lanes for each in (t, *operands)))
        return self.illegal if OPS[name].intrinsic or not OPS[name].dx else INFINITE

    def _on_lanes(self, cost: int, lanes: int) -> int:
        """A vector op of DXIL is one instruction, but a GPU computes each lane apart. Its price is the geometric mean.

        So k scalar ops replace an op on n lanes only if k * k < n: the work then falls by more than the code grows.
        """
        return isqrt(cost * cost * lanes) if lanes and self.legality.target.has_dxil_vectors else cost

    def move(self, op: str, legal: bool = True) -> int:
        """The cost of an insert, extract or shuffle. If its type is not `legal`, it costs only the token `GLUE`."""
        return sum(map(self._weighed, HELPERS[op].llvm.split())) if legal else GLUE

    def _weighed(self, name: str) -> int:
        """An op's weight in cost units. A fused op costs slightly less than its parts, so that it wins a tie."""
        return max(GLUE, round(UNIT * weight(name, self.legality.target)) - (name in _PARTS))

    def allows(self, name: str, t: Type, operands: tuple[Type, ...]) -> bool:
        """May an op of the table be emitted as it is?"""
        legality, op = self.legality, OPS[name]
        first = operands[0] if operands else t
        vector = next((each for each in operands if each.lanes), None)
        if vector and name in legality.target.scalar_only:
            return False
        if op.result == "cast" and not op.intrinsic and legality.expands(name, t):
            return False
        return legality.action(name, first if op.lanewise else vector or first) is Action.KEEP
