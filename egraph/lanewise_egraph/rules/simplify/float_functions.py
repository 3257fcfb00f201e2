"""Quotients, roots, powers, clamps and comparisons of floats."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.expand.expansion import UNBOUNDED
from lanewise_egraph.rules.simplify.float_views import ONE, SIGN, ZERO, G, H, K, is_moderate, loose, unguarded

QUOTIENTS = Group("float-quotients", "optimize")
FUNCTIONS = Group("float-functions", "optimize")
REMAINDERS = Group("float-functions", "optimize", gradual(), width() >= 32)
BOTH = common(F, G)
R = var("R", i64)  # the type of a comparison, or of what is cast
J = var("J", i64)  # the bits of a second constant
_ORDERS = (("olt", "ogt"), ("ole", "oge"), ("ult", "ugt"), ("ule", "uge"))
_MIRRORED = {**dict(_ORDERS), **{b: a for a, b in _ORDERS}, **{name: name for name in ("oeq", "une", "one", "ueq")}}


@QUOTIENTS
def use_reciprocal(x: Value, s: Value) -> Rules:
    """Divisions by one value can share its reciprocal, which is exact for a power of two."""
    inverse = fdiv(ONE, s)
    yield refine(fdiv(x, s), fmul(x, inverse), Many(s), allows("arcp"), gradual(), *unguarded(s), then=(Many(inverse),))
    exponent = (K >> 52 & 2047) - 1023
    exact = same(K & (1 << 52) - 1, 0), exponent >= -14, exponent <= 14
    yield refine(fdiv(x, const(K)), fmul(x, const(K & SIGN | 1023 - exponent << 52)), *exact)


@QUOTIENTS
def join_quotients(a: Value, x: Value, y: Value, s: Value, t: Value) -> Rules:
    """A chain of products and quotients needs one division, of what is shared if it can be."""
    free = *loose(BOTH), allows("arcp", BOTH)
    quotient, product = RefinesStar(a, fdiv(x, s, mode=G)), RefinesStar(a, fmul(x, s, mode=G))
    yield refine(fmul(y, a), fdiv(y, s, mode=BOTH), RefinesStar(a, fdiv(ONE, s, mode=G)), allows("arcp", BOTH))
    yield refine(fdiv(a, t), fdiv(x, fmul(s, t, mode=BOTH), mode=BOTH), quotient, Once(a), *free, *unguarded(s, t))
    yield refine(fdiv(y, a), fdiv(fmul(y, s, mode=BOTH), x, mode=BOTH), quotient, Once(a), *free)
    yield refine(fmul(a, t), fdiv(fmul(x, t, mode=BOTH), s, mode=BOTH), quotient, Fixed(x), Fixed(t), *free)
    yield refine(fdiv(y, a), fdiv(fdiv(y, s, mode=BOTH), x, mode=BOTH), product, Fixed(y), Fixed(s), *free)
    yield refine(
        fmul(a, y), fdiv(fmul(x, y, mode=BOTH), s, mode=BOTH), eq(a).to(fdiv(x, s, mode=G)), Once(a), Once(y), *free
    )
    for old, inner, ratio in (
        (fdiv(a, t), product, fdiv(s, t, mode=BOTH)),
        (fmul(a, t), quotient, fdiv(t, s, mode=BOTH)),
    ):
        yield refine(old, fmul(x, ratio, mode=BOTH), inner, Once(a), Many(s), Many(t), *free, then=(Many(ratio),))
    both = product, RefinesStar(t, fmul(y, s, mode=G)), *free, allows("nnan", BOTH)
    yield refine(fdiv(a, t), fdiv(x, y, mode=BOTH), *both)
    for old, inner in ((fdiv(a, s), product), (fmul(a, s), quotient)):
        yield refine(old, x, inner, *free, allows("nnan", BOTH))


@QUOTIENTS
def join_roots(a: Value, x: Value, y: Value, twin: Value) -> Rules:
    """A root, its reciprocal and their squares give each other. The root of zero is never taken from its reciprocal."""
    root, inverse = RefinesStar(a, sqrt(x, mode=G)), RefinesStar(a, rsqrt(x, mode=G))
    rough = allows("afn arcp reassoc", BOTH)
    yield refine(fdiv(y, a), fmul(y, rsqrt(x, mode=BOTH), mode=BOTH), root, rough, has("rsqrt"))
    yield refine(fdiv(y, a), fmul(y, sqrt(x, mode=BOTH), mode=BOTH), inverse, rough, has("sqrt"))
    has_root = eq(twin).to(sqrt(x, mode=H))
    yield refine(rsqrt(x), fdiv(ONE, twin, mode=common(F, H)), has_root, allows("afn arcp reassoc"), allows("afn", H))
    finite = *loose(BOTH), allows("nnan", BOTH)
    yield refine(fmul(a, a), x, root, *finite)
    yield refine(fmul(a, a), fdiv(ONE, x, mode=BOTH), inverse, rough, *finite)
    yield refine(fmul(x, a), sqrt(x, mode=BOTH), inverse, rough, *finite, has("sqrt"))
    yield refine(
        sqrt(a), fabs(x, mode=BOTH), RefinesStar(a, fmul(x, x, mode=G)), *loose(BOTH), allows("afn ninf", BOTH)
    )


def power(x: Value, n: int, mode: Number = F) -> Value:
    if n == 1:
        return x
    half = power(x, n // 2, mode)
    square = fmul(half, half, mode=mode)
    return fmul(square, x, mode=mode) if n % 2 else square


@FUNCTIONS
def small_power(x: Value, y: Value) -> Rules:
    """A small constant power is a few products, a root or a quotient."""
    rough = allows("afn")
    yield refine(op("pow", x, y), ONE, RefinesStar(y, const(K)), same(K & ~SIGN, 0))
    yield refine(op("pow", x, y), x, RefinesStar(y, ONE), gradual())
    yield refine(op("pow", x, y), fmul(x, x), RefinesStar(y, real(2.0)))
    for n in (3, 4, 5, 6, 8, 16, 32):
        yield refine(op("pow", x, y), power(x, n), RefinesStar(y, real(n)), rough)
    for n in (2, 3, 4, 5, 6, 8):
        yield refine(op("powi", x, const(n, R)), power(x, n, UNBOUNDED), width(R) >= 16)
    for n in (1, 2):
        yield refine(op("pow", x, y), fdiv(ONE, power(x, n)), RefinesStar(y, real(-n)), rough)
    plain = allows("afn nsz ninf")
    yield refine(op("pow", x, y), sqrt(x), RefinesStar(y, real(0.5)), plain, width() <= 32)
    yield refine(op("pow", x, y), fmul(x, sqrt(x)), RefinesStar(y, real(1.5)), plain, width() <= 32)
    yield refine(op("pow", x, y), rsqrt(x), RefinesStar(y, real(-0.5)), plain, has("rsqrt"))
    yield refine(op("pow", real(2.0), y), op("exp2", y), rough, width() <= 32)


@FUNCTIONS
def join_exponentials(a: Value, b: Value, x: Value, y: Value) -> Rules:
    """Exponents add, and a logarithm undoes an exponential."""
    rough = allows("afn reassoc", BOTH)
    for outer, inner in ((fmul, fadd), (fdiv, fsub)):
        operands = RefinesStar(a, op("exp2", x, mode=G)), RefinesStar(b, op("exp2", y, mode=G))
        yield refine(outer(a, b), op("exp2", inner(x, y, mode=BOTH), mode=BOTH), *operands, rough)
    rough = allows("afn reassoc nsz", BOTH)
    yield refine(op("exp2", a), x, RefinesStar(a, op("log2", x, mode=G)), rough, allows("nnan ninf", BOTH))
    yield refine(op("log2", a), x, RefinesStar(a, op("exp2", x, mode=G)), rough)


@FUNCTIONS
def recognize_gpu_op(a: Value, x: Value) -> Rules:
    """A clamp between 0 and 1, and what is left above the floor, are one op each."""
    for low in (maxnum(x, ZERO, mode=G), maxnum(ZERO, x, mode=G)):
        for old in (minnum(a, ONE), minnum(ONE, a)):
            yield refine(old, op("saturate", x, mode=0), RefinesStar(a, low), allows("nsz", BOTH), has("saturate"))
    high = RefinesStar(a, minnum(x, ONE, mode=G))
    yield refine(maxnum(a, ZERO), op("saturate", x, mode=0), high, allows("nsz nnan", BOTH), has("saturate"))
    yield refine(fsub(x, op("floor", x, mode=G)), op("frac", x), allows("afn"), has("frac"))
    yield refine(op("frac", x), fsub(x, a), eq(a).to(op("floor", x)), allows("afn"))


@FUNCTIONS
def repeat_nothing(a: Value, x: Value, y: Value, n: i64) -> Rules:
    """The operand is already whole, positive or clamped."""
    roundings = ("floor", "ceil", "ftrunc", "roundeven")
    for name in ("fabs", "saturate"):
        yield refine(op(name, a), a, eq(a).to(op(name, x, mode=G)))
    for name in roundings:
        for whole in (op(name, x, mode=G), op("sitofp", x), op("uitofp", x)):
            yield refine(op(name, a), a, eq(a).to(whole))
    for name in ("fptosi", "fptoui"):
        yield refine(op(name, op("ftrunc", x, t=R), mode=n), op(name, x, mode=n))
    for positive in (
        fmul(x, x, mode=G),
        sqrt(x, mode=G),
        op("saturate", x, mode=G),
        op("exp2", x, mode=G),
        op("uitofp", x),
    ):
        for old in (fabs(a), maxnum(a, ZERO)):
            yield refine(old, a, eq(a).to(positive), allows("nnan nsz"), gradual())
    for name in ("minnum", "maxnum"):
        yield refine(op(name, x, x), x, gradual())
        yield refine(
            op(name, op(name, x, a, mode=G), y),
            op(name, x, op(name, a, y, mode=BOTH), mode=BOTH),
            Fixed(a),
            Fixed(y),
            allows("nsz", BOTH),
        )
    yield refine(op("saturate", maxnum(x, ZERO, mode=G)), op("saturate", x, mode=0), allows("nsz", BOTH))


@FUNCTIONS
def select_float_extreme(a: Value, b: Value, n: Value) -> Rules:
    """A choice by the order of its own arms is a minimum, a maximum or a magnitude, if NaN and -0 do not matter."""
    for less, greater in _ORDERS:
        for predicate, (first, second) in ((less, (minnum, maxnum)), (greater, (maxnum, minnum))):
            test, plain = fcmp(predicate, a, b, t=R, mode=G), (allows("nnan", G), allows("nsz"), gradual())
            yield refine(select(test, a, b, mode=F), first(a, b, mode=G), *plain, width() <= 64)
            yield refine(select(test, b, a, mode=F), second(a, b, mode=G), *plain, width() <= 64)
        negative = fcmp(less, a, ZERO, t=R, mode=G)
        yield refine(
            select(negative, n, a, mode=F),
            fabs(a, mode=0),
            RefinesStar(n, fneg(a, mode=H)),
            allows("nnan", G),
            allows("nsz"),
            gradual(),
        )


@FUNCTIONS
def simplify_comparison(a: Value, x: Value, y: Value) -> Rules:
    """A sign or a difference moves to the other side."""
    for predicate, mirrored in _MIRRORED.items():
        old = fcmp(predicate, a, const(K), t=R, mode=F)
        yield refine(old, fcmp(mirrored, x, const(K ^ SIGN), t=R, mode=F), RefinesStar(a, fneg(x, mode=G)))
        difference = eq(a).to(fsub(x, y, mode=G)), same(K & ~SIGN, 0), allows("nnan", G)
        yield refine(old, fcmp(predicate, x, y, t=R, mode=F), *difference, gradual())


@FUNCTIONS
def scale_by_step(c: Value, x: Value, y: Value, step: Value) -> Rules:
    """A product with 0 or 1 is a choice."""
    finite = allows("nnan nsz"), gradual()
    yield refine(fmul(x, step), select(c, x, ZERO), RefinesStar(step, select(c, ONE, ZERO)), *finite)
    yield refine(fmul(x, step), select(c, ZERO, x), RefinesStar(step, select(c, ZERO, ONE)), *finite)
    yield refine(fmul(x, op("uitofp", c)), select(c, x, ZERO), typed(c, I1), *finite)
    for cast in ("uitofp", "sitofp"):
        bit = and_(y, const(1, R), t=R)
        odd = trunc(y, t=I1)
        yield refine(fmul(x, op(cast, bit)), select(odd, x, ZERO), width(R) > 1, same(lanes(), 0), *finite)
    rise = RefinesStar(step, select(c, fsub(y, x, mode=G), ZERO))
    yield refine(fadd(x, step), select(c, y, x), rise, *loose(BOTH), allows("nnan", BOTH))


@REMAINDERS
def remainder_as_fraction(a: Value, q: Value, x: Value) -> Rules:
    """GLSL's `mod` by a power of two is a `frac`. By any other number that would round, and hashes need it exact."""
    inverse = K > 0, *is_moderate(K), same(K & (1 << 52) - 1, 0), same(J, (2046 << 52) - K)
    whole = eq(a).to(fmul(op("floor", q, mode=H), const(K), mode=G)), eq(q).to(fmul(x, const(J), mode=G))
    new = fmul(op("frac", q, mode=BOTH), const(K), mode=BOTH)
    yield refine(fsub(x, a), new, *whole, *inverse, *loose(BOTH), allows("afn", BOTH), has("frac"))
