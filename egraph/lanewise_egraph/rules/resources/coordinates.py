"""From the host's offsets (see `packing.py`) to the coordinates that DXIL's ops take, which are the legal addresses.

A structured buffer takes any byte offset. A constant buffer takes the number of a 16-byte row, and gives all its lanes,
of which a constant picks one. An element of a typed buffer is one such row.
"""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.resources.packing import ELEMENT, MODE, VIEW, ZERO, P, moved, plus, redirect, scaled
from lanewise_frontend.ir.host_layout import ROW_BYTES

coordinates = Group("coordinates", "legalize")
RESOLVED = resolved(MODE)


def _coordinate(x: Value, offset: Number) -> Value:
    return h.coordinate(ELEMENT, x, offset=offset, view=VIEW, t=P)


@coordinates
def access_by_offset(x: Value, offset: i64) -> Rules:
    """A structured or byte-address buffer takes the offset as it is."""
    yield from redirect(moved(ZERO, x, offset), _coordinate(x, offset), Fits(VIEW, T), ByBytes(VIEW), mode=RESOLVED)


@coordinates
def count_rows(rows: Value, i: Value, rest: Value, offset: i64, step: i64) -> Rules:
    """An index that steps over whole rows counts rows."""
    counted = moved(scaled(i, step / ROW_BYTES, rows), rest, offset)
    yield equate(moved(rows, scaled(i, step, rest), offset), counted, Lanes(VIEW), same(step % ROW_BYTES, 0))


@coordinates
def access_lane(rows: Value, offset: i64) -> Rules:
    """A constant offset is a number of rows, and a lane of the next."""
    place = _coordinate(plus(rows, offset >> 4), offset & ROW_BYTES - 1)
    yield from redirect(moved(rows, ZERO, offset), place, Fits(VIEW, T), Lanes(VIEW), mode=RESOLVED)


def _low_bits(y: Value) -> Value:
    return and_(y, const(ROW_BYTES - 1, I32), t=I32)


@coordinates
def find_row(rows: Value, i: Value, rest: Value, offset: i64, step: i64) -> Rules:
    """Any other index goes into the offset, whose high bits count rows."""
    x = scaled(i, step, rest)
    y = plus(x, offset)
    found = moved(scaled(lshr(y, const(4, I32), t=I32), 1, rows), _low_bits(y), 0)
    yield equate(moved(rows, x, offset), found, Lanes(VIEW), differ(step % ROW_BYTES, 0))


def _selected(row: Value, key: Value, origin: Number, first: i64, gap: i64, count: int) -> Value:
    """One of `count` lanes of a row. At the row's first byte, the key is `origin`."""
    chosen = h.load(_coordinate(row, first), mode=RESOLVED)
    for offset in (first + gap * n for n in range(1, count)):
        is_meant = icmp("eq", key, const(wrap(offset + origin, I32), I32), t=I1)
        chosen = select(is_meant, h.load(_coordinate(row, offset), mode=RESOLVED), chosen)
    return chosen


@coordinates
def select_in_row(rows: Value, x: Value, offset: i64, row: i64, first: i64, gap: i64) -> Rules:
    """The low bits select among the lanes that may be meant. If all lie in one row, the offset itself does."""
    for count in (1, 2, 3, 4, 8):
        here = Fits(VIEW, T), Lanes(VIEW, first, gap, count)
        chosen = _selected(rows, _low_bits(x), 0, first, gap, count)
        yield refine(h.load(moved(rows, _low_bits(x), 0), mode=MODE), chosen, *here)
        if count < 8:
            chosen = _selected(const(row, I32), x, row * ROW_BYTES - offset, first, gap, count)
            yield refine(h.load(moved(ZERO, x, offset), mode=MODE), chosen, *here, OneRow(VIEW, row), ne(x).to(ZERO))
