; Two columns of three, four cells apart: cell 3 is not read.
; RUN: lanewise legalize --target dxil %s
define <6 x i32> @columns(ptr %p) {
  %m = call <6 x i32> @llvm.matrix.column.major.load.v6i32.i32(ptr align 4 %p, i32 4, i1 false, i32 3, i32 2)
  ret <6 x i32> %m
}

; CHECK: define <6 x i32> @columns(ptr %p) {
; CHECK: %1 = getelementptr i32, ptr %p, i32 1
; CHECK: %2 = load i32, ptr %1, align 4
; CHECK: %3 = load i32, ptr %p, align 4
; CHECK: %4 = insertelement <6 x i32> poison, i32 %3, i64 0
; CHECK: %5 = insertelement <6 x i32> %4, i32 %2, i64 1
; CHECK: %6 = getelementptr i32, ptr %p, i32 2
; CHECK: %7 = load i32, ptr %6, align 4
; CHECK: %8 = insertelement <6 x i32> %5, i32 %7, i64 2
; CHECK: %9 = getelementptr i32, ptr %p, i32 4
; CHECK: %10 = load i32, ptr %9, align 4
; CHECK: %11 = insertelement <6 x i32> %8, i32 %10, i64 3
; CHECK: %12 = getelementptr i32, ptr %9, i32 1
; CHECK: %13 = load i32, ptr %12, align 4
; CHECK: %14 = insertelement <6 x i32> %11, i32 %13, i64 4
; CHECK: %15 = getelementptr i32, ptr %9, i32 2
; CHECK: %16 = load i32, ptr %15, align 4
; CHECK: %17 = insertelement <6 x i32> %14, i32 %16, i64 5
; CHECK: ret <6 x i32> %17
; CHECK: }
