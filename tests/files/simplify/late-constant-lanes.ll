; Lanes that only the optimizing rules find to be constant join the constant that a chain of inserts starts from.
; RUN: lanewise legalize --target dxil -O1 %s
define <4 x float> @f(float %a) {
  %zero = fmul fast float %a, 0.0
  %v = insertelement <4 x float> poison, float %a, i32 0
  %w = insertelement <4 x float> %v, float %zero, i32 1
  %x = insertelement <4 x float> %w, float %zero, i32 2
  %y = insertelement <4 x float> %x, float %zero, i32 3
  ret <4 x float> %y
}

; CHECK: define <4 x float> @f(float %a) {
; CHECK: %1 = insertelement <4 x float> <float poison, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00>, float %a, i64 0
; CHECK: ret <4 x float> %1
; CHECK: }
