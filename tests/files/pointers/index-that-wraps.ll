; Without `inbounds`, row 268435456 is row 0. It must be so in the packed array too.
; RUN: lanewise legalize --target dxil -O0 %s
@grid = internal global [2 x <3 x float>] [<3 x float> <float 1.0, float 2.0, float 3.0>, <3 x float> zeroinitializer]

define float @wraps(i32 %i) {
  %row = getelementptr [2 x <3 x float>], ptr @grid, i32 0, i32 %i
  %v = load <3 x float>, ptr %row
  %r = extractelement <3 x float> %v, i32 1
  ret float %r
}

define float @in_bounds(i32 %i) {
  %row = getelementptr inbounds [2 x <3 x float>], ptr @grid, i32 0, i32 %i
  %v = load <3 x float>, ptr %row
  %r = extractelement <3 x float> %v, i32 1
  ret float %r
}

; CHECK: @grid.scalarized.1dim = internal global [6 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00], align 16
; CHECK: define float @wraps(i32 %i) {
; CHECK: %1 = and i32 %i, 268435455
; CHECK: %2 = mul i32 %1, 3
; CHECK: %3 = add i32 %2, 1
; CHECK: %4 = getelementptr [6 x float], ptr @grid.scalarized.1dim, i32 0, i32 %3
; CHECK: %v.i1 = load float, ptr %4, align 4
; CHECK: ret float %v.i1
; CHECK: }
; CHECK: define float @in_bounds(i32 %i) {
; CHECK: %1 = mul i32 %i, 3
; CHECK: %2 = add i32 %1, 1
; CHECK: %3 = getelementptr inbounds [6 x float], ptr @grid.scalarized.1dim, i32 0, i32 %2
; CHECK: %v.i1 = load float, ptr %3, align 4
; CHECK: ret float %v.i1
; CHECK: }
