"""The facts about accesses to resources, for the rules in `rules/resources/`.

A *view* is the set of offsets that an access may have in an element, with the host's layout of that element. Its facts
say what the layout makes of an access there: whether it must be cut, how far it moves, and which lanes it may read.
"""

from __future__ import annotations

from itertools import groupby
from math import gcd
from typing import NamedTuple

from lanewise_egraph.language.codes import NOWHERE, TypeCodes
from lanewise_frontend.ir import types
from lanewise_frontend.ir.address import Address
from lanewise_frontend.ir.host_layout import ROW_BYTES, HostLayout
from lanewise_frontend.ir.types import Type

_MOST_SELECTED = 3  # runs of offsets that move alike: for more, a division is shorter than the selects


class View(NamedTuple):
    host: HostLayout
    starts: tuple[int, ...]  # ascending; none in a byte-address buffer, where any offset may be

    def shift(self, start: int) -> int:
        shift = self.host.shift(start)
        return NOWHERE if shift is None else shift

    @property
    def may_be_padding(self) -> bool:
        return NOWHERE in map(self.shift, self.starts)

    def advanced(self, distance: int) -> View:
        return View(self.host, tuple(start + distance for start in self.starts))

    def is_padding(self, size: int) -> bool:
        return bool(self.starts) and all(self.host.is_padding(start, size) for start in self.starts)

    def fits(self, t: Type) -> bool:
        """Is each scalar of such an access aligned, and within one of the host's? The lanes must stay neighbours."""
        size = t.scalar.bits // 8
        if t.lanes:
            lanes = [self.advanced(size * n) for n in range(t.lanes)]
            together = all(self.shift(s + size * n) == self.shift(s) for s in self.starts for n in range(t.lanes))
            return together and not self.host.by_rows and all(lane.fits(t.scalar) for lane in lanes)
        return size <= self.host.widest and all(self._holds(start, size) for start in self.starts)

    def _holds(self, start: int, size: int) -> bool:
        slot = self.host.slot_at(start)
        if slot is None or slot.placed is None:
            return self.host.is_padding(start, size)
        return start + size <= slot.end and (start + self.shift(start)) % size == 0


class Views:
    def __init__(self, codes: TypeCodes, facts: dict[str, list[tuple[int | str, ...]]]) -> None:
        self.encode, self.facts = codes.encode, facts
        self.views: list[View] = []  # by number
        self._numbers: dict[View, int] = {}
        self._described: set[tuple[int, Type]] = set()
        self._shifted: set[int] = set()

    def of(self, host: HostLayout, address: Address, t: Type, is_load: bool) -> int:
        """The view of an access. What a load finds in padding is never used, so it need not be told from a field."""
        size = t.scalar.bits // 8 * (t.lanes or 1)
        starts = host.starts(address, size) if host.slots else ()
        if is_load:
            starts = tuple(start for start in starts if not host.is_padding(start, size)) or starts
        return self.describe(View(host, starts), t)

    def _number(self, view: View) -> int:
        if view not in self._numbers:
            self._numbers[view] = len(self.views)
            self.views.append(view)
        return self._numbers[view]

    def describe(self, view: View, t: Type) -> int:
        """State what becomes of an access of type `t`, and of its parts. Gives the view's number."""
        number, size = self._number(view), t.scalar.bits // 8
        if (number, t) in self._described or t.scalar.kind not in ("int", "float") or size < 2:
            return number
        self._described.add((number, t))
        row = number, self.encode(t)
        if t.lanes:
            self._describe_parts(view, t.scalar, t.lanes)
        if view.is_padding(size * (t.lanes or 1)):
            self.facts["OnlyPadding"].append(row)
        elif view.fits(t) and view.host.lane in (None, t):
            self.facts["Fits"].append(row)
            self._describe_shifts(view)
            self._describe_addressing(view, size)
        elif view.fits(t) or t is types.FLOAT:
            other = view.host.lane if view.fits(t) and view.host.lane else types.I32
            if other.bits == t.bits:
                self.facts["AccessAs"].append((*row, self.encode(other)))
                self.describe(view, other)
        elif t in (types.I32, types.I64, types.DOUBLE):
            self.facts["Straddles"].append(row)
            self._describe_parts(view, types.integer(t.bits // 2), 2)
        return number

    def _describe_parts(self, view: View, part: Type, count: int) -> None:
        for distance in range(0, count * part.bits // 8, part.bits // 8):
            later = self.describe(view.advanced(distance), part)
            if distance:
                self.facts["Advanced"].append((self._number(view), distance, later))

    def _describe_shifts(self, view: View) -> int:
        number = self._number(view)
        if number in self._shifted:
            return number
        self._shifted.add(number)
        runs = [next(run) for _, run in groupby(view.starts, key=view.shift)]  # the first offset of each
        if len(runs) < 2:
            self.facts["Shift"].append((number, view.shift(runs[0]) if runs else 0))
            return number
        self.facts["ShiftVaries"].append((number,))
        first, period = runs[0], runs[1] - runs[0]
        shift, growth = view.shift(first), view.shift(runs[1]) - view.shift(first)
        is_periodic = all(view.shift(s) == shift + (s - first) // period * growth for s in view.starts)
        if is_periodic and len(runs) > _MOST_SELECTED:
            self.facts["Period"].append((number, first, period, shift, growth))
        else:
            middle = view.starts.index(boundary := runs[len(runs) // 2])
            below, above = (View(view.host, part) for part in (view.starts[:middle], view.starts[middle:]))
            self.facts["Fork"].append((number, boundary, self._describe_shifts(below), self._describe_shifts(above)))
        return number

    def _describe_addressing(self, view: View, size: int) -> None:
        number = self._number(view)
        if not view.host.by_rows:
            self.facts["ByBytes"].append((number,))
            return
        placed = [start + view.shift(start) for start in view.starts]
        lanes = sorted({offset % ROW_BYTES for offset in placed})
        step = gcd(*(lane - lanes[0] for lane in lanes)) or size
        count = (lanes[-1] - lanes[0]) // step + 1
        self.facts["Lanes"].append((number, lanes[0], step, count) if count <= 4 else (number, 0, 2, 8))
        if len(rows := {offset // ROW_BYTES for offset in placed}) == 1:
            self.facts["OneRow"].append((number, *rows))
