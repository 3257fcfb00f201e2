; A lane that nothing reads is not computed, even round a loop.
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @f(<3 x i32> %start, i32 %n) {
entry:
  br label %loop
loop:
  %v = phi <3 x i32> [ %start, %entry ], [ %next, %loop ]
  %next = mul <3 x i32> %v, <i32 3, i32 5, i32 7>
  %y = extractelement <3 x i32> %next, i64 1
  %more = icmp ult i32 %y, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %y
}

; CHECK: define i32 @f(<3 x i32> %start, i32 %n) {
; CHECK: entry:
; CHECK: %0 = extractelement <3 x i32> %start, i64 1
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %v.i1 = phi i32 [ %0, %entry ], [ %next.i1, %loop ]
; CHECK: %next.i1 = mul i32 %v.i1, 5
; CHECK: %more = icmp ult i32 %next.i1, %n
; CHECK: br i1 %more, label %loop, label %done
; CHECK: done:
; CHECK: ret i32 %next.i1
; CHECK: }
