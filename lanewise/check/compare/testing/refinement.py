"""Are the events of AFTER's run, and the memory that they see, allowed by those of BEFORE's?"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lanewise.check.compare.concrete.interpreter import Interpreter
from lanewise.check.compare.concrete.memory import Contents
from lanewise.check.compare.concrete.rounding import MARGIN, SHARP, Bits, Fuzzy, error_of
from lanewise.check.compare.execution.events import Event
from lanewise.check.compare.execution.machine import AFTER, BEFORE, Pointer, Undefined, same_events
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.execution.stores import Match, Store
from lanewise.check.compare.execution.timeline import Step
from lanewise.check.meaning.domain import Lane
from lanewise_frontend.ir import Block, Instr
from lanewise_frontend.ir.ops import FLAGS, flag_bits
from lanewise_frontend.ir.types import I8, Type

_WILD = 1000  # no cancellation that fast-math allows makes a result so many times too large on ordinary inputs


class Spot(NamedTuple):
    """A scalar that both runs give: a lane of an event, or the one at `offset` of a region."""

    type: Type
    lanes: tuple[Lane, Lane]
    region: Region | None = None
    offset: int = 0
    store: Instr | None = None  # AFTER's
    is_race: bool = False  # other threads may write it, and only AFTER does


class Difference(NamedTuple):
    """In a scalar of a pair of events, or else in the events themselves."""

    events: tuple[Event, Event]
    spot: Spot | None = None
    is_crossing: bool = False  # the events are stores through two handles, which AFTER has in the other order


def same_place(before: Pointer, after: Pointer) -> bool:
    link = after.region.link
    if before.region.key != after.region.key:
        return False
    if link and link.moved and after.offset == link.shapes[AFTER].size:
        return bool(before.offset == link.shapes[BEFORE].size)
    return bool(before.offset == (link.before_offset(after.offset) if link else after.offset))


def is_repeated(first: Difference | Undefined, again: Difference | Undefined | None) -> bool:
    """Is it the same fault, with values that have hardly moved, or with AFTER's out of all proportion each time?"""
    if isinstance(first, Undefined):
        return isinstance(again, Undefined) and (first.instr, first.reason) == (again.instr, again.reason)
    if not isinstance(again, Difference) or [e.instr for e in first.events] != [e.instr for e in again.events]:
        return False
    old, new = first.spot, again.spot
    if old is None or new is None:
        return old is new
    if old.is_race or new.is_race:
        return (old.is_race, old.offset) == (new.is_race, new.offset)
    (x, _), (y, _) = old.lanes
    reach, scale = (abs(x - y) / 8, _WILD * max(1, abs(x))) if old.type.kind == "float" else (0, math.inf)
    if scale < math.inf and all(scale < abs(spot.lanes[AFTER][0]) < math.inf for spot in (old, new)):
        return (old.offset, old.store) == (new.offset, new.store) and abs(x - new.lanes[BEFORE][0]) <= SHARP * abs(x)
    near = (
        a[1] == b[1] and (a[1] or isinstance(a[0], Pointer) or abs(a[0] - b[0]) <= reach)
        for a, b in zip(old.lanes, new.lanes, strict=True)
    )
    return (old.type, old.offset, old.store) == (new.type, new.offset, new.store) and all(near)


def _as_floats(spot: Spot) -> Spot:
    """If both lanes are the bits of floats, compare the floats, so that rounding can be allowed for."""
    (x, open_), (y, poison) = spot.lanes
    if not (type(x) is Bits and type(y) is Bits and x.source[0] is y.source[0]):
        return spot
    return spot._replace(type=x.source[0], lanes=((x.source[1], open_), (y.source[1], poison)))


class Refinement:
    """`vague` is set if two floats agree only because their error bounds have grown large.

    If `bluntly`, the bounds are ignored, and floats whose rounding is open differ if they are far apart.
    """

    def __init__(self, before: Interpreter, after: Interpreter, bluntly: bool) -> None:
        self.before, self.after, self.bluntly, self.vague = before, after, bluntly, False
        self.crossed: list[tuple[Store, Store]] = []  # BEFORE's stores through one handle that change their order

    def difference(self) -> Difference | None:
        for step in self.after.timeline.steps():
            first, second = step.events
            found = self._in_series(step) if step.old or step.new else None
            if found := found or (self._in_events(first, second) if step.is_joint and second else None):
                return found
        return None

    def _in_events(self, first: Event, second: Event) -> Difference | None:
        if not same_events(first, second):
            return Difference((first, second))
        return self._in_spots((first, second), self._spots(first, second))

    def _in_spots(self, events: tuple[Event, Event], spots: Iterable[Spot]) -> Difference | None:
        race = None
        for spot in spots:
            if spot.is_race:
                race = race or spot
            elif not self.allows(spot := _as_floats(spot) if self.bluntly else spot):
                return Difference(events, spot)
        return Difference(events, race) if race else None

    def _in_series(self, step: Step) -> Difference | None:
        """Stores that agree one by one need no matching. One whose address is poison in BEFORE may go anywhere."""
        (first, second), old, new, was_vague = step.events, step.old, step.new, self.vague
        if len(old) == len(new) and not any(self._in_events(a.event, b.event) for a, b in zip(old, new, strict=True)):
            return None
        self.vague = was_vague
        match = Match(*([store for store in series if not store.place.poison] for series in (old, new)))
        added = [*(store for store in new if store.place.poison), *match.added][len(old) - len(match.old) :]
        if added and match.lost:
            events = match.lost[0].event, added[0].event
            return self._in_events(*events) or Difference(events)
        if added := added or [*match.unfounded()]:
            return Difference((first, added[0].event))
        if step.is_joint and second is None:
            return None  # AFTER broke off, and might have stored more
        if match.lost:
            return Difference((match.lost[0].event, second or new[-1].event))
        for each in match.rivals:
            spots = (Spot(t, (x, y), offset=n) for n, t, x, y in each.values())
            if found := self._in_spots((each.old.event, each.new.event), spots):
                return found
        for earlier, later in match.crossings(lambda each: (each.old.event.instr, each.old.place.view)):
            if earlier.old.place.may_alias(later.old.place):
                return Difference((earlier.old.event, later.new.event), is_crossing=True)
            if earlier.old.place.view == later.old.place.view:
                self.crossed.append((earlier.old, later.old))
        return None

    def allows(self, spot: Spot) -> bool:
        (x, open_), (y, poison) = spot.lanes
        if open_ or poison:
            return open_ is True or poison is not True
        if isinstance(x, Pointer):
            return same_place(x, y)
        if spot.type.kind != "float":
            return bool(x == y)
        if self.before.d.same(spot.type, x, y):
            notes = self.before.d.notes
            if notes.loose or notes.flagged or not self.after.d.notes.flagged:
                return True
            return not error_of(y) and (type(y) is not Fuzzy or bool(y) or self._frees_zeros())
        if self.bluntly:
            return not abs(x - y) > SHARP * max(abs(x), abs(y), SHARP)
        if type(x) is not Fuzzy:
            return False
        tolerance, gap = MARGIN * (x.error + (error_of(y) if math.isfinite(y) else 0)), abs(x - y)
        if tolerance == math.inf or gap <= tolerance:
            self.vague |= not gap <= SHARP * max(1, abs(x))
            return True
        return False

    def _frees_zeros(self) -> bool:
        """`nsz` may rightly move to an op from a phi or a call that BEFORE has run, or from a function attribute."""
        blocks = {block for _, block in self.before.program.edges if isinstance(block, Block)}
        entered = (f for f in self.before.module.definitions if f.blocks[0] in blocks)
        is_stated = any(f.attributes.string("no-signed-zeros-fp-math") == "true" for f in entered)
        return is_stated or any(flag_bits(instr.flags) & FLAGS["nsz"] for block in blocks for instr in block.instrs)

    def _spots(self, first: Event, second: Event) -> Iterator[Spot]:
        for n, (t, x, y) in enumerate(zip(first.types, first.lanes, second.lanes, strict=True)):
            yield Spot(t, (x, y), offset=n)
        for key in {**first.memory, **second.memory}:
            region, contents = first.memory.get(key) or second.memory[key]
            if region.size is not None and not (key in first.memory and key in second.memory):
                continue
            old, new = (event.memory.get(key, (region, Contents(contents.image))) for event in (first, second))
            if old[1].written or new[1].written:
                yield from (self._scalars if region.link and region.link.moved else self._bytes)(*old, *new)

    def _scalars(self, region: Region, old: Contents, other: Region, new: Contents) -> Iterator[Spot]:
        assert region.link
        shapes = region.link.shapes
        found = (shape.locate(at) for shape, side in zip(shapes, (old, new), strict=True) for at in side.written)
        written = {place[0] for at in old.written if (place := shapes[BEFORE].locate(at))} if other.shared else None
        for number in sorted({place[0] for place in found if place}):
            (at, t), (to, wide) = (shape.leaf(number) for shape in shapes)
            x = old.load(at, t, shapes[BEFORE].layout.store_size(t), self.before.cast)
            y = new.load(to, wide, shapes[AFTER].layout.store_size(wide), self.after.cast)
            lanes = x, self.after.cast(y, wide, t) if t.kind == "int" else y
            yield Spot(t, lanes, region, at, new.cell(to).instr, written is not None and number not in written)

    def _bytes(self, region: Region, old: Contents, other: Region, new: Contents) -> Iterator[Spot]:
        done = -math.inf
        for at in sorted(old.written.keys() | new.written.keys()):
            is_padding = at not in old.written and region.shape and region.shape.locate(at) is None
            if at < done or is_padding or at in region.padding:
                continue
            if any(r.size is not None and at >= r.size for r in (region, other)):
                continue
            stored = new.written.get(at)
            cell = old.cell(at, *((stored.type, stored.size) if stored and stored.start == at else ()))
            is_kept = region.padding.isdisjoint(range(cell.start, cell.start + cell.size))
            if is_kept and old.whole(cell.start, cell.type, cell.size) is cell:
                done = cell.start + cell.size
                lanes = cell.lane, new.load(cell.start, cell.type, cell.size, self.after.cast)
                yield Spot(cell.type, lanes, region, cell.start, stored and stored.instr)
            else:
                lanes = old.byte(at, self.before.cast), new.byte(at, self.after.cast)
                yield Spot(I8, lanes, region, at, stored and stored.instr)
        # A store to a part of a typed element writes all of it.
        owned = set(old.written).union(*(each for each in region.typed if not old.written.keys().isdisjoint(each)))
        for at in sorted(new.written) if other.shared else ():
            if at not in owned and (not region.shape or region.shape.locate(at)):
                yield Spot(I8, ((0, False), (0, False)), region, at, new.written[at].instr, is_race=True)
