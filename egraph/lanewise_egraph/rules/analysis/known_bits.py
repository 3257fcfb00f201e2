"""What is known of an integer of up to 64 bits: which bits are zero, and how large it is.

Each fact holds for every lane that is not poison. Masks are sign-extended, as constants are.
"""

from __future__ import annotations

from typing import Any

from egglog import function

from lanewise_egraph.language.terms import SCHEMA
from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.casts import U
from lanewise_egraph.rules.simplify.integers import K, below, is_amount

KNOWN_BITS = Group("known-bits", "infer")
FURTHER_BITS = Group("known-bits", "infer", level=2)


@function(egg_fn="Zeros", merge=lambda old, new: old | new)
def zeros(v: Value) -> i64:
    """The bits that are known to be zero."""


@function(egg_fn="Most", merge=lambda old, new: old.min(new))
def most(v: Value) -> i64:
    """The value is not negative, and is this at most."""


SCHEMA += ["(function Zeros (V) i64 :merge (| old new))", "(function Most (V) i64 :merge (min old new))"]

ZA, ZB, MA, MB, FOUND = (var(name, i64) for name in ("zeros_a", "zeros_b", "most_a", "most_b", "found"))
_V = var("v", Value)
GREATEST = ~(i64(-1) << width() - 1)


def _trailing(mask: Number) -> Any:
    """The run of set bits at the low end of a mask."""
    return mask & ~(mask + 1)


def _known(table: Any, old: Value, found: Number, *conditions: Fact) -> Any:
    return rule(eq(_V).to(old), *conditions, width() <= 64, same(FOUND, found)).then(set_(table(_V)).to(FOUND))


def _agrees(old: Value, new: Value, mask: Number, *conditions: Fact) -> Any:
    return rule(eq(_V).to(old), *conditions, width() <= 64, same(FOUND, mask)).then(Agree(_V, new, FOUND))


@KNOWN_BITS
def zero_bits(a: Value, b: Value, c: Value, m: i64) -> Rules:
    """Zeros come from masks, shifts and extensions, and pass through the ops that keep them."""
    k, first, second = const(K), same(ZA, zeros(a)), same(ZB, zeros(b))
    yield _known(zeros, k, ~K, same(kind(), codes.INT))
    yield _known(zeros, and_(a, b), ZA, first)
    yield _known(zeros, and_(a, b), ZB, second)
    for either in (or_(a, b), xor(a, b), select(c, a, b), h.phi(a, b, mode=m)):
        yield _known(zeros, either, ZA & ZB, first, second)
    for combine in (add, sub):
        yield _known(zeros, combine(a, b), _trailing(ZA & ZB), first, second)
    yield _known(zeros, mul(a, b), _trailing(ZB), second)
    yield _known(zeros, ashr(a, k), ZA >> K, first, *is_amount(K))
    yield _known(zeros, sext(a), ZA, first)
    yield _known(zeros, trunc(a), wrap(ZA), first)
    for inner, conditions in ((number(0), ()), (ZA, (first,))):
        yield _known(zeros, shl(a, k), wrap(inner << K | below(K)), *is_amount(K), *conditions)
        yield _known(zeros, lshr(a, k), inner >> K | ~below(width() - K), *is_amount(K), *conditions)
        yield _known(zeros, zext(a), inner | ~below(width(U)), typed(a, U), *conditions)


@KNOWN_BITS
def bits_and_range(a: Value) -> Rules:
    """A clear sign bit bounds a value, and a bound clears the bits above it."""
    yield rule(same(ZA, zeros(a)), ZA < 0).then(set_(most(a)).to(~ZA))
    yield rule(same(MA, most(a)), MA >= 0).then(set_(zeros(a)).to(i64(-1) << MA.max(1).log2() + MA.min(1)))


@KNOWN_BITS
def stated_bound(a: Value) -> Rules:
    """The size of a thread group bounds a thread's place in it, and a loop's test its counter."""
    yield rule(Mark("most", a, MA), typed(a, T), same(kind(), codes.INT), width() <= 64).then(set_(most(a)).to(MA))


@FURTHER_BITS
def bits_of_refinement(a: Value, b: Value) -> Rules:
    """A value that is not poison is the one that refines it, and more may be known of that."""
    yield rule(refines(a, b), same(ZB, zeros(b))).then(set_(zeros(a)).to(ZB))
    yield rule(refines(a, b), same(MB, most(b))).then(set_(most(a)).to(MB))


@FURTHER_BITS
def further_bounds(a: Value, b: Value, n: Value, m: i64) -> Rules:
    """Bounds of the rarer ops, and of a counter that is halved."""
    k, first = const(K), same(MA, most(a))
    yield _known(most, and_(a, b), MA, first)
    yield _known(most, lshr(a, k), MA >> K, first, *is_amount(K))
    yield _known(most, op("ubfe", k, n, a), below(K), *is_amount(K))
    yield _known(most, op("legacyf32tof16", a), 65535)
    for inputs in ((a, lshr(_V, n)), (lshr(_V, n), a)):
        yield _known(most, h.phi(*inputs, mode=m), MA, first)


@KNOWN_BITS
def upper_bound(a: Value, b: Value, c: Value, m: i64) -> Rules:
    """Bounds come from remainders, minima and counts, and pass through arithmetic that does not wrap."""
    k, first, second = const(K), same(MA, most(a)), same(MB, most(b))
    for either in (select(c, a, b), h.phi(a, b, mode=m), smax(a, b), op("umax", a, b)):
        yield _known(most, either, MA.max(MB), first, second)
    for combine, bound in ((add, MA + MB), (mul, MA * MB)):
        yield _known(most, combine(a, b), bound, first, second, bound <= GREATEST)
        yield _known(most, combine(a, b, mode=m), GREATEST, first, second, allows("nsw", m))
    yield _known(most, shl(a, k, mode=m), GREATEST, first, allows("nsw", m))
    yield _known(most, sub(k, b), K, second, MB <= K)
    yield _known(most, urem(a, b), MB - 1, second, MB > 0)
    yield _known(most, udiv(a, k), GREATEST, K > 1)
    for name in ("udiv", "sdiv"):
        yield _known(most, op(name, a, k), MA / K, first, K > 0)
    yield _known(most, op("srem", a, k), K - 1, first, K > 0)
    yield _known(most, lshr(a, b), MA, first)
    yield _known(most, umin(a, b), MB, second)
    yield _known(most, smin(a, b), MA.min(MB), first, second)
    yield _known(most, smax(a, b), GREATEST, second)
    yield _known(most, zext(a), MA, first)
    yield _known(most, trunc(a), MA, first, MA <= GREATEST)
    yield _known(most, op("ctpop", a), width(), width() > 2)


@KNOWN_BITS
def counter_bound(start: Value, step: Value, m: i64, site: i64) -> Rules:
    """A counter that starts at 0 or above and rises without wrapping never gets negative."""
    rising = same(MA, most(start)), same(MB, most(step)), allows("nsw", m)
    later = add(_V, step, mode=m)
    for inputs in ((start, later), (later, start)):
        yield _known(most, h.phi(*inputs, mode=site), GREATEST, *rising)


@KNOWN_BITS
def agreeing_bits(a: Value, b: Value, simpler: Value, mask: i64) -> Rules:
    """An op leaves some bits of an operand as they are, so a user of only those bits can skip it."""
    k, second = const(K), same(ZB, zeros(b))
    yield _agrees(and_(a, k), a, K)
    for x, y in ((a, b), (b, a)):
        for combine in (or_, xor):
            yield _agrees(combine(x, y), a, ZB, second)
        yield _agrees(add(x, y), a, _trailing(ZB), second, same(ZB & 1, 1))
    yield _agrees(shl(a, k), shl(simpler, k), wrap(mask << K | below(K)), Agree(a, simpler, mask), *is_amount(K))
    high = ~below(width() - K)
    yield _agrees(lshr(a, k), lshr(simpler, k), mask >> K | high, Agree(a, simpler, mask), *is_amount(K))
    yield _agrees(ashr(a, k), lshr(a, k), ~high, *is_amount(K))
    yield _agrees(trunc(lshr(a, const(K, U), t=U)), lshr(trunc(a), k), ~high, *is_amount(K))
