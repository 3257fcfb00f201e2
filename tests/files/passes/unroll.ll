; A counted loop is unrolled where a table folds or an array becomes values, and the function is no larger for it. It
; stays under `[loop]`, with a wave op, and where it would grow.
; RUN: lanewise legalize --target dxil %s
@weights = internal constant [16 x float] [float 3.0, float 4.0, float 5.0, float 6.0, float 7.0, float 8.0, float 9.0, float 10.0, float 11.0, float 12.0, float 13.0, float 14.0, float 15.0, float 16.0, float 17.0, float 18.0]

define float @table(float %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %power = phi float [ %x, %entry ], [ %term, %loop ]
  %place = getelementptr inbounds [16 x float], ptr @weights, i32 0, i32 %i
  %weight = load float, ptr %place
  %term = fmul float %weight, %power
  %next = add nuw nsw i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done
done:
  ret float %term
}

define float @too_long(float %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %power = phi float [ %x, %entry ], [ %term, %loop ]
  %place = getelementptr inbounds [16 x float], ptr @weights, i32 0, i32 %i
  %weight = load float, ptr %place
  %term = fmul float %weight, %power
  %next = add nuw nsw i32 %i, 1
  %again = icmp ult i32 %next, 16
  br i1 %again, label %loop, label %done
done:
  ret float %term
}

define float @hinted(float %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %power = phi float [ %x, %entry ], [ %term, %loop ]
  %place = getelementptr inbounds [16 x float], ptr @weights, i32 0, i32 %i
  %weight = load float, ptr %place
  %term = fmul float %weight, %power
  %next = add nuw nsw i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done, !llvm.loop !0
done:
  ret float %term
}

define float @wave(float %x) convergent {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %power = phi float [ %x, %entry ], [ %term, %loop ]
  %place = getelementptr inbounds [16 x float], ptr @weights, i32 0, i32 %i
  %weight = load float, ptr %place
  %sum = call float @llvm.dx.wave.reduce.sum.f32(float %power)
  %term = fmul float %weight, %sum
  %next = add nuw nsw i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done
done:
  ret float %term
}

define i32 @array_and_break(i32 %a, i32 %limit) {
entry:
  %cells = alloca [3 x i32]
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %i.next, %fill ]
  %to = getelementptr inbounds [3 x i32], ptr %cells, i32 0, i32 %i
  %bits = lshr i32 %a, %i
  store i32 %bits, ptr %to
  %i.next = add nuw nsw i32 %i, 1
  %filling = icmp ult i32 %i.next, 3
  br i1 %filling, label %fill, label %search
search:
  %j = phi i32 [ 0, %fill ], [ %j.next, %latch ]
  %from = getelementptr inbounds [3 x i32], ptr %cells, i32 0, i32 %j
  %cell = load i32, ptr %from
  %found = icmp ult i32 %cell, %limit
  br i1 %found, label %done, label %latch
latch:
  %j.next = add nuw nsw i32 %j, 1
  %searching = icmp ult i32 %j.next, 3
  br i1 %searching, label %search, label %done
done:
  ret i32 %cell
}

declare float @llvm.dx.wave.reduce.sum.f32(float) convergent nounwind willreturn memory(none)
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}

; CHECK: @weights = internal constant [16 x float] [float 3.000000e+00, float 4.000000e+00, float 5.000000e+00, float 6.000000e+00, float 7.000000e+00, float 8.000000e+00, float 9.000000e+00, float 1.000000e+01, float 1.100000e+01, float 1.200000e+01, float 1.300000e+01, float 1.400000e+01, float 1.500000e+01, float 1.600000e+01, float 1.700000e+01, float 1.800000e+01]
; CHECK: define float @table(float %x) {
; CHECK: entry:
; CHECK: %term = fmul float 3.000000e+00, %x
; CHECK: %term.1 = fmul float 4.000000e+00, %term
; CHECK: %term.2 = fmul float 5.000000e+00, %term.1
; CHECK: ret float %term.2
; CHECK: }
; CHECK: define float @too_long(float %x) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %power = phi float [ %x, %entry ], [ %term, %loop ]
; CHECK: %0 = getelementptr inbounds [16 x float], ptr @weights, i32 0, i32 %i
; CHECK: %weight = load float, ptr %0, align 4
; CHECK: %term = fmul float %weight, %power
; CHECK: %next = add nuw nsw i32 %i, 1
; CHECK: %again = icmp ult i32 %next, 16
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: ret float %term
; CHECK: }
; CHECK: define float @hinted(float %x) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %power = phi float [ %x, %entry ], [ %term, %loop ]
; CHECK: %0 = getelementptr inbounds [16 x float], ptr @weights, i32 0, i32 %i
; CHECK: %weight = load float, ptr %0, align 4
; CHECK: %term = fmul float %weight, %power
; CHECK: %next = add nuw nsw i32 %i, 1
; CHECK: %again = icmp ult i32 %next, 3
; CHECK: br i1 %again, label %loop, label %done, !llvm.loop !0
; CHECK: done:
; CHECK: ret float %term
; CHECK: }
; CHECK: define float @wave(float %x) convergent {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %power = phi float [ %x, %entry ], [ %term, %loop ]
; CHECK: %0 = getelementptr inbounds [16 x float], ptr @weights, i32 0, i32 %i
; CHECK: %weight = load float, ptr %0, align 4
; CHECK: %sum = call float @dx.op.waveActiveOp.f32(i32 119, float %power, i8 0, i8 0) #0
; CHECK: %term = fmul float %weight, %sum
; CHECK: %next = add nuw nsw i32 %i, 1
; CHECK: %again = icmp ult i32 %next, 3
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: ret float %term
; CHECK: }
; CHECK: define i32 @array_and_break(i32 %a, i32 %limit) {
; CHECK: entry:
; CHECK: %bits = lshr i32 %a, 1
; CHECK: %bits.1 = lshr i32 %a, 2
; CHECK: %found = icmp ult i32 %a, %limit
; CHECK: %found.1 = icmp ult i32 %bits, %limit
; CHECK: %cell = select i1 %found.1, i32 %bits, i32 %bits.1
; CHECK: %cell.1 = select i1 %found, i32 %a, i32 %cell
; CHECK: ret i32 %cell.1
; CHECK: }
; CHECK: declare float @dx.op.waveActiveOp.f32(i32, float, i8, i8) #0
; CHECK: attributes #0 = { nounwind }
; CHECK: !0 = distinct !{!0, !1}
; CHECK: !1 = !{!"llvm.loop.unroll.disable"}
