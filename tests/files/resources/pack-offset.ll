; RUN: lanewise legalize --container -O0 %s
; HLSL has no padding after a 3-vector. An index into an array of them decides how far a scalar moves.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v96:32:32"
target triple = "dxil-pc-shadermodel6.2-compute"

%Mesh = type <{ <3 x float>, [4 x i8], i32, [2 x <3 x float>], [8 x i8] }>
%Strip = type { [8 x <{ <3 x float>, [4 x i8] }>] }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %meshes = call target("dx.RawBuffer", %Mesh, 1, 0) @llvm.dx.resource.handlefrombinding.p0(i32 0, i32 0, i32 1, i32 0, ptr null)
  %strips = call target("dx.RawBuffer", %Strip, 1, 0) @llvm.dx.resource.handlefrombinding.p1(i32 0, i32 1, i32 1, i32 0, ptr null)
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %meshes.i = call ptr @llvm.dx.resource.getpointer.p0(target("dx.RawBuffer", %Mesh, 1, 0) %meshes, i32 %i)
  %strips.i = call ptr @llvm.dx.resource.getpointer.p1(target("dx.RawBuffer", %Strip, 1, 0) %strips, i32 %i)
  %id = getelementptr i8, ptr %meshes.i, i32 16
  store i32 %i, ptr %id, align 4
  %padding = getelementptr i8, ptr %meshes.i, i32 12
  store i32 7, ptr %padding, align 4
  %corner = getelementptr [8 x <{ <3 x float>, [4 x i8] }>], ptr %strips.i, i32 0, i32 %i
  %x = load float, ptr %corner, align 4
  %is_first = icmp eq i32 %i, 0
  %offset = select i1 %is_first, i32 4, i32 24
  %field = getelementptr i8, ptr %meshes.i, i32 %offset
  store float %x, ptr %field, align 4
  ret void
}

declare target("dx.RawBuffer", %Mesh, 1, 0) @llvm.dx.resource.handlefrombinding.p0(i32, i32, i32, i32, ptr)
declare ptr @llvm.dx.resource.getpointer.p0(target("dx.RawBuffer", %Mesh, 1, 0), i32)
declare target("dx.RawBuffer", %Strip, 1, 0) @llvm.dx.resource.handlefrombinding.p1(i32, i32, i32, i32, ptr)
declare ptr @llvm.dx.resource.getpointer.p1(target("dx.RawBuffer", %Strip, 1, 0), i32)
declare i32 @llvm.dx.flattened.thread.id.in.group()

; CHECK: %dx.types.Handle = type { i8* }
; CHECK: %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
; CHECK: %"class.RWStructuredBuffer<int [10]>" = type { [10 x i32] }
; CHECK: %"class.RWStructuredBuffer<int [24]>" = type { [24 x i32] }
; CHECK: define void @main() {
; CHECK: %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
; CHECK: %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
; CHECK: %i = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
; CHECK: call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %1, i32 %i, i32 12, i32 %i, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
; CHECK: %3 = mul i32 %i, 16
; CHECK: %4 = udiv i32 %3, 16
; CHECK: %5 = mul i32 %4, -4
; CHECK: %6 = add i32 %3, %5
; CHECK: %7 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %2, i32 %i, i32 %6, i8 1, i32 4)
; CHECK: %8 = extractvalue %dx.types.ResRet.f32 %7, 0
; CHECK: %is_first = icmp eq i32 %i, 0
; CHECK: %offset = select i1 %is_first, i32 4, i32 24
; CHECK: %9 = icmp ult i32 %offset, 24
; CHECK: %10 = select i1 %9, i32 0, i32 -4
; CHECK: %11 = add i32 %offset, %10
; CHECK: call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %1, i32 %i, i32 %11, float %8, float undef, float undef, float undef, i8 1, i32 4)
; CHECK: ret void
; CHECK: }
; CHECK: declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #0
; CHECK: declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #1
; CHECK: declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #2
; CHECK: declare %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32, %dx.types.Handle, i32, i32, i8, i32) #1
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
; CHECK: !3 = !{null, !4, null, null}
; CHECK: !4 = !{!5, !7}
; CHECK: !5 = !{i32 0, %"class.RWStructuredBuffer<int [10]>"* undef, !"", i32 0, i32 0, i32 1, i32 12, i1 false, i1 false, i1 false, !6}
; CHECK: !6 = !{i32 1, i32 40}
; CHECK: !7 = !{i32 1, %"class.RWStructuredBuffer<int [24]>"* undef, !"", i32 0, i32 1, i32 1, i32 12, i1 false, i1 false, i1 false, !8}
; CHECK: !8 = !{i32 1, i32 96}
; CHECK: !9 = !{void ()* @main, !"main", null, !3, !10}
; CHECK: !10 = !{i32 0, i64 16, i32 4, !11}
; CHECK: !11 = !{i32 8, i32 1, i32 1}
