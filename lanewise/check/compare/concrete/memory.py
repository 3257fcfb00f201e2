"""The contents of a region in a trial: the scalars that were stored, over an image of what was there at first.

Each byte names the cell that it belongs to, so a scalar that is loaded as it was stored is the very same lane.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from lanewise.check.meaning.domain import Lane
from lanewise_frontend.ir import Instr, types
from lanewise_frontend.ir.types import Type


class Cell(NamedTuple):
    start: int
    size: int
    type: Type
    lane: Lane
    instr: Instr | None = None  # the store


Source = Callable[[int, Type | None, int], Cell]  # the cell at an offset, given the type and size asked for, if any
Cast = Callable[[Lane, Type, Type], Lane]  # between a scalar and an integer


class Image:
    """Contents that are made up when they are first read, and then stay."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.cells: dict[int, Cell] = {}

    def cell(self, offset: int, t: Type | None, size: int) -> Cell:
        cells = self.cells
        if offset not in cells:
            free = t is not None and not any(offset + n in cells for n in range(1, size))
            made = self.source(offset, t if free else None, size)
            for at in range(made.start, made.start + made.size):
                cells.setdefault(at, made)
        return cells[offset]


class Contents:
    __slots__ = ("image", "written")

    def __init__(self, image: Image, written: dict[int, Cell] | None = None) -> None:
        self.image, self.written = image, written or {}

    def cell(self, offset: int, t: Type | None = None, size: int = 1) -> Cell:
        return self.written.get(offset) or self.image.cell(offset, t, size)

    def store(self, cell: Cell) -> None:
        written = self.written
        for at in range(cell.start, cell.start + cell.size):
            written[at] = cell

    def whole(self, offset: int, t: Type | None, size: int) -> Cell | None:
        """The cell that takes up exactly these bytes, if one does."""
        written, cells, found = self.written, self.image.cells, self.cell(offset, t, size)
        if found.start != offset or found.size != size:
            return None
        for at in range(offset + 1, offset + size):
            if (written.get(at) or cells.get(at)) is not found:
                return None
        return found

    def load(self, offset: int, t: Type, size: int, cast: Cast) -> Lane:
        found = self.whole(offset, t, size)
        if found and found.type is t:
            return found.lane
        parts = [self.byte(offset + n, cast) for n in range(size)]
        bits = sum(byte << 8 * n for n, (byte, _) in enumerate(parts))
        return cast((bits, reduce(max, (poison for _, poison in parts))), types.integer(8 * size), t)

    def byte(self, offset: int, cast: Cast) -> Lane:
        found = self.cell(offset)
        bits, poison = cast(found.lane, found.type, types.integer(8 * found.size))
        return bits >> 8 * (offset - found.start) & 255, poison

    def copied(self, offset: int, size: int, to: int, instr: Instr) -> dict[int, Cell]:
        """These bytes, as they would be at another offset."""
        made, old, new = {}, None, None
        for n in range(size):
            if (found := self.cell(offset + n)) is not old or new is None:
                old, new = found, Cell(found.start + to - offset, found.size, found.type, found.lane, instr)
            made[to + n] = new
        return made
