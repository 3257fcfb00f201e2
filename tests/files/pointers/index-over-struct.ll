; An index that steps over a whole struct can only be 0, but a typed path needs an array to put it in.
; RUN: lanewise legalize --target spirv -O0 %s
@g = internal global { float } zeroinitializer

define float @f(i32 %i) {
  %at = getelementptr float, ptr @g, i32 %i
  %r = load float, ptr %at
  ret float %r
}

; CHECK: @g = internal global [1 x { float }] zeroinitializer, align 4
; CHECK: define float @f(i32 %i) {
; CHECK: %1 = getelementptr [1 x { float }], ptr @g, i32 0, i32 %i, i32 0
; CHECK: %r = load float, ptr %1, align 4
; CHECK: ret float %r
; CHECK: }
