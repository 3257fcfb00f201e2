"""Lead from one grouping of a polynomial to another in elementary steps, by way of a normal form.

Nothing here is trusted, except that constants fold: each step is a request, which a rule of `float-regrouping` grants
if it is an instance of that rule. The normal form is a sorted sum of sorted products, nested to the left:

    polynomial = 0 | summand | polynomial + summand
    summand    = monomial * constant
    monomial   = 1 | monomial * atom
    atom       = leaf | 1 / leaf
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import pairwise

from lanewise_egraph.regrouping.terms import NoIdentity, Ring


class Derivation:
    """Rows for the relations `Step`, `Steps` and `Derived`. Each pair of terms is asked for once."""

    def __init__(self) -> None:
        self.steps: dict[tuple[int, int], None] = {}
        self.chains: dict[tuple[int, int], int] = {}  # from a term to another, by way of a third
        self.folds: dict[tuple[int, int], None] = {}

    def __len__(self) -> int:
        return len(self.steps) + len(self.chains) + len(self.folds)

    def _has(self, pair: tuple[int, int]) -> bool:
        return pair in self.steps or pair in self.chains or pair in self.folds

    def chain(self, path: list[int]) -> None:
        """Join the steps between neighbours, in halves, so that few rounds are needed."""
        if len(path) > 2 and not self._has(ends := (path[0], path[-1])):
            middle = len(path) // 2
            self.chain(path[: middle + 1])
            self.chain(path[middle:])
            if ends[0] == ends[1]:
                self.steps[ends] = None
            elif not self._has(ends):
                self.chains[ends] = path[middle]

    def walk(self, path: Sequence[int]) -> None:
        """As `chain`, for a path that may stay at a term."""
        self.chain([path[0], *[b for a, b in pairwise(path) if a != b]])

    def inside(self, old: int, new: int, before: tuple[int, ...], after: tuple[int, ...]) -> None:
        """The terms are one op on these operands, each of which is derived from its like or is the same."""
        self.steps[old, new] = None
        for a, b in zip(before, after, strict=True):
            if a == b:
                self.steps[a, a] = None

    def extend(self, other: Derivation) -> None:
        self.steps |= other.steps
        self.folds |= other.folds
        for ends, middle in other.chains.items():
            self.chains.setdefault(ends, middle)


def derive(ring: Ring, old: int, new: int, leaves: Collection[int], into: Derivation) -> None:
    """Ask for the steps from `old` to `new`, which are polynomials in the leaves. Raises NoIdentity."""
    normal = _Normalizer(ring, leaves, into, backwards=False).polynomial(old)
    if new in leaves or ring.terms.value(new) is not None:
        bare = ring.mul(ring.one, new)
        if normal == ring.mul(bare, ring.one) and new in leaves:
            into.steps[normal, new] = None
        elif normal == bare:
            into.folds[normal, new] = None
        elif normal != new:
            raise NoIdentity
    elif _Normalizer(ring, leaves, into, backwards=True).polynomial(new) != normal:
        raise NoIdentity
    into.chain(list(dict.fromkeys([old, normal, new])))


def spelled_out(ring: Ring, term: int) -> int:
    """As sums and products."""
    op, _, _, operands = ring.terms.nodes[term]
    if op == "fneg":
        return ring.mul(operands[0], ring.minus_one)
    if op == "fsub":
        return ring.add(operands[0], ring.mul(operands[1], ring.minus_one))
    if op == "fdiv":
        return ring.mul(operands[0], ring.inverse(operands[1]))
    if op == "fmuladd":
        return ring.add(ring.mul(operands[0], operands[1]), operands[2])
    if not op.startswith("dot"):
        raise NoIdentity
    size = len(operands) // 2
    total = ring.mul(operands[0], operands[size])
    for n in range(1, size):
        total = ring.add(total, ring.mul(operands[n], operands[size + n]))
    return total


class _Normalizer:
    """Each method gives the normal form of a term, and asks for the steps to it, or `backwards` from it."""

    def __init__(self, ring: Ring, leaves: Collection[int], into: Derivation, backwards: bool) -> None:
        self.ring, self.leaves, self.into, self.backwards = ring, leaves, into, backwards
        self.nodes = ring.terms.nodes
        self._known: dict[int, int] = {}

    def _step(self, old: int, new: int, reversible: bool = True) -> int:
        if self.backwards and not reversible:
            raise NoIdentity
        self.into.steps[(new, old) if self.backwards else (old, new)] = None
        return new

    def _fold(self, old: int, new: int) -> int:
        """The two terms are arithmetic on constants, and have the same value."""
        self.into.folds[(new, old) if self.backwards else (old, new)] = None
        return new

    def _with(self, old: int, *operands: int) -> int:
        """The same op, on operands that were derived from its own."""
        before = self.nodes[old].operands
        new = self.ring.op(self.nodes[old].op, *operands)
        if new != old and self.backwards:
            self.into.inside(new, old, operands, before)
        elif new != old:
            self.into.inside(old, new, before, operands)
        return new

    def _chain(self, *path: int) -> int:
        self.into.walk(path[::-1] if self.backwards else path)
        return path[-1]

    def _constant(self, term: int) -> float:
        value = self.ring.terms.value(term)
        assert value is not None
        return value

    def polynomial(self, term: int) -> int:
        if term not in self._known:
            op = self.nodes[term].op
            if op in ("fadd", "fmul"):
                self._known[term] = self._binary(term)
            else:
                plainer = self._step(term, spelled_out(self.ring, term), reversible=not op.startswith("dot"))
                self._known[term] = self._chain(term, plainer, self._binary(plainer))
        return self._known[term]

    def _binary(self, term: int) -> int:
        """The operands take turns on the right."""
        first = self._right_operand(term)
        op, _, _, (a, b) = self.nodes[first]
        turned = self._step(first, self.ring.op(op, b, a))
        both = self._right_operand(turned)
        a, b = self.nodes[both].operands
        return self._chain(term, first, turned, both, self._sum(a, b) if op == "fadd" else self._product(a, b))

    def _right_operand(self, term: int) -> int:
        """An atom gets its factors of 1 inside an op, whose flags already make the same values poison."""
        ring, (op, _, _, (a, b)) = self.ring, self.nodes[term]
        value, divisor = ring.terms.value(b), self._divisor(b)
        if value is not None:
            if not value and b != ring.zero:
                raise NoIdentity
            return self._with(term, a, self._fold(b, ring.mul(ring.one, b)) if value else b)
        if b in self.leaves or (divisor is not None and self._is_atomic_divisor(divisor)):
            return self._step(term, ring.op(op, a, ring.mul(ring.mul(ring.one, b), ring.one)))
        return self._with(term, a, self.polynomial(b) if divisor is None else self._reciprocal(b, divisor))

    def _divisor(self, term: int) -> int | None:
        op, _, mode, operands = self.nodes[term]
        return operands[1] if op == "fdiv" and operands[0] == self.ring.one and mode == self.ring.mode else None

    def _is_atomic_divisor(self, term: int) -> bool:
        return term in self.leaves or self.nodes[term].op not in ("const", "fmul", "fdiv")

    def _reciprocal(self, term: int, divisor: int) -> int:
        ring, (op, _, _, operands) = self.ring, self.nodes[divisor]
        if op == "const":
            if not (value := self._constant(divisor)):
                raise NoIdentity
            return self._fold(term, ring.mul(ring.one, ring.const(ring.rounded(1 / value))))
        if op == "fmul":
            plainer = self._step(term, ring.mul(ring.inverse(operands[0]), ring.inverse(operands[1])))
        else:
            plainer = self._step(term, ring.mul(operands[1], ring.inverse(operands[0])), reversible=False)
        return self._chain(term, plainer, self._binary(plainer))

    def _order(self, atom: int) -> int:
        """An atom comes just before its reciprocal."""
        divisor = self._divisor(atom)
        return 2 * atom if divisor is None else 2 * divisor + 1

    def _sum(self, p: int, q: int) -> int:
        ring, nodes = self.ring, self.nodes
        start = ring.add(p, q)
        if q == ring.zero:
            return self._step(start, p, reversible=False)
        if p == ring.zero:
            return self._chain(start, self._step(start, ring.add(q, p)), self._sum(q, p))
        if nodes[q].op == "fadd":
            rest, last = nodes[q].operands
            return self._append(start, self._step(start, ring.add(ring.add(p, rest), last)), self._sum(p, rest))
        is_long = nodes[p].op == "fadd"
        rest, last = nodes[p].operands if is_long else (p, p)
        (ours, a), (theirs, b) = nodes[last].operands, nodes[q].operands
        if ours < theirs:
            return start
        if ours > theirs and is_long:
            return self._append(start, self._step(start, ring.add(ring.add(rest, q), last)), self._sum(rest, q))
        if ours > theirs:
            return self._step(start, ring.add(q, p))
        if is_long:
            moved = self._step(start, ring.add(rest, ring.add(last, q)))
            joined = self._sum(last, q)
            return self._chain(start, moved, self._with(moved, rest, joined), self._sum(rest, joined))
        factored = self._step(start, ring.mul(ours, ring.add(a, b)))
        total = self._fold(ring.add(a, b), ring.const(ring.rounded(self._constant(a) + self._constant(b))))
        folded = self._with(factored, ours, total)
        return self._chain(start, factored, folded, self._product(ours, total) if total == ring.zero else folded)

    def _append(self, start: int, moved: int, left: int) -> int:
        """`start` has become the sum `moved`, whose left operand has this normal form."""
        last = self.nodes[moved].operands[1]
        return self._chain(start, moved, self._with(moved, left, last), self._sum(left, last))

    def _product(self, p: int, q: int) -> int:
        ring, nodes = self.ring, self.nodes
        start = ring.mul(p, q)
        if q == ring.zero:
            return self._step(start, q, reversible=False)
        if nodes[q].op == "fadd" and p != ring.zero:
            rest, last = nodes[q].operands
            spread = self._step(start, ring.add(ring.mul(p, rest), ring.mul(p, last)))
            left, right = self._product(p, rest), self._product(p, last)
            return self._chain(start, spread, self._with(spread, left, right), self._sum(left, right))
        if nodes[p].op != "fmul":
            return self._chain(start, self._step(start, ring.mul(q, p)), self._product(q, p))
        (m, a), (n, b) = nodes[p].operands, nodes[q].operands
        sorted_out = self._step(start, ring.mul(ring.mul(m, n), ring.mul(a, b)))
        scale = self._fold(ring.mul(a, b), ring.const(ring.times(self._constant(a), self._constant(b))))
        return self._chain(start, sorted_out, self._with(sorted_out, self._monomials(m, n), scale))

    def _monomials(self, m: int, n: int) -> int:
        ring = self.ring
        start = ring.mul(m, n)
        if n == ring.one:
            return self._fold(start, m) if m == ring.one else self._step(start, m)
        rest, last = self.nodes[n].operands
        return self._extend(start, self._step(start, ring.mul(ring.mul(m, rest), last)), self._monomials(m, rest))

    def _extend(self, start: int, moved: int, left: int) -> int:
        """`start` has become the product `moved`, whose left operand has this normal form."""
        atom = self.nodes[moved].operands[1]
        return self._chain(start, moved, self._with(moved, left, atom), self._times_atom(left, atom))

    def _times_atom(self, m: int, atom: int) -> int:
        ring = self.ring
        start = ring.mul(m, atom)
        if m == ring.one:
            return start
        rest, last = self.nodes[m].operands
        if self._divisor(atom) == last:
            return self._step(start, rest, reversible=False)
        if self._order(last) <= self._order(atom):
            return start
        moved = self._step(start, ring.mul(ring.mul(rest, atom), last))
        return self._extend(start, moved, self._times_atom(rest, atom))
