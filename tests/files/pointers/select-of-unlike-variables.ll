; The index into the array is no step from the scalar.
; RUN: lanewise legalize --target spirv -O0 %s
@one = global i32 3
@many = global [4 x { i32, i32 }] zeroinitializer

define void @f(i1 %c, i32 %i) {
  %a = getelementptr [4 x { i32, i32 }], ptr @many, i32 0, i32 %i, i32 1
  %p = select i1 %c, ptr @one, ptr %a
  store i32 7, ptr %p
  ret void
}

; CHECK: @one = global i32 3
; CHECK: @many = global [4 x { i32, i32 }] zeroinitializer
; CHECK: define void @f(i1 %c, i32 %i) {
; CHECK: %1 = select i1 %c, i32 0, i32 %i
; CHECK: %2 = select i1 %c, i32 0, i32 1
; CHECK: %3 = icmp eq i32 %2, 0
; CHECK: br i1 %3, label %traced.at, label %traced.next
; CHECK: traced.at:
; CHECK: store i32 7, ptr @one, align 4
; CHECK: br label %traced
; CHECK: traced.next:
; CHECK: %4 = getelementptr [4 x { i32, i32 }], ptr @many, i32 0, i32 %1, i32 1
; CHECK: store i32 7, ptr %4, align 4
; CHECK: br label %traced
; CHECK: traced:
; CHECK: ret void
; CHECK: }
