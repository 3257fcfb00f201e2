"""`dx.op` calls, mapped back to the op table."""

from __future__ import annotations

from collections import defaultdict

from lanewise_frontend.ir import Const, Instr, Value
from lanewise_frontend.ops import OPS, Op, op_of

_BY_OPCODE: dict[int, list[Op]] = defaultdict(list)
for _op in OPS.values():
    if _op.dx:
        _BY_OPCODE[_op.dx.opcode].append(_op)


def recognize(instr: Instr) -> tuple[Op, list[Value]] | None:
    """The op that an instruction, intrinsic or `dx.op` call performs, with its operands."""
    if not instr.callee.startswith("dx.op."):
        found = op_of(instr)
        return (found, instr.arguments if instr.op == "call" else instr.operands) if found else None
    opcode, *rest = instr.arguments or [instr]
    for op in _BY_OPCODE.get(opcode.bits, ()) if isinstance(opcode, Const) else ():
        assert op.dx
        constants = tuple((c.type.bits, c.bits) if isinstance(c, Const) else None for c in rest[op.arity :])
        if len(rest) >= op.arity and constants == op.dx.constants and instr.callee.split(".")[2] == op.dx.family:
            return op, instr.arguments[1 : op.arity + 1]
    return None
