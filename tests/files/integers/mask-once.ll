; A chain of i8 arithmetic runs at i32, and is masked only where the upper bits matter.
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @f(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  %product = mul i8 %sum, %a
  %half = lshr i8 %product, 1
  %signed = ashr i8 %b, 2
  %r = xor i8 %half, %signed
  %wide = zext i8 %r to i32
  ret i32 %wide
}

; CHECK: define i32 @f(i8 %a, i8 %b) {
; CHECK: %1 = zext i8 %a to i32
; CHECK: %2 = sext i8 %b to i32
; CHECK: %sum = add i32 %1, %2
; CHECK: %product = mul i32 %sum, %1
; CHECK: %product.1 = and i32 %product, 255
; CHECK: %half = lshr i32 %product.1, 1
; CHECK: %signed = ashr i32 %2, 2
; CHECK: %r = xor i32 %half, %signed
; CHECK: %wide = and i32 %r, 255
; CHECK: ret i32 %wide
; CHECK: }
