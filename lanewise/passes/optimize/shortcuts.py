"""Send an edge past a block that only decides a branch, if the constants that the edge brings decide it.

Threads would then meet again at another place, so a function with convergent ops is left alone.
"""

from __future__ import annotations

from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import body, edges, incoming, is_header, outcome, prune, set_edges
from lanewise.passes.optimize.branches import taken
from lanewise_frontend.ir import Block, Const, Instr, Value

_EDGE_LIMIT = 64  # of the block that is passed


def thread_jumps(scope: Scope) -> bool:
    touched = set[Block]()
    for block in () if scope.facts.structured else scope.cfg.order:
        decided = _decided(scope, block) if block not in touched and touched.isdisjoint(block.successors) else {}
        for before, target in decided.items():
            last = before.instrs[-1]
            last.blocks = [target if to is block else to for to in last.blocks]
            for phi in target.phis:
                set_edges(phi, [*edges(phi), (_brought(incoming(phi, block), block, before), before)])
            touched.update((block, target))
    if touched:
        prune(scope.function)
    return bool(touched)


def _brought(value: Value, block: Block, before: Block) -> Value:
    return incoming(value, before) if isinstance(value, Instr) and value in block.phis else value


def _decided(scope: Scope, block: Block) -> dict[Block, Block]:
    """The predecessors that can skip a block, with where they go; none if the block's phis would stay."""
    cfg, end, predecessors = scope.cfg, block.instrs[-1], scope.cfg.predecessors[block]
    if block.instrs[0].op != "phi" or not (end.blocks and end.operands) or len(predecessors) > _EDGE_LIMIT:
        return {}
    test, phis = end.operands[0], block.phis
    if not isinstance(test, Instr) or body(block) != ([] if test in phis else [test]) or scope.uses.count(test) > 1:
        return {}
    if is_header(cfg, block) or end.metadata.has("llvm.loop") or scope.is_convergent:
        return {}
    allowed, found = _enterable(scope, block), {}
    for before in predecessors:
        values: dict[Value, Value] = {phi: incoming(phi, before) for phi in phis}
        value, last = values[test] if test in values else outcome(scope.function, test, values), before.instrs[-1]
        target = taken(end, value) if isinstance(value, Const) else None
        if target in allowed and last.op == "br" and last.blocks.count(block) == 1:
            assert target
            passed = [(phi, _brought(incoming(phi, block), block, before)) for phi in target.phis]
            if target not in last.blocks or all(incoming(phi, before) == value for phi, value in passed):
                found[before] = target
    return found if len(predecessors) - len(found) < 2 else {}


def _enterable(scope: Scope, block: Block) -> set[Block]:
    """The successors that need no phi of the block, other than through their own phis."""
    cfg, found = scope.cfg, {target for target in block.successors if not is_header(scope.cfg, target)}
    owners = [target for target in block.successors if len(cfg.predecessors[target]) == 1]
    for use in (use for phi in block.phis for use in scope.uses[phi] if use.block is not block):
        owner = next((target for target in owners if cfg.dominates(target, use.block)), None)
        if owner is None:
            return set()
        found.discard(owner)
    return found
