"""Scalarization: what each part of a vector or aggregate is.

The parts of every term of a split type are stated at once, not on demand, so the number of rounds does not grow with
the depth of the program. The chooser leaves out those that nothing uses.
"""

from __future__ import annotations

from lanewise_egraph.language.words import *

slices = Group("slices", "legalize")
_OPERANDS = [[var(name, Value) for name in "abc"[:arity]] for arity in (1, 2, 3)]
_INDICES = [[var(f"a{n}", Value) for n in range(arity)] for arity in (4, 5, 6)]  # only a GEP has so many


@slices
def slice_lanewise(v: Value, name: String, mode: i64, start: i64, count: i64, member: i64) -> Rules:
    """A part of a lane-wise op is that op on the same part of each operand."""
    for operands in _OPERANDS + _INDICES:
        matched = eq(v).to(term(name, T, mode, *operands)), Lanewise(name)
        one = union(lane(v, start)).with_(term(name, member, mode, *(lane(x, start) for x in operands)))
        yield rule(*matched, Subvector(T, start, 0), Member(T, start, member)).then(one)
        if operands in _OPERANDS:
            piece = term(name, with_lanes(T, count), mode, *(Slice(x, start, count) for x in operands))
            yield rule(*matched, Subvector(T, start, count), LegalVector(with_lanes(T, count))).then(
                union(Slice(v, start, count)).with_(piece)
            )
            yield rule(*matched, Scalarized(v), Member(T, start, member)).then(one)


@slices.seldom
def slice_scalar(v: Value, start: i64, count: i64) -> Rules:
    """A scalar operand of a vector op, such as the condition of a select, is the same for all lanes."""
    yield equate(Slice(v, start, count), v, typed(v, T), same(lanes(), 0), differ(kind(), codes.OTHER))


@slices
def slice_constant(value: i64, start: i64, count: i64, member: i64) -> Rules:
    """Each member of a uniform constant is that constant."""
    yield equate(lane(Const(T, value), start), Const(member, value), Member(T, start, member))
    piece = with_lanes(T, count)
    yield equate(Slice(Const(T, value), start, count), Const(piece, value), lanes() > 0, LegalVector(piece))
    for word in ("poison", "undef"):
        yield equate(lane(term(word, T, 0), start), term(word, member, 0), Member(T, start, member))
        yield equate(Slice(term(word, T, 0), start, count), term(word, piece, 0), lanes() > 0, LegalVector(piece))


@slices
def slice_splat(v: Value, x: Value, start: i64, count: i64, member: i64) -> Rules:
    """Every lane of a splat is its operand."""
    matched, piece = eq(v).to(h.splat(x)), with_lanes(T, count)
    yield rule(matched, NeedsSplit(T), Member(T, start, member)).then(union(lane(v, start)).with_(x))
    yield rule(matched, Subvector(T, start, count), LegalVector(piece)).then(
        union(Slice(v, start, count)).with_(h.splat(x, t=piece))
    )


@slices
def slice_shuffle(v: Value, a: Value, b: Value, mode: i64, index: i64, source: i64) -> Rules:
    """A lane of a shuffle is the lane that its mask names, or poison."""
    matched, mask = eq(v).to(h.shuffle(a, b, mode=mode)), h.shuffle.fields["mask"].of(mode)
    for apart in (NeedsSplit(T), Scalarized(v)):
        for side, value in enumerate((lane(a, source), lane(b, source), h.poison(t=scalar()))):
            yield rule(matched, apart, Mask(mask, index, side, source)).then(union(lane(v, index)).with_(value))


@slices
def slice_refinement(old: Value, new: Value, s: Value, start: i64, count: i64) -> Rules:
    """What refines a vector refines it part by part."""
    yield rule(refines(old, new), eq(s).to(Slice(old, start, count)), typed(old, T), NeedsSplit(T)).then(
        refines(s, Slice(new, start, count))
    )


@slices
def select_lane(e: Value, v: Value, i: Value, held: i64, index_type: i64, k: i64, n: i64) -> Rules:
    """A variable lane is found by a chain of selects. An index out of range gives poison, so any lane will do."""
    matched = eq(e).to(h.extract(v, i)), typed(v, held), NeedsSplit(held), Count(held, n)
    chosen = select(icmp("eq", i, const(k, index_type), t=I1), lane(v, k), h.extract(v, i, least=k + 1))
    yield rule(*matched, typed(i, index_type), Member(held, k, T), k < n - 1).then(
        refines(h.extract(v, i, least=k), chosen)
    )
    yield rule(*matched).then(refines(h.extract(v, i, least=n - 1), lane(v, n - 1)))


@slices
def replace_lane(e: Value, v: Value, x: Value, i: Value, index_type: i64, k: i64, member: i64) -> Rules:
    """After an insert at a variable index, each lane is a select. An index out of range gives poison."""
    chosen = select(icmp("eq", i, const(k, index_type), t=I1), x, lane(v, k), t=member)
    yield rule(eq(e).to(h.insert(v, x, i)), NeedsSplit(T), typed(i, index_type), Member(T, k, member)).then(
        refines(lane(e, k), chosen)
    )


@slices
def keep_whole(w: Value, v: Value, n: i64) -> Rules:
    """A signature takes a value as it is if it came in one piece, and else put together from its members."""
    matched = eq(w).to(h.materialize(v))
    yield rule(matched).then(refines(w, v))
    yield rule(matched, NeedsSplit(T), Count(T, n)).then(NeedsBuildVector(v), refines(w, h.prefix(v, count=n)))


@slices
def gather_members(v: Value, k: i64, member: i64) -> Rules:
    """A composite is built from poison, one member at a time."""
    yield rule(NeedsBuildVector(v), typed(v, T)).then(union(h.prefix(v, count=0)).with_(h.poison()))
    step = h.insert_at(h.prefix(v, count=k), h.materialize(lane(v, k), t=member), index=k)
    yield rule(NeedsBuildVector(v), typed(v, T), Member(T, k, member)).then(union(h.prefix(v, count=k + 1)).with_(step))
