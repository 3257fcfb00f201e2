; Each op is written out in those that the target still has.
; RUN: lanewise legalize --target %S/few-ops.toml -O0 %s
define double @join_words(i32 %a, i32 %b) {
  %r = call double @llvm.dx.asdouble.i32(i32 %a, i32 %b)
  ret double %r
}
define i32 @packed_dot(i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.dx.dot4add.u8packed(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}
define float @from_half(i32 %a) {
  %r = call float @llvm.dx.legacyf16tof32.i32(i32 %a)
  ret float %r
}
define float @mad(float %a, float %b, float %c) {
  %r = call float @llvm.fmuladd.f32(float %a, float %b, float %c)
  ret float %r
}
define float @least(float %a, float %b) {
  %r = call float @llvm.minnum.f32(float %a, float %b)
  ret float %r
}
define float @rsqrt(float %a) {
  %r = call float @llvm.dx.rsqrt.f32(float %a)
  ret float %r
}

; CHECK: define double @join_words(i32 %a, i32 %b) {
; CHECK: %1 = zext i32 %b to i64
; CHECK: %2 = shl i64 %1, 32
; CHECK: %3 = zext i32 %a to i64
; CHECK: %4 = or i64 %2, %3
; CHECK: %r = bitcast i64 %4 to double
; CHECK: ret double %r
; CHECK: }
; CHECK: define i32 @packed_dot(i32 %a, i32 %b, i32 %c) {
; CHECK: %1 = shl i32 %b, 24
; CHECK: %2 = lshr i32 %1, 24
; CHECK: %3 = shl i32 %c, 24
; CHECK: %4 = lshr i32 %3, 24
; CHECK: %5 = mul i32 %2, %4
; CHECK: %6 = add i32 %a, %5
; CHECK: %7 = shl i32 %b, 16
; CHECK: %8 = lshr i32 %7, 24
; CHECK: %9 = shl i32 %c, 16
; CHECK: %10 = lshr i32 %9, 24
; CHECK: %11 = mul i32 %8, %10
; CHECK: %12 = add i32 %6, %11
; CHECK: %13 = shl i32 %b, 8
; CHECK: %14 = lshr i32 %13, 24
; CHECK: %15 = shl i32 %c, 8
; CHECK: %16 = lshr i32 %15, 24
; CHECK: %17 = mul i32 %14, %16
; CHECK: %18 = add i32 %12, %17
; CHECK: %19 = lshr i32 %b, 24
; CHECK: %20 = lshr i32 %c, 24
; CHECK: %21 = mul i32 %19, %20
; CHECK: %r = add i32 %18, %21
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define float @from_half(i32 %a) {
; CHECK: %1 = trunc i32 %a to i16
; CHECK: %2 = bitcast i16 %1 to half
; CHECK: %r = fpext half %2 to float
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @mad(float %a, float %b, float %c) {
; CHECK: %1 = fmul float %a, %b
; CHECK: %r = fadd float %1, %c
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @least(float %a, float %b) {
; CHECK: %1 = fcmp olt float %a, %b
; CHECK: %2 = fcmp uno float %b, %b
; CHECK: %3 = or i1 %1, %2
; CHECK: %4 = fcmp oeq float %a, %b
; CHECK: %5 = bitcast float %a to i32
; CHECK: %6 = and i32 %5, -2147483648
; CHECK: %7 = or i32 %6, 1065353216
; CHECK: %8 = bitcast i32 %7 to float
; CHECK: %9 = fcmp olt float %8, 0.000000e+00
; CHECK: %10 = and i1 %4, %9
; CHECK: %11 = or i1 %3, %10
; CHECK: %r = select i1 %11, float %a, float %b
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @rsqrt(float %a) {
; CHECK: %1 = call float @dx.op.unary.f32(i32 24, float %a) #0
; CHECK: %r = fdiv float 1.000000e+00, %1
; CHECK: ret float %r
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
