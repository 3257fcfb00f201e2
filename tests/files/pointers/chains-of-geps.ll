; However the GEPs are cut and typed, an access gets one index into the flat array.
; RUN: lanewise legalize --target dxil -O0 %s
@cube = internal global [2 x [3 x [4 x i32]]] zeroinitializer

define void @three_geps(i32 %i, i64 %j, i16 %k, i32 %x) {
  %plane = getelementptr inbounds [2 x [3 x [4 x i32]]], ptr @cube, i32 0, i32 %i
  %row = getelementptr inbounds [4 x i32], ptr %plane, i64 %j
  %at = getelementptr inbounds i32, ptr %row, i16 %k
  store i32 %x, ptr %at
  ret void
}

define i32 @diagonal(i32 %i) {
  %at = getelementptr inbounds [2 x [3 x [4 x i32]]], ptr @cube, i32 0, i32 1, i32 %i, i32 %i
  %r = load i32, ptr %at
  ret i32 %r
}

define i32 @bytes(i32 %i) {
  %offset = shl i32 %i, 2
  %at = getelementptr inbounds i8, ptr @cube, i32 %offset
  %r = load i32, ptr %at
  ret i32 %r
}

; CHECK: @cube.1dim = internal global [24 x i32] zeroinitializer, align 4
; CHECK: define void @three_geps(i32 %i, i64 %j, i16 %k, i32 %x) {
; CHECK: %1 = mul i32 %i, 12
; CHECK: %2 = trunc i64 %j to i32
; CHECK: %3 = mul i32 %2, 4
; CHECK: %4 = add i32 %1, %3
; CHECK: %5 = sext i16 %k to i32
; CHECK: %6 = add i32 %4, %5
; CHECK: %7 = getelementptr inbounds [24 x i32], ptr @cube.1dim, i32 0, i32 %6
; CHECK: store i32 %x, ptr %7, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define i32 @diagonal(i32 %i) {
; CHECK: %1 = mul i32 %i, 5
; CHECK: %2 = add i32 %1, 12
; CHECK: %3 = getelementptr inbounds [24 x i32], ptr @cube.1dim, i32 0, i32 %2
; CHECK: %r = load i32, ptr %3, align 4
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @bytes(i32 %i) {
; CHECK: %offset = shl i32 %i, 2
; CHECK: %1 = ashr i32 %offset, 2
; CHECK: %2 = getelementptr inbounds [24 x i32], ptr @cube.1dim, i32 0, i32 %1
; CHECK: %r = load i32, ptr %2, align 4
; CHECK: ret i32 %r
; CHECK: }
