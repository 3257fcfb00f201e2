"""One op at given types and flags: the shorthand that meanings are written in, and where they note poison."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from lanewise.check.meaning.domain import Condition, Domain, Scalar, float_format, width
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.ops import FLAGS
from lanewise_frontend.ir.types import I1, Type, integer

Meaning = Callable[..., Any]
_SWAPPED = {"ugt": "ult", "sgt": "slt"}
_NEGATED = {"ne": "eq", "uge": "ult", "sge": "slt", "ule": "ugt", "sle": "sgt"}


class OpContext:
    """`t` is the lane type of the first operand, and `result` that of the result (of its first field, if a struct)."""

    def __init__(self, domain: Domain, flags: int, result: Type, operands: Sequence[Type]) -> None:
        self.d = domain
        self.flags = frozenset(word for word, bit in FLAGS.items() if flags & bit)
        self.types = [t.scalar for t in operands]
        self.fields = [t.scalar for t in (result.parts if result.kind == "struct" else [result])]
        self.result = self.fields[0]
        self.t = self.types[0] if operands else self.result
        self.bits = width(self.t)
        self.poison: Condition = False
        self.undefined: Condition = False

    def poison_if(self, condition: Condition) -> None:
        self.poison = self.d.either(self.poison, condition)

    def undefined_if(self, condition: Condition) -> None:
        self.undefined = self.d.either(self.undefined, condition)

    def number(self, n: int) -> Scalar:
        return self.d.number(self.bits, n)

    def op(self, name: str, a: Scalar, b: Scalar) -> Scalar:
        return self.d.integer(name, self.bits, a, b)

    def test(self, predicate: str, a: Scalar, b: Scalar, bits: int = 0) -> Condition:
        """Any predicate of `icmp`."""
        if predicate in _NEGATED:
            return self.d.negate(self.test(_NEGATED[predicate], a, b, bits))
        if predicate in _SWAPPED:
            predicate, a, b = _SWAPPED[predicate], b, a
        return self.d.compare(predicate, bits or self.bits, a, b)

    def negative(self, a: Scalar) -> Condition:
        return self.test("slt", a, self.number(0))

    def choose(self, condition: Condition, a: Scalar, b: Scalar) -> Scalar:
        return self.d.choose(condition, self.t, a, b)

    def bit(self, condition: Condition) -> Scalar:
        """A condition as an `i1`."""
        return self.d.choose(condition, I1, self.d.number(1, 1), self.d.number(1, 0))

    def order(self, less: Condition, greater: Condition) -> Scalar:
        """-1, 0 or 1 in the result's type."""
        low, zero, high = (self.d.constant(self.result, n) for n in (-1, 0, 1))
        return self.d.choose(less, self.result, low, self.d.choose(greater, self.result, high, zero))

    def real(self, x: float) -> Scalar:
        float_format(self.t)
        return self.d.constant(self.t, floats.from_float(x, self.t))

    def f(self, name: str, *operands: Scalar) -> Scalar:
        return self.d.floating(name, self.t, *operands)

    def less(self, a: Scalar, b: Scalar) -> Condition:
        return self.d.fcompare("olt", self.t, a, b)

    def equal(self, a: Scalar, b: Scalar) -> Condition:
        return self.d.fcompare("oeq", self.t, a, b)

    def is_(self, kind: str, a: Scalar) -> Condition:
        return self.d.classify(kind, self.t, a)

    def call(self, name: str, *operands: Scalar) -> Scalar:
        """A library function on the first operand's type."""
        return self.d.library(name, self.t, [self.t] * len(operands), *operands)


def to_bits(d: Domain, t: Type, a: Scalar) -> Scalar:
    return d.convert("bitcast", t, integer(t.bits), a) if t.kind == "float" else a


def from_bits(d: Domain, t: Type, a: Scalar) -> Scalar:
    return d.convert("bitcast", integer(t.bits), t, a) if t.kind == "float" else a


def field(d: Domain, bits: int, a: Scalar, start: int, count: int) -> Scalar:
    """`count` bits of an integer, from bit `start` up."""
    return d.resize(bits, count, False, d.integer("lshr", bits, a, d.number(bits, start)) if start else a)


def join(d: Domain, pieces: Sequence[tuple[Scalar, int]]) -> Scalar:
    """Integers with their widths, lowest first, as one."""
    total, start, whole = sum(bits for _, bits in pieces), 0, None
    for piece, bits in pieces:
        wide = d.resize(bits, total, False, piece)
        whole = d.integer("or", total, whole, d.integer("shl", total, wide, d.number(total, start))) if start else wide
        start += bits
    return whole
