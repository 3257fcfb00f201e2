"""A limit on the size of disassembly. A few bits of bitcode can refer to a type or constant whose text is very long."""

from __future__ import annotations

from lanewise_frontend.errors import LimitError
from lanewise_frontend.limits import MAX_BYTES

_FREE = 4 << 20  # characters
_PER_BYTE = 512


class TextBudget:
    """Both the reader of the bitcode and the printer of its disassembly spend characters from it."""

    def __init__(self, bitcode_bytes: int) -> None:
        self._limit = self._left = min(MAX_BYTES, _FREE + _PER_BYTE * bitcode_bytes)

    def spend(self, characters: int) -> None:
        self._left -= characters
        if self._left < 0:
            raise LimitError(f"as text, the bitcode is past the limit for one of its size, {self._limit >> 20} MiB")
