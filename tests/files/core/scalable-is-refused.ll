; No target has vectors whose length is unknown.
; RUN: lanewise legalize --target dxil -O1 %s
; ERROR: scalable
define <vscale x 4 x i32> @f(<vscale x 4 x i32> %v) {
  %w = add <vscale x 4 x i32> %v, %v
  ret <vscale x 4 x i32> %w
}
