"""The events of a run, and the moments by which it names what comes from outside.

AFTER may have fewer or more stores to UAVs than BEFORE, so its own count of events would name the wrong moment. It
takes BEFORE's count instead. Each other event stands for the next such of BEFORE's. A read of a UAV picks the point in
BEFORE's stores that it stands for, and the stores up to there become a series of their own. Each series is compared, so
a wrong pick can spoil a pass but not make one.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from lanewise.check.compare.execution.events import Event
from lanewise.check.compare.execution.stores import Match, Store
from lanewise.check.meaning.domain import Lane
from lanewise_frontend.ir.types import Type

Resemblance = Callable[[Type, Lane, Lane], bool]
_MOST_POINTS = 16  # that one read chooses from


class Step(NamedTuple):
    """A series of stores of each side, and the event that each has next; None if AFTER's run broke off instead.

    If not `is_joint`, a read ends the series, and those events belong to later steps.
    """

    old: list[Store]
    new: list[Store]
    events: tuple[Event, Event | None]
    is_joint: bool


class Timeline:
    """AFTER's has BEFORE's as its `source`. Without `resembles`, a read picks the point after as many stores."""

    def __init__(self, source: Timeline | None = None, resembles: Resemblance | None = None) -> None:
        self.source, self.resembles = source, resembles
        self.events: list[Event] = []
        self.now = 0  # the count of BEFORE's events, up to the latest that is no store, or the latest read
        self.reads: dict[int, set[Hashable]] = {}  # what BEFORE reads of UAVs, by moment
        self.has_picked = False  # a read has picked a point
        self.is_ambiguous = False  # one had two points that were as good
        self._changed = 0  # the moment after the latest event that may have changed a UAV
        self._settled = 0  # the count of its own events at `now`
        self._series: list[tuple[range, range, bool]] = []

    def add(self, event: Event, changes_uavs: bool = False) -> None:
        if self.source is None:
            self.now += 1
        elif event.place is None:
            end = self.source._end_of_stores(self.now)
            self._end_series(end, True)
            self.now, self._settled = end + 1, len(self.events) + 1
        self.events.append(event)
        self._changed = self.now if changes_uavs else self._changed

    def read(self, what: Hashable) -> int:
        """The moment whose contents a read of a UAV sees."""
        if self.source is None:
            self.reads.setdefault(self.now, set()).add(what)
        elif self._settled < len(self.events):
            self.has_picked = True
            self._end_series(self._point(self.source, what), False)
        return self._changed

    def _end_series(self, end: int, is_joint: bool) -> None:
        self._series.append((range(self.now, end), range(self._settled, len(self.events)), is_joint))
        self._changed = end if end > self.now else self._changed
        self.now, self._settled = end, len(self.events)

    def _end_of_stores(self, start: int, limit: int | None = None) -> int:
        end = start
        while end < len(self.events) and end != limit and self.events[end].place:
            end += 1
        return end

    def _stores(self, positions: range) -> list[Store]:
        events = self.events[positions.start : positions.stop]
        return [Store(event, event.place) for event in events if event.place]

    def _point(self, source: Timeline, what: Hashable) -> int:
        """It is best if BEFORE has stored the same values by then, and next if it makes the same read there."""
        new = self._stores(range(self._settled, len(self.events)))
        even = source._end_of_stores(self.now, self.now + len(new))
        if not self.resembles:
            return even
        points = list(source._points(self.now, {cell for store in new for cell in store.place.cells}))
        ranks = {}
        for point in [point for point in points if point in source.reads] or points:
            rivals = Match(source._stores(range(self.now, point)), new).rivals
            unlike = sum(not self.resembles(t, x, y) for each in rivals for _, t, x, y in each.values())
            ranks[point] = unlike, what not in source.reads.get(point, ())
        best = min(ranks, key=lambda point: (ranks[point], point != even), default=even)
        self.is_ambiguous |= sum(rank == ranks[best] for rank in ranks.values()) > 1
        return best

    def _points(self, start: int, cells: set[Hashable]) -> Iterator[int]:
        """The moments by which the stores from `start` on have written just these cells."""
        missing, found = set(cells), 0
        for at in range(start, len(self.events)):
            place = self.events[at].place
            if not place or not cells.issuperset(place.cells) or found == _MOST_POINTS:
                return
            missing.difference_update(place.cells)
            if not missing:
                found += not found or at + 1 in self.reads
                yield at + 1

    def steps(self) -> Iterator[Step]:
        """What is to be compared of AFTER's run and BEFORE's."""
        source = self.source
        assert source
        rest = range(self.now, source._end_of_stores(self.now)), range(self._settled, len(self.events)), True
        for old, new, is_joint in [*self._series, rest]:
            if old.stop < len(source.events):
                following = self.events[new.stop] if new.stop < len(self.events) else None
                yield Step(source._stores(old), self._stores(new), (source.events[old.stop], following), is_joint)
