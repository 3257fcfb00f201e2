; Below one break, the guard is known to be true. The guard of a second break must stay all the same.
; RUN: lanewise legalize --target dxil %s
@dx.break.cond = internal constant [1 x i32] zeroinitializer

define i32 @two_loops(i32 %a, i32 %b) convergent {
entry:
  %guard = load i32, ptr @dx.break.cond
  %always = icmp eq i32 %guard, 0
  br label %first
first:
  %x = call i32 @dx.op.waveReadLaneFirst.i32(i32 118, i32 %a)
  %is_x = icmp eq i32 %x, %a
  br i1 %is_x, label %first.turn, label %first.latch
first.turn:
  %m = call i32 @dx.op.waveAllOp(i32 135, i1 true)
  br i1 %always, label %between, label %first.latch
first.latch:
  br label %first
between:
  br label %second
second:
  %y = call i32 @dx.op.waveReadLaneFirst.i32(i32 118, i32 %b)
  %is_y = icmp eq i32 %y, %b
  br i1 %is_y, label %second.turn, label %second.latch
second.turn:
  %n = call i32 @dx.op.waveAllOp(i32 135, i1 true)
  br i1 %always, label %done, label %second.latch
second.latch:
  br label %second
done:
  %sum = add i32 %m, %n
  ret i32 %sum
}

declare i32 @dx.op.waveReadLaneFirst.i32(i32, i32) nounwind
declare i32 @dx.op.waveAllOp(i32, i1) nounwind

; CHECK: @dx.break.cond = internal constant [1 x i32] zeroinitializer
; CHECK: define i32 @two_loops(i32 %a, i32 %b) convergent {
; CHECK: entry:
; CHECK: %guard = load i32, ptr getelementptr inbounds ([1 x i32], ptr @dx.break.cond, i32 0, i32 0), align 4
; CHECK: %always = icmp eq i32 %guard, 0
; CHECK: br label %first
; CHECK: first:
; CHECK: %x = call i32 @dx.op.waveReadLaneFirst.i32(i32 118, i32 %a)
; CHECK: %is_x = icmp eq i32 %x, %a
; CHECK: br i1 %is_x, label %first.turn, label %first.latch
; CHECK: first.turn:
; CHECK: %m = call i32 @dx.op.waveAllOp(i32 135, i1 true)
; CHECK: br i1 %always, label %second, label %first.latch
; CHECK: first.latch:
; CHECK: br label %first
; CHECK: second:
; CHECK: %y = call i32 @dx.op.waveReadLaneFirst.i32(i32 118, i32 %b)
; CHECK: %is_y = icmp eq i32 %y, %b
; CHECK: br i1 %is_y, label %second.turn, label %second.latch
; CHECK: second.turn:
; CHECK: %n = call i32 @dx.op.waveAllOp(i32 135, i1 true)
; CHECK: br i1 %always, label %done, label %second.latch
; CHECK: second.latch:
; CHECK: br label %second
; CHECK: done:
; CHECK: %sum = add i32 %m, %n
; CHECK: ret i32 %sum
; CHECK: }
; CHECK: declare i32 @dx.op.waveReadLaneFirst.i32(i32, i32) nounwind
; CHECK: declare i32 @dx.op.waveAllOp(i32, i1) nounwind
