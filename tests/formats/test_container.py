"""The container around the code: its digest, and the parts that are copied, made anew and dropped."""

import hashlib
import struct

import pytest

import lanewise
from lanewise_frontend.dxil.flags import Flag, exact_flags
from lanewise_frontend.dxil.parts import derived_parts
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.formats.container import Container, parse
from lanewise_frontend.formats.container.digest import compress, digest
from lanewise_frontend.formats.reader import read
from tests.dxil.build import referee
from tests.dxil.editing import NAMES, bytes_of, edited, packed, text_of


@pytest.mark.parametrize("size", [0, 1, 55, 56, 64, 1000])
def test_the_rounds_are_those_of_md5(size):
    data = bytes(n * 7 % 251 for n in range(size))
    padded = data + b"\x80" + bytes((55 - size) % 64) + struct.pack("<Q", 8 * size)
    assert compress(padded) == hashlib.md5(data).digest()


def test_the_digest_is_the_referees_with_both_paddings(dxc):
    data = bytes(n * 7 % 251 for n in range(200))
    for size in range(len(data)):
        container = b"DXBC" + bytes(16) + data[:size]
        assert referee("vkd3d").signed(container)[4:20] == digest(data[:size])


@pytest.mark.parametrize("name", NAMES)
def test_the_parts_are_those_that_dxc_wrote(name):
    """Starting from blanks shows that the flags and SFI0 follow from the code."""
    data = bytes_of(name)
    whole, program = parse(data), Program(read(data, verify=False))
    assert whole.signed() == data
    assert exact_flags(program) == program.flags
    derived = derived_parts(Container(whole.parts | {"SFI0": b""}), program)
    assert derived == {part: whole.parts[part] for part in derived} and ("RDAT" in derived) == name.endswith("_lib")
    if name != "debug_info_cs":  # whose hash covers the source
        assert Container(whole.parts | {"HASH": b""}).with_bitcode(whole.program.bitcode) == whole


@pytest.mark.parametrize("stated", [bytes(16), b"\x01" * 16, b"\x02" * 16], ids=["unsigned", "bypass", "preview"])
def test_a_container_without_a_digest_is_read_and_signed(stated):
    data = bytes_of("precise_vs")
    assert parse(data[:4] + stated + data[20:]).signed() == data


def test_only_the_code_and_its_hash_change():
    old = Container(parse(bytes_of("root_signature_cs")).parts | {"PRIV": b"ours"})
    new = parse(lanewise.legalize(old.signed(), level=0).container)
    assert list(new.parts) == list(old.parts) and {"RTS0", "STAT"} <= set(new.parts)
    assert {name for name in old.parts if old.parts[name] != new.parts[name]} == {"DXIL", "HASH"}
    assert new.parts["HASH"] == bytes(4) + hashlib.md5(new.program.bitcode).digest()


def test_debug_parts_are_dropped_with_a_warning():
    old, result = parse(bytes_of("debug_info_cs")), lanewise.legalize(bytes_of("debug_info_cs"), level=0)
    new = parse(result.container)
    assert set(old.parts) - set(new.parts) == {"ILDB", "ILDN"}
    assert [w.message for w in result.warnings] == ["dropped the debug parts ILDB, ILDN, which described the old code"]
    assert (old.parts["HASH"][0], new.parts["HASH"][0]) == (1, 0)


def with_wave_op(name):
    text = text_of(name)
    call = "  %lanes = call i32 @dx.op.waveGetLaneCount(i32 112)\n  ret void"
    declaration = "declare i32 @dx.op.waveGetLaneCount(i32) nounwind readnone\nattributes #0"
    return packed(bytes_of(name), read(edited(text, ("  ret void", call), ("attributes #0", declaration))))


@pytest.mark.parametrize("name", ["precise_vs", "lifetimes_lib"])
def test_flags_and_features_follow_the_code_both_ways(name):
    old, more = parse(bytes_of(name)), with_wave_op(name)
    assert Program(read(more)).flags == Program(read(bytes_of(name))).flags | Flag.WAVE_OPS
    features = [int.from_bytes(each.parts["SFI0"], "little") for each in (old, parse(more))]
    assert features[1] - features[0] == 1 << 14
    assert (parse(more).parts.get("RDAT") != old.parts.get("RDAT")) == name.endswith("_lib")
    less = parse(lanewise.legalize(more).container)  # which removes the unused call
    assert (less.parts["SFI0"], less.parts.get("RDAT")) == (old.parts["SFI0"], old.parts.get("RDAT"))


@pytest.mark.parametrize("name", ["precise_vs", "lifetimes_lib"])
def test_dxc_accepts_the_new_flags_and_features(dxc, name):
    dxc.validate(with_wave_op(name))
