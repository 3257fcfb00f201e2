; A constant that only the optimizing rules find still folds the addresses and the lanes that it reaches.
; RUN: lanewise legalize --target dxil -O1 %s
@g = addrspace(3) global [8 x float] undef

define float @address(i32 %x) {
  %zero = sub i32 %x, %x
  %i = add i32 %zero, 3
  %p = getelementptr [8 x float], ptr addrspace(3) @g, i32 0, i32 %i
  %v = load float, ptr addrspace(3) %p
  ret float %v
}

define float @step(i32 %x, ptr %p, float %a) {
  %zero = sub i32 %x, %x
  %q = getelementptr float, ptr %p, i32 %zero
  store float %a, ptr %p
  %v = load float, ptr %q
  ret float %v
}

define <2 x float> @lanes(i32 %x) {
  %zero = xor i32 %x, %x
  %f = uitofp i32 %zero to float
  %v = insertelement <2 x float> <float 1.0, float 2.0>, float %f, i32 0
  ret <2 x float> %v
}

; CHECK: @g = addrspace(3) global [8 x float] undef
; CHECK: define float @address(i32 %x) {
; CHECK: %v = load float, ptr addrspace(3) getelementptr ([8 x float], ptr addrspace(3) @g, i32 0, i32 3), align 4
; CHECK: ret float %v
; CHECK: }
; CHECK: define float @step(i32 %x, ptr %p, float %a) {
; CHECK: store float %a, ptr %p, align 4
; CHECK: ret float %a
; CHECK: }
; CHECK: define <2 x float> @lanes(i32 %x) {
; CHECK: ret <2 x float> <float 0.000000e+00, float 2.000000e+00>
; CHECK: }
