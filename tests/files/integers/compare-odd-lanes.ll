; The result of this compare has legal pieces, and its operands have none.
; RUN: lanewise legalize --target opencl -O0 --keep-signatures %s
define <5 x i32> @f(<5 x i2> %a) {
  %c = icmp ugt <5 x i2> %a, splat (i2 1)
  %r = sext <5 x i1> %c to <5 x i32>
  ret <5 x i32> %r
}

; CHECK: define <5 x i32> @f(<5 x i2> %a) {
; CHECK: %1 = extractelement <5 x i2> %a, i32 0
; CHECK: %2 = zext i2 %1 to i32
; CHECK: %c.i0 = icmp ugt i32 %2, 1
; CHECK: %3 = extractelement <5 x i2> %a, i32 1
; CHECK: %4 = zext i2 %3 to i32
; CHECK: %5 = icmp ugt i32 %4, 1
; CHECK: %6 = extractelement <5 x i2> %a, i32 2
; CHECK: %7 = zext i2 %6 to i32
; CHECK: %8 = icmp ugt i32 %7, 1
; CHECK: %9 = extractelement <5 x i2> %a, i32 3
; CHECK: %10 = zext i2 %9 to i32
; CHECK: %11 = icmp ugt i32 %10, 1
; CHECK: %12 = insertelement <4 x i1> poison, i1 %c.i0, i32 0
; CHECK: %13 = insertelement <4 x i1> %12, i1 %5, i32 1
; CHECK: %14 = insertelement <4 x i1> %13, i1 %8, i32 2
; CHECK: %c.i0.1 = insertelement <4 x i1> %14, i1 %11, i32 3
; CHECK: %15 = extractelement <5 x i2> %a, i32 4
; CHECK: %16 = zext i2 %15 to i32
; CHECK: %c.i4 = icmp ugt i32 %16, 1
; CHECK: %r.i0 = sext <4 x i1> %c.i0.1 to <4 x i32>
; CHECK: %r.i4 = sext i1 %c.i4 to i32
; CHECK: %17 = shufflevector <4 x i32> %r.i0, <4 x i32> poison, <5 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison>
; CHECK: %18 = insertelement <5 x i32> %17, i32 %r.i4, i32 4
; CHECK: ret <5 x i32> %18
; CHECK: }
