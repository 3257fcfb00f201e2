"""Delete dead instructions, including cycles of phis, and loops that have no effect."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import edges, jump, remove_unreachable_blocks, set_edges
from lanewise_frontend.ir import Block, Instr
from lanewise_frontend.ir.metadata import NO_METADATA


def drop_dead_code(ctx: FunctionContext) -> bool:
    instrs = [instr for block in ctx.function.blocks for instr in block.instrs]
    effects = ctx.effects
    kept = [instr for instr in instrs if not effects(instr).removable or instr.op[0] == "#"]
    markers = {i for i in kept if i.is_marker and isinstance(held := i.arguments[-1], Instr) and held.op == "alloca"}
    live = set(kept) - markers
    pending = list(live)
    while pending:
        for operand in pending.pop().operands:
            if type(operand) is Instr and operand not in live:
                live.add(operand)
                pending.append(operand)
    live.update(marker for marker in markers if marker.arguments[-1] in live)
    if live.issuperset(instrs):
        return False
    for block in ctx.function.blocks:
        block.instrs = [instr for instr in block.instrs if instr in live and not _declares_dead(instr, live)]
    return True


def _declares_dead(instr: Instr, live: set[Instr]) -> bool:
    mentions = instr.mentions if instr.op == "#dbg_declare" else ()
    return any(type(named) is Instr and named not in live for mention in mentions for named in mention.operands)


def drop_dead_loops(ctx: FunctionContext) -> bool:
    """This needs `mustprogress`: without it, an infinite loop is a side effect."""
    cfg, gone = ctx.cfg, set[Block]()
    for header, blocks in cfg.loops.items():
        if header in gone or not _is_dead(ctx, blocks) or not ctx.function.attributes.has("mustprogress"):
            continue
        exits = {successor for block in blocks for successor in block.successors} - blocks
        if len(exits) != 1:
            continue
        (exit_block,) = exits
        leaving = [{value for value, block in edges(phi) if block in blocks} for phi in exit_block.phis]
        if all(len(values) == 1 for values in leaving):
            for phi, (value,) in zip(exit_block.phis, leaving, strict=True):
                set_edges(phi, [*(edge for edge in edges(phi) if edge[1] not in blocks), (value, header)])
            del header.instrs[:-1]
            header.instrs[-1].metadata = NO_METADATA
            jump(header, exit_block)
            gone |= blocks
    if gone:
        remove_unreachable_blocks(ctx.function)
    return bool(gone)


def _is_dead(ctx: FunctionContext, blocks: set[Block]) -> bool:
    """Do these blocks have no effect, and no value that is used outside them?"""
    if not all(ctx.effects(instr).removable for block in blocks for instr in block.instrs[:-1]):
        return False
    instrs = {instr for block in blocks for instr in block.instrs}
    inside = sum(operand in instrs for instr in instrs for operand in instr.operands)
    return inside == sum(ctx.uses.count(instr) for instr in instrs)
