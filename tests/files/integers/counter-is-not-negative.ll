; A counter that rises from 0 under nsw is divided by a shift.
; RUN: lanewise legalize --target dxil %s
define i32 @sum(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %row = sdiv i32 %i, 4
  %more = add i32 %sum, %row
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %more
}

; CHECK: define i32 @sum(i32 %n) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
; CHECK: %row = lshr i32 %i, 2
; CHECK: %more = add i32 %sum, %row
; CHECK: %next = add nsw i32 %i, 1
; CHECK: %again = icmp slt i32 %next, %n
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: ret i32 %more
; CHECK: }
