"""`lanewise.compare` on what AFTER claims beyond BEFORE: attributes, metadata, the interface, and leeway in floats."""

import re

import pytest

import lanewise
from lanewise.driver.options import Options

LOAD = "define {0} @f(ptr %p) {{\n%x = load {0}, ptr %p<<|, {1} !0>>\nret {0} %x\n}}\n!0={2}"
STORE = "define void @f(ptr <<|{}>> %p) <<|{}>> {{\nstore i32 1, ptr %p\nret void\n}}"
EMPTY = "define {} void @f() {} {{\nret void\n}}"
FLOATS = """define float @f(float %a, float %b, float %c) {{\n{}\nret float %r\n}}
declare float @dx.op.tertiary.f32(i32, float, float, float)
declare float @dx.op.dot2.f32(i32, float, float, float, float)"""
SUM = "%m = fmul {0} float %a, %b\n%r = fadd {0} float %m, %c"
FMULADD = "%r = call float @llvm.fmuladd.f32(float %a, float %b, float %c)"
FMAD = "%r = call float @dx.op.tertiary.f32(i32 46, float %a, float %b, float %c)"
DOT = "%r = call float @dx.op.dot2.f32(i32 54, float %a, float %c, float %b, float 1.0)"
BUFFER = """target triple = "spirv1.6-unknown-vulkan1.3-compute"
%P = type <{ <8 x float>, i32 }>
@name = private constant [2 x i8] c"b\\00"
define void @main(i32 %i) {
  %h = call HANDLE @llvm.spv.resource.handlefrombinding.NAME(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.NAME(HANDLE %h, i32 %i)
  %v = load <8 x float>, ptr addrspace(11) %p, align 1
  %w = fneg <8 x float> %v
  store <8 x float> %w, ptr addrspace(11) %p, align 1
  ret void
}
declare HANDLE @llvm.spv.resource.handlefrombinding.NAME(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.NAME(HANDLE, i32)
""".replace("HANDLE", 'target("spirv.VulkanBuffer", [0 x %P], 12, 1)').replace(
    "NAME", "tspirv.VulkanBuffer_a0s_Ps_12_1t"
)


def versions(text):
    """Each `<<before|after>>` is where the two part."""
    return [re.sub(r"<<(.*?)\|(.*?)>>", side, text, flags=re.DOTALL) for side in (r"\1", r"\2")]


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (LOAD.format("i32", "!range", "!{i32 0,i32 4}"), "differs", "returns poison"),
        (LOAD.format("i32", "!range !{i32 0, i32 4}, !other", "!{}"), "differs", "returns poison"),
        (LOAD.format("i32", "!noundef", "!{}").replace("%x =", "store i32 poison, ptr %p\n%x ="), "differs", "noundef"),
        (LOAD.format("ptr", "!nonnull", "!{}"), "differs", "returns poison"),
        (LOAD.format("ptr", "!align", "!{i64 16}"), "unknown", "`!align` on line 2"),
        (LOAD.format("i32", "!invariant.load", "!{}"), "unknown", "`!invariant.load` on line 2"),
        (STORE.format("noalias", ""), "unknown", "`noalias` to %p"),
        (STORE.format("dereferenceable(64)", ""), "unknown", "`dereferenceable` to %p"),
        (STORE.format("readonly", ""), "unknown", "`readonly` to %p, but line 2 may write"),
        (STORE.format("", "memory(none)"), "unknown", "`memory` attribute, but line 2 may write"),
        (STORE.format("", "noreturn"), "unknown", "line 3 returns"),
        ("define i32 @f(i32 <<|returned>> %a) {\nret i32 1\n}", "unknown", "`returned` to %a"),
        (EMPTY.format("<<|internal>>", ""), "differs", "no longer exported"),
        (EMPTY.format("<<spir_kernel|>>", ""), "differs", "calling convention"),
        (EMPTY.format("", '"hlsl.numthreads"="<<8,8|1,1>>,1"'), "differs", "hlsl.numthreads"),
        ("@g = <<global|constant>> i32 0", "differs", "constant in AFTER"),
        ("@g = global i32 0, align <<16|4>>", "differs", "`align 4` in AFTER"),
    ],
)
def test_a_new_claim_does_not_pass_and_an_old_one_does(text, status, words):
    before, after = versions(text)
    found = lanewise.compare(before, after)
    assert (found.status, words in str(found)) == (status, True), str(found)
    if "poison" not in text:
        assert lanewise.compare(after, after).status == "proved"


def test_a_promise_that_the_body_keeps_passes():
    text = STORE.format("writeonly captures(none)", "nounwind willreturn memory(argmem: write)")
    assert lanewise.compare(*versions(text)).status == "proved"


def test_one_function_answers_for_the_promises_of_its_callees():
    text = STORE.format("readonly", "") + "\ndefine void @g(ptr %p) {\ncall void @f(ptr %p)\nret void\n}"
    assert "@g: unknown: in @f, AFTER adds `readonly`" in str(lanewise.compare(*versions(text), functions=["g"]))


@pytest.mark.parametrize(
    "text",
    [
        EMPTY.format("<<hidden|internal>>", ""),
        "@f = <<|internal>> global i32 0",
        "@f = global i32 0<<, align 16|>>",
    ],
)
def test_a_change_that_a_backend_may_make_is_a_warning(text):
    found = lanewise.compare(*versions(text))
    assert (found.ok, [warning.message[:3] for warning in found.warnings]) == (True, ["@f "])
    assert lanewise.compare(*versions(f'target triple = "x86_64-linux"\n{text}'), "scalar").status == "differs"


def test_comparing_nothing_is_no_pass():
    assert lanewise.compare("", EMPTY.format("", "")).status == "unknown"
    for text in (
        "",
        "; a comment",
        "declare void @f()",
        "@g = external global i32",
        '!llvm.ident = !{!0}\n!0 = !{!"x"}',
    ):
        found = lanewise.compare(text, text)
        assert (found.ok, found.status, "nothing to compare" in str(found)) == (False, "unknown", True)


@pytest.mark.parametrize("names", ["x", "xy", ("a",), ("a", 1), None])
def test_names_are_two_strings(names):
    with pytest.raises(lanewise.UsageError, match="two strings"):
        lanewise.compare("", "", names=names)


def test_a_name_may_be_a_path(tmp_path):
    text, path = "define i32 @f(i32 %a) {\nret i32 %a\n}", tmp_path / "a.ll"
    assert lanewise.compare(text, text, names=(path, "b.ll")).names == (str(path), "b.ll")
    assert "ret i32 %a" in lanewise.legalize(text, check=True, name=path).ir


def test_a_switch_is_a_truth_value():
    options = Options.of(verify=0, check="yes", keep_signatures=None)
    assert options.verify is False and options.check is True and options.keep_signatures is False


def test_a_buffer_may_change_its_element_type_but_not_its_stride_or_binding():
    after = lanewise.legalize(BUFFER).ir
    assert lanewise.compare(BUFFER, after).status == "proved"
    for old, new in [("[8 x float], i32", "[8 x float], i64"), ("(i32 0, i32 0, i32 1", "(i32 0, i32 1, i32 1")]:
        assert lanewise.compare(BUFFER, after.replace(old, new)).status == "differs"


@pytest.mark.parametrize(
    ("before", "after", "ok"),
    [
        *((SUM.format(flag), after, bool(flag)) for flag in ("", "contract") for after in (FMULADD, FMAD, DOT)),
        (FMULADD, FMAD, True),
        (FMULADD.replace("fmuladd", "fma"), FMULADD, False),
        ("%r = fadd float %a, %c", FMULADD.replace("%b", "1.0"), True),
        ("%r = fmul float %a, %b", "%r = fmul nsz float %a, %b", False),
        (*versions("%m = fmul <<|nsz>> float %a, %b\n%r = call float @llvm.fabs.f32(float %m)"), True),
        ("br label %l\nl:\n%r = phi nsz float [%a, %0]", "%r = select nsz i1 true, float %a, float %b", True),
    ],
)
def test_leeway_in_floats_comes_from_before(before, after, ok):
    found = lanewise.compare(FLOATS.format(before), FLOATS.format(after), "dxil", effort=0.3)
    assert (found.ok, found.status == "differs") == (ok, not ok), str(found)
