; The constants of a chain become one.
; RUN: lanewise legalize --target scalar -O1 %s
define i32 @chain(i32 %a) {
  %x = add i32 %a, 3
  %y = add i32 %x, 4
  %r = add i32 %y, 5
  ret i32 %r
}
define i32 @through_a_product(i32 %a) {
  %x = add i32 %a, 3
  %y = mul i32 %x, 5
  %r = add i32 %y, 7
  ret i32 %r
}

; CHECK: define i32 @chain(i32 %a) {
; CHECK: %r = add i32 %a, 12
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @through_a_product(i32 %a) {
; CHECK: %1 = mul i32 %a, 5
; CHECK: %r = add i32 %1, 22
; CHECK: ret i32 %r
; CHECK: }
