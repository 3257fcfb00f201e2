"""Read instructions: a method for each kind of record.

Operands count back from the id of the next value. One that is not defined yet gets a `Forward`, and brings its type
along unless the instruction implies it. LLVM's verifier, which sees only the disassembly, checks the rest.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from lanewise_frontend import ir
from lanewise_frontend.formats.bitcode import codes, read_constants, records
from lanewise_frontend.formats.bitcode.attribute_lists import AttributeReader
from lanewise_frontend.formats.bitcode.bitstream import damaged, decode_signed
from lanewise_frontend.formats.bitcode.codes import InFunction
from lanewise_frontend.formats.bitcode.read_constants import binary_op, gep_type, pointee, require_type
from lanewise_frontend.formats.bitcode.read_metadata import MetadataReader
from lanewise_frontend.formats.budget import TextBudget
from lanewise_frontend.ir import Block, CallSite, Const, Function, Instr, Special, Value, types
from lanewise_frontend.ir.types import Type

Operands = Iterator[int]
_ONE = Const(types.I32, 1)
_decode_flags = cache(codes.decode_flags)


@dataclass
class Tables:
    """What records refer to by id. A function's values follow the module's while it is read."""

    types: list[Type]
    values: list[Value]
    attributes: AttributeReader
    metadata: MetadataReader
    budget: TextBudget


class Forward(Value):
    __slots__ = ("id",)

    def __init__(self, type: Type, id: int) -> None:
        self.type, self.id = type, id


def _ordering(operands: Operands) -> str:
    ordering = records.meaning(codes.ORDERINGS, next(operands), "atomic ordering")
    if next(operands) != codes.ALL_THREADS:
        raise records.unsupported("an atomic access in the scope of a single thread")
    return ordering


def _flag(word: str, is_set: int) -> tuple[str, ...]:
    return (word,) if is_set else ()


class InstructionReader:
    def __init__(self, tables: Tables, blocks: list[Block]) -> None:
        self.tables, self.values, self.blocks = tables, tables.values, blocks
        self.sites: dict[tuple[int, int, int], CallSite] = {}

    def type(self, operands: Operands) -> Type:
        return records.entry(self.tables.types, next(operands), "type")

    def block(self, id: int) -> Block:
        return records.entry(self.blocks, id, "block")

    def typed(self, operands: Operands, distance: int | None = None) -> Value:
        """An operand whose type follows it if it is a forward reference."""
        id = len(self.values) - (next(operands) if distance is None else distance) & codes.ID_MASK
        return self.values[id] if id < len(self.values) else Forward(self.type(operands), id)

    def value(self, distance: int, t: Type) -> Value:
        """An operand whose type is known."""
        id = len(self.values) - distance & codes.ID_MASK
        return require_type(self.values[id], t) if id < len(self.values) else Forward(t, id)

    def pair(self, operands: Operands) -> list[Value]:
        first = self.typed(operands)
        return [first, self.value(next(operands), first.type)]

    def vector(self, operands: Operands) -> Value:
        value = self.typed(operands)
        if value.type.kind != "vector":
            raise damaged(f"a value of type {value.type.text[:80]} stands where a vector is needed")
        return value

    def binary(self, operands: Operands) -> Instr:
        pair = self.pair(operands)
        op = binary_op(next(operands), pair[0].type)
        return Instr(op, pair[0].type, pair, flags=_decode_flags(op, next(operands, 0) & 31))

    def compare(self, operands: Operands) -> Instr:
        pair = self.pair(operands)
        t = pair[0].type
        op, table = ("fcmp", codes.FLOAT_PREDICATES) if t.scalar.kind == "float" else ("icmp", codes.INTEGER_PREDICATES)
        predicate = records.meaning(table, next(operands), f"{op} predicate")
        flags = _decode_flags(op, next(operands, 0) & 31)
        return Instr(op, t.with_scalar(types.I1), pair, flags=flags, detail=predicate)

    def cast(self, operands: Operands) -> Instr:
        value, t = self.typed(operands), self.type(operands)
        return Instr(records.meaning(codes.CASTS, next(operands), "cast"), t, [value])

    def select(self, operands: Operands) -> Instr:
        pair = self.pair(operands)
        return Instr("select", pair[0].type, [self.typed(operands), *pair])

    def extract_element(self, operands: Operands) -> Instr:
        vector = self.vector(operands)
        return Instr("extractelement", vector.type.scalar, [vector, self.typed(operands)])

    def insert_element(self, operands: Operands) -> Instr:
        vector = self.vector(operands)
        lane = self.value(next(operands), vector.type.scalar)
        return Instr("insertelement", vector.type, [vector, lane, self.typed(operands)])

    def shuffle(self, operands: Operands) -> Instr:
        first = self.vector(operands)
        second, mask = self.value(next(operands), first.type), self.vector(operands)
        self.tables.budget.spend(len("i32 0, ") * mask.type.count)
        lanes = [ir.member(mask, index) for index in range(mask.type.count)]
        if mask.type.scalar is not types.I32 or not all(isinstance(lane, (Const, Special)) for lane in lanes):
            raise damaged("the mask of a shufflevector is no vector of plain numbers")
        indices = tuple(lane.bits if isinstance(lane, Const) else -1 for lane in lanes)
        if max(indices, default=0) >= 2 * first.type.count:
            raise damaged("the mask of a shufflevector names a lane that its operands lack")
        return Instr("shufflevector", mask.type.with_scalar(first.type.scalar), [first, second], indices=indices)

    def extract_value(self, operands: Operands) -> Instr:
        whole, path = self.typed(operands), tuple(operands)
        return Instr("extractvalue", _member(whole.type, path), [whole], indices=path)

    def insert_value(self, operands: Operands) -> Instr:
        whole, part, path = self.typed(operands), self.typed(operands), tuple(operands)
        return Instr("insertvalue", whole.type, [whole, require_type(part, _member(whole.type, path))], indices=path)

    def gep(self, operands: Operands) -> Instr:
        flags, source = _flag("inbounds", next(operands)), self.type(operands)
        values = [self.typed(operands), *[self.typed(operands, distance) for distance in operands]]
        return Instr("getelementptr", gep_type(source, values), values, flags=flags, source=source)

    def alloca(self, operands: Operands) -> Instr:
        content, count_type = self.type(operands), self.type(operands)
        count, word = self.value(len(self.values) - next(operands), count_type), next(operands)
        if word >> 5 != codes.ALLOCA_STATES_TYPE >> 5:
            raise records.unsupported(f"an alloca with the flags {word >> 5}")
        counts, align = [] if count == _ONE else [count], records.alignment(word & 31)
        return Instr("alloca", types.typed_pointer(content), counts, source=content, align=align)

    def access(self, made: Instr, operands: Operands) -> Instr:
        made.align, made.flags = records.alignment(next(operands)), _flag("volatile", next(operands))
        return made

    def atomic(self, made: Instr, operands: Operands) -> Instr:
        made.flags, made.ordering = ("atomic", *made.flags), _ordering(operands)
        return made

    def load(self, operands: Operands) -> Instr:
        pointer, t = self.typed(operands), self.type(operands)
        read_constants.require_pointee(pointer, t)
        return self.access(Instr("load", t, [pointer]), operands)

    def store(self, operands: Operands) -> Instr:
        pointer, value = self.typed(operands), self.typed(operands)
        read_constants.require_pointee(pointer, value.type)
        return self.access(Instr("store", types.VOID, [value, pointer]), operands)

    def atomic_load(self, operands: Operands) -> Instr:
        return self.atomic(self.load(operands), operands)

    def atomic_store(self, operands: Operands) -> Instr:
        return self.atomic(self.store(operands), operands)

    def atomic_rmw(self, operands: Operands) -> Instr:
        pointer = self.typed(operands)
        value = self.value(next(operands), pointee(pointer))
        operation = records.meaning(codes.ATOMIC_OPERATIONS, next(operands), "atomic operation")
        flags, ordering = _flag("volatile", next(operands)), _ordering(operands)
        return Instr("atomicrmw", value.type, [pointer, value], flags=flags, detail=operation, ordering=ordering)

    def cmpxchg(self, operands: Operands) -> Instr:
        pointer, pair = self.typed(operands), self.pair(operands)
        read_constants.require_pointee(pointer, pair[0].type)
        volatile, success = _flag("volatile", next(operands)), _ordering(operands)
        failure = records.meaning(codes.ORDERINGS, next(operands), "atomic ordering")
        flags, t = _flag("weak", next(operands)) + volatile, types.struct([pair[0].type, types.I1])
        return Instr("cmpxchg", t, [pointer, *pair], flags=flags, ordering=f"{success} {failure}")

    def fence(self, operands: Operands) -> Instr:
        return Instr("fence", types.VOID, [], ordering=_ordering(operands))

    def phi(self, operands: Operands) -> Instr:
        t, edges = self.type(operands), list(operands)
        if not edges or len(edges) % 2:
            raise damaged("a phi does not have a block for each value")
        values = [self.value(decode_signed(distance), t) for distance in edges[::2]]
        return Instr("phi", t, values, blocks=[self.block(id) for id in edges[1::2]])

    def site(self, attributes_id: int, word: int, arity: int) -> CallSite:
        if (key := (attributes_id, word, arity)) not in self.sites:
            listed = self.tables.attributes.get(attributes_id, arity)
            tail = "musttail" if word & codes.MUST_TAIL_CALL else "tail" if word & codes.TAIL_CALL else ""
            number = (word & ~(codes.MUST_TAIL_CALL | codes.CALL_STATES_TYPE)) >> 1
            convention = records.meaning(codes.CONVENTIONS, number, "calling convention")
            self.sites[key] = CallSite(tail, convention, listed.result, listed.parameters, listed.function)
        return self.sites[key]

    def call(self, operands: Operands) -> Instr:
        attributes_id, word = next(operands), next(operands)
        stated = self.type(operands) if word & codes.CALL_STATES_TYPE else None
        callee, distances = self.typed(operands), list(operands)
        if not isinstance(callee, Function):
            raise records.unsupported("a call of something other than a function")
        read_constants.require_pointee(callee, stated or pointee(callee))
        if len(distances) != len(callee.parameters):
            raise damaged(f"a call passes {len(distances)} arguments to @{callee.name[:80]}")
        if callee.name.startswith("llvm.dbg.") and callee.result is types.VOID:
            return Instr("call", types.VOID, [callee])  # its arguments are metadata, and it is stripped anyway
        values = [self.value(d, parameter.type) for d, parameter in zip(distances, callee.parameters, strict=True)]
        return Instr("call", callee.result, [*values, callee], site=self.site(attributes_id, word, len(values)))

    def ret(self, operands: Operands) -> Instr:
        return Instr("ret", types.VOID, [self.typed(operands, distance) for distance in operands])

    def br(self, operands: Operands) -> Instr:
        first, rest = self.block(next(operands)), list(operands)
        if not rest:
            return Instr("br", types.VOID, [], blocks=[first])
        second, condition = rest
        return Instr("br", types.VOID, [self.value(condition, types.I1)], blocks=[first, self.block(second)])

    def switch(self, operands: Operands) -> Instr:
        t = self.type(operands)
        value, targets = self.value(next(operands), t), list(operands)
        cases = [require_type(records.entry(self.values, id, "value"), t) for id in targets[1::2]]
        if len(targets) % 2 == 0 or not all(isinstance(case, Const) for case in cases):
            raise damaged("a switch does not have a plain number and a block for each case")
        return Instr("switch", types.VOID, [value, *cases], blocks=[self.block(id) for id in targets[::2]])

    def unreachable(self, operands: Operands) -> Instr:
        return Instr("unreachable", types.VOID, [], blocks=[])


READERS: dict[int, Callable[[InstructionReader, Operands], Instr]] = {
    InFunction.BINARY: InstructionReader.binary,
    InFunction.COMPARE: InstructionReader.compare,
    InFunction.CAST: InstructionReader.cast,
    InFunction.SELECT: InstructionReader.select,
    InFunction.EXTRACT_ELEMENT: InstructionReader.extract_element,
    InFunction.INSERT_ELEMENT: InstructionReader.insert_element,
    InFunction.SHUFFLE: InstructionReader.shuffle,
    InFunction.EXTRACT_VALUE: InstructionReader.extract_value,
    InFunction.INSERT_VALUE: InstructionReader.insert_value,
    InFunction.GEP: InstructionReader.gep,
    InFunction.ALLOCA: InstructionReader.alloca,
    InFunction.LOAD: InstructionReader.load,
    InFunction.STORE: InstructionReader.store,
    InFunction.ATOMIC_LOAD: InstructionReader.atomic_load,
    InFunction.ATOMIC_STORE: InstructionReader.atomic_store,
    InFunction.ATOMIC_RMW: InstructionReader.atomic_rmw,
    InFunction.CMPXCHG: InstructionReader.cmpxchg,
    InFunction.FENCE: InstructionReader.fence,
    InFunction.PHI: InstructionReader.phi,
    InFunction.CALL: InstructionReader.call,
    InFunction.RET: InstructionReader.ret,
    InFunction.BR: InstructionReader.br,
    InFunction.SWITCH: InstructionReader.switch,
    InFunction.UNREACHABLE: InstructionReader.unreachable,
}


def _member(t: Type, path: tuple[int, ...]) -> Type:
    for index in path:
        if not t.is_aggregate or index >= t.count:
            raise damaged(f"{t.text[:80]} has no member {index}")
        t = t.member(index)
    return t
