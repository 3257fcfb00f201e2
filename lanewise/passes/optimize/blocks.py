"""Merge a block into its only predecessor, and redirect branches past empty blocks."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import is_token
from lanewise.passes.edit import edges, has_body, is_header, replace_block, set_edges
from lanewise_frontend.ir import Block, Instr, Value

_EDGE_LIMIT = 64  # no edge is added to a phi that has more than this


def merge_blocks(ctx: FunctionContext) -> bool:
    cfg, absorbed, replacements = ctx.cfg, dict[Block, Block](), dict[Value, Value]()
    for block in cfg.order:
        while block not in absorbed and block.instrs[-1].op == "br" and not block.instrs[-1].operands:
            following = block.successors[0]
            if len(cfg.predecessors[following]) > 1 or any(map(is_token, following.instrs)):
                break  # a token must be the first convergent operation of its block
            phis = following.phis
            replacements.update({phi: phi.operands[0] for phi in phis})
            block.instrs[-1:] = following.instrs[len(phis) :]
            absorbed[following] = block
    if absorbed:
        ctx.function.blocks = [block for block in ctx.function.blocks if block not in absorbed]
        for block in ctx.function.blocks:
            for phi in block.phis:
                phi.blocks = [absorbed.get(pred, pred) for pred in phi.blocks]
        ctx.function.replace(replacements)
    return bool(absorbed)


def skip_empty_blocks(ctx: FunctionContext) -> bool:
    """Loop headers stay, and so does a latch in which several paths join.

    In DXC's code, so does a loop's exit on its way to a join of other paths. Without it, a driver that needs nested
    control flow makes the loop leave several constructs at once, with flags and branches of its own.
    """
    cfg, gone, grown = ctx.cfg, set[Block](), set[Block]()
    for block in reversed(cfg.order[1:]):
        terminator, predecessors = block.instrs[-1], cfg.predecessors[block]
        if terminator.op != "br" or terminator.operands or block in grown or has_body(block) or is_header(cfg, block):
            continue
        (target,) = terminator.blocks
        loop = terminator.metadata.only("llvm.loop")
        if cfg.index[target] <= cfg.index[block] and (
            len(predecessors) > 1 or predecessors[0].instrs[-1].metadata.has("llvm.loop")
        ):
            continue
        if any(len(pred.successors) > _EDGE_LIMIT for pred in predecessors):
            continue
        if ctx.module.is_dxil and len(cfg.predecessors[target]) > 2 and cfg.depth[block] < cfg.depth[predecessors[0]]:
            continue
        rerouted = _rerouted(ctx, block, target)
        if rerouted is None:
            continue
        for phi, entries in rerouted.items():
            set_edges(phi, entries)
        for pred in dict.fromkeys(predecessors):
            last = pred.instrs[-1]
            replace_block(last, block, target)
            if not last.metadata.has("llvm.loop"):
                last.metadata += loop
        gone.add(block)
        grown.update([target, *predecessors] if block.phis else [target])  # their edges or uses have changed
    ctx.function.blocks = [block for block in ctx.function.blocks if block not in gone]
    return bool(gone)


def _rerouted(ctx: FunctionContext, block: Block, target: Block) -> dict[Instr, list[tuple[Value, Block]]] | None:
    """The new incoming edges of each phi of `target` once `block` is gone. None if they would conflict."""
    own = {phi: dict(zip(phi.blocks, phi.operands, strict=True)) for phi in block.phis}
    found, absorbed = {}, 0
    for phi in target.phis:
        if len(phi.blocks) > _EDGE_LIMIT:
            return None
        values = dict(zip(phi.blocks, phi.operands, strict=True))
        passed = values[block]
        inner = own.get(passed) if isinstance(passed, Instr) else None
        absorbed += inner is not None
        added = [(inner[pred] if inner else passed, pred) for pred in ctx.cfg.predecessors[block]]
        if any(values.get(pred, value) != value for value, pred in added):
            return None
        found[phi] = [edge for edge in edges(phi) if edge[1] is not block] + added
    return found if absorbed == sum([ctx.use_count(phi) for phi in own]) else None
