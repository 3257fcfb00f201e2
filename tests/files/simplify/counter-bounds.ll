; A loop's test bounds its counter.
; RUN: lanewise legalize --target scalar -O1 %s
define i32 @within(i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %a, %entry ], [ %r, %loop ]
  %n = and i32 %i, 31
  %s = lshr i32 %sum, %n
  %r = xor i32 %s, %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %loop, label %end
end:
  ret i32 %r
}
define i32 @one_more(i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %a, %entry ], [ %r, %loop ]
  %n = and i32 %i, 31
  %s = lshr i32 %sum, %n
  %r = xor i32 %s, %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 33
  br i1 %more, label %loop, label %end
end:
  ret i32 %r
}

; CHECK: define i32 @within(i32 %a) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %sum = phi i32 [ %a, %entry ], [ %r, %loop ]
; CHECK: %s = lshr i32 %sum, %i
; CHECK: %r = xor i32 %s, %a
; CHECK: %next = add i32 %i, 1
; CHECK: %more = icmp ult i32 %next, 32
; CHECK: br i1 %more, label %loop, label %end
; CHECK: end:
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @one_more(i32 %a) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %sum = phi i32 [ %a, %entry ], [ %r, %loop ]
; CHECK: %n = and i32 %i, 31
; CHECK: %s = lshr i32 %sum, %n
; CHECK: %r = xor i32 %s, %a
; CHECK: %next = add i32 %i, 1
; CHECK: %more = icmp ult i32 %next, 33
; CHECK: br i1 %more, label %loop, label %end
; CHECK: end:
; CHECK: ret i32 %r
; CHECK: }
