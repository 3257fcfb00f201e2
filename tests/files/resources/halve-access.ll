; RUN: lanewise legalize --container -O0 %s
; Before shader model 6.3, a buffer has no 64-bit lanes. A typed one has only its own.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v96:32:32"
target triple = "dxil-pc-shadermodel6.2-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %reals = call target("dx.RawBuffer", double, 1, 0) @llvm.dx.resource.handlefrombinding.p0(i32 0, i32 0, i32 1, i32 0, ptr null)
  %keys = call target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding.p1(i32 0, i32 1, i32 1, i32 0, ptr null)
  %texels = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.p2(i32 0, i32 2, i32 1, i32 0, ptr null)
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %reals.i = call ptr @llvm.dx.resource.getpointer.p0(target("dx.RawBuffer", double, 1, 0) %reals, i32 %i)
  %keys.i = call ptr @llvm.dx.resource.getpointer.p1(target("dx.RawBuffer", i64, 1, 0) %keys, i32 %i)
  %texels.i = call ptr @llvm.dx.resource.getpointer.p2(target("dx.TypedBuffer", float, 0, 0, 0) %texels, i32 %i)
  %real = load double, ptr %reals.i, align 8
  %twice = fmul double %real, 2.0
  store double %twice, ptr %reals.i, align 8
  %key = load i64, ptr %keys.i, align 8
  %bits = load i32, ptr %texels.i, align 4
  %wide = zext i32 %bits to i64
  %sum = add i64 %key, %wide
  store i64 %sum, ptr %keys.i, align 8
  ret void
}

declare target("dx.RawBuffer", double, 1, 0) @llvm.dx.resource.handlefrombinding.p0(i32, i32, i32, i32, ptr)
declare ptr @llvm.dx.resource.getpointer.p0(target("dx.RawBuffer", double, 1, 0), i32)
declare target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding.p1(i32, i32, i32, i32, ptr)
declare ptr @llvm.dx.resource.getpointer.p1(target("dx.RawBuffer", i64, 1, 0), i32)
declare target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.p2(i32, i32, i32, i32, ptr)
declare ptr @llvm.dx.resource.getpointer.p2(target("dx.TypedBuffer", float, 0, 0, 0), i32)
declare i32 @llvm.dx.flattened.thread.id.in.group()

; CHECK: %dx.types.splitdouble = type { i32, i32 }
; CHECK: %dx.types.Handle = type { i8* }
; CHECK: %dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
; CHECK: %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
; CHECK: %"class.Buffer<float>" = type { float }
; CHECK: %"class.RWStructuredBuffer<int [2]>" = type { [2 x i32] }
; CHECK: define void @main() {
; CHECK: %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
; CHECK: %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
; CHECK: %3 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 2, i1 false)
; CHECK: %i = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
; CHECK: %4 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %1, i32 %i, i32 0, i8 3, i32 4)
; CHECK: %5 = extractvalue %dx.types.ResRet.i32 %4, 0
; CHECK: %6 = extractvalue %dx.types.ResRet.i32 %4, 1
; CHECK: %real = call double @dx.op.makeDouble.f64(i32 101, i32 %5, i32 %6)
; CHECK: %twice = fmul double %real, 2.000000e+00
; CHECK: %7 = call %dx.types.splitdouble @dx.op.splitDouble.f64(i32 102, double %twice)
; CHECK: %8 = extractvalue %dx.types.splitdouble %7, 0
; CHECK: %9 = extractvalue %dx.types.splitdouble %7, 1
; CHECK: call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %1, i32 %i, i32 0, i32 %8, i32 %9, i32 undef, i32 undef, i8 3, i32 4)
; CHECK: %10 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %2, i32 %i, i32 0, i8 3, i32 4)
; CHECK: %11 = extractvalue %dx.types.ResRet.i32 %10, 0
; CHECK: %12 = extractvalue %dx.types.ResRet.i32 %10, 1
; CHECK: %13 = zext i32 %11 to i64
; CHECK: %14 = zext i32 %12 to i64
; CHECK: %15 = shl i64 %14, 32
; CHECK: %key = or i64 %13, %15
; CHECK: %16 = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %3, i32 %i, i32 undef)
; CHECK: %17 = extractvalue %dx.types.ResRet.f32 %16, 0
; CHECK: %bits = bitcast float %17 to i32
; CHECK: %wide = zext i32 %bits to i64
; CHECK: %sum = add i64 %key, %wide
; CHECK: %18 = trunc i64 %sum to i32
; CHECK: %19 = lshr i64 %sum, 32
; CHECK: %20 = trunc i64 %19 to i32
; CHECK: call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %2, i32 %i, i32 0, i32 %18, i32 %20, i32 undef, i32 undef, i8 3, i32 4)
; CHECK: ret void
; CHECK: }
; CHECK: declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #0
; CHECK: declare double @dx.op.makeDouble.f64(i32, i32, i32) #0
; CHECK: declare %dx.types.splitdouble @dx.op.splitDouble.f64(i32, double) #0
; CHECK: declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #1
; CHECK: declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #1
; CHECK: declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #2
; CHECK: declare %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32, %dx.types.Handle, i32, i32) #1
; CHECK: attributes #0 = { nounwind readnone }
; CHECK: attributes #1 = { nounwind readonly }
; CHECK: attributes #2 = { nounwind }
; CHECK: !dx.version = !{!0}
; CHECK: !dx.valver = !{!1}
; CHECK: !dx.shaderModel = !{!2}
; CHECK: !dx.resources = !{!3}
; CHECK: !dx.entryPoints = !{!12}
; CHECK: !0 = !{i32 1, i32 2}
; CHECK: !1 = !{i32 1, i32 8}
; CHECK: !2 = !{!"cs", i32 6, i32 2}
; CHECK: !3 = !{!4, !7, null, null}
; CHECK: !4 = !{!5}
; CHECK: !5 = !{i32 0, %"class.Buffer<float>"* undef, !"", i32 0, i32 2, i32 1, i32 10, i32 0, !6}
; CHECK: !6 = !{i32 0, i32 9}
; CHECK: !7 = !{!8, !10}
; CHECK: !8 = !{i32 0, %"class.RWStructuredBuffer<int [2]>"* undef, !"", i32 0, i32 0, i32 1, i32 12, i1 false, i1 false, i1 false, !9}
; CHECK: !9 = !{i32 1, i32 8}
; CHECK: !10 = !{i32 1, %"class.RWStructuredBuffer<int [2]>"* undef, !"", i32 0, i32 1, i32 1, i32 12, i1 false, i1 false, i1 false, !11}
; CHECK: !11 = !{i32 1, i32 8}
; CHECK: !12 = !{void ()* @main, !"main", null, !3, !13}
; CHECK: !13 = !{i32 0, i64 1048596, i32 4, !14}
; CHECK: !14 = !{i32 8, i32 1, i32 1}
