"""The constants that a candidate may use. Each is an expression of the original's, so that a rule can generalize it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import product

from lanewise.harvest.expressions import CONSTANT, Expr, constant
from lanewise.harvest.grammar import Number, number
from lanewise.harvest.vectors import evaluate, granted_flags, tolerance
from lanewise_frontend.ir import Const, floats
from lanewise_frontend.ir.types import Type

_COMBINING = {
    "int": ("add", "sub", "mul", "and", "or", "xor", "shl", "lshr"),
    "float": ("fmul", "fadd", "fsub", "fdiv"),
}


class Constants:
    """The constants of one type, by value. `given` are the original's own and a few small ones."""

    def __init__(self, original: Expr, t: Type) -> None:
        self._type, self._flags = t, granted_flags(original) if t.kind == "float" else 0
        self._own = [leaf for leaf in original.leaves(CONSTANT) if leaf.type is t]
        self._foreign = [leaf for leaf in original.leaves(CONSTANT) if leaf.type is not t]
        self._small = [constant(t, n if t.kind == "int" else floats.from_float(n, t)) for n in (0, 1, -1, 2)]
        self.given = self._by_value([*self._own, *self._small])
        self.derived = self._by_value([*self.given.values(), *self._combined(self._own), *self._related()])

    def _by_value(self, exprs: list[Expr]) -> dict[Number, Expr]:
        found: dict[Number, Expr] = {}
        for expr in exprs:
            if (bits := evaluate(expr, {})) is not None and math.isfinite(value := number(bits, self._type)):
                found.setdefault(value, expr)
        return found

    def _op(self, name: str, *operands: Expr) -> Expr:
        return Expr(name, self._type, operands, self._flags)

    def _combined(self, firsts: list[Expr]) -> Iterator[Expr]:
        for name, a, b in product(_COMBINING[self._type.kind], firsts, self._own):
            if a != b or name in ("add", "fadd", "fmul"):
                yield from (self._op(name, a, b), self._op(name, b, a))

    def _related(self) -> Iterator[Expr]:
        """Neighbours, negations, reciprocals, masks and logarithms, and the constants of other types."""
        t, (zero, one, minus_one, _) = self._type, self._small
        for c in self._own:
            if t.kind == "float":
                yield from (self._op("fneg", c), self._op("fdiv", one, c))
                yield from (
                    self._op(name, a, b) for name, a, b in (("fadd", c, one), ("fsub", c, one), ("fsub", one, c))
                )
            else:
                yield from (self._op(name, c, one) for name in ("add", "sub"))
                yield from (self._op("sub", zero, c), self._op("xor", c, minus_one), self._op("shl", one, c))
                yield from (self._op(shift, minus_one, c) for shift in ("shl", "lshr"))
                yield constant(t, c.number.bit_length() - 1)
        for c in self._foreign:
            value = Const(c.type, c.number).signed if c.type.kind == "int" else floats.to_float(c.number, c.type)
            yield constant(t, int(value) if t.kind == "int" else floats.from_float(float(value), t))

    @cached_property
    def _distant(self) -> dict[Number, Expr]:
        return self._by_value([*self.derived.values(), *self._combined(list(self.derived.values()))])

    def named(self, value: Number) -> Expr | None:
        """An expression for a value that was solved for. A float needs one, or its rule would hold only roughly."""
        if self._type.kind == "int":
            return self._distant.get(value) or constant(self._type, value)
        close = (c for found, c in self._distant.items() if math.isclose(found, value, rel_tol=tolerance(self._type)))
        return next(close, None)
