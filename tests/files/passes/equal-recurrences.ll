; equal-recurrences.ll: two sums of the same terms are one, and a third of other terms stays.
; RUN: lanewise legalize --target=dxil %s
define <3 x float> @sums(ptr %weights, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <3 x float> [ zeroinitializer, %entry ], [ %more, %loop ]
  %p = getelementptr inbounds <2 x float>, ptr %weights, i32 %i
  %pair = load <2 x float>, ptr %p
  %terms = shufflevector <2 x float> %pair, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 0>
  %more = fadd <3 x float> %sum, %terms
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  ret <3 x float> %more
}

; CHECK: define <3 x float> @sums(ptr %weights, i32 %count) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %sum.i0 = phi float [ 0.000000e+00, %entry ], [ %more.i0, %loop ]
; CHECK: %sum.i1 = phi float [ 0.000000e+00, %entry ], [ %more.i1, %loop ]
; CHECK: %p = getelementptr inbounds <2 x float>, ptr %weights, i32 %i
; CHECK: %pair.i0 = load float, ptr %p, align 8
; CHECK: %0 = getelementptr float, ptr %p, i32 1
; CHECK: %pair.i1 = load float, ptr %0, align 4
; CHECK: %more.i0 = fadd float %sum.i0, %pair.i0
; CHECK: %more.i1 = fadd float %sum.i1, %pair.i1
; CHECK: %next = add i32 %i, 1
; CHECK: %again = icmp ult i32 %next, %count
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: %1 = insertelement <3 x float> poison, float %more.i0, i64 0
; CHECK: %2 = insertelement <3 x float> %1, float %more.i1, i64 1
; CHECK: %3 = insertelement <3 x float> %2, float %more.i0, i64 2
; CHECK: ret <3 x float> %3
; CHECK: }
