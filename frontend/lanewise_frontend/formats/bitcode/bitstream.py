"""The definitions that the reader and the writer of LLVM's bitstream share."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from lanewise_frontend.errors import InputError

MAGIC = b"BC\xc0\xde"
TOP_LEVEL_WIDTH: Final = 2  # of an abbreviation id outside any block
END_BLOCK: Final = 0
ENTER_BLOCK: Final = 1
DEFINE_ABBREVIATION: Final = 2
UNABBREVIATED: Final = 3
FIRST_ABBREVIATION: Final = 4
# The block whose abbreviations serve other blocks, and the record that says which.
BLOCKINFO: Final = 0
SET_BLOCK_ID: Final = 1
LITERAL: Final = 0
FIXED: Final = 1
VBR: Final = 2
ARRAY: Final = 3
CHAR6: Final = 4
BLOB: Final = 5
CHAR6_LETTERS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"

Record = list[int]  # the code, then the operands
Field = tuple[int, int]  # an encoding, with its width or a literal's value
Abbreviation = tuple[Field, ...]  # an ARRAY is last but one, before the encoding of its elements


@dataclass
class BitBlock:
    """`items` are the records and inner blocks, in order."""

    id: int
    items: list[Record | BitBlock] = field(default_factory=list)

    @property
    def records(self) -> list[Record]:
        return [item for item in self.items if isinstance(item, list)]

    def blocks(self, id: int) -> list[BitBlock]:
        return [item for item in self.items if isinstance(item, BitBlock) and item.id == id]

    def records_of(self, id: int) -> list[Record]:
        """The records of all the inner blocks of one kind."""
        return [record for block in self.blocks(id) for record in block.records]


def damaged(cause: str) -> InputError:
    return InputError(f"the bitcode is damaged: {cause}")


def encode_signed(number: int) -> int:
    """The sign goes in bit 0. The least 64-bit integer becomes "minus zero"."""
    return number << 1 if number >= 0 else (-number << 1 | 1) & (1 << 64) - 1


def decode_signed(operand: int) -> int:
    if operand & 1:
        return -(operand >> 1) or -(1 << 63)
    return operand >> 1
