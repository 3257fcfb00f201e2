"""Turn memcpy, memmove and memset into loads and stores.

A short one of constant length becomes one load and one store, at the call's own pointers, of a struct that has a field
for each scalar on the way. Rules split those and make every address. Any other needs a loop, which rules cannot make:
that loop has plain GEPs and accesses, which the rules then flatten.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import partial

from lanewise.passes.builder import Builder, expand_each
from lanewise_frontend import ir
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Block, Const, Instr, Module, Value, types
from lanewise_frontend.ir.address import Addresses, alignment
from lanewise_frontend.ir.layout import Layout, common_alignment, is_bit_packed
from lanewise_frontend.ir.ops import BULK, intrinsic_stem
from lanewise_frontend.ir.storage import content, innermost, is_defined_here
from lanewise_frontend.ir.types import Type

_UNROLLED = 4096  # bytes
_GENERIC = types.pointer(4)  # the one address space that overlaps others


def _kind(instr: Instr) -> str:
    stem = intrinsic_stem(instr.callee).removesuffix(".inline")
    return stem if stem in BULK else ""


def _scalars(t: Type, start: int, low: int, high: int, layout: Layout) -> Iterator[tuple[int, Type]]:
    """The scalars of a `t` at `start` that lie wholly between two offsets."""
    if not t.is_composite:
        if low <= start and start + layout.store_size(t) <= high and layout.store_size(t) == layout.size(t):
            yield start, t
    elif layout.size(t) and not is_bit_packed(t):
        indices = range(t.count)
        if t.kind != "struct":
            stride = layout.offset(t, 1)
            indices = indices[max(0, (low - start) // stride) : max(0, -((start - high) // stride))]
        for index in indices:
            yield from _scalars(t.member(index), start + layout.offset(t, index), low, high, layout)


class _Expander:
    def __init__(self, module: Module, warnings: list[Diagnostic]) -> None:
        self.layout, self.resolve, self.warnings = module.layout, Addresses(module.layout), warnings

    def room(self, pointer: Value) -> int | None:
        """The bytes from a fixed address to the end of its variable."""
        address = self.resolve(pointer)
        t = content(address.root)
        if t is None or address.terms or (isinstance(address.root, Instr) and address.root.operands):
            return None
        return self.layout.size(t) - address.offset if self.layout.size(t) and is_defined_here(address.root) else None

    def clamp(self, call: Instr, pointers: list[Value]) -> None:
        """Clang 22 counts a `float3` as 16 bytes where its layout says 12, and so copies past the end."""
        length = call.operands[2]
        room = min((n for n in map(self.room, pointers) if n is not None), default=None)
        if isinstance(length, Const) and room is not None and 0 <= room < length.bits:
            call.operands[2] = Const(length.type, room)
            message = f"this {_kind(call)} of {length.bits} bytes runs past its variable; it is cut to {room}"
            self.warnings.append(Diagnostic(message, call.line, severity="warning"))

    def fields(self, pointers: list[Value], size: int) -> list[Type]:
        """Cover `size` bytes with the scalars of a variable of ours, and what they leave with words."""
        scalars: dict[int, Type] = {}
        for address in map(self.resolve, pointers):
            if not scalars and (t := content(address.root)) is not None and self.layout.size(t):
                low = address.offset % self.layout.size(t)
                found = _scalars(t, 0, low, low + size, self.layout)
                bytes_only = innermost(t).scalar is types.I8
                scalars = {at - low: c for at, c in found if c.bits % 16 == 0 or (bytes_only and c is types.I8)}
        fields, at = list[Type](), 0
        while at < size:
            free = next((n for n in range(1, 4) if at + n in scalars or at + n == size), 4)
            fields.append(
                scalars.get(at) or types.integer(8 * min(common_alignment(4, at), 1 << free.bit_length() - 1))
            )
            at += self.layout.store_size(fields[-1])
        return fields

    def straight(self, call: Instr, pointers: list[Value], size: int) -> list[Instr]:
        made: list[Instr] = []
        fields = self.fields(pointers, size)
        t = types.array(fields[0], len(fields)) if len(set(fields)) == 1 else types.struct(fields, packed=True)
        if len(pointers) == 2:
            made.append(_access(call, 1, pointers[1], t))
            return [*made, _access(call, 0, pointers[0], made[0])]
        filled = {field: _filled(call, field, self.layout, made) for field in dict.fromkeys(fields)}
        value: Value = ir.Aggregate(t, [filled[field] for field in fields])
        if made or not isinstance(call.operands[1], Const):
            value = ir.Special(t, "poison")
            for index, field in enumerate(fields):
                made.append(value := Instr("insertvalue", t, [value, filled[field]], indices=(index,), line=call.line))
        return [*made, _access(call, 0, pointers[0], value)]

    def unit(self, pointers: list[Value], length: Value) -> Type:
        """What one turn of a loop moves."""
        held = (content(self.resolve(pointer).root) for pointer in pointers)
        scalars = [innermost(t).scalar for t in held if t is not None]
        candidates = [t for t in scalars if t.kind in ("int", "float") and self.layout.size(t) * 8 == t.bits]
        return next(t for t in (*candidates, types.I32, types.I16, types.I8) if alignment(length) * 8 % t.bits == 0)

    def loop(self, call: Instr, pointers: list[Value], head: Block, tail: Block) -> Block:
        """End `head` with a branch into a new loop, which leaves for `tail`. A memmove may run backwards."""
        length, unit, name = call.operands[2], self.unit(pointers, call.operands[2]), _kind(call)
        size, body = self.layout.size(unit), Block(f"{name}.loop")

        def emit(block: Block, op: str, result: Type, *operands: Value, detail: str = "") -> Instr:
            block.instrs.append(Instr(op, result, list(operands), detail=detail, line=call.line))
            return block.instrs[-1]

        t = max(length.type, *(self.layout.index_type(pointer.type) for pointer in pointers), key=lambda t: t.bits)
        t = t if length.type.bits < 32 else length.type  # a GEP extends the sign of its index
        length = length if t is length.type else emit(head, "zext", t, length)
        count = emit(head, "lshr", t, length, Const(t, size.bit_length() - 1)) if size > 1 else length
        value = _filled(call, unit, self.layout, head.instrs) if name == "memset" else None
        index = turn = emit(body, "phi", t, Const(t, 0))
        if name == "memmove" and (pointers[0].type is pointers[1].type or _GENERIC in (p.type for p in pointers)):
            common = pointers[0].type if pointers[0].type is pointers[1].type else _GENERIC
            compared = [p if p.type is common else emit(head, "addrspacecast", common, p) for p in pointers]
            backwards = emit(head, "icmp", types.I1, *compared, detail="ugt")
            mirrored = emit(body, "sub", t, emit(head, "sub", t, count, Const(t, 1)), turn)
            index = emit(body, "select", t, backwards, mirrored, turn)
        places = [emit(body, "getelementptr", pointer.type, pointer, index) for pointer in pointers]
        for place in places:
            place.source = unit
        if value is None:
            body.instrs.append(value := _access(call, 1, places[1], unit, size))
        body.instrs.append(_access(call, 0, places[0], value, size))
        turn.operands.append(emit(body, "add", t, turn, Const(t, 1)))
        turn.blocks = [head, body]
        for block, done in ((head, Const(t, 0)), (body, turn.operands[1])):
            emit(block, "br", types.VOID, emit(block, "icmp", types.I1, done, count, detail="ne")).blocks = [body, tail]
        return body

    def expand(self, illegal: Collection[str], b: Builder) -> None:
        call, kind, current = b.at, _kind(b.at), b.blocks[-1]
        pointers = call.operands[: 1 if kind == "memset" else 2]
        self.clamp(call, pointers)
        if kind not in illegal:
            b.put(call)
        elif isinstance(length := call.operands[2], Const) and length.bits <= _UNROLLED:
            current.instrs += self.straight(call, pointers, length.bits) if length.bits else []
        else:
            tail = Block(f"{kind}.done")
            b.blocks += [self.loop(call, pointers, current, tail), tail]


def _access(call: Instr, argument: int, pointer: Value, what: Type | Value, stride: int = 0) -> Instr:
    """A load of a type, or a store of a value, with the alignment and volatility that the call states."""
    made = Instr("load", what, [pointer]) if isinstance(what, Type) else Instr("store", types.VOID, [what, pointer])
    made.align, made.line = common_alignment(call.argument_attributes(argument).number("align") or 1, stride), call.line
    made.flags = () if call.operands[3] == Const(types.I1, 0) else ("volatile",)
    made.metadata = call.metadata.only("dbg", "alias.scope", "noalias")
    return made


def _filled(call: Instr, t: Type, layout: Layout, made: list[Instr]) -> Value:
    """A scalar with the memset's byte in each of its bytes."""
    byte, whole = call.operands[1], types.integer(8 * layout.store_size(t))
    ones = int.from_bytes(b"\1" * layout.store_size(t), "little")
    if isinstance(byte, Const) and (t.kind in ("int", "float") or not byte.bits):
        return Const(t, byte.bits * ones) if byte.bits else ir.zero(t)
    value = byte
    if whole is not types.I8:
        made.append(Instr("zext", whole, [byte], line=call.line))
        made.append(value := Instr("mul", whole, [made[-1], Const(whole, ones)], line=call.line))
    if t is not whole:
        made.append(value := Instr("inttoptr" if t.kind == "ptr" else "bitcast", t, [value], line=call.line))
    return value


def expand_bulk(module: Module, illegal: Collection[str], warnings: list[Diagnostic]) -> None:
    """Expand the calls of the `illegal` kinds, and clamp all that run past a variable."""
    expander = _Expander(module, warnings)
    for function in module.definitions:
        if calls := set(filter(_kind, function.instructions())):
            expand_each(function, calls, partial(expander.expand, illegal))
