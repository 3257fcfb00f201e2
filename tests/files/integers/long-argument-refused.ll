; No legal instruction reads bit 70 of an argument.
; RUN: lanewise legalize --target dxil -O0 %s
; ERROR: has no type 'i128' to pass or return
define i32 @f(i128 %x) {
  %high = lshr i128 %x, 70
  %r = trunc i128 %high to i32
  ret i32 %r
}
