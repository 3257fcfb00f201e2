; RUN: lanewise legalize --target dxil -O2 %s
; Lanes share the weights of a curve, whatever form the source gives it.
define <3 x float> @curve(<3 x float> %a, <3 x float> %b, <3 x float> %c, float %t) {
  %one = insertelement <3 x float> poison, float %t, i32 0
  %ts = shufflevector <3 x float> %one, <3 x float> poison, <3 x i32> zeroinitializer
  %ab = fsub fast <3 x float> %b, %a
  %bc = fsub fast <3 x float> %c, %b
  %p = call fast <3 x float> @llvm.fmuladd.v3f32(<3 x float> %ab, <3 x float> %ts, <3 x float> %a)
  %q = call fast <3 x float> @llvm.fmuladd.v3f32(<3 x float> %bc, <3 x float> %ts, <3 x float> %b)
  %pq = fsub fast <3 x float> %q, %p
  %r = call fast <3 x float> @llvm.fmuladd.v3f32(<3 x float> %pq, <3 x float> %ts, <3 x float> %p)
  ret <3 x float> %r
}

; A row of a transform: with the translation first, each product is fused.
define float @row(float %x, float %y, float %a, float %b, float %w) {
  %p = fmul fast float %x, %a
  %q = call fast float @llvm.fmuladd.f32(float %y, float %b, float %p)
  %r = fadd fast float %q, %w
  ret float %r
}

; The same without `reassoc` on the last sum, which must stay the last.
define float @strict_row(float %x, float %y, float %a, float %b, float %w) {
  %p = fmul fast float %x, %a
  %q = call fast float @llvm.fmuladd.f32(float %y, float %b, float %p)
  %r = fadd nnan ninf nsz arcp float %q, %w
  ret float %r
}

; A factor cancels against a divisor, through a sum.
define float @quotient(float %a, float %b, float %c, float %d, float %s) {
  %as = fmul fast float %a, %s
  %asc = fmul fast float %as, %c
  %bs = fmul fast float %b, %s
  %bsd = fmul fast float %bs, %d
  %sum = fsub fast float %asc, %bsd
  %ds = fmul fast float %d, %s
  %r = fdiv fast float %sum, %ds
  %n = fadd fast float %r, %b
  ret float %n
}

; CHECK: define <3 x float> @curve(<3 x float> %a, <3 x float> %b, <3 x float> %c, float %t) {
; CHECK: %1 = extractelement <3 x float> %b, i64 0
; CHECK: %2 = extractelement <3 x float> %b, i64 1
; CHECK: %3 = extractelement <3 x float> %b, i64 2
; CHECK: %4 = extractelement <3 x float> %a, i64 0
; CHECK: %5 = extractelement <3 x float> %a, i64 1
; CHECK: %6 = extractelement <3 x float> %a, i64 2
; CHECK: %7 = extractelement <3 x float> %c, i64 0
; CHECK: %8 = extractelement <3 x float> %c, i64 1
; CHECK: %9 = extractelement <3 x float> %c, i64 2
; CHECK: %10 = fmul fast float %t, 2.000000e+00
; CHECK: %11 = fadd fast float %10, -2.000000e+00
; CHECK: %12 = fmul fast float %11, %t
; CHECK: %13 = fmul fast float %t, %t
; CHECK: %14 = fmul fast float %1, %12
; CHECK: %15 = fadd fast float %10, -1.000000e+00
; CHECK: %16 = fsub fast float %13, %15
; CHECK: %17 = fmul fast float %4, %16
; CHECK: %18 = fsub fast float %14, %17
; CHECK: %19 = fmul fast float %7, %13
; CHECK: %r.i0 = fsub fast float %19, %18
; CHECK: %20 = fmul fast float %2, %12
; CHECK: %21 = fmul fast float %5, %16
; CHECK: %22 = fsub fast float %20, %21
; CHECK: %23 = fmul fast float %8, %13
; CHECK: %r.i1 = fsub fast float %23, %22
; CHECK: %24 = fmul fast float %9, %13
; CHECK: %25 = fmul fast float %3, %12
; CHECK: %26 = fmul fast float %6, %16
; CHECK: %27 = fsub fast float %25, %26
; CHECK: %r.i2 = fsub fast float %24, %27
; CHECK: %28 = insertelement <3 x float> poison, float %r.i0, i64 0
; CHECK: %29 = insertelement <3 x float> %28, float %r.i1, i64 1
; CHECK: %30 = insertelement <3 x float> %29, float %r.i2, i64 2
; CHECK: ret <3 x float> %30
; CHECK: }
; CHECK: define float @row(float %x, float %y, float %a, float %b, float %w) {
; CHECK: %1 = call float @dx.op.tertiary.f32(i32 46, float %x, float %a, float %w) #0
; CHECK: %r = call float @dx.op.tertiary.f32(i32 46, float %y, float %b, float %1) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @strict_row(float %x, float %y, float %a, float %b, float %w) {
; CHECK: %p = fmul fast float %x, %a
; CHECK: %q = call float @dx.op.tertiary.f32(i32 46, float %y, float %b, float %p) #0
; CHECK: %r = fadd nnan ninf nsz arcp float %q, %w
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @quotient(float %a, float %b, float %c, float %d, float %s) {
; CHECK: %1 = fmul fast float %a, %c
; CHECK: %n = fdiv fast float %1, %d
; CHECK: ret float %n
; CHECK: }
; CHECK: declare float @dx.op.tertiary.f32(i32, float, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
