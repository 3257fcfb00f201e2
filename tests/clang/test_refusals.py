"""What cannot become a valid and right container is refused with its cause. These tests run clang."""

import re

import pytest

import lanewise
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.formats.reader import read
from tests.clang.build import committed, compiled

OUT = "RWStructuredBuffer<float> o;"
REFUSED = [
    ("cbuffer C { float a; float2 b; };" + OUT, "o[0] = b.x;", "@b .* at byte 8, and HLSL at byte 4"),
    ("cbuffer C { matrix<float, 2, 3> m; float b; };" + OUT, "o[0] = b;", "@b .* no dimensions of a matrix"),
    ("struct S { float3 p; uint id; }; cbuffer C { S s; };" + OUT, "o[0] = s.id;", "@s .* this load hits no field"),
    ("struct S { float3 p; float r; float4 c; }; cbuffer C { S s; };" + OUT, "o[0] = s.r;", "meant for another field"),
    (
        "struct S { uint4 h; uint3 p; uint a, b, c, d; }; cbuffer C { S s; };" + OUT,
        "uint r; if (i & 1) r = s.a; else r = s.b; o[0] = r;",
        "may be meant for another field, since",
    ),
    ("struct S { uint3 p; uint4 c, d; }; cbuffer C { S s; };" + OUT, "o[0] = s.d.x;", "@s .* for another field"),
    ("struct S { uint a : 4; uint b; }; RWStructuredBuffer<S> s;", "s[0].b = i;", "'s' has a bit-field"),
    ("struct S { uint a : 12; }; RWStructuredBuffer<S> s;", "s[i].a = i;", "bit-fields in 16 bits"),
    ("struct E {}; struct S { uint a; E e; uint b; }; RWStructuredBuffer<S> s;", "s[0].b = i;", "or an empty struct"),
    ("RWStructuredBuffer<uint3> s;", "uint n, m; s.GetDimensions(n, m); s[n] = m;", "stride of 16 bytes, and HLSL 12"),
    (OUT, "o[o.IncrementCounter()] = o.DecrementCounter();", "both incremented and decremented"),
    ("RWBuffer<int> a[2] : register(u0), b : register(u1);", "a[0][0] = b[0];", "'a' and 'b' both take register u1"),
    ("RWBuffer<int> a[], b;", "a[0][0] = b[0];", "no room for the registers of 'b'"),
    ("RasterizerOrderedBuffer<int> a;", "a[0] = 1;", "only a pixel shader"),
    ("struct S { float x[513]; }; RWStructuredBuffer<S> s;", "s[0].x[i] = 1;", "larger than DXIL's 2048 bytes"),
    ("groupshared float g[8193];" + OUT, "g[i] = i; o[0] = g[i + 1];", "32772 bytes of group-shared memory"),
    (OUT + '[RootSignature("UAV(u1)")]', "o[0] = 1;", "does not bind 'o' at register u0"),
    ('RWBuffer<int> a; [RootSignature("UAV(u0)")]', "a[0] = 1;", "needs a descriptor table"),
    (OUT + "NOINLINE float f(uint n) { return n ? f(n - 1) * o[n] + f(n / 2) : 1; }", "o[0] = f(i);", "recursion"),
    ("", "RWStructuredBuffer<float> o; o[0] = 1;", "never bound"),
]


def shader(declarations, body, *flags):
    return compiled(f'#include "common.hlsli"\n{declarations} MAIN {{ {body} }}', *flags)


@pytest.mark.parametrize(("declarations", "body", "cause"), REFUSED, ids=[cause for *_, cause in REFUSED])
def test_the_cause_is_named_with_a_line(tool, declarations, body, cause):
    tool("clang-22")
    with pytest.raises(lanewise.LegalizeError, match=cause) as caught:
        lanewise.legalize(shader(declarations, body, "-O2"), level=0, container=True)
    assert caught.value.diagnostic.line


@pytest.mark.parametrize(
    ("members", "advice", "followed"),
    [
        ("float a; float2 b;", "byte 4 is c0.y", "float a : packoffset(c0.x); float2 b : packoffset(c0.y);"),
        ("float a : packoffset(c0.x); float2 b : packoffset(c0.z);", "fill each gap", "float a, gap; float2 b;"),
        ("matrix<float, 3, 4> m; float2 b;", r"`float3 m\[4\]` for a float3x4", "float3 m[4]; float2 b;"),
    ],
)
def test_the_advice_for_a_constant_buffer_leads_to_a_container(tool, members, advice, followed):
    tool("clang-22")
    refused, accepted = (shader(f"cbuffer C {{ {each} }};" + OUT, "o[0] = b.x;") for each in (members, followed))
    with pytest.raises(lanewise.LegalizeError) as caught:
        lanewise.legalize(refused, level=0, container=True)
    assert re.search(advice, caught.value.diagnostic.note)
    assert lanewise.legalize(accepted, level=0, container=True).container


def test_a_write_to_one_lane_of_a_typed_element_passes_the_check(tool):
    """It writes the whole element, also where a trial lays another buffer over this one."""
    tool("clang-22")
    body = "uint x = o[i + 8]; t[i].y = x; t[i + 16][x & 3] += 7; t[i + 32].w++; o[i] = x;"
    text = shader("RWStructuredBuffer<uint> o; RWBuffer<uint4> t;", body)
    assert lanewise.legalize(text, level=0, container=True, check=True).container


def test_the_handle_of_a_buffer_of_matrices_states_their_alignment_as_dxc_does(tool):
    tool("clang-22")
    text = shader("RWStructuredBuffer<matrix<float, 3, 4> > m;", "m[i] = m[i + 8];")
    assert "{ i32 4620, i32 48 }" in lanewise.legalize(text, level=0, container=True).ir


def test_other_stages_have_no_signatures(tool):
    tool("clang-22")
    text = compiled("float main(float x : A) : SV_Target { return x; }", stage="pixel")
    with pytest.raises(lanewise.LegalizeError, match="drops the signatures of a pixel shader"):
        lanewise.legalize(text, container=True)


def test_debug_info_is_dropped_with_a_warning(tool, dxc):
    tool("clang-22")
    text = shader(OUT, "for (uint k = 0; k < i; k++) o[k] = i;", "-debug-info-kind=constructor", "-dwarf-version=4")
    result = lanewise.legalize(text, container=True)
    dxc.validate(result.container)
    assert ["debug info" in warning.message for warning in result.warnings] == [True]


@pytest.mark.parametrize(
    ("name", "model", "options", "cause"),
    [
        ("narrow", 1, {}, "16-bit types need shader model 6.2"),
        ("tables", 5, {}, "wave size needs shader model 6.6"),
        ("typed", 6, {"stages": "scalarize"}, "needs every stage"),
        ("typed", 6, {"target": "scalar"}, "no dx.op calls"),
    ],
)
def test_a_model_or_an_option_that_does_not_fit(name, model, options, cause):
    with pytest.raises(lanewise.LegalizeError, match=cause):
        lanewise.legalize(committed(name, model=model), container=True, **options)


@pytest.mark.parametrize(
    "test",
    ["if (i & 1)", "if (__builtin_hlsl_wave_is_first_lane())", "uint k = 0; while (o[i + k]) k++; if (k & 1)"],
)
def test_an_index_that_clang_made_of_two_branches_is_non_uniform(tool, test):
    tool("clang-22")
    text = shader("RWBuffer<int> a[2];" + OUT, f"{test} a[1][0] = 5; else a[0][0] = 5;", "-O2")
    handles = re.findall(
        r"createHandleFromBinding\(.*, i32 (\S+), i1 (\w+)\)", lanewise.legalize(text, container=True).ir
    )
    assert handles and all(index.isdecimal() or marked == "true" for index, marked in handles)


def test_the_stride_of_a_buffer_that_clang_pads_is_refused():
    handle = 'target("dx.RawBuffer", { <3 x float>, [4 x i8], i32 }, 1, 0)'
    text = f"""target triple = "dxil-pc-shadermodel6.6-compute"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
  %h = call {handle} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %n = call i32 @llvm.dx.resource.getdimensions.x({handle} %h)
  %p = call ptr @llvm.dx.resource.getpointer({handle} %h, i32 0)
  store i32 %n, ptr %p
  ret void
}}
declare {handle} @llvm.dx.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare i32 @llvm.dx.resource.getdimensions.x({handle})
declare ptr @llvm.dx.resource.getpointer({handle}, i32)"""
    with pytest.raises(lanewise.LegalizeError, match=r"GetDimensions .* a stride of \d+ bytes, and HLSL 16"):
        lanewise.legalize(text, container=True)


@pytest.mark.parametrize(
    ("body", "guards"),
    [
        ("for (uint k = 0; k < 8; k++) if (k == i) { o[i] = COUNT; break; }", 1),
        ("for (uint k = 0; k < 8; k++) if (k == i) { o[i] = k; break; } o[0] = COUNT;", 0),
        ("uint k = 0; while (true) { if (k == i) break; k++; } o[i] = k + COUNT;", 0),
    ],
)
def test_only_a_wave_op_before_a_break_is_tied_to_its_loop(tool, dxc, body, guards):
    tool("clang-22")
    text = shader(OUT, body.replace("COUNT", "__builtin_hlsl_wave_active_count_bits(true)"), "-O0")
    result = lanewise.legalize(text, container=True)
    dxc.validate(result.container)
    assert len(re.findall(r"load i32, .*@dx.break.cond", result.ir)) == guards


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_short_bit_field_is_told_from_a_16_bit_integer(tool, level):
    tool("clang-22")
    flags = level, "-fnative-half-type", "-fnative-int16-type"
    buffer, body = "typedef unsigned short Short; struct S {{ {} }}; RWStructuredBuffer<S> s;", "s[i].a = s[0].a & 7;"
    with pytest.raises(lanewise.LegalizeError, match="bit-fields in 16 bits"):
        lanewise.legalize(shader(buffer.format("uint a : 12;"), body, *flags), level=0, container=True)
    for fields, stride in (("Short a;", 2), ("uint a : 12; uint b;", 8)):
        result = lanewise.legalize(shader(buffer.format(fields), body, *flags), level=0, container=True)
        assert [each.size for each in Program(read(result.container)).resources.all] == [stride]
