; A pointer that walks an array of bytes becomes an index, so the array can be widened.
; RUN: lanewise legalize --target dxil -O0 %s
@g = internal global [4 x i8] zeroinitializer

define void @f(i8 %x) {
entry:
  br label %loop
loop:
  %p = phi ptr [ @g, %entry ], [ %next, %loop ]
  store i8 %x, ptr %p
  %next = getelementptr i8, ptr %p, i32 1
  %more = icmp ne ptr %next, getelementptr (i8, ptr @g, i32 4)
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK: @g = internal global [4 x i32] zeroinitializer, align 4
; CHECK: define void @f(i8 %x) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %0 = phi i32 [ 0, %entry ], [ %3, %loop ]
; CHECK: %1 = zext i8 %x to i32
; CHECK: %2 = getelementptr [4 x i32], ptr @g, i32 0, i32 %0
; CHECK: store i32 %1, ptr %2, align 4
; CHECK: %3 = add i32 %0, 1
; CHECK: %more = icmp ne i32 %3, 4
; CHECK: br i1 %more, label %loop, label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
