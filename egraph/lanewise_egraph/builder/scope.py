"""When an optimizing rewrite of legal IR need take only the arithmetic, which makes a much smaller e-graph."""

from __future__ import annotations

from typing import Final

from lanewise_frontend.ir import Const, Function, Instr, is_constant
from lanewise_frontend.targets import Target

_MOVES: Final = frozenset({"getelementptr", "insertelement", "extractelement", "insertvalue", "extractvalue"})


def gains_only_in_arithmetic(function: Function, target: Target) -> bool:
    """Is there nothing for the rules in its lanes, addresses and illegal integers, such as an `i8` that it returns?"""
    if target.has_vectors:
        return False
    types = {parameter.type for parameter in function.parameters}
    for block in function.blocks:
        for instr in block.instrs:
            if _may_fold(instr):
                return False
            types.add(instr.type)
    return not any(target.is_illegal_int(t.scalar) for t in types)


def _may_fold(instr: Instr) -> bool:
    """Is this no arithmetic, and yet perhaps a constant or one of its own operands?"""
    operands = instr.operands
    if instr.op == "select" or instr.op == "phi":
        return instr.type.kind not in ("int", "float")
    if instr.op == "getelementptr" and len(operands) == 2 and isinstance(step := operands[1], Const) and not step.bits:
        return True
    return instr.op in _MOVES and all(is_constant(operand) for operand in operands)
