"""Read the table of types, with typed pointers."""

from __future__ import annotations

from collections.abc import Sequence

from lanewise_frontend.errors import LimitError
from lanewise_frontend.formats.bitcode import codes, records
from lanewise_frontend.formats.bitcode.bitstream import Record, damaged
from lanewise_frontend.formats.bitcode.codes import InTypes
from lanewise_frontend.formats.budget import TextBudget
from lanewise_frontend.ir import types
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_ADDRESS_SPACE, MAX_NESTING, MAX_TYPE_TEXT


class TypeReader:
    """`table` has the types by id, and `named` the named structs by their text."""

    def __init__(self, type_records: Sequence[Record], budget: TextBudget) -> None:
        self.table: list[Type] = []
        self.named: dict[str, Type] = {}
        self._budget, self._name, self._unnamed = budget, "", 0
        self._heights: dict[Type, int] = {}
        stated = 0
        for code, *operands in type_records:
            if code == InTypes.COUNT:
                (stated,) = operands
            elif code == InTypes.NAME:
                self._name = records.name(operands)
            else:
                self._add(self._type(code, operands))
        if stated != len(self.table):
            raise damaged(f"it counts {stated} types, but has {len(self.table)}")

    def _add(self, t: Type) -> None:
        self._heights[t] = 1 + max((self._heights[part] for part in t.parts), default=-1)
        if self._heights[t] > MAX_NESTING:
            raise LimitError(f"types are nested past the limit of {MAX_NESTING}")
        self.table.append(t)

    def _parts(self, ids: Sequence[int]) -> list[Type]:
        parts = [records.entry(self.table, id, "type") for id in ids]
        length = sum(len(part.text) for part in parts)
        if length > MAX_TYPE_TEXT:
            raise LimitError(f"a type is past the limit of {MAX_TYPE_TEXT} characters when written out")
        self._budget.spend(length)
        return parts

    def _type(self, code: int, operands: list[int]) -> Type:
        match code, operands:
            case InTypes.INTEGER, [bits] if bits:
                return types.integer(bits)
            case InTypes.POINTER, [pointee, *space] if sum(space) <= MAX_ADDRESS_SPACE:
                return types.typed_pointer(self._parts([pointee])[0], sum(space[:1]))
            case InTypes.VECTOR, [count, element] if count:
                return types.vector(self._parts([element])[0], count)
            case InTypes.ARRAY, [count, element]:
                return types.checked_array(self._parts([element])[0], count)
            case InTypes.FUNCTION, [0, result, *parameters]:
                signature = self._parts([result, *parameters])
                return types.function(signature[0], signature[1:])
            case InTypes.LITERAL_STRUCT, [packed, *fields]:
                return types.struct(self._parts(fields), bool(packed))
            case InTypes.NAMED_STRUCT, [packed, *fields]:
                return self._define(types.named_struct(self._next_name(), self._parts(fields), bool(packed)))
            case InTypes.OPAQUE, _:
                return self._define(Type("opaque", self._next_name()))
        if code not in codes.KEYWORD_TYPES:
            raise records.unsupported(f"a type with the code {code} and the operands {operands[:8]}")
        return types.keyword(codes.KEYWORD_TYPES[code])

    def _next_name(self) -> str:
        name, self._name = self._name, ""
        if not name:
            name, self._unnamed = str(self._unnamed), self._unnamed + 1
        return f"%{name}"

    def _define(self, t: Type) -> Type:
        if self.named.setdefault(t.text, t) is not t:
            raise damaged(f"it defines the type {t.text[:80]} twice")
        return t
