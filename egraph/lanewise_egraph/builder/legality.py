"""What one run must get rid of: the target's limits, as far as the chosen stages go."""

from __future__ import annotations

import re
from dataclasses import dataclass

from lanewise_frontend.ir.denormals import IEEE, Denormals
from lanewise_frontend.ir.ops import OPS, Op, mangled
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target

STAGES = ("expand", "data", "scalarize", "flatten", "legalize", "lower")
_LOWERED_LAST = ("ctpop", "is.fpclass", "countbits")  # what they become has no intrinsic in LLVM
_CLASS_TESTS = ("isnan", "isinf", "isfinite", "isnormal")


def dxil_version(triple: str) -> int:
    """The N of DXIL 1.N, which goes with shader model 6.N."""
    found = re.search(r"dxilv1\.(\d+)|shadermodel6\.(\d+)", triple)
    return int(found[1] or found[2]) if found else 0


@dataclass(frozen=True)
class Legality:
    """`used` names the `dx` and `spv` ops that the module calls: only a target with dx.ops is given others.

    `deferred` ops are let through for now, because a later run lowers them. `even` chooses how vectors are cut.
    With `arithmetic_only`, the input is legal, and only its arithmetic on the target's scalars is rewritten.
    `denormals` is the mode of all functions of the run.
    """

    target: Target
    stages: frozenset[str] = frozenset(STAGES)
    used: frozenset[str] = frozenset()
    version: int = 0
    deferred: frozenset[str] = frozenset()
    even: bool = False
    optimizes: bool = False
    arithmetic_only: bool = False
    denormals: Denormals = IEEE

    @property
    def lowers(self) -> bool:
        return self.target.dx_ops and "lower" in self.stages

    @property
    def restricts_integers(self) -> bool:
        return self.target.integers is not None and "legalize" in self.stages

    @property
    def exact_cells(self) -> bool:
        """Must each access to a variable of ours cover exactly one of its cells?"""
        lacks_bytes = self.restricts_integers and 8 not in (self.target.integers or ())
        return (lacks_bytes or self.target.logical) and self.stages >= {"data", "scalarize", "legalize"}

    def models(self, t: Type) -> bool:
        """May an instruction that takes or gives this type become a term?"""
        if not self.arithmetic_only:
            return t.kind != "scalable"
        scalars = t.parts if t.kind == "struct" else (t,)
        return all(each.kind in ("int", "float") and self.target.has_scalar(each) for each in scalars)

    def splits(self, t: Type) -> bool:
        """Must values of this type be taken apart?"""
        if "scalarize" not in self.stages:
            return False
        return t.count not in self.target.widths(t.scalar) if t.kind == "vector" else t.is_aggregate

    def is_scalar_only(self, name: str) -> bool:
        return "scalarize" in self.stages and name in self.target.scalar_only

    def is_odd(self, t: Type) -> bool:
        return t.kind == "int" and self.restricts_integers and not self.target.has_scalar(t)

    def has_type(self, t: Type) -> bool:
        if self.splits(t) or self.is_odd(t):
            return False
        return t.kind == "int" or "legalize" not in self.stages or self.target.has_scalar(t)

    def cut(self, t: Type) -> list[tuple[int, int]]:
        """The start and lane count of each part of a split type; a count of 0 is one lane or member."""
        if t.kind != "vector":
            return [(index, 0) for index in range(t.count)]
        return [(start, lanes if lanes > 1 else 0) for start, lanes in self.target.cut(t, self.even)]

    def has_two_cuts(self, t: Type) -> bool:
        """Does `even` change how this type, or one in it, is cut?"""
        vectors = (part for part in t.walk() if part.lanes and self.splits(part))
        return any(self.target.cut(part) != self.target.cut(part, True) for part in vectors)

    def has_dx_form(self, op: Op, t: Type) -> bool:
        """`t` is the type of the first operand, or of the result if there is none."""
        if op.dx is None or t.kind == "vector" or (op.name in _CLASS_TESTS and t.bits == 16 and self.version < 9):
            return False
        return not op.dx.overloads or op.dx.by_result or (t.kind in ("int", "float") and mangled(t) in op.dx.overloads)

    def lacks(self, name: str, t: Type) -> bool:
        """Must this op be rewritten as others? `t` is as for `has_dx_form`, but a reduction's is its vector."""
        op = OPS[name.partition(":")[0]]
        if not op.lanewise and t.lanes and (self.splits(t) or self.is_scalar_only(op.name)):
            return True
        if op.intrinsic.startswith("gpu.") and op.name not in self.used and not self.target.dx_ops:
            return True
        last = op.name in _LOWERED_LAST and self.target.dx_ops
        stage = "lower" if last else "expand" if op.intrinsic else "legalize"
        if stage not in self.stages or op.name in self.deferred:
            return op.name == "countbits"
        if self.target.forbids(op.name, t) or (op.intrinsic and self.is_odd(t.scalar)):
            return True
        if not self.target.dx_ops or not (op.intrinsic or op.dx):
            return op.name == "countbits"
        return not self.has_dx_form(op, t.scalar)
