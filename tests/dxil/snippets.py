"""A small DXIL module in LLVM 3.7's text, around a snippet of code. It declares only what the snippet uses."""

from __future__ import annotations

import re

from lanewise_frontend.dxil.flags import exact_flags
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.formats.reader import read

H, F4, I4 = "%dx.types.Handle", "%dx.types.ResRet.f32", "%dx.types.ResRet.i32"
_SYMBOLS = f"""
@shared = addrspace(3) global [8 x float] undef, align 4
@other = addrspace(3) global [8 x float] undef, align 4
@table = internal constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]
declare {H} @dx.op.createHandle(i32, i8, i32, i32, i1) #1
declare {H} @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0
declare {H} @dx.op.annotateHandle(i32, {H}, %dx.types.ResourceProperties) #0
declare i32 @dx.op.threadId.i32(i32, i32) #0
declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #2
declare float @dx.op.unary.f32(i32, float) #0
declare double @dx.op.unary.f64(i32, double) #0
declare i32 @dx.op.binary.i32(i32, i32, i32) #0
declare half @dx.op.binary.f16(i32, half, half) #0
declare i32 @dx.op.dot4AddPacked.i32(i32, i32, i32, i32) #0
declare void @dx.op.barrier(i32, i32) #3
declare void @dx.op.discard(i32, i1) #2
declare i1 @dx.op.waveAnyTrue(i32, i1) #2
declare i1 @dx.op.checkAccessFullyMapped.i32(i32, i32) #1
declare %dx.types.Dimensions @dx.op.getDimensions(i32, {H}, i32) #1
declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, {H}, i32) #1
declare {F4} @dx.op.sample.f32(i32, {H}, {H}, float, float, float, float, i32, i32, i32, float) #1
declare {F4} @dx.op.sampleBias.f32(i32, {H}, {H}, float, float, float, float, i32, i32, i32, float, float) #1
declare {F4} @dx.op.sampleLevel.f32(i32, {H}, {H}, float, float, float, float, i32, i32, i32, float) #1
declare {I4} @dx.op.rawBufferLoad.i32(i32, {H}, i32, i32, i8, i32) #1
declare void @dx.op.rawBufferStore.i32(i32, {H}, i32, i32, i32, i32, i32, i32, i8, i32) #2
declare void @dx.op.bufferStore.f32(i32, {H}, i32, i32, float, float, float, float, i8) #2
declare float @llvm.fabs.f32(float) #0
declare float @imported(float) #0
""".strip().splitlines()

_MODULE = """\
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"
%dx.types.Handle = type {{ i8* }}
%dx.types.ResRet.f32 = type {{ float, float, float, float, i32 }}
%dx.types.ResRet.i32 = type {{ i32, i32, i32, i32, i32 }}
%dx.types.CBufRet.i32 = type {{ i32, i32, i32, i32 }}
%dx.types.Dimensions = type {{ i32, i32, i32, i32 }}
%dx.types.ResBind = type {{ i32, i32, i32, i8 }}
%dx.types.ResourceProperties = type {{ i32, i32 }}
%Typed = type {{ <4 x float> }}
%Plain = type {{ i32 }}
{symbols}
{code}
attributes #0 = {{ nounwind readnone }}
attributes #1 = {{ nounwind readonly }}
attributes #2 = {{ nounwind }}
attributes #3 = {{ noduplicate nounwind }}
!dx.version = !{{!0}}
!dx.valver = !{{!1}}
!dx.shaderModel = !{{!2}}
!dx.resources = !{{!3}}
!dx.entryPoints = !{{!4}}
!0 = !{{i32 1, i32 {minor}}}
!1 = !{{i32 1, i32 8}}
!2 = !{{!"{stage}", i32 6, i32 {minor}}}
!3 = !{{!5, !6, !7, !8}}
!4 = !{{void ()* @main, !"main", {signatures}, !3, !9}}
!5 = !{{!10}}
!6 = !{{!11, !12}}
!7 = !{{!13}}
!8 = !{{!14}}
!9 = !{{i32 0, i64 0{threads}}}
!10 = !{{i32 0, %Typed* undef, !"", i32 0, i32 0, i32 1, i32 2, i32 0, !15}}
!11 = !{{i32 0, %Plain* undef, !"", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}}
!12 = !{{i32 1, %Typed* undef, !"", i32 0, i32 1, i32 1, i32 10, i1 false, i1 false, i1 false, !15}}
!13 = !{{i32 0, %Plain* undef, !"", i32 0, i32 0, i32 1, i32 4, null}}
!14 = !{{i32 0, %Plain* undef, !"", i32 0, i32 0, i32 1, i32 0, null}}
!15 = !{{i32 0, i32 9}}
!16 = !{{i32 8, i32 1, i32 1}}
!17 = !{{!18, !19, null}}
!18 = !{{!20}}
!19 = !{{!21}}
!20 = !{{i32 0, !"N", i8 5, i8 0, !22, i8 {interpolation}, i32 1, i8 1, i32 0, i8 0, null}}
!21 = !{{i32 0, {output}, i32 1, i8 4, i32 0, i8 0, null}}
!22 = !{{i32 0}}
!23 = !{{i32 1}}
!24 = distinct !{{!24, !25}}
!25 = !{{!"llvm.loop.mustprogress"}}
!26 = distinct !{{!26, !27}}
!27 = !{{!"llvm.loop.unroll.disable"}}
"""
_HANDLES = {"texture": (0, 0), "raw": (1, 0), "typed": (1, 1), "constants": (2, 0), "sampler": (3, 0)}
_OUTPUTS = {"vs": '!"SV_Position", i8 9, i8 3, !22, i8 4', "ps": '!"SV_Target", i8 9, i8 16, !22, i8 0'}


def module(snippet: str, profile: str = "cs_6_2", extra: str = "") -> str:
    """The snippet may use the handles in _HANDLES, the thread's `i32 %n`, `float %x` and `i1 %c`, and ` / ` for a new
    line. In a pixel shader, `%n` is the same across a primitive. The flags are exact."""
    stage, _, minor = profile.split("_")
    lines = [
        f"%{name} = call {H} @dx.op.createHandle(i32 57, i8 {cls}, i32 {number}, i32 {number}, i1 false)"
        for name, (cls, number) in _HANDLES.items()
        if re.search(rf"%{name}\b", snippet)
    ]
    if stage == "cs":
        lines.append("%n = call i32 @dx.op.threadId.i32(i32 93, i32 0)")
    else:
        lines.append("%n = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 undef)")
    lines += ["%x = uitofp i32 %n to float", "%c = icmp eq i32 %n, 3", *snippet.split(" / "), "ret void"]
    code = "\n".join(["define void @main() {", "entry:", *lines, "}", extra])
    text = _MODULE.format(
        symbols="\n".join(line for line in _SYMBOLS if re.search(re.escape(_name(line)) + r"[(,\s]", code)),
        code=code,
        stage=stage,
        minor=minor,
        signatures="null" if stage == "cs" else "!17",
        threads=", i32 4, !16" if stage == "cs" else "",
        interpolation=1 if stage == "ps" else 0,
        output=_OUTPUTS.get(stage, _OUTPUTS["ps"]),
    )
    return text.replace("i32 0, i64 0", f"i32 0, i64 {int(exact_flags(Program(read(text))))}")


def _name(line: str) -> str:
    return re.findall(r"@[\w.]+", line)[0]
