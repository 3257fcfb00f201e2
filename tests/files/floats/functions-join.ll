; Exponents add, a clamp is `saturate`, and a choice by order is a minimum.
; RUN: lanewise legalize --target dxil -O1 %s
define float @exponents(float %x, float %y) {
  %a = call fast float @llvm.exp2.f32(float %x)
  %b = call fast float @llvm.exp2.f32(float %y)
  %r = fmul fast float %a, %b
  ret float %r
}
define float @clamp(float %x) {
  %a = call fast float @llvm.maxnum.f32(float %x, float 0.0)
  %r = call fast float @llvm.minnum.f32(float %a, float 1.0)
  ret float %r
}
define float @magnitude_twice(float %x) {
  %a = call float @llvm.fabs.f32(float %x)
  %r = call float @llvm.fabs.f32(float %a)
  ret float %r
}
define float @least(float %x, float %y) {
  %less = fcmp fast olt float %x, %y
  %r = select fast i1 %less, float %x, float %y
  ret float %r
}
define float @step(i1 %c, float %x) {
  %step = select i1 %c, float 1.0, float 0.0
  %r = fmul fast float %x, %step
  ret float %r
}

; CHECK: define float @exponents(float %x, float %y) {
; CHECK: %1 = fadd fast float %x, %y
; CHECK: %r = call float @dx.op.unary.f32(i32 21, float %1) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @clamp(float %x) {
; CHECK: %r = call float @dx.op.unary.f32(i32 7, float %x) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @magnitude_twice(float %x) {
; CHECK: %a = call float @dx.op.unary.f32(i32 6, float %x) #0
; CHECK: ret float %a
; CHECK: }
; CHECK: define float @least(float %x, float %y) {
; CHECK: %r = call float @dx.op.binary.f32(i32 36, float %x, float %y) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @step(i1 %c, float %x) {
; CHECK: %r = select i1 %c, float %x, float 0.000000e+00
; CHECK: ret float %r
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
