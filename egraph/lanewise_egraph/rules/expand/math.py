"""Functions of floats that a target lacks, as formulas in those that it has."""

from __future__ import annotations

import math

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.expand.expansion import UNCHECKED, M, R, expand, expand_flushed, expand_real
from lanewise_frontend.ir import floats, types

MATH = Group("expand-math", "legalize")


def _single(x: float) -> Value:
    """A constant with the precision of a `float`, with which LLVM defines these two ops at every type."""
    return real(floats.to_float(floats.from_float(x, types.FLOAT), types.FLOAT))


@MATH
def expand_fneg(x: Value) -> Rules:
    """Subtracting from -0 changes the sign of a zero too."""
    yield expand_real("fneg", (x,), fsub(real(-0.0), x), gradual())


@MATH
def drop_freeze(x: Value) -> Rules:
    """This holds only for an operand that is never poison, which a plain pass has made it by now."""
    yield expand("freeze", (x,), x)


@MATH
def drop_hint(x: Value, likely: Value) -> Rules:
    """These give their operand; a product with 1 is canonical."""
    yield expand("expect", (x, likely), x)
    yield expand("arithmetic.fence", (x,), x)
    yield expand_real("canonicalize", (x,), fmul(x, real(1.0)))


def _angle(y: Value, x: Value) -> Value:
    rise, run = fabs(y), fabs(x)
    slope = select(fcmp("oeq", rise, run), select(fcmp("oeq", run, real(0.0)), real(0.0), real(1.0)), fdiv(rise, run))
    angle, left = op("atan", slope), fcmp("olt", op("copysign", real(1.0), x), real(0.0))
    return op("copysign", select(left, fsub(real(math.pi), angle), angle), y)


@MATH
def expand_atan2(y: Value, x: Value) -> Rules:
    """The angle in the first quadrant, mirrored by the signs. Two zeros give 0, and two infinities a slope of 1."""
    yield from expand_flushed("atan2", (y, x), _angle, mode=M)


@MATH
def expand_fast_atan2(y: Value, x: Value) -> Rules:
    """With no NaN, infinity or signed zero, comparisons find the quadrant. Two zeros still give 0."""
    zero = real(0.0)
    angle = op("atan", select(fcmp("oeq", y, zero), zero, fdiv(y, fabs(x), mode=UNCHECKED)), mode=UNCHECKED)
    mirrored = fsub(select(fcmp("olt", y, zero), real(-math.pi), real(math.pi)), angle)
    yield expand_real("atan2", (y, x), select(fcmp("olt", x, zero), mirrored, angle), allows("nnan ninf nsz"))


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
    steps = (fabs(term(f"{axis}.coarse", T, without("ninf", M), x)) for axis in coarse)
    yield expand("fwidth", (x,), fadd(*steps), has("ddx.coarse"), has("ddy.coarse"), mode=M)


@MATH
def expand_legacy_half(x: Value) -> Rules:
    """A conversion, with the bits of the `half` in the low half of a word."""
    half, short = like(F16), like(I16)
    yield expand("legacyf16tof32", (x,), op("fpext", bitcast(resize(x, short), t=half), t=R))
    yield expand("legacyf32tof16", (x,), zext(bitcast(op("fptrunc", x, t=half), t=short), t=R))
