"""Targets that are derived from another: for one module, for some of the stages, or for the time before lowering."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace

from lanewise_frontend.ir import Module
from lanewise_frontend.ir.dxil_ops import MOST_LANES, VECTOR_MODEL
from lanewise_frontend.ir.ops import BULK, OPS, intrinsic_op
from lanewise_frontend.targets import Target

STAGES = ("expand", "data", "scalarize", "flatten", "legalize", "lower")
HINTS = "assume"  # among the tolerated ops, it stands for all intrinsics that only inform an optimizer
# These ops stay until `lower`: rules see more with `fneg`, and must not see past the others.
LOWERED_LATE = frozenset({"fneg", "freeze", "arithmetic.fence", "canonicalize"})
_OWN = ("ibfe", "ubfe")  # intrinsics that only lanewise knows, so an output has them only as `dx.op` calls
_LOWERED_LAST = ("ctpop", "is.fpclass", "countbits")  # their `dx.op` forms have no intrinsic in LLVM


def relaxed(target: Target, stages: Collection[str]) -> Target:
    """To leave a stage out is to legalize for a target that allows what that stage would remove."""
    tolerated = {name for stage in STAGES if stage not in stages for name in _removed_by(stage, target)}
    if "expand" not in stages:
        tolerated.update([HINTS] if "legalize" in stages else [HINTS, *BULK])
    return replace(
        target,
        tolerated=target.tolerated | tolerated,
        splits_values="scalarize" in stages,
        splits_variables="data" in stages,
        scalar_only=target.scalar_only if "scalarize" in stages else (),
        nested_arrays=target.nested_arrays or "flatten" not in stages,
        integers=target.integers if "legalize" in stages else None,
        floats=target.floats if "legalize" in stages else None,
        keeps_intrinsics="lower" not in stages,
        is_partial=not set(STAGES) - {"lower"} <= set(stages),
    )


def before_lowering(target: Target, ops: Collection[str]) -> Target:
    """What the optimizer works on: intrinsics are not yet `dx.op` calls, and these ops are not yet expanded."""
    last = set(_removed_by("lower", target))
    return replace(target, tolerated=target.tolerated | last | set(ops), keeps_intrinsics=True)


def _shader_model(module: Module) -> tuple[int, int]:
    found = re.search(r"dxilv1\.(\d+)|shadermodel6\.(\d+)", module.triple)
    return 6, int(found[1] or found[2]) if found else 0


def with_native_vectors(target: Target) -> Target:
    """A DXIL target for shader model 6.9, which has vectors of every length."""
    return replace(target, shader_model=VECTOR_MODEL, lanes={"default": tuple(range(2, MOST_LANES + 1))})


def for_shader_model(target: Target, module: Module) -> Target:
    """A DXIL target that names no vectors has them all the same, if the module's triple states shader model 6.9."""
    has_native_vectors = target.dx_ops and not target.has_vectors and _shader_model(module) >= VECTOR_MODEL
    return with_native_vectors(target) if has_native_vectors else target


def fitted(target: Target, module: Module) -> Target:
    """The target for one module, with the shader model of its triple. Nothing reads the triple after this.

    Without `dx.op` calls, it is not known which of a GPU's intrinsics the backend has, so only the module's own count.
    """
    target = replace(target, shader_model=_shader_model(module))
    if target.lowers_to_dx_ops:
        return target
    if target.dx_ops:
        return replace(target, illegal=(*target.illegal, *_OWN), tolerated=target.tolerated.difference(_OWN))
    called = {intrinsic_op(instr.callee) for instr in module.instructions() if instr.op == "call"}
    unknown = [name for name, op in OPS.items() if op.intrinsic.startswith("gpu.") and op not in called]
    return replace(target, illegal=(*target.illegal, *unknown), tolerated=target.tolerated.difference(unknown))


def _removed_by(stage: str, target: Target) -> Collection[str]:
    """The ops that a stage removes."""
    last = _LOWERED_LAST if target.dx_ops else ()
    if stage == "lower":
        return last
    return [
        name for name, op in OPS.items() if name not in last and stage == ("expand" if op.intrinsic else "legalize")
    ]
