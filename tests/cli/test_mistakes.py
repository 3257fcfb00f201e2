"""A mistake in a command or a call gets an error that names it, and changes no file."""

import os
import re
import shlex
from pathlib import Path

import pytest

import lanewise
from lanewise.cli import main

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX streams")
IR = "define i32 @f(i32 %a) {\n  %x = add i32 %a, 1\n  ret i32 %x\n}\n"


@pytest.fixture
def refused(project, capfd, monkeypatch):
    """Run a command in this process, expecting status 2. Gives what it printed."""
    monkeypatch.chdir(project.folder)
    project.write("a.ll", IR)

    def command(line):
        before = project.files(".")
        with pytest.raises(SystemExit) as end:
            main(shlex.split(line))
        assert (end.value.code, project.files(".")) == (2, before)
        return "".join(capfd.readouterr())

    return command


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("a.ll --rules r.py -o r.py", "would overwrite the rule file r.py"),
        ("a.ll --target t/t.toml -o t/t.toml", "would overwrite the target file"),
        ("a.ll --target t/t.toml --report t/base.toml", "would overwrite the target file"),
        ("@list -o out --report ./list", "the report would overwrite the list"),
        ("@list -o out --report t", "t: error: this is a folder"),
        ("a.ll b.ll -o both.ll", "both.ll: error: this names a file"),
        ("@list -o both.BC", "both.BC: error: this names a file"),
    ],
)
def test_a_bad_place_for_an_output(project, refused, line, said):
    project.write("b.ll", IR)
    project.write("r.py", "")
    project.write("list", "a.ll\n")
    project.write("t/t.toml", 'base = "base.toml"\n')
    project.write("t/base.toml", 'base = "scalar"\n')
    assert said in refused(f"legalize {line}")


@pytest.mark.parametrize("page", ["t.toml", "base.toml", "./a.txt"])
def test_a_page_overwrites_nothing_that_compare_reads(project, refused, page):
    project.write("a.txt", IR)
    project.write("t.toml", 'base = "base.toml"\n')
    project.write("base.toml", 'base = "scalar"\n')
    assert "the page would overwrite" in refused(f"compare a.ll a.txt --target t.toml --html {page}")


@pytest.mark.parametrize("line", ["legalize '' -o out/", "verify ''", "compare '' ."])
def test_an_empty_name_is_not_the_working_folder(refused, line):
    assert re.search("the name of an input is empty|this is not a folder", refused(line))


@pytest.mark.parametrize("nothing", ["", " \r\n\t\n", "\ufeff", "# to be filled in\n"])
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("legalize a.ll -o b.ll --target nothing", "the target file is empty"),
        ("legalize a.ll -o b.ll --target derived.toml", "the target file is empty"),
        ("verify a.ll --target nothing", "the target file is empty"),
        ("targets nothing", "the target file is empty"),
        ("legalize a.ll -o b.ll --rules nothing", "this file has no rule"),
        ("prove --rules nothing", "this file has no rule"),
        ("legalize @nothing -o out", "this list names no inputs"),
    ],
)
def test_an_empty_file_is_no_pass(project, refused, line, said, nothing):
    project.write("nothing", nothing)
    project.write("derived.toml", 'base = "nothing"\n')
    assert refused(line).startswith(f"nothing: error: {said}")


@pytest.mark.parametrize("setting", ["format = 1", 'name = "mine"', "[costs]\nfdiv = 2", "[lanes]"])
def test_one_setting_makes_a_target_file(project, setting):
    project.write("t.toml", setting)
    assert lanewise.verify(IR, project.folder / "t.toml") == []


def test_an_empty_test_fails_filecheck_beside_one_that_passes(project, refused):
    project.write("a.ll", f"; RUN: opt -S -passes=scalarizer %s | FileCheck %s\n; CHECK: add\n{IR}")
    project.write("b.ll", "\n")
    said = refused("filecheck .")
    assert "a.ll:1: passes" in said and "b.ll: error:" in said and "empty" in said


@pytest.mark.parametrize(
    ("line", "said"),
    [("compare a.ll a.ll --html ''", "--html takes the name"), ("compare a.ll a.ll --reference ''", "give either")],
)
def test_an_empty_option_is_not_ignored(refused, line, said):
    assert said in refused(line)


@pytest.mark.parametrize("listed", [b"a.ll\0", "a.ll\n".encode("utf-16"), "a.ll\n".encode("utf-16-le")])
def test_a_list_that_is_not_lines_of_text(project, refused, listed):
    project.write("list", listed)
    assert refused("legalize @list -o out").startswith("list: error: this list has NUL bytes, as UTF-16")


@posix
def test_a_log_behind_dev_stdout_keeps_what_it_holds(project):
    project.write("a.ll", IR)
    project.write("log", "earlier\n")
    with open(project.folder / "log", "ab") as log:
        assert project.run("legalize", "a.ll", "-O0", "-o", "/dev/stdout", stdout=log).returncode == 0
    assert re.fullmatch(rb"(?s)earlier\n.*define i32 @f.*", project.files(".")["log"])


def test_newer_ir_is_not_written_as_bitcode(project, refused):
    project.write("a.ll", IR.replace("add", "frobnicate"))
    said = refused("legalize a.ll --no-verify -O0 -o a.bc")
    assert said.startswith("a.ll: error: IR that LLVM 22 rejects cannot be written as bitcode")


@pytest.mark.parametrize(
    ("checks", "said"),
    [
        ("; CHECK: absent\n; CHECK: {{[(}}", "line 3: Malformed regex"),
        ("; CHECK: {{add", "line 2: Invalid regex block"),
        ("; CHECK: [[NEVER]]", "line 2: Variable NEVER"),
        ("; CHEK: add", "it has no line with the prefix CHECK"),
    ],
)
def test_a_broken_filecheck_test(project, refused, checks, said):
    project.write("a.ll", f"; RUN: opt -S -passes=scalarizer %s | FileCheck %s\n{checks}\n{IR}")
    assert refused("filecheck a.ll").startswith(f"a.ll:1: broken: {said}")


@pytest.mark.parametrize(
    "arguments",
    [
        {"text": Path("a.ll")},
        {"text": None},
        {"text": IR, "level": 1.0},
        {"text": IR, "stages": 1},
        {"text": IR, "rules": len},
        {"text": IR, "disable": 1},
    ],
)
def test_an_argument_of_the_wrong_type(arguments):
    with pytest.raises(lanewise.UsageError):
        lanewise.legalize(**arguments)


def test_a_dangling_use_never_leaves_without_the_verifier(monkeypatch):
    assert "<deleted>" in lanewise.legalize('@"<deleted>" = global i32 0', level=0, verify=False).ir
    monkeypatch.setattr("lanewise.driver.output.printed", lambda _: (IR.replace("%a,", "<deleted>,"), {}))
    with pytest.raises(lanewise.InternalError, match="a value that was deleted"):
        lanewise.legalize(IR, level=0, verify=False)


@posix
@pytest.mark.parametrize(
    ("stream", "line", "status", "said"),
    [
        (0, "legalize -", 2, "<stdin>: error: cannot read: standard input is closed\n"),
        (1, "legalize a.ll -O0", 2, "error: cannot write: standard output is closed\n"),
        (1, "targets", 2, "error: cannot write: standard output is closed\n"),
        (1, "legalize a.ll -O0 -o b.ll", 0, ""),
        (2, "verify gone.ll", 2, ""),
    ],
)
def test_a_closed_stream(project, stream, line, status, said):
    project.write("a.ll", IR)
    run = project.run(*line.split(), preexec_fn=lambda: os.close(stream))
    assert (run.returncode, run.stdout, run.stderr) == (status, "", said)
