"""What a container from clang's IR holds, beside DXC's for the same source."""

import re
from functools import cache

import pytest

import lanewise
from lanewise_frontend.dxil.flags import Flag
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.formats.container import parse
from lanewise_frontend.formats.reader import read
from tests.clang.build import HERE, LEVELS, NATIVE_16_BIT, SOURCES, committed


@cache
def ours(name, level="O2", model=6):
    return lanewise.legalize(committed(name, level, model), container=True)


def theirs(dxc, name, model=6):
    flags = ["-enable-16bit-types"] if name in NATIVE_16_BIT else []
    return dxc.compile_file(HERE / "hlsl" / f"{name}.hlsl", "-T", f"cs_6_{model}", "-validator-version", "1.8", *flags)


def described(container):
    """Each resource, but for the name and the id."""
    rows = ({**vars(each), "name": "", "id": 0} for each in Program(read(container)).resources.all)
    return sorted(rows, key=lambda row: (row["cls"], row["space"], row["first"]))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", [source.stem for source in SOURCES if source.stem != "lanes"])  # which needs DXC 1.9
def test_it_is_valid_and_asks_of_the_host_what_dxc_does(dxc, name, level):
    container, peer = ours(name, level).container, theirs(dxc, name)
    dxc.validate(container)
    assert lanewise.verify(container) == []
    assert described(container) == described(peer)
    mine, its = parse(container).parts, parse(peer).parts
    assert [part for part in ("SFI0", "ISG1", "OSG1", "RTS0") if mine.get(part) != its.get(part)] == []


@pytest.mark.parametrize("level", LEVELS)
def test_16_and_64_bit_elements_mean_what_they_do_in_dxc(dxc, level):
    """vkd3d runs no 16-bit shader, so its code is compared. The metadata differs, since ours has names."""
    comparison = lanewise.compare(theirs(dxc, "narrow"), ours("narrow", level).container)
    assert [verdict.ok for verdict in comparison.verdicts if "main" in verdict.name] == [True]


@pytest.mark.parametrize(
    ("name", "model", "ops"),
    [
        ("structs", 1, {"createHandle", "bufferLoad", "bufferStore"}),
        ("structs", 2, {"createHandle", "rawBufferLoad", "rawBufferStore"}),
        ("wide", 2, {"createHandle", "rawBufferLoad", "rawBufferStore", "makeDouble", "splitDouble"}),
        ("wide", 3, {"createHandle", "rawBufferLoad", "rawBufferStore"}),
        ("wide", 8, {"createHandleFromBinding", "annotateHandle", "rawBufferLoad", "rawBufferStore"}),
    ],
)
def test_the_shader_model_chooses_the_form_of_each_op(dxc, name, model, ops):
    result = ours(name, model=model)
    dxc.validate(result.container)
    assert set(re.findall(r"@dx\.op\.(\w*(?:Handle|uffer|Double)\w*)", result.ir)) == ops


@pytest.mark.parametrize(("may_alias", "flags"), [(False, Flag.UAVS_DO_NOT_ALIAS), (True, Flag.NO_REFACTORING)])
def test_a_shader_that_needs_no_feature_says_whether_its_uavs_may_alias(dxc, may_alias, flags):
    text = committed("typed", model=7)
    if may_alias:
        text = text.replace("!llvm.module.flags = !{", "!llvm.module.flags = !{!999, ")
        text += '!999 = !{i32 1, !"dx.resmayalias", i32 1}'
    container = lanewise.legalize(text, container=True, level=0).container
    dxc.validate(container)
    assert Program(read(container)).flags == flags


def test_neighbouring_lanes_are_one_access():
    stores = re.findall(r"call void @dx.op.rawBufferStore.(\w+)\(.*, i8 (\d+), i32 \d\)", ours("wide").ir)
    assert stores == [("i32", "1"), ("f64", "1"), ("i64", "7")]


@pytest.mark.parametrize("level", LEVELS)
def test_only_a_marked_index_is_non_uniform_and_hints_stay(level):
    text = ours("tables", level).ir
    indexed = re.findall(r"createHandleFromBinding\(i32 217, .*, i32 (\d), i8 \d }, i32 %\S+, i1 (\w+)\)", text)
    assert sorted(indexed) == [("1", "true"), ("2", "false")]  # by register space
    assert ("!dx.controlflow.hints" in text, "llvm.loop.unroll.disable" in text) == (True, True)
    assert Program(read(text)).entries[0].wave_sizes == (32, 32)


def test_the_lowered_module_can_be_printed_and_every_step_is_valid(capsys):
    lanewise.legalize(committed("handles", "O0"), container=True, print_after="lower-resources", verify_each=True)
    printed = capsys.readouterr().err
    assert ("@dx.op.bufferUpdateCounter" in printed, "llvm.dx." in printed) == (True, False)


def test_text_keeps_its_intrinsics():
    result = lanewise.legalize(committed("typed"), level=0)
    assert (result.container, "@llvm.dx.resource.handlefrombinding" in result.ir) == (None, True)


@pytest.mark.parametrize(("name", "level"), [("structs", "O2"), ("constants", "O2"), ("wide", "O0"), ("mended", "O2")])
def test_compare_relates_the_container_to_the_ir(name, level):
    assert lanewise.compare(committed(name, level), ours(name, level).container, effort=0.2).ok


@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "reason"),
    [
        ("wide", r"(rawBufferStore.f64\(i32 140, \S+ \S+ i32 \S+ i32) 8", r"\1 16", "memory is wrong"),
        ("constants", r"(cbufferLoadLegacy.f32\(i32 59, \S+ \S+ i32) 3", r"\1 2", "memory is wrong"),
        ("wide", r"!{i32 1, i32 40}", "!{i32 1, i32 48}", "another kind, stride"),
        ("wide", r"!{i32 8, i32 1, i32 1}", "!{i32 4, i32 1, i32 1}", "4,1,1 threads"),
    ],
)
def test_compare_finds_a_wrong_container(name, pattern, replacement, reason):
    wrong, count = re.subn(pattern, replacement, ours(name).ir)
    comparison = lanewise.compare(committed(name), wrong)
    assert (count > 0, comparison.status, reason in str(comparison)) == (True, "differs", True)


def test_check_passes_a_right_container_and_says_what_it_cannot_follow():
    assert lanewise.legalize(committed("wide"), level=0, container=True, check=True).container
    with pytest.raises(lanewise.LegalizeError, match="could not be shown") as caught:
        lanewise.legalize(committed("moved"), level=0, container=True, check=True)
    assert "lay out the constant buffer" in str(caught.value)
