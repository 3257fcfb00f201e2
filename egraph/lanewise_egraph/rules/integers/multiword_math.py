"""Products, quotients, bit counts and float conversions of the integers that `words` splits. None adds a branch."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.integers.multiword import (
    FILLED,
    LONG,
    WORDS,
    K,
    U,
    count,
    each,
    fitted,
    is_negative,
    long_operand,
)
from lanewise_egraph.rules.simplify.bits import down, up


def _negated_if(negative: Value, x: Value, t: Number = T) -> Value:
    sign = sext(negative, t=t)
    return sub(xor(x, sign, t=t), sign, t=t)


def _magnitude(x: Value, t: Number = T) -> Value:
    return _negated_if(is_negative(x, t), x, t)


@WORDS
def long_product(a: Value, b: Value, words: i64) -> Rules:
    """Long multiplication: a row for each word of `b`, whose high halves are added one word further up."""
    k = words - 1
    row = add(h.lows(a, word(b, k)), up(h.highs(a, word(b, k)), 32))
    yield refine(mul(a, b), h.product(a, b, words=count()), LONG)
    yield refine(h.product(a, b, words=words), row, same(k, 0))
    yield refine(h.product(a, b, words=words), add(h.product(a, b, words=k), up(row, k * 32)), k > 0)
    yield refine(each(h.lows(a, b)), fitted(mul(word(a, K), b, t=I32)), LONG)
    yield refine(each(h.highs(a, b)), fitted(op("umul:0", word(a, K), b, t=I32)), LONG)


@WORDS
def long_division(a: Value, b: Value, k: i64) -> Rules:
    """Bring down one bit at a time, and subtract the divisor where it fits."""
    brought = or_(up(h.remainder(a, b, skip=k + 1), 1), bits(a, k, 1))
    short = icmp("ult", brought, b, t=I1)
    digit = up(zext(xor(short, const(-1, I1), t=I1)), k)
    for partial, divide, step in (
        (h.remainder, urem, select(short, brought, sub(brought, b))),
        (h.quotient, udiv, or_(h.quotient(a, b, skip=k + 1), digit)),
    ):
        yield refine(divide(a, b), partial(a, b), LONG)
        yield refine(partial(a, b, skip=k), step, k < width())
        yield refine(partial(a, b, skip=k), const(0), k >= width())


@WORDS
def long_signed(a: Value, b: Value) -> Rules:
    """Work on the magnitudes, and put the sign back."""
    x, y = _magnitude(a), _magnitude(b)
    yield refine(sdiv(a, b), _negated_if(xor(is_negative(a), is_negative(b), t=I1), udiv(x, y)), LONG)
    yield refine(srem(a, b), _negated_if(is_negative(a), urem(x, y)), LONG)
    yield refine(op("abs", a, b), x, LONG)
    size = op("uitofp", _magnitude(a, U))
    yield refine(op("sitofp", a), select(is_negative(a, U), fneg(size), size), *long_operand(a))


@WORDS
def long_extremes(a: Value, b: Value) -> Rules:
    """Compare, and choose."""
    for name, predicate in (("smin", "slt"), ("smax", "sgt"), ("umin", "ult"), ("umax", "ugt")):
        yield refine(op(name, a, b), select(icmp(predicate, a, b, t=I1), a, b), LONG)


@WORDS
def long_counting(x: Value, flag: Value, k: i64) -> Rules:
    """Add up the counts of the words. A run of zeros ends in the first word that has a set bit."""
    zero, defined = const(0, I32), const(0, I1)
    yield refine(op("ctpop", x), zext(h.ones(x)), LONG)
    yield refine(op("cttz", x, flag), zext(h.trailing(x)), LONG)
    yield refine(op("ctlz", x, flag), zext(sub(const(width(), I32), h.magnitude(x), t=I32)), LONG)
    own, inside, past = word(x, k), (typed(x, U), k < count(U)), (typed(x, U), k >= count(U))
    ones, trailing, length = (counter(x, skip=k + 1) for counter in (h.ones, h.trailing, h.magnitude))
    empty = icmp("eq", own, zero, t=I1)
    lowest = add(op("cttz", own, defined, t=I32), const(k * 32, I32), t=I32)
    highest = select(empty, zero, sub(const(k * 32 + 32, I32), op("ctlz", own, defined, t=I32), t=I32), t=I32)
    for counter, step, last in (
        (h.ones, add(op("ctpop", own, t=I32), ones, t=I32), 0),
        (h.trailing, select(empty, trailing, lowest, t=I32), width(U)),
        (h.magnitude, op("umax", highest, length, t=I32), 0),
    ):
        yield refine(counter(x, skip=k), step, *inside)
        yield refine(counter(x, skip=k), const(last, I32), *past)


@WORDS
def long_reversal(x: Value) -> Rules:
    """Each word is the reverse of the field that lies as far from the other end."""
    opposite = bits(x, width() - K * 32 - FILLED, FILLED, I32)
    for name in ("bitreverse", "bswap"):
        yield refine(each(op(name, x)), down(op(name, opposite, t=I32), 32 - FILLED, I32), LONG)


@WORDS
def long_to_float(x: Value) -> Rules:
    """Convert the highest bits, the last of them set if any below it is, so that they round as the whole does."""

    def rounded(precision: int, bias: int) -> tuple[Value, Value, Value]:
        """The low and high word of those bits, and the biased exponent that scales them back."""
        excess = sub(h.magnitude(x), const(precision, I32), t=I32)
        excess = smax(excess, const(0, I32), t=I32)
        kept = lshr(x, zext(excess, t=U), t=U)
        lost = icmp("ult", h.trailing(x), excess, t=I1)
        exponent = add(umin(excess, const(bias + 1, I32), t=I32), const(bias, I32), t=I32)
        return or_(word(kept, 0), zext(lost, t=I32), t=I32), word(kept, 1), exponent

    yield refine(op("uitofp", x, t=F16), op("fptrunc", op("uitofp", x, t=F32), t=F16), *long_operand(x))
    least, _, exponent = rounded(32, 127)
    single = fmul(op("uitofp", least, t=F32), bitcast(up(exponent, 23, I32), t=F32), t=F32)
    yield refine(op("uitofp", x, t=F32), single, *long_operand(x))
    least, most, exponent = rounded(64, 1023)
    total = fadd(fmul(op("uitofp", most, t=F64), power_of_two(32, F64), t=F64), op("uitofp", least, t=F64), t=F64)
    for scale, condition in (
        (op("asdouble", const(0, I32), up(exponent, 20, I32), t=F64), has("asdouble", I32)),
        (bitcast(up(zext(exponent, t=I64), 52, I64), t=F64), lacks("asdouble", I32)),
    ):
        yield refine(op("uitofp", x, t=F64), fmul(total, scale, t=F64), *long_operand(x), condition)


@WORDS
def float_to_long(x: Value) -> Rules:
    """Shift the significand by the exponent. What does not fit was poison."""
    for source, fraction, exponent_bits in ((F16, 10, 5), (F32, 23, 8), (F64, 52, 11)):
        room = integer(width().max(fraction + 12))
        significand = or_(bits(x, 0, fraction, room), const(1 << fraction, room), t=room)
        point = const((1 << exponent_bits - 1) - 1 + fraction, I32)
        exponent = bits(x, fraction, exponent_bits, I32)
        right = umin(sub(point, exponent, t=I32), const(fraction + 1, I32), t=I32)
        small = lshr(significand, zext(right, t=room), t=room)
        large = shl(significand, zext(sub(exponent, point, t=I32), t=room), t=room)
        size = resize(select(icmp("ult", exponent, point, t=I1), small, large, t=room))
        yield refine(op("fptoui", x), size, LONG, typed(x, source))
        yield refine(op("fptosi", x), _negated_if(is_negative(x, source), size), LONG, typed(x, source))
