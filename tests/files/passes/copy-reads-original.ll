; copy-reads-original.ll: a copy that is only read goes, unless it is read before it is made.
; RUN: lanewise legalize --target=dxil %s
define i32 @after(ptr noalias %p, i32 %i) {
  %copy = alloca [2 x i32]
  %all = load [2 x i32], ptr %p
  store [2 x i32] %all, ptr %copy
  %k = and i32 %i, 1
  %cell = getelementptr inbounds [2 x i32], ptr %copy, i32 0, i32 %k
  %r = load i32, ptr %cell
  ret i32 %r
}
define i32 @previous_trip(ptr noalias %p, i32 %i) {
entry:
  %copy = alloca [2 x i32]
  %k = and i32 %i, 1
  br label %loop
loop:
  %n = phi i32 [ 0, %entry ], [ %next, %loop ]
  %row = getelementptr inbounds [2 x i32], ptr %p, i32 %n
  %all = load [2 x i32], ptr %row
  %cell = getelementptr inbounds [2 x i32], ptr %copy, i32 0, i32 %k
  %old = load i32, ptr %cell
  store [2 x i32] %all, ptr %copy
  %next = add i32 %n, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret i32 %old
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}

; CHECK: define i32 @after(ptr noalias %p, i32 %i) {
; CHECK: %k = and i32 %i, 1
; CHECK: %cell = getelementptr inbounds [2 x i32], ptr %p, i32 0, i32 %k
; CHECK: %r = load i32, ptr %cell, align 4
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @previous_trip(ptr noalias %p, i32 %i) {
; CHECK: entry:
; CHECK: %k = and i32 %i, 1
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %copy = phi i32 [ undef, %entry ], [ %all.i0, %loop ]
; CHECK: %copy.1 = phi i32 [ undef, %entry ], [ %all.i1, %loop ]
; CHECK: %n = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %0 = icmp eq i32 %k, 1
; CHECK: %old = select i1 %0, i32 %copy.1, i32 %copy
; CHECK: %row = getelementptr inbounds [2 x i32], ptr %p, i32 %n
; CHECK: %all.i0 = load i32, ptr %row, align 4
; CHECK: %1 = getelementptr i32, ptr %row, i32 1
; CHECK: %all.i1 = load i32, ptr %1, align 4
; CHECK: %next = add i32 %n, 1
; CHECK: %more = icmp ult i32 %next, 2
; CHECK: br i1 %more, label %loop, label %done, !llvm.loop !0
; CHECK: done:
; CHECK: ret i32 %old
; CHECK: }
; CHECK: !0 = distinct !{!0, !1}
; CHECK: !1 = !{!"llvm.loop.unroll.disable"}
