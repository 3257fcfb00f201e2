"""Turn a chain of branches that compare one value with constants into a switch."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import body, derived, edges, has_branch_hint, incoming, replace_block, set_edges
from lanewise_frontend.ir import Block, Const, Instr, Value, types

_CASE_LIMIT = 64


def form_switches(ctx: FunctionContext) -> bool:
    gone = set[Block]()
    for block in ctx.cfg.order:
        while block not in gone and (link := _absorb_next(ctx, block)):
            gone.add(link)
    ctx.function.blocks = [block for block in ctx.function.blocks if block not in gone]
    return bool(gone)


def _cases(terminator: Instr) -> list[tuple[Value, Block]]:
    """A terminator as the edges of a switch: the value with the default, then the cases. Empty if it is not one."""
    test = terminator.operands[0] if terminator.blocks and terminator.operands else None
    if test is None or has_branch_hint(terminator) or terminator.metadata.has("llvm.loop"):
        return []
    if terminator.op == "switch":
        return edges(terminator)
    if not isinstance(test, Instr) or test.op != "icmp" or test.detail not in ("eq", "ne"):
        return []
    value, case = sorted(test.operands, key=lambda operand: isinstance(operand, Const))
    equal, other = terminator.blocks if test.detail == "eq" else terminator.blocks[::-1]
    return [(value, other), (case, equal)] if isinstance(case, Const) else []


def _absorb_next(ctx: FunctionContext, block: Block) -> Block | None:
    """Take over the cases of the default block, if it does nothing but test the same value."""
    own = _cases(block.instrs[-1])
    if not own or len(own) > _CASE_LIMIT:
        return None
    value, link = own[0]
    more = _cases(link.instrs[-1])
    if not more or more[0][0] is not value or len(ctx.cfg.predecessors[link]) > 1 or link.phis:
        return None
    if any(instr is not link.instrs[-1].operands[0] or ctx.use_count(instr) > 1 for instr in body(link)):
        return None
    shared = (phi for target in link.successors if target in block.successors for phi in target.phis)
    cases = [more[0], *own[1:], *more[1:]]
    if len(dict(cases)) < len(cases) or any(incoming(phi, block) != incoming(phi, link) for phi in shared):
        return None
    for phi in (phi for target in set(link.successors) for phi in target.phis):
        replace_block(phi, link, block)
    block.instrs[-1] = derived(block.instrs[-1], "switch", types.VOID, [])
    set_edges(block.instrs[-1], cases)
    return link
