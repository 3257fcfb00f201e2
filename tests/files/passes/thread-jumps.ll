; thread-jumps.ll: the edge that brings `false` goes straight on, but not where a wave op needs threads to meet.
; RUN: lanewise legalize --target=dxil %s
define void @plain(ptr %p, i32 %a, i1 %c) {
entry:
  br i1 %c, label %second, label %test
second:
  %v = load i32, ptr %p
  %small = icmp ult i32 %v, %a
  br label %test
test:
  %both = phi i1 [ false, %entry ], [ %small, %second ]
  %kept = phi i32 [ 0, %entry ], [ %v, %second ]
  br i1 %both, label %then, label %else
then:
  %sum = add i32 %kept, %a
  store i32 %sum, ptr %p
  ret void
else:
  store i32 %a, ptr %p
  ret void
}
define i32 @wave(ptr %p, i32 %a, i1 %c) {
entry:
  br i1 %c, label %second, label %test
second:
  %v = load i32, ptr %p
  %small = icmp ult i32 %v, %a
  br label %test
test:
  %both = phi i1 [ false, %entry ], [ %small, %second ]
  br i1 %both, label %then, label %else
then:
  ret i32 0
else:
  %sum = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %a)
  ret i32 %sum
}

; CHECK: define void @plain(ptr %p, i32 %a, i1 %c) {
; CHECK: entry:
; CHECK: br i1 %c, label %second, label %else
; CHECK: second:
; CHECK: %v = load i32, ptr %p, align 4
; CHECK: %small = icmp ult i32 %v, %a
; CHECK: br i1 %small, label %then, label %else
; CHECK: then:
; CHECK: %sum = add i32 %v, %a
; CHECK: store i32 %sum, ptr %p, align 4
; CHECK: ret void
; CHECK: else:
; CHECK: store i32 %a, ptr %p, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define i32 @wave(ptr %p, i32 %a, i1 %c) {
; CHECK: entry:
; CHECK: br i1 %c, label %second, label %test
; CHECK: second:
; CHECK: %v = load i32, ptr %p, align 4
; CHECK: %small = icmp ult i32 %v, %a
; CHECK: br label %test
; CHECK: test:
; CHECK: %both = phi i1 [ false, %entry ], [ %small, %second ]
; CHECK: br i1 %both, label %then, label %else
; CHECK: then:
; CHECK: ret i32 0
; CHECK: else:
; CHECK: %sum = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %a, i8 0, i8 0) #0
; CHECK: ret i32 %sum
; CHECK: }
; CHECK: declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8) #0
; CHECK: attributes #0 = { nounwind }
