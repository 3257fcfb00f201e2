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
