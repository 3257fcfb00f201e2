"""The conditions under which AFTER writes shared memory that BEFORE leaves alone, and another thread may be writing."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce

from lanewise.check.compare.execution.machine import AFTER, BEFORE
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.proof.exprs import Expr, Exprs
from lanewise.check.compare.proof.log import Log, byte_places
from lanewise.check.meaning.domain import Condition


def _writes(d: Exprs, log: Log, offset: Expr) -> Condition:
    bits, places = offset.bits, (store.place for store in log.stores)
    hits = (d.compare("ult", bits, d.integer("sub", bits, offset, p.offset), d.number(bits, p.size)) for p in places)
    return reduce(d.either, hits, False)


def _writes_element(d: Exprs, log: Log, offset: Expr, stride: int) -> Condition:
    """A store to a part of a typed element writes all of it."""
    bits, offsets = offset.bits, [offset, *(store.place.offset for store in log.stores)]
    element, *written = (d.integer("udiv", bits, each, d.number(bits, stride)) for each in offsets)
    return reduce(d.either, (d.compare("eq", bits, element, each) for each in written), False)


def races(d: Exprs, before: tuple[Region, Log], after: tuple[Region, Log]) -> Iterator[Condition]:
    (region, old), (_, new) = before, after
    if region.link and region.link.moved:
        shapes = region.link.shapes
        for number in _numbers(region, new):
            offsets = [d.number(new.stores[0].place.offset.bits, shape.leaf(number)[0]) for shape in shapes]
            yield d.both(_writes(d, new, offsets[AFTER]), d.negate(_writes(d, old, offsets[BEFORE])))
        return
    known = {store.place[::2] for store in old.stores}
    for place in (store.place for store in new.stores if store.place[::2] not in known):
        for byte in byte_places(d, place):
            if region.element:
                yield d.negate(_writes_element(d, old, byte.offset, region.stride))
            elif byte.offset.value is None or not region.shape or region.shape.locate(byte.offset.value):
                yield d.negate(_writes(d, old, byte.offset))


def _numbers(region: Region, log: Log) -> list[int]:
    """The scalars of AFTER's variable that its stores may touch."""
    assert region.link
    shape, places = region.link.shapes[AFTER], [store.place for store in log.stores]
    if any(place.offset.value is None for place in places):
        return list(range(shape.count))
    found = (shape.locate(place.offset.value + n) for place in places for n in range(place.size))
    return sorted({each[0] for each in found if each})
