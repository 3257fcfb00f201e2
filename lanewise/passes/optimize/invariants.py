"""Loop-invariant code motion, for expressions that are dear enough to be worth a register across the loop."""

from __future__ import annotations

from math import inf

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.loops import Loop, simple_loops
from lanewise.passes.analysis.speculation import Speculation
from lanewise.passes.edit import drop_promises
from lanewise_frontend.ir import Block, Instr

_LEAST_COST = 3  # in additions, of an expression that moves


def hoist_invariants(ctx: FunctionContext) -> bool:
    """Only safe instructions move, and only from the blocks that every whole trip runs. Inner loops go first."""
    speculation, changed = Speculation(ctx), False
    for loop in reversed(simple_loops(ctx.cfg)):
        blocks = _spine(ctx, loop)
        hoisted = _worthwhile(_invariants(loop, blocks, speculation))
        if hoisted:
            for block in blocks:
                block.instrs = [instr for instr in block.instrs if instr not in hoisted]
            for instr in hoisted:
                drop_promises(instr)
            loop.entry.instrs[-1:-1] = hoisted
            changed = True
    return changed


def _spine(ctx: FunctionContext, loop: Loop) -> list[Block]:
    """The blocks that dominate the latch, from the header down. Empty if the entry ends another loop's trips."""
    if ctx.cfg.depth[loop.entry] >= ctx.cfg.depth[loop.header]:
        return []
    blocks = [loop.latch]
    while blocks[-1] is not loop.header:
        blocks.append(ctx.cfg.idom[blocks[-1]])
    return [block for block in reversed(blocks) if ctx.innermost_loop[block] is loop.header]


def _invariants(loop: Loop, blocks: list[Block], speculation: Speculation) -> dict[Instr, float]:
    """Each in order, with its own cost."""
    varying = {instr for block in loop.blocks for instr in block.instrs}
    found = {}
    for instr in (instr for block in blocks for instr in block.instrs[:-1]):
        if varying.isdisjoint(instr.operands) and not instr.is_debug:
            cost = speculation.cost(instr, loop.entry)
            if cost < inf:
                found[instr] = cost
                varying.remove(instr)
    return found


def _worthwhile(costs: dict[Instr, float]) -> dict[Instr, None]:
    """The invariants that cost enough together with those that they use, and those."""
    totals: dict[Instr, float] = {}
    for instr, cost in costs.items():
        totals[instr] = cost + sum(
            totals[value] for value in dict.fromkeys(instr.operands) if isinstance(value, Instr) and value in totals
        )
    chosen = set[Instr]()
    for instr in reversed(costs):
        if instr in chosen or totals[instr] >= _LEAST_COST:
            chosen.add(instr)
            chosen.update(value for value in instr.operands if isinstance(value, Instr) and value in costs)
    return {instr: None for instr in costs if instr in chosen}
