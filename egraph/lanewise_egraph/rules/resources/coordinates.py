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


@coordinates
def select_in_row(rows: Value, x: Value, offset: i64, first: i64, gap: i64) -> Rules:
    """At a variable offset, the high bits are the row, and the low bits select among the lanes that may be meant."""
    y, only = plus(x, offset), var("only", i64)
    any_row = scaled(lshr(y, const(4, I32), t=I32), 1, rows), and_(y, const(ROW_BYTES - 1, I32), t=I32), 0
    one_row = const(only, I32), x, only * ROW_BYTES - offset  # the row, the key, and the key of the row's first byte
    for old_rows, (row, key, origin), known in ((rows, any_row, ()), (ZERO, one_row, (OneRow(VIEW, only),))):
        here = ne(x).to(ZERO), Fits(VIEW, T), *known
        for count in (1, 2, 3, 4, 8):
            chosen = h.load(_coordinate(row, first), mode=RESOLVED)
            for lane_offset in (first + gap * n for n in range(1, count)):
                is_meant = icmp("eq", key, const(wrap(lane_offset + origin, I32), I32), t=I1)
                chosen = select(is_meant, h.load(_coordinate(row, lane_offset), mode=RESOLVED), chosen)
            yield refine(h.load(moved(old_rows, x, offset), mode=MODE), chosen, *here, Lanes(VIEW, first, gap, count))
