"""`-o shader.spv`: llc runs, its faults are mended, and spirv-val checks the result."""

import os
import re
import shutil
import subprocess
import sys

import pytest

import lanewise
from lanewise.files import SPIRV_MAGIC
from tests.spirv import backend
from tests.spirv.shader import CELL, result, shader, with_image, words

BARRIER = shader("call void @llvm.spv.group.memory.barrier.with.group.sync(); fence seq_cst")


def legalize(folder, *words, path=None):
    environment = os.environ | ({"PATH": str(path)} if path else {})
    command = [sys.executable, "-m", "lanewise", "legalize", *words]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.fixture
def folder(tmp_path, compile_and_validate):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a $(b).ll").write_text(BARRIER)
    (tmp_path / "bin").mkdir()
    return tmp_path


def test_barriers_order_memory(compile_and_validate):
    text = backend.run(["spirv-dis", "-"], lanewise.legalize(BARRIER, spirv_binary=True).spirv).decode()
    assert re.findall(r"Op\w+Barrier.*", text) == [
        "OpControlBarrier %uint_2 %uint_2 %uint_264",  # acquire and release, of workgroup memory
        "OpMemoryBarrier %uint_1 %uint_2376",  # and of buffers and images, across the device
    ]


def disassembled(text):
    made = lanewise.legalize(text, spirv_binary=True)
    assert not made.warnings
    return backend.run(["spirv-dis", "-"], made.spirv).decode()


def test_ir_with_a_barrier_says_that_only_a_binary_orders_memory():
    made = lanewise.legalize(BARRIER.replace("fence seq_cst", ""))
    assert [("orders no memory" in each.message, ".spv" in each.note) for each in made.warnings] == [(True, True)]
    assert [each.message for each in lanewise.verify(made.ir)] == [made.warnings[0].message]


@pytest.mark.parametrize(
    ("ordering", "scope", "semantics"),
    [
        ('syncscope("device") seq_cst', 1, 2376),
        ('syncscope("workgroup") acquire', 2, 2370),
        ('syncscope("singlethread") acq_rel', 4, 0),
        ('syncscope("agent") monotonic', 1, 0),
        ("monotonic", 1, 0),
    ],
)
def test_an_atomic_that_llc_gets_wrong_needs_a_binary(ordering, scope, semantics, compile_and_validate):
    text = shader(f"%p = A[0]; atomicrmw add {CELL} %p, i32 1 {ordering}", A="i32")
    with pytest.raises(lanewise.LegalizeError, match=r"(?s)an atomic operation.*spv file"):
        lanewise.legalize(text)
    assert "error" in [each.severity for each in lanewise.verify(text) if "an atomic operation" in each.message]
    assert re.search(rf"OpAtomicIAdd \S+ \S+ %uint_{scope}(_0)? %uint_{semantics}(_\d)? ", disassembled(text))


def test_a_typed_buffer_of_64_bit_integers_gets_its_capability(compile_and_validate):
    text = with_image(f"%p = T[0]; store i64 1, {CELL} %p", "i64", 8, 40)
    assert "OpCapability Int64ImageEXT" in disassembled(text)


@pytest.mark.parametrize("level", [0, 1])
def test_get_dimensions(level, compile_and_validate, device):
    body = """%n = call i32 @llvm.spv.resource.getdimensions.x({A} %A)
        %m = call i32 @llvm.spv.resource.getdimensions.x({T} %T); %k = mul i32 %m, 100; %s = add i32 %n, %k"""
    made = lanewise.legalize(with_image(f"{body}; {result('%s')}", "i32", 16, 30), level=level, spirv_binary=True)
    assert device.run(made.spirv, [bytes(20), bytes(48)], images={1: 4})[0] == words(305, 305, 305, 305, 0)


def test_a_batch_writes_binaries_and_spares_the_output_of_a_file_that_fails(folder):
    (folder / "in" / "bad.ll").write_text(shader("call void @g()", "declare void @g()"))
    (folder / "out").mkdir()
    (folder / "out" / "bad.spv").write_text("old")
    done = legalize(folder, "in", "-o", "out", "--spirv-binary", "-j1")
    assert (done.returncode, "has no linker" in done.stderr) == (1, True)
    assert (folder / "out" / "a $(b).spv").read_bytes().startswith(SPIRV_MAGIC)
    assert (folder / "out" / "bad.spv").read_text() == "old"


def test_it_says_how_to_install_what_is_missing(folder):
    done = legalize(folder, "in/a $(b).ll", "-o", "a.spv", path=folder / "bin")
    assert (done.returncode, "apt install llvm-22" in done.stderr, (folder / "a.spv").exists()) == (2, True, False)
    (folder / "bin" / "llc").symlink_to(shutil.which("llc-22"))
    done = legalize(folder, "in/a $(b).ll", "-o", "a.spv", path=folder / "bin")
    assert (done.returncode, "apt install spirv-tools" in done.stderr) == (0, True)
    assert (folder / "a.spv").read_bytes().startswith(SPIRV_MAGIC)


@pytest.mark.parametrize(("program", "cause"), [("llc-22", "llc cannot compile"), ("spirv-val", "spirv-val rejects")])
def test_a_tool_that_fails_is_quoted(program, cause, folder, monkeypatch):
    (folder / "bin" / program).write_text("#!/bin/sh\necho 'error: not today' >&2\nexit 1\n")
    (folder / "bin" / program).chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}")
    with pytest.raises(lanewise.LegalizeError, match=f"{cause}.*: not today"):
        lanewise.legalize(BARRIER, spirv_binary=True)


@pytest.mark.parametrize("target", ["spirv", "opencl"])
def test_a_module_without_a_triple_gets_one(target, compile_and_validate):
    text = "define <8 x i32> @f(<8 x i32> %a) {\n%r = add <8 x i32> %a, %a\nret <8 x i32> %r\n}"
    assert lanewise.legalize(text, target, spirv_binary=True).spirv.startswith(SPIRV_MAGIC)
    with pytest.raises(lanewise.LegalizeError, match="cannot be made for target 'dxil'"):
        lanewise.legalize(text, spirv_binary=True)
