"""The samples that rules are instantiated over: types, and the facts that a real run would state about them."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import Any

from lanewise.prove.vocabulary import NAMES
from lanewise.prove.world import LAYOUT, Mask, World
from lanewise_egraph.builder import facts
from lanewise_egraph.builder.dag import Dag
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.builder.shapes import Shapes
from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.builder.views import View
from lanewise_egraph.language.codes import TypeCodes
from lanewise_frontend.ir import Instr
from lanewise_frontend.ir.denormals import IEEE, Denormals
from lanewise_frontend.ir.host_layout import HostLayout, Slot
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.ops import OPS
from lanewise_frontend.ir.storage import Storage
from lanewise_frontend.ir.types import (
    DOUBLE,
    FLOAT,
    HALF,
    I1,
    I8,
    I16,
    I32,
    I64,
    PTR,
    Type,
    array,
    integer,
    pointer,
    struct,
    vector,
)
from lanewise_frontend.limits import MAX_LANES
from lanewise_frontend.targets import Target, target_file

LONG = (16, 1024)  # the lanes of the long vectors

_VECTORS = {
    I1: (1, 2, 3, 4, 6, 8), I8: (1, 2, 3, 4, 6, 8), I16: (2, 3, 4, 6), I32: (1, 2, 3, 4, 6), I64: (2, 3),
    HALF: (1, 2, 3, 4, 5, 6, 7, 8, 9), FLOAT: (1, 2, 3, 4, 6), DOUBLE: (2,), PTR: (2,), integer(24): (2,),
}  # fmt: skip
_RECORD = struct([I16, vector(FLOAT, 2), array(I8, 2)])
TYPES = (
    *map(integer, (1, 3, 8, 16, 24, 32, 33, 48, 64, 72, 96, 128)),
    *(HALF, FLOAT, DOUBLE, PTR, pointer(1), pointer(3)),
    *(vector(lane, count) for lane, counts in _VECTORS.items() for count in counts),
    *(array(I8, 2), array(I32, 3), array(vector(HALF, 3), 2), struct([I32, I1]), _RECORD),
)
_MASKS = (  # with the length of their operands
    ((0,), 1), ((1, 0), 2), ((0, 3), 2), ((0, 1, 2, 3), 2), ((0, 0, 0), 1), ((2, 1), 3), ((0, 1, 2, -1), 3),
    ((0, 1, 2, 3, 4, 5), 3), ((3, 2, 5, -1), 4), ((0, 1, 2, 3), 4), ((7, 0, 6, 1, 5, 2), 4), ((4, 5), 6),
    ((5, 11, 0, -1, 3, 6), 6), ((1, 2, 3), 6),
)  # fmt: skip
_VARIABLES = (
    Storage(I32), Storage(I16), Storage(I64), Storage(array(I32, 6)), Storage(array(I16, 5)), Storage(array(I8, 7)),
    Storage(array(FLOAT, 4)), Storage(array(I64, 3)), Storage(array(array(FLOAT, 3), 2)), Storage(vector(FLOAT, 4)),
    Storage(array(vector(FLOAT, 3), 2)), Storage(array(vector(I16, 2), 3)), Storage(array(DOUBLE, 2)),
    Storage(array(struct([I16, array(I32, 3), FLOAT]), 2)), Storage(struct([FLOAT, vector(I32, 2)])),
    Storage(array(FLOAT, 6), FLOAT, 16, 3), Storage(array(array(FLOAT, 3), 2), FLOAT, 16, 3),
    Storage(array(I32, 4), I8, 1, 1), Storage(array(array(I32, 3), 4), columns=(Instr("alloca", PTR, []),) * 3),
)  # fmt: skip


def _host(size: int, places: dict[int, int], **form: Any) -> HostLayout:
    """Scalars of one size, each at an offset of the input and at one of the host's."""
    return HostLayout(
        tuple(Slot(offset, size, placed) for offset, placed in places.items()), max(places) + size, **form
    )


_VECTORS_OF_3 = _host(4, {16 * n + 4 * k: 12 * n + 4 * k for n in range(4) for k in range(3)})
_MIXED = HostLayout((Slot(0, 2, 0), Slot(2, 4, 4), Slot(6, 2, 8), Slot(8, 8, 16)), 16, widest=4)
_MATRIX = _host(4, {4 * n: n // 3 * 16 + n % 3 * 4 for n in range(9)}, by_rows=True)
_HALVES = _host(2, {2 * n: 2 * n for n in range(16)}, by_rows=True)
_TYPED = _host(4, {4 * n: 4 * n for n in range(4)}, widest=4, by_rows=True, lane=FLOAT)
_ACCESSES = (  # to resources: a layout, the offsets that the access may have, and its type
    (_VECTORS_OF_3, (20,), FLOAT), (_VECTORS_OF_3, (4, 20, 36, 52), FLOAT), (_VECTORS_OF_3, (8, 24), I64),
    (_VECTORS_OF_3, (8, 12, 16), I32), (_VECTORS_OF_3, (16,), vector(FLOAT, 3)), (_MIXED, (0,), FLOAT),
    (_MIXED, (8,), DOUBLE), (HostLayout((), 1, widest=4), (), I64),
    (_TYPED, (0, 4, 8, 12), I32), (_TYPED, (8,), DOUBLE),
    *((_MATRIX, starts, FLOAT) for starts in ((0, 12, 24), (0, 4), (0, 4, 12), (12, 16, 20), (0, 4, 8, 12, 16))),
    *((_HALVES, tuple(range(0, end, step)), HALF) for end, step in ((16, 2), (32, 2), (32, 4))),
)  # fmt: skip


def _long_types(lanes: int) -> tuple[Type, ...]:
    """With some shorter vectors of the same sizes, for bitcasts."""
    vectors = [vector(lane, lanes) for lane in (I1, I8, I16, I32, I64, HALF, FLOAT, DOUBLE, PTR)]
    vectors += [vector(I16, lanes // 2), vector(I32, lanes // 4), vector(I64, lanes // 2), vector(FLOAT, 2)]
    return *(t for t in TYPES if not t.is_composite), *vectors


def _long_masks(lanes: int) -> tuple[Mask, ...]:
    every = range(lanes)
    masks = every, reversed(every), (n // 2 + n % 2 * lanes for n in every), (*range(lanes + 1, 2 * lanes), -1)
    return *((tuple(mask), lanes) for mask in masks), ((lanes - 1, lanes), lanes), (tuple(n % 4 for n in every), 2)


class SampleWorld(World):
    """The facts of a run for one target, on a module that has every sample type, mask and variable.

    With `lanes`, the samples of vectors and masks are long ones instead, of that many lanes.
    """

    def __init__(self, target: Target, balanced: bool = False, denormals: Denormals = IEEE, lanes: int = 0) -> None:
        dag, legality = Dag(denormals), Legality(target, range(MAX_LANES + 1) if balanced else ())
        super().__init__(target, Shapes(Layout(f"{target.data_layout}-{LAYOUT}"), dag.types), dag.types, denormals)
        self.lanes, self.types = lanes, _long_types(lanes) if lanes else TYPES
        self.roots = list(dict.fromkeys(self.shapes.of(storage, space) for space in (0, 3) for storage in _VARIABLES))
        self.roots += [
            self.shapes.of(storage, 0, True) for storage in _VARIABLES if target.logical and not storage.moved
        ]
        self.roots += [self.shapes.of(storage, 0, wraps=True) for storage in _VARIABLES if storage.moved]
        for host, starts, t in _ACCESSES:
            self.shapes.views.describe(View(host, starts), t)
        for t in self.types:
            dag.add("leaf", self.encode(t), 0)
        self.masks = _long_masks(lanes) if lanes else _MASKS
        dag.masks = {mask: number for number, mask in enumerate(self.masks)}
        known = facts.closure(dag, legality)
        self.tables = {
            **facts.about_types(dag, legality, self.layout, known),
            **facts.about_ops(dag, legality, known, NAMES),
            **self.shapes.facts,
        }
        self.scalars = {self.encode(t) for t in self.types if not t.is_composite}
        self.long = {self.encode(t) for t in known if lanes and t.lanes == lanes}


class RunWorld(World):
    """What the terms of a real run mean. It has no samples, so it serves to judge an instance but not to find one."""

    def __init__(self, builder: TermBuilder) -> None:
        own = TypeCodes()  # a copy, since to encode a type in the run's own would change the codes of later ones
        for t in builder.dag.types.codes:
            own.encode(t)
        super().__init__(builder.legality.target, builder.shapes, own, builder.dag.denormals)
        self.masks, self.tables = list(builder.dag.masks), dict(self.shapes.facts)


@cache
def of(target: Target) -> tuple[World, ...]:
    return (
        (SampleWorld(target), SampleWorld(target, balanced=True))
        if any(target.lanes.values())
        else (SampleWorld(target),)
    )


@cache
def long(lanes: int, target: Target | None = None) -> tuple[World, ...]:
    """Without a target: two that split such vectors, and one that keeps them and may lack any op."""
    if target:
        return (SampleWorld(target, lanes=lanes),)
    spirv, dxil = map(target_file.load, ("spirv", "dxil"))
    keeping = SampleWorld(replace(dxil, lanes={"default": (2, lanes // 4, lanes // 2, lanes)}), lanes=lanes)
    keeping.tables["IllegalOp"] = [
        *keeping.tables["IllegalOp"],
        *(row for row in keeping.tables["LegalOp"] if row[0] != "freeze"),
    ]
    return SampleWorld(spirv, lanes=lanes), SampleWorld(dxil, lanes=lanes), keeping


@cache
def standard() -> tuple[World, ...]:
    """The built-in targets, and some like those that a target file may describe, so that every expansion can fire."""
    spirv, dxil, opencl, scalar = map(target_file.load, ("spirv", "dxil", "opencl", "scalar"))
    narrow = replace(scalar, integers=(1, 32), lanes={"default": (2,), "i1": ()}, scalar_only=(*OPS,))
    wide = replace(scalar, integers=(1, 8, 16, 32, 48, 64, 128), lanes={"default": (2, 3)})
    made = [SampleWorld(narrow), SampleWorld(wide)]
    for world in made:  # a file may take away any op
        world.tables["IllegalOp"] = [row for row in world.tables["LegalOp"] if row[0] != "freeze"]
    made[-1].tables["Supports"] = [*made[-1].tables["Supports"], ("scalar-lanes",)]  # as shader model 6.9 does
    vectored = SampleWorld(replace(dxil, lanes=spirv.lanes, illegal_on={"i1": ("trunc",)}))
    for world in (*made, vectored):  # so that the clauses for a mode that flushes can fire
        world.tables["Flushes"] = [(t, n) for t, _ in world.tables["Flushes"] for n in range(3)]
    return SampleWorld(spirv), SampleWorld(dxil), *made, SampleWorld(opencl, balanced=True), vectored


@cache
def fact_tables() -> frozenset[str]:
    return frozenset(table for world in standard() for table in world.tables)
