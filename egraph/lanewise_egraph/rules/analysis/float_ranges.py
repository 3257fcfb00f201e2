"""The range of a float, and the clamps and comparisons that it decides.

A bound is a multiple of 2 to the power of -`POINT` that the float's type holds exactly, so rounding never crosses it.
It holds for every lane that is neither poison nor NaN. `NeverNaN` is found from what an op computes, and never from
its `nnan` flag: shaders clamp a result to get rid of a NaN, although DXC marks all arithmetic as `fast`.

Sines, cosines and quotients have no bounds, since a GPU's may be slightly past the true ones.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from egglog import function

from lanewise_egraph.language.terms import SCHEMA
from lanewise_egraph.language.words import *
from lanewise_egraph.rules.analysis.intervals import between
from lanewise_egraph.rules.analysis.known_bits import MA, MB, most

POINT = codes.BOUND_POINT
_UNIT = 1 << POINT

BOUNDS = Group("float-bounds", "infer", gradual(), same(kind(), codes.FLOAT), level=2)
FLOAT_RANGES = Group("float-ranges", "optimize", gradual(), level=2)


@function(egg_fn="Lower", merge=lambda old, new: old.max(new))
def lower(v: Value) -> i64:
    """The float is not below this bound."""


@function(egg_fn="Upper", merge=lambda old, new: old.min(new))
def upper(v: Value) -> i64:
    """The float is not above this bound."""


SCHEMA += ["(function Lower (V) i64 :merge (max old new))", "(function Upper (V) i64 :merge (min old new))"]

LA, UA, LB, UB, K, R, G = (var(name, i64) for name in ("lower_a", "upper_a", "lower_b", "upper_b", "K", "R", "G"))
_V, _EXACT, _CUT = var("v", Value), var("exact", i64), var("cut", i64)
_ZERO, _ONE = real(0.0), real(1.0)
_DIGITS = (width() - 5).min(24)  # 11 for a half, and no more than a float's for the others
_LIMIT = i64(1) << (width() - 1).min(24) + POINT  # of the size of a bound


def _down(n: Number, places: Number = POINT) -> Any:
    return number(n) >> places


def _up(n: Number, places: Number = POINT) -> Any:
    return 0 - (0 - number(n) >> places)


def _bound(table: Any, old: Value, exact: Number, *conditions: Fact) -> Any:
    """The op has this bound before rounding. It is rounded outwards, to the digits that the type has."""
    small = same(_EXACT, exact), _EXACT < _LIMIT, _EXACT > 0 - _LIMIT
    excess = same(_CUT, (_EXACT.max(0 - _EXACT).max(1).log2() + 1 - _DIGITS).max(0))
    rounded = (_down if table is lower else _up)(_EXACT, _CUT) << _CUT
    return rule(eq(_V).to(old), *conditions, *small, excess).then(set_(table(_V)).to(rounded))


def _takes(table: Any, old: Value, bound: Number, *conditions: Fact) -> Any:
    """The op has a bound that needs no rounding."""
    return rule(eq(_V).to(old), *conditions).then(set_(table(_V)).to(number(bound)))


def _operands(a: Value, b: Value) -> tuple[Fact, Fact, Fact, Fact]:
    return same(LA, lower(a)), same(UA, upper(a)), same(LB, lower(b)), same(UB, upper(b))


@BOUNDS
def bound_constant(size: i64, places: i64) -> Rules:
    """A constant lies between the nearest bounds. A huge one has only the bound 1, on the side towards zero."""
    exponent = K >> 52 & 2047
    digits = K & (1 << 52) - 1 | exponent.min(1) << 52
    exact = same(size, digits * (K >> 63 | 1)), same(places, (1075 - POINT - exponent).min(63)), places > 0
    yield _bound(lower, const(K), _down(size, places), *exact)
    yield _bound(upper, const(K), _up(size, places), *exact)
    yield _takes(lower, const(K), _UNIT, exponent > 1023, K > 0)
    yield _takes(upper, const(K), -_UNIT, exponent > 1023, K < 0)


@BOUNDS
def bound_choice(a: Value, b: Value, c: Value, m: i64) -> Rules:
    """A minimum, a maximum or a select gives one of its operands, and passes over a NaN only for the other."""
    low_a, up_a, low_b, up_b = _operands(a, b)
    for either in (select(c, a, b), h.phi(a, b, mode=m), minnum(a, b), maxnum(a, b)):
        yield _takes(lower, either, LA.min(LB), low_a, low_b)
        yield _takes(upper, either, UA.max(UB), up_a, up_b)
    for x, y in ((a, b), (b, a)):
        yield _takes(upper, minnum(x, y), UB, up_b, NeverNaN(b))
        yield _takes(lower, maxnum(x, y), LB, low_b, NeverNaN(b))


@BOUNDS
def bound_function(a: Value, b: Value) -> Rules:
    """These have a range of their own, or keep or mirror that of their operand."""
    low_a, up_a, _, _ = _operands(a, b)
    for name in ("saturate", "frac"):
        yield rule(eq(_V).to(op(name, a))).then(set_(lower(_V)).to(i64(0)), set_(upper(_V)).to(i64(_UNIT)))
    for positive in (fabs(a), sqrt(a), op("exp2", a), fmul(a, a), op("uitofp", a)):
        yield _takes(lower, positive, 0)
    yield _takes(lower, op("dot2", a, b, a, b), 0)
    c = var("c", Value)
    yield _takes(lower, op("dot3", a, b, c, a, b, c), 0)
    yield _takes(upper, fabs(a), UA.max(0 - LA), low_a, up_a)
    yield _takes(upper, sqrt(a), UA.max(_UNIT), up_a)
    yield _takes(lower, fneg(a), 0 - UA, up_a)
    yield _takes(upper, fneg(a), 0 - LA, low_a)
    for name in ("floor", "ceil", "roundeven"):
        yield _takes(lower, op(name, a), _down(LA) << POINT, low_a)
        yield _takes(upper, op(name, a), _up(UA) << POINT, up_a)


@BOUNDS
def bound_arithmetic(a: Value, b: Value) -> Rules:
    """Sums, differences and products are extreme where their operands are."""
    low_a, up_a, low_b, up_b = every = _operands(a, b)
    yield _bound(lower, fadd(a, b), LA + LB, low_a, low_b)
    yield _bound(upper, fadd(a, b), UA + UB, up_a, up_b)
    yield _bound(lower, fsub(a, b), LA - UB, low_a, up_b)
    yield _bound(upper, fsub(a, b), UA - LB, up_a, low_b)
    yield _takes(lower, fmul(a, b), 0, low_a, low_b, LA >= 0, LB >= 0)
    yield _bound(lower, fmul(a, b), _down((LA * LB).min(LA * UB).min(UA * LB).min(UA * UB)), *every)
    yield _bound(upper, fmul(a, b), _up((LA * LB).max(LA * UB).max(UA * LB).max(UA * UB)), *every)


@BOUNDS
def bound_conversion(a: Value, least: i64, greatest: i64) -> Rules:
    """A conversion keeps the range."""
    yield _bound(upper, op("uitofp", a), MA * _UNIT, same(MA, most(a)))
    yield _bound(upper, op("uitofp", a), _UNIT, typed(a, BOOL))
    yield _bound(lower, op("sitofp", a), least * _UNIT, between(a, least, greatest)[0])
    yield _bound(upper, op("sitofp", a), greatest * _UNIT, between(a, least, greatest)[1])
    for name in ("fptosi", "fptoui"):
        bounded = typed(a, T), same(UA, upper(a)), UA >= 0, width(R) <= 64, _down(UA) < i64(1) << (width(R) - 1).min(62)
        positive = (same(LA, lower(a)), LA > -_UNIT) if name == "fptosi" else ()
        yield _takes(most, op(name, a, t=R), _down(UA), *bounded, *positive)


@BOUNDS
def never_nan(a: Value, b: Value, c: Value, m: i64) -> Rules:
    """A NaN comes from another, from an infinity, or from the root of a negative number."""
    first, both = NeverNaN(a), (NeverNaN(a), NeverNaN(b))
    cases: tuple[tuple[Any, ...], ...] = (
        (const(K), K & (1 << 63) - 1 <= 2047 << 52),
        *((op(name, a),) for name in ("saturate", "uitofp", "sitofp")),
        *((op(name, a), first) for name in ("fabs", "fneg", "floor", "ceil", "roundeven")),
        *((op(name, x, y), first) for name in ("minnum", "maxnum") for x, y in ((a, b), (b, a))),
        *((either, *both) for either in (select(c, a, b), h.phi(a, b, mode=m))),
        *((op(name, a, b), *both, *_operands(a, b)) for name in ("fadd", "fsub", "fmul")),
        (sqrt(a), first, same(LA, lower(a)), LA >= 0),
    )
    for old, *conditions in cases:
        yield rule(eq(_V).to(old), *conditions).then(NeverNaN(_V))


def _numbers(*values: Value) -> Iterator[tuple[Fact, ...]]:
    """The two ways to know that these operands of the op with flags `F` are no NaN."""
    yield (allows("nnan"),)
    yield tuple(map(NeverNaN, values))


@FLOAT_RANGES
def drop_clamp(a: Value, b: Value) -> Rules:
    """The operand is within the limit already."""
    low_a, up_a, low_b, up_b = _operands(a, b)
    for number_a in _numbers(a):
        for x, y in ((a, b), (b, a)):
            yield refine(minnum(x, y), a, up_a, low_b, UA <= LB, allows("nsz"), *number_a)
            yield refine(maxnum(x, y), a, low_a, up_b, LA >= UB, allows("nsz"), *number_a)
        yield refine(op("saturate", a), a, low_a, up_a, LA >= 0, UA <= _UNIT, allows("nsz"), *number_a)
    for x, y in ((a, b), (b, a)):  # where the two cannot both be zero
        yield refine(minnum(x, y), a, up_a, low_b, UA <= LB, differ(UA | LB, 0), NeverNaN(a))
        yield refine(maxnum(x, y), a, low_a, up_b, LA >= UB, differ(LA | UB, 0), NeverNaN(a))
    yield refine(fabs(a), a, low_a, LA >= 0, allows("nsz"))


@FLOAT_RANGES
def half_clamp(a: Value) -> Rules:
    """A clamp at one end is a `saturate`, which costs a GPU nothing, if the operand is within the other."""
    new, usable = op("saturate", a), (allows("nsz"), has("saturate"))
    for old in (maxnum(a, _ZERO), maxnum(_ZERO, a)):
        yield refine(old, new, same(UA, upper(a)), UA <= _UNIT, *usable)
    for old in (minnum(a, _ONE), minnum(_ONE, a)):
        for number_a in _numbers(a):
            yield refine(old, new, same(LA, lower(a)), LA >= 0, *usable, *number_a)


@FLOAT_RANGES
def decide_float_comparison(a: Value, b: Value) -> Rules:
    """One operand is never above the other. A NaN must give the same answer, or be ruled out."""
    _, up_a, low_b, _ = _operands(a, b)
    for order, x, y, holds, condition in (
        ("lt", a, b, True, UA < LB),
        ("gt", b, a, True, UA < LB),
        ("le", a, b, True, UA <= LB),
        ("ge", b, a, True, UA <= LB),
        ("gt", a, b, False, UA <= LB),
        ("lt", b, a, False, UA <= LB),
        ("ge", a, b, False, UA < LB),
        ("le", b, a, False, UA < LB),
    ):
        agrees, differs = "uo" if holds else "ou"
        new, apart = const(-holds, R), (typed(a, T), up_a, low_b, condition)
        yield refine(fcmp(agrees + order, x, y, t=R), new, *apart)
        for numbers in _numbers(a, b):
            yield refine(fcmp(differs + order, x, y, t=R), new, *apart, *numbers)
    for x, y in ((a, b), (b, a)):
        for predicate, holds in (("oeq", False), ("une", True)):
            yield refine(fcmp(predicate, x, y, t=R), const(-holds, R), typed(a, T), up_a, low_b, UA < LB)


@FLOAT_RANGES
def convert_once(a: Value, b: Value) -> Rules:
    """A conversion rounds a positive number down by itself, and small integers add up exactly."""
    floor = op("floor", a)
    yield refine(op("fptosi", floor, t=R), op("fptosi", a, t=R), same(LA, lower(a)), LA >= 0)
    for there, back in (("fptosi", "sitofp"), ("fptoui", "uitofp")):
        whole = fadd(op("floor", a, mode=0), _ZERO, mode=0)
        yield refine(op(back, op(there, a, t=R)), whole, typed(a, T), same(LA, lower(a)), LA >= 0)
    small = same(MA, most(a)), same(MB, most(b)), i64(1) << (width(R) - 1).min(_DIGITS) > MA + MB
    total = op("uitofp", add(a, b, t=R))
    yield refine(
        fadd(op("uitofp", a), op("uitofp", b)), total, typed(a, R), typed(b, R), same(kind(), codes.FLOAT), *small
    )
