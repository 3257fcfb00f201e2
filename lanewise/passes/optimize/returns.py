"""Merge identical return blocks, and duplicate a block that only selects a result and returns into its predecessors."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import (
    body,
    has_body,
    is_lane_move,
    jump,
    remove_unreachable_blocks,
    replace_block,
    zero_if_undef,
)
from lanewise_frontend.ir import Block, Instr, Value

_COPY_LIMIT = 96  # the instructions, packing included, that are made for one return


def simplify_returns(ctx: FunctionContext) -> bool:
    changed = _merge_returns(ctx) or _duplicate_returns(ctx)
    if changed:
        remove_unreachable_blocks(ctx.function)
    return changed


def _merge_returns(ctx: FunctionContext) -> bool:
    """Blocks that do nothing but return the same value become one."""
    first: dict[tuple[Value, ...], Block] = {}
    duplicates: dict[Block, Block] = {}
    for block in ctx.cfg.order:
        terminator = block.instrs[-1]
        only_returns = terminator.op == "ret" and not (has_body(block) or block.phis)
        if only_returns and first.setdefault(tuple(terminator.operands), block) is not block:
            duplicates[block] = first[tuple(terminator.operands)]
    if not duplicates:
        return False
    for block in ctx.cfg.order:
        terminator = block.instrs[-1]
        terminator.blocks = [duplicates.get(to, to) for to in terminator.blocks]
        if len(set(terminator.blocks)) == 1:
            jump(block, terminator.blocks[0])
    return True


def _duplicate_returns(ctx: FunctionContext) -> bool:
    """An unconditional branch becomes a copy of the block. Conditional ones share one copy for each result."""
    added: dict[Block, list[Block]] = {}
    for block in ctx.cfg.order:
        predecessors = list(dict.fromkeys(ctx.cfg.predecessors[block])) if block.instrs[-1].op == "ret" else []
        if len(predecessors) < 2:
            continue
        phis, instrs = block.phis, [*body(block), block.instrs[-1]]
        if not all(_is_copyable(ctx, instr) for instr in instrs[:-1]):
            continue
        entries = [dict(zip(phi.blocks, phi.operands, strict=True)) for phi in phis]
        results: dict[tuple[Value, ...], list[Block]] = {}
        for pred in predecessors:
            results.setdefault(tuple(zero_if_undef(entry[pred]) for entry in entries), []).append(pred)
        arms = {pred: result for result, group in results.items() for pred in group if len(pred.successors) == 1}
        shared = {result: rest for result, group in results.items() if (rest := [b for b in group if b not in arms])}
        copies, work = len(arms) + len(shared), sum(not _is_packing(instr) for instr in instrs)
        if copies * work >= len(phis) + work + len(arms) or copies * len(instrs) > _COPY_LIMIT:
            continue
        for arm, result in arms.items():
            arm.instrs[-1:] = _copied(instrs, dict(zip(phis, result, strict=True)))
        added[block] = [Block(block.name, _copied(instrs, dict(zip(phis, result, strict=True)))) for result in shared]
        for copy, group in zip(added[block], shared.values(), strict=True):
            for pred in group:
                replace_block(pred.instrs[-1], block, copy)
    ctx.function.blocks = [new for old in ctx.function.blocks for new in added.get(old, (old,))]
    return bool(added)


def _is_copyable(ctx: FunctionContext, instr: Instr) -> bool:
    return not instr.flags if instr.op in ("load", "store") else ctx.effects.of(instr).is_pure and instr.op != "alloca"


def _is_packing(instr: Instr) -> bool:
    return instr.op == "insertvalue" or (is_lane_move(instr) and instr.op != "shufflevector")


def _copied(instrs: list[Instr], values: dict[Value, Value]) -> list[Instr]:
    copies = [instr.copy() for instr in instrs]
    values.update(zip(instrs, copies, strict=True))
    for copy in copies:
        copy.operands = [values.get(operand, operand) for operand in copy.operands]
    return copies
