"""The output signatures are memory that only this thread writes, so the order of its stores plays no part."""

from __future__ import annotations

from lanewise.check.compare.execution.machine import Action, Index, Machine
from lanewise.check.compare.execution.regions import Region
from lanewise.check.meaning.dx import Opcode
from lanewise.check.meaning.moves import Lanes
from lanewise_frontend.ir import Instr
from lanewise_frontend.ir.types import PTR

KEY = "outputs"
_SIGNATURES = {5: "output", 106: "patch constant", 171: "vertex output", 172: "primitive output"}
# Where each part of a scalar's place lies in its offset. A scalar has 8 bytes.
_COLUMN, _ELEMENT, _SIGNATURE, _ROW, _VERTEX = 3, 5, 13, 15, 21


def region(m: Machine) -> Region:
    return m.private_memory(KEY, 0)


def store(m: Machine, call: Instr, row: Opcode) -> Action:
    t, bits = call.arguments[4].type, m.layout.index_type(PTR).bits
    start = list(_SIGNATURES).index(row.number) << _SIGNATURE
    places = [call.arguments[n] for n in (1, 2, 3, 5) if n < len(call.arguments)]
    steps = [
        Index(v.type.bits, 1 << shift) for v, shift in zip(places, (_ELEMENT, _ROW, _COLUMN, _VERTEX), strict=False)
    ]

    def write(element: Lanes, line: Lanes, column: Lanes, value: Lanes, vertex: Lanes = ()) -> Lanes:
        base = m.pointer(region(m), start), False
        pointer, poison = lane = m.advance(base, [*element, *line, *column, *vertex], steps, 0, bits)
        m.undefined_if(poison, "writes an output at an index that is poison", call, lane)
        m.write(pointer, 0, t, m.layout.store_size(t), value[0], call)
        return []

    return write


def place_name(offset: int) -> str:
    def part(start: int, end: int) -> int:
        return offset >> start & (1 << end - start) - 1

    signature, vertex = list(_SIGNATURES.values())[part(_SIGNATURE, _ROW)], part(_VERTEX, 32)
    name = f"{signature} {part(_ELEMENT, _SIGNATURE)}[{part(_ROW, _VERTEX)}].{'xyzw'[part(_COLUMN, _ELEMENT)]}"
    return f"{name} of number {vertex}" if vertex else name
