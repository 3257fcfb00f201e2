; SPIR-V has no arithmetic, order or conversion on booleans, so they become logic.
; RUN: lanewise legalize --target spirv -O0 %s
define i1 @max(i1 %a, i1 %b) {
  %r = call i1 @llvm.umax.i1(i1 %a, i1 %b)
  ret i1 %r
}
define i1 @product(i1 %a, i1 %b) {
  %r = mul i1 %a, %b
  ret i1 %r
}
define float @signed(i1 %a) {
  %r = sitofp i1 %a to float
  ret float %r
}

; CHECK: define i1 @max(i1 %a, i1 %b) {
; CHECK: %1 = xor i1 %b, true
; CHECK: %2 = and i1 %a, %1
; CHECK: %r = select i1 %2, i1 %a, i1 %b
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define i1 @product(i1 %a, i1 %b) {
; CHECK: %r = and i1 %a, %b
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define float @signed(i1 %a) {
; CHECK: %r = select i1 %a, float -1.000000e+00, float 0.000000e+00
; CHECK: ret float %r
; CHECK: }
