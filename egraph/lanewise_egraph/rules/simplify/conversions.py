"""Floats that stand for whole numbers, or for a boolean."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.casts import U
from lanewise_egraph.rules.simplify.float_views import FLOAT, ONE, ZERO, G, H, loose

CONVERSIONS = Group("conversions", "optimize")


@CONVERSIONS
def convert_floor(x: Value) -> Rules:
    """A conversion to an unsigned integer rounds down by itself."""
    yield refine(op("fptoui", op("floor", x, t=U)), op("fptoui", x), gradual(U))


@CONVERSIONS
def convert_back(x: Value) -> Rules:
    """A whole number comes back from an integer as it was, but for the sign of a zero, which adding 0 clears."""
    floor = op("floor", x, mode=G)
    yield refine(op("sitofp", op("fptosi", floor, t=U)), fadd(floor, ZERO, mode=0), FLOAT, gradual())


@CONVERSIONS
def keep_signed_zero(a: Value, x: Value, y: Value) -> Rules:
    """An op to which the sign of a zero does not matter needs none cleared."""
    cleared = refines(a, fadd(x, ZERO, mode=0)), allows("nsz"), gradual()
    for combine in (fadd, fsub, fmul):
        yield refine(combine(a, y), combine(x, y), *cleared)
    yield refine(fsub(y, a), fsub(y, x), *cleared)


@CONVERSIONS
def multiply_steps(a: Value, c: Value, d: Value) -> Rules:
    """A product of two steps is one step, and stays one as an integer."""
    boolean = typed(c, U), typed(d, U)
    yield refine(fmul(select(c, ZERO, ONE), select(d, ZERO, ONE)), select(or_(c, d, t=U), ZERO, ONE), *boolean)
    step = select(c, real(0.0, U), real(1.0, U), t=U)
    yield refine(op("fptosi", a), select(c, const(0), const(1)), refines(a, step), width() > 1)


@CONVERSIONS
def blend_by_step(a: Value, b: Value, c: Value, x: Value, y: Value) -> Rules:
    """`lerp` by a weight of 0 or 1 is a choice."""
    every = common(common(F, G), H)
    finite = *loose(every), allows("nnan", every)
    for weights, arms in (((ZERO, ONE), (a, b)), ((ONE, ZERO), (b, a))):
        rise = fmul(select(c, *weights), fsub(b, a, mode=H), mode=G)
        yield refine(fadd(a, rise), select(c, *arms), *finite)
    yield refine(fadd(a, select(c, ZERO, fsub(b, a, mode=G))), select(c, a, b), *loose(F, G), allows("nnan", F & G))
    masked = RefinesStar(x, select(c, ZERO, a)), RefinesStar(y, select(c, b, ZERO))
    yield refine(fadd(x, y), select(c, b, a), *masked, allows("nsz"), gradual())
