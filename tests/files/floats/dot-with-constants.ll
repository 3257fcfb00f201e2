; A unit vector picks a lane, and a zero lane shortens a dot. Without flags, 0 * NaN keeps the dot whole.
; RUN: lanewise legalize --target dxil -O1 %s
define float @fast.axis(<3 x float> %v) {
  %d = call fast float @llvm.dx.fdot.v3f32(<3 x float> %v, <3 x float> <float 0.0, float 1.0, float 0.0>)
  ret float %d
}

define float @fast.plane(<3 x float> %v) {
  %d = call fast float @llvm.dx.fdot.v3f32(<3 x float> %v, <3 x float> <float 3.0, float 0.0, float 5.0>)
  ret float %d
}

define float @strict.axis(<3 x float> %v) {
  %d = call float @llvm.dx.fdot.v3f32(<3 x float> %v, <3 x float> <float 0.0, float 1.0, float 0.0>)
  ret float %d
}

define float @strict.plane(<3 x float> %v) {
  %d = call float @llvm.dx.fdot.v3f32(<3 x float> %v, <3 x float> <float 3.0, float 0.0, float 5.0>)
  ret float %d
}

declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>)

; CHECK: define float @fast.axis(<3 x float> %v) {
; CHECK: %1 = extractelement <3 x float> %v, i64 1
; CHECK: ret float %1
; CHECK: }
; CHECK: define float @fast.plane(<3 x float> %v) {
; CHECK: %1 = extractelement <3 x float> %v, i64 0
; CHECK: %2 = extractelement <3 x float> %v, i64 2
; CHECK: %d = call float @dx.op.dot2.f32(i32 54, float %1, float %2, float 3.000000e+00, float 5.000000e+00) #0
; CHECK: ret float %d
; CHECK: }
; CHECK: define float @strict.axis(<3 x float> %v) {
; CHECK: %1 = extractelement <3 x float> %v, i64 0
; CHECK: %2 = extractelement <3 x float> %v, i64 1
; CHECK: %3 = extractelement <3 x float> %v, i64 2
; CHECK: %d = call float @dx.op.dot3.f32(i32 55, float %1, float %2, float %3, float 0.000000e+00, float 1.000000e+00, float 0.000000e+00) #0
; CHECK: ret float %d
; CHECK: }
; CHECK: define float @strict.plane(<3 x float> %v) {
; CHECK: %1 = extractelement <3 x float> %v, i64 0
; CHECK: %2 = extractelement <3 x float> %v, i64 1
; CHECK: %3 = extractelement <3 x float> %v, i64 2
; CHECK: %d = call float @dx.op.dot3.f32(i32 55, float %1, float %2, float %3, float 3.000000e+00, float 0.000000e+00, float 5.000000e+00) #0
; CHECK: ret float %d
; CHECK: }
; CHECK: declare float @dx.op.dot2.f32(i32, float, float, float, float) #0
; CHECK: declare float @dx.op.dot3.f32(i32, float, float, float, float, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
