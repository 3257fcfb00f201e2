"""Neighbouring accesses to the buffers of DXC's code merge, and those that may alias or wrap do not."""

import re
from random import Random

import pytest

import lanewise
from tests.dxil.snippets import I4, H, module

RAW_UAV = "i32 11, i1 false, i1 false, i1 false, null}"
STRUCTURED_UAV = "i32 12, i1 false, i1 false, i1 false, !{i32 1, i32 32}}"
BARRIER = "call void @dx.op.barrier(i32 80, i32 3)"


def load(name, at, lanes=1, field=0):
    call = f"call {I4} @dx.op.rawBufferLoad.i32(i32 139, {H} %raw, {at}, i8 {(1 << lanes) - 1}, i32 4)"
    return f"%{name}.all = {call} / %{name} = extractvalue {I4} %{name}.all, {field}"


def store(at, *values):
    words = ", ".join(f"i32 {value}" for value in (*values, "undef", "undef", "undef")[:4])
    return f"call void @dx.op.rawBufferStore.i32(i32 140, {H} %raw, {at}, {words}, i8 {(1 << len(values)) - 1}, i32 4)"


def field(offset, index="%n"):
    return f"i32 {index}, i32 {offset}"


def byte(address):
    return f"i32 {address}, i32 undef"


def optimized(*lines, kind=STRUCTURED_UAV):
    """The output, which must mean what the input does."""
    text = module(" / ".join(["%spare = add i32 %n, 0", *lines])).replace(RAW_UAV, kind)
    output = lanewise.legalize(text).ir
    comparison = lanewise.compare(text, output, effort=0.2, prove=False)
    assert comparison.ok and "%spare" not in output, str(comparison)
    return output


def masks(*lines, kind=STRUCTURED_UAV):
    """The masks of the optimized loads, and those of the stores."""
    output = optimized(*lines, kind=kind)
    return tuple(
        [int(mask) for mask in re.findall(rf"call .*rawBuffer{op}.*i8 (\d+),", output)] for op in ("Load", "Store")
    )


def test_fields_of_one_element_merge():
    lines = load("a", field(8)), load("b", field(0)), store(field(16), "%a"), store(field(20), "%b", 7)
    assert masks(*lines) == ([7], [7])


def test_unused_lanes_leave_the_mask():
    assert masks(load("a", field(0), 4, 1), store(field(16), "%a")) == ([3], [1])


def test_a_mask_has_no_gap_and_four_lanes():
    assert masks(store(field(0), 1), store(field(8), 2)) == ([], [1, 1])
    assert masks(store(field(0), 1, 2, 3), store(field(12), 4, 5), store(field(20), 6)) == ([], [15, 3])


@pytest.mark.parametrize("between", [BARRIER, store(field(4, "0"), 9)])
def test_nothing_passes_what_may_write_the_buffer(between):
    assert masks(load("a", field(0)), between, load("b", field(4)), store(field(16), "%a", "%b"))[0] == [1, 1]
    assert 3 not in masks(store(field(0), 1), between, store(field(4), 2))[1]


@pytest.mark.parametrize(
    ("between", "loads"), [(store(field(0), 1), 1), ("call void @dx.op.barrier(i32 80, i32 9)", 2)]
)
def test_a_barrier_changes_group_shared_memory_and_a_store_to_a_buffer_does_not(between, loads):
    cell = "%cell = getelementptr [8 x float], [8 x float] addrspace(3)* @shared, i32 0, i32 %n"
    first, second = (f"%{name} = load float, float addrspace(3)* %cell, align 4" for name in "ab")
    total = "%sum = fmul float %a, %b / %bits = bitcast float %sum to i32"
    assert optimized(cell, first, between, second, total, store(field(16), "%bits")).count("load float") == loads


def test_no_store_passes_a_load():
    assert masks(store(field(0), 1), load("a", field(0, "0")), store(field(4), "%a")) == ([1], [1, 1])


def test_a_stored_value_does_not_replace_a_load():
    """Out of bounds, the store does nothing and the load gives zero."""
    assert masks(store(field(0), 1), load("a", field(0)), store(field(16), "%a"))[0] == [1]


@pytest.mark.parametrize(("distance", "expected"), [(4, [3]), (-4, [1, 1])])
def test_raw_addresses_merge_unless_they_may_wrap(distance, expected):
    addresses = "%here = shl i32 %n, 4", f"%there = add i32 %here, {distance}"
    loads = load("a", byte("%here")), load("b", byte("%there"))
    assert masks(*addresses, *loads, store(byte(0), "%a", "%b"), kind=RAW_UAV)[0] == expected


@pytest.mark.parametrize("seed", range(6))
def test_random_accesses_keep_their_meaning(seed):
    random, lines, values, offset = Random(seed), [], ["%n"], 0
    for number in range(12):
        lanes = random.randint(1, 2)
        offset = offset % 28 if random.random() < 0.7 else 4 * random.randrange(7)
        at = field(offset, random.choice(["%n"] * 5 + ["1"]))
        if number // 3 % 2 == (random.random() < 0.2):
            lines.append(load(f"v{number}", at, lanes, random.randrange(lanes)))
            values.append(f"%v{number}")
        else:
            lines.append(store(at, *random.choices(values, k=lanes)))
        offset += 4 * lanes
    loads, stores = masks(*lines)
    assert len(loads) + len(stores) < len(lines)
