"""Array flattening: a variable plus a byte offset (see `offsets.py`) becomes one typed path into its new type.

`PointsInto` follows an address down the variable's shape (see `shapes.py`). At an array, `IndexSplit` sorts the
indices of the offset: those that step over whole elements make the array's index, and the others go on to the element.
"""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.memory.offsets import SHAPE, ZERO, P, X, address, scaled, subscript
from lanewise_frontend.ir.storage import MOST_COLUMNS

addresses = Group("addresses", "legalize")

# The address A lies OFFSET bytes, and maybe some indices, past BASE, which points to a SHAPE.
A, BASE, OFFSET = var("a", Value), var("base", Value), var("offset", i64)

# That shape as an array. Each STRIDE holds one element or, if the array is packed, COUNT elements and then padding.
STRIDE, COUNT, SIZE, USED, INNER = (var(name, i64) for name in ("stride", "count", "size", "used", "inner"))
ARRAY = ArrayDim(SHAPE, stride=STRIDE, count=COUNT, size=SIZE, used=USED, inner=INNER)

# Where OFFSET falls in that array: WITHIN bytes into a stride, at the element numbered ELEMENT.
WITHIN = var("within", i64)
LOCATED = ARRAY, typed(A, P), same(WITHIN, (OFFSET % STRIDE + STRIDE) % STRIDE)
ELEMENT = const(wrap((OFFSET - WITHIN) / STRIDE * COUNT + WITHIN / SIZE, X), X)

# The first index of a list, which takes STEP bytes, and the REST of the list.
INDEX, STEP, REST = var("index", Value), var("step", i64), var("rest", Value)
INDICES = scaled(INDEX, STEP, REST)
WHOLE_ELEMENTS = ARRAY, same(STEP % STRIDE, 0)
ELEMENTS_IN_STEP = STEP / STRIDE * COUNT


def member(p: Value, index: Value, shape: Number = SHAPE) -> Value:
    return h.member(p, index, shape=shape, t=P)


def row(a: Value, i: Value, n: Number) -> Value:
    """`a[i]`, where the flat array a is seen as rows of n elements."""
    return member(a, scaled(i, n))


def points_into(x: Value) -> Fact:
    return PointsInto(A, BASE, x, OFFSET, SHAPE)


def splitting(reached: Value, todo: Value, left: Value) -> Fact:
    return IndexSplit(A, BASE, reached=reached, todo=todo, left=left, offset=OFFSET, shape=SHAPE)


@addresses
def flatten_index(a: Value, i: Value, j: Value, n: i64) -> Rules:
    """`a[i][j]` is `a[i * N + j]`. With more dimensions, j steps over several elements too."""
    flat = add(scaled(i, n), scaled(j, ELEMENTS_IN_STEP), t=X)
    yield equate(subscript(row(a, i, n), j, STEP), row(a, flat, 1), *WHOLE_ELEMENTS, typed(j, X))


@addresses
def lane_to_element(first: Value, left: Value) -> Rules:
    """Lane k of a vector in a variable is element k of its array. Any constant offset picks an element in this way."""
    yield rule(points_into(ZERO), *LOCATED, WITHIN < USED).then(
        PointsInto(A, member(BASE, ELEMENT), ZERO, WITHIN % SIZE, INNER)
    )
    yield rule(splitting(member(BASE, first), ZERO, left), *LOCATED, WITHIN < USED).then(
        PointsInto(A, member(BASE, scaled(ELEMENT, 1, first)), left, WITHIN % SIZE, INNER)
    )


@addresses
def enter_variable(x: Value) -> Rules:
    """An address lies in its variable, whose shape is known."""
    yield rule(eq(A).to(address(BASE, x, OFFSET)), same(lanes(P), 0)).then(points_into(x))


@addresses
def enter_array(x: Value, reached: Value, left: Value, i: Value, n: i64, grain: i64) -> Rules:
    """An index that steps over whole elements subscripts the array. Any other is left for the element."""
    start = member(BASE, ZERO)
    yield rule(points_into(x), eq(x).to(INDICES), ARRAY, typed(A, P)).then(splitting(start, x, ZERO))
    yield rule(splitting(start, INDICES, left), *WHOLE_ELEMENTS).then(
        splitting(row(BASE, INDEX, ELEMENTS_IN_STEP), REST, left)
    )
    yield rule(splitting(reached, INDICES, left), eq(reached).to(row(BASE, i, n)), *WHOLE_ELEMENTS).then(
        splitting(subscript(reached, INDEX, STEP), REST, left)
    )
    yield rule(splitting(reached, INDICES, left), Grain(SHAPE, grain), differ(STEP % grain, 0)).then(
        splitting(reached, REST, scaled(INDEX, STEP, left))
    )


@addresses.seldom
def reach_padding(x: Value) -> Rules:
    """An offset past the last lane of a packed vector has no element."""
    yield rule(points_into(x), *LOCATED, WITHIN >= USED).then(Padding(A))


@addresses
def wrap_index(rows: Value, left: Value, zeros: i64) -> Rules:
    """Without `inbounds` an offset may wrap. The bits of an index that its stride shifts out must not count once the
    stride is packed."""
    kept = and_(scaled(ELEMENT, 1, rows), const((i64(1) << width(X) - zeros) - 1, X), t=X)
    yield rule(splitting(member(BASE, rows), ZERO, left), *LOCATED, Wraps(SHAPE, zeros)).then(
        PointsInto(A, BASE, scaled(kept, STRIDE, left), WITHIN, INNER)
    )


@addresses
def split_columns(table: Value, i: Value, k: i64, rows: i64, column: i64) -> Rules:
    """In a table that is stored by columns, `a[i][k]` is element i of column k."""
    in_column = member(h.column(table, index=k, shape=SHAPE, t=P), i, column)
    is_column = Columns(rows, SHAPE, column), k >= 0, k < MOST_COLUMNS
    yield refine(member(member(table, i, rows), const(k, X)), in_column, *is_column)


@addresses
def enter_finer(x: Value, reached: Value, left: Value, grain: i64, finer: i64) -> Rules:
    """A step of less than an element may carry into the next one, so the members of all elements are counted as one."""
    carries = ARRAY, differ(STEP % STRIDE, 0), Grain(SHAPE, grain), same(STEP % grain, 0)
    yield rule(points_into(x), splitting(reached, INDICES, left), *carries, Finer(SHAPE, finer=finer)).then(
        PointsInto(A, BASE, x, OFFSET, finer)
    )


@addresses
def divide_index(p: Value, n: Value, finer: i64, count: i64, inner: i64) -> Rules:
    """The quotient picks the element, and the remainder its member."""
    element, within = (divide(n, const(count, X), t=X) for divide in (udiv, urem))
    path = member(member(p, element), within, inner)
    yield refine(member(p, n, finer), path, Finer(SHAPE, finer, count, inner), typed(n, X))


@addresses
def enter_struct(x: Value, index: i64, start: i64, end: i64) -> Rules:
    """The constant part of the offset picks the field."""
    field = Field(SHAPE, index, start, end, INNER), start <= OFFSET, end > OFFSET
    yield rule(points_into(x), *field, typed(A, P)).then(
        PointsInto(A, member(BASE, const(index, I32)), x, OFFSET - start, INNER)
    )


@addresses
def reach_cell(x: Value) -> Rules:
    """The path ends at a scalar or a legal vector. What is left of the offset, if anything, goes in bytes."""
    end = Element(SHAPE), typed(A, P)
    yield rule(points_into(ZERO), *end, same(OFFSET, 0)).then(refines(A, BASE))
    yield rule(points_into(ZERO), *end, OFFSET > 0).then(refines(A, h.ptradd(BASE, offset=OFFSET, t=P)))
    in_bytes = h.gep(BASE, scaled(const(OFFSET, X), 1, x), source=I8, t=P)
    yield rule(points_into(x), *end, eq(x).to(INDICES)).then(refines(A, in_bytes))


@addresses
def stand_still(p: Value) -> Rules:
    """Pointer arithmetic of no steps is the pointer itself."""
    for steps in (ZERO, scaled(ZERO, STEP)):
        yield refine(member(p, steps), p, Unbounded(SHAPE))


@addresses
def sum_index(i: Value, others: Value, n: i64) -> Rules:
    """A list of indices is a sum of products, without the factors of 1 and the terms of 0."""
    for condition, product in ((same(n, 1), i), (differ(n, 1), mul(i, const(wrap(n, X), X), t=X))):
        yield refine(scaled(i, n), product, condition)
        yield refine(scaled(i, n, others), add(others, product, t=X), eq(others).to(INDICES), condition)
    yield refine(scaled(ZERO, n, others), others)
