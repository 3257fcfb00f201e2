; DXC guards a `break` with a load of @dx.break.cond, which is always zero, so that the block before the break
; stays inside the loop for the driver. The guard must not be folded: %turn must keep its edge back into the loop.
; Then each group of equal keys is counted apart. With keys 7, 7, 9, 7 in one wave, @count returns 3, 3, 1, 3.
; Without the edge %turn comes after the loop, where all threads may have met again, and each may get 4.
; RUN: lanewise legalize --target dxil %s
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-library"

@dx.break.cond = internal constant [1 x i32] zeroinitializer

define i32 @count(i32 %key) convergent {
entry:
  %guard = load i32, ptr @dx.break.cond
  %always = icmp eq i32 %guard, 0
  br label %head
head:
  %first = call i32 @dx.op.waveReadLaneFirst.i32(i32 118, i32 %key)
  %mine = icmp eq i32 %first, %key
  br i1 %mine, label %turn, label %latch
turn:
  %n = call i32 @dx.op.waveAllOp(i32 135, i1 true)
  br i1 %always, label %done, label %latch
latch:
  br label %head
done:
  ret i32 %n
}

declare i32 @dx.op.waveReadLaneFirst.i32(i32, i32) nounwind
declare i32 @dx.op.waveAllOp(i32, i1) nounwind

; CHECK: @dx.break.cond = internal constant [1 x i32] zeroinitializer
; CHECK: define i32 @count(i32 %key) convergent {
; CHECK: entry:
; CHECK: %guard = load i32, ptr getelementptr inbounds ([1 x i32], ptr @dx.break.cond, i32 0, i32 0), align 4
; CHECK: %always = icmp eq i32 %guard, 0
; CHECK: br label %head
; CHECK: head:
; CHECK: %first = call i32 @dx.op.waveReadLaneFirst.i32(i32 118, i32 %key)
; CHECK: %mine = icmp eq i32 %first, %key
; CHECK: br i1 %mine, label %turn, label %latch
; CHECK: turn:
; CHECK: %n = call i32 @dx.op.waveAllOp(i32 135, i1 true)
; CHECK: br i1 %always, label %done, label %latch
; CHECK: latch:
; CHECK: br label %head
; CHECK: done:
; CHECK: ret i32 %n
; CHECK: }
; CHECK: declare i32 @dx.op.waveReadLaneFirst.i32(i32, i32) nounwind
; CHECK: declare i32 @dx.op.waveAllOp(i32, i1) nounwind
