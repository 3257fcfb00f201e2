"""Store-to-load forwarding: replace a load with the value last stored or loaded there, and drop redundant stores.

A value must be known on every path, so no load is added or moved. Where paths bring different values, one phi may
take the load's place. Each search goes backwards from the access and gives up after `SEARCH_LIMIT` steps.
"""

from __future__ import annotations

from lanewise.passes.analysis.alias import Key, Location, may_overlap
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import WRITE
from lanewise.passes.analysis.memory import SEARCH_LIMIT, AliasSet
from lanewise.passes.edit import can_reinterpret, derived, is_numeric, reinterpret, resolve, splice
from lanewise_frontend.ir import Block, Instr, Value


class _Summary:
    """A block's writes in order, and for each location its last known value with the number of writes before that."""

    def __init__(self) -> None:
        self.writes: list[Location | None] = []
        self.available: dict[Key, tuple[Value, int]] = {}


def forward(ctx: FunctionContext) -> bool:
    state = _Forwarder(ctx)
    for alias_set in ctx.memory.alias_sets.values():
        state.run(alias_set)
    for block, phis in state.phis.items():
        block.instrs[:0] = phis
    splice(ctx.function, state.changes, state.replacements)
    return bool(state.changes)


def _repeated_keys(alias_set: AliasSet) -> set[Key]:
    """The locations that several plain loads or stores access."""
    seen, repeated = set[Key](), set[Key]()
    for accesses in alias_set.values():
        for access in accesses:
            if access.location is not None and access.kind in ("load", "store"):
                (repeated if access.location.key in seen else seen).add(access.location.key)
    return repeated


class _Forwarder:
    def __init__(self, ctx: FunctionContext) -> None:
        self.cfg, self.layout = ctx.cfg, ctx.layout
        self.replacements: dict[Value, Value] = {}
        self.changes: dict[Instr, list[Instr]] = {}
        self.phis: dict[Block, list[Instr]] = {}
        self.summaries: dict[Block, _Summary] = {}
        self.budget = 0

    def run(self, alias_set: AliasSet) -> None:
        repeated, upward_exposed = _repeated_keys(alias_set), list[tuple[Block, Instr, Location, int]]()
        if not repeated:
            return
        self.summaries = {}
        for block in sorted(alias_set, key=self.cfg.index.__getitem__):
            summary = self.summaries[block] = _Summary()
            writes, available = summary.writes, summary.available
            for access in alias_set[block]:
                instr, mode, location = access.instr, access.mode, access.location
                if location is not None and access.kind in ("load", "store") and location.key in repeated:
                    key = location.key
                    self.budget = SEARCH_LIMIT
                    if key not in available:
                        upward_exposed.append((block, instr, location, len(writes)))
                    elif self._is_unclobbered(location, writes, available[key][1], len(writes)):
                        self._reuse(instr, available[key][0])
                    value = resolve(self.replacements, instr.operands[0] if mode & WRITE else instr)
                    available[key] = value, len(writes) + (mode == WRITE)
                if mode & WRITE:
                    writes.append(location)
        for block, instr, location, position in upward_exposed:
            self.budget = SEARCH_LIMIT
            if self._is_unclobbered(location, self.summaries[block].writes, 0, position):
                self._across_blocks(block, instr, location)

    def _is_unclobbered(self, location: Location, writes: list[Location | None], start: int, end: int) -> bool:
        self.budget -= 1 + end - start
        if self.budget <= 0:
            return False
        while start < end and not may_overlap(location, writes[start]):
            start += 1
        return start == end

    def _reuse(self, instr: Instr, value: Value) -> None:
        value = resolve(self.replacements, value)
        if instr.op == "store":
            if resolve(self.replacements, instr.operands[0]) == value:
                self.changes[instr] = []
                _drop_poison_metadata(value)
        elif can_reinterpret(value.type, instr.type, self.layout) and _adds_no_poison(value, instr):
            made = self.changes[instr] = []
            self.replacements[instr] = reinterpret(value, instr.type, instr, made)
            _drop_poison_metadata(value)

    def _sources(self, start: Block, location: Location) -> tuple[dict[Block, Value], list[Block]] | None:
        """The blocks that end with a known value, and those between them and `start`; None if a path has none."""
        sources, region, seen = dict[Block, Value](), [start], set[Block]()
        entry, predecessors = self.cfg.entry, self.cfg.predecessors
        for block in region:
            if block is entry:
                return None
            for pred in predecessors[block]:
                if pred in seen:
                    continue
                seen.add(pred)
                summary = self.summaries.get(pred)
                if summary is None:
                    self.budget -= 1
                    if self.budget <= 0:
                        return None
                    region.append(pred)
                    continue
                writes, found = summary.writes, summary.available.get(location.key)
                value, position = (None, 0) if found is None else found
                if not self._is_unclobbered(location, writes, position, len(writes)):
                    return None
                # A load later in the loop only repeats the value that is being looked for, so look past it.
                later = self.cfg.index[pred] >= self.cfg.index[start]
                if value is not None and not (later and self._is_unclobbered(location, writes, 0, position)):
                    sources[pred] = resolve(self.replacements, value)
                elif pred is not start:
                    region.append(pred)
        return sources, sorted(region, key=self.cfg.index.__getitem__)

    def _across_blocks(self, start: Block, instr: Instr, location: Location) -> None:
        found = self._sources(start, location)
        if not found:
            return
        sources, region = found
        values = list(dict.fromkeys(sources.values()))
        if len(values) == 1:
            self._reuse(instr, values[0])
        elif instr.op == "load" and is_numeric(instr.type) and all(value.type is instr.type for value in values):
            self._merge(start, instr, sources, region)

    def _merge(self, start: Block, load: Instr, sources: dict[Block, Value], region: list[Block]) -> None:
        """Replace the load with a phi, if one phi is enough. During the search, a block stands for its phi."""
        entering: dict[Block, Value] = {}
        joins: list[Block] = []
        converged = False
        while not converged:
            converged = True
            for block in region:
                arriving = [sources.get(b) or entering.get(b) for b in self.cfg.predecessors[block]]
                values = [value for value in dict.fromkeys(arriving) if value is not None]
                if block in joins or not values:
                    continue
                if len(values) > 1:
                    if joins:
                        return
                    joins, entering, converged = [block], {block: block}, False
                    break
                converged &= entering.get(block) == values[0]
                entering[block] = values[0]
        if not joins or entering[start] is not joins[0]:
            return
        phi = derived(load, "phi", load.type, [])
        phi.blocks = list(self.cfg.predecessors[joins[0]])
        phi.operands = [phi if (value := sources.get(b) or entering[b]) is joins[0] else value for b in phi.blocks]
        self.phis.setdefault(joins[0], []).append(phi)
        self._reuse(load, phi)
        for value in phi.operands:
            _drop_poison_metadata(value)


def _adds_no_poison(value: Value, load: Instr) -> bool:
    """One poison byte poisons a whole lane, so a load of wide lanes cannot replace a load of narrower ones."""
    if not (isinstance(value, Instr) and value.op == "load") or value.type is load.type:
        return not value.type.is_aggregate
    return load.type.scalar.bits % value.type.scalar.bits == 0


def _drop_poison_metadata(value: Value) -> None:
    """A load that replaces others must not be poison where they were not."""
    if isinstance(value, Instr) and value.op == "load":
        value.metadata = value.metadata.without("range", "nonnull", "align", "nofpclass")
