"""`lanewise.compare` on DXC's containers and text."""

from functools import cache

import pytest

import lanewise
from lanewise_frontend.formats import container
from lanewise_frontend.ir.ops import OPS
from tests.check.dxil_mutations import CONTAINERS, EDITS, edited
from tests.dxil.snippets import H, module

FOLDER = CONTAINERS[0].parent


@cache
def shader(name):
    return (FOLDER / f"{name}.dxil").read_bytes()


@cache
def text(name):
    return lanewise.disassemble(shader(name))


@pytest.mark.parametrize(
    "name", ["advanced_textures_ps", "atomics64_cs", "non_uniform_ps", "path_tracer_lib", "terrain_ds"]
)
def test_our_containers_are_proved(name):
    found = lanewise.compare(shader(name), lanewise.legalize(shader(name)).container)
    assert found.status == "proved", str(found)


def test_a_container_whose_branches_became_selects_is_tested():
    found = lanewise.compare(shader("meshlet_cull_as"), lanewise.legalize(shader("meshlet_cull_as")).container)
    assert found.ok, str(found)


def test_a_container_its_bitcode_and_its_text_are_the_same():
    data = shader("non_uniform_ps")
    for other in (container.parse(data).program.bitcode, text("non_uniform_ps"), text("non_uniform_ps").encode()):
        assert lanewise.compare(data, other).status == lanewise.compare(other, data).status == "proved"


def test_check_takes_a_container_with_a_wave_op_in_a_loop():
    assert lanewise.legalize(shader("waterfall_ps"), check=True).container


def test_each_kind_of_edit_differs():
    caught = set()
    for name in ("non_uniform_ps", "atomics64_cs", "precise_vs"):
        for kind, line, wrong in edited(text(name), each=1):
            assert lanewise.compare(shader(name), wrong).status == "differs", (name, kind, line)
            caught.add(kind)
    assert caught == set(EDITS)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("waterfall_ps", "br i1 %2, label %15, label %14", "br label %15", "differs"),
        ("waterfall_ps", "br i1 %2,", "br i1 true,", "folds a `dx.break` guard"),
        ("waterfall_ps", '!"WEIGHT"', '!"MASS"', "another input signature"),
        ("waterfall_ps", '!"SV_Target", i8 9', '!"SV_Target", i8 5', "another output signature"),
        ("waterfall_ps", '!"", i32 0, i32 0, i32 1, i32 12', '!"", i32 0, i32 3, i32 1, i32 12', "other resources"),
        ("waterfall_ps", '!"ps", i32 6, i32 0', '!"ps", i32 6, i32 5', "!dx.shaderModel: differs"),
        ("waterfall_ps", "i64 524304", "i64 524308", "needs hardware that BEFORE does not: doubles"),
        ("non_uniform_ps", "(i32 57, i8 3, i32 0, i32 1,", "(i32 57, i8 3, i32 0, i32 2,", "@main: differs"),
        ("denorm_ftz_cs", '"fp32-denorm-mode"="ftz"', '"fp32-denorm-mode"="any"', "@main: differs"),
    ],
)
def test_a_change_that_a_driver_sees_differs(name, old, new, words):
    found = lanewise.compare(shader(name), text(name).replace(old, new), effort=0.2)
    assert (found.status, words in str(found)) == ("differs", True), str(found)


def test_two_containers_are_compared_part_by_part():
    found = lanewise.compare(shader("waterfall_ps"), shader("non_uniform_ps"))
    assert {"part ISG1", "part PSV0"} <= {verdict.name for verdict in found.verdicts if verdict.status == "differs"}


def test_a_mistake_in_the_table_of_opcodes_shows(monkeypatch):
    code = "define float @f(float %a) {\n%r = call float @llvm.cosh.f32(float %a)\nret float %r\n}"
    cosh, sinh = OPS["cosh"].dx, OPS["sinh"].dx
    for op, row in [(cosh, sinh.row), (sinh, cosh.row)]:
        monkeypatch.setattr(op, "row", row)
    output = lanewise.legalize(code, "dxil").ir
    assert f"(i32 {cosh.opcode}, float %a)" in output
    assert lanewise.compare(code, output, "dxil").status == "differs"


def test_the_coordinate_of_a_sample_may_not_sink_into_its_branch():
    code = """define float @f(float %u, i1 %lit) convergent {{
entry:
  {0}
  br i1 %lit, label %fetch, label %done
fetch:
  {1}
  %texel = call float @sample(float %moved)
  br label %done
done:
  %r = phi float [%texel, %fetch], [0.0, %entry]
  ret float %r
}}
declare float @sample(float) convergent nounwind willreturn memory(read)"""
    product, total = "%scaled = fmul float %u, 3.0\n", "%moved = fadd float %scaled, 1.0\n"
    for after in (code.format(product, total), code.format("", product + total)):
        found = lanewise.compare(code.format(product + total, ""), after, "dxil")
        assert (found.status, "fewer threads" in str(found)) == ("differs", True), str(found)


def test_the_operand_of_a_wave_op_may_be_hoisted_in_a_function_that_keeps_state():
    """A trial then calls the function twice, and the threads of one call are not those of the other."""
    code = """@calls = internal global i32 0
define i32 @f(i32 %x, i1 %votes) convergent {{
entry:
  %old = load i32, ptr @calls
  store i32 %x, ptr @calls
  {0}
  br i1 %votes, label %vote, label %done
vote:
  {1}
  %sum = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %low)
  br label %done
done:
  %r = phi i32 [%sum, %vote], [%old, %entry]
  ret i32 %r
}}
declare i32 @llvm.dx.wave.reduce.sum.i32(i32) convergent"""
    late, early = code.format("", "%low = and i32 %x, 1"), code.format("%low = and i32 %x, 1", "")
    assert lanewise.compare(late, early, "dxil", prove=False).status == "tested"
    assert lanewise.compare(early, late, "dxil", prove=False).status == "differs"


def test_a_break_guard_is_seen_to_be_dead_in_a_shader_with_group_shared_memory():
    """To force its `0 == 0` would also force the test for zero that only AFTER has."""
    guard = "getelementptr inbounds ([1 x i32], [1 x i32]* @dx.break.cond, i32 0, i32 0)"
    cell = "getelementptr ([8 x float], [8 x float] addrspace(3)* @shared, i32 0, i32 0)"
    template = module(
        f"%zero = load i32, i32* {guard} / %guard = icmp eq i32 %zero, 0 / br label %loop"
        " / loop: / %i = phi i32 [ 0, %entry ], [ %next, %latch ] / %vote = call i1 @dx.op.waveAnyTrue(i32 113, i1 %c)"
        " / br i1 %vote, label %leave, label %latch / leave: / br i1 %guard, label %done, label %latch"
        " / latch: / %next = add i32 %i, 1 / %more = icmp ult i32 %next, 3 / br i1 %more, label %loop, label %done"
        " / done: / %rare = icmp eq i32 %n, 77 / %flag = zext i1 %rare to i32 / %weight = uitofp i32 %flag to float"
        f" / %seen = load float, float addrspace(3)* {cell} / call void @dx.op.bufferStore.f32(i32 69, {H} %typed,"
        " i32 %n, i32 undef, float %weight, float %seen, float %x, float %x, i8 15)",
        extra="@dx.break.cond = internal constant [1 x i32] zeroinitializer",
    )
    before = template.replace("addrspace(3) global [8 x float] undef", "external addrspace(3) global [8 x float]")
    chosen = "%is_off = icmp eq i32 %flag, 0\n%weight = select i1 %is_off, float 0.0, float 1.0"
    after = before.replace("%weight = uitofp i32 %flag to float", chosen)
    found = lanewise.compare(before, after, effort=0.2, prove=False)
    assert found.status == "tested", str(found)


@pytest.mark.parametrize(("step", "status"), [("add i32 %i, %i", "tested"), ("add i32 %i, 1", "differs")])
def test_a_break_guard_may_go_if_no_thread_reaches_it(step, status):
    template = f"""@dx.break.cond = internal constant [1 x i32] zeroinitializer
define i32 @f(i32 %x) convergent {{
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %zero = load i32, ptr @dx.break.cond
  %guard = icmp eq i32 %zero, 0
  %step = {step}
  %odd = trunc i32 %step to i1
  br i1 %odd, label %leave, label %latch
leave:
  br i1 %guard, label %done, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  %sum = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x)
  ret i32 %sum
}}
declare i32 @llvm.dx.wave.reduce.sum.i32(i32) convergent
"""
    folded = template.replace("br i1 %guard, label %done, label %latch", "br label %done")
    assert lanewise.compare(template, folded, "dxil", effort=0.2, prove=False).status == status


def test_a_break_guard_may_outlast_a_loop_of_one_trip():
    template = """@dx.break.cond = internal constant [1 x i32] zeroinitializer
define i32 @f(i32 %x) convergent {
entry:
  br label %loop
loop:
  %zero = load i32, ptr @dx.break.cond
  %guard = icmp eq i32 %zero, 0
  %sum = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x)
  br i1 %guard, label %done, label %latch
latch:
  br i1 false, label %loop, label %done
done:
  ret i32 %sum
}
declare i32 @llvm.dx.wave.reduce.sum.i32(i32) convergent
"""
    straight = template.replace("br i1 false, label %loop, label %done", "br label %done")
    assert lanewise.compare(template, straight, "dxil", effort=0.2).ok
