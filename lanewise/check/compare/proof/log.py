"""The contents of a region in a proof: a log of stores, over a function that gives what was there at first."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from lanewise.check.compare.proof.exprs import Expr, Exprs, linear, step
from lanewise.check.meaning.context import field, join
from lanewise.check.meaning.domain import Lane, Unsupported
from lanewise_frontend.ir.types import I8, Type, integer


class Place(NamedTuple):
    """A scalar's place in a region. It is `aligned` if its address is known to be a multiple of its size."""

    offset: Expr
    type: Type
    size: int
    aligned: bool = False


class Store(NamedTuple):
    place: Place
    lane: Lane


Base = Callable[[Place], Lane | None]  # None if the place has to be put together from its bytes


def recast(d: Exprs, lane: Lane, old: Type, new: Type) -> Lane:
    if old is new or old.kind == new.kind == "target":
        return lane
    if not (old.bits and new.bits):
        raise Unsupported("the bits of a pointer or handle are read")
    return d.resize(old.bits, new.bits, False, lane[0]), lane[1]


def byte_of(d: Exprs, lane: Lane, t: Type, size: int, index: int) -> Lane:
    whole, poison = recast(d, lane, t, integer(8 * size))
    if size == 1:
        return whole, poison
    return d.fresh("undef", 8) if whole.method == "undef" else field(d, 8 * size, whole, 8 * index, 8), poison


def byte_places(d: Exprs, place: Place) -> list[Place]:
    bits = place.offset.bits
    return [Place(d.integer("add", bits, place.offset, d.number(bits, n)), I8, 1, True) for n in range(place.size)]


class Log(NamedTuple):
    base: Base
    stores: list[Store]

    def whole(self, d: Exprs, place: Place) -> Lane | None:
        """The scalar at a place; None if a store may cover only a part of it."""
        (parts, start), bits = linear(place.offset), place.offset.bits
        maybe, found = list[tuple[object, Lane]](), None
        for there, lane in reversed(self.stores):
            other_parts, other_start = linear(there.offset)
            if parts == other_parts:
                gap = (start - other_start + place.size) % (1 << bits) - place.size
                if gap >= there.size or gap == -place.size:
                    continue
                if place.size > 1 and (gap or there.size != place.size):
                    return None
                found = self._part(d, lane, there, place, gap)
                break
            distance = d.integer("sub", bits, place.offset, there.offset)
            fits = there.size == place.size and ((place.aligned and there.aligned) or step(distance) % place.size == 0)
            if not fits and place.size > 1:
                return None
            for gap in range(1 if fits else there.size):
                if (hit := self._hits(d, distance, gap)) is not False:
                    maybe.append((hit, self._part(d, lane, there, place, gap)))
        found = found or self.base(place)
        for hit, (x, poison) in reversed(maybe) if found else ():
            assert found
            found = d.choose(hit, place.type, x, found[0]), d.pick(hit, poison, found[1])
        return found

    @staticmethod
    def _hits(d: Exprs, distance: Expr, gap: int) -> object:
        """The condition that a distance equals `gap`; plain False if its low bits rule that out."""
        parts, constant = linear(distance)
        varying = min(factor & -factor for _, factor in parts)
        return (constant - gap) % varying == 0 and d.compare(
            "eq", distance.bits, distance, d.number(distance.bits, gap)
        )

    @staticmethod
    def _part(d: Exprs, lane: Lane, there: Place, place: Place, gap: int) -> Lane:
        if there.size == place.size:
            return recast(d, lane, there.type, place.type)
        return recast(d, byte_of(d, lane, there.type, there.size, gap), I8, place.type)

    def bytes(self, d: Exprs, place: Place) -> Sequence[Lane]:
        found = [self.whole(d, byte) for byte in byte_places(d, place)]
        return [lane for lane in found if lane]

    def load(self, d: Exprs, place: Place) -> Lane:
        if found := self.whole(d, place):
            return found
        lanes = self.bytes(d, place)
        joined = join(d, [(x, 8) for x, _ in lanes]), reduce(d.either, (poison for _, poison in lanes))
        return recast(d, joined, integer(8 * place.size), place.type)
