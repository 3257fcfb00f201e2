"""Fast-math may regroup constants, but not into one that underflows or overflows."""

import pytest

import lanewise

CHAIN = """define <4 x {t}> @f(<4 x {t}> %x) {{
  %a = {op} fast <4 x {t}> %x, splat ({t} {first})
  %b = {op} fast <4 x {t}> %a, splat ({t} {second})
  ret <4 x {t}> %b
}}"""
TINY, HUGE = "0x39B0000000000000", "0x4630000000000000"  # 2 to the -100, and to the 100


@pytest.mark.parametrize(
    ("op", "t", "first", "second", "ops_per_lane"),
    [
        ("fmul", "float", "3.0", "5.0", 1),
        ("fmul", "float", TINY, HUGE, 0),
        ("fmul", "float", TINY, TINY, 2),
        ("fmul", "float", HUGE, HUGE, 2),
        ("fmul", "float", TINY, "0x3DD0000000000000", 2),  # a subnormal, which a GPU flushes
        ("fdiv", "half", "1000.0", "1000.0", 2),
    ],
)
def test_constants_join_only_into_a_normal_number(op, t, first, second, ops_per_lane):
    output = lanewise.legalize(CHAIN.format(op=op, t=t, first=first, second=second), "dxil").ir
    assert output.count(" fmul ") + output.count(" fdiv ") == 4 * ops_per_lane
