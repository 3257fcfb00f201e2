"""Integers that the target lacks, promoted to the next width that it has.

Such a value has three views at that width: `zext`, `sext`, and `anyext`, whose upper bits are arbitrary. An op asks
its operands for the view that it needs and gives the one that it makes, so a chain of sums is masked once, at its end.
All views are seeded at once, and the rounds do not grow with the depth of the program.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.bits import down, low, up
from lanewise_frontend.ir.ops import INTEGER_PREDICATES

NARROW = Group("narrow", "legalize")

W, U = var("W", i64), var("U", i64)  # the wider type; and the illegal one, where T is that of the result
PROMOTED = PromoteTo(T, W), W > 0
SPARE = width(W) - width()
View = Callable[[Value], Value]


def loose(v: Value, t: i64 = W) -> Value:
    return h.anyext(v, t=t)


def unsigned(v: Value) -> Value:
    return term("zext", W, 0, v)


def signed(v: Value) -> Value:
    return term("sext", W, 0, v)


def _operand(x: Value) -> tuple[Fact, ...]:
    return typed(x, U), PromoteTo(U, W), W > 0


def _promote(
    name: str, mode: i64, kept: i64 | int, view: View, operands: list[tuple[View, Value]], *facts: Fact
) -> Any:
    """The same op at the wider type, with the mode `kept`, on a view of each operand."""
    old = term(name, T, mode, *(x for _, x in operands))
    return refine(view(old), term(name, W, kept, *(read(x) for read, x in operands)), *PROMOTED, *facts)


@NARROW
def narrow_views(v: Value, new: Value) -> Rules:
    """Either extension is an `anyext`, and is made from one by a mask or two shifts."""
    yield rule(typed(v, T), *PROMOTED).then(
        refines(unsigned(v), low(loose(v), width(), W)),
        refines(signed(v), ashr(up(loose(v), SPARE, W), const(SPARE, W), t=W)),
        refines(loose(v), unsigned(v)),
        refines(loose(v), signed(v)),
    )
    views = (refines(view(v), view(new)) for view in (loose, unsigned, signed))
    yield rule(refines(v, new), typed(v, T), *PROMOTED).then(*views)


@NARROW
def narrow_boundary(v: Value) -> Rules:
    """A value from outside is read by one cast, and one cast makes a value that goes there."""
    yield refine(unsigned(v), h.abi_in(v, t=W), typed(v, T), *PROMOTED)
    yield refine(signed(v), h.abi_in(v, signed=1, t=W), typed(v, T), *PROMOTED)
    yield refine(h.materialize(v), h.abi_out(loose(v)), *PROMOTED)


@NARROW
def narrow_constant(c: i64) -> Rules:
    """A constant is extended now. Zero stands for an undefined value."""
    yield equate(unsigned(const(c)), const(c & ~(i64(-1) << width()), W), *PROMOTED, width() < 64)
    yield equate(signed(const(c)), const(wrap(c), W), *PROMOTED, width() < 64)
    yield equate(signed(const(c)), const(c, W), *PROMOTED, width() >= 64)
    for name in ("poison", "undef"):
        for view in (unsigned, signed):
            yield refine(view(term(name, T, 0)), const(0, W), *PROMOTED)


@NARROW
def narrow_wrapping(a: Value, b: Value, c: Value, m: i64) -> Rules:
    """The low bits of these results depend only on the low bits of their operands. If none wraps, none needs a mask."""
    for name in ("add", "sub", "mul", "and", "or", "xor"):
        yield _promote(name, m, 0, loose, [(loose, a), (loose, b)])
    yield _promote("shl", m, 0, loose, [(loose, a), (unsigned, b)])
    for name in ("imad", "umad"):
        yield _promote(name, m, 0, loose, [(loose, a), (loose, b), (loose, c)])
    for name in ("add", "sub", "mul", "shl"):
        for flag, view in (("nuw", unsigned), ("nsw", signed)):
            yield _promote(name, m, 0, view, [(view, a), (unsigned if name == "shl" else view, b)], allows(flag, m))


@NARROW
def narrow_exact(a: Value, b: Value, m: i64) -> Rules:
    """On extended operands these ops give the extended result."""
    for view, names in ((unsigned, "udiv urem lshr umin umax or xor"), (signed, "sdiv srem smin smax")):
        for name in names.split():
            yield _promote(name, m, 0, view, [(view, a), (view, b)])
    yield _promote("ashr", m, 0, signed, [(signed, a), (unsigned, b)])
    yield refine(unsigned(and_(a, b)), and_(unsigned(a), loose(b), t=W), *PROMOTED)
    yield refine(unsigned(and_(a, b)), and_(loose(a), unsigned(b), t=W), *PROMOTED)


@NARROW
def narrow_choice(c: Value, a: Value, b: Value, m: i64) -> Rules:
    """A choice between values is a choice between their views."""
    for view in (loose, unsigned, signed):
        yield refine(view(select(c, a, b)), select(c, view(a), view(b), t=W), *PROMOTED)
    for name in ("phi", "edges"):
        yield _promote(name, m, m, loose, [(loose, a), (loose, b)])
    for name in ("phi", "freeze"):
        yield _promote(name, m, m, loose, [(loose, a)])


@NARROW
def narrow_compare(a: Value, b: Value) -> Rules:
    """Sign extension keeps both orders, and zero extension the unsigned one."""
    for predicate in INTEGER_PREDICATES:
        for view in (signed,) if predicate[0] == "s" else (unsigned, signed):
            yield refine(icmp(predicate, a, b, t=I1), icmp(predicate, view(a), view(b), t=I1), *_operand(a))


@NARROW
def cast_to_narrow(x: Value, m: i64, wide: i64) -> Rules:
    """Cast to the wider type instead. A float that does not fit made poison, so any result will do for it."""
    for view in (unsigned, signed):
        yield refine(view(zext(x)), zext(x, t=W), *PROMOTED)
    yield refine(signed(sext(x)), sext(x, t=W), *PROMOTED)
    yield refine(loose(trunc(x)), resize(x, W), *PROMOTED)
    yield refine(loose(trunc(x)), resize(loose(x, wide), W), *PROMOTED, typed(x, U), PromoteTo(U, wide), wide > 0)
    yield refine(unsigned(trunc(x, mode=m)), resize(x, W), *PROMOTED, allows("nuw", m))
    for name, view in (("fptoui", unsigned), ("fptosi", signed), ("ptrtoint", loose)):
        yield refine(view(op(name, x)), op(name, x, t=W), *PROMOTED)


@NARROW
def cast_from_narrow(x: Value) -> Rules:
    """Cast the view that has the same value."""
    legal = LegalInt(T), *_operand(x)
    yield refine(trunc(x), resize(loose(x)), *legal)
    yield refine(zext(x), resize(unsigned(x)), *legal)
    yield refine(sext(x), resize(signed(x)), *legal, width() <= width(W))
    yield refine(sext(x), sext(signed(x)), *legal, width() > width(W))
    for name, view in (("uitofp", unsigned), ("sitofp", signed), ("inttoptr", unsigned)):
        yield refine(op(name, x), op(name, view(x)), *_operand(x))


@NARROW
def narrow_bits(v: Value, start: i64, length: i64) -> Rules:
    """A field is read at the wider type, and from the wider type."""
    old = bits(v, start, length)
    yield equate(unsigned(old), bits(v, start, length, W), *PROMOTED)
    yield refine(
        loose(old),
        bits(v, start, (width(U) - start).min(width(W)), W),
        *PROMOTED,
        typed(v, U),
        LegalInt(U),
        same(length, width()),
    )
    yield refine(old, bits(loose(v), start, length), LegalInt(T), *_operand(v))
    yield refine(old, resize(down(unsigned(v), start, W)), LegalInt(T), *_operand(v), same(start + length, width(U)))


@NARROW
def narrow_counting(x: Value, flag: Value) -> Rules:
    """Zero extension adds no set bit. The spare bits are taken off a count, or shifted out of a reversal."""
    defined = const(0, I1)
    yield refine(unsigned(op("ctpop", x)), op("ctpop", unsigned(x), t=W), *PROMOTED)
    leading = op("ctlz", unsigned(x), defined, t=W)
    yield refine(unsigned(op("ctlz", x, flag)), sub(leading, const(SPARE, W), t=W), *PROMOTED)
    stopped = or_(loose(x), up(const(1, W), width(), W), t=W)
    yield refine(unsigned(op("cttz", x, flag)), op("cttz", stopped, const(-1, I1), t=W), *PROMOTED)
    yield refine(unsigned(op("abs", x, flag)), op("abs", signed(x), defined, t=W), *PROMOTED)
    for name in ("bitreverse", "bswap"):
        yield refine(unsigned(op(name, x)), down(op(name, loose(x), t=W), SPARE, W), *PROMOTED)


@NARROW
def narrow_across_threads(x: Value, index: Value, m: i64) -> Rules:
    """Every thread extends its value in the same way. Each op has one promoted form, so it still runs once."""
    wrapping = "reduce.sum reduce.usum product uproduct prefix.sum prefix.usum prefix.product prefix.uproduct"
    for view, names in (
        (loose, f"{wrapping} reduce.and reduce.or reduce.xor"),
        (unsigned, "reduce.umin reduce.umax"),
        (signed, "reduce.min reduce.max"),
    ):
        for name in names.split():
            yield _promote(f"wave.{name}", m, m, view, [(view, x)])
    for direction in ("x", "y", "diagonal"):
        yield _promote(f"quad.read.across.{direction}", m, m, loose, [(loose, x)])
    yield refine(loose(term("wave.readlane", T, m, x, index)), term("wave.readlane", W, m, loose(x), index), *PROMOTED)
    yield refine(term("wave.all.equal", I1, m, x), term("wave.all.equal", I1, m, unsigned(x)), *_operand(x))
