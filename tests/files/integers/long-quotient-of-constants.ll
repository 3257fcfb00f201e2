; Long division takes a step for each bit. Here all of them fold.
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @quotient() {
  %quotient = udiv i65 20000000000000000000, 7000000000000
  %r = trunc i65 %quotient to i32
  ret i32 %r
}

; CHECK: define i32 @quotient() {
; CHECK: ret i32 2857142
; CHECK: }
