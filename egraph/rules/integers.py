"""Integer arithmetic. Every commutative op is stated in both orders, so each other rule is written for one.

A rule may leave an op on constants, to be folded later. No rule reassociates blindly: it moves a constant, cancels
a term, or regroups towards a term that exists.
"""

from __future__ import annotations

from egglog import eq, i64, ne, var

from egraph.group import Group, Rules
from egraph.sugar import (
    BOOL,
    Fact,
    Number,
    T,
    add,
    allows,
    and_,
    ashr,
    const,
    differ,
    equate,
    flags,
    lshr,
    mul,
    op,
    or_,
    refine,
    same,
    sdiv,
    shl,
    srem,
    sub,
    term,
    typed,
    udiv,
    urem,
    width,
    wrap,
    xor,
)
from egraph.terms import Value, refines

INTEGERS = Group("integers", "optimize")

K, J = var("K", i64), var("J", i64)
ZERO, ONE, ONES = const(0), const(1), const(-1)
EXTREMES = ("smin", "smax", "umin", "umax")
ASSOCIATIVE = ("add", "mul", "and", "or", "xor", *EXTREMES)


def is_power(n: Number, exponent: Number) -> tuple[Fact, ...]:
    """The conditions that n is 2 or a higher power of it."""
    return n > 1, same(n & n - 1, 0), same(exponent, n.log2())


def is_amount(n: Number, t: Number = T) -> tuple[Fact, ...]:
    """The conditions that a shift by n moves something, and is no poison."""
    return n > 0, n < width(t)


@INTEGERS
def commute_integers(a: Value, b: Value, m: i64) -> Rules:
    """The order of these operands does not matter."""
    for name in ASSOCIATIVE:
        yield equate(term(name, T, m, a, b), term(name, T, m, b, a))


@INTEGERS
def merge_integer_flags(a: Value, b: Value, twin: Value, m: i64, other: i64) -> Rules:
    """Two ops that differ only in what they promise are one op, which promises what both do."""
    for name in ("add", "sub", "mul", "shl", "lshr", "ashr", "or"):
        elsewhere = eq(twin).to(term(name, T, other, a, b))
        yield refine(term(name, T, m, a, b), term(name, T, m & other, a, b), elsewhere, m & ~other > 0)
    for name in ("zext", "trunc", "uitofp"):
        yield refine(
            term(name, T, m, a), term(name, T, m & other, a), eq(twin).to(term(name, T, other, a)), m & ~other > 0
        )


@INTEGERS
def fold_new_constant(value: i64) -> Rules:
    """The constants that these rules leave are worked out at once, so that the next rule can match them."""
    for name, exact in (("add", K + J), ("sub", K - J), ("mul", K * J), ("and", K & J), ("or", K | J), ("xor", K ^ J)):
        yield equate(term(name, T, 0, const(K), const(J)), const(value), same(value, wrap(exact)))


@INTEGERS
def neutral_integer(x: Value) -> Rules:
    """The constant changes nothing."""
    for names, neutral in (("add sub or xor shl lshr ashr umax", ZERO), ("mul udiv sdiv", ONE), ("and umin", ONES)):
        for name in names.split():
            yield refine(op(name, x, neutral), x)
    for operands in ((x, ZERO), (ZERO, x)):
        yield refine(op("uadd.with.overflow:0", *operands), x)
        yield refine(op("uadd.with.overflow:1", *operands, t=BOOL), const(0, BOOL), typed(x, T))


@INTEGERS
def absorbing_integer(x: Value) -> Rules:
    """The constant decides the result."""
    for name, absorbing in (("mul", ZERO), ("and", ZERO), ("umin", ZERO), ("or", ONES)):
        yield refine(op(name, x, absorbing), absorbing)
    for name in ("shl", "lshr", "ashr", "udiv", "urem"):
        yield refine(op(name, ZERO, x), ZERO)
    for name in ("urem", "srem"):
        yield refine(op(name, x, ONE), ZERO)


@INTEGERS
def equal_integers(x: Value) -> Rules:
    """Both operands are one value."""
    for names, new in (("sub xor urem srem", ZERO), ("and or smin smax umin umax", x)):
        for name in names.split():
            yield refine(op(name, x, x), new)
    yield refine(add(x, x), mul(x, const(2)), width() > 2)


@INTEGERS
def spell_as_sum(x: Value, y: Value, z: Value, m: i64, power: i64) -> Rules:
    """Sums and products are what the other rules match, so shifts, differences and multiply-adds are those too."""
    yield equate(shl(x, const(K), mode=m), mul(x, const(i64(1) << K), mode=m), K > 0, width().min(64) - 1 > K)
    yield equate(mul(x, const(K), mode=m), shl(x, const(power), mode=m), *is_power(K, power))
    negated = same(J, wrap(0 - K)), differ(K, J)
    yield equate(sub(x, const(K), mode=m), add(x, const(J), mode=m), *negated, same(m & flags("nuw"), 0))
    yield refine(sub(x, const(K), mode=m), add(x, const(J)), *negated, allows("nuw", m))
    yield refine(or_(x, y, mode=m), add(x, y), allows("disjoint", m))
    yield equate(xor(x, ONES, mode=0), sub(ONES, x))
    yield refine(mul(x, ONES), sub(ZERO, x))
    for name in ("imad", "umad"):
        yield equate(op(name, x, y, z), add(mul(x, y), z))


@INTEGERS
def join_integer_constants(x: Value, m: i64, inner: i64) -> Rules:
    """Two constants of a chain become one."""
    k, j = const(K), const(J)
    for name in ASSOCIATIVE:
        yield refine(op(name, op(name, x, k), j), op(name, x, op(name, k, j)))
    yield refine(add(or_(x, k, mode=m), j), add(x, add(k, j)), allows("disjoint", m))
    yield refine(add(sub(k, x), j), sub(add(k, j), x))
    yield refine(sub(j, add(x, k)), sub(sub(j, k), x))
    yield refine(sub(j, sub(k, x)), add(x, sub(j, k)))


@INTEGERS
def lift_integer_constant(x: Value, y: Value, m: i64) -> Rules:
    """A constant moves outwards, where it meets others, and where what is left is more often shared."""
    k, j, moves = const(K), const(J), differ(K, 0)
    for name in ("add", "mul", "xor"):
        yield refine(op(name, op(name, x, k), y), op(name, op(name, x, y), k), moves)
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
    yield refine(sub(sub(a, c), sub(b, c)), sub(a, b))
    yield refine(sub(sub(c, a), sub(c, b)), sub(b, a))
    yield refine(add(sub(a, b), sub(b, c)), sub(a, c))
    yield refine(add(sub(a, b), add(b, c)), add(a, c))
    yield refine(sub(add(add(a, b), c), a), add(b, c))
    yield refine(sub(ZERO, sub(a, b)), sub(b, a))
    yield refine(sub(ZERO, mul(a, const(K))), mul(a, sub(ZERO, const(K))))
    yield refine(mul(sub(ZERO, a), b), sub(ZERO, mul(a, b)))
    yield refine(mul(sub(ZERO, a), const(K)), mul(a, sub(ZERO, const(K))))
    yield refine(xor(xor(a, b), b), a)
    yield refine(xor(xor(a, b), xor(a, c)), xor(b, c))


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
    for name in ("add", "mul", "and", "or", "xor"):
        yield refine(
            op(name, op(name, a, b), c), op(name, op(name, a, c), b), eq(known).to(op(name, a, c)), ne(b).to(c)
        )
    yield refine(sub(add(a, b), c), add(sub(a, c), b), eq(known).to(sub(a, c)))
    yield refine(add(sub(a, b), c), sub(add(a, c), b), eq(known).to(add(a, c)))


@INTEGERS
def divide_by_power(x: Value, n: Value, power: i64, m: i64) -> Rules:
    """Division by a power of two is a shift, and its remainder a mask."""
    yield refine(udiv(x, const(K)), lshr(x, const(power)), *is_power(K, power))
    yield refine(urem(x, const(K)), and_(x, const(K - 1)), *is_power(K, power))
    yield refine(sdiv(x, const(K), mode=m), ashr(x, const(power)), *is_power(K, power), allows("exact", m))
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
        yield refine(
            divide(divide(x, k), j), divide(x, const(both)), K > 0, J > 0, same(both, K * J), same(both, wrap(both))
        )
        multiple = K > 0, J > 0, same(K % J, 0)
        yield refine(remain(remain(x, k), j), remain(x, j), *multiple)
        yield refine(divide(mul(x, k, mode=m), j), mul(x, const(K / J)), *multiple, allows(flag, m))
        yield refine(remain(mul(x, k, mode=m), j), ZERO, *multiple, allows(flag, m))
    for shift in (lshr, ashr):
        yield refine(add(shl(shift(x, k), k), and_(x, j)), x, *is_amount(K), same(J, (i64(1) << K) - 1))
