; idle-loop.ll: a loop that does nothing goes only if the function must make progress.
; RUN: lanewise legalize --target=dxil %s
define void @finite(i32 %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  %next = lshr i32 %i, 1
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}
define void @unknown(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  %next = lshr i32 %i, 1
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK: define void @finite(i32 %n) mustprogress {
; CHECK: entry:
; CHECK: ret void
; CHECK: }
; CHECK: define void @unknown(i32 %n) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ %n, %entry ], [ %next, %loop ]
; CHECK: %next = lshr i32 %i, 1
; CHECK: %more = icmp ne i32 %next, 0
; CHECK: br i1 %more, label %loop, label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
