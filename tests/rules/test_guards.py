"""Clamps, sentinels and epsilons still do their job after fast-math rewrites, although the flags would allow less."""

import pytest

import lanewise
from tests.jit import Jit

LARGEST, LEAST = (2 - 2.0**-23) * 2.0**127, 2.0**-126
MIN, MAX, SQRT = (f"call fast float @llvm.{name}.f32" for name in ("minnum", "maxnum", "sqrt"))
TINY = "0x3AF0000000000000"  # 2 ** -80
_DIVIDED_TWICE = "%V1 = fdiv fast float %V, %a\n%V2 = fdiv fast float %V1, %b"
_SCALED_SQUARE = "%V1 = fdiv fast float %V, %m\n%V2 = fmul fast float %V1, %V1"
_SMALL_POWER = """%V1 = fmul fast float %V, 0x3F10000000000000
    %V2 = fmul fast float %V1, %V1
    %V4 = fmul fast float %V2, %V2
    %V8 = fmul fast float %V4, %V4"""


def _for_each(names, code):
    return "\n".join(code.replace("V", name) for name in names)


CASES = {  # the code, the values of x, y and z, and the result
    "a clamp before a root": (
        f"""%a = fmul fast float %x, 41.0
        %b = fmul fast float %y, 41.0
        %s = fadd fast float %a, %b
        %m = {MIN}(float %s, float 1.0)
        %q = fmul fast float %m, %m
        %t = fmul fast float %q, 3.0
        %d = fsub fast float 3.0, %t
        %r = {SQRT}(float %d)""",
        (1, 1, 0),
        0,
    ),
    "a constant that means no hit": (
        f"""%a = fmul fast float %x, 41.0
        %b = fmul fast float %y, 41.0
        %c = fcmp fast olt float %z, 0.0
        %d = fcmp fast olt float %z, -1.0
        %s = select i1 %c, float %a, float 1.0
        %t = select i1 %d, float %b, float 1.0
        %r = {MIN}(float %s, float %t)""",
        (0, 0, 0),
        1,
    ),
    "the largest float as the best so far": (
        f"""%a = fmul fast float %x, 0.5
        %b = fmul fast float %y, 0.5
        %whole = call float @llvm.floor.f32(float %y)
        %c = fmul fast float %whole, 0.5
        %m = {MAX}(float %a, float %z)
        %n = {MAX}(float %m, float %b)
        %r = {MAX}(float %n, float %c)""",
        (1, 2, LARGEST),
        LARGEST,
    ),
    "an epsilon that is squared": (
        f"""%a = fmul fast float %x, 1048576.0
        %m = {MAX}(float %a, float 0x3C30000000000000)
        %q = fmul fast float %m, %m
        %b = fmul fast float %y, 1048576.0
        %p = fmul fast float %b, %b
        %r = fdiv fast float %p, %q""",
        (0, 0, 0),
        0,
    ),
    "two guarded roots": (
        f"""%a = {MAX}(float %x, float 0x3810000000000000)
        %b = {MAX}(float %y, float 0x3810000000000000)
        %p = {SQRT}(float %a)
        %q = {SQRT}(float %b)
        %r = fmul fast float %p, %q""",
        (0, 0, 0),
        LEAST,
    ),
    "a tolerance on a difference": (
        """%d = fadd fast float %x, -1024.0
        %c = fcmp fast olt float %d, 0x3EE0000000000000
        %r = select i1 %c, float %y, float %z""",
        (1024, 1, 2),
        1,
    ),
    "an epsilon after a difference": (
        """%a = fmul fast float %x, %x
        %b = fmul fast float %y, %z
        %d = fsub fast float %a, %b
        %r = fadd fast float %d, 0x3C30000000000000""",
        (1, 1, 1),
        2.0**-60,
    ),
    "two guarded divisors": (
        f"""%a = {MAX}(float %x, float {TINY})
        %b = {MAX}(float %y, float {TINY})
        %q = fdiv fast float %z, %a
        %r = fdiv fast float %q, %b""",
        (0, 0, 0),
        0,
    ),
    "two divisors whose guards have no flags": (
        f"""%a = fadd float %x, {TINY}
        %b = call float @llvm.maxnum.f32(float {TINY}, float %y)
        %q = fdiv fast float %z, %a
        %r = fdiv fast float %q, %b""",
        (0, 0, 0),
        0,
    ),
    "a product of two guarded quotients": (
        f"""%a = fadd fast float %x, {TINY}
        %b = fadd fast float %y, {TINY}
        %p = fdiv fast float %x, %a
        %q = fdiv fast float %z, %b
        %r = fmul fast float %p, %q""",
        (0, 0, 0),
        0,
    ),
    "two guarded divisors that lanes share": (
        f"""%a = {MAX}(float %x, float {TINY})
        %b = {MAX}(float %y, float {TINY})
        {_for_each("xyz", _DIVIDED_TWICE)}
        %m = {MAX}(float %x2, float %y2)
        %n = {MAX}(float %m, float %z2)
        %r = fadd float %n, %x2""",
        (0, 0, 0),
        0,
    ),
    "a factor that keeps a power in range": (
        f"""{_for_each("xy", _SMALL_POWER)}
        %s = fadd fast float %x8, %y8
        %r = fdiv fast float %x8, %s""",
        (2**17, 2**17, 0),
        0.5,
    ),
    "a variable factor that keeps a power in range": (
        f"""{_for_each("xy", _SMALL_POWER.replace("0x3F10000000000000", "%z"))}
        %s = fadd fast float %x8, %y8
        %r = fdiv fast float %x8, %s""",
        (2**17, 2**17, 2**-14),
        0.5,
    ),
    "a length that is scaled by its largest lane": (
        f"""{_for_each("xyz", "%V0 = call fast float @llvm.fabs.f32(float %V)")}
        %n = {MAX}(float %x0, float %y0)
        %m = {MAX}(float %n, float %z0)
        {_for_each("xyz", _SCALED_SQUARE)}
        %s = fadd fast float %x2, %y2
        %t = fadd fast float %s, %z2
        %l = {SQRT}(float %t)
        %r = fmul fast float %l, %m""",
        (2.0**100, 0, 0),
        2.0**100,
    ),
    "two guarded divisors that are halves": (
        f"""{_for_each("xyz", "%V0 = fptrunc float %V to half")}
        %a = call fast half @llvm.maxnum.f16(half %x0, half 0xH068E)
        %b = call fast half @llvm.maxnum.f16(half %y0, half 0xH068E)
        %p = fdiv fast half %z0, %a
        %q = fdiv fast half %p, %b
        %r = fpext half %q to float""",
        (0, 0, 0),
        0,
    ),
}


@pytest.mark.parametrize("level", (1, 2))
@pytest.mark.parametrize("name", CASES)
def test_the_guard_holds(name, level):
    code, inputs, expected = CASES[name]
    text = f"define float @f(float %x, float %y, float %z) {{\n{code}\nret float %r\n}}"
    result = Jit(lanewise.legalize(text, "scalar", level=level).ir).call("f", *inputs)
    assert result == expected
