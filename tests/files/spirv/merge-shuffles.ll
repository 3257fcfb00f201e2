; Shuffles of shuffles are one shuffle, or none.
; RUN: lanewise legalize --target spirv %s
define <4 x float> @turn(<4 x float> %a, <4 x float> %b) {
  %mixed = shufflevector <4 x float> %a, <4 x float> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %turned = shufflevector <4 x float> %mixed, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 0>
  %flipped = shufflevector <4 x float> %a, <4 x float> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %again = shufflevector <4 x float> %flipped, <4 x float> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %r = fdiv <4 x float> %turned, %again
  ret <4 x float> %r
}

; CHECK: define <4 x float> @turn(<4 x float> %a, <4 x float> %b) {
; CHECK: %turned = shufflevector <4 x float> %b, <4 x float> %a, <4 x i32> <i32 1, i32 6, i32 3, i32 4>
; CHECK: %r = fdiv <4 x float> %turned, %a
; CHECK: ret <4 x float> %r
; CHECK: }
