"""The search that moves constant factors and signs through a function."""

import random
import re

import lanewise

CONSTANTS = ("2.0", "0.5", "-3.0", "4.0", "-0.25", "1.5")
SHAPES = (
    *(f"{name} fast float {{a}}, {{b}}" for name in ("fadd", "fsub", "fmul")),
    *(f"{name} fast float {{a}}, {{k}}" for name in ("fadd", "fmul", "fmul", "fmul")),
    *(f"call fast float @llvm.{name}.f32(float {{a}}, float {{b}})" for name in ("minnum", "maxnum")),
    "fneg fast float {a}",
    "call fast float @llvm.fabs.f32(float {a})",
    "call fast float @llvm.fmuladd.f32(float {a}, float {k}, float {b})",
    "select i1 %c, float {a}, float {b}",
)


def program(seed):
    rng, known, lines = random.Random(seed), ["%x", "%y", "%z"], []
    for n in range(24):
        a, b = known[-1 - int(rng.random() ** 2 * 3)], rng.choice(known[-6:])
        lines.append(f"%v{n} = " + rng.choice(SHAPES).format(a=a, b=b, k=rng.choice(CONSTANTS)))
        known.append(f"%v{n}")
    body = "\n".join(lines)
    return f"define float @f{seed}(float %x, float %y, float %z, i1 %c) {{\n{body}\nret float {known[-1]}\n}}\n"


def products(text):
    return len(re.findall(r"= (?:fmul|fneg) |@llvm.fmuladd.f32\(float \S+,", text))


def test_random_functions_keep_their_values_and_lose_products():
    text = "".join(map(program, range(10))).replace("fast", "reassoc nsz arcp")
    rescaled, plain = (lanewise.legalize(text, "scalar", disable=names).ir for names in ([], ["float-scales"]))
    assert products(rescaled) < products(plain)
    assert lanewise.compare(text, rescaled, target="scalar").ok


def test_a_constant_that_would_leave_the_normal_range_stays():
    text = """define float @f(float %x) {
      %small = fmul fast float %x, 1024.0
      %sum = fadd fast float %small, 0x3810000000000000
      %size = call fast float @llvm.fabs.f32(float %sum)
      %r = fmul fast float %size, 0x3F50000000000000
      ret float %r
    }"""
    assert "0x3810000000000000" in lanewise.legalize(text, "scalar").ir
    assert products(lanewise.legalize(text.replace("0x3810000000000000", "1.0"), "scalar").ir) == 0


def test_one_factor_serves_several_sums_with_constants():
    """As in the taps of a bilateral filter, where the factor of each exponent goes to the sharpness."""
    tap = """%a{0} = fmul fast float %d{0}, %sharp
      %b{0} = fmul fast float %a{0}, %a{0}
      %c{0} = fsub fast float -{0}.0, %b{0}
      %e{0} = fmul fast float %c{0}, 4.0
      call void @use(float %e{0})
    """
    head = "declare void @use(float)\ndefine void @f(float %d1, float %d2, float %d3, float %sharp) {\n"
    text = head + "".join(map(tap.format, (1, 2, 3))) + "ret void\n}"
    rescaled = lanewise.legalize(text, "scalar", disable=["float-chains", "float-factors"]).ir
    assert products(rescaled) == 7
    assert lanewise.compare(text, rescaled, target="scalar").ok
