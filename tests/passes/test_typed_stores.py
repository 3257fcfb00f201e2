"""A typed buffer or texture has no partial store: each write is one call with a whole element."""

import pytest

import lanewise

BUFFER = 'target("dx.TypedBuffer", <4 x float>, 1, 0, 0)'
TEXTURE = 'target("dx.Texture", <4 x float>, 1, 0, 0, 1)'
MODULE = """target triple = "dxil-pc-shadermodel6.6-library"
define void @f(<4 x float> %v, float %x, i32 %i, i32 %j, i1 %c, ptr %from) {{
entry:
  %h = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(HANDLE %h, i32 %i)
  %q = call ptr @llvm.dx.resource.getpointer(HANDLE %h, i32 %j)
  %lane = and i32 %j, 3
  {}
  ret void
}}
define internal void @set(ptr %to, <4 x float> %v) {{
  store <4 x float> %v, ptr %to
  ret void
}}"""
OTHER = """%g = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 4, i32 %lane, ptr null)
    %o = call ptr @llvm.dx.resource.getpointer(HANDLE %g, i32 %j)"""
# Each body, with the numbers of elements that its output reads and writes.
CASES = {
    "whole": ("store <4 x float> %v, ptr %p", 0, 1),
    "volatile": ("store volatile <4 x float> %v, ptr %p", 0, 1),
    "poison lanes": ("%w = insertelement <4 x float> poison, float %x, i32 1; store <4 x float> %w, ptr %p", 0, 1),
    "changed lane": (
        "%a = load <4 x float>, ptr %p; %w = insertelement <4 x float> %a, float %x, i32 1"
        "; store <4 x float> %w, ptr %p",
        0,
        1,
    ),
    "another type": ("%w = bitcast <4 x float> %v to <2 x i64>; store <2 x i64> %w, ptr %p", 0, 1),
    "array": ("store [4 x i32] [i32 1, i32 2, i32 3, i32 4], ptr %p", 0, 1),
    "first lane": ("store float %x, ptr %p", 1, 1),
    "lane": ("%a = getelementptr i8, ptr %p, i32 8; store i32 %i, ptr %a", 1, 1),
    "variable lane": ("%a = getelementptr float, ptr %p, i32 %lane; store float %x, ptr %a", 1, 1),
    "variable bytes": ("%n = shl i32 %lane, 2; %a = getelementptr i8, ptr %p, i32 %n; store float %x, ptr %a", 1, 1),
    "two lanes": ("%a = getelementptr i8, ptr %p, i32 4; store <2 x float> splat (float 1.0), ptr %a, align 4", 1, 1),
    "half a lane": ("%a = getelementptr i16, ptr %p, i32 %lane; store i16 7, ptr %a", 1, 1),
    "copy": ("call void @llvm.memcpy(ptr align 4 %p, ptr align 4 %from, i32 16, i1 false)", 0, 1),
    "fill": ("call void @llvm.memset(ptr align 4 %p, i8 0, i32 16, i1 false)", 0, 1),
    "short fill": ("call void @llvm.memset(ptr align 4 %p, i8 0, i32 8, i1 false)", 1, 1),
    "fill of any length": ("call void @llvm.memset(ptr %p, i8 1, i32 %lane, i1 false)", 1, 1),
    "empty fill": ("call void @llvm.memset(ptr %p, i8 1, i32 0, i1 false)", 0, 0),
    "masked": ("call void @llvm.masked.store(<4 x float> %v, ptr %p, <4 x i1> splat (i1 true))", 0, 1),
    "select": ("%a = select i1 %c, ptr %p, ptr %q; store <4 x float> %v, ptr %a", 0, 1),
    "select of lanes": (
        "%y = getelementptr float, ptr %q, i32 1; %a = select i1 %c, ptr %p, ptr %y; store float %x, ptr %a",
        1,
        1,
    ),
    "two resources": (
        f"br i1 %c, label %other, label %join; other:; {OTHER}; br label %join; join:"
        "; %a = phi ptr [%p, %entry], [%o, %other]; store <4 x float> %v, ptr %a",
        0,
        2,
    ),
    "loop": (
        "br label %loop; loop:; %a = phi ptr [%p, %entry], [%b, %loop]; %n = phi i32 [0, %entry], [%m, %loop]"
        "; store float %x, ptr %a; %b = getelementptr float, ptr %a, i32 1; %m = add i32 %n, 1"
        "; %more = icmp ult i32 %n, %lane; br i1 %more, label %loop, label %end; end:",
        1,
        1,
    ),
    "variable": ("%a = alloca ptr; store ptr %p, ptr %a; %b = load ptr, ptr %a; store <4 x float> %v, ptr %b", 0, 1),
    "callee": ("call void @set(ptr %p, <4 x float> %v)", 0, 1),
}


def module(body, handle=BUFFER):
    return MODULE.format(body.replace("; ", "\n")).replace("HANDLE", handle)


def calls(text, name):
    return sum("call " in line and f"@llvm.dx.resource.{name}" in line for line in text.splitlines())


@pytest.mark.parametrize("name", CASES)
def test_each_write_is_one_whole_store(name):
    body, reads, writes = CASES[name]
    for target, level, handle in (("dxil", 0, BUFFER), ("scalar", 1, TEXTURE), ("dxil", 2, BUFFER)):
        source = module(body, handle)
        output = lanewise.legalize(source, target, level=level).ir
        assert (calls(output, "load."), calls(output, "store.")) == (reads, writes)
        assert calls(output, "store.texture") == (writes if handle == TEXTURE else 0)
        assert lanewise.compare(source, output, target, prove=level == 2 and not reads, effort=0.2).ok


@pytest.mark.parametrize("name", ["first lane", "variable lane", "select of lanes", "short fill"])
def test_verify_rejects_a_partial_store(name):
    assert any("whole element" in found.message for found in lanewise.verify(module(CASES[name][0]), "scalar"))


@pytest.mark.parametrize(("old", "new"), [("i32 8", "i32 4"), ("ptr %p, i32 8", "ptr %q, i32 8")])
def test_compare_sees_a_wrong_lane_or_element(old, new):
    source = module(CASES["lane"][0])
    assert lanewise.compare(source, lanewise.legalize(source.replace(old, new)).ir).status == "differs"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("%a = select i1 %c, ptr %p, ptr %from; store float %x, ptr %a", "or to other memory"),
        ("store ptr %p, ptr %from", "cannot be followed"),
        ("%a = getelementptr float, ptr %p, i32 4; store float %x, ptr %a", "runs out of"),
        ("store atomic float %x, ptr %p monotonic, align 4", "whole element"),
    ],
)
def test_what_cannot_be_written_whole_is_refused(body, cause):
    with pytest.raises(lanewise.LegalizeError, match=cause):
        lanewise.legalize(module(body))


@pytest.mark.parametrize(("target", "kept"), [("spirv", "store <4 x float> %v"), ("scalar", "store.typedbuffer")])
def test_a_texel_of_a_vulkan_image_is_stored_whole(target, kept):
    image = 'target("spirv.Image", float, 5, 2, 0, 0, 2, 1)'
    source = module(CASES["whole"][0], image).replace("llvm.dx.", "llvm.spv.").partition("\n")[2]
    assert kept in lanewise.legalize(source, target, check=True, keep_signatures=True).ir
    with pytest.raises(lanewise.LegalizeError, match="would be split"):
        lanewise.legalize(source.replace("store <4 x float> %v, ptr %p", CASES["fill"][0]), target)
