; Operands that change nothing, decide the result, or cancel.
; RUN: lanewise legalize --target scalar -O1 %s
define i32 @neutral(i32 %a) {
  %r = mul i32 %a, 1
  ret i32 %r
}
define i32 @absorbing(i32 %a) {
  %r = or i32 %a, -1
  ret i32 %r
}
define i32 @equal(i32 %a) {
  %r = xor i32 %a, %a
  ret i32 %r
}
define i32 @cancel(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %r = sub i32 %sum, %b
  ret i32 %r
}
define i32 @same_sum(i32 %a, i32 %b) {
  %strict = add nsw i32 %a, %b
  %wrapping = add i32 %b, %a
  %r = mul i32 %strict, %wrapping
  ret i32 %r
}

; CHECK: define i32 @neutral(i32 %a) {
; CHECK: ret i32 %a
; CHECK: }
; CHECK: define i32 @absorbing(i32 %a) {
; CHECK: ret i32 -1
; CHECK: }
; CHECK: define i32 @equal(i32 %a) {
; CHECK: ret i32 0
; CHECK: }
; CHECK: define i32 @cancel(i32 %a, i32 %b) {
; CHECK: ret i32 %a
; CHECK: }
; CHECK: define i32 @same_sum(i32 %a, i32 %b) {
; CHECK: %strict = add i32 %b, %a
; CHECK: %r = mul i32 %strict, %strict
; CHECK: ret i32 %r
; CHECK: }
