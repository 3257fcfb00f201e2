"""Jump threading: redirect an edge past a block whose branch is decided by the constants that the edge brings.

That changes where threads reconverge. So in a function with convergent ops, only an `if` without one is passed, whose
threads all meet again right after it.
"""

from __future__ import annotations

from lanewise.passes import edit
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.optimize.branches import taken_successor
from lanewise_frontend.ir import Block, Const, Instr, Value

_EDGE_LIMIT = 64  # of the block that is passed


def thread_jumps(ctx: FunctionContext) -> bool:
    touched = set[Block]()
    for block in ctx.cfg.order:
        if block.instrs[0].op != "phi" or block in touched or not touched.isdisjoint(block.successors):
            continue
        for pred, target in _threadable_edges(ctx, block).items():
            edit.replace_block(pred.instrs[-1], block, target)
            for phi in target.phis:
                edit.set_edges(phi, [*edit.edges(phi), (_phi_translated(edit.incoming(phi, block), block, pred), pred)])
            touched.update((block, target))
    if touched:
        edit.remove_unreachable_blocks(ctx.function)
    return bool(touched)


def _phi_translated(value: Value, block: Block, pred: Block) -> Value:
    return edit.incoming(value, pred) if isinstance(value, Instr) and value in block.phis else value


def _threadable_edges(ctx: FunctionContext, block: Block) -> dict[Block, Block]:
    """Maps each predecessor that can bypass the block to its new target. Empty if the block's phis would remain."""
    cfg, branch, predecessors = ctx.cfg, block.instrs[-1], ctx.cfg.predecessors[block]
    if not (branch.blocks and branch.operands) or len(predecessors) > _EDGE_LIMIT:
        return {}
    if edit.is_header(cfg, block) or branch.metadata.has("llvm.loop"):
        return {}
    test, phis = branch.operands[0], block.phis
    if not any(isinstance(value, Const) for phi in phis for value in phi.operands):
        return {}
    if not isinstance(test, Instr) or edit.body(block) != ([] if test in phis else [test]):
        return {}
    if ctx.is_convergent and not _is_plain_if(ctx, block):
        return {}
    found: dict[Block, Block] = {}
    for pred in predecessors:
        values: dict[Value, Value] = {phi: edit.incoming(phi, pred) for phi in phis}
        value, last = values[test] if test in values else edit.fold_with(ctx.function, test, values), pred.instrs[-1]
        if isinstance(value, Const) and last.op == "br" and last.blocks.count(block) == 1:
            target = taken_successor(branch, value)
            passed = [(phi, _phi_translated(edit.incoming(phi, block), block, pred)) for phi in target.phis]
            if target not in last.blocks or all(edit.incoming(phi, pred) == value for phi, value in passed):
                found[pred] = target
    if len(predecessors) - len(found) > 1 or ctx.uses.count(test) > 1:  # only now are the use lists needed
        return {}
    allowed = _threadable_successors(ctx, block)
    found = {pred: target for pred, target in found.items() if target in allowed}
    return found if len(predecessors) - len(found) < 2 else {}


def _is_plain_if(ctx: FunctionContext, block: Block) -> bool:
    """Does the block choose between a join, and one block without convergent ops that leads there?"""
    targets = list(block.successors)
    for arm, join in (targets, targets[::-1]) if len(targets) == 2 else ():
        if list(arm.successors) == [join] and not any(ctx.effects.of(instr).convergent for instr in arm.instrs):
            return True
    return False


def _threadable_successors(ctx: FunctionContext, block: Block) -> set[Block]:
    """The successors that use the block's phis only in phis of their own."""
    cfg, found = ctx.cfg, {target for target in block.successors if not edit.is_header(ctx.cfg, target)}
    owners = [target for target in block.successors if len(cfg.predecessors[target]) == 1]
    for use in (use for phi in block.phis for use in ctx.uses[phi] if use.block is not block):
        owner = next((target for target in owners if cfg.dominates(target, use.block)), None)
        if owner is None:
            return set()
        found.discard(owner)
    return found
