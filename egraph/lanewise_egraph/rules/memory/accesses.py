"""Loads and stores of vectors and aggregates, a part at a time. Each part keeps the site of the whole."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from lanewise_egraph.language.words import *

accesses = Group("accesses", "legalize")
NOP = h.nop()


def seq(first: Value, second: Value) -> Value:
    return h.seq(first, second)


def touch(loaded: Value, t: Any = T) -> Value:
    return h.touch(loaded, t=t)


def _rest(access: Value, start: Any) -> Value:
    return h.rest(access, start=start)


class _Part(NamedTuple):
    conditions: tuple[Any, ...]
    type: Any
    count: Any
    following: Any  # where the next part starts


def _parts(access: Value, start: i64) -> Iterator[_Part]:
    """The three ways in which an access comes apart: by members, by pieces, and a legal vector by lanes."""
    member, count = var("member", i64), var("count", i64)
    yield _Part((Subvector(T, start, 0), Member(T, start, member)), member, 0, start + 1)
    yield _Part(
        (Subvector(T, start, count), LegalVector(with_lanes(T, count))), with_lanes(T, count), count, start + count
    )
    yield _Part((Scalarized(access), Member(T, start, member)), member, 0, start + 1)


def _places(p: Value, pointer: i64, mode: i64, start: i64) -> Iterator[tuple[tuple[Any, ...], Any, Value]]:
    """The conditions, mode and address of the part that begins with member `start`."""
    offset = var("offset", i64)
    yield (Offset(T, start, 0),), mode, p
    moved = advanced(mode, offset)
    yield (Offset(T, start, offset), offset > 0, typed(p, pointer)), moved, h.ptradd(p, offset=offset, t=pointer)


@accesses
def split_load(v: Value, p: Value, pointer: i64, mode: i64, start: i64) -> Rules:
    """A part of a load is a load at that part's offset."""
    for part in _parts(v, start):
        for conditions, moved, address in _places(p, pointer, mode, start):
            yield rule(eq(v).to(h.load(p, mode=mode)), *part.conditions, *conditions).then(
                union(Slice(v, start, part.count)).with_(h.load(address, mode=moved, t=part.type))
            )


@accesses
def split_store(s: Value, v: Value, p: Value, pointer: i64, mode: i64, start: i64, n: i64) -> Rules:
    """A store writes its parts in order, and leaves the padding between them alone."""
    matched = eq(s).to(h.store(v, p, mode=mode))
    for part in _parts(s, start):
        for conditions, moved, address in _places(p, pointer, mode, start):
            first = h.store(Slice(v, start, part.count), address, mode=moved, t=part.type)
            yield rule(matched, *part.conditions, *conditions).then(
                refines(_rest(s, start), seq(first, _rest(s, part.following)))
            )
    for apart in (NeedsSplit(T), Scalarized(s)):
        yield rule(matched, apart, Count(T, n)).then(refines(s, _rest(s, 0)), refines(_rest(s, n), NOP))


@accesses.seldom
def store_joined_lanes(s: Value, v: Value, p: Value, pointer: i64, mode: i64, start: i64, shape: i64) -> Rules:
    """Lanes that fill a wider element are stored as one integer. One alone would need a merge, which races."""
    cell, joined = var("cell", i64), var("joined", i64)
    matched = eq(s).to(h.store(v, p, mode=mode)), unresolved(mode), lanes() > 1, kind() <= codes.FLOAT, width() >= 8
    wider = PointsInto(p, shape=shape), Element(shape, cell, cell), same(lanes(cell), 0), width(cell) > width()
    yield rule(*matched, *wider).then(Scalarized(s))
    for count in (2, 4):
        fits = Scalarized(s), same(width(cell), width() * count), same(joined, integer(width() * count))
        parts = (
            freeze(bitcast(Slice(v, start + n, 0), t=scalar(as_integer())), t=scalar(as_integer()))
            for n in range(count)
        )
        word, *others = (h.up(zext(part, t=joined), amount=width() * n, t=joined) for n, part in enumerate(parts))
        for other in others:
            word = or_(word, other, t=joined)
        for conditions, moved, address in _places(p, pointer, mode, start):
            whole = seq(h.store(word, address, mode=moved, t=joined), _rest(s, start + count))
            yield rule(*matched, *wider, *fits, *conditions, same(start % count, 0), start + count <= lanes()).then(
                refines(_rest(s, start), whole)
            )


@accesses
def split_volatile(s: Value, v: Value, start: i64, n: i64) -> Rules:
    """Every part of a volatile load happens, in order."""
    matched = eq(s).to(touch(v))
    for part in list(_parts(s, start))[:2]:
        first = touch(Slice(v, start, part.count), part.type)
        yield rule(matched, *part.conditions).then(refines(_rest(s, start), seq(first, _rest(s, part.following))))
    yield rule(matched, NeedsSplit(T), Count(T, n)).then(refines(s, _rest(s, 0)), refines(_rest(s, n), NOP))


@accesses
def break_unplaced(s: Value, v: Value, p: Value, mode: i64) -> Rules:
    """A legal vector goes lane by lane if the variable has no element of its type there."""
    here = LegalVector(T), unresolved(mode)
    yield rule(eq(s).to(h.load(p, mode=mode)), *here).then(Scalarized(s), NeedsBuildVector(s))
    yield rule(eq(s).to(h.store(v, p, mode=mode)), *here).then(Scalarized(s))


@accesses
def merge_shifts(p: Value, x: Value, a: i64, b: i64, shape: i64) -> Rules:
    """Constant offsets add up."""
    yield equate(h.ptradd(h.ptradd(p, offset=b), offset=a), h.ptradd(p, offset=a + b))
    before, after = (h.address(p, x, offset=offset, shape=shape) for offset in (b, a + b))
    yield equate(h.ptradd(before, offset=a), after)
