"""Promote allocas to SSA values, as SROA and mem2reg do.

A slot is a range of an alloca's bytes that is only loaded and stored at constant offsets, either whole or by lanes.
Each slot is promoted, and the rest of the alloca stays in memory. A slot that was never written reads as `undef`.
"""

from __future__ import annotations

from lanewise.passes.analysis.alias import Key, Location, may_overlap
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.memory import SEARCH_LIMIT, Access
from lanewise.passes.edit import can_reinterpret, derived, is_numeric, reinterpret, resolve, splice
from lanewise_frontend.ir import Block, Const, Instr, Special, Value, types
from lanewise_frontend.ir.debug import describes_whole
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.metadata import MDValue
from lanewise_frontend.ir.types import Type


class _Slot:
    def __init__(self, alloca: Instr, t: Type, parts: dict[Instr, int | None]) -> None:
        self.alloca, self.type = alloca, t
        self.parts = parts  # each access, with its first lane unless it takes the whole slot
        self.whole = alloca.source is t  # it is all of the alloca
        self.is_live_in = False  # some block reads what it did not write
        self.defining_blocks: dict[Block, None] = {}


def promote(ctx: FunctionContext) -> bool:
    memory, slots, markers = ctx.memory, list[_Slot](), dict[Instr, list[_Slot]]()
    for alloca in ctx.function.blocks[0].instrs:
        if alloca.op == "alloca" and alloca in memory.alias_sets:
            accesses = memory.accesses(alloca)
            found = _slots(alloca, accesses, ctx.layout)
            slots += found
            markers.update({access.instr: found for access in accesses if access.kind == "marker"})
    if slots:
        _Renamer(ctx, slots, markers).run()
    return bool(slots)


def _accessed(instr: Instr) -> Type:
    return instr.type if instr.op == "load" else instr.operands[0].type


def _slots(alloca: Instr, accesses: list[Access], layout: Layout) -> list[_Slot]:
    fixed: list[tuple[Location, Instr]] = []
    others: dict[tuple[Key, bool], Location] = {}  # an address that may wrap reaches more bytes than its exact twin
    for access in accesses:
        instr, kind, location = access.instr, access.kind, access.location
        assert location
        if kind in ("load", "store") and not location.terms:
            fixed.append((location, instr))
        elif kind != "marker":
            others[location.key, location.exact] = location
    if len(others) > SEARCH_LIMIT:
        return []
    slots: list[_Slot] = []
    runs: list[list[tuple[Location, Instr]]] = []
    end = 0
    for location, instr in sorted(fixed, key=lambda pair: (pair[0].low, -pair[0].high)):
        if not runs or location.low >= end:
            runs.append([])
            end = location.high
        runs[-1].append((location, instr))
        end = max(end, location.high)
    for run in runs:
        extent = run[0][0]
        if not any(may_overlap(extent, other) for other in others.values()) and (slot := _slot(alloca, run, layout)):
            slots.append(slot)
    return slots


def _slot(alloca: Instr, run: list[tuple[Location, Instr]], layout: Layout) -> _Slot | None:
    """The slot for a run of overlapping accesses, widest first. None unless each covers all of it or whole lanes."""
    extent = run[0][0]
    full_types = [_accessed(instr) for location, instr in run if location.size == extent.size]
    t = max(full_types, key=lambda full: full.lanes)  # a scalar would spread one lane's poison over all
    if t.is_aggregate or any(full.lanes not in (0, t.lanes) for full in full_types):
        return None
    parts: dict[Instr, int | None] = {}
    for location, instr in run:
        own = _accessed(instr)
        if location.key == extent.key and can_reinterpret(own, t, layout):
            parts[instr] = None
            continue
        if not t.lanes or is_bit_packed(t) or not is_numeric(t) or location.high > extent.high:
            return None
        parts[instr], rest = divmod(location.low - extent.low, t.scalar.bits // 8)
        if rest or not (own.scalar is t.scalar or (not own.lanes and can_reinterpret(own, t.scalar, layout))):
            return None
    return _Slot(alloca, t, parts)


class _Renamer:
    """Cytron's construction: phis on the iterated dominance frontier, then a walk of the dominator tree."""

    def __init__(self, ctx: FunctionContext, slots: list[_Slot], markers: dict[Instr, list[_Slot]]) -> None:
        self.function, self.cfg, self.slots, self.markers = ctx.function, ctx.cfg, slots, markers
        self.owner = {instr: slot for slot in slots for instr in slot.parts}
        self.phis: dict[Block, list[tuple[_Slot, Instr]]] = {}
        self.declares: dict[Value, list[Instr]] = {}
        self.current: dict[_Slot, Value] = {slot: Special(slot.type, "undef") for slot in slots}
        self.replacements: dict[Value, Value] = {}
        self.changes: dict[Instr, list[Instr]] = {}

    def run(self) -> None:
        self._find_definitions()
        for slot in self.slots:
            if slot.is_live_in:
                self._place_phis(slot)
        pending: list[Block | dict[_Slot, Value]] = [self.cfg.entry]
        while pending:
            block = pending.pop()
            if isinstance(block, Block):
                pending.append(self._rename(block))
                pending += reversed(self.cfg.children[block])
            else:
                self.current.update(block)
        for block, phis in self.phis.items():
            block.instrs[:0] = [phi for _, phi in phis]
        splice(self.function, self.changes, self.replacements)

    def _find_definitions(self) -> None:
        allocas = {slot.alloca for slot in self.slots}
        for block in self.function.blocks:
            for instr in block.instrs:
                if slot := self.owner.get(instr):
                    if block not in slot.defining_blocks and (instr.op == "load" or slot.parts[instr] is not None):
                        slot.is_live_in = True
                    if instr.op == "store":
                        slot.defining_blocks[block] = None
                elif instr in self.markers:
                    for slot in self.markers[instr]:
                        slot.defining_blocks[block] = None
                elif instr.is_debug and isinstance(record := instr.operands[0], MDValue):
                    for named in allocas.intersection(record.operands):
                        self.changes[instr] = []
                        if instr.op == "#dbg_declare" and describes_whole(instr):
                            self.declares.setdefault(named, []).append(instr)

    def _place_phis(self, slot: _Slot) -> None:
        frontiers = self.cfg.frontiers
        for block in reachable((b for home in slot.defining_blocks for b in frontiers[home]), frontiers.__getitem__):
            phi = Instr(
                "phi", slot.type, [], name=slot.alloca.name, blocks=[], line=slot.alloca.line or block.instrs[0].line
            )
            self.phis.setdefault(block, []).append((slot, phi))

    def _rename(self, block: Block) -> dict[_Slot, Value]:
        """Rewrite a block's accesses. Returns the values to restore when the walk leaves the block's subtree."""
        current, saved = self.current, dict[_Slot, Value]()

        def assign(slot: _Slot, value: Value) -> None:
            saved.setdefault(slot, current[slot])
            current[slot] = value

        for slot, phi in self.phis.get(block, ()):
            assign(slot, phi)
        for instr in block.instrs:
            if owner := self.owner.get(instr):
                made = self.changes[instr] = []
                if instr.op == "load":
                    self.replacements[instr] = _read(owner, current[owner], instr, made)
                else:
                    stored = resolve(self.replacements, instr.operands[0])
                    assign(owner, _write(owner, current[owner], stored, instr, made))
                    if owner.whole:
                        made += [_record(found, current[owner]) for found in self.declares.get(owner.alloca, ())]
            elif instr in self.markers:
                for slot in self.markers[instr]:
                    assign(slot, Special(slot.type, "undef"))
        casts: list[Instr] = []
        given: dict[Instr, Value] = {}  # two edges to one block must bring the same value
        for successor in block.successors:
            for slot, phi in self.phis.get(successor, ()):
                if phi not in given:
                    given[phi] = reinterpret(current[slot], slot.type, phi, casts)
                phi.operands.append(given[phi])
                phi.blocks += [block]  # type: ignore[operator]
        block.instrs[-1:-1] = casts
        return saved


def _read(slot: _Slot, old: Value, load: Instr, made: list[Instr]) -> Value:
    lane = slot.parts[load]
    if lane is not None:
        old = reinterpret(old, slot.type, load, made)
        if load.type.lanes:
            mask = tuple(range(lane, lane + load.type.lanes))
            made.append(derived(load, "shufflevector", load.type, [old, Special(slot.type, "poison")], mask))
        else:
            made.append(derived(load, "extractelement", slot.type.scalar, [old, Const(types.I32, lane)]))
        old = made[-1]
    return reinterpret(old, load.type, load, made)


def _write(slot: _Slot, old: Value, value: Value, store: Instr, made: list[Instr]) -> Value:
    first, t = slot.parts[store], slot.type
    if first is None:
        return value
    old = reinterpret(old, t, store, made)
    for n in range(value.type.lanes or 1):
        if value.type.lanes:
            made.append(derived(store, "extractelement", t.scalar, [value, Const(types.I32, n)]))
        lane = made[-1] if value.type.lanes else reinterpret(value, t.scalar, store, made)
        made.append(old := derived(store, "insertelement", t, [old, lane, Const(types.I32, first + n)]))
    return old


def _record(declare: Instr, value: Value) -> Instr:
    """The `#dbg_value` that says a declared variable now holds a value."""
    return Instr("#dbg_value", types.VOID, [MDValue([value]), *declare.operands[1:]], line=declare.line)
