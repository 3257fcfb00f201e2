; a - b and b - a have one square; terms that are added and taken away cancel.
; RUN: lanewise legalize --target dxil -O1 %s
define float @squares(float %a, float %b) {
  %p = fsub fast float %a, %b
  %q = fsub fast float %b, %a
  %pp = fmul fast float %p, %p
  %qq = fmul fast float %q, %q
  call void @use(float %pp)
  ret float %qq
}

define float @cancel(<2 x float> %v, float %t) {
  %x = extractelement <2 x float> %v, i64 0
  %y = extractelement <2 x float> %v, i64 1
  %up = fadd fast float %x, %t
  %down = fsub fast float %y, %t
  %sum = fadd fast float %up, %down
  ret float %sum
}

declare void @use(float)

; CHECK: define float @squares(float %a, float %b) {
; CHECK: %q = fsub fast float %b, %a
; CHECK: %pp = fmul fast float %q, %q
; CHECK: call void @use(float %pp)
; CHECK: ret float %pp
; CHECK: }
; CHECK: define float @cancel(<2 x float> %v, float %t) {
; CHECK: %x = extractelement <2 x float> %v, i64 0
; CHECK: %y = extractelement <2 x float> %v, i64 1
; CHECK: %sum = fadd fast float %x, %y
; CHECK: ret float %sum
; CHECK: }
; CHECK: declare void @use(float)
