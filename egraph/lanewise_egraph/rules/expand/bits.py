"""Operations on the bits of an integer that a target lacks: funnel shifts, counts and reversals.

Counts and reversals are written for the widths that the target has, up to 64; `narrow` and `words` lead to those.
"""

from __future__ import annotations

from typing import Any

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.expand.expansion import WORD, R, expand

BITS = Group("expand-bits", "legalize")

_DEFINED, _STRICT = const(0, I1), const(-1, I1)  # is the count for zero defined, or poison?


def _expand(name: str, operands: tuple[Value, ...], new: Value, *conditions: Fact) -> Any:
    return expand(name, operands, new, LegalInt(scalar()), *conditions)


def _halves(x: Value) -> tuple[Value, Value]:
    return trunc(x, t=WORD), trunc(lshr(x, const(32)), t=WORD)


def _swapped(x: Value, distance: int, mask: int) -> Value:
    """The fields under the mask change places with those that lie a distance above them."""
    return or_(shl(and_(x, const(mask)), const(distance)), and_(lshr(x, const(distance)), const(mask)))


@BITS
def expand_funnel(a: Value, b: Value, amount: Value) -> Rules:
    """Shift the other operand in two steps, so that an amount of 0 never shifts by the whole width."""
    top, one, power = const(width() - 1), const(1), width() & width() - 1
    remainder = urem(amount, const(width()))
    for near, far, condition in (
        (and_(amount, top), xor(and_(amount, top), top), same(power, 0)),
        (remainder, sub(top, remainder), power > 0),
    ):
        yield expand("fshl", (a, b, amount), or_(shl(a, near), lshr(lshr(b, one), far)), condition, width() > 1)
        yield expand("fshr", (a, b, amount), or_(shl(shl(a, one), far), lshr(b, near)), condition, width() > 1)
    for name, kept in (("fshl", a), ("fshr", b)):
        yield expand(name, (a, b, amount), kept, same(width(), 1))


@BITS
def expand_constant_funnel(a: Value, b: Value, amount: i64, near: i64) -> Rules:
    """Two shifts, or none."""
    operands, far = (a, b, const(amount)), width() - near
    known = amount >= 0, same(near, amount % width())
    for name, kept, up, down in (("fshl", a, near, far), ("fshr", b, far, near)):
        yield expand(name, operands, kept, *known, same(near, 0))
        yield expand(name, operands, or_(shl(a, const(up)), lshr(b, const(down))), *known, near > 0)


@BITS
def expand_ctpop(x: Value) -> Rules:
    """The GPU's count is a word, whatever it counts."""
    yield _expand("ctpop", (x,), resize(op("countbits", x, t=WORD)))


@BITS
def expand_countbits(x: Value) -> Rules:
    """Add neighbouring fields of 1, 2 and 4 bits; a product then sums the bytes. Other widths are counted as words."""
    pairs = sub(x, and_(lshr(x, const(1)), const(0x55555555)))
    fours = add(and_(pairs, const(0x33333333)), and_(lshr(pairs, const(2)), const(0x33333333)))
    eights = and_(add(fours, lshr(fours, const(4))), const(0x0F0F0F0F))
    yield _expand("countbits", (x,), lshr(mul(eights, const(0x01010101)), const(24)), same(width(), 32))
    yield _expand("countbits", (x,), op("countbits", zext(x, t=WORD), t=R), width() < 32)
    yield _expand("countbits", (x,), op("ctpop", x), same(width(), 32), Unsupported("countbits"), has("ctpop"))
    low, high = (op("countbits", half, t=R) for half in _halves(x))
    yield _expand("countbits", (x,), add(low, high, t=R), width() > 32, width() <= 64)


@BITS
def expand_zero_count(x: Value, strict: Value) -> Rules:
    """The position of the first set bit is -1 for zero. Without such an op, count the bits below the lowest set one."""
    for name, first in (("ctlz", "firstbituhigh"), ("cttz", "firstbitlow")):
        position = op(first, x, t=WORD)
        yield _expand(name, (x, _STRICT), resize(position), has(first))
        yield _expand(name, (x, _DEFINED), resize(umin(position, const(width(), WORD), t=WORD)), has(first))
    yield _expand("cttz", (x, strict), op("ctpop", and_(not_(x), add(x, const(-1)))), lacks("firstbitlow"))
    yield _expand("ctlz", (x, strict), op("cttz", op("bitreverse", x), strict), lacks("firstbituhigh"))


@BITS
def expand_first_bit(x: Value) -> Rules:
    """Count the zeros before it. With the sign undone, the first bit that differs from it is the first set one."""
    for first, name in (("firstbituhigh", "ctlz"), ("firstbitlow", "cttz")):
        yield expand(first, (x,), select(icmp("eq", x, const(0)), const(-1, R), resize(op(name, x, _STRICT), R), t=R))
    yield expand("firstbitshigh", (x,), op("firstbituhigh", xor(x, ashr(x, const(width() - 1))), t=R))


@BITS
def expand_highest_bit(x: Value) -> Rules:
    """It is in the high word unless that is zero. Without the op on words, count the zeros above it."""
    yield expand("findsmsb", (x,), op("findumsb", xor(x, ashr(x, const(width() - 1))), t=R))
    low, high = _halves(x)
    lower, higher = op("findumsb", low, t=R), add(op("findumsb", high, t=R), const(32, R), t=R)
    chosen = select(icmp("eq", high, const(0, WORD)), lower, higher, t=R)
    yield _expand("findumsb", (x,), chosen, same(width(), 64), has("findumsb", WORD))
    yield expand("findumsb", (x,), sub(const(width() - 1, R), resize(op("ctlz", x, _DEFINED), R), t=R))


@BITS
def expand_reversal(x: Value) -> Rules:
    """Swap ever smaller fields of a word. Other widths are reversed as one word or two, and shifted down."""
    yield _expand("bswap", (x,), or_(shl(x, const(8)), lshr(x, const(8))), same(width(), 16))
    turned = or_(shl(x, const(16)), lshr(x, const(16)))
    yield _expand("bswap", (x,), _swapped(turned, 8, 0x00FF00FF), same(width(), 32))
    reversed_ = _swapped(_swapped(_swapped(op("bswap", x), 4, 0x0F0F0F0F), 2, 0x33333333), 1, 0x55555555)
    yield _expand("bitreverse", (x,), reversed_, same(width(), 32))
    short = lshr(op("bitreverse", zext(x, t=WORD), t=WORD), const(32 - width(), WORD), t=WORD)
    yield _expand("bitreverse", (x,), trunc(short), width() < 32)
    for name in ("bswap", "bitreverse"):
        high, low = (zext(op(name, half, t=WORD)) for half in _halves(x))
        new = or_(shl(high, const(width() - 32)), lshr(low, const(64 - width())))
        yield _expand(name, (x,), new, width() > 32, width() < 64)
        yield _expand(name, (x,), or_(shl(high, const(32)), low), same(width(), 64))
