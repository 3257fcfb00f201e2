"""The JIT and the quad each catch planted mistakes, and pass what is right."""

import re

import pytest

from lanewise_frontend.ir.types import FLOAT, I32
from tests.fuzz import execute, pipeline
from tests.fuzz.memory import Slot
from tests.fuzz.programs import LAYOUTS, Program, module

VALUE = r" [^ ,]+(?=,|$)"  # of an argument, after its type
FLUSH = '"denormal-fp-math"="preserve-sign,preserve-sign"'


def fault(before, after, attributes="", approximate=False):
    """Of two bodies that make a float %r from a float %x and an i32 %n."""
    arguments, result = [Slot(0, FLOAT), Slot(16, I32)], Slot(0, FLOAT, approximate)
    program = Program(0, LAYOUTS[0], [], {}, "f", arguments, result, arguments, [result], 8)

    def text(body):
        calls = re.findall(r"call (\S+) (@[\w.]+)\((.*)\)", body)
        declared = {name: f"declare {t} {name}({re.sub(VALUE, '', given)})" for t, name, given in calls}
        head = f"define float @f(ptr %in, ptr %out, float %x, i32 %n) {attributes} {{\nentry:"
        variable = "@p.tile = addrspace(3) global [4 x float] zeroinitializer"
        return "\n".join([variable, *declared.values(), head, body, "ret float %r\n}"])

    return execute.faults(text(before), text(after), [program])[0]


def test_power_of_a_negative_base():
    power = "%r = call float @llvm.powi.f32.i32(float %x, i32 3)"
    products = "%s = fmul float %x, %x\n%r = fmul float %s, %x"
    logarithm = """%l = call float @dx.op.unary.f32(i32 23, float %x)
        %m = fmul float %l, 3.0
        %r = call float @dx.op.unary.f32(i32 21, float %m)"""
    assert not fault(power, products, approximate=True)
    assert fault(power, logarithm, approximate=True)


def test_opcodes_are_read_apart_from_the_table():
    cosh, unary = "%r = call float @llvm.cosh.f32(float %x)", "%r = call float @dx.op.unary.f32(i32 {}, float %x)"
    assert not fault(cosh, unary.format(18))
    assert fault(cosh, unary.format(19), approximate=True)


def test_sign_of_zero():
    assert not fault("%r = fneg float %x", "%r = fsub float -0.0, %x")
    assert "0.0, and should be" in fault("%r = fneg float %x", "%r = fsub float 0.0, %x")


def test_flush_must_stay():
    canonical = "%r = call float @llvm.canonicalize.f32(float %x)"
    assert not fault(canonical, "%r = fmul float %x, 1.0", FLUSH)
    assert fault(canonical, "%r = bitcast float %x to float", FLUSH)
    assert not fault(canonical, "%r = bitcast float %x to float")


def test_flushed_constants_divide_to_nan():
    quotient = """%q = fdiv <3 x float> splat (float 0x3800000000000000), splat (float 0x3800000000000000)
        %v = insertelement <3 x float> zeroinitializer, float %x, i32 0
        %equal = fcmp oeq <3 x float> %q, %v
        %lane = extractelement <3 x i1> %equal, i32 0
        %r = uitofp i1 %lane to float"""
    assert not fault(quotient, "%r = bitcast float 0.0 to float", FLUSH)


@pytest.mark.parametrize("seed", [1672, 1971])
def test_programs_that_the_backend_of_the_jit_gets_wrong(seed):
    assert pipeline.check([pipeline.generate(seed)], "scalar", 0)[seed].kind == "ok"


@pytest.mark.parametrize("wrong", ["add nsw i32 %n, 1", "add nuw i32 %n, 1"])
def test_added_poison_shows(wrong):
    assert fault("%s = add i32 %n, 1\n%r = sitofp i32 %s to float", f"%s = {wrong}\n%r = sitofp i32 %s to float")


SAMPLE = """{}
    %c = trunc i32 %n to i1
    br i1 %c, label %fetch, label %done
fetch:
    {}
    %uv = insertelement <2 x float> zeroinitializer, float %u, i32 1
    %texel = call float @sample.v2f32(<2 x float> %uv)
    br label %done
done:
    %r = phi float [ %texel, %fetch ], [ 0.0, %entry ]"""


def test_operand_of_a_sample_must_not_sink():
    product = "%u = fmul float %x, 3.0"
    assert not fault(SAMPLE.format(product, ""), SAMPLE.format("%u = fmul float 3.0, %x", ""))
    assert "never computed" in fault(SAMPLE.format(product, ""), SAMPLE.format("", product))


LOOP = """br label %head
head:
    %first = call i32 @dx.op.waveReadLaneFirst.i32(i32 118, i32 %n)
    %mine = icmp eq i32 %first, %n
    br i1 %mine, label %turn, label %head
turn:
    %count = call i32 @dx.op.waveAllOp(i32 135, i1 true)
    {}
done:
    %r = sitofp i32 %count to float"""


def test_wave_op_must_stay_in_its_loop():
    guarded = LOOP.format("br i1 true, label %done, label %head")
    assert not fault(guarded, LOOP.format("br i1 false, label %head, label %done"))
    assert "is 4.0, and should be" in fault(guarded, LOOP.format("br label %done"))


def test_load_must_stay_after_its_barrier():
    start = """%i = call i32 @llvm.dx.flattened.thread.id.in.group()
        %j = xor i32 %i, 1
        %p = getelementptr float, ptr addrspace(3) @p.tile, i32 %i
        %q = getelementptr float, ptr addrspace(3) @p.tile, i32 %j
        store float %x, ptr addrspace(3) %p\n"""
    load, barrier = "%r = load float, ptr addrspace(3) %q\n", "call void @dx.op.barrier(i32 80, i32 9)\n"
    source = start + "call void @llvm.dx.group.memory.barrier.with.group.sync()\n" + load
    assert not fault(source, start + barrier + load)
    assert "of the output" in fault(source, start + load + barrier)
    assert "the barriers are" in fault(source, start + barrier.replace("9", "8") + load)


@pytest.fixture(scope="module")
def generated():
    """Programs of one dialect and layout, with their text."""
    programs = [pipeline.generate(seed) for seed in range(4000) if seed // pipeline.BATCH % 28 == 0]
    text = module(programs)
    return programs, text, execute.Compiled(text, programs)


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (r"@llvm\.dx\.ddx\.fine", "@llvm.dx.ddx.coarse"),
        (r"  call void @llvm\.dx\.group\.memory\.barrier.*", ""),
        (r' "denormal-fp-math"="[^"]*"', ""),
        (r"= sext ", "= zext "),
    ],
)
def test_generated_programs_reach_a_planted_mistake(generated, pattern, replacement):
    programs, text, right = generated
    wrong = execute.Compiled(re.sub(pattern, replacement, text), programs)
    assert any(execute.fault(program, right, wrong) for program in programs)
