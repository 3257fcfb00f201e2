"""Chains of casts, and ops that can run at their operands' own width. `U` is the type of the innermost value."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.integers import ZERO, K, obeys, some

CASTS = Group("casts", "optimize")

U, VIA = var("U", i64), var("via", i64)


@CASTS
def join_casts(x: Value) -> Rules:
    """Two casts in one direction are one."""
    for outer, inner in (("zext", "zext"), ("sext", "sext"), ("sext", "zext"), ("trunc", "trunc"), ("fpext", "fpext")):
        yield refine(op(outer, op(inner, x, t=VIA)), op(inner, x))
    for outer, extend, new in (("sitofp", sext, "sitofp"), ("sitofp", zext, "uitofp"), ("uitofp", zext, "uitofp")):
        yield refine(op(outer, extend(x, t=VIA)), op(new, x))


@CASTS
def undo_cast(x: Value, m: i64, low: Value, high: Value) -> Rules:
    """A cast there and back is nothing, a shorter cast, or a mask."""
    for extend in (zext, sext):
        yield refine(trunc(extend(x, t=VIA)), x, typed(x, T))
        yield refine(trunc(extend(x, t=VIA)), extend(x), typed(x, U), width(U) < width())
        yield refine(trunc(extend(x, t=VIA)), trunc(x), typed(x, U), width(U) > width())
    for extend, flag in ((zext, "nuw"), (sext, "nsw")):
        yield refine(extend(trunc(x, t=VIA, mode=m)), x, typed(x, T), allows(flag, m))
    yield refine(zext(trunc(x, t=VIA)), and_(x, zext(const(-1, VIA))), typed(x, T))
    yield refine(bitcast(bitcast(x, t=VIA)), x, typed(x, T))
    yield refine(op("fptrunc", op("fpext", x, t=VIA)), x, typed(x, T), gradual())
    yield refine(op("asdouble", *(op(f"splitdouble:{k}", x, t=VIA) for k in (0, 1))), x)
    for k, word in enumerate((low, high)):
        yield refine(op(f"splitdouble:{k}", op("asdouble", low, high, t=VIA)), word)


@CASTS
def narrow_arithmetic(a: Value, b: Value, x: Value) -> Rules:
    """The low bits of these results need only the low bits of their operands, and logic commutes with an extension."""
    yield refine(trunc(some(a, b, t=VIA)), some(trunc(a), trunc(b)), obeys("narrows"), width() > 1)
    yield refine(trunc(op("shl", a, const(K, VIA), t=VIA)), op("shl", trunc(a), const(K)), K > 0, width() > K)
    narrow = obeys("bitwise"), typed(a, U)
    yield refine(some(zext(a), zext(b)), zext(some(a, b, t=U)), *narrow, typed(b, U))
    fits = K >= 0, same(K >> width(U), 0)
    yield refine(some(zext(a), const(K)), zext(some(a, const(wrap(K, U), U), t=U)), *narrow, *fits)
    yield refine(trunc(select(x, a, b, t=VIA)), select(x, trunc(a), trunc(b)))


@CASTS
def extend_boolean(c: Value, x: Value) -> Rules:
    """An extended boolean chooses between two constants."""
    boolean = typed(c, BOOL)
    yield refine(mul(zext(c), x), select(c, x, ZERO), boolean)
    yield refine(and_(sext(c), x), select(c, x, ZERO), boolean)
    yield refine(sub(ZERO, zext(c)), sext(c), boolean)
    yield refine(sub(ZERO, sext(c)), zext(c), boolean)


@CASTS
def read_low_half(a: Value) -> Rules:
    """A half is read from the low bits of a word alone."""
    masked = and_(a, const(K, U), t=U)
    yield refine(op("legacyf16tof32", masked), op("legacyf16tof32", a), same(K & 65535, 65535))
