"""Read a block of constants. One may refer to a later one, so composites get their operands in a second pass."""

from __future__ import annotations

from collections.abc import Sequence

from lanewise_frontend import ir
from lanewise_frontend.errors import LimitError
from lanewise_frontend.formats import pointers
from lanewise_frontend.formats.bitcode import codes, records
from lanewise_frontend.formats.bitcode.bitstream import Record, damaged, decode_signed
from lanewise_frontend.formats.bitcode.codes import InConstants
from lanewise_frontend.formats.budget import TextBudget
from lanewise_frontend.ir import Aggregate, Const, ConstExpr, Instr, Special, Value, types
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_NESTING

Reference = tuple[int, Type]  # the id of an operand, and the type that it must have


def require_type(value: Value, t: Type) -> Value:
    if value.type is not t:
        raise damaged(f"a value of type {value.type.text[:80]} stands where {t.text[:80]} is needed")
    return value


def pointee(pointer: Value) -> Type:
    if pointer.type.kind != "ptr":
        raise damaged(f"a value of type {pointer.type.text[:80]} stands where a pointer is needed")
    return pointer.type.parts[0]


def require_pointee(pointer: Value, t: Type) -> None:
    if pointee(pointer) is not t:
        raise damaged(f"a pointer to {pointee(pointer).text[:80]} is used as one to {t.text[:80]}")


def gep_type(source: Type, operands: Sequence[Value]) -> Type:
    require_pointee(operands[0], source)
    try:
        return types.typed_pointer(pointers.indexed(source, operands[1:]), operands[0].type.space)
    except IndexError:
        raise damaged(f"the indices of a getelementptr lead nowhere in {source.text[:80]}") from None


def binary_op(number: int, t: Type) -> str:
    table = codes.FLOAT_BINARY if t.scalar.kind == "float" else codes.INTEGER_BINARY
    return records.meaning(table, number, "binary operation")


def _elements(t: Type, numbers: list[int]) -> Aggregate:
    if t.kind not in ("array", "vector") or t.parts[0].kind not in ("int", "float") or t.count != len(numbers):
        raise damaged(f"a constant of type {t.text[:80]} is given {len(numbers)} numbers")
    return Aggregate(t, [Const(t.parts[0], number) for number in numbers])


def _constant(t: Type, record: Record, table: Sequence[Type]) -> tuple[Value, list[Reference]]:
    match record:
        case [InConstants.INTEGER, number] if t.kind == "int":
            return Const(t, decode_signed(number) & (1 << 64) - 1), []
        case [InConstants.WIDE_INTEGER, *words] if t.kind == "int" and 0 < len(words) <= (t.bits + 63) // 64:
            data = b"".join((decode_signed(word) & (1 << 64) - 1).to_bytes(8, "little") for word in words)
            return Const(t, int.from_bytes(data, "little")), []
        case [InConstants.FLOAT, bits] if t.kind == "float":
            return Const(t, bits), []
        case [InConstants.NULL]:
            return ir.zero(t), []
        case [InConstants.UNDEF]:
            return Special(t, "undef"), []
        case [InConstants.DATA | InConstants.STRING, *numbers]:
            return _elements(t, numbers), []
        case [InConstants.C_STRING, *numbers]:
            return _elements(t, [*numbers, 0]), []
        case [InConstants.AGGREGATE, *ids] if t.is_composite and len(ids) == t.count:
            return Aggregate(t, ()), [(id, t.member(index)) for index, id in enumerate(ids)]
        case [InConstants.CAST, number, type_id, id]:
            op = records.meaning(codes.CASTS, number, "cast")
            return ConstExpr(op, t, []), [(id, records.entry(table, type_id, "type"))]
        case [InConstants.BINARY, number, left, right, *flags]:
            op = binary_op(number, t)
            return ConstExpr(op, t, [], flags=codes.decode_flags(op, sum(flags[:1]))), [(left, t), (right, t)]
        case [InConstants.GEP | InConstants.INBOUNDS_GEP as code, *operands] if len(operands) > 1:
            pairs = operands[len(operands) % 2 :]  # an odd operand at the front repeats the first one's pointee
            references = [(pairs[n + 1], records.entry(table, pairs[n], "type")) for n in range(0, len(pairs), 2)]
            inbounds = ("inbounds",) if code == InConstants.INBOUNDS_GEP else ()
            return ConstExpr("getelementptr", t, [], flags=inbounds), references
    raise records.unsupported(f"a constant of type {t.text[:80]} with the code {record[0]}")


def read_constants(
    constant_records: Sequence[Record], table: Sequence[Type], values: list[Value], budget: TextBudget
) -> None:
    """Append the constants to `values`."""
    t = types.I32
    composites: dict[ir.User, list[Reference]] = {}
    for record in constant_records:
        if record[0] == InConstants.SET_TYPE:
            t = records.entry(table, record[1], "type")
            if t.kind in ("other", "function"):
                raise damaged(f"it has a constant of type {t.text[:80]}")
            continue
        value, references = _constant(t, record, table)
        budget.spend(len(t.text) + sum(len(part.text) for _, part in references))
        values.append(value)
        if references and isinstance(value, ir.User):
            composites[value] = references
    for user, references in composites.items():
        user.operands = [require_type(require_constant(records.entry(values, id, "value")), t) for id, t in references]
        if isinstance(user, ConstExpr) and user.op == "getelementptr":
            user.source = pointee(user.operands[0])
            require_type(user, gep_type(user.source, user.operands))
    heights: dict[Value, int] = {}
    for user in composites:
        _height(user, 0, heights)


def require_constant(value: Value) -> Value:
    if type(value) in (Instr, ir.Argument):
        raise damaged("an instruction or an argument stands where a constant is needed")
    return value


def _height(value: Value, depth: int, known: dict[Value, int]) -> int:
    """How deeply a constant nests. Raises LimitError if that is too much, for one that stands at this depth."""
    if not isinstance(value, ir.User):
        return 0
    if depth < MAX_NESTING and value not in known:
        known[value] = 1 + max([_height(operand, depth + 1, known) for operand in value.operands], default=0)
    if depth + known.get(value, MAX_NESTING) > MAX_NESTING:
        raise LimitError(f"a constant contains itself, or is nested past the limit of {MAX_NESTING}")
    return known[value]
