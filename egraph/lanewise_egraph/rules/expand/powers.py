"""Powers, exponentials and logarithms that a target lacks, from products, `exp2` and `log2`.

`exp2(log2(x) y)` is a power only for a positive x, and is NaN for 0 to the 0. No flag allows that: `afn` permits a less
accurate number, and `nnan` would make poison of a defined result. So the short form is used only where the exponent or
the base shows that the other cases cannot arise.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.expand.expansion import (
    UNBOUNDED,
    UNCHECKED,
    M,
    as_read,
    canonical,
    expand_flushed,
    expand_real,
    spread,
)
from lanewise_egraph.rules.expand.math import MATH

ONE, ZERO = real(1.0), real(0.0)
G, H = var("G", i64), var("H", i64)  # the flags of the ops that make a base
J, K = var("J", i64), var("K", i64)  # the bits of two constants

# The constant K, which is held as a double: its exponent, its digits, and which of those is the digit of the ones.
_EXPONENT = (K >> 52 & 2047) - 1023
_DIGITS = (K & (1 << 52) - 1 | 1 << 52) << 1
_POINT = (53 - _EXPONENT).max(0).min(61)
_ORDINARY = _EXPONENT >= -14, _EXPONENT < 1024  # finite, and normal in every type
_FRACTION = _DIGITS & (i64(1) << _POINT) - 1
_WHOLE, _PARITY = same(_FRACTION, 0), _DIGITS >> _POINT & 1

_LOG2 = {"exp": 1 / Decimal(2).ln(), "exp10": Decimal(10).ln() / Decimal(2).ln()}  # of each base


def _is_accurate(mode: Number = F) -> Fact:
    """A `half` has too few digits to hold an exponent, unless `afn` allows the loss."""
    return (width() - 16 | only("afn", mode)) > 0


def _power(x: Value, y: Value) -> Value:
    """For a positive x. A step may be infinite where the result is not."""
    return op("exp2", fmul(op("log2", x, mode=UNCHECKED), y, mode=UNCHECKED), mode=UNCHECKED)


def _not_negative(z: Value) -> Iterator[tuple[Value, tuple[Fact, ...]]]:
    """Values that are never below zero, though they may be -0, each with its conditions."""
    for name in ("fabs", "saturate", "exp2", "sqrt", "frac"):
        yield op(name, z, mode=G), ()
    yield fmul(z, z, mode=G), ()
    yield fsub(ONE, op("saturate", z, mode=H), mode=G), ()
    yield minnum(maxnum(z, ZERO, mode=H), const(J), mode=G), (J > 0, J >> 52 <= 1023)
    for pair in ((z, const(J)), (const(J), z)):
        yield maxnum(*pair, mode=G), (J >= 0, J >> 52 <= 1023)  # a lower bound from 0 up to 2


@MATH
def widen_half_power(x: Value, y: Value) -> Rules:
    """In a `half`, rounding the exponent would cost a dozen ulps, so the work is done in a `float`."""
    wide, conditions = like(F32), (same(scalar(), F16), forbids("afn"))
    base = op("fpext", x, t=wide)
    for name, operands, widened in (
        ("exp", (x,), (base,)),
        ("exp10", (x,), (base,)),
        ("powi", (x, y), (base, y)),
        ("pow", (x, y), (base, op("fpext", y, t=wide))),
    ):
        yield expand_real(name, operands, op("fptrunc", op(name, *widened, t=wide)), *conditions)
    constant = op("fptrunc", op("pow", base, const(K, wide), t=wide))
    yield expand_real("pow", (x, const(K)), constant, *conditions, *_ORDINARY)


@MATH
def expand_exp(x: Value) -> Rules:
    """Change the base to 2. Without `afn`, the whole part of x meets the first 12 bits of the factor, which is exact.

    The exponent may overflow where the result is 0.
    """
    whole = op("ftrunc", x, mode=0)
    rest = select(fcmp("oeq", whole, x, mode=0), ZERO, fsub(x, whole, mode=0))
    for name, factor in _LOG2.items():
        exponent = fmul(real(float(factor)), x, mode=UNBOUNDED)
        yield expand_real(name, (x,), op("exp2", exponent, mode=UNBOUNDED), allows("afn"))
        head = math.floor(factor * 1024) / Decimal(1024)
        large = fmul(whole, real(float(head)))
        small = fadd(fmul(whole, real(float(factor - head))), fmul(rest, real(float(factor))))
        yield expand_real(name, (x,), fmul(op("exp2", large), op("exp2", small)), width() > 16, mode=M)


@MATH
def expand_log(x: Value) -> Rules:
    """Change the base to 2."""
    for name, factor in (("log", math.log(2)), ("log10", math.log10(2))):
        yield expand_real(name, (x,), fmul(real(factor), op("log2", x)))


def _of_magnitude(size: Value, y: Value) -> Value:
    """The logarithm of the largest float rounds up, so an exponent of 1 must not go through it."""
    unchanged = or_(fcmp("oeq", size, ONE), fcmp("oeq", y, ONE), t=BOOL)
    return select(fcmp("oeq", y, ZERO), ONE, select(unchanged, size, _power(size, y)))


def _has_fraction(y: Value) -> Value:
    return fcmp("one", op("ftrunc", y, mode=0), y, mode=0)


def _any_power(x: Value, y: Value) -> Value:
    whole, power = fcmp("oeq", op("ftrunc", y), y), _of_magnitude(fabs(x), y)
    odd = and_(whole, _has_fraction(fmul(y, real(0.5))), t=BOOL)
    negative = and_(fcmp("olt", x, ZERO), fcmp("ogt", x, real(-math.inf)), t=BOOL)
    unreal = and_(negative, fcmp("une", op("ftrunc", y), y), t=BOOL)
    return select(unreal, real(math.nan), select(odd, op("copysign", power, x), power))


@MATH
def expand_pow(x: Value, y: Value) -> Rules:
    """The power of the magnitude, with C's answers for a negative base, a base of 1 and an exponent of 0."""
    yield from expand_flushed("pow", (x, y), _any_power, _is_accurate(M), mode=M)
    size = fabs(x, mode=G)
    yield expand_real("pow", (size, y), _of_magnitude(size, y), _is_accurate(M), gradual(), mode=M)


@MATH
def expand_fast_pow(x: Value, y: Value, z: Value) -> Rules:
    """With no NaN, a negative base has a whole exponent. With no infinity, only an exponent of 0 needs care."""
    fast = allows("afn nnan ninf nsz")

    def guarded(size: Value) -> Value:
        return select(fcmp("oeq", y, ZERO), ONE, _power(size, y))

    power = guarded(fabs(x))
    negated = and_(fcmp("olt", x, ZERO), _has_fraction(fmul(y, real(0.5), mode=0)), t=BOOL)
    yield expand_real("pow", (x, y), select(negated, fneg(power, mode=UNCHECKED), power), fast)
    for base, conditions in _not_negative(z):
        yield expand_real("pow", (base, y), guarded(base), fast, *conditions)
        inverse = fdiv(ONE, x)  # of a finite number, and so not 0, as in a gamma curve
        yield expand_real("pow", (base, inverse), _power(base, inverse), fast, width() > 16, gradual(), *conditions)


@MATH
def expand_constant_pow(x: Value, y: Value, z: Value) -> Rules:
    """A constant tells which cases can arise. A small whole exponent is products; an illegal one sheds a factor."""
    k, known = const(K), (*_ORDINARY, _is_accurate())
    lowered = partial(expand_real, "pow", (x, k))
    yield lowered(ONE, same(K & (1 << 63) - 1, 0))
    count = const((_DIGITS >> _POINT) * (K >> 63 | 1), I32)
    yield lowered(op("powi", x, count), *known, _WHOLE, _EXPONENT < 4)
    yield lowered(_power(fabs(x), k), *known, _WHOLE, same(_PARITY, 0))
    odd = *known, _WHOLE, same(_PARITY, 1), _EXPONENT >= 1
    yield lowered(fmul(_power(fabs(x), fsub(k, ONE, mode=0)), x), *odd, K > 0)
    yield lowered(fdiv(_power(fabs(x), fadd(k, ONE, mode=0)), x), *odd, K < 0)
    yield lowered(_power(x, k), *known, _FRACTION > 0, allows("ninf"))
    mirrored = select(fcmp("oeq", x, real(-math.inf), mode=0), real(math.inf), x)
    yield lowered(_power(mirrored, k), *known, _FRACTION > 0)
    for base, conditions in _not_negative(z):
        yield expand_real("pow", (base, k), _power(base, k), *known, allows("nsz"), *conditions)
    modest = K > 0, differ(K, 1023 << 52), _EXPONENT < 15  # the logarithm of the largest float rounds up
    yield expand_real("pow", (k, y), _power(k, y), *known, *modest)


@MATH
def expand_powi(x: Value, n: Value, given: i64) -> Rules:
    """The exponent is one scalar for all lanes. As a float it may round, so its own last bit gives the sign."""
    odd = icmp("ne", and_(n, const(1, given), t=given), const(0, given), t=I1)
    for exponent, condition in spread(op("sitofp", n, t=scalar())):
        size = op("pow", fabs(x), exponent, mode=UNBOUNDED)
        conditions = condition, typed(n, given), _is_accurate()
        for base, flushes in as_read(x):
            yield expand_real("powi", (x, n), select(odd, op("copysign", size, base), size), *conditions, *flushes)
        rough = select(fcmp("oeq", exponent, ZERO, mode=0), ONE, _power(fabs(x), exponent))
        signed = select(odd, select(fcmp("olt", x, ZERO), fneg(rough, mode=UNCHECKED), rough), rough)
        yield expand_real("powi", (x, n), signed, *conditions, allows("afn nnan ninf nsz"), width() > 16, lacks("pow"))


@MATH
def expand_constant_powi(x: Value, z: Value, n: i64, given: i64) -> Rules:
    """Square and multiply. For a negative exponent the reciprocal comes first, so that no step overflows early."""

    def power(count: Number, base: Value = x) -> Value:
        return op("powi", base, const(count, given))

    lowered = partial(expand_real, "powi", (x, const(n, given)))
    yield lowered(ONE, same(n, 0))
    yield lowered(x, same(n, 1), gradual())
    yield lowered(canonical(x), same(n, 1))
    yield lowered(fdiv(ONE, x), same(n, -1))
    yield lowered(fmul(x, x), same(n, 2))
    even = same(n & 1, 0), differ(n, 0)
    yield lowered(fmul(power(n >> 1), power(n >> 1)), *even)
    yield lowered(fmul(power(n - 1), x), same(n & 1, 1), n > 1)
    yield lowered(fmul(power(n + 1), power(-1)), same(n & 1, 1), n < -1)
    exponent = op("sitofp", const(n, like(given)))
    direct = *even, n.max(~n) > 16, width() > 16, lacks("pow")  # shorter than the products
    yield lowered(_power(fabs(x), exponent), *direct)
    for base, conditions in _not_negative(z):
        yield expand_real("powi", (base, const(n, given)), _power(base, exponent), *direct, *conditions)
