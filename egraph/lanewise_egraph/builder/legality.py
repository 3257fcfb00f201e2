"""The legality table: what must happen to each op at each type, for one target."""

from __future__ import annotations

from collections.abc import Collection
from enum import Enum, auto

from lanewise_frontend.ir.dxil_ops import VECTOR_MODEL
from lanewise_frontend.ir.ops import OPS, Op, mangled
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target

_CLASS_TESTS = ("isnan", "isinf", "isfinite", "isnormal")  # DXIL has them for `half` from shader model 6.9


class Action(Enum):
    KEEP = auto()
    SPLIT = auto()  # into subvectors or lanes
    PROMOTE = auto()  # to a wider integer, or to several words
    EXPAND = auto()  # into other ops
    LOWER = auto()  # to a `dx.op` call


class Legality:
    """Maps an op and a type to an `Action`. Rules read it as facts (`facts.py`), and only KEEP has a finite cost.

    A vector whose length is in `balanced` is split into subvectors of even sizes, and any other with the widest first.
    With `is_compiled` the input is DXC's. With `arithmetic_only` it is legal already, and only its arithmetic on the
    target's types becomes terms. Either way it `is_selective`: calls, aggregates and all that it does not model stay.
    """

    def __init__(
        self, target: Target, balanced: Collection[int] = (), arithmetic_only: bool = False, is_compiled: bool = False
    ) -> None:
        self.is_compiled, self.is_selective = is_compiled, is_compiled or arithmetic_only
        self.target, self.balanced, self.arithmetic_only = target, balanced, arithmetic_only
        self._actions: dict[tuple[str, Type], Action] = {}
        self._modelled: dict[Type, bool] = {}
        self._whole: dict[Type, bool] = {}

    def action(self, name: str, t: Type) -> Action:
        """`t` is the type of the op's first vector operand, else of its first operand, else of its result."""
        if (name, t) not in self._actions:
            self._actions[name, t] = self._decide(OPS[name.partition(":")[0]], t)
        return self._actions[name, t]

    def _decide(self, op: Op, t: Type) -> Action:
        goes_apart = bool(t.lanes) and (self.splits(t) or op.name in self.target.scalar_only)
        if (goes_apart and not op.lanewise) or self._is_missing(op, t):
            return Action.EXPAND
        lowered = self.target.lowers_to_dx_ops and op.dx is not None
        if lowered and self._has_dx_form(op, t):
            return Action.LOWER
        if goes_apart or (lowered and t.lanes):
            return Action.SPLIT
        return Action.PROMOTE if self.target.is_illegal_int(t.scalar) else Action.KEEP

    def _is_missing(self, op: Op, t: Type) -> bool:
        """Does the target lack the op, even on single lanes of this type?"""
        target = self.target
        if op.dx and not op.intrinsic and not target.lowers_to_dx_ops:  # nothing but a `dx.op` call can spell it
            return True
        if op.name in target.tolerated:
            return False
        if target.forbids(op.name, t) or (op.intrinsic and target.is_illegal_int(t.scalar)):
            return True
        has_form = self._has_dx_form(op, t) or self._has_dx_form(op, t.scalar)
        return target.dx_ops and bool(op.intrinsic or op.dx) and not has_form

    def _has_dx_form(self, op: Op, t: Type) -> bool:
        if op.dx is None:
            return False
        if t.lanes:
            takes_vectors = op.dx.row.is_lanewise or op.dx.row.needs_vector
            is_legal = self.target.shader_model >= VECTOR_MODEL and t.lanes in self.target.widths(t.scalar)
            return (
                takes_vectors
                and is_legal
                and op.name not in self.target.scalar_only
                and mangled(t.scalar) in op.dx.overloads
            )
        if op.dx.row.needs_vector:
            return False
        if op.name in _CLASS_TESTS and t.bits == 16 and self.target.shader_model < (6, 9):
            return False
        return not op.dx.overloads or op.dx.by_result or (t.kind in ("int", "float") and mangled(t) in op.dx.overloads)

    def expands(self, name: str, t: Type) -> bool:
        return self.action(name, t) is Action.EXPAND

    def models(self, t: Type) -> bool:
        """May an instruction that takes or gives this type become a term?"""
        if not self.is_selective:
            return t.kind != "scalable"
        found = self._modelled.get(t)
        if found is None:
            found = self._modelled[t] = self._selects(t)
        return found

    def _selects(self, t: Type) -> bool:
        if not self.arithmetic_only:
            return not t.is_aggregate and self.target.has_scalar(t.scalar)
        if t.lanes:
            return t.lanes in self.target.widths(t.scalar)
        scalars = list(t.parts) if t.kind == "struct" else [t]
        return all(each.kind in ("int", "float") and self.target.has_scalar(each) for each in scalars)

    def models_op(self, op: Op) -> bool:
        """A pinned op that is not lane-wise becomes a term only to be lowered: no other rule could change it."""
        return not op.pinned or op.lanewise or self.target.lowers_to_dx_ops

    def splits(self, t: Type) -> bool:
        """Must values of this type be taken apart?"""
        if not self.target.splits_values:
            return False
        return t.count not in self.target.widths(t.scalar) if t.kind == "vector" else t.is_aggregate

    def has_type(self, t: Type) -> bool:
        """May an instruction compute with this type?"""
        found = self._whole.get(t)
        if found is None:
            found = self._whole[t] = not self.splits(t) and self.target.has_scalar(t)
        return found

    def parts(self, t: Type) -> list[tuple[int, int]]:
        """The start and lane count of each part of a type that is split. A count of 0 is one lane or member."""
        if t.kind != "vector":
            return [(index, 0) for index in range(t.count)]
        pieces = self.target.cut(t, balanced=t.count in self.balanced)
        return [(start, lanes if lanes > 1 else 0) for start, lanes in pieces]
