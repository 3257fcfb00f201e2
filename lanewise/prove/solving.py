"""Ask Z3 for a counterexample to an instance. Its work is limited by a count of steps, never by time."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from fractions import Fraction
from functools import partial, reduce
from itertools import permutations
from typing import Any, NamedTuple

import z3

from lanewise.check.meaning.domain import Condition, Scalar, Unsupported
from lanewise.check.meaning.smt import Smt, bounded_solver
from lanewise.prove import examples
from lanewise.prove.arithmetic import Number
from lanewise.prove.evaluation import Claim, Evaluation
from lanewise.prove.leeway import Leeway
from lanewise.prove.search import Instance
from lanewise.prove.signatures import table_op
from lanewise.prove.terms import differs
from lanewise_egraph.language import codes
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.types import Type

STEPS = 200_000  # for a question on the side


class Exact(Smt):
    has_floats = False
    guessed = False  # a library function stands for any function, so a model may be no counterexample

    def library(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        self.guessed = True
        operands = (self.floating("fabs", result, *operands),) if name in ("cos", "cosh") else operands
        found = super().library(name, result, types, *operands)
        return self.floating("fabs", result, found) if name == "exp2" else found  # which is never negative

    def as_float(self, t: Type, a: Scalar) -> Scalar:
        self.has_floats = True
        return super().as_float(t, a)


class Reals(Exact):
    """A float is a real number. `domain` gathers what keeps each op defined."""

    guessed = True

    def __init__(self, context: Any) -> None:
        super().__init__(context)
        self.domain: list[Condition] = []
        self._logarithms: list[tuple[Scalar, Scalar]] = []  # each operand, and its logarithm
        self._exponentials: list[tuple[Scalar, Scalar]] = []  # each exponent, and its power

    def _sort(self, t: Type) -> Any:
        return z3.RealSort(self.context) if t.kind == "float" else z3.BitVecSort(t.bits, self.context)

    def variable(self, name: str, t: Type) -> Scalar:
        return z3.Const(name, self._sort(t))

    def constant(self, t: Type, bits: int) -> Scalar:
        if t.kind != "float":
            return super().constant(t, bits)
        if not math.isfinite(value := floats.to_float(bits, t)):
            raise Unsupported(f"{value} is not a real number")
        return z3.RealVal(Fraction(value), self.context)

    def floating(self, name: str, t: Type, *operands: Scalar) -> Scalar:
        if name in _ALGEBRA:
            self.domain += [operands[1] != 0] if name == "fdiv" else []
            return _ALGEBRA[name](*operands)
        result = self.opaque(name, t, [t] * len(operands), *operands)
        if name == "sqrt":
            self.domain.append(operands[0] >= 0)
            return z3.Sqrt(operands[0], self.context)
        return result

    def library(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        value = super().library(name, result, types, *operands)
        if name == "log2":
            value = self._logarithm(operands[0], value)
            self._logarithms.append((operands[0], value))
        elif name == "exp2":
            value = self._exponential(operands[0], value)
            self._exponentials.append((operands[0], value))
            for x, logarithm in self._logarithms:
                self._relate_powers(x, logarithm, operands[0], value)
        return value

    def _logarithm(self, x: Scalar, unknown: Scalar) -> Scalar:
        """A logarithm undoes an exponential, and follows from that of the operand's root."""
        root = z3.Sqrt(x, self.context)
        known = [(power.eq(x), exponent) for exponent, power in self._exponentials]
        for operand, logarithm in self._logarithms:
            known += [
                (operand.eq(root), 2 * logarithm),
                (z3.simplify(operand).eq(z3.simplify(1 / root)), -2 * logarithm),
            ]
        return next((value for applies, value in known if applies), unknown)

    def _exponential(self, exponent: Scalar, unknown: Scalar) -> Scalar:
        """Exponents add."""
        for (x, first), (y, second) in permutations(self._exponentials, 2):
            for expected, result in ((x + y, first * second), (x - y, first / second)):
                if z3.is_true(z3.simplify(exponent - expected == 0, som=True)):
                    return result
        return unknown

    def _relate_powers(self, x: Scalar, logarithm: Scalar, exponent: Scalar, power: Scalar) -> None:
        """If the exponent is n halves of the logarithm of x, the power is the positive root of x to the n."""
        for n in range(-4, 17):
            if z3.is_true(z3.simplify(2 * exponent - n * logarithm == 0, som=True)):
                whole = reduce(operator.mul, [x] * abs(n), z3.RealVal(1, self.context))
                self.domain += [x > 0, power > 0, power * power == (whole if n >= 0 else 1 / whole)]

    def fcompare(self, name: str, t: Type, a: Scalar, b: Scalar) -> Condition:
        return a == b if name == "oeq" else a < b

    def classify(self, name: str, t: Type, a: Scalar) -> Condition:
        return a < 0 if name == "negative" else a != 0 if name == "normal" else False

    def convert(self, name: str, source: Type, result: Type, a: Scalar) -> Scalar:
        return a if name == "fpcast" else self.opaque(name, result, [source], a)

    def opaque(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        return z3.Function(name, *map(self._sort, (*types, result)))(*operands)

    def arbitrary(self, t: Type, frozen: Scalar = None) -> Scalar:
        raise Unsupported("an arbitrary value is not a real number")

    def same(self, t: Type, a: Scalar, b: Scalar) -> Condition:
        return a == b


_ALGEBRA: dict[str, Any] = {
    "fadd": operator.add, "fsub": operator.sub, "fmul": operator.mul, "fdiv": operator.truediv, "fneg": operator.neg,
    "fma": lambda a, b, c: a * b + c,
    "fabs": lambda a: z3.If(a < 0, -a, a),
    "minnum": lambda a, b: z3.If(a < b, a, b),
    "maxnum": lambda a, b: z3.If(a < b, b, a),
}  # fmt: skip


class Symbols:
    def __init__(self, d: Exact) -> None:
        self.d = d

    def scalar(self, name: str, t: Type) -> Scalar:
        return self.d.variable(f"{name}:{t}", t)

    def poison(self, name: str) -> Condition:
        return z3.Bool(f"{name}:poison", self.d.context)

    def numbers(self, instance: Instance) -> dict[str, Number]:
        made = {}
        for name, t, flags in instance.open():
            bits = 64 if flags else min(t.bits, 64)
            number = z3.BitVec(name, bits, self.d.context)
            made[name] = number & flags if flags else self.d.resize(bits, 64, True, number)
        return made

    def constant(self, t: Type, value: Number) -> Scalar:
        if isinstance(value, int):
            return self.d.constant(t, codes.decode_constant(value, t))
        return self.d.resize(64, t.bits, True, value)


class Solved(NamedTuple):
    verdict: str  # proved, refuted, unsettled, or exhausted if it ran out of steps
    counterexample: str = ""


def _wrong(ev: Evaluation, claim: Claim, allowed: Leeway) -> Condition:
    """The condition that the new term fails to refine the old, for every choice that only the old one makes."""
    d, old, new = ev.inputs.d, claim.old, claim.new
    wrong, kept = False, new.reach
    lanes = list(zip(old.types, old.lanes, new.lanes, strict=True))
    for t, a, b in lanes[:1] if _is_uniform(ev) else lanes:
        differ = differs(d, t, a, b)
        if allowed.zeros and t.kind == "float" and differ is not False and not isinstance(d, Reals):
            differ = d.both(differ, d.either(b[1], d.negate(d.fcompare("oeq", t, a[0], b[0]))))
        wrong = d.either(wrong, differ)
    choices = [choice for term in old.reach if term not in kept for choice in term.choices]
    wrong = z3.ForAll(choices, wrong) if choices and not isinstance(wrong, bool) else wrong
    return reduce(d.either, (term.undefined for term in kept if term not in ev.matched), wrong)


def _is_uniform(ev: Evaluation) -> bool:
    """Is every lane treated as the first is?"""
    ops = [
        table_op(term.op)[0] for term in ev.terms.values() if not term.is_input and term.op not in ("const", "refined")
    ]
    return all(op and op.lanewise for op in ops) and not any(term.t.is_aggregate for term in ev.terms.values())


def doubts(ev: Evaluation, leeways: Sequence[Leeway]) -> list[tuple[Claim | str, Condition]]:
    """Each claim or fact that is not plainly true, with the condition under which it is false."""
    found: list[tuple[Claim | str, Condition]] = [
        (c, _wrong(ev, c, a)) for c, a in zip(ev.claims, leeways, strict=True)
    ]
    found += [(f"it is not true that {fact.text}", ev.d.negate(fact.holds)) for fact in ev.facts]
    return [(what, wrong) for what, wrong in found if wrong is not False]


def solve(ev: Evaluation, open_doubts: Sequence[tuple[Claim | str, Condition]], steps: int = STEPS) -> Solved:
    d = ev.inputs.d
    solver = bounded_solver(d.context, steps, "bit-blast" if d.has_floats and not d.choices else "default")
    solver.add(*(d.formula(condition) for condition in ev.assumptions if condition is not True))
    solver.add(d.formula(reduce(d.either, (wrong for _, wrong in open_doubts), False)))
    answer = solver.check()
    if answer == z3.unsat:
        return Solved("proved")
    if answer == z3.unknown or d.guessed:
        return Solved("exhausted" if answer == z3.unknown else "unsettled")
    read = partial(_read, d, solver.model())
    what = next((w for w, c in open_doubts if z3.is_true(solver.model().eval(d.formula(c), True))), open_doubts[0][0])
    return Solved(
        "refuted", examples.untrue(ev, what, read) if isinstance(what, str) else examples.failure(ev, what, read)
    )


def can_hold(ev: Evaluation) -> bool:
    """Can the assumptions hold together? If they cannot, they would prove anything."""
    if all(condition is True for condition in ev.assumptions):
        return True
    solver = bounded_solver(ev.inputs.d.context, STEPS, "core")
    return bool(solver.check(*map(ev.inputs.d.formula, ev.assumptions)) == z3.sat)


def _read(d: Exact, model: Any, t: Type, a: Any) -> int:
    if not z3.is_expr(a):
        return int(a)
    value = model.eval(d.as_bits(t, a), model_completion=True)
    return z3.is_true(value) if z3.is_bool(value) else int(value.as_long())
