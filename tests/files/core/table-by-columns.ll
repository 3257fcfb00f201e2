; A private array that is indexed by rows alone needs no index arithmetic.
; RUN: lanewise legalize --target dxil -O1 %s
@colours = internal constant [3 x <2 x float>] [<2 x float> <float 1.0, float 2.0>, <2 x float> <float 3.0, float 4.0>, <2 x float> <float 5.0, float 6.0>]

define <2 x float> @f(i32 %i) {
  %p = getelementptr inbounds [3 x <2 x float>], ptr @colours, i32 0, i32 %i
  %v = load <2 x float>, ptr %p
  ret <2 x float> %v
}

; CHECK: @colours.i0 = internal constant [3 x float] [float 1.000000e+00, float 3.000000e+00, float 5.000000e+00], align 4
; CHECK: @colours.i1 = internal constant [3 x float] [float 2.000000e+00, float 4.000000e+00, float 6.000000e+00], align 4
; CHECK: define <2 x float> @f(i32 %i) {
; CHECK: %1 = getelementptr inbounds [3 x float], ptr @colours.i0, i32 0, i32 %i
; CHECK: %v.i0 = load float, ptr %1, align 4
; CHECK: %2 = getelementptr inbounds [3 x float], ptr @colours.i1, i32 0, i32 %i
; CHECK: %v.i1 = load float, ptr %2, align 4
; CHECK: %3 = insertelement <2 x float> poison, float %v.i0, i64 0
; CHECK: %4 = insertelement <2 x float> %3, float %v.i1, i64 1
; CHECK: ret <2 x float> %4
; CHECK: }
