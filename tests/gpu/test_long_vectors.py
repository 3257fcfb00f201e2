"""Long-vector shaders of model 6.9, lowered to 6.2, compute on Mesa what NumPy does."""

import re

import numpy as np
import pytest

from lanewise_frontend.dxil.flags import Flag
from tests.dxil.test_shader_models import lowered
from tests.spirv.conftest import device  # noqa: F401

F32 = np.float32


def network_cs(rng):
    x, weights = rng.normal(size=(8, 12)).astype(F32), rng.normal(size=(18, 16)).astype(F32) / 4
    y = np.exp(np.tanh(np.maximum(x @ weights[:12] + weights[12], 0) @ weights[13:].T))
    return [x, weights], y / y.sum(axis=1, keepdims=True)


def half_layer_cs(rng):
    """Every product and sum of these numbers is exact in half precision."""
    x, weights = rng.integers(-8, 9, (8, 8)).astype(F32) / 4, rng.integers(-8, 9, (8, 24)).astype(F32) / 4
    total = x @ weights
    return [x, weights], np.where(total < 0, total / 8, np.minimum(total, 6))


def filter_cs(rng):
    signal = rng.normal(size=2049).astype(F32)
    return [signal], abs(np.diff(signal))


def blur_cs(rng):
    scales, channels = rng.integers(1, 5, (8, 1), np.uint32), rng.uniform(1, 2, (8, 7)).astype(F32)
    tile, gains, ids = channels * scales.astype(F32), F32([1, 2, 3, 4, 0.5, 0.25, -1]), np.arange(8)
    blurred = np.roll(tile, 1, axis=0) / 4 + tile / 2 + np.roll(tile, -1, axis=0) / 4
    expected = blurred * gains + (tile[7 - ids, ids % 7] + gains[ids % 7])[:, None]
    return [np.hstack([scales, channels.view(np.uint32)])], expected


def sort_cs(rng):
    keys = rng.integers(-1000, 1000, (2, 4, 9), np.int32)
    return [keys], np.sort(np.sort(keys, axis=2), axis=1)


def hash_cs(rng):
    x = rng.integers(1 << 26, 1 << 32, (4, 33), np.uint32)
    x[0, 32], x[1], x[2, 5] = 77, x[1] | 1 << 28, 1 << 26  # so that each branch is taken, and also neither

    def each(function, words):
        return np.vectorize(lambda word: function(int(word)), otypes=[np.uint32])(words)

    h = (x ^ x >> 16) * np.uint32(0x7FEB352D)
    h = each(lambda w: int(f"{w:032b}"[::-1], 2), h) + each(int.bit_count, x) + h % 7
    h += each(lambda w: (w & -w).bit_length() - 1, x | 256)
    h = np.where((x < 1 << 26).any(axis=1, keepdims=True), ~h, h)
    return [x], h + (x > 1 << 27).all(axis=1, keepdims=True)


def wide_cs(rng):
    x = rng.integers(0, 1 << 64, (4, 5), np.uint64)
    return [x], x * x + (x >> np.uint64(40))


def layered_cs(rng):
    x = rng.integers(-8, 9, (4, 6)).astype(F32)
    row = x * x + 3
    row[:, 0] = 2 * row[:, 1]
    return [x], row * row[:, 2:3]


def packed_cs(rng):
    x = rng.integers(0, 1 << 32, (4, 3), np.uint32)
    lanes = [x.view(t).reshape(4, 3, 4).astype(np.int64) for t in (np.uint8, np.int8)]
    return [x], np.stack([(each[:, 0] * each[:, 1]).sum(axis=1) + x[:, 2] for each in lanes], axis=1).astype(np.uint32)


def without_native_16_bit_flag(dxc, container):
    """vkd3d refuses the flag. Without it, it runs the same instructions on halves at 32 bits."""
    text, count = re.subn(
        r"(!{i32 0, i64 )(\d+)",
        lambda found: f"{found[1]}{int(found[2]) & ~Flag.NATIVE_16_BIT.value}",
        dxc.disassemble(container),
    )
    assert count == 1
    return dxc.assemble(text.replace("i8:8-i16:16", "i8:32-i16:32").replace("f16:16", "f16:32"))


CASES = [(case, "6.2") for case in (network_cs, half_layer_cs, filter_cs, blur_cs, sort_cs, hash_cs, wide_cs)]
CASES += [(layered_cs, "6.2"), (packed_cs, "6.2")]


@pytest.mark.parametrize(("case", "model"), [*CASES, (blur_cs, "6.0"), (wide_cs, "6.0")])
def test_mesa_computes_what_numpy_does(dxc, tool, vkd3d, device, case, model):  # noqa: F811
    inputs, expected = case(np.random.default_rng(69))
    container = lowered(case.__name__, model, 0 if case is filter_cs else 1).container
    dxc.validate(container)
    if case is half_layer_cs:
        container = without_native_16_bit_flag(dxc, container)
    shader = vkd3d.Shader(container)
    contents = {f"t{n}": array.tobytes() for n, array in enumerate(inputs)} | {"u0": bytes(expected.nbytes)}
    resources = sorted(shader.resources, key=lambda resource: resource.binding)
    texels = [n for n, resource in enumerate(resources) if resource.kind == "UNIFORM_TEXEL_BUFFER"]
    after = device.run(shader.spirv, [contents[resource.name] for resource in resources], texels=texels)
    written = after[[resource.name for resource in resources].index("u0")]
    actual = np.frombuffer(written, expected.dtype).reshape(expected.shape)
    if case in (network_cs, blur_cs):
        np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=1e-6)
    else:
        np.testing.assert_array_equal(actual, expected)
