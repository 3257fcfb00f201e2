"""Folding, rules and `compare` under each denormal mode, against known values and the processor's own flushing."""

import math
import platform
from dataclasses import replace
from itertools import product

import pytest

import lanewise
from lanewise.prove.proofs import prove
from lanewise.prove.worlds import SampleWorld
from lanewise.rules import Value, fmul, optimizing, real, refine
from lanewise_egraph.engine import library
from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir import Const, floats
from lanewise_frontend.ir.denormals import PRESERVE_SIGN, Denormals, Mode, is_arithmetic
from lanewise_frontend.targets import target_file
from tests.jit import FLUSH_INPUTS, FLUSH_OUTPUTS, Jit

TINY = 2.0**-149
FLUSHING = '"denormal-fp-math"="preserve-sign"'
CONSTANTS = {
    "is_zero": ("i1", "fcmp oeq float 0x36A0000000000000, 0.0"),
    "reads": ("float", "fmul float 0xB7F0000000000000, 0x4630000000000000"),  # -2^-128 * 2^100
    "writes": ("float", "fmul float 0xB810000000000000, 0.25"),  # -2^-126 / 4
    "reads_double": ("double", "fmul double 0x0000000000000001, 0x7FE0000000000000"),
    "widens": ("double", "fpext float 0x36A0000000000000 to double"),
    "negates": ("float", "fneg float 0x36A0000000000000"),
    "normal": ("float", "fmul float 1.5, 2.0"),
}
AS_IEEE = [0, -(2.0**-28), -(2.0**-128), 2.0**-51, TINY, -TINY, 3.0]
FLOAT_FLUSHED = [1, -0.0, -0.0, 2.0**-51, 0.0, -TINY, 3.0]
FOLDED = {  # None where the instruction must stay
    "": AS_IEEE,
    '"denormal-fp-math"="ieee,ieee"': AS_IEEE,
    '"fp32-denorm-mode"="any"': AS_IEEE,
    '"fp32-denorm-mode"="preserve"': AS_IEEE,
    '"fp32-denorm-mode"="ftz"': FLOAT_FLUSHED,
    '"denormal-fp-math-f32"="preserve-sign"': FLOAT_FLUSHED,
    FLUSHING: [1, -0.0, -0.0, 0.0, 0.0, -TINY, 3.0],
    FLUSHING + ' "denormal-fp-math-f32"="ieee"': [0, -(2.0**-28), -(2.0**-128), 0.0, TINY, -TINY, 3.0],
    '"denormal-fp-math"="positive-zero"': [1, 0.0, 0.0, 0.0, 0.0, -TINY, 3.0],
    '"denormal-fp-math"="ieee,preserve-sign"': [1, -0.0, -(2.0**-128), 0.0, 0.0, -TINY, 3.0],
    '"denormal-fp-math"="preserve-sign,ieee"': [0, -(2.0**-28), -0.0, 2.0**-51, TINY, -TINY, 3.0],
    '"denormal-fp-math"="dynamic"': [None, None, None, None, None, -TINY, 3.0],
}


def returned(function):
    value = function.blocks[-1].instrs[-1].operands[0]
    if not isinstance(value, Const):
        return None
    return floats.to_float(value.bits, value.type) if value.type.kind == "float" else value.bits


@pytest.mark.parametrize("target", ["dxil", "spirv"])
def test_each_function_folds_in_its_own_mode(target):
    """They are in one module, so equal instructions would be one class if the modes shared an e-graph."""
    text = "\n".join(
        f"define {t} @{name}.{n}() {mode} {{\n%r = {body}\nret {t} %r\n}}"
        for n, mode in enumerate(FOLDED)
        for name, (t, body) in CONSTANTS.items()
    )
    output = read(lanewise.legalize(text, target, check=True).ir)
    for n, (mode, expected) in enumerate(FOLDED.items()):
        assert [repr(returned(output.symbols[f"{name}.{n}"])) for name in CONSTANTS] == [*map(repr, expected)], mode


BODIES = [
    "%r = fmul float %x, 1.0",
    "%r = fdiv float %x, 1.0",
    "%r = fadd float %x, -0.0",
    "%r = fsub float %x, 0.0",
    "%r = fsub float -0.0, %x",
    "%r = fmul float %x, -1.0",
    "%r = fneg float %x",
    "%n = fsub float -0.0, %x; %r = fneg float %n",
    "%r = call float @llvm.canonicalize.f32(float %x)",
    "%w = fpext float %x to double; %r = fptrunc double %w to float",
    "%d = fsub nnan float %x, %y; %c = fcmp oeq float %d, 0.0; %r = uitofp i1 %c to float",
    "%c = fcmp nnan olt float %x, 1.0; %r = select nsz i1 %c, float %x, float 1.0",
    "%c = call i1 @llvm.is.fpclass.f32(float %x, i32 96); %r = uitofp i1 %c to float",
    "%c = call i1 @llvm.is.fpclass.f32(float %x, i32 144); %r = uitofp i1 %c to float",
    "%c = fcmp ogt float %y, 1.0; br i1 %c, label %a, label %b; a:; br label %b; b:; "
    "%p = phi float [0x36A0000000000000, %a], [%x, %0]; %z = fcmp oeq float %p, 0.0; br i1 %z, label %t, label %f; "
    "t:; %s = fdiv float %y, 3.0; %u = fdiv float %s, 5.0; ret float %u; f:; %r = fadd float %y, 7.0",
]
VALUES = [TINY, -TINY, 2.0**-127, 2.0**-126, 1.5 * 2.0**-126, 0.0, -3.0, 2.0]


def functions(bodies, mode):
    return "\n".join(
        f"define float @f{n}(float %x, float %y) {mode} {{\n" + body.replace("; ", "\n") + "\nret float %r\n}"
        for n, body in enumerate(bodies)
    )


@pytest.mark.skipif(platform.machine() != "x86_64", reason="it sets x86's flushing bits")
@pytest.mark.parametrize("level", [0, 1, 2])
@pytest.mark.parametrize("mode", [FLUSHING, '"denormal-fp-math"="dynamic"', '"fp32-denorm-mode"="ftz"'])
def test_output_flushes_where_the_processor_does(mode, level):
    """The JIT gets its operands from memory, and only drops an identity such as x * 1 itself if it optimizes."""
    text = functions(BODIES, mode)
    output = lanewise.legalize(text, "dxil", level=level, check=True).ir
    before, after = (Jit(ir, FLUSH_INPUTS | FLUSH_OUTPUTS) for ir in (text, output))
    assert after.call("f0", TINY, 0) == 0 and after.call("f6", TINY, 0) == -TINY
    for n, x, y in product(range(len(BODIES)), VALUES, VALUES):
        expected = math.copysign(0.0, x) if n == 8 and abs(x) < 2.0**-126 else before.call(f"f{n}", x, y)
        assert repr(after.call(f"f{n}", x, y)) == repr(expected), (BODIES[n], x, y)


def test_any_and_preserve_cost_no_optimization():
    plain = lanewise.legalize(functions(BODIES, ""), "dxil").statistics.instructions_after
    for word in ("any", "preserve"):
        result = lanewise.legalize(functions(BODIES, f'"fp32-denorm-mode"="{word}"'), "dxil")
        assert result.statistics.instructions_after == plain
    assert lanewise.legalize(functions(BODIES, FLUSHING), "dxil").statistics.instructions_after > plain


def test_canonicalize_stays_to_quiet_a_nan():
    assert "fmul float %x, 1.0" in lanewise.legalize(functions(BODIES[8:9], ""), "dxil").ir


@pytest.mark.parametrize("mode", [FLUSHING, '"denormal-fp-math"="dynamic"', '"fp32-denorm-mode"="ftz"'])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (BODIES[8], "%r = fneg float %x; %s = fneg float %r; ret float %s; dead:"),
        ("%r = fneg float %x", "%r = fsub float -0.0, %x"),
        ("%r = fmul float 0x37F0000000000000, 0x4630000000000000", "%r = fadd float 0x3E30000000000000, 0.0"),
    ],
)
def test_compare_knows_the_mode(before, after, mode):
    assert lanewise.compare(functions([before], ""), functions([after], "")).ok
    assert lanewise.compare(functions([before], mode), functions([after], mode)).status == "differs"


def test_own_rule_sleeps_where_its_proof_does_not_hold():
    @optimizing
    def times_one(x: Value):
        """Exact, in IEEE arithmetic."""
        yield refine(fmul(x, real(1.0)), x)

    options = {"rules": [times_one], "disable": ["neutral-float"]}
    assert "fmul" not in lanewise.legalize(functions(BODIES[:1], ""), "dxil", **options).ir
    assert "fmul" in lanewise.legalize(functions(BODIES[:1], FLUSHING), "dxil", **options).ir


def computes(rule):
    symbols = {symbol for clause in rule.clauses for symbol in clause.needs | clause.makes}
    return any(is_arithmetic(symbol.strip('"')) for symbol in symbols)


@pytest.mark.slow
def test_float_rules_hold_where_subnormals_flush():
    mode = Mode(PRESERVE_SIGN, PRESERVE_SIGN)
    world = SampleWorld(replace(target_file.load("scalar"), illegal=("fneg",)), denormals=Denormals(mode, mode))
    world.tables["IllegalOp"] += [row for row in world.tables["LegalOp"] if row[0] != "freeze"]
    rules = [rule for rule in library.built_in().rules if computes(rule)]
    proofs = [prove(rule, [world], samples=1, steps=1) for rule in rules]
    assert [(proof.name, proof.problem) for proof in proofs if proof.failed] == []
    assert sum(proof.status != "idle" for proof in proofs) > 50
