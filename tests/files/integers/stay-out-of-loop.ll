; A promoted value is computed where its source was, not in the loop that uses it.
; RUN: lanewise legalize --target dxil -O0 %s
define void @f(i8 %a, ptr %p) {
entry:
  %divisor = or i8 %a, 1
  %q = udiv i8 100, %divisor
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i8, ptr %p, i32 %i
  store i8 %q, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK: define void @f(i8 %a, ptr %p) {
; CHECK: entry:
; CHECK: %0 = zext i8 %a to i32
; CHECK: %divisor = or i32 %0, 1
; CHECK: %q = udiv i32 100, %divisor
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %at = getelementptr i8, ptr %p, i32 %i
; CHECK: %1 = trunc i32 %q to i8
; CHECK: store i8 %1, ptr %at, align 1
; CHECK: %next = add i32 %i, 1
; CHECK: %more = icmp ult i32 %next, 5
; CHECK: br i1 %more, label %loop, label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
