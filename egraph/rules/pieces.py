"""For targets that have vectors: how lanes and the legal pieces of a vector lead to each other."""

from __future__ import annotations

from egglog import String, eq, i64, rule, var

from egraph.group import Group, Rules
from egraph.sugar import T, at, equate, lane, lanes, same, term, typed, with_lanes
from egraph.terms import Broken, Gather, Home, Kept, Lanewise, Slice, Split, Unvectored, Value, refines

pieces = Group("pieces", "legalize")


@pieces
def lane_of_piece(v: Value, index: i64, start: i64, count: i64) -> Rules:
    """A lane of a long vector can be read from the piece that holds it."""
    yield equate(lane(v, index), lane(Slice(v, start, count), index - start), typed(v, T), Home(T, index, start, count))


@pieces
def slice_of_piece(v: Value, start: i64, count: i64, index: i64) -> Rules:
    """Lanes of a piece are lanes of the vector that it was cut from."""
    cut = count > 0, typed(v, T), lanes() > 0
    yield equate(lane(Slice(v, start, count), index), lane(v, start + index), *cut)
    yield equate(Slice(v, 0, count), v, typed(v, T), Kept(T), same(lanes(), count))


@pieces
def gather_piece(s: Value, v: Value, new: Value, start: i64, count: i64) -> Rules:
    """A legal vector can be put together from its lanes, where those are known apart from it."""
    yield rule(eq(s).to(Slice(v, start, count)), typed(v, T), Split(T), Kept(with_lanes(T, count))).then(Gather(s))
    yield rule(refines(s, new), eq(s).to(lane(v, start)), typed(v, T), Kept(T)).then(Gather(v))
    yield rule(Gather(v), typed(v, T), Kept(T)).then(refines(v, at("prefix", lanes(), v)))


@pieces
def break_up(v: Value, name: String, mode: i64, other: i64) -> Rules:
    """An op with a legal result goes lane by lane if it takes no vectors, or if an operand's type is not legal."""
    for arity in (1, 2, 3):
        operands = [var(letter, Value) for letter in "abc"[:arity]]
        matched = eq(v).to(term(name, T, mode, *operands)), Kept(T), Lanewise(name)
        yield rule(*matched, Unvectored(name)).then(Broken(v), Gather(v))
        for operand in operands[: 1 + (arity == 2)]:
            yield rule(*matched, typed(operand, other), Split(other)).then(Broken(v), Gather(v))
    a, b = operands[:2]
    yield rule(eq(v).to(term("shuffle", T, mode, a, b)), Kept(T), typed(a, other), Split(other)).then(
        Broken(v), Gather(v)
    )
