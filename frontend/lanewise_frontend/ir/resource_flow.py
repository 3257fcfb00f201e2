"""Two patterns around resources that `llc-22` miscompiles. `lanewise/spirv/workarounds.py` says why."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_frontend.ir import Function, Instr, Value, types
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.handles import holds_pointer, resource_call
from lanewise_frontend.ir.uses import UseLists


def nonuniform_values(function: Function, past_bindings: bool = True) -> set[Value]:
    """All that is computed from a `nonuniformindex`, or without `past_bindings`, only up to the handles."""
    marks: list[Value] = [instr for instr in function.instructions() if resource_call(instr) == "nonuniformindex"]
    if not marks:
        return set()
    users = UseLists(function).users
    return set(reachable(marks, lambda value: users(value) if past_bindings or value.type.kind != "target" else ()))


def nonuniform_reads(function: Function) -> list[Instr]:
    """The reads from non-uniform resources, if the function has branches, and so may have phis."""
    marked = nonuniform_values(function) if len(function.blocks) > 1 else set()
    data = (i for i in function.instructions() if i.type is not types.VOID and not holds_pointer(i.type))
    return [i for i in data if any(holds_pointer(v.type) and v in marked for v in i.operands)]


def unanchored_atomics(function: Function) -> Iterator[Instr]:
    """Where resources are used, each block's last atomic, unless a `getpointer` or a `zext` of a bit follows."""
    for block in function.blocks if any(map(resource_call, function.instructions())) else ():
        for instr in reversed(block.instrs):
            is_extension = instr.op == "zext" and (instr.operands[0].type, instr.type) == (types.I1, types.I32)
            if is_extension or (resource_call(instr) == "getpointer" and "VulkanBuffer" in instr.operands[0].type.text):
                break
            if instr.op in ("atomicrmw", "cmpxchg", "fence") or resource_call(instr) == "updatecounter":
                yield instr
                break
