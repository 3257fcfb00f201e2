"""A target is data. Rules and passes ask about these capabilities, never about its name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from mypy_extensions import mypyc_attr

from lanewise_frontend.ir.types import Type

DIALECTS = ("llvm", "spirv")


@mypyc_attr(serializable=True)
@dataclass(frozen=True)
class Target:
    name: str
    description: str = ""
    dialect: str = "llvm"  # one of DIALECTS: the backend whose spelling of IR the output follows
    data_layout: str = ""  # for a module that has none
    lanes: Mapping[str, tuple[int, ...]] = field(default_factory=dict, hash=False)  # by lane type, or "default"
    integers: tuple[int, ...] | None = None  # legal widths; None allows all
    floats: tuple[str, ...] | None = None
    dx_ops: bool = False  # intrinsics become dx.op calls, and no input is poison
    illegal: tuple[str, ...] = ()  # names from the op table, or memcpy, memmove, memset
    illegal_on: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)  # more, by lane type
    scalar_only: tuple[str, ...] = ()  # ops that take no vectors
    chained_casts: bool = True  # a `zext` may take the result of any `trunc` or `sext`
    nested_arrays: bool = True
    logical: bool = False  # no pointer arithmetic: an access goes through one typed GEP, to a cell of its own type
    constant_buffers: tuple[int, ...] = ()  # address spaces whose variables the host lays out
    costs: Mapping[str, float] = field(default_factory=dict, hash=False)
    fuses: bool = False  # the driver makes one instruction of a product and the sum that takes it
    modifiers: bool = False  # ... and none of a negation, an absolute value or a saturation
    shares_reciprocals: bool = False  # ... and one reciprocal for all the divisions by a value

    # No file sets these. `stages.py` does, when it derives one target from another.
    shader_model: tuple[int, int] = (6, 0)
    tolerated: frozenset[str] = frozenset()  # ops that are legal, whatever the fields above say
    splits_values: bool = True  # illegal vectors and aggregates may not be values
    splits_variables: bool = True  # illegal vectors and integers may not lie in variables
    keeps_intrinsics: bool = False  # with `dx_ops`: those that have a `dx.op` form are not lowered to it yet
    is_partial: bool = False  # some stage is left out, so an illegal term may have to stay

    @property
    def lowers_to_dx_ops(self) -> bool:
        return self.dx_ops and not self.keeps_intrinsics

    @property
    def exact_accesses(self) -> bool:
        """Must each access to a variable cover exactly one of its elements? So it is without byte addresses."""
        has_no_bytes = self.logical or (self.integers is not None and 8 not in self.integers)
        return has_no_bytes and self.splits_values and self.splits_variables

    @property
    def has_vectors(self) -> bool:
        return any(self.lanes.values())

    @property
    def has_dxil_vectors(self) -> bool:
        """Those of shader model 6.9."""
        return self.dx_ops and self.has_vectors and self.shader_model >= (6, 9)

    def widths(self, lane: Type) -> tuple[int, ...]:
        """The legal lane counts for vectors of this scalar. No target has vectors of pointers."""
        if lane.kind == "ptr" or not self.has_scalar(lane):
            return ()
        return self.lanes.get(lane.text, self.lanes.get("default", ()))

    def forbids(self, op: str, t: Type) -> bool:
        """Is the op illegal on values of this type, or on their lanes?"""
        return op in self.illegal or op in self.illegal_on.get(t.scalar.text, ())

    def restricts(self, op: str) -> bool:
        """Is the op illegal on any type?"""
        return op in self.illegal or any(op in names for names in self.illegal_on.values())

    def has_scalar(self, t: Type) -> bool:
        if t.kind == "int":
            return self.integers is None or t.bits in self.integers
        if t.kind == "float":
            return self.floats is None or t.text in self.floats
        return t.kind != "scalable"

    def is_illegal_int(self, t: Type) -> bool:
        return t.kind == "int" and not self.has_scalar(t)

    def has_type(self, t: Type) -> bool:
        """May a value have this type?"""
        return all(p.count in self.widths(p.scalar) if p.kind == "vector" else self.has_scalar(p) for p in t.walk())

    def cut(self, t: Type, balanced: bool = False) -> list[tuple[int, int]]:
        """The first lane and the lane count of each legal piece of a vector type. A count of 1 is a scalar.

        The pieces are as few as can be, and the widest come first: 6 = 4 + 2. If `balanced`, there are as many, but
        of the most even sizes: 6 = 3 + 3.
        """
        return list(_cut(t.count, self.widths(t.scalar), balanced))


@lru_cache(maxsize=1024)
def _cut(count: int, widths: tuple[int, ...], balanced: bool) -> tuple[tuple[int, int], ...]:
    # For each length: the fewest pieces, their least sum of squares, and the widest first piece, negated.
    best = [(0, 0, 0)]
    for n in range(1, count + 1):
        fitting = [w for w in (1, *widths) if w <= n]
        best.append(min((best[n - w][0] + 1, best[n - w][1] + w * w if balanced else 0, -w) for w in fitting))
    pieces, first = [], 0
    while first < count:
        width = -best[count - first][2]
        pieces.append((first, width))
        first += width
    return tuple(pieces)
