"""A module means the same after each writer and reader, for a container of every stage."""

import re
from pathlib import Path

import pytest

from lanewise_frontend.formats import llvm
from lanewise_frontend.formats.container import parse
from lanewise_frontend.formats.dxil import to_bitcode, to_text
from lanewise_frontend.formats.reader import load, read
from lanewise_frontend.formats.text.printer import print_module
from tests.dxil.editing import NAMES, bytes_of, packed

EVERY_RECORD = Path(__file__).with_name("every_record.ll").read_text()


def without_debug_info(name):
    """DXC's disassembler prints the ILDB part if there is one."""
    whole = parse(bytes_of(name))
    whole.parts.pop("ILDB", None)
    return whole.signed()


def with_sorted_types(module):
    module.types = dict(sorted(module.types.items()))
    return print_module(module)


def instructions(listing):
    """Without comments, and the numbers of values and metadata. Casts of pointers are made anew, at the pointer."""
    lines = (line.partition("  ; ")[0].rstrip() for line in listing.split("\n") if line.startswith("  "))
    return [re.sub(r"([%#!])\d+", r"\1", line) for line in lines if not re.search(r"= bitcast .*\*$", line)]


def test_the_containers_cover_every_stage():
    stages = {parse(bytes_of(name)).program.profile.split("_")[0] for name in NAMES}
    assert stages == {"vs", "ps", "cs", "gs", "hs", "ds", "ms", "as", "lib"}


@pytest.mark.parametrize("name", NAMES)
def test_bitcode_and_text_keep_the_module(name):
    module = read(bytes_of(name))
    bitcode, text = to_bitcode(module), to_text(module)
    again = read(bitcode, verify=False)
    assert (to_text(again), to_bitcode(again)) == (text, bitcode)
    assert to_text(read(text)) == text


@pytest.mark.parametrize("name", NAMES)
def test_dxc_agrees(dxc, name):
    """On what lanewise reads, on the container that it writes, and on its text."""
    module, listing = read(bytes_of(name), verify=False), dxc.disassemble(without_debug_info(name))
    assert with_sorted_types(read(listing, verify=False)) == with_sorted_types(module)
    container = packed(bytes_of(name), module)
    dxc.validate(container)
    assert instructions(dxc.disassemble(container)) == instructions(listing)
    dxc.validate(dxc.assemble(to_text(module)))


def test_every_kind_of_record_survives():
    module = read(EVERY_RECORD)
    text = to_text(module)
    assert to_text(read(to_bitcode(module))) == to_text(read(text)) == text
    kept = [line for line in EVERY_RECORD.split("\n") if line.startswith(("@", "  "))]
    assert len([line for line in text.split("\n") if line.startswith(("@", "  "))]) == len(kept)


def test_llvm_reads_every_kind_of_record_as_it_reads_the_text():
    module = read(EVERY_RECORD)
    from_text = llvm.from_bitcode(llvm.to_bitcode(to_text(module)))
    assert instructions(llvm.from_bitcode(to_bitcode(module))) == instructions(from_text)


def test_a_program_and_its_bare_bitcode_give_the_same_module():
    whole = parse(bytes_of("terrain_ds"))
    texts = {load(data).text for data in (whole.signed(), whole.parts["DXIL"], whole.program.bitcode)}
    assert len(texts) == 1


def test_the_code_of_the_debug_part_is_read_without_its_debug_info():
    debug = load(parse(bytes_of("debug_info_cs")).parts["ILDB"])
    plain = load(bytes_of("debug_info_cs"))
    assert debug.had_debug_info and not plain.had_debug_info and "!dbg" not in debug.text
    ops = [[i.op for f in each.module.definitions for i in f.instructions()] for each in (debug, plain)]
    assert ops[0] == ops[1]
