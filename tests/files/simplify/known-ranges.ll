; What is known of an operand's bits makes an op needless.
; RUN: lanewise legalize --target scalar -O1 %s
define i32 @unread_bits(i32 %a) {
  %x = or i32 %a, 256
  %r = and i32 %x, 255
  ret i32 %r
}
define i32 @small_dividend(i32 %a) {
  %x = and i32 %a, 7
  %r = urem i32 %x, 10
  ret i32 %r
}
define i32 @exact_float(i32 %a) {
  %x = and i32 %a, 255
  %f = uitofp i32 %x to float
  %r = fptoui float %f to i32
  ret i32 %r
}

; CHECK: define i32 @unread_bits(i32 %a) {
; CHECK: %r = and i32 %a, 255
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @small_dividend(i32 %a) {
; CHECK: %x = and i32 %a, 7
; CHECK: ret i32 %x
; CHECK: }
; CHECK: define i32 @exact_float(i32 %a) {
; CHECK: %x = and i32 %a, 255
; CHECK: ret i32 %x
; CHECK: }
