"""From clang's IR to buffers on Mesa. The expected values follow HLSL's layout, and are computed here."""

import os
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

import lanewise
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.formats.reader import read
from tests.clang.build import committed
from tests.dxil.build import referee

THREADS = np.arange(8)
WORDS = 1 << 14  # in each buffer
LETTERS = {"srv": "t", "uav": "u", "cbuffer": "cb"}
# Clang's level, the shader model, and lanewise's level. vkd3d does not take the handles of 6.6, so a
# container of 6.9, which has vectors, is lowered again.
SETTINGS = [("O0", 0, 0), ("O0", 5, 1), ("O2", 1, 1), ("O2", 2, 0), ("O2", 9, 1)]
every_setting = pytest.mark.parametrize("setting", SETTINGS, ids=str)


@pytest.fixture
def run(dxc, tool, vkd3d):
    """Run a shader on arrays that are given by the names of its resources, and give back what they then hold."""
    if not find_spec("vulkan") or not any(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs 'vulkan' and mesa-vulkan-drivers")
    gpu = referee("gpu")

    def run(name, setting, **arrays):
        level, model, ours = setting
        container = lanewise.legalize(committed(name, level, model), level=ours, container=True).container
        if model == 9:
            container = lanewise.legalize(container, level=0, shader_model="6.2").container
        dxc.validate(container)
        shader, names, steps, buffers = gpu.Shader(container), {}, {}, {}
        for each in Program(read(container)).resources.all:
            key = f"{LETTERS[each.cls]}{each.id}" + (f"_{each.first}" if each.cls == "cbuffer" else "")
            names[key], names[f"{key} counter"] = (each.name.strip("$"), each), (f"{each.name}_counter", each)
        for slot in shader.resources:
            given, resource = names[slot.name]
            # The harness gives every texel four words, and an untyped buffer reads the first of each.
            steps[slot.name] = step = 4 if "TEXEL" in slot.kind and not resource.kind.is_typed else 1
            words = np.frombuffer(arrays[given].tobytes(), np.uint32)
            buffers[slot.name] = np.zeros(WORDS, np.uint32)
            buffers[slot.name][: step * len(words) : step] = words
        (after,) = gpu.isolated(gpu.run, shader, [buffers])
        found = {}
        for key, words in after.items():
            like = arrays[names[key][0]]
            data = words[:: steps[key]].tobytes()[: like.nbytes]
            found[names[key][0]] = np.frombuffer(data, like.dtype).reshape(like.shape)
        return found

    return run


def numbered(dtype, count, start=1):
    """Elements whose scalars are all different."""
    array = np.zeros(count, dtype)
    for n, field in enumerate(array.dtype.names or [...]):
        array[field] = (start + 1000 * n + np.arange(array[field].size)).reshape(array[field].shape)
    return array


@every_setting
def test_structs_have_the_layout_of_hlsl(run, setting):
    particles = numbered([("position", "3f4"), ("id", "u4"), ("uv", "2f4"), ("weights", "3f4")], 16)
    paths = numbered([("edges", "(2,2,3)f4"), ("length", "u4")], 8, start=9000)
    pairs = numbered("2f4", 16)
    found = run("structs", setting, particles=particles, paths=paths, picked=np.zeros((8, 2, 3), "f4"), pairs=pairs)
    particles[8:] = particles[:8]
    particles["position"][8:] += paths["edges"][:, 1, 1] + np.float32([[1, 2, 3], [5, 6, 7]])[THREADS & 1]
    particles["id"][8:] += paths["length"] + np.uint32([40, 80])[THREADS >> 2]
    particles["uv"][8:] = particles["uv"][:8, ::-1]
    particles["weights"][THREADS, THREADS % 3] = paths["edges"][THREADS, THREADS & 1, 1, 1]
    np.testing.assert_array_equal(found["particles"], particles)
    np.testing.assert_array_equal(found["picked"], paths["edges"][7 - THREADS, THREADS >> 2])
    np.testing.assert_array_equal(found["pairs"], np.concatenate([pairs[:8], pairs[:8]]))


@every_setting
def test_a_variable_offset_may_reach_any_field(run, setting):
    fields = [("position", "3u4"), ("left", "u4"), ("normal", "3u4"), ("right", "u4"), ("edges", "(2,6)u4")]
    nodes, i = numbered([*fields, ("boxes", "(2,8)u4"), ("id", "u4")], 8), THREADS
    edges, boxes = numbered("6u4", 8, start=20000), numbered("8u4", 8, start=30000)
    found = run("fields", setting, nodes=nodes, edges=edges, boxes=boxes)["nodes"]
    child = np.where(i & 1, nodes["left"], nodes["right"])
    nodes["id"], nodes["left"] = np.where(i & 2, child, nodes["id"]), np.where(i & 2, nodes["left"], child)
    nodes["edges"][i, i // 4], nodes["boxes"][i, i // 4] = edges, boxes
    np.testing.assert_array_equal(found, nodes)


@every_setting
def test_constants_are_read_from_their_rows(run, setting):
    rows, placed, i = numbered("4f4", 10) ** 2, numbered("4f4", 3, start=5000), THREADS
    rows.view("u4")[0, 3] = 77
    buffers = {"Frame": rows, "Placed": placed, "Globals": np.float32([0.5]), "results": np.zeros((5, 8), "f4")}
    expected = [
        rows[0, i % 3] + 77,
        rows[1 + i % 3, 0] + rows[3, 1],
        rows[5 + 2 * (i & 1), 1] + rows[7, 2] + rows[4 + 2 * (i >> 2), 2],
        rows[8 + (i >> 2), i & 3],
        np.full(8, placed[2, 3] + placed[1, 3] + 0.5),
    ]
    np.testing.assert_array_equal(run("constants", setting, **buffers)["results"], expected)


@pytest.mark.parametrize("setting", SETTINGS[::2], ids=str)
def test_constants_that_clang_misplaces_are_read_where_hlsl_has_them(run, setting):
    rows, i = numbered("4u4", 6), THREADS
    found = run("moved", setting, Frame=rows, Globals=np.uint32([7, 8, 9]), results=np.zeros((4, 8), "u4"))
    expected = [rows[i >> 2, i % 3], np.full(8, rows[2, 3]), rows[3 + (i & 1), 2], 7 + 8 + (i & 1)]
    np.testing.assert_array_equal(found["results"], expected)


@pytest.mark.parametrize("setting", SETTINGS[::2], ids=str)
def test_a_copy_ends_with_its_row_and_any_word_but_zero_is_true(run, setting):
    grids, i = numbered("(3,6)u4", 24), THREADS
    switches = np.uint32([[0, 1, 2, 3, 256, 0, 2**31, 2**32 - 1], 10 + i]).T
    found = run("mended", setting, grids=grids, switches=switches, Frame=np.uint32([2]), results=np.zeros((2, 8), "u4"))
    grids[i, i & 1], grids[8:16, 0], grids[16:, 1] = grids[:8, 2], grids[8:16, 2], grids[16:, 0]
    np.testing.assert_array_equal(found["grids"], grids)
    assert found["results"].tolist() == [[3, 1, 3, 1, 3, 3, 3, 3], [1, 12, 13, 14, 15, 1, 17, 18]]


@every_setting
def test_typed_elements_are_read_and_written_whole(run, setting):
    colours, marks, palette = numbered("4f4", 16), numbered("4i4", 8), numbered("4f4", 8, start=500)
    found = run("typed", setting, colours=colours, marks=marks, palette=palette, sizes=np.zeros((8, 4), "u4"))
    colours[:8], colours[8:] = palette[::-1, ::-1], palette[THREADS, THREADS & 3, None]
    np.testing.assert_array_equal(found["colours"], colours)
    np.testing.assert_array_equal(found["marks"], -palette)
    assert found["sizes"].tolist() == [[WORDS // 4, i, palette.view("u4")[i, 2], 1] for i in range(8)]


@every_setting
def test_handles_and_pointers_reach_their_resources(run, setting):
    even, odd, i = numbered("u4", 40), numbered("u4", 25, start=300), THREADS
    flags = np.uint32([[1, 1, 0, 1, 0, 1, 1, 0], [0, 1, 0, 0, 1, 0, 1, 0]])
    queues = {"kept": np.zeros((8, 2), "u4"), "queue": np.uint32([70, 80, 90])}
    counters = {"kept_counter": np.uint32([0]), "queue_counter": np.uint32([3])}
    found = run("handles", setting, even=even, odd=odd, flags=flags, **queues, **counters)
    twice = 2 * (i + np.where(i & 1, 10 * (7 - i), even[7 - i])) + 5 + 6
    even[8:16:2], odd[9:16:2] = twice[::2], twice[1::2]
    even[16:20], odd[20:24], odd[24] = odd[:4], even[4:8], 90
    even[32:] = (7 - i) * 10 ** (i % 3)
    assert (found["even"].tolist(), found["odd"].tolist()) == (even.tolist(), odd.tolist())
    assert sorted(found["kept"][:3].tolist()) == [[0, 0], [3, 6], [5, 10]]
    assert (found["kept_counter"][0], found["queue_counter"][0]) == (3, 2)


@pytest.mark.parametrize("setting", [("O0", 0, 0), ("O2", 2, 1)], ids=str)
def test_64_bit_lanes_are_pairs_of_words_before_shader_model_6_3(run, setting):
    samples = numbered(np.dtype([("id", "u4"), ("value", "f8"), ("keys", "3u8")], align=True), 16)
    samples["keys"] *= 0x100000003
    found = run("wide", setting, samples=samples)["samples"]
    samples["id"][8:], samples["value"][8:] = samples["id"][:8] + 1, samples["value"][:8] * 2
    samples["keys"][8:] = samples["keys"][:8, [2, 0, 1]] + 0xFFFFFFFF
    np.testing.assert_array_equal(found, samples)


@pytest.mark.parametrize("setting", [("O0", 9, 0), ("O2", 9, 1), ("O2", 2, 1)], ids=str)
def test_long_vectors(run, setting):
    weights, rows, colors = numbered("8f4", 3), numbered("8f4", 8, start=100), numbered("4f4", 8)
    points = numbered([("position", "3f4"), ("id", "u4"), ("uv", "2f4")], 16)
    constants = np.array([([2, 3, 4, 5], 3)], [("tint", "4f4"), ("steps", "u4")])
    buffers = {"weights": weights, "rows": rows, "points": points, "palette": colors, "colors": 0 * colors}
    found = run("lanes", setting, Constants=constants, **buffers)
    tile = rows
    for row in weights:
        tile = tile / 2 + row
    tile[THREADS, THREADS] = tile[THREADS, 7 - THREADS] + 1
    np.testing.assert_array_equal(found["rows"], tile[::-1] + tile[THREADS, (THREADS + 3) % 8][:, None])
    np.testing.assert_array_equal(found["points"]["position"][8:], points["position"][:8, [2, 0, 1]] * [2, 3, 4])
    np.testing.assert_array_equal(found["points"]["uv"][8:], points["uv"][:8] + tile[:, 2:3])
    np.testing.assert_array_equal(found["points"]["id"], points["id"])
    np.testing.assert_array_equal(found["colors"], colors * [2, 3, 4, 5])
