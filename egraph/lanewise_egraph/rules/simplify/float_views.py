"""What the float rules see through, and what aims them.

A fast-math rewrite holds one way only, so it joins no classes: `RefinesStar` lets a rule match the result of another.
Blanket reassociation would blow the e-graph up, so a chain is regrouped only through values that are used `Once`, and
only to bring together values that have `Many` uses, as a scalar has that is applied lane by lane, or that are `Fixed`.
"""

from __future__ import annotations

from typing import Any

from egglog import function

from lanewise_egraph.language.terms import SCHEMA
from lanewise_egraph.language.words import *

VIEWS = Group("float-views", "infer")
MORE_VIEWS = Group("float-views", "infer", level=2)

G, H = var("G", i64), var("H", i64)  # the flags of inner ops
K = var("K", i64)  # the bits of a constant
ONE, ZERO, MINUS_ZERO = real(1.0), real(0.0), real(-0.0)
FLOAT = same(kind(), codes.FLOAT)
SIGN = -(1 << 63)
_EPSILON = 1023 - (3 * width() - 44).min(40) << 52  # 2**-40, or 2**-4 for a half: the cube of a larger one is normal


@function(egg_fn="Guarded", merge=lambda old, new: old.max(new))
def guarded(v: Value) -> i64:
    """1 if only a tiny constant keeps the float from zero, so that a product with it may underflow; otherwise 0."""


SCHEMA += ["(function Guarded (V) i64 :merge (max old new))"]


def loose(*modes: Any) -> list[Fact]:
    """The conditions that ops with these flags may be regrouped."""
    return [allows("reassoc nsz", mode) for mode in modes]


def is_moderate(bits: Number, exponent: Number = 20) -> tuple[Fact, Fact]:
    """The conditions that a constant is neither a sentinel nor an epsilon: it is within this power of two of 1."""
    return bits & ~SIGN >= 1023 - exponent << 52, bits & ~SIGN <= 1023 + exponent << 52


def unguarded(*values: Value) -> list[Fact]:
    """The conditions that a product of these divisors, or operands of roots, can undo no epsilon."""
    return [same(guarded(v), 0) for v in values]


@VIEWS
def see_through(v: Value, w: Value, u: Value) -> Rules:
    """Refinement is reflexive and transitive."""
    yield rule(typed(v, T), FLOAT).then(RefinesStar(v, v))
    yield rule(RefinesStar(v, w), refines(w, u)).then(RefinesStar(v, u))


@VIEWS
def commute_floats(a: Value, b: Value) -> Rules:
    """The order of these operands does not matter."""
    for name in ("fadd", "fmul"):
        yield equate(op(name, a, b), op(name, b, a))


@VIEWS
def count_uses(v: Value, a: Value, b: Value) -> Rules:
    """A constant costs nothing, however often it is used, and neither does arithmetic on constants."""
    yield rule(Mark("uses", v, 1)).then(Once(v))
    for several in (2, 3):
        yield rule(Mark("uses", v, several)).then(Many(v))
    yield rule(eq(v).to(const(K)), FLOAT).then(Fixed(v), Many(v))
    for name in ("fadd", "fsub", "fmul", "fdiv"):
        yield rule(eq(v).to(op(name, a, b)), Fixed(a), Fixed(b)).then(Fixed(v), Many(v))
    yield rule(eq(v).to(op("fneg", a)), Fixed(a)).then(Fixed(v), Many(v))


def _guards(v: Value, a: Value, b: Value, *used: Fact) -> Rules:
    k = const(K)
    for guard in (maxnum(a, k), maxnum(k, a), fadd(a, k), fadd(k, a), op("fmuladd", a, b, k)):
        yield rule(eq(v).to(guard), K > 0, K < _EPSILON, *used).then(set_(guarded(v)).to(i64(1)))


@VIEWS
def find_guarded_divisor(v: Value, a: Value, b: Value, x: Value, quotient: Value) -> Rules:
    """A divisor counts as unguarded, unless the same round finds its epsilon, or a `max` of magnitudes."""
    divides = eq(quotient).to(fdiv(x, v, mode=G))
    yield rule(divides).then(set_(guarded(v)).to(i64(0)))
    yield from _guards(v, a, b, divides)
    for largest in (maxnum(a, fabs(b, mode=H)), maxnum(fabs(b, mode=H), a)):
        yield rule(eq(v).to(largest), divides).then(set_(guarded(v)).to(i64(1)))


@MORE_VIEWS
def find_guard(v: Value, a: Value, b: Value) -> Rules:
    """The operand of a root counts as unguarded, unless the same round finds its epsilon."""
    for root in (sqrt, rsqrt):
        yield rule(eq(a).to(root(v))).then(set_(guarded(v)).to(i64(0)))
    yield from _guards(v, a, b)


@VIEWS
def list_addends(v: Value, a: Value, b: Value, t: Value, sign: i64, uses: i64) -> Rules:
    """The terms of each sum of the source, through the partial sums that nothing else uses."""
    for name, factor in (("fadd", 1), ("fsub", -1)):
        total = eq(v).to(op(name, a, b)), Mark("uses", v, uses), *loose(F)
        yield rule(*total).then(Addend(v, a, 1), Addend(v, b, factor))
        yield rule(*total, Once(a), Addend(a, t, sign)).then(Addend(v, t, sign))
    yield rule(*total, Once(b), Addend(b, t, sign)).then(Addend(v, t, 0 - sign))
