"""What `llc-22` gets wrong for Vulkan however the IR says it. Only a binary that lanewise has mended is right."""

from __future__ import annotations

from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Instr, Module, types
from lanewise_frontend.ir.handles import is_unbounded_array, resource_call
from lanewise_frontend.ir.images import is_image

_NOTE = "write to a .spv file, or pass --spirv-binary, and lanewise mends that in the binary"
_BARRIER = "llvm.spv.group.memory.barrier.with.group.sync"
_SCOPES = tuple(f'syncscope("{name}")' for name in ("singlethread", "subgroup", "workgroup", "device"))


def unmended_faults(module: Module) -> list[Diagnostic]:
    """An error for the first instruction with each fault.

    The group barrier gets a warning: its IR is right and has no other form, and `llc-22` compiles it.
    """
    found: dict[str, Diagnostic] = {}
    for instr in module.instructions():
        if error := _fault(instr):
            found.setdefault(error, Diagnostic(f"llc-22 {error}", instr.line, note=_NOTE))
        elif instr.callee == _BARRIER:
            message = "llc-22 compiles this barrier to one that orders no memory"
            found.setdefault(message, Diagnostic(message, instr.line, note=_NOTE, severity="warning"))
    return list(found.values())


def _fault(instr: Instr) -> str:
    call = resource_call(instr)
    if call == "getdimensions":
        return "cannot compile GetDimensions"
    if instr.op == "fence":
        return "compiles a fence to a barrier that names no memory, which Vulkan does not allow"
    if instr.op == "atomicrmw" and not any(scope in instr.ordering for scope in _SCOPES):
        scope = "this syncscope" if "syncscope" in instr.ordering else "no syncscope"
        return f"gives an atomic operation with {scope} a scope that Vulkan does not have"
    if instr.op == "atomicrmw" and not instr.ordering.endswith("monotonic"):
        return "compiles an atomic operation that is not monotonic to one that orders no other memory"
    if call.startswith("handlefrom") and is_image(instr.type) and instr.type.parts[0] is types.I64:
        return "leaves out the capability for a typed buffer of 64-bit integers"
    if is_unbounded_array(instr):
        return "cannot declare an unbounded array of resources"
    return ""
