; A float is read as an integer before it is cut into lanes.
; RUN: lanewise legalize --target dxil -O0 %s
define i16 @high(float %x) {
  %v = bitcast float %x to <2 x i16>
  %r = extractelement <2 x i16> %v, i32 1
  ret i16 %r
}

; CHECK: define i16 @high(float %x) {
; CHECK: %1 = bitcast float %x to i32
; CHECK: %2 = lshr i32 %1, 16
; CHECK: %v.i1 = trunc i32 %2 to i16
; CHECK: ret i16 %v.i1
; CHECK: }
