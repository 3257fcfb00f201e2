; A rotation of six lanes is expanded on each legal piece.
; RUN: lanewise legalize --target spirv -O0 --keep-signatures %s
define <6 x i32> @rotate(<6 x i32> %x) {
  %turned = call <6 x i32> @llvm.fshl.v6i32(<6 x i32> %x, <6 x i32> %x, <6 x i32> splat (i32 7))
  ret <6 x i32> %turned
}
declare <6 x i32> @llvm.fshl.v6i32(<6 x i32>, <6 x i32>, <6 x i32>)

; CHECK: define <6 x i32> @rotate(<6 x i32> %x) {
; CHECK: %1 = shufflevector <6 x i32> %x, <6 x i32> poison, <3 x i32> <i32 0, i32 1, i32 2>
; CHECK: %2 = shl <3 x i32> %1, splat (i32 7)
; CHECK: %3 = lshr <3 x i32> %1, splat (i32 25)
; CHECK: %turned.i0 = or <3 x i32> %2, %3
; CHECK: %4 = shufflevector <6 x i32> %x, <6 x i32> poison, <3 x i32> <i32 3, i32 4, i32 5>
; CHECK: %5 = shl <3 x i32> %4, splat (i32 7)
; CHECK: %6 = lshr <3 x i32> %4, splat (i32 25)
; CHECK: %turned.i3 = or <3 x i32> %5, %6
; CHECK: %7 = shufflevector <3 x i32> %turned.i0, <3 x i32> %turned.i3, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
; CHECK: ret <6 x i32> %7
; CHECK: }
