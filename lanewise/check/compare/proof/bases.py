"""What a region holds in a proof before any store: its initializer, or cells of which nothing is known."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from lanewise.check.compare.execution.machine import AFTER, BEFORE, Exhausted, Extent, Key, Machine
from lanewise.check.compare.execution.program import PreparedModule
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.modules.pairing import Pairing
from lanewise.check.compare.proof.exprs import Expr, Exprs, Parts, linear, step
from lanewise.check.compare.proof.log import Base, Place, byte_of, recast
from lanewise.check.meaning.domain import Condition, Lane, width
from lanewise_frontend.ir.types import I1, I8, PTR, Type, integer

MOST_LEAVES = 256  # of a variable that is indexed at run time, if its scalars must be told apart


@dataclass
class Path:
    """What the two runs along a path share."""

    extents: dict[str, dict[Parts, Extent]] = field(default_factory=dict)  # by key, and the variable part of an offset
    misaligned: Condition = False  # a claim of BEFORE's is untrue
    reads: list[tuple[Key, Expr, Type, Expr]] = field(default_factory=list)  # of memory at entry: offset and value
    calls: list[tuple[Key, Sequence[Lane], Expr]] = field(default_factory=list)  # of the outside: operands and value


class SymbolicMachine(Machine):
    """The part of `Executor` that the contents of a region depend on."""

    d: Exprs

    def __init__(self, pairing: Pairing, side: int, dx: bool, constant_spaces: Sequence[int], d: Exprs) -> None:
        super().__init__(pairing, side, dx, constant_spaces)
        self.d, self.program, self.bits = d, PreparedModule(self), self.layout.index_type(PTR).bits
        self.path = Path()


def at_entry(m: SymbolicMachine, region: Region) -> Base:
    """A variable that its module writes, and that is not shared with the other side, may hold anything."""
    variable, link = region.variable, region.link
    if variable is None:
        return lambda place: m.undef(place.type)
    if link and link.arbitrary:
        return arbitrary(m, region, 0)
    if variable.initializer is None or (not region.constant and variable in m.pairing.usages[m.side].written):
        return _cells(m, (m.side, region.label))
    return _by_leaf(m, region, lambda number: m.program.initial(region, number))


def _cells(m: SymbolicMachine, key: Key) -> Base:
    """Cells of different sizes are unrelated, which allows more than real memory does."""

    def cell(place: Place) -> Lane:
        d, t = m.d, place.type
        stored = integer(8 * place.size) if t.bits else t
        value = d.opaque(repr(key), stored, (), place.offset)
        m.path.reads.append((key, place.offset, t, value))
        poison = not m.dx and d.truth(d.opaque(repr((key, place.size)), I1, (), place.offset))
        return (m.pointer_at(value), poison) if t.kind == "ptr" else recast(d, (value, poison), stored, t)

    return cell


def arbitrary(m: SymbolicMachine, region: Region, epoch: int) -> Base:
    cells, link = _cells(m, ("memory", region.key, epoch)), region.link
    if not (link and link.moved):
        return cells

    def leaf(number: int) -> Lane:
        (offset, t), new = link.shapes[BEFORE].leaf(number), link.shapes[m.side].leaf(number)[1]
        found = cells(Place(m.d.number(m.bits, offset), t, link.shapes[BEFORE].layout.store_size(t)))
        assert found
        return recast(m.d, found, t, new) if t.bits else found

    return _by_leaf(m, region, leaf)


def _by_leaf(m: SymbolicMachine, region: Region, leaf: Callable[[int], Lane]) -> Base:
    shape, d = region.shape, m.d
    assert shape

    def base(place: Place) -> Lane | None:
        if place.offset.value is None:
            if shape.count > MOST_LEAVES:
                raise Exhausted
            x = d.fresh("free", width(place.type))
            poison = d.truth(d.fresh("free", 1)) if m.side == AFTER else False
            parts, constant = linear(place.offset)
            stride = step(d.sum(m.bits, *parts))
            for number, (start, t) in enumerate(shape):
                if m.layout.store_size(t) == place.size and (start - constant) % stride == 0:
                    hit = d.compare("eq", m.bits, place.offset, m.d.number(m.bits, start))
                    lane = recast(d, leaf(number), t, place.type)
                    x, poison = d.choose(hit, t, lane[0], x), d.pick(hit, lane[1], poison)
            return x, poison
        if (found := shape.locate(place.offset.value)) is None:
            return (d.fresh("free", width(place.type)), False) if place.size == 1 else None
        start, t = shape.leaf(found[0])
        if start == place.offset.value and m.layout.store_size(t) == place.size:
            return recast(d, leaf(found[0]), t, place.type)
        if place.size == 1:
            byte = byte_of(d, leaf(found[0]), t, m.layout.store_size(t), place.offset.value - start)
            return recast(d, byte, I8, place.type)
        return None

    return base
