; The step is as long as the whole struct, and yet it goes through the array.
; RUN: lanewise legalize --target spirv -O0 %s
@g = global { { [1 x [2 x i32]] } } zeroinitializer

define void @f(i32 %i) {
  %p = getelementptr [2 x i32], ptr @g, i32 %i
  store i32 7, ptr %p
  ret void
}

; CHECK: @g = global { { [1 x [2 x i32]] } } zeroinitializer
; CHECK: define void @f(i32 %i) {
; CHECK: %1 = getelementptr { { [1 x [2 x i32]] } }, ptr @g, i32 0, i32 0, i32 0, i32 %i, i32 0
; CHECK: store i32 7, ptr %1, align 4
; CHECK: ret void
; CHECK: }
