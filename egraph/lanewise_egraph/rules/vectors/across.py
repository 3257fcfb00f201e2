"""Ops that combine lanes: reductions, dot products, geometry and matrices.

A reduction with a `stop` of k ends after k lanes. Every such prefix is stated in one round, as the one before it and
one more step, so the rounds do not grow with the lanes. With a vector type, a prefix combines its parts lane by lane.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.expand.expansion import UNBOUNDED, R, expand, expand_real, spread

ACROSS = Group("across", "legalize")

AT, SIZE, _LANE = var("at", i64), var("size", i64), var("lane", i64)
_WHOLE = var("whole", Value)
_EACH = Member(T, AT, _LANE)
_SINGLE = (LegalVector(T), _EACH), (Subvector(T, AT, 0),)  # the two ways in which a lane is a step of its own
_PART = Subvector(T, AT, SIZE), LegalVector(with_lanes(T, SIZE))
_PLAIN = has_no_stop()  # the op is no prefix

Prefix = Callable[[Number], Value]  # the result after so many lanes
LaneAt = Callable[[Number], Value]

_STEPS = {name: name for name in ("add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin")}
_STEPS |= {"fmax": "maxnum", "fmin": "minnum", "fmaximum": "maximum", "fminimum": "minimum"}


def _prefix(name: str, *operands: Value, t: Number = R, mode: Number = STEP) -> Prefix:
    return lambda k: term(name, t, stopping(mode, k), *operands)


def _lacked(name: str, *operands: Value) -> tuple[Fact, ...]:
    """`T` is the type of the last operand."""
    return eq(_WHOLE).to(term(name, R, F, *operands)), _PLAIN, typed(operands[-1], T), lacks(name)


def _steps(prefix: Prefix, size: Number, first: Value, later: Value, *query: Fact) -> Rules:
    """The prefix that ends `size` lanes after lane `AT`."""
    yield rule(*query, same(AT, 0)).then(refines(prefix(size), first))
    yield rule(*query, AT > 0).then(refines(prefix(AT + size), later))


def _float_dot(prefix: Prefix, a: LaneAt, b: LaneAt, count: Number, *query: Fact) -> Rules:
    """The fewest dots of 2 to 4 lanes: fours, and then 3 + 2 rather than 4 + 1. `AT` ranges over the lanes."""
    left, query = count - AT, (*query, has("dot4", scalar()))
    for size, conditions in (
        (4, (same(AT & 3, 0), left >= 4, differ(left, 5))),
        (3, (same(AT & 3, 0), same((left - 4) * (left - 4), 1))),
        (2, (AT + 1 & 3 <= 1, same(left, 2))),
    ):
        dot = term(f"dot{size}", scalar(), STEP, *(v(AT + n) for v in (a, b) for n in range(size)))
        yield from _steps(prefix, size, dot, fadd(prefix(AT), dot, t=scalar(), mode=STEP), *query, *conditions)
    yield rule(*query, same(count, 1)).then(refines(prefix(1), fmul(a(0), b(0), t=scalar(), mode=STEP)))


def _pile(name: str, step: str, mode: Number, query: tuple[Fact, ...], *operands: Value) -> Rules:
    """Combine the parts that are as wide as the first lane by lane, so that one short reduction does for them all."""
    *start, v = operands
    part = with_lanes(T, SIZE)
    pile, piece = _prefix(name, *operands, t=part, mode=mode), Slice(v, AT, SIZE)
    query = *query, Subvector(T, 0, SIZE), LegalVector(part)
    yield rule(*query).then(refines(pile(SIZE), Slice(v, 0, SIZE)))
    yield rule(*query, Subvector(T, AT, SIZE), AT > 0).then(
        refines(pile(AT + SIZE), term(step, part, mode, pile(AT), piece)),
        refines(_prefix(name, *operands, mode=mode)(AT + SIZE), term(name, R, mode, *start, pile(AT + SIZE))),
    )


@ACROSS
def expand_reduction(v: Value) -> Rules:
    """The order does not matter, so each lane, or the reduction of each part, is combined with all before it."""
    for word, step in _STEPS.items():
        name = f"vector.reduce.{word}"
        query, prefix = _lacked(name, v), _prefix(name, v, mode=F)
        yield rule(*query).then(refines(_WHOLE, prefix(lanes())))
        pieces = [(1, lane(v, AT), conditions) for conditions in _SINGLE]
        for size, value, conditions in [*pieces, (SIZE, term(name, R, F, Slice(v, AT, SIZE)), _PART)]:
            yield from _steps(prefix, size, value, term(step, R, F, prefix(AT), value), *query, *conditions)
        yield from _pile(name, step, F, query, v)


@ACROSS
def expand_ordered_reduction(start: Value, v: Value) -> Rules:
    """From the start value, left to right; only `reassoc` frees the order. A start that changes nothing is skipped."""
    for step, neutral in (("fadd", -0.0), ("fmul", 1.0)):
        name = f"vector.reduce.{step}"
        query, prefix = _lacked(name, start, v), _prefix(name, start, v)
        yield rule(*query).then(refines(_WHOLE, prefix(lanes())))
        pieces = [(step, 1, lane(v, AT), conditions) for conditions in _SINGLE]
        for combine, size, piece, conditions in [*pieces, (name, SIZE, Slice(v, AT, SIZE), _PART)]:
            first, later = (term(combine, R, STEP, before, piece) for before in (start, prefix(AT)))
            yield from _steps(prefix, size, first, later, *query, *conditions)
        yield rule(*query, eq(start).to(real(neutral, R)), gradual(R)).then(refines(prefix(1), lane(v, 0)))
        yield from _pile(name, step, STEP, (*query, allows("reassoc")), start, v)
    query = *_lacked("vector.reduce.fadd", start, v), eq(start).to(real(0.0, R)), allows("nsz"), gradual(R)
    yield rule(*query).then(refines(_prefix("vector.reduce.fadd", start, v)(1), lane(v, 0)))


@ACROSS
def expand_vote(v: Value) -> Rules:
    """Compare each lane with zero, which NaN is not, and reduce."""
    for name, step in (("any", "or"), ("all", "and")):
        for truth, conditions in (
            (v, [same(scalar(), I1)]),
            (icmp("ne", v, const(0)), [same(kind(), codes.INT), differ(scalar(), I1)]),
            (fcmp("une", v, const(0), mode=0), [same(kind(), codes.FLOAT)]),
        ):
            yield expand(name, (v,), truth, same(lanes(), 0), *conditions)
            yield expand(name, (v,), term(f"vector.reduce.{step}", R, 0, truth), lanes() > 0, *conditions)


@ACROSS
def expand_fdot(a: Value, b: Value) -> Rules:
    """The target's own short dots, a dot for each part, or else the sum of the products."""
    query, prefix = _lacked("fdot", a, b), _prefix("fdot", a, b)
    yield expand("fdot", (a, b), fmul(a, b), same(lanes(), 0))
    yield rule(*query, lanes() > 0).then(refines(_WHOLE, prefix(lanes())))
    yield from _float_dot(prefix, lambda n: lane(a, n), lambda n: lane(b, n), lanes(), *query, _EACH)
    total = term("vector.reduce.fadd", R, STEP, real(-0.0, R), fmul(a, b, mode=STEP))
    yield expand_real("fdot", (a, b), total, _PLAIN, lanes() > 0, lacks("dot4", R))
    for size, value, conditions in (
        (
            SIZE,
            term("fdot", R, STEP, Slice(a, AT, SIZE), Slice(b, AT, SIZE)),
            (*_PART, has("fdot", with_lanes(T, SIZE))),
        ),
        (1, fmul(lane(a, AT), lane(b, AT), t=R, mode=STEP), (Subvector(T, AT, 0), lacks("dot4", R))),
    ):
        yield from _steps(prefix, size, value, fadd(prefix(AT), value, t=R, mode=STEP), *query, *conditions)


@ACROSS
def expand_short_dot(total: Value) -> Rules:
    """Products, summed from left to right."""

    def summed(lanes: list[Value]) -> Value:
        first, *rest = (fmul(x, y, mode=STEP) for x, y in zip(lanes, lanes[len(lanes) // 2 :], strict=False))
        return reduce(partial(fadd, mode=STEP), rest, first)

    operands = [var(f"x{n}", Value) for n in range(8)]
    for size in (2, 3, 4):
        yield expand(f"dot{size}", tuple(operands[: 2 * size]), summed(operands[: 2 * size]))
    dot = summed([op("fpext", half) for half in operands[:4]])
    yield expand("dot2add", (total, *operands[:4]), fadd(total, dot, mode=STEP))


@ACROSS
def expand_integer_dot(a: Value, b: Value) -> Rules:
    """A product and then multiply-adds, where the target has those; or else the sum of the products."""
    for name, mad in (("sdot", "imad"), ("udot", "umad")):
        query, prefix, x, y = (*_lacked(name, a, b), has(mad, R)), _prefix(name, a, b), lane(a, AT), lane(b, AT)
        yield expand(name, (a, b), mul(a, b), same(lanes(), 0))
        yield rule(*query, lanes() > 0).then(refines(_WHOLE, prefix(lanes())))
        yield from _steps(prefix, 1, mul(x, y, t=R), op(mad, x, y, prefix(AT), t=R), *query, _EACH)
        yield expand(name, (a, b), term("vector.reduce.add", R, 0, mul(a, b)), _PLAIN, lanes() > 0, lacks(mad, R))


@ACROSS
def expand_length(a: Value, b: Value) -> Rules:
    """The root of a dot. A dot that overflows normalizes to zero, so it keeps no `ninf` there."""
    yield expand("length", (a,), sqrt(op("fdot", a, a, t=R), t=R))
    yield expand("distance", (a, b), op("length", fsub(a, b, mode=STEP), t=R, mode=STEP))
    scale = rsqrt(op("fdot", a, a, t=scalar(), mode=UNBOUNDED), t=scalar(), mode=UNBOUNDED)
    for factor, condition in spread(scale):
        yield expand("normalize", (a,), fmul(a, factor, mode=STEP), condition)


@ACROSS
def expand_reflect(ray: Value, normal: Value) -> Rules:
    """i - 2 (i . n) n."""
    twice = fmul(real(2.0, scalar()), op("fdot", ray, normal, t=scalar(), mode=STEP), t=scalar(), mode=STEP)
    for factor, condition in spread(twice):
        yield expand_real("reflect", (ray, normal), fsub(ray, fmul(factor, normal, mode=STEP), mode=STEP), condition)


@ACROSS
def expand_cross(a: Value, b: Value) -> Rules:
    """Each lane is the determinant of the other two."""
    query = *_lacked("cross", a, b), same(lanes(), 3)
    i, j = (AT + 1) % 3, (AT + 2) % 3
    products = (fmul(lane(a, m), lane(b, n), t=scalar(), mode=STEP) for m, n in ((i, j), (j, i)))
    yield rule(*query, _EACH).then(refines(lane(_WHOLE, AT), fsub(*products, t=scalar(), mode=STEP)))


@ACROSS
def expand_transpose(a: Value, rows: i64, columns: i64) -> Rules:
    """Matrices are stored column by column."""
    matched = term("matrix.transpose", R, F, a, const(rows, I32), const(columns, I32))
    query = eq(_WHOLE).to(matched), lacks("matrix.transpose", R)
    source = lane(a, AT % columns * rows + AT / columns)
    yield rule(*query, Member(R, AT, _LANE)).then(refines(lane(_WHOLE, AT), source))


@ACROSS
def expand_matrix_product(a: Value, b: Value, rows: i64, inner: i64, columns: i64, cell: i64, other: i64) -> Rules:
    """Each cell is the dot of a row and a column."""
    sides = [const(n, I32) for n in (rows, inner, columns)]
    matched = eq(_WHOLE).to(term("matrix.multiply", R, F, a, b, *sides)), typed(a, T)
    for reason in ([lacks("matrix.multiply")], [NeedsSplit(R)], [typed(b, other), NeedsSplit(other)]):
        total = h.cell(a, b, *sides[:2], end=(cell + 1) * inner, flags=STEP, t=scalar())
        yield rule(*matched, *reason, Member(R, cell, _LANE)).then(refines(lane(_WHOLE, cell), total))
    end, t = var("end", i64), scalar()
    # A cell is stated by its last prefix, which is the only one that ends at a multiple of `inner`.
    last = eq(_WHOLE).to(h.cell(a, b, *sides[:2], end=end, flags=F, t=_LANE)), typed(a, T)
    query = *last, same(end % inner, 0), same(cell, end / inner - 1), _EACH, inner > AT

    def prefix(k: Number) -> Value:
        return h.cell(a, b, *sides[:2], end=cell * inner + k, flags=STEP, t=t)

    def row(k: Number) -> Value:
        return lane(a, k * rows + cell % rows)

    def column(k: Number) -> Value:
        return lane(b, cell / rows * inner + k)

    yield from _float_dot(prefix, row, column, inner, *query)
    x, y = row(AT), column(AT)
    product, floating = fmul(x, y, t=t, mode=STEP), (same(kind(), codes.FLOAT), lacks("dot4", t))
    yield from _steps(
        prefix, 1, product, fadd(prefix(AT), product, t=t, mode=STEP), *query, *floating, Unsupported("mad")
    )
    yield from _steps(
        prefix, 1, product, op("fmuladd", x, y, prefix(AT), t=t, mode=STEP), *query, *floating, Supports("mad")
    )
    yield from _steps(prefix, 1, mul(x, y, t=t), op("imad", x, y, prefix(AT), t=t), *query, same(kind(), codes.INT))
