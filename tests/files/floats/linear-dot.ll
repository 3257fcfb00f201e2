; Dots of one vector at constant offsets are one dot, and a sum for each offset.
; RUN: lanewise legalize --target dxil -O1 %s
define void @f(<3 x float> %cell) {
  %d0 = call fast float @llvm.dx.fdot.v3f32(<3 x float> %cell, <3 x float> <float 3.0, float 57.0, float 113.0>)
  call void @use(float %d0)
  %p1 = fadd fast <3 x float> %cell, <float 1.0, float 0.0, float 0.0>
  %d1 = call fast float @llvm.dx.fdot.v3f32(<3 x float> %p1, <3 x float> <float 3.0, float 57.0, float 113.0>)
  call void @use(float %d1)
  %p2 = fadd fast <3 x float> %cell, <float 0.0, float 1.0, float 1.0>
  %d2 = call fast float @llvm.dx.fdot.v3f32(<3 x float> %p2, <3 x float> <float 3.0, float 57.0, float 113.0>)
  call void @use(float %d2)
  %p3 = fadd fast <3 x float> %cell, <float 1.0, float 1.0, float 1.0>
  %d3 = call fast float @llvm.dx.fdot.v3f32(<3 x float> %p3, <3 x float> <float 3.0, float 57.0, float 113.0>)
  call void @use(float %d3)
  ret void
}

declare void @use(float)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>)

; CHECK: define void @f(<3 x float> %cell) {
; CHECK: %1 = extractelement <3 x float> %cell, i64 0
; CHECK: %2 = extractelement <3 x float> %cell, i64 1
; CHECK: %3 = extractelement <3 x float> %cell, i64 2
; CHECK: %4 = fmul fast float %1, 3.000000e+00
; CHECK: %5 = fmul fast float %2, 5.700000e+01
; CHECK: %6 = fmul fast float %3, 1.130000e+02
; CHECK: %7 = fadd fast float %4, %5
; CHECK: %d0 = fadd fast float %6, %7
; CHECK: call void @use(float %d0)
; CHECK: %d1 = fadd fast float %d0, 3.000000e+00
; CHECK: call void @use(float %d1)
; CHECK: %8 = fadd fast float %d0, 5.700000e+01
; CHECK: %d2 = fadd fast float %8, 1.130000e+02
; CHECK: call void @use(float %d2)
; CHECK: %d3 = fadd fast float %d2, 3.000000e+00
; CHECK: call void @use(float %d3)
; CHECK: ret void
; CHECK: }
; CHECK: declare void @use(float)
