"""The context for folding one op: its flags, types and denormal mode."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from lanewise_frontend.ir import Const, floats, signed
from lanewise_frontend.ir.denormals import DYNAMIC, GRADUAL, PRESERVE_SIGN, Denormals
from lanewise_frontend.ir.ops import FLAGS
from lanewise_frontend.ir.types import Type

Folder = Callable[..., int]  # takes a Folding and the bits of each operand; the result is wrapped to its type


class Poison(Exception):
    """The result is poison."""


class Unfoldable(Exception):
    """The result is not uniquely defined, so the op must stay."""


def _flushed(value: Const, kind: str) -> Const:
    """Flush a subnormal to zero, if the denormal mode `kind` says so."""
    if kind == GRADUAL:
        return value
    sign = value.bits & 1 << value.type.bits - 1
    if not 0 < value.bits ^ sign < 1 << floats.FORMATS[value.type.text][1]:
        return value
    if kind == DYNAMIC:
        raise Unfoldable
    return Const(value.type, sign if kind == PRESERVE_SIGN else 0)


class Folding:
    """`operands` are as the op reads them in its denormal mode. `t` is the type of the first, and `width` its bits."""

    def __init__(self, flags: int, result: Type, operands: Sequence[Const], denormals: Denormals) -> None:
        self.flags, self.result, self.denormals = flags, result, denormals
        self.operands = [self.flush_input(operand) for operand in operands]
        self.t = operands[0].type
        self.width = self.t.bits

    def flush_input(self, value: Const) -> Const:
        return _flushed(value, self.denormals.of(value.type).input)

    def flush_output(self, value: Const) -> Const:
        return _flushed(value, self.denormals.of(value.type).output)

    def has(self, flag: str) -> bool:
        return bool(self.flags & FLAGS[flag])

    def poison_if(self, flag: str, broken: object) -> None:
        """Give poison if the flag is set and its promise is broken."""
        if broken and self.has(flag):
            raise Poison

    def check_fast_math(self, value: Const) -> Const:
        if value.type.kind == "float":
            x = floats.to_float(value.bits, value.type)
            self.poison_if("nnan", math.isnan(x))
            self.poison_if("ninf", math.isinf(x))
        return value

    def read(self, bits: int, is_signed: bool) -> int:
        return signed(bits, self.width) if is_signed else bits


def bounds(width: int, is_signed: bool) -> tuple[int, int]:
    """The least and the greatest integer of a width."""
    return (-1 << width - 1, (1 << width - 1) - 1) if is_signed else (0, (1 << width) - 1)


def clamped(n: int, width: int, is_signed: bool) -> int:
    low, high = bounds(width, is_signed)
    return min(max(n, low), high)


def fits(n: int, width: int, is_signed: bool) -> bool:
    return n == clamped(n, width, is_signed)
