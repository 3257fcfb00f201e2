; The index is one of two constants, so the lane is one select.
; RUN: lanewise legalize --target dxil %s
define float @pick(<4 x float> %v, i1 %c) {
  %index = select i1 %c, i32 3, i32 1
  %lane = extractelement <4 x float> %v, i32 %index
  ret float %lane
}

; CHECK: define float @pick(<4 x float> %v, i1 %c) {
; CHECK: %1 = extractelement <4 x float> %v, i64 3
; CHECK: %2 = extractelement <4 x float> %v, i64 1
; CHECK: %lane = select i1 %c, float %1, float %2
; CHECK: ret float %lane
; CHECK: }
