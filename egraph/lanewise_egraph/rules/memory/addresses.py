"""Array flattening: a variable plus a linear byte offset becomes one typed path into its new type.

`PointsInto` follows an address down the variable's shape (see `shapes.py`). At an array, `IndexSplit` sorts the
terms of the offset: those that step over whole elements make the index, and the others are left for the element.
"""

from __future__ import annotations

from typing import Any

from lanewise_egraph.language.words import *

addresses = Group("addresses", "legalize")
P, X = var("P", i64), var("X", i64)  # the types of a pointer, and of its offsets
ZERO = const(0, X)


def scaled(i: Value, stride: Any, rest: Value) -> Value:
    return term("scaled", X, stride, i, rest)


def member(p: Value, index: Value, shape: Any) -> Value:
    return term("member", P, shape, p, index)


@addresses
def enter_variable(a: Value, root: Value, x: Value, mode: i64) -> Rules:
    """An address lies in its variable, whose shape is known."""
    shape = mode & (1 << codes.SHAPE_BITS) - 1
    yield rule(eq(a).to(term("address", P, mode, root, x)), same(lanes(P), 0)).then(
        PointsInto(a, root, x, mode >> codes.SHAPE_BITS, shape)
    )


@addresses
def enter_array(
    a: Value, p: Value, x: Value, i: Value, rest: Value, index: Value, left: Value,
    offset: i64, shape: i64, stride: i64, weight: i64, size: i64, used: i64, inner: i64, step: i64, within: i64,
    grain: i64,
) -> Rules:  # fmt: skip
    """Whole strides of the offset pick the element; in a packed array a stride is a row of several cells."""
    level = ArrayDim(shape, stride, weight, size, used, inner)
    placed = typed(a, P), level, same(within, (offset % stride + stride) % stride)
    k = const(wrap((offset - within) / stride * weight + within / size, X), X)
    yield rule(PointsInto(a, p, ZERO, offset, shape), *placed, within < used).then(
        PointsInto(a, member(p, k, shape), ZERO, within % size, inner)
    )
    yield rule(PointsInto(a, p, x, offset, shape), *placed, within >= used).then(Padding(a))
    yield rule(PointsInto(a, p, x, offset, shape), eq(x).to(scaled(i, step, rest)), level).then(
        IndexSplit(a, p, x, ZERO, ZERO, offset, shape)
    )
    walking = IndexSplit(a, p, scaled(i, step, rest), index, left, offset, shape), level
    yield rule(*walking, same(step % stride, 0)).then(
        IndexSplit(a, p, rest, scaled(i, step / stride * weight, index), left, offset, shape)
    )
    yield rule(*walking, Grain(shape, grain), differ(step % grain, 0)).then(
        IndexSplit(a, p, rest, index, scaled(i, step, left), offset, shape)
    )
    yield rule(IndexSplit(a, p, ZERO, index, left, offset, shape), *placed, within < used).then(
        PointsInto(a, member(p, scaled(k, 1, index), shape), left, within % size, inner)
    )


@addresses
def enter_finer(
    a: Value, p: Value, x: Value, i: Value, rest: Value, index: Value, left: Value,
    offset: i64, shape: i64, stride: i64, step: i64, grain: i64, finer: i64, count: i64, row: i64,
) -> Rules:  # fmt: skip
    """A step of less than an element may carry into the next one, so the members of all elements are counted as one."""
    level = Finer(shape, finer, count, row), ArrayDim(shape, stride, 1, stride, stride, row), Grain(shape, grain)
    walking = PointsInto(a, p, x, offset, shape), IndexSplit(a, p, scaled(i, step, rest), index, left, offset, shape)
    yield rule(*level, *walking, differ(step % stride, 0), same(step % grain, 0)).then(
        PointsInto(a, p, x, offset, finer)
    )


@addresses
def divide_index(p: Value, n: Value, shape: i64, finer: i64, count: i64, row: i64) -> Rules:
    """The quotient picks the element, and the remainder its member."""
    element, within = (divide(n, const(count, X), t=X) for divide in (udiv, urem))
    path = member(member(p, element, shape), within, row)
    yield refine(member(p, n, finer), path, Finer(shape, finer, count, row), typed(n, X))


@addresses
def enter_struct(
    a: Value, p: Value, x: Value, offset: i64, shape: i64, index: i64, start: i64, end: i64, inner: i64
) -> Rules:
    """The constant part of the offset picks the field."""
    field = Field(shape, index, start, end, inner), start <= offset, offset < end
    yield rule(PointsInto(a, p, x, offset, shape), *field, typed(a, P)).then(
        PointsInto(a, member(p, const(index, codes.I32), shape), x, offset - start, inner)
    )


@addresses
def reach_cell(
    a: Value, p: Value, x: Value, i: Value, rest: Value, offset: i64, shape: i64, old: i64, size: i64, step: i64
) -> Rules:
    """The path ends at a cell. What is left of the offset, if anything, goes in bytes."""
    cell = Element(shape, old, T, size)
    yield rule(PointsInto(a, p, ZERO, 0, shape), cell).then(refines(a, p))
    yield rule(PointsInto(a, p, ZERO, offset, shape), offset > 0, cell, typed(a, P)).then(
        refines(a, term("ptradd", P, offset, p))
    )
    in_bytes = term("gep", P, codes.I8 << codes.IMMEDIATE_SHIFT, p, scaled(const(offset, X), 1, x))
    yield rule(PointsInto(a, p, x, offset, shape), eq(x).to(scaled(i, step, rest)), cell, typed(a, P)).then(
        refines(a, in_bytes)
    )


@addresses
def stand_still(p: Value, shape: i64, step: i64) -> Rules:
    """Pointer arithmetic of no steps is the pointer itself."""
    for steps in (ZERO, scaled(ZERO, step, ZERO)):
        yield refine(member(p, steps, shape), p, Open(shape))


@addresses
def sum_index(i: Value, j: Value, rest: Value, others: Value, step: i64, other: i64) -> Rules:
    """An index is a sum of products, without the factors of 1 and the terms of 0."""
    for condition, product in ((same(step, 1), i), (differ(step, 1), mul(i, const(wrap(step, X), X), t=X))):
        conditions = condition, same(lanes(X), 0)
        yield refine(scaled(i, step, ZERO), product, *conditions)
        yield refine(scaled(i, step, rest), add(rest, product, t=X), eq(rest).to(scaled(j, other, others)), *conditions)
    yield refine(scaled(ZERO, step, rest), rest)
