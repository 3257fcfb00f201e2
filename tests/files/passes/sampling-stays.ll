; sampling-stays.ll: a sample takes derivatives, which its attributes do not say. Both arms keep their own.
; RUN: lanewise legalize --target=dxil %s
define float @f(float %u, i1 %c, ptr %p) {
entry:
  br i1 %c, label %then, label %else
then:
  %x = call float @llvm.dx.resource.sample.f32(float %u)
  store float %x, ptr %p
  ret float %u
else:
  %y = call float @llvm.dx.resource.sample.f32(float %u)
  ret float %y
}
declare float @llvm.dx.resource.sample.f32(float) nounwind willreturn memory(read)

; CHECK: define float @f(float %u, i1 %c, ptr %p) {
; CHECK: entry:
; CHECK: br i1 %c, label %then, label %else
; CHECK: then:
; CHECK: %x = call float @llvm.dx.resource.sample.f32(float %u)
; CHECK: store float %x, ptr %p, align 4
; CHECK: ret float %u
; CHECK: else:
; CHECK: %y = call float @llvm.dx.resource.sample.f32(float %u)
; CHECK: ret float %y
; CHECK: }
; CHECK: declare float @llvm.dx.resource.sample.f32(float) nounwind willreturn memory(read)
