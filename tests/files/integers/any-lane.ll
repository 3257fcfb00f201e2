; Testing packed booleans needs no packing.
; RUN: lanewise legalize --target dxil -O0 %s
define i1 @f(<3 x i1> %v) {
  %mask = bitcast <3 x i1> %v to i3
  %any = icmp ne i3 %mask, 0
  ret i1 %any
}

; CHECK: define i1 @f(<3 x i1> %v) {
; CHECK: %1 = extractelement <3 x i1> %v, i64 0
; CHECK: %2 = extractelement <3 x i1> %v, i64 1
; CHECK: %3 = or i1 %1, %2
; CHECK: %4 = extractelement <3 x i1> %v, i64 2
; CHECK: %any = or i1 %3, %4
; CHECK: ret i1 %any
; CHECK: }
