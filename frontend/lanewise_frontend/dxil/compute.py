"""Describe a compute shader that DXC never saw: its metadata, and the parts of its container."""

from __future__ import annotations

import struct
from collections.abc import Mapping, Sequence

from lanewise_frontend.dxil.flags import Flag, feature_bits, update_flags
from lanewise_frontend.dxil.program import FLAGS_TAG, THREADS_TAG, WAVE_RANGE_TAG, WAVE_SIZE_TAG, Program, Version
from lanewise_frontend.dxil.resources import CLASSES, ELEMENT_TYPE_TAG, STRIDE_TAG, UNBOUNDED, Kind, Resource
from lanewise_frontend.formats import container
from lanewise_frontend.formats.container import Container
from lanewise_frontend.formats.pointers import TypedSpecial
from lanewise_frontend.formats.text.literals import unescape
from lanewise_frontend.ir import Const, Function, Module, Value, types
from lanewise_frontend.ir.dxil_ops import STAGES
from lanewise_frontend.ir.metadata import MD_NULL, MDNode, MDString
from lanewise_frontend.ir.types import I1, I32, Type

_VALIDATOR = (1, 8)  # the sizes of PSV0's records are those of this version
_COMPUTE = STAGES.index("compute")
_EMPTY_SIGNATURE = struct.pack("<II", 0, 8)  # no elements, which would start after this header
# The wave sizes, the stage, the size of a group and the offset of the entry point's name. The rest is for graphics.
_RUNTIME_INFO = struct.Struct("<16xIIB11x3II")
_BINDING = struct.Struct("<6I")  # type, space, first and last register, kind, flags
_PSV_ORDER = ("cbuffer", "sampler", "srv", "uav")
_PSV_TYPES = {"sampler": 1, "cbuffer": 2, "srv": 3, "uav": 6}  # a view's is that of its typed kind
_HLSL_SCALARS = {
    types.I16: "short", I32: "int", types.I64: "long long", types.HALF: "half", types.FLOAT: "float",
    types.DOUBLE: "double",
}  # fmt: skip


def _node(*values: Value | int) -> MDNode:
    return MDNode(Const(I32, value) if isinstance(value, int) else value for value in values)


def _string(text: bytes) -> MDString:
    return MDString("".join(chr(c) if 32 <= c < 127 and c not in b'"\\' else f"\\{c:02X}" for c in text))


def _type_name(resource: Resource, element: Type) -> str:
    """As DXC spells it, since tools tell buffers apart by these names. A structured element stands as its words."""
    access = "RW" if resource.cls == "uav" else ""
    if resource.kind.is_typed:
        lane = _HLSL_SCALARS[element.scalar]
        return f"class.{access}Buffer<{f'vector<{lane}, {element.lanes}> ' if element.lanes else lane}>"
    if resource.kind is Kind.STRUCTURED_BUFFER:
        return f"class.{access}StructuredBuffer<int [{max(1, resource.size // 4)}]>"
    return f"struct.{access}ByteAddressBuffer" if resource.kind is Kind.RAW_BUFFER else f"cbuffer<{resource.size}>"


def _declared_type(module: Module, resource: Resource, element: Type) -> Value:
    """The validator takes a typed element's lanes from this type, and whether the resource is an array."""
    text = f'%"{_type_name(resource, element)}"'
    field = element if resource.kind.is_typed else types.array(I32, max(1, resource.size // 4))
    t = module.types.setdefault(text, types.named_struct(text, [field]))
    if resource.is_array:
        t = types.array(t, 0 if resource.count == UNBOUNDED else resource.count)
    return TypedSpecial(types.typed_pointer(t), "undef")


def _row(module: Module, resource: Resource, element: Type) -> MDNode:
    declared, name = _declared_type(module, resource, element), _string(resource.name.encode())
    common = resource.id, declared, name, resource.space, resource.first, resource.count
    if resource.cls == "cbuffer":
        return _node(*common, resource.size, MD_NULL)
    tagged: Value = MD_NULL
    if resource.kind.is_typed:
        tagged = _node(ELEMENT_TYPE_TAG, resource.element_type)
    elif resource.kind is Kind.STRUCTURED_BUFFER:
        tagged = _node(STRIDE_TAG, resource.size)
    if resource.cls == "srv":
        return _node(*common, resource.kind, 0, tagged)  # with no samples
    switches = (Const(I1, is_set) for is_set in (resource.is_coherent, resource.has_counter, resource.is_ordered))
    return _node(*common, resource.kind, *switches, tagged)


def describe_compute_shader(
    module: Module,
    entry: Function,
    model: Version,
    threads: Sequence[int],
    wave_sizes: Sequence[int],
    stated: Flag,
    resources: Mapping[Resource, Type],
) -> None:
    """Write the named metadata. `resources` has each buffer's element type, in the order of their ids.

    `stated` has the flags that come from the compiler's options.
    """
    named = module.named_metadata
    named["dx.version"], named["dx.valver"] = [_node(1, model[1])], [_node(*max(_VALIDATOR, (1, model[1])))]
    named["dx.shaderModel"] = [_node(MDString("cs"), *model)]
    rows = [[_row(module, each, t) for each, t in resources.items() if each.cls == cls] for cls in CLASSES]
    lists = MDNode(MDNode(each) if each else MD_NULL for each in rows)
    if resources:
        named["dx.resources"] = [lists]
    properties: list[Value | int] = [FLAGS_TAG, Const(types.I64, int(stated))] if stated else []
    properties += [THREADS_TAG, _node(*threads)]
    if wave_sizes[0]:
        properties += [WAVE_RANGE_TAG, _node(*wave_sizes)] if model >= (6, 8) else [WAVE_SIZE_TAG, _node(wave_sizes[0])]
    name = _string(unescape(entry.name) if entry.name.startswith('"') else entry.name.encode())
    named["dx.entryPoints"] = [_node(entry, name, MD_NULL, lists if resources else MD_NULL, _node(*properties))]
    update_flags(module)


def _binding(resource: Resource) -> bytes:
    variant = {Kind.RAW_BUFFER: 1, Kind.STRUCTURED_BUFFER: 3 if resource.has_counter else 2}.get(resource.kind, 0)
    bounds = resource.space, resource.first, resource.last
    return _BINDING.pack(_PSV_TYPES[resource.cls] + variant, *bounds, resource.kind, 0)


def _pipeline_state(program: Program) -> bytes:
    """The PSV0 part: what the runtime checks a pipeline against without reading the bitcode."""
    (entry,) = program.entries
    name = program.root.values[1]
    assert isinstance(name, MDString)
    strings = b"\0" + unescape(f'"{name.text}"') + b"\0"
    strings += bytes(-len(strings) % 4)
    info = _RUNTIME_INFO.pack(*(entry.wave_sizes or (0, UNBOUNDED)), _COMPUTE, *entry.threads, 1)
    bindings = [_binding(resource) for cls in _PSV_ORDER for resource in program.resources.of_class[cls]]
    table = [_word(_BINDING.size), *bindings] if bindings else []
    no_semantic_indices = _word(0)
    return b"".join(
        [_word(len(info)), info, _word(len(bindings)), *table, _word(len(strings)), strings, no_semantic_indices]
    )


def _word(number: int) -> bytes:
    return struct.pack("<I", number)


def compute_container(program: Program, bitcode: bytes, root_signature: bytes | None) -> Container:
    """`bitcode` is that of the program, whose flags are up to date."""
    parts = {
        "SFI0": struct.pack("<Q", feature_bits(program.flags)),
        "ISG1": _EMPTY_SIGNATURE,
        "OSG1": _EMPTY_SIGNATURE,
        "PSV0": _pipeline_state(program),
        **({} if root_signature is None else {"RTS0": root_signature}),
        "HASH": b"",
        "DXIL": container.Program(_COMPUTE, program.model, program.version, b"").to_bytes(),
    }
    return Container(parts).with_bitcode(bitcode)
