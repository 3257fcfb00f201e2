"""Float ops on zeros, ones and equal operands, and signs. Without flags, only what is exact is done."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.float_views import MINUS_ZERO, ONE, SIGN, ZERO, G, H, K, loose

IDENTITIES = Group("float-identities", "optimize")
CHOICES = Group("float-identities", "optimize", gradual())
SIGNS = Group("float-signs", "optimize", gradual())  # where subnormals flush, a negation is no subtraction
_ZERO = same(K & ~SIGN, 0)  # of either sign


@IDENTITIES
def neutral_float(x: Value, c: Value) -> Rules:
    """The constant changes nothing; a zero of the wrong sign changes only the sign of a zero."""
    for name, neutral in (("fmul", ONE), ("fdiv", ONE), ("fadd", MINUS_ZERO), ("fsub", ZERO)):
        yield refine(op(name, x, c), x, RefinesStar(c, neutral), gradual())
    for name, neutral in (("fadd", ZERO), ("fsub", MINUS_ZERO)):
        yield refine(op(name, x, c), x, RefinesStar(c, neutral), allows("nsz"), gradual())


@IDENTITIES
def absorbing_zero(x: Value, c: Value) -> Rules:
    """Zero times a number is zero, if that number is finite and the sign does not matter."""
    for old in (fmul(c, x), fdiv(c, x)):
        yield refine(old, ZERO, RefinesStar(c, const(K)), _ZERO, allows("nnan nsz"))


@IDENTITIES
def equal_floats(x: Value, y: Value) -> Rules:
    """Both operands are one value."""
    yield refine(fsub(y, x), ZERO, RefinesStar(y, x), allows("nnan"))
    yield refine(fdiv(y, x), ONE, RefinesStar(y, x), allows("nnan"))
    yield refine(fadd(x, x), fmul(x, real(2.0)))


@IDENTITIES
def unfuse(a: Value, b: Value, c: Value) -> Rules:
    """A multiply-add may always be two operations."""
    yield refine(op("fmuladd", a, b, c), fadd(fmul(a, b), c), then=(Once(fmul(a, b)),))


def _dot(pairs: list[tuple[Value, Value]]) -> Value:
    return op(f"dot{len(pairs)}", *(a for a, _ in pairs), *(b for _, b in pairs)) if pairs[1:] else fmul(*pairs[0])


_PAIRS = [(var(f"a{n}", Value), var(f"b{n}", Value)) for n in range(4)]


@IDENTITIES
def shorten_dot() -> Rules:
    """A lane that is zero adds nothing to a dot."""
    for size in (2, 3, 4):
        for n, pair in enumerate(pairs := _PAIRS[:size]):
            for zero in pair:
                yield refine(
                    _dot(pairs),
                    _dot(pairs[:n] + pairs[n + 1 :]),
                    RefinesStar(zero, const(K)),
                    _ZERO,
                    allows("nnan nsz"),
                )


@IDENTITIES.preparing
def open_dot() -> Rules:
    """A dot is a sum of products, which the other rules can work on. It stays a dot unless they gain something."""
    for size in (2, 3, 4):
        products = [fmul(a, b) for a, b in _PAIRS[:size]]
        sums = products[:1]
        for product in products[1:]:
            sums.append(fadd(sums[-1], product))
        marks = tuple(Mark("uses", made, 1) for made in products + sums[1:])
        yield refine(_dot(_PAIRS[:size]), sums[-1], *loose(F), then=marks)


@SIGNS.preparing
def spell_negation(x: Value, c: Value) -> Rules:
    """These only change the sign."""
    for old, constant in ((fmul(x, c), real(-1.0)), (fdiv(x, c), real(-1.0)), (fsub(c, x), MINUS_ZERO)):
        yield refine(old, fneg(x), RefinesStar(c, constant))
    yield refine(fsub(c, x), fneg(x), RefinesStar(c, ZERO), allows("nsz"))


@SIGNS
def absorb_negation(a: Value, b: Value, x: Value, y: Value, other: i64) -> Rules:
    """A sum, a constant, an even function or another negation takes a sign for nothing."""
    negated = RefinesStar(a, fneg(x, mode=G))
    yield refine(fneg(a), x, negated)
    yield refine(fadd(b, a), fsub(b, x), negated)
    yield refine(fsub(b, a), fadd(b, x), negated)
    for name in ("fabs", "cos", "cosh"):
        yield refine(op(name, a), op(name, x), negated)
    for name in ("fmul", "fdiv"):
        yield refine(op(name, a, b), op(name, x, y), negated, RefinesStar(b, fneg(y, mode=other)))
        yield refine(op(name, a, b), op(name, x, fneg(b)), negated, Fixed(b))
    yield refine(fdiv(b, a), fdiv(fneg(b), x), negated, Fixed(b))
    yield refine(fsub(a, b), fsub(fneg(b), x), negated, Fixed(b))
    yield refine(fmul(a, a), fmul(x, x), RefinesStar(a, fabs(x, mode=G)))


@SIGNS.preparing
def lift_negation(a: Value, b: Value, x: Value, y: Value, c: Value, other: i64) -> Rules:
    """A sign moves outwards, until something absorbs it."""
    negated = RefinesStar(a, fneg(x, mode=G))
    yield refine(fmul(a, b), fneg(fmul(x, b)), negated)
    yield refine(fdiv(a, b), fneg(fdiv(x, b)), negated)
    yield refine(fdiv(b, a), fneg(fdiv(b, x)), negated)
    yield refine(fsub(a, b), fneg(fadd(x, b)), negated, allows("nsz"))
    both = negated, RefinesStar(b, fneg(y, mode=other))
    yield refine(select(c, a, b), fneg(select(c, x, y), mode=0), *both)


@SIGNS
def sink_negation(v: Value, a: Value, b: Value) -> Rules:
    """A sign moves inwards, until it turns a difference round or meets a constant."""
    yield refine(
        fneg(v), fsub(b, a, mode=common(F, G)), RefinesStar(v, fsub(a, b, mode=G)), allows("nsz", common(F, G))
    )
    for name in ("fmul", "fdiv"):
        inner = op(name, a, b, mode=G)
        yield refine(fneg(v), op(name, a, fneg(b, mode=G), mode=G), RefinesStar(v, inner), Fixed(b))
        yield refine(fneg(v), op(name, fneg(a, mode=G), b, mode=G), eq(v).to(inner), Once(v), Once(a))
    yield refine(fneg(v), fdiv(fneg(a, mode=G), b, mode=G), RefinesStar(v, fdiv(a, b, mode=G)), Fixed(a))
    is_sum = eq(v).to(fadd(a, b, mode=G)), Once(v), allows("nsz", G)
    for absorbs in (Once(a), Fixed(a)):
        yield refine(fneg(v), fsub(fneg(a, mode=G), b, mode=G), *is_sum, absorbs)


@SIGNS
def share_opposite(a: Value, b: Value, twin: Value, uses: i64) -> Rules:
    """Of two values that differ only in sign, one is enough."""
    known = Mark("uses", twin, uses)
    yield refine(fsub(a, b), fneg(twin), eq(twin).to(fsub(b, a)), known, allows("nsz"))
    yield refine(fmul(a, const(K)), fneg(fmul(a, const(K ^ SIGN))), Many(a), K < 0)


@IDENTITIES
def merge_float_flags(a: Value, b: Value, twin: Value) -> Rules:
    """Two ops that differ only in their flags are one op, with the flags of both."""
    cases: list[tuple[str, tuple[Value, ...]]] = [(name, (a, b)) for name in ("fadd", "fsub", "fmul", "fdiv")]
    cases += [(f"dot{size}", 2 * tuple(x for x, _ in _PAIRS[:size])) for size in (2, 3, 4)]  # as `normalize` makes
    for name, operands in cases:
        old, new = term(name, T, F, *operands), term(name, T, common(F, G), *operands)
        yield refine(old, new, eq(twin).to(term(name, T, G, *operands)), exceeds(F, G))


@CHOICES
def merge_select_flags(c: Value, a: Value, b: Value, twin: Value) -> Rules:
    """Two selects that differ only in their flags are one, with the flags of both."""
    elsewhere = eq(twin).to(select(c, a, b, mode=G)), exceeds(F, G), same(kind(), codes.FLOAT)
    yield refine(select(c, a, b, mode=F), select(c, a, b, mode=common(F, G)), *elsewhere)


@CHOICES
def subtract_choices(c: Value, x: Value, y: Value) -> Rules:
    """One of two terms is always zero, as in a cross product with a chosen axis."""
    first, second = select(c, x, ZERO, mode=G), select(c, ZERO, y, mode=H)
    yield refine(fsub(first, second), select(c, x, fneg(y, mode=F), mode=0), allows("nsz"))
    yield refine(fsub(second, first), select(c, fneg(x, mode=F), y, mode=0), allows("nsz"))
