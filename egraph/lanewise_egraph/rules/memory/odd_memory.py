"""Accesses of illegal integers and of bit-packed vectors, as accesses of words, half words and bytes.

The pieces touch exactly the bytes that the whole did. Spare bits are stored as zeros.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.integers.multiword import FILLED, LONG, K, count, each
from lanewise_egraph.rules.memory.accesses import seq, touch
from lanewise_egraph.rules.simplify.bits import up

ODD_MEMORY = Group("odd-memory", "legalize")

MODE, POINTER, SPACE = var("mode", i64), var("pointer", Value), var("space", i64)
LOAD = h.load(POINTER, mode=MODE)
_TYPED = typed(POINTER, SPACE)
Span = tuple[Number, Number]  # the first bit, which begins a byte, and the number of bits


def _store(v: Value) -> Value:
    return h.store(v, POINTER, mode=MODE)


def _bytes(size: Number) -> i64:
    return integer(size + 7 & -8)


def _piece(start: Number, size: Number, *stored: Value) -> Value:
    """The access to the bytes of a span: a load, or a store if there is a value."""
    mode, p, t = MODE, POINTER, _bytes(size)
    if not isinstance(start, int):
        mode, p = advanced(mode, start / 8), h.ptradd(p, offset=start / 8, t=SPACE)
    return (h.store if stored else h.load)(*(bits(v, start, size, t) for v in stored), p, mode=mode, t=t)


def _effects(v: Value, spans: list[Span]) -> Iterator[tuple[Value, list[Value]]]:
    """A store and a volatile load, each with the effects that cover these spans."""
    yield _store(v), [_piece(start, size, v) for start, size in spans]
    yield touch(LOAD), [touch(_piece(start, size), _bytes(size)) for start, size in spans]


@ODD_MEMORY
def narrow_access(v: Value, wide: i64) -> Rules:
    """Round up to whole bytes, and then take off the largest piece that is a word or less."""
    narrow = PromoteTo(T, wide), wide > 0, _TYPED
    cases: list[tuple[list[Span], list[Fact]]] = [([(0, width())], [width() % 8 > 0])]
    for head, most in ((8, 16), (16, 32), (32, 1 << 32)):
        cases.append(
            ([(0, head), (i64(head), width() - head)], [same(width() % 8, 0), width() > head, width() <= most])
        )
    for spans, conditions in cases:
        parts = (up(resize(_piece(start, size)), start) for start, size in spans)
        yield refine(LOAD, reduce(or_, parts), *narrow, *conditions)
        for old, effects in _effects(v, spans):
            yield refine(old, reduce(seq, effects), *narrow, *conditions)


@ODD_MEMORY
def long_access(v: Value, k: i64) -> Rules:
    """One access for each word."""
    yield refine(each(LOAD), resize(_piece(0, 32), integer(32)), LONG, _TYPED, same(K, 0))
    yield refine(each(LOAD), bits(_piece(K * 32, FILLED), 0, FILLED, integer(32)), LONG, _TYPED, K > 0)
    for old, (first, later) in _effects(v, [(0, 32), (k * 32, (width() - k * 32).min(32))]):
        yield refine(old, seq(first, h.rest(old, start=1)), LONG, _TYPED)
        rest = h.rest(old, start=k)
        yield refine(rest, seq(later, h.rest(old, start=k + 1)), LONG, _TYPED, k + 1 < count())
        yield refine(rest, later, LONG, _TYPED, same(k + 1, count()))


@ODD_MEMORY
def foreign_byte(r: Value, v: Value, wide: i64) -> Rules:
    """A byte of foreign memory is stored as a byte, since another thread may own the next one."""
    out = h.materialize(v)
    yield rule(eq(r).to(_store(v)), same(T, I8), PromoteTo(T, wide), is_resolved(MODE)).then(
        refines(r, _store(out)), union(h.materialize(out)).with_(out)
    )


@ODD_MEMORY.seldom
def packed_access(r: Value, v: Value, i: i64, member: i64) -> Rules:
    """Lanes that share bytes move as one integer. They are frozen first, or one poison lane would spoil the rest."""
    size, packed = lanes() * width(), (Packed(T), _TYPED)
    field = bits(_piece(0, size), i * width(), width(), member)
    yield rule(eq(r).to(LOAD), *packed, Member(T, i, member)).then(refines(lane(r, i), field))
    yield refine(_store(v), _piece(0, size, freeze(v)), *packed)
    yield refine(touch(LOAD), touch(_piece(0, size), _bytes(size)), *packed)
