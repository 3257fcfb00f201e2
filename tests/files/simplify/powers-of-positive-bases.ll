; powers-of-positive-bases.ll: a base that is not negative needs no sign, and a reciprocal exponent is not 0.
; RUN: lanewise legalize --target dxil -O1 %s
define float @fresnel(float %cosine, float %exponent) {
  %clamped = call fast float @llvm.dx.saturate.f32(float %cosine)
  %base = fsub fast float 1.0, %clamped
  %power = call fast float @llvm.pow.f32(float %base, float %exponent)
  ret float %power
}

define float @gamma(float %colour, float %gamma) {
  %base = call fast float @llvm.maxnum.f32(float %colour, float 0.0)
  %exponent = fdiv fast float 1.0, %gamma
  %power = call fast float @llvm.pow.f32(float %base, float %exponent)
  ret float %power
}

declare float @llvm.dx.saturate.f32(float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.pow.f32(float, float)

; CHECK: define float @fresnel(float %cosine, float %exponent) {
; CHECK: %clamped = call float @dx.op.unary.f32(i32 7, float %cosine) #0
; CHECK: %base = fsub fast float 1.000000e+00, %clamped
; CHECK: %1 = call float @dx.op.unary.f32(i32 23, float %base) #0
; CHECK: %2 = fmul reassoc nsz arcp contract afn float %1, %exponent
; CHECK: %3 = fcmp fast oeq float %exponent, 0.000000e+00
; CHECK: %4 = call float @dx.op.unary.f32(i32 21, float %2) #0
; CHECK: %power = select i1 %3, float 1.000000e+00, float %4
; CHECK: ret float %power
; CHECK: }
; CHECK: define float @gamma(float %colour, float %gamma) {
; CHECK: %base = call float @dx.op.binary.f32(i32 35, float %colour, float 0.000000e+00) #0
; CHECK: %exponent = fdiv fast float 1.000000e+00, %gamma
; CHECK: %1 = call float @dx.op.unary.f32(i32 23, float %base) #0
; CHECK: %2 = fmul reassoc nsz arcp contract afn float %1, %exponent
; CHECK: %power = call float @dx.op.unary.f32(i32 21, float %2) #0
; CHECK: ret float %power
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
