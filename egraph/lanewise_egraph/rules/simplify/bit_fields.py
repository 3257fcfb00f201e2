"""Bit fields, which DXIL and GPUs read with one op. `ubfe(length, offset, x)` takes both numbers modulo 32."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.integers import ONE, ONES, ZERO, J, K, below, is_amount

BIT_FIELDS = Group("bit-fields", "optimize", same(T, I32))
BIT_SWAPS = Group("bit-swaps", "infer", same(T, I32))

_LENGTH = var("length", i64)
_IS_MASK = (
    J > 1,
    same(_LENGTH, J.log2() + 1),
    _LENGTH < 32,
    same(J, below(_LENGTH)),
)  # J is a run of two or more low bits
_MODULO = const(31)


@BIT_FIELDS
def extract_field(x: Value) -> Rules:
    """A shift and a mask read a field."""
    k, length = const(K), const(_LENGTH)
    yield refine(and_(lshr(x, k), const(J)), op("ubfe", length, k, x), *_IS_MASK, *is_amount(K), has("ubfe"))
    yield refine(and_(lshr(x, k), ONE), op("ubfe", ONE, k, x), *is_amount(K), has("ubfe"))


@BIT_FIELDS
def open_field(x: Value) -> Rules:
    """The other rules match shifts and masks."""
    k, j, inside = const(K), const(J), (K > 0, J >= 0, K < 32, J < 32 - K)
    yield equate(op("ubfe", k, j, x), and_(lshr(x, j), const(below(K))), *inside)


@BIT_FIELDS
def extract_variable_field(x: Value, n: Value) -> Rules:
    """The op reduces its offset and its length itself, as HLSL's shifts do."""
    length = const(_LENGTH)
    for mask, size, conditions in ((const(J), length, _IS_MASK), (ONE, ONE, ())):
        yield refine(and_(lshr(x, n), mask), op("ubfe", size, n, x), *conditions, has("ubfe"))
    yield refine(op("ubfe", length, and_(n, _MODULO), x), op("ubfe", length, n, x))
    yield refine(and_(x, add(shl(ONE, and_(n, _MODULO)), ONES)), op("ubfe", n, ZERO, x), has("ubfe"))


@BIT_FIELDS
def extract_signed_field(x: Value) -> Rules:
    """A shift up and further down reads a field with its sign. These are the lengths that vertex formats have."""
    for length in (8, 10, 16):
        down, new = 32 - length, op("ibfe", const(length), const(32 - length - K), x)
        yield refine(ashr(shl(x, const(K)), const(down)), new, K > 0, down >= K, has("ibfe"))


@BIT_SWAPS
def swap_fields(v: Value, x: Value) -> Rules:
    """Two shifts and two masks swap each pair of neighbouring fields. The two halves of a word need no mask."""
    for length, mask in ((1, 0x55555555), (2, 0x33333333), (4, 0x0F0F0F0F), (8, 0x00FF00FF)):
        k, lower, upper = const(length), const(mask), const(~mask)
        rising = shl(and_(x, lower), k)
        for swapped in (or_(rising, lshr(and_(x, upper), k)), or_(and_(lshr(x, k), lower), rising)):
            yield rule(eq(v).to(swapped)).then(Swaps(v, x, length))
    yield rule(eq(v).to(or_(shl(x, const(16)), lshr(x, const(16))))).then(Swaps(v, x, 16))


@BIT_FIELDS
def reverse_bits() -> Rules:
    """To swap the fields of all five lengths, in any order, is to reverse the bits."""
    values = [var(f"v{n}", Value) for n in range(6)]
    a, b, c, d, e = lengths = [var(f"length{n}", i64) for n in range(5)]
    swaps = (Swaps(values[n + 1], values[n], length) for n, length in enumerate(lengths))
    conditions = *swaps, same(a ^ b ^ c ^ d ^ e, 31), typed(values[0], T), has("bitreverse")
    yield rule(*conditions).then(refines(values[-1], op("bitreverse", values[0])))
