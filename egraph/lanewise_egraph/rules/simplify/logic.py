"""Bitwise logic, which covers booleans, and shifts."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.integers import ONES, ZERO, J, K, is_amount, obeys, some, varies

LOGIC = Group("logic", "optimize")
MORE_LOGIC = Group("logic", "optimize", level=2)

_DUALS = (and_, or_, ZERO), (or_, and_, ONES)


@LOGIC
def absorb_logic(a: Value, b: Value) -> Rules:
    """An operand meets itself or its complement."""
    for outer, inner, absorbing in _DUALS:
        yield refine(outer(a, inner(a, b)), a)
        yield refine(outer(a, not_(a)), absorbing)
        yield refine(outer(a, inner(not_(a), b)), outer(a, b))
    yield refine(sub(a, and_(a, b)), and_(a, not_(b)))
    yield refine(xor(a, and_(a, b)), and_(a, not_(b)))


@LOGIC
def de_morgan(a: Value, b: Value) -> Rules:
    """Complements move out of an op, or cancel through it."""
    for outer, inner, _ in _DUALS:
        yield refine(outer(not_(a), not_(b)), not_(inner(a, b)))
        yield refine(not_(outer(a, b)), inner(not_(a), not_(b)))
    yield refine(not_(not_(a)), a)


@LOGIC
def join_logic(a: Value, b: Value) -> Rules:
    """Two ops on the same operands are a third."""
    both, either, one = and_(a, b), or_(a, b), xor(a, b)
    for old, new in (
        (or_(both, one), either),
        (xor(either, both), one),
        (and_(either, not_(both)), one),
    ):
        yield refine(old, new)


@LOGIC
def factor_logic(a: Value, b: Value, x: Value) -> Rules:
    """A mask or a shift that both operands have is applied once."""
    for inner in (and_, shl, lshr):
        yield refine(some(inner(a, x), inner(b, x)), inner(some(a, b), x), obeys("bitwise"))


@LOGIC
def join_shifts(x: Value, n: Value, m: i64) -> Rules:
    """Shifts in one direction add up, and shifts there and back are a mask."""
    k, j, amounts = const(K), const(J), (*is_amount(K), *is_amount(J))
    for shift in (shl, lshr):
        yield refine(shift(shift(x, k), j), shift(x, const(K + J)), *amounts, width() > K + J)
        yield refine(shift(shift(x, k), j), ZERO, *amounts, width() <= K + J)
    yield refine(ashr(ashr(x, k), j), ashr(x, const((K + J).min(width() - 1))), *amounts)
    yield refine(lshr(ashr(x, n), k), lshr(x, k), same(K, width() - 1))
    yield refine(lshr(shl(x, k), k), and_(x, lshr(ONES, k)))
    for back, forth, flag in ((lshr, shl, "nuw"), (ashr, shl, "nsw"), (shl, lshr, "exact"), (shl, ashr, "exact")):
        yield refine(back(forth(x, n, mode=m), n), x, allows(flag, m))
    for shift in (lshr, ashr):
        yield refine(shl(shift(x, k), k), and_(x, shl(ONES, k)))


@LOGIC
def lift_mask(x: Value) -> Rules:
    """A mask moves out through a shift, to meet other masks and to let shifts meet."""
    k, j, amounts = const(K), const(J), (*is_amount(K), *is_amount(J))
    for shift in (shl, lshr):
        yield refine(shift(and_(x, j), k), and_(shift(x, k), shift(j, k)), *is_amount(K))
    for back, forth in ((lshr, shl), (shl, lshr)):
        mask = back(forth(ONES, k), j)
        yield refine(back(forth(x, k), j), and_(forth(x, const(K - J)), mask), *amounts, K > J)
        yield refine(back(forth(x, k), j), and_(back(x, const(J - K)), mask), *amounts, K < J)


@MORE_LOGIC
def share_logic(a: Value, b: Value, known: Value, m: i64, other: i64) -> Rules:
    """The bits outside a mask are those that differ from the bits inside it, if those exist. -b and b - 1 are such."""
    yield refine(and_(a, not_(b)), xor(a, and_(a, b)), eq(known).to(and_(a, b)), varies(known))
    yield refine(and_(a, not_(b)), xor(or_(a, b), b), eq(known).to(or_(a, b)), varies(known))
    inside = eq(known).to(and_(a, sub(ZERO, b, mode=other))), varies(known), same(other & ~only("nsw", m), 0)
    yield refine(and_(a, add(b, ONES, mode=m)), xor(a, known), *inside)


@MORE_LOGIC
def join_masks(x: Value, m: Value) -> Rules:
    """Two masks of one value are one. Clearing bits and then taking away all ones there sets those bits."""
    k, j = const(K), const(J)
    yield refine(some(and_(x, k), and_(x, j)), and_(x, some(k, j)), obeys("bitwise"))
    yield refine(sub(and_(x, add(m, ONES)), m), or_(x, sub(ZERO, m)))
    yield refine(sub(x, shl(lshr(x, k), k)), and_(x, const(~(i64(-1) << K))), *is_amount(K), K < 64)
    yield refine(sub(x, and_(x, k)), and_(x, const(~K)))


@MORE_LOGIC
def undo_shift(x: Value, m: i64) -> Rules:
    """A shift down after one up that loses no bit is a single shift."""
    k, j, amounts = const(K), const(J), (*is_amount(K), *is_amount(J))
    for back, flag in ((lshr, "nuw"), (ashr, "nsw")):
        old = back(shl(x, k, mode=m), j)
        yield refine(old, shl(x, const(K - J), mode=only(flag, m)), *amounts, K > J, allows(flag, m))
        yield refine(old, back(x, const(J - K)), *amounts, K < J, allows(flag, m))
