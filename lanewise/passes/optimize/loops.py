"""Loop rotation: move the exit test to the latch of a loop that runs at least once. That saves a jump per iteration."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import body, fold_with, incoming, jump, replace_block
from lanewise_frontend.ir import Block, Instr, Value
from lanewise_frontend.ir.uses import Use


def rotate_loops(ctx: FunctionContext) -> bool:
    """A loop next to one that was just rotated waits for the next round, since its edges have changed."""
    cfg, touched = ctx.cfg, set[Block]()
    for header in cfg.loops:
        near = (header, *cfg.predecessors[header], *header.successors)
        if len(cfg.predecessors[header]) == 2 and touched.isdisjoint(near) and _rotate(ctx, header):
            touched.update(near)
    return bool(touched)


def _rotate(ctx: FunctionContext, header: Block) -> bool:
    (entry, latch), terminator, instrs = ctx.cfg.predecessors[header], header.instrs[-1], body(header)
    if terminator.op != "br" or not terminator.operands or len(latch.successors) > 1 or latch.instrs[-1].op != "br":
        return False
    test, blocks, phis = terminator.operands[0], ctx.cfg.loops[header], header.phis
    if not isinstance(test, Instr) or test not in instrs:
        return False
    first = fold_with(ctx.function, test, {phi: incoming(phi, entry) for phi in phis})
    if first is None or not all(ctx.effects.of(instr).is_pure for instr in instrs) or ctx.uses.count(test) > 1:
        return False
    inside, outside = terminator.blocks[1 - first.bits], terminator.blocks[first.bits]
    if inside not in blocks or outside in blocks:
        return False
    varying = set[Value](phis)
    for instr in instrs:
        if not varying.isdisjoint(instr.operands):
            varying.add(instr)
    late_uses = _exit_uses(
        ctx, header, inside, outside, [i for i in (*phis, *instrs) if i in varying and i is not test]
    )
    if late_uses is None or any(use.value not in phis for use in late_uses):
        return False
    next_values: dict[Value, Value] = {phi: incoming(phi, latch) for phi in phis}
    for use in late_uses:
        use.user.operands[use.position] = next_values[use.value]
        ctx.uses.add(use)
    for phi in outside.phis:
        replace_block(phi, header, latch)
    test.operands = [next_values.get(operand, operand) for operand in test.operands]
    for position in range(len(test.operands)):
        ctx.uses.add(Use(test, position, latch))
    header.instrs.remove(test)
    jump(header, inside)
    replace_block(terminator, inside, header)
    if not terminator.metadata.has("llvm.loop"):
        terminator.metadata += latch.instrs[-1].metadata.only("llvm.loop")
    latch.instrs[-1:] = [test, terminator]
    return True


def _exit_uses(
    ctx: FunctionContext, header: Block, inside: Block, outside: Block, values: list[Instr]
) -> list[Use] | None:
    """The uses after the header's exit. None if a `break` reaches one too, since that would need a new phi."""
    cfg, found = ctx.cfg, []
    alone = all(before is header or cfg.dominates(outside, before) for before in cfg.predecessors[outside])
    for use in (use for value in values for use in ctx.uses[value] if use.value is value):
        on_exit = use.block is header and use.user in outside.phis
        if on_exit or (alone and cfg.dominates(outside, use.block)):
            found.append(use)
        elif use.block is not header and not cfg.dominates(inside, use.block):
            return None
    return found
