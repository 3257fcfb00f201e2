"""Shader model 6.9, and `--shader-model`.

The containers in long_vectors/ are DXC 1.9's, from the sources beside them. Each source's first line holds its flags.
"""

import re
from functools import cache
from pathlib import Path

import pytest

import lanewise
from lanewise.cli import main
from lanewise_frontend.formats import container
from lanewise_frontend.formats.container.program import parse_program
from lanewise_frontend.formats.dxil_reader import read_reflection
from tests.dxil.build import CONTAINERS

LONG_VECTORS = Path(__file__).parent / "long_vectors"
SHADERS = ["blur_cs", "half_layer_cs", "hash_cs", "network_cs", "sort_cs", "wave_ps", "wide_cs", "votes_ps"]
SHADERS += ["layered_cs", "sparse_cs", "packed_cs"]


def shader(name):
    path = LONG_VECTORS / f"{name}.dxil"
    return (path if path.exists() else CONTAINERS / f"{name}.dxil").read_bytes()


@cache
def lowered(name, model, level=1):
    return lanewise.legalize(shader(name), shader_model=model, level=level)


def text_of(name):
    return lowered(name, None, 0).ir


def errors(text):
    return [finding.message for finding in lanewise.verify(text) if finding.severity == "error"]


def status(before, after):
    return lanewise.compare(before, after, prove=False, effort=0.05).status


@pytest.mark.parametrize("name", [*SHADERS[:-1], "filter_cs", "layers_lib", "reorder_lib"])
def test_a_6_9_container_keeps_its_vectors(name):
    assert lanewise.verify(shader(name)) == []
    result = lowered(name, None)
    assert container.parse(result.container).program.shader_model == (6, 9)
    assert lanewise.verify(result.container) == []
    assert re.search(r"@dx\.op\.\w+\.v\d+", result.ir)
    assert result.statistics.instructions_after <= result.statistics.instructions_before


@pytest.mark.parametrize(("name", "model"), [*((name, "6.2") for name in SHADERS), ("blur_cs", "6.8")])
def test_lowered_code_is_scalar_and_valid(dxc, name, model):
    result = lowered(name, model)
    dxc.validate(result.container)
    assert lanewise.verify(result.container) == []
    assert not re.search(r"<\d+ x ", result.ir[result.ir.index("\n@" if "\n@" in result.ir else "\ndefine") :])
    parts, minor = container.parse(result.container).parts, int(model[2])
    for header in map(parse_program, (parts["DXIL"], parts["STAT"])):
        assert (header.shader_model, header.dxil_version) == ((6, minor), (1, minor))
    assert (
        read_reflection(parse_program(parts["STAT"]).bitcode).named_metadata["dx.version"][0].operands[1].bits == minor
    )


@pytest.mark.parametrize(
    ("name", "model"),
    [
        *((name, "6.2") for name in ("network_cs", "wave_ps", "wide_cs", "packed_cs")),
        ("fences_cs", "6.6"),
        ("materials_lib", "6.3"),
    ],
)
def test_compare_follows_a_shader_into_an_older_model(name, model):
    assert status(shader(name), lowered(name, model).container) == "tested"


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (
            "network_cs",
            r"@dx.op.dot4.f32\(i32 56, float (%[\w.]+), float (%[\w.]+)",
            r"@dx.op.dot4.f32(i32 56, float \2, float \1",
        ),
        ("network_cs", r"i32 57, i8 0, i32 1, i32 1,", "i32 57, i8 0, i32 0, i32 0,"),
        ("blur_cs", r"(@dx.op.rawBufferStore.f32\([^)]*), i32 16,", r"\1, i32 12,"),
        ("wave_ps", r"(@dx.op.quadOp.f32\([^)]*), i8 0\)", r"\1, i8 1)"),
        ("wide_cs", r"(shl i64 %\w+), 32", r"\1, 31"),
        ("fences_cs", "i32 80, i32 5", "i32 80, i32 9"),
        ("fences_cs", "i32 80, i32 2", "i32 80, i32 4"),
        ("fences_cs", r"= and (i32 %\w+, %\w+)", r"= or \1"),
        ("materials_lib", r", !dx.nonuniform !\d+", ""),
    ],
)
def test_compare_finds_a_wrong_lowering(name, old, new):
    wrong, count = re.subn(
        old, new, lowered(name, {"fences_cs": "6.6", "materials_lib": "6.3"}.get(name, "6.2")).ir, count=1
    )
    assert count
    assert status(text_of(name), wrong) == "differs"


@pytest.mark.parametrize(("name", "model"), [("sparse_cs", "6.2"), ("reorder_lib", None)])
def test_compare_says_what_it_does_not_model(name, model):
    assert status(shader(name), lowered(name, model).container) == "unknown"


@pytest.mark.parametrize(
    ("name", "model", "has", "lacks"),
    [
        ("network_cs", "6.6", "createHandleFromBinding", "VectorLoad"),
        ("network_cs", "6.5", "createHandle(", "annotateHandle"),
        ("network_cs", "6.0", "bufferStore.f32", "rawBuffer"),
        ("wide_cs", "6.3", "rawBufferLoad.i64", "rawBufferLoad.i32"),
        ("wide_cs", "6.0", "bufferLoad.i32", "ResRet.i64"),
        ("sort_cs", "6.5", "alloca [36 x i32]", "lifetime"),
        ("votes_ps", "6.6", "quadOp.i32", "quadVote"),
        ("votes_ps", "6.7", "@dx.op.barrier(i32 80, i32 2)", "barrierByMemory"),
        ("wave_ps", "6.8", "bitcast half", "isSpecialFloat.f16"),
        ("packed_cs", "6.3", "ashr i32", "dot4Add"),
        ("layered_cs", "6.8", "fmul float", "define internal"),
        ("materials_lib", "6.8", "!dx.nonuniform", "define internal"),
        ("materials_lib", "6.3", "createHandleForLib.struct.SamplerState", "annotateHandle"),
        ("non_uniform_ps", "6.0", "i1 true)", "annotateHandle"),
    ],
)
def test_an_op_takes_the_form_of_its_model(dxc, name, model, has, lacks):
    result = lowered(name, model, 0)
    dxc.validate(result.container)
    assert has in result.ir
    assert lacks not in result.ir


def test_only_the_lanes_that_are_used_are_loaded():
    (load,) = re.findall(r"call .*@dx.op.rawBufferLoad.i32\(.*i32 undef, (i8 \d+)", lowered("sparse_cs", "6.3", 0).ir)
    assert load == "i8 3"
    assert re.search(r"add i32 %\w+, 164\b", lowered("sparse_cs", "6.3", 0).ir)


def test_a_lane_of_minimum_precision_takes_a_word():
    offsets = re.findall(r"call .*@dx.op.rawBufferLoad.f16\(.*i32 (\d+), i8", lowered("sparse_cs", "6.3", 0).ir)
    assert offsets == ["0", "16"]


def test_a_vector_is_mapped_if_its_first_and_last_words_are():
    text = lowered("sparse_cs", "6.2", 0).ir
    asked = re.findall(r"(%\w+) = call .*@dx.op.rawBufferLoad.i32\(.*i32 (\d+), i8 1,.*\n.* \1, 4\n", text)
    assert [offset for _, offset in asked] == ["0", "36"]


@pytest.mark.parametrize(("name", "rule"), [("wave_ps", "slice-lanewise"), ("wide_cs", "split-load")])
def test_the_rules_do_the_splitting(name, rule):
    with pytest.raises(lanewise.LegalizeError):
        lanewise.legalize(shader(name), shader_model="6.2", level=0, disable=[rule])


def test_reflection_names_the_resources_of_a_library_as_its_model_does():
    stat = container.parse(lowered("materials_lib", "6.3").container).parts["STAT"]
    held = [variable.content.text for variable in read_reflection(parse_program(stat).bitcode).variables]
    assert "%struct.SamplerState" in held
    assert not any("dx.types.Handle" in text for text in held)


def test_precise_calls_stay_precise():
    roots = re.findall(r"@dx.op.unary.f32\(i32 24,.*", lowered("wave_ps", "6.2").ir)
    assert len(roots) == 6
    assert all("!dx.precise" in root for root in roots)


@pytest.mark.parametrize(
    ("name", "model", "cause"),
    [
        ("half_layer_cs", "6.1", "-enable-16bit-types needs shader model 6.2"),
        ("layers_lib", "6.8", "has a '<8 x float>', which needs shader model 6.9"),
        ("materials_lib", "6.2", "a library needs shader model 6.3"),
        ("reorder_lib", "6.8", "needs shader model 6.9"),
        ("bindless_decals_ps", "6.5", "CreateHandleFromHeap needs shader model 6.6"),
        ("shadow_lod_ps", "6.7", "CalculateLOD with a comparison sampler needs shader model 6.8"),
        ("advanced_textures_ps", "6.6", "a writable multisampled texture needs shader model 6.7"),
        ("min_precision_ps", "6.0", "SV_Barycentrics needs shader model 6.1"),
        ("meshlet_ms", "6.4", "the mesh stage needs shader model 6.5"),
        ("denorm_ftz_cs", "6.0", "a mode for denormals needs shader model 6.2"),
        ("atomics64_cs", "6.5", "a wave size needs shader model 6.6"),
    ],
)
def test_what_has_no_older_form_is_refused_by_name(name, model, cause):
    with pytest.raises(lanewise.LegalizeError, match=re.escape(cause)):
        lowered(name, model)


def test_a_shader_that_is_old_enough_keeps_its_model():
    assert lowered("precise_vs", "6.9").container == lowered("precise_vs", None).container


def test_the_triple_of_llvm_ir_is_lowered_too():
    text = """target triple = "dxilv1.9-pc-shadermodel6.9-library"
    define <5 x float> @f(<5 x float> %a) {
      %r = call <5 x float> @llvm.sqrt.v5f32(<5 x float> %a)
      ret <5 x float> %r
    }"""
    native, older = (lanewise.legalize(text, shader_model=model, check=True).ir for model in (None, "6.3"))
    assert native.count("call <5 x float> @dx.op.unary.v5f32") == 1
    assert older.count("call float @dx.op.unary.f32") == 5
    assert "dxilv1.3-pc-shadermodel6.3-library" in older
    assert errors(native) == []
    assert errors(native.replace("1.9-pc-shadermodel6.9", "1.8-pc-shadermodel6.8")) != []
    with pytest.raises(lanewise.LegalizeError, match="only DXIL has shader models"):
        lanewise.legalize(text, "spirv", shader_model="6.3")


@pytest.mark.parametrize(
    ("stage", "attribute", "model", "cause"),
    [
        ("compute", '"hlsl.wavesize"="32,0,0"', "6.5", "a wave size needs shader model 6.6"),
        ("compute", '"hlsl.wavesize"="32,64,0"', "6.7", "a range of wave sizes needs shader model 6.8"),
        ("mesh", '"hlsl.shader"="mesh"', "6.4", "the mesh stage needs shader model 6.5"),
        ("library", "nounwind", "6.2", "a library needs shader model 6.3"),
    ],
)
def test_llvm_ir_is_refused_what_the_older_model_lacks(stage, attribute, model, cause):
    text = f'target triple = "dxil-pc-shadermodel6.8-{stage}"\ndefine void @main() {attribute} {{\n  ret void\n}}'
    assert f"shadermodel{cause[-3:]}" in lanewise.legalize(text, shader_model=cause[-3:]).ir
    with pytest.raises(lanewise.LegalizeError, match=cause):
        lanewise.legalize(text, shader_model=model)


def test_llvm_ir_loses_the_ops_that_the_older_model_lacks():
    text = """target triple = "dxil-pc-shadermodel6.6-library"
    declare i32 @llvm.dx.dot4add.u8packed(i32, i32, i32)
    define i32 @f(i32 %a, i32 %b, i32 %c) {
      %r = call i32 @llvm.dx.dot4add.u8packed(i32 %a, i32 %b, i32 %c)
      ret i32 %r
    }"""
    assert "dot4Add" in lanewise.legalize(text, shader_model="6.4").ir
    assert "dot4" not in lanewise.legalize(text, shader_model="6.3", check=True).ir
    assert "shadermodel6.6" in lanewise.legalize(text, shader_model="6.9").ir


@pytest.mark.parametrize("model", ["6.10", "5.1", "6", "newest", ""])
def test_an_unknown_model_is_a_usage_error(model):
    with pytest.raises(lanewise.UsageError, match="there is no shader model"):
        lowered("blur_cs", model)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("hash_cs", '"cs", i32 6, i32 9', '"cs", i32 6, i32 8', "Bfrev on vectors needs shader model 6.9"),
        ("hash_cs", r"(VectorStore[^)]*<33 x i32>) %\w+", r"\1 undef", "is stored, and is undef"),
        ("filter_cs", "1024", "1025", "of more than 1024 lanes"),
        ("network_cs", r"tertiary.v16f32\(i32 46", "tertiary.v16f32(i32 47", "no overload for '<16 x float>'"),
        ("reorder_lib", '"lib", i32 6, i32 9', '"lib", i32 6, i32 8', "a reordercoherent resource needs"),
    ],
)
def test_verify_knows_the_rules_of_6_9(name, old, new, message):
    assert errors(text_of(name)) == []
    assert any(message in found for found in errors(re.sub(old, new, text_of(name))))


def test_a_library_is_lowered_with_its_runtime_data(dxc):
    result = lowered("activation_lib", "6.6")
    dxc.validate(result.container)
    assert "fmul fast float" in result.ir


def test_an_update_follows_the_shader_model(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/wide.dxil").write_bytes(shader("wide_cs"))
    for model in ("6.2", "6_5"):
        arguments = ["legalize", str(tmp_path / "in"), "-o", str(tmp_path / "out"), "-j1", "--update"]
        with pytest.raises(SystemExit, match="0"):
            main([*arguments, "--shader-model", model])
        assert container.parse((tmp_path / "out/wide.dxil").read_bytes()).program.shader_model == (6, int(model[2]))
