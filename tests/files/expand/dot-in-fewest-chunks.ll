; Five lanes are a dot3 and a dot2, not a dot4 and a product.
; RUN: lanewise legalize --target dxil -O0 %s
define float @dot(<5 x float> %a) {
  %dot = call float @llvm.dx.fdot.v5f32(<5 x float> %a, <5 x float> %a)
  ret float %dot
}
declare float @llvm.dx.fdot.v5f32(<5 x float>, <5 x float>)

; CHECK: define float @dot(<5 x float> %a) {
; CHECK: %1 = extractelement <5 x float> %a, i64 0
; CHECK: %2 = extractelement <5 x float> %a, i64 1
; CHECK: %3 = extractelement <5 x float> %a, i64 2
; CHECK: %4 = call float @dx.op.dot3.f32(i32 55, float %1, float %2, float %3, float %1, float %2, float %3) #0
; CHECK: %5 = extractelement <5 x float> %a, i64 3
; CHECK: %6 = extractelement <5 x float> %a, i64 4
; CHECK: %7 = call float @dx.op.dot2.f32(i32 54, float %5, float %6, float %5, float %6) #0
; CHECK: %dot = fadd float %4, %7
; CHECK: ret float %dot
; CHECK: }
; CHECK: declare float @dx.op.dot3.f32(i32, float, float, float, float, float, float) #0
; CHECK: declare float @dx.op.dot2.f32(i32, float, float, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
