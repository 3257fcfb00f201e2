; No legal instruction puts three words together.
; RUN: lanewise legalize --target dxil -O0 %s
; ERROR: has no type 'i96' to pass or return
define i96 @f(<3 x i32> %v) {
  %r = bitcast <3 x i32> %v to i96
  ret i96 %r
}
