"""The spelling of slices, blends and chains of inserts."""

from __future__ import annotations

from lanewise_egraph.builder.dag import Places
from lanewise_extract.blends import CONSTANT, SCALAR, is_splat, shuffles
from lanewise_extract.instr_builder import InstrBuilder
from lanewise_frontend import ir
from lanewise_frontend.ir import Aggregate, Const, Instr, Special, Value, is_constant, types
from lanewise_frontend.ir.types import Type


def _members(constant: Value, indices: range) -> list[Value] | None:
    found = [member for index in indices if (member := ir.member(constant, index)) is not None]
    return found if len(found) == len(indices) else None


def _is_poison(value: Value) -> bool:
    return isinstance(value, Special) and value.word == "poison"


def _lane(builder: InstrBuilder, index: int) -> Const:
    """An `i32`, which every device has. Where lanes occur only at signatures, an `i64`, as in LLVM's scalarizer."""
    return Const(types.I32 if builder.legality.target.has_vectors else types.I64, index)


def shuffled(builder: InstrBuilder, vectors: list[Value], mask: tuple[int, ...]) -> Value:
    """Of one vector or two."""
    first = vectors[0]
    operands = [first, vectors[1] if len(vectors) > 1 else Special(first.type, "poison")]
    return builder.indexed("shufflevector", types.vector(first.type.scalar, len(mask)), operands, mask)


def sliced(builder: InstrBuilder, whole: Value, t: Type, start: int, count: int) -> Value:
    if not isinstance(whole, Instr) and (members := _members(whole, range(start, start + (count or 1)))):
        return Aggregate(t, members) if count else members[0]
    if count:
        return shuffled(builder, [whole], tuple(range(start, start + count)))
    if whole.type.lanes:
        return builder.add("extractelement", t, [whole, _lane(builder, start)])
    return builder.indexed("extractvalue", t, [whole], (start,))


def blended(builder: InstrBuilder, t: Type, places: Places, operands: list[Value]) -> Value:
    """Shuffles bring the lanes that vectors hold, and inserts the others."""
    values = list(operands)
    for inputs, mask, constants in shuffles(places, [v.type.lanes for v in operands], not builder.legality.splits(t)):
        vectors = [values[n] for n in inputs]
        if constants:
            spare = [Special(t.scalar, "poison")] * (vectors[0].type.count - len(constants))
            vectors.append(Aggregate(vectors[0].type, [*(operands[n] for n in constants), *spare]))
        values.append(shuffled(builder, vectors, mask))
    base = next((value for value in reversed(values) if value.type.lanes), None)
    left = [SCALAR] if base else [SCALAR, CONSTANT]
    members = {lane: operands[place[0]] for lane, place in enumerate(places) if place and place[1] in left}
    return built(builder, base or Special(t, "poison"), members)


def built(builder: InstrBuilder, base: Value, members: dict[int, Value]) -> Value:
    """`base` with some members replaced. Constant members go into a constant base."""
    t = base.type
    if _is_poison(base):
        members = {index: member for index, member in members.items() if not _is_poison(member)}
    constants = {index: member for index, member in members.items() if is_constant(member)}
    if constants and (old := _members(base, range(t.count))):
        base = Aggregate(t, [constants.get(index, member) for index, member in enumerate(old)])
        members = {index: member for index, member in members.items() if index not in constants}
    elif is_splat(list(members.values()), t.lanes) and not builder.legality.splits(t):
        return shuffled(builder, [built(builder, Special(t, "poison"), {0: members[0]})], (0,) * t.count)
    for index, member in members.items():
        if t.lanes:
            base = builder.add("insertelement", t, [base, member, _lane(builder, index)])
        else:
            base = builder.indexed("insertvalue", t, [base, member], (index,))
    return base
