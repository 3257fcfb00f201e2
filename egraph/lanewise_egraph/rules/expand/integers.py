"""Integer arithmetic that a target lacks: extremes, overflow, saturation, fixed point and conversions from floats."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.expand.expansion import WORD, M, R, expand

INTEGER = Group("expand-int", "legalize")

_TOP = const(width() - 1)  # the place of the sign bit
_DOUBLED = like(integer(2 * width()))
_REAL = same(kind(), codes.FLOAT)


def _expand_cast(name: str, operands: tuple[Value, ...], new: Value, *conditions: Fact, mode: Number = F) -> Rules:
    """`expand`, and also where the target has the op but not the integer that it gives."""
    yield expand(name, operands, new, *conditions, mode=mode)
    yield refine(term(name, R, mode, *operands), new, typed(operands[0], T), IllegalInt(R), *conditions)


def _limits(t: Number = T) -> Iterator[tuple[Value, Value, Fact]]:
    """The least and the greatest signed value, for two ranges of widths: a constant term holds only 64 bits."""
    least = i64(-1) << width(t) - 1
    yield const(least, t), const(least ^ -1, t), width(t) <= 64
    long = shl(const(1, t), const(width(t) - 1, t), t=t)
    yield long, not_(long, t), width(t) > 64


def _overflows(name: str, a: Value, b: Value) -> Value:
    return term(f"{name}.with.overflow:1", BOOL, 0, a, b)


@INTEGER
def expand_abs(x: Value, strict: Value) -> Rules:
    """The larger of x and -x. The least integer stays as it is."""
    yield expand("abs", (x, strict), smax(x, sub(const(0), x)))


@INTEGER
def expand_extreme(a: Value, b: Value) -> Rules:
    """Compare, and choose."""
    for name, predicate in (("smin", "slt"), ("smax", "sgt"), ("umin", "ult"), ("umax", "ugt")):
        yield expand(name, (a, b), select(icmp(predicate, a, b), a, b))


@INTEGER
def expand_clamp(x: Value, low: Value, high: Value) -> Rules:
    """The maximum comes first, so crossed bounds give the upper one."""
    for sign in "su":
        yield expand(f"{sign}clamp", (x, low, high), op(f"{sign}min", op(f"{sign}max", x, low), high))


@INTEGER
def expand_three_way(a: Value, b: Value) -> Rules:
    """[a > b] - [a < b]."""
    for sign in "su":
        above, below = (zext(icmp(sign + order, a, b), t=R) for order in ("gt", "lt"))
        yield from _expand_cast(f"{sign}cmp", (a, b), sub(above, below, t=R))


@INTEGER
def expand_mad(a: Value, b: Value, c: Value) -> Rules:
    """A product and a sum, which wrap alike for both signs."""
    for name in ("imad", "umad"):
        yield expand(name, (a, b, c), add(mul(a, b), c))


@INTEGER
def expand_packed_dot(total: Value, a: Value, b: Value) -> Rules:
    """Each byte is shifted to the top of its word, and down again with the right extension."""
    for name, down in (("dot4add.i8packed", ashr), ("dot4add.u8packed", lshr)):
        new = total
        for up in (24, 16, 8, 0):
            new = add(new, mul(*(down(shl(v, const(up)) if up else v, const(24)) for v in (a, b))))
        yield expand(name, (total, a, b), new)


@INTEGER
def expand_field(length: Value, offset: Value, x: Value) -> Rules:
    """Shift the field down and mask it. To extend its sign, shift it up to the top first."""
    size, start = (and_(n, const(31)) for n in (length, offset))
    yield expand("ubfe", (length, offset, x), and_(lshr(x, start), add(shl(const(1), size), const(-1))))
    above = sub(const(32), umin(add(size, start), const(32)))
    extended = ashr(shl(x, and_(above, const(31))), and_(add(above, start), const(31)))
    yield expand("ibfe", (length, offset, x), select(icmp("eq", size, const(0)), const(0), extended))


@INTEGER
def expand_high_product(a: Value, b: Value) -> Rules:
    """Multiply at twice the width; at 32 and 64 bits, where that type would be new, multiply the half words."""
    whole = (width() - 32) * (width() - 64)  # zero for those two widths
    for name, extend in (("imul", sext), ("umul", zext)):
        yield expand(f"{name}:1", (a, b), mul(a, b))
        for wide, conditions in ((WORD, [width() <= 16]), (_DOUBLED, [width() > 16, differ(whole, 0)])):
            product = mul(extend(a, t=wide), extend(b, t=wide), t=wide)
            yield expand(f"{name}:0", (a, b), trunc(lshr(product, const(width(), wide), t=wide)), *conditions)
    half, mask = const(width() >> 1), const((i64(1) << (width() >> 1)) - 1)
    (a0, a1), (b0, b1) = ((and_(v, mask), lshr(v, half)) for v in (a, b))
    first = add(mul(a1, b0), lshr(mul(a0, b0), half))
    second = add(mul(a0, b1), and_(first, mask))
    yield expand("umul:0", (a, b), add(add(mul(a1, b1), lshr(first, half)), lshr(second, half)), same(whole, 0))
    excess = add(and_(ashr(a, _TOP), b), and_(ashr(b, _TOP), a))
    yield expand("imul:0", (a, b), sub(op("umul:0", a, b), excess), same(whole, 0))


@INTEGER
def expand_overflow(a: Value, b: Value) -> Rules:
    """A sum overflowed if it moved the wrong way, and a product if its high half is more than an extension."""
    zero = const(0)
    for name, overflow in (
        ("uadd", icmp("ult", add(a, b), a)),
        ("usub", icmp("ult", a, b)),
        ("sadd", xor(icmp("slt", add(a, b), a), icmp("slt", b, zero), t=BOOL)),
        ("ssub", xor(icmp("slt", sub(a, b), a), icmp("sgt", b, zero), t=BOOL)),
        ("umul", icmp("ne", op("umul:0", a, b), zero)),
        ("smul", icmp("ne", op("imul:0", a, b), ashr(mul(a, b), _TOP))),
    ):
        yield expand(f"{name}.with.overflow:0", (a, b), op(name[1:], a, b))
        yield expand(f"{name}.with.overflow:1", (a, b), overflow)


@INTEGER
def expand_saturating(a: Value, b: Value) -> Rules:
    """Where the result wraps, give the limit on the side of the first operand."""
    shifted = shl(a, b)
    yield expand("uadd.sat", (a, b), add(umin(a, not_(b)), b))
    yield expand("usub.sat", (a, b), select(icmp("ult", a, b), const(0), sub(a, b)))
    yield expand("ushl.sat", (a, b), select(icmp("ne", lshr(shifted, b), a), const(-1), shifted))
    for _, most, condition in _limits():
        for name, wraps in (
            ("add", _overflows("sadd", a, b)),
            ("sub", _overflows("ssub", a, b)),
            ("shl", icmp("ne", ashr(shifted, b), a)),
        ):
            yield expand(f"s{name}.sat", (a, b), select(wraps, xor(ashr(a, _TOP), most), op(name, a, b)), condition)


@INTEGER
def expand_fixed_product(a: Value, b: Value, scale: i64) -> Rules:
    """Take the bits of the full product from the scale up. It overflowed if those above them are no extension."""
    operands, places = (a, b, const(scale, I32)), const(scale)
    high, signed_high = op("umul:0", a, b), op("imul:0", a, b)
    plain, signed = (op("fshr", top, mul(a, b), places) for top in (high, signed_high))
    for name in ("umul.fix", "umul.fix.sat"):
        yield expand(name, operands, high, same(scale, width()))
    yield expand("umul.fix", operands, plain, scale < width())
    yield expand("smul.fix", operands, signed)
    yield expand(
        "umul.fix.sat", operands, select(icmp("ne", lshr(high, places), const(0)), const(-1), plain), scale < width()
    )
    wraps = icmp("ne", ashr(signed_high, places), ashr(signed, _TOP))
    for _, most, condition in _limits():
        yield expand("smul.fix.sat", operands, select(wraps, xor(ashr(signed_high, _TOP), most), signed), condition)


@INTEGER
def expand_fixed_quotient(a: Value, b: Value, scale: i64, wide: i64) -> Rules:
    """Divide the magnitudes at twice the width. A negative quotient is rounded down, as LLVM's own expansion does."""
    operands, places, doubled = (a, b, const(scale, I32)), const(scale, wide), same(wide, _DOUBLED)
    quotient = udiv(shl(zext(a, t=wide), places, t=wide), zext(b, t=wide), t=wide)
    yield expand("udiv.fix", operands, trunc(quotient), doubled)
    wraps = icmp("ugt", quotient, zext(const(-1), t=wide))
    yield expand("udiv.fix.sat", operands, select(wraps, const(-1), trunc(quotient)), doubled)
    x, y = (zext(select(icmp("slt", v, const(0)), sub(const(0), v), v), t=wide) for v in (a, b))
    negative = icmp("slt", xor(a, b), const(0))
    ceiling = select(negative, add(y, const(-1, wide), t=wide), const(0, wide), t=wide)
    size = udiv(add(shl(x, places, t=wide), ceiling, t=wide), y, t=wide)
    signed = select(negative, sub(const(0), trunc(size)), trunc(size))
    yield expand("sdiv.fix", operands, signed, doubled)
    for least, most, condition in _limits():
        new = select(icmp("ugt", size, zext(most, t=wide)), select(negative, least, most), signed)
        yield expand("sdiv.fix.sat", operands, new, doubled, condition)


@INTEGER
def expand_saturating_cast(x: Value, end: i64) -> Rules:
    """The plain cast is poison outside the range, where it is not chosen. An end past the float's own is infinite."""
    zero = const(0, R)
    inside = select(fcmp("ogt", x, const(0)), op("fptoui", x, t=R), zero, t=R)
    new = select(fcmp("oge", x, power_of_two(end)), const(-1, R), inside, t=R)
    yield from _expand_cast("fptoui.sat", (x,), new, _REAL, same(end, width(R).min(1024)), mode=M)
    for least, most, condition in _limits(R):
        inside = select(fcmp("uno", x, x), zero, op("fptosi", x, t=R), t=R)
        inside = select(fcmp("ole", x, const(end + 1023 << 52 | -1 << 63)), least, inside, t=R)
        new = select(fcmp("oge", x, power_of_two(end)), most, inside, t=R)
        yield from _expand_cast("fptosi.sat", (x,), new, _REAL, same(end, (width(R) - 1).min(1024)), condition, mode=M)


@INTEGER
def expand_lround(x: Value) -> Rules:
    """Round, then cast. Out of range the result is arbitrary but no poison, so the cast saturates."""
    for name, direction in (("lround", "round"), ("lrint", "roundeven")):
        for prefix in ("", "l"):
            yield from _expand_cast(prefix + name, (x,), op("fptosi.sat", op(direction, x), t=R), mode=M)
