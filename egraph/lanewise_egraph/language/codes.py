"""How types and modes are packed into the integers that terms carry, so that rules can compute with them.

A type is `lanes << 32 | width << 3 | kind`. The width of a pointer is its address space, and that of any other type
without a bit width is its number in a `TypeCodes`.

A mode is made of `Field`s. An op of `ops.OPS` has `FLAGS`, and a `SITE` if it is pinned to its source instruction; a
reduction or a dot has a `STOP`. `helpers.py` has the fields of the other ops.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Any, Final, final

from lanewise_frontend.ir import floats, signed, types
from lanewise_frontend.ir.types import Type

OTHER: Final = 0
INT, FLOAT, POINTER, BFLOAT, LONG_FLOAT, PAIRED_FLOAT = range(1, 7)
KIND_MASK: Final = 7
LANES_SHIFT: Final = 32
SCALAR_MASK: Final = (1 << LANES_SHIFT) - 1

IMMEDIATE_SHIFT: Final = 16
UNRESOLVED: Final = 1 << 15  # an access to a variable of ours that is not yet known to match one of its cells
DELTA_SHIFT: Final = 40
SHAPE_BITS: Final = 20  # of the number of a shape
FLAT: Final = 1 << SHAPE_BITS - 1  # in a shape: its index spans several arrays, so no GEP can spell it
NOWHERE: Final = -1 << 30  # how far padding moves in a resource: an access at a negative offset does not happen


@final
class Field:
    """A named run of bits in a mode; without a length, all from `shift` up. A mode is an int or a rule's `i64`."""

    def __init__(self, name: str, shift: int = 0, length: int = 0) -> None:
        self.name, self.shift, self.length = name, shift, length

    @property
    def mask(self) -> int:
        return ((1 << self.length) - 1 if self.length else -1) << self.shift

    def of(self, mode: Any) -> Any:
        value = mode >> self.shift if self.shift else mode
        return value & (1 << self.length) - 1 if self.length else value

    def holding(self, value: Any) -> Any:
        """The mode in which this field has this value, and all others are 0."""
        return value << self.shift if self.shift else value


def immediate(name: str) -> Field:
    return Field(name, IMMEDIATE_SHIFT)


def pack(values: Mapping[Field, Any]) -> Any:
    """The mode with these values, highest field first."""
    fields = sorted(values, key=lambda field: -field.shift)
    parts = [field.holding(values[field]) for field in fields if not isinstance(values[field], int) or values[field]]
    return reduce(or_, parts) if parts else 0


FLAGS: Final = Field("flags", 0, IMMEDIATE_SHIFT)  # those of `ops.FLAGS`
IS_UNRESOLVED: Final = Field("unresolved", UNRESOLVED.bit_length() - 1, 1)
SITE: Final = Field("site", IMMEDIATE_SHIFT, DELTA_SHIFT - IMMEDIATE_SHIFT)
DELTA: Final = Field("delta", DELTA_SHIFT)
IMMEDIATE: Final = immediate("immediate")  # all that lies above the flags, whatever the op calls it
STOP: Final = immediate("stop")  # the number of lanes after which a reduction stops; 0 for all

BOUND_POINT: Final = 20  # the bits after the point in a bound of a float
ANY: Final = "any_"  # the prefix of a wildcard's name

VOID: Final = 0
_FLOAT_KINDS: Final = {"bfloat": BFLOAT, "x86_fp80": LONG_FLOAT, "fp128": LONG_FLOAT, "ppc_fp128": PAIRED_FLOAT}
_FLOATS: Final = {
    bits << 3 | _FLOAT_KINDS.get(name, FLOAT): types.keyword(name) for name, bits in types.FLOAT_BITS.items()
}


def integer(bits: int) -> int:
    return bits << 3 | INT


def kind(t: Any) -> Any:
    return t & KIND_MASK


def is_lasting(t: int) -> bool:
    """Does this code stand for the same type in every `TypeCodes`?"""
    return t == VOID or t & KIND_MASK != OTHER


def lanes(t: Any) -> Any:
    """0 for a type that is no vector."""
    return t >> LANES_SHIFT


def with_lanes(t: Any, count: Any) -> Any:
    return t & SCALAR_MASK | count << LANES_SHIFT


I1, I8, I16, I32, I64 = map(integer, (1, 8, 16, 32, 64))
F16, F32, F64 = (bits << 3 | FLOAT for bits in (16, 32, 64))


def encode_constant(bits: int, t: Type) -> int | None:
    """What a `Const` term holds: an integer sign-extended, a float as a double. None if that takes over 64 bits."""
    if t.kind == "float":
        return signed(floats.widen(bits, t), 64) if t.text in ("half", "float", "double") else None
    value = signed(bits, t.bits)
    return value if -(1 << 63) <= value < 1 << 63 else None


def decode_constant(value: int, t: Type) -> int:
    """The bit pattern of a `Const` term. What a rule wrote is wrapped or rounded to the type."""
    if t.kind == "float" and value:
        return floats.narrow(value & (1 << 64) - 1, t)
    return value & (1 << t.bits) - 1


@final
class TypeCodes:
    """The codes of one e-graph's types."""

    def __init__(self) -> None:
        self.codes: dict[Type, int] = {types.VOID: VOID}  # of every type that has been encoded
        self._types: dict[int, Type] = {VOID: types.VOID, **_FLOATS}

    def encode(self, t: Type) -> int:
        code = self.codes.get(t)
        if code is None:
            if t.kind == "vector":
                code = t.count << LANES_SHIFT | self.encode(t.parts[0])
            elif t.kind == "int":
                code = integer(t.bits)
            elif t.kind == "float":
                code = t.bits << 3 | _FLOAT_KINDS.get(t.text, FLOAT)
            else:
                code = t.space << 3 | POINTER if t.kind == "ptr" else len(self.codes) << 3 | OTHER
            self.codes[t], self._types[code] = code, t
        return code

    def decode(self, code: int) -> Type:
        found = self._types.get(code)
        if found is None:
            if code >> LANES_SHIFT:
                found = types.vector(self.decode(code & SCALAR_MASK), code >> LANES_SHIFT)
            else:
                found = types.integer(code >> 3) if kind(code) == INT else types.pointer(code >> 3)
            self._types[code] = found
        return found
