"""The harness must be able to fail. These modules have short vectors, and do not go through lanewise."""

import pytest

from tests.spirv import backend, host
from tests.spirv.matrix import Program
from tests.spirv.operations import operations


def program(name, n):
    return Program([op for op in operations(n, "spirv") if op.name == name], n, "spirv")


def test_the_driver_agrees_with_the_jit_and_shows_a_wrong_lane(compile_and_validate, device):
    p = program("sub <i32>", 4)
    expected = host.run(p.ir, p.buffers)
    assert not p.differences(expected, device.run(compile_and_validate(p.ir), p.buffers))
    swapped = p.ir.replace("sub <4 x i32> %a, %b", "sub <4 x i32> %b, %a")
    assert list(p.differences(expected, device.run(compile_and_validate(swapped), p.buffers))) == ["sub <i32>"]


@pytest.mark.parametrize(("name", "n", "refuser"), [("icmp eq", 8, "llc-22"), ("fcmp ord", 4, "spirv-val")])
def test_a_refusal_is_seen(name, n, refuser, compile_and_validate):
    with pytest.raises(backend.Refused, match=refuser):
        compile_and_validate(program(name, n).ir)
