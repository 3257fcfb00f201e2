"""Regroup sums and products under `reassoc`, so that what all lanes share is computed once.

Together these turn a chain of scalars and constants on a value, however long, into one product and one sum.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.float_views import MINUS_ZERO, ONE, SIGN, G, H, K, is_moderate, loose

CHAINS = Group("float-chains", "optimize")
FACTORS = Group("float-factors", "optimize")
BOTH, ALL = common(F, G), common(common(F, G), H)
USES = var("uses", i64)

Signed = tuple[int, Value]


def _sum(first: Signed, second: Signed, mode: Any = BOTH) -> Signed:
    """The sum of two signed values, which is negative only if both are."""
    (s, a), (t, b) = first, second
    return (s, fadd(a, b, mode=mode)) if s == t else (1, fsub(a, b, mode=mode) if s > 0 else fsub(b, a, mode=mode))


def _plain(signed: Signed) -> Value:
    return signed[1] if signed[0] > 0 else fneg(signed[1], mode=BOTH)


def _forms(a: Value, b: Value, mode: Any) -> Iterator[tuple[Value, int, int]]:
    """The three sums of two values, each with the signs of both."""
    yield from ((fadd(a, b, mode=mode), 1, 1), (fsub(a, b, mode=mode), 1, -1), (fsub(b, a, mode=mode), -1, 1))


def _has_few_users(factor: Value) -> Fact:
    """egglog may try each pair of a shared factor's users, so their number must be bounded."""
    return Mark("uses", factor, 2)


def _pays(inner: Value, s: Value, t: Value) -> Iterator[tuple[Fact, ...]]:
    """When it may pay to take `s` out of an inner op and combine it with `t`."""
    yield Once(inner), Many(s), Many(t)
    yield Fixed(s), Fixed(t)


@CHAINS
def join_factors(a: Value, x: Value, s: Value, t: Value) -> Rules:
    """(x s) t is x (s t)."""
    joined = fmul(s, t, mode=BOTH)
    for pays in _pays(a, s, t):
        inner = RefinesStar(a, fmul(x, s, mode=G))
        yield refine(fmul(a, t), fmul(x, joined, mode=BOTH), inner, *loose(BOTH), *pays, then=(Many(joined),))


@CHAINS.preparing
def lift_factor(a: Value, x: Value, y: Value, s: Value) -> Rules:
    """A shared factor moves out past one that is not, where it may meet another."""
    inner = RefinesStar(a, fmul(x, s, mode=G)), Once(a), *loose(BOTH)
    for aimed in ((Many(s), Once(y)), (Fixed(s), Mark("uses", y, USES))):
        yield refine(fmul(a, y), fmul(fmul(x, y, mode=BOTH), s, mode=BOTH), *inner, *aimed)
    k = const(K)  # a factor far from 1 may be what keeps a high power in range
    square = fmul(fmul(x, x, mode=BOTH), fmul(k, k, mode=BOTH), mode=BOTH)
    near_one = is_moderate(K, (width() - 9).min(12))  # 7 for a half, so that its square is normal
    yield refine(fmul(a, a), square, RefinesStar(a, fmul(x, k, mode=G)), *loose(BOTH), *near_one)


@CHAINS
def join_addends(a: Value, x: Value, s: Value, t: Value) -> Rules:
    """(x + s) + t is x + (s + t), with any signs."""
    for outer, of_a, of_t in _forms(a, t, F):
        for inner, of_x, of_s in _forms(x, s, G):
            joined = _sum((of_a * of_s, s), (of_t, t))
            new = _plain(_sum((of_a * of_x, x), joined))
            for pays in _pays(a, s, t):
                yield refine(outer, new, RefinesStar(a, inner), *loose(BOTH), *pays, then=(Many(joined[1]),))


@CHAINS
def lift_addend(a: Value, x: Value, y: Value, s: Value) -> Rules:
    """A shared term moves out past one that is not, where it may meet another."""
    for outer, of_a, of_y in _forms(a, y, F):
        for inner, of_x, of_s in _forms(x, s, G):
            new = _plain(_sum(_sum((of_a * of_x, x), (of_y, y)), (of_a * of_s, s)))
            for aimed in ((Once(a), Many(s), Once(y)), (Fixed(s), Mark("uses", y, USES))):
                yield refine(outer, new, RefinesStar(a, inner), *loose(BOTH), *aimed)


@CHAINS
def distribute(a: Value, x: Value, s: Value, t: Value) -> Rules:
    """(x + s) t is x t + s t."""
    scaled, offset = fmul(x, t, mode=BOTH), fmul(s, t, mode=BOTH)
    for inner, of_x, of_s in _forms(x, s, G):
        new = _plain(_sum((of_x, scaled), (of_s, offset)))
        for pays in _pays(a, s, t):
            yield refine(fmul(a, t), new, RefinesStar(a, inner), *loose(BOTH), *pays, then=(Many(offset),))


@CHAINS
def cancel_floats(a: Value, b: Value, x: Value, y: Value, t: Value) -> Rules:
    """A term that is added and taken away again goes, however deep in a sum it lies."""
    finite = *loose(BOTH), allows("nnan", BOTH)
    for taken, outer in ((1, fsub(a, t)), (-1, fadd(a, t))):
        for inner, of_x, of_y in _forms(x, y, G):
            if of_x == taken:
                yield refine(outer, _plain((of_y, y)), RefinesStar(a, inner), RefinesStar(t, x), *finite)
            moved = of_x, _sum((1, x), (-taken * of_x, t))[1]
            deeper = eq(a).to(inner), Once(x), Addend(x, t, of_x * taken)
            yield refine(outer, _plain(_sum(moved, (of_y, y))), *deeper, *finite)
    yield refine(fsub(t, a), fneg(fsub(a, t)), Once(a), Addend(a, t, 1), *loose(F))
    for outer, of_b in ((fadd(a, b), 1), (fsub(a, b), -1)):
        for of_t in (1, -1):
            left, right = _sum((1, a), (-of_t, t), F), _sum((1, b), (of_t * of_b, t), F)
            shared = Addend(a, t, of_t), Addend(b, t, -of_t * of_b), ne(a).to(b)
            yield refine(outer, _sum(left, (of_b, right[1]), F)[1], *shared, *loose(F), allows("nnan"))


@FACTORS
def factor_floats(a: Value, b: Value, p: Value, x: Value, y: Value) -> Rules:
    """One product or quotient does for two that share a factor."""
    for combine in (fadd, fsub):
        common = combine(x, y, mode=ALL)
        products = RefinesStar(a, fmul(x, p, mode=G)), RefinesStar(b, fmul(y, p, mode=H)), ne(a).to(b)
        yield refine(combine(a, b), fmul(common, p, mode=ALL), *products, *loose(ALL))
        quotients = RefinesStar(a, fdiv(x, p, mode=G)), RefinesStar(b, fdiv(y, p, mode=H))
        yield refine(combine(a, b), fdiv(common, p, mode=ALL), *quotients, *loose(ALL))
    for outer, of_a, of_p in _forms(a, p, F):
        factor = _plain(_sum((of_a, x), (of_p, ONE)))
        product = RefinesStar(a, fmul(x, p, mode=G)), Many(x), _has_few_users(p)
        yield refine(outer, fmul(factor, p, mode=BOTH), *product, *loose(BOTH))


@FACTORS.preparing
def pair_addends(v: Value, a: Value, b: Value, t: Value, p: Value, x: Value, y: Value) -> Rules:
    """A product deep in a sum is brought to one that shares a factor with it."""
    products = eq(t).to(fmul(x, p, mode=G)), RefinesStar(b, fmul(y, p, mode=H)), Once(t), Once(b), Once(a), ne(t).to(b)
    for outer, of_a, of_b in _forms(a, b, F):
        for of_t in (1, -1):
            rest = _sum((1, a), (-of_t, t), ALL)[1]
            sign, common = _sum((of_a * of_t, x), (of_b, y), ALL)
            whole, new = _sum((of_a, rest), (sign, fmul(common, p, mode=ALL)), ALL)
            aimed = eq(v).to(outer), Mark("uses", v, USES), Addend(a, t, of_t), *products, _has_few_users(p)
            yield refine(v, new if whole > 0 else fneg(new, mode=ALL), *aimed, *loose(ALL), allows("nnan", ALL))


@FACTORS
def factor_opposites(a: Value, b: Value, x: Value, y: Value, other: i64) -> Rules:
    """Two constants that differ only in sign are a shared factor too."""
    products = (
        RefinesStar(a, fmul(x, const(K), mode=G)),
        RefinesStar(b, fmul(y, const(other), mode=H)),
        same(other, K ^ SIGN),
    )
    for combine, opposite in ((fadd, fsub), (fsub, fadd)):
        yield refine(combine(a, b), fmul(opposite(x, y, mode=ALL), const(K), mode=ALL), *products, *loose(ALL))


@FACTORS.preparing
def spread_factor(a: Value, x: Value, y: Value, r: Value, s: Value, t: Value) -> Rules:
    """(x r + y s) t is x (r t) + y (s t), whose two scalars all lanes share."""
    first, second = fmul(r, t, mode=ALL), fmul(s, t, mode=ALL)
    for combine in (fadd, fsub):
        total = eq(a).to(combine(fmul(x, r, mode=H), fmul(y, s, mode=H), mode=G)), Once(a), Many(r), Many(s), Many(t)
        new = combine(fmul(x, first, mode=ALL), fmul(y, second, mode=ALL), mode=ALL)
        yield refine(fmul(a, t), new, *total, *loose(ALL), then=(Many(first), Many(second)))


@FACTORS
def scale_dot(s: Value) -> Rules:
    """A scalar on every lane of one side moves out of a dot."""
    for size in (2, 3, 4):
        a, b = ([var(f"{side}{n}", Value) for n in range(size)] for side in "ab")
        scaled, plain = [fmul(x, s, mode=G) for x in b], op(f"dot{size}", *a, *b, mode=BOTH)
        for sides in ((*a, *scaled), (*scaled, *a)):
            yield refine(op(f"dot{size}", *sides), fmul(plain, s, mode=BOTH), *loose(BOTH), then=(Once(plain),))


@FACTORS
def select_operand(c: Value, a: Value, x: Value, s: Value) -> Rules:
    """A choice between a value and its multiple is a product with a choice, which all lanes can share."""
    cases = [(op(name, x, s, mode=G), name, s, neutral) for name, neutral in (("fmul", ONE), ("fadd", MINUS_ZERO))]
    for changed, name, operand, neutral in (*cases, (fneg(x, mode=G), "fmul", real(-1.0), ONE)):
        aimed = RefinesStar(a, changed), gradual(), Once(a), Many(c), *([Many(s)] if operand is s else [])
        for arms, choices in (((a, x), (operand, neutral)), ((x, a), (neutral, operand))):
            chosen = select(c, *choices)
            new = op(name, x, chosen, mode=without("nnan ninf nsz", G) | common(G, F))
            yield refine(select(c, *arms, mode=F), new, *aimed, allows("nnan", G), then=(Many(chosen),))
