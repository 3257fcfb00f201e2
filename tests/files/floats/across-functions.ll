; A root moves out of a logarithm, and a power stays apart from an exponential that may underflow.
; RUN: lanewise legalize --target dxil -O2 %s

define float @power_of_length(float %x) {
  %root = call fast float @llvm.sqrt.f32(float %x)
  %r = call fast float @llvm.pow.f32(float %root, float 2.5)
  ret float %r
}

define float @weight(float %x, float %y) {
  %e = call fast float @llvm.exp2.f32(float %x)
  %p = call fast float @llvm.pow.f32(float %y, float 2.5)
  %r = fmul fast float %e, %p
  ret float %r
}

; CHECK: define float @power_of_length(float %x) {
; CHECK: %1 = call float @dx.op.unary.f32(i32 23, float %x) #0
; CHECK: %2 = fmul reassoc nsz arcp contract afn float %1, 1.250000e+00
; CHECK: %r = call float @dx.op.unary.f32(i32 21, float %2) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @weight(float %x, float %y) {
; CHECK: %e = call float @dx.op.unary.f32(i32 21, float %x) #0
; CHECK: %1 = call float @dx.op.unary.f32(i32 23, float %y) #0
; CHECK: %2 = fmul reassoc nsz arcp contract afn float %1, 2.500000e+00
; CHECK: %p = call float @dx.op.unary.f32(i32 21, float %2) #0
; CHECK: %r = fmul fast float %e, %p
; CHECK: ret float %r
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
