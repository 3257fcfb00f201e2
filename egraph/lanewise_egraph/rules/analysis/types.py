"""The type of each class."""

from __future__ import annotations

from lanewise_egraph.language.terms import OP_TABLES
from lanewise_egraph.language.words import *

types = Group("types", "analyze")


@types
def type_of_term(v: Value, name: String, mode: i64) -> Rules:
    """A term states its type."""
    ops = [term(name, T, mode, *(var(f"a{i}", Value) for i in range(arity))) for arity in OP_TABLES]
    for made in (Const(T, mode), Leaf(T, mode), *ops):
        yield rule(eq(v).to(made)).then(set_(type_of(v)).to(T))


@types
def type_of_slice(s: Value, v: Value, start: i64, member: i64) -> Rules:
    """A slice of one member has that member's type."""
    yield rule(eq(s).to(Slice(v, start, 0)), typed(v, T), Member(T, start, member)).then(set_(type_of(s)).to(member))


@types.after(LegalVector)
def type_of_piece(s: Value, v: Value, start: i64, count: i64, member: i64) -> Rules:
    """A slice of several lanes is a shorter vector."""
    yield rule(eq(s).to(Slice(v, start, count)), count > 0, typed(v, T), Member(T, start, member)).then(
        set_(type_of(s)).to(with_lanes(T, count))
    )


@types
def meet_odd_type(v: Value) -> Rules:
    """The rules for illegal integers are brought in once there is one."""
    yield rule(IllegalInt(T), typed(v, T)).then(IllegalIntUsed(T))
