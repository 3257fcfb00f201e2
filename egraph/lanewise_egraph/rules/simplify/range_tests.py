"""Two tests of one value that are a single test, wherever they stand in a chain of `&&` or `||`.

Such a chain is made of selects, since a later test may be poison where an earlier one decides. So a test may only move
forwards to another of the same value.
"""

from __future__ import annotations

from typing import Any

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.casts import U
from lanewise_egraph.rules.simplify.compares import test
from lanewise_egraph.rules.simplify.float_views import SIGN, G
from lanewise_egraph.rules.simplify.integers import J, K

TEST_PAIRS = Group("test-pairs", "infer")
RANGE_TESTS = Group("compares", "optimize")

_AND, _OR = 0, -1  # the value of one test that decides the pair
_FIRST, _SECOND, _JOINED = (var(name, Value) for name in ("first", "second", "joined"))


def _pair(first: Value, second: Value, joined: Value, decisive: int, *conditions: Fact) -> Any:
    rows = Joins(_FIRST, _SECOND, joined, decisive), Joins(_SECOND, _FIRST, joined, decisive)
    return rule(eq(_FIRST).to(first), eq(_SECOND).to(second), *conditions).then(*rows)


@TEST_PAIRS
def pair_integer_tests(x: Value, start: i64, count: i64) -> Rules:
    """A value lies in a range if its distance from the start, read without a sign, is below the length."""
    k, j, integer = const(K, U), const(J, U), same(kind(U), codes.INT)
    distance = sub(x, const(start, U), t=U, mode=0)
    inside, outside = (test(order, distance, const(count, U), mode=0) for order in ("ult", "uge"))
    for lower, upper, least, end, joined, decisive, *ordered in (
        ("sge", "slt", K, J, inside, _AND),
        ("sgt", "slt", K + 1, J, inside, _AND),
        ("ugt", "ult", K + 1, J, inside, _AND, K >= 0),
        ("slt", "sge", K, J, outside, _OR),
        ("slt", "sgt", K, J + 1, outside, _OR),
        ("ult", "ugt", K, J + 1, outside, _OR, K >= 0),
        ("eq", "eq", K, J + 1, inside, _OR, same(J, K + 1)),
        ("ne", "ne", K, J + 1, outside, _AND, same(J, K + 1)),
    ):
        ends = K < J, same(start, least), same(count, end - start), same(count, wrap(count, U))
        yield _pair(test(lower, x, k), test(upper, x, j), joined, decisive, integer, *ends, *ordered)


@TEST_PAIRS
def pair_float_tests(x: Value) -> Rules:
    """A value is between 0 and 1 if `saturate` leaves it alone. Two opposite bounds are one on its magnitude."""

    def bound(predicate: str, limit: Value, mode: Number) -> Value:
        return fcmp(predicate, x, limit, t=T, mode=mode)

    usable = allows("nnan", common(F, G)), has("saturate", U), gradual(U)
    for lower, upper, predicate, decisive in (
        ("oge", "ole", "oeq", _AND),
        ("olt", "ogt", "one", _OR),
        ("ult", "ugt", "une", _OR),
    ):
        joined = bound(predicate, op("saturate", x, t=U, mode=0), 0)
        yield _pair(bound(lower, real(0.0, U), F), bound(upper, real(1.0, U), G), joined, decisive, *usable)
    for lower, upper, decisive in (
        ("oge", "ole", _AND),
        ("ogt", "olt", _AND),
        ("ole", "oge", _OR),
        ("olt", "ogt", _OR),
        ("ult", "ugt", _OR),
    ):
        joined = fcmp(upper, fabs(x, t=U, mode=0), const(K, U), t=T, mode=0)
        yield _pair(bound(lower, const(J, U), F), bound(upper, const(K, U), G), joined, decisive, same(J, K ^ SIGN))


@TEST_PAIRS
def pair_lane_tests(a: Value, b: Value, c: Value, d: Value, x: Value, y: Value) -> Rules:
    """`any` and `all` of two tests of a vector pair up lane by lane."""
    for combine, decisive in ((and_, _AND), (or_, _OR)):
        both = eq(_FIRST).to(combine(a, b)), eq(_SECOND).to(combine(c, d))
        lanes_pair = Joins(a, c, x, decisive), Joins(b, d, y, decisive)
        yield rule(*both, *lanes_pair).then(Joins(_FIRST, _SECOND, combine(x, y, mode=0), decisive))


@RANGE_TESTS
def constant_second(x: Value) -> Rules:
    """`step` may compare a constant with a value, and the other rules match that the other way round."""
    yield equate(fcmp("olt", const(K, U), x, t=T, mode=F), fcmp("ogt", x, const(K, U), t=T, mode=F))


def _chain(tests: list[Value], decided: Value, rest: Value, decisive: int, t: Number = T) -> Value:
    """`decided` if one of the tests has the decisive value, and else `rest`."""
    for each in reversed(tests):
        rest = select(each, decided, rest, t=t) if decisive else select(each, rest, decided, t=t)
    return rest


@RANGE_TESTS
def join_test_pair(a: Value, b: Value, decided: Value, rest: Value) -> Rules:
    """The joined test takes the place of the first of its pair. Up to two others, of other lanes, may lie between."""
    for combine, decisive in ((and_, _AND), (or_, _OR)):
        pair, outcome = Joins(_FIRST, _SECOND, _JOINED, decisive), const(decisive)
        yield refine(combine(_FIRST, _SECOND), _JOINED, pair)
        for between in ([], [a], [a, b]):
            old, new = [_FIRST, *between], [_JOINED, *between]
            yield refine(_chain([*old, _SECOND], decided, rest, decisive), _chain(new, decided, rest, decisive), pair)
            yield refine(_chain(old, outcome, _SECOND, decisive), _chain(new[:-1], outcome, new[-1], decisive), pair)


@RANGE_TESTS
def open_test_chain(a: Value, decided: Value, rest: Value) -> Rules:
    """A chain nests to the right, if that may bring a test nearer to the other of its pair."""
    for decisive in (_AND, _OR):
        head = _chain([a], const(decisive, U), _FIRST, decisive, U)
        pair = Joins(_FIRST, _SECOND, _JOINED, decisive)
        yield refine(_chain([head], decided, rest, decisive), _chain([a, _FIRST], decided, rest, decisive), pair)
