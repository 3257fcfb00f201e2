; RUN: lanewise legalize --target %S/no-bit-truncation.toml -O1 %s
define i1 @to_a_boolean(i32 %x) {
  %bit = trunc i32 %x to i1
  ret i1 %bit
}
define i16 @to_a_wider_type(i32 %x) {
  %low = trunc i32 %x to i16
  ret i16 %low
}

; CHECK: define i1 @to_a_boolean(i32 %x) {
; CHECK: %1 = and i32 %x, 1
; CHECK: %bit = icmp ne i32 %1, 0
; CHECK: ret i1 %bit
; CHECK: }
; CHECK: define i16 @to_a_wider_type(i32 %x) {
; CHECK: %low = trunc i32 %x to i16
; CHECK: ret i16 %low
; CHECK: }
