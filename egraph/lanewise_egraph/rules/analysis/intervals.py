"""The signed range of an integer of up to 64 bits, and what follows from it.

`known_bits` bounds only values that are not negative, and only from above. Each fact holds for every lane that is not
poison.
"""

from __future__ import annotations

from typing import Any

from egglog import function

from lanewise_egraph.language.terms import SCHEMA
from lanewise_egraph.language.words import *
from lanewise_egraph.rules.analysis.known_bits import GREATEST, MA, most
from lanewise_egraph.rules.simplify.casts import U
from lanewise_egraph.rules.simplify.compares import test, truth
from lanewise_egraph.rules.simplify.integers import ZERO, J, K, is_amount, obeys, some

INTERVALS = Group("intervals", "infer", level=2)
WITHIN = Group("ranges", "optimize", level=2)


@function(egg_fn="Low", merge=lambda old, new: old.max(new))
def low(v: Value) -> i64:
    """Read with a sign, the value is this at least."""


@function(egg_fn="High", merge=lambda old, new: old.min(new))
def high(v: Value) -> i64:
    """Read with a sign, the value is this at most."""


SCHEMA += ["(function Low (V) i64 :merge (max old new))", "(function High (V) i64 :merge (min old new))"]

LA, HA, LB, HB = (var(name, i64) for name in ("low_a", "high_a", "low_b", "high_b"))
_V, _FROM, _TO = var("v", Value), var("from", i64), var("to", i64)


def between(v: Value, least: Number, greatest: Number) -> tuple[Fact, Fact]:
    return same(least, low(v)), same(greatest, high(v))


def _spans(old: Value, least: Number, greatest: Number, *conditions: Fact) -> Any:
    """The op gives this range, unless an end of it would wrap."""
    ends = same(_FROM, least), same(_TO, greatest), _FROM >= ~GREATEST, _TO <= GREATEST, _FROM <= _TO
    return rule(eq(_V).to(old), *conditions, width() <= 64, *ends).then(set_(low(_V)).to(_FROM), set_(high(_V)).to(_TO))


@INTERVALS
def interval_and_bound(a: Value) -> Rules:
    """A value that is not negative has both kinds of range."""
    yield rule(same(MA, most(a))).then(set_(low(a)).to(i64(0)), set_(high(a)).to(MA))
    yield rule(*between(a, LA, HA), LA >= 0, HA >= 0).then(set_(most(a)).to(HA))


@INTERVALS
def signed_interval(a: Value, b: Value, c: Value, m: i64) -> Rules:
    """Ranges come from constants, clamps, shifts and remainders, and pass through arithmetic that does not wrap."""
    k, first, second = const(K), between(a, LA, HA), between(b, LB, HB)
    yield _spans(k, K, K, same(kind(), codes.INT))
    for either in (select(c, a, b), h.phi(a, b, mode=m)):
        yield _spans(either, LA.min(LB), HA.max(HB), *first, *second)
    yield _spans(smin(a, b), ~GREATEST, HB, *second)
    yield _spans(smax(a, b), LB, GREATEST, *second)
    yield _spans(smin(a, b), LA.min(LB), HA.min(HB), *first, *second)
    yield _spans(smax(a, b), LA.max(LB), HA.max(HB), *first, *second)
    yield _spans(add(a, b), LA + LB, HA + HB, *first, *second)
    yield _spans(sub(a, b), LA - HB, HA - LB, *first, *second)
    yield _spans(ashr(a, k), ~GREATEST >> K, GREATEST >> K, *is_amount(K))
    yield _spans(ashr(a, k), LA >> K, HA >> K, *first, *is_amount(K))
    yield _spans(srem(a, k), 1 - K, K - 1, K > 0)
    yield _spans(sext(a), i64(-1) << width(U) - 1, ~(i64(-1) << width(U) - 1), typed(a, U))


@WITHIN
def apart_intervals(a: Value, b: Value) -> Rules:
    """One operand is never above the other."""
    bounds = same(HA, high(a)), same(LB, low(b))
    for x, y in ((a, b), (b, a)):
        yield refine(smin(x, y), a, *bounds, HA <= LB)
        yield refine(smax(x, y), b, *bounds, HA <= LB)
        yield refine(some(x, y), const(J), obeys("equality", J), *bounds, HA < LB)
    for old, holds, condition in (
        (test("slt", a, b), True, HA < LB),
        (test("sgt", b, a), True, HA < LB),
        (test("sgt", a, b), False, HA <= LB),
        (test("slt", b, a), False, HA <= LB),
    ):
        yield refine(old, truth(holds), *bounds, condition)


@WITHIN
def wrap_once(a: Value, c: i64) -> Rules:
    """A value that is at most one modulus out of range is moved by it, if that makes it smaller without a sign."""
    yield refine(urem(a, const(K)), umin(a, add(a, const(0 - K))), same(MA, most(a)), K > 0, MA - K < K)
    raised, fits = add(a, const(K)), (*between(a, LA, HA), K > 0, LA >= 0 - K, HA <= GREATEST - K)
    yield refine(select(test("slt", a, ZERO, c), raised, a), umin(a, add(a, const(K))), *fits)
