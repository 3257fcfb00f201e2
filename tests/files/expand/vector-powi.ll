; The scalar exponent is converted once. The logarithm of 0 is infinite, so no step keeps ninf.
; RUN: lanewise legalize --target dxil -O0 %s
define <2 x float> @power(<2 x float> %x, i32 %n) {
  %power = call fast <2 x float> @llvm.powi.v2f32.i32(<2 x float> %x, i32 %n)
  ret <2 x float> %power
}
declare <2 x float> @llvm.powi.v2f32.i32(<2 x float>, i32)

; CHECK: define <2 x float> @power(<2 x float> %x, i32 %n) {
; CHECK: %1 = extractelement <2 x float> %x, i64 0
; CHECK: %2 = call float @dx.op.unary.f32(i32 23, float %1) #0
; CHECK: %3 = sitofp i32 %n to float
; CHECK: %4 = fmul reassoc nsz arcp contract afn float %2, %3
; CHECK: %power.i0 = call float @dx.op.unary.f32(i32 21, float %4) #0
; CHECK: %5 = extractelement <2 x float> %x, i64 1
; CHECK: %6 = call float @dx.op.unary.f32(i32 23, float %5) #0
; CHECK: %7 = fmul reassoc nsz arcp contract afn float %6, %3
; CHECK: %power.i1 = call float @dx.op.unary.f32(i32 21, float %7) #0
; CHECK: %8 = insertelement <2 x float> poison, float %power.i0, i64 0
; CHECK: %9 = insertelement <2 x float> %8, float %power.i1, i64 1
; CHECK: ret <2 x float> %9
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
