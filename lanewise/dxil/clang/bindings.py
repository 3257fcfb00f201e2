"""The resources of clang's module: what each handle's type says, and which registers it takes."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from lanewise.dxil.clang.constant_buffers import GLOBALS, buffer_layout
from lanewise.dxil.clang.packing import has_stray_bytes, packed
from lanewise_frontend.dxil.resources import CLASSES, UNBOUNDED, Kind, Properties, Resource
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.formats.text.literals import unescape
from lanewise_frontend.ir import Aggregate, Const, Instr, Special, Value, Variable, Verbatim, types
from lanewise_frontend.ir.handles import resource_call
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.types import Type

_MOST_STRIDE, _MOST_CONSTANT_BYTES = 2048, 65536
_SCALARS = (types.I16, types.I32, types.I64, types.HALF, types.FLOAT, types.DOUBLE)
_LETTERS = dict(zip(CLASSES, "tubs", strict=True))
# DXIL's numbers for the lanes of a typed buffer, unsigned and signed. A 64-bit lane is two unsigned words.
_ELEMENT_TYPES = {types.I16: (3, 2), types.I32: (5, 4), types.HALF: (8, 8), types.FLOAT: (9, 9)}


class Binding(NamedTuple):
    """The declaration of a resource. If it `is_implicit`, `register` is its place in the order of such declarations."""

    is_implicit: bool
    register: int
    space: int
    size: int
    name: str
    handle: Type


def binding_of(handle: Value, user: Instr) -> Binding:
    call = resource_call(handle)
    if isinstance(handle, Special):
        raise LegalizeError("this uses a resource that is never bound", user.line)
    if not isinstance(handle, Instr) or call not in ("handlefrombinding", "handlefromimplicitbinding"):
        raise LegalizeError("this handle does not come from the binding of a resource", user.line)
    numbers = [operand.bits for operand in handle.operands[:3] if isinstance(operand, Const)]
    if len(numbers) < 3 or len(handle.arguments) != 5:
        raise LegalizeError("the space, register and size of a resource must be constants", handle.line)
    is_implicit = call == "handlefromimplicitbinding"
    register, space = numbers[:2] if is_implicit else numbers[1::-1]
    return Binding(is_implicit, register, space, numbers[2] or UNBOUNDED, _name(handle.operands[4]), handle.type)


def _name(pointer: Value) -> str:
    text = pointer.initializer if isinstance(pointer, Variable) else None
    if isinstance(text, Verbatim) and text.text.startswith('c"'):
        spelled = unescape(text.text[1:])
    else:
        spelled = bytes(c.bits & 0xFF for c in text.operands if type(c) is Const) if type(text) is Aggregate else b""
    return spelled.rstrip(b"\0").decode(errors="replace")


def properties_of(binding: Binding, layout: Layout, line: int) -> Properties:
    handle, name = binding.handle, binding.name
    kind = handle.text.split('"')[1]
    if kind not in ("dx.CBuffer", "dx.TypedBuffer", "dx.RawBuffer") or len(handle.parts) != 1:
        raise LegalizeError(f"a container can have only buffers, and '{name}' is a {kind}", line)
    t, (is_writable, is_ordered, is_signed) = handle.parts[0], (*handle.numbers, 0, 0, 0)[:3]
    if kind == "dx.CBuffer":
        if t.kind != "struct":
            raise LegalizeError(f"the layout of the constant buffer '{name}' must be a struct, not '{t}'", line)
        if (size := layout.size(t)) <= 2 * _MOST_CONSTANT_BYTES:
            size = buffer_layout(t, name, layout).size
        if size > _MOST_CONSTANT_BYTES:
            raise LegalizeError(f"'{name}' has {size} bytes, past DXIL's {_MOST_CONSTANT_BYTES}", line)
        return Properties("cbuffer", Kind.CBUFFER, size=size)
    if is_ordered:
        raise LegalizeError(f"'{name}' is a rasterizer-ordered view, which only a pixel shader may have", line)
    cls = "uav" if is_writable else "srv"
    if kind == "dx.TypedBuffer":
        if t.scalar not in _SCALARS or t.lanes > 4 or layout.bits(t) > 128:
            raise LegalizeError(f"a typed buffer holds up to four lanes and 128 bits, and '{name}' holds '{t}'", line)
        if t.scalar.bits == 64:
            return Properties(cls, Kind.TYPED_BUFFER, _ELEMENT_TYPES[types.I32][0], t.scalar_count)
        return Properties(cls, Kind.TYPED_BUFFER, _ELEMENT_TYPES[t.scalar][bool(is_signed)], t.scalar_count)
    if t is types.I8:
        return Properties(cls, Kind.RAW_BUFFER)
    if odd := next((p for p in t.walk() if not p.is_composite and p not in (types.I8, *_SCALARS)), None):
        raise LegalizeError(f"DXIL has no buffer of '{odd}', which '{name}' holds", line)
    if any(part.kind == "struct" and has_stray_bytes(part, layout) for part in t.walk()):
        message = f"an element of '{name}' has a bit-field or an empty struct, whose size in clang 22 is not HLSL's"
        raise LegalizeError(message, line, note="keep the bits in a uint, and leave out empty structs")
    if layout.size(t) > 2 * _MOST_STRIDE or (stride := packed(t, layout).size) > _MOST_STRIDE:
        raise LegalizeError(f"an element of '{name}' is larger than DXIL's {_MOST_STRIDE} bytes", line)
    return Properties(cls, Kind.STRUCTURED_BUFFER, size=stride)


def bind(lines: dict[Binding, int], counted: set[Binding], layout: Layout) -> dict[Binding, Resource]:
    """`lines` has each resource that is used, with a line that names it, and `counted` those with a counter.

    As in DXC, one without a register takes the first free ones, in order and `$Globals` first.
    An unused one takes none.
    """
    bound: dict[Binding, Resource] = {}
    for binding in sorted(lines, key=lambda each: (each.is_implicit, each.name != GLOBALS, *each[1:-1])):
        line, properties = lines[binding], properties_of(binding, layout, lines[binding])
        others = [each for each in bound.values() if each.cls == properties.cls]
        resource = Resource(
            **vars(replace(properties, has_counter=binding in counted)),
            id=len(others),
            name=binding.name,
            space=binding.space,
            first=binding.register,
            count=binding.size,
            is_array=binding.size != 1,
            variable=None,
        )
        taken = sorted((each for each in others if each.space == binding.space), key=lambda each: each.first)
        if binding.is_implicit:
            resource = replace(resource, first=0)
        for other in taken:
            if other.first <= resource.last and resource.first <= other.last:
                if not binding.is_implicit:
                    message = f"'{other.name}' and '{resource.name}' both take {register_name(resource)}"
                    raise LegalizeError(message, line)
                resource = replace(resource, first=other.last + 1)
        if max(resource.first, resource.last) > UNBOUNDED:
            raise LegalizeError(f"space {resource.space} has no room for the registers of '{resource.name}'", line)
        bound[binding] = resource
    return bound


def register_name(resource: Resource) -> str:
    return f"register {_LETTERS[resource.cls]}{resource.first} of space {resource.space}"
