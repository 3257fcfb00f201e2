; A variable lane is reached a piece at a time, by an index that stays inside each piece.
; RUN: lanewise legalize --target spirv -O0 --keep-signatures %s
define float @move(<7 x float> %v, float %x, i32 %i, i32 %j) {
  %w = insertelement <7 x float> %v, float %x, i32 %i
  %r = extractelement <7 x float> %w, i32 %j
  ret float %r
}

; CHECK: define float @move(<7 x float> %v, float %x, i32 %i, i32 %j) {
; CHECK: %1 = and i32 %i, -4
; CHECK: %2 = icmp eq i32 %1, 0
; CHECK: %3 = shufflevector <7 x float> %v, <7 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
; CHECK: %4 = and i32 %i, 3
; CHECK: %5 = insertelement <4 x float> %3, float %x, i32 %4
; CHECK: %w.i0 = select i1 %2, <4 x float> %5, <4 x float> %3
; CHECK: %6 = sub i32 %i, 4
; CHECK: %7 = icmp ule i32 %6, 2
; CHECK: %8 = shufflevector <7 x float> %v, <7 x float> poison, <3 x i32> <i32 4, i32 5, i32 6>
; CHECK: %9 = call i32 @llvm.umin.i32(i32 %6, i32 2)
; CHECK: %10 = insertelement <3 x float> %8, float %x, i32 %9
; CHECK: %w.i4 = select i1 %7, <3 x float> %10, <3 x float> %8
; CHECK: %11 = and i32 %j, -4
; CHECK: %12 = icmp eq i32 %11, 0
; CHECK: %13 = and i32 %j, 3
; CHECK: %14 = extractelement <4 x float> %w.i0, i32 %13
; CHECK: %15 = sub i32 %j, 4
; CHECK: %16 = call i32 @llvm.umin.i32(i32 %15, i32 2)
; CHECK: %17 = extractelement <3 x float> %w.i4, i32 %16
; CHECK: %r = select i1 %12, float %14, float %17
; CHECK: ret float %r
; CHECK: }
; CHECK: declare i32 @llvm.umin.i32(i32, i32)
