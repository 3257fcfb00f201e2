"""Dead store elimination, for stores, copies and fills that are not read before they are overwritten or freed."""

from __future__ import annotations

from lanewise.passes.analysis.alias import Location, Terms, is_local, may_overlap
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import READ
from lanewise.passes.analysis.memory import SEARCH_LIMIT, Access, AliasSet
from lanewise.passes.edit import splice
from lanewise_frontend.ir import Block, Instr, Special, Value
from lanewise_frontend.ir.cfg import CFG


def drop_dead_stores(ctx: FunctionContext) -> bool:
    dead: dict[Instr, list[Instr]] = {}
    allocated_once = {*ctx.function.parameters, *ctx.function.blocks[0].instrs}  # an alloca in a loop is new each trip
    for name, alias_set in ctx.memory.alias_sets.items():
        accesses = ctx.memory.accesses(name)
        writes = [access for access in accesses if access.kind == "store" or access.kind == "fill"]
        if not writes:
            continue
        unread = not isinstance(name, str) and is_local(name) and not any(access.mode & READ for access in accesses)
        overwritten = _may_be_overwritten(writes)
        for block, in_block in alias_set.items():
            for position, access in enumerate(in_block):
                instr, kind, location = access.instr, access.kind, access.location
                if location is None or kind not in ("store", "fill"):
                    continue
                value, repeated = instr.operands[0], access in overwritten
                local = is_local(location.root) and location.root in allocated_once
                if (
                    unread
                    or (kind == "store" and isinstance(value, Special) and value.word == "poison")
                    or ((repeated or local) and _is_dead(ctx.cfg, alias_set, block, position, location, local))
                ):
                    dead[instr] = []
    splice(ctx.function, dead)
    return bool(dead)


def _may_be_overwritten(writes: list[Access]) -> set[Access]:
    """The writes that another one with the same root and indices may cover."""
    by_base: dict[tuple[Value, Terms], list[tuple[Access, Location]]] = {}
    for write in writes:
        if write.location is not None:
            by_base.setdefault((write.location.root, write.location.terms), []).append((write, write.location))
    found: set[Access] = set()
    for group in by_base.values():
        if len(group) == 1:
            continue
        has_several_sizes = len({location.size for _, location in group}) > 1
        stores_at: dict[int, int] = {}
        for write, location in group:
            if write.kind == "store":
                stores_at[location.offset] = stores_at.get(location.offset, 0) + 1
        for write, location in group:
            if has_several_sizes or write.kind == "fill" or stores_at[location.offset] > 1:
                found.add(write)
    return found


def _is_dead(cfg: CFG, alias_set: AliasSet, start: Block, position: int, location: Location, local: bool) -> bool:
    """Does every path from a write overwrite its bytes, or free their `local` object, before it may read them?"""
    pending, seen, budget = [(start, position + 1)], set[Block](), SEARCH_LIMIT
    while pending:
        block, first = pending.pop()
        accesses = alias_set.get(block, [])
        for n in range(first, len(accesses)):
            kind, mode, other = accesses[n].kind, accesses[n].mode, accesses[n].location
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
