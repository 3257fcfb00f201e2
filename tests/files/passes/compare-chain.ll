; compare-chain.ll: tests of one value become a switch, and a test that an earlier one settled goes.
; RUN: lanewise legalize --target=dxil %s
define float @f(float %a, i32 %mode) {
entry:
  %is0 = icmp eq i32 %mode, 0
  br i1 %is0, label %zero, label %next
next:
  %is1 = icmp eq i32 %mode, 1
  br i1 %is1, label %one, label %again
again:
  %still0 = icmp eq i32 %mode, 0
  br i1 %still0, label %zero, label %other
zero:
  %square = fmul float %a, %a
  ret float %square
one:
  %half = fmul float %a, 0.5
  ret float %half
other:
  ret float %a
}

; CHECK: define float @f(float %a, i32 %mode) {
; CHECK: entry:
; CHECK: switch i32 %mode, label %again [
; CHECK: i32 0, label %zero
; CHECK: i32 1, label %one
; CHECK: ]
; CHECK: again:
; CHECK: ret float %a
; CHECK: zero:
; CHECK: %square = fmul float %a, %a
; CHECK: ret float %square
; CHECK: one:
; CHECK: %half = fmul float %a, 5.000000e-01
; CHECK: ret float %half
; CHECK: }
