"""Every command takes DXIL containers, bare DXIL bitcode and DXC's text."""

import json
import os
import re
import shlex
from pathlib import Path

import pytest

import lanewise
from lanewise.cli import main
from lanewise_frontend.formats.container import Container, parse
from lanewise_frontend.targets import target_file
from tests.clang.build import committed
from tests.dxil.build import CONTAINERS

LIGHTS = (Path(__file__).parents[2] / "notes" / "examples" / "lights.dxil").read_bytes()
BITCODE = parse(LIGHTS).program.bitcode
HINT = "lanewise disassemble FILE"


def built(name):
    return (CONTAINERS / f"{name}.dxil").read_bytes()


@pytest.fixture(scope="module")
def result():
    return lanewise.legalize(LIGHTS)


@pytest.fixture
def command(project, capfdbinary, monkeypatch):
    """Run a command in this process, beside the example in its three forms. Gives the status and both streams."""
    monkeypatch.chdir(project.folder)
    project.write("a.dxil", LIGHTS)
    project.write("a.bc", BITCODE)
    project.write("a.ll", lanewise.disassemble(LIGHTS))

    def run(line):
        with pytest.raises(SystemExit) as end:
            main(shlex.split(line))
        out, err = capfdbinary.readouterr()
        return end.value.code, out, err.decode()

    return run


def test_a_container_gets_smaller_and_keeps_its_other_parts(result):
    before, after = parse(LIGHTS), parse(result.container)  # `parse` checks the digest
    assert any(result.container[4:20]) and after.program.bitcode == result.bitcode
    assert [name for name in before.parts if before.parts[name] != after.parts[name]] == ["HASH", "DXIL"]
    assert result.statistics.instructions_after < result.statistics.instructions_before
    assert (result.target, result.warnings, result.source) == ("dxil", [], lanewise.disassemble(LIGHTS))
    assert lanewise.verify(result.container) == lanewise.verify(result.ir) == []


def test_dxc_accepts_the_container_and_the_text(result, dxc):
    dxc.validate(result.container)
    dxc.validate(dxc.assemble(result.ir))


def test_the_text_of_dxc_gives_the_code_that_its_container_gives(result, dxc):
    from_text = lanewise.legalize(dxc.disassemble(LIGHTS).replace("\n", "\r\n").encode("utf-8-sig"))
    assert (from_text.container, from_text.bitcode) == (None, result.bitcode)


def test_an_unsigned_container_comes_out_signed(result):
    assert lanewise.legalize(bytearray(LIGHTS[:4] + bytes(16) + LIGHTS[20:])).container == result.container


@pytest.mark.parametrize(
    ("given", "output", "form"),
    [
        ("a.dxil", "b.dxil", "container"),
        ("a.dxil", "b.CSO", "container"),
        ("a.dxil", "b.bin", "container"),
        ("a.dxil", "b.shader", "container"),
        ("a.dxil", "-", "container"),
        ("a.dxil", "b.bc", "bitcode"),
        ("a.dxil", "b.ll", "text"),
        ("a.dxil", "b.txt", "text"),
        ("a.bc", "b.bc", "bitcode"),
        ("a.bc", "-", "bitcode"),
        ("a.bc", "b.ll", "text"),
        ("bare.dxil", "b.dxil", "bitcode"),
        ("a.ll", "b.bc", "bitcode"),
        ("a.ll", "-", "text"),
    ],
)
def test_the_name_of_the_output_chooses_its_format(project, command, given, output, form):
    project.write("bare.dxil", BITCODE)
    status, out, err = command(f"legalize {given} -O0 -o {output}")
    written = out if output == "-" else project.files(".")[output]
    assert (status, err) == (0, "")
    assert {b"DXBC": "container", b"BC\xc0\xde": "bitcode"}.get(written[:4], "text") == form
    assert 'target triple = "dxil-ms-dx"' in lanewise.disassemble(written)


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("a.ll -o b.dxil", 2, "a.ll: error: b.dxil names a container, but this input is text"),
        ("a.bc -o b.cso", 2, "a.bc: error: b.cso names a container, but this input is bare bitcode"),
        ("clang.ll -o b.dxil", 1, "a container needs"),
        ("text.cso -o out/", 2, "text.cso names a container, but this input is text"),
        ("cut.dxil -o b.dxil", 2, "cut.dxil: error: the container is truncated"),
        ("edited.dxil -o b.dxil", 2, "edited.dxil: error: the container's digest is wrong"),
        ("empty.dxil -o b.dxil", 2, "empty"),
        ("a.dxil -o ./a.dxil", 2, "would overwrite the input"),
        (". -o .", 2, "would overwrite the input"),
        ("a.dxil a.bc -o c.dxil", 2, "this names a file"),
        ("a.dxil -o c.dxil --report b.dxil", 2, "the report is JSON"),
        ("a.dxil -o b.dxil --target spirv", 1, "target 'spirv' would not keep: it has no dx.op calls"),
        ("a.dxil -o b.dxil --target vectors.toml", 1, "it has vectors"),
        ("a.dxil -o b.dxil --target fneg.toml", 1, "it has 'fneg'"),
        ("a.dxil -o b.dxil --target bytes.toml", 1, "it has other integer widths"),
        ("a.dxil -o b.dxil --stages scalarize", 1, "needs every stage"),
        ("a.dxil -o b.dxil --split-signatures", 1, "signatures must stay"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_no_file(project, command, line, status, said):
    project.shader("clang.ll")
    project.write("text.cso", lanewise.disassemble(LIGHTS))
    project.write("cut.dxil", LIGHTS[:-40])
    project.write("edited.dxil", LIGHTS[:-9] + b"\xff" + LIGHTS[-8:])
    project.write("empty.dxil", "")
    project.write("b.dxil", "an older output")
    project.write("vectors.toml", 'base = "dxil"\nlanes.default = [4]')
    project.write("fneg.toml", 'base = "dxil"\nops.legal = ["fneg"]')
    project.write("bytes.toml", 'base = "dxil"\ntypes.integers = [1, 8, 32]')
    before = project.files(".")
    got, out, err = command(f"legalize -O0 {line}")
    assert (got, out, project.files(".")) == (status, b"", before) and said in err


def test_a_target_file_may_change_costs(project, command):
    project.write("v.dxil", before := built("draw_offsets_vs"))
    project.write("t.toml", 'base = "dxil"\ncosts.shl = 50')
    assert command("legalize v.dxil -o b.dxil --target t.toml --check") == (0, b"", "")
    assert " = shl " in lanewise.legalize(before).ir
    assert " = shl " not in lanewise.disassemble(project.files(".")["b.dxil"])


def test_a_folder_of_containers(project, result):
    project.write("in/a.dxil", LIGHTS)
    project.write("in/sub/b.CSO", built("debug_info_cs"))
    project.write("in/c.bin", LIGHTS)
    project.write("in/mesh.bin", bytes(range(64)))
    project.write("in/unbuilt.bin", b"")
    project.write("in/old.cso", Container({"SHEX": bytes(8)}).signed())
    batch = ("legalize", "in", "-o", "out", "-j1", "--timeout", "100", "--report", "-", "--update")
    run = project.run(*batch)
    entries = {Path(entry["input"]).name: entry for entry in json.loads(run.stdout)["files"]}
    failed = {name: entry["status"] for name, entry in entries.items() if entry["status"] != "done"}
    assert (run.returncode, failed) == (2, {"old.cso": "unreadable", "unbuilt.bin": "unreadable"})
    assert re.search(r"note: skipped in.mesh\.bin", run.stderr) and "shader model 5" in run.stderr
    outputs = project.files("out")
    assert list(outputs) == [".lanewise-journal", "a.dxil", "c.bin", "sub/b.CSO"]
    assert outputs["a.dxil"] == outputs["c.bin"] == result.container
    assert "ILDB" not in parse(outputs["sub/b.CSO"]).parts
    assert re.search(r"dropped the debug parts? .*ILDB", entries["b.CSO"]["diagnostics"][0]["message"])
    assert "0 done, 2 failed, 3 current" in project.run(*batch).stderr


def test_a_folder_of_other_data_is_no_pass(project, command):
    project.write("assets/mesh.bin", b"glTF")
    status, _, err = command("legalize assets -o out")
    assert status == 2 and "neither containers nor bitcode" in err


def test_a_container_goes_through_pipes(project, result):
    process = project.start("legalize", "-", encoding=None)
    assert (*process.communicate(LIGHTS, timeout=120), process.returncode) == (result.container, b"", 0)


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal")
@pytest.mark.parametrize("output", ["-", "/dev/stdout", "by its name"])
def test_a_terminal_gets_no_binary(project, output):
    project.write("a.dxil", LIGHTS)
    ours, theirs = os.openpty()
    run = project.run("legalize", "a.dxil", "-O0", "-o", os.ttyname(theirs) if " " in output else output, stdout=theirs)
    os.write(theirs, b"end")
    shown = os.read(ours, 1 << 16)
    os.close(ours), os.close(theirs)
    assert (run.returncode, shown) == (2, b"end") and "not written to a terminal" in run.stderr


def test_a_diagnostic_counts_the_lines_of_the_disassembly(project, command):
    project.write("careless.dxil", built("careless_sample_ps"))
    text = command("disassemble careless.dxil")[1].decode().split("\n")
    _, findings, _ = command("verify careless.dxil")
    status, _, warnings = command("legalize careless.dxil -o b.dxil")
    assert status == 0 and "warning: as in the input" in warnings
    for said in (findings.decode(), warnings):
        line, source = re.match(r"careless\.dxil:(\d+):.*\n(.*)", said).groups()
        assert text[int(line) - 1].startswith(source) and "dx.op.sample" in source and HINT in said


def test_a_finding_that_the_input_lacks_stops_the_output(monkeypatch):
    def spoil(c):
        next(instr for instr in c.module.definitions[0].instructions() if instr.op == "fmul").op = "frem"

    monkeypatch.setattr("lanewise.driver.legalize.steps", lambda *_: [spoil])
    target = target_file.changed(target_file.load("dxil"), {"ops": {"illegal": ["frem"]}})
    with pytest.raises(lanewise.LanewiseError, match="has no 'frem'"):
        lanewise.legalize(LIGHTS, target)


def test_compare_takes_containers_folders_and_text(project, command, result):
    project.write("in/a.dxil", LIGHTS)
    project.write("out/a.dxil", result.container)
    project.write("wrong.ll", result.ir.replace("float 1.000000e+00, i8 15", "float 2.000000e+00, i8 15"))
    assert command("compare in out --html page.html --diff")[0] == 0
    assert b"dx.op.bufferStore" in project.files(".")["page.html"]
    status, out, _ = command("compare a.dxil wrong.ll")
    assert status == 1 and b"@main: differs" in out
    status, out, _ = command("compare a.dxil --reference a.bc")
    assert status == 0 and re.search(rb"legality +legal +legal", out)


def test_explain_counts_the_lines_of_the_output(command, result):
    number, line = next((n, line) for n, line in enumerate(result.ir.split("\n"), 1) if " = fdiv " in line)
    status, out, _ = command(f"explain a.dxil --line {number}")
    assert status == 0 and out.decode().startswith(line.strip()) and re.search(rb"a\.dxil:\d+: .*fdiv", out)
    assert out in command(f"explain a.dxil --value {line.split()[0]}")[1]  # the input may have that number too


def test_filecheck_takes_the_text_of_dxc_and_skips_a_container(project, command):
    checks = "; RUN: llc %s -o - | FileCheck %s\n; CHECK: @dx.op.bufferStore.f32\n"
    project.write("a.ll", checks + lanewise.disassemble(LIGHTS))
    status, out, _ = command("filecheck a.ll a.dxil")
    assert status == 0 and out.endswith(b"1 passes, 1 skipped\n")


def test_explore_and_measure(project, result):
    project.write("in/a.dxil", LIGHTS)
    run = lanewise.explore(str(project.folder / "in" / "a.dxil"), costs={"fadd": 64})
    assert "dx.op.createHandle" in run.step()._repr_html_()
    changed = target_file.changed(target_file.load("dxil"), {"costs": {"fadd": 64}})
    assert run.result.container == lanewise.legalize(LIGHTS, changed).container != result.container
    (row,) = lanewise.measure(project.folder / "in", disable="float-quotients")
    assert (row.verdict, row.before.result.container) == ("hurt", result.container)


def test_a_container_is_not_legal_for_another_target(command):
    status, out, _ = command("verify a.dxil --target spirv")
    assert status == 1 and b"target 'spirv' has no dx.op calls" in out


def test_an_input_is_known_under_a_name_in_another_case(project, command, monkeypatch):
    """The link stands for a file system that ignores case, where `realpath` keeps each spelling."""
    if not os.path.exists("A.DXIL"):
        os.symlink("a.dxil", "A.DXIL")
    monkeypatch.setattr(os.path, "realpath", os.path.abspath)
    status, _, err = command("legalize a.dxil -O0 -o A.DXIL")
    assert status == 2 and "would overwrite the input" in err


def test_an_output_that_is_a_hard_link_to_the_input_leaves_it_whole(project, command):
    os.link("a.dxil", "b.dxil")
    assert command("legalize a.dxil -O0 -o b.dxil")[0] == 0
    assert project.files(".")["a.dxil"] == LIGHTS != project.files(".")["b.dxil"]


@pytest.mark.parametrize(
    ("text", "said"), [("shaders/a.dxil", "name of a file.*\n.*read_bytes"), ("[numthreads(1, 1, 1)]", "dxc -Fo")]
)
def test_what_is_given_in_place_of_a_container_is_named(text, said):
    with pytest.raises(lanewise.InputError, match=said):
        lanewise.legalize(text)


def test_explore_takes_a_listing_of_any_name_and_a_bytearray(project):
    project.write("a.asm", text := lanewise.disassemble(LIGHTS))
    for given in (str(project.folder / "a.asm"), bytearray(LIGHTS)):
        assert lanewise.explore(given, level=0).source == text


def test_new_code_that_was_dropped_is_neither_explained_nor_measured(project, monkeypatch):
    monkeypatch.setattr("lanewise.dxil.fallback.Price.is_below", lambda *_: False)
    project.write("kept.dxil", LIGHTS)
    assert "as it came, because" in str(lanewise.explore(LIGHTS).explain("60")[0])
    (row,) = lanewise.measure(project.folder / "kept.dxil", disable="float-quotients")
    assert row.verdict == "same" and row.before.cost > 0


def test_a_match_of_a_row_that_a_union_replaced_does_no_harm():
    """With egglog 13, a rule matches the old row of a `1 + 1` in this shader, a round after that was folded."""
    before = built("draw_offsets_vs")
    run = lanewise.explore(before, level=2)
    assert run.result.container == lanewise.legalize(before, level=2, check=True).container
    assert [bool(run.alternatives(value)) for value in re.findall(r"(%\d+) = shl ", run.source)] == [True]
    assert "Rules" in str(run.explain(re.search(r"(%\d+) = shl ", run.result.ir)[1])[0])


def test_a_shader_from_clang_becomes_a_container_by_name_or_by_flag(command, project):
    project.write("ir/sub/typed.ll", text := committed("typed"))
    expected = lanewise.legalize(text, level=0, container=True).container
    assert command("legalize ir/sub/typed.ll -O0 -o typed.cso")[0] == 0
    assert command("legalize ir -O0 -j1 --container -o out")[0] == 0
    assert (project.files(".")["typed.cso"], project.files("out")["sub/typed.dxil"]) == (expected, expected)
    assert command("legalize ir/sub/typed.ll -O0 --container")[1] == expected
    assert "--container asks for a container, but this input is text" in command("legalize a.ll --container")[2]


def test_verify_says_that_legal_text_keeps_intrinsics(command, project):
    project.write("typed.ll", lanewise.legalize(committed("typed"), level=0).ir)
    status, out, _ = command("verify typed.ll a.ll")
    note, *verdicts = out.decode().splitlines()
    assert (status, verdicts) == (0, ["typed.ll: legal", "a.ll: legal"])
    assert note.startswith("typed.ll: note: it keeps resource, input or output intrinsics")
