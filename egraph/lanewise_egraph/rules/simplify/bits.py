"""Bitcasts that change the lane count, and the fields of integers that they are made of. Little-endian.

`bits(v)` reads only the lanes that hold those bits, so poison stays where the source had it. These rules expand it at
the integer types that the target has; `narrow` and `words` take it to those.
"""

from __future__ import annotations

from lanewise_egraph.language.codes import INT, POINTER
from lanewise_egraph.language.words import *

BITS = Group("bits", "legalize")


def down(x: Value, k: Number, t: Number = T) -> Value:
    return h.down(x, amount=k, t=t)


def up(x: Value, k: Number, t: Number = T) -> Value:
    return h.up(x, amount=k, t=t)


def low(x: Value, k: Number, t: Number = T) -> Value:
    return h.low(x, count=k, t=t)


def halves(v: Value, start: Number, length: Number, grain: Number) -> tuple[Value, Fact]:
    """Bits that cross a multiple of `grain`, joined from both sides of the middle one; and the condition for that."""
    first, last = start / grain, (start + length - 1) / grain
    head = (first + last + 1) / 2 * grain - start
    return or_(bits(v, start, head), up(bits(v, start + head, length - head), head)), first < last


def _read(v: Value, start: Number, t: Number) -> list[tuple[Value, list[Fact]]]:
    """The scalar of type `t` that lies at bit `start` of `v`, for each case."""
    pattern = bits(v, start, width(t), as_integer(t))
    words = op("asdouble", bits(v, start, 32, I32), bits(v, start + 32, 32, I32), t=F64)
    return [
        (pattern, [same(kind(t), INT), width(t) <= h.MOST_BITS]),
        (bitcast(pattern, t=t), [differ(kind(t), INT), differ(kind(t), POINTER), differ(t, F64)]),
        (bitcast(pattern, t=t), [same(t, F64), lacks("asdouble", I32)]),
        (words, [same(t, F64), has("asdouble", I32)]),
    ]


@BITS
def regroup_lanes(r: Value, v: Value, u: i64, i: i64, member: i64) -> Rules:
    """Each lane of a bitcast is the bits of the source that lie there. DXIL makes a double from two words."""
    regrouped = h.bitcast_lanes(v)
    cut = [typed(v, u), differ(width(u), width())]
    for new, conditions in _read(v, 0, T):
        yield refine(regrouped, new, same(lanes(), 0), *cut, *conditions)
    for new, conditions in _read(v, i * width(member), member):
        yield rule(eq(r).to(regrouped), Member(T, i, member), *cut, *conditions).then(refines(lane(r, i), new))


@BITS
def regroup_one_lane(r: Value, v: Value, u: i64) -> Rules:
    """Between a scalar and a vector of one lane, no bit moves."""
    regrouped = eq(r).to(h.bitcast_lanes(v)), typed(v, u), same(width(u), width())
    for old, source, shape in ((r, lane(v, 0), same(lanes(), 0)), (lane(r, 0), v, same(lanes(), 1))):
        yield rule(*regrouped, shape, same(scalar(u), scalar())).then(refines(old, source))
        yield rule(*regrouped, shape, differ(scalar(u), scalar())).then(refines(old, bitcast(source, t=scalar())))


@BITS
def regroup_pieces(r: Value, v: Value, u: i64, start: i64, count: i64, member: i64) -> Rules:
    """A piece of the result that is whole lanes of the source is a bitcast of those, if the target has that vector."""
    regrouped = (
        eq(r).to(h.bitcast_lanes(v)),
        typed(v, u),
        width(u) > 1,
        width() > 1,
        differ(width(u), width()),
    )
    for n, pieces in ((count, [Subvector(T, start, count), count > 0]), (i64(0), [Member(T, start, member)])):
        first, size = start * width(), n.max(1) * width()
        covered = size / width(u)
        aligned = *regrouped, *pieces, same(first % width(u), 0), same(size % width(u), 0), covered < lanes(u)
        for taken, fits in ((covered, LegalVector(with_lanes(u, covered))), (0, same(covered, 1)))[: 1 + (n is count)]:
            new = h.bitcast_lanes(Slice(v, first / width(u), taken), t=with_lanes(T, n))
            yield rule(*aligned, fits).then(refines(Slice(r, start, n), new))


@BITS
def compare_packed_booleans(v: Value, u: i64) -> Rules:
    """Booleans packed into an integer are zero if none is set, and all ones if each is."""
    for value, name, holds, fails in ((0, "or", "ne", "eq"), (-1, "and", "eq", "ne")):
        reduced = op(f"vector.reduce.{name}", v, t=I1)
        for predicate, new in ((holds, reduced), (fails, not_(reduced, I1))):
            old = icmp(predicate, h.bitcast_lanes(v), const(value), t=I1)
            yield refine(old, new, typed(v, u), same(scalar(u), I1))


@BITS
def bits_of_vector(v: Value, u: i64, start: i64, length: i64) -> Rules:
    """Bits of one lane are read from that lane, and bits of several are joined."""
    old, vector = bits(v, start, length), [LegalInt(T), typed(v, u), lanes(u) > 0]
    inside = start % width(u)
    yield refine(old, bits(lane(v, start / width(u)), inside, length), *vector, inside + length <= width(u))
    yield refine(old, *halves(v, start, length, width(u)), *vector)


@BITS
def bits_of_float(v: Value, u: i64, start: i64, length: i64) -> Rules:
    """A float is read as an integer. DXIL splits a double into words, which needs no 64-bit integer."""
    old, floating = bits(v, start, length), [LegalInt(T), typed(v, u), same(lanes(u), 0), differ(kind(u), INT)]
    new = bits(bitcast(v, t=as_integer(u)), start, length)
    yield refine(old, new, *floating, differ(u, F64))
    yield refine(old, new, *floating, same(u, F64), lacks("splitdouble:0", F64))
    split = [LegalInt(T), typed(v, F64), has("splitdouble:0", F64)]
    yield refine(old, *halves(v, start, length, 32), *split)
    for k in (0, 1):
        half = op(f"splitdouble:{k}", v, t=I32)
        yield refine(old, bits(half, start % 32, length), *split, same(start / 32, k), start % 32 + length <= 32)


@BITS
def bits_of_integer(v: Value, u: i64, start: i64, length: i64) -> Rules:
    """Shift the field down, and mask it unless nothing lies above it."""
    old, moved, legal = bits(v, start, length), resize(down(v, start, u)), [LegalInt(T), typed(v, u), LegalInt(u)]
    yield equate(old, moved, *legal, start + length >= width(u))
    yield equate(old, low(moved, length), *legal, start + length < width(u))


@BITS
def resize_integer(x: Value, u: i64) -> Rules:
    """The two widths say which cast it is."""
    yield equate(resize(x), x, typed(x, T))
    yield equate(resize(x), zext(x), typed(x, u), width(u) < width())
    yield equate(resize(x), trunc(x), typed(x, u), width(u) > width())


@BITS
def shift_by_immediate(x: Value, k: i64, wide: i64) -> Rules:
    """A shift by nothing is no instruction, and one by the whole width leaves zero. `words` shifts long integers."""
    for move, shift in ((down, lshr), (up, shl)):
        yield equate(move(x, 0), x)
        yield refine(move(x, k), const(0), k >= width())
        for short in ([LegalInt(scalar())], [PromoteTo(T, wide), wide > 0]):
            yield equate(move(x, k), shift(x, const(k)), *short, k > 0, k < width())


@BITS
def mask_by_immediate(x: Value, k: i64) -> Rules:
    """A constant holds 64 bits, so a longer mask is two shifts."""
    old = low(x, k)
    yield equate(old, x, k >= width())
    yield equate(old, and_(x, const(~(i64(-1) << k))), k < width(), k < 64)
    yield equate(old, down(up(x, width() - k), width() - k), k < width(), k >= 64)
