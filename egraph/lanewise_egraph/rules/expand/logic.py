"""Instructions that SPIR-V lacks: arithmetic on booleans, which there are no integers, and Vulkan's tests for NaN."""

from __future__ import annotations

from typing import Any

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.expand.expansion import M, R, expand

LOGIC = Group("expand-logic", "legalize")


def _on_bits(name: str, operands: tuple[Value, ...], new: Value, *conditions: Any) -> Any:
    return expand(name, operands, new, same(scalar(), I1), RestrictedOp(name), *conditions, mode=M)


@LOGIC
def expand_bit_arithmetic(a: Value, b: Value) -> Rules:
    """The only shift of one bit that is no poison is by 0, and the only divisor is 1."""
    yield _on_bits("mul", (a, b), and_(a, b))
    for name in ("shl", "lshr", "ashr", "udiv", "sdiv"):
        yield _on_bits(name, (a, b), a)
    for name in ("urem", "srem"):
        yield _on_bits(name, (a, b), const(0))


@LOGIC
def expand_bit_order(a: Value, b: Value) -> Rules:
    """True is above false without a sign, and below it with one."""
    for names, new in (
        ("ult sgt", and_(not_(a), b)),
        ("ugt slt", and_(a, not_(b))),
        ("ule sge", or_(not_(a), b)),
        ("uge sle", or_(a, not_(b))),
    ):
        for name in names.split():
            yield _on_bits(f"icmp.{name}", (a, b), new)


@LOGIC
def expand_bit_cast(x: Value) -> Rules:
    """A signed true is -1. A float that fits in one bit lies between the two values, or less than 1 outside them."""
    yield _on_bits("sitofp", (x,), select(x, real(-1.0, R), const(0, R), t=R), same(kind(R), codes.FLOAT))
    for name, predicate, true in (("fptoui", "oge", 1.0), ("fptosi", "ole", -1.0)):
        conditions = (
            typed(x, T),
            same(kind(), codes.FLOAT),
            same(scalar(R), I1),
            RestrictedOp(name),
            lacks(name, R),
        )
        yield refine(term(name, R, M, x), fcmp(predicate, x, real(true)), *conditions)


@LOGIC
def test_low_bit(x: Value) -> Rules:
    """To truncate to a boolean is to test the low bit."""
    conditions = typed(x, T), same(scalar(R), I1), RestrictedOp("trunc"), lacks("trunc", R)
    yield refine(term("trunc", R, M, x), icmp("ne", and_(x, const(1)), const(0)), *conditions)


@LOGIC
def expand_ordered(a: Value, b: Value) -> Rules:
    """Only NaN differs from itself."""
    for name, join, predicate in (("fcmp.ord", and_, "oeq"), ("fcmp.uno", or_, "une")):
        first, second = (fcmp(predicate, x, x) for x in (a, b))
        yield expand(name, (a, b), join(first, second, t=BOOL), RestrictedOp(name), mode=M)
        yield expand(name, (a, a), first, RestrictedOp(name), mode=M)
        yield expand(name, (a, const(0)), first, RestrictedOp(name), mode=M)


@LOGIC
def mask_extension(x: Value) -> Rules:
    """A zero extension is a sign extension with the new bits masked off."""
    mask = const((i64(1) << width()) - 1, R)
    for result in ((LegalVector(R),), (same(lanes(R), 0), width(R) < 64)):
        yield refine(
            zext(x, t=R), and_(sext(x, t=R), mask, t=R), RestrictedOp("zext"), *result, typed(x, T), width() < 63
        )
