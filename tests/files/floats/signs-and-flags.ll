; A product with -1 is a negation, a comparison absorbs one, and twin ops share their flags.
; RUN: lanewise legalize --target scalar -O1 %s
define float @negate(float %x, float %y) {
  %minus = fmul float %x, -1.0
  %r = fadd float %y, %minus
  ret float %r
}
define i1 @compare(float %x) {
  %minus = fneg float %x
  %r = fcmp olt float %minus, 2.0
  ret i1 %r
}
define float @twins(float %x, float %y) {
  %a = fadd nnan float %x, %y
  %b = fadd float %x, %y
  %r = fdiv float %a, %b
  ret float %r
}

; CHECK: define float @negate(float %x, float %y) {
; CHECK: %r = fsub float %y, %x
; CHECK: ret float %r
; CHECK: }
; CHECK: define i1 @compare(float %x) {
; CHECK: %r = fcmp ogt float %x, -2.000000e+00
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define float @twins(float %x, float %y) {
; CHECK: %a = fadd float %x, %y
; CHECK: %r = fdiv float %a, %a
; CHECK: ret float %r
; CHECK: }
