"""Storable types for variables, with every byte where it was, and initializers to go with them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from lanewise_frontend import ir
from lanewise_frontend.errors import LegalizeError, LimitError
from lanewise_frontend.ir import Aggregate, Const, Module, Special, Value, types
from lanewise_frontend.ir.layout import Layout, is_bit_packed, round_up
from lanewise_frontend.ir.storage import innermost
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_ELEMENTS

_UNKNOWN_BITS = "this initializer must be laid out anew, but it holds an address or expression whose bits are not known"


@dataclass(frozen=True)
class Storable:
    """What a variable may be made of."""

    widths: Callable[[Type], Sequence[int]] | None  # legal lane counts for a lane type; None lets all vectors stay
    is_illegal_int: Callable[[Type], bool]  # an integer type that must go
    flat: bool  # no arrays of arrays
    exact: bool = False  # an access must cover whole cells
    logical: bool = False  # and it must have a typed path, which padding has not
    pieces: bool = True  # a long vector becomes an array of short ones; otherwise, of its lanes


def flattened(t: Type) -> Type:
    count = 1
    while t.kind == "array" and t.parts[0].kind == "array":
        count, t = count * t.count, t.parts[0]
    return types.array(t.parts[0], count * t.count) if t.kind == "array" else t


class Retyper:
    def __init__(self, module: Module, storable: Storable) -> None:
        self.module, self.layout, self.storable = module, module.layout, storable
        self._known: dict[Type, Type] = {}

    def is_illegal_vector(self, t: Type) -> bool:
        widths = self.storable.widths
        return t.kind == "vector" and widths is not None and t.count not in widths(t.scalar)

    def filler(self, size: int, offset: int = 0) -> Type:
        """Plain integers that take up `size` bytes, as wide as the size and offset allow."""
        unit = next(t for t in (types.I32, types.I16, types.I8) if (size | offset) % self.layout.size(t) == 0)
        count = size // self.layout.size(unit)
        return unit if count == 1 else types.array(unit, count)

    def variable(self, t: Type) -> Type:
        """The new type of a whole variable, which may grow to a whole number of words."""
        made = self.convert(t)
        return self.words(made) if any(map(self.storable.is_illegal_int, made.walk())) else made

    def words(self, t: Type) -> Type:
        """The same bytes as plain words, which take any access. Pointers and handles cannot be held so."""
        if any(part.kind in ("ptr", "target") for part in t.walk()):
            return t
        return self.filler(round_up(self.layout.size(t), 4))

    def convert(self, t: Type) -> Type:
        """A type of the same size."""
        if t not in self._known:
            self._known[t] = self._convert(t)
        return self._known[t]

    def _convert(self, t: Type) -> Type:
        size = self.layout.size(t)
        if self.storable.is_illegal_int(innermost(t).scalar) and (
            innermost(t).kind != "vector" or self.storable.widths
        ):
            return self.filler(size) if size else types.array(types.I32, 0)
        if self.is_illegal_vector(t):
            return self._vector(t, size)
        if t.kind == "array":
            made = types.array(self.convert(t.parts[0]), t.count)
            return flattened(made) if self.storable.flat else made
        return self._struct(t) if t.kind == "struct" else t

    def _vector(self, t: Type, size: int) -> Type:
        assert self.storable.widths is not None
        lane = t.scalar
        if is_bit_packed(t) or self.layout.size(lane) != self.layout.offset(t, 1) or size % self.layout.size(lane):
            return self.filler(size)
        for count in sorted(self.storable.widths(lane), reverse=True):
            piece = types.vector(lane, count)
            stride = self.layout.size(piece)
            if (
                self.storable.pieces
                and count < t.count
                and stride == self.layout.store_size(piece)
                and size % stride == 0
            ):
                return types.array(piece, size // stride)
        return types.array(lane, size // self.layout.size(lane))

    def _struct(self, t: Type) -> Type:
        """Padding is spelled out wherever the new fields would not fall into place by themselves."""
        fields = [self.convert(part) for part in t.parts]
        if fields == list(t.parts):
            return t
        starts, size = [self.layout.offset(t, index) for index in range(t.count)], self.layout.size(t)
        padded, end = [], 0
        for start, part in zip([*starts, size], [*fields, None], strict=True):
            padded += [self.filler(start - end, end)] if start > end else []
            if part is not None:
                padded.append(part)
                end = start + self.layout.size(part)
        made = types.struct(padded, t.packed)
        if self.layout.size(made) != size or self.layout.size(types.struct(padded, True)) != size:
            made = types.struct(padded, True)
        if t.text[0] != "%":
            return made
        text = "%" + ir.suffixed(t.text[1:], ".scalarized") if not t.text[1:].isdecimal() else f"%anon.{t.text[1:]}"
        while text in self.module.types:
            text = "%" + ir.suffixed(text[1:], ".1")
        self.module.types[text] = types.named_struct(text, made.parts, made.packed)
        return self.module.types[text]


def scalars(constant: Value, layout: Layout, start: int = 0) -> Iterator[tuple[int, Value]]:
    """The offset and value of each scalar in a constant. A bit-packed vector comes as one integer."""
    t = constant.type
    if not t.is_composite:
        yield start, constant
        return
    members = [ir.member(constant, index) for index in range(t.count)]
    if is_bit_packed(t):
        bits = sum(m.bits << n * t.scalar.bits for n, m in enumerate(members) if isinstance(m, Const))
        yield start, Const(types.integer(layout.bits(t)), bits)
        return
    for index, member in enumerate(members):
        if member is None:
            raise LegalizeError("a constant expression of vector type in an initializer cannot be laid out anew")
        yield from scalars(member, layout, start + layout.offset(t, index))


def assemble(t: Type, values: Iterator[Value]) -> Value:
    """A constant of type `t`, from its scalars in order. A bit-packed vector counts as one."""
    if not t.is_composite or is_bit_packed(t):
        return next(values)
    return Aggregate(t, [assemble(t.member(index), values) for index in range(t.count)]) if t.count else ir.zero(t)


def converted(constant: Value, t: Type, layout: Layout, by_order: bool) -> Value:
    """The same constant as a `t`: scalar for scalar if `by_order`, and else byte for byte, with zeros for padding."""
    if isinstance(constant, Special):
        return ir.zero(t) if constant.word in ("zeroinitializer", "null") else Special(t, constant.word)
    if t.scalar_count > MAX_ELEMENTS:
        raise LimitError(f"an initializer of {t.scalar_count} elements is past the limit of {MAX_ELEMENTS}")
    if by_order:
        cell = innermost(t)
        values = (v for _, v in scalars(constant, layout))
        return assemble(t, (_widened(v, cell) for v in values))
    old = dict(scalars(constant, layout))
    image = bytearray(layout.size(t))
    for offset, value in old.items():
        if isinstance(value, Const):
            size = layout.store_size(value.type)
            image[offset : offset + size] = value.bits.to_bytes(size, "little")
    unknown = {(at, v.type) for at, v in old.items() if not isinstance(v, (Const, Special))}
    if unknown and not unknown <= set(layout.leaves(t)):
        raise LegalizeError(_UNKNOWN_BITS)

    def scalar_at(offset: int, leaf: Type) -> Value:
        found = old.get(offset)
        if found is not None and found.type is leaf:
            return found
        if leaf.scalar.kind not in ("int", "float"):
            return ir.zero(leaf)
        bits, lane = int.from_bytes(image[offset : offset + layout.store_size(leaf)], "little"), leaf.scalar
        lanes = [Const(lane, bits >> n * lane.bits) for n in range(leaf.lanes)]
        return Aggregate(leaf, lanes) if lanes else Const(leaf, bits)

    return assemble(t, (scalar_at(offset, leaf) for offset, leaf in layout.leaves(t)))


def _widened(value: Value, cell: Type) -> Value:
    if value.type is cell:
        return value
    if not isinstance(value, (Const, Special)):
        raise LegalizeError(_UNKNOWN_BITS)
    return Const(cell, value.bits) if isinstance(value, Const) else Special(cell, "undef")
