"""What `llc-22` gets wrong for Vulkan however the IR says it. Only a binary that lanewise has mended is right."""

from __future__ import annotations

from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Const, Instr, Module, types
from lanewise_frontend.ir.handles import resource_call
from lanewise_frontend.ir.images import is_image

_NOTE = "write to a .spv file, or pass --spirv-binary, and lanewise mends that in the binary"
_UNBOUNDED = Const(types.I32, -1)


def unmended_faults(module: Module) -> list[Diagnostic]:
    """The first instruction with each fault.

    It is an error if `llc-22` or `spirv-val` stops at it. Where both take it, the IR stays of use to a backend that
    does better, so there is a warning.
    """
    found: dict[str, Diagnostic] = {}
    for instr in module.instructions():
        if error := _rejected(instr):
            found.setdefault(error, Diagnostic(f"llc-22 {error}", instr.line, note=_NOTE))
        elif warning := _accepted(instr):
            found.setdefault(warning, Diagnostic(f"llc-22 {warning}", instr.line, note=_NOTE, severity="warning"))
    return list(found.values())


def _rejected(instr: Instr) -> str:
    call = resource_call(instr)
    if call == "getdimensions":
        return "cannot compile GetDimensions"
    if instr.op == "fence":
        return "compiles a fence to a barrier that names no memory, which Vulkan does not allow"
    if instr.op == "atomicrmw" and "syncscope" not in instr.ordering:
        return "gives an atomic operation with no syncscope a scope that Vulkan does not have"
    if call.startswith("handlefrom") and is_image(instr.type) and instr.type.parts[0] is types.I64:
        return "leaves out the capability for a typed buffer of 64-bit integers"
    if call.startswith("handlefrom") and instr.operands[2] == Const(types.I32, 0):
        return "leaves out the capability for an unbounded array of resources"
    return ""


def _accepted(instr: Instr) -> str:
    if instr.callee == "llvm.spv.group.memory.barrier.with.group.sync":
        return "compiles this barrier to one that orders no memory"
    if instr.op == "atomicrmw" and not instr.ordering.endswith("monotonic"):
        return "compiles this atomic operation to one that orders no other memory"
    if resource_call(instr).startswith("handlefrom") and instr.operands[2] == _UNBOUNDED:
        return f"declares this unbounded array with {_UNBOUNDED.bits} resources, which no pipeline can have"
    return ""
