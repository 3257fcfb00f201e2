; The pieces of this select are legal, and those of its condition are not.
; RUN: lanewise legalize --target packed-half -O0 %s
define <4 x half> @f(<4 x i1> %c, <4 x half> %a) {
  %r = select <4 x i1> %c, <4 x half> %a, <4 x half> zeroinitializer
  ret <4 x half> %r
}

; CHECK: define <4 x half> @f(<4 x i1> %c, <4 x half> %a) {
; CHECK: %1 = extractelement <4 x i1> %c, i32 0
; CHECK: %2 = extractelement <4 x half> %a, i32 0
; CHECK: %r.i0 = select i1 %1, half %2, half 0xH0000
; CHECK: %3 = extractelement <4 x i1> %c, i32 1
; CHECK: %4 = extractelement <4 x half> %a, i32 1
; CHECK: %r.i0.i1 = select i1 %3, half %4, half 0xH0000
; CHECK: %5 = extractelement <4 x i1> %c, i32 2
; CHECK: %6 = extractelement <4 x half> %a, i32 2
; CHECK: %r.i2 = select i1 %5, half %6, half 0xH0000
; CHECK: %7 = extractelement <4 x i1> %c, i32 3
; CHECK: %8 = extractelement <4 x half> %a, i32 3
; CHECK: %r.i2.i1 = select i1 %7, half %8, half 0xH0000
; CHECK: %9 = insertelement <4 x half> poison, half %r.i0, i32 0
; CHECK: %10 = insertelement <4 x half> %9, half %r.i0.i1, i32 1
; CHECK: %11 = insertelement <4 x half> %10, half %r.i2, i32 2
; CHECK: %12 = insertelement <4 x half> %11, half %r.i2.i1, i32 3
; CHECK: ret <4 x half> %12
; CHECK: }
