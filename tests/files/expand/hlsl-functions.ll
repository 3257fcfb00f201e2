; HLSL's functions that DXIL has no op for.
; RUN: lanewise legalize --target dxil -O0 %s
define float @degrees(float %a) {
  %r = call float @llvm.dx.degrees.f32(float %a)
  ret float %r
}
define float @clamp(float %a, float %b, float %c) {
  %r = call float @llvm.dx.nclamp.f32(float %a, float %b, float %c)
  ret float %r
}
define float @step(float %a, float %b) {
  %r = call float @llvm.dx.step.f32(float %a, float %b)
  ret float %r
}
define float @smoothstep(float %a, float %b, float %c) {
  %r = call float @llvm.spv.smoothstep.f32(float %a, float %b, float %c)
  ret float %r
}
define i32 @sign(float %a) {
  %r = call i32 @llvm.dx.sign.f32(float %a)
  ret i32 %r
}
define float @cosine(float %a) {
  %both = call { float, float } @llvm.sincos.f32(float %a)
  %r = extractvalue { float, float } %both, 1
  ret float %r
}

; CHECK: define float @degrees(float %a) {
; CHECK: %r = fmul float %a, 0x404CA5DC20000000
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @clamp(float %a, float %b, float %c) {
; CHECK: %1 = call float @dx.op.binary.f32(i32 35, float %a, float %b) #0
; CHECK: %r = call float @dx.op.binary.f32(i32 36, float %1, float %c) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @step(float %a, float %b) {
; CHECK: %1 = fcmp olt float %b, %a
; CHECK: %r = select i1 %1, float 0.000000e+00, float 1.000000e+00
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @smoothstep(float %a, float %b, float %c) {
; CHECK: %1 = fsub float %c, %a
; CHECK: %2 = fsub float %b, %a
; CHECK: %3 = fdiv float %1, %2
; CHECK: %4 = call float @dx.op.unary.f32(i32 7, float %3) #0
; CHECK: %5 = fmul float %4, %4
; CHECK: %6 = fmul float %4, 2.000000e+00
; CHECK: %7 = fsub float 3.000000e+00, %6
; CHECK: %r = fmul float %5, %7
; CHECK: ret float %r
; CHECK: }
; CHECK: define i32 @sign(float %a) {
; CHECK: %1 = fcmp olt float 0.000000e+00, %a
; CHECK: %2 = zext i1 %1 to i32
; CHECK: %3 = fcmp olt float %a, 0.000000e+00
; CHECK: %4 = zext i1 %3 to i32
; CHECK: %r = sub i32 %2, %4
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define float @cosine(float %a) {
; CHECK: %both = call float @dx.op.unary.f32(i32 12, float %a) #0
; CHECK: ret float %both
; CHECK: }
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
