; RUN: lanewise legalize --container -O0 %s
; An index of rows goes into the load, and one of lanes into selects.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v96:32:32"
target triple = "dxil-pc-shadermodel6.2-compute"

%Frame = type <{ <3 x float>, float, [8 x <4 x float>] }>
@Frame.cb = global target("dx.CBuffer", %Frame) poison
@direction = external addrspace(2) global <3 x float>
@tints = external addrspace(2) global [8 x <4 x float>]

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %frame = call target("dx.CBuffer", %Frame) @llvm.dx.resource.handlefrombinding.p0(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.p1(i32 0, i32 1, i32 1, i32 0, ptr null)
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %out.i = call ptr @llvm.dx.resource.getpointer.p1(target("dx.RawBuffer", float, 1, 0) %out, i32 %i)
  store target("dx.CBuffer", %Frame) %frame, ptr @Frame.cb, align 4
  %tint = getelementptr [8 x <4 x float>], ptr addrspace(2) @tints, i32 0, i32 %i, i32 2
  %blue = load float, ptr addrspace(2) %tint, align 4
  %axis = urem i32 %i, 3
  %lane = getelementptr float, ptr addrspace(2) @direction, i32 %axis
  %length = load float, ptr addrspace(2) %lane, align 4
  %product = fmul float %blue, %length
  store float %product, ptr %out.i, align 4
  ret void
}

declare target("dx.CBuffer", %Frame) @llvm.dx.resource.handlefrombinding.p0(i32, i32, i32, i32, ptr)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.p1(i32, i32, i32, i32, ptr)
declare ptr @llvm.dx.resource.getpointer.p1(target("dx.RawBuffer", float, 1, 0), i32)
declare i32 @llvm.dx.flattened.thread.id.in.group()

!hlsl.cbs = !{!0}
!0 = !{ptr @Frame.cb, ptr addrspace(2) @direction, null, ptr addrspace(2) @tints}
