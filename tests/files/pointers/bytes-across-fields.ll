; A variable byte offset can land in any field, so the variable becomes words.
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @f(i32 %i, { float, [2 x i16] } %v) {
  %s = alloca { float, [2 x i16] }
  store { float, [2 x i16] } %v, ptr %s
  %k = and i32 %i, 7
  %at = getelementptr i8, ptr %s, i32 %k
  %byte = load i8, ptr %at
  %r = zext i8 %byte to i32
  ret i32 %r
}

; CHECK: define i32 @f(i32 %i, { float, [2 x i16] } %v) {
; CHECK: %s = alloca [2 x i32], align 4
; CHECK: %1 = extractvalue { float, [2 x i16] } %v, 0
; CHECK: %2 = getelementptr [2 x i32], ptr %s, i32 0, i32 0
; CHECK: store float %1, ptr %2, align 4
; CHECK: %3 = getelementptr [2 x i32], ptr %s, i32 0, i32 1
; CHECK: %4 = load i32, ptr %3, align 4
; CHECK: %5 = and i32 %4, -65536
; CHECK: %6 = extractvalue { float, [2 x i16] } %v, 1
; CHECK: %7 = extractvalue [2 x i16] %6, 0
; CHECK: %8 = extractvalue [2 x i16] %6, 1
; CHECK: %9 = zext i16 %7 to i32
; CHECK: %10 = or i32 %5, %9
; CHECK: store i32 %10, ptr %3, align 4
; CHECK: %11 = load i32, ptr %3, align 4
; CHECK: %12 = and i32 %11, 65535
; CHECK: %13 = zext i16 %8 to i32
; CHECK: %14 = shl i32 %13, 16
; CHECK: %15 = or i32 %12, %14
; CHECK: store i32 %15, ptr %3, align 4
; CHECK: %k = and i32 %i, 7
; CHECK: %16 = ashr i32 %k, 2
; CHECK: %17 = add i32 %16, 0
; CHECK: %18 = getelementptr [2 x i32], ptr %s, i32 0, i32 %17
; CHECK: %byte.i0 = load i32, ptr %18, align 4
; CHECK: %19 = and i32 %k, 3
; CHECK: %20 = shl i32 %19, 3
; CHECK: %21 = lshr i32 %byte.i0, %20
; CHECK: %r = and i32 %21, 255
; CHECK: ret i32 %r
; CHECK: }
