"""LLVM's bitstream, as blocks of records."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanewise_frontend.errors import InputError, LimitError
from lanewise_frontend.formats.bitcode import bitstream as bs
from lanewise_frontend.formats.bitcode.bitstream import BitBlock
from lanewise_frontend.formats.bitcode.read_stream import read_stream
from lanewise_frontend.formats.bitcode.write_stream import write_stream
from lanewise_frontend.formats.container import parse
from tests.dxil.editing import NAMES, bytes_of

ABBREVIATIONS = [
    ((bs.LITERAL, 1), (bs.FIXED, 3), (bs.VBR, 4)),
    ((bs.LITERAL, 2), (bs.ARRAY, 0), (bs.CHAR6, 6)),
    ((bs.LITERAL, 2), (bs.ARRAY, 0), (bs.FIXED, 8)),
    ((bs.LITERAL, 3), (bs.LITERAL, 7), (bs.ARRAY, 0), (bs.VBR, 6)),
]
operands = st.integers(0, 8) | st.sampled_from(bs.CHAR6_LETTERS) | st.integers(0, 2**64 - 1)
records = st.builds(lambda code, rest: [code, *rest], st.integers(1, 4), st.lists(operands, max_size=12))


def blocks(items):
    return st.builds(BitBlock, st.integers(8, 10), st.lists(items, max_size=8))


@given(blocks(records | blocks(records)), st.booleans())
def test_what_is_written_is_read(inner, abbreviates):
    top = BitBlock(8, [BitBlock(bs.BLOCKINFO), BitBlock(11, [inner])])
    data = write_stream(top, {9: ABBREVIATIONS, 10: ABBREVIATIONS[1:]} if abbreviates else {})
    assert read_stream(data).items[1:] == top.items[1:]


def test_the_bits_are_those_of_the_specification():
    """ENTER_SUBBLOCK 8 with ids of 2 bits, a size of 1 word, the unabbreviated record 1 with operand 5, END_BLOCK."""
    record = 3 | 1 << 2 | 1 << 8 | 5 << 14
    data = bs.MAGIC + b"".join(word.to_bytes(4, "little") for word in (1 | 8 << 2 | 2 << 10, 1, record))
    assert read_stream(data) == BitBlock(8, [[1, 5]])
    assert write_stream(BitBlock(8, [[1, 5]]), {}) == data


@pytest.mark.parametrize("name", NAMES)
def test_the_records_of_dxc_survive(name):
    top = read_stream(parse(bytes_of(name)).program.bitcode)
    top.items = [item for item in top.items if not (isinstance(item, BitBlock) and item.id == bs.BLOCKINFO)]
    assert read_stream(write_stream(top, {})) == top


@pytest.mark.parametrize(("number", "operand"), [(0, 0), (1, 2), (-1, 3), (2**63 - 1, 2**64 - 2), (-(2**63), 1)])
def test_the_sign_is_in_bit_0(number, operand):
    assert (bs.encode_signed(number), bs.decode_signed(operand)) == (operand, number)


def test_every_truncation_is_refused():
    data = write_stream(BitBlock(8, [[1, 2**40], BitBlock(9, [[2, *b"name"]])]), {})
    for end in range(len(data)):
        with pytest.raises(InputError, match=r"truncated|damaged"):
            read_stream(data[:end])


def test_a_count_that_lies_is_refused():
    record = 3 | 1 << 2 | 0b011111_111111_111111 << 8  # 32,767 operands
    data = write_stream(BitBlock(8, [[1, 5]]), {})[:-4] + record.to_bytes(4, "little")
    with pytest.raises(InputError, match="a record counts 32767 operands"):
        read_stream(data)


def test_deep_blocks_are_refused():
    top = BitBlock(8)
    for _ in range(100):
        top = BitBlock(8, [top])
    with pytest.raises(LimitError, match="nested past the limit"):
        read_stream(write_stream(top, {}))


def test_operands_that_take_no_bits_are_bounded():
    top = BitBlock(8, [BitBlock(bs.BLOCKINFO), BitBlock(9, [[1] * 60] * 1000)])
    with pytest.raises(LimitError, match="operands for each of its bytes"):
        read_stream(write_stream(top, {9: [((bs.LITERAL, 1),) * 60]}))
