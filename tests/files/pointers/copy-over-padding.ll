; No typed path leads to padding, so a variable whose padding is written becomes plain words.
; RUN: lanewise legalize --target spirv -O0 %s
define i64 @f() {
  %a = alloca { i32, i64 }
  call void @llvm.memset.p0.i32(ptr %a, i8 0, i32 16, i1 false)
  %p = getelementptr { i32, i64 }, ptr %a, i32 0, i32 1
  %r = load i64, ptr %p
  ret i64 %r
}

define float @lanes() {
  %a = alloca <3 x float>
  call void @llvm.memset.p0.i32(ptr %a, i8 0, i32 16, i1 false)
  %r = load float, ptr %a
  ret float %r
}

declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)

; CHECK: define i64 @f() {
; CHECK: %a = alloca [4 x i32], align 8
; CHECK: %1 = getelementptr [4 x i32], ptr %a, i32 0, i32 0
; CHECK: store i32 0, ptr %1, align 4
; CHECK: %2 = getelementptr [4 x i32], ptr %a, i32 0, i32 1
; CHECK: store i32 0, ptr %2, align 4
; CHECK: %3 = getelementptr [4 x i32], ptr %a, i32 0, i32 2
; CHECK: store i32 0, ptr %3, align 4
; CHECK: %4 = getelementptr [4 x i32], ptr %a, i32 0, i32 3
; CHECK: store i32 0, ptr %4, align 4
; CHECK: %5 = load i32, ptr %3, align 4
; CHECK: %6 = zext i32 %5 to i64
; CHECK: %7 = load i32, ptr %4, align 4
; CHECK: %8 = zext i32 %7 to i64
; CHECK: %9 = shl i64 %8, 32
; CHECK: %r = or i64 %6, %9
; CHECK: ret i64 %r
; CHECK: }
; CHECK: define float @lanes() {
; CHECK: %a = alloca [4 x i32], align 16
; CHECK: %1 = getelementptr inbounds [4 x i32], ptr %a, i32 0, i32 0
; CHECK: store i32 0, ptr %1, align 4
; CHECK: %2 = getelementptr inbounds [4 x i32], ptr %a, i32 0, i32 1
; CHECK: store i32 0, ptr %2, align 4
; CHECK: %3 = getelementptr inbounds [4 x i32], ptr %a, i32 0, i32 2
; CHECK: store i32 0, ptr %3, align 4
; CHECK: %4 = getelementptr inbounds [4 x i32], ptr %a, i32 0, i32 3
; CHECK: store i32 0, ptr %4, align 4
; CHECK: %5 = load i32, ptr %1, align 4
; CHECK: %r = bitcast i32 %5 to float
; CHECK: ret float %r
; CHECK: }
