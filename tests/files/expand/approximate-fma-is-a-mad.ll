; DXIL fuses only doubles, but with `afn` a float needs no fusing.
; RUN: lanewise legalize --target dxil -O0 %s
define float @fma(float %a, float %b) {
  %r = call afn float @llvm.fma.f32(float %a, float 1.0, float %b)
  ret float %r
}

; CHECK: define float @fma(float %a, float %b) {
; CHECK: %r = call float @dx.op.tertiary.f32(i32 46, float %a, float 1.000000e+00, float %b) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: declare float @dx.op.tertiary.f32(i32, float, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
