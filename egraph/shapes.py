"""The shape of a variable: how a byte offset in the input leads to a typed path in the output.

A shape is a level (one array dimension), a struct with fields, or a cell (what one access reads). Strides and offsets
are those of the input; types are those of the output. They differ only for a packed or widened variable. An open level
is pointer arithmetic: it takes the offsets that no type accounts for.
"""

from __future__ import annotations

from collections import defaultdict

from egraph.codes import TypeCodes
from frontend.layout import Layout, is_bit_packed
from frontend.passes.relayout import Storage
from frontend.types import Type

_SHARED_SPACES = (1, 3, 4)  # global, groupshared and generic memory


class Shapes:
    def __init__(self, layout: Layout, codes: TypeCodes) -> None:
        self.layout, self.codes = layout, codes
        self.types: list[Type] = []  # what a GEP at each shape indexes; for an open level, what it steps over
        self.open: set[int] = set()
        self.facts: dict[str, list[tuple[int | str, ...]]] = defaultdict(list)
        self._known: dict[object, int] = {}

    def _new(self, t: Type) -> int:
        self.types.append(t)
        return len(self.types) - 1

    def of(self, storage: Storage, space: int) -> int:
        """The shape at the start of a variable."""
        key = storage, space
        if key not in self._known:
            private = space not in _SHARED_SPACES
            self._known[key] = self._moved(storage, private) if storage.moved else self._steppable(storage.type, private)
        return self._known[key]

    def _steppable(self, t: Type, private: bool) -> int:
        """A shape that takes any offset: an array's own, or an open level over anything else."""
        key = "steppable", t, private
        if key not in self._known:
            shape = self._plain(t, private)
            if t.kind != "array" and (size := self.layout.size(t)):
                inner, shape = shape, self._new(t)
                self.open.add(shape)
                self.facts["Open"].append((shape,))
                self.facts["Level"].append((shape, size, 1, size, size, inner))
            self._known[key] = shape
        return self._known[key]

    def _plain(self, t: Type, private: bool) -> int:
        key = "plain", t, private
        if key in self._known:
            return self._known[key]
        size = self.layout.size(t)
        if t.kind == "struct" and size:
            shape = self._new(t)
            starts = [*(self.layout.offset(t, index) for index in range(t.count)), size]
            for index, part in enumerate(t.parts):
                if self.layout.size(part):
                    inner = self._steppable(part, private)
                    self.facts["Field"].append((shape, index, starts[index], starts[index + 1], inner))
        elif t.kind == "array" and (stride := self.layout.size(t.parts[0])):
            shape = self._new(t)
            self.facts["Level"].append((shape, stride, 1, stride, stride, self._plain(t.parts[0], private)))
        else:
            shape = self._cell(t, t, size, private)
            if t.kind == "vector" and not is_bit_packed(t):
                stride = self.layout.offset(t, 1)
                inner = self._cell(t.scalar, t.scalar, stride, private)
                self.facts["Level"].append((shape, stride, 1, stride, stride, inner))
        self._known[key] = shape
        return shape

    def _cell(self, old: Type, new: Type, size: int, private: bool) -> int:
        shape = self._new(new)
        self.facts["Cell"].append((shape, self.codes.encode(old), self.codes.encode(new), size))
        if private:
            self.facts["Private"].append((shape,))
        return shape

    def _moved(self, storage: Storage, private: bool) -> int:
        """Arrays of rows, each of `lanes` cells and then padding. A widened variable has rows of one cell."""
        assert storage.cell is not None
        levels, t = [], storage.type
        while t.kind == "array":
            levels.append(t)
            t = t.parts[0]
        size = self.layout.size(storage.cell)
        shape = self._cell(storage.cell, t, size, private)
        for level in reversed(levels):
            cells, inner, shape = level.parts[0].scalar_count, shape, self._new(level)
            if len(levels) == 1:
                row = storage.row, storage.lanes, size, storage.lanes * size
            elif cells < storage.lanes:
                row = size, 1, size, size
            else:
                stride = cells // storage.lanes * storage.row
                row = stride, 1, stride, cells * size if cells == storage.lanes else stride
            self.facts["Level"].append((shape, *row, inner))
        return shape
