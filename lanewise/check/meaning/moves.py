"""The ops that move lanes or bits about, and so decide for themselves where poison goes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce

from lanewise.check.meaning.context import field, from_bits, join, to_bits
from lanewise.check.meaning.domain import Domain, Lane, width
from lanewise_frontend.ir.types import Type

Lanes = Sequence[Lane]


def scalar_types(t: Type) -> list[Type]:
    """The type of each lane of a value: its scalars in order, through vectors, arrays and structs."""
    if t.kind == "struct":
        return [scalar for part in t.parts for scalar in scalar_types(part)]
    return scalar_types(t.parts[0]) * t.count if t.is_composite else [] if t.text == "void" else [t]


def select(d: Domain, types: Sequence[Type], conditions: Lanes, a: Lanes, b: Lanes) -> list[Lane]:
    """Only the chosen side's poison counts."""
    tests = [(d.truth(bit), poison) for bit, poison in conditions] * (len(a) // len(conditions))
    return [
        (d.choose(test, t, x[0], y[0]), d.either(poison, d.pick(test, x[1], y[1])))
        for t, (test, poison), x, y in zip(types, tests, a, b, strict=True)
    ]


def freeze(d: Domain, types: Sequence[Type], a: Lanes) -> list[Lane]:
    return [
        (x if poison is False else d.choose(poison, t, d.arbitrary(t, x), x), False)
        for t, (x, poison) in zip(types, a, strict=True)
    ]


def bitcast(d: Domain, source: Type, result: Type, a: Lanes) -> list[Lane]:
    """Little-endian. A lane is poison if any lane that it takes bits from is."""
    old, new = source.scalar, result.scalar
    if old is new or old.kind == "ptr":
        return list(a)
    have, want = width(old), width(new)
    patterns, made = [to_bits(d, old, x) for x, _ in a], []
    for start in range(0, have * len(a), want):
        covered = range(start // have, (start + want - 1) // have + 1)
        spans = [(n, max(start - n * have, 0), min(start + want - n * have, have)) for n in covered]
        pieces = [(field(d, have, patterns[n], low, high - low), high - low) for n, low, high in spans]
        made.append((from_bits(d, new, join(d, pieces)), reduce(d.either, (a[n][1] for n in covered))))
    return made


def _hit(d: Domain, index_type: Type, index: Lane, n: int) -> object:
    return n >> index_type.bits == 0 and d.compare("eq", index_type.bits, index[0], d.number(index_type.bits, n))


def _outside(d: Domain, index_type: Type, index: Lane, count: int) -> object:
    last = d.number(index_type.bits, min(count, 1 << index_type.bits) - 1)
    return d.either(index[1], d.compare("ult", index_type.bits, last, index[0]))


def extract(d: Domain, t: Type, index_type: Type, a: Lanes, index: Lane) -> Lane:
    """`extractelement`, from lanes of type `t`."""
    value, poison = a[0]
    for n in range(1, len(a)):
        hit = _hit(d, index_type, index, n)
        value, poison = d.choose(hit, t, a[n][0], value), d.pick(hit, a[n][1], poison)
    return value, d.either(poison, _outside(d, index_type, index, len(a)))


def insert(d: Domain, t: Type, index_type: Type, a: Lanes, new: Lane, index: Lane) -> list[Lane]:
    """`insertelement`."""
    outside = _outside(d, index_type, index, len(a))
    hits = [_hit(d, index_type, index, n) for n in range(len(a))]
    return [
        (d.choose(hit, t, new[0], old[0]), d.either(outside, d.pick(hit, new[1], old[1])))
        for hit, old in zip(hits, a, strict=True)
    ]


def _window(vectors: Sequence[Lanes], start: int, count: int) -> list[Lane]:
    return [lane for vector in vectors for lane in vector][start : start + count]


# Each takes the vector operands, the constant offset, and the number of the result's lanes or fields.
REARRANGEMENTS: dict[str, Callable[[Sequence[Lanes], int, int], list[Lane]]] = {
    "vector.reverse": lambda v, at, count: [*v[0][::-1]],
    "vector.interleave": lambda v, at, count: [lane for row in zip(*v, strict=True) for lane in row],
    "vector.deinterleave": lambda v, at, count: [lane for field in range(count) for lane in v[0][field::count]],
    "vector.extract": _window,
    "vector.insert": lambda v, at, count: [*v[0][:at], *v[1], *v[0][at + len(v[1]) :]],
    "vector.splice": lambda v, at, count: _window(v, at if at >= 0 else count + at, count),
    "vector.splice.left": _window,
    "vector.splice.right": lambda v, at, count: _window(v, count - at, count),
}
