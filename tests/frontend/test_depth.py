"""Nothing depends on Python's recursion limit: inputs that are far deeper than it go through."""

import inspect
import sys

import pytest

import lanewise
from tests.benchmarks.shapes import deep_chain, many_blocks, zero_initializer

ROOM = 120  # frames


@pytest.mark.parametrize("target", ["dxil", "spirv"])
@pytest.mark.parametrize("shape", [deep_chain, many_blocks])
def test_depth_needs_no_stack(shape, target):
    lanewise.legalize(shape(6), target)  # importing takes a deep stack
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + ROOM)
    try:
        result = lanewise.legalize(shape(3 * ROOM), target)
    finally:
        sys.setrecursionlimit(limit)
    assert result.statistics.instructions_after >= 3 * ROOM


def test_a_large_zeroinitializer_is_never_spelled_out():
    result = lanewise.legalize(zero_initializer(10**9))
    assert "[4000000000 x float] zeroinitializer" in result.ir and result.statistics.nodes < 1000
