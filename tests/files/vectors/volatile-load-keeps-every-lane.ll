; Only one lane is used, but each is loaded.
; RUN: lanewise legalize --target dxil -O0 %s
define float @first(ptr %p) {
  %v = load volatile <2 x float>, ptr %p
  %r = extractelement <2 x float> %v, i32 0
  ret float %r
}

; CHECK: define float @first(ptr %p) {
; CHECK: %1 = load volatile float, ptr %p, align 8
; CHECK: %2 = getelementptr float, ptr %p, i32 1
; CHECK: %3 = load volatile float, ptr %2, align 4
; CHECK: ret float %1
; CHECK: }
