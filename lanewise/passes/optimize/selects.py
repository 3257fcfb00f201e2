"""If-conversion: replace a branch with selects, and two branches to one block with one.

Work is speculated only if it is safe and cheap. `[branch]` keeps a branch, and `[flatten]` lifts the limit on cost.
"""

from __future__ import annotations

from math import inf

from lanewise.passes import edit
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import is_break_guard
from lanewise.passes.analysis.speculation import BUDGET, Speculation
from lanewise_frontend.ir import Block, Const, Instr, Value, types
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.dxil_ops import dx_op_of

_EDGE_LIMIT = 64  # of the block where the arms meet
_FLATTEN_BUDGET = 1 << 20
_TRUE = Const(types.I1, 1)


def form_selects(ctx: FunctionContext) -> bool:
    """Convert the branches whose arms only move lanes."""
    return _convert(ctx, None)


def speculate_arms(ctx: FunctionContext) -> bool:
    """Convert the branches whose arms do a little work. This needs legal code, in which the costs are known."""
    return _convert(ctx, Speculation(ctx))


def _convert(ctx: FunctionContext, speculation: Speculation | None) -> bool:
    gone: set[Block] = set()
    cfg = ctx.cfg
    for block in cfg.order:
        branch = block.instrs[-1]
        if branch.op != "br" or not branch.operands:
            continue
        arms = [arm for arm in branch.blocks if _is_plain_arm(cfg, arm)]
        if not arms:
            continue
        join, other = [arm.successors[0] if arm in arms else arm for arm in branch.blocks]
        count = len(cfg.predecessors[join])
        if join is not other or count > _EDGE_LIMIT or not _is_open_to_change(branch):
            continue
        made = [instr for arm in arms for instr in arm.instrs[:-1] if not instr.is_debug]
        discards = arms == branch.blocks[:1] and len(made) == 1 and _always_discards(made[0])
        is_free = discards or all(map(edit.is_lane_move, made))
        if not is_free and speculation is None:
            continue
        origins = [arm if arm in arms else block for arm in branch.blocks]
        choices = {phi: [edit.incoming(phi, origin) for origin in origins] for phi in join.phis}
        differing = [phi for phi, (a, b) in choices.items() if a != b]
        selects = sum(phi.type.lanes or 1 for phi in differing)
        if not all(edit.is_numeric(phi.type) for phi in differing):
            continue
        if count > 2 and selects > len(arms):  # the phis would stay as well
            continue
        if discards:
            made[0].operands[-2] = branch.operands[0]
        elif is_free or (speculation and _is_cheap(ctx, speculation, block, arms, selects)):
            for instr in made:
                edit.drop_promises(instr)
        else:
            continue
        for phi, (value, second) in choices.items():
            if phi in differing:
                operands = [branch.operands[0], edit.zero_if_undef(value), edit.zero_if_undef(second)]
                value = edit.derived(phi, "select", phi.type, operands)
                value.flags = phi.flags
                made.append(value)
            edit.set_edges(phi, [*(edge for edge in edit.edges(phi) if edge[1] not in origins), (value, block)])
        block.instrs[-1:-1] = made
        edit.jump(block, join)
        if not block.instrs[-1].metadata.has("llvm.loop"):
            block.instrs[-1].metadata += arms[0].instrs[-1].metadata.only("llvm.loop")
        gone.update(arms)
    ctx.function.blocks = [block for block in ctx.function.blocks if block not in gone]
    return bool(gone)


def _is_open_to_change(branch: Instr) -> bool:
    """Is this a conditional branch that neither a hint nor DXC asks to keep?"""
    if branch.op != "br" or not branch.operands or is_break_guard(branch.operands[0]):
        return False
    return not edit.has_branch_hint(branch) or edit.asks_to_flatten(branch)


def _is_plain_arm(cfg: CFG, arm: Block) -> bool:
    is_jump = arm.instrs[-1].op == "br" and not arm.instrs[-1].operands
    return is_jump and len(cfg.predecessors[arm]) == 1 and arm.instrs[0].op != "phi"


def _is_cheap(ctx: FunctionContext, speculation: Speculation, block: Block, arms: list[Block], selects: int) -> bool:
    if any(ctx.innermost_loop.get(arm) is not ctx.innermost_loop.get(block) for arm in arms):
        return False
    budget = _FLATTEN_BUDGET if edit.asks_to_flatten(block.instrs[-1]) else BUDGET - selects / 2
    return speculation.cost_of_all([instr for arm in arms for instr in arm.instrs[:-1]], block, budget) < inf


def _always_discards(instr: Instr) -> bool:
    row = dx_op_of(instr)
    is_discard = row.name == "Discard" if row else instr.callee == "llvm.dx.discard"
    return is_discard and instr.operands[-2:-1] == [_TRUE]


def join_conditions(ctx: FunctionContext) -> bool:
    """Turn `if (a) if (b)` into `if (a && b)`, and likewise for `||`, where `b` is cheap to compute."""
    speculation, gone = Speculation(ctx), set[Block]()
    for block in reversed(ctx.cfg.order):
        first = block.instrs[-1]
        if first.op != "br" or not first.operands or first.metadata.has("llvm.loop"):
            continue
        for inner, common in (first.blocks, first.blocks[::-1]):
            if not _shares_target(ctx, block, inner, common):
                continue
            if speculation.cost_of_all(inner.instrs[:-1], block, BUDGET / 2) < inf:
                _join(block, inner, common)
                gone.add(inner)
                break
    ctx.function.blocks = [block for block in ctx.function.blocks if block not in gone]
    return bool(gone)


def _shares_target(ctx: FunctionContext, block: Block, inner: Block, common: Block) -> bool:
    """Does `inner`, which only `block` leads to, also branch to `common`, and bring its phis the same values?"""
    second, predecessors = inner.instrs[-1], ctx.cfg.predecessors
    if second.blocks.count(common) != 1 or not _is_open_to_change(block.instrs[-1]) or not _is_open_to_change(second):
        return False
    if len(predecessors[inner]) > 1 or inner.instrs[0].op == "phi" or len(predecessors[common]) > _EDGE_LIMIT:
        return False
    if ctx.innermost_loop.get(inner) is not ctx.innermost_loop.get(block):
        return False
    header = ctx.innermost_loop.get(block)
    if header and any(_is_counted_exit(ctx.cfg.loops[header], branch) for branch in (block.instrs[-1], second)):
        return False
    return all(edit.incoming(phi, block) == edit.incoming(phi, inner) for phi in common.phis)


def _is_counted_exit(loop: set[Block], branch: Instr) -> bool:
    """Drivers and rules find the trip count of a loop only in a test of its own."""
    test = branch.operands[0]
    if not isinstance(test, Instr) or test.op != "icmp" or loop.issuperset(branch.blocks):
        return False
    return any(_is_counter(value) or _is_counter(_stepped(value)) for value in test.operands)


def _stepped(value: Value) -> Value | None:
    """The other operand, if this is an op on a constant."""
    if isinstance(value, Instr) and value.op != "phi" and len(value.operands) == 2:
        a, b = value.operands
        return a if isinstance(b, Const) else b if isinstance(a, Const) else None
    return None


def _is_counter(value: Value | None) -> bool:
    return isinstance(value, Instr) and value.op == "phi" and any(_stepped(v) is value for v in value.operands)


def _join(block: Block, inner: Block, common: Block) -> None:
    """The new condition is a select, since the second test may be poison where the first one skips it."""
    first, second = block.instrs[-1], inner.instrs[-1]
    hoisted = [instr for instr in inner.instrs[:-1] if not instr.is_debug]
    for instr in hoisted:
        edit.drop_promises(instr)
    to_common = Const(types.I1, second.blocks[0] is common)
    arms = [to_common if target is common else second.operands[0] for target in first.blocks]
    second.operands = [condition := edit.derived(first, "select", types.I1, [first.operands[0], *arms])]
    second.metadata = second.metadata.without("prof")
    block.instrs[-1:] = [*hoisted, condition, second]
    for target in second.blocks:
        for phi in target.phis:
            kept = [edge for edge in edit.edges(phi) if edge[1] is not block]
            edit.set_edges(phi, [(value, block if source is inner else source) for value, source in kept])
