"""The shape of control flow, and the ops that must stand in a certain place in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from lanewise_frontend.dxil.program import Program
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Block, Function, Instr, Module
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.dxil_ops import DxilOp, Trait

_ONCE = ("SetMeshOutputCounts", "GetMeshPayload", "DispatchMesh")
_MESH_OUTPUTS = ("StoreVertexOutput", "StorePrimitiveOutput", "EmitIndices")


def recursion_faults(module: Module) -> Iterator[Diagnostic]:
    callees = {f: dict.fromkeys(i.operands[-1] for i in f.instructions() if i.op == "call") for f in module.definitions}
    try:
        TopologicalSorter(callees).prepare()
    except CycleError as error:
        function = error.args[1][0]
        yield Diagnostic(f"DXIL has no recursion, and @{function.name} calls itself", function.line)


def _can_skip(cfg: CFG, skipped: Block) -> bool:
    """Is there a path from the entry to a `ret` that avoids a block?"""
    pending, seen = [cfg.entry], {skipped}
    while pending:
        if (block := pending.pop()) not in seen:
            if block.instrs[-1].op == "ret":
                return True
            seen.add(block)
            pending += block.successors
    return False


def _placement_faults(
    program: Program, function: Function, cfg: CFG, calls: Mapping[Instr, DxilOp]
) -> Iterator[Diagnostic]:
    """Check where the ops of mesh, amplification and node shaders stand."""
    places = {instr: (block, n) for block in cfg.order for n, instr in enumerate(block.instrs)}
    by_name: dict[str, list[Instr]] = {}
    for call, row in calls.items():
        by_name.setdefault(row.name, []).append(call)

    def precedes(first: Instr, second: Instr) -> bool:
        """Does the first come before the second on every path?"""
        if first not in places or second not in places:
            return False
        (a, m), (b, n) = places[first], places[second]
        return m < n if a is b else cfg.dominates(a, b)

    for name in _ONCE:
        yield from (Diagnostic(f"a shader may call {name} only once", call.line) for call in by_name.get(name, [])[1:])
    counts = by_name.get("SetMeshOutputCounts", [])
    for call in (call for name in _MESH_OUTPUTS for call in by_name.get(name, []) if call in places):
        if not any(precedes(count, call) for count in counts):
            is_overlooked = any(count in places and places[count][0] is places[call][0] for count in counts)
            message = f"SetMeshOutputCounts must come before {calls[call].name} on every path"
            yield Diagnostic(message, call.line, severity="warning" if is_overlooked else "error")
    if program.entry_of(function) and program.stage_of(function) == "amplification":
        dispatch = next((call for call in by_name.get("DispatchMesh", []) if call in places), None)
        if dispatch is None or _can_skip(cfg, places[dispatch][0]):
            yield Diagnostic("an amplification shader must call DispatchMesh on every path", function.line)
    completions: dict[object, list[Instr]] = {}
    for call in by_name.get("OutputComplete", []):
        completions.setdefault(calls[call].argument(call, "record"), []).append(call)
    for call, row in calls.items() if completions else ():
        ends = (end for record in row.arguments(call, "record") for end in completions.get(record, ()))
        if any(precedes(end, call) for end in ends):
            yield Diagnostic(f"{row.name} uses a record after its OutputComplete", call.line)


def flow_faults(program: Program, function: Function, cfg: CFG, calls: Mapping[Instr, DxilOp]) -> Iterator[Diagnostic]:
    if not cfg.is_reducible:
        yield Diagnostic(f"the control flow of @{function.name} is irreducible", function.line)
    for header, body in cfg.loops.items():
        if all(successor in body for block in body for successor in block.successors):
            yield Diagnostic("DXIL forbids a loop with no exit", header.instrs[0].line)
    for block in function.blocks:
        if block.instrs[-1].op == "unreachable":
            row = calls.get(block.instrs[-2]) if len(block.instrs) > 1 else None
            if not (row and Trait.NORETURN in row.traits):
                message = "'unreachable' may only follow IgnoreHit or AcceptHitAndEndSearch"
                yield Diagnostic(message, block.instrs[-1].line)
    if program.stage_of(function) in ("mesh", "amplification", "node"):
        yield from _placement_faults(program, function, cfg, calls)
