"""Make each use of a handle, or of a pointer into a resource, name one resource.

DXIL has no handle in memory, in a phi or in a select. So the variables that hold handles are promoted, and each merge
of handles or pointers becomes merges of integers.
"""

from __future__ import annotations

from lanewise.passes.legalize.handle_variables import split_handle_accesses
from lanewise.passes.legalize.pointer_phis import resolve_pointer_phis
from lanewise.passes.legalize.resource_merges import MOST_PATHS, resolve_resource_merges, resource_merges
from lanewise.passes.optimize import promote_pointers
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Function, Instr, Module
from lanewise_frontend.ir.handles import holds_pointer
from lanewise_frontend.targets import Target


def resolve_handles(module: Module, entry: Function, target: Target) -> None:
    left = None
    while (loads := _handle_loads(entry)) and loads != left:
        left = loads
        promote_pointers(module, target)
        if _handle_loads(entry) == left:
            resolve_pointer_phis(module, target.is_illegal_int, True, target.constant_buffers)
            split_handle_accesses(module)
            promote_pointers(module, target)
    for load in _handle_loads(entry):
        message = "this handle or pointer is loaded from memory that cannot be promoted, and DXIL keeps none in memory"
        raise LegalizeError(message, load.line)
    resolve_resource_merges(module, target.constant_buffers, joins_arrays=True)
    for merge in resource_merges(entry, target.constant_buffers):
        message = f"this handle or pointer into a resource is never bound, or is made in more than {MOST_PATHS} ways"
        raise LegalizeError(message, merge.line, note="step an index through a loop, and not a pointer")


def _handle_loads(function: Function) -> list[Instr]:
    return [instr for instr in function.instructions() if instr.op == "load" and holds_pointer(instr.type)]
