; The index is a sum of constants only once the store has been forwarded.
; RUN: lanewise legalize --target opencl -O1 %s
define float @lane(<4 x float> %v, i32 %i, ptr %p) {
  %zero = sub i32 %i, %i
  %q = getelementptr i32, ptr %p, i32 %zero
  store i32 1, ptr %q
  %one = load i32, ptr %p
  %three = add i32 %one, 2
  %r = extractelement <4 x float> %v, i32 %three
  ret float %r
}

; CHECK: define float @lane(<4 x float> %v, i32 %i, ptr %p) {
; CHECK: %q = getelementptr i32, ptr %p, i32 0
; CHECK: store i32 1, ptr %q, align 4
; CHECK: %r = extractelement <4 x float> %v, i32 3
; CHECK: ret float %r
; CHECK: }
