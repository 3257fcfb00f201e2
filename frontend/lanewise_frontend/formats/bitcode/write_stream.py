"""Write blocks of records as a bitstream. Each record takes the first abbreviation that can hold it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from lanewise_frontend.formats.bitcode import bitstream as bs
from lanewise_frontend.formats.bitcode.bitstream import Abbreviation, BitBlock, Record

_CHAR6 = {letter: index for index, letter in enumerate(bs.CHAR6_LETTERS)}
_UNABBREVIATED_FIELD = bs.VBR, 6

Bits = tuple[int, int]  # a value and its width


def _vbr(value: int, width: int) -> Bits:
    more = 1 << width - 1
    bits = size = 0
    while value >= more:
        bits |= (value & more - 1 | more) << size
        value >>= width - 1
        size += width
    return bits | value << size, size + width


def _scalars(values: Sequence[int], encoding: int, width: int) -> list[Bits] | None:
    """The values in one encoding, or None if it cannot hold them all."""
    if encoding == bs.VBR:
        more = 1 << width - 1
        return [(value, width) if value < more else _vbr(value, width) for value in values]
    if encoding == bs.FIXED:
        return None if max(values, default=0) >> width else [(value, width) for value in values]
    return [(_CHAR6[value], 6) for value in values] if _CHAR6.keys() >= set(values) else None


def _abbreviated(record: Record, abbreviation: Abbreviation) -> list[Bits] | None:
    pieces: list[Bits] = []
    for index, (encoding, width) in enumerate(abbreviation):
        if encoding == bs.ARRAY:
            elements = _scalars(record[index:], *abbreviation[-1])
            return None if elements is None else [*pieces, _vbr(len(elements), 6), *elements]
        if index == len(record):
            return None
        value = record[index]
        if encoding == bs.VBR:
            pieces.append(_vbr(value, width))
        elif encoding == bs.FIXED and not value >> width:
            pieces.append((value, width))
        elif encoding != bs.LITERAL or value != width:
            return None
    return pieces if len(record) == len(abbreviation) else None


def _definition(abbreviation: Abbreviation) -> list[Bits]:
    pieces = [_vbr(len(abbreviation), 5)]
    for encoding, width in abbreviation:
        pieces += [(1, 1), _vbr(width, 8)] if encoding == bs.LITERAL else [(0, 1), (encoding, 3)]
        if encoding in (bs.FIXED, bs.VBR):
            pieces.append(_vbr(width, 5))
    return pieces


class _Writer:
    """`bits` holds the `bit_count` bits that follow `out`."""

    def __init__(self, abbreviations: Mapping[int, Sequence[Abbreviation]]) -> None:
        self.out, self.bits, self.bit_count = bytearray(bs.MAGIC), 0, 0
        self.abbreviations = abbreviations

    def emit(self, id: Bits, pieces: Sequence[Bits] = ()) -> None:
        bits, bit_count = self.bits | id[0] << self.bit_count, self.bit_count + id[1]
        for value, width in pieces:
            bits |= value << bit_count
            bit_count += width
            if bit_count >= 256:
                self.out += (bits & (1 << 256) - 1).to_bytes(32, "little")
                bits, bit_count = bits >> 256, bit_count - 256
        self.bits, self.bit_count = bits, bit_count

    def align(self) -> None:
        self.out += self.bits.to_bytes((self.bit_count + 7) // 8, "little")
        self.out += bytes(-len(self.out) % 4)
        self.bits = self.bit_count = 0

    def unabbreviated(self, record: Record, width: int) -> None:
        pieces = _scalars([record[0], len(record) - 1, *record[1:]], *_UNABBREVIATED_FIELD)
        self.emit((bs.UNABBREVIATED, width), pieces or ())

    def block(self, block: BitBlock, outer_width: int) -> None:
        usable = self.abbreviations.get(block.id, ())
        width = (bs.FIRST_ABBREVIATION + len(usable) - 1).bit_length()
        self.emit((bs.ENTER_BLOCK, outer_width), [_vbr(block.id, 8), _vbr(width, 4)])
        self.align()
        self.out += bytes(4)  # the size in words, once it is known
        start = len(self.out)
        if block.id == bs.BLOCKINFO:
            self.block_info(width)
        else:
            self.items(block, usable, width)
        self.emit((bs.END_BLOCK, width))
        self.align()
        self.out[start - 4 : start] = ((len(self.out) - start) // 4).to_bytes(4, "little")

    def block_info(self, width: int) -> None:
        for id, abbreviations in self.abbreviations.items():
            self.unabbreviated([bs.SET_BLOCK_ID, id], width)
            for abbreviation in abbreviations:
                self.emit((bs.DEFINE_ABBREVIATION, width), _definition(abbreviation))

    def items(self, block: BitBlock, usable: Sequence[Abbreviation], width: int) -> None:
        by_code = defaultdict(list)
        for id, abbreviation in enumerate(usable, bs.FIRST_ABBREVIATION):
            by_code[abbreviation[0][1]].append((id, abbreviation))
        for item in block.items:
            if isinstance(item, BitBlock):
                self.block(item, width)
                continue
            for id, abbreviation in by_code[item[0]]:
                if (pieces := _abbreviated(item, abbreviation)) is not None:
                    self.emit((id, width), pieces)
                    break
            else:
                self.unabbreviated(item, width)


def write_stream(top: BitBlock, abbreviations: Mapping[int, Sequence[Abbreviation]]) -> bytes:
    """`abbreviations` is keyed by block id, and each starts with a literal code.

    They are written in place of the contents of the BLOCKINFO block, which must precede the blocks that use them.
    """
    writer = _Writer(abbreviations)
    writer.block(top, bs.TOP_LEVEL_WIDTH)
    return bytes(writer.out)
