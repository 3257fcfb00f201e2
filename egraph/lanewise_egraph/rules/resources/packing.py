"""From clang's layout of an element to the host's.

An access to a resource comes in at a `confined` address, whose view (see `builder/views.py`) has the offsets that it
may have. These rules cut it until each part lies in one scalar, and give each part the host's offset, as a `moved`
address. Neither has an instruction: `coordinates.py` goes on from there.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from lanewise_egraph.language.words import *

packing = Group("packing", "legalize")
P, VIEW, MODE = var("P", i64), var("view", i64), var("mode", i64)
ELEMENT, A, V = var("element", Value), var("a", Value), var("v", Value)
ZERO = const(0, I32)  # also the empty list of indices


def confined(a: Value, view: Number = VIEW) -> Value:
    return h.confined(ELEMENT, a, view=view, t=P)


def moved(rows: Value, x: Value, offset: Number) -> Value:
    return h.moved(ELEMENT, rows, x, offset=offset, view=VIEW, t=P)


def scaled(i: Value, stride: Number, rest: Value = ZERO) -> Value:
    return h.scaled(i, rest, stride=stride, t=I32)


def plus(x: Value, offset: Number) -> Value:
    """A list of indices plus a constant."""
    return scaled(const(wrap(number(offset), I32), I32), 1, x)


def redirect(old: Value, new: Value, *conditions: Fact, mode: Number = MODE) -> Iterator[Any]:
    """A load or a store at one address may be at another."""
    yield refine(h.load(old, mode=MODE), h.load(new, mode=mode), *conditions)
    yield refine(h.store(V, old, mode=MODE), h.store(V, new, mode=mode), *conditions)


def _shift(y: Value, view: Number = VIEW) -> Value:
    return h.shift(y, view=view)


@packing
def advance_view(distance: i64, later: i64) -> Rules:
    """A part of an access may have the offsets of the whole, plus its own."""
    part = confined(h.ptradd(A, offset=distance, t=P), later)
    yield equate(h.ptradd(confined(A), offset=distance, t=P), part, Advanced(VIEW, distance, later))


@packing
def halve_access(half: i64) -> Rules:
    """An integer that covers several scalars, or is too wide for the buffer, is two of half its size."""
    here = Straddles(VIEW, T), same(kind(), codes.INT), same(half, integer(width() / 2))
    first, distance = confined(A), width() / 16
    second, later = h.ptradd(first, offset=distance, t=P), advanced(MODE, distance)
    low, high = zext(h.load(first, mode=MODE, t=half)), zext(h.load(second, mode=later, t=half))
    yield refine(h.load(first, mode=MODE), or_(low, shl(high, const(width() / 2))), *here)
    low, high = trunc(V, t=half), trunc(lshr(V, const(width() / 2)), t=half)
    both = h.seq(h.store(low, first, mode=MODE, t=half), h.store(high, second, mode=later, t=half))
    yield refine(h.store(V, first, mode=MODE), both, *here)


@packing
def halve_double() -> Rules:
    """Such a double is two words, which need no 64-bit integer."""
    here, first = (Straddles(VIEW, T), same(T, F64)), confined(A)
    words = (first, MODE), (h.ptradd(first, offset=4, t=P), advanced(MODE, 4))
    loads = (h.load(p, mode=mode, t=I32) for p, mode in words)
    yield refine(h.load(first, mode=MODE), op("asdouble", *loads), *here)
    stores = (h.store(op(f"splitdouble:{k}", V, t=I32), p, mode=mode, t=I32) for k, (p, mode) in enumerate(words))
    yield refine(h.store(V, first, mode=MODE), h.seq(*stores), *here)


@packing
def retype_access(other: i64) -> Rules:
    """A typed buffer is accessed only as its own lanes, and a float must be an integer before it is cut."""
    here, p = AccessAs(VIEW, T, other), confined(A)
    yield refine(h.load(p, mode=MODE), bitcast(h.load(p, mode=MODE, t=other)), here)
    yield refine(h.store(V, p, mode=MODE), h.store(bitcast(V, t=other), p, mode=MODE, t=other), here)


@packing
def drop_padding() -> Rules:
    """The host has no room for clang's padding. It reads as zero, and what is written to it is lost."""
    yield refine(h.load(confined(A), mode=MODE), const(0), OnlyPadding(VIEW, T))
    yield refine(h.store(V, confined(A), mode=MODE), h.nop(), OnlyPadding(VIEW, T))


@packing
def pack_offset(x: Value, offset: i64, shape: i64, shift: i64) -> Rules:
    """A scalar moves to the host's offset. Where an index decides how far, the old offset gives the shift."""
    old, y = confined(h.address(ELEMENT, x, offset=offset, shape=shape, t=P)), plus(x, offset)
    yield from redirect(old, moved(ZERO, x, offset + shift), Fits(VIEW, T), Shift(VIEW, shift))
    yield from redirect(old, moved(ZERO, scaled(add(y, _shift(y), t=I32), 1), 0), Fits(VIEW, T), ShiftVaries(VIEW))


@packing
def find_shift(y: Value, shift: i64, start: i64, below: i64, above: i64, period: i64, growth: i64) -> Rules:
    """The shift is selected by the run of offsets that y is in. In a long array it grows alike with each element."""
    yield refine(_shift(y), const(shift, I32), Shift(VIEW, shift))
    is_below = icmp("ult", y, const(start, I32), t=I1)
    yield refine(
        _shift(y), select(is_below, _shift(y, below), _shift(y, above), t=I32), Fork(VIEW, start, below, above)
    )
    elements = udiv(plus(scaled(y, 1), 0 - start), const(period, I32), t=I32)
    yield refine(_shift(y), plus(scaled(elements, growth), shift), Period(VIEW, start, period, shift, growth))
