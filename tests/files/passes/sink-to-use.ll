; sink-to-use.ll: a value goes down to the arm that needs it, but not into a loop, nor to a derivative.
; RUN: lanewise legalize --target=dxil %s
define void @arm(ptr %p, float %a, i1 %c) {
entry:
  %square = fmul float %a, %a
  br i1 %c, label %then, label %done
then:
  store float %square, ptr %p
  br label %done
done:
  ret void
}
define float @loop(float %a) {
entry:
  %square = fmul float %a, %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi float [ 0.0, %entry ], [ %sum, %loop ]
  %sum = fadd float %x, %square
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret float %sum
}
define float @derivative(float %a, i1 %c) {
entry:
  %square = fmul float %a, %a
  br i1 %c, label %then, label %done
then:
  %slope = call float @llvm.dx.ddx.coarse.f32(float %square)
  ret float %slope
done:
  ret float 0.0
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}

; CHECK: define void @arm(ptr %p, float %a, i1 %c) {
; CHECK: entry:
; CHECK: br i1 %c, label %then, label %done
; CHECK: then:
; CHECK: %square = fmul float %a, %a
; CHECK: store float %square, ptr %p, align 4
; CHECK: br label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
; CHECK: define float @loop(float %a) {
; CHECK: entry:
; CHECK: %square = fmul float %a, %a
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %x = phi float [ 0.000000e+00, %entry ], [ %sum, %loop ]
; CHECK: %sum = fadd float %x, %square
; CHECK: %next = add i32 %i, 1
; CHECK: %more = icmp ult i32 %next, 3
; CHECK: br i1 %more, label %loop, label %done, !llvm.loop !0
; CHECK: done:
; CHECK: ret float %sum
; CHECK: }
; CHECK: define float @derivative(float %a, i1 %c) {
; CHECK: entry:
; CHECK: %square = fmul float %a, %a
; CHECK: br i1 %c, label %then, label %done
; CHECK: then:
; CHECK: %slope = call float @dx.op.unary.f32(i32 83, float %square) #0
; CHECK: ret float %slope
; CHECK: done:
; CHECK: ret float 0.000000e+00
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
; CHECK: !0 = distinct !{!0, !1}
; CHECK: !1 = !{!"llvm.loop.unroll.disable"}
