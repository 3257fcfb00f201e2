target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"

define <2 x float> @main(<2 x float> %v) {
  %1 = extractelement <2 x float> %v, i64 0
  %sum.i0 = fadd float %1, 1.000000e+00
  %2 = extractelement <2 x float> %v, i64 1
  %sum.i1 = fadd float %2, 2.000000e+00
  %3 = insertelement <2 x float> poison, float %sum.i0, i64 0
  %4 = insertelement <2 x float> %3, float %sum.i1, i64 1
  ret <2 x float> %4
}
