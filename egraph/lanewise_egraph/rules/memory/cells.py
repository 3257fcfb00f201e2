"""Make each access to a variable of ours cover exactly one of its elements, for targets that have no byte addresses.

Such an access starts out `UNRESOLVED`, which the cost model does not accept. Memory is little-endian.
"""

from __future__ import annotations

from typing import Any

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.analysis.types import types
from lanewise_egraph.rules.memory.addresses import member
from lanewise_egraph.rules.memory.offsets import ZERO, P, X, scaled

cells = Group("cells", "legalize")
A, V, MODE = var("a", Value), var("v", Value), var("mode", i64)
C, SIZE, SHAPE = var("C", i64), var("size", i64), var("shape", i64)  # of the element
LOAD, STORE = h.load(A, mode=MODE), h.store(V, A, mode=MODE)
UNRESOLVED, RESOLVED = unresolved(MODE), resolved(MODE)
WORD = as_integer(C)


def _is_number(t: Any) -> tuple[Any, ...]:
    return same(lanes(t), 0), kind(t) >= codes.INT, kind(t) <= codes.FLOAT


_WHOLE_BYTES = UNRESOLVED, same(lanes(), 0), same(kind(), codes.INT), same(width() % 8, 0)
_PLAIN_ELEMENT = Element(SHAPE, C, C, SIZE), *_is_number(C), same(width(C), SIZE * 8)


@cells
def skip_padding() -> Rules:
    """Padding that was packed away is never both written and read."""
    yield refine(LOAD, h.undef(), Padding(A), same(lanes(), 0), differ(kind(), codes.OTHER))
    yield refine(STORE, h.nop(), Padding(A), same(lanes(), 0), differ(kind(), codes.OTHER))


@cells
def access_cell(p: Value) -> Rules:
    """An access has the type of its element; or, where pointers may be cast, that element's width."""
    here = UNRESOLVED, PointsInto(A, p, ZERO, 0, SHAPE)
    punned = Supports("pointer-casts"), *_PLAIN_ELEMENT, *_is_number(T), same(width(), width(C)), differ(T, C)
    for fits in ((Element(SHAPE, T, T, SIZE),), punned):
        yield refine(LOAD, h.load(p, mode=RESOLVED), *here, *fits)
        yield refine(STORE, h.store(V, p, mode=RESOLVED), *here, *fits)


@types.seldom
def meet_misfit(offset: i64, i: Value, rest: Value, step: i64) -> Rules:
    """The rules for an access that is not just one element are brought in once there may be one."""
    other = UNRESOLVED, PointsInto(A, shape=SHAPE), Element(SHAPE, new=C), differ(T, C), same(lanes(), lanes(C))
    for access in (LOAD, STORE):
        yield rule(access, *other).then(Misfit(SHAPE))
    yield rule(PointsInto(offset=offset, shape=SHAPE), Element(SHAPE), offset > 0).then(Misfit(SHAPE))
    yield rule(PointsInto(x=scaled(i, step, rest), shape=SHAPE), Element(SHAPE)).then(Misfit(SHAPE))


@cells.after(Misfit)
def access_widened_cell(p: Value) -> Rules:
    """An odd integer lies in the low bits of a wider element."""
    here = UNRESOLVED, PointsInto(A, p, ZERO, 0, SHAPE), Element(SHAPE, T, C, SIZE), differ(T, C)
    yield refine(LOAD, trunc(h.load(p, mode=RESOLVED, t=C)), *here)
    yield refine(STORE, h.store(zext(V, t=C), p, mode=RESOLVED, t=C), *here)


@cells.after(Misfit)
def access_as_integer(p: Value, x: Value, offset: i64, i: Value, rest: Value, step: i64) -> Rules:
    """A float that is not an element of its own moves as its bits, and an integer as whole bytes."""
    inside, bits = (UNRESOLVED, PointsInto(A, p, x, offset, SHAPE), *_PLAIN_ELEMENT, same(lanes(), 0)), as_integer()
    for astray in (differ(T, C), offset > 0, eq(x).to(scaled(i, step, rest))):
        conditions = *inside, same(kind(), codes.FLOAT), astray
        yield refine(LOAD, bitcast(h.load(A, mode=MODE, t=bits)), *conditions)
        yield refine(STORE, h.store(bitcast(V, t=bits), A, mode=MODE, t=bits), *conditions)
    conditions, padded = (*inside, same(kind(), codes.INT), differ(width() % 8, 0)), integer((width() + 7) / 8 * 8)
    yield refine(LOAD, trunc(h.load(A, mode=MODE, t=padded)), *conditions)
    yield refine(STORE, h.store(zext(V, t=padded), A, mode=MODE, t=padded), *conditions)


def _read(p: Value) -> Value:
    return bitcast(h.load(p, mode=RESOLVED, t=C), t=WORD)


def _write(p: Value, word: Value) -> Value:
    return h.store(bitcast(word, t=C), p, mode=RESOLVED, t=C)


def _merged(p: Value, mask: Value, part: Value) -> Value:
    """The element is frozen, as is the value that goes into `part`, so that poison spoils no other byte."""
    return _write(p, or_(and_(freeze(_read(p), t=WORD), not_(mask, WORD), t=WORD), part, t=WORD))


@cells.after(Misfit)
def access_within_cell(p: Value, offset: i64) -> Rules:
    """Part of an element is read by a shift, and written by a read and a merge if no other thread writes the rest."""
    here = *_WHOLE_BYTES, PointsInto(A, p, ZERO, offset, SHAPE), *_PLAIN_ELEMENT, differ(T, C)
    here += (offset * 8 + width() <= width(C),)
    yield refine(LOAD, resize(h.down(_read(p), amount=offset * 8, t=WORD)), *here)
    yield refine(STORE, _write(p, V), *here, same(width(), width(C)))
    mask = h.up(h.low(const(-1, WORD), count=width(), t=WORD), amount=offset * 8, t=WORD)
    merged = _merged(p, mask, h.up(resize(freeze(V), WORD), amount=offset * 8, t=WORD))
    yield refine(STORE, merged, *here, width() < width(C), Private(SHAPE))


@cells.after(Misfit)
def access_across_cells(p: Value, offset: i64, i: Value, rest: Value, step: i64) -> Rules:
    """An integer that runs past its element is cut there. At a variable byte offset it goes a byte at a time."""
    constant = (PointsInto(A, p, ZERO, offset, SHAPE), offset * 8 + width() > width(C)), SIZE - offset
    variable = (PointsInto(A, p, scaled(i, step, rest), offset, SHAPE), width() > 8), i64(1)
    for conditions, n in (constant, variable):
        here = *_WHOLE_BYTES, *_PLAIN_ELEMENT, typed(A, P), *conditions
        low, high = integer(n * 8), integer(width() - n * 8)
        later, further = advanced(MODE, n), h.ptradd(A, offset=n, t=P)
        upper = h.up(resize(h.load(further, mode=later, t=high)), amount=n * 8)
        yield refine(LOAD, or_(resize(h.load(A, mode=MODE, t=low)), upper), *here)
        second = h.store(resize(h.down(V, amount=n * 8), high), further, mode=later, t=high)
        yield refine(STORE, h.seq(h.store(resize(V, low), A, mode=MODE, t=low), second), *here)


@cells.after(Misfit)
def access_variable_byte(
    q: Value, index: Value, x: Value, i: Value, rest: Value, offset: i64, step: i64, array: i64
) -> Rules:
    """The high bits of a variable byte offset pick the element, and the low bits the byte in it."""
    here = UNRESOLVED, same(T, codes.I8), PointsInto(A, member(q, index, array), x, offset, SHAPE), *_PLAIN_ELEMENT
    here += eq(x).to(scaled(i, step, rest)), ArrayDim(array, SIZE, 1, SIZE, SIZE, SHAPE), SIZE > 1, SIZE <= 8
    total = scaled(const(offset, X), 1, x)
    p = member(q, add(index, ashr(total, const(SIZE / 4 + 1, X), t=X), t=X), array)  # log2 of 2, 4 or 8
    bit = resize(shl(and_(total, const(SIZE - 1, X), t=X), const(3, X), t=X), WORD)
    yield refine(LOAD, resize(lshr(_read(p), bit, t=WORD)), *here)
    merged = _merged(p, shl(const(255, WORD), bit, t=WORD), shl(resize(freeze(V), WORD), bit, t=WORD))
    yield refine(STORE, merged, *here, Private(SHAPE))


@cells
def cast_to_itself(x: Value) -> Rules:
    """A bitcast to the same type does nothing."""
    yield refine(bitcast(x), x, typed(x, T))
