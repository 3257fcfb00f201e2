"""The setting in which a term has a meaning: a target, a data layout, and the facts that a run states."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from lanewise_egraph.builder.shapes import Shapes
from lanewise_egraph.language import codes
from lanewise_egraph.language.codes import INT, SCALAR_MASK, TypeCodes
from lanewise_frontend.ir.denormals import Denormals
from lanewise_frontend.ir.types import I32, I64, PTR, Type
from lanewise_frontend.limits import MAX_INTEGER_BITS, MAX_LANES
from lanewise_frontend.targets import Target

Row = tuple[int | str, ...]
Mask = tuple[tuple[int, ...], int]

LAYOUT = "p:32:32-p1:64:64-p3:64:64"  # of every sample world
OFFSETS = (0, 4, 12, 1, 2, 6, 8, 14, 16, 20, 28, 37, 44, -4, -16, -3)


def is_offset(t: Type, a: Type, before: Sequence[Type] = ()) -> bool:
    """Is `a` the index type of the pointer type `t`, under LAYOUT?"""
    return a is t.with_scalar(I32 if t.scalar is PTR else I64)


class World:
    """`worlds.py` fills the tables, from samples or from a real run. Only the former has samples to search."""

    def __init__(self, target: Target, shapes: Shapes, type_codes: TypeCodes, denormals: Denormals) -> None:
        self.target, self.shapes, self.layout, self.denormals = target, shapes, shapes.layout, denormals
        self.encode, self.decode = type_codes.encode, type_codes.decode
        self.masks: Sequence[Mask] = ()
        self.tables: dict[str, Sequence[Row]] = {}
        self.types: tuple[Type, ...] = ()  # the sample types
        self.roots: list[int] = []  # the shapes of the sample variables
        self.lanes = 0  # of the long vectors among the samples, if there are any
        self.scalars: set[int] = set()  # the codes of the scalar sample types
        self.long: set[int] = set()  # the codes of the long vectors
        self._indices: dict[tuple[str, tuple[int, ...]], dict[Row, list[Row]]] = {}

    def rows(self, table: str, columns: tuple[int, ...], key: Row) -> Sequence[Row]:
        """The rows of a table that hold `key` in these columns."""
        index = self._indices.get((table, columns))
        if index is None:
            index = self._indices[table, columns] = defaultdict(list)
            for row in self.tables.get(table, ()):
                index[tuple(row[n] for n in columns)].append(row)
        return index.get(key, ())

    def level(self, shape: int) -> list[tuple[int, ...]]:
        """The stride, weight, cell size and used bytes of a shape, if it has elements."""
        return [tuple(map(int, row[1:5])) for row in self.rows("ArrayDim", (0,), (shape,))]

    def type(self, code: int) -> Type | None:
        """The type that a code stands for, if it stands for one."""
        too_wide = codes.kind(code) == INT and code & SCALAR_MASK > codes.integer(MAX_INTEGER_BITS)
        if not 0 <= codes.lanes(code) <= MAX_LANES or too_wide:
            return None
        t = self.decode(code)
        is_empty = t.scalar.text == "i0" or (t.lanes and t.scalar.text == "void")
        return t if self.encode(t) == code and not is_empty else None
