"""The meaning of loads and effects. Memory at a site is an unknown function from addresses to bytes, little-endian.

An effect is judged at one arbitrary bit of memory, the probe: what that bit holds afterwards, which site wrote it, and
how often a volatile load read it. A new access is undefined if it reaches a bit that no matched access does.

Where a rule looks up a `Element`, the variable is ours and is only ever accessed a whole cell at a time: all of a cell
may then be read, and it is poison as a whole or not at all. Only a `Private` cell may be written back. Where it
looks up `Lanes`, any lane of a row may be read. In a resource, padding reads as zero and keeps nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from lanewise.check.meaning.context import field, from_bits, join, to_bits
from lanewise.check.meaning.domain import Condition, Lane, Scalar, width
from lanewise.prove import resources
from lanewise.prove.evaluator import Evaluator
from lanewise.prove.pseudo import immediate, span
from lanewise.prove.terms import IllFormed, Term, Visit
from lanewise_egraph.language.codes import IS_UNRESOLVED, SITE
from lanewise_frontend.ir.types import I1, I8, I32, Type, integer


class _Place(NamedTuple):
    """Where a lane lies, in bits. What is left of its last byte is `spare`."""

    start: int
    bits: int
    spare: int


def _places(ev: Evaluator, t: Type) -> Iterator[_Place]:
    layout = ev.world.layout
    for offset, leaf in layout.leaves(t):
        bits, count = layout.bits(leaf.scalar), leaf.lanes or 1
        for n in range(count):
            yield _Place(8 * offset + n * bits, bits, -count * bits % 8 if n == count - 1 else 0)


def _looks_up(ev: Evaluator, table: str) -> bool:
    return any(row[0] == table for row in ev.pattern.lookups)


def _address(ev: Evaluator, p: Term, offset: int = 0) -> Scalar:
    bits = ev.world.layout.index_type(p.t).bits
    return ev.d.integer("add", bits, ev.d.resize(width(p.t), bits, False, p.lanes[0][0]), ev.d.number(bits, offset))


def _byte(ev: Evaluator, site: int, t: Type, address: Scalar) -> Lane:
    d = ev.d
    poisoned = _looks_up(ev, "Element") or d.truth(d.opaque(f"poisoned{site}", I1, [t], address))
    return d.opaque(f"memory{site}", I8, [t], address), d.both(ev.poison("memory"), poisoned)


def _probe(ev: Evaluator, p: Term) -> tuple[Scalar, Scalar]:
    """Its address, which is given as a distance from the first pointer that was used, and its bit."""
    t, first = ev.world.layout.index_type(p.t), ev.first_pointer or p
    if first.t is not p.t:
        raise IllFormed("an access in another address space")
    ev.first_pointer = first
    return ev.d.integer("add", t.bits, _address(ev, first), ev.unknown("the byte at offset", t)), ev.unknown(
        "its bit", integer(3)
    )


def _position(ev: Evaluator, p: Term, start: int, count: int) -> tuple[Condition, Scalar]:
    """Is the probe among `count` bits from bit `start` at p? And which is it?"""
    d, bits = ev.d, ev.world.layout.index_type(p.t).bits
    address, bit = _probe(ev, p)
    distance = join(d, [(bit, 3), (d.integer("sub", bits, address, _address(ev, p)), bits)])
    position = d.integer("sub", bits + 3, distance, d.number(bits + 3, start))
    return d.compare("ult", bits + 3, position, d.number(bits + 3, count)), d.resize(bits + 3, 8, False, position)


def _held(ev: Evaluator, term: Term, p: Term) -> Type:
    """The type that an access covers in the input. It differs only at a widened cell."""
    cells = (
        cell
        for _, q, _, _, shape in ev.rows("PointsInto")
        if q is p
        for cell in ev.world.rows("Element", (0,), (shape,))
    )
    old = [old for _, old, new, _ in cells if new == ev.world.encode(term.t) and not IS_UNRESOLVED.of(term.mode)]
    return ev.world.decode(int(old[0])) if old else term.t


def _access(ev: Evaluator, term: Term, p: Term) -> list[_Place]:
    """The places of its lanes."""
    places = list(_places(ev, _held(ev, term, p)))
    term.undefined = p.lanes[0][1]
    if not (_looks_up(ev, "Element") or (term.op == "load" and _looks_up(ev, "Lanes"))):
        reached, _ = _position(ev, p, 0, places[-1].start + places[-1].bits + places[-1].spare)
        if ev.matched:
            term.undefined = ev.d.either(term.undefined, ev.d.both(reached, ev.d.negate(ev.reached)))
        else:
            ev.reached = ev.d.either(ev.reached, reached)
    return places


def _is_padding(ev: Evaluator, p: Term) -> bool:
    return any(a is p for (a,) in ev.rows("Padding"))


def _site_read(ev: Evaluator, load: Term) -> int:
    """A new load at a site that is marked quiet for a value reads the memory that the value's own load read."""
    site = SITE.of(load.mode)
    quiet = [v for kind, v, marked in (ev.rows("Mark") if ev.matched else ()) if (kind, marked) == ("quiet", site)]
    return next((SITE.of(term.mode) for v in quiet for term in v.reach if term.op == "load"), site)


def _read(ev: Evaluator, load: Term, p: Term, address: Scalar) -> Lane:
    byte, poison = _byte(ev, _site_read(ev, load), ev.world.layout.index_type(p.t), address)
    if (is_padding := resources.is_padding(ev, p, address)) is False:
        return byte, poison
    return ev.d.choose(is_padding, I8, ev.d.number(8, 0), byte), ev.d.both(ev.d.negate(is_padding), poison)


def _load(ev: Evaluator, term: Term, p: Term) -> list[Lane]:
    d, lanes = ev.d, []
    for t, (start, bits, _) in zip(term.types, _access(ev, term, p), strict=True):
        offsets = range(start // 8, (start + bits + 7) // 8)
        read = [_read(ev, term, p, _address(ev, p, n)) for n in offsets]
        value = field(d, 8 * len(read), join(d, [(x, 8) for x, _ in read]), start % 8, bits)
        value = from_bits(d, t, d.resize(bits, width(t), False, value))
        lanes.append((value, reduce(d.either, (poison for _, poison in read))))
    return [(d.arbitrary(t), False) for t in term.types] if _is_padding(ev, p) else lanes


def _store(ev: Evaluator, term: Term, v: Term, p: Term, lanes: slice = slice(None), first_bit: int = 0) -> list[Visit]:
    d, visits = ev.d, []
    for t, (x, poison), (start, bits, spare) in list(zip(v.types, v.lanes, _access(ev, term, p), strict=True))[lanes]:
        hit, position = _position(ev, p, start + first_bit, max(0, bits + spare - first_bit))
        hit = d.both(hit, d.negate(resources.is_padding(ev, p, _probe(ev, p)[0])))
        wide = bits + 8
        value = d.resize(bits, wide, False, d.resize(width(t), bits, False, to_bits(d, t, x)))
        amount = d.integer("add", wide, d.resize(8, wide, False, position), d.number(wide, first_bit))
        visits.append(
            Visit(
                hit, p, SITE.of(term.mode), (d.resize(wide, 1, False, d.integer("lshr", wide, value, amount)), poison)
            )
        )
    return [] if _is_padding(ev, p) else visits


def _origin(ev: Evaluator, v: Term) -> tuple[Term, int, list[_Place]]:
    """The pointer and site of the load that a value comes from, and where its lanes lie."""
    if v.op == "load":
        return v.operands[0], SITE.of(v.mode), list(_places(ev, v.t))
    if v.op == "slice":
        p, site, places = _origin(ev, whole := v.operands[0])
        return p, site, places[span(whole.t, v.mode, 0).stop :][: len(v.types)]
    if not v.is_input:
        raise IllFormed(f"a volatile {v.op}")
    return ev.pointer_to(v), 0, [place._replace(spare=0) for place in _places(ev, v.t)]


def _touch(ev: Evaluator, term: Term, v: Term, lanes: slice = slice(None), first_bit: int = 0) -> list[Visit]:
    p, site, places = _origin(ev, v)
    spans = ((start + first_bit, max(0, bits + spare - first_bit)) for start, bits, spare in places[lanes])
    return [Visit(_position(ev, p, *where)[0], p, site, None) for where in spans]


def _rest(ev: Evaluator, term: Term, access: Term) -> list[Visit]:
    """The parts of a composite are its members, and those of an integer its words."""
    if access.op not in ("store", "touch"):
        raise IllFormed("the rest of what is no access")
    t = access.t
    k = immediate(term, (t.count if t.is_composite else width(t) // 32 + 1) + 1)
    part = (slice(span(t, 0, k).stop, None), 0) if t.is_composite else (slice(None), 32 * k)
    return EFFECTS[access.op](ev, Term(access.op, t, access.mode), *access.operands, *part)


def _seq(ev: Evaluator, term: Term, a: Term, b: Term) -> list[Visit]:
    if a.visits is None or b.visits is None:
        raise IllFormed("a sequence of what is no effect")
    return [*a.visits, *b.visits]


def observed(ev: Evaluator, visits: Sequence[Visit]) -> tuple[list[Type], list[Lane]]:
    """The probed bit, the site that wrote it, and the number of volatile reads with the sum of their sites."""
    d, known = ev.d, [visit for term in ev.terms.values() for visit in term.visits or ()]
    bit: Lane = (d.number(1, 0), False)
    for visit in [visit for visit in (*known, *visits) if visit.written][:1]:
        address, position = _probe(ev, visit.pointer)
        byte, poison = _byte(ev, visit.site, ev.world.layout.index_type(visit.pointer.t), address)
        bit = d.resize(8, 1, False, d.integer("lshr", 8, byte, d.resize(3, 8, False, position))), poison
    writer = reads = zero = d.number(32, 0)
    for hit, _, site, written in visits:
        mark = d.number(32, site << 8 | 1)
        if written:
            bit = d.choose(hit, I1, written[0], bit[0]), d.pick(hit, written[1], bit[1])
            writer = writer if _looks_up(ev, "Private") else d.choose(hit, I32, mark, writer)
        else:
            reads = d.integer("add", 32, reads, d.choose(hit, I32, mark, zero))
    return [I1, I32, I32], [bit, (writer, False), (reads, False)]


MEANINGS = {"load": _load}
EFFECTS: dict[str, Callable[..., list[Visit]]] = {
    "store": _store,
    "touch": _touch,
    "rest": _rest,
    "seq": _seq,
    "nop": lambda ev, term: [],
}
