"""The domain of Z3 formulas.

An integer is a bit-vector. A float is a bit-vector too while it is only moved, which keeps a NaN's payload, and of
Z3's floating-point sort once it has been computed with. A computed NaN has one bit pattern, as in `Concrete`.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, Literal

import z3

from lanewise.check.meaning.domain import Condition, Domain, Scalar, float_format, width
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.types import Type

_INTEGER: dict[str, Callable[..., Any]] = {
    **{name: getattr(operator, f"__{name}__") for name in ("add", "sub", "mul", "and", "or", "xor")},
    **{"udiv": z3.UDiv, "sdiv": operator.truediv, "urem": z3.URem, "srem": z3.SRem},
    **{"shl": operator.lshift, "lshr": z3.LShR, "ashr": operator.rshift},
    **{"eq": operator.eq, "ult": z3.ULT, "slt": operator.lt},
}
_ROUNDED = {"fadd": z3.fpAdd, "fsub": z3.fpSub, "fmul": z3.fpMul, "fdiv": z3.fpDiv, "fma": z3.fpFMA, "sqrt": z3.fpSqrt}
_WHOLE = {"floor": z3.RTN, "ceil": z3.RTP, "ftrunc": z3.RTZ, "round": z3.RNA, "roundeven": z3.RNE}
_CLASSES = {"nan": z3.fpIsNaN, "inf": z3.fpIsInf, "normal": z3.fpIsNormal}
_BIT_BLASTING = (
    "simplify", "propagate-values", "solve-eqs", "fpa2bv", "simplify", "ackermannize_bv", "bit-blast", "aig", "sat",
)  # fmt: skip


def bounded_solver(context: Any, steps: int, strategy: Literal["default", "core", "bit-blast"] = "default") -> Any:
    """A solver that gives up after a count of steps, never after a time, so that its answers can be repeated.

    `core` skips Z3's preprocessing, which suits small questions. `bit-blast` suits floats without quantifiers.
    """
    if strategy == "bit-blast":
        solver = z3.Then(*_BIT_BLASTING, ctx=context).solver()
    else:
        solver = z3.SimpleSolver(ctx=context) if strategy == "core" else z3.Solver(ctx=context)
    solver.set(rlimit=steps)
    return solver


class Smt(Domain):
    """`choices` gathers the variables that `arbitrary` made, for the caller to quantify.

    A solver's work depends on all that its context has seen: pass a new one for results that can be repeated.
    """

    def __init__(self, context: Any = None) -> None:
        self.context = context or z3.main_ctx()
        self.choices: list[Scalar] = []

    def variable(self, name: str, t: Type) -> Scalar:
        return z3.BitVec(name, width(t), self.context)

    def formula(self, condition: Condition) -> Any:
        """A condition as a Z3 term, even if it is a Python bool."""
        return z3.BoolVal(condition, self.context) if isinstance(condition, bool) else condition

    def sort(self, t: Type) -> Any:
        exponent, fraction = float_format(t)
        return z3.FPSort(exponent, fraction + 1, self.context)

    def as_float(self, t: Type, a: Scalar) -> Scalar:
        return a if z3.is_fp(a) else z3.fpBVToFP(a, self.sort(t), self.context)

    def as_bits(self, t: Type, a: Scalar) -> Scalar:
        if not z3.is_fp(a):
            return a
        nan = self.number(t.bits, floats.from_float(math.nan, t))
        return z3.If(z3.fpIsNaN(a, self.context), nan, z3.fpToIEEEBV(a, self.context))

    def number(self, bits: int, n: int) -> Scalar:
        return z3.BitVecVal(n & (1 << bits) - 1, bits, self.context)

    def integer(self, name: str, bits: int, a: Scalar, b: Scalar) -> Scalar:
        return _INTEGER[name](a, b)

    def bitwise(self, name: str, bits: int, a: Scalar) -> Scalar:
        each = [z3.Extract(n, n, a) for n in range(bits)]
        if name == "bitreverse":
            return reduce(z3.Concat, each)
        narrow = bits.bit_length()
        return self.resize(narrow, bits, False, reduce(operator.add, (self.resize(1, narrow, False, b) for b in each)))

    def compare(self, name: str, bits: int, a: Scalar, b: Scalar) -> Condition:
        return _INTEGER[name](a, b)

    def resize(self, bits: int, to: int, signed: bool, a: Scalar) -> Scalar:
        if to <= bits:
            return a if to == bits else z3.Extract(to - 1, 0, a)
        return (z3.SignExt if signed else z3.ZeroExt)(to - bits, a)

    def floating(self, name: str, t: Type, *operands: Scalar) -> Scalar:
        context, sign = self.context, 1 << t.bits - 1
        if name in ("fneg", "fabs"):
            if z3.is_fp(a := operands[0]):
                return (z3.fpNeg if name == "fneg" else z3.fpAbs)(a, context)
            return a ^ sign if name == "fneg" else a & sign - 1
        numbers = [self.as_float(t, a) for a in operands]
        if name in _ROUNDED:
            return _ROUNDED[name](z3.RNE(context), *numbers, context)
        if name in _WHOLE:
            return z3.fpRoundToIntegral(_WHOLE[name](context), *numbers, context)
        a, b = numbers
        low, high = (a, b) if name == "minnum" else (b, a)
        ordered = z3.Or(z3.fpLT(low, high, context), z3.And(z3.fpEQ(a, b, context), z3.fpIsNegative(low, context)))
        return z3.If(z3.Or(z3.fpIsNaN(b, context), ordered), a, b)

    def fcompare(self, name: str, t: Type, a: Scalar, b: Scalar) -> Condition:
        return (z3.fpEQ if name == "oeq" else z3.fpLT)(self.as_float(t, a), self.as_float(t, b), self.context)

    def classify(self, name: str, t: Type, a: Scalar) -> Condition:
        if name == "special":
            return z3.Or(self.classify("nan", t, a), self.classify("inf", t, a))
        if name == "negative":
            return z3.fpIsNegative(a, self.context) if z3.is_fp(a) else a < 0
        return _CLASSES[name](self.as_float(t, a), self.context)

    def convert(self, name: str, source: Type, result: Type, a: Scalar) -> Scalar:
        context = self.context
        if name == "bitcast":
            return self.as_bits(source, a)
        if source.kind == "int":
            to_float = z3.fpSignedToFP if name == "sitofp" else z3.fpUnsignedToFP
            return to_float(z3.RNE(context), a, self.sort(result), context)
        if name == "fpcast":
            return z3.fpFPToFP(z3.RNE(context), self.as_float(source, a), self.sort(result), context)
        to_integer = z3.fpToSBV if name == "fptosi" else z3.fpToUBV
        return to_integer(z3.RTZ(context), self.as_float(source, a), z3.BitVecSort(result.bits, context), context)

    def library(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        return self.opaque(name, result, types, *operands)

    def opaque(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        """Every NaN is the same operand."""
        plain = [
            self.as_bits(t, self.as_float(t, a)) if t.kind == "float" else a
            for t, a in zip(types, operands, strict=True)
        ]
        sorts = [z3.BitVecSort(width(t), self.context) for t in (*types, result)]
        return z3.Function(f"{name}:{result}{list(types)}", *sorts)(*plain)

    def arbitrary(self, t: Type, frozen: Scalar = None) -> Scalar:
        self.choices.append(z3.FreshConst(z3.BitVecSort(width(t), self.context), "choice"))
        return self.choices[-1]

    def choose(self, condition: Condition, t: Type, a: Scalar, b: Scalar) -> Scalar:
        if isinstance(condition, bool):
            return a if condition else b
        if z3.is_fp(a) != z3.is_fp(b):
            a, b = self.as_bits(t, a), self.as_bits(t, b)
        return z3.If(condition, a, b)

    def either(self, a: Condition, b: Condition) -> Condition:
        return b if a is False or b is True else a if b is False or a is True else z3.Or(a, b)

    def negate(self, a: Condition) -> Condition:
        return not a if isinstance(a, bool) else z3.Not(a)

    def same(self, t: Type, a: Scalar, b: Scalar) -> Condition:
        return self.as_float(t, a) == self.as_float(t, b) if t.kind == "float" else a == b
