"""The target of a shader that DXC compiled: no type that would ask more of the hardware than the shader does."""

from __future__ import annotations

from dataclasses import replace

from lanewise_extract.cost import parts
from lanewise_frontend.ir import Module, types
from lanewise_frontend.targets import Target

# A function that grows is thrown away, so the number of operations comes first, and the target's costs count this much.
_SPEED = 1 / 32


def narrowed(target: Target, module: Module) -> Target:
    """Without native 16-bit types, an `i16` has 16 bits or more. No rule knows that, so it is left out too."""
    used = {types.I1, types.I32, types.FLOAT}
    used.update(instr.type for function in module.definitions for instr in function.instructions())
    if module.layout.size(types.I16) > 2:
        used.discard(types.I16)
    integers = tuple(sorted(t.bits for t in used if t.kind == "int" and target.has_scalar(t)))
    floats = tuple(sorted(t.text for t in used if t.kind == "float" and target.has_scalar(t)))
    costs = {name: parts(name) + (cost - parts(name)) * _SPEED for name, cost in target.costs.items()}
    return replace(target, integers=integers, floats=floats, costs=costs)
