; Only an array takes an index.
; RUN: lanewise legalize --target spirv -O0 %s
define i8 @f(i32 %x, i32 %i) {
  %a = alloca i32
  store i32 %x, ptr %a
  %p = getelementptr i8, ptr %a, i32 %i
  %r = load i8, ptr %p
  ret i8 %r
}

; CHECK: define i8 @f(i32 %x, i32 %i) {
; CHECK: %a = alloca [1 x i32], align 4
; CHECK: %1 = getelementptr [1 x i32], ptr %a, i32 0, i32 0
; CHECK: store i32 %x, ptr %1, align 4
; CHECK: %2 = ashr i32 %i, 2
; CHECK: %3 = add i32 %2, 0
; CHECK: %4 = getelementptr [1 x i32], ptr %a, i32 0, i32 %3
; CHECK: %5 = load i32, ptr %4, align 4
; CHECK: %6 = and i32 %i, 3
; CHECK: %7 = shl i32 %6, 3
; CHECK: %8 = lshr i32 %5, %7
; CHECK: %r = trunc i32 %8 to i8
; CHECK: ret i8 %r
; CHECK: }
