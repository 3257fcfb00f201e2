"""What each floating-point op does to one lane."""

from __future__ import annotations

import math
from functools import partial, reduce

from lanewise.check.meaning.context import Meaning, OpContext, field, from_bits, join, to_bits
from lanewise.check.meaning.domain import Condition, Scalar, float_format
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.ops import FLOAT_PREDICATES
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF

LIBRARY = (
    "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "atan2",
    "exp", "exp2", "exp10", "log", "log2", "log10", "pow", "powi", "ldexp", "frem",
)  # fmt: skip
_PRIMITIVE = (
    "fadd", "fsub", "fmul", "fdiv", "fma", "sqrt", "fneg", "fabs", "minnum", "maxnum",
    "floor", "ceil", "ftrunc", "round", "roundeven",
)  # fmt: skip
_OPPOSITE = {"ueq": "one", "ugt": "ole", "uge": "olt", "ult": "oge", "ule": "ogt", "une": "oeq", "uno": "ord"}
_OPPOSITE["true"] = "false"


def _primitive(name: str, s: OpContext, *operands: Scalar) -> Scalar:
    return s.d.floating(name, s.t, *operands)


def _library(name: str, s: OpContext, *operands: Scalar) -> Scalar:
    return s.d.library(name, s.t, s.types, *operands)


def _atan2(s: OpContext, y: Scalar, x: Scalar) -> Scalar:
    """Left of the origin and at it, the sign of a zero decides the angle, and `nsz` leaves that sign open."""
    angle = s.call("atan2", y, x)
    if "nsz" not in s.flags:
        return angle
    return s.d.unspecified(s.d.both(s.equal(y, s.real(0)), s.d.negate(s.less(s.real(0), x))), s.t, angle)


def _unordered(s: OpContext, a: Scalar, b: Scalar) -> Condition:
    return s.d.either(s.is_("nan", a), s.is_("nan", b))


def _fcmp(predicate: str, s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    """An ordered predicate's number has a bit for each relation that it accepts; the others are negations."""
    accepted = FLOAT_PREDICATES.index(_OPPOSITE.get(predicate, predicate))
    holds: Condition = False
    if accepted == 7:
        holds = s.d.negate(_unordered(s, a, b))
    else:
        for bit, relation, x, y in ((1, s.equal, a, b), (2, s.less, b, a), (4, s.less, a, b)):
            holds = s.d.either(holds, relation(x, y)) if accepted & bit else holds
    return s.bit(s.d.negate(holds) if predicate in _OPPOSITE else holds)


def _from_integer(name: str, s: OpContext, a: Scalar) -> Scalar:
    if "nneg" in s.flags:
        s.poison_if(s.negative(a))
    return s.d.convert(name, s.t, s.result, a)


def _to_integer(name: str, saturate: bool, s: OpContext, a: Scalar) -> Scalar:
    d, result = s.d, s.result
    low, end = (-1 << result.bits - 1, 1 << result.bits - 1) if name == "fptosi" else (0, 1 << result.bits)
    whole, converted = s.f("ftrunc", a), d.convert(name, s.t, result, a)
    least, past = (s.real(float(n) if abs(n) < 1 << 1024 else math.inf if n > 0 else -math.inf) for n in (low, end))
    below = d.either(s.less(whole, least), s.equal(a, s.real(-math.inf)))
    above = d.negate(s.less(whole, past))  # NaN too
    if not saturate:
        s.poison_if(d.either(below, above))
        return converted
    for condition, n in ((below, low), (above, end - 1), (s.is_("nan", a), 0)):
        converted = d.choose(condition, result, d.constant(result, n), converted)
    return converted


def _rounded(direction: str, s: OpContext, a: Scalar) -> Scalar:
    """Out of range, `lround` and its kin give an arbitrary value, which is not poison."""
    poison, s.poison = s.poison, False
    converted = _to_integer("fptosi", False, s, s.f(direction, a))
    outside, s.poison = s.poison, poison
    return s.d.choose(outside, s.result, s.d.arbitrary(s.result, converted), converted)


def _copysign(s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    size = s.f("fabs", a)
    return s.choose(s.is_("negative", b), s.f("fneg", size), size)


def _propagating(name: str, s: OpContext, a: Scalar, b: Scalar) -> Scalar:
    return s.choose(_unordered(s, a, b), s.f("fadd", a, b), s.f(name, a, b))


def _fpclass(s: OpContext, a: Scalar, mask: Scalar) -> Scalar:
    d = s.d
    nan, negative, zero = s.is_("nan", a), s.is_("negative", a), s.equal(a, s.real(0))
    asked = [d.truth(field(d, 32, mask, n, 1)) for n in range(10)]
    quiet = d.truth(field(d, s.bits, to_bits(d, s.t, a), float_format(s.t)[1] - 1, 1))
    subnormal = d.negate(reduce(d.either, (s.is_("special", a), s.is_("normal", a), zero)))
    holds = d.both(nan, d.pick(quiet, asked[1], asked[0]))
    for n, kind in enumerate((s.is_("inf", a), s.is_("normal", a), subnormal, zero)):
        holds = d.either(holds, d.both(kind, d.pick(negative, asked[2 + n], asked[9 - n])))
    return s.bit(holds)


def _frexp(s: OpContext, a: Scalar) -> tuple[Scalar, Scalar]:
    exponent = s.d.library("frexp.exponent", s.fields[1], s.types, a)
    return s.call("frexp.fraction", a), s.d.unspecified(s.is_("special", a), s.fields[1], exponent)


def _modf(s: OpContext, a: Scalar) -> tuple[Scalar, Scalar]:
    whole = s.f("ftrunc", a)
    return _copysign(s, s.choose(s.is_("inf", a), s.real(0), s.f("fsub", a, whole)), whole), whole


def rsqrt(s: OpContext, a: Scalar) -> Scalar:
    return s.f("fdiv", s.real(1), s.f("sqrt", a))


def _clamp(s: OpContext, a: Scalar, low: Scalar, high: Scalar) -> Scalar:
    return s.f("minnum", s.f("maxnum", a, low), high)


def _smoothstep(s: OpContext, low: Scalar, high: Scalar, a: Scalar) -> Scalar:
    x = _clamp(s, s.f("fdiv", s.f("fsub", a, low), s.f("fsub", high, low)), s.real(0), s.real(1))
    return s.f("fmul", s.f("fmul", x, x), s.f("fsub", s.real(3), s.f("fmul", s.real(2), x)))


def _sign(s: OpContext, a: Scalar) -> Scalar:
    if s.t.kind == "int":
        return s.order(s.negative(a), s.test("sgt", a, s.number(0)))
    return s.order(s.less(a, s.real(0)), s.less(s.real(0), a))


def dot(s: OpContext, *operands: Scalar) -> Scalar:
    """All of one vector, then all of the other."""
    half = len(operands) // 2
    return reduce(partial(s.f, "fadd"), map(partial(s.f, "fmul"), operands[:half], operands[half:]))


def _half_dot(s: OpContext, total: Scalar, *halves: Scalar) -> Scalar:
    return s.f("fadd", total, dot(s, *(s.d.convert("fpcast", HALF, s.t, half) for half in halves)))


def _scaled(factor: float, s: OpContext, a: Scalar) -> Scalar:
    """The factor has the precision of a `float` at most, as in LLVM's expansions."""
    return s.f("fmul", a, s.real(floats.to_float(floats.from_float(factor, FLOAT), FLOAT)))


MEANINGS: dict[str, Meaning] = {
    **{name: partial(_primitive, name) for name in _PRIMITIVE},
    **{name: partial(_library, name) for name in LIBRARY},
    **{f"fcmp.{predicate}": partial(_fcmp, predicate) for predicate in FLOAT_PREDICATES},
    **dict.fromkeys(("rint", "nearbyint"), partial(_primitive, "roundeven")),
    **dict.fromkeys(("fpext", "fptrunc"), lambda s, a: s.d.convert("fpcast", s.t, s.result, a)),
    **dict.fromkeys(("lround", "llround"), partial(_rounded, "round")),
    **dict.fromkeys(("lrint", "llrint"), partial(_rounded, "roundeven")),
    **dict.fromkeys(("dot2", "dot3", "dot4"), dot),
    **{name: partial(_from_integer, name) for name in ("sitofp", "uitofp")},
    **{name: partial(_to_integer, name, False) for name in ("fptosi", "fptoui")},
    **{f"{name}.sat": partial(_to_integer, name, True) for name in ("fptosi", "fptoui")},
    "atan2": _atan2,
    "canonicalize": lambda s, a: s.d.canonical(s.t, a),
    "arithmetic.fence": lambda s, a: a,
    "copysign": _copysign,
    "minimum": partial(_propagating, "minnum"),
    "maximum": partial(_propagating, "maxnum"),
    "minimumnum": partial(_primitive, "minnum"),
    "maximumnum": partial(_primitive, "maxnum"),
    "is.fpclass": _fpclass,
    "isnan": lambda s, a: s.bit(s.is_("nan", a)),
    "isinf": lambda s, a: s.bit(s.is_("inf", a)),
    "isfinite": lambda s, a: s.bit(s.d.negate(s.is_("special", a))),
    "isnormal": lambda s, a: s.bit(s.is_("normal", a)),
    "fmuladd": lambda s, a, b, c: s.f("fadd", s.f("fmul", a, b), c),
    "frexp": _frexp,
    "modf": _modf,
    "sincos": lambda s, a: (s.call("sin", a), s.call("cos", a)),
    "saturate": lambda s, a: _clamp(s, a, s.real(0), s.real(1)),
    "frac": lambda s, a: s.f("fsub", a, s.f("floor", a)),
    "rsqrt": rsqrt,
    "degrees": partial(_scaled, 180 / math.pi),
    "radians": partial(_scaled, math.pi / 180),
    "step": lambda s, edge, a: s.choose(s.less(a, edge), s.real(0), s.real(1)),
    "lerp": lambda s, a, b, share: s.f("fadd", a, s.f("fmul", share, s.f("fsub", b, a))),
    "nclamp": _clamp,
    "smoothstep": _smoothstep,
    "sign": _sign,
    "dot2add": _half_dot,
    "asdouble": lambda s, low, high: from_bits(s.d, DOUBLE, join(s.d, [(low, 32), (high, 32)])),
    "splitdouble": lambda s, a: tuple(field(s.d, 64, to_bits(s.d, DOUBLE, a), start, 32) for start in (0, 32)),
    "legacyf32tof16": lambda s, a: s.d.resize(16, 32, False, to_bits(s.d, HALF, s.d.convert("fpcast", s.t, HALF, a))),
    "legacyf16tof32": lambda s, a: s.d.convert(
        "fpcast", HALF, FLOAT, from_bits(s.d, HALF, field(s.d, s.bits, a, 0, 16))
    ),
}
