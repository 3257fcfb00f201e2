; DXIL has powers and logarithms to base 2, and a half is raised as a float.
; RUN: lanewise legalize --target dxil -O0 %s
define float @exp(float %a) {
  %r = call afn float @llvm.exp.f32(float %a)
  ret float %r
}
define float @log(float %a) {
  %r = call float @llvm.log.f32(float %a)
  ret float %r
}
define half @half_exp(half %a) {
  %r = call half @llvm.exp.f16(half %a)
  ret half %r
}

; CHECK: define float @exp(float %a) {
; CHECK: %1 = fmul afn float %a, 0x3FF7154760000000
; CHECK: %r = call float @dx.op.unary.f32(i32 21, float %1) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @log(float %a) {
; CHECK: %1 = call float @dx.op.unary.f32(i32 23, float %a) #0
; CHECK: %r = fmul float %1, 0x3FE62E4300000000
; CHECK: ret float %r
; CHECK: }
; CHECK: define half @half_exp(half %a) {
; CHECK: %1 = fpext half %a to float
; CHECK: %2 = call float @dx.op.unary.f32(i32 29, float %1) #0
; CHECK: %3 = fmul float %2, 0x3FF7140000000000
; CHECK: %4 = call float @dx.op.unary.f32(i32 21, float %3) #0
; CHECK: %5 = fmul float %2, 0x3F347652C0000000
; CHECK: %6 = fcmp oeq float %2, %1
; CHECK: %7 = fsub float %1, %2
; CHECK: %8 = select i1 %6, float 0.000000e+00, float %7
; CHECK: %9 = fmul float %8, 0x3FF7154760000000
; CHECK: %10 = fadd float %5, %9
; CHECK: %11 = call float @dx.op.unary.f32(i32 21, float %10) #0
; CHECK: %12 = fmul float %4, %11
; CHECK: %r = fptrunc float %12 to half
; CHECK: ret half %r
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
