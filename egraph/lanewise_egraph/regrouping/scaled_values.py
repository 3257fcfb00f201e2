"""The values of a function that may be computed at another scale, and the links that hold their scales together.

Constant factors and signs pass through sums, products, quotients, roots, magnitudes, extremes, selects and comparisons,
however many users a value has.
"""

from __future__ import annotations

from math import log2
from typing import Final

from lanewise_egraph.builder.dag import Skeleton
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import Node
from lanewise_egraph.regrouping.derivation import spelled_out
from lanewise_egraph.regrouping.multipliers import Link, Network, Scale
from lanewise_egraph.regrouping.program import PRODUCTS, SUMS
from lanewise_egraph.regrouping.terms import Terms
from lanewise_frontend.ir import Block
from lanewise_frontend.ir.ops import flag_bits

_FUSED: Final = ("fmuladd", "dot2", "dot3", "dot4")
ROOTS: Final = {"sqrt": 0.5, "rsqrt": -0.5}  # with their exponents
MIRRORED: Final = {"minnum": "maxnum", "maxnum": "minnum"}
ORDERS: Final = frozenset([f"fcmp.{kind}{order}" for kind in "ou" for order in ("lt", "le", "gt", "ge")])
_FLAGS: Final = flag_bits(("reassoc", "nsz", "arcp"))
_PASSING: Final = frozenset({"select", *MIRRORED, "fneg", "fabs"})  # these give an operand unrounded
_SCALABLE: Final = frozenset({*SUMS, *PRODUCTS, *_FUSED, *ROOTS, *MIRRORED, *ORDERS, "fneg", "fabs"})
_TRIPS: Final = 4  # of each loop
_MOST_FACTOR: Final = 2.0**30  # a larger constant stays where it is, and the rules take no scale past its square


def is_scalable(node: Node, nodes: list[Node]) -> bool:
    """A select needs no flags, since it does not round."""
    is_free = node.op == "select" or (node.op in _SCALABLE and node.mode & _FLAGS == _FLAGS)
    return is_free and nodes[node.operands[-1]].type & codes.SCALAR_MASK == codes.F32


def is_interior(node: Node) -> bool:
    """Does the op change its scale only together with all its users?"""
    return node.op == "select" or node.op == "rsqrt"


class Value:
    """An op, or with no operands a leaf. A multiply-add or a dot is several, of which the last has it as `source`."""

    def __init__(self, source: int, term: int, op: str, operands: list[Value], trips: int) -> None:
        self.source, self.term, self.op, self.operands = source, term, op, operands
        self.trips = trips  # a guess at how often it is computed
        self.constant: float | None = None
        self.factor: float | None = None  # if it only multiplies its first operand by this
        self.has_numerator = False  # it divides a constant
        self.users: list[Value] = []
        self.is_bound = False  # it may be a constant or a leaf, unrounded, which other code may rely on to the last bit
        self.is_foreign = False  # it may be a variable leaf, and so the largest float
        self.is_extreme = False  # it may be a sentinel or an epsilon, near the end of the range
        self.is_root = self.was_fused = self.changes = False
        self.inner: Scale | None = None  # of the op's own result
        self.outer: Scale | None = None  # of what its users get
        self.links: list[Link] = []  # of each operand, if they must all have the inner scale
        for operand in operands:
            operand.users.append(self)


class ScaledValues(Network):
    """`homes` has the block of each term that may change, and `roots` has those that anything else uses."""

    def __init__(self, terms: Terms, skeleton: Skeleton, homes: dict[int, Block], roots: set[int]) -> None:
        super().__init__()
        self.terms = terms
        self.values: list[Value] = []  # operands first
        for term in reversed(list(homes)):
            if term in roots and is_interior(terms.nodes[term]):
                del homes[term]
                roots.update(terms.nodes[term].operands)
        ops: dict[int, Value] = {}
        leaves: dict[tuple[int, Block | None], Value] = {}  # by the loop in which they would get a multiplier
        loops = {block: header for header, blocks in skeleton.cfg.loops.items() for block in blocks}  # the innermost
        for term, block in homes.items():
            op, _, _, operands = terms.nodes[term]
            known: dict[int, Value] = {}
            trips = _TRIPS ** terms.dag.sites[terms.dag.origins[term][0]].depth
            for operand in operands[1:] if op == "select" else operands:
                if operand in ops:
                    loop = loops.get(homes[operand])
                    if loop is None or block in skeleton.cfg.loops[loop]:
                        known[operand] = ops[operand]
                        continue
                    ops[operand].is_root = True  # it is used after its loop, in which it must get no multiplier
                if (key := (operand, loops.get(block))) not in leaves:
                    leaves[key] = leaf = Value(operand, operand, "", [], trips)
                    leaf.constant = terms.value(operand)
                    self.values.append(leaf)
                known[operand] = leaves[key]
            ops[term] = self._read(term, known, trips, op in _FUSED)
            ops[term].is_root = term in roots and op not in ORDERS
        for value in self.values:
            self._connect(value)

    def saving(self, margin: int) -> int:
        """As `solve`. A product with 1, which is left where the last rules' constants folded, goes too."""
        return self.solve(margin) + len([value for value in self.values if value.factor == 1])

    def release(self) -> None:
        super().release()
        for value in self.values:
            value.users.clear()

    def _read(self, source: int, known: dict[int, Value], trips: int, was_fused: bool) -> Value:
        nodes = self.terms.nodes
        term = spelled_out(self.terms.ring(source), source) if nodes[source].op in _FUSED else source
        op, _, _, inputs = nodes[term]
        inputs = inputs[1:] if op == "select" else inputs
        operands = [known.get(x) or self._read(x, known, trips, True) for x in inputs]
        value = Value(source, term, op, operands, trips)
        value.was_fused = was_fused
        if op == "fneg":
            value.factor = -1.0
        for operand, other in (operands, operands[::-1]) if op == "fmul" else ():
            if operand.constant is None and _is_moderate(other.constant):
                value.operands, value.factor = [operand, other], other.constant
        self.values.append(value)
        return value

    def _connect(self, value: Value) -> None:
        op, operands = value.op, value.operands
        is_shared = len(value.users) + value.is_root > 1
        if op:
            value.inner = value.outer = self.scale()
            if op in PRODUCTS or op in ROOTS or op == "fneg":
                self._connect_product(value)
                is_shared = False  # its own link is the place for a multiplier
            else:
                self._connect_alike(value)
        if is_shared and value.constant is None:
            value.outer = self.scale()
            self.link([(value.inner, 1), (value.outer, -1)], value.trips)
        if value.is_root:
            self.link([(value.outer, 1)], value.trips)
        _restrict(value)
        if op == "fabs" or op in ROOTS:
            positive = value.inner if op == "fabs" else operands[0].outer
            if positive is not None:
                positive.stays_positive = True

    def _connect_product(self, value: Value) -> None:
        first, last = value.operands[0], value.operands[-1]
        powers: list[tuple[Scale | None, float]] = [(first.outer, ROOTS.get(value.op, 1)), (value.inner, -1)]
        if value.op in PRODUCTS:
            powers.append((last.outer, 1 if value.op == "fmul" else -1))
        value.has_numerator = value.op == "fdiv" and _is_moderate(first.constant)
        constant = (first.constant if value.has_numerator else value.factor) or 1.0
        link = self.link(powers, value.trips, log2(abs(constant)), constant < 0)
        if value.has_numerator:  # which takes any multiplier
            link.operations, link.takes_any_sign = 0, True
        elif len(value.users) == 1 and not value.is_root and _fuses(value.users[0], value):
            link.instructions = 0

    def _connect_alike(self, value: Value) -> None:
        """All operands must have the scale of the result. A constant is simply divided by it."""
        for n, operand in enumerate(value.operands):
            is_taken = value.op == "fsub" and n == 1
            link = self.link([(operand.outer, 1), (value.inner, -1)], operand.trips, negative=is_taken)
            if operand.constant is not None:
                link.operations = link.instructions = 0
            elif _fuses(value, operand):
                link.instructions = 0
            link.takes_any_sign = operand.constant is not None or value.op == "fabs"
            value.links.append(link)
        if value.op in SUMS:
            first, second = value.links
            first.other_addend, second.other_addend = second, first
            first.takes_any_sign = second.takes_any_sign = first.takes_any_sign or second.takes_any_sign


def _restrict(value: Value) -> None:
    """The flags allow any scale. But a clamp must hold exactly, and a sentinel or an epsilon must stay in range."""
    op, operands = value.op, value.operands
    if not op:
        value.is_bound, value.is_foreign = value.constant != 0, value.constant is None
        value.is_extreme = bool(value.constant) and not _is_moderate(value.constant)
        return
    if op in _PASSING:
        value.is_bound = any(x.is_bound for x in operands)
    if op in _PASSING or op in ORDERS:
        value.is_foreign = any(x.is_foreign for x in operands)
    if op not in PRODUCTS and op not in ROOTS:
        value.is_extreme = any(x.is_extreme for x in operands)
    for scale in (value.inner, value.outer):
        if scale is not None:
            scale.is_fixed, scale.is_exact, scale.may_grow = value.is_extreme, value.is_bound, not value.is_foreign


def _is_moderate(constant: float | None) -> bool:
    return constant is not None and 1 / _MOST_FACTOR <= abs(constant) <= _MOST_FACTOR


def _fuses(user: Value, operand: Value) -> bool:
    """Would a multiplier on this operand of a sum be all that a driver fuses into it?"""

    def is_product(value: Value) -> bool:
        return value.op in PRODUCTS and len(value.users) == 1

    rivals = [x for x in user.operands if x is not operand or x.factor is None]
    return user.op in SUMS and not any(is_product(x) for x in rivals)
