"""Move complements, offsets and scales into clamps, where they may meet others."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.float_views import ONE, ZERO, G, H, K, is_moderate, loose

CLAMPS = Group("float-clamps", "optimize", gradual(), width() >= 32, level=2)
BOTH, ALL = common(F, G), common(common(F, G), H)
J = var("J", i64)  # the bits of a second constant


def _smoothstep(t: Value, mode: Number) -> Value:
    slope = fsub(real(3.0), fmul(t, real(2.0), mode=mode), mode=mode)
    return fmul(fmul(t, t, mode=mode), slope, mode=mode)


@CLAMPS
def complement_ramp(a: Value, t: Value, x: Value) -> Rules:
    """One less a rising ramp is a falling one, whether it is straight or smooth. Its slope may take the sign."""
    ramp, falling = op("saturate", x, mode=G), op("saturate", fsub(ONE, x, mode=BOTH), mode=G)
    free = Once(a), Once(x), *loose(BOTH), allows("nnan", BOTH)
    yield refine(fsub(ONE, a), falling, eq(a).to(ramp), *free)
    yield refine(fsub(ONE, a), _smoothstep(falling, BOTH), eq(a).to(_smoothstep(t, F)), eq(t).to(ramp), *free)


@CLAMPS
def complement_fraction(a: Value, x: Value, y: Value, s: Value) -> Rules:
    """What is left of the whole is another part of it."""
    free = Once(a), *loose(ALL), allows("nnan ninf arcp", ALL)
    part, whole = fsub(x, s, mode=H), fsub(y, s, mode=H)
    yield refine(fsub(ONE, a), fdiv(fsub(y, x, mode=ALL), whole, mode=ALL), eq(a).to(fdiv(part, whole, mode=G)), *free)
    total = fadd(x, y, mode=H)
    yield refine(fsub(ONE, a), fdiv(y, total, mode=ALL), eq(a).to(fdiv(x, total, mode=G)), *free)


@CLAMPS
def clamp_as_saturate(a: Value, x: Value) -> Rules:
    """A clamp between 0 and a constant is a `saturate` between two factors. Both bounds still hold exactly."""
    k = const(K)
    free = K > 0, *is_moderate(K), Once(a), has("saturate"), allows("reassoc nsz arcp", BOTH)
    yield refine(
        minnum(a, k),
        fmul(op("saturate", x, mode=0), k, mode=BOTH),
        eq(a).to(maxnum(fmul(x, k, mode=H), ZERO, mode=G)),
        *free,
        allows("reassoc", H),
    )
    unit = op("saturate", fmul(x, const(J), mode=BOTH), mode=0)
    inverse = same(K & (1 << 52) - 1, 0), same(J, (2046 << 52) - K)
    yield refine(fmul(minnum(a, k, mode=F), const(J)), unit, eq(a).to(maxnum(x, ZERO, mode=G)), *free, *inverse)


@CLAMPS
def shift_extreme(a: Value, x: Value, y: Value, s: Value) -> Rules:
    """An offset goes to both operands of a minimum or a maximum, of which one has an offset already."""
    free = Once(a), *loose(ALL)
    for extreme in (minnum, maxnum):
        shifted = eq(a).to(extreme(fadd(x, const(K), mode=H), y, mode=G)), Fixed(y), *is_moderate(K), *is_moderate(J)
        offset = fadd(const(K), const(J), mode=ALL)
        new = extreme(fadd(x, offset, mode=ALL), fadd(y, const(J), mode=ALL), mode=ALL)
        yield refine(fadd(a, const(J)), new, *shifted, *free, allows("nnan", ALL))
        excess = eq(a).to(extreme(fsub(x, s, mode=H), ZERO, mode=G)), *free, allows("nnan ninf", ALL)
        yield refine(fadd(a, s), extreme(x, s, mode=G), *excess)
