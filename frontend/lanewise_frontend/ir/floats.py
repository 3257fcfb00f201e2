"""Floating-point constants as bit patterns: exact conversion between formats, and LLVM's spelling."""

from __future__ import annotations

import struct
from typing import Final

from lanewise_frontend.ir.types import Type

FORMATS: Final = {"half": (5, 10), "bfloat": (8, 7), "float": (8, 23), "double": (11, 52)}  # exponent and fraction bits
_HEX: Final = {"half": "H", "bfloat": "R", "x86_fp80": "K", "fp128": "L", "ppc_fp128": "M"}


def double_bits(x: float) -> int:
    return int.from_bytes(struct.pack("<d", x), "little")


def double_value(bits: int) -> float:
    return float(struct.unpack("<d", bits.to_bytes(8, "little"))[0])


def widen(bits: int, t: Type) -> int:
    """The bits of the double with the same value. A NaN keeps its payload, and is not made quiet."""
    if t.text == "double":
        return bits
    exponents, fractions = FORMATS[t.text]
    sign = bits >> exponents + fractions << 63
    exponent, fraction = bits >> fractions & (1 << exponents) - 1, bits & (1 << fractions) - 1
    bias = (1 << exponents - 1) - 1
    if exponent == 0:
        return sign | double_bits(fraction * 2.0 ** (1 - bias - fractions))
    return sign | (2047 if exponent == 2 * bias + 1 else exponent - bias + 1023) << 52 | fraction << 52 - fractions


def narrow(bits: int, t: Type) -> int:
    """The bits of the `t` nearest to a double, ties to even. It undoes `widen`."""
    if t.text == "double":
        return bits
    exponents, fractions = FORMATS[t.text]
    sign, infinity = bits >> 63 << exponents + fractions, (1 << exponents) - 1 << fractions
    exponent, fraction = bits >> 52 & 2047, bits & (1 << 52) - 1
    if exponent == 2047:
        return sign | infinity | (fraction >> 52 - fractions or bool(fraction) << fractions - 1)
    biased = exponent - 1023 + (1 << exponents - 1) - 1
    shift = 52 - fractions + max(0, 1 - biased)
    kept, lost = divmod(fraction | 1 << 52, 1 << shift)
    kept += 2 * lost + (kept & 1) > 1 << shift
    return sign | min(infinity, (max(0, biased - 1) << fractions) + kept)


def to_float(bits: int, t: Type) -> float:
    return double_value(widen(bits, t))


def from_float(x: float, t: Type) -> int:
    return narrow(double_bits(x), t)


def parse(text: str, t: Type) -> int:
    """The bits of a literal. Raises ValueError or KeyError if it is not one for this type."""
    if not text.startswith("0x"):
        return from_float(float(text), t)
    letter, digits = text[2], text[3:]
    if letter not in _HEX.values():
        return narrow(_word(text[2:], 64), t)
    if letter != _HEX[t.text]:
        raise ValueError(text)
    if t.bits <= 64:
        return _word(digits, t.bits)
    first = 4 if letter == "K" else 16 if len(digits) >= 16 else 0  # LLVM reads two words, and pads each on its own
    if digits[first + 16 :]:
        raise ValueError(text)
    high, low = _word(digits[:first], 64), _word(digits[first : first + 16], 64)
    return (_x87_exponent(high, low) if letter == "K" else high) << 64 | low


def _x87_exponent(stated: int, significand: int) -> int:
    """The sign and exponent as LLVM reads them: it corrects an exponent that contradicts the explicit integer bit."""
    if significand >> 63:
        return stated if stated & 0x7FFF else stated | 1
    return stated | 0x7FFF if stated & 0x7FFF else stated


def _word(digits: str, bits: int) -> int:
    number = int(digits or "0", 16)
    if number >> bits:
        raise ValueError(digits)
    return number


def spell(bits: int, t: Type) -> str:
    if t.text in _HEX:
        return f"0x{_HEX[t.text]}{bits:0{t.bits // 4}X}"
    wide = widen(bits, t)
    text = f"{double_value(wide):e}"
    return text if text[-1].isdigit() and double_bits(float(text)) == wide else f"0x{wide:016X}"
