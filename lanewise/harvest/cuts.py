"""Cut the small expressions out of a function. A cut is a connected set of pure instructions with one root."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from lanewise.harvest.expressions import VARIABLE, Expr, constant
from lanewise_frontend.ir import Aggregate, Const, Function, Instr, Special, Value, floats
from lanewise_frontend.ir.denormals import IEEE, denormals_of, is_arithmetic
from lanewise_frontend.ir.ops import COMMUTATIVE, FAST, flag_bits, op_of
from lanewise_frontend.ir.uses import UseLists

TYPES = {
    "i1": "I1",
    "i8": "I8",
    "i16": "I16",
    "i32": "I32",
    "i64": "I64",
    "half": "F16",
    "float": "F32",
    "double": "F64",
}
_OPAQUE = frozenset({"freeze", "arithmetic.fence", "canonicalize"})  # no rule may see through these


class Cut(NamedTuple):
    """`removed` has the positions, in the function, of the instructions that only the root needs, and its own."""

    expr: Expr
    root: Instr
    removed: tuple[int, ...]


class _Operation(NamedTuple):
    name: str
    operands: list[Value]
    flags: int
    position: int


def _operation(instr: Instr, position: int, flushes: bool) -> _Operation | None:
    """None unless the instruction is arithmetic that treats all lanes alike, and that a user's rule may change."""
    op = op_of(instr)
    if op is None or op.pinned or not op.lanewise or op.result == "fields" or op.name in _OPAQUE:
        return None
    operands = instr.inputs
    if any(value.type.scalar.text not in TYPES or value.type.lanes != instr.type.lanes for value in (instr, *operands)):
        return None
    if flushes and is_arithmetic(op.name):
        return None
    flags = flag_bits(instr.flags) & (~FAST if instr.metadata.has("dx.precise") else -1)
    if op.name in COMMUTATIVE and _constant(operands[0]):
        operands = operands[::-1]
    return _Operation(op.name, operands, flags, position)


def _constant(value: Value) -> Expr | None:
    """The constant that is in every lane, if a rule can spell it."""
    if isinstance(value, Special) and value.word == "zeroinitializer":
        return constant(value.type.scalar, 0)
    first, *others = value.operands if isinstance(value, Aggregate) else [value]
    if not isinstance(first, Const) or any(lane != first for lane in others):
        return None
    is_number = first.type.kind == "int" or math.isfinite(floats.to_float(first.bits, first.type))
    return constant(first.type, first.bits) if is_number else None


class _Cutter:
    def __init__(self, function: Function) -> None:
        flushes = denormals_of(function) != IEEE
        found = ((instr, _operation(instr, n, flushes)) for n, instr in enumerate(function.instructions()))
        self.operations: dict[Value, _Operation] = {instr: operation for instr, operation in found if operation}
        self.uses = UseLists(function)

    def grown(self, members: list[Value], frontier: list[Value], size: int) -> Iterator[list[Value]]:
        """Each connected set of up to `size` instructions that has the members, and more only through the frontier."""
        yield members
        for n, member in enumerate(frontier if len(members) < size else ()):
            fresh = [value for value in self.inputs(member) if value not in members and value not in frontier]
            yield from self.grown([*members, member], frontier[n + 1 :] + fresh, size)

    def inputs(self, member: Value) -> list[Value]:
        return [value for value in dict.fromkeys(self.operations[member].operands) if value in self.operations]

    def removed(self, members: list[Value]) -> list[Value]:
        """The root, which is the first member, and the members that have no user once it is gone."""
        gone = members[:1]
        for member in gone:
            for value in self.inputs(member):
                if value in members and value not in gone and all(use.user in gone for use in self.uses[value]):
                    gone.append(value)
        return gone

    def may_shrink(self, members: list[Value], gone: list[Value]) -> bool:
        """A tree of binary ops on distinct variables needs all its ops. Most cuts are such trees."""
        operands = Counter(value for m in members for value in self.operations[m].operands if not _constant(value))
        inputs = [v for member in gone for v in self.operations[member].operands if v in operands and v not in gone]
        return len(inputs) <= len(gone) or max(operands.values()) > 1

    def expression(self, members: list[Value], gone: list[Value]) -> Expr:
        variables: dict[Value, int] = {}

        def visit(value: Value) -> Expr:
            t = value.type.scalar
            if value not in members:
                return _constant(value) or Expr(VARIABLE, t, number=variables.setdefault(value, len(variables)))
            name, operands, flags, _ = self.operations[value]
            return Expr(name, t, tuple(map(visit, operands)), flags, stays=value not in gone)

        return visit(members[0])


def cuts(function: Function, size: int) -> Iterator[Cut]:
    """The cuts of up to `size` instructions that might have a cheaper equal, in the order of their roots."""
    cutter = _Cutter(function)
    for root in cutter.operations:
        assert isinstance(root, Instr)
        seen = set[frozenset[Value]]()
        for members in cutter.grown([root], cutter.inputs(root), size):
            gone = cutter.removed(members)
            if frozenset(members) not in seen and cutter.may_shrink(members, gone):
                seen.add(frozenset(members))
                positions = tuple(cutter.operations[member].position for member in gone)
                yield Cut(cutter.expression(members, gone), root, positions)
