"""Narrow a target to the types that a compiled shader uses, so that the output needs no new hardware feature."""

from __future__ import annotations

from dataclasses import replace

from lanewise_extract.cost import parts
from lanewise_frontend.dxil.program import stated_model
from lanewise_frontend.ir import Module, types
from lanewise_frontend.ir.dxil_ops import VECTOR_MODEL
from lanewise_frontend.targets import Target
from lanewise_frontend.targets.stages import with_native_vectors

# A function that grows is discarded, so the operation count dominates, and the target's costs get only this weight.
_COST_WEIGHT = 1 / 32


def narrowed(target: Target, module: Module) -> Target:
    """Without native 16-bit types, an `i16` has 16 bits or more. No rule knows that, so it is left out too."""
    used = {types.I1, types.I32, types.FLOAT}
    used.update(
        [t.scalar for t in {instr.type for function in module.definitions for instr in function.instructions()}]
    )
    if module.layout.size(types.I16) > 2:
        used.discard(types.I16)
    integers = tuple(sorted(t.bits for t in used if t.kind == "int" and target.has_scalar(t)))
    floats = tuple(sorted(t.text for t in used if t.kind == "float" and target.has_scalar(t)))
    costs = {name: parts(name) + (cost - parts(name)) * _COST_WEIGHT for name, cost in target.costs.items()}
    if stated_model(module)[1] >= VECTOR_MODEL:
        target = with_native_vectors(target)
    return replace(target, integers=integers, floats=floats, costs=costs)
