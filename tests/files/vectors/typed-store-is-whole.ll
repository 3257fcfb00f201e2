; A typed UAV has no partial store, so the element goes out in one call. A store to one lane reads the others first.
; RUN: lanewise legalize --target dxil %s
target triple = "dxil-pc-shadermodel6.6-compute"
define void @main() #0 {
  %h = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 %id)
  store <4 x float> splat (float 1.0), ptr %p, align 16
  %next = add i32 %id, 1
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 %next)
  %y = getelementptr float, ptr %q, i32 1
  store float 2.0, ptr %y
  ret void
}
attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

; CHECK: define void @main() #0 {
; CHECK: %h = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
; CHECK: %id = call i32 @dx.op.threadId.i32(i32 93, i32 0) #3
; CHECK: call void @llvm.dx.resource.store.typedbuffer.tdx.TypedBuffer_v4f32_1_0_0t.v4f32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 %id, <4 x float> splat (float 1.000000e+00))
; CHECK: %next = add i32 %id, 1
; CHECK: %1 = call { <4 x float>, i1 } @llvm.dx.resource.load.typedbuffer.v4f32.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 %next)
; CHECK: %2 = extractvalue { <4 x float>, i1 } %1, 0
; CHECK: %3 = extractelement <4 x float> %2, i64 0
; CHECK: %4 = extractelement <4 x float> %2, i64 2
; CHECK: %5 = extractelement <4 x float> %2, i64 3
; CHECK: %6 = insertelement <4 x float> <float poison, float 2.000000e+00, float poison, float poison>, float %3, i64 0
; CHECK: %7 = insertelement <4 x float> %6, float %4, i64 2
; CHECK: %8 = insertelement <4 x float> %7, float %5, i64 3
; CHECK: call void @llvm.dx.resource.store.typedbuffer.tdx.TypedBuffer_v4f32_1_0_0t.v4f32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 %next, <4 x float> %8)
; CHECK: ret void
; CHECK: }
; CHECK: declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32, i32, i32, i32, ptr)
; CHECK: declare void @llvm.dx.resource.store.typedbuffer.tdx.TypedBuffer_v4f32_1_0_0t.v4f32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32, <4 x float>) #1
; CHECK: declare { <4 x float>, i1 } @llvm.dx.resource.load.typedbuffer.v4f32.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #2
; CHECK: declare i32 @dx.op.threadId.i32(i32, i32) #3
; CHECK: attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
; CHECK: attributes #1 = { nounwind willreturn memory(write) }
; CHECK: attributes #2 = { nounwind willreturn memory(read) }
; CHECK: attributes #3 = { nounwind memory(none) }
