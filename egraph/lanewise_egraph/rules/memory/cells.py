"""Make each access to a variable of ours cover exactly one of its cells, for targets that have no byte addresses.

Such an access starts out `UNRESOLVED`, which the cost model does not accept. Memory is little-endian.
"""

from __future__ import annotations

from typing import Any

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.memory.accesses import NOP, seq
from lanewise_egraph.rules.memory.addresses import ZERO, P, X, member, scaled

cells = Group("cells", "legalize")
A, V, MODE = var("a", Value), var("v", Value), var("mode", i64)
C, SIZE, SHAPE = var("C", i64), var("size", i64), var("shape", i64)  # of the cell
LOAD, STORE = term("load", T, MODE, A), term("store", T, MODE, V, A)
UNRESOLVED, PLACED = differ(MODE & codes.UNRESOLVED, 0), MODE & ~codes.UNRESOLVED
WORD = as_integer(C)


def _is_number(t: Any) -> tuple[Any, ...]:
    return same(lanes(t), 0), kind(t) >= codes.INT, kind(t) <= codes.FLOAT


_WHOLE_BYTES = UNRESOLVED, same(lanes(), 0), same(kind(), codes.INT), same(width() % 8, 0)
_PLAIN_CELL = Element(SHAPE, C, C, SIZE), *_is_number(C), same(width(C), SIZE * 8)


@cells
def skip_padding() -> Rules:
    """Padding that was packed away is never both written and read."""
    yield refine(LOAD, term("undef", T, 0), Padding(A), same(lanes(), 0), differ(kind(), codes.OTHER))
    yield refine(STORE, NOP, Padding(A), same(lanes(), 0), differ(kind(), codes.OTHER))


@cells
def access_cell(p: Value) -> Rules:
    """An access has the type of its cell; or, where pointers may be cast, that cell's width."""
    here = UNRESOLVED, PointsInto(A, p, ZERO, 0, SHAPE)
    punned = Supports("pointer-casts"), *_PLAIN_CELL, *_is_number(T), same(width(), width(C)), differ(T, C)
    for fits in ((Element(SHAPE, T, T, SIZE),), punned):
        yield refine(LOAD, term("load", T, PLACED, p), *here, *fits)
        yield refine(STORE, term("store", T, PLACED, V, p), *here, *fits)


@cells
def access_widened_cell(p: Value) -> Rules:
    """An odd integer lies in the low bits of a wider cell."""
    here = UNRESOLVED, PointsInto(A, p, ZERO, 0, SHAPE), Element(SHAPE, T, C, SIZE), differ(T, C)
    yield refine(LOAD, trunc(term("load", C, PLACED, p)), *here)
    yield refine(STORE, term("store", C, PLACED, zext(V, t=C), p), *here)


@cells
def access_as_integer(p: Value, x: Value, offset: i64, i: Value, rest: Value, step: i64) -> Rules:
    """A float that is not a cell of its own moves as its bits, and an integer as whole bytes."""
    inside, bits = (UNRESOLVED, PointsInto(A, p, x, offset, SHAPE), *_PLAIN_CELL, same(lanes(), 0)), as_integer()
    for astray in (differ(T, C), offset > 0, eq(x).to(scaled(i, step, rest))):
        conditions = *inside, same(kind(), codes.FLOAT), astray
        yield refine(LOAD, bitcast(term("load", bits, MODE, A)), *conditions)
        yield refine(STORE, term("store", bits, MODE, bitcast(V, t=bits), A), *conditions)
    conditions, padded = (*inside, same(kind(), codes.INT), differ(width() % 8, 0)), integer((width() + 7) / 8 * 8)
    yield refine(LOAD, trunc(term("load", padded, MODE, A)), *conditions)
    yield refine(STORE, term("store", padded, MODE, zext(V, t=padded), A), *conditions)


def _read(p: Value) -> Value:
    return bitcast(term("load", C, PLACED, p), t=WORD)


def _write(p: Value, word: Value) -> Value:
    return term("store", C, PLACED, bitcast(word, t=C), p)


def _merged(p: Value, mask: Value, part: Value) -> Value:
    """The cell is frozen, and so is the value before it is moved into `part`, so that poison spoils no other byte."""
    return _write(p, or_(and_(freeze(_read(p), t=WORD), not_(mask, WORD), t=WORD), part, t=WORD))


@cells
def access_within_cell(p: Value, offset: i64) -> Rules:
    """Part of a cell is read by a shift. It is written by a read and a merge, if no other thread can write the rest."""
    here = *_WHOLE_BYTES, PointsInto(A, p, ZERO, offset, SHAPE), *_PLAIN_CELL, differ(T, C)
    here += (offset * 8 + width() <= width(C),)
    yield refine(LOAD, resize(at("down", offset * 8, _read(p), t=WORD)), *here)
    yield refine(STORE, _write(p, V), *here, same(width(), width(C)))
    mask = at("up", offset * 8, at("low", width(), const(-1, WORD), t=WORD), t=WORD)
    merged = _merged(p, mask, at("up", offset * 8, resize(freeze(V), WORD), t=WORD))
    yield refine(STORE, merged, *here, width() < width(C), Private(SHAPE))


@cells
def access_across_cells(p: Value, offset: i64, i: Value, rest: Value, step: i64) -> Rules:
    """An integer that runs past its cell is cut there. At a variable byte offset it goes a byte at a time."""
    constant = (PointsInto(A, p, ZERO, offset, SHAPE), offset * 8 + width() > width(C)), SIZE - offset
    variable = (PointsInto(A, p, scaled(i, step, rest), offset, SHAPE), width() > 8), i64(1)
    for conditions, n in (constant, variable):
        here = *_WHOLE_BYTES, *_PLAIN_CELL, typed(A, P), *conditions
        low, high = integer(n * 8), integer(width() - n * 8)
        later, further = MODE + (n << codes.DELTA_SHIFT), term("ptradd", P, n, A)
        upper = at("up", n * 8, resize(term("load", high, later, further)))
        yield refine(LOAD, or_(resize(term("load", low, MODE, A)), upper), *here)
        second = term("store", high, later, resize(at("down", n * 8, V), high), further)
        yield refine(STORE, seq(term("store", low, MODE, resize(V, low), A), second), *here)


@cells
def access_variable_byte(
    q: Value, index: Value, x: Value, i: Value, rest: Value, offset: i64, step: i64, level: i64
) -> Rules:
    """The high bits of a variable byte offset pick the cell, and the low bits the byte in it."""
    here = UNRESOLVED, same(T, codes.I8), PointsInto(A, member(q, index, level), x, offset, SHAPE), *_PLAIN_CELL
    here += eq(x).to(scaled(i, step, rest)), ArrayDim(level, SIZE, 1, SIZE, SIZE, SHAPE), SIZE > 1, SIZE <= 8
    total = scaled(const(offset, X), 1, x)
    p = member(q, add(index, ashr(total, const(SIZE / 4 + 1, X), t=X), t=X), level)  # log2 of 2, 4 or 8
    bit = resize(shl(and_(total, const(SIZE - 1, X), t=X), const(3, X), t=X), WORD)
    yield refine(LOAD, resize(lshr(_read(p), bit, t=WORD)), *here)
    merged = _merged(p, shl(const(255, WORD), bit, t=WORD), shl(resize(freeze(V), WORD), bit, t=WORD))
    yield refine(STORE, merged, *here, Private(SHAPE))


@cells
def cast_to_itself(x: Value) -> Rules:
    """A bitcast to the same type does nothing."""
    yield refine(bitcast(x), x, typed(x, T))
