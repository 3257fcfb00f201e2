"""Emit DXIL's handle and buffer ops, each in the form that a shader model has.

| Op                         | Older form                          | Newer form                                        |
| Handle                     | `CreateHandle`                      | 6.6: `CreateHandleFromBinding`, `AnnotateHandle`  |
| Raw or structured access   | `BufferLoad`, `BufferStore`         | 6.2: `RawBufferLoad`, `RawBufferStore`            |
| The same, of 64-bit lanes  | pairs of `i32`                      | 6.3: the 64-bit overloads                         |
| The same, of a vector      | its lanes                           | 6.9: `RawBufferVectorLoad` and `Store`            |

A typed buffer always has the older form, and pairs of `i32`.
"""

from __future__ import annotations

from collections.abc import Sequence

from lanewise.passes.builder import Builder
from lanewise_frontend.dxil.program import Version
from lanewise_frontend.dxil.resources import CLASSES, Kind, Properties, Resource
from lanewise_frontend.ir import Aggregate, Block, Const, Instr, Module, Special, Value, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.dxil_ops import BY_NAME, PREFIX
from lanewise_frontend.ir.host_layout import ROW_BYTES
from lanewise_frontend.ir.ops import mangled
from lanewise_frontend.ir.types import DOUBLE, I1, I8, I32, I64, Type

LANES = 4  # of one buffer op
UNUSED = Special(I32, "undef")  # a coordinate that a resource lacks

_SCALARS = {"void": types.VOID, "i1": I1, "i32": I32}
_STRUCTS = {
    "Handle": (types.PTR,),
    "ResBind": (I32, I32, I32, I8),
    "ResourceProperties": (I32, I32),
    "Dimensions": (I32, I32, I32, I32),
    "fouri32": (I32, I32, I32, I32),
    "splitdouble": (I32, I32),
}


def annotation(resource: Properties, alignment: int = 1) -> tuple[int, int]:
    """The two words of an `AnnotateHandle`. `alignment` is that of a struct element, in bytes."""
    is_special = resource.has_counter or resource.compares
    flags = (resource.cls == "uav", resource.is_ordered, resource.is_coherent, is_special)
    first = resource.kind | (alignment.bit_length() - 1) << 8
    first |= sum(1 << bit for bit, is_set in enumerate(flags, 12) if is_set)
    return first, (resource.element_type | resource.lanes << 8 if resource.kind.is_typed else resource.size)


class DxilBuilder(Builder):
    """An access has two coordinates. That of a structured buffer has an element and a byte offset in it. The second is
    UNUSED for a typed buffer, whose first is an element, and for a raw buffer, whose first is a byte offset."""

    def __init__(self, blocks: list[Block], at: Instr, module: Module, model: Version) -> None:
        super().__init__(blocks, at)
        self.module, self.model = module, model

    def call(self, name: str, *operands: Value, overload: Type | None = None) -> Instr:
        """Call the op of this name in the table of DXIL ops. The opcode is no operand."""
        row = BY_NAME[name]
        arguments = [Const(I32, row.opcode), *operands]
        result = self._result_type(row.result, overload)
        callee = PREFIX + row.family + (f".{mangled(overload)}" if overload else "")
        attributes = Attributes.of(*filter(None, ["nounwind", row.attribute]))
        declared = self.module.declare(callee, result, [argument.type for argument in arguments], attributes)
        return self.add("call", result, *arguments, declared)

    def field(self, result: Value, index: int) -> Instr:
        return self.add("extractvalue", result.type.parts[index], result, indices=(index,))

    def plus(self, value: Value, constant: int) -> Value:
        if isinstance(value, Const):
            return Const(value.type, value.bits + constant)
        return self.add("add", value.type, value, Const(value.type, constant)) if constant else value

    def handle(self, resource: Resource, register: Value, is_nonuniform: bool, alignment: int = 1) -> Instr:
        """`register` counts from the start of the register space, and not from that of the resource."""
        cls, nonuniform = Const(I8, CLASSES.index(resource.cls)), Const(I1, is_nonuniform)
        if self.model < (6, 6):
            return self.call("CreateHandle", cls, Const(I32, resource.id), register, nonuniform)
        bounds = [Const(I32, number) for number in (resource.first, resource.last, resource.space)]
        binding = Aggregate(self._struct("ResBind"), [*bounds, cls])
        words = [Const(I32, word) for word in annotation(resource, alignment)]
        properties = Aggregate(self._struct("ResourceProperties"), words)
        created = self.call("CreateHandleFromBinding", binding, register, nonuniform)
        return self.call("AnnotateHandle", created, properties)

    def load(self, kind: Kind, handle: Value, at: Sequence[Value], t: Type, count: int) -> list[Value]:
        """`count` neighbouring scalars of type `t`. A typed element has at most 128 bits."""
        if self._takes_pairs(kind, t):
            words = self.load(kind, handle, at, I32, 2 * count)
            return [self._joined(words[n], words[n + 1], t) for n in range(0, 2 * count, 2)]
        lanes: list[Value] = []
        for first in range(0, count, LANES):
            length = min(LANES, count - first)
            loaded = self._load(kind, handle, self._advanced(kind, at, first * t.bits // 8), t, length)
            lanes += [self.field(loaded, lane) for lane in range(length)]
        return lanes

    def is_mapped(self, kind: Kind, handle: Value, at: Sequence[Value], t: Type) -> Instr:
        """Whether the scalar at these coordinates lies in a mapped tile."""
        loaded = self._load(kind, handle, at, I32 if self._takes_pairs(kind, t) else t, 1)
        return self.call("CheckAccessFullyMapped", self.field(loaded, LANES), overload=I32)

    def store(self, kind: Kind, handle: Value, at: Sequence[Value], values: Sequence[Value]) -> None:
        """Neighbouring scalars of one type. For a typed buffer they are the whole element."""
        if self._takes_pairs(kind, values[0].type):
            values = [word for value in values for word in self._halves(value)]
        t = values[0].type
        spare = values[0] if kind.is_typed else Special(t, "undef")  # a typed store has four lanes, whatever its format
        for first in range(0, len(values), LANES):
            lanes = values[first : first + LANES]
            mask = _mask(LANES if kind.is_typed else len(lanes))
            operands = handle, *self._advanced(kind, at, first * t.bits // 8), *lanes, *[spare] * (LANES - len(lanes))
            if self._has_raw_form(kind):
                self.call("RawBufferStore", *operands, mask, Const(I32, t.bits // 8), overload=t)
            else:
                self.call("BufferStore", *operands, mask, overload=t)

    def load_vector(self, handle: Value, at: Sequence[Value], t: Type) -> Instr:
        """From a raw or structured buffer, in shader model 6.9."""
        return self.field(self.call("RawBufferVectorLoad", handle, *at, Const(I32, t.scalar.bits // 8), overload=t), 0)

    def store_vector(self, handle: Value, at: Sequence[Value], value: Value) -> None:
        alignment = Const(I32, value.type.scalar.bits // 8)
        self.call("RawBufferVectorStore", handle, *at, value, alignment, overload=value.type)

    def _load(self, kind: Kind, handle: Value, at: Sequence[Value], t: Type, count: int) -> Instr:
        if self._has_raw_form(kind):
            return self.call("RawBufferLoad", handle, *at, _mask(count), Const(I32, t.bits // 8), overload=t)
        return self.call("BufferLoad", handle, *at, overload=t)

    def _has_raw_form(self, kind: Kind) -> bool:
        return not kind.is_typed and self.model >= (6, 2)

    def _takes_pairs(self, kind: Kind, t: Type) -> bool:
        return t.bits == 64 and (kind.is_typed or self.model < (6, 3))

    def _advanced(self, kind: Kind, at: Sequence[Value], distance: int) -> tuple[Value, Value]:
        if kind is Kind.STRUCTURED_BUFFER:
            return at[0], self.plus(at[1], distance)
        return self.plus(at[0], distance), at[1]

    def _joined(self, low: Value, high: Value, t: Type) -> Value:
        if t is DOUBLE:
            return self.call("MakeDouble", low, high, overload=DOUBLE)
        wide = self.add("zext", I64, low)
        return self.add("or", I64, wide, self.add("shl", I64, self.add("zext", I64, high), Const(I64, 32)))

    def _halves(self, value: Value) -> list[Value]:
        if isinstance(value, Const):
            return [Const(I32, value.bits), Const(I32, value.bits >> 32)]
        if value.type is DOUBLE:
            both = self.call("SplitDouble", value, overload=DOUBLE)
            return [self.field(both, 0), self.field(both, 1)]
        return [self.add("trunc", I32, value), self.add("trunc", I32, self.add("lshr", I64, value, Const(I64, 32)))]

    def _result_type(self, word: str, overload: Type | None) -> Type:
        if word in _SCALARS:
            return _SCALARS[word]
        if word in _STRUCTS:
            return self._struct(word)
        assert overload
        if word == "ResRet":
            return self._struct(f"ResRet.{mangled(overload)}", [*[overload] * (1 if overload.lanes else LANES), I32])
        if word == "CBufRet":
            count = 8 * ROW_BYTES // overload.bits
            return self._struct(f"CBufRet.{mangled(overload)}{'.8' if count == 8 else ''}", [overload] * count)
        return overload

    def _struct(self, name: str, fields: Sequence[Type] = ()) -> Type:
        text = f"%dx.types.{name}"
        if text not in self.module.types:
            self.module.types[text] = types.named_struct(text, fields or _STRUCTS[name])
        return self.module.types[text]


def _mask(count: int) -> Const:
    return Const(I8, (1 << count) - 1)
