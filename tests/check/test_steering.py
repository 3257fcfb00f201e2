"""Faults that show on a few inputs in billions, which only an aimed trial finds."""

import pytest

import lanewise

RARE = {
    "an overflow within 9 of the top": (
        """%row = mul i32 %a, 12
  %column = urem i32 %b, 12
  %r = add {} i32 %row, %column""",
        "",
        "nsw",
    ),
    "an unsigned overflow": (
        """%y = add i32 %a, 77777777
  %z = sub i32 %y, 1234
  %r = add {} i32 %z, 2""",
        "",
        "nuw",
    ),
    "a tie": (
        """%x = mul i32 %a, 3
  %y = add i32 %x, 1001
  %c = icmp {} i32 %y, 7001003
  %r = zext i1 %c to i32""",
        "ult",
        "ule",
    ),
    "the inside of a narrow clamp": (
        """%d = fsub float %f, 1234.5
  %e = fmul float %d, 64.0
  %g = fsub float %e, 999.0
  %s = call float @llvm.dx.saturate.f32(float %g)
  %t = fmul float %s, {}
  %r = bitcast float %t to i32""",
        "1.0",
        "%s",
    ),
}


def module(body):
    return f"""declare float @llvm.dx.saturate.f32(float)
define i32 @f(i32 noundef %a, i32 noundef %b, float noundef %f) {{
  {body}
  ret i32 %r
}}"""


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", RARE)
def test_a_rare_fault_is_found_without_the_prover(name, seed):
    body, right, wrong = RARE[name]
    before, after = module(body.format(right)), module(body.format(wrong))
    assert lanewise.compare(before, after, "dxil", prove=False, seed=seed).status == "differs"
    assert lanewise.compare(after, after, "dxil", prove=False, seed=seed, effort=0.2).status == "tested"


def test_a_division_by_nearly_zero_does_not_hide_in_its_own_error_bound():
    text = """declare float @llvm.cos.f32(float)
define float @f(float noundef %x) {{
  %angle = fdiv fast float 0x400921FB60000000, 2.0
  %c = call fast float @llvm.cos.f32(float %angle)
  %y = {} fast float %x, %c
  %r = fadd fast float %y, 1.0
  ret float %r
}}"""
    assert lanewise.compare(text.format("fmul"), text.format("fdiv"), "dxil").status == "differs"


def test_a_result_that_is_all_rounding_noise_does_not_pass():
    text = """define float @f(float noundef %x, float noundef %y) {{
  %p = fmul fast float %x, %y
  %q = fmul fast float %y, {}
  %d = fsub fast float %p, %q
  %c = fcmp fast olt float %d, 0.0
  %far = fcmp fast ogt float %x, 0.0
  %both = and i1 %c, %far
  %r = select i1 %both, float 1.0, float 2.0
  ret float %r
}}"""
    right = text.format("8.0")
    assert not lanewise.compare(right, text.format("%x"), "dxil", prove=False).ok
    assert lanewise.compare(right, right, "dxil", prove=False).ok
