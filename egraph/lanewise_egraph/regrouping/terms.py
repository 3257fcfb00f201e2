"""A scratch copy of a DAG's terms, in which candidates can be built without entering the e-graph."""

from __future__ import annotations

from lanewise_egraph.builder.dag import Dag
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import Node, fast_node
from lanewise_frontend.ir import floats, signed

_NORMAL = {codes.F32: (2.0**-126, 2.0**127), codes.F64: (2.0**-1022, 2.0**1023)}
TYPES = frozenset(_NORMAL)  # a `half` has too little range for its products to be regrouped freely


class NoIdentity(Exception):
    """A regrouping cannot be derived: it needs a step that holds only the other way, or a constant out of range."""


class Terms:
    """The DAG's nodes keep their numbers. `ranks` orders terms by the last of the DAG's nodes that they need."""

    def __init__(self, dag: Dag) -> None:
        self.dag, self.sources = dag, len(dag.nodes)
        self.nodes = list(dag.nodes)
        self.ranks = [-1 if node.op == "const" else number for number, node in enumerate(self.nodes)]
        self._numbers = {node: number for number, node in enumerate(self.nodes)}
        self._rings: dict[tuple[int, int], Ring] = {}

    def make(self, op: str, t: int, mode: int, operands: tuple[int, ...]) -> int:
        node: Node = fast_node((op, t, mode, operands))
        number = self._numbers.get(node)
        if number is None:
            number = self._numbers[node] = len(self.nodes)
            self.nodes.append(node)
            self.ranks.append(max([self.ranks[operand] for operand in operands]) if operands else -1)
        return number

    def ring(self, term: int) -> Ring:
        """The arithmetic with the type and flags of this term."""
        return self.ring_of(self.nodes[term].type, self.nodes[term].mode)

    def ring_of(self, t: int, mode: int) -> Ring:
        if (t, mode) not in self._rings:
            self._rings[t, mode] = Ring(self, t, mode)
        return self._rings[t, mode]

    def release(self) -> None:
        """Break the cycle through the rings, so that the DAG need not wait for Python's garbage collector."""
        self._rings.clear()

    def value(self, term: int) -> float | None:
        node = self.nodes[term]
        return floats.double_value(node.mode & (1 << 64) - 1) if node.op == "const" else None

    def export(self, terms: set[int]) -> dict[int, int]:
        """Add these terms to the DAG. Gives the number there of each."""
        needed, pending = set(terms), list(terms)
        while pending:
            term = pending.pop()
            fresh = [x for x in self.nodes[term].operands if x not in needed] if term >= self.sources else []
            needed.update(fresh)
            pending += fresh
        numbers: dict[int, int] = {}
        for term in sorted(needed):
            op, t, mode, operands = self.nodes[term]
            numbers[term] = term if term < self.sources else self.dag.add(op, t, mode, *[numbers[x] for x in operands])
        return numbers


class Ring:
    """Builds the float ops of one type and one set of flags."""

    def __init__(self, terms: Terms, t: int, mode: int) -> None:
        self.terms, self.type, self.mode = terms, t, mode
        self._scalar = terms.dag.types.decode(t).scalar
        self._least, self._most = _NORMAL[t & codes.SCALAR_MASK]
        self._constants: dict[float, int] = {}
        self._rounded: dict[float, float] = {0.0: 0.0}
        self.zero, self.one, self.minus_one = self.const(0.0), self.const(1.0), self.const(-1.0)

    def rounded(self, value: float) -> float:
        """The result of one op, as the type holds it. It must be normal: `x * 1e-30 * 1e-30` is no `x * 0`."""
        if value not in self._rounded:
            if not self._least <= abs(value) <= self._most:
                raise NoIdentity
            self._rounded[value] = floats.to_float(floats.from_float(value, self._scalar), self._scalar)
        return self._rounded[value]

    def times(self, a: float, b: float) -> float:
        if a and b and not a * b:
            raise NoIdentity
        return self.rounded(a * b)

    def const(self, value: float) -> int:
        """Zero is always +0."""
        if value not in self._constants:
            bits = signed(floats.double_bits(value), 64) if value else 0
            self._constants[value] = self.terms.make("const", self.type, bits, ())
        return self._constants[value]

    def op(self, name: str, *operands: int) -> int:
        return self.terms.make(name, self.type, self.mode, operands)

    def add(self, a: int, b: int) -> int:
        return self.terms.make("fadd", self.type, self.mode, (a, b))

    def mul(self, a: int, b: int) -> int:
        return self.terms.make("fmul", self.type, self.mode, (a, b))

    def inverse(self, a: int) -> int:
        return self.terms.make("fdiv", self.type, self.mode, (self.one, a))
