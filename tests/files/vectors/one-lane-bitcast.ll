; Between a scalar and a vector of one lane no bit moves.
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @bits(<1 x float> %v) {
  %r = bitcast <1 x float> %v to i32
  ret i32 %r
}

; CHECK: define i32 @bits(<1 x float> %v) {
; CHECK: %1 = extractelement <1 x float> %v, i64 0
; CHECK: %r = bitcast float %1 to i32
; CHECK: ret i32 %r
; CHECK: }
