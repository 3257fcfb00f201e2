; Each lane of a phi of pointers is traced to its variable, so that the gather has typed paths.
; RUN: lanewise legalize --target spirv %s
@table = internal constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]
define <2 x i32> @last_pair(i1 %again) {
entry:
  %first = getelementptr i32, ptr @table, <2 x i32> <i32 1, i32 0>
  br label %loop
loop:
  %places = phi <2 x ptr> [ %first, %entry ], [ %next, %loop ]
  %more = phi i1 [ %again, %entry ], [ false, %loop ]
  %pair = call <2 x i32> @llvm.masked.gather(<2 x ptr> align 4 %places, <2 x i1> splat (i1 true), <2 x i32> poison)
  %next = getelementptr i32, <2 x ptr> %places, i32 2
  br i1 %more, label %loop, label %done
done:
  ret <2 x i32> %pair
}

; CHECK: @table = internal constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]
; CHECK: define <2 x i32> @last_pair(i1 %again) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %more = phi i1 [ %again, %entry ], [ false, %loop ]
; CHECK: %0 = phi i32 [ 0, %entry ], [ %2, %loop ]
; CHECK: %1 = phi i32 [ 0, %entry ], [ %3, %loop ]
; CHECK: %2 = add i32 %0, 1
; CHECK: %3 = add i32 %1, 1
; CHECK: br i1 %more, label %loop, label %done
; CHECK: done:
; CHECK: %4 = mul i32 %0, 2
; CHECK: %5 = add i32 %4, 1
; CHECK: %6 = getelementptr [4 x i32], ptr @table, i32 0, i32 %5
; CHECK: %7 = load i32, ptr %6, align 4
; CHECK: %8 = mul i32 %1, 2
; CHECK: %9 = getelementptr [4 x i32], ptr @table, i32 0, i32 %8
; CHECK: %10 = load i32, ptr %9, align 4
; CHECK: %11 = insertelement <2 x i32> poison, i32 %7, i32 0
; CHECK: %12 = insertelement <2 x i32> %11, i32 %10, i32 1
; CHECK: ret <2 x i32> %12
; CHECK: }
