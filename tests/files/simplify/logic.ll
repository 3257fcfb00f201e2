; Laws of bitwise logic.
; RUN: lanewise legalize --target scalar -O1 %s
define i32 @absorb(i32 %a, i32 %b) {
  %either = or i32 %a, %b
  %r = and i32 %a, %either
  ret i32 %r
}
define i32 @de_morgan(i32 %a, i32 %b) {
  %x = xor i32 %a, -1
  %y = xor i32 %b, -1
  %r = and i32 %x, %y
  ret i32 %r
}
define i32 @join(i32 %a, i32 %b) {
  %both = and i32 %a, %b
  %one = xor i32 %a, %b
  %r = or i32 %both, %one
  ret i32 %r
}
define i32 @mask_once(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, %c
  %y = and i32 %b, %c
  %r = xor i32 %x, %y
  ret i32 %r
}
define i32 @shifts_meet(i32 %a) {
  %x = shl i32 %a, 2
  %masked = and i32 %x, 240
  %r = shl i32 %masked, 3
  ret i32 %r
}

; CHECK: define i32 @absorb(i32 %a, i32 %b) {
; CHECK: ret i32 %a
; CHECK: }
; CHECK: define i32 @de_morgan(i32 %a, i32 %b) {
; CHECK: %1 = or i32 %a, %b
; CHECK: %r = xor i32 %1, -1
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @join(i32 %a, i32 %b) {
; CHECK: %r = or i32 %a, %b
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @mask_once(i32 %a, i32 %b, i32 %c) {
; CHECK: %1 = xor i32 %a, %b
; CHECK: %r = and i32 %c, %1
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @shifts_meet(i32 %a) {
; CHECK: %1 = mul i32 %a, 32
; CHECK: %r = and i32 %1, 1920
; CHECK: ret i32 %r
; CHECK: }
