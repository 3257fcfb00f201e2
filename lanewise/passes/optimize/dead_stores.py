"""Drop the stores, copies and fills whose bytes nobody reads before they are overwritten or their object ends."""

from __future__ import annotations

from collections import Counter

from lanewise.passes.analysis.alias import Location, is_local, may_overlap
from lanewise.passes.analysis.effects import READ
from lanewise.passes.analysis.memory import SEARCH_LIMIT, Channel
from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import splice
from lanewise_frontend.ir import Block, Instr, Special
from lanewise_frontend.ir.cfg import CFG


def drop_dead_stores(scope: Scope) -> bool:
    dead: dict[Instr, list[Instr]] = {}
    lasting = {*scope.function.parameters, *scope.function.blocks[0].instrs}  # an alloca in a loop is new each trip
    for name, channel in scope.memory.channels.items():
        accesses = scope.memory.accesses(name)
        unread = not isinstance(name, str) and is_local(name) and not any(access.mode & READ for access in accesses)
        written = Counter(a.location[:2] for a in accesses if a.location and a.kind in ("store", "fill"))
        starts = Counter(a.location[:3] for a in accesses if a.location and a.kind == "store")
        sizes = {(a.location[:2], a.location.size) for a in accesses if a.location and a.kind in ("store", "fill")}
        mixed = Counter(base for base, _ in sizes)
        for block, listed in channel.items():
            for position, (instr, kind, _, location) in enumerate(listed):
                if location is None or kind not in ("store", "fill"):
                    continue
                base, value = location[:2], instr.operands[0]
                repeated = written[base] > 1 and (kind == "fill" or mixed[base] > 1 or starts[location[:3]] > 1)
                local = is_local(location.root) and location.root in lasting
                if (
                    unread
                    or (kind == "store" and isinstance(value, Special) and value.word == "poison")
                    or ((repeated or local) and _is_dead(scope.cfg, channel, block, position, location, local))
                ):
                    dead[instr] = []
    splice(scope.function, dead)
    return bool(dead)


def _is_dead(cfg: CFG, channel: Channel, start: Block, position: int, location: Location, local: bool) -> bool:
    """Follow every path from a write until the bytes are covered by another, or their `local` object ends."""
    pending, seen, budget = [(start, position + 1)], set[Block](), SEARCH_LIMIT
    while pending:
        block, first = pending.pop()
        accesses = channel.get(block, ())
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
                        return _is_dead(cfg, channel, start, position, location.widened(), local)
                if successor not in seen:
                    seen.add(successor)
                    pending.append((successor, 0))
    return True
