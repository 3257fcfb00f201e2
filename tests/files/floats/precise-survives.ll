; Merged or lowered, a precise op stays precise.
; RUN: lanewise legalize --target dxil %s
define float @f(<2 x float> %v, float %y, float %z, ptr %p) {
  %x = extractelement <2 x float> %v, i32 0
  %a = call float @llvm.fmuladd.f32(float %x, float %y, float %z), !dx.precise !0
  store float %a, ptr %p
  %b = call float @llvm.fmuladd.f32(float %x, float %y, float %z), !dx.precise !0
  ret float %b
}
define float @g(<3 x float> %a, <3 x float> %b) {
  %d = call float @llvm.dx.fdot.v3f32(<3 x float> %a, <3 x float> %b), !dx.precise !0
  ret float %d
}
!0 = !{i32 1}

; CHECK: define float @f(<2 x float> %v, float %y, float %z, ptr %p) {
; CHECK: %x = extractelement <2 x float> %v, i64 0
; CHECK: %a = call float @dx.op.tertiary.f32(i32 46, float %x, float %y, float %z) #0, !dx.precise !0
; CHECK: store float %a, ptr %p, align 4
; CHECK: ret float %a
; CHECK: }
; CHECK: define float @g(<3 x float> %a, <3 x float> %b) {
; CHECK: %1 = extractelement <3 x float> %a, i64 0, !dx.precise !0
; CHECK: %2 = extractelement <3 x float> %a, i64 1, !dx.precise !0
; CHECK: %3 = extractelement <3 x float> %a, i64 2, !dx.precise !0
; CHECK: %4 = extractelement <3 x float> %b, i64 0, !dx.precise !0
; CHECK: %5 = extractelement <3 x float> %b, i64 1, !dx.precise !0
; CHECK: %6 = extractelement <3 x float> %b, i64 2, !dx.precise !0
; CHECK: %d = call float @dx.op.dot3.f32(i32 55, float %1, float %2, float %3, float %4, float %5, float %6) #0, !dx.precise !0
; CHECK: ret float %d
; CHECK: }
; CHECK: declare float @dx.op.tertiary.f32(i32, float, float, float) #0
; CHECK: declare float @dx.op.dot3.f32(i32, float, float, float, float, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
; CHECK: !0 = !{i32 1}
