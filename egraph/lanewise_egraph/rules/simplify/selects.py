"""Selects, phis, and the minima and maxima that selects spell."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.casts import U
from lanewise_egraph.rules.simplify.compares import OPPOSITE, test
from lanewise_egraph.rules.simplify.integers import EXTREMES, ONE, ONES, ZERO, J, K, obeys, some

SELECTS = Group("selects", "optimize")
MORE_SELECTS = Group("selects", "optimize", level=2)
LANE_CHOICES = Group("lane-choices", "legalize")

C = var("C", i64)  # the type of a condition
_INTEGER = same(kind(), codes.INT)


@SELECTS
def decided_select(c: Value, a: Value, b: Value) -> Rules:
    """There is nothing to choose."""
    for value, chosen in ((-1, a), (0, b)):
        yield refine(select(const(value, C), a, b), chosen)
        yield refine(select(c, a, b), chosen, refines(c, const(value, C)))
    yield refine(select(c, a, a), a)
    yield refine(select(c, a, h.poison()), a)
    yield refine(select(c, h.poison(), b), b)
    for predicate, x, y in (("eq", a, b), ("ne", b, a)):
        yield refine(select(test(predicate, a, b, C), x, y), b, _INTEGER)
    equal = test("eq", a, const(K), C)
    yield refine(select(equal, a, b), select(test("eq", a, const(K), C, 0), const(K), b), _INTEGER)


@SELECTS
def flip_select(c: Value, a: Value, b: Value, x: Value, y: Value, m: i64) -> Rules:
    """Swap the arms, to drop a complement or to use the opposite comparison where that exists."""
    yield refine(select(not_(c, C), a, b), select(c, b, a))
    for name in ("icmp.ne", "icmp.uge", "icmp.sge"):
        opposite = eq(c).to(term(OPPOSITE[name], C, 0, x, y))
        yield refine(select(term(name, C, m, x, y), a, b), select(c, b, a), opposite)


@SELECTS
def select_of_booleans(c: Value, x: Value) -> Rules:
    """A choice between 0 and 1 is an extension, and one between false and true the condition itself."""
    boolean, wide = typed(c, T), (typed(c, BOOL), _INTEGER, differ(T, BOOL))
    yield refine(select(c, ONES, ZERO), c, boolean)
    yield refine(select(c, ZERO, ONES), not_(c), boolean)
    yield refine(select(c, c, x), select(c, ONES, x))
    yield refine(select(c, x, c), select(c, x, ZERO))
    for extend, chosen in ((zext, ONE), (sext, ONES)):
        yield equate(extend(c, mode=0), select(c, chosen, ZERO), *wide)
        yield refine(select(c, chosen, ZERO), extend(c), *wide)


@SELECTS
def nested_select(c: Value, d: Value, a: Value, b: Value, x: Value) -> Rules:
    """The condition is known in each arm. Two conditions for one arm are joined, which lanes can share."""
    yield refine(select(c, select(c, a, x), b), select(c, a, b))
    yield refine(select(c, a, select(c, x, b)), select(c, a, b))
    alike = typed(c, C), typed(d, C)
    yield refine(select(c, select(d, a, b), b), select(select(c, d, const(0, C), t=C), a, b), *alike)
    yield refine(select(c, a, select(d, a, b)), select(select(c, const(-1, C), d, t=C), a, b), *alike)


@SELECTS
def fold_into_select(c: Value, x: Value, m: i64, other: i64) -> Rules:
    """An op on a choice between constants is a choice between other constants."""
    arms, k = (const(K, U), const(J, U)), const(other, U)
    chosen = select(c, *arms, t=U)
    yield refine(some(chosen), select(c, *map(some, arms)), obeys("converts"))
    yield refine(some(chosen, k), select(c, *(some(arm, k) for arm in arms)), obeys("folds"))
    yield refine(some(k, chosen), select(c, *(some(k, arm) for arm in arms)), obeys("folds"))
    for pair in ((arms[0], x), (x, arms[0])):
        yield refine(some(select(c, *pair, t=U), k), select(c, *(some(arm, k) for arm in pair)), obeys("equality", m))


@SELECTS
def factor_select(c: Value, a: Value, b: Value, x: Value, y: Value, m: i64, other: i64) -> Rules:
    """Both arms do the same, so choose the operand and do it once."""
    both, chosen, computes = common(m, other), select(c, a, b), obeys("computes")
    yield refine(select(c, some(a, x, mode=m), some(b, x, mode=other)), some(chosen, x, mode=both), computes)
    yield refine(select(c, some(x, a, mode=m), some(x, b, mode=other)), some(x, chosen, mode=both), computes)
    arms = some(a, x, mode=m), some(b, y, mode=m)
    yield refine(select(c, *arms), some(chosen, select(c, x, y), mode=m), computes, *map(Once, arms))
    alike = obeys("converts"), typed(a, U), typed(b, U)
    yield refine(select(c, some(a, mode=m), some(b, mode=other)), some(select(c, a, b, t=U), mode=both), *alike)


@SELECTS
def select_extreme(a: Value, b: Value) -> Rules:
    """A choice by the order of its own arms is a minimum, a maximum or a magnitude."""
    for sign in "su":
        for order, first, second in (("lt", "min", "max"), ("le", "min", "max"), ("gt", "max", "min")):
            yield refine(select(test(sign + order, a, b, C), a, b), op(sign + first, a, b), _INTEGER)
            yield refine(select(test(sign + order, a, b, C), b, a), op(sign + second, a, b), _INTEGER)
    for order, step, first, second in (("slt", -1, "smin", "smax"), ("sgt", 1, "smax", "smin")):
        condition, k = test(order, a, const(K), C), const(J)
        yield refine(select(condition, a, k), op(first, a, k), same(J, K + step), _INTEGER)
        yield refine(select(condition, k, a), op(second, a, k), same(J, K + step), _INTEGER)
    negated = sub(ZERO, a)
    yield refine(select(test("slt", a, const(K), C), negated, a), smax(a, sub(ZERO, a)), K >= 0, K <= 1)
    yield refine(select(test("sgt", a, const(K), C), a, negated), smax(a, sub(ZERO, a)), K >= -1, K <= 0)


@SELECTS
def nested_extreme(a: Value, b: Value) -> Rules:
    """An operand meets itself again."""
    yield refine(some(some(a, b), a), some(a, b), obeys("idempotent"))
    for n, name in enumerate(EXTREMES):
        yield refine(op(name, op(EXTREMES[n ^ 1], a, b), a), a)


@SELECTS
def fold_into_phi(a: Value, b: Value, site: i64) -> Rules:
    """A cast or a test of a phi moves to its inputs, where it folds or undoes an extension."""
    flagless = without_flags(site)
    inputs = const(K, U), const(J, U)
    yield refine(some(h.phi(*inputs, mode=site, t=U)), h.phi(*map(some, inputs), mode=flagless), obeys("converts"))
    for narrowed in (trunc, lambda x: test("ne", x, const(0, U))):
        for x, y in ((a, b), (a, None), (None, b), (None, None)):
            old = [inputs[n] if v is None else zext(v, t=U) for n, v in enumerate((x, y))]
            new = [narrowed(inputs[n]) if v is None else v for n, v in enumerate((x, y))]
            kept = [typed(v, T) for v in (x, y) if v is not None]
            yield refine(narrowed(h.phi(*old, mode=site, t=U)), h.phi(*new, mode=flagless), *kept)


@SELECTS
def sign_as_select(a: Value, b: Value, m: i64) -> Rules:
    """Of two tests that exclude each other, the difference is a choice among constants, which later ops fold into."""
    for less, greater in (("fcmp.olt", "fcmp.ogt"), ("icmp.slt", "icmp.sgt"), ("icmp.ult", "icmp.ugt")):
        below = term(less, C, m, a, b)
        for above in (term(greater, C, m, a, b), term(less, C, m, b, a)):
            yield refine(sub(zext(above), zext(below)), select(above, ONE, select(below, ONES, ZERO)))
    above, below = term("fcmp.olt", C, m, b, a), term("fcmp.olt", C, m, a, b)
    sign = sub(zext(above, t=U), zext(below, t=U), t=U)
    for whole, unit in ((sign, 1.0), (sub(const(0, U), sign, t=U), -1.0)):
        yield refine(
            op("sitofp", whole), select(above, real(unit), select(below, real(-unit), real(0.0))), width(U) > 1
        )


@SELECTS
def scale_by_choice(a: Value, c: Value, mask: Value) -> Rules:
    """A product with 0 or 1 is a choice, also where a conversion has just been folded into that factor."""
    yield refine(mul(a, select(c, ZERO, ONE)), select(c, ZERO, a))
    for factors, arms in (((ZERO, ONE), (ZERO, a)), ((ONE, ZERO), (a, ZERO))):
        yield refine(mul(a, mask), select(c, *arms), refines(mask, select(c, *factors)))


@MORE_SELECTS
def fold_into_selects(a: Value, c: Value, d: Value, third: i64, other: i64) -> Rules:
    """An op folds into a choice among three constants, and into one that another rule has just made."""
    first, second, last, k = (const(n, U) for n in (K, J, third, other))
    pair = select(d, first, second, t=U)
    for apply, law in (
        (lambda x: op("sitofp", x), ()),
        (lambda x: op("fneg", x), ()),
        (lambda x: some(x, k), (obeys("folds"),)),
    ):
        folded = select(d, apply(first), apply(second))
        yield refine(apply(a), folded, refines(a, pair), *law)
        yield refine(apply(a), select(c, apply(last), folded), refines(a, select(c, last, pair, t=U)), *law)
        yield refine(apply(select(c, last, pair, t=U)), select(c, apply(last), folded), *law)
        yield refine(apply(select(c, pair, last, t=U)), select(c, folded, apply(last)), *law)


@MORE_SELECTS
def select_without_test(a: Value, b: Value, c: Value) -> Rules:
    """A difference that is taken only if it does not wrap is a minimum, or comes from a maximum."""
    less, lowered = sub(a, b), add(a, const(J))
    yield refine(select(test("uge", a, b, C), less, a), umin(a, sub(a, b)))
    yield refine(select(test("ult", a, b, C), a, less), umin(a, sub(a, b)))
    yield refine(select(test("ugt", a, const(K), C), lowered, a), umin(a, add(a, const(J))), same(J, ~K))
    yield refine(select(test("ult", a, const(K), C), a, lowered), umin(a, add(a, const(J))), same(J, 0 - K))
    for sign in "su":
        greatest, least, above = op(f"{sign}max", a, b), op(f"{sign}min", a, b), test(f"{sign}gt", a, b, C)
        yield refine(select(above, less, ZERO), sub(greatest, b))
        yield refine(select(above, less, sub(b, a)), sub(greatest, least))


@LANE_CHOICES
def choose_lane(v: Value, c: Value, d: Value, a: Value, held: i64) -> Rules:
    """A lane at a chosen index is a choice of lanes. This must be seen before the lane becomes a chain of selects."""

    def at(index: Value) -> Value:
        return h.extract(v, index)

    wanted = typed(v, held), lanes(held) <= 16
    for arms in ((const(K, U), a), (a, const(K, U)), (select(d, const(K, U), const(J, U), t=U), a)):
        yield refine(at(select(c, *arms, t=U)), select(c, *map(at, arms)), *wanted)
    yield refine(at(zext(c, t=U)), select(c, lane(v, 1), lane(v, 0)), *wanted, typed(c, I1), Member(held, 1, T))
    yield refine(at(const(K, U)), lane(v, K), *wanted, Member(held, K, T))
