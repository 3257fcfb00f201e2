; A piece takes one shuffle for each further vector that it draws on, and a result is joined by shuffles.
; RUN: lanewise legalize --target spirv -O0 --keep-signatures %s
define <8 x i32> @mix(<8 x i32> %a, <2 x i32> %b, i32 %x) {
  %wide = shufflevector <2 x i32> %b, <2 x i32> <i32 7, i32 9>, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison>
  %with = insertelement <8 x i32> %wide, i32 %x, i32 4
  %s = shufflevector <8 x i32> %a, <8 x i32> %with, <8 x i32> <i32 0, i32 7, i32 9, i32 1, i32 10, i32 5, i32 12, i32 11>
  %r = mul <8 x i32> %s, %s
  ret <8 x i32> %r
}

; CHECK: define <8 x i32> @mix(<8 x i32> %a, <2 x i32> %b, i32 %x) {
; CHECK: %1 = shufflevector <8 x i32> %a, <8 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
; CHECK: %2 = shufflevector <8 x i32> %a, <8 x i32> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
; CHECK: %3 = shufflevector <4 x i32> %1, <4 x i32> %2, <4 x i32> <i32 0, i32 7, i32 poison, i32 1>
; CHECK: %4 = shufflevector <2 x i32> %b, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
; CHECK: %s.i0 = shufflevector <4 x i32> %3, <4 x i32> %4, <4 x i32> <i32 0, i32 1, i32 5, i32 3>
; CHECK: %5 = extractelement <8 x i32> %a, i32 5
; CHECK: %6 = insertelement <4 x i32> <i32 7, i32 poison, i32 poison, i32 9>, i32 %5, i32 1
; CHECK: %s.i4 = insertelement <4 x i32> %6, i32 %x, i32 2
; CHECK: %r.i0 = mul <4 x i32> %s.i0, %s.i0
; CHECK: %r.i4 = mul <4 x i32> %s.i4, %s.i4
; CHECK: %7 = shufflevector <4 x i32> %r.i0, <4 x i32> %r.i4, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
; CHECK: ret <8 x i32> %7
; CHECK: }
