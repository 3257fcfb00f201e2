"""What a driver saves on an instruction because of its neighbours."""

from __future__ import annotations

from collections import Counter

from lanewise_extract.cost import FUSING, PRODUCTS, SUMS, machine_cost
from lanewise_frontend.ir import Block, Const, Instr, Value
from lanewise_frontend.ir.ops import FLAGS, flag_bits
from lanewise_frontend.targets import Target


def is_negation(instr: Instr) -> bool:
    """As DXIL spells it: a difference from -0."""
    zero = instr.operands[0] if instr.op == "fsub" else None
    return isinstance(zero, Const) and zero.bits == 1 << zero.type.bits - 1


def savings(blocks: list[Block], target: Target) -> dict[Instr, float]:
    """In each lane: of a negation, a sum that is fused with a product, and a division that shares a reciprocal."""
    uses = Counter(operand for block in blocks for instr in block.instrs for operand in instr.operands)
    found: dict[Instr, float] = {}
    for block in blocks:
        divisors = set[Value]()
        for instr in block.instrs:
            if is_negation(instr):
                found[instr] = machine_cost("fsub", target) if target.modifiers else 0
            elif instr.op in SUMS and target.fuses and flag_bits(instr.flags) & FUSING:
                if any(isinstance(x, Instr) and x.op in PRODUCTS and uses[x] == 1 for x in instr.operands):
                    found[instr] = machine_cost(instr.op, target)
            elif instr.op == "fdiv" and target.shares_reciprocals and flag_bits(instr.flags) & FLAGS["arcp"]:
                if instr.operands[1] in divisors:
                    found[instr] = machine_cost("fdiv", target) - machine_cost("fmul", target)
                divisors.add(instr.operands[1])
    return found
