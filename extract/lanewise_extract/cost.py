"""What a term costs. One that the target forbids, or that has no instruction, costs infinity."""

from __future__ import annotations

from functools import lru_cache
from math import isqrt
from typing import Final, final

from lanewise_egraph.builder.legality import Action, Legality
from lanewise_egraph.language import codes
from lanewise_egraph.language.helpers import HELPERS, Cost
from lanewise_extract.eclasses import EClass, ENode
from lanewise_extract.graph import Graph
from lanewise_frontend.ir.floats import double_bits
from lanewise_frontend.ir.layout import is_bit_packed
from lanewise_frontend.ir.ops import FLAGS, OPS
from lanewise_frontend.ir.types import I1, I8, Type
from lanewise_frontend.targets import Target

UNIT: Final = 64  # an addition. Costs are integers, so that sums are exact
GLUE: Final = 1  # what no GPU executes: taking an argument apart, or a constant step of an address
_LANE: Final = UNIT // 8  # a constant lane of a vector of DXIL, which only names a register
RELUCTANT: Final = 1000 * UNIT  # valid, but taken only if nothing else is
INFINITE: Final = 1 << 60  # it fits a machine word
LOOP_WEIGHT: Final = 4  # of each level of loop depth
MOST_DEPTH: Final = 4

_PARTS: Final = {
    "fmuladd": 2,
    "fma": 2,
    "imad": 2,
    "umad": 2,
    "dot2": 3,
    "dot3": 5,
    "dot4": 7,
    "dot2add": 4,
    "freeze": 0,
}
_FUSED: Final = {"fmuladd": 1, "fma": 1, "dot2": 2, "dot3": 3, "dot4": 4}  # their machine instructions
MODIFIERS: Final = frozenset({"fneg", "fabs", "saturate"})
SUMS: Final = ("fadd", "fsub")
PRODUCTS: Final = ("fmul", "fdiv")
FUSING: Final = FLAGS["contract"] | FLAGS["reassoc"]  # either lets a driver fuse
# The chooser seeks few machine instructions and few operations at once. An operation that the driver folds away still
# has this weight, so it takes the place of one that the GPU runs, but two of them do not.
_FOLDED: Final = 3 / 4
# A sum gets this share off for a product that the source fuses, so that a tie does not part them.
_FUSED_SHARE: Final = 16
_ONE: Final = double_bits(1.0)


# All that the cost of a term depends on: its op, whether it is an unresolved access, and the types of its result, of
# its first and last operands, and of those between. An operand that it lacks has the type -1.
Signature = tuple[str, bool, int, int, int, tuple[int, ...]]
_NONE_BETWEEN: Final[tuple[int, ...]] = ()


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


@final
class _Folds:
    """What the driver saves on an op because of its neighbours. The source's use counts stand in for the output's."""

    def __init__(self, graph: Graph, target: Target) -> None:
        self.sites = graph.dag.sites
        self.shares_reciprocals = target.shares_reciprocals
        self.fuses = target.fuses and not graph.dag.goals  # `regrouping/` counts exactly, so its goals need no help
        self.product, self.quotient = weight("fmul", target), weight("fdiv", target) or 1
        self.uses: dict[EClass, int] = {}  # of each product or quotient
        self.divisions: dict[EClass, int] = {}  # by each divisor
        for c in graph.classes:
            if c.origins and c.written is not None:
                self._count(c.written)

    def _count(self, node: ENode) -> None:
        if node.op == "fdiv" and not _is_one(node.inputs[0]):
            self._divide(node.inputs[1])
        for operand in node.inputs:
            factor = operand.written
            if factor is not None and factor.op in PRODUCTS:
                self.uses[operand] = self.uses.get(operand, 0) + 1
                is_reciprocal = node.op == "fmul" and factor.op == "fdiv" and _is_one(factor.inputs[0])
                if is_reciprocal and operand.origins and self._depth(operand) == self._depth(node.owner):
                    self._divide(factor.inputs[1])

    def _divide(self, divisor: EClass) -> None:
        self.divisions[divisor] = self.divisions.get(divisor, 0) + 1

    def _depth(self, c: EClass) -> int:
        return self.sites[c.origins[0].site].depth

    def price(self, node: ENode, cost: int) -> int:
        """Of a sum or a quotient that would cost so much alone."""
        a, b = node.inputs[0], node.inputs[1]
        if node.op == "fdiv":
            if not self.shares_reciprocals or not node.mode & FLAGS["arcp"] or _is_one(a):
                return cost
            product = round(cost * self.product / self.quotient)
            return min(cost, product + GLUE + (cost - product) // self.divisions.get(b, 1))
        if self.fuses and node.mode & FUSING and (self.uses.get(a, 0) == 1 or self.uses.get(b, 0) == 1):
            return cost - cost // _FUSED_SHARE
        return cost


def _is_one(c: EClass) -> bool:
    return c.nodes[0].op == "const" and c.nodes[0].mode == _ONE


@lru_cache(maxsize=16)
def _lasting_costs(*setting: object) -> dict[Signature, int]:
    """The costs that all rewrites with one legality table share. `setting` is all that the table depends on."""
    return {}


@final
class Costs:
    """Those of the nodes of one graph."""

    def __init__(self, legality: Legality, graph: Graph) -> None:
        self.legality = legality
        self.graph = graph
        self.illegal = RELUCTANT if legality.target.is_partial else INFINITE
        self._folds = _Folds(graph, legality.target)
        self._lasting = _lasting_costs(
            legality.target, tuple(legality.balanced), legality.arithmetic_only, legality.is_compiled
        )
        self._known: dict[Signature, int] = {}  # of terms with a type whose code holds only in this graph

    def offer(self) -> None:
        """Give each node its cost, and each class its candidates."""
        for c in self.graph.classes:
            is_all = True
            for node in c.nodes:
                node.cost = self.price(node)
                if node.cost >= INFINITE:
                    is_all = False
            c.candidates = c.nodes if is_all else [node for node in c.nodes if node.cost < INFINITE]

    def price(self, node: ENode) -> int:
        """What a node costs on its own, outside loops."""
        op = node.op
        cost = 0 if node.traits.is_free else self._by_signature(node)
        if cost >= INFINITE:
            return INFINITE
        if op in ("fadd", "fsub", "fdiv") and cost < RELUCTANT:
            cost = self._folds.price(node, cost)
        elif op == "abi_in" and node.immediate("signed"):  # where either will do, zeros spare later masks
            cost += GLUE
        elif op == "ptradd" and any(other.op == "address" for other in node.inputs[0].nodes):
            return INFINITE
        if op == "member" and node.immediate("shape") & codes.FLAT:
            return INFINITE
        if self.graph.out_of_range and node.owner in self.graph.out_of_range:
            cost += RELUCTANT
        return cost

    def _by_signature(self, node: ENode) -> int:
        op, inputs, t = node.op, node.inputs, node.owner.type
        unresolved = op in ("load", "store") and node.mode & codes.UNRESOLVED != 0
        between = tuple([operand.type for operand in inputs[1:-1]]) if len(inputs) > 2 else _NONE_BETWEEN
        key = op, unresolved, t, inputs[0].type if inputs else -1, inputs[-1].type if len(inputs) > 1 else -1, between
        is_lasting = codes.is_lasting(t) and all(codes.is_lasting(operand.type) for operand in inputs)
        known = self._lasting if is_lasting else self._known
        cost = known.get(key, -1)
        if cost < 0:
            types = self.graph.dag.types
            cost = known[key] = self._cost(op, unresolved, types.decode(t), [types.decode(x.type) for x in inputs])
        return cost

    def _cost(self, op: str, unresolved: bool, t: Type, operands: list[Type]) -> int:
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
        typed = legality.has_type(t) and all(legality.has_type(each) for each in operands)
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
        if typed and name == "trunc" and t.scalar is I1 and legality.arithmetic_only and legality.is_compiled:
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
        return sum(self._weighed(name) for name in HELPERS[op].llvm.split()) if legal else GLUE

    def _weighed(self, name: str) -> int:
        """An op's weight in cost units. A fused op costs slightly less than its parts, so that it wins a tie."""
        return max(GLUE, round(UNIT * weight(name, self.legality.target)) - (name in _PARTS))

    def allows(self, name: str, t: Type, operands: list[Type]) -> bool:
        """May an op of the table be emitted as it is?"""
        legality, op = self.legality, OPS[name]
        first = operands[0] if operands else t
        vector = next((each for each in operands if each.lanes), None)
        if vector is not None and name in legality.target.scalar_only:
            return False
        if op.result == "cast" and not op.intrinsic and legality.expands(name, t):
            return False
        return legality.action(name, first if op.lanewise else vector or first) is Action.KEEP
