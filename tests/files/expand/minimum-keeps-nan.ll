; The GPU's minimum passes over a NaN, so `minimum` tests for one.
; RUN: lanewise legalize --target dxil -O0 %s
define float @minimum(float %a, float %b) {
  %r = call float @llvm.minimum.f32(float %a, float %b)
  ret float %r
}

; CHECK: define float @minimum(float %a, float %b) {
; CHECK: %1 = fcmp uno float %a, %b
; CHECK: %2 = fcmp oeq float %a, %b
; CHECK: %3 = bitcast float %a to i32
; CHECK: %4 = bitcast float %b to i32
; CHECK: %5 = or i32 %3, %4
; CHECK: %6 = bitcast i32 %5 to float
; CHECK: %7 = call float @dx.op.binary.f32(i32 36, float %a, float %b) #0
; CHECK: %8 = select i1 %2, float %6, float %7
; CHECK: %r = select i1 %1, float 0x7FF8000000000000, float %8
; CHECK: ret float %r
; CHECK: }
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
