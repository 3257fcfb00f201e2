"""What each integer op does to one lane. A meaning gives a scalar, or a tuple with one for each field of a struct."""

from __future__ import annotations

from functools import partial

from lanewise.check.meaning.context import Meaning, OpContext, field, join
from lanewise.check.meaning.domain import Scalar, width
from lanewise_frontend.ir.ops import INTEGER_PREDICATES

_WRAPS = (("nsw", True), ("nuw", False))


def _arithmetic(name: str, s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    for flag, signed in _WRAPS if s.flags else ():
        if flag in s.flags:
            s.poison_if(s.d.overflows(name, s.bits, signed, a, b))
    return s.d.integer(name, s.bits, a, b)


def _logic(name: str, s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    if "disjoint" in s.flags:
        s.poison_if(s.test("ne", s.op("and", a, b), s.number(0)))
    return s.d.integer(name, s.bits, a, b)


def _divide(name: str, s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    s.undefined_if(s.test("eq", b, s.number(0)))
    if name[0] == "s":
        s.undefined_if(s.d.both(s.test("eq", a, s.number(1 << s.bits - 1)), s.test("eq", b, s.number(-1))))
    if "exact" in s.flags:
        s.poison_if(s.test("ne", s.op(f"{name[0]}rem", a, b), s.number(0)))
    return s.op(name, a, b)


def _shift(name: str, s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    s.poison_if(s.test("ult", s.number(s.bits - 1), b))
    shifted = s.op(name, a, b)
    for flag, back in (("nsw", "ashr"), ("nuw", "lshr"), ("exact", "shl")):
        if flag in s.flags:
            s.poison_if(s.test("ne", s.op(back, shifted, b), a))
    return shifted


def _icmp(predicate: str, s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    if "samesign" in s.flags:
        s.poison_if(s.negative(s.op("xor", a, b)))
    return s.bit(s.test(predicate, a, b))


def _resize(signed: bool, s: OpContext, a: Scalar) -> Scalar:
    to = width(s.result)
    resized = s.d.resize(s.bits, to, signed, a)
    if "nneg" in s.flags:
        s.poison_if(s.negative(a))
    for flag, extension in _WRAPS:
        if flag in s.flags:
            s.poison_if(s.test("ne", s.d.resize(to, s.bits, extension, resized), a))
    return resized


def _extreme(predicate: str, s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    return s.choose(s.test(predicate, a, b), a, b)


def _abs(s: OpContext, a: Scalar, strict: Scalar) -> Scalar:
    s.poison_if(s.d.both(s.d.truth(strict), s.test("eq", a, s.number(1 << s.bits - 1))))
    return _extreme("sgt", s, a, s.op("sub", s.number(0), a))


def _trailing(s: OpContext, a: Scalar) -> Scalar:
    return s.d.bitwise("ctpop", s.bits, s.op("and", s.op("xor", a, s.number(-1)), s.op("sub", a, s.number(1))))


def _leading(s: OpContext, a: Scalar) -> Scalar:
    return _trailing(s, s.d.bitwise("bitreverse", s.bits, a))


def _highest(s: OpContext, a: Scalar) -> Scalar:
    return s.op("sub", s.number(s.bits - 1), _leading(s, a))


def _zeros(count: Meaning, s: OpContext, a: Scalar, strict: Scalar) -> Scalar:
    s.poison_if(s.d.both(s.d.truth(strict), s.test("eq", a, s.number(0))))
    return count(s, a)


def _first_bit(count: Meaning, s: OpContext, a: Scalar) -> Scalar:
    position = s.d.resize(s.bits, 32, False, count(s, a))
    return s.d.choose(s.test("eq", a, s.number(0)), s.result, s.d.number(32, -1), position)


def _limit(s: OpContext, negative: Scalar) -> Scalar:
    return s.choose(negative, s.number(1 << s.bits - 1), s.number((1 << s.bits - 1) - 1))


def _saturating(name: str, signed: bool, s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    if name == "shl":
        wraps = s.test("ne", s.op("ashr" if signed else "lshr", _shift(name, s, a, b), b), a)
    else:
        wraps = s.d.overflows(name, s.bits, signed, a, b)
    limit = _limit(s, s.negative(a)) if signed else s.number(0 if name == "sub" else -1)
    return s.choose(wraps, limit, s.op(name, a, b))


def _with_overflow(name: str, signed: bool, s: OpContext, a: Scalar, b: Scalar) -> tuple[Scalar, Scalar]:
    return s.op(name, a, b), s.bit(s.d.overflows(name, s.bits, signed, a, b))


def _funnel(left: bool, s: OpContext, a: Scalar, b: Scalar, amount: Scalar) -> Scalar:
    near = s.op("urem", amount, s.number(s.bits))
    far = s.op("sub", s.number(s.bits), near)
    return s.op("or", s.op("shl", a, near if left else far), s.op("lshr", b, far if left else near))


def _fixed_point(name: str, signed: bool, saturate: bool, s: OpContext, a: Scalar, b: Scalar, scale: Scalar) -> Scalar:
    """LLVM leaves the direction of rounding open; its own expansion rounds down."""
    d, wide = s.d, 2 * s.bits + 1
    x, y = (d.resize(s.bits, wide, signed, operand) for operand in (a, b))
    places, zero = d.resize(32, wide, False, scale), d.number(wide, 0)
    if name == "mul":
        exact = d.integer("ashr", wide, d.integer("mul", wide, x, y), places)
    else:
        s.undefined_if(s.test("eq", b, s.number(0)))
        x = d.integer("shl", wide, x, places)
        down = d.both(
            s.test("ne", d.integer("srem", wide, x, y), zero, wide),
            s.test("slt", d.integer("xor", wide, x, y), zero, wide),
        )
        exact = d.integer("sub", wide, d.integer("sdiv", wide, x, y), d.resize(1, wide, False, s.bit(down)))
    narrow = d.resize(wide, s.bits, signed, exact)
    wraps = s.test("ne", d.resize(s.bits, wide, signed, narrow), exact, wide)
    if not saturate:
        s.undefined_if(wraps)
        return narrow
    return s.choose(wraps, _limit(s, s.test("slt", exact, zero, wide)) if signed else s.number(-1), narrow)


def _wide_product(signed: bool, s: OpContext, a: Scalar, b: Scalar) -> tuple[Scalar, Scalar]:
    wide = 2 * s.bits
    product = s.d.integer("mul", wide, s.d.resize(s.bits, wide, signed, a), s.d.resize(s.bits, wide, signed, b))
    return field(s.d, wide, product, s.bits, s.bits), s.op("mul", a, b)


def _packed_dot(signed: bool, s: OpContext, total: Scalar, a: Scalar, b: Scalar) -> Scalar:
    for start in range(0, 32, 8):
        x, y = (s.d.resize(8, 32, signed, field(s.d, 32, word, start, 8)) for word in (a, b))
        total = s.op("add", total, s.op("mul", x, y))
    return total


def _unsigned_field(s: OpContext, length: Scalar, offset: Scalar, x: Scalar) -> Scalar:
    length, offset = (s.op("and", n, s.number(31)) for n in (length, offset))
    return s.op("and", s.op("lshr", x, offset), s.op("add", s.op("shl", s.number(1), length), s.number(-1)))


def _signed_field(s: OpContext, length: Scalar, offset: Scalar, x: Scalar) -> Scalar:
    """A field that runs past the top of the word ends there."""
    length, offset = (s.op("and", n, s.number(31)) for n in (length, offset))
    above = s.op("sub", s.number(32), _extreme("ult", s, s.op("add", length, offset), s.number(32)))
    up, down = (s.op("and", n, s.number(31)) for n in (above, s.op("add", above, offset)))
    return s.choose(s.test("eq", length, s.number(0)), length, s.op("ashr", s.op("shl", x, up), down))


def _three_way(kind: str, s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    return s.order(s.test(f"{kind}lt", a, b), s.test(f"{kind}gt", a, b))


def _clamp(kind: str, s: OpContext, a: Scalar, low: Scalar, high: Scalar) -> Scalar:
    return _extreme(f"{kind}lt", s, _extreme(f"{kind}gt", s, a, low), high)


MEANINGS: dict[str, Meaning] = {
    **{name: partial(_arithmetic, name) for name in ("add", "sub", "mul")},
    **{name: partial(_logic, name) for name in ("and", "or", "xor")},
    **{name: partial(_divide, name) for name in ("udiv", "sdiv", "urem", "srem")},
    **{name: partial(_shift, name) for name in ("shl", "lshr", "ashr")},
    **{f"icmp.{predicate}": partial(_icmp, predicate) for predicate in INTEGER_PREDICATES},
    **dict.fromkeys(("trunc", "zext", "ptrtoint", "ptrtoaddr", "inttoptr"), partial(_resize, False)),
    "sext": partial(_resize, True),
    "addrspacecast": lambda s, a: a,
    "expect": lambda s, a, likely: a,
    "abs": _abs,
    "ctpop": lambda s, a: s.d.bitwise("ctpop", s.bits, a),
    "countbits": lambda s, a: s.d.resize(s.bits, 32, False, s.d.bitwise("ctpop", s.bits, a)),
    "bitreverse": lambda s, a: s.d.bitwise("bitreverse", s.bits, a),
    "bswap": lambda s, a: join(s.d, [(field(s.d, s.bits, a, n, 8), 8) for n in range(s.bits - 8, -8, -8)]),
    "ctlz": partial(_zeros, _leading),
    "cttz": partial(_zeros, _trailing),
    "firstbitlow": partial(_first_bit, _trailing),
    "firstbituhigh": partial(_first_bit, _leading),
    "firstbitshigh": lambda s, a: _first_bit(_leading, s, s.op("xor", a, s.op("ashr", a, s.number(s.bits - 1)))),
    "findumsb": partial(_first_bit, _highest),
    "findsmsb": lambda s, a: _first_bit(_highest, s, s.op("xor", a, s.op("ashr", a, s.number(s.bits - 1)))),
    "fshl": partial(_funnel, True),
    "fshr": partial(_funnel, False),
    "imul": partial(_wide_product, True),
    "umul": partial(_wide_product, False),
    **dict.fromkeys(("imad", "umad"), lambda s, a, b, c: s.op("add", s.op("mul", a, b), c)),
    "ibfe": _signed_field,
    "ubfe": _unsigned_field,
    "dot4add.i8packed": partial(_packed_dot, True),
    "dot4add.u8packed": partial(_packed_dot, False),
}
for _kind, _signed in (("s", True), ("u", False)):
    MEANINGS |= {
        f"{_kind}max": partial(_extreme, f"{_kind}gt"),
        f"{_kind}min": partial(_extreme, f"{_kind}lt"),
        f"{_kind}cmp": partial(_three_way, _kind),
        f"{_kind}clamp": partial(_clamp, _kind),
        **{f"{_kind}{name}.sat": partial(_saturating, name, _signed) for name in ("add", "sub", "shl")},
        **{f"{_kind}{name}.with.overflow": partial(_with_overflow, name, _signed) for name in ("add", "sub", "mul")},
        **{f"{_kind}{name}.fix": partial(_fixed_point, name, _signed, False) for name in ("mul", "div")},
        **{f"{_kind}{name}.fix.sat": partial(_fixed_point, name, _signed, True) for name in ("mul", "div")},
    }
