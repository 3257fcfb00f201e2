; One product does for two, and a quotient and its remainder make up the dividend.
; RUN: lanewise legalize --target scalar -O1 %s
define i32 @factor(i32 %a, i32 %b, i32 %c) {
  %x = mul i32 %a, %c
  %y = mul i32 %b, %c
  %r = add i32 %x, %y
  ret i32 %r
}
define i32 @remainder(i32 %a) {
  %quotient = udiv i32 %a, 7
  %whole = mul i32 %quotient, 7
  %r = sub i32 %a, %whole
  ret i32 %r
}

; CHECK: define i32 @factor(i32 %a, i32 %b, i32 %c) {
; CHECK: %1 = add i32 %a, %b
; CHECK: %r = mul i32 %c, %1
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @remainder(i32 %a) {
; CHECK: %r = urem i32 %a, 7
; CHECK: ret i32 %r
; CHECK: }
