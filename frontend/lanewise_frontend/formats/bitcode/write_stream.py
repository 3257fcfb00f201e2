"""Write blocks of records as a bitstream. Each record takes the first abbreviation that can hold it."""

from __future__ import annotations

import struct
from collections.abc import Mapping, Sequence
from typing import Final

from lanewise_frontend.formats.bitcode import bitstream as bs
from lanewise_frontend.formats.bitcode.bitstream import Abbreviation, BitBlock, Record

_CHAR6: Final = {letter: index for index, letter in enumerate(bs.CHAR6_LETTERS)}
_WORD: Final = 32
_WORD_MASK: Final = 0xFFFFFFFF


def _holds(encoding: int, width: int, value: int) -> bool:
    if encoding == bs.FIXED:
        return not value >> width
    if encoding == bs.LITERAL:
        return value == width
    return encoding == bs.VBR or (encoding == bs.CHAR6 and value in _CHAR6)


def _fits(record: Record, abbreviation: Abbreviation) -> bool:
    for index, (encoding, width) in enumerate(abbreviation):
        if encoding == bs.ARRAY:
            encoding, width = abbreviation[-1]
            return encoding == bs.VBR or all(_holds(encoding, width, value) for value in record[index:])
        if index == len(record) or not _holds(encoding, width, record[index]):
            return False
    return len(record) == len(abbreviation)


class _Writer:
    """`bits` holds the `bit_count` bits that follow the 32-bit `words`."""

    def __init__(self, abbreviations: Mapping[int, Sequence[Abbreviation]]) -> None:
        self.words, self.bits, self.bit_count = [int.from_bytes(bs.MAGIC, "little")], 0, 0
        self.abbreviations = abbreviations

    def fixed(self, value: int, width: int) -> None:
        self.bits |= value << self.bit_count
        self.bit_count += width
        while self.bit_count >= _WORD:
            self.words.append(self.bits & _WORD_MASK)
            self.bits >>= _WORD
            self.bit_count -= _WORD

    def vbr(self, value: int, width: int) -> None:
        """Write a variable-width number. The top bit of each chunk says that another follows."""
        more = 1 << width - 1
        while value >= more:
            self.fixed(value & more - 1 | more, width)
            value >>= width - 1
        self.fixed(value, width)

    def scalar(self, value: int, encoding: int, width: int) -> None:
        if encoding == bs.VBR:
            self.vbr(value, width)
        elif encoding == bs.FIXED:
            self.fixed(value, width)
        elif encoding == bs.CHAR6:
            self.fixed(_CHAR6[value], 6)

    def align(self) -> None:
        self.fixed(0, -self.bit_count % _WORD)

    def unabbreviated(self, record: Record, width: int) -> None:
        self.fixed(bs.UNABBREVIATED, width)
        self.vbr(record[0], 6)
        self.vbr(len(record) - 1, 6)
        for value in record[1:]:
            self.vbr(value, 6)

    def abbreviated(self, record: Record, abbreviation: Abbreviation) -> None:
        for index, (encoding, width) in enumerate(abbreviation):
            if encoding == bs.ARRAY:
                encoding, width = abbreviation[-1]
                self.vbr(len(record) - index, 6)
                for value in record[index:]:
                    self.scalar(value, encoding, width)
                return
            self.scalar(record[index], encoding, width)

    def definition(self, abbreviation: Abbreviation) -> None:
        self.vbr(len(abbreviation), 5)
        for encoding, width in abbreviation:
            if encoding == bs.LITERAL:
                self.fixed(1, 1)
                self.vbr(width, 8)
            else:
                self.fixed(0, 1)
                self.fixed(encoding, 3)
                if encoding in (bs.FIXED, bs.VBR):
                    self.vbr(width, 5)

    def block(self, block: BitBlock, outer_width: int) -> None:
        usable = self.abbreviations.get(block.id, ())
        width = (bs.FIRST_ABBREVIATION + len(usable) - 1).bit_length()
        self.fixed(bs.ENTER_BLOCK, outer_width)
        self.vbr(block.id, 8)
        self.vbr(width, 4)
        self.align()
        self.words.append(0)  # the size in words, once it is known
        start = len(self.words)
        if block.id == bs.BLOCKINFO:
            self.block_info(width)
        else:
            self.items(block, usable, width)
        self.fixed(bs.END_BLOCK, width)
        self.align()
        self.words[start - 1] = len(self.words) - start

    def block_info(self, width: int) -> None:
        for id, abbreviations in self.abbreviations.items():
            self.unabbreviated([bs.SET_BLOCK_ID, id], width)
            for abbreviation in abbreviations:
                self.fixed(bs.DEFINE_ABBREVIATION, width)
                self.definition(abbreviation)

    def items(self, block: BitBlock, usable: Sequence[Abbreviation], width: int) -> None:
        by_code: dict[int, list[int]] = {}
        for index, abbreviation in enumerate(usable):
            by_code.setdefault(abbreviation[0][1], []).append(index)
        for item in block.items:
            if isinstance(item, BitBlock):
                self.block(item, width)
                continue
            for index in by_code.get(item[0], []):
                if _fits(item, usable[index]):
                    self.fixed(bs.FIRST_ABBREVIATION + index, width)
                    self.abbreviated(item, usable[index])
                    break
            else:
                self.unabbreviated(item, width)


def write_stream(top: BitBlock, abbreviations: Mapping[int, Sequence[Abbreviation]]) -> bytes:
    """`abbreviations` is keyed by block id, and each starts with a literal code.

    They are written in place of the contents of the BLOCKINFO block, which must precede the blocks that use them.
    """
    writer = _Writer(abbreviations)
    writer.block(top, bs.TOP_LEVEL_WIDTH)
    return struct.pack(f"<{len(writer.words)}I", *writer.words)
