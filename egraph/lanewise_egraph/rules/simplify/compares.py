"""Comparisons. `T` is the type of the result, and `U` that of the operands."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.casts import VIA, U
from lanewise_egraph.rules.simplify.integers import J, K, is_amount, is_power, obeys, some, varies
from lanewise_frontend.ir.ops import INTEGER_PREDICATES

COMPARES = Group("compares", "optimize")

_PAIRS = "icmp.eq icmp.ne icmp.ult icmp.uge icmp.ugt icmp.ule icmp.slt icmp.sge icmp.sgt icmp.sle"
_PAIRS += " fcmp.oeq fcmp.une fcmp.one fcmp.ueq fcmp.olt fcmp.uge fcmp.ogt fcmp.ule fcmp.ole fcmp.ugt fcmp.oge fcmp.ult"
_NAMES = f"{_PAIRS} fcmp.ord fcmp.uno".split()
OPPOSITE = {name: _NAMES[n ^ 1] for n, name in enumerate(_NAMES)}


def test(predicate: str, a: Value, b: Value, t: Number = T, mode: Number = None) -> Value:
    return op(f"icmp.{predicate}", a, b, t=t, mode=mode)


def truth(holds: bool) -> Value:
    return const(-holds)


@COMPARES
def swap_comparison(a: Value, b: Value, m: i64) -> Rules:
    """a < b is b > a. A constant ends up second."""
    for predicate in INTEGER_PREDICATES:
        mirrored = predicate.translate(str.maketrans("lg", "gl"))
        yield equate(test(predicate, a, b, mode=m), test(mirrored, b, a, mode=m), varies(b))


@COMPARES
def strict_comparison(x: Value) -> Rules:
    """Against a constant, an order that includes equality is a strict one. Unsigned, only 0 is below 1."""
    k, zero = const(K, U), const(0, U)
    for sign, guard in (("s", ()), ("u", (K > 0,))):
        for loose, strict, step in (("le", "lt", 1), ("ge", "gt", -1)):
            fits = same(kind(U), codes.INT), same(J, K + step), same(J, wrap(J, U))
            yield equate(test(sign + loose, x, k, mode=0), test(sign + strict, x, const(J, U)), *fits, *guard)
    yield refine(test("ugt", x, zero), test("ne", x, zero))
    yield refine(test("ult", x, const(1, U)), test("eq", x, zero))
    for predicate, limit, holds in (("ult", 0, False), ("uge", 0, True), ("ugt", -1, False), ("ule", -1, True)):
        yield refine(test(predicate, x, const(limit, U)), truth(holds))


@COMPARES
def negate_comparison(a: Value, b: Value, m: i64) -> Rules:
    """The complement of a comparison is the opposite one."""
    for name, opposite in OPPOSITE.items():
        yield equate(not_(term(name, T, m, a, b)), term(opposite, T, m, a, b))


@COMPARES
def compare_boolean(c: Value) -> Rules:
    """A boolean, extended or not, is compared with a constant."""
    for predicate, if_zero, if_one in (("ne", c, not_(c)), ("eq", not_(c), c)):
        yield refine(test(predicate, c, const(0)), if_zero)
        yield refine(test(predicate, c, const(-1)), if_one)
        for extend in (zext, sext):
            yield refine(test(predicate, extend(c, t=U), const(0, U)), if_zero, typed(c, T))


@COMPARES
def compare_extended(a: Value, b: Value) -> Rules:
    """An extension keeps the order, so compare the narrow values."""
    for extend, law, fits in (
        (zext, "survives zext", same(K >> width(VIA), 0)),
        (sext, "survives sext", same(K, wrap(K, VIA))),
    ):
        narrow = obeys(law), typed(a, VIA), width(VIA) > 1
        yield refine(some(extend(a, t=U), const(K, U)), some(a, const(wrap(K, VIA), VIA)), *narrow, fits)
        yield refine(some(extend(a, t=U), extend(b, t=U)), some(a, b), *narrow, typed(b, VIA))


@COMPARES
def solve_comparison(a: Value, b: Value, c: Value, m: i64, moved: i64, unequal: i64) -> Rules:
    """What is done to both sides is undone. An order needs a sum that does not wrap."""
    k, j, zero = const(K, U), const(J, U), const(0, U)
    equality = obeys("equality", unequal)
    for do, undo in ((add, sub), (xor, xor)):
        yield refine(some(do(a, k, t=U), j), some(a, undo(j, k, t=U)), equality)
        yield refine(some(undo(a, b, t=U), zero), some(a, b), equality)
    yield refine(some(add(a, c, t=U), add(b, c, t=U)), some(a, b), equality)
    yield refine(some(sub(k, a, t=U), j), some(a, sub(k, j, t=U)), equality)
    yield refine(some(or_(a, k, t=U), j), const(unequal), equality, differ(K & ~J, 0))
    yield refine(some(or_(a, k, t=U, mode=m), j), some(a, const(J ^ K, U)), equality, allows("disjoint", m))
    shifted = and_(lshr(a, j, t=U), k, t=U)
    yield refine(some(shifted, zero), some(and_(a, shl(k, j, t=U), t=U), zero), equality)
    for predicate in ("slt", "sgt"):
        fits = allows("nsw", m), same(moved, J - K), same(moved, wrap(moved, U))
        yield refine(test(predicate, add(a, k, t=U, mode=m), j), test(predicate, a, const(moved, U)), *fits)
        yield refine(test(predicate, sub(a, b, t=U, mode=m), zero), test(predicate, a, b), allows("nsw", m))


@COMPARES
def compare_quotient(a: Value, scale: i64, limit: i64) -> Rules:
    """A quotient that rounds down is below a constant if its dividend is below the product."""
    power = *is_amount(K, U), same(scale, i64(1) << K), scale > 0
    for name, sign, conditions in (("lshr", "u", power), ("ashr", "s", power), ("udiv", "u", (K > 0, same(scale, K)))):
        quotient, fits = op(name, a, const(K, U), t=U), (*conditions, same(limit, wrap(limit, U)), J >= 0)
        yield refine(
            test(f"{sign}lt", quotient, const(J, U)),
            test(f"{sign}lt", a, const(limit, U)),
            same(limit, J * scale),
            *fits,
        )
        last = same(limit, J * scale + scale - 1)
        yield refine(test(f"{sign}gt", quotient, const(J, U)), test(f"{sign}gt", a, const(limit, U)), last, *fits)
    high, low = op("lshr", a, const(K, U), t=U), op("lshr", const(-1, U), const(width(U) - K, U), t=U)
    for predicate, order in (("eq", "ule"), ("ne", "ugt")):
        yield refine(test(predicate, high, const(0, U)), test(order, a, low), *is_amount(K, U))


@COMPARES
def join_comparisons(a: Value, b: Value) -> Rules:
    """One test of two values is a test of their bits together."""
    zero, ones = const(0, U), const(-1, U)
    for outer, predicate, k, inner in (
        (and_, "eq", zero, or_),
        (or_, "ne", zero, or_),
        (or_, "slt", zero, or_),
        (and_, "sgt", ones, or_),
    ):
        integers = same(kind(U), codes.INT)
        yield refine(
            outer(test(predicate, a, k), test(predicate, b, k)), test(predicate, inner(a, b, t=U), k), integers
        )


@COMPARES
def compare_extreme(a: Value, b: Value, c: Value, limit: Value) -> Rules:
    """Values are tested against one limit: test the nearest or the farthest. A NaN is passed over in both forms."""
    for order, some_op, every_op in (("lt", "min", "max"), ("gt", "max", "min")):
        for sign in "su":
            tests = test(sign + order, a, limit), test(sign + order, b, limit)
            integers = typed(a, U), same(kind(U), codes.INT)
            for join, name in ((or_, sign + some_op), (and_, sign + every_op)):
                yield refine(join(*tests), test(sign + order, op(name, a, b, t=U), limit), *integers, has(name, U))
        for join, predicate, name in (
            *((or_, f"o{order[0]}{end}", f"{some_op}num") for end in "te"),
            *((and_, f"u{order[0]}{end}", f"{every_op}num") for end in "te"),
        ):
            old = join(fcmp(predicate, a, limit, t=T), fcmp(predicate, b, limit, t=T))
            new = fcmp(predicate, op(name, a, b, t=U, mode=without("nnan ninf")), limit, t=T)
            yield refine(old, new, typed(a, U), has(name, U), allows("nnan"), gradual(U))
    old = or_(fcmp("olt", limit, a, t=T), fcmp("olt", limit, b, t=T))
    new = fcmp("olt", limit, maxnum(a, b, t=U, mode=without("nnan ninf")), t=T)
    yield refine(old, new, typed(a, U), has("maxnum", U), allows("nnan"), gradual(U))
    for join, predicate in ((and_, "ult"), (or_, "ugt"), (or_, "uge")):
        old = join(join(test(predicate, a, limit), test(predicate, b, limit)), test(predicate, c, limit))
        integers = typed(a, U), same(kind(U), codes.INT)
        yield refine(old, test(predicate, umax(umax(a, b, t=U), c, t=U), limit), *integers, has("umax", U))


@COMPARES
def test_one_bit(x: Value, n: Value, a: Value, b: Value, c: i64) -> Rules:
    """The low bit of an integer is a boolean, and a shift brings any other there."""
    one, zero = const(1, U), const(0, U)
    for masked, moved in ((and_(x, one, t=U), x), (and_(x, shl(one, n, t=U), t=U), lshr(x, n, t=U))):
        yield refine(test("ne", masked, zero), trunc(moved), width(U) > 1)
        yield refine(test("eq", masked, zero), not_(trunc(moved)), width(U) > 1)
        yield refine(select(test("eq", masked, zero, c), a, b), select(trunc(moved, t=c), b, a), width(U) > 1)


@COMPARES
def test_multiple(x: Value, unequal: i64, power: i64) -> Rules:
    """A multiple of a power of two has no low bits, whatever its sign."""
    zero, conditions = const(0, U), (obeys("equality", unequal), *is_power(K, power))
    yield refine(some(srem(x, const(K, U), t=U), zero), some(and_(x, const(K - 1, U), t=U), zero), *conditions)
