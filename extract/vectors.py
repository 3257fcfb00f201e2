"""The spelling of slices and of chains of inserts. Lane indices are `i64`, as in LLVM's scalarizer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from frontend import ir, types
from frontend.ir import Aggregate, Const, ConstExpr, Instr, Special, Symbol, Value
from frontend.types import Type

if TYPE_CHECKING:
    from extract.emit import Emitter


def is_constant(value: Value) -> bool:
    return isinstance(value, Const | Special | Aggregate | Symbol | ConstExpr)


def _members(constant: Value, indices: range) -> list[Value] | None:
    found = [member for index in indices if (member := ir.member(constant, index)) is not None]
    return found if len(found) == len(indices) else None


def _is_poison(value: Value) -> bool:
    return isinstance(value, Special) and value.word == "poison"


def shuffled(emitter: Emitter, first: Value, second: Value | None = None, *, mask: tuple[int, ...]) -> Value:
    t = first.type
    made = emitter.add("shufflevector", types.vector(t.scalar, len(mask)), [first, second or Special(t, "poison")])
    made.indices = mask
    return made


def sliced(emitter: Emitter, whole: Value, t: Type, start: int, count: int) -> Value:
    if members := _members(whole, range(start, start + (count or 1))):
        return Aggregate(t, members) if count else members[0]
    if count:
        return shuffled(emitter, whole, mask=tuple(range(start, start + count)))
    if whole.type.lanes:
        return emitter.add("extractelement", t, [whole, Const(types.I64, start)])
    made = emitter.add("extractvalue", t, [whole])
    made.indices = (start,)
    return made


def _source(member: Value) -> tuple[Value, int] | None:
    """The vector and lane that a scalar was extracted from."""
    if isinstance(member, Instr) and member.op == "extractelement" and isinstance(member.operands[1], Const):
        return member.operands[0], member.operands[1].bits
    return None


def _as_shuffle(emitter: Emitter, t: Type, members: dict[int, Value]) -> Value | None:
    """Lanes that all come from one vector, or from two of one type, need no inserts."""
    sources = {index: found for index, member in members.items() if (found := _source(member))}
    inputs = list(dict.fromkeys(vector for vector, _ in sources.values()))
    if len(sources) < len(members) or len(inputs) not in (1, 2) or inputs[0].type is not inputs[-1].type:
        return None
    held = inputs[0].type
    if inputs[0] is inputs[-1] and held is t and all(index == lane for index, (_, lane) in sources.items()):
        return inputs[0]
    splits = emitter.demands.splits
    if splits(t) or (splits(held) and len(inputs) > 1):
        return None
    places = {index: inputs.index(vector) * held.count + lane for index, (vector, lane) in sources.items()}
    return shuffled(emitter, *inputs, mask=tuple(places.get(index, -1) for index in range(t.count)))


def built(emitter: Emitter, base: Value, members: dict[int, Value]) -> Value:
    """`base` with some members replaced. Constant members go into a constant base."""
    t = base.type
    if _is_poison(base):
        members = {index: member for index, member in members.items() if not _is_poison(member)}
        if t.lanes and (made := _as_shuffle(emitter, t, members)):
            return made
    constants = {index: member for index, member in members.items() if is_constant(member)}
    if constants and (old := _members(base, range(t.count))):
        base = Aggregate(t, [constants.get(index, member) for index, member in enumerate(old)])
        members = {index: member for index, member in members.items() if index not in constants}
    elif len(members) == t.lanes > 2 and len(set(members.values())) == 1 and not emitter.demands.splits(t):
        return shuffled(emitter, built(emitter, Special(t, "poison"), {0: members[0]}), mask=(0,) * t.count)
    for index, member in members.items():
        if t.lanes:
            base = emitter.add("insertelement", t, [base, member, Const(types.I64, index)])
        else:
            base = inserted = emitter.add("insertvalue", t, [base, member])
            inserted.indices = (index,)
    return base
