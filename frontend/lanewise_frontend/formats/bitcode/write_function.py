"""Write the block of one function of a typed module."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import cast

from lanewise_frontend import ir
from lanewise_frontend.formats.bitcode import codes
from lanewise_frontend.formats.bitcode.attribute_lists import AttributeList, AttributeWriter
from lanewise_frontend.formats.bitcode.bitstream import BitBlock, Record, encode_signed
from lanewise_frontend.formats.bitcode.codes import InFunction, InMetadata, InSymbols
from lanewise_frontend.formats.bitcode.write_constants import BINARY_NUMBERS, CAST_NUMBERS, constant_block, in_order
from lanewise_frontend.formats.text import literals
from lanewise_frontend.formats.text.printer import local_names
from lanewise_frontend.ir import Aggregate, CallSite, Const, ConstExpr, Function, Instr, Special, Value, types
from lanewise_frontend.ir.metadata import Attachments
from lanewise_frontend.ir.types import Type

CONVENTION_NUMBERS = codes.numbers_of(codes.CONVENTIONS)
_PREDICATES = {"fcmp": codes.numbers_of(codes.FLOAT_PREDICATES), "icmp": codes.numbers_of(codes.INTEGER_PREDICATES)}
_ORDERINGS = codes.numbers_of(codes.ORDERINGS)
_ATOMIC_OPERATIONS = codes.numbers_of(codes.ATOMIC_OPERATIONS)
_TAILS = {"": 0, "tail": codes.TAIL_CALL, "musttail": codes.TAIL_CALL | codes.MUST_TAIL_CALL}
_CONSTANTS = (Const, Special, Aggregate, ConstExpr)
_ONE = Const(types.I32, 1)


@dataclass
class Ids:
    """The ids that records refer to. A type, list of attributes or kind of metadata gets one when it is first used."""

    types: dict[Type, int]
    values: dict[Value, int] = field(default_factory=dict)
    metadata: dict[Value, int] = field(default_factory=dict)
    kinds: dict[str, int] = field(default_factory=dict)
    attributes: AttributeWriter = field(default_factory=AttributeWriter)

    def add(self, values: Iterable[Value]) -> None:
        for value in values:
            self.values[value] = len(self.values)

    def of_attachments(self, attachments: Attachments) -> Iterator[int]:
        for kind, node in attachments:
            yield self.kinds.setdefault(kind, len(self.kinds))
            yield self.metadata[node]


def _implied_operand(instr: Instr) -> Value | None:
    """A constant that is an operand in bitcode but not in our IR: an alloca's count of 1, or a shuffle's mask."""
    if instr.op == "alloca" and not instr.operands:
        return _ONE
    if instr.op == "shufflevector":
        lanes = [Const(types.I32, n) if n >= 0 else Special(types.I32, "undef") for n in instr.indices]
        return Aggregate(instr.type.with_scalar(types.I32), lanes)
    return None


class FunctionWriter:
    """`next` is the id that the instruction at hand has, or would have if it had a result."""

    def __init__(self, function: Function, ids: Ids) -> None:
        self.function, self.ids, self.values, self.next = function, ids, ids.values, 0
        self.blocks: dict[Value, int] = {block: number for number, block in enumerate(function.blocks)}
        self.sites: dict[int, list[int]] = {}  # by the `id` of a site, which many calls share

    def write(self) -> BitBlock:
        ids, module_values, instrs = self.ids, len(self.values), list(self.function.instructions())
        operands = [[*i.operands, implied] if (implied := _implied_operand(i)) else i.operands for i in instrs]
        constants = in_order((v for each in operands for v in each if isinstance(v, _CONSTANTS)), self.values)
        for t in (types.I32, *(constant.type for constant in constants)):
            ids.types.setdefault(t, len(ids.types))
        ids.add([*self.function.parameters, *constants])
        self.next = len(self.values)
        ids.add(instr for instr in instrs if instr.type is not types.VOID)
        items: list[Record | BitBlock] = [[InFunction.DECLARE_BLOCKS, len(self.blocks)]]
        items.append(constant_block(constants, self.values, ids.types))
        for instr, its_operands in zip(instrs, operands, strict=True):
            items.append(self.record(instr, its_operands))
            self.next += instr.type is not types.VOID
        items += [self.names(instrs), self.attachments(instrs)]
        while len(self.values) > module_values:
            self.values.popitem()
        return BitBlock(codes.FUNCTION_BLOCK, [item for item in items if isinstance(item, list) or item.items])

    def names(self, instrs: list[Instr]) -> BitBlock:
        block = BitBlock(codes.SYMBOL_BLOCK)
        values: list[ir.Argument | ir.Block | Instr] = [*self.function.parameters, *self.function.blocks, *instrs]
        if any(value.name for value in values):
            for value, name in local_names(self.function).items():
                if not name[1:].isdecimal():
                    is_block = value.type is types.LABEL
                    head = [InSymbols.BLOCK, self.blocks[value]] if is_block else [InSymbols.VALUE, self.values[value]]
                    block.items.append([*head, *literals.name_bytes(name[1:])])
        return block

    def attachments(self, instrs: list[Instr]) -> BitBlock:
        block = BitBlock(codes.ATTACHMENT_BLOCK)
        if self.function.metadata:
            block.items.append([InMetadata.ATTACHMENT, *self.ids.of_attachments(self.function.metadata)])
        for number, instr in enumerate(instrs):
            if instr.metadata.items:
                block.items.append([InMetadata.ATTACHMENT, number, *self.ids.of_attachments(instr.metadata)])
        return block

    def relative_id(self, value: Value) -> int:
        return self.next - self.values[value] & codes.ID_MASK

    def typed(self, *values: Value) -> list[int]:
        """The relative ids of values, each followed by its type if it is a forward reference."""
        numbers = []
        for value in values:
            distance = self.next - self.values[value]
            numbers += [distance] if distance > 0 else [distance & codes.ID_MASK, self.ids.types[value.type]]
        return numbers

    def pair(self, first: Value, second: Value) -> list[int]:
        return [*self.typed(first), self.relative_id(second)]

    def record(self, i: Instr, operands: list[Value]) -> Record:
        op, type_ids = i.op, self.ids.types
        if op == "call":
            callee = operands[-1]
            head = [InFunction.CALL, *self.site(i.site), type_ids[callee.type.parts[0]]]
            return [*head, self.relative_id(callee), *map(self.relative_id, operands[:-1])]
        if op in BINARY_NUMBERS or op in _PREDICATES:
            flags = [codes.encode_flags(op, i.flags)] if i.flags else []
            if op in _PREDICATES:
                return [InFunction.COMPARE, *self.pair(*operands), _PREDICATES[op][i.detail], *flags]
            return [InFunction.BINARY, *self.pair(*operands), BINARY_NUMBERS[op], *flags]
        if op in CAST_NUMBERS:
            return [InFunction.CAST, *self.typed(*operands), type_ids[i.type], CAST_NUMBERS[op]]
        match op:
            case "extractvalue":
                return [InFunction.EXTRACT_VALUE, *self.typed(*operands), *i.indices]
            case "insertvalue":
                return [InFunction.INSERT_VALUE, *self.typed(*operands), *i.indices]
            case "select":
                return [InFunction.SELECT, *self.pair(*operands[1:]), *self.typed(operands[0])]
            case "extractelement":
                return [InFunction.EXTRACT_ELEMENT, *self.typed(*operands)]
            case "insertelement" | "shufflevector":
                code = InFunction.SHUFFLE if op == "shufflevector" else InFunction.INSERT_ELEMENT
                return [code, *self.pair(*operands[:2]), *self.typed(operands[2])]
            case "phi" | "br" | "switch" | "ret" | "unreachable":
                return self.control(i)
        return self.memory(i, operands)

    def site(self, site: CallSite | None) -> list[int]:
        if (found := self.sites.get(id(site))) is None:
            given = site or CallSite()
            attributes = self.ids.attributes.id(AttributeList(given.attributes, given.result, given.arguments))
            word = CONVENTION_NUMBERS[given.convention] << 1 | _TAILS[given.tail] | codes.CALL_STATES_TYPE
            found = self.sites[id(site)] = [attributes, word]
        return found

    def control(self, i: Instr) -> Record:
        operands, targets = i.operands, [self.blocks[block] for block in i.blocks]
        if i.op == "br":
            return [InFunction.BR, *targets, *map(self.relative_id, operands)]
        if i.op == "phi":
            distances = [encode_signed(self.next - self.values[value]) for value in operands]
            return [InFunction.PHI, self.ids.types[i.type], *_interleaved(distances, targets)]
        if i.op == "switch":
            numbers = [self.relative_id(operands[0]), *(self.values[case] for case in operands[1:])]
            return [InFunction.SWITCH, self.ids.types[operands[0].type], *_interleaved(numbers, targets)]
        return [InFunction.RET if i.op == "ret" else InFunction.UNREACHABLE, *self.typed(*operands)]

    def memory(self, i: Instr, operands: list[Value]) -> Record:
        type_ids, align, volatile = self.ids.types, i.align.bit_length(), int("volatile" in i.flags)
        orderings = [_ORDERINGS[word] for word in i.ordering.split()]
        atomic = [orderings[0], codes.ALL_THREADS] if orderings else []
        match i.op:
            case "getelementptr":
                source = type_ids[cast(Type, i.source)]
                return [InFunction.GEP, int("inbounds" in i.flags), source, *self.typed(*operands)]
            case "load":
                code = InFunction.ATOMIC_LOAD if atomic else InFunction.LOAD
                return [code, *self.typed(*operands), type_ids[i.type], align, volatile, *atomic]
            case "store":
                code = InFunction.ATOMIC_STORE if atomic else InFunction.STORE
                return [code, *self.typed(operands[1], operands[0]), align, volatile, *atomic]
            case "alloca":
                count = [type_ids[operands[0].type], self.values[operands[0]]]
                return [InFunction.ALLOCA, type_ids[i.type.parts[0]], *count, align | codes.ALLOCA_STATES_TYPE]
            case "atomicrmw":
                return [InFunction.ATOMIC_RMW, *self.pair(*operands), _ATOMIC_OPERATIONS[i.detail], volatile, *atomic]
            case "cmpxchg":
                accessed = [*self.typed(operands[0]), *self.pair(*operands[1:])]
                return [InFunction.CMPXCHG, *accessed, volatile, *atomic, orderings[1], int("weak" in i.flags)]
        return [InFunction.FENCE, *atomic]


def _interleaved(firsts: list[int], seconds: list[int]) -> list[int]:
    return [number for pair in zip(firsts, seconds, strict=True) for number in pair]
