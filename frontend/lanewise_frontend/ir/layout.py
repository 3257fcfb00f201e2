"""Sizes, alignments and offsets under a module's data layout."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_frontend.errors import InputError
from lanewise_frontend.ir import types
from lanewise_frontend.ir.types import Type

_DEFAULTS = "p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128"


def round_up(n: int, step: int) -> int:
    return -(-n // step) * step


def common_alignment(align: int, offset: int) -> int:
    """What is known of the alignment of an address `offset` bytes from one aligned to `align`."""
    return min(align, offset & -offset) if offset else align


def with_byte_alignment(text: str) -> str:
    """A layout with `i8:8` in place of DXC's `i8:32`, which LLVM 22 rejects. DXIL keeps no `i8` in memory."""
    return "-".join("i8:8" if spec == "i8:32" else spec for spec in text.split("-"))


def is_bit_packed(t: Type) -> bool:
    """Do the lanes of this vector share bytes in memory, as those of `<4 x i1>` do?"""
    return t.kind == "vector" and t.parts[0].bits % 8 != 0


def is_padding(t: Type) -> bool:
    return t.text.startswith(('target("dx.Padding"', 'target("spirv.Padding"'))


class Layout:
    """With `is_dxc`, a vector is laid out as an array of its lanes, as DXC does whatever the text says."""

    def __init__(self, text: str, is_dxc: bool = False) -> None:
        self._arrays = ("array", "vector") if is_dxc else ("array",)
        specs = f"{_DEFAULTS}-{text}".split("-")
        self.big_endian = "E" in specs
        self._lane_aligned = "ve" in specs
        self._pointers: dict[int, tuple[int, int, int]] = {}  # bits, alignment, index bits
        self._aligns: dict[str, dict[int, int]] = {"i": {}, "f": {}, "v": {}, "a": {0: 1}}
        for spec in specs:
            head, *fields = spec.split(":")
            size = head[1:] or "0"
            if not (fields and size.isdecimal() and all(field.isdecimal() for field in fields)):
                continue
            numbers = [int(field) for field in fields]
            if head[:1] == "p" and len(numbers) > 1:
                index = numbers[3] if len(numbers) > 3 else numbers[0]
                self._pointers[int(size)] = numbers[0], max(1, numbers[1] // 8), index
            elif head[:1] in self._aligns:
                self._aligns[head[0]][int(size)] = max(1, numbers[0] // 8)
        self._measured: dict[Type, tuple[int, int]] = {}
        self._index_types: dict[Type, Type] = {}
        self._fields: dict[Type, list[int]] = {}

    def _pointer(self, space: int) -> tuple[int, int, int]:
        return self._pointers.get(space) or self._pointers[0]

    def index_type(self, pointer: Type) -> Type:
        """The integer type in which offsets from such a pointer are computed."""
        found = self._index_types.get(pointer)
        if found is None:
            found = self._index_types[pointer] = types.integer(self._pointer(pointer.scalar.space)[2])
        return found

    def bits(self, t: Type) -> int:
        """The width of a scalar or vector."""
        if t.kind in ("int", "float"):
            return t.bits
        if t.kind == "vector":
            return t.count * self.bits(t.parts[0])
        if t.kind in ("ptr", "target"):
            return 8 * t.count if is_padding(t) else self._pointer(t.space)[0]
        raise InputError(f"the type {t} has no fixed size")

    def store_size(self, t: Type) -> int:
        """The bytes that a load or store touches."""
        return self.size(t) if t.kind == "struct" or t.kind in self._arrays else (self.bits(t) + 7) // 8

    def size(self, t: Type) -> int:
        """The alloc size: the stride of `t` in an array."""
        return (self._measured.get(t) or self._measure(t))[0]

    def align(self, t: Type) -> int:
        return (self._measured.get(t) or self._measure(t))[1]

    def offset(self, t: Type, index: int) -> int:
        """Where a member of a composite type is stored. The lanes of a vector have no padding between them."""
        if t.kind == "struct":
            self.size(t)
            return self._fields[t][index]
        return index * (self.size(t.parts[0]) if t.kind in self._arrays else self.store_size(t.parts[0]))

    def leaves(self, t: Type, start: int = 0) -> Iterator[tuple[int, Type]]:
        """The offset and type of each scalar in `t`, in order. A bit-packed vector counts as one."""
        if not t.is_composite or is_bit_packed(t):
            yield start, t
        elif self.size(t):
            for index in range(t.count):
                yield from self.leaves(t.member(index), start + self.offset(t, index))

    def _measure(self, t: Type) -> tuple[int, int]:
        if t.kind in self._arrays:
            size, align = t.count * self.size(t.parts[0]), self.align(t.parts[0])
        elif t.kind == "struct":
            offsets, size, align = [], 0, 1 if t.packed else self._aligns["a"][0]
            for part in t.parts:
                step = 1 if t.packed else self.align(part)
                offsets.append(round_up(size, step))
                size, align = offsets[-1] + self.size(part), max(align, step)
            self._fields[t] = offsets
        else:
            size, align = self.store_size(t), self._own_align(t)
        self._measured[t] = found = round_up(size, align), align
        return found

    def _own_align(self, t: Type) -> int:
        if t.kind in ("ptr", "target"):
            return 1 if is_padding(t) else self._pointer(t.space)[1]
        if t.kind == "int":
            known = self._aligns["i"]
            return known[min((bits for bits in known if bits >= t.bits), default=max(known))]
        if t.kind == "vector" and self._lane_aligned:
            return self.align(t.parts[0])
        return self._aligns[t.kind[0]].get(self.bits(t)) or 1 << (self.store_size(t) - 1).bit_length()
