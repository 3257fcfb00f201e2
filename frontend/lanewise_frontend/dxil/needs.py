"""What each function of a library needs: features, stages, a shader model, resources, imports and shared memory.

These are the facts of RDAT that follow from the code. The rules are those of the version in `!dx.valver`.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from lanewise_frontend import ir
from lanewise_frontend.dxil import flags
from lanewise_frontend.dxil.flags import Flag, barrier_needs_group, constant_argument, function_flags
from lanewise_frontend.dxil.program import SHARED_SPACE, Entry, Program, Version
from lanewise_frontend.ir import Aggregate, ConstExpr, Function, Instr, Symbol, Variable, types
from lanewise_frontend.ir.dxil_ops import PREFIXES, STAGES, DxilOp, Trait, dx_op_of

_GROUP_STAGES = frozenset({"library", "compute", "mesh", "amplification", "node"})
_STAGES_OF_1_4 = frozenset(STAGES[: STAGES.index("mesh")])
_MODEL_BY_FLAGS = (
    (Flag.SAMPLE_CMP_GRAD_OR_BIAS | Flag.EXTENDED_COMMAND_INFO, (6, 8)),
    (Flag.ADVANCED_TEXTURE_OPS | Flag.WRITABLE_MSAA, (6, 7)),
    (Flag.ATOMIC64_ON_TYPED | Flag.ATOMIC64_ON_SHARED | Flag.ATOMIC64_ON_HEAP, (6, 6)),
    (Flag.RESOURCE_HEAP | Flag.SAMPLER_HEAP, (6, 6)),
    (Flag.RAY_TRACING_1_1 | Flag.SAMPLER_FEEDBACK, (6, 5)),
    (Flag.SHADING_RATE, (6, 4)),
)
_MODEL_BY_STAGE = {"mesh": (6, 5), "amplification": (6, 5), "node": (6, 8)}
_MODEL_BY_STAGE |= dict.fromkeys(STAGES[STAGES.index("raygeneration") : STAGES.index("mesh")], (6, 3))


@dataclass
class Needs:
    """`symbols` are those that the function itself mentions. `shared` includes the variables of its callees."""

    flags: Flag
    model: Version = (6, 0)
    stages: frozenset[str] = frozenset(STAGES)
    symbols: set[Symbol] = field(default_factory=set)
    shared: frozenset[Variable] = frozenset()


def is_import(function: Function) -> bool:
    """Is this a declaration that another library must define?"""
    return not function.blocks and not function.name.startswith(("llvm.", *PREFIXES))


def symbols_in(function: Function) -> set[Symbol]:
    """The symbols that a function's instructions use, directly or inside constants."""
    kinds = (Symbol, ConstExpr, Aggregate)
    held = {value for instr in function.instructions() for value in instr.operands if isinstance(value, kinds)}
    return {value for value in ir.nested(held) if isinstance(value, Symbol)}


def barrier_stages(row: DxilOp, call: Instr) -> frozenset[str]:
    kinds = constant_argument(row, call, "kinds")
    if "record" in row.roles or (kinds != flags.ALL_MEMORY and kinds & flags.NODE_MEMORY):
        return row.stages & {"library", "node"}
    return row.stages & _GROUP_STAGES if barrier_needs_group(row, call) else row.stages


def _has_older_form(row: DxilOp, call: Instr) -> bool:
    """Can the Barrier op of shader model 6.0 say what this BarrierByMemoryType does?"""
    kinds, semantics = constant_argument(row, call, "kinds"), constant_argument(row, call, "semantics")
    if kinds != flags.ALL_MEMORY and kinds & flags.NODE_MEMORY:
        return False
    fences_uavs = kinds & flags.UAV_MEMORY and semantics & (flags.DEVICE_SCOPE | flags.GROUP_SCOPE)
    return bool(kinds & flags.SHARED_MEMORY or fences_uavs or semantics & flags.GROUP_SYNC)


def _of_call(row: DxilOp, call: Instr, validator: Version) -> tuple[Version, frozenset[str]]:
    model, stages = row.linked_model, row.stages
    if validator < (1, 8) and Trait.DERIVATIVE in row.traits:
        return model, stages - {"compute", "mesh", "amplification"}
    if validator < (1, 5):
        return model, _STAGES_OF_1_4 if row.traits & (Trait.WAVE | Trait.QUAD) else stages
    if row.name.startswith("Barrier"):
        is_new = row.name == "BarrierByMemoryType" and not _has_older_form(row, call)
        return row.model if is_new else model, barrier_stages(row, call)
    if row.name.startswith("Atomic") and call.type is types.I64:
        return (6, 6), stages
    if validator == (1, 6) and row.name in ("AnnotateHandle", "CreateHandleFromBinding"):
        return row.model, stages
    return model, stages


def _own_needs(program: Program, function: Function) -> Needs:
    needs = Needs(function_flags(program, function), symbols=symbols_in(function))
    needs.shared = frozenset(v for v in needs.symbols if isinstance(v, Variable) and v.type.space == SHARED_SPACE)
    for instr in function.instructions():
        if row := dx_op_of(instr):
            model, stages = _of_call(row, instr, program.validator)
            needs.model, needs.stages = max(needs.model, model), needs.stages & stages
    return needs


def _inherit(found: dict[Function, Needs], everything: bool) -> None:
    """Give each function what its callees need. Before validator 1.8, that is only their shared memory."""
    callers: dict[Function, list[Function]] = {function: [] for function in found}
    for function, needs in found.items():
        for callee in needs.symbols:
            if isinstance(callee, Function) and callee.blocks:
                callers[callee].append(function)
    pending = list(found)
    while pending:
        inner = found[callee := pending.pop()]
        for caller in callers[callee]:
            outer = found[caller]
            before = (outer.flags, outer.model, outer.stages, outer.shared)
            outer.shared |= inner.shared
            if everything:
                outer.flags |= inner.flags
                outer.model, outer.stages = max(outer.model, inner.model), outer.stages & inner.stages
            if (outer.flags, outer.model, outer.stages, outer.shared) != before:
                pending.append(caller)


def _entry_model(entry: Entry, needs: Needs) -> Version:
    models = [_MODEL_BY_STAGE.get(entry.stage, (6, 0))]
    if needs.flags & Flag.USES_DERIVATIVES and entry.stage in ("compute", "mesh", "amplification"):
        models.append((6, 6))
    if entry.wave_sizes:
        models.append((6, 6) if entry.wave_sizes[0] == entry.wave_sizes[1] else (6, 8))
    return max(models)


def _finish(needs: Needs, entry: Entry | None, validator: Version) -> None:
    known = _STAGES_OF_1_4 if validator < (1, 5) else frozenset(STAGES[:-1] if validator < (1, 8) else STAGES)
    needs.stages &= {entry.stage} if entry else known
    models = [needs.model]
    if Flag.LOW_PRECISION | Flag.NATIVE_16_BIT in needs.flags:
        models.append((6, 2))
    if needs.flags & (Flag.VIEW_ID | Flag.BARYCENTRICS):
        models.append((6, 1))
    if validator >= (1, 8):
        models += [model for any_of, model in _MODEL_BY_FLAGS if needs.flags & any_of]
        if entry:
            models.append(_entry_model(entry, needs))
            if needs.flags & Flag.USES_DERIVATIVES and entry.stage in ("mesh", "amplification"):
                needs.flags |= Flag.MESH_DERIVATIVES
    needs.model = max(models)


def library_needs(program: Program) -> dict[Function, Needs]:
    """The needs of each function that a library defines, in the module's order."""
    found = {function: _own_needs(program, function) for function in program.module.definitions}
    _inherit(found, everything=program.validator >= (1, 8))
    for function, needs in found.items():
        _finish(needs, program.entry_of(function), program.validator)
    return found
