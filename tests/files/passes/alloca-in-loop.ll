; alloca-in-loop.ll: each trip makes a new object, so a store to the next one overwrites nothing.
; RUN: lanewise legalize --target=scalar %s
define i32 @f(i32 %a, ptr %first) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %again ]
  %previous = phi ptr [ %first, %entry ], [ %fresh, %again ]
  %fresh = alloca i32
  store i32 0, ptr %fresh
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %again, label %done
again:
  store i32 %a, ptr %fresh
  br label %loop
done:
  %r = load i32, ptr %previous
  ret i32 %r
}

; CHECK: define i32 @f(i32 %a, ptr %first) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %again ]
; CHECK: %previous = phi ptr [ %first, %entry ], [ %fresh, %again ]
; CHECK: %fresh = alloca i32
; CHECK: store i32 0, ptr %fresh, align 4
; CHECK: %next = add i32 %i, 1
; CHECK: %more = icmp ult i32 %next, 2
; CHECK: br i1 %more, label %again, label %done
; CHECK: again:
; CHECK: store i32 %a, ptr %fresh, align 4
; CHECK: br label %loop
; CHECK: done:
; CHECK: %r = load i32, ptr %previous, align 4
; CHECK: ret i32 %r
; CHECK: }
