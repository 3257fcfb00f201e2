"""What follows from the facts of `known_bits`."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.analysis.known_bits import MA, MB, ZA, ZB, most, zeros
from lanewise_egraph.rules.simplify.casts import VIA, U
from lanewise_egraph.rules.simplify.compares import test, truth
from lanewise_egraph.rules.simplify.integers import ZERO, J, K, below, is_amount, obeys, some

RANGES = Group("ranges", "optimize")


@RANGES
def known_mask(a: Value, b: Value) -> Rules:
    """A mask clears only zeros, or keeps only zeros. Without common bits, `or`, `xor` and `add` are one op."""
    first = same(ZA, zeros(a))
    yield refine(and_(a, const(K)), a, first, same(ZA | K, -1))
    yield refine(or_(a, const(K)), const(K), first, same(ZA | K, -1))
    yield refine(and_(or_(a, const(J)), const(K)), const(K), same(K & ~J, 0))
    yield rule(same(zeros(a), -1), typed(a, T)).then(refines(a, ZERO))
    yield refine(zext(trunc(a, t=VIA)), a, typed(a, T), first, same(ZA >> width(VIA), -1))
    apart = first, same(ZB, zeros(b)), same(ZA | ZB, -1), width() > 1
    for name in ("or", "xor"):
        yield equate(op(name, a, b, mode=0), add(a, b), *apart)


@RANGES
def demanded_bits(a: Value, simpler: Value, mask: i64) -> Rules:
    """An op reads only bits that a simpler value has too."""
    k, alike = const(K), Agree(a, simpler, mask)
    yield refine(and_(a, k), and_(simpler, k), alike, same(K & ~mask, 0))
    yield refine(trunc(a), trunc(simpler), alike, same(wrap(mask), -1))
    yield refine(shl(a, k), shl(simpler, k), alike, *is_amount(K), same(below(width() - K) & ~mask, 0))
    for shift in (lshr, ashr):
        yield refine(shift(a, k), shift(simpler, k), alike, *is_amount(K), same(mask >> K, -1))


@RANGES
def drop_sign(a: Value, b: Value) -> Rules:
    """On values that are not negative, a signed op is the unsigned one, of which more is known."""
    first = same(MA, most(a))
    for signed, unsigned in (("sdiv", "udiv"), ("srem", "urem")):
        yield refine(op(signed, a, const(K)), op(unsigned, a, const(K)), first, K > 0)
    yield equate(op("ashr", a, b, mode=0), lshr(a, b), first)
    yield equate(sext(a), zext(a), first)
    yield equate(op("sitofp", a, mode=0), op("uitofp", a), first)
    for predicate in ("lt", "gt"):
        yield equate(test(f"s{predicate}", a, b, mode=0), test(f"u{predicate}", a, b), first, same(MB, most(b)))


@RANGES
def within_range(a: Value) -> Rules:
    """A constant lies outside the range of the other operand."""
    k, first = const(K), same(MA, most(a))
    yield refine(op("urem", a, k), a, first, MA < K)
    yield refine(op("udiv", a, k), ZERO, first, MA < K)
    for name in ("smin", "umin"):
        yield refine(op(name, a, k), a, first, MA <= K)
    yield refine(op("smax", a, k), a, first, K <= 0)
    yield refine(op("smax", a, k), k, first, MA <= K)
    for predicate, holds, condition in (
        *((f"{sign}lt", True, MA < K) for sign in "su"),
        *((f"{sign}gt", False, MA <= K) for sign in "su"),
        ("slt", False, K <= 0),
        ("sgt", True, K < 0),
    ):
        yield refine(test(predicate, a, const(K, U)), truth(holds), first, condition)
    for excluded in ((first, MA < K), (same(ZA, zeros(a)), differ(ZA & K, 0))):
        yield refine(some(a, const(K, U)), const(J), obeys("equality", J), *excluded)


@RANGES
def exact_conversion(a: Value) -> Rules:
    """A float holds a small integer exactly."""
    for precision, code in ((24, F32), (53, F64)):
        exact = typed(a, T), same(scalar(VIA), code), same(MA, most(a)), 1 << precision >= MA
        for name in ("fptosi", "fptoui"):
            yield refine(op(name, op("uitofp", a, t=VIA)), a, *exact)
