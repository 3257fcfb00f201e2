; The fourth word of each row is packed away, so nothing is stored there.
; RUN: lanewise legalize --target dxil -O0 %s
define float @second() {
  %rows = alloca [2 x <3 x float>], align 16
  store <4 x float> <float 1.0, float 2.0, float 3.0, float 4.0>, ptr %rows
  %lane = getelementptr <3 x float>, ptr %rows, i32 0, i32 1
  %r = load float, ptr %lane
  ret float %r
}

; CHECK: define float @second() {
; CHECK: %rows.scalarized.1dim = alloca [6 x float], align 16
; CHECK: %1 = getelementptr [6 x float], ptr %rows.scalarized.1dim, i32 0, i32 0
; CHECK: store float 1.000000e+00, ptr %1, align 4
; CHECK: %2 = getelementptr [6 x float], ptr %rows.scalarized.1dim, i32 0, i32 1
; CHECK: store float 2.000000e+00, ptr %2, align 4
; CHECK: %3 = getelementptr [6 x float], ptr %rows.scalarized.1dim, i32 0, i32 2
; CHECK: store float 3.000000e+00, ptr %3, align 4
; CHECK: %r = load float, ptr %2, align 4
; CHECK: ret float %r
; CHECK: }
