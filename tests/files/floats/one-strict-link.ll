; A chain is not regrouped across an instruction that lacks the flags.
; RUN: lanewise legalize --target dxil -O1 %s
define float @f(float %x) {
  %a = fmul fast float %x, 3.0
  %b = fmul float %a, 5.0
  %c = fmul fast float %b, 7.0
  ret float %c
}

; CHECK: define float @f(float %x) {
; CHECK: %a = fmul fast float %x, 3.000000e+00
; CHECK: %b = fmul float %a, 5.000000e+00
; CHECK: %c = fmul fast float %b, 7.000000e+00
; CHECK: ret float %c
; CHECK: }
