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
  %any = getelementptr float, ptr addrspace(2) @tints, i32 %i
  %part = load float, ptr addrspace(2) %any, align 4
  %sum = fadd float %blue, %part
  %product = fmul float %sum, %length
  store float %product, ptr %out.i, align 4
  ret void
}

declare target("dx.CBuffer", %Frame) @llvm.dx.resource.handlefrombinding.p0(i32, i32, i32, i32, ptr)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.p1(i32, i32, i32, i32, ptr)
declare ptr @llvm.dx.resource.getpointer.p1(target("dx.RawBuffer", float, 1, 0), i32)
declare i32 @llvm.dx.flattened.thread.id.in.group()

!hlsl.cbs = !{!0}
!0 = !{ptr @Frame.cb, ptr addrspace(2) @direction, null, ptr addrspace(2) @tints}

; CHECK: %dx.types.Handle = type { i8* }
; CHECK: %dx.types.CBufRet.f32 = type { float, float, float, float }
; CHECK: %"class.RWStructuredBuffer<int [1]>" = type { [1 x i32] }
; CHECK: %"cbuffer<144>" = type { [36 x i32] }
; CHECK: define void @main() {
; CHECK: %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
; CHECK: %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 1, i1 false)
; CHECK: %i = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
; CHECK: %3 = add i32 %i, 1
; CHECK: %4 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 %3)
; CHECK: %5 = extractvalue %dx.types.CBufRet.f32 %4, 2
; CHECK: %axis = urem i32 %i, 3
; CHECK: %6 = mul i32 %axis, 4
; CHECK: %7 = icmp eq i32 %6, 8
; CHECK: %8 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 0)
; CHECK: %9 = extractvalue %dx.types.CBufRet.f32 %8, 0
; CHECK: %10 = extractvalue %dx.types.CBufRet.f32 %8, 1
; CHECK: %11 = extractvalue %dx.types.CBufRet.f32 %8, 2
; CHECK: %12 = icmp eq i32 %6, 4
; CHECK: %13 = select i1 %12, float %10, float %9
; CHECK: %length = select i1 %7, float %11, float %13
; CHECK: %14 = mul i32 %i, 4
; CHECK: %15 = add i32 %14, 16
; CHECK: %16 = and i32 %15, 15
; CHECK: %17 = icmp eq i32 %16, 12
; CHECK: %18 = lshr i32 %15, 4
; CHECK: %19 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 %18)
; CHECK: %20 = extractvalue %dx.types.CBufRet.f32 %19, 0
; CHECK: %21 = extractvalue %dx.types.CBufRet.f32 %19, 1
; CHECK: %22 = extractvalue %dx.types.CBufRet.f32 %19, 2
; CHECK: %23 = extractvalue %dx.types.CBufRet.f32 %19, 3
; CHECK: %24 = icmp eq i32 %16, 8
; CHECK: %25 = icmp eq i32 %16, 4
; CHECK: %26 = select i1 %25, float %21, float %20
; CHECK: %27 = select i1 %24, float %22, float %26
; CHECK: %part = select i1 %17, float %23, float %27
; CHECK: %sum = fadd float %5, %part
; CHECK: %product = fmul float %sum, %length
; CHECK: call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %2, i32 %i, i32 0, float %product, float undef, float undef, float undef, i8 1, i32 4)
; CHECK: ret void
; CHECK: }
; CHECK: declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #0
; CHECK: declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #1
; CHECK: declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #1
; CHECK: declare void @dx.op.rawBufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8, i32) #2
; CHECK: attributes #0 = { nounwind readnone }
; CHECK: attributes #1 = { nounwind readonly }
; CHECK: attributes #2 = { nounwind }
; CHECK: !dx.version = !{!0}
; CHECK: !dx.valver = !{!1}
; CHECK: !dx.shaderModel = !{!2}
; CHECK: !dx.resources = !{!3}
; CHECK: !dx.entryPoints = !{!9}
; CHECK: !0 = !{i32 1, i32 2}
; CHECK: !1 = !{i32 1, i32 8}
; CHECK: !2 = !{!"cs", i32 6, i32 2}
; CHECK: !3 = !{null, !4, !7, null}
; CHECK: !4 = !{!5}
; CHECK: !5 = !{i32 0, %"class.RWStructuredBuffer<int [1]>"* undef, !"", i32 0, i32 1, i32 1, i32 12, i1 false, i1 false, i1 false, !6}
; CHECK: !6 = !{i32 1, i32 4}
; CHECK: !7 = !{!8}
; CHECK: !8 = !{i32 0, %"cbuffer<144>"* undef, !"", i32 0, i32 0, i32 1, i32 144, null}
; CHECK: !9 = !{void ()* @main, !"main", null, !3, !10}
; CHECK: !10 = !{i32 0, i64 16, i32 4, !11}
; CHECK: !11 = !{i32 8, i32 1, i32 1}
