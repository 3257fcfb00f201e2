; Matrices are stored by columns, and each element of a product is a dot.
; RUN: lanewise legalize --target dxil -O0 %s
define <4 x float> @transpose(<4 x float> %a) {
  %r = call <4 x float> @llvm.matrix.transpose.v4f32(<4 x float> %a, i32 2, i32 2)
  ret <4 x float> %r
}
define <2 x float> @apply(<4 x float> %a, <2 x float> %b) {
  %r = call <2 x float> @llvm.matrix.multiply.v2f32.v4f32.v2f32(<4 x float> %a, <2 x float> %b, i32 2, i32 2, i32 1)
  ret <2 x float> %r
}

; CHECK: define <4 x float> @transpose(<4 x float> %a) {
; CHECK: %r.i0 = extractelement <4 x float> %a, i64 0
; CHECK: %r.i1 = extractelement <4 x float> %a, i64 2
; CHECK: %r.i2 = extractelement <4 x float> %a, i64 1
; CHECK: %r.i3 = extractelement <4 x float> %a, i64 3
; CHECK: %1 = insertelement <4 x float> poison, float %r.i0, i64 0
; CHECK: %2 = insertelement <4 x float> %1, float %r.i1, i64 1
; CHECK: %3 = insertelement <4 x float> %2, float %r.i2, i64 2
; CHECK: %4 = insertelement <4 x float> %3, float %r.i3, i64 3
; CHECK: ret <4 x float> %4
; CHECK: }
; CHECK: define <2 x float> @apply(<4 x float> %a, <2 x float> %b) {
; CHECK: %1 = extractelement <4 x float> %a, i64 0
; CHECK: %2 = extractelement <4 x float> %a, i64 2
; CHECK: %3 = extractelement <2 x float> %b, i64 0
; CHECK: %4 = extractelement <2 x float> %b, i64 1
; CHECK: %r.i0 = call float @dx.op.dot2.f32(i32 54, float %1, float %2, float %3, float %4) #0
; CHECK: %5 = extractelement <4 x float> %a, i64 1
; CHECK: %6 = extractelement <4 x float> %a, i64 3
; CHECK: %r.i1 = call float @dx.op.dot2.f32(i32 54, float %5, float %6, float %3, float %4) #0
; CHECK: %7 = insertelement <2 x float> poison, float %r.i0, i64 0
; CHECK: %8 = insertelement <2 x float> %7, float %r.i1, i64 1
; CHECK: ret <2 x float> %8
; CHECK: }
; CHECK: declare float @dx.op.dot2.f32(i32, float, float, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
