"""What cannot be made right for SPIR-V is refused with its line and cause, and `verify` agrees."""

import pytest

import lanewise
from tests.spirv.shader import BIND, CELL, ODD, library, result, shader, with_image

STEP = "define i32 @f(ptr %p, i32 %i) {; %q = getelementptr i32, ptr %p, i32 %i; %v = load i32, ptr %q; ret i32 %v; }"
ONE = shader(result(1), A="i32")


def on_cell(access, element="i32"):
    return shader(f"%p = A[0]; {access}", A=element)


def reading(variable, space):
    return shader(f"%v = load i32, ptr addrspace({space}) @x; {result('%v')}", variable, A="i32")


REFUSED = {
    "steps through a pointer from outside": library(STEP),
    "no select of pointers": library(
        "define void @f(ptr %p, ptr %o, i1 %c) {; %q = select i1 %c, ptr %p, ptr %o; store i32 0, ptr %q; ret void; }"
    ),
    "no 'ptrtoint'": library("define i64 @f(ptr %p) {; %n = ptrtoint ptr %p to i64; ret i64 %n; }"),
    "is an OpenCL kernel": library("define spir_kernel void @k() {; ret void; }"),
    "OpenCL's global memory": library("define void @f(ptr addrspace(1) %p) {; ret void; }"),
    "takes '<5 x float>' from its host": 'target triple = "spirv64"\n'
    "define spir_kernel void @k(<5 x float> %v) { ret void }",
    "built-in of OpenCL C": 'target triple = "spirv32-unknown-vulkan"\ndeclare void @_Z1gv()\n'
    "define void @f() {\ncall void @_Z1gv()\nret void\n}",
    "under this triple": library(STEP.replace("i32 %i;", "i32 2;")).replace("spirv1.6", "spirv32"),
    "no recursion": library("define void @f() {; call void @f(); ret void; }"),
    "no indirect call": library("define void @f(ptr %g) {; call void %g(); ret void; }"),
    "variable length": library(
        "define void @f(i32 %n) {; %a = alloca i32, i32 %n; store volatile i32 0, ptr %a; ret void; }"
    ),
    "a loop with two entries": shader(
        f"{ODD}; br i1 %odd, label %x, label %y; x:; {result('1')}; br label %y; y:; %p = A[0]"
        f"; %v = load volatile i32, {CELL} %p; %c = icmp eq i32 %v, 0; br i1 %c, label %x, label %z; z:",
        A="i32",
    ),
    "has no linker": shader("call void @g()", "declare void @g()"),
    "only to zero": shader(
        f"%v = load i32, ptr addrspace(3) @n; {result('%v')}", "@n = addrspace(3) global i32 7", A="i32"
    ),
    "GetDimensions": shader(f"%n = call i32 @llvm.spv.resource.getdimensions.x({{A}} %A); {result('%n')}", A="i32"),
    "no @llvm.spv.wave.prefix.sum": shader(
        f"%n = call i32 @llvm.spv.wave.prefix.sum.i32(i32 %id); {result('%n')}",
        "declare i32 @llvm.spv.wave.prefix.sum.i32(i32)",
        A="i32",
    ),
    "descriptor set or binding": shader(result("1"), A="i32").replace("(i32 0, i32 0,", "(i32 -17, i32 0,"),
    "one name": shader(f"{result(1)}; %p = B[0]; store i32 2, {CELL} %p", A="i32", B="i32").replace('c"B', 'c"A'),
    "no typed buffer of 'double'": with_image(f"%p = T[0]; store double 1.0, {CELL} %p", "double", 8, 0),
    "typed buffer of 64-bit integers": with_image(f"%p = T[0]; store i64 1, {CELL} %p", "i64", 8, 40),
    "holds 'i1'": on_cell(f"store i1 true, {CELL} %p", "i1"),
    "'cmpxchg'": on_cell(f"cmpxchg {CELL} %p, i32 0, i32 1 monotonic monotonic"),
    "'atomicrmw fadd'": on_cell(f"atomicrmw fadd {CELL} %p, float 1.0 monotonic", "float"),
    "an atomic store to a plain one": on_cell(f"store atomic i32 1, {CELL} %p release, align 4"),
    "only on structured buffers": with_image(f"%p = T[0]; atomicrmw add {CELL} %p, i32 1 monotonic", "i32", 4, 33),
    "names no memory": shader("fence seq_cst"),
    "cannot compile @llvm.readcyclecounter": shader("%t = call i64 @llvm.readcyclecounter()"),
    "@__spirv_ControlBarrier is called but not defined": shader(
        "call void @__spirv_ControlBarrier(i32 2, i32 2, i32 264)",
        "declare void @__spirv_ControlBarrier(i32, i32, i32)",
    ),
    "is used but not defined": reading("@x = external addrspace(10) global i32", 10),
    "belongs to no binding": reading("@x = external addrspace(12) global i32", 12),
    "no storage class": reading("@x = external addrspace(77) global i32", 77),
    "hlsl.numthreads": ONE.replace('"hlsl.numthreads"="4,1,1"', ""),
    "a string for the name": ONE.replace("ptr @A)", "ptr null)"),
    "handle is never set": ONE.replace("%A, i32 %id", "poison, i32 %id"),
    "are constants": shader(
        f"%h = call {{A}} {BIND}(i32 0, i32 %id, i32 1, i32 0, ptr @A); %p = A[%h, 0]; store i32 1, {CELL} %p", A="i32"
    ),
    "a constant axis": shader(f"%v = call i32 @llvm.spv.thread.id.i32(i32 %id); {result('%v')}", A="i32"),
    "only for Vulkan": 'target triple = "spirv64"\ndefine void @f() {\ncall void @llvm.spv.discard()\nret void\n}',
    "a pointer to pass it has no type": library(
        "declare void @g(ptr); define void @f() {; %a = alloca i32; call void @g(ptr %a); ret void; }"
    ),
    "is variadic": library("define void @f(...) {; ret void; }"),
    "allows no call of one": ONE + 'define void @b() "hlsl.shader"="pixel" {\ncall void @main()\nret void\n}',
    "runs past the end": on_cell(f"store i64 1, {CELL} %p"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_it_is_refused_with_its_cause_and_verify_agrees(cause):
    with pytest.raises(lanewise.LegalizeError) as raised:
        lanewise.legalize(REFUSED[cause])
    assert cause in raised.value.diagnostic.message and raised.value.diagnostic.line
    assert any(cause in found.message and found.severity == "error" for found in lanewise.verify(REFUSED[cause]))
