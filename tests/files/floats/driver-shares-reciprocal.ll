; The driver makes one reciprocal for all the divisions by a value, so one of our own is only an instruction more.
; RUN: lanewise legalize --target dxil -O1 %s
define float @spelled_out(float %x, float %y, float %s) {
  %inverse = fdiv fast float 1.0, %s
  %a = fmul fast float %x, %inverse
  %b = fmul fast float %y, %inverse
  %r = call float @llvm.maxnum.f32(float %a, float %b)
  ret float %r
}

; CHECK: define float @spelled_out(float %x, float %y, float %s) {
; CHECK: %a = fdiv fast float %x, %s
; CHECK: %b = fdiv fast float %y, %s
; CHECK: %r = call float @dx.op.binary.f32(i32 35, float %a, float %b) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
