; A derivative of no stated kind is a coarse one.
; RUN: lanewise legalize --target dxil -O0 %s
declare float @llvm.dx.ddx.f32(float) convergent
define float @ddx(float %a) convergent {
  %r = call float @llvm.dx.ddx.f32(float %a)
  ret float %r
}

; CHECK: define float @ddx(float %a) convergent {
; CHECK: %r = call float @dx.op.unary.f32(i32 83, float %a) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
