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
; CHECK: %0 = phi i32 [ 0, %entry ], [ %1, %loop ]
; CHECK: %1 = add i32 %0, 1
; CHECK: br i1 %more, label %loop, label %done
; CHECK: done:
; CHECK: %2 = mul i32 %0, 2
; CHECK: %3 = add i32 %2, 1
; CHECK: %4 = getelementptr [4 x i32], ptr @table, i32 0, i32 %3
; CHECK: %5 = load i32, ptr %4, align 4
; CHECK: %6 = getelementptr [4 x i32], ptr @table, i32 0, i32 %2
; CHECK: %7 = load i32, ptr %6, align 4
; CHECK: %8 = insertelement <2 x i32> poison, i32 %5, i32 0
; CHECK: %9 = insertelement <2 x i32> %8, i32 %7, i32 1
; CHECK: ret <2 x i32> %9
; CHECK: }
