"""What the expansions share: their guard, the flags that their steps may keep, and the fields of a float.

In an expansion `T` is the type of the first operand, which may be a vector, and `R` that of the result. `F` is the
flags of the op, and is what a step gets if it names none; an expansion that is matched with `mode=M` keeps no flag.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from lanewise_egraph.language.words import *

R, M = var("R", i64), var("M", i64)
FLUSHED = var("flushed", i64)
WORD = like(I32)

# Where a step may overflow although the result does not; and where it may be NaN as well.
UNBOUNDED, UNCHECKED = without("ninf"), without("ninf nnan")


def expand(name: str, operands: tuple[Value, ...], new: Value, *conditions: Fact, mode: Number = F) -> Any:
    """Where the target lacks this op, `new` takes its place."""
    return refine(term(name, R, mode, *operands), new, typed(operands[0], T), lacks(name), *conditions)


def expand_real(name: str, operands: tuple[Value, ...], new: Value, *conditions: Fact, mode: Number = F) -> Any:
    """`expand`, for the floats that have constants: `half`, `float` and `double`."""
    return expand(name, operands, new, same(kind(), codes.FLOAT), *conditions, mode=mode)


def canonical(x: Value) -> Value:
    return fmul(x, real(1.0), mode=0)


def as_read(x: Value) -> Iterator[tuple[Value, tuple[Fact, ...]]]:
    """An operand as arithmetic reads it, for each of the two ways in which the denormal mode may have it."""
    yield x, (Flushes(T, FLUSHED), FLUSHED < 2)
    yield canonical(x), (Flushes(T, 2),)


def expand_flushed(
    name: str, operands: tuple[Value, ...], formula: Callable[..., Value], *conditions: Fact, mode: Number = F
) -> Iterator[Any]:
    """`expand_real`, for a formula that reads the bits of an operand or passes it on, and so would not flush it."""
    for read in zip(*map(as_read, operands), strict=True):
        yield expand_real(name, operands, formula(*(x for x, _ in read)), *conditions, *read[0][1], mode=mode)


def spread(x: Value) -> Iterator[tuple[Value, Fact]]:
    """A scalar as a value of type T, for each of the two kinds that T may be."""
    yield x, same(lanes(), 0)
    yield h.splat(x), lanes() > 0


class Format(NamedTuple):
    """A float type, seen through its top word, so that the fields of a `double` are reached without an `i64`."""

    code: int
    exponent_bits: int
    shift: int  # of the exponent, in the top word
    fraction_bits: int

    @property
    def matches(self) -> Fact:
        return same(scalar(), self.code)

    @property
    def word(self) -> Any:
        return like(codes.integer(self.exponent_bits + self.shift + 1))

    @property
    def bias(self) -> int:
        return (1 << self.exponent_bits - 1) - 1

    @property
    def infinity(self) -> int:
        return (1 << self.exponent_bits) - 1 << self.shift

    @property
    def sign(self) -> int:
        return -1 << self.exponent_bits + self.shift

    def k(self, value: Number) -> Value:
        return const(value, self.word)

    def low(self, x: Value) -> Value | None:
        return term("splitdouble:0", WORD, 0, x) if self.code == F64 else None

    def top(self, x: Value) -> Value:
        return term("splitdouble:1", WORD, 0, x) if self.code == F64 else bitcast(x, t=self.word)

    def masked(self, x: Value, mask: int) -> Value:
        return and_(self.top(x), self.k(mask), t=self.word)

    def joined(self, top: Value, low: Value | None = None) -> Value:
        if self.code != F64:
            return bitcast(top)
        return op("asdouble", self.k(0) if low is None else low, top)


HALF, FLOAT, DOUBLE = FORMATS = (
    Format(F16, 5, 10, 10),
    Format(F32, 8, 23, 23),
    Format(F64, 11, 20, 52),
)
