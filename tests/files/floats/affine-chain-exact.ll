; The integer program finds a choice that is no worse.
; RUN: lanewise legalize --target dxil -O2 %s
define <3 x float> @f(<3 x float> %c, float %g) {
  %grey.0 = insertelement <3 x float> poison, float %g, i64 0
  %grey = shufflevector <3 x float> %grey.0, <3 x float> poison, <3 x i32> zeroinitializer
  %away = fsub fast <3 x float> %c, %grey
  %more = fmul fast <3 x float> %away, splat (float 1.25)
  %back = fadd fast <3 x float> %more, %grey
  %gain = fmul fast <3 x float> %back, splat (float 1.5)
  %lift = fsub fast <3 x float> %gain, splat (float 0.125)
  ret <3 x float> %lift
}

; CHECK: define <3 x float> @f(<3 x float> %c, float %g) {
; CHECK: %1 = extractelement <3 x float> %c, i64 0
; CHECK: %2 = extractelement <3 x float> %c, i64 1
; CHECK: %3 = extractelement <3 x float> %c, i64 2
; CHECK: %4 = fmul fast float %1, 1.875000e+00
; CHECK: %5 = fmul fast float %g, -3.750000e-01
; CHECK: %6 = fmul fast float %2, 1.875000e+00
; CHECK: %7 = fmul fast float %3, 1.875000e+00
; CHECK: %8 = fsub fast float %5, 1.250000e-01
; CHECK: %lift.i0 = fadd fast float %4, %8
; CHECK: %lift.i1 = fadd fast float %6, %8
; CHECK: %lift.i2 = fadd fast float %7, %8
; CHECK: %9 = insertelement <3 x float> poison, float %lift.i0, i64 0
; CHECK: %10 = insertelement <3 x float> %9, float %lift.i1, i64 1
; CHECK: %11 = insertelement <3 x float> %10, float %lift.i2, i64 2
; CHECK: ret <3 x float> %11
; CHECK: }
