; DXIL rounds a float to even or towards a side, and a double not at all.
; RUN: lanewise legalize --target dxil -O0 %s
define float @rint(float %a) {
  %r = call float @llvm.rint.f32(float %a)
  ret float %r
}
define float @round(float %a) {
  %r = call float @llvm.round.f32(float %a)
  ret float %r
}
define double @floor(double %a) {
  %r = call double @llvm.floor.f64(double %a)
  ret double %r
}
define float @whole(float %a) {
  %parts = call { float, float } @llvm.modf.f32(float %a)
  %r = extractvalue { float, float } %parts, 1
  ret float %r
}

; CHECK: %dx.types.splitdouble = type { i32, i32 }
; CHECK: define float @rint(float %a) {
; CHECK: %r = call float @dx.op.unary.f32(i32 26, float %a) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @round(float %a) {
; CHECK: %1 = bitcast float %a to i32
; CHECK: %2 = and i32 %1, -2147483648
; CHECK: %3 = or i32 %2, 1056964607
; CHECK: %4 = bitcast i32 %3 to float
; CHECK: %5 = fadd float %a, %4
; CHECK: %r = call float @dx.op.unary.f32(i32 29, float %5) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define double @floor(double %a) {
; CHECK: %1 = call double @dx.op.unary.f64(i32 6, double %a) #0
; CHECK: %2 = fcmp olt double %1, 0x4330000000000000
; CHECK: %3 = fadd double %1, 0x4330000000000000
; CHECK: %4 = fsub double %3, 0x4330000000000000
; CHECK: %5 = call %dx.types.splitdouble @dx.op.splitDouble.f64(i32 102, double %4) #0
; CHECK: %6 = extractvalue %dx.types.splitdouble %5, 0
; CHECK: %7 = extractvalue %dx.types.splitdouble %5, 1
; CHECK: %8 = and i32 %7, 2147483647
; CHECK: %9 = call %dx.types.splitdouble @dx.op.splitDouble.f64(i32 102, double %a) #0
; CHECK: %10 = extractvalue %dx.types.splitdouble %9, 1
; CHECK: %11 = and i32 %10, -2147483648
; CHECK: %12 = or i32 %8, %11
; CHECK: %13 = call double @dx.op.makeDouble.f64(i32 101, i32 %6, i32 %12) #0
; CHECK: %14 = select i1 %2, double %13, double %a
; CHECK: %15 = fcmp ogt double %14, %a
; CHECK: %16 = fsub double %14, 1.000000e+00
; CHECK: %r = select i1 %15, double %16, double %14
; CHECK: ret double %r
; CHECK: }
; CHECK: define float @whole(float %a) {
; CHECK: %parts = call float @dx.op.unary.f32(i32 29, float %a) #0
; CHECK: ret float %parts
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: declare double @dx.op.unary.f64(i32, double) #0
; CHECK: declare %dx.types.splitdouble @dx.op.splitDouble.f64(i32, double) #0
; CHECK: declare double @dx.op.makeDouble.f64(i32, i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
