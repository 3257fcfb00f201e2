"""Replace a branch whose arms do no work by selects. Nothing but lane shuffling is ever taken out of an arm."""

from __future__ import annotations

from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import (
    defined,
    derived,
    edges,
    has_branch_hint,
    incoming,
    is_data,
    jump,
    set_edges,
)
from lanewise_frontend.ir import Block, Const, Instr

_EDGE_LIMIT = 64  # of the block where the arms meet


def form_selects(scope: Scope) -> bool:
    gone: set[Block] = set()
    for block in scope.cfg.order:
        end = block.instrs[-1]
        if end.op != "br" or not end.operands or has_branch_hint(end):
            continue
        arms = [arm for arm in end.blocks if _is_idle_arm(scope, arm)]
        origins = [arm if arm in arms else block for arm in end.blocks]
        join, other = (arm.successors[0] if arm in arms else arm for arm in end.blocks)
        count = len(scope.cfg.predecessors[join])
        if not arms or join is not other or count > _EDGE_LIMIT:
            continue
        choices = {phi: [incoming(phi, origin) for origin in origins] for phi in join.phis}
        differing = [phi for phi, (a, b) in choices.items() if a != b]
        if not all(is_data(phi.type) for phi in differing):
            continue
        if count > 2 and sum(phi.type.lanes or 1 for phi in differing) >= len(arms) + 1:  # the phis would stay as well
            continue
        made = [instr for arm in arms for instr in arm.instrs[:-1] if not instr.is_debug]
        for phi, (value, second) in choices.items():
            if phi in differing:
                value = derived(phi, "select", phi.type, [end.operands[0], defined(value), defined(second)])
                value.flags = phi.flags
                made.append(value)
            set_edges(phi, [*(edge for edge in edges(phi) if edge[1] not in origins), (value, block)])
        block.instrs[-1:-1] = made
        jump(block, join)
        if not block.instrs[-1].metadata.has("llvm.loop"):
            block.instrs[-1].metadata += arms[0].instrs[-1].metadata.only("llvm.loop")
        gone.update(arms)
    scope.function.blocks = [block for block in scope.function.blocks if block not in gone]
    return bool(gone)


def is_shuffling(instr: Instr) -> bool:
    """Does this only rename lanes?"""
    constant_lane = instr.op in ("extractelement", "insertelement") and isinstance(instr.operands[-1], Const)
    return constant_lane or instr.op == "shufflevector"


def _is_idle_arm(scope: Scope, arm: Block) -> bool:
    plain = len(scope.cfg.predecessors[arm]) == 1 and arm.instrs[-1].op == "br" and len(arm.successors) == 1
    return plain and all(instr.is_debug or is_shuffling(instr) for instr in arm.instrs[:-1])
