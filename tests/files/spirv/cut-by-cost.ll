; Six lanes are cut as 3 + 3 or as 4 + 2, whichever moves no lane.
; RUN: lanewise legalize --target spirv -O0 %s
define <3 x i32> @threes(<3 x i32> %a, <3 x i32> %b) {
  %v = shufflevector <3 x i32> %a, <3 x i32> %b, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %square = mul <6 x i32> %v, %v
  %low = shufflevector <6 x i32> %square, <6 x i32> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %high = shufflevector <6 x i32> %square, <6 x i32> poison, <3 x i32> <i32 3, i32 4, i32 5>
  %r = sub <3 x i32> %low, %high
  ret <3 x i32> %r
}
define <4 x i32> @four(<4 x i32> %a, <4 x i32> %b) {
  %v = shufflevector <4 x i32> %a, <4 x i32> %b, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %square = mul <6 x i32> %v, %v
  %r = shufflevector <6 x i32> %square, <6 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x i32> %r
}

; CHECK: define <3 x i32> @threes(<3 x i32> %a, <3 x i32> %b) {
; CHECK: %square.i0 = mul <3 x i32> %a, %a
; CHECK: %square.i3 = mul <3 x i32> %b, %b
; CHECK: %r = sub <3 x i32> %square.i0, %square.i3
; CHECK: ret <3 x i32> %r
; CHECK: }
; CHECK: define <4 x i32> @four(<4 x i32> %a, <4 x i32> %b) {
; CHECK: %square.i0 = mul <4 x i32> %a, %a
; CHECK: ret <4 x i32> %square.i0
; CHECK: }
