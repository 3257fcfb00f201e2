; Casts join, move through arithmetic, and turn a boolean factor into a choice.
; RUN: lanewise legalize --target scalar -O1 %s
define i64 @twice(i16 %a) {
  %x = zext i16 %a to i32
  %r = zext i32 %x to i64
  ret i64 %r
}
define i32 @narrow(i32 %a, i32 %b) {
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %sum = add i64 %x, %y
  %r = trunc i64 %sum to i32
  ret i32 %r
}
define i32 @boolean_factor(i1 %c, i32 %a) {
  %x = zext i1 %c to i32
  %r = mul i32 %x, %a
  ret i32 %r
}

; CHECK: define i64 @twice(i16 %a) {
; CHECK: %r = zext i16 %a to i64
; CHECK: ret i64 %r
; CHECK: }
; CHECK: define i32 @narrow(i32 %a, i32 %b) {
; CHECK: %r = add i32 %a, %b
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @boolean_factor(i1 %c, i32 %a) {
; CHECK: %r = select i1 %c, i32 %a, i32 0
; CHECK: ret i32 %r
; CHECK: }
