"""The shape of a variable: how a byte offset in the input leads to a typed path in the output.

A shape is a level (one array dimension), a struct with fields, or a cell (what one access reads). Strides and offsets
are those of the input; types are those of the output. They differ only for a packed or widened variable. An open level
is pointer arithmetic: it takes the offsets that no type accounts for.

On a logical target no index may run past its own array. Unless the source's types promise that, a shape is `strict`:
an offset that steps by less than a level's stride goes to a finer level, which counts the members of all its elements
in one index and is then divided out.
"""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from lanewise_egraph.language.codes import FLAT, TypeCodes
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.storage import Storage
from lanewise_frontend.ir.types import Type

SHARED_SPACES = (1, 3, 4, 11)  # global, groupshared and generic memory, and buffers


def _wraps_array(t: Type) -> bool:
    """Then a step as long as the whole type may be one through that array, as through a `[1 x float]`."""
    while t.kind == "struct" and t.count == 1:
        t = t.parts[0]
    return t.kind == "array"


class _Kind(NamedTuple):
    private: bool
    strict: bool


class Shapes:
    def __init__(self, layout: Layout, codes: TypeCodes, logical: bool = False) -> None:
        self.layout, self.codes, self.logical = layout, codes, logical
        self.types: dict[int, Type] = {}  # what a GEP at each shape indexes; for an open level, what it steps over
        self.open: set[int] = set()
        self.facts: dict[str, list[tuple[int | str, ...]]] = defaultdict(list)
        self._known: dict[object, int] = {}

    def _new(self, t: Type, flags: int = 0) -> int:
        self.types[number := len(self.types) | flags] = t
        return number

    def of(self, storage: Storage, space: int, strict: bool = False) -> int:
        """The shape at the start of a variable."""
        key = storage, space, strict
        if key not in self._known:
            kind = _Kind(space not in SHARED_SPACES, strict)
            self._known[key] = self._moved(storage, kind) if storage.moved else self._steppable(storage.type, kind)
        return self._known[key]

    def _steppable(self, t: Type, kind: _Kind) -> int:
        """A shape that takes any offset: an array's own, or an open level over anything else."""
        key = "steppable", t, kind
        if key not in self._known:
            shape = self._plain(t, kind)
            if (
                not (_wraps_array(t) if self.logical else t.kind == "array")
                and not (t.lanes and kind.strict and not is_bit_packed(t))
                and (size := self.layout.size(t))
            ):
                inner, shape = shape, self._new(t)
                self.open.add(shape)
                self.facts["Open"].append((shape,))
                self._level(shape, size, inner)
            self._known[key] = shape
        return self._known[key]

    def _plain(self, t: Type, kind: _Kind) -> int:
        key = "plain", t, kind
        if key in self._known:
            return self._known[key]
        size = self.layout.size(t)
        if t.kind == "struct" and size:
            shape = self._new(t)
            starts = [*(self.layout.offset(t, index) for index in range(t.count)), size]
            for index, part in enumerate(t.parts):
                if self.layout.size(part):
                    inner = self._steppable(part, kind)
                    self.facts["Field"].append((shape, index, starts[index], starts[index + 1], inner))
        elif t.kind == "array" and (stride := self.layout.size(t.parts[0])):
            shape = self._new(t)
            self._array(shape, t.parts[0], stride, kind)
        else:
            shape = self._cell(t, t, size, kind)
            if t.kind == "vector" and not is_bit_packed(t):
                stride = self.layout.offset(t, 1)
                inner = self._cell(t.scalar, t.scalar, stride, kind)
                self._level(shape, stride, inner)
        self._known[key] = shape
        return shape

    def _level(self, shape: int, stride: int, inner: int, grain: int = 0) -> None:
        self.facts["ArrayDim"].append((shape, stride, 1, stride, stride, inner))
        self.facts["Grain"].append((shape, grain or stride))

    def _array(self, shape: int, element: Type, stride: int, kind: _Kind) -> None:
        """The level of an array, and if it is strict, a finer one for each array or vector that its elements nest."""
        nested, strides = [element], [stride]
        while kind.strict and nested[-1].kind in ("array", "vector") and not is_bit_packed(nested[-1]):
            step = self.layout.offset(nested[-1], 1)
            if not step or strides[-1] % step:
                break
            nested.append(nested[-1].parts[0])
            strides.append(step)
        grain = strides[-1] if nested[-1].kind == "struct" else 1
        for t, outer, inner in zip(nested, strides, strides[1:], strict=False):
            row, finer = self._plain(t, kind), self._new(t, FLAT)
            self._level(shape, outer, row, grain)
            self.facts["Finer"].append((shape, finer, outer // inner, row))
            shape = finer
        self._level(shape, strides[-1], self._plain(nested[-1], kind))

    def _cell(self, old: Type, new: Type, size: int, kind: _Kind) -> int:
        shape = self._new(new)
        self.facts["Element"].append((shape, self.codes.encode(old), self.codes.encode(new), size))
        if kind.private:
            self.facts["Private"].append((shape,))
        return shape

    def _moved(self, storage: Storage, kind: _Kind) -> int:
        """Arrays of rows, each of `lanes` cells and then padding. A widened variable has rows of one cell."""
        assert storage.cell is not None
        levels, t = [], storage.type
        while t.kind == "array":
            levels.append(t)
            t = t.parts[0]
        size = self.layout.size(storage.cell)
        shape = self._cell(storage.cell, t, size, kind)
        for level in reversed(levels):
            cells, inner, shape = level.parts[0].scalar_count, shape, self._new(level)
            if len(levels) == 1:
                row = storage.row, storage.lanes, size, storage.lanes * size
            elif cells < storage.lanes:
                row = size, 1, size, size
            else:
                stride = cells // storage.lanes * storage.row
                row = stride, 1, stride, cells * size if cells == storage.lanes else stride
            self.facts["ArrayDim"].append((shape, *row, inner))
            self.facts["Grain"].append((shape, row[0]))
        return shape
