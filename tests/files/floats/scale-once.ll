; The scalars of (v * 0.5) / s meet first, if the flags allow it.
; RUN: lanewise legalize --target dxil -O1 %s
define <3 x float> @fast(<3 x float> %v, float %s) {
  %all.0 = insertelement <3 x float> poison, float %s, i64 0
  %all = shufflevector <3 x float> %all.0, <3 x float> poison, <3 x i32> zeroinitializer
  %half = fmul fast <3 x float> %v, splat (float 0.5)
  %r = fdiv fast <3 x float> %half, %all
  ret <3 x float> %r
}

define <3 x float> @strict(<3 x float> %v, float %s) {
  %all.0 = insertelement <3 x float> poison, float %s, i64 0
  %all = shufflevector <3 x float> %all.0, <3 x float> poison, <3 x i32> zeroinitializer
  %half = fmul <3 x float> %v, splat (float 0.5)
  %r = fdiv <3 x float> %half, %all
  ret <3 x float> %r
}

; CHECK: define <3 x float> @fast(<3 x float> %v, float %s) {
; CHECK: %1 = extractelement <3 x float> %v, i64 0
; CHECK: %2 = extractelement <3 x float> %v, i64 1
; CHECK: %3 = extractelement <3 x float> %v, i64 2
; CHECK: %4 = fdiv fast float 5.000000e-01, %s
; CHECK: %r.i0 = fmul fast float %1, %4
; CHECK: %r.i1 = fmul fast float %2, %4
; CHECK: %r.i2 = fmul fast float %3, %4
; CHECK: %5 = insertelement <3 x float> poison, float %r.i0, i64 0
; CHECK: %6 = insertelement <3 x float> %5, float %r.i1, i64 1
; CHECK: %7 = insertelement <3 x float> %6, float %r.i2, i64 2
; CHECK: ret <3 x float> %7
; CHECK: }
; CHECK: define <3 x float> @strict(<3 x float> %v, float %s) {
; CHECK: %1 = extractelement <3 x float> %v, i64 0
; CHECK: %half.i0 = fmul float %1, 5.000000e-01
; CHECK: %2 = extractelement <3 x float> %v, i64 1
; CHECK: %half.i1 = fmul float %2, 5.000000e-01
; CHECK: %3 = extractelement <3 x float> %v, i64 2
; CHECK: %half.i2 = fmul float %3, 5.000000e-01
; CHECK: %r.i0 = fdiv float %half.i0, %s
; CHECK: %r.i1 = fdiv float %half.i1, %s
; CHECK: %r.i2 = fdiv float %half.i2, %s
; CHECK: %4 = insertelement <3 x float> poison, float %r.i0, i64 0
; CHECK: %5 = insertelement <3 x float> %4, float %r.i1, i64 1
; CHECK: %6 = insertelement <3 x float> %5, float %r.i2, i64 2
; CHECK: ret <3 x float> %6
; CHECK: }
