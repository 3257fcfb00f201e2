"""Folding of integer ops. Each is computed without bounds, then checked against its flags and wrapped."""

from __future__ import annotations

import operator
from functools import partial

from lanewise_frontend.ir.fold.folding import Folder, Folding, Poison, Unfoldable, clamped, fits
from lanewise_frontend.ir.ops import INTEGER_PREDICATES

_EXACT = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "shl": operator.lshift}


def _amount(f: Folding, b: int) -> int:
    if b >= f.width:
        raise Poison
    return b


def _unbounded(name: str, is_signed: bool, f: Folding, a: int, b: int) -> int:
    return int(_EXACT[name](f.read(a, is_signed), _amount(f, b) if name == "shl" else f.read(b, is_signed)))


def _overflows(name: str, is_signed: bool, f: Folding, a: int, b: int) -> bool:
    return not fits(_unbounded(name, is_signed, f, a, b), f.width, is_signed)


def _wrapping(name: str, f: Folding, a: int, b: int) -> int:
    f.poison_if("nsw", _overflows(name, True, f, a, b))
    f.poison_if("nuw", _overflows(name, False, f, a, b))
    return _unbounded(name, False, f, a, b)


def _saturating(name: str, is_signed: bool, f: Folding, a: int, b: int) -> int:
    return clamped(_unbounded(name, is_signed, f, a, b), f.width, is_signed)


def _or(f: Folding, a: int, b: int) -> int:
    f.poison_if("disjoint", a & b)
    return a | b


def _shift_right(is_signed: bool, f: Folding, a: int, b: int) -> int:
    f.poison_if("exact", a & (1 << _amount(f, b)) - 1)
    return f.read(a, is_signed) >> b


def _divide(remainder: bool, is_signed: bool, f: Folding, a: int, b: int) -> int:
    a, b = f.read(a, is_signed), f.read(b, is_signed)
    if b == 0 or not fits(a // b, f.width, is_signed):
        raise Unfoldable
    f.poison_if("exact", a % b)
    quotient = a // b + (a % b != 0 and a * b < 0)
    return a - quotient * b if remainder else quotient


def _fixed_point(divide: bool, saturate: bool, is_signed: bool, f: Folding, a: int, b: int, scale: int) -> int:
    """Fixed-point multiplication or division, rounded down as in LLVM's expansion."""
    a, b = f.read(a, is_signed), f.read(b, is_signed)
    if scale > f.width or (divide and b == 0):
        raise Unfoldable
    exact = (a << scale) // b if divide else a * b >> scale
    if not saturate and not fits(exact, f.width, is_signed):
        raise Unfoldable
    return clamped(exact, f.width, is_signed)


def _compare(predicate: str, f: Folding, a: int, b: int) -> int:
    f.poison_if("samesign", (a ^ b) >> f.width - 1)
    return int(getattr(operator, predicate[-2:])(*(f.read(n, predicate[0] == "s") for n in (a, b))))


def _three_way(is_signed: bool, f: Folding, a: int, b: int) -> int:
    difference = _unbounded("sub", is_signed, f, a, b)
    return (difference > 0) - (difference < 0)


def _min_max(largest: bool, is_signed: bool, f: Folding, a: int, b: int) -> int:
    return (max if largest else min)(f.read(a, is_signed), f.read(b, is_signed))


def _clamp(is_signed: bool, f: Folding, a: int, low: int, high: int) -> int:
    return min(_min_max(True, is_signed, f, a, low), f.read(high, is_signed))


def _trunc(f: Folding, a: int) -> int:
    f.poison_if("nuw", not fits(a, f.result.bits, False))
    f.poison_if("nsw", not fits(f.read(a, True), f.result.bits, True))
    return a


def _zext(f: Folding, a: int) -> int:
    f.poison_if("nneg", a >> f.width - 1)
    return a


def _abs(f: Folding, a: int, is_poison: int) -> int:
    if is_poison and a == 1 << f.width - 1:
        raise Poison
    return abs(f.read(a, True))


def _count_zeros(leading: bool, f: Folding, a: int, is_poison: int) -> int:
    if is_poison and a == 0:
        raise Poison
    return f.width - a.bit_length() if leading or a == 0 else (a & -a).bit_length() - 1


def _first_bit(leading: bool, f: Folding, a: int) -> int:
    return _count_zeros(leading, f, a, 0) if a else -1


def _packed_dot(is_signed: bool, f: Folding, total: int, a: int, b: int) -> int:
    x, y = (memoryview(word.to_bytes(4, "little")).cast("b" if is_signed else "B") for word in (a, b))
    return total + sum(map(operator.mul, x, y))


def _bit_field(is_signed: bool, f: Folding, length: int, offset: int, a: int) -> int:
    length, moved = length % f.width, f.read(a, is_signed) >> offset % f.width
    field = moved & (1 << length) - 1
    return field - (field >> length - 1 << length) if is_signed and length else field


def _both_signs(kind: str, is_signed: bool) -> dict[str, Folder]:
    made: dict[str, Folder] = {
        "div": partial(_divide, False, is_signed),
        "rem": partial(_divide, True, is_signed),
        "max": partial(_min_max, True, is_signed),
        "min": partial(_min_max, False, is_signed),
        "cmp": partial(_three_way, is_signed),
        "clamp": partial(_clamp, is_signed),
    }
    for name in ("add", "sub", "shl"):
        made[f"{name}.sat"] = partial(_saturating, name, is_signed)
    for name in ("add", "sub", "mul"):
        made[f"{name}.with.overflow:0"] = partial(_unbounded, name, is_signed)
        made[f"{name}.with.overflow:1"] = partial(_overflows, name, is_signed)
    for name in ("mul.fix", "mul.fix.sat", "div.fix", "div.fix.sat"):
        made[name] = partial(_fixed_point, "div" in name, "sat" in name, is_signed)
    return {kind + name: folder for name, folder in made.items()}


FOLDERS: dict[str, Folder] = {
    **_both_signs("s", True),
    **_both_signs("u", False),
    **{name: partial(_wrapping, name) for name in _EXACT},
    **{f"icmp.{predicate}": partial(_compare, predicate) for predicate in INTEGER_PREDICATES},
    **dict.fromkeys(("freeze", "bitcast", "arithmetic.fence"), lambda f, a: a),
    **dict.fromkeys(("ctpop", "countbits"), lambda f, a: a.bit_count()),
    **dict.fromkeys(("imad", "umad"), lambda f, a, b, c: a * b + c),
    **dict.fromkeys(("imul:1", "umul:1"), lambda f, a, b: a * b),
    "imul:0": lambda f, a, b: _unbounded("mul", True, f, a, b) >> f.width,
    "umul:0": lambda f, a, b: a * b >> f.width,
    "and": lambda f, a, b: a & b,
    "or": _or,
    "xor": lambda f, a, b: a ^ b,
    "lshr": partial(_shift_right, False),
    "ashr": partial(_shift_right, True),
    "select": lambda f, condition, a, b: a if condition else b,
    "expect": lambda f, a, likely: a,
    "trunc": _trunc,
    "zext": _zext,
    "sext": lambda f, a: f.read(a, True),
    "abs": _abs,
    "ctlz": partial(_count_zeros, True),
    "cttz": partial(_count_zeros, False),
    "firstbitlow": partial(_first_bit, False),
    "firstbituhigh": partial(_first_bit, True),
    "firstbitshigh": lambda f, a: _first_bit(True, f, max(f.read(a, True), ~f.read(a, True))),
    "bitreverse": lambda f, a: int(f"{a:0{f.width}b}"[::-1], 2),
    "bswap": lambda f, a: int.from_bytes(a.to_bytes(f.width // 8, "little"), "big"),
    "fshl": lambda f, a, b, n: (a << f.width | b) >> f.width - n % f.width,
    "fshr": lambda f, a, b, n: (a << f.width | b) >> n % f.width,
    "asdouble": lambda f, low, high: high << 32 | low,
    "splitdouble:0": lambda f, a: a,
    "splitdouble:1": lambda f, a: a >> 32,
    "findumsb": lambda f, a: a.bit_length() - 1,
    "findsmsb": lambda f, a: max(f.read(a, True), ~f.read(a, True)).bit_length() - 1,
    "ibfe": partial(_bit_field, True),
    "ubfe": partial(_bit_field, False),
    "dot4add.i8packed": partial(_packed_dot, True),
    "dot4add.u8packed": partial(_packed_dot, False),
}
