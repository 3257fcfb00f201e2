"""Turn the cells of allocas into values.

A cell is a run of bytes that is only ever loaded and stored at constant offsets, as one value or as lanes of it. The
rest of the alloca, if any, stays in memory. A cell that was never written reads as `undef`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from lanewise.passes.analysis.alias import Location, may_overlap
from lanewise.passes.analysis.memory import SEARCH_LIMIT, Access
from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import can_reinterpret, derived, is_data, reinterpret, resolve, splice
from lanewise_frontend.ir import Block, Const, Instr, Special, Value, types
from lanewise_frontend.ir.debug import describes_whole
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.metadata import MDValue
from lanewise_frontend.ir.types import Type


@dataclass(eq=False)
class _Cell:
    alloca: Instr
    type: Type
    parts: dict[Instr, int | None]  # each access, with its first lane unless it takes the whole cell
    whole: bool  # it is all of the alloca
    exposed: bool = False  # some block reads what it did not write
    writers: dict[Block, None] = field(default_factory=dict)


def promote(scope: Scope) -> bool:
    memory, cells, markers = scope.memory, list[_Cell](), dict[Instr, list[_Cell]]()
    for alloca in scope.function.blocks[0].instrs:
        if alloca.op == "alloca" and alloca in memory.channels:
            accesses = memory.accesses(alloca)
            found = list(_cells(alloca, accesses, scope.facts.layout))
            cells += found
            markers.update({access.instr: found for access in accesses if access.kind == "marker"})
    if cells:
        _Renamer(scope, cells, markers).run()
    return bool(cells)


def _accessed(instr: Instr) -> Type:
    return instr.type if instr.op == "load" else instr.operands[0].type


def _cells(alloca: Instr, accesses: list[Access], layout: Layout) -> Iterator[_Cell]:
    fixed: list[tuple[Location, Instr]] = []
    others: dict[Location, None] = {}
    for instr, kind, _, location in accesses:
        assert location
        if kind in ("load", "store") and not location.terms:
            fixed.append((location, instr))
        elif kind != "marker":
            others[location] = None
    if len(others) > SEARCH_LIMIT:
        return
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
        if not any(may_overlap(extent, other) for other in others) and (cell := _cell(alloca, run, layout)):
            yield cell


def _cell(alloca: Instr, run: list[tuple[Location, Instr]], layout: Layout) -> _Cell | None:
    """The cell for overlapping accesses, the widest first, if each is all of it or some of its lanes."""
    extent = run[0][0]
    shapes = [_accessed(instr) for location, instr in run if location.size == extent.size]
    t = max(shapes, key=lambda shape: shape.lanes)  # a scalar would spread one lane's poison over all
    if t.is_aggregate or any(shape.lanes not in (0, t.lanes) for shape in shapes):
        return None
    parts: dict[Instr, int | None] = {}
    for location, instr in run:
        own = _accessed(instr)
        if location.key == extent.key and can_reinterpret(own, t, layout):
            parts[instr] = None
            continue
        if not t.lanes or is_bit_packed(t) or not is_data(t) or location.high > extent.high:
            return None
        parts[instr], rest = divmod(location.low - extent.low, t.scalar.bits // 8)
        if rest or not (own.scalar is t.scalar or (not own.lanes and can_reinterpret(own, t.scalar, layout))):
            return None
    return _Cell(alloca, t, parts, alloca.source is t)


class _Renamer:
    """Cytron's construction: phis on the iterated dominance frontier, then a walk of the dominator tree."""

    def __init__(self, scope: Scope, cells: list[_Cell], markers: dict[Instr, list[_Cell]]) -> None:
        self.function, self.cfg, self.cells, self.markers = scope.function, scope.cfg, cells, markers
        self.owner = {instr: cell for cell in cells for instr in cell.parts}
        self.phis: dict[Block, list[tuple[_Cell, Instr]]] = {}
        self.declares: dict[Value, list[Instr]] = {}
        self.current: dict[_Cell, Value] = {cell: Special(cell.type, "undef") for cell in cells}
        self.replacements: dict[Value, Value] = {}
        self.changes: dict[Instr, list[Instr]] = {}

    def run(self) -> None:
        self._survey()
        for cell in self.cells:
            if cell.exposed:
                self._place_phis(cell)
        pending: list[Block | dict[_Cell, Value]] = [self.cfg.entry]
        while pending:
            block = pending.pop()
            if isinstance(block, Block):
                pending.append(self._rename(block))
                pending += reversed(self.cfg.children[block])
            else:
                self.current.update(block)
        for block, phis in self.phis.items():
            block.instrs[:0] = [phi for _, phi in phis]
        splice(self.function, self.changes)
        self.function.replace(self.replacements)

    def _survey(self) -> None:
        allocas = {cell.alloca for cell in self.cells}
        for block in self.function.blocks:
            for instr in block.instrs:
                if cell := self.owner.get(instr):
                    if block not in cell.writers and (instr.op == "load" or cell.parts[instr] is not None):
                        cell.exposed = True
                    if instr.op == "store":
                        cell.writers[block] = None
                elif instr in self.markers:
                    for cell in self.markers[instr]:
                        cell.writers[block] = None
                elif instr.is_debug and isinstance(record := instr.operands[0], MDValue):
                    for named in allocas.intersection(record.operands):
                        self.changes[instr] = []
                        if instr.op == "#dbg_declare" and describes_whole(instr):
                            self.declares.setdefault(named, []).append(instr)

    def _place_phis(self, cell: _Cell) -> None:
        pending, placed = list(cell.writers), set[Block]()
        while pending:
            for block in self.cfg.frontiers[pending.pop()]:
                if block not in placed:
                    placed.add(block)
                    pending.append(block)
                    phi = Instr("phi", cell.type, [], name=cell.alloca.name, line=block.instrs[0].line)
                    phi.blocks = []
                    self.phis.setdefault(block, []).append((cell, phi))

    def _rename(self, block: Block) -> dict[_Cell, Value]:
        """Gives the values that the block replaced, to be restored on leaving its part of the tree."""
        current, saved = self.current, dict[_Cell, Value]()

        def assign(cell: _Cell, value: Value) -> None:
            saved.setdefault(cell, current[cell])
            current[cell] = value

        for cell, phi in self.phis.get(block, ()):
            assign(cell, phi)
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
                for cell in self.markers[instr]:
                    assign(cell, Special(cell.type, "undef"))
        casts: list[Instr] = []
        given: dict[Instr, Value] = {}  # two edges to one block must bring the same value
        for successor in block.successors:
            for cell, phi in self.phis.get(successor, ()):
                if phi not in given:
                    given[phi] = reinterpret(current[cell], cell.type, phi, casts)
                phi.operands.append(given[phi])
                phi.blocks += [block]  # type: ignore[operator]
        block.instrs[-1:-1] = casts
        return saved


def _read(cell: _Cell, held: Value, load: Instr, made: list[Instr]) -> Value:
    lane = cell.parts[load]
    if lane is not None:
        held = reinterpret(held, cell.type, load, made)
        if load.type.lanes:
            mask = tuple(range(lane, lane + load.type.lanes))
            made.append(derived(load, "shufflevector", load.type, [held, Special(cell.type, "poison")], mask))
        else:
            made.append(derived(load, "extractelement", cell.type.scalar, [held, Const(types.I32, lane)]))
        held = made[-1]
    return reinterpret(held, load.type, load, made)


def _write(cell: _Cell, held: Value, value: Value, store: Instr, made: list[Instr]) -> Value:
    first, t = cell.parts[store], cell.type
    if first is None:
        return value
    held = reinterpret(held, t, store, made)
    for n in range(value.type.lanes or 1):
        if value.type.lanes:
            made.append(derived(store, "extractelement", t.scalar, [value, Const(types.I32, n)]))
        lane = made[-1] if value.type.lanes else reinterpret(value, t.scalar, store, made)
        made.append(held := derived(store, "insertelement", t, [held, lane, Const(types.I32, first + n)]))
    return held


def _record(declare: Instr, value: Value) -> Instr:
    """The `#dbg_value` that says a declared variable now holds a value."""
    return Instr("#dbg_value", types.VOID, [MDValue([value]), *declare.operands[1:]], line=declare.line)
