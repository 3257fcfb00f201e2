; A constant, and an extension of a legal integer, can leave as a long one.
; RUN: lanewise legalize --target dxil -O0 %s
declare void @sink(i128, i128)

define void @f(i32 %x) {
  %wide = sext i32 %x to i128
  call void @sink(i128 %wide, i128 36893488147419103232)
  ret void
}

; CHECK: declare void @sink(i128, i128)
; CHECK: define void @f(i32 %x) {
; CHECK: %1 = sext i32 %x to i128
; CHECK: call void @sink(i128 %1, i128 36893488147419103232)
; CHECK: ret void
; CHECK: }
