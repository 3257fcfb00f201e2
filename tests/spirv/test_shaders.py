"""Our shaders go through lanewise, llc and spirv-val; the Vulkan ones then run, and must give what their IR defines."""

import random
import struct
from functools import cache
from pathlib import Path

import pytest

import lanewise
from tests.spirv import host
from tests.spirv.figures import SHADERS, arithmetic

PICK = random.Random(3)
FILTER = {
    "feedForward": struct.pack("<4f", 0.5, 0.25, -0.125, 0),
    "feedBack": struct.pack("<2f", 0.25, 0.125),
    "ceiling": struct.pack("<f", 0.375),
    "frames": struct.pack("<I", 11),
}


def floats(count, low=-1.0):
    return struct.pack(f"<{count}f", *(PICK.uniform(low, 1) for _ in range(count)))


# The threads of one workgroup, and the bytes of each binding.
INPUTS = {
    "vk_chacha": (64, [PICK.randbytes(48), PICK.randbytes(64 * 8 * 16)]),
    "vk_filter_bank": (32, [floats(32 * 16 * 6), floats(32 * 4), b"".join(FILTER.values())]),
    "vk_histogram": (16, [floats(128 * 4, 0), floats(12)]),
    "vk_matrix_chain": (
        64,
        [floats(68 * 16), bytes([1, 0, 0, 0, 2, 0, 0, 0, 7, 0, 0, 0, 4, 0, 0, 0] * 16), floats(64 * 32)],
    ),
    "vk_mlp": (64, [floats(20 * 16), floats(64 * 2), floats(64 * 4)]),
    "vk_buffers": (4, [floats(4 * 8), floats(4 * 17), floats(8 * 16)]),
}


@cache
def legalized(path, level, target=None):
    return lanewise.legalize(path.read_text(), target, level=level, spirv_binary=target is None)


def source(name, clang):
    return next(Path(__file__).parents[1].glob(f"s*/**/{name}.{clang}.ll"))


def numbers(data):
    return struct.unpack(f"<{len(data) // 4}f", data)


@pytest.mark.parametrize(("clang", "level"), [("O2", 1), ("O0", 0)])
@pytest.mark.parametrize("name", INPUTS)
def test_a_shader_computes_what_its_ir_defines(name, clang, level, compile_and_validate, device):
    path, (threads, buffers), filters = source(name, clang), INPUTS[name], name == "vk_filter_bank"
    result = legalized(path, level)
    assert not result.warnings
    expected = host.run(path.read_text(), buffers, threads, FILTER if filters else None)
    actual = device.run(result.spirv, buffers, uniform=[2] * filters)
    assert expected != buffers
    if name == "vk_chacha":
        assert actual == expected
    else:
        assert numbers(b"".join(actual)) == pytest.approx(numbers(b"".join(expected)), rel=1e-3, abs=1e-3)


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize("path", sorted(SHADERS.glob("cl_*.ll")), ids=lambda path: path.stem)
def test_a_kernel_compiles_and_validates(path, level, compile_and_validate):
    result = legalized(path, level)
    assert not result.warnings
    assert compile_and_validate(result.ir)


def test_pieces_halve_the_arithmetic():
    paths = sorted(SHADERS.glob("*.O2.ll"))
    pieces = sum(arithmetic(legalized(path, 1).ir) for path in paths)
    assert 0 < 2 * pieces <= sum(arithmetic(legalized(path, 1, "scalar").ir) for path in paths)
