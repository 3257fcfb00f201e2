; The scalar exponent is converted once. The logarithm of 0 is infinite, so no step keeps ninf.
; RUN: lanewise legalize --target dxil -O0 %s
define <2 x float> @power(<2 x float> %x, i32 %n) {
  %power = call fast <2 x float> @llvm.powi.v2f32.i32(<2 x float> %x, i32 %n)
  ret <2 x float> %power
}
declare <2 x float> @llvm.powi.v2f32.i32(<2 x float>, i32)

; CHECK: define <2 x float> @power(<2 x float> %x, i32 %n) {
; CHECK: %1 = and i32 %n, 1
; CHECK: %2 = icmp ne i32 %1, 0
; CHECK: %3 = extractelement <2 x float> %x, i64 0
; CHECK: %4 = fcmp fast olt float %3, 0.000000e+00
; CHECK: %5 = sitofp i32 %n to float
; CHECK: %6 = fcmp oeq float %5, 0.000000e+00
; CHECK: %7 = call float @dx.op.unary.f32(i32 6, float %3) #0
; CHECK: %8 = call float @dx.op.unary.f32(i32 23, float %7) #0
; CHECK: %9 = fmul reassoc nsz arcp contract afn float %8, %5
; CHECK: %10 = call float @dx.op.unary.f32(i32 21, float %9) #0
; CHECK: %11 = select i1 %6, float 1.000000e+00, float %10
; CHECK: %12 = fsub reassoc nsz arcp contract afn float -0.000000e+00, %11
; CHECK: %13 = select i1 %4, float %12, float %11
; CHECK: %power.i0 = select i1 %2, float %13, float %11
; CHECK: %14 = extractelement <2 x float> %x, i64 1
; CHECK: %15 = fcmp fast olt float %14, 0.000000e+00
; CHECK: %16 = call float @dx.op.unary.f32(i32 6, float %14) #0
; CHECK: %17 = call float @dx.op.unary.f32(i32 23, float %16) #0
; CHECK: %18 = fmul reassoc nsz arcp contract afn float %17, %5
; CHECK: %19 = call float @dx.op.unary.f32(i32 21, float %18) #0
; CHECK: %20 = select i1 %6, float 1.000000e+00, float %19
; CHECK: %21 = fsub reassoc nsz arcp contract afn float -0.000000e+00, %20
; CHECK: %22 = select i1 %15, float %21, float %20
; CHECK: %power.i1 = select i1 %2, float %22, float %20
; CHECK: %23 = insertelement <2 x float> poison, float %power.i0, i64 0
; CHECK: %24 = insertelement <2 x float> %23, float %power.i1, i64 1
; CHECK: ret <2 x float> %24
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
