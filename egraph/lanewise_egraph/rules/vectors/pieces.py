"""For targets that have vectors: how lanes and the legal pieces of a vector lead to each other.

A piece that no one instruction gives is gathered from its lanes. `blends.py` spells such a chain as shuffles.
"""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_egraph.language.words import *

pieces = Group("pieces", "legalize", signal=LegalVector)
moves = Group("moves", "optimize")

X, START, COUNT = var("X", i64), var("start", i64), var("count", i64)  # the type of a lane index, and a piece
_PIECE = with_lanes(T, COUNT)


@pieces
def lane_of_piece(v: Value, index: i64) -> Rules:
    """A lane of a long vector can be read from the piece that holds it."""
    yield equate(
        lane(v, index),
        lane(Slice(v, START, COUNT), index - START),
        typed(v, T),
        SubvectorOfLane(T, index, START, COUNT),
    )


@pieces.seldom
def slice_of_piece(v: Value, index: i64) -> Rules:
    """Lanes of a piece are lanes of the vector that it was cut from."""
    for cut in (LegalVector(_PIECE), NeedsSplit(_PIECE)):  # the condition of a legal select need not be legal
        yield equate(lane(Slice(v, START, COUNT), index), lane(v, START + index), typed(v, T), lanes() > 0, cut)
    yield equate(Slice(v, 0, COUNT), v, typed(v, T), LegalVector(T), same(lanes(), COUNT))


@pieces
def gather_piece(s: Value, v: Value, a: Value, b: Value, new: Value, mode: i64, first: i64, size: i64) -> Rules:
    """A legal vector is put together from its lanes if only those are known, or if it lies across pieces."""
    piece = eq(s).to(Slice(v, START, COUNT)), LegalVector(_PIECE), NeedsSplit(T)
    for source in (h.bundle(number=mode), h.shuffle(a, b, mode=mode)):
        yield rule(*piece, eq(v).to(source)).then(NeedsBuildVector(s))
    for astray in (differ(first, START), differ(size, COUNT)):
        yield rule(*piece, typed(v, T), SubvectorOfLane(T, START, first, size), astray).then(NeedsBuildVector(s))
    yield rule(refines(s, new), eq(s).to(lane(v, START)), typed(v, T), LegalVector(T)).then(NeedsBuildVector(v))
    yield rule(NeedsBuildVector(v), typed(v, T), LegalVector(T)).then(refines(v, h.prefix(v, count=lanes())))


@pieces
def break_up(v: Value, name: String, mode: i64, other: i64) -> Rules:
    """An op with a legal result goes lane by lane if it takes no vectors, or if an operand's type is not legal."""
    for arity in (1, 2, 3):
        operands = [var(letter, Value) for letter in "abc"[:arity]]
        matched = eq(v).to(term(name, T, mode, *operands)), LegalVector(T), Lanewise(name)
        yield rule(*matched, ScalarOnly(name)).then(Scalarized(v), NeedsBuildVector(v))
        for operand in operands[: 1 + (arity == 2)]:
            yield rule(*matched, typed(operand, other), NeedsSplit(other)).then(Scalarized(v), NeedsBuildVector(v))
    a, b = operands[:2]
    yield rule(eq(v).to(h.shuffle(a, b, mode=mode)), LegalVector(T), typed(a, other), NeedsSplit(other)).then(
        Scalarized(v), NeedsBuildVector(v)
    )


def _within(i: Value) -> Iterator[tuple[Value, Value, tuple[Fact, ...]]]:
    """Whether lane `i` is in the piece, its number there, and the case. SPIR-V forbids a number past the last lane."""
    piece, last = (typed(i, X), Subvector(T, START, COUNT), LegalVector(_PIECE)), const(COUNT - 1, X)
    stray = (COUNT | START) & COUNT - 1  # zero if the piece is an aligned power of two
    inside = icmp("eq", and_(i, const(-1 * COUNT, X), t=X), const(START, X), t=I1)
    yield inside, and_(i, last, t=X), (*piece, same(stray, 0))
    moved = sub(i, const(START, X), t=X)
    yield icmp("ule", moved, last, t=I1), umin(moved, last, t=X), (*piece, stray > 0)


@pieces
def select_piece(e: Value, v: Value, i: Value, member: i64) -> Rules:
    """To extract at a variable index, extract from each piece and select the result of the piece that has that lane."""
    matched = eq(e).to(h.extract(v, i, t=member)), typed(v, T)
    for inside, index, conditions in _within(i):
        old, later = (h.extract(v, i, least=k, t=member) for k in (START, START + COUNT))
        own = h.extract(Slice(v, START, COUNT), index, t=member)
        yield rule(*matched, *conditions, lanes() > START + COUNT).then(
            refines(old, select(inside, own, later, t=member))
        )
        yield rule(*matched, *conditions, same(lanes(), START + COUNT)).then(refines(old, own))


@pieces
def replace_in_piece(e: Value, v: Value, x: Value, i: Value) -> Rules:
    """After an insert at a variable index, the piece that holds that lane has changed, and no other."""
    old = Slice(v, START, COUNT)
    for inside, index, conditions in _within(i):
        yield rule(eq(e).to(h.insert(v, x, i)), *conditions).then(
            refines(Slice(e, START, COUNT), select(inside, h.insert(old, x, index, t=_PIECE), old, t=_PIECE))
        )


@moves
def lane_of_shuffle(v: Value, a: Value, b: Value, mode: i64, index: i64, source: i64) -> Rules:
    """A lane of a legal shuffle can be had where the shuffle got it, so shuffles of shuffles merge."""
    matched, mask = eq(v).to(h.shuffle(a, b, mode=mode)), h.shuffle.fields["mask"].of(mode)
    for side, value in enumerate((lane(a, source), lane(b, source), h.poison(t=scalar()))):
        yield rule(matched, LegalVector(T), Mask(mask, index, side, source)).then(refines(lane(v, index), value))


@moves
def lane_of_op(s: Value, v: Value, name: String, mode: i64, index: i64, member: i64) -> Rules:
    """A lane that is read from a legal vector op is that op on one lane. The costs choose between the two."""
    read = eq(s).to(lane(v, index)), LegalVector(T), Lanewise(name), Member(T, index, member), Supports("scalar-lanes")
    for arity in (1, 2, 3):
        operands = [var(letter, Value) for letter in "abc"[:arity]]
        one = term(name, member, mode, *(lane(x, index) for x in operands))
        yield rule(eq(v).to(term(name, T, mode, *operands)), *read).then(union(s).with_(one))


@moves
def lane_of_insert(v: Value, base: Value, x: Value, place: i64, index: i64, member: i64) -> Rules:
    """A lane is the value that was put there, or else what was there before."""
    matched = eq(v).to(h.insert_at(base, x, index=place)), LegalVector(T)
    yield rule(*matched).then(refines(lane(v, place), x))
    yield rule(*matched, Member(T, index, member), differ(index, place)).then(
        refines(lane(v, index), lane(base, index))
    )


@moves
def constant_lane(e: Value, v: Value, x: Value, index: i64, member: i64) -> Rules:
    """A variable index that turns out to be constant needs no dynamic access."""
    known = LegalVector(T), Member(T, index, member)
    yield rule(eq(e).to(h.extract(v, const(index, X), t=member)), typed(v, T), *known).then(refines(e, lane(v, index)))
    yield rule(eq(e).to(h.insert(v, x, const(index, X))), *known).then(refines(e, h.insert_at(v, x, index=index)))
