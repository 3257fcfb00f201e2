; Four divisions by one value share its reciprocal under `arcp`, and under no other flag.
; RUN: lanewise legalize --target %S/plain-costs.toml -O1 %s
define <4 x float> @allowed(<4 x float> %v, float %s) {
  %all.0 = insertelement <4 x float> poison, float %s, i64 0
  %all = shufflevector <4 x float> %all.0, <4 x float> poison, <4 x i32> zeroinitializer
  %r = fdiv arcp <4 x float> %v, %all
  ret <4 x float> %r
}

define <4 x float> @refused(<4 x float> %v, float %s) {
  %all.0 = insertelement <4 x float> poison, float %s, i64 0
  %all = shufflevector <4 x float> %all.0, <4 x float> poison, <4 x i32> zeroinitializer
  %r = fdiv reassoc nnan ninf nsz <4 x float> %v, %all
  ret <4 x float> %r
}

; CHECK: define <4 x float> @allowed(<4 x float> %v, float %s) {
; CHECK: %1 = extractelement <4 x float> %v, i64 0
; CHECK: %2 = fdiv arcp float 1.000000e+00, %s
; CHECK: %r.i0 = fmul arcp float %1, %2
; CHECK: %3 = extractelement <4 x float> %v, i64 1
; CHECK: %r.i1 = fmul arcp float %3, %2
; CHECK: %4 = extractelement <4 x float> %v, i64 2
; CHECK: %r.i2 = fmul arcp float %4, %2
; CHECK: %5 = extractelement <4 x float> %v, i64 3
; CHECK: %r.i3 = fmul arcp float %5, %2
; CHECK: %6 = insertelement <4 x float> poison, float %r.i0, i64 0
; CHECK: %7 = insertelement <4 x float> %6, float %r.i1, i64 1
; CHECK: %8 = insertelement <4 x float> %7, float %r.i2, i64 2
; CHECK: %9 = insertelement <4 x float> %8, float %r.i3, i64 3
; CHECK: ret <4 x float> %9
; CHECK: }
; CHECK: define <4 x float> @refused(<4 x float> %v, float %s) {
; CHECK: %1 = extractelement <4 x float> %v, i64 0
; CHECK: %r.i0 = fdiv reassoc nnan ninf nsz float %1, %s
; CHECK: %2 = extractelement <4 x float> %v, i64 1
; CHECK: %r.i1 = fdiv reassoc nnan ninf nsz float %2, %s
; CHECK: %3 = extractelement <4 x float> %v, i64 2
; CHECK: %r.i2 = fdiv reassoc nnan ninf nsz float %3, %s
; CHECK: %4 = extractelement <4 x float> %v, i64 3
; CHECK: %r.i3 = fdiv reassoc nnan ninf nsz float %4, %s
; CHECK: %5 = insertelement <4 x float> poison, float %r.i0, i64 0
; CHECK: %6 = insertelement <4 x float> %5, float %r.i1, i64 1
; CHECK: %7 = insertelement <4 x float> %6, float %r.i2, i64 2
; CHECK: %8 = insertelement <4 x float> %7, float %r.i3, i64 3
; CHECK: ret <4 x float> %8
; CHECK: }
