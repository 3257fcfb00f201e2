"""When an optimizing rewrite of legal IR need take only the arithmetic, which makes a much smaller e-graph."""

from __future__ import annotations

from lanewise_egraph.builder.legality import Legality
from lanewise_frontend.ir import Const, Function, Instr, is_constant
from lanewise_frontend.ir.ops import op_of
from lanewise_frontend.targets import Target


def gains_only_in_arithmetic(functions: list[Function], target: Target) -> bool:
    """True if the built-in rules can improve nothing else.

    All ops and phis must be on legal scalars, and so not on pointers, vectors or the `i8` of a signature. What remains
    are accesses, calls, addresses and lane moves, and of those only a constant operand can make anything simpler.
    """
    if target.has_vectors or not target.splits_values:
        return False
    legality = Legality(target, arithmetic_only=True)
    for function in functions:
        for block in function.blocks:
            for instr in block.instrs:
                op = op_of(instr)
                if instr.op == "phi" or (op is not None and legality.models_op(op)):
                    if not legality.models(instr.type) or not all(legality.models(x.type) for x in instr.inputs):
                        return False
                elif _folds(instr):
                    return False
    return True


def _folds(instr: Instr) -> bool:
    """May a constant operand make this address or lane move needless?"""
    operands = instr.operands
    if instr.op == "getelementptr":
        stands_still = len(operands) == 2 and isinstance(step := operands[1], Const) and not step.bits
        return stands_still or all(is_constant(operand) for operand in operands)
    if instr.op == "insertelement" or instr.op == "insertvalue":
        return is_constant(operands[1])
    return (instr.op == "extractelement" or instr.op == "extractvalue") and is_constant(operands[0])
