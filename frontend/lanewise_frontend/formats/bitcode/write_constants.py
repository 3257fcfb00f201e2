"""Give constants their ids, and write them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from lanewise_frontend.formats.bitcode import codes
from lanewise_frontend.formats.bitcode.bitstream import BitBlock, Record, encode_signed
from lanewise_frontend.formats.bitcode.codes import InConstants
from lanewise_frontend.ir import Aggregate, Const, ConstExpr, Special, User, Value, types
from lanewise_frontend.ir.types import Type

CAST_NUMBERS = codes.numbers_of(codes.CASTS)
BINARY_NUMBERS = codes.numbers_of(codes.INTEGER_BINARY) | codes.numbers_of(codes.FLOAT_BINARY)
_DATA_TYPES = (types.I8, types.I16, types.I32, types.I64, types.FLOAT, types.DOUBLE)  # 3.7 has no data of halves


def _is_data(value: Value) -> bool:
    """Is this a `ConstantDataSequential`, whose elements are written as numbers and need no ids?"""
    if not isinstance(value, Aggregate) or value.type.kind == "struct" or value.type.parts[0] not in _DATA_TYPES:
        return False
    return all(isinstance(member, Const) for member in value.operands)


def _gather(value: Value, known: Mapping[Value, int], uses: dict[Value, int], composites: dict[Value, None]) -> None:
    """Count the uses of plain constants, and list each composite after its operands."""
    if value in known:
        return
    if isinstance(value, (Const, Special)):
        uses[value] = uses.get(value, 0) + 1
    elif isinstance(value, (Aggregate, ConstExpr)) and value not in composites:
        if not _is_data(value):
            for operand in value.operands:
                _gather(operand, known, uses, composites)
        composites[value] = None


def in_order(used: Iterable[Value], known: Mapping[Value, int]) -> list[Value]:
    """The constants among and inside the values that have no id yet.

    Plain ones come first, those of a type together, so that the type is stated once. The most used come last, since
    the operands of instructions count back. Composites follow, each after its operands.
    """
    uses: dict[Value, int] = {}
    composites: dict[Value, None] = {}
    for value in used:
        _gather(value, known, uses, composites)
    by_type: dict[Type, list[Value]] = {}
    for value in sorted(uses, key=uses.__getitem__, reverse=True):
        by_type.setdefault(value.type, []).append(value)
    return [*(value for group in reversed(by_type.values()) for value in reversed(group)), *composites]


def _record(value: Value, ids: Mapping[Value, int], type_ids: Mapping[Type, int]) -> Record:
    if isinstance(value, Special):
        return [InConstants.UNDEF if value.word == "undef" else InConstants.NULL]
    if isinstance(value, Const):
        if not value.bits:
            return [InConstants.NULL]
        if value.type.kind == "float":
            return [InConstants.FLOAT, value.bits]
        if value.type.bits > 64:
            data = value.bits.to_bytes((value.bits.bit_length() + 63) // 64 * 8, "little")
            words = (int.from_bytes(data[at : at + 8], "little", signed=True) for at in range(0, len(data), 8))
            return [InConstants.WIDE_INTEGER, *map(encode_signed, words)]
        return [InConstants.INTEGER, encode_signed(value.signed)]
    operands = cast(User, value).operands
    if not isinstance(value, ConstExpr):
        if not operands:
            return [InConstants.NULL]
        if _is_data(value):
            return [InConstants.DATA, *(cast(Const, member).bits for member in operands)]
        return [InConstants.AGGREGATE, *(ids[member] for member in operands)]
    typed = [number for operand in operands for number in (type_ids[operand.type], ids[operand])]
    if value.op in CAST_NUMBERS:
        return [InConstants.CAST, CAST_NUMBERS[value.op], *typed]
    if value.op in BINARY_NUMBERS:
        flags = [codes.encode_flags(value.op, value.flags)] if value.flags else []
        return [InConstants.BINARY, BINARY_NUMBERS[value.op], ids[operands[0]], ids[operands[1]], *flags]
    if not value.source:
        raise codes.inexpressible(f"a constant '{value.op}'", value.line)
    return [InConstants.INBOUNDS_GEP if value.flags else InConstants.GEP, type_ids[value.source], *typed]


def constant_block(constants: Sequence[Value], ids: Mapping[Value, int], type_ids: Mapping[Type, int]) -> BitBlock:
    block, current = BitBlock(codes.CONSTANT_BLOCK), None
    for value in constants:
        if value.type is not current:
            block.items.append([InConstants.SET_TYPE, type_ids[current := value.type]])
        block.items.append(_record(value, ids, type_ids))
    return block
