; Without the stage `scalarize`, the rules optimize the vectors as they are.
; RUN: lanewise legalize --target dxil -O1 --stages expand %s
define <4 x i32> @f(<4 x i32> %v, <4 x i32> %u) {
  %w = xor <4 x i32> %v, %u
  %x = xor <4 x i32> %w, %u
  ret <4 x i32> %x
}

; CHECK: define <4 x i32> @f(<4 x i32> %v, <4 x i32> %u) {
; CHECK: ret <4 x i32> %v
; CHECK: }
