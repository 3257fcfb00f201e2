; A lone byte that is indexed cannot be widened, since there is no array to index.
; RUN: lanewise legalize --target dxil -O0 %s
@g = global i8 5

define i8 @f(i32 %i) {
  %at = getelementptr i8, ptr @g, i32 %i
  %r = load i8, ptr %at
  ret i8 %r
}

; CHECK: @g = global i32 5, align 4
; CHECK: define i8 @f(i32 %i) {
; CHECK: %1 = ashr i32 %i, 2
; CHECK: %2 = add i32 %1, 0
; CHECK: %3 = getelementptr i32, ptr @g, i32 %2
; CHECK: %4 = load i32, ptr %3, align 4
; CHECK: %5 = and i32 %i, 3
; CHECK: %6 = shl i32 %5, 3
; CHECK: %r = lshr i32 %4, %6
; CHECK: %7 = trunc i32 %r to i8
; CHECK: ret i8 %7
; CHECK: }
