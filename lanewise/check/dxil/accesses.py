"""Handles, and the operands and results of the ops that reach a resource through one.

`undef` is syntax here: it must fill the coordinates that a resource lacks and the lanes that a store leaves out.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator, Mapping
from functools import cache

from lanewise_frontend.dxil.flags import constant_argument
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.dxil.resources import HandleInfo, Kind
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Const, Function, Instr, Special, Value
from lanewise_frontend.ir.dxil_ops import DxilOp, dx_op_of

# For each kind: its coordinates, its offsets, and the lanes of GetDimensions that have a value.
_SHAPES = {
    Kind.TEXTURE_1D: (1, 1, "xw"),
    Kind.TEXTURE_1D_ARRAY: (2, 1, "xyw"),
    Kind.TEXTURE_2D: (2, 2, "xyw"),
    Kind.TEXTURE_2D_ARRAY: (3, 2, "xyzw"),
    Kind.TEXTURE_2D_MS: (2, 2, "xyw"),
    Kind.TEXTURE_2D_MS_ARRAY: (3, 2, "xyzw"),
    Kind.TEXTURE_3D: (3, 3, "xyzw"),
    Kind.TEXTURE_CUBE: (3, 0, "xyw"),
    Kind.TEXTURE_CUBE_ARRAY: (4, 0, "xyzw"),
    Kind.TYPED_BUFFER: (1, 0, "x"),
    Kind.TBUFFER: (1, 0, "x"),
    Kind.RAW_BUFFER: (1, 0, "x"),
    Kind.STRUCTURED_BUFFER: (2, 0, "x"),
    Kind.FEEDBACK_TEXTURE_2D: (2, 0, ""),
    Kind.FEEDBACK_TEXTURE_2D_ARRAY: (3, 0, ""),
}
_ARRAYS = (Kind.TEXTURE_1D_ARRAY, Kind.TEXTURE_2D_ARRAY, Kind.TEXTURE_CUBE_ARRAY)
_TEXTURES = {kind for kind in Kind if kind.is_typed} - {Kind.TYPED_BUFFER}
_CUBES = {Kind.TEXTURE_CUBE, Kind.TEXTURE_CUBE_ARRAY}
_FILTERED = {kind for kind in _TEXTURES if not kind.is_multisampled}
_UNTYPED = {Kind.RAW_BUFFER, Kind.STRUCTURED_BUFFER}

# The kinds of resource that the ops whose names start so can use. The first match counts.
_KINDS = (
    (("Sample", "CalculateLOD"), _FILTERED),
    (("TextureGather",), {Kind.TEXTURE_2D, Kind.TEXTURE_2D_ARRAY, *_CUBES}),
    (("TextureLoad", "TextureStore"), _TEXTURES - _CUBES),
    (("BufferLoad", "BufferStore"), {Kind.TYPED_BUFFER, Kind.TBUFFER, *_UNTYPED}),
    (("RawBuffer",), _UNTYPED),
    (("BufferUpdateCounter",), {Kind.STRUCTURED_BUFFER}),
    (("Atomic",), {Kind.TYPED_BUFFER, *_TEXTURES, *_UNTYPED}),
    (("CBuffer",), {Kind.CBUFFER}),
    (("GetDimensions",), {kind for kind, shape in _SHAPES.items() if shape[2]}),
    (("TraceRay", "RayQuery"), {Kind.ACCELERATION_STRUCTURE}),
)
# DXIL's numbers for the elements that can be sampled: floats of 16 and 32 bits, and from shader model 6.7 integers.
_SAMPLED_FLOATS, _SAMPLED_INTEGERS = (8, 9, 11, 12, 13, 14), (2, 3, 4, 5)
_ACCESS_ROLES = frozenset({"resource", "sampled", "sampler", "status"})
_STATUS = 4  # the field of a load's result
_BIAS_RANGE = (-16.0, 15.99)


def is_undef(value: Value) -> bool:
    return isinstance(value, Special) and value.word in ("undef", "poison")


def _extracted_from(value: Value) -> tuple[Value, int] | None:
    return (value.operands[0], value.indices[0]) if isinstance(value, Instr) and value.op == "extractvalue" else None


@cache
def _usable_kinds(row: DxilOp) -> set[Kind] | None:
    return next((kinds for starts, kinds in _KINDS if row.name.startswith(starts)), None)


class _Access:
    """One call that has a `resource` operand. Each method yields messages."""

    def __init__(self, program: Program, call: Instr, row: DxilOp, info: HandleInfo) -> None:
        self.program, self.call, self.row, self.info = program, call, row, info
        self.coordinates, self.offsets, _ = _SHAPES.get(info.kind, (0, 0, ""))
        if row.name == "CalculateLOD" and info.kind in _ARRAYS:
            self.coordinates -= 1
        self.is_filtered = "sampler" in row.roles and not row.writes

    @property
    def what(self) -> str:
        return f"{self.row.name} on a {self.info.kind.noun}"

    def resource_fault(self) -> str:
        row, info = self.row, self.info
        kinds = _usable_kinds(row)
        if kinds is not None and info.kind not in kinds:
            return f"{row.name} cannot use a {info.kind.noun}"
        if "coordinate" in row.roles and row.writes and info.cls != "uav":
            return f"{row.name} writes to a resource that is no UAV"
        if row.name.startswith("Sample") and info.element_type not in _SAMPLED_FLOATS:
            takes_integers = self.program.model >= (6, 7) and "Cmp" not in row.name
            if not (takes_integers and info.element_type in _SAMPLED_INTEGERS):
                return f"{row.name} cannot filter the elements of this {info.kind.noun} in {self.program.profile}"
        return f"{row.name} reads a resource that is no SRV" if self.is_filtered and info.cls != "srv" else ""

    def coordinate_faults(self) -> Iterator[Diagnostic]:
        """DXC's validator checks only the coordinates of samples and the second of a buffer; the rest warn."""
        is_buffer = self.row.name.startswith(("Buffer", "RawBuffer"))
        for number, value in enumerate(self.row.arguments(self.call, "coordinate")):
            is_checked = self.is_filtered or (is_buffer and number == 1)
            if number < self.coordinates and is_undef(value):
                severity = "error" if is_checked else "warning"
                yield Diagnostic(f"coordinate {number} of {self.what} is undef", self.call.line, severity=severity)
            elif number >= self.coordinates and is_checked and not is_undef(value):
                yield Diagnostic(f"coordinate {number} of {self.what} is unused, and must be undef", self.call.line)

    def offset_faults(self) -> Iterator[str]:
        offsets = self.row.arguments(self.call, "offset")
        is_gather = self.row.name.startswith("TextureGather")
        is_free = is_gather or self.program.model >= (6, 7)
        allowed = 0 if self.info.cls == "uav" else self.offsets
        for number, value in enumerate(offsets):
            if number >= allowed:
                if not is_undef(value) and (number or is_gather or self.info.cls == "uav"):
                    yield f"offset {number} of {self.what} is unused, and must be undef"
            elif is_undef(value):
                if not is_undef(offsets[0]):
                    yield f"offset {number} of {self.what} is undef, and the first is not"
            elif not (is_free or (isinstance(value, Const) and -8 <= value.signed <= 7)):
                yield f"before shader model 6.7, offset {number} of {self.what} must be a constant from -8 to 7"

    def mask_faults(self) -> Iterator[str]:
        mask, values = constant_argument(self.row, self.call, "mask"), self.row.arguments(self.call, "value")
        if self.info.kind not in _UNTYPED and mask != 15:
            yield f"{self.what} must store all four lanes, and its mask is {mask}"
        elif mask not in (1, 3, 7, 15):
            yield f"the mask of {self.what} must be 1, 3, 7 or 15, and is {mask}"
        for lane, value in enumerate(values):
            if mask >> lane & 1 and is_undef(value):
                yield f"lane {lane} of {self.what} is stored, and is undef"
            elif not mask >> lane & 1 and not is_undef(value):
                yield f"lane {lane} of {self.what} is outside the mask, and must be undef"

    def other_faults(self) -> Iterator[str]:
        row, call, info = self.row, self.call, self.info
        if row.name.startswith("CBuffer"):
            offset = constant_argument(row, call, "index") * (16 if row.name == "CBufferLoadLegacy" else 1)
            if 0 < info.size <= offset < 1 << 31:
                yield f"{row.name} reads byte {offset} of a constant buffer of {info.size} bytes"
        elif row.name == "RawBufferVectorStore" and is_undef(row.argument(call, "value")):
            yield f"the vector of {self.what} is stored, and is undef"
        elif row.name == "CalculateLOD" and self.program.model < (6, 8):
            sampler = self.program.handle(row.argument(call, "sampler"))
            if sampler and sampler.compares:
                yield "CalculateLOD with a comparison sampler needs shader model 6.8"
        elif row.name == "TextureLoad":
            has_level = not is_undef(row.argument(call, "level"))
            if info.kind.is_multisampled and not has_level:
                yield f"the sample index of {self.what} is undef"
            elif info.cls == "uav" and has_level and not info.kind.is_multisampled:
                yield f"the mip level of {self.what} that is a UAV must be undef"
        elif row.name == "GetDimensions" and info.kind not in _TEXTURES and not is_undef(row.argument(call, "level")):
            yield f"the mip level of {self.what} must be undef"
        elif self.is_filtered and "bias" in row.roles and isinstance(bias := row.argument(call, "bias"), Const):
            (value,) = struct.unpack("<f", struct.pack("<I", bias.bits))
            if value < _BIAS_RANGE[0] or value > _BIAS_RANGE[1]:
                yield f"a constant bias of {row.name} must be from {_BIAS_RANGE[0]} to {_BIAS_RANGE[1]}"

    def faults(self) -> Iterator[Diagnostic]:
        if fault := self.resource_fault():
            yield Diagnostic(fault, self.call.line)
            return
        yield from self.coordinate_faults()
        masks = self.mask_faults() if "mask" in self.row.roles and self.row.writes else ()
        for fault in (*self.offset_faults(), *masks, *self.other_faults()):
            yield Diagnostic(fault, self.call.line)


def _creation_fault(program: Program, call: Instr, row: DxilOp) -> str:
    info = program.handle(call)
    if info and info.is_reorder_coherent and program.model < (6, 9):
        return f"a reordercoherent handle needs shader model 6.9, and this is {program.profile}"
    if row.name == "AnnotateHandle":
        return "" if info else "the properties of AnnotateHandle name no kind of resource"
    if row.name not in ("CreateHandle", "CreateHandleFromBinding"):
        return ""
    if info is None or info.resource is None:
        return f"{row.name} names a resource that the metadata does not list"
    index, resource = row.argument(call, "index"), info.resource
    if row.name == "CreateHandle" and not (resource.is_array or isinstance(index, Const)):
        return "the register of CreateHandle must be a constant, since its resource is no array"
    if isinstance(index, Const) and not resource.first <= index.bits <= resource.last:
        return f"{row.name} asks for register {index.bits} of the range {resource.first} to {resource.last}"
    return ""


def _handle_fault(row: DxilOp, role: str, info: HandleInfo | None) -> str:
    if info is None:
        return f"the {role} of {row.name} must come straight from a call that creates or annotates a handle"
    creator = dx_op_of(info.creator) if info.creator else None
    if not info.is_annotated and creator and creator.name in ("CreateHandleFromBinding", "CreateHandleFromHeap"):
        return f"the {role} of {row.name} comes from {creator.name}, and must go through AnnotateHandle"
    if role == "sampler" and info.cls != "sampler":
        return f"the sampler of {row.name} is a {info.kind.noun}"
    if role == "sampler" and row.name.startswith(("Sample", "TextureGather")) and info.compares != ("Cmp" in row.name):
        return f"the sampler of {row.name} must {'not ' if info.compares else ''}be a comparison sampler"
    return ""


def _result_fault(extract: Instr, calls: Mapping[Instr, DxilOp], handles: Mapping[Value, HandleInfo | None]) -> str:
    """Does it read a lane that the op gives no value?"""
    call, lane = extract.operands[0], extract.indices[0]
    if not isinstance(call, Instr) or (row := calls.get(call)) is None:
        return ""
    if row.name == "RawBufferLoad" and lane < _STATUS:
        mask = constant_argument(row, call, "mask")
        return "" if mask >> lane & 1 else f"lane {lane} of a RawBufferLoad is read, and is outside its mask {mask}"
    info = handles.get(row.argument(call, "resource")) if row.name == "GetDimensions" else None
    if info and info.kind in _SHAPES and "xyzw"[lane % 4] not in _SHAPES[info.kind][2]:
        return f"lane {lane} of GetDimensions has no value for a {info.kind.noun}"
    return ""


def access_faults(program: Program, function: Function, calls: Mapping[Instr, DxilOp]) -> Iterator[Diagnostic]:
    handles: dict[Value, HandleInfo | None] = {}
    for call, row in calls.items():
        if not row.makes_handle and _ACCESS_ROLES.isdisjoint(row.roles):
            continue
        faults = [_creation_fault(program, call, row)] if row.makes_handle else []
        for role in ("resource", "sampled", "sampler") if not row.makes_handle else ():
            for value in row.arguments(call, role):
                if value not in handles:
                    handles[value] = program.handle(value)
                faults.append(_handle_fault(row, role, handles[value]))
        if "status" in row.roles:
            source = _extracted_from(row.argument(call, "status"))
            if not (
                source and source[0].type.text.startswith("%dx.types.ResRet.") and source[1] == source[0].type.count - 1
            ):
                faults.append(
                    "the operand of CheckAccessFullyMapped must come straight from a load's or sample's status"
                )
        if any(faults):
            yield from (Diagnostic(fault, call.line) for fault in faults if fault)
        elif "resource" in row.roles and (info := handles.get(row.argument(call, "resource"))) and not row.makes_handle:
            yield from _Access(program, call, row, info).faults()
    for instr in function.instructions():
        if instr.op == "extractvalue" and (fault := _result_fault(instr, calls, handles)):
            yield Diagnostic(fault, instr.line)
