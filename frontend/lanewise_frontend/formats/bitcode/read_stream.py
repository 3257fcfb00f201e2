"""Read a bitstream into blocks of records. Every count is checked against the bits that remain."""

from __future__ import annotations

from typing import Final

from lanewise_frontend.errors import InputError, LimitError
from lanewise_frontend.formats.bitcode import bitstream as bs
from lanewise_frontend.formats.bitcode.bitstream import Abbreviation, BitBlock, Field, Record, damaged
from lanewise_frontend.limits import MAX_BITCODE_BYTES

_MAX_DEPTH = 8  # of blocks; LLVM nests three
_MAX_FIELDS = 64  # of an abbreviation
_MAX_DENSITY = 4  # operands for a byte. A literal takes no bits, so there must be a bound
_WINDOW: Final = 52  # bits that are held at a time. With a byte more, they still fit a machine word in compiled code


class _Reader:
    """`bits` holds the next `bit_count` bits of the stream, which end at the byte `next`."""

    def __init__(self, data: bytes) -> None:
        self.data, self.next, self.bits, self.bit_count = data, len(bs.MAGIC), 0, 0
        self.shared: dict[int, list[Abbreviation]] = {}  # from BLOCKINFO, by block id
        self.operands_left = _MAX_DENSITY * len(data)

    @property
    def position(self) -> int:
        return 8 * self.next - self.bit_count

    def refill(self, needed: int) -> None:
        data, at, bits, bit_count = self.data, self.next, self.bits, self.bit_count
        while (bit_count < _WINDOW or bit_count < needed) and at < len(data):
            bits |= data[at] << bit_count
            at, bit_count = at + 1, bit_count + 8
        self.next, self.bits, self.bit_count = at, bits, bit_count
        if self.bit_count < needed:
            raise damaged("it ends in the middle of a record")

    def fixed(self, width: int) -> int:
        if self.bit_count < width:
            self.refill(width)
        value = self.bits & (1 << width) - 1
        self.bits >>= width
        self.bit_count -= width
        return value

    def vbr(self, width: int) -> int:
        """Read a variable-width number. The top bit of each chunk says that another follows."""
        more = 1 << width - 1
        chunk = self.fixed(width)
        value, shift = chunk & more - 1, 0
        while chunk & more:
            chunk = self.fixed(width)
            shift += width - 1
            value |= (chunk & more - 1) << shift
            if shift >= 64 or value >> 64:
                raise damaged("a number has more than 64 bits")
        return value

    def scalar(self, encoding: int, width: int) -> int:
        if encoding == bs.VBR:
            return self.vbr(width)
        if encoding == bs.FIXED:
            return self.fixed(width)
        return width if encoding == bs.LITERAL else bs.CHAR6_LETTERS[self.fixed(6)]

    def count(self, least_width: int) -> int:
        count = self.vbr(6)
        if count * least_width > 8 * len(self.data) - self.position:
            raise damaged(f"a record counts {count} operands, more than the rest of the bitcode can hold")
        self.spend(count)
        return count

    def spend(self, operands: int) -> None:
        self.operands_left -= operands
        if self.operands_left < 0:
            raise LimitError(f"the bitcode expands past the limit of {_MAX_DENSITY} operands for each of its bytes")

    def vbr6_run(self, record: Record, count: int) -> None:
        """Append `count` VBR6 operands. This is the hot loop, so it inlines the cases of one and two chunks."""
        bits, bit_count = self.bits, self.bit_count
        for _ in range(count):
            if bit_count >= 6 and not bits & 32:
                record.append(bits & 31)
                bits, bit_count = bits >> 6, bit_count - 6
            elif bit_count >= 12 and not bits & 2048:
                record.append(bits & 31 | bits >> 1 & 992)
                bits, bit_count = bits >> 12, bit_count - 12
            else:
                self.bits, self.bit_count = bits, bit_count
                record.append(self.vbr(6))
                bits, bit_count = self.bits, self.bit_count
        self.bits, self.bit_count = bits, bit_count

    def align(self) -> None:
        self.fixed(-self.position % 32)

    def abbreviated(self, abbreviation: Abbreviation) -> Record:
        record: Record = []
        self.spend(len(abbreviation))
        for encoding, width in abbreviation:
            if encoding == bs.ARRAY:
                encoding, width = abbreviation[-1]
                count = self.count(width)
                if (encoding, width) == (bs.VBR, 6):
                    self.vbr6_run(record, count)
                else:
                    record += [self.scalar(encoding, width) for _ in range(count)]
                break
            if encoding == bs.BLOB:
                count = self.count(8)
                self.align()
                record += [self.fixed(8) for _ in range(count)]
                self.align()
            else:
                record.append(self.scalar(encoding, width))
        return record

    def field(self) -> Field:
        if self.fixed(1):
            return bs.LITERAL, self.vbr(8)
        encoding = self.fixed(3)
        if encoding in (bs.ARRAY, bs.BLOB, bs.CHAR6):
            return encoding, 6 if encoding == bs.CHAR6 else 0
        if encoding not in (bs.FIXED, bs.VBR):
            raise damaged(f"an abbreviation has the unknown encoding {encoding}")
        width = self.vbr(5)
        if width > 64 or (encoding, width) == (bs.VBR, 1):
            raise damaged(f"an abbreviation has a field of width {width}")
        return (encoding, width) if width else (bs.LITERAL, 0)

    def abbreviation(self) -> Abbreviation:
        count = self.vbr(5)
        if not 0 < count <= _MAX_FIELDS:
            raise damaged(f"an abbreviation has {count} fields")
        fields = tuple(self.field() for _ in range(count))
        for index, (encoding, _) in enumerate(fields):
            has_elements = index == count - 2 and fields[-1][0] in (bs.FIXED, bs.VBR, bs.CHAR6)
            if (encoding == bs.ARRAY and not has_elements) or (encoding in (bs.ARRAY, bs.BLOB) and not index):
                raise damaged("an abbreviation has an array in the wrong place")
        return fields

    def block(self, depth: int) -> BitBlock:
        """The block whose ENTER_BLOCK was just read."""
        block, width = BitBlock(self.vbr(8)), self.vbr(4)
        self.align()
        size = 32 * self.fixed(32)
        end = self.position + size
        if end > 8 * len(self.data):
            raise InputError(
                f"the bitcode is truncated or damaged: a block ends at byte {end // 8}, but there are {len(self.data)}"
            )
        if not bs.TOP_LEVEL_WIDTH <= width <= 32:
            raise damaged(f"a block has abbreviation ids of {width} bits")
        if depth > _MAX_DEPTH:
            raise LimitError(f"the blocks of the bitcode are nested past the limit of {_MAX_DEPTH}")
        self.items(block, width, depth)
        self.align()
        if self.position != end:
            raise damaged(f"a block ends at byte {self.position // 8}, but its size says {end // 8}")
        return block

    def items(self, block: BitBlock, width: int, depth: int) -> None:
        shared = self.shared.get(block.id, [])
        own: list[Abbreviation] = []
        defined = own  # where a new abbreviation goes
        while (id := self.fixed(width)) != bs.END_BLOCK:
            if id == bs.UNABBREVIATED:
                record = [self.vbr(6)]
                self.vbr6_run(record, self.count(6))
                block.items.append(record)
                if block.id == bs.BLOCKINFO and record[0] == bs.SET_BLOCK_ID and len(record) > 1:
                    defined = self.shared.setdefault(record[1], [])
            elif id == bs.ENTER_BLOCK:
                block.items.append(self.block(depth + 1))
            elif id == bs.DEFINE_ABBREVIATION:
                defined.append(self.abbreviation())
            elif (index := id - bs.FIRST_ABBREVIATION) < len(shared):
                block.items.append(self.abbreviated(shared[index]))
            elif index - len(shared) < len(own):
                block.items.append(self.abbreviated(own[index - len(shared)]))
            else:
                raise damaged(f"a record has the abbreviation {id}, which is not defined")


def first_block_id(data: bytes) -> int | None:
    """None if the data does not start as a bitstream does."""
    head = int.from_bytes(data[4:6], "little")
    return head >> 2 & 255 if data.startswith(bs.MAGIC) and head & 3 == bs.ENTER_BLOCK else None


def read_stream(data: bytes) -> BitBlock:
    """The one block at the top of the stream. Only zeros may follow it."""
    if len(data) > MAX_BITCODE_BYTES:
        raise LimitError(f"the bitcode is past the limit of {MAX_BITCODE_BYTES >> 20} MiB")
    if first_block_id(data) is None:
        raise damaged("it does not start with LLVM's magic number and a block")
    reader = _Reader(data)
    reader.fixed(bs.TOP_LEVEL_WIDTH)
    block = reader.block(1)
    if any(rest := data[reader.position // 8 :]):
        raise damaged(f"it has {len(rest)} trailing bytes")
    return block
