"""Delete dead instructions, including cycles of phis, and loops that have no effect."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import count_uses, edges, jump, remove_unreachable_blocks, set_edges
from lanewise_frontend.ir import Block, Instr, Value
from lanewise_frontend.ir.metadata import NO_METADATA


def drop_dead_code(ctx: FunctionContext) -> bool:
    """A lifetime marker lives as long as its alloca, and does not keep that alive."""
    effects, blocks = ctx.effects, ctx.function.blocks
    live: set[Instr] = set()
    unused: list[Instr] = []  # so far: a walk backwards meets all the users of a value first, except over a back edge
    markers: list[Instr] = []
    for block in reversed(blocks):
        for instr in reversed(block.instrs):
            if instr not in live:
                if effects.of(instr).removable and instr.op[0] != "#":
                    unused.append(instr)
                    continue
                if instr.op == "call" and _marks_alloca(instr):
                    markers.append(instr)
                    continue
                live.add(instr)
            for operand in instr.operands:
                if type(operand) is Instr:
                    live.add(operand)
    pending = [instr for instr in unused if instr in live]
    while pending:
        for operand in pending.pop().operands:
            if type(operand) is Instr and operand not in live:
                live.add(operand)
                pending.append(operand)
    live.update([marker for marker in markers if marker.arguments[-1] in live])
    if live.issuperset(unused) and live.issuperset(markers):
        return False
    for block in blocks:
        block.instrs = [
            i for i in block.instrs if i in live and not (i.op == "#dbg_declare" and _declares_dead(i, live))
        ]
    return True


def _marks_alloca(call: Instr) -> bool:
    return call.is_marker and isinstance(held := call.arguments[-1], Instr) and held.op == "alloca"


def _declares_dead(record: Instr, live: set[Instr]) -> bool:
    return any(type(named) is Instr and named not in live for mention in record.mentions for named in mention.operands)


def drop_dead_loops(ctx: FunctionContext) -> bool:
    """This needs `mustprogress`: without it, an infinite loop is a side effect."""
    if not ctx.function.attributes.has("mustprogress"):
        return False
    cfg, gone = ctx.cfg, set[Block]()
    for header, blocks in cfg.loops.items():
        if header in gone or not _is_dead(ctx, blocks):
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
    instrs: set[Value] = set()
    for block in blocks:
        for instr in block.instrs[:-1]:
            if not ctx.effects.of(instr).removable:
                return False
        instrs.update(block.instrs)
    inside = count_uses(list(blocks))
    return all(inside.get(instr, 0) == ctx.use_count(instr) for instr in instrs)
