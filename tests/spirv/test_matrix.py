"""Every operation at every length of the matrix compiles and validates, and gives the values that its input defines.

A shader runs on Mesa. A kernel's legalized IR runs in LLVM's JIT. The levels of lanewise take turns.
"""

import pytest

import lanewise
from tests.spirv import host
from tests.spirv.matrix import LENGTHS, Program
from tests.spirv.operations import operations, other_types

MOVES = ("add <i32>", "variable", "shuffle", "slide", "phi <float>", "vector.reduce.add", "global", "bitcast <2n")


def programs(ops, n, target):
    """A few operations to a program: Mesa takes minutes and gigabytes to compile one that has them all."""
    return [Program(ops[start : start + 6], n, target) for start in range(0, len(ops), 6)]


def legalized(program, level):
    result = lanewise.legalize(program.ir, level=level)
    assert not result.warnings
    return result.ir


@pytest.mark.parametrize("n", LENGTHS)
def test_vulkan(n, compile_and_validate, device):
    for p in programs(operations(n, "spirv"), n, "spirv"):
        binary = compile_and_validate(legalized(p, int(n == 6)))
        assert not p.differences(host.run(p.ir, p.buffers), device.run(binary, p.buffers))


def test_other_types(compile_and_validate, device):
    for p in programs(list(other_types()), 3, "spirv"):
        assert not p.differences(
            host.run(p.ir, p.buffers), device.run(compile_and_validate(legalized(p, 0)), p.buffers)
        )


@pytest.mark.parametrize("n", LENGTHS)
def test_opencl(n, compile_and_validate):
    for p in programs(operations(n, "opencl"), n, "opencl"):
        compile_and_validate(ir := legalized(p, int(n == 5)))
        assert not p.differences(host.run(p.ir, p.buffers), host.run(ir, p.buffers))


@pytest.mark.parametrize(("n", "target"), [(1, "spirv"), (3, "spirv"), (63, "spirv"), (1, "opencl"), (31, "opencl")])
def test_other_lengths(n, target, compile_and_validate):
    p = Program([op for op in operations(n, target) if op.name.startswith(MOVES)], n, target)
    ir = legalized(p, 2 if n == 3 else 0)
    compile_and_validate(ir)
    assert not p.differences(host.run(p.ir, p.buffers), host.run(ir, p.buffers))
