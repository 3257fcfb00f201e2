"""Match two series of stores to UAVs by what they leave in memory.

Nothing can see the stores of a series one by one, so only the last to each *cell* counts: a byte of a raw or structured
buffer, or a typed element. Cells are told apart by how their addresses are spelled. Two that are spelled differently
may be one all the same, which matters only if their stores *cross*: that is, if AFTER has them in the other order.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from lanewise.check.compare.execution.events import Event, Place
from lanewise.check.meaning.domain import Lane
from lanewise.check.meaning.moves import bitcast
from lanewise_frontend.ir.types import I8, Type, vector


class Store(NamedTuple):
    event: Event
    place: Place


class Rivals(NamedTuple):
    """A store of each side, with its position in its series, and the cells of each that both are the last to write."""

    old: Store
    new: Store
    positions: tuple[int, int]
    cells: list[tuple[int, int]]

    def values(self) -> Iterator[tuple[int, Type, Lane, Lane]]:
        """What must agree, each with its number among the lanes of BEFORE's event."""
        (first, place), (second, other) = self.old, self.new
        d, last = place.d, len(first.lanes) - 1
        if not place.size:
            yield from ((n, t, first.lanes[n], second.lanes[n]) for n, t in enumerate(first.types) if n)
        elif len(self.cells) == place.size == other.size:
            t = first.types[-1]
            yield last, t, first.lanes[-1], bitcast(d, second.types[-1], t, second.lanes[-1:])[0]
        else:
            old, new = (bitcast(d, e.types[-1], vector(I8, p.size), e.lanes[-1:]) for e, p in (self.old, self.new))
            yield from ((last, I8, old[a], new[b]) for a, b in self.cells)


def _last_writes(stores: Sequence[Store]) -> dict[Hashable, tuple[int, int]]:
    """For each cell, the position of the last store to it, and its number among the cells of that store."""
    return {cell: (at, n) for at, store in enumerate(stores) for n, cell in enumerate(store.place.cells)}


class Match:
    """`lost` has BEFORE's stores to a cell that AFTER leaves alone, and `added` has AFTER's to one that BEFORE does."""

    def __init__(self, old: Sequence[Store], new: Sequence[Store]) -> None:
        self.old, self.new = old, new
        first, second = _last_writes(old), _last_writes(new)
        shared: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for cell, (at, n) in first.items():
            if cell in second:
                shared.setdefault((at, second[cell][0]), []).append((n, second[cell][1]))
        self.rivals = [Rivals(old[a], new[b], (a, b), shared[a, b]) for a, b in sorted(shared)]
        self.lost = [old[at] for at in sorted({at for cell, (at, _) in first.items() if cell not in second})]
        self.added = [new[at] for at in sorted({at for cell, (at, _) in second.items() if cell not in first})]

    def sources(self) -> Iterator[tuple[Store, list[tuple[Place, int]]]]:
        """Each store of AFTER, with the places of BEFORE's that hold its first cell, and that cell's number there."""
        holders: dict[Hashable, list[tuple[Place, int]]] = {}
        for _, place in self.old:
            for n, cell in enumerate(place.cells):
                holders.setdefault(cell, []).append((place, n))
        return ((store, holders.get(store.place.cells[0], [])) for store in self.new)

    def unfounded(self) -> Iterator[Store]:
        """AFTER's stores that promise an alignment which no promise of BEFORE's implies."""
        for store, sources in self.sources():
            alignment, start = store.place.alignment, store.place.start
            if alignment > 1 and all(p.alignment % alignment or (p.start + n - start) % alignment for p, n in sources):
                yield store

    def crossings(self, kind: Callable[[Rivals], Hashable]) -> Iterator[tuple[Rivals, Rivals]]:
        """Stores that cross, in BEFORE's order. Of the earlier ones of each kind, only AFTER's latest is given."""
        latest: dict[Hashable, Rivals] = {}
        reached = -1
        for later in self.rivals:
            before, after = later.positions
            if after < reached:
                yield from ((e, later) for e in latest.values() if e.positions[0] < before and e.positions[1] > after)
            if after >= latest.get(key := kind(later), later).positions[1]:
                latest[key] = later
            reached = max(reached, after)
