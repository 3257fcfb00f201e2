; Without `contract` a product and a sum stay apart, and a strict x + 0 and x * 0 stay too.
; RUN: lanewise legalize --target dxil -O1 %s
define float @f(float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %sum = fadd float %product, %c
  %same = fadd float %sum, 0.0
  %zero = fmul float %same, 0.0
  ret float %zero
}

; CHECK: define float @f(float %a, float %b, float %c) {
; CHECK: %product = fmul float %a, %b
; CHECK: %sum = fadd float %product, %c
; CHECK: %same = fadd float %sum, 0.000000e+00
; CHECK: %zero = fmul float %same, 0.000000e+00
; CHECK: ret float %zero
; CHECK: }
