"""The shader flags: what a program needs of the hardware, as DXC's validator derives it from code and metadata.

The validator refuses a flag too many as it does one too few, and judges by the rules of the version in `!dx.valver`.
So this follows those rules exactly, where they overlook something too.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from enum import IntFlag

from lanewise_frontend.dxil.program import FLAGS_TAG, SHARED_SPACE, Element, Entry, Program
from lanewise_frontend.dxil.resources import HandleInfo, Kind
from lanewise_frontend.ir import Const, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.dxil_ops import DxilOp, Trait, dx_op_of
from lanewise_frontend.ir.metadata import MD_NULL, MDNode


class Flag(IntFlag):
    """The shader flags, numbered as in the metadata."""

    NONE = 0
    NO_OPTIMIZATION = 1 << 0
    NO_REFACTORING = 1 << 1
    DOUBLES = 1 << 2
    EARLY_DEPTH_STENCIL = 1 << 3
    RAW_BUFFERS = 1 << 4
    LOW_PRECISION = 1 << 5  # half or i16
    DOUBLE_EXTENSIONS = 1 << 6  # division, fma, and conversions to and from integers
    MSAD = 1 << 7
    ALL_RESOURCES_BOUND = 1 << 8
    ARRAY_INDEX_FROM_ANY_STAGE = 1 << 9
    INNER_COVERAGE = 1 << 10
    STENCIL_REF = 1 << 11
    TILED_RESOURCES = 1 << 12
    TYPED_UAV_LOAD_FORMATS = 1 << 13
    LEVEL_9_COMPARISON = 1 << 14
    MANY_UAVS = 1 << 15
    UAVS_AT_EVERY_STAGE = 1 << 16
    RAW_BUFFERS_IN_MODEL_4 = 1 << 17
    ORDERED_VIEWS = 1 << 18
    WAVE_OPS = 1 << 19
    INT64 = 1 << 20
    VIEW_ID = 1 << 21
    BARYCENTRICS = 1 << 22
    NATIVE_16_BIT = 1 << 23  # half and i16 have 16 bits, and are no minimum precision
    SHADING_RATE = 1 << 24
    RAY_TRACING_1_1 = 1 << 25
    SAMPLER_FEEDBACK = 1 << 26
    ATOMIC64_ON_TYPED = 1 << 27
    ATOMIC64_ON_SHARED = 1 << 28
    MESH_DERIVATIVES = 1 << 29
    RESOURCE_HEAP = 1 << 30
    SAMPLER_HEAP = 1 << 31
    ATOMIC64_ON_HEAP = 1 << 32
    UAVS_DO_NOT_ALIAS = 1 << 33
    ADVANCED_TEXTURE_OPS = 1 << 34
    WRITABLE_MSAA = 1 << 35
    SAMPLE_CMP_GRAD_OR_BIAS = 1 << 37
    EXTENDED_COMMAND_INFO = 1 << 38
    USES_DERIVATIVES = 1 << 39  # only a function has this flag and the next
    NEEDS_GROUP = 1 << 40


# These come from the compiler's options or the source, and the validator does not derive them.
_STATED = Flag.NO_OPTIMIZATION | Flag.NO_REFACTORING | Flag.EARLY_DEPTH_STENCIL | Flag.ALL_RESOURCES_BOUND
_STATED |= Flag.LEVEL_9_COMPARISON | Flag.ORDERED_VIEWS | Flag.NATIVE_16_BIT
_DERIVED = sum(Flag) & ~int(_STATED)
_OF_FUNCTIONS = Flag.USES_DERIVATIVES | Flag.NEEDS_GROUP

# The bit of each flag in the SFI0 part and in RDAT. LOW_PRECISION has one of two.
_FEATURE_BITS = {
    Flag.DOUBLES: 0, Flag.RAW_BUFFERS_IN_MODEL_4: 1, Flag.UAVS_AT_EVERY_STAGE: 2, Flag.MANY_UAVS: 3,
    Flag.DOUBLE_EXTENSIONS: 5, Flag.MSAD: 6, Flag.LEVEL_9_COMPARISON: 7, Flag.TILED_RESOURCES: 8, Flag.STENCIL_REF: 9,
    Flag.INNER_COVERAGE: 10, Flag.TYPED_UAV_LOAD_FORMATS: 11, Flag.ORDERED_VIEWS: 12,
    Flag.ARRAY_INDEX_FROM_ANY_STAGE: 13, Flag.WAVE_OPS: 14, Flag.INT64: 15, Flag.VIEW_ID: 16, Flag.BARYCENTRICS: 17,
    Flag.SHADING_RATE: 19, Flag.RAY_TRACING_1_1: 20, Flag.SAMPLER_FEEDBACK: 21, Flag.ATOMIC64_ON_TYPED: 22,
    Flag.ATOMIC64_ON_SHARED: 23, Flag.MESH_DERIVATIVES: 24, Flag.RESOURCE_HEAP: 25, Flag.SAMPLER_HEAP: 26,
    Flag.ATOMIC64_ON_HEAP: 28, Flag.ADVANCED_TEXTURE_OPS: 29, Flag.WRITABLE_MSAA: 30, Flag.SAMPLE_CMP_GRAD_OR_BIAS: 31,
    Flag.EXTENDED_COMMAND_INFO: 32, Flag.USES_DERIVATIVES: 40, Flag.NEEDS_GROUP: 41,
}  # fmt: skip
_MINIMUM_PRECISION_BIT, _NATIVE_16_BIT_BIT = 4, 18
_HARDWARE = (sum(_FEATURE_BITS) | Flag.LOW_PRECISION) & ~int(_OF_FUNCTIONS)

_BY_TYPE = {
    types.DOUBLE: Flag.DOUBLES, types.I64: Flag.INT64, types.HALF: Flag.LOW_PRECISION, types.I16: Flag.LOW_PRECISION,
    types.pointer(SHARED_SPACE): Flag.NEEDS_GROUP,
}  # fmt: skip
_BY_OP = {
    "CheckAccessFullyMapped": Flag.TILED_RESOURCES,
    "Msad": Flag.MSAD,
    "InnerCoverage": Flag.INNER_COVERAGE,
    "ViewID": Flag.VIEW_ID,
    "AllocateRayQuery": Flag.RAY_TRACING_1_1,
    "AllocateRayQuery2": Flag.RAY_TRACING_1_1,
    "GeometryIndex": Flag.RAY_TRACING_1_1,
    "WaveGetLaneIndex": Flag.WAVE_OPS,
    "WaveGetLaneCount": Flag.WAVE_OPS,
    "AttributeAtVertex": Flag.BARYCENTRICS,
    "TextureStoreSample": Flag.ADVANCED_TEXTURE_OPS | Flag.WRITABLE_MSAA,
    "SampleCmpLevel": Flag.ADVANCED_TEXTURE_OPS,
    "TextureGatherRaw": Flag.ADVANCED_TEXTURE_OPS,
    "StartVertexLocation": Flag.EXTENDED_COMMAND_INFO,
    "StartInstanceLocation": Flag.EXTENDED_COMMAND_INFO,
}
_DOUBLE_EXTENSIONS = ("fdiv", "uitofp", "sitofp", "fptoui", "fptosi")
_ARRAY_INDICES = {"RenderTargetArrayIndex", "ViewportArrayIndex"}
_SMALL_UAV_COUNT = 8

# The bits of a barrier's operands.
UAV_FENCE = 2
UAV_MEMORY, SHARED_MEMORY, NODE_MEMORY, ALL_MEMORY = 1, 2, 12, 15
GROUP_SYNC, GROUP_SCOPE, DEVICE_SCOPE = 1, 2, 4


def feature_bits(flags: int) -> int:
    """The flags as SFI0 and RDAT number them."""
    bits = sum(1 << bit for flag, bit in _FEATURE_BITS.items() if int(flags) & int(flag))
    if flags & Flag.LOW_PRECISION:
        bits |= 1 << (_NATIVE_16_BIT_BIT if flags & Flag.NATIVE_16_BIT else _MINIMUM_PRECISION_BIT)
    return bits


def describe(flags: int) -> str:
    """Name the flags for a message, as in `doubles, wave ops`."""
    return ", ".join(str(flag.name).lower().replace("_", " ") for flag in Flag if flags & flag)


def constant_argument(row: DxilOp, call: Instr, role: str) -> int:
    """The constant integer argument that has this role, or 0 if there is none."""
    for position in row.roles.get(role, ()):
        if isinstance(value := call.operands[position], Const):
            return value.bits
    return 0


def barrier_needs_group(row: DxilOp, call: Instr) -> bool:
    """Does this barrier need a thread group? One on all memory does not, unless its scope is the group."""
    if row.name == "Barrier":
        return constant_argument(row, call, "mode") != UAV_FENCE
    kinds, semantics = constant_argument(row, call, "kinds"), constant_argument(row, call, "semantics")
    return bool((kinds != ALL_MEMORY and kinds & SHARED_MEMORY) or semantics & (GROUP_SYNC | GROUP_SCOPE))


def _clamps(value: Value) -> bool:
    if isinstance(value, Const):
        return value.bits & 0x7FFFFFFF != 0
    return not isinstance(value, Special)


def _system_values(signature: Iterable[Element]) -> set[str]:
    return {element.system_value for element in signature}


class _FunctionFlags:
    """The flags of one function, without those of its callees."""

    def __init__(self, program: Program, function: Function) -> None:
        self.program, self.validator, self.flags = program, program.validator, 0
        for instr in function.instructions():
            if instr.op != "call":
                self._instruction(instr)
            elif row := dx_op_of(instr):
                self._instruction(instr)
                self._call(row, instr)
        if entry := program.entry_of(function):
            self._entry(entry)
        self._apply_version()

    def _instruction(self, instr: Instr) -> None:
        found = _BY_TYPE.get(instr.type, 0)
        if instr.op in ("extractelement", "insertelement"):
            return
        for operand in instr.operands:
            if operand.type in _BY_TYPE:
                found |= _BY_TYPE[operand.type]
        if not found:
            return
        if found & Flag.DOUBLES and instr.op in _DOUBLE_EXTENSIONS:
            found |= Flag.DOUBLE_EXTENSIONS
        if found & Flag.INT64 and instr.op in ("atomicrmw", "cmpxchg"):
            found |= Flag.ATOMIC64_ON_SHARED
        self.flags |= found

    def _validators_view(self, handle: Value) -> HandleInfo | None:
        """A handle as the validator sees it: in a library, it loses track of an element of an array of resources."""
        info = self.program.handle(handle)
        if info is None or info.creator is None or info.resource is None or not self.program.is_library:
            return info
        loaded, variable = info.creator.operands[1], info.resource.variable
        if variable and isinstance(loaded, Instr) and (loaded.operands[0], loaded.type) == (variable, variable.content):
            return info
        return replace(info, resource=None) if info.is_annotated else None

    def _call(self, row: DxilOp, call: Instr) -> None:
        if row.name in _BY_OP:
            self.flags |= _BY_OP[row.name]
        if row.name == "Fma" and not call.type.lanes:
            self.flags |= Flag.DOUBLE_EXTENSIONS
        if row.traits:
            self._traits(row, call)
        if "resource" not in row.roles and not row.makes_handle:
            return
        if row.name.startswith(("Sample", "TextureLoad")):
            self._sample(row, call)
        if row.name.startswith("WriteSamplerFeedback"):
            self.flags |= Flag.SAMPLER_FEEDBACK
        elif row.name in ("TextureLoad", "BufferLoad"):
            info = self._validators_view(row.argument(call, "resource"))
            if info and info.cls == "uav" and (info.lanes > 1 or self.validator == (1, 0)):
                self.flags |= Flag.TYPED_UAV_LOAD_FORMATS
        elif row.name.startswith("Atomic") and call.type is types.I64:
            info = self._validators_view(row.argument(call, "resource"))
            self.flags |= Flag.ATOMIC64_ON_TYPED if info and info.kind.is_typed else 0
            self.flags |= 0 if info and info.resource and info.is_annotated else Flag.ATOMIC64_ON_HEAP
        elif row.name == "CreateHandleFromHeap":
            self.flags |= Flag.SAMPLER_HEAP if constant_argument(row, call, "heap") else Flag.RESOURCE_HEAP
        elif row.name in ("CreateHandle", "CreateHandleForLib", "AnnotateHandle"):
            info = self._validators_view(call)
            if info and info.cls == "uav" and self.validator >= (1, 8):
                self.flags |= Flag.UAVS_DO_NOT_ALIAS | (Flag.WRITABLE_MSAA if info.kind.is_multisampled else 0)

    def _traits(self, row: DxilOp, call: Instr) -> None:
        if Trait.WAVE in row.traits or Trait.QUAD in row.traits:
            self.flags |= Flag.WAVE_OPS
        if Trait.DERIVATIVE in row.traits and not row.writes:
            self.flags |= Flag.USES_DERIVATIVES
        if row.name.startswith("Barrier") and barrier_needs_group(row, call):
            self.flags |= Flag.NEEDS_GROUP

    def _sample(self, row: DxilOp, call: Instr) -> None:
        if any(not isinstance(offset, (Const, Special)) for offset in row.arguments(call, "offset")):
            self.flags |= Flag.ADVANCED_TEXTURE_OPS
        if "clamp" not in row.roles:
            return
        if self.validator >= (1, 8) and _clamps(row.argument(call, "clamp")):
            self.flags |= Flag.TILED_RESOURCES
        self.flags &= ~int(Flag.SAMPLE_CMP_GRAD_OR_BIAS)  # the validator goes by the last such sample alone
        if row.name in ("SampleCmpGrad", "SampleCmpBias"):
            self.flags |= Flag.SAMPLE_CMP_GRAD_OR_BIAS

    def _entry(self, entry: Entry) -> None:
        inputs, outputs = _system_values(entry.inputs), _system_values(entry.outputs)
        reads_index = ("geometry",) if self.validator < (1, 4) else ("geometry", "hull", "domain")
        conditions = {
            Flag.ARRAY_INDEX_FROM_ANY_STAGE: (entry.stage in reads_index and inputs & _ARRAY_INDICES)
            or (entry.stage in ("vertex", "hull", "domain") and outputs & _ARRAY_INDICES),
            Flag.SHADING_RATE: "ShadingRate" in inputs | outputs,
            Flag.BARYCENTRICS: "Barycentrics" in inputs,
            Flag.STENCIL_REF: entry.stage == "pixel" and "StencilRef" in outputs,
            Flag.INNER_COVERAGE: entry.stage == "pixel" and "InnerCoverage" in outputs,
            Flag.MESH_DERIVATIVES: entry.stage in ("mesh", "amplification") and self.flags & Flag.USES_DERIVATIVES,
        }
        self.flags |= sum(flag for flag, holds in conditions.items() if holds)

    def _apply_version(self) -> None:
        program, unknown = self.program, 0
        if self.validator < (1, 6):
            unknown |= Flag.BARYCENTRICS
        if self.validator < (1, 8):
            uavs = program.resources.of_class["uav"]
            self.flags |= Flag.UAVS_DO_NOT_ALIAS if uavs else 0
            self.flags |= Flag.WRITABLE_MSAA if any(uav.kind.is_multisampled for uav in uavs) else 0
            unknown |= _OF_FUNCTIONS | (Flag.MESH_DERIVATIVES if program.is_library else 0)
        if self.validator < (1, 9) or not program.flags & Flag.SAMPLER_FEEDBACK:  # only later releases of 1.9 know it
            unknown |= Flag.SAMPLER_FEEDBACK
        self.uses_uav = bool(self.flags & Flag.UAVS_DO_NOT_ALIAS)
        if program.version < (1, 7) or not program.flags & Flag.UAVS_DO_NOT_ALIAS:  # never add this assumption
            unknown |= Flag.UAVS_DO_NOT_ALIAS
        self.flags = self.flags & ~int(unknown) | program.flags & Flag.NATIVE_16_BIT


def function_flags(program: Program, function: Function) -> Flag:
    """What a function needs, leaving aside its callees and what the module's resources need."""
    return Flag(_FunctionFlags(program, function).flags)


def _resource_flags(program: Program) -> int:
    uavs, srvs = program.resources.of_class["uav"], program.resources.of_class["srv"]
    count = len(uavs) if program.validator < (1, 6) else sum(uav.count for uav in uavs)
    if program.validator < (1, 8):
        is_early_stage = program.stage not in ("compute", "pixel")
    else:
        is_early_stage = program.stage in ("vertex", "hull", "domain", "geometry")
    conditions = {
        Flag.RAW_BUFFERS: any(r.kind in (Kind.RAW_BUFFER, Kind.STRUCTURED_BUFFER) for r in uavs + srvs),
        Flag.MANY_UAVS: count > _SMALL_UAV_COUNT,
        Flag.UAVS_AT_EVERY_STAGE: is_early_stage and any(uav.count for uav in uavs),
    }
    return sum(flag for flag, holds in conditions.items() if holds)


def exact_flags(program: Program) -> Flag:
    """The flags that the metadata must state for the code as it is now."""
    found, uses_uav = _resource_flags(program), False
    for function in program.module.definitions:
        own = _FunctionFlags(program, function)
        found, uses_uav = found | own.flags, uses_uav or own.uses_uav
    if found & Flag.USES_DERIVATIVES and program.stage in ("mesh", "amplification"):
        found |= Flag.MESH_DERIVATIVES
    if program.is_library and (1, 5) <= program.validator < (1, 8):  # subobjects, which only RDAT holds, may set it
        found |= program.flags & Flag.RAY_TRACING_1_1
    exact = Flag(found & _DERIVED & ~int(_OF_FUNCTIONS) | program.flags & ~_DERIVED)
    if not exact and uses_uav and program.version >= (1, 7):
        # With no flag at all, the validator demands UAVS_DO_NOT_ALIAS. This one avoids that, and assumes nothing.
        return Flag.NO_REFACTORING
    return exact


def hardware(flags: Flag) -> Flag:
    """Those of the flags that stand for optional hardware features."""
    return flags & _HARDWARE


def lane_features(module: Module) -> Flag:
    """The features that the lanes of the module's vectors need. The validator counts them only in scalars."""
    used = set()
    for instr in module.instructions():
        used.add(instr.type)
        for value in instr.operands:
            used.add(value.type)
    found = Flag.NONE
    for t in used:
        if t.lanes:
            found |= _BY_TYPE.get(t.scalar, Flag.NONE)
    return found | Flag.DOUBLE_EXTENSIONS if found & Flag.DOUBLES else found


def update_flags(module: Module) -> None:
    """Make the flags in the metadata exact."""
    program = Program(module)
    state_flags(program, exact_flags(program))


def state_flags(program: Program, flags: Flag) -> bool:
    """Put flags in the metadata, and return whether it had others. As DXC does, state none if they are 0."""
    if flags == program.flags:
        return False
    module = program.module
    old = program.root.tagged(4)
    values: list[Value] = [Const(types.I32, FLAGS_TAG), Const(types.I64, int(flags))] if flags else []
    for tag, position in old.positions.items():
        values += [] if tag == FLAGS_TAG else old.values[position - 1 : position + 1]
    new = MDNode(values) if values else MD_NULL
    program.root.values[4] = new
    if isinstance(new, MDNode):
        module.add_nodes([new])
    if not any(old.node in node.operands for node in module.nodes):
        module.nodes[:] = [node for node in module.nodes if node is not old.node]
    return True
