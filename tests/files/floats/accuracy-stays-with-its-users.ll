; The exact quotient must not become the rough one.
; RUN: lanewise legalize --target scalar %s
define float @f(float %x, float %y, ptr %p) {
  %a = fdiv float %x, %y, !fpmath !0
  store float %a, ptr %p
  %n = fneg float %x
  %m = fneg float %y
  %b = fdiv float %n, %m
  ret float %b
}
!0 = !{float 2.5}

; CHECK: define float @f(float %x, float %y, ptr %p) {
; CHECK: %a = fdiv float %x, %y
; CHECK: store float %a, ptr %p, align 4
; CHECK: ret float %a
; CHECK: }
; CHECK: !0 = !{float 2.500000e+00}
