; Two recurrences are not equal if only one has a flag or a `!range`: that one may be poison where the other is not.
; RUN: lanewise legalize --target dxil %s
declare i32 @step(i32) nounwind willreturn memory(none)

define i32 @range(i32 %a, i32 %count, i1 %small) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  %y = phi i32 [ %a, %entry ], [ %y.next, %loop ]
  %x.next = call i32 @step(i32 %x), !range !0
  %y.next = call i32 @step(i32 %y)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  %result = select i1 %small, i32 %x, i32 %y
  ret i32 %result
}

define i32 @flag(i32 %a, i32 %count, i1 %small) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  %y = phi i32 [ %a, %entry ], [ %y.next, %loop ]
  %x.next = mul nsw i32 %x, %a
  %y.next = mul i32 %y, %a
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  %result = select i1 %small, i32 %x, i32 %y
  ret i32 %result
}

!0 = !{i32 0, i32 4}

; CHECK: declare i32 @step(i32) nounwind willreturn memory(none)
; CHECK: define i32 @range(i32 %a, i32 %count, i1 %small) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
; CHECK: %y = phi i32 [ %a, %entry ], [ %y.next, %loop ]
; CHECK: %x.next = call i32 @step(i32 %x), !range !0
; CHECK: %y.next = call i32 @step(i32 %y)
; CHECK: %next = add i32 %i, 1
; CHECK: %again = icmp ult i32 %next, %count
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: %result = select i1 %small, i32 %x, i32 %y
; CHECK: ret i32 %result
; CHECK: }
; CHECK: define i32 @flag(i32 %a, i32 %count, i1 %small) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
; CHECK: %y = phi i32 [ %a, %entry ], [ %y.next, %loop ]
; CHECK: %x.next = mul nsw i32 %x, %a
; CHECK: %y.next = mul i32 %y, %a
; CHECK: %next = add i32 %i, 1
; CHECK: %again = icmp ult i32 %next, %count
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: %result = select i1 %small, i32 %x, i32 %y
; CHECK: ret i32 %result
; CHECK: }
; CHECK: !0 = !{i32 0, i32 4}
