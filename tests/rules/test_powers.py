"""Expanded powers, angles, exponentials and logarithms, run in the JIT beside the C library and known values."""

import math
from dataclasses import replace
from itertools import product
from random import Random

import pytest

import lanewise
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF
from lanewise_frontend.targets import target_file
from tests.jit import Jit

INF, NAN = math.inf, math.nan
FAST = "reassoc nnan ninf nsz arcp afn"  # what clang gives HLSL
SIZES = [0, 1e-44, 1e-20, 0.3, 0.5, 0.999, 1, 1.001, 2, 2.5, 3, 7, 17, 18, 240, 1e20, 2.0**24 - 1, 3.4028234e38, INF]
VALUES = [*(sign * float(size) for size in SIZES for sign in (1, -1)), NAN]
BARE = replace(target_file.load("scalar"), illegal=("pow", "powi", "atan2", "exp", "exp10", "log", "log10"))
TYPES = [("dxil", HALF), ("dxil", FLOAT), pytest.param(BARE, DOUBLE, id="bare-double")]


def rounded(x, t):
    return floats.to_float(floats.from_float(x, t), t)


def constant(x, t):
    return floats.spell(floats.from_float(x, t), t)


def function(name, t, op, operands, flags="", second=None, first=""):
    call = f"call {flags} {t} @llvm.{op}({', '.join(operands)})"
    return f"define {t} @{name}({t} %x, {second or t} %y) {{\n{first}\n%r = {call}\nret {t} %r\n}}\n"


def assert_close(got, expected, t, ulps, case, flags=""):
    """Zeros, infinities and NaN must be the same, but for what the flags leave open."""
    if flags and not math.isfinite(expected):
        return
    if not math.isfinite(expected) or not math.isfinite(got) or expected == got == 0:
        assert repr(got) == repr(expected) or (flags and got == expected), case
    else:
        distance = abs(floats.from_float(abs(got), t) - floats.from_float(abs(expected), t))
        assert got * expected >= 0 and distance <= ulps, (case, got, expected)


def power_ulps(expected, t, flags):
    """The rounding of the exponent is what `exp2` magnifies. Without `afn`, a `half` is computed as a `float`."""
    if t is HALF and not flags:
        return 8  # up to 15 products
    return 16 + 2 * abs(math.log2(abs(expected))) if expected and math.isfinite(expected) else 1


def legalized(text, target, level):
    return Jit(lanewise.legalize(text, target, level=level).ir)


def is_allowed(flags, t, *operands):
    """Under the flags the operands must be finite, and the approximation may overflow at the largest float."""
    return not flags or all(abs(rounded(x, t)) < (6e4 if t is HALF else 3e38) for x in operands)


@pytest.mark.parametrize("level", [0, 1, 2])
def test_known_values(level):
    text = function("cube", FLOAT, "powi", ["float %x", "i32 3"])
    text += function("whole", FLOAT, "powi", ["float %x", "i32 %y"], second="i32")
    text += function("square", FLOAT, "pow", ["float %x", "float 2.0"])
    text += function("fast", FLOAT, "pow", ["float %x", "float %y"], "fast")
    text += function("angle", FLOAT, "atan2", ["float %x", "float %y"], "fast")
    text += function("long", DOUBLE, "powi", ["double %x", "i32 -5"])
    call = Jit(lanewise.legalize(text, "dxil", level=level, check=True).ir).call
    assert (call("cube", -2, 0), call("square", -3, 0), call("long", -2, 0)) == (-8, 9, -1 / 32)
    assert [call("whole", *pair) for pair in ((0, 0), (-2, 3), (-1, 2**31 - 1), (-1, -(2**31)))] == [1, -8, -1, 1]
    assert [call("fast", *pair) for pair in ((0, 0), (-2, 2), (-2, 3), (-2, -1))] == [1, 4, -8, -0.5]
    assert call("angle", 0, 0) == 0


@pytest.mark.parametrize("flags", ["", FAST], ids=["strict", "fast"])
@pytest.mark.parametrize(("target", "t"), TYPES)
def test_pow_and_atan2(target, t, flags):
    both = [f"{t} %x", f"{t} %y"]
    text = function("p", t, "pow", both, flags) + function("a", t, "atan2", both, flags)
    text += function("b", t, "pow", [f"{t} %b", both[1]], flags, first=f"%b = call {t} @llvm.fabs({t} %x)")
    source, output = Jit(text.replace(flags, "")), legalized(text, target, 0)
    for x, y in (pair for pair in product(VALUES, VALUES) if is_allowed(flags, t, *pair)):
        for name in ("p", "b"):
            expected = source.call(name, x, y)
            if not (flags and abs(expected) > (6e4 if t is HALF else 3e38)):
                assert_close(output.call(name, x, y), expected, t, power_ulps(expected, t, flags), (name, x, y), flags)
        if flags:  # `nsz` leaves the sign of a zero open
            x, y = rounded(x, t) + 0.0, rounded(y, t) + 0.0
        assert_close(output.call("a", x, y), source.call("a", x, y), t, 3, ("atan2", x, y), flags)


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize(("target", "t"), TYPES)
def test_constant_operands(target, t, level):
    exponents = [0.0, 1.0, -1.0, 2.0, -2.0, 5.0, -15.0, 17.0, -17.0, 18.0, 0.5, -0.5, 1.5, 240.0, 1e30, INF, NAN]
    counts = [0, 1, -1, 3, -3, 6, 240, -(2**31), 2**31 - 1]
    bases = [2.0, 0.5, 1.0, 0.0, -2.0]
    cases = [("pow", [f"{t} %x", f"{t} {constant(y, t)}"], lambda x, y=y: (x, y)) for y in exponents]
    cases += [("pow", [f"{t} {constant(b, t)}", f"{t} %x"], lambda x, b=b: (b, x)) for b in bases]
    cases += [("powi", [f"{t} %x", f"i32 {n}"], lambda x, n=n: (x, n)) for n in counts]
    output = legalized("".join(function(f"f{n}", t, *case[:2]) for n, case in enumerate(cases)), target, level)
    library = Jit(function("p", DOUBLE, "pow", ["double %x", "double %y"]))
    for (n, (op, _, operands)), x in product(enumerate(cases), VALUES):
        base, exponent = operands(rounded(x, t))
        expected = rounded(library.call("p", base, exponent if op == "powi" else rounded(exponent, t)), t)
        assert_close(output.call(f"f{n}", x, 0), expected, t, power_ulps(expected, t, ""), (op, base, exponent))


@pytest.mark.parametrize(("target", "t"), TYPES)
def test_exponentials_and_logarithms_are_within_three_ulps(target, t):
    names, random = ("exp", "exp10", "log", "log10"), Random(0)
    text = "".join(function(f"f.{name}", t, name, [f"{t} %x"]) for name in names)
    source = Jit("".join(function(f"f.{name}", DOUBLE, name, ["double %x"]) for name in names))
    output, reach = legalized(text, target, 1), {HALF: 18, FLOAT: 105, DOUBLE: 750}[t]
    for name, x in product(names, [*VALUES, *(random.uniform(-reach, reach) for _ in range(400))]):
        expected = rounded(source.call(f"f.{name}", rounded(x, t), 0), t)
        assert_close(output.call(f"f.{name}", x, 0), expected, t, 3, (name, x))


SHORT = "%l = call float @llvm.log2(float %x)\n%m = fmul float %l, %y"
STEEP = "%d = fdiv float %x, %y"


@pytest.mark.parametrize("flags", ["", "fast"])
@pytest.mark.parametrize(("op", "first", "last"), [("pow", SHORT, "exp2 %m"), ("atan2", STEEP, "atan %d")])
def test_compare_does_not_take_the_short_form_for_the_op(op, first, last, flags):
    name, operand = last.split()
    before = function("f", FLOAT, op, ["float %x", "float %y"], flags)
    after = function("f", FLOAT, name, [f"float {operand}"], flags, first=first)
    assert lanewise.compare(before, after, "dxil").status == "differs"


@pytest.mark.parametrize("level", [0, 1])
def test_vulkan_gets_no_pow_of_a_negative_base(level):
    both = ["float %x", "float %y"]
    text = function("p", FLOAT, "pow", both) + function("a", FLOAT, "atan2", both)
    text += function("n", FLOAT, "powi", ["float %x", "i32 %y"], second="i32")
    output = lanewise.legalize(text, "spirv", level=level).ir
    assert "llvm.pow" not in output and "llvm.atan2" not in output
    call = Jit(output).call
    assert [call("p", -2, 3), call("p", 0, 0), call("n", -2, 2), call("a", 0, 0)] == [-8, 1, 4, 0]


@pytest.mark.parametrize(("op", "second"), [("pow", "double"), ("powi", "i32"), ("atan2", "double")])
def test_a_double_that_has_no_expansion_is_refused(op, second):
    with pytest.raises(lanewise.LegalizeError, match="on 'double'"):
        lanewise.legalize(function("f", DOUBLE, op, ["double %x", f"{second} %y"], second=second), "dxil")
