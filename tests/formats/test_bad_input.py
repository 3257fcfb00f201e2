"""A bad container gets a message that names the cause."""

import struct
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import lanewise
from lanewise_frontend.errors import InputError, LegalizeError, LimitError
from lanewise_frontend.formats.bitcode import codes
from lanewise_frontend.formats.bitcode.read_stream import read_stream
from lanewise_frontend.formats.bitcode.write_stream import write_stream
from lanewise_frontend.formats.container import Container, parse
from lanewise_frontend.formats.dxil import to_bitcode
from lanewise_frontend.formats.reader import load
from lanewise_frontend.ir import types
from lanewise_frontend.limits import MAX_BITCODE_BYTES, MAX_CONTAINER_BYTES
from tests.dxil.build import CONTAINERS, HERE, compiled
from tests.dxil.editing import bytes_of, edited
from tests.dxil.snippets import module
from tests.formats.fuzz import resigned

GOOD = bytes_of("root_signature_cs")
WHOLE = parse(GOOD)
PROGRAM_AT = GOOD.index(WHOLE.parts["DXIL"])
FIRST_PART_AT = 32 + 4 * len(WHOLE.parts)


def with_word(at, word):
    return resigned(GOOD[:at] + struct.pack("<I", word) + GOOD[at + 4 :])


def only(*names):
    return Container({name: WHOLE.parts.get(name, bytes(8)) for name in names}).signed()


def with_program(**fields):
    return Container(WHOLE.parts | {"DXIL": replace(WHOLE.program, **fields).to_bytes()}).signed()


def with_records(block_id, change):
    top = read_stream(WHOLE.program.bitcode)
    change(top.blocks(block_id)[0].items)
    return with_program(bitcode=write_stream(top, {}))


def with_rdat(change):
    parts = parse(bytes_of("lifetimes_lib")).parts
    return Container(parts | {"RDAT": change(parts["RDAT"])}).signed()


CASES = {
    "shader model 5": (only("RDEF", "ISGN", "OSGN", "SHEX", "STAT"), "a shader model 5 (or 4) container"),
    "shader model 4": (only("ISGN", "OSGN", "SHDR"), "a shader model 5 (or 4) container"),
    "root signature": (only("RTS0"), "only a root signature"),
    "reflection": (only("STAT"), "only reflection data"),
    "reflection's module": (WHOLE.parts["STAT"], "only reflection data"),
    "debug info": (only("ILDB", "ILDN"), "only debug info"),
    "no parts": (only(), "has no DXIL part"),
    "cut header": (GOOD[:20], "truncated: it has 20 bytes"),
    "cut": (GOOD[:-4], f"truncated: its header gives a size of {len(GOOD)} bytes"),
    "copied as text": (GOOD.replace(b"\n", b"\r\n"), "a copy in text mode"),
    "changed digest": (GOOD[:4] + bytes([GOOD[4] ^ 1]) + GOOD[5:], "digest is wrong"),
    "changed code": (GOOD[:-9] + bytes([GOOD[-9] ^ 1]) + GOOD[-8:], "digest is wrong"),
    "version": (with_word(20, 2), "its version is 2.0"),
    "size": (with_word(24, 2**32 - 1), "a size of 4294967295 bytes"),
    "many parts": (with_word(28, 2**32 - 1), "counts 4294967295 parts, which do not fit"),
    "far part": (with_word(32, 2**32 - 4), "past the end"),
    "overlapping parts": (with_word(36, FIRST_PART_AT), "overlaps"),
    "size of a part": (with_word(FIRST_PART_AT + 4, 2**31), "the size of its part 'SFI0' is 2147483648 bytes"),
    "part twice": (resigned(GOOD.replace(b"OSG1", b"ISG1")), "the part 'ISG1' twice"),
    "size of the program": (with_word(PROGRAM_AT + 4, 7), "gives a size of 28 bytes"),
    "offset of the bitcode": (with_word(PROGRAM_AT + 16, 2**30), "at offset 1073741832, outside"),
    "size of the bitcode": (with_word(PROGRAM_AT + 20, 2**30), "puts 1073741824 bytes of bitcode"),
    "no bitcode": (with_program(bitcode=b""), "does not start with LLVM's magic number"),
    "cut bitcode": (with_program(bitcode=WHOLE.program.bitcode[:400]), "the bitcode is truncated"),
    "cut bare bitcode": (WHOLE.program.bitcode[:400], "the bitcode is truncated"),
    "newer model": (with_program(shader_model=(6, 10)), "shader model 6.10 is not supported"),
    "library for linking": (with_program(shader_model=(6, 15)), "only for linking"),
    "other model": (with_program(shader_model=(6, 1)), "its header says cs_6_1, but its module says cs_6_0"),
    "other stage": (with_program(kind=0), "its header says ps_6_0, but its module says cs_6_0"),
    "count of blocks": (with_records(codes.FUNCTION_BLOCK, lambda items: items[0].__setitem__(1, 2**40)), "blocks"),
    "no types": (with_records(codes.TYPE_BLOCK, list.clear), "the bitcode is damaged"),
    "no terminator": (with_records(codes.FUNCTION_BLOCK, lambda items: items.remove([10])), "the bitcode is damaged"),
    "cut RDAT": (with_rdat(lambda old: old[:-8]), "RDAT part is damaged"),
    "count in RDAT": (with_rdat(lambda old: old[:4] + b"\xff" * 4 + old[8:]), "4294967295 words at offset 8 run past"),
}


@pytest.mark.parametrize("name", CASES)
def test_the_message_names_the_cause(name):
    data, words = CASES[name]
    with pytest.raises(InputError) as raised:
        lanewise.legalize(data, level=0, name="a.dxil")
    assert words in str(raised.value) and str(raised.value).startswith("a.dxil")


def test_every_truncation_is_named():
    for end in range(len(b"DXBC"), len(GOOD)):
        with pytest.raises(InputError, match="truncated"):
            load(GOOD[:end])


def test_a_change_to_any_byte_of_the_header_is_noticed():
    for at in range(FIRST_PART_AT + 8):
        with pytest.raises(InputError):
            load(GOOD[:at] + bytes([GOOD[at] ^ 16]) + GOOD[at + 1 :])


def test_a_root_signature_that_dxc_wrote_is_named(dxc, tmp_path):
    (tmp_path / "root.hlsl").write_text('#define ROOT "CBV(b0)"\n')
    with pytest.raises(InputError, match="only a root signature"):
        load(dxc.compile_file(tmp_path / "root.hlsl", "-T", "rootsig_1_1", "-E", "ROOT"))


def test_a_library_that_dxc_wrote_for_linking_is_named(dxc):
    with pytest.raises(InputError, match="only for linking"):
        load(compiled(dxc, HERE / "hlsl/helpers_lib.hlsl", "-T", "lib_6_x"))


@pytest.mark.parametrize(
    ("start", "limit"),
    [(GOOD, MAX_CONTAINER_BYTES), (WHOLE.program.bitcode, MAX_BITCODE_BYTES)],
    ids=["container", "bitcode"],
)
def test_a_file_past_the_limit_is_refused(start, limit):
    with pytest.raises(LimitError, match=f"past the limit of {limit >> 20} MiB"):
        load(start.ljust(limit + 1, b"\0"))


def test_types_that_double_at_each_level_are_refused():
    def append_pairs(items):
        first = sum(record[0] not in (1, 19) for record in items)  # the count and the names are no types
        items += [[7, 32], *([18, 0, first + n, first + n] for n in range(60))]
        items[0][1] += 61

    with pytest.raises(LimitError, match="past the limit"):
        load(with_records(codes.TYPE_BLOCK, append_pairs))


def test_indices_that_name_no_member_are_refused_without_the_verifier_too():
    text = module("%a = alloca %Plain / %p = getelementptr %Plain, %Plain* %a, i32 0, i32 0")
    with pytest.raises(LegalizeError, match="name no member"):
        to_bitcode(load(edited(text, ("%a, i32 0, i32 0", "%a, i32 0, i32 undef")), verify=False).module)


def test_a_call_that_disagrees_with_its_callee_is_not_written():
    read = load(module("")).module
    read.symbols["dx.op.threadId.i32"].parameters[0].type = types.I16
    with pytest.raises(LegalizeError, match=r"types are not those of @dx\.op\.threadId"):
        to_bitcode(read)


@pytest.mark.skipif(sys.platform != "linux", reason="the fuzzer's caps need Linux")
def test_a_slice_of_the_fuzzer():
    small = [CONTAINERS / f"{name}.dxil" for name in ("root_signature_cs", "waterfall_ps", "lifetimes_lib")]
    command = [sys.executable, "-m", "tests.formats.fuzz", "0", "60", *small]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "refused" in run.stdout and "legalized" in run.stdout
