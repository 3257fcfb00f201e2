"""IEEE 754 arithmetic and the C library on Python floats, rounded to a narrower format and never raising.

A double has more than twice the digits of each narrower format, so rounding twice does no harm to `+ - * /` and `sqrt`.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from struct import Struct

from lanewise_frontend.ir import floats
from lanewise_frontend.ir.types import DOUBLE, FLOAT, Type

_FLOAT = Struct("<f")


def rounded(x: float, t: Type) -> float:
    """The nearest value of the type. Every NaN becomes the same one."""
    if x != x:
        return math.nan
    if t is FLOAT and -3e38 < x < 3e38:
        return _FLOAT.unpack(_FLOAT.pack(x))[0]
    return x if t is DOUBLE else floats.to_float(floats.from_float(x, t), t)


def ratio(numerator: int, denominator: int, t: Type) -> float:
    """An exact quotient, rounded once: on its way to a narrower type, an inexact double is made odd."""
    try:
        x = numerator / denominator
    except OverflowError:
        return math.inf if numerator > 0 else -math.inf
    if t is not DOUBLE and (denominator != 1 or abs(numerator) >> 53) and not floats.double_bits(x) & 1:
        lost = Fraction(numerator, denominator) - Fraction(x)
        x = math.nextafter(x, math.inf if lost > 0 else -math.inf) if lost else x
    return rounded(x, t)


def _fma(t: Type, a: float, b: float, c: float) -> float:
    if not (math.isfinite(a) and math.isfinite(b)):
        return rounded(a * b + c, t)
    if not math.isfinite(c):
        return rounded(c, t)
    exact = Fraction(a) * Fraction(b) + Fraction(c)
    return ratio(exact.numerator, exact.denominator, t) if exact else a * b + c


def _divide(a: float, b: float) -> float:
    return a / b if b else a * math.copysign(math.inf, b)


def _whole(direction: Callable[[float], int]) -> Callable[[float], float]:
    return lambda a: math.copysign(direction(a), a) if math.isfinite(a) else a


def _logarithm(function: Callable[[float], float]) -> Callable[[float], float]:
    return lambda a: function(a) if a else -math.inf


def _extreme(pick: Callable[..., float]) -> Callable[[float, float], float]:
    return lambda a, b: b if a != a else a if b != b else pick(a, b) if a or b else pick(a, b, key=_sign)


def _sign(a: float) -> float:
    return math.copysign(1, a)


def _pow(a: float, b: float) -> float:
    try:
        if a or not b < 0:
            return math.pow(a, b)
    except OverflowError:
        pass
    return math.copysign(math.inf, a) if abs(b) % 2 == 1 else math.inf


_FUNCTIONS: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "asin", "acos", "atan", "atan2")},
    **{name: getattr(math, name) for name in ("sqrt", "sinh", "cosh", "tanh", "exp", "exp2")},
    **{name: _logarithm(getattr(math, name)) for name in ("log", "log2", "log10")},
    "fadd": operator.add,
    "fsub": operator.sub,
    "fmul": operator.mul,
    "fdiv": _divide,
    "frem": math.fmod,
    "floor": _whole(math.floor),
    "ceil": _whole(math.ceil),
    "ftrunc": _whole(math.trunc),
    "roundeven": _whole(round),
    "round": _whole(lambda a: math.floor(abs(a)) + (abs(a) % 1 >= 0.5)),
    "minnum": _extreme(min),
    "maxnum": _extreme(max),
    "pow": _pow,
    "powi": _pow,
    "exp10": lambda a: _pow(10, a),
    "ldexp": math.ldexp,
    "frexp.fraction": lambda a: math.frexp(a)[0],
}


def compute(name: str, t: Type, *operands: float) -> float:
    """A primitive or a library function of `Domain`."""
    function = _FUNCTIONS.get(name)
    if function is None:
        return _fma(t, *operands) if name == "fma" else -operands[0] if name == "fneg" else math.fabs(operands[0])
    try:
        return rounded(function(*operands), t)
    except ValueError:
        return math.nan
    except OverflowError:
        return math.copysign(math.inf, operands[0] if name in ("sinh", "ldexp") else 1)
