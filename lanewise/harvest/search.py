"""Enumerate the expressions of up to two new ops that are cheaper than a given one, and have its fingerprint.

A candidate is built from the original's variables, its ops that stay, and constants. Terms of one op are kept once for
each fingerprint. The second op is tried on one test vector at a time, and its constant is solved for where it can be.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from lanewise.harvest.constants import Constants
from lanewise.harvest.expressions import VARIABLE, Expr, price, price_of_ops
from lanewise.harvest.grammar import Number, Production, number, productions
from lanewise.harvest.vectors import LEAST_DEFINED, Fingerprint, Vector, evaluate, tolerance
from lanewise_frontend.ir.ops import OPS
from lanewise_frontend.ir.types import I1, Type
from lanewise_frontend.targets import Target

_DRAWN, _SIEVE = 32, 16  # test vectors: those that are drawn, and those of them on which all terms are computed
_MOST_CHECKS = 24  # of candidates that pass the sieve. Many do if the original is constant on almost all inputs


class _Term(NamedTuple):
    """`reads` has a bit for each variable that it depends on."""

    expr: Expr
    values: tuple[Number, ...]
    reads: int


def _varied(rows: list[tuple[Vector, int]]) -> list[tuple[Vector, int]]:
    """One row for each result comes first, rare results ahead, so that a wrong candidate fails early."""
    alike = defaultdict(list)
    for row in rows:
        alike[row[1]].append(row)
    ranked = [(rank, len(group), row) for group in alike.values() for rank, row in enumerate(group)]
    return [row for *_, row in sorted(ranked, key=lambda entry: entry[:2])]


def _reads(expr: Expr) -> int:
    return sum(1 << leaf.number for leaf in expr.leaves(VARIABLE))


class _Search:
    def __init__(self, sample: Fingerprint, target: Target) -> None:
        self.original, self.target, self.flags = sample.expr, target, sample.flags
        self.limit, t = price(sample.expr, target), sample.expr.type
        rows = _varied(sample.rows)[:_SIEVE]
        self.vectors, self.goal = [vector for vector, _ in rows], [number(bits, t) for _, bits in rows]
        self.slack = [(abs(x) + sample.noise) * tolerance(t) if t.kind == "float" else 0 for x in self.goal]
        self.needed = sum(1 << leaf.number for leaf in sample.expr.leaves(VARIABLE) if self._matters(leaf, rows))
        kinds = tuple(dict.fromkeys(part.type for part in sample.expr.walk()))
        self.productions = productions(kinds, target)
        self.constants = {kind: Constants(sample.expr, kind) for kind in kinds}
        self.inputs: dict[Type, list[_Term]] = defaultdict(list)
        for part in dict.fromkeys(sample.expr.walk()):
            if part.op == VARIABLE or part.stays:
                values = tuple(number(evaluate(part, vector) or 0, part.type) for vector in self.vectors)
                self.inputs[part.type].append(_Term(part, values, _reads(part)))

    def _matters(self, variable: Expr, rows: list[tuple[Vector, int]]) -> bool:
        """Does the result change when only this variable does?"""
        t, others = self.original.type, [vector[variable] for vector, _ in rows[1:] + rows[:1]]
        for (vector, _), other, goal, slack in zip(rows, others, self.goal, self.slack, strict=True):
            changed = evaluate(self.original, vector | {variable: other})
            if changed is not None and abs(number(changed, t) - goal) > slack:
                return True
        return False

    def _fixed(self, constants: dict[Number, Expr]) -> list[_Term]:
        return [_Term(expr, (value,) * len(self.goal), 0) for value, expr in constants.items()]

    def _affords(self, *made: Production) -> bool:
        return price_of_ops([p.name for p in made], self.target).is_below(self.limit)

    def _is_goal(self, values: Iterable[Number]) -> bool:
        return all(abs(x - goal) <= slack for x, goal, slack in zip(values, self.goal, self.slack, strict=True))

    def _made(self, p: Production, *operands: Expr) -> Expr:
        has_flags = OPS[p.name].domain == "float" and p.result.kind == "float"
        return Expr(p.name, p.result, operands, self.flags if has_flags else 0)

    def _operands(self, p: Production) -> Iterator[tuple[_Term, ...]]:
        """Each choice of inputs and constants. A select takes only the given constants, since it takes two."""
        pools = [self.constants[t].given if p.name == "select" else self.constants[t].derived for t in p.operands]
        choices = [self.inputs[t] + self._fixed(pool) for t, pool in zip(p.operands, pools, strict=True)]
        if p.commutes or p.result is I1 or p.name == "select":
            choices[0] = self.inputs[p.operands[0]]
        if len(choices) == 2 and len(choices[0]) > len(inputs := self.inputs[p.operands[0]]):
            yield from product(inputs, choices[1])
            yield from product(choices[0][len(inputs) :], self.inputs[p.operands[1]])
        else:
            yield from (operands for operands in product(*choices) if any(term.reads for term in operands))

    def _one_op(self, p: Production, least: int) -> Iterator[_Term]:
        """The terms of this op that read at least the variables in `least`."""
        for operands in self._operands(p):
            reads = sum({1 << n for term in operands for n in range(term.reads.bit_length()) if term.reads >> n & 1})
            if not least & ~reads:
                values = tuple(map(p.compute, *(term.values for term in operands)))
                yield _Term(self._made(p, *(term.expr for term in operands)), values, reads)

    def _second_op(self, p: Production, position: int, inner: Sequence[_Term]) -> Iterator[Expr]:
        """The terms that have one of `inner` at this position of the op, and that meet the goal."""
        pools = [self.inputs[t] + self._fixed(self.constants[t].given) for t in p.operands]
        del pools[position]
        goal, slack, compute = self.goal[0], self.slack[0], p.compute
        for others in product(*pools):
            missing = self.needed
            for other in others:
                missing &= ~other.reads
            before, after = ([other.values[0] for other in part] for part in (others[:position], others[position:]))
            for term in inner:
                if not missing & ~term.reads and abs(compute(*before, term.values[0], *after) - goal) <= slack:
                    operands = (*others[:position], term, *others[position:])
                    if self._is_goal(map(compute, *(operand.values for operand in operands))):
                        yield self._made(p, *(operand.expr for operand in operands))

    def _solved(self, p: Production, terms: Iterable[_Term]) -> Iterator[Expr]:
        """The terms that meet the goal once the op combines them with some constant."""
        for term in terms if p.solve else ():
            if p.solve and not self.needed & ~term.reads:
                value = p.solve(term.values, self.goal)
                fits = self._is_goal(p.compute(x, value) for x in term.values)
                if fits and (named := self.constants[p.result].named(value)):
                    yield self._made(p, term.expr, named)

    def candidates(self) -> Iterator[Expr]:
        t = self.original.type
        free = self.inputs[t] + self._fixed(self.constants[t].derived)
        yield from (term.expr for term in free if self._is_goal(term.values))
        last = [p for p in self.productions if p.result is t and self._affords(p)]
        for p in last:
            yield from (term.expr for term in self._one_op(p, self.needed) if self._is_goal(term.values))
            yield from self._solved(p, self.inputs[t])
        seen = {(kind, term.values) for kind, terms in self.inputs.items() for term in terms}
        for first in self.productions:
            if not (seconds := [p for p in last if first.result in p.operands and self._affords(first, p)]):
                continue
            terms = {term.values: term for term in reversed([*self._one_op(first, 0)])}
            inner = [term for values, term in reversed(terms.items()) if (first.result, values) not in seen]
            inner = [term for term in inner if len(set(term.values)) > 1]
            seen.update((first.result, values) for values in terms)
            for p in seconds:
                for position, kind in enumerate(p.operands[:1] if p.commutes else p.operands):
                    yield from self._second_op(p, position, inner) if kind is first.result else ()
                yield from self._solved(p, inner)


def cheaper_equals(original: Expr, target: Target) -> Iterator[Expr]:
    """Cheaper expressions that agree with this one on the test vectors, those with the fewest ops first."""
    sample = Fingerprint(original, _DRAWN)
    sample.rows = [row for row in sample.rows if math.isfinite(number(row[1], original.type))]
    if len(sample.rows) < LEAST_DEFINED:
        return
    whole: Fingerprint | None = None
    for _, candidate in zip(range(_MOST_CHECKS), _Search(sample, target).candidates(), strict=False):
        if sample.admits(candidate) and (whole := whole or Fingerprint(original)).admits(candidate):
            yield candidate
