"""Reads of inputs and writes of outputs, against the entry point's signatures."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from lanewise.check.dxil.accesses import is_undef
from lanewise_frontend.dxil.flags import constant_argument
from lanewise_frontend.dxil.program import Element, Entry, Program
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Const, Function, Instr
from lanewise_frontend.ir.dxil_ops import DxilOp


def _signature(row: DxilOp, entry: Entry) -> tuple[Element, ...]:
    if row.name in ("LoadPatchConstant", "StorePatchConstant", "StorePrimitiveOutput"):
        return entry.patch
    is_output = row.writes or (row.name == "LoadOutputControlPoint" and entry.stage == "hull")
    return entry.outputs if is_output else entry.inputs


def _access_fault(call: Instr, row: DxilOp, entry: Entry) -> str:
    signature = _signature(row, entry)
    number, register, lane = (constant_argument(row, call, role) for role in ("element", "row", "column"))
    if number >= len(signature):
        return f"{row.name} names element {number} of a signature that has {len(signature)}"
    element = signature[number]
    if register >= element.rows or lane >= element.columns:
        shape = f"{element.rows} rows of {element.columns} lanes"
        return f"{row.name} names row {register}, lane {lane} of {element.name}, which has {shape}"
    if row.name == "LoadInput":
        vertex = row.argument(call, "vertex")
        if entry.stage in ("vertex", "pixel") and not is_undef(vertex):
            return f"the vertex of LoadInput must be undef in a {entry.stage} shader"
        if isinstance(vertex, Const) and vertex.bits >= entry.input_vertices:
            return f"LoadInput names vertex {vertex.signed} of a primitive or patch that has {entry.input_vertices}"
    return ""


def _unwritten(entry: Entry, written: set[tuple[str, int, int]]) -> Iterator[Diagnostic]:
    """Every lane of a system value needs a store somewhere, though not on every path. A render target needs none."""
    store = {"hull": "StorePatchConstant", "mesh": "StoreVertexOutput"}.get(entry.stage, "StoreOutput")
    for element in entry.patch if entry.stage == "hull" else entry.outputs:
        for lane in range(element.columns) if element.system_value not in ("", "Target") else ():
            if (store, element.id, lane) not in written:
                line = entry.function.line if entry.function else 0
                yield Diagnostic(f"lane {lane} of {element.name} is never stored", line)


def signature_faults(program: Program, calls: Mapping[Function, Mapping[Instr, DxilOp]]) -> Iterator[Diagnostic]:
    written: dict[Function, set[tuple[str, int, int]]] = {}
    for function, sound in calls.items():
        entry, stores = program.owner_of(function), written.setdefault(function, set())
        for call, row in sound.items():
            if entry and row.name.endswith("Stream"):
                stream = constant_argument(row, call, "stream")
                if stream not in entry.streams:
                    yield Diagnostic(f"{row.name} names stream {stream}, which the shader does not declare", call.line)
            if "column" not in row.roles or "element" not in row.roles:
                continue
            if entry is None:
                yield Diagnostic(f"{row.name} is allowed only in an entry point", call.line)
            elif fault := _access_fault(call, row, entry):
                yield Diagnostic(fault, call.line)
            else:
                stores.add((row.name, constant_argument(row, call, "element"), constant_argument(row, call, "column")))
    for entry in program.entries:
        writer = entry.patch_function if entry.stage == "hull" else entry.function
        yield from _unwritten(entry, written[writer] if writer else set())
