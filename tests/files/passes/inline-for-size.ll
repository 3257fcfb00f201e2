; At -O2 an internal function is inlined if it is called once, or is tiny. `noinline` and a second call keep it.
; RUN: lanewise legalize --target dxil -O2 %s
define i32 @caller(i32 %a) {
  %b = call i32 @once(i32 %a, i32 0)
  %c = call i32 @twice(i32 %b)
  %d = call i32 @twice(i32 %c)
  %e = call i32 @tiny(i32 %d)
  %f = call i32 @kept(i32 %e)
  %g = call i32 @tiny(i32 %f)
  ret i32 %g
}

define internal i32 @once(i32 %a, i32 %b) {
  %square = mul i32 %a, %a
  %sum = add i32 %square, %b
  ret i32 %sum
}

define internal i32 @twice(i32 %a) {
  %high = lshr i32 %a, 7
  %mixed = xor i32 %high, %a
  ret i32 %mixed
}

define internal i32 @tiny(i32 %a) {
  %scaled = mul i32 %a, 13
  ret i32 %scaled
}

define internal i32 @kept(i32 %a) noinline {
  %scaled = mul i32 %a, 11
  ret i32 %scaled
}

; CHECK: define i32 @caller(i32 %a) {
; CHECK: %square = mul i32 %a, %a
; CHECK: %c = call i32 @twice(i32 %square)
; CHECK: %d = call i32 @twice(i32 %c)
; CHECK: %scaled = mul i32 %d, 13
; CHECK: %f = call i32 @kept(i32 %scaled)
; CHECK: %scaled.1 = mul i32 %f, 13
; CHECK: ret i32 %scaled.1
; CHECK: }
; CHECK: define internal i32 @twice(i32 %a) {
; CHECK: %high = lshr i32 %a, 7
; CHECK: %mixed = xor i32 %high, %a
; CHECK: ret i32 %mixed
; CHECK: }
; CHECK: define internal i32 @kept(i32 %a) noinline {
; CHECK: %scaled = mul i32 %a, 11
; CHECK: ret i32 %scaled
; CHECK: }
