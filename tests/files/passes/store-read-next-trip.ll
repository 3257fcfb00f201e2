; store-read-next-trip.ll: the next trip has another index, so the first store is not overwritten.
; RUN: lanewise legalize --target=dxil %s
define i32 @f(i32 %a) {
entry:
  %cells = alloca [4 x i32]
  store i32 0, ptr %cells
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %here = getelementptr inbounds [4 x i32], ptr %cells, i32 0, i32 %i
  %v = load i32, ptr %here
  %next = add nsw i32 %i, 1
  %ahead = getelementptr inbounds [4 x i32], ptr %cells, i32 0, i32 %next
  %sum = add i32 %v, %a
  store i32 %sum, ptr %ahead
  %more = icmp slt i32 %next, 3
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret i32 %v
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}

; CHECK: define i32 @f(i32 %a) {
; CHECK: entry:
; CHECK: %cells = alloca [4 x i32]
; CHECK: %0 = getelementptr inbounds [4 x i32], ptr %cells, i32 0, i32 0
; CHECK: store i32 0, ptr %0, align 4
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %1 = getelementptr inbounds [4 x i32], ptr %cells, i32 0, i32 %i
; CHECK: %v = load i32, ptr %1, align 4
; CHECK: %next = add nsw i32 %i, 1
; CHECK: %sum = add i32 %v, %a
; CHECK: %2 = getelementptr inbounds [4 x i32], ptr %cells, i32 0, i32 %next
; CHECK: store i32 %sum, ptr %2, align 4
; CHECK: %more = icmp slt i32 %next, 3
; CHECK: br i1 %more, label %loop, label %done, !llvm.loop !0
; CHECK: done:
; CHECK: ret i32 %v
; CHECK: }
; CHECK: !0 = distinct !{!0, !1}
; CHECK: !1 = !{!"llvm.loop.unroll.disable"}
