"""The bounds of loop counters and thread ids are assumed by the prover, so they are checked here."""

import re
from itertools import product

import pytest

import lanewise
from lanewise_egraph.builder import bounds
from lanewise_frontend.formats.reader import load
from lanewise_frontend.ir import Const, Instr, types
from lanewise_frontend.ir.fold import fold
from lanewise_frontend.ir.ops import INTEGER_PREDICATES
from tests.dxil.snippets import module

I4 = types.integer(4)


def counts(first, step, predicate, tests_later, limit):
    """Every value that the counter takes."""
    seen, count = [], first
    while count not in seen:
        seen.append(count)
        later = (count + step) % 16
        if not fold(
            f"icmp.{predicate}", 0, types.I1, [Const(I4, later if tests_later else count), Const(I4, limit)]
        ).bits:
            break
        count = later
    return seen


def test_a_counter_reaches_its_bound_and_never_passes_it():
    bounded = 0
    for first, step, predicate, tests_later, limit in product(
        range(16), range(16), INTEGER_PREDICATES, (False, True), range(16)
    ):
        phi = Instr("phi", I4, [])
        later = Instr("add", I4, [phi, Const(I4, step)])
        test = predicate, later if tests_later else phi, Const(I4, limit).signed
        if (most := bounds._last_count(phi, Const(I4, first), later, *test)) is not None:
            assert max(counts(first, step, predicate, tests_later, limit)) == most < 8
            bounded += 1
    assert bounded > 1000


@pytest.mark.parametrize(
    ("test", "targets", "expected"),
    [
        ("ult", "label %loop, label %end", "ult"),
        ("eq", "label %end, label %loop", "ne"),
        ("sgt", "label %end, label %loop", "sle"),
        ("ult", "label %end, label %loop", ""),
        ("ult", "label %loop, label %loop", None),
    ],
)
def test_the_test_that_goes_on_in_the_loop(test, targets, expected):
    body = f"br label %loop\nloop:\n%c = icmp {test} i32 %a, 5\nbr i1 %c, {targets}\nend:\nret void"
    loop = load(f"define void @f(i32 %a) {{\n{body}\n}}", False).module.definitions[0].blocks[1]
    found = bounds._staying_test(loop, {loop})
    assert (found and found[0]) == expected


@pytest.mark.parametrize(("axis", "mask", "stays"), [(0, 7, False), (0, 3, True), (1, 1, False)])
def test_the_size_of_a_group_bounds_a_thread(axis, mask, stays):
    """The group is 8 by 1 by 1."""
    code = f"%t = call i32 @dx.op.threadIdInGroup.i32(i32 95, i32 {axis}) / %m = and i32 %t, {mask}"
    code += " / call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %raw, i32 %n, i32 undef, i32 %m,"
    code += " i32 undef, i32 undef, i32 undef, i8 1, i32 4)"
    text = module(code, extra="declare i32 @dx.op.threadIdInGroup.i32(i32, i32) #0")
    assert bool(re.search(r"= and i32", lanewise.legalize(text, check=True).ir)) == stays
