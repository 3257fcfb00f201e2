"""Functions of floats that a target lacks, as formulas in those that it has."""

from __future__ import annotations

import math

from egglog import i64

from lanewise_egraph import codes
from lanewise_egraph.group import Group, Rules
from lanewise_egraph.rules.expansion import STEP, UNBOUNDED, UNCHECKED, M, R, expand, expand_real, spread
from lanewise_egraph.sugar import (
    BOOL,
    T,
    and_,
    bitcast,
    const,
    fabs,
    fadd,
    fcmp,
    fdiv,
    flags,
    fmul,
    fsub,
    gradual,
    has,
    icmp,
    kind,
    like,
    maxnum,
    minnum,
    op,
    or_,
    real,
    resize,
    same,
    scalar,
    select,
    sqrt,
    sub,
    term,
    typed,
    zext,
)
from lanewise_egraph.terms import Trait, Value
from lanewise_frontend import floats, types

MATH = Group("expand-math", "legalize")

_LOG10_2 = floats.double_value(0x3FD3441340000000)  # ln 2 / ln 10, divided as floats


def _single(x: float) -> Value:
    """A constant with the precision of a `float`, which is what LLVM's expansions use at every type."""
    return real(floats.to_float(floats.from_float(x, types.FLOAT), types.FLOAT))


def _both(a: Value, b: Value) -> Value:
    return and_(a, b, t=BOOL)


def _power(x: Value, y: Value) -> Value:
    return op("exp2", fmul(op("log2", x, mode=UNCHECKED), y, mode=UNCHECKED), mode=UNCHECKED)


@MATH
def expand_fneg(x: Value) -> Rules:
    """Subtracting from -0 changes the sign of a zero too."""
    yield expand_real("fneg", (x,), fsub(real(-0.0), x), gradual())


@MATH
def drop_freeze(x: Value) -> Rules:
    """A target without `freeze` has no poison either. This is no valid rewrite of LLVM IR."""
    yield expand("freeze", (x,), x)


@MATH
def drop_hint(x: Value, likely: Value) -> Rules:
    """These give their operand; a product with 1 is canonical."""
    yield expand("expect", (x, likely), x)
    yield expand("arithmetic.fence", (x,), x)
    yield expand_real("canonicalize", (x,), fmul(x, real(1.0)))


@MATH
def expand_exp(x: Value) -> Rules:
    """Change the base to 2. The exponent may overflow where the result is 0."""
    for name, base in (("exp", math.e), ("exp10", 10)):
        exponent = fmul(_single(math.log2(base)), x, mode=UNBOUNDED)
        yield expand_real(name, (x,), op("exp2", exponent, mode=UNBOUNDED))


@MATH
def expand_log(x: Value) -> Rules:
    """Change the base to 2."""
    for name, factor in (("log", math.log(2)), ("log10", _LOG10_2)):
        yield expand_real(name, (x,), fmul(_single(factor), op("log2", x)))


@MATH
def expand_hlsl_pow(x: Value, y: Value) -> Rules:
    """HLSL defines a power by the logarithm of its base, so a negative base gives NaN."""
    yield expand_real("pow", (x, y), _power(x, y), Trait("hlsl"))


@MATH
def expand_pow(x: Value, y: Value) -> Rules:
    """The power of the magnitude, with C's answers for a negative base, a base of 1 and an exponent of 0."""
    size, halved = fabs(x), fmul(y, real(0.5))
    whole = fcmp("oeq", op("ftrunc", y), y)
    odd = _both(whole, fcmp("one", op("ftrunc", halved), halved))
    plain = or_(fcmp("oeq", y, real(0.0)), fcmp("oeq", size, real(1.0)), t=BOOL)
    power = select(plain, real(1.0), op("exp2", fmul(op("log2", size), y)))
    negative = _both(fcmp("olt", x, real(0.0)), fcmp("ogt", x, real(-math.inf)))
    unreal = _both(negative, fcmp("une", op("ftrunc", y), y))
    signed = select(odd, op("copysign", power, x), power)
    yield expand_real("pow", (x, y), select(unreal, real(math.nan), signed), Trait("llvm"), mode=M)


@MATH
def expand_powi(x: Value, n: Value, given: i64) -> Rules:
    """The exponent is one scalar for all lanes. As a float it may round, so outside HLSL its own last bit is read."""
    odd = icmp("ne", and_(n, const(1, given), t=given), const(0, given), t=codes.I1)
    for exponent, condition in spread(op("sitofp", n, t=scalar())):
        yield expand_real("powi", (x, n), op("pow", x, exponent, mode=UNBOUNDED), condition, Trait("hlsl"))
        size = op("pow", fabs(x), exponent, mode=UNBOUNDED)
        signed = select(odd, op("copysign", size, x), size)
        yield expand_real("powi", (x, n), signed, condition, typed(n, given), Trait("llvm"))


@MATH
def expand_hlsl_atan2(y: Value, x: Value) -> Rules:
    """The angle of the slope, moved to its quadrant. As in HLSL, the sign of a zero plays no part."""
    slope = op("atan", fdiv(y, x, mode=UNCHECKED), mode=UNCHECKED)
    below, zero = fcmp("olt", y, real(0.0)), real(0.0)
    turned = fadd(slope, select(below, _single(-math.pi), _single(math.pi)), mode=UNCHECKED)
    upright = select(below, _single(-math.pi / 2), select(fcmp("oge", y, zero), _single(math.pi / 2), slope))
    angle = select(fcmp("oeq", x, zero), upright, select(fcmp("olt", x, zero), turned, slope))
    yield expand_real("atan2", (y, x), angle, Trait("hlsl"))


@MATH
def expand_atan2(y: Value, x: Value) -> Rules:
    """The angle in the first quadrant, mirrored by the signs. Two zeros give 0, and two infinities a slope of 1."""
    rise, run = fabs(y), fabs(x)
    slope = select(fcmp("oeq", rise, run), select(fcmp("oeq", run, real(0.0)), real(0.0), real(1.0)), fdiv(rise, run))
    angle, left = op("atan", slope), fcmp("olt", op("copysign", real(1.0), x), real(0.0))
    mirrored = select(left, fsub(real(math.pi), angle), angle)
    yield expand_real("atan2", (y, x), op("copysign", mirrored, y), Trait("llvm"), mode=M)


@MATH
def expand_sincos(x: Value) -> Rules:
    """Two calls."""
    for k, name in enumerate(("sin", "cos")):
        yield expand(f"sincos:{k}", (x,), op(name, x))


@MATH
def expand_angle(x: Value) -> Rules:
    """One product."""
    yield expand_real("degrees", (x,), fmul(x, _single(180 / math.pi)))
    yield expand_real("radians", (x,), fmul(x, _single(math.pi / 180)))


@MATH
def expand_rsqrt(x: Value) -> Rules:
    """The reciprocal of the root."""
    yield expand_real("rsqrt", (x,), fdiv(real(1.0), sqrt(x)))


@MATH
def expand_fmuladd(a: Value, b: Value, c: Value) -> Rules:
    """It need not be fused."""
    yield expand("fmuladd", (a, b, c), fadd(fmul(a, b, mode=STEP), c, mode=STEP))


@MATH
def expand_lerp(x: Value, y: Value, share: Value) -> Rules:
    """x + s (y - x), as HLSL defines it."""
    yield expand("lerp", (x, y, share), fadd(x, fmul(share, fsub(y, x, mode=STEP), mode=STEP), mode=STEP))


@MATH
def expand_nclamp(x: Value, low: Value, high: Value) -> Rules:
    """The maximum comes first, so NaN gives the lower bound."""
    yield expand("nclamp", (x, low, high), minnum(maxnum(x, low), high))
    yield expand_real("saturate", (x,), minnum(maxnum(x, real(0.0)), real(1.0)))


@MATH
def expand_step(edge: Value, x: Value) -> Rules:
    """The comparison is ordered, so NaN gives 1."""
    yield expand_real("step", (edge, x), select(fcmp("olt", x, edge), real(0.0), real(1.0)))


@MATH
def expand_smoothstep(low: Value, high: Value, x: Value) -> Rules:
    """t t (3 - 2 t), where t is the place of x between the edges. Equal edges divide by zero."""
    place = fdiv(fsub(x, low, mode=UNCHECKED), fsub(high, low, mode=UNCHECKED), mode=UNCHECKED)
    t = op("saturate", place, mode=UNCHECKED)
    yield expand_real("smoothstep", (low, high, x), fmul(fmul(t, t), fsub(real(3.0), fmul(real(2.0), t))))


@MATH
def expand_sign(x: Value) -> Rules:
    """[0 < x] - [x < 0], which is 0 for NaN."""
    zero = const(0)
    for test, less, wanted in ((fcmp, "olt", codes.FLOAT), (icmp, "slt", codes.INT)):
        above, below = (zext(test(less, *pair), t=R) for pair in ((zero, x), (x, zero)))
        yield expand("sign", (x,), sub(above, below, t=R), same(kind(), wanted), mode=M)


@MATH
def expand_derivative(x: Value) -> Rules:
    """A derivative of no stated kind is a coarse one. It keeps its place among the convergent ops."""
    coarse = {axis: term(f"{axis}.coarse", T, M, x) for axis in ("ddx", "ddy")}
    for axis, new in coarse.items():
        yield expand(axis, (x,), new, has(f"{axis}.coarse"), mode=M)
    steps = (fabs(term(f"{axis}.coarse", T, M & ~flags("ninf"), x)) for axis in coarse)
    yield expand("fwidth", (x,), fadd(*steps), has("ddx.coarse"), has("ddy.coarse"), mode=M)


@MATH
def expand_legacy_half(x: Value) -> Rules:
    """A conversion, with the bits of the `half` in the low half of a word."""
    half, short = like(codes.F16), like(codes.I16)
    yield expand("legacyf16tof32", (x,), op("fpext", bitcast(resize(x, short), t=half), t=R))
    yield expand("legacyf32tof16", (x,), zext(bitcast(op("fptrunc", x, t=half), t=short), t=R))
