; A guard and the test at a loop's bottom become one test at its top, and the exit needs no phi. A guard that tests
; something else stays, and so does one whose preheader may trap.
; RUN: lanewise legalize --target dxil %s
define void @counted(i32 %given, float %x, ptr %out) {
entry:
  %n = srem i32 %given, 4
  %some = icmp sgt i32 %n, 0
  br i1 %some, label %loop, label %done
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %power = phi float [ 1.0, %entry ], [ %more, %loop ]
  %more = fmul float %power, %x
  %next = add nuw nsw i32 %i, 1
  %last = icmp eq i32 %next, %n
  br i1 %last, label %done, label %loop
done:
  %r = phi float [ 1.0, %entry ], [ %more, %loop ]
  store float %r, ptr %out
  ret void
}

define void @steps_by_two(i32 %given, float %x, ptr %out) {
entry:
  %n = and i32 %given, 6
  %some = icmp sgt i32 %n, 0
  br i1 %some, label %loop, label %done
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %power = phi float [ 1.0, %entry ], [ %more, %loop ]
  %more = fmul float %power, %x
  %next = add nuw nsw i32 %i, 2
  %last = icmp eq i32 %next, %n
  br i1 %last, label %done, label %loop
done:
  %r = phi float [ 1.0, %entry ], [ %more, %loop ]
  store float %r, ptr %out
  ret void
}

define void @divides_first(i32 %given, ptr %out) {
entry:
  %n = and i32 %given, 3
  %none = icmp eq i32 %n, 0
  br i1 %none, label %done, label %before
before:
  %share = udiv i32 1000, %n
  br label %loop
loop:
  %i = phi i32 [ 0, %before ], [ %next, %loop ]
  %mixed = phi i32 [ 1, %before ], [ %more, %loop ]
  %more = mul i32 %mixed, %share
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  %r = phi i32 [ 1, %entry ], [ %more, %loop ]
  store i32 %r, ptr %out
  ret void
}

; CHECK: define void @counted(i32 %given, float %x, ptr %out) {
; CHECK: entry:
; CHECK: %n = srem i32 %given, 4
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop.1 ]
; CHECK: %power = phi float [ 1.000000e+00, %entry ], [ %more, %loop.1 ]
; CHECK: %last = icmp slt i32 %i, %n
; CHECK: br i1 %last, label %loop.1, label %done
; CHECK: loop.1:
; CHECK: %more = fmul float %power, %x
; CHECK: %next = add nuw nsw i32 %i, 1
; CHECK: br label %loop
; CHECK: done:
; CHECK: store float %power, ptr %out, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @steps_by_two(i32 %given, float %x, ptr %out) {
; CHECK: entry:
; CHECK: %n = and i32 %given, 6
; CHECK: %some = icmp sgt i32 %n, 0
; CHECK: br i1 %some, label %loop, label %done
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %power = phi float [ 1.000000e+00, %entry ], [ %more, %loop ]
; CHECK: %more = fmul float %power, %x
; CHECK: %next = add nuw nsw i32 %i, 2
; CHECK: %last = icmp eq i32 %next, %n
; CHECK: br i1 %last, label %done, label %loop
; CHECK: done:
; CHECK: %r = phi float [ 1.000000e+00, %entry ], [ %more, %loop ]
; CHECK: store float %r, ptr %out, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @divides_first(i32 %given, ptr %out) {
; CHECK: entry:
; CHECK: %n = and i32 %given, 3
; CHECK: %none = icmp eq i32 %n, 0
; CHECK: br i1 %none, label %done, label %before
; CHECK: before:
; CHECK: %share = udiv i32 1000, %n
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %before ], [ %next, %loop ]
; CHECK: %mixed = phi i32 [ 1, %before ], [ %more, %loop ]
; CHECK: %more = mul i32 %mixed, %share
; CHECK: %next = add nuw i32 %i, 1
; CHECK: %again = icmp ult i32 %next, %n
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: %r = phi i32 [ 1, %entry ], [ %more, %loop ]
; CHECK: store i32 %r, ptr %out, align 4
; CHECK: ret void
; CHECK: }
