"""What the outside can see of a run."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any

from lanewise.check.compare.execution.regions import Region
from lanewise.check.meaning.domain import Condition, Domain, Lane, Scalar
from lanewise_frontend.ir import Instr
from lanewise_frontend.ir.types import Type


@dataclass
class Place:
    """Where a store writes. Coordinates can be compared only within one `view`, which names the handle."""

    d: Domain
    view: Hashable
    address: Sequence[Lane]  # the handle, and then the coordinates
    size: int = 0  # the bytes from the last coordinate on; 0 for a typed element
    is_texture: bool = False
    alignment: int = 1  # what the call promises of its own address
    start: int = 0  # how many bytes after that address this place lies

    @cached_property
    def cells(self) -> list[Hashable]:
        *outer, last = (x for x, _ in self.address[1:])
        rest = (self.d.integer("add", 32, last, self.d.number(32, n)) for n in range(1, self.size))
        return [(self.view, *outer, x) for x in (last, *rest)]

    @property
    def poison(self) -> Condition:
        return reduce(self.d.either, (poison for _, poison in self.address))

    def may_alias(self, other: Place) -> bool:
        """Two views may be of one resource, but no resource is both a buffer and a texture."""
        return self.view != other.view and self.is_texture == other.is_texture

    def overlaps(self, other: Place) -> Condition:
        """For two places of one view."""
        d = self.d
        *outer, (a, b) = ((x, y) for (x, _), (y, _) in zip(self.address[1:], other.address[1:], strict=True))
        starts = (d.integer("add", 32, a, d.number(32, n)) for n in range(1 - (other.size or 1), self.size or 1))
        is_hit = reduce(d.either, (d.compare("eq", 32, start, b) for start in starts))
        return reduce(d.both, (d.compare("eq", 32, x, y) for x, y in outer), is_hit)


@dataclass
class Event:
    """Something that the outside can see, with the memory that it can see then, by key."""

    what: str
    instr: Instr | None
    lanes: Sequence[Lane]
    types: Sequence[Type]
    threads: Scalar = None
    halts: bool = False  # it is a call that does not return
    memory: dict[str, tuple[Region, Any]] = field(default_factory=dict)
    place: Place | None = None  # of a store to a UAV, which is compared as one of a series
