"""Move work across the float functions that keep order or scale: roots, exponentials, minima and comparisons."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.float_functions import power
from lanewise_egraph.rules.simplify.float_views import ONE, SIGN, ZERO, G, H, K, loose, unguarded
from lanewise_egraph.rules.simplify.integers import obeys, some

MONOTONIC = Group("float-monotonic", "optimize", gradual(), level=2)
BOTH, ALL = common(F, G), common(common(F, G), H)
R = var("R", i64)  # the type of a comparison
_MODERATE = (K >= 1023 - 14 << 52, K <= 1023 + 14 << 52, width() >= 32)  # positive, with a square that is in range
_POSITIVE = (K > 0, K < 2047 << 52)
_ORDER = obeys("float order", var("sign", i64))


@MONOTONIC
def power_of_logarithm(a: Value, x: Value, n: Value) -> Rules:
    """This is how DXIL spells a power, and a small one is a few products or a root."""
    scaled = RefinesStar(a, fmul(op("log2", x, mode=H), n, mode=G)), allows("afn reassoc nnan ninf nsz", ALL)
    # Shaders clamp away the NaN that a negative base gives. So the only even powers are those that drivers expand too.
    cases: list[tuple[float, Value]] = [(exponent, power(x, exponent, ALL)) for exponent in (2, 3, 4, 5)]
    cases += [(-1, fdiv(ONE, x, mode=ALL)), (0.5, sqrt(x, mode=ALL)), (1.5, fmul(x, sqrt(x, mode=ALL), mode=ALL))]
    for exponent, new in cases:
        yield refine(op("exp2", a), new, *scaled, eq(n).to(real(exponent)), width() <= 32)


@MONOTONIC
def logarithm_of_root(a: Value, x: Value) -> Rules:
    """A root is a factor of the logarithm, which joins the exponent of a power."""
    for root, factor in ((sqrt, 0.5), (rsqrt, -0.5)):
        new = fmul(op("log2", x, mode=BOTH), real(factor), mode=BOTH)
        yield refine(op("log2", a), new, eq(a).to(root(x, mode=G)), Once(a), allows("afn reassoc", BOTH))


@MONOTONIC
def multiply_roots(a: Value, b: Value, x: Value, y: Value) -> Rules:
    """One root does for a product or a quotient of two, unless that could undo an epsilon."""
    rough = allows("afn reassoc nnan nsz arcp", ALL), width() >= 32, Once(a), Once(b), *unguarded(x, y)
    for root in (sqrt, rsqrt):
        roots = RefinesStar(a, root(x, mode=G)), RefinesStar(b, root(y, mode=H))
        yield refine(fmul(a, b), root(fmul(x, y, mode=ALL), mode=ALL), *roots, *rough)
    roots = RefinesStar(a, sqrt(x, mode=G)), RefinesStar(b, rsqrt(y, mode=H))
    yield refine(fmul(a, b), sqrt(fdiv(x, y, mode=ALL), mode=ALL), *roots, *rough)


@MONOTONIC
def lift_scale(a: Value, x: Value) -> Rules:
    """A constant moves out of a function, where it may meet another."""
    k = const(K)
    scaled = RefinesStar(a, fmul(x, k, mode=G)), Once(a), *_POSITIVE
    growing = allows("afn reassoc nsz", BOTH), K >= 1023 << 52  # a smaller factor may round a negative value to -0
    for root in (sqrt, rsqrt):
        scale = root(k, mode=BOTH)
        yield refine(root(a), fmul(root(x, mode=BOTH), scale, mode=BOTH), *scaled, *growing, then=(Fixed(scale),))
    yield refine(fabs(a), fmul(fabs(x, mode=BOTH), k, mode=G), *scaled)
    for extreme in (minnum, maxnum):
        for old in (extreme(a, ZERO), extreme(ZERO, a)):
            yield refine(old, fmul(extreme(x, ZERO, mode=BOTH), k, mode=G), *scaled, *loose(BOTH))


@MONOTONIC
def factor_extreme(a: Value, b: Value, x: Value, y: Value, s: Value) -> Rules:
    """The least of two results of one increasing function is its result for the lesser operand."""
    increasing = [
        (lambda v, mode: fadd(v, s, mode=mode), ()),
        (lambda v, mode: fsub(v, s, mode=mode), ()),
        (lambda v, mode: fmul(v, const(K), mode=mode), _POSITIVE),
        (lambda v, mode: sqrt(v, mode=mode), ()),
    ]
    for extreme in (minnum, maxnum):
        for apply, conditions in increasing:
            both = RefinesStar(a, apply(x, G)), RefinesStar(b, apply(y, H)), allows("reassoc nnan nsz", common(G, H))
            new = apply(extreme(x, y, mode=without("ninf", ALL)), ALL)
            yield refine(extreme(a, b), new, *both, *conditions, allows("nsz"))


@MONOTONIC
def compare_root(a: Value, b: Value, x: Value, y: Value) -> Rules:
    """A length is compared by its square."""
    root, rough = RefinesStar(a, sqrt(x, mode=G)), allows("afn reassoc nnan nsz", BOTH)
    square = fmul(const(K), const(K), mode=BOTH)
    yield refine(some(a, const(K), t=R, mode=F), some(x, square, t=R, mode=BOTH), root, rough, _ORDER, *_MODERATE)
    roots = root, RefinesStar(b, sqrt(y, mode=G))
    yield refine(some(a, b, t=R, mode=F), some(x, y, t=R, mode=BOTH), *roots, rough, _ORDER)


@MONOTONIC
def compare_sum(a: Value, x: Value) -> Rules:
    """A sum has the sign of its exact value. Against any bound but zero, its rounding would count."""
    is_finite = K & ~SIGN < 2047 << 52
    new = some(x, const(K ^ SIGN), t=R, mode=F)
    yield refine(some(a, ZERO, t=R, mode=F), new, eq(a).to(fadd(x, const(K), mode=G)), _ORDER, is_finite)
