; rotate-loop.ll: a loop that is sure to run tests at its bottom. One that may not run keeps its first test.
; RUN: lanewise legalize --target=dxil %s
define float @sure(float %a) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %x = phi float [ %a, %entry ], [ %square, %body ]
  %more = icmp slt i32 %i, 3
  br i1 %more, label %body, label %done
body:
  %square = fmul float %x, %x
  %next = add i32 %i, 1
  br label %test, !llvm.loop !0
done:
  ret float %x
}
define float @unsure(float %a, i32 %n) {
entry:
  %limit = and i32 %n, 3
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %x = phi float [ %a, %entry ], [ %square, %body ]
  %more = icmp slt i32 %i, %limit
  br i1 %more, label %body, label %done
body:
  %square = fmul float %x, %x
  %next = add i32 %i, 1
  br label %test
done:
  ret float %x
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}

; CHECK: define float @sure(float %a) {
; CHECK: entry:
; CHECK: br label %test
; CHECK: test:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %test ]
; CHECK: %x = phi float [ %a, %entry ], [ %square, %test ]
; CHECK: %square = fmul float %x, %x
; CHECK: %next = add i32 %i, 1
; CHECK: %more = icmp slt i32 %next, 3
; CHECK: br i1 %more, label %test, label %done, !llvm.loop !0
; CHECK: done:
; CHECK: ret float %square
; CHECK: }
; CHECK: define float @unsure(float %a, i32 %n) {
; CHECK: entry:
; CHECK: %limit = and i32 %n, 3
; CHECK: br label %test
; CHECK: test:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %body ]
; CHECK: %x = phi float [ %a, %entry ], [ %square, %body ]
; CHECK: %more = icmp slt i32 %i, %limit
; CHECK: br i1 %more, label %body, label %done
; CHECK: body:
; CHECK: %square = fmul float %x, %x
; CHECK: %next = add i32 %i, 1
; CHECK: br label %test
; CHECK: done:
; CHECK: ret float %x
; CHECK: }
; CHECK: !0 = distinct !{!0, !1}
; CHECK: !1 = !{!"llvm.loop.unroll.disable"}
