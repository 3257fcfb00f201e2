; DXIL has only `atan`. Fast-math spares the tests for zeros and infinities.
; RUN: lanewise legalize --target dxil -O0 %s
define float @exact(float %a, float %b) {
  %r = call float @llvm.atan2.f32(float %a, float %b)
  ret float %r
}
define float @fast(float %a, float %b) {
  %r = call fast float @llvm.atan2.f32(float %a, float %b)
  ret float %r
}

; CHECK: define float @exact(float %a, float %b) {
; CHECK: %1 = bitcast float %b to i32
; CHECK: %2 = and i32 %1, -2147483648
; CHECK: %3 = or i32 %2, 1065353216
; CHECK: %4 = bitcast i32 %3 to float
; CHECK: %5 = fcmp olt float %4, 0.000000e+00
; CHECK: %6 = call float @dx.op.unary.f32(i32 6, float %a) #0
; CHECK: %7 = call float @dx.op.unary.f32(i32 6, float %b) #0
; CHECK: %8 = fcmp oeq float %6, %7
; CHECK: %9 = fcmp oeq float %7, 0.000000e+00
; CHECK: %10 = select i1 %9, float 0.000000e+00, float 1.000000e+00
; CHECK: %11 = fdiv float %6, %7
; CHECK: %12 = select i1 %8, float %10, float %11
; CHECK: %13 = call float @dx.op.unary.f32(i32 17, float %12) #0
; CHECK: %14 = fsub float 0x400921FB60000000, %13
; CHECK: %15 = select i1 %5, float %14, float %13
; CHECK: %16 = bitcast float %15 to i32
; CHECK: %17 = and i32 %16, 2147483647
; CHECK: %18 = bitcast float %a to i32
; CHECK: %19 = and i32 %18, -2147483648
; CHECK: %20 = or i32 %17, %19
; CHECK: %r = bitcast i32 %20 to float
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @fast(float %a, float %b) {
; CHECK: %1 = fcmp fast olt float %b, 0.000000e+00
; CHECK: %2 = fcmp fast olt float %a, 0.000000e+00
; CHECK: %3 = select i1 %2, float 0xC00921FB60000000, float 0x400921FB60000000
; CHECK: %4 = fcmp fast oeq float %a, 0.000000e+00
; CHECK: %5 = call float @dx.op.unary.f32(i32 6, float %b) #0
; CHECK: %6 = fdiv reassoc nsz arcp contract afn float %a, %5
; CHECK: %7 = select i1 %4, float 0.000000e+00, float %6
; CHECK: %8 = call float @dx.op.unary.f32(i32 17, float %7) #0
; CHECK: %9 = fsub fast float %3, %8
; CHECK: %r = select i1 %1, float %9, float %8
; CHECK: ret float %r
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
