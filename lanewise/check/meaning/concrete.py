"""The domain that computes: an integer is an unsigned Python int, a float a Python float, a condition a bool."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from hashlib import blake2b

from lanewise.check.meaning import ieee
from lanewise.check.meaning.domain import Condition, Domain, Scalar, float_format, width
from lanewise_frontend.ir import floats
from lanewise_frontend.ir import signed as as_signed
from lanewise_frontend.ir.types import Type


def quotient(a: int, b: int) -> int:
    return (1 if a < 0 else -1) if b == 0 else abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def remainder(a: int, b: int) -> int:
    return a - quotient(a, b) * b


_PLAIN = {name: getattr(operator, f"__{name}__") for name in ("add", "sub", "mul", "and", "or", "xor")}
_SIZED: dict[str, Callable[[int, int, int], int]] = {
    "udiv": lambda n, a, b: quotient(a, b),
    "urem": lambda n, a, b: remainder(a, b),
    "sdiv": lambda n, a, b: quotient(as_signed(a, n), as_signed(b, n)),
    "srem": lambda n, a, b: remainder(as_signed(a, n), as_signed(b, n)),
    "shl": lambda n, a, b: a << min(b, n),
    "lshr": lambda n, a, b: a >> min(b, n),
    "ashr": lambda n, a, b: as_signed(a, n) >> min(b, n),
}


def pattern(t: Type, a: Scalar) -> int:
    """The bits of a concrete scalar."""
    return floats.from_float(a, t) if t.kind == "float" else int(a)


def spelled(t: Type, a: Scalar) -> str:
    """A concrete number for people: an integer as signed, and a float in the fewest digits that tell it apart."""
    if t.kind == "int":
        return str(as_signed(a, t.bits)) if t.bits > 1 else str(bool(a)).lower()
    if t.kind != "float":
        return hex(a)
    short = (float(f"{a:.{digits}g}") for digits in range(1, 18))
    return repr(next((x for x in short if pattern(t, x) == pattern(t, a)), float(a)))


def digest(*key: object) -> int:
    """128 bits that depend on the key's text alone."""
    return int.from_bytes(blake2b(repr(key).encode(), digest_size=16).digest(), "little")


class Concrete(Domain):
    """`seed` decides what opaque functions and arbitrary values give."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed
        self.choices = 0

    def number(self, bits: int, n: int) -> Scalar:
        return n & (1 << bits) - 1

    def integer(self, name: str, bits: int, a: Scalar, b: Scalar) -> Scalar:
        plain = _PLAIN.get(name)
        return (plain(a, b) if plain else _SIZED[name](bits, a, b)) & (1 << bits) - 1

    def bitwise(self, name: str, bits: int, a: Scalar) -> Scalar:
        return a.bit_count() if name == "ctpop" else int(f"{a:0{bits}b}"[::-1], 2)

    def compare(self, name: str, bits: int, a: Scalar, b: Scalar) -> Condition:
        return a == b if name == "eq" else a < b if name == "ult" else as_signed(a, bits) < as_signed(b, bits)

    def resize(self, bits: int, to: int, signed: bool, a: Scalar) -> Scalar:
        return (as_signed(a, bits) if signed else a) & (1 << to) - 1

    def floating(self, name: str, t: Type, *operands: Scalar) -> Scalar:
        return ieee.compute(name, t, *operands)

    def fcompare(self, name: str, t: Type, a: Scalar, b: Scalar) -> Condition:
        return a == b if name == "oeq" else a < b

    def classify(self, name: str, t: Type, a: Scalar) -> Condition:
        if name == "normal":
            return 2.0 ** (2 - (1 << float_format(t)[0] - 1)) <= abs(a) < math.inf
        if name == "special":
            return not math.isfinite(a)
        return a != a if name == "nan" else math.isinf(a) if name == "inf" else math.copysign(1, a) < 0

    def convert(self, name: str, source: Type, result: Type, a: Scalar) -> Scalar:
        float_format(result if result.kind == "float" else source)
        if name == "bitcast":
            return floats.to_float(a, result) if result.kind == "float" else floats.from_float(a, source)
        if name == "fpcast":
            return ieee.rounded(a, result)
        if result.kind == "float":
            return ieee.ratio(as_signed(a, source.bits) if name == "sitofp" else a, 1, result)
        return int(a) & (1 << result.bits) - 1 if math.isfinite(a) else 0

    def library(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        numbers = [as_signed(a, t.bits) if t.kind == "int" else a for t, a in zip(types, operands, strict=True)]
        if name == "frexp.exponent":
            return self.number(result.bits, math.frexp(*numbers)[1])
        return ieee.compute(name, result, *numbers)

    def opaque(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        return self.constant(result, digest(self.seed, name, result, *operands) & (1 << width(result)) - 1)

    def arbitrary(self, t: Type, frozen: Scalar = None) -> Scalar:
        self.choices += 1
        return self.constant(t, digest(self.seed, self.choices))

    def choose(self, condition: Condition, t: Type, a: Scalar, b: Scalar) -> Scalar:
        return a if condition else b

    def either(self, a: Condition, b: Condition) -> Condition:
        return a or b

    def negate(self, a: Condition) -> Condition:
        return not a

    def same(self, t: Type, a: Scalar, b: Scalar) -> Condition:
        if t.kind != "float":
            return a == b
        return (a != a and b != b) or (a == b and math.copysign(1, a) == math.copysign(1, b))
