"""Ask for the steps that give a function's values the scales that `multipliers.py` has chosen.

The *multiple* `v * k` of a value is replaced by the same op on multiples of its operands. Each such goal stands by
itself, so a few rounds derive them all, however deep the expressions are. The chooser then follows them down.
"""

from __future__ import annotations

from math import isclose, isfinite, sqrt
from typing import Final

from lanewise_egraph.regrouping.derivation import Derivation
from lanewise_egraph.regrouping.multipliers import Scale
from lanewise_egraph.regrouping.program import SUMS
from lanewise_egraph.regrouping.scaled_values import MIRRORED, ORDERS, ROOTS, Value, is_interior
from lanewise_egraph.regrouping.terms import NoIdentity, Ring, Terms

_ROUNDING: Final = 2.0**-20  # scales are worked out in double precision, and each is rounded once


def _factor(scale: Scale | None) -> float:
    return 1.0 if scale is None else scale.factor


class Rescaling:
    """Raises NoIdentity if a constant would leave the normal range."""

    def __init__(self, terms: Terms, values: list[Value]) -> None:
        self.terms, self.nodes, self.steps = terms, terms.nodes, Derivation()
        self.goals: dict[int, int] = {}
        self.origins: list[tuple[int, int]] = []  # new terms, each with the old one in whose place it is computed
        self._factors: dict[Value, list[float]] = {}  # those at which each value is wanted
        self._asked: set[int] = set()  # the multiples
        self._multipliers: set[int] = set()  # the products that give a new value a second scale
        self._pending: list[tuple[int, Value, float]] = []
        self._fusible: list[tuple[int, Value, int, int]] = []  # a multiple of a value, and the terms of its sum
        for value in values:
            if value.op:
                value.changes = (
                    value.factor == 1 or _own(value) != 1 or not all(self._stands_in(x) for x in value.operands)
                )
        for value in values:
            if value.changes and value.op in ORDERS:
                self._compare(value)
            elif value.changes and (value.is_root or not all(user.changes for user in value.users)):
                self._replace(value)
        for multiple, value, factor in self._pending:
            self._expand(multiple, value, factor)
        for product in self._multipliers:  # one may also be a multiple of an old multiplier, whose goal leads back here
            self.goals.pop(product, None)
        for multiple, value, product, addend in self._fusible:
            self._fuse(multiple, value, product, addend)

    def _stands_in(self, value: Value) -> bool:
        """May a user go on naming the old term? A part of a multiply-add or a dot has no term to be replaced."""
        is_part = value.was_fused and value.source == value.term
        return _factor(value.outer) == 1 and not (value.changes and (is_part or is_interior(self.nodes[value.term])))

    def _replace(self, value: Value) -> None:
        """For the users that need it at its old scale."""
        ring = self.terms.ring(value.term)
        path = [value.source, self._step(value.source, value.term)]
        if value.factor is None:
            path.append(self._step(value.term, self._asked_for(value.term, value, 1.0, ring)))
        else:
            path.append(self._step(value.term, ring.mul(value.operands[0].source, ring.const(value.factor))))
            path.append(self._refolded(path[-1], self._multiple(value.operands[0], value.factor, ring)))
        self._goal(path)

    def _compare(self, value: Value) -> None:
        op, t, mode, (a, b) = self.nodes[value.term]
        ring, factor = self.terms.ring_of(self.nodes[a].type, mode), _factor(value.inner)
        x, y = [self._operand(operand, factor, ring) for operand in value.operands]
        units, path = (ring.mul(a, ring.one), ring.mul(b, ring.one)), [value.term]
        for operands in ((units[0], b), units, (x, y) if factor > 0 else (y, x)):
            path.append(self._step(path[-1], self.terms.make(op, t, mode, operands)))
        self._goal(path)
        self.origins.append((path[-1], value.source))

    def _multiple(self, value: Value, factor: float, ring: Ring) -> int:
        """The term that is to give the value times this factor. Factors that differ only by rounding are one."""
        if value not in self._factors:
            own = ring.rounded(_own(value))
            self._factors[value] = [1.0, -1.0, own, -own]
        known = self._factors[value]
        alike = [each for each in known if isclose(each, factor, rel_tol=_ROUNDING / 2)]
        factor = alike[0] if alike else ring.rounded(factor)
        if not alike:
            known.append(factor)
        return self._asked_for(value.source, value, factor, ring)

    def _asked_for(self, term: int, value: Value, factor: float, ring: Ring) -> int:
        multiple = ring.mul(term, ring.const(factor))
        if multiple not in self._asked:
            self._asked.add(multiple)
            self._pending.append((multiple, value, factor))
        return multiple

    def _operand(self, value: Value, factor: float, ring: Ring) -> int:
        """The multiple by just this factor, as the laws have it."""
        exact = ring.mul(value.source, ring.const(ring.rounded(factor)))
        if value.constant is not None:
            if abs(factor) != 1 or not isfinite(value.constant):
                ring.times(value.constant, factor)  # the chooser folds it
        elif (multiple := self._multiple(value, factor, ring)) != exact and exact not in self._asked:
            self._asked.add(exact)
            self._goal([exact, self._refolded(exact, multiple)])
        return exact

    def _expand(self, multiple: int, value: Value, factor: float) -> None:
        ring, path, term = self.terms.ring(multiple), [multiple], self.nodes[multiple].operands[0]
        own = ring.rounded(_own(value))
        if not value.changes:
            self._goal([multiple, self._simplified(multiple)])
            self._place(self.goals.get(multiple, multiple), value)
        elif value.factor is not None or factor == own:
            path.append(self._with(multiple, self._step(term, value.term), ring.const(factor)))
            self._goal(path + self._pushed(path[-1], multiple, value, factor))
        else:
            ratio = ring.const(-1.0 if factor == -own else ring.rounded(factor / own))
            path.append(self._refolded(multiple, ring.mul(term, ring.mul(ring.const(own), ratio))))
            path.append(self._step(path[-1], product := ring.mul(self._asked_for(term, value, own, ring), ratio)))
            self._multipliers.add(product)
            self._goal([*path, self._simplified(product)])
            self._place(self.goals[multiple], value)

    def _place(self, term: int, value: Value) -> None:
        if value.op and term != value.source:
            self.origins.append((term, value.source))

    def _simplified(self, product: int) -> int:
        ring, (x, k) = self.terms.ring(product), self.nodes[product].operands
        return self._step(product, x if k == ring.one else ring.op("fneg", x) if k == ring.minus_one else product)

    def _pushed(self, term: int, multiple: int, value: Value, factor: float) -> list[int]:
        """The path from a multiple of an op to that op on multiples."""
        outer, op, operands = self.terms.ring(term), value.op, value.operands
        ring = outer if op == "select" else self.terms.ring(value.term)
        if value.factor is not None:
            x, k, j = operands[0].source, ring.const(value.factor), outer.const(factor)
            plain = self._with(term, self._step(value.term, ring.mul(x, k)), j)
            joined = self._step(plain, ring.mul(x, ring.mul(k, j)))
            return [plain, joined, self._refolded(joined, self._multiple(operands[0], value.factor * factor, ring))]
        path: list[int] = []
        if value.links:
            op, operands, factors = _arranged(value, factor)
        else:
            factors = [_factor(operand.outer) for operand in operands]
            if value.has_numerator:
                factors[0] = factor * factors[1]
            split = outer.op(op, *[outer.const(outer.rounded(each)) for each in factors])
            path.append(self._refolded(term, outer.mul(value.term, split)))
        inputs = [self._operand(operand, factors[n], ring) for n, operand in enumerate(operands)]
        _, t, mode, old = self.nodes[value.term]
        made = self.terms.make(op, t, mode, tuple([old[0], *inputs] if op == "select" else inputs))
        self._place(made, value)
        for n in (1, 0) if op == "fadd" and value.was_fused else ():
            if operands[n].was_fused:
                self._fusible.append((multiple, value, inputs[n], inputs[1 - n]))
        return [*path, self._step(path[-1] if path else term, made)]

    def _fuse(self, multiple: int, value: Value, product: int, addend: int) -> None:
        """A multiply-add or a dot gets its multiply-adds back."""
        total, path = self.goals[multiple], [product]
        while path[-1] in self.goals and path[-1] in self._asked:
            path.append(self.goals[path[-1]])
        ring, (op, _, mode, factors) = self.terms.ring(total), self.nodes[path[-1]]
        if op == "fmul" and mode == ring.mode and self.nodes[total].op == "fadd":
            self.steps.walk(path)
            turned = self._step(total, ring.add(product, addend))
            plain = self._with(turned, path[-1], addend)
            self._goal([multiple, total, turned, plain, self._step(plain, ring.op("fmuladd", *factors, addend))])
            self._place(self.goals[multiple], value)

    def _evaluated(self, term: int) -> float:
        """The value of a product, a quotient or a root of constants."""
        constant, (op, _, _, operands) = self.terms.value(term), self.nodes[term]
        if constant is not None:
            return constant
        first, last = self._evaluated(operands[0]), self._evaluated(operands[-1])
        if op in ROOTS:
            return sqrt(first) if op == "sqrt" else 1 / sqrt(first)
        return first * last if op == "fmul" else first / last

    def _refolded(self, old: int, new: int) -> int:
        """Two multiples of one term, whose factors are arithmetic on constants that has the same value."""
        (x, before), after = self.nodes[old].operands, self.nodes[new].operands[1]
        if not isclose(self._evaluated(before), self._evaluated(after), rel_tol=_ROUNDING):
            raise NoIdentity
        if before != after:
            self.steps.folds[before, after] = None
        return self._with(old, x, after)

    def _step(self, old: int, new: int) -> int:
        if old != new:
            self.steps.steps[old, new] = None
        return new

    def _with(self, old: int, *operands: int) -> int:
        """The same op, on operands that were derived from its own."""
        op, t, mode, before = self.nodes[old]
        new = self.terms.make(op, t, mode, operands)
        if new != old:
            self.steps.inside(old, new, before, operands)
        return new

    def _goal(self, path: list[int]) -> None:
        if path[0] != path[-1]:
            self.steps.walk(path)
            self.goals[path[0]] = path[-1]


def _own(value: Value) -> float:
    """The factor at which the op gives its result with no multiplier."""
    if not value.op or value.links or value.factor is not None or value.has_numerator:
        return _factor(value.inner)
    first, last = _factor(value.operands[0].outer), _factor(value.operands[-1].outer)
    own: float = first ** ROOTS[value.op] if value.op in ROOTS else first * last if value.op == "fmul" else first / last
    return 1.0 if isclose(own, 1, rel_tol=_ROUNDING / 2) else own


def _arranged(value: Value, factor: float) -> tuple[str, list[Value], list[float]]:
    """The op, the operands and their factors. A sum or a magnitude takes each operand with the sign that it has."""
    op, operands = value.op, value.operands
    if op not in SUMS and op != "fabs":
        return MIRRORED.get(op, op) if factor < 0 else op, operands, [factor for _ in operands]
    factors = [factor, -factor if op == "fsub" else factor][: len(operands)]
    for n, link in enumerate(value.links):
        if link.is_negative and not link.size and operands[n].constant is None:
            factors[n] = -factors[n]
            order = 1 if n else -1
            return "fsub" if op in SUMS else op, operands[::order], factors[::order]
    return "fadd" if op in SUMS else op, operands, factors
