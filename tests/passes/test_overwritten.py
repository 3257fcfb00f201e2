"""A store to a UAV goes if every path overwrites it before anything may see it."""

import re
from random import Random

import pytest

import lanewise
from tests.dxil.snippets import H, module
from tests.passes.test_buffers import BARRIER, RAW_UAV, STRUCTURED_UAV, byte, field, load, optimized, store

FIRST, SECOND = store(field(0), 1001), store(field(0), 1002)


def is_kept(*lines, kind=STRUCTURED_UAV):
    """Does the output still store 1001?"""
    return "1001" in optimized(*lines, kind=kind)


def branch(taken, other):
    fork = "%low = icmp ult i32 %n, 3 / br i1 %low, label %yes, label %no"
    return f"{fork} / yes: / {taken} / br label %join / no: / {other} / br label %join / join:"


def typed(value, index="%n"):
    lanes = ", ".join([f"float {value}.0"] * 4)
    return f"call void @dx.op.bufferStore.f32(i32 69, {H} %typed, i32 {index}, i32 undef, {lanes}, i8 15)"


def test_a_later_store_overwrites():
    assert not is_kept(FIRST, SECOND)
    assert not is_kept(FIRST, store(field(4, "0"), 7), typed(5), SECOND)


def test_each_word_must_be_overwritten():
    assert not is_kept(store(field(4), 1001), store(field(0), 1, 2, 3))
    assert not is_kept(store(field(0), 1001, 1001), store(field(4), 1), store(field(0), 2))
    assert is_kept(store(field(0), 1001, 1001), SECOND)
    assert is_kept(FIRST, store(field(0, "0"), 2))


@pytest.mark.parametrize(("index", "stores"), [("%n", 1), ("0", 2)])
def test_typed_elements(index, stores):
    assert optimized(typed(1), typed(2, index)).count("call void @dx.op.bufferStore") == stores


def test_a_read_or_a_barrier_keeps_it():
    assert is_kept(FIRST, load("a", field(0, "0")), store(field(0), "%a"))
    assert is_kept(FIRST, BARRIER, SECOND)


def test_a_discard_keeps_it():
    text = module(f"%spare = add i32 %n, 0 / {FIRST} / call void @dx.op.discard(i32 82, i1 %c) / {SECOND}", "ps_6_2")
    output = lanewise.legalize(text.replace(RAW_UAV, STRUCTURED_UAV)).ir
    assert "1001" in output and "%spare" not in output


def test_a_coherent_resource_keeps_it():
    assert is_kept(FIRST, SECOND, kind=STRUCTURED_UAV.replace("i1 false", "i1 true", 1))


def test_every_path_must_overwrite_it():
    elsewhere = store(field(16), 3)
    assert not is_kept(FIRST, branch(SECOND, store(field(0), 3, 4)))
    assert not is_kept(branch(FIRST, elsewhere), SECOND)
    assert is_kept(FIRST, branch(SECOND, elsewhere))
    assert is_kept(FIRST, "br i1 %c, label %early, label %late / early: / ret void / late:", SECOND)


def test_the_next_trip_has_another_index():
    head = "br label %loop / loop: / %i = phi i32 [ 0, %entry ], [ %next, %loop ] / %next = add i32 %i, 1"
    tail = "%trips = and i32 %n, 7 / %more = icmp ult i32 %i, %trips / br i1 %more, label %loop, label %done / done:"
    assert is_kept(head, store(field(0, "%i"), 1001), tail, store(field(0, "%i"), 2))


def test_a_raw_address_that_may_wrap_is_not_covered_by_its_neighbour():
    """With %here at the last word of the address space, only the first store is in bounds."""
    for shift, is_covered in ((2, False), (4, True)):
        addresses = f"%here = shl i32 %n, {shift}", "%there = add i32 %here, 4"
        assert is_kept(*addresses, store(byte("%there"), 1001), store(byte("%here"), 1, 2), kind=RAW_UAV) != is_covered


@pytest.mark.parametrize("seed", range(6))
def test_random_stores_keep_their_meaning(seed):
    random, numbers = Random(seed), iter(range(1000, 2000))

    def stores(count):
        places = [field(random.choice([0, 0, 4]), random.choice(["%n", "%n", "%n", "3"])) for _ in range(count)]
        return " / ".join(store(at, *[next(numbers)] * random.randint(1, 2)) for at in places)

    lines = stores(3), load("a", field(0, "3")), stores(2), branch(stores(2), stores(1)), stores(2)
    output = optimized(*lines, store(field(16), "%a"))
    assert len(set(re.findall(r"i32 (10\d\d)\b", output))) < 10
