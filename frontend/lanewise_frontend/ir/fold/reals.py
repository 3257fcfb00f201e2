"""Folding of floating-point ops.

Arithmetic runs on doubles and is then rounded, which is harmless for `+ - * /` and `sqrt`, because a double has over
twice the digits of a float. All else is computed exactly, or by mpmath: a platform's own `sin` is never asked.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce

from lanewise_frontend.ir import Const, floats
from lanewise_frontend.ir.fold.folding import Folder, Folding, Poison, Unfoldable, clamped, fits
from lanewise_frontend.ir.ops import FLOAT_PREDICATES
from lanewise_frontend.ir.types import FLOAT, HALF, Type

_PRECISION = 256  # bits for elementary functions. A result counts as exact if half of them match a value of the type
_SIGNALLING, _NAN, _INFINITE, _NORMAL, _SUBNORMAL, _ZERO = 0x1, 0x3, 0x204, 0x108, 0x90, 0x60  # masks of `is.fpclass`
_CLASSES = {"isnan": _NAN, "isinf": _INFINITE, "isfinite": _NORMAL | _SUBNORMAL | _ZERO, "isnormal": _NORMAL}


def _value(operand: Const) -> float:
    return floats.to_float(operand.bits, operand.type) if operand.type.kind == "float" else operand.signed


def _round(f: Folding, x: float) -> float:
    """Round an intermediate result to the result type, and flush it as the denormal mode says."""
    return _value(f.flush_input(f.flush_output(Const(f.result, floats.from_float(x, f.result)))))


def _nearest(exact: Fraction, t: Type) -> float:
    """A number, rounded once to the type."""
    exponents, fractions = floats.FORMATS[t.text]
    most, size = 1 << exponents - 1, abs(exact)
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    step = Fraction(2) ** (max(exponent - (size < Fraction(2) ** exponent), 2 - most) - fractions)
    size = round(size / step) * step
    return (float(size) if size < 1 << most else math.inf) * (-1 if exact < 0 else 1)


def _real(function: Callable[..., float]) -> Folder:
    """The folder for a function of a Folding and the operands' values."""

    def folder(f: Folding, *bits: int) -> int:
        try:
            x = function(f, *map(_value, f.operands))
        except ValueError:
            x = math.nan
        if math.isnan(x):
            f.poison_if("nnan", True)
            raise Unfoldable
        return floats.from_float(x, f.result)

    return folder


def _divide(a: float, b: float) -> float:
    return a / b if b else a * math.copysign(math.inf, b)


def _fma(f: Folding, a: float, b: float, c: float) -> float:
    if not (math.isfinite(a) and math.isfinite(b)):
        return a * b + c
    if not math.isfinite(c):
        return c
    exact = Fraction(a) * Fraction(b) + Fraction(c)
    return _nearest(exact, f.result) if exact else a * b + c


def _integral(direction: Callable[[float], int], f: Folding, a: float) -> float:
    return math.copysign(direction(a), a) if math.isfinite(a) else a


def _round_half_away(a: float) -> int:
    whole = math.trunc(a)
    return whole + math.trunc(2 * (a - whole))


def _min_max(largest: bool, f: Folding, a: float, b: float) -> float:
    """`minnum` or `maxnum`, which ignore a quiet NaN. For a signalling NaN, LLVM allows either answer."""
    if any(_class(operand) == _SIGNALLING for operand in f.operands):
        raise Unfoldable
    numbers = [x for x in (a, b) if not math.isnan(x)]
    return (max if largest else min)(numbers, key=lambda x: (x, math.copysign(1, x)), default=math.nan)


def _propagating(largest: bool, f: Folding, a: float, b: float) -> float:
    return math.nan if math.isnan(a) or math.isnan(b) else _min_max(largest, f, a, b)


def _clamp(f: Folding, a: float, low: float = 0.0, high: float = 1.0) -> float:
    return _min_max(False, f, _min_max(True, f, a, low), high)


def _smoothstep(f: Folding, low: float, high: float, a: float) -> float:
    x = _clamp(f, _round(f, _divide(_round(f, a - low), _round(f, high - low))))
    return _round(f, x * x) * _round(f, 3 - 2 * x)


def _dot(f: Folding, *lanes: float) -> float:
    products = (_round(f, a * b) for a, b in zip(lanes, lanes[len(lanes) // 2 :], strict=False))
    return reduce(lambda total, product: _round(f, total + product), products)


def _scaled(factor: float, f: Folding, a: float) -> float:
    return a * _round(f, floats.to_float(floats.from_float(factor, FLOAT), FLOAT))


def _ldexp(f: Folding, a: float, n: int) -> float:
    return _nearest(Fraction(a) * Fraction(2) ** clamped(n, 13, True), f.result) if a and math.isfinite(a) else a


def _elementary(name: str, f: Folding, *operands: float) -> float:
    """Fold an exact result, or any under `afn`. Infinities, and zeros that are special cases, are not folded."""
    import mpmath  # deferred: it is slow to import, and few shaders need it

    a = operands[0]
    if a == 0 and name in ("sin", "tan", "asin", "atan", "sinh", "tanh"):
        return a
    if not all(map(math.isfinite, operands)) or (a == 0 and name in ("pow", "powi", "atan2", "rsqrt")):
        raise Unfoldable
    others = {
        "exp2": partial(mpmath.power, 2),
        "exp10": partial(mpmath.power, 10),
        "log2": partial(mpmath.log, b=2),
        "rsqrt": partial(mpmath.power, y=-0.5),
        **dict.fromkeys(("pow", "powi"), mpmath.power),
    }
    with mpmath.workprec(_PRECISION):
        x = (others.get(name) or getattr(mpmath, name))(*map(mpmath.mpf, operands))
        if isinstance(x, mpmath.mpc) or not mpmath.isfinite(x) or (x and abs(mpmath.mag(x)) > 1100):
            raise Unfoldable
        mantissa, exponent = x.man_exp
        rounded = _nearest(abs(int(mantissa)) * Fraction(2) ** exponent * (-1 if x < 0 else 1), f.result)
        if f.has("afn") or abs(x - rounded) <= mpmath.ldexp(abs(x), -_PRECISION // 2):
            return rounded
    raise Unfoldable


def _class(operand: Const) -> int:
    """The operand's class, as its bit in the mask of `is.fpclass`."""
    exponents, fractions = floats.FORMATS[operand.type.text]
    negative, exponent = divmod(operand.bits >> fractions, 1 << exponents)
    fraction, special = operand.bits % (1 << fractions), exponent == (1 << exponents) - 1
    if special and fraction:
        return 1 << (fraction >> fractions - 1)
    size = 3 if special else 2 if exponent else 1 if fraction else 0
    return 32 >> size if negative else 64 << size


def _is_class(mask: int, f: Folding, a: int) -> int:
    return bool(_class(f.operands[0]) & mask)


def _compare(predicate: str, f: Folding, *bits: int) -> int:
    a, b = map(_value, f.operands)
    if math.isnan(a) or math.isnan(b):
        return predicate[0] in "ut"
    relation = getattr(operator, predicate[1:], None)
    return relation(a, b) if relation else predicate in ("ord", "true")


def _to_integer(is_signed: bool, f: Folding, bits: int) -> int:
    a = _value(f.operands[0])
    if not math.isfinite(a) or not fits(int(a), f.result.bits, is_signed):
        raise Poison
    return int(a)


def _to_saturated(is_signed: bool, f: Folding, bits: int) -> int:
    a = _value(f.operands[0])
    whole = int(a) if math.isfinite(a) else (a > 0) - (a < 0) << f.result.bits
    return clamped(whole, f.result.bits, is_signed)


def _to_long(direction: Callable[[float], int], f: Folding, bits: int) -> int:
    a = _value(f.operands[0])
    if not math.isfinite(a) or not fits(direction(a), f.result.bits, True):
        raise Unfoldable
    return direction(a)


def _from_integer(is_signed: bool, f: Folding, a: int) -> int:
    f.poison_if("nneg", a >> f.width - 1)
    return floats.from_float(_nearest(Fraction(f.read(a, is_signed)), f.result), f.result)


def _exponent(f: Folding, bits: int) -> int:
    a = _value(f.operands[0])
    if not math.isfinite(a):
        raise Unfoldable
    return math.frexp(a)[1]


def _canonicalize(f: Folding, a: int) -> int:
    """A NaN does not fold. Nor does a subnormal, which the GPU may flush whatever the function's mode."""
    if _class(f.operands[0]) & (_NAN | _SUBNORMAL):
        raise Unfoldable
    return a


def _to_half(f: Folding, bits: int) -> int:
    """DXIL rounds towards zero here and SPIR-V to nearest, so only an exact value folds."""
    a = _value(f.operands[0])
    if floats.to_float(floats.from_float(a, HALF), HALF) != a:
        raise Unfoldable
    return f.flush_output(Const(HALF, floats.from_float(a, HALF))).bits


def _without_context(function: Callable[..., float]) -> Callable[..., float]:
    return lambda f, *operands: function(*operands)


_ELEMENTARY = "sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10 pow powi atan2 rsqrt"
_DIRECTIONS: dict[str, Callable[[float], int]] = {"floor": math.floor, "ceil": math.ceil, "ftrunc": math.trunc}
_DIRECTIONS |= {"round": _round_half_away, "roundeven": round, "rint": round, "nearbyint": round}
_REAL: dict[str, Callable[..., float]] = {
    **{name: partial(_elementary, name) for name in _ELEMENTARY.split()},
    **{name: partial(_integral, direction) for name, direction in _DIRECTIONS.items()},
    **{f"f{name}": _without_context(getattr(operator, name)) for name in ("add", "sub", "mul")},
    **dict.fromkeys(("fpext", "fptrunc"), _without_context(float)),
    **dict.fromkeys(("dot2", "dot3", "dot4"), _dot),
    **dict.fromkeys(("maxnum", "maximumnum"), partial(_min_max, True)),
    **dict.fromkeys(("minnum", "minimumnum"), partial(_min_max, False)),
    **dict.fromkeys(("saturate", "nclamp"), _clamp),
    "maximum": partial(_propagating, True),
    "minimum": partial(_propagating, False),
    "fdiv": _without_context(_divide),
    "frem": _without_context(math.fmod),
    "sqrt": _without_context(math.sqrt),
    "fma": _fma,
    "fmuladd": lambda f, a, b, c: _round(f, a * b) + c,
    "ldexp": _ldexp,
    "frexp:0": lambda f, a: math.frexp(a)[0],
    "modf:0": lambda f, a: math.modf(a)[0],
    "modf:1": lambda f, a: math.modf(a)[1],
    "sincos:0": partial(_elementary, "sin"),
    "sincos:1": partial(_elementary, "cos"),
    "frac": lambda f, a: a - _integral(math.floor, f, a),
    "degrees": partial(_scaled, 180 / math.pi),
    "radians": partial(_scaled, math.pi / 180),
    "step": lambda f, edge, a: 0.0 if a < edge else 1.0,
    "lerp": lambda f, a, b, share: a + _round(f, share * _round(f, b - a)),
    "smoothstep": _smoothstep,
    "dot2add": lambda f, total, *halves: total + _dot(f, *halves),
    "legacyf16tof32": lambda f, a: _value(f.flush_input(Const(HALF, a))),
}
FOLDERS: dict[str, Folder] = {
    **{name: _real(function) for name, function in _REAL.items()},
    **{name: partial(_is_class, mask) for name, mask in _CLASSES.items()},
    **{f"fcmp.{predicate}": partial(_compare, predicate) for predicate in FLOAT_PREDICATES},
    **dict.fromkeys(("lround", "llround"), partial(_to_long, _round_half_away)),
    **dict.fromkeys(("lrint", "llrint"), partial(_to_long, round)),
    "is.fpclass": lambda f, a, mask: _is_class(mask, f, a),
    "fneg": lambda f, a: a ^ 1 << f.width - 1,
    "fabs": lambda f, a: a % (1 << f.width - 1),
    "copysign": lambda f, a, b: a % (1 << f.width - 1) | b & 1 << f.width - 1,
    "sign": lambda f, a: (_value(f.operands[0]) > 0) - (_value(f.operands[0]) < 0),
    "fptosi": partial(_to_integer, True),
    "fptoui": partial(_to_integer, False),
    "fptosi.sat": partial(_to_saturated, True),
    "fptoui.sat": partial(_to_saturated, False),
    "sitofp": partial(_from_integer, True),
    "uitofp": partial(_from_integer, False),
    "frexp:1": _exponent,
    "canonicalize": _canonicalize,
    "legacyf32tof16": _to_half,
}
