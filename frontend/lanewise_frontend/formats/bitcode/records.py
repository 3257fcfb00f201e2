"""Helpers for reading records: checked look-ups, names and alignments."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.bitcode.bitstream import damaged
from lanewise_frontend.formats.text import literals

T = TypeVar("T")
_MAX_ALIGNMENT_EXPONENT = 29


def unsupported(what: str) -> InputError:
    return InputError(f"the bitcode has {what}, which DXIL does not use", note="it is damaged, or not from DXC")


def entry(table: Sequence[T], index: int, what: str) -> T:
    if not 0 <= index < len(table):
        raise damaged(f"it refers to {what} {index}, but has {len(table)} of them at that point")
    return table[index]


def meaning(table: Mapping[int, T], number: int, what: str) -> T:
    if number not in table:
        raise unsupported(f"the {what} {number}")
    return table[number]


def string(operands: Iterable[int]) -> bytes:
    try:
        return bytes(operands)
    except ValueError:
        raise damaged("a string has a character that is no byte") from None


def escaped(operands: Iterable[int]) -> str:
    """A string as it stands between quotes in LLVM's text."""
    return literals.escape(string(operands))[1:-1]


def name(operands: Sequence[int]) -> str:
    """The name of a value or type as a module keeps it: without its sigil, and in quotes if it needs them."""
    if not operands or 0 in operands:
        raise damaged("a name is empty or has a NUL in it")
    return literals.spelled_name(string(operands))


def alignment(operand: int) -> int:
    """Decode an alignment, which is stored as its exponent plus 1, so that 0 can stand for none."""
    if operand > _MAX_ALIGNMENT_EXPONENT + 1:
        raise damaged(f"it has an alignment of 2 to the power of {operand - 1}")
    return 1 << operand >> 1
