"""`lanewise.compare` on DXC's containers and text."""

from functools import cache

import pytest

import lanewise
from lanewise_frontend.formats import container
from lanewise_frontend.ir.ops import OPS
from tests.check.dxil_mutations import CONTAINERS, EDITS, edited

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
    module = "define float @f(float %a) {\n%r = call float @llvm.cosh.f32(float %a)\nret float %r\n}"
    cosh, sinh = OPS["cosh"].dx, OPS["sinh"].dx
    for op, row in [(cosh, sinh.row), (sinh, cosh.row)]:
        monkeypatch.setattr(op, "row", row)
    output = lanewise.legalize(module, "dxil").ir
    assert f"(i32 {cosh.opcode}, float %a)" in output
    assert lanewise.compare(module, output, "dxil").status == "differs"


def test_the_coordinate_of_a_sample_may_not_sink_into_its_branch():
    module = """define float @f(float %u, i1 %lit) convergent {{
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
    for after in (module.format(product, total), module.format("", product + total)):
        found = lanewise.compare(module.format(product + total, ""), after, "dxil")
        assert (found.status, "fewer threads" in str(found)) == ("differs", True), str(found)


def test_the_operand_of_a_wave_op_may_be_hoisted_in_a_function_that_keeps_state():
    """A trial then calls the function twice, and the threads of one call are not those of the other."""
    module = """@calls = internal global i32 0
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
    late, early = module.format("", "%low = and i32 %x, 1"), module.format("%low = and i32 %x, 1", "")
    assert lanewise.compare(late, early, "dxil", prove=False).status == "tested"
    assert lanewise.compare(early, late, "dxil", prove=False).status == "differs"
