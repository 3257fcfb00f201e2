; Halves go in pairs, and the compare and the floats lane by lane.
; RUN: lanewise legalize --target packed-half -O0 %s
define <2 x float> @blend(<5 x half> %a, <5 x half> %b) {
  %sum = fadd <5 x half> %a, %b
  %less = fcmp olt <5 x half> %sum, %b
  %least = select <5 x i1> %less, <5 x half> %sum, <5 x half> %b
  %square = fmul <5 x half> %least, %least
  %ends = shufflevector <5 x half> %square, <5 x half> poison, <2 x i32> <i32 1, i32 4>
  %r = fpext <2 x half> %ends to <2 x float>
  ret <2 x float> %r
}

; CHECK: define <2 x float> @blend(<5 x half> %a, <5 x half> %b) {
; CHECK: %1 = shufflevector <5 x half> %a, <5 x half> poison, <2 x i32> <i32 0, i32 1>
; CHECK: %2 = shufflevector <5 x half> %b, <5 x half> poison, <2 x i32> <i32 0, i32 1>
; CHECK: %3 = fadd <2 x half> %1, %2
; CHECK: %sum.i0 = extractelement <2 x half> %3, i32 0
; CHECK: %sum.i0.i1 = extractelement <2 x half> %3, i32 1
; CHECK: %4 = extractelement <5 x half> %a, i32 4
; CHECK: %5 = extractelement <5 x half> %b, i32 4
; CHECK: %sum.i4 = fadd half %4, %5
; CHECK: %6 = extractelement <5 x half> %b, i32 0
; CHECK: %less.i0 = fcmp olt half %sum.i0, %6
; CHECK: %7 = extractelement <5 x half> %b, i32 1
; CHECK: %less.i0.i1 = fcmp olt half %sum.i0.i1, %7
; CHECK: %less.i4 = fcmp olt half %sum.i4, %5
; CHECK: %least.i0 = select i1 %less.i0, half %sum.i0, half %6
; CHECK: %8 = select i1 %less.i0.i1, half %sum.i0.i1, half %7
; CHECK: %9 = insertelement <2 x half> poison, half %least.i0, i32 0
; CHECK: %least.i0.1 = insertelement <2 x half> %9, half %8, i32 1
; CHECK: %least.i4 = select i1 %less.i4, half %sum.i4, half %5
; CHECK: %square.i0 = fmul <2 x half> %least.i0.1, %least.i0.1
; CHECK: %square.i0.i1 = extractelement <2 x half> %square.i0, i32 1
; CHECK: %square.i4 = fmul half %least.i4, %least.i4
; CHECK: %r.i0 = fpext half %square.i0.i1 to float
; CHECK: %r.i1 = fpext half %square.i4 to float
; CHECK: %10 = insertelement <2 x float> poison, float %r.i0, i32 0
; CHECK: %11 = insertelement <2 x float> %10, float %r.i1, i32 1
; CHECK: ret <2 x float> %11
; CHECK: }
