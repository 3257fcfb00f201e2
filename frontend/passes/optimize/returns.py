"""Return where the result is known, rather than branch to a block that only chooses it and returns."""

from __future__ import annotations

from frontend.ir import Block, Instr, Value
from frontend.passes.optimize.edit import body, jump, prune
from frontend.passes.optimize.scope import Scope
from frontend.passes.optimize.selects import is_shuffling


def simplify_returns(scope: Scope) -> bool:
    changed = not scope.facts.structured and (_share_returns(scope) or _return_early(scope))
    if changed:
        prune(scope.function)
    return changed


def _share_returns(scope: Scope) -> bool:
    """Blocks that do nothing but return the same value become one."""
    first: dict[tuple[Value, ...], Block] = {}
    twins: dict[Block, Block] = {}
    for block in scope.cfg.order:
        end = block.instrs[0]
        if end.op == "ret" and first.setdefault(tuple(end.operands), block) is not block:
            twins[block] = first[tuple(end.operands)]
    for block in scope.cfg.order if twins else ():
        end = block.instrs[-1]
        end.blocks = [twins.get(to, to) for to in end.blocks]
        if len(set(end.blocks)) == 1:
            jump(block, end.blocks[0])
    return bool(twins)


def _return_early(scope: Scope) -> bool:
    changed = False
    for block in scope.cfg.order:
        end, predecessors = block.instrs[-1], scope.cfg.predecessors[block]
        if end.op != "ret" or len(predecessors) < 2:
            continue
        packing, phis = body(block), block.phis
        arms = [before for before in predecessors if len(before.successors) == 1]
        staying = len(predecessors) - len(arms)
        saved = (len(packing) + 1) * (not staying) + len(phis) * (staying < 2)
        if not arms or not all(map(is_shuffling, packing)) or saved <= len(packing) * len(arms):
            continue
        entries = [dict(zip(phi.blocks, phi.operands, strict=True)) for phi in phis]
        for arm in arms:
            values: dict[Value, Value] = {phi: entry[arm] for phi, entry in zip(phis, entries, strict=True)}
            copies: list[Instr] = []
            for instr in (*packing, end):
                values[instr] = copy = instr.copy()
                copy.operands = [values.get(operand, operand) for operand in instr.operands]
                copies.append(copy)
            arm.instrs[-1:] = copies
        changed = True
    return changed
