; A constant `ldexp` is one product, and `frexp` reads the exponent's bits.
; RUN: lanewise legalize --target dxil -O0 %s
define float @times_eight(float %a) {
  %r = call float @llvm.ldexp.f32.i32(float %a, i32 3)
  ret float %r
}
define i32 @exponent(float %a) {
  %parts = call { float, i32 } @llvm.frexp.f32.i32(float %a)
  %r = extractvalue { float, i32 } %parts, 1
  ret i32 %r
}

; CHECK: define float @times_eight(float %a) {
; CHECK: %r = fmul float %a, 8.000000e+00
; CHECK: ret float %r
; CHECK: }
; CHECK: define i32 @exponent(float %a) {
; CHECK: %1 = bitcast float %a to i32
; CHECK: %2 = and i32 %1, 2139095040
; CHECK: %3 = icmp eq i32 %2, 0
; CHECK: %4 = fmul float %a, 8.388608e+06
; CHECK: %5 = select i1 %3, float %4, float %a
; CHECK: %6 = bitcast float %5 to i32
; CHECK: %7 = and i32 %6, 2139095040
; CHECK: %8 = lshr i32 %7, 23
; CHECK: %9 = sub i32 %8, 1
; CHECK: %10 = icmp ult i32 %9, 254
; CHECK: %11 = select i1 %3, i32 149, i32 126
; CHECK: %12 = sub i32 %8, %11
; CHECK: %parts = select i1 %10, i32 %12, i32 0
; CHECK: ret i32 %parts
; CHECK: }
