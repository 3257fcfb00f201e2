import os

import pytest

import lanewise


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_help_and_version_import_nothing_heavy(project, option):
    roots = project.env["PYTHONPATH"].partition(os.pathsep)[2]  # without the faults, which import the driver
    run = project.run(option, env={**project.env, "PYTHONPATH": roots, "PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert run.returncode == 0 and "argparse" in imported
    assert not imported & {"lanewise.driver", "egglog", "z3", "lark", "llvmlite", "distributed", "rich"}
    assert ("legalize" if option == "--help" else f"lanewise {lanewise.__version__}") in run.stdout


def test_standard_input_to_standard_output(project):
    project.shader("a.ll")
    text = project.files(".")["a.ll"].decode()
    run = project.run("legalize", "-", "-O0", "--target", "scalar", stdin=text)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout == lanewise.legalize(text, "scalar", level=0).ir


def test_bitcode_out_and_in(project):
    project.shader("a.ll")
    assert project.run("legalize", "a.ll", "-o", "new/a.bc").returncode == 0
    assert project.files("new")["a.bc"].startswith(b"BC\xc0\xde")
    assert project.run("verify", "new").stdout.endswith("a.bc: legal\n")
    assert "fadd float" in project.run("legalize", "new/a.bc").stdout


def test_verify_lists_findings_and_goes_on_past_a_bad_file(project):
    project.shader("a.ll")
    run = project.run("verify", "a.ll")
    assert run.returncode == 1 and run.stdout.startswith("a.ll:2:3: error: target 'dxil' has no type '<2 x float>'")
    assert project.run("verify", "a.ll", "--target", "spirv").returncode == 0
    run = project.run("verify", "gone.ll", "a.ll")
    assert run.returncode == 2 and "a.ll:2:3" in run.stdout and run.stderr.startswith("gone.ll: error: cannot read")


def test_a_bug_is_reported_without_a_traceback(project):
    project.shader("a.ll", "bug")
    run = project.run("legalize", "a.ll", "-o", "b.ll")
    assert run.returncode == 1 and run.stderr.startswith("a.ll: error: internal error: KeyError")
    assert list(project.files(".")) == ["a.ll"]


@pytest.mark.parametrize("command", ["legalize", "verify"])
def test_a_closed_pipe_ends_quietly(project, command):
    project.shader("a.ll")
    reader, writer = os.pipe()
    os.close(reader)
    run = project.run(command, "a.ll", stdout=writer)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, "")


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_named_pipe_is_written_to_not_replaced(project):
    project.shader("a.ll")
    os.mkfifo(pipe := project.folder / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert project.run("legalize", "a.ll", "-o", "pipe").returncode == 0
        assert b"@main" in reader.read() and pipe.is_fifo()


def test_print_after_shows_the_module_even_if_a_later_step_fails(project):
    text = "define double @f(double %x) {\n  %y = call double @llvm.sin.f64(double %x)\n  ret double %y\n}\n"
    (project.folder / "a.ll").write_text(text)
    done = project.run("legalize", "a.ll", "--print-after", "simplify", "--verify-each", "--timeout", "60")
    assert done.returncode == 1
    assert done.stderr.index("; *** IR after simplify: 'a.ll' ***") < done.stderr.index("has no 'sin'")


def test_unknown_dx_intrinsic_is_refused(project):
    text = "define i32 @f(i32 %x) {\n  %y = call i32 @llvm.dx.novel.i32(i32 %x)\n  ret i32 %y\n}\n"
    run = project.run("legalize", "-", stdin=text + "declare i32 @llvm.dx.novel.i32(i32)\n")
    assert (run.returncode, run.stdout) == (1, "")
    assert ":2:3: error: target 'dxil' has no intrinsic @llvm.dx.novel.i32" in run.stderr
