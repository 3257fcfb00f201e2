; A root is taken once beside its reciprocal, and a small power is a few products.
; RUN: lanewise legalize --target dxil -O1 %s
define float @roots(float %x, float %y) {
  %length = call fast float @llvm.sqrt.f32(float %x)
  call void @use(float %length)
  %inverse = call fast float @llvm.dx.rsqrt.f32(float %x)
  %unit = fmul fast float %y, %inverse
  ret float %unit
}

define float @fifth(float %x) {
  %p = call fast float @llvm.pow.f32(float %x, float 5.0)
  ret float %p
}

declare void @use(float)
declare float @llvm.dx.rsqrt.f32(float)

; CHECK: define float @roots(float %x, float %y) {
; CHECK: %length = call float @dx.op.unary.f32(i32 24, float %x) #0
; CHECK: call void @use(float %length)
; CHECK: %unit = fdiv fast float %y, %length
; CHECK: ret float %unit
; CHECK: }
; CHECK: define float @fifth(float %x) {
; CHECK: %1 = fmul fast float %x, %x
; CHECK: %2 = fmul fast float %1, %1
; CHECK: %p = fmul fast float %2, %x
; CHECK: ret float %p
; CHECK: }
; CHECK: declare void @use(float)
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
