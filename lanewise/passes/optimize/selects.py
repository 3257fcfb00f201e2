"""Replace a branch whose arms are empty with selects. Only lane moves are ever speculated."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import derived, edges, has_branch_hint, incoming, is_numeric, jump, set_edges, zero_if_undef
from lanewise_frontend.ir import Block, Const, Instr

_EDGE_LIMIT = 64  # of the block where the arms meet


def form_selects(ctx: FunctionContext) -> bool:
    gone: set[Block] = set()
    for block in ctx.cfg.order:
        branch = block.instrs[-1]
        if branch.op != "br" or not branch.operands or has_branch_hint(branch):
            continue
        arms = [arm for arm in branch.blocks if _is_empty_arm(ctx, arm)]
        origins = [arm if arm in arms else block for arm in branch.blocks]
        join, other = (arm.successors[0] if arm in arms else arm for arm in branch.blocks)
        count = len(ctx.cfg.predecessors[join])
        if not arms or join is not other or count > _EDGE_LIMIT:
            continue
        choices = {phi: [incoming(phi, origin) for origin in origins] for phi in join.phis}
        differing = [phi for phi, (a, b) in choices.items() if a != b]
        if not all(is_numeric(phi.type) for phi in differing):
            continue
        if count > 2 and sum(phi.type.lanes or 1 for phi in differing) >= len(arms) + 1:  # the phis would stay as well
            continue
        made = [instr for arm in arms for instr in arm.instrs[:-1] if not instr.is_debug]
        for phi, (value, second) in choices.items():
            if phi in differing:
                operands = [branch.operands[0], zero_if_undef(value), zero_if_undef(second)]
                value = derived(phi, "select", phi.type, operands)
                value.flags = phi.flags
                made.append(value)
            set_edges(phi, [*(edge for edge in edges(phi) if edge[1] not in origins), (value, block)])
        block.instrs[-1:-1] = made
        jump(block, join)
        if not block.instrs[-1].metadata.has("llvm.loop"):
            block.instrs[-1].metadata += arms[0].instrs[-1].metadata.only("llvm.loop")
        gone.update(arms)
    ctx.function.blocks = [block for block in ctx.function.blocks if block not in gone]
    return bool(gone)


def is_lane_move(instr: Instr) -> bool:
    """Is this a shuffle, or an insert or extract at a constant index?"""
    constant_lane = instr.op in ("extractelement", "insertelement") and isinstance(instr.operands[-1], Const)
    return constant_lane or instr.op == "shufflevector"


def _is_empty_arm(ctx: FunctionContext, arm: Block) -> bool:
    plain = len(ctx.cfg.predecessors[arm]) == 1 and arm.instrs[-1].op == "br" and len(arm.successors) == 1
    return plain and all(instr.is_debug or is_lane_move(instr) for instr in arm.instrs[:-1])
