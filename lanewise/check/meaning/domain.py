"""The primitives that the meaning of every op is written in. A domain says what a value is: a number, or a formula.

Integers are bit patterns of a given width, and pointers are integers of `POINTER_BITS`. Every primitive is total, as
in SMT-LIB; poison and undefined behaviour are stated apart. A condition is the domain's own, or a Python bool.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from lanewise_frontend.ir import floats
from lanewise_frontend.ir.types import Type, integer

Scalar = Any
Condition = Any
Lane = tuple[Scalar, Condition]  # a scalar, and whether it is poison
POINTER_BITS = 64


class Unsupported(Exception):
    """There is no model of this type or operation; the message says which."""


def width(t: Type) -> int:
    return t.bits or POINTER_BITS


def float_format(t: Type) -> tuple[int, int]:
    """The numbers of exponent and fraction bits."""
    if t.text not in floats.FORMATS:
        raise Unsupported(f"arithmetic on {t} is not modelled")
    return floats.FORMATS[t.text]


class Domain(ABC):
    @abstractmethod
    def number(self, bits: int, n: int) -> Scalar:
        """An integer constant, modulo 2**bits."""

    @abstractmethod
    def integer(self, name: str, bits: int, a: Scalar, b: Scalar) -> Scalar:
        """One of `ops.INTEGER_BINARY`."""

    @abstractmethod
    def bitwise(self, name: str, bits: int, a: Scalar) -> Scalar:
        """`ctpop` or `bitreverse`."""

    @abstractmethod
    def compare(self, name: str, bits: int, a: Scalar, b: Scalar) -> Condition:
        """`eq`, `ult` or `slt`."""

    @abstractmethod
    def resize(self, bits: int, to: int, signed: bool, a: Scalar) -> Scalar:
        """Truncate or extend."""

    @abstractmethod
    def floating(self, name: str, t: Type, *operands: Scalar) -> Scalar:
        """IEEE 754, to nearest: fadd fsub fmul fdiv fma sqrt fneg fabs floor ceil ftrunc round roundeven minnum maxnum.

        The last two pass over a NaN, and put -0 below +0.
        """

    @abstractmethod
    def fcompare(self, name: str, t: Type, a: Scalar, b: Scalar) -> Condition:
        """`oeq` or `olt`."""

    @abstractmethod
    def classify(self, name: str, t: Type, a: Scalar) -> Condition:
        """`nan`, `inf`, `special` (either of those), `normal`, or `negative` (the sign bit is set)."""

    @abstractmethod
    def convert(self, name: str, source: Type, result: Type, a: Scalar) -> Scalar:
        """`fpcast`, `sitofp`, `uitofp`, `fptosi`, `fptoui`, or `bitcast` between an integer and a float."""

    @abstractmethod
    def library(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        """A function of the C library, such as `sin`; a solver leaves it uninterpreted."""

    @abstractmethod
    def opaque(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        """A function of which nothing is known but that equal operands give equal results."""

    @abstractmethod
    def arbitrary(self, t: Type, frozen: Scalar = None) -> Scalar:
        """A value that is chosen anew at each call: an `undef`, or what `freeze` gives when `frozen` is poison."""

    @abstractmethod
    def choose(self, condition: Condition, t: Type, a: Scalar, b: Scalar) -> Scalar:
        """`a` if the condition holds, else `b`."""

    @abstractmethod
    def either(self, a: Condition, b: Condition) -> Condition: ...

    @abstractmethod
    def negate(self, a: Condition) -> Condition: ...

    @abstractmethod
    def same(self, t: Type, a: Scalar, b: Scalar) -> Condition:
        """Are they the same bits, or both NaN?"""

    def constant(self, t: Type, bits: int) -> Scalar:
        """An integer or float with this bit pattern."""
        pattern = self.number(width(t), bits)
        return self.convert("bitcast", integer(t.bits), t, pattern) if t.kind == "float" else pattern

    def both(self, a: Condition, b: Condition) -> Condition:
        return self.negate(self.either(self.negate(a), self.negate(b)))

    def pick(self, condition: Condition, a: Condition, b: Condition) -> Condition:
        """`choose`, for conditions."""
        return a if a is b else self.either(self.both(condition, a), self.both(self.negate(condition), b))

    def truth(self, bit: Scalar) -> Condition:
        """An `i1` as a condition."""
        return self.compare("eq", 1, bit, self.number(1, 1))

    def overflows(self, name: str, bits: int, signed: bool, a: Scalar, b: Scalar) -> Condition:
        """Does `add`, `sub` or `mul` wrap?"""
        wide = 2 * bits if name == "mul" else bits + 1
        exact = self.integer(name, wide, self.resize(bits, wide, signed, a), self.resize(bits, wide, signed, b))
        wrapped = self.resize(bits, wide, signed, self.resize(wide, bits, signed, exact))
        return self.negate(self.compare("eq", wide, exact, wrapped))

    def flush(self, t: Type, a: Scalar, keeps_sign: bool, is_optional: bool) -> Scalar:
        """Zero in place of a subnormal. Only a domain that tracks errors cares that the flush may be left out."""
        zero = self.constant(t, 0)
        stays = self.either(self.classify("special", t, a), self.classify("normal", t, a))
        if keeps_sign:
            zero = self.choose(self.classify("negative", t, a), t, self.constant(t, 1 << t.bits - 1), zero)
        else:
            stays = self.either(stays, self.fcompare("oeq", t, a, zero))
        return self.choose(stays, t, a, zero)

    def canonical(self, t: Type, a: Scalar) -> Scalar:
        """`llvm.canonicalize`, which changes a number only under a mode that flushes."""
        return a

    def relaxed(self, flags: int) -> Domain:
        """The domain for an op with these fast-math flags. Only one that tracks rounding errors tells them apart."""
        return self

    def unspecified(self, condition: Condition, t: Type, a: Scalar) -> Scalar:
        """`a`, noting that implementations disagree about it where the condition holds."""
        return a
