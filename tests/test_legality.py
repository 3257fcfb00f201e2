"""In each module, exactly the lines marked `; illegal` must be reported."""

from dataclasses import replace

import pytest

import lanewise
from lanewise_frontend.targets import target_file


def check(text, target="dxil"):
    marked = {n: line.partition("; illegal")[2] for n, line in enumerate(text.split("\n"), 1) if "; illegal" in line}
    found = lanewise.verify(text, target)
    assert [d.line for d in found] == list(marked), "\n".join(map(str, found))
    for diagnostic in found:
        assert marked[diagnostic.line].strip(": ") in diagnostic.message


def test_signature_glue_is_legal():
    check("""
    declare { <2 x float>, i8 } @g(<3 x float>, i8)
    define [1 x <2 x float>] @f(<4 x float> %v, i8 %b) {
      %x = extractelement <4 x float> %v, i64 3
      %wide = zext i8 %b to i32
      %byte = trunc i32 %wide to i8
      %a0 = insertelement <3 x float> poison, float %x, i32 0
      %a1 = insertelement <3 x float> %a0, float %x, i32 1
      %pair = call { <2 x float>, i8 } @g(<3 x float> %a1, i8 %byte)
      %first = extractvalue { <2 x float>, i8 } %pair, 0
      %second = extractvalue { <2 x float>, i8 } %pair, 1
      %signed = sext i8 %second to i32
      %y = extractelement <2 x float> %first, i32 1
      %r0 = insertelement <2 x float> zeroinitializer, float %y, i32 0
      %r = insertvalue [1 x <2 x float>] poison, <2 x float> %r0, 0
      ret [1 x <2 x float>] %r
    }""")


def test_work_on_vectors_is_not_glue():
    check("""
    define <2 x i32> @f(<2 x i32> %v, <2 x i16> %h, i32 %i) {
      %sum = add <2 x i32> %v, %v ; illegal: '<2 x i32>'
      %a = extractelement <2 x i32> %sum, i32 0 ; illegal
      %b = extractelement <2 x i32> %v, i32 %i ; illegal
      %dead = insertelement <2 x i32> poison, i32 %a, i32 0 ; illegal
      %both = insertelement <2 x i32> poison, i32 %a, i32 0 ; illegal
      %c = extractelement <2 x i32> %both, i32 0 ; illegal
      %moved = insertelement <2 x i32> %both, i32 %b, i32 %i ; illegal
      %turned = shufflevector <2 x i32> %v, <2 x i32> poison, <2 x i32> <i32 1, i32 0> ; illegal
      %wide = zext <2 x i16> %h to <2 x i32> ; illegal
      call <2 x i32> @f(<2 x i32> %wide, <2 x i16> %h, i32 0)
      call <2 x i32> @f(<2 x i32> %both, <2 x i16> %h, i32 0)
      call <2 x i32> @f(<2 x i32> %turned, <2 x i16> %h, i32 0)
      ret <2 x i32> %moved
    }""")


def test_a_vector_target_cuts_and_joins_by_shuffles():
    check(
        """
    declare <6 x float> @g(<6 x float>) ; illegal: in its signature
    define <6 x float> @f(<6 x float> %v) { ; illegal: in its signature
      %low = shufflevector <6 x float> %v, <6 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
      %sum = fadd <3 x float> %low, %low
      %all = shufflevector <3 x float> %sum, <3 x float> %low, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
      %spread = shufflevector <6 x float> %v, <6 x float> poison, <6 x i32> zeroinitializer ; illegal
      %one = fadd <1 x float> zeroinitializer, zeroinitializer ; illegal: <1 x float>
      call <6 x float> @g(<6 x float> %spread)
      ret <6 x float> %all
    }""",
        "spirv",
    )


def test_variables():
    check("""
    %fine = type { [2 x [2 x float]], target("dx.TypedBuffer", <4 x float>, 1, 0, 0) }
    @vector = global <2 x float> zeroinitializer ; illegal
    @nested = external global [2 x [2 x float]] ; illegal: nested arrays
    @field = global { i32, [2 x <2 x float>] } zeroinitializer ; illegal: '<2 x float>'
    @odd = global { i24 } zeroinitializer ; illegal: 'i24'
    @buffer = external addrspace(2) global [4 x <4 x float>]
    @name = private constant [2 x i8] c"a\\00"
    @table = private constant [2 x i8] c"a\\00" ; illegal: 'i8'
    @flat = global [4 x float] zeroinitializer
    @inside = global ptr getelementptr (i8, ptr @flat, i32 4) ; illegal: 'i8'
    declare void @bind(ptr)
    define void @f(i32 %i) {
      %a = alloca %fine
      %b = alloca [2 x [2 x i32]] ; illegal
      call void @bind(ptr @name)
      %t = getelementptr i16, ptr @table, i32 %i
      %row = getelementptr [4 x <4 x float>], ptr addrspace(2) @buffer, i32 0, i32 %i
      %lanes = load <4 x float>, ptr addrspace(2) %row ; illegal
      %x = load float, ptr getelementptr (<2 x float>, ptr @flat, i32 1) ; illegal
      ret void
    }""")


def test_bytes_are_legal_only_in_foreign_memory():
    check("""
    @own = global [4 x i32] zeroinitializer
    define void @f(ptr %p, i1 %c) {
    entry:
      %either = select i1 %c, ptr @own, ptr %p
      %at = getelementptr i8, ptr %either, i32 1
      %byte = load i8, ptr %at
      %wide = zext i8 %byte to i32
      %back = trunc i32 %wide to i8
      store i8 %back, ptr %p
      %twice = add i8 %byte, %byte ; illegal
      %odd = load i24, ptr %p ; illegal
      br label %loop
    loop:
      %walk = phi ptr [ @own, %entry ], [ %next, %loop ]
      %next = getelementptr i8, ptr %walk, i32 4 ; illegal
      store i8 0, ptr %walk ; illegal
      br label %loop
    }""")


INTRINSICS = """
    declare float @dx.op.unary.f32(i32, float)
    declare double @dx.op.unary.f64(i32, double)
    declare half @dx.op.unary.f16(i32, float)
    declare float @dx.op.waveActiveOp.f32(i32, float, i8, i8)
    declare void @llvm.dx.store.output.v4f32(i32, i32, i32, i8, i32, <4 x float>)
    define void @f(float %x, double %d, ptr %p, i8 %b) {
      call float @dx.op.unary.f32(i32 13, float %x)
      call double @dx.op.unary.f64(i32 6, double %d)
      call double @dx.op.unary.f64(i32 13, double %d) ; illegal: no overload for 'double'
      call float @dx.op.unary.f32(i32 35, float %x) ; illegal: class 'binary'
      call float @dx.op.unary.f32(i32 999, float %x) ; illegal: opcode
      call half @dx.op.unary.f16(i32 13, float %x) ; illegal: @dx.op.unary.f32
      call float @dx.op.waveActiveOp.f32(i32 119, float %x, i8 0, i8 0)
      call float @dx.op.waveActiveOp.f32(i32 119, float %x, i8 %b, i8 0) ; illegal: 'i8'
      call float @llvm.sin.f32(float %x) ; illegal: @llvm.sin.f32
      call void @llvm.dx.store.output.v4f32(i32 0, i32 0, i32 0, i8 0, i32 0, <4 x float> zeroinitializer)
      call void @llvm.memset.inline.p0.i32(ptr %p, i8 0, i32 4, i1 false) ; illegal: 'memset'
      %n = fneg float %x ; illegal: 'fneg'
      %z = freeze float %x ; illegal: 'freeze'
      %long = fpext float %x to fp128 ; illegal: 'fp128'
      ret void
    }"""


def test_dxil_ops():
    check(INTRINSICS)


CALLS = {
    "inline assembly": '%r = call i32 asm "mov $0, $1", "=r,r"(i32 %x)',
    "indirect call": "%r = call i32 %p(i32 %x)",
    "'callbr' instruction": '%r = callbr i32 asm "", "=r,r"(i32 %x) to label %next []\nnext:',
    "'invoke' instruction": "%r = invoke i32 %p(i32 %x) to label %next unwind label %pad\n"
    "pad:\n%e = landingpad i32 cleanup\nret i32 0\nnext:",
    "'indirectbr' instruction": "indirectbr ptr %p, [label %next]\nnext:\n%r = add i32 %x, 1",
}


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize("cause", CALLS)
def test_dxil_has_only_direct_calls_and_branches(cause, level):
    text = f"define i32 @f(ptr %p, i32 %x) personality ptr @f {{\n{CALLS[cause]}\nret i32 %r\n}}"
    assert [(d.line, d.message) for d in lanewise.verify(text, "dxil")] == [(2, f"target 'dxil' has no {cause}")]
    assert lanewise.verify(text, "scalar") == []
    with pytest.raises(lanewise.LegalizeError, match=rf"a\.ll:2:.* has no {cause}"):
        lanewise.legalize(text, "dxil", level=level, name="a.ll")


def test_dxil_has_no_assembly_outside_functions():
    text = 'module asm ".globl g"\ndeclare void @g()\n'
    assert lanewise.verify(text, "scalar") == []
    with pytest.raises(lanewise.LegalizeError, match="has no inline assembly"):
        lanewise.legalize(text, "dxil")


def test_the_scalar_target_keeps_intrinsics():
    assert lanewise.verify(INTRINSICS, "scalar") == []


def test_unknown_intrinsics_and_scalable_vectors():
    check(
        """
    define void @f(ptr %p, <vscale x 2 x i32> %s) { ; illegal: scalable
      %v = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, <2 x i1> splat (i1 true), <2 x i32> poison) ; illegal
      %x = extractelement <vscale x 2 x i32> %s, i32 0 ; illegal: scalable
      %clock = call i64 @llvm.readcyclecounter()
      ret void
    }""",
        "scalar",
    )


def test_only_the_targets_data_decides():
    target = replace(target_file.load("opencl"), lanes={"half": (2,)}, scalar_only=("fdiv",), illegal=("icmp.ult",))
    check(
        """
    define void @f(<2 x half> %h, <2 x float> %f, i32 %i) { ; illegal: in its signature
      %a = fadd <2 x half> %h, %h
      %b = fdiv <2 x half> %h, %h ; illegal: on vectors
      %c = fadd <2 x float> %f, %f ; illegal
      %d = icmp ult i32 %i, 1 ; illegal
      %e = icmp ugt i32 %i, 1
      ret void
    }""",
        target,
    )


def test_the_triple_gives_the_default_target():
    text = "@g = global <4 x float> zeroinitializer\n"
    assert lanewise.verify('target triple = "spirv-unknown-vulkan1.3-compute"\n' + text) == []
    assert str(lanewise.verify(text, name="a.ll")[0]).startswith("a.ll:1:1: error: target 'dxil'")


def test_invalid_ir_is_an_error_not_a_finding():
    with pytest.raises(lanewise.InputError, match=r"a\.ll:1:"):
        lanewise.verify("@g = global i32 1.5", name="a.ll")


def test_an_unknown_intrinsic_is_blamed_and_not_its_type():
    text = """define <8 x float> @f(<8 x float> %a) {
      %r = call <8 x float> @llvm.ssa.copy.v8f32(<8 x float> %a)
      ret <8 x float> %r
    }"""
    with pytest.raises(lanewise.LegalizeError, match=r"has no @llvm\.ssa\.copy\.v8f32 on '<8 x float>'"):
        lanewise.legalize(text, "dxil")


@pytest.mark.parametrize("check", [lanewise.verify, lanewise.legalize])
def test_what_opt_prints_for_no_input_is_empty(check):
    with pytest.raises(lanewise.InputError, match="no function and no variable"):
        check("; ModuleID = '<stdin>'\nsource_filename = \"<stdin>\"\n")


def test_an_unknown_dx_intrinsic_is_refused_for_spirv():
    text = (
        "declare i32 @llvm.dx.novel(i32)\ndefine i32 @f(i32 %x) {\n%y = call i32 @llvm.dx.novel(i32 %x)\nret i32 %y\n}"
    )
    with pytest.raises(lanewise.LegalizeError, match=r"no @llvm\.dx\.novel"):
        lanewise.legalize(text, "spirv")
