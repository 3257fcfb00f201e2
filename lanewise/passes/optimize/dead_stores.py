"""Dead store elimination, for stores, copies and fills that are not read before they are overwritten or freed."""

from __future__ import annotations

from collections import Counter

from lanewise.passes.analysis.alias import Location, is_local, may_overlap
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import READ
from lanewise.passes.analysis.memory import SEARCH_LIMIT, AliasSet
from lanewise.passes.edit import splice
from lanewise_frontend.ir import Block, Instr, Special
from lanewise_frontend.ir.cfg import CFG


def drop_dead_stores(ctx: FunctionContext) -> bool:
    dead: dict[Instr, list[Instr]] = {}
    allocated_once = {*ctx.function.parameters, *ctx.function.blocks[0].instrs}  # an alloca in a loop is new each trip
    for name, alias_set in ctx.memory.alias_sets.items():
        accesses = ctx.memory.accesses(name)
        unread = not isinstance(name, str) and is_local(name) and not any(access.mode & READ for access in accesses)
        writes_at = Counter(a.location[:2] for a in accesses if a.location and a.kind in ("store", "fill"))
        at_offset = Counter(a.location[:3] for a in accesses if a.location and a.kind == "store")
        sizes = {(a.location[:2], a.location.size) for a in accesses if a.location and a.kind in ("store", "fill")}
        sizes_at = Counter(base for base, _ in sizes)
        for block, in_block in alias_set.items():
            for position, (instr, kind, _, location) in enumerate(in_block):
                if location is None or kind not in ("store", "fill"):
                    continue
                base, value = location[:2], instr.operands[0]
                repeated = writes_at[base] > 1 and (kind == "fill" or sizes_at[base] > 1 or at_offset[location[:3]] > 1)
                local = is_local(location.root) and location.root in allocated_once
                if (
                    unread
                    or (kind == "store" and isinstance(value, Special) and value.word == "poison")
                    or ((repeated or local) and _is_dead(ctx.cfg, alias_set, block, position, location, local))
                ):
                    dead[instr] = []
    splice(ctx.function, dead)
    return bool(dead)


def _is_dead(cfg: CFG, alias_set: AliasSet, start: Block, position: int, location: Location, local: bool) -> bool:
    """Does every path from a write overwrite its bytes, or free their `local` object, before it may read them?"""
    pending, seen, budget = [(start, position + 1)], set[Block](), SEARCH_LIMIT
    while pending:
        block, first = pending.pop()
        accesses = alias_set.get(block, ())
        for n in range(first, len(accesses)):
            _, kind, mode, other = accesses[n]
            budget -= 1
            if budget < 0 or (mode & READ and may_overlap(location, other)):
                return False
            if other and kind in ("store", "fill", "marker") and other.covers(location):
                break
        else:
            budget -= 1 + len(block.successors)
            if budget < 0 or not (local or block.successors):
                return False
            for successor in block.successors:
                if cfg.index[successor] <= cfg.index[block]:
                    if not local:  # the loop may never end
                        return False
                    if location.terms:  # the next trip has other indices
                        return _is_dead(cfg, alias_set, start, position, location.widened(), local)
                if successor not in seen:
                    seen.add(successor)
                    pending.append((successor, 0))
    return True
