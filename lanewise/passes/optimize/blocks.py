"""Fewer blocks: join a block to its only predecessor, and send branches past a block that does nothing."""

from __future__ import annotations

from lanewise.passes.analysis.effects import is_token
from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import body, edges, is_header, set_edges
from lanewise_frontend.ir import Block, Instr, Value

_EDGE_LIMIT = 64  # a block with phis and more predecessors than this gains no more


def merge_blocks(scope: Scope) -> bool:
    cfg, absorbed, replacements = scope.cfg, dict[Block, Block](), dict[Value, Value]()
    for block in cfg.order:
        while block not in absorbed and block.instrs[-1].op == "br" and len(block.successors) == 1:
            (following,) = block.successors
            if len(cfg.predecessors[following]) > 1 or any(map(is_token, following.instrs)):
                break  # a token must be the first convergent operation of its block
            phis = following.phis
            replacements.update({phi: phi.operands[0] for phi in phis})
            block.instrs[-1:] = following.instrs[len(phis) :]
            absorbed[following] = block
    if absorbed:
        scope.function.blocks = [block for block in scope.function.blocks if block not in absorbed]
        for block in scope.function.blocks:
            for phi in block.phis:
                phi.blocks = [absorbed.get(before, before) for before in phi.blocks]
        scope.function.replace(replacements)
    return bool(absorbed)


def skip_empty_blocks(scope: Scope) -> bool:
    """Loops keep their headers, and the latches where their paths meet again."""
    if scope.facts.structured:
        return False
    cfg, gone, grown = scope.cfg, set[Block](), set[Block]()
    for block in reversed(cfg.order[1:]):
        end, predecessors = block.instrs[-1], cfg.predecessors[block]
        if end.op != "br" or end.operands or block in grown or body(block) or is_header(cfg, block):
            continue
        (target,) = end.blocks
        loop = end.metadata.only("llvm.loop")
        if cfg.index[target] <= cfg.index[block] and (
            len(predecessors) > 1 or predecessors[0].instrs[-1].metadata.has("llvm.loop")
        ):
            continue
        if any(len(before.successors) > _EDGE_LIMIT for before in predecessors):
            continue
        rerouted = _rerouted(scope, block, target)
        if rerouted is None:
            continue
        for phi, entries in rerouted.items():
            set_edges(phi, entries)
        for before in dict.fromkeys(predecessors):
            last = before.instrs[-1]
            last.blocks = [target if to is block else to for to in last.blocks]
            if not last.metadata.has("llvm.loop"):
                last.metadata += loop
        gone.add(block)
        grown.update([target, *predecessors] if block.phis else [target])  # their edges or uses have changed
    scope.function.blocks = [block for block in scope.function.blocks if block not in gone]
    return bool(gone)


def _rerouted(scope: Scope, block: Block, target: Block) -> dict[Instr, list[tuple[Value, Block]]] | None:
    """The entries that the phis of `target` need without `block`; None if they cannot tell its predecessors apart."""
    own = {phi: dict(zip(phi.blocks, phi.operands, strict=True)) for phi in block.phis}
    found, absorbed = {}, 0
    for phi in target.phis:
        if len(phi.blocks) > _EDGE_LIMIT:
            return None
        values = dict(zip(phi.blocks, phi.operands, strict=True))
        passed = values[block]
        inner = own.get(passed) if isinstance(passed, Instr) else None
        absorbed += inner is not None
        added = [(inner[before] if inner else passed, before) for before in scope.cfg.predecessors[block]]
        if any(values.get(before, value) != value for value, before in added):
            return None
        found[phi] = [edge for edge in edges(phi) if edge[1] is not block] + added
    return found if absorbed == sum(scope.uses.count(phi) for phi in own) else None
