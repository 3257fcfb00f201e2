"""Arithmetic on constants that `llc-22` miscompiles in a kernel. `lanewise/spirv/workarounds.py` says why."""

from __future__ import annotations

from lanewise_frontend import ir
from lanewise_frontend.ir import Aggregate, Const, Function, Instr, Special, Value, types
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.fold import fold
from lanewise_frontend.ir.ops import op_of

_ARITHMETIC = "add sub mul udiv sdiv urem srem and or xor shl lshr ashr smin smax umin umax ctlz cttz"
_FOLDED_BY_LLC = (*_ARITHMETIC.split(), "icmp", "zext", "sext", "trunc")


def harmful_constants(function: Function) -> dict[Instr, Value]:
    """The value of each integer op on constants, if one of them gives an `i32` 0 and an aggregate has the index 0."""
    if not any(0 in i.indices for i in function.instructions() if i.op in ("extractvalue", "insertvalue")):
        return {}
    known: dict[Instr, Value] = {}
    for instr in (instr for block in CFG(function).order for instr in block.instrs):
        if (op := op_of(instr)) and op.name.partition(".")[0] in _FOLDED_BY_LLC:
            given = instr.inputs
            if value := _folded(op.name, instr.type, [known.get(v, v) if isinstance(v, Instr) else v for v in given]):
                known[instr] = value
    words = (_lane(value, n) for value in known.values() for n in range(value.type.lanes or 1))
    return known if any(word in (Const(types.I32, 0), Special(types.I32, "poison")) for word in words) else {}


def _lane(value: Value, n: int) -> Value | None:
    return ir.member(value, n) if value.type.lanes else value


def _folded(name: str, t: types.Type, operands: list[Value]) -> Value | None:
    lanes: list[Value] = []
    for n in range(t.lanes or 1):
        scalars = [lane for operand in operands if isinstance(lane := _lane(operand, n), Const)]
        if len(scalars) < len(operands) or not (lane := fold(name, 0, t.scalar, scalars)):
            return None
        lanes.append(lane)
    return Aggregate(t, lanes) if t.lanes else lanes[0]
