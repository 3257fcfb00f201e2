"""Integer arithmetic. A commutative op is stated in both orders, but with no constant first; all rules rely on it.

A rule may leave an op on constants, to be folded later. No rule reassociates blindly: it moves a constant, cancels
a term, or regroups towards a term that exists.
"""

from __future__ import annotations

from typing import Any

from lanewise_egraph.language.words import *

INTEGERS = Group("integers", "optimize")
MORE_INTEGERS = Group("integers", "optimize", level=2)

K, J = var("K", i64), var("J", i64)
ZERO, ONE, ONES = const(0), const(1), const(-1)
EXTREMES = ("smin", "smax", "umin", "umax")
NAME = var("name", String)


def obeys(law: str, k: Number = 0) -> Fact:
    """The condition that the op `NAME` obeys a law of `laws.py`."""
    return Law(law, NAME, k)


def some(*operands: Value, t: Number = T, mode: Number = None) -> Value:
    """The op `NAME`. As for any integer op, its flags match anything on the left, and are none on the right."""
    return term(NAME, t, any_flags() if mode is None else mode, *operands)


def varies(v: Value) -> Fact:
    """The condition that this is an integer of the source, and no constant."""
    return Mark("varies", v, 1)


def below(n: Number) -> Any:
    """The mask of the low n bits, for n up to 63."""
    return ~(i64(-1) << n)


def is_power(n: Number, exponent: Number) -> tuple[Fact, ...]:
    """The conditions that n is 2 or a higher power of it."""
    return n > 1, same(n & n - 1, 0), same(exponent, n.log2())


def is_amount(n: Number, t: Number = T) -> tuple[Fact, ...]:
    """The conditions that a shift by n moves something, and is no poison."""
    return n > 0, n < width(t)


@INTEGERS.preparing
def commute_integers(a: Value, b: Value, m: i64) -> Rules:
    """The order of these operands does not matter."""
    yield equate(some(a, b, mode=m), some(b, a, mode=m), obeys("associative"), varies(b))


@INTEGERS
def merge_integer_flags(a: Value, b: Value, twin: Value, m: i64, other: i64) -> Rules:
    """Two ops that differ only in what they promise are one op, which promises what both do."""
    for operands in ((a,), (a, b)):
        elsewhere = eq(twin).to(some(*operands, mode=other)), exceeds(m, other)
        yield refine(some(*operands, mode=m), some(*operands, mode=common(m, other)), obeys("promises"), *elsewhere)


@INTEGERS
def fold_new_constant(value: i64) -> Rules:
    """The constants that these rules leave are worked out at once, so that the next rule can match them."""
    for name, exact in (("add", K + J), ("sub", K - J), ("mul", K * J), ("and", K & J)):
        yield equate(term(name, T, 0, const(K), const(J)), const(value), same(value, wrap(exact)))


@INTEGERS
def neutral_integer(x: Value) -> Rules:
    """The constant changes nothing."""
    yield refine(some(x, const(K)), x, obeys("neutral", K))
    yield refine(op("uadd.with.overflow:0", x, ZERO), x)
    yield refine(op("uadd.with.overflow:1", x, ZERO, t=BOOL), const(0, BOOL), typed(x, T))


@INTEGERS
def absorbing_integer(x: Value) -> Rules:
    """The constant decides the result."""
    yield refine(some(x, const(K)), const(K), obeys("absorbing", K))
    yield refine(some(ZERO, x), ZERO, obeys("keeps zero"))
    for name in ("urem", "srem"):
        yield refine(op(name, x, ONE), ZERO)


@INTEGERS
def equal_integers(x: Value) -> Rules:
    """Both operands are one value."""
    yield refine(some(x, x), const(K), obeys("on equals", K))
    yield refine(some(x, x), x, obeys("idempotent"))
    yield refine(add(x, x), mul(x, const(2)), width() > 2)


@INTEGERS.preparing
def spell_as_sum(x: Value, y: Value, z: Value, m: i64, power: i64) -> Rules:
    """Sums and products are what the other rules match, so shifts, differences and multiply-adds are those too."""
    yield equate(shl(x, const(K), mode=m), mul(x, const(i64(1) << K), mode=m), K > 0, width().min(64) - 1 > K)
    for inner in (lshr(x, const(J)), and_(x, const(J))):
        shifted = eq(y).to(inner), *is_power(K, power)
        yield equate(mul(y, const(K), mode=m), shl(y, const(power), mode=m), *shifted)
    product = eq(y).to(mul(x, const(K), mode=m)), *is_power(K, power), eq(z).to(lshr(y, const(J)))
    yield rule(*product).then(union(y).with_(shl(x, const(power), mode=m)))
    negated = same(J, wrap(0 - K)), differ(K, J)
    yield equate(sub(x, const(K), mode=m), add(x, const(J), mode=m), *negated, forbids("nuw", m))
    yield refine(sub(x, const(K), mode=m), add(x, const(J)), *negated, allows("nuw", m))
    yield refine(or_(x, y, mode=m), add(x, y), allows("disjoint", m), width() > 1)
    yield refine(mul(x, ONES), sub(ZERO, x))
    for name in ("imad", "umad"):
        yield equate(op(name, x, y, z), add(mul(x, y), z))


@INTEGERS
def join_integer_constants(x: Value, m: i64) -> Rules:
    """Two constants of a chain become one."""
    k, j = const(K), const(J)
    yield refine(some(some(x, k), j), some(x, some(k, j)), obeys("associative"))
    yield refine(add(or_(x, k, mode=m), j), add(x, add(k, j)), allows("disjoint", m))
    yield refine(add(sub(k, x), j), sub(add(k, j), x))
    yield refine(add(not_(x), k), sub(add(k, ONES), x))
    yield refine(not_(add(x, k)), sub(const(~K), x))
    yield refine(sub(j, add(x, k)), sub(sub(j, k), x))
    yield refine(sub(j, sub(k, x)), add(x, sub(j, k)))


@INTEGERS.preparing
def lift_integer_constant(x: Value, y: Value, m: i64) -> Rules:
    """A constant moves outwards, where it meets others, and where what is left is more often shared."""
    k, j, moves = const(K), const(J), differ(K, 0)
    yield refine(some(some(x, k), y), some(some(x, y), k), obeys("regrouped"), moves, varies(y))
    yield refine(sub(add(x, k), y), add(sub(x, y), k), moves)
    yield refine(sub(y, add(x, k)), sub(sub(y, x), k), moves)
    yield refine(add(sub(k, x), y), add(sub(y, x), k))
    yield refine(sub(y, sub(k, x)), sub(add(y, x), k))
    yield refine(mul(add(x, k), j), add(mul(x, j), mul(k, j)))
    yield refine(mul(or_(x, k, mode=m), j), add(mul(x, j), mul(k, j)), allows("disjoint", m))
    yield refine(add(or_(x, k, mode=m), y), add(add(x, y), k), allows("disjoint", m))
    yield refine(mul(sub(k, x), j), sub(mul(k, j), mul(x, j)))


@INTEGERS
def follow_integer_constant(a: Value, x: Value, y: Value) -> Rules:
    """A constant that another rule has lifted goes on outwards, though that step alone gained nothing."""
    k, j = const(K), const(J)
    lifted = refines(a, add(x, k)), differ(K, 0)
    yield refine(add(a, j), add(x, add(k, j)), *lifted)
    yield refine(mul(a, j), add(mul(x, j), mul(k, j)), *lifted)
    for combine in (add, sub):
        yield refine(combine(a, y), add(combine(x, y), k), *lifted)
    yield refine(and_(a, j), and_(x, and_(k, j)), refines(a, and_(x, k)))


@INTEGERS
def cancel_integers(a: Value, b: Value, c: Value) -> Rules:
    """A term is added and taken away again, or negated twice."""
    yield refine(sub(add(a, b), b), a)
    yield refine(add(sub(a, b), b), a)
    yield refine(sub(a, sub(a, b)), b)
    yield refine(sub(a, add(a, b)), sub(ZERO, b))
    yield refine(sub(sub(a, b), a), sub(ZERO, b))
    yield refine(sub(add(a, b), add(a, c)), sub(b, c))
    yield refine(add(sub(a, b), add(b, c)), add(a, c))
    yield refine(sub(add(add(a, b), c), a), add(b, c))
    yield refine(sub(ZERO, sub(a, b)), sub(b, a))
    yield refine(sub(ZERO, mul(a, const(K))), mul(a, sub(ZERO, const(K))))
    yield refine(mul(sub(ZERO, a), const(K)), mul(a, sub(ZERO, const(K))))
    yield refine(xor(xor(a, b), b), a)


@INTEGERS
def factor_integers(a: Value, b: Value, x: Value) -> Rules:
    """One product does for two that share a factor."""
    k = const(K)
    for combine in (add, sub):
        yield refine(combine(mul(a, x), mul(b, x)), mul(combine(a, b), x))
        yield refine(combine(mul(x, k), x), mul(x, combine(k, ONE)), width() > 1)
    yield refine(sub(x, mul(x, k)), mul(x, sub(ONE, k)), width() > 1)
    yield refine(add(add(a, mul(x, k)), x), add(a, mul(x, add(k, ONE))), width() > 1)
    yield refine(add(add(a, mul(x, k)), mul(x, const(J))), add(a, mul(x, add(k, const(J)))))
    yield refine(add(mul(sub(a, x), k), x), sub(mul(a, k), mul(x, sub(k, ONE))), width() > 1)
    divides = J > 1, K > J, same(K % J, 0)
    yield refine(add(mul(a, k), mul(b, const(J))), mul(add(mul(a, const(K / J)), b), const(J)), *divides)
    yield refine(mul(add(mul(a, k), b), const(J)), add(mul(a, mul(k, const(J))), mul(b, const(J))))


@INTEGERS
def share_integers(a: Value, b: Value, c: Value, known: Value) -> Rules:
    """Regroup a chain, if that makes use of a term that exists."""
    exists = eq(known).to(some(a, c)), varies(known), ne(b).to(c)
    yield refine(some(some(a, b), c), some(some(a, c), b), obeys("regrouped"), *exists)
    yield refine(sub(add(a, b), c), add(sub(a, c), b), eq(known).to(sub(a, c)))
    yield refine(add(sub(a, b), c), sub(add(a, c), b), eq(known).to(add(a, c)))


@INTEGERS
def divide_by_power(x: Value, n: Value, power: i64, m: i64) -> Rules:
    """Division by a power of two is a shift, and its remainder a mask."""
    yield refine(udiv(x, const(K)), lshr(x, const(power)), *is_power(K, power))
    yield refine(urem(x, const(K)), and_(x, const(K - 1)), *is_power(K, power))
    yield refine(sdiv(x, const(K), mode=m), ashr(x, const(power)), *is_power(K, power), allows("exact", m))
    wrapped = srem(add(srem(x, const(K)), const(K)), const(K))
    yield refine(wrapped, and_(x, const(K - 1)), *is_power(K, power), width() - 2 > power)
    yield refine(sdiv(x, ONES), sub(ZERO, x))
    yield refine(udiv(x, shl(ONE, n)), lshr(x, n))
    yield refine(urem(x, shl(ONE, n)), and_(x, add(shl(ONE, n), ONES)))
    yield refine(mul(x, shl(ONE, n)), shl(x, n))


@INTEGERS
def join_divisions(x: Value, y: Value, m: i64, both: i64) -> Rules:
    """A quotient and its remainder make up the dividend, and a division undoes a product that does not wrap."""
    k, j = const(K), const(J)
    for divide, remain, flag in ((udiv, urem, "nuw"), (sdiv, srem, "nsw")):
        yield refine(add(mul(divide(x, y), y), remain(x, y)), x)
        yield refine(sub(x, mul(divide(x, k), k)), remain(x, k), K > 0)
        yield refine(divide(sub(x, remain(x, k)), k), divide(x, k), K > 0)
        multiple = K > 0, J > 0, same(K % J, 0)
        yield refine(remain(remain(x, k), j), remain(x, j), *multiple)
        yield refine(divide(mul(x, k, mode=m), j), mul(x, const(K / J)), *multiple, allows(flag, m))
        yield refine(remain(mul(x, k, mode=m), j), ZERO, *multiple, allows(flag, m))
    joined = K > 0, J > 0, same(both, K * J), same(both, wrap(both))
    yield refine(udiv(udiv(x, k), j), udiv(x, const(both)), *joined)
    for shift in (lshr, ashr):
        split = *is_amount(K), same(both, i64(1) << K), same(J, both - 1)
        yield refine(add(mul(shift(x, k), const(both)), and_(x, j)), x, *split)


@MORE_INTEGERS
def step_product(x: Value, y: Value, known: Value) -> Rules:
    """The next row of a grid starts one pitch after a row that is known."""
    old, exists = mul(add(y, const(K)), x), (varies(known), width() > 2)
    for step, combine in ((1, add), (-1, sub)):
        yield refine(old, combine(mul(y, x), x), eq(known).to(mul(y, x)), same(K, step), *exists)
        beside = eq(known).to(mul(add(y, const(J)), x)), same(K, J + step)
        yield refine(old, combine(mul(add(y, const(J)), x), x), *beside, *exists)


@MORE_INTEGERS
def recognize_remainder(x: Value, y: Value) -> Rules:
    """What a quotient leaves of its dividend is the remainder."""
    yield refine(sub(x, mul(udiv(x, y), y)), urem(x, y))
