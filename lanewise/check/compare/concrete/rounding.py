"""The tester's domain: concrete values, with a bound on how far fast-math and approximate ops may move a float.

A float that is bit-exact is a plain `float`; any other is `Fuzzy`. A decision that could go either way within the
bound (a comparison, a `floor`, a look at the bits) is noted as a doubt, under a key made of its operands. A doubt that
both sides have went the same way in both.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from random import Random

from lanewise.check.meaning import ieee
from lanewise.check.meaning.concrete import Concrete
from lanewise.check.meaning.domain import Condition, Domain, Scalar
from lanewise_frontend.ir import floats, signed
from lanewise_frontend.ir.ops import FLAGS
from lanewise_frontend.ir.types import Type

UNDEF = 0.5  # in place of a poison condition: any value, but not poison. It lies between False and True.
MARGIN = 4  # values agree if they are within this many times their error bounds
SHARP = 0.02  # floats that differ by more than this share are never taken to agree, whatever their error bounds
LIBRARY_ULPS = 4
SHAKE = 8  # half ulps
ROUNDING = "a fast-math or approximate result is too close to call"
_LOOSE = FLAGS["reassoc"] | FLAGS["arcp"] | FLAGS["contract"] | FLAGS["afn"]
_STEPS = frozenset({"floor", "ceil", "ftrunc", "round", "roundeven"})
_UNITS = {text: (2.0 ** -(f + 1), 2.0 ** (3 - (1 << e - 1) - f)) for text, (e, f) in floats.FORMATS.items()}


class Fuzzy(float):
    """`error` bounds the distance to the result over the reals. Even at 0, the sign of a zero is open."""

    __slots__ = ("error",)
    error: float


def fuzzy(x: float, error: float) -> Fuzzy:
    made = Fuzzy(x)
    made.error = error if error == error else math.inf
    return made


class Bits(int):
    """The bits of a float whose rounding is open, or a half of them, as DXIL stores floats in raw buffers."""

    source: tuple[Type, Fuzzy]


def bits_of(x: Scalar, t: Type, a: Scalar) -> Scalar:
    if type(a) is not Fuzzy:
        return x
    made = Bits(x)
    made.source = t, a
    return made


def error_of(x: Scalar) -> float:
    return x.error if type(x) is Fuzzy else 0.0


def is_near(t: Type, a: Scalar, b: Scalar) -> bool:
    """May two scalars be the same but for rounding?"""
    return bool(a == b or (t.kind == "float" and abs(a - b) <= MARGIN * (error_of(a) + error_of(b))))


@dataclass
class Notes:
    """What one run has seen. A doubt's first item says what is in doubt; a `match` only cancels the other side's."""

    doubts: set[tuple[object, ...]] = field(default_factory=set)
    matches: set[tuple[object, ...]] = field(default_factory=set)
    loose: bool = False  # an op ran whose rounding is open
    flagged: bool = False  # one of them, because of its flags
    overflowed: bool = False  # one of them made an infinity, which it might not in another order

    shaker: Random | None = None  # if set, results whose rounding is open are moved at random

    def clear(self) -> None:
        self.doubts, self.matches, self.loose, self.flagged = set(), set(), False, False
        self.overflowed = False


class Rounding(Concrete):
    def __init__(self, is_after: bool, outside: Callable[..., Scalar], pick: Callable[[Type], Scalar]) -> None:
        super().__init__()
        self.is_after, self.outside, self.pick_any, self.notes = is_after, outside, pick, Notes()
        self.loose = self.signless = self.screens = self.promotes = False

    def relaxed(self, flags: int) -> Domain:
        made = copy(self)
        made.loose, made.signless = bool(flags & _LOOSE), bool(flags & FLAGS["nsz"])
        made.screens = bool(flags & (FLAGS["nnan"] | FLAGS["ninf"]))
        return made

    def either(self, a: Condition, b: Condition) -> Condition:
        """An op that can make poison can make it of `undef`."""
        return (bool(a or b) if self.promotes else a if a >= b else b) if a or b else False

    def pick(self, condition: Condition, a: Condition, b: Condition) -> Condition:
        return a if condition else b

    def both(self, a: Condition, b: Condition) -> Condition:
        return bool(a and b)

    def truth(self, bit: Scalar) -> Condition:
        return bit == 1

    def constant(self, t: Type, bits: int) -> Scalar:
        return super().convert("bitcast", t, t, bits) if t.kind == "float" else super().constant(t, bits)

    def choose(self, condition: Condition, t: Type, a: Scalar, b: Scalar) -> Scalar:
        x = a if condition else b
        return fuzzy(x, 0) if self.signless and type(x) is float and not x else x

    def arbitrary(self, t: Type, frozen: Scalar = None) -> Scalar:
        return self.pick_any(t)

    def opaque(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        return self.outside(name, result, types, operands)

    def unspecified(self, condition: Condition, t: Type, a: Scalar) -> Scalar:
        if condition and t.kind != "float":
            self.notes.doubts.add(("a result is unspecified", self.is_after))
        return fuzzy(a, math.inf) if condition and t.kind == "float" else a

    def flush(self, t: Type, a: Scalar, keeps_sign: bool, is_optional: bool) -> Scalar:
        """Where it is open whether a value is flushed, it may lie anywhere among the subnormals."""
        least, reach = 2.0 ** (2 - (1 << floats.FORMATS[t.text][0] - 1)), MARGIN * error_of(a)
        if not abs(a) - reach < least or not (a or reach):
            return a
        zero = math.copysign(0.0, a) if keeps_sign else 0.0
        if abs(a) + reach >= least:
            return fuzzy(zero if abs(a) < least else a, error_of(a) + least)
        if is_optional:
            return fuzzy(zero, (abs(a) + reach) / 2 if abs(a) + reach < least / 2 else least / MARGIN)
        return fuzzy(zero, 0) if abs(a) <= reach and keeps_sign else zero

    def doubt(self, *operands: float) -> None:
        self.notes.doubts.add((ROUNDING, *sorted(float.hex(float(x)) for x in operands)))

    def _overflow(self, operands: Sequence[float]) -> None:
        if all(map(math.isfinite, operands)):
            self.doubt(*operands)
            self.notes.overflowed = True

    def _nan_bits(self, a: float) -> None:
        """The sign and payload of a NaN are open once it has been computed with."""
        key = "the bits of a NaN are open", floats.double_bits(a)
        (self.notes.matches if self.is_after else self.notes.doubts).add(key)

    def floating(self, name: str, t: Type, *operands: Scalar) -> Scalar:
        x = ieee.compute(name, t, *operands)
        a, b = operands[0], operands[-1]
        if not (self.loose or type(a) is Fuzzy or type(b) is Fuzzy or (name == "fma" and type(operands[1]) is Fuzzy)):
            return fuzzy(x, 0) if self.signless and not x else x
        self.notes.loose = True
        first, second = a.error if type(a) is Fuzzy else 0.0, b.error if type(b) is Fuzzy else 0.0
        unit, tiny = _UNITS[t.text]
        if name == "fmul":
            error = abs(a) * second + abs(b) * first + first * second + unit * abs(x) + (tiny if a and b else 0)
        elif name in ("fadd", "fsub"):
            error = first + second + unit * (abs(a) + abs(b))
        elif name in ("fneg", "fabs"):
            is_signed = self.is_after and name == "fabs" and not self.signless
            return fuzzy(x, first) if first or not (x or is_signed) else x
        elif name in ("minnum", "maxnum"):
            apart = abs(a - b) > MARGIN * (first + second)
            error = (first if x == a else second) if apart else max(first, second)
            return fuzzy(x, error) if error or not x else x
        elif name in _STEPS:
            if first and ieee.compute(name, t, a - MARGIN * first) != ieee.compute(name, t, a + MARGIN * first):
                self.doubt(a)
            return x if x else fuzzy(x, 0)
        elif name == "fdiv":
            if abs(b) <= MARGIN * second:
                if second:
                    self.doubt(a, b)
                return fuzzy(x, math.inf)
            error = (first + abs(x) * second) / (abs(b) - second) + 2 * unit * abs(x) + (tiny if a else 0)
        elif name == "fma":
            factor, middle = operands[1], error_of(operands[1])
            error = abs(a) * middle + abs(factor) * first + first * middle + second
            error += unit * (2 * abs(a * factor) + abs(b)) + tiny
        else:
            error = self._spread(name, x, operands, lambda *moved: ieee.compute(name, t, *moved)) + 2 * unit * abs(x)
        if not math.isfinite(x):
            if x == x:
                self._overflow(operands)
            error = math.inf
        size = abs(a) + abs(b) if name in ("fadd", "fsub") else x
        if name in ("fmul", "fdiv") and a and b and abs(x) < tiny / unit:  # an underflow loses more than the last digit
            size = tiny / unit
        return fuzzy(self._shaken(x, t, size), error)

    def _shaken(self, x: float, t: Type, size: float) -> float:
        if (random := self.notes.shaker) is None or not math.isfinite(x):
            return x
        reach = SHAKE * _UNITS[t.text][0] * size
        return ieee.rounded(x + random.uniform(-reach, reach), t) if reach else random.choice((x, -x))

    def _spread(self, name: str, x: float, operands: Sequence[Scalar], compute: Callable[..., Scalar]) -> float:
        """How far a function moves when each operand goes to the ends of its bound."""
        total = 0.0
        for n, a in enumerate(operands):
            if type(a) is not Fuzzy:
                continue
            if name in ("sin", "cos"):
                total += min(a.error, 2)
                continue
            reach = MARGIN * a.error
            low, high = (compute(*operands[:n], end, *operands[n + 1 :]) for end in (a - reach, -(-a - reach)))
            jumps = (name == "tan" and (low > high or reach > 1)) or (name == "atan2" and not a)
            if (
                jumps
                or (name == "frem" and reach >= abs(operands[1]) / 4)
                or len({*map(math.isfinite, (low, x, high))}) > 1
            ):
                self.doubt(*operands)
                return math.inf
            total += max(abs(low - x), abs(high - x)) / (1 if name in ("frem", "atan2", "sqrt") else 2)
        return total

    def library(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        plain = super().library
        x = plain(name, result, types, *operands)
        if name.startswith("frexp"):
            if error_of(operands[0]):
                self.doubt(operands[0])
            return x
        if not self.loose and Fuzzy not in map(type, operands):
            return fuzzy(x, 0) if self.signless and not x else x
        self.notes.loose = True
        unit, tiny = _UNITS[result.text]
        error = self._spread(name, x, operands, lambda *moved: plain(name, result, types, *moved))
        if not math.isfinite(x):
            if x == x and name.startswith("exp"):
                self._overflow(operands)
            return fuzzy(x, math.inf)
        growth = 1 + abs(math.log2(abs(x))) if x and name.startswith(("exp", "pow")) else 1  # it goes through exp2
        growth += abs(signed(operands[1], types[1].bits)) / 8 if name == "powi" else 0  # or through products
        size = abs(operands[0]) if name == "frem" else abs(x)
        return fuzzy(self._shaken(x, result, size * growth), error + 2 * LIBRARY_ULPS * unit * size * growth + tiny)

    def fcompare(self, name: str, t: Type, a: Scalar, b: Scalar) -> Condition:
        if (reach := MARGIN * (error_of(a) + error_of(b))) and not abs(a - b) > reach:
            self.doubt(a, b)
        return a == b if name == "oeq" else a < b

    def classify(self, name: str, t: Type, a: Scalar) -> Condition:
        if name == "special" and (self.screens or type(a) is not Fuzzy):
            return not math.isfinite(a)
        if name == "negative" and a != a:
            self._nan_bits(a)
        elif type(a) is Fuzzy and (
            abs(a) <= MARGIN * a.error if name in ("negative", "normal") else a.error == math.inf
        ):
            self.doubt(a)
        return super().classify(name, t, a)

    def convert(self, name: str, source: Type, result: Type, a: Scalar) -> Scalar:
        x = super().convert(name, source, result, a)
        if name == "bitcast" and source.kind == "float" and a != a:
            self._nan_bits(a)
        if name == "fpcast" and (type(a) is Fuzzy or self.loose):
            unit, tiny = _UNITS[result.text]
            if not math.isfinite(x):
                return fuzzy(x, math.inf)
            return fuzzy(x, error_of(a) + (unit * abs(x) + tiny if result.bits < source.bits and a else 0))
        if type(a) is Fuzzy and name == "bitcast" and (a.error or not a):
            self.doubt(a)
        return fuzzy(x, 0) if self.signless and type(x) is float and not x else x
