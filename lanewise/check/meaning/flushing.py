"""A function's denormal mode, as a domain around another: each float primitive flushes its operands and its result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from lanewise.check.meaning.domain import Condition, Domain, Scalar
from lanewise_frontend.ir.denormals import DYNAMIC, GRADUAL, PRESERVE_SIGN, Denormals
from lanewise_frontend.ir.types import I1, Type


class Flushing:
    """It stands in for a `Domain`, and leaves all but the arithmetic on floats to the one that it wraps."""

    def __init__(self, plain: Domain, denormals: Denormals) -> None:
        self.plain, self.denormals = plain, denormals

    def __getattr__(self, name: str) -> Any:
        return getattr(self.plain, name)

    def _flushed(self, kind: str, t: Type, a: Scalar, is_optional: bool) -> Scalar:
        """Whether a dynamic mode flushes is unknown, and the same throughout a run."""
        if kind == GRADUAL:
            return a
        d = self.plain
        flushed = d.flush(t, a, kind in (PRESERVE_SIGN, DYNAMIC), is_optional)
        if kind != DYNAMIC:
            return flushed
        return d.choose(d.truth(d.opaque("the dynamic mode flushes", I1, [])), t, flushed, a)

    def operand(self, t: Type, a: Scalar) -> Scalar:
        return self._flushed(self.denormals.of(t).input, t, a, False)

    def result(self, t: Type, a: Scalar) -> Scalar:
        return self._flushed(self.denormals.of(t).output, t, a, True)

    def floating(self, name: str, t: Type, *operands: Scalar) -> Scalar:
        if name in ("fneg", "fabs"):
            return self.plain.floating(name, t, *operands)
        return self.result(t, self.plain.floating(name, t, *(self.operand(t, a) for a in operands)))

    def fcompare(self, name: str, t: Type, a: Scalar, b: Scalar) -> Condition:
        return self.plain.fcompare(name, t, self.operand(t, a), self.operand(t, b))

    def convert(self, name: str, source: Type, result: Type, a: Scalar) -> Scalar:
        """Only a change of precision can meet a subnormal: as an integer it is 0 in any mode."""
        if name != "fpcast":
            return self.plain.convert(name, source, result, a)
        return self.result(result, self.plain.convert(name, source, result, self.operand(source, a)))

    def library(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        return self.result(result, self.plain.library(name, result, types, *map(self.operand, types, operands)))

    def canonical(self, t: Type, a: Scalar) -> Scalar:
        return self._flushed(self.denormals.of(t).output, t, self.operand(t, a), False)
