"""Replace a load by the value last stored or loaded there, and drop a store of what is there already.

A value must be known on every path, so no load is added or moved. Where paths bring different values, one phi may
take the load's place. Each search goes backwards from the access and gives up after `SEARCH_LIMIT` steps.
"""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from lanewise.passes.analysis.alias import Key, Location, may_overlap
from lanewise.passes.analysis.effects import WRITE
from lanewise.passes.analysis.memory import SEARCH_LIMIT, Channel
from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import can_reinterpret, derived, is_data, reinterpret, resolve, splice
from lanewise_frontend.ir import Block, Instr, Value


class _Summary(NamedTuple):
    """What a block writes, in order, and the last value seen at each key with the number of writes up to then."""

    writes: list[Location | None]
    held: dict[Key, tuple[Value, int]]


_NOTHING = _Summary([], {})


def forward(scope: Scope) -> bool:
    state = _Forwarder(scope)
    for channel in scope.memory.channels.values():
        state.run(channel)
    for block, phis in state.phis.items():
        block.instrs[:0] = phis
    splice(scope.function, state.changes)
    scope.function.replace(state.replacements)
    return bool(state.changes)


class _Forwarder:
    def __init__(self, scope: Scope) -> None:
        self.cfg, self.layout = scope.cfg, scope.facts.layout
        self.replacements: dict[Value, Value] = {}
        self.changes: dict[Instr, list[Instr]] = {}
        self.phis: dict[Block, list[Instr]] = {}
        self.summaries: dict[Block, _Summary] = {}
        self.budget = 0

    def run(self, channel: Channel) -> None:
        plain = {
            access.instr: access.location.key
            for accesses in channel.values()
            for access in accesses
            if access.location and access.kind in ("load", "store")
        }
        counts, exposed = Counter(plain.values()), list[tuple[Block, Instr, Location, int]]()
        self.summaries = {}
        for block in sorted(channel, key=self.cfg.index.__getitem__) if len(counts) < len(plain) else ():
            writes, held = self.summaries[block] = _Summary([], {})
            for instr, _, mode, location in channel[block]:
                key = plain.get(instr)
                if location and key and counts[key] > 1:
                    self.budget = SEARCH_LIMIT
                    if key not in held:
                        exposed.append((block, instr, location, len(writes)))
                    elif self._spares(location, writes, held[key][1], len(writes)):
                        self._reuse(instr, held[key][0])
                    value = resolve(self.replacements, instr.operands[0] if mode & WRITE else instr)
                    held[key] = value, len(writes) + (mode == WRITE)
                if mode & WRITE:
                    writes.append(location)
        for block, instr, location, position in exposed:
            self.budget = SEARCH_LIMIT
            if self._spares(location, self.summaries[block].writes, 0, position):
                self._across_blocks(block, instr, location)

    def _spares(self, location: Location, writes: list[Location | None], start: int, end: int) -> bool:
        self.budget -= 1 + end - start
        return self.budget > 0 and not any(may_overlap(location, writes[n]) for n in range(start, end))

    def _reuse(self, instr: Instr, value: Value) -> None:
        value = resolve(self.replacements, value)
        if instr.op == "store":
            if resolve(self.replacements, instr.operands[0]) == value:
                self.changes[instr] = []
                _share(value)
        elif can_reinterpret(value.type, instr.type, self.layout) and _keeps_lanes(value, instr):
            made = self.changes[instr] = []
            self.replacements[instr] = reinterpret(value, instr.type, instr, made)
            _share(value)

    def _sources(self, start: Block, location: Location) -> tuple[dict[Block, Value], list[Block]] | None:
        """The blocks that end with a known value, and those between them and `start`; None if a path has none."""
        sources, region, seen = dict[Block, Value](), [start], set[Block]()
        for block in region:
            if block is self.cfg.entry:
                return None
            for before in self.cfg.predecessors[block]:
                if before in seen:
                    continue
                seen.add(before)
                writes, held = self.summaries.get(before, _NOTHING)
                value, position = held.get(location.key, (None, 0))
                if not self._spares(location, writes, position, len(writes)):
                    return None
                # A load further round the loop knows no more than we are about to find out.
                later = self.cfg.index[before] >= self.cfg.index[start]
                if value is not None and not (later and self._spares(location, writes, 0, position)):
                    sources[before] = resolve(self.replacements, value)
                elif before is not start:
                    region.append(before)
        return sources, sorted(region, key=self.cfg.index.__getitem__)

    def _across_blocks(self, start: Block, instr: Instr, location: Location) -> None:
        found = self._sources(start, location)
        if not found:
            return
        sources, region = found
        values = list(dict.fromkeys(sources.values()))
        if len(values) == 1:
            self._reuse(instr, values[0])
        elif instr.op == "load" and is_data(instr.type) and all(value.type is instr.type for value in values):
            self._merge(start, instr, sources, region)

    def _merge(self, start: Block, load: Instr, sources: dict[Block, Value], region: list[Block]) -> None:
        """Replace the load by a phi, if one is enough. A block stands for its own phi until then."""
        entering: dict[Block, Value] = {}
        joins: list[Block] = []
        settled = False
        while not settled:
            settled = True
            for block in region:
                arriving = [sources.get(b) or entering.get(b) for b in self.cfg.predecessors[block]]
                values = [value for value in dict.fromkeys(arriving) if value is not None]
                if block in joins or not values:
                    continue
                if len(values) > 1:
                    if joins:
                        return
                    joins, entering, settled = [block], {block: block}, False
                    break
                settled &= entering.get(block) == values[0]
                entering[block] = values[0]
        if not joins or entering[start] is not joins[0]:
            return
        phi = derived(load, "phi", load.type, [])
        phi.blocks = list(self.cfg.predecessors[joins[0]])
        phi.operands = [phi if (value := sources.get(b) or entering[b]) is joins[0] else value for b in phi.blocks]
        self.phis.setdefault(joins[0], []).append(phi)
        self._reuse(load, phi)
        for value in phi.operands:
            _share(value)


def _keeps_lanes(value: Value, load: Instr) -> bool:
    """A load of wider lanes is poison in bytes that were not, so it cannot stand for one of narrower lanes."""
    if not (isinstance(value, Instr) and value.op == "load") or value.type is load.type:
        return not value.type.is_aggregate
    return load.type.scalar.bits % value.type.scalar.bits == 0


def _share(value: Value) -> None:
    """A load that now stands for others may not be poison where they were not."""
    if isinstance(value, Instr) and value.op == "load":
        value.metadata = value.metadata.without("range", "nonnull", "align", "nofpclass")
