"""Exact operations on floats that a target lacks: signs, classes, rounding, extremes and exponents.

No step keeps a fast-math flag unless it says so, since these formulas depend on how each step rounds.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.expand.expansion import (
    DOUBLE,
    FLOAT,
    FLUSHED,
    FORMATS,
    HALF,
    WORD,
    Format,
    M,
    R,
    expand,
    expand_flushed,
    expand_real,
)

EXACT = Group("expand-float", "legalize")

_NAN, _INFINITE, _NORMAL, _SUBNORMAL, _ZERO, _FINITE, _NEGATIVE, _ALL = 3, 516, 264, 144, 96, 504, 60, 1023
_TESTS = {_NAN: "isnan", _INFINITE: "isinf", _FINITE: "isfinite", _NORMAL: "isnormal"}


def _test(name: str, x: Value) -> Value:
    return term(name, BOOL, 0, x)


def _sticky(f: Format, top: Value, x: Value) -> Value:
    """A top word whose last bit is also set if any bit below it is."""
    low = f.low(x)
    return top if low is None else or_(top, zext(icmp("ne", low, f.k(0)), t=WORD), t=WORD)


@EXACT
def expand_double_words(x: Value, low: Value, high: Value) -> Rules:
    """Go through an `i64`."""
    long = like(I64)
    pattern, half = bitcast(x, t=long), const(32, long)
    yield expand("splitdouble:0", (x,), trunc(pattern, t=R))
    yield expand("splitdouble:1", (x,), trunc(lshr(pattern, half, t=long), t=R))
    yield expand(
        "asdouble", (low, high), bitcast(or_(shl(zext(high, t=long), half, t=long), zext(low, t=long), t=long), t=R)
    )


@EXACT
def expand_sign_bit(x: Value, y: Value) -> Rules:
    """Only the top word changes. A negation goes this way only where a subtraction would flush."""
    for f in FORMATS:
        flipped = f.joined(xor(f.top(x), f.k(f.sign), t=f.word), f.low(x))
        yield expand("fneg", (x,), flipped, f.matches, Flushes(T, FLUSHED), FLUSHED > 0)
        size = f.masked(x, ~f.sign)
        yield expand("fabs", (x,), f.joined(size, f.low(x)), f.matches)
        yield expand("copysign", (x, y), f.joined(or_(size, f.masked(y, f.sign), t=f.word), f.low(x)), f.matches)


@EXACT
def expand_class_test(x: Value) -> Rules:
    """Compare the magnitude with infinity. A `half` may be computed at a higher precision, so its bits are read."""
    size, exponent, top = HALF.masked(x, ~HALF.sign), HALF.masked(x, HALF.infinity), HALF.k(HALF.infinity)
    finite = icmp("ne", exponent, top)
    for name, new in (
        ("isnan", icmp("ugt", size, top)),
        ("isinf", icmp("eq", size, top)),
        ("isfinite", finite),
        ("isnormal", and_(finite, icmp("ne", exponent, HALF.k(0)), t=BOOL)),
    ):
        yield expand(name, (x,), new, HALF.matches, mode=M)
    finite = fcmp("olt", fabs(x), real(math.inf))
    for name, new in (
        ("isnan", fcmp("uno", x, x)),
        ("isinf", fcmp("oeq", fabs(x), real(math.inf))),
        ("isfinite", finite),
    ):
        yield expand_real(name, (x,), new, width() > 16, mode=M)
    for f in (FLOAT, DOUBLE):
        yield expand(
            "isnormal", (x,), and_(finite, fcmp("oge", fabs(x), power_of_two(1 - f.bias)), t=BOOL), f.matches, mode=M
        )


@EXACT
def split_fpclass(x: Value, mask: i64) -> Rules:
    """A mask is the union of its kinds of value, and a kind of one sign is that kind and a test of the sign."""

    def within(classes: i64 | int) -> Value:
        return term("is.fpclass", BOOL, 0, x, const(classes, I32))

    operands, earlier = (x, const(mask, I32)), 0
    for classes, value in ((0, 0), (_ALL, -1)):
        yield expand("is.fpclass", operands, const(value, R), same(mask, classes), mode=M)
    for classes, name in _TESTS.items():
        yield expand("is.fpclass", operands, _test(name, x), same(mask, classes), mode=M)
    for classes in (_NAN, _INFINITE, _NORMAL, _ZERO):
        yield expand("is.fpclass", operands, not_(within(classes), BOOL), same(mask, _ALL ^ classes), mode=M)
    for kind in (_NAN, _INFINITE, _NORMAL, _SUBNORMAL):
        first = same(mask & earlier, 0), mask & kind > 0, mask & ~kind > 0, differ(mask, _FINITE), mask < _ALL
        yield expand("is.fpclass", operands, or_(within(mask & kind), within(mask & ~kind), t=BOOL), *first, mode=M)
        earlier |= kind
    for f in FORMATS:
        for sign, predicate in ((_NEGATIVE, "slt"), (_NEGATIVE << 4, "sge")):
            signed = icmp(predicate, f.top(x), f.k(0))
            for kind in (_INFINITE, _NORMAL, _SUBNORMAL):
                new = and_(within(kind), signed, t=BOOL)
                yield expand("is.fpclass", operands, new, same(mask, kind & sign), f.matches, mode=M)


@EXACT
def expand_fpclass(x: Value) -> Rules:
    """Read the bits for zeros, subnormals and the two NaNs: a comparison might flush or quiet them."""
    for f in FORMATS:
        whole, size = _sticky(f, f.top(x), x), _sticky(f, f.masked(x, ~f.sign), x)
        quiet = 1 << f.shift - 1
        for classes, new in (
            (1, icmp("ult", sub(size, f.k(f.infinity + 1), t=f.word), f.k(quiet - 1))),
            (2, icmp("uge", size, f.k(f.infinity + quiet))),
            (32, icmp("eq", whole, f.k(f.sign))),
            (64, icmp("eq", whole, f.k(0))),
            (_ZERO, icmp("eq", size, f.k(0))),
            (_SUBNORMAL, icmp("ult", sub(size, f.k(1), t=f.word), f.k(2 * quiet - 1))),
        ):
            yield expand("is.fpclass", (x, const(classes, I32)), new, f.matches, mode=M)


def _nearest(f: Format, x: Value) -> Value:
    size, whole = fabs(x), power_of_two(f.fraction_bits)
    return select(fcmp("olt", size, whole), op("copysign", fsub(fadd(size, whole), whole), x), x)


@EXACT
def expand_roundeven(x: Value) -> Rules:
    """A shader's rounding mode is fixed. Adding the first power of two whose neighbours are all whole rounds."""
    for name in ("rint", "nearbyint"):
        yield expand(name, (x,), op("roundeven", x))
    for f in FORMATS:
        yield from expand_flushed("roundeven", (x,), partial(_nearest, f), f.matches, mode=M)


@EXACT
def expand_floor(x: Value) -> Rules:
    """Round to nearest, and step back if that went up. The other directions are mirror images."""
    nearest = op("roundeven", x)
    yield expand_real("floor", (x,), select(fcmp("ogt", nearest, x), fsub(nearest, real(1.0)), nearest), mode=M)
    yield from expand_flushed("ceil", (x,), lambda a: fneg(op("floor", fneg(a))), mode=M)
    yield from expand_flushed("ftrunc", (x,), lambda a: op("copysign", op("floor", fabs(a)), a), mode=M)


def _away(f: Format, x: Value) -> Value:
    return op("ftrunc", fadd(x, op("copysign", real(0.5 - 2.0 ** (-2 - f.fraction_bits)), x)))


@EXACT
def expand_round(x: Value) -> Rules:
    """Add the float just below one half, away from zero: a half itself would carry that very float up to 1."""
    for f in FORMATS:
        yield from expand_flushed("round", (x,), partial(_away, f), f.matches, mode=M)


@EXACT
def expand_fraction(x: Value) -> Rules:
    """Subtract the whole part. For `modf`, the rest has the sign of x, and is zero for an infinity."""
    yield expand("frac", (x,), fsub(x, op("floor", x)))
    whole = op("ftrunc", x)
    yield expand("modf:1", (x,), whole, mode=M)
    yield expand_real(
        "modf:0", (x,), op("copysign", select(fcmp("oeq", x, whole), real(0.0), fsub(x, whole)), whole), mode=M
    )


def _extreme(f: Format, stem: str, merge: Callable[..., Value], a: Value, b: Value) -> Value:
    tie = f.joined(merge(f.top(a), f.top(b), t=f.word), f.low(a))
    return select(fcmp("oeq", a, b), tie, op(f"{stem}num", a, b))


@EXACT
def expand_minimum(a: Value, b: Value) -> Rules:
    """The GPU's own extremes pass over NaN, and need not put -0 below +0. Equal operands differ only in that sign."""
    for stem, merge in (("min", or_), ("max", and_)):
        number, plain = op(f"{stem}imumnum", a, b), op(f"{stem}num", a, b)
        yield expand(f"{stem}imum", (a, b), number, allows("nnan"))
        yield expand_real(f"{stem}imum", (a, b), select(fcmp("uno", a, b), real(math.nan), number), forbids("nnan"))
        yield expand(f"{stem}imumnum", (a, b), plain, allows("nsz"))
        for f in FORMATS:
            formula = partial(_extreme, f, stem, merge)
            yield from expand_flushed(f"{stem}imumnum", (a, b), formula, forbids("nsz"), f.matches)


def _chosen(wins: str, a: Value, b: Value) -> Value:
    signed = a if wins == "olt" else b
    tie = and_(fcmp("oeq", a, b), fcmp("olt", op("copysign", real(1.0), signed), real(0.0)), t=BOOL)
    return select(or_(or_(fcmp(wins, a, b), fcmp("uno", b, b), t=BOOL), tie, t=BOOL), a, b)


@EXACT
def expand_minnum(a: Value, b: Value) -> Rules:
    """Choose the first operand if it wins, if the second is NaN, or if they are equal and it has the winning sign."""
    for name, wins in (("minnum", "olt"), ("maxnum", "ogt")):
        yield from expand_flushed(name, (a, b), partial(_chosen, wins), mode=M)


@EXACT
def expand_ldexp(x: Value, n: Value, k: i64, given: i64) -> Rules:
    """Multiply by three normal powers of two, the largest last. If an earlier product rounds, the last one gives 0."""
    for f in FORMATS:
        low, high = 1 - f.bias, f.bias
        yield expand("ldexp", (x, const(k, given)), fmul(x, power_of_two(k)), f.matches, k >= low, k <= high, mode=M)
        left, factors = n, []
        for _ in range(3):
            step = smin(smax(left, const(low, WORD), t=WORD), const(high, WORD), t=WORD)
            left = sub(left, step, t=WORD)
            top = shl(add(step, const(f.bias, WORD), t=WORD), const(f.shift, WORD), t=WORD)
            factors.append(f.joined(resize(top, f.word)))
        new = fmul(fmul(fmul(x, factors[2]), factors[1]), factors[0])
        yield expand("ldexp", (x, n), new, f.matches, typed(n, WORD), mode=M)
    limited = smin(smax(n, const(-4096, given), t=given), const(4096, given), t=given)
    for exponent, condition in ((sext(n, t=WORD), width(given) < 32), (trunc(limited, t=WORD), width(given) > 32)):
        yield expand("ldexp", (x, n), op("ldexp", x, exponent), typed(n, given), condition)


@EXACT
def expand_frexp(x: Value) -> Rules:
    """Make a subnormal normal, then swap its exponent for that of one half. Zero, infinity and NaN stay."""
    for f in FORMATS:
        tiny = icmp("eq", f.masked(x, f.infinity), f.k(0))
        scaled = select(tiny, fmul(x, power_of_two(f.fraction_bits)), x)
        field = lshr(f.masked(scaled, f.infinity), f.k(f.shift), t=f.word)
        normal = icmp("ult", sub(field, f.k(1), t=f.word), f.k(2 * f.bias))
        top = or_(f.masked(scaled, ~f.infinity), f.k(f.bias - 1 << f.shift), t=f.word)
        yield expand("frexp:0", (x,), select(normal, f.joined(top, f.low(scaled)), scaled), f.matches, mode=M)
        bias = select(tiny, const(f.bias - 1 + f.fraction_bits, WORD), const(f.bias - 1, WORD), t=WORD)
        exponent = select(normal, sub(resize(field, WORD), bias, t=WORD), const(0, WORD), t=WORD)
        yield expand("frexp:1", (x,), exponent, f.matches, same(R, WORD), mode=M)
    for cast, condition in ((sext, width(R) > 32), (trunc, width(R) < 32)):
        yield expand("frexp:1", (x,), cast(term("frexp:1", WORD, 0, x), t=R), condition)


@EXACT
def expand_fma(a: Value, b: Value, c: Value, wide: i64) -> Rules:
    """The product is exact in the next wider type. The sum there is rounded to odd, so that it can be rounded again.

    Knuth's two-sum gives the error of the sum.
    """
    yield expand("fma", (a, b, c), op("fmuladd", a, b, c), allows("afn"), gradual())
    for narrow, f in ((HALF, FLOAT), (FLOAT, DOUBLE)):
        x, y, z = (op("fpext", v, t=wide) for v in (a, b, c))
        product = fmul(x, y, t=wide)
        total = fadd(product, z, t=wide)
        part = fsub(total, product, t=wide)
        error = fadd(fsub(product, fsub(total, part, t=wide), t=wide), fsub(z, part, t=wide), t=wide)
        zero = const(0, wide)
        inward = xor(fcmp("olt", error, zero), fcmp("olt", total, zero), t=BOOL)
        low = f.low(total)
        last = or_(sub(f.top(total) if low is None else low, zext(inward, t=WORD), t=WORD), f.k(1), t=WORD)
        if low is None:
            odd = bitcast(last, t=wide)
        else:
            borrow = zext(and_(inward, icmp("eq", low, f.k(0)), t=BOOL), t=WORD)
            odd = op("asdouble", last, sub(f.top(total), borrow, t=WORD), t=wide)
        new = op("fptrunc", select(fcmp("one", error, zero), odd, total, t=wide))
        yield expand("fma", (a, b, c), new, narrow.matches, same(wide, like(f.code)), mode=M)
