; RUN: lanewise legalize --target dxil -O2 %s
define float @cube(float %x) {
  %l = call fast float @llvm.log2.f32(float %x)
  %m = fmul fast float %l, 3.0
  %r = call fast float @llvm.exp2.f32(float %m)
  ret float %r
}

define float @roots(float %x, float %y) {
  %a = call fast float @llvm.sqrt.f32(float %x)
  %b = call fast float @llvm.sqrt.f32(float %y)
  %r = fmul fast float %a, %b
  ret float %r
}

define float @scales(float %x) {
  %a = fmul fast float %x, 4.0
  %b = call fast float @llvm.sqrt.f32(float %a)
  %r = fmul fast float %b, 3.0
  ret float %r
}

define float @nearer(float %x, float %y, float %radius) {
  %a = fsub fast float %x, %radius
  %b = fsub fast float %y, %radius
  %r = call fast float @llvm.minnum.f32(float %a, float %b)
  ret float %r
}

; A negative factor turns the order round.
define float @farther(float %x, float %y) {
  %a = fmul fast float %x, -2.0
  %b = fmul fast float %y, -2.0
  %r = call fast float @llvm.minnum.f32(float %a, float %b)
  ret float %r
}

define i1 @within(float %x) {
  %a = fcmp olt float %x, 2.0
  %b = fcmp ogt float %x, -2.0
  %r = and i1 %a, %b
  ret i1 %r
}

define i1 @near(float %square) {
  %length = call fast float @llvm.sqrt.f32(float %square)
  %r = fcmp fast olt float %length, 4.0
  ret i1 %r
}

; CHECK: define float @cube(float %x) {
; CHECK: %1 = fmul fast float %x, %x
; CHECK: %r = fmul fast float %x, %1
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @roots(float %x, float %y) {
; CHECK: %1 = fmul fast float %x, %y
; CHECK: %r = call float @dx.op.unary.f32(i32 24, float %1) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @scales(float %x) {
; CHECK: %1 = fmul fast float %x, 3.600000e+01
; CHECK: %b = call float @dx.op.unary.f32(i32 24, float %1) #0
; CHECK: ret float %b
; CHECK: }
; CHECK: define float @nearer(float %x, float %y, float %radius) {
; CHECK: %1 = call float @dx.op.binary.f32(i32 36, float %x, float %y) #0
; CHECK: %r = fsub fast float %1, %radius
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @farther(float %x, float %y) {
; CHECK: %1 = call float @dx.op.binary.f32(i32 35, float %x, float %y) #0
; CHECK: %r = fmul fast float %1, -2.000000e+00
; CHECK: ret float %r
; CHECK: }
; CHECK: define i1 @within(float %x) {
; CHECK: %1 = call float @dx.op.unary.f32(i32 6, float %x) #0
; CHECK: %r = fcmp olt float %1, 2.000000e+00
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define i1 @near(float %square) {
; CHECK: %r = fcmp fast olt float %square, 1.600000e+01
; CHECK: ret i1 %r
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
