; One reciprocal root is worked out, and each lane is multiplied by it.
; RUN: lanewise legalize --target dxil -O0 %s
define <2 x float> @normalize(<2 x float> %a) {
  %r = call <2 x float> @llvm.dx.normalize.v2f32(<2 x float> %a)
  ret <2 x float> %r
}

; CHECK: define <2 x float> @normalize(<2 x float> %a) {
; CHECK: %1 = extractelement <2 x float> %a, i64 0
; CHECK: %2 = extractelement <2 x float> %a, i64 1
; CHECK: %3 = call float @dx.op.dot2.f32(i32 54, float %1, float %2, float %1, float %2) #0
; CHECK: %4 = call float @dx.op.unary.f32(i32 25, float %3) #0
; CHECK: %r.i0 = fmul float %1, %4
; CHECK: %r.i1 = fmul float %2, %4
; CHECK: %5 = insertelement <2 x float> poison, float %r.i0, i64 0
; CHECK: %6 = insertelement <2 x float> %5, float %r.i1, i64 1
; CHECK: ret <2 x float> %6
; CHECK: }
; CHECK: declare float @dx.op.dot2.f32(i32, float, float, float, float) #0
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
