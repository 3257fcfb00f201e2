; In shader model 6.9 an op on n lanes costs the root of n. So k lanes of it become scalar ops only if k * k < n.
; RUN: lanewise legalize -O1 %s
target triple = "dxilv1.9-pc-shadermodel6.9-library"

define float @one_of_two(<2 x float> %a, <2 x float> %b, <2 x float> %c) {
  %v = call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %a, <2 x float> %b, <2 x float> %c)
  %x = extractelement <2 x float> %v, i32 1
  ret float %x
}

define float @two_of_four_stay(<4 x float> %a, <4 x float> %b) {
  %v = fdiv <4 x float> %a, %b
  %x = extractelement <4 x float> %v, i32 0
  %y = extractelement <4 x float> %v, i32 3
  %r = fadd float %x, %y
  ret float %r
}

define float @two_of_sixteen(<16 x float> %a, <16 x float> %b) {
  %p = fmul <16 x float> %a, %b
  %v = call <16 x float> @llvm.sqrt.v16f32(<16 x float> %p)
  %x = extractelement <16 x float> %v, i32 0
  %y = extractelement <16 x float> %v, i32 9
  %r = fadd float %x, %y
  ret float %r
}

define i32 @needed_whole_too(<16 x i32> %a, <16 x i32> %b, ptr %p) {
  %v = mul <16 x i32> %a, %b
  store <16 x i32> %v, ptr %p
  %x = extractelement <16 x i32> %v, i32 5
  ret i32 %x
}

; CHECK: define float @one_of_two(<2 x float> %a, <2 x float> %b, <2 x float> %c) {
; CHECK: %1 = extractelement <2 x float> %a, i32 1
; CHECK: %2 = extractelement <2 x float> %b, i32 1
; CHECK: %3 = extractelement <2 x float> %c, i32 1
; CHECK: %v.i1 = call float @dx.op.tertiary.f32(i32 46, float %1, float %2, float %3) #0
; CHECK: ret float %v.i1
; CHECK: }
; CHECK: define float @two_of_four_stay(<4 x float> %a, <4 x float> %b) {
; CHECK: %v = fdiv <4 x float> %a, %b
; CHECK: %v.i0 = extractelement <4 x float> %v, i32 0
; CHECK: %v.i3 = extractelement <4 x float> %v, i32 3
; CHECK: %r = fadd float %v.i0, %v.i3
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @two_of_sixteen(<16 x float> %a, <16 x float> %b) {
; CHECK: %1 = extractelement <16 x float> %a, i32 0
; CHECK: %2 = extractelement <16 x float> %a, i32 9
; CHECK: %3 = extractelement <16 x float> %b, i32 0
; CHECK: %4 = extractelement <16 x float> %b, i32 9
; CHECK: %p.i9 = fmul float %2, %4
; CHECK: %v.i9 = call float @dx.op.unary.f32(i32 24, float %p.i9) #0
; CHECK: %p.i0 = fmul float %1, %3
; CHECK: %v.i0 = call float @dx.op.unary.f32(i32 24, float %p.i0) #0
; CHECK: %r = fadd float %v.i0, %v.i9
; CHECK: ret float %r
; CHECK: }
; CHECK: define i32 @needed_whole_too(<16 x i32> %a, <16 x i32> %b, ptr %p) {
; CHECK: %v = mul <16 x i32> %a, %b
; CHECK: %v.i5 = extractelement <16 x i32> %v, i32 5
; CHECK: store <16 x i32> %v, ptr %p, align 64
; CHECK: ret i32 %v.i5
; CHECK: }
; CHECK: declare float @dx.op.tertiary.f32(i32, float, float, float) #0
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
