"""The shape of a variable: how a byte offset in the input leads to a typed path in the output.

A shape is one dimension of an array, a struct, or an element (what one access reads), and is stated as rows of
relations. Strides and offsets are those of the input, and types are those of the output. They disagree only for a
packed or widened variable. An `Unbounded` dimension is pointer arithmetic, for the offsets that no type accounts for.

On a logical target no index may run past its own array. Unless the source's types promise that, a shape is `strict`:
an offset that steps by less than a dimension's stride goes to a `Finer` one, which counts the members of all its
elements in one index and is then divided out.
"""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from lanewise_egraph.builder.views import Views
from lanewise_egraph.language.codes import FLAT, TypeCodes
from lanewise_frontend.ir import types
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.storage import Storage, holds_only_an_array, innermost
from lanewise_frontend.ir.types import Type

SHARED_SPACES = (1, 3, 4, 11)  # global, groupshared and generic memory, and buffers


def _trailing_zeros(n: int) -> int:
    return (n & -n).bit_length() - 1


class _Kind(NamedTuple):
    private: bool
    strict: bool
    to_lane: bool  # no path ends at a vector


class Shapes:
    def __init__(self, layout: Layout, codes: TypeCodes, logical: bool = False) -> None:
        self.layout, self.codes, self.logical = layout, codes, logical
        self.types: dict[int, Type] = {}  # what a GEP at each shape indexes; if unbounded, what it steps over
        self.unbounded: set[int] = set()
        self.columns: set[int] = set()
        self.facts: dict[str, list[tuple[int | str, ...]]] = defaultdict(list)
        self.views = Views(codes, self.facts)
        self._known: dict[object, int] = {}

    def _new(self, t: Type, flags: int = 0) -> int:
        self.types[number := len(self.types) | flags] = t
        return number

    def of(self, storage: Storage, space: int, strict: bool = False, wraps: bool = False, to_lane: bool = False) -> int:
        """The shape at the start of a variable, for an address whose offset `wraps` or cannot."""
        kind = _Kind(space not in SHARED_SPACES, strict, to_lane)
        key = storage, space, kind, wraps and storage.moved
        if key not in self._known:
            if storage.columns:
                self._known[key] = self._table(storage.type, kind)
            elif not storage.moved:
                self._known[key] = self._steppable(storage.type, kind)
            else:
                self._known[key] = (
                    self._wrapping(storage, self.of(storage, space)) if wraps else self._moved(storage, kind)
                )
        return self._known[key]

    def bare(self) -> int:
        """A shape with no facts, so that no rule leads an address into it."""
        if "bare" not in self._known:
            self._known["bare"] = self._new(types.I8)
        return self._known["bare"]

    def _table(self, t: Type, kind: _Kind) -> int:
        """No GEP can index the table itself, so every address must go to a column."""
        row, element = t.parts[0], t.parts[0].parts[0]
        stride, size = self.layout.size(row), self.layout.size(element)
        table, column = self._new(t, FLAT), self._new(types.array(element, t.count))
        self._dimension(table, stride, self._plain(row, kind))
        self.facts["ArrayDim"].append((column, stride, 1, size, size, self._plain(element, kind)))
        self.facts["Columns"].append((table, self._plain(row, kind), column))
        self.columns.add(column)
        return table

    def _wrapping(self, storage: Storage, packed: int) -> int:
        """A dimension that counts all rows, unless the new offsets wrap wherever the old ones did."""
        row = storage.lanes * self.layout.size(innermost(storage.type))
        if _trailing_zeros(row) >= _trailing_zeros(storage.row):
            return packed
        shape = self._new(storage.type, FLAT)
        self._dimension(shape, storage.row, packed)
        self.facts["Wraps"].append((shape, _trailing_zeros(storage.row)))
        return shape

    def _steppable(self, t: Type, kind: _Kind) -> int:
        """A shape that takes any offset: an array's own, or an unbounded dimension over anything else."""
        key = "steppable", t, kind
        if key not in self._known:
            shape = self._plain(t, kind)
            if (
                not (holds_only_an_array(t) if self.logical else t.kind == "array")
                and not (t.lanes and kind.strict and not is_bit_packed(t))
                and (size := self.layout.size(t))
            ):
                inner, shape = shape, self._new(t)
                self.unbounded.add(shape)
                self.facts["Unbounded"].append((shape,))
                self._dimension(shape, size, inner)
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
            has_lanes = t.kind == "vector" and not is_bit_packed(t)
            shape = self._new(t) if has_lanes and kind.to_lane else self._element(t, t, size, kind)
            if has_lanes:
                stride = self.layout.offset(t, 1)
                inner = self._element(t.scalar, t.scalar, stride, kind)
                self._dimension(shape, stride, inner)
        self._known[key] = shape
        return shape

    def _dimension(self, shape: int, stride: int, inner: int, grain: int = 0) -> None:
        self.facts["ArrayDim"].append((shape, stride, 1, stride, stride, inner))
        self.facts["Grain"].append((shape, grain or stride))

    def _array(self, shape: int, element: Type, stride: int, kind: _Kind) -> None:
        """The dimension of an array; if it is strict, also a finer one for each array or vector in its elements."""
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
            self._dimension(shape, outer, row, grain)
            self.facts["Finer"].append((shape, finer, outer // inner, row))
            shape = finer
        self._dimension(shape, strides[-1], self._plain(nested[-1], kind))

    def _element(self, old: Type, new: Type, size: int, kind: _Kind) -> int:
        shape = self._new(new)
        self.facts["Element"].append((shape, self.codes.encode(old), self.codes.encode(new), size))
        if kind.private:
            self.facts["Private"].append((shape,))
        return shape

    def _moved(self, storage: Storage, kind: _Kind) -> int:
        """Arrays of rows, each of `lanes` cells and then padding. A widened variable has rows of one cell."""
        assert storage.cell is not None
        arrays, t = [], storage.type
        while t.kind == "array":
            arrays.append(t)
            t = t.parts[0]
        size = self.layout.size(storage.cell)
        shape = self._element(storage.cell, t, size, kind)
        for array in reversed(arrays):
            cells, inner, shape = array.parts[0].scalar_count, shape, self._new(array)
            if len(arrays) == 1:
                row = storage.row, storage.lanes, size, storage.lanes * size
            elif cells < storage.lanes:
                row = size, 1, size, size
            else:
                stride = cells // storage.lanes * storage.row
                row = stride, 1, stride, cells * size if cells == storage.lanes else stride
            self.facts["ArrayDim"].append((shape, *row, inner))
            self.facts["Grain"].append((shape, row[0]))
        return shape
