"""The machine cost of ops, and what a driver saves on an instruction because of its neighbours."""

from __future__ import annotations

from collections.abc import Mapping

from lanewise.passes.analysis.operations import PARTS
from lanewise.passes.edit import count_uses
from lanewise_extract.cost import FUSING, PRODUCTS, SUMS, machine_cost, parts
from lanewise_frontend.ir import Block, Const, Instr, Value
from lanewise_frontend.ir.ops import FLAGS, flag_bits
from lanewise_frontend.targets import Target


def cost_of(done: Mapping[str, int], target: Target) -> float:
    """Of so many of each op. One that the target gives no cost of its own costs as much as its parts."""
    total = 0.0
    for name, times in done.items():
        is_whole = name in target.costs or machine_cost(name, target) != parts(name)
        each = sum(machine_cost(part, target) for part in ((name,) if is_whole else PARTS.get(name, (name,))))
        total += times * each
    return total


def is_negation(instr: Instr) -> bool:
    """As DXIL spells it: a difference from -0."""
    zero = instr.operands[0] if instr.op == "fsub" else None
    return isinstance(zero, Const) and zero.bits == 1 << zero.type.bits - 1


def savings(blocks: list[Block], target: Target) -> dict[Instr, float]:
    """In each lane: of a negation, a sum that is fused with a product, and a division that shares a reciprocal."""
    uses = count_uses(blocks)
    found: dict[Instr, float] = {}
    for block in blocks:
        divisors = set[Value]()
        for instr in block.instrs:
            if instr.op == "fsub" and is_negation(instr):
                found[instr] = machine_cost("fsub", target) if target.modifiers else 0
            elif instr.op in SUMS and target.fuses and flag_bits(instr.flags) & FUSING:
                for operand in instr.operands:
                    if isinstance(operand, Instr) and operand.op in PRODUCTS and uses.get(operand) == 1:
                        found[instr] = machine_cost(instr.op, target)
            elif instr.op == "fdiv" and target.shares_reciprocals and flag_bits(instr.flags) & FLAGS["arcp"]:
                if instr.operands[1] in divisors:
                    found[instr] = machine_cost("fdiv", target) - machine_cost("fmul", target)
                divisors.add(instr.operands[1])
    return found
