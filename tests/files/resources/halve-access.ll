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
