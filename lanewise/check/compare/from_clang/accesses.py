"""Write the handle and buffer ops of a container as clang's intrinsics and plain accesses."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from lanewise.check.compare.from_clang.bindings import Declaration
from lanewise.check.compare.from_clang.layouts import is_laid_out_alike, sources
from lanewise.check.meaning.domain import Unsupported
from lanewise_frontend.dxil.resources import CLASSES, Kind, Resource
from lanewise_frontend.ir import Aggregate, Const, Function, Instr, Module, Special, Value, Variable, types, zero
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.constant_buffers import ConstantBuffer, merge_members
from lanewise_frontend.ir.dxil_ops import dx_op_of
from lanewise_frontend.ir.handles import resource_call
from lanewise_frontend.ir.layout import is_padding
from lanewise_frontend.ir.types import I1, I8, I32, PTR, VOID, Type
from lanewise_frontend.ir.uses import UseLists

_ASTRAY = 1 << 28  # bytes past an element: where an access goes that hits none of its scalars
_STATUS = 4  # the field of a load's result
_EVERY_LANE = Const(I8, 15)


class Raiser:
    def __init__(self, before: Module, after: Module, declared: Mapping[Resource, Declaration]) -> None:
        self.before, self.after, self.declared = before, after, declared
        self.resources: dict[Value, Resource] = {}  # of each handle
        self.rows: dict[Resource, Variable] = {}
        self.replaced: dict[Value, Value] = {}
        self.ops: dict[str, Callable[..., Value | None]] = {
            "CreateHandle": self._create,
            "CreateHandleFromBinding": self._create_from_binding,
            "AnnotateHandle": self._annotate,
            "CBufferLoadLegacy": self._load_row,
            "BufferUpdateCounter": lambda handle, step: self._intrinsic("updatecounter", handle, step),
            "GetDimensions": self._dimensions,
            **dict.fromkeys(("BufferLoad", "RawBufferLoad"), self._load),
            **dict.fromkeys(("BufferStore", "RawBufferStore"), self._store),
            "RawBufferVectorLoad": self._load_vector,
            "RawBufferVectorStore": self._store_vector,
        }

    def run(self) -> None:
        for function in self.before.definitions:
            for call in function.instructions():
                if call.callee.startswith(("llvm.dx.resource.load.", "llvm.dx.resource.store.rawbuffer")):
                    raise Unsupported(f"line {call.line} calls @{call.callee}, which is not matched with DXIL's op")
        for function in self.after.definitions:
            self.uses = UseLists(function)
            for block in CFG(function).order:
                instrs, block.instrs = block.instrs, []
                self.out = block.instrs
                for self.at in instrs:
                    row = dx_op_of(self.at)
                    if row and row.name in self.ops:
                        if made := self.ops[row.name](*self.at.arguments[1:]):
                            self.replaced[self.at] = made
                    elif self.at not in self.replaced:
                        self.out.append(self.at)
            function.replace(self.replaced)
            for user in function.instructions():
                if (row := dx_op_of(user)) and any(operand.type.kind == "target" for operand in user.operands):
                    raise Unsupported(
                        f"line {user.line} of AFTER calls {row.name}, which clang 22 has no intrinsic for"
                    )

    def _add(self, op: str, t: Type, *operands: Value, **fields: Any) -> Instr:
        self.out.append(Instr(op, t, list(operands), line=self.at.line, **fields))
        return self.out[-1]

    def _plus(self, value: Value, constant: int) -> Value:
        if isinstance(value, Const):
            return Const(I32, value.bits + constant)
        return self._add("add", I32, value, Const(I32, constant)) if constant else value

    def _call(self, like: Function, *operands: Value) -> Instr:
        callee = self.after.declare(like.name, like.result, like.signature[1:], like.attributes)
        return self._add("call", like.result, *operands, callee)

    def _resource(self, handle: Value) -> Resource:
        if handle not in self.resources:
            raise Unsupported(f"line {self.at.line} of AFTER uses a handle that is not followed to its resource")
        return self.resources[handle]

    def _intrinsic(self, word: str, handle: Value, *operands: Value) -> Instr:
        """Call BEFORE's intrinsic for this type of handle."""
        t = self.declared[self._resource(handle)].handle
        calls = (call for function in self.before.definitions for call in function.instructions())
        like = next((c.operands[-1] for c in calls if resource_call(c) == word and c.operands[0].type is t), None)
        if not isinstance(like, Function):
            raise Unsupported(f"line {self.at.line} of AFTER is a {word} of a resource that has none in BEFORE")
        return self._call(like, handle, *operands)

    def _create(self, cls: Const, number: Const, register: Value, is_nonuniform: Value) -> Value:
        found = (each for each in self.declared if (CLASSES.index(each.cls), each.id) == (cls.bits, number.bits))
        return self._handle(next(found, None), register, is_nonuniform)

    def _create_from_binding(self, binding: Value, register: Value, is_nonuniform: Value) -> Value:
        fields = binding.operands if isinstance(binding, Aggregate) else [Const(I32, 0)] * 4
        key = tuple(field.bits if isinstance(field, Const) else None for field in fields)
        found = (each for each in self.declared if (each.first, each.last, each.space, CLASSES.index(each.cls)) == key)
        return self._handle(next(found, None), register, is_nonuniform)

    def _handle(self, resource: Resource | None, register: Value, is_nonuniform: Value) -> Value:
        if resource is None:
            raise Unsupported(f"line {self.at.line} of AFTER makes a handle of a resource that it does not list")
        self.resources[self.at], declared = resource, self.declared[resource]
        index = self._plus(register, -resource.first)
        if is_nonuniform == Const(I1, 1):
            mark = self.after.declare("llvm.dx.resource.nonuniformindex", I32, [I32], Attributes.of("readnone"))
            index = self._add("call", I32, index, mark)
        return self._call(declared.callee, *declared.numbers, index, zero(PTR))

    def _annotate(self, handle: Value, properties: Value) -> Value:
        self.resources[self.at] = self._resource(handle)
        return self.replaced[handle]

    def _take(self, field: Callable[[int], Value]) -> None:
        """Give each field that is taken from this call's result its value."""
        for user in self.uses.users(self.at):
            if user.op != "extractvalue":
                raise Unsupported(f"line {user.line} of AFTER uses all of a load's result at once")
            self.replaced[user] = field(user.indices[0])

    def _dimensions(self, handle: Value, level: Value) -> None:
        self._take(lambda n: Special(I32, "undef") if n else self._intrinsic("getdimensions", handle))

    def _rows(self, resource: Resource) -> Variable:
        """The members of a constant buffer as one array of rows, which both sides then have."""
        declared, layout = self.declared[resource], self.before.layout
        struct, nodes = declared.handle.parts[0], self.before.named_metadata.get("hlsl.cbs", [])
        held = [
            n for n in nodes if n.operands and isinstance(v := n.operands[0], Variable) and v.content is declared.handle
        ]
        if len(held) != 1 or not is_laid_out_alike(struct, declared.name, layout):
            raise Unsupported(f"clang and HLSL lay out the constant buffer '{declared.name}' differently")
        variable, *members = held[0].operands
        offsets = (layout.offset(struct, n) for n, part in enumerate(struct.parts) if not is_padding(part))
        places = {member: at for member, at in zip(members, offsets, strict=False) if isinstance(member, Variable)}
        if not (places and isinstance(variable, Variable)):
            raise Unsupported(f"AFTER reads the constant buffer '{declared.name}', of which BEFORE has no member")
        old = merge_members(self.before, ConstantBuffer(held[0], variable, struct, places))
        new = self.after.symbols[old.name] = Variable(old.name, old.content, None, old.linkage, space=old.type.space)
        new.qualifiers, new.align = old.qualifiers, old.align
        return new

    def _clamped(self, index: Value, count: int) -> Value:
        if isinstance(index, Const):
            return Const(I32, min(index.bits, count - 1))
        is_inside = self._add("icmp", I1, index, Const(I32, count), detail="ult")
        return self._add("select", I32, is_inside, index, Const(I32, count - 1))

    def _load_row(self, handle: Value, row: Value) -> None:
        """A row past the end may be loaded, and is not used."""
        resource, t = self._resource(handle), self.at.type.parts[0]
        rows = self.rows.get(resource) or self.rows.setdefault(resource, self._rows(resource))
        row = self._clamped(row, rows.content.count)
        source = types.array(t, self.at.type.count)

        def lane(n: int) -> Value:
            place = self._add("getelementptr", rows.type, rows, row, Const(I32, n), source=source)
            return self._add("load", t, place, align=1)

        self._take(lane)

    def _source(self, element: Type, offset: Value) -> Value:
        """Clang's offset of the byte at HLSL's."""
        found = [_ASTRAY if each is None else each for each in sources(element, self.before.layout)]
        if found == list(range(len(found))):
            return offset
        offset = self._clamped(offset, len(found) + 1)
        entries = [Const(I32, each) for each in (*found, _ASTRAY)]
        if isinstance(offset, Const):
            return entries[offset.bits]
        t, name = types.array(I32, len(entries)), f"offsets.{len(self.after.symbols)}"
        table = self.after.symbols[name] = Variable(name, t, Aggregate(t, entries), "internal", "constant")
        table.align = 4
        return self._add("load", I32, self._add("getelementptr", PTR, table, offset, source=I32), align=4)

    def _place(self, handle: Value, index: Value, offset: Value, distance: int) -> Value:
        """The pointer to the scalar that lies `distance` bytes past these coordinates."""
        resource = self._resource(handle)
        if resource.kind is Kind.STRUCTURED_BUFFER:
            offset = self._source(self.declared[resource].handle.parts[0], self._plus(offset, distance))
        else:
            offset = Const(I32, distance)
        name, t = f"llvm.dx.resource.getpointer.p0.t{resource.cls}{resource.id}", self.declared[resource].handle
        callee = self.after.declare(name, PTR, [t, I32], Attributes.of("readnone"))
        return self._add("getelementptr", PTR, self._add("call", PTR, handle, index, callee), offset, source=I8)

    def _read(self, handle: Value, index: Value, offset: Value, t: Type, lane: int) -> Value:
        return self._add("load", t, self._place(handle, index, offset, lane * t.bits // 8), align=1)

    def _load(self, handle: Value, index: Value, offset: Value, mask: Value = _EVERY_LANE, *_: Value) -> None:
        t = self.at.type.parts[0]

        def field(n: int) -> Value:
            if n == _STATUS:
                raise Unsupported(f"line {self.at.line} of AFTER reads the status of a load")
            is_loaded = isinstance(mask, Const) and mask.bits >> n & 1
            return self._read(handle, index, offset, t, n) if is_loaded else Special(t, "undef")

        self._take(field)

    def _vector(self, lanes: list[Value]) -> Value:
        whole: Value = Special(types.vector(lanes[0].type, len(lanes)), "poison")
        for n, lane in enumerate(lanes):
            whole = self._add("insertelement", whole.type, whole, lane, Const(I32, n))
        return whole

    def _load_vector(self, handle: Value, index: Value, offset: Value, alignment: Value) -> None:
        t = self.at.type.parts[0]

        def field(n: int) -> Value:
            if n:
                raise Unsupported(f"line {self.at.line} of AFTER reads the status of a load")
            return self._vector([self._read(handle, index, offset, t.scalar, lane) for lane in range(t.lanes)])

        self._take(field)

    def _write(self, handle: Value, index: Value, offset: Value, value: Value, lane: int) -> None:
        self._add("store", VOID, value, self._place(handle, index, offset, lane * value.type.bits // 8), align=1)

    def _store(self, handle: Value, index: Value, offset: Value, *rest: Value) -> None:
        """A typed element is written at once, with as many lanes as it has."""
        resource, values, mask = self._resource(handle), rest[:4], rest[4]
        if resource.kind.is_typed:
            count = self.before.layout.bits(self.declared[resource].handle.parts[0]) // values[0].type.bits
            self._write(handle, index, offset, self._vector(list(values[:count])) if count > 1 else values[0], 0)
        for n, value in enumerate(values):
            if not resource.kind.is_typed and isinstance(mask, Const) and mask.bits >> n & 1:
                self._write(handle, index, offset, value, n)

    def _store_vector(self, handle: Value, index: Value, offset: Value, vector: Value, alignment: Value) -> None:
        for n in range(vector.type.lanes):
            self._write(
                handle, index, offset, self._add("extractelement", vector.type.scalar, vector, Const(I32, n)), n
            )
