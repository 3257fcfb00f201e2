; A factor that all lanes share is applied once.
; RUN: lanewise legalize --target dxil -O1 %s
define float @opposites(float %x, float %y) {
  %a = fmul fast float %x, 3.0
  %b = fmul fast float %y, -3.0
  %r = fadd fast float %a, %b
  ret float %r
}
define float @dot(<2 x float> %a, <2 x float> %b, float %s) {
  %s.0 = insertelement <2 x float> poison, float %s, i64 0
  %s.all = shufflevector <2 x float> %s.0, <2 x float> poison, <2 x i32> zeroinitializer
  %scaled = fmul fast <2 x float> %b, %s.all
  %r = call fast float @llvm.dx.fdot.v2f32(<2 x float> %a, <2 x float> %scaled)
  ret float %r
}
define <3 x float> @choice(i1 %c, <3 x float> %v, float %s) {
  %s.0 = insertelement <3 x float> poison, float %s, i64 0
  %s.all = shufflevector <3 x float> %s.0, <3 x float> poison, <3 x i32> zeroinitializer
  %scaled = fmul fast <3 x float> %v, %s.all
  %r = select fast i1 %c, <3 x float> %scaled, <3 x float> %v
  ret <3 x float> %r
}
define <3 x float> @blend(<3 x float> %x, <3 x float> %y, float %p, float %s, float %t) {
  %p.0 = insertelement <3 x float> poison, float %p, i64 0
  %p.all = shufflevector <3 x float> %p.0, <3 x float> poison, <3 x i32> zeroinitializer
  %s.0 = insertelement <3 x float> poison, float %s, i64 0
  %s.all = shufflevector <3 x float> %s.0, <3 x float> poison, <3 x i32> zeroinitializer
  %t.0 = insertelement <3 x float> poison, float %t, i64 0
  %t.all = shufflevector <3 x float> %t.0, <3 x float> poison, <3 x i32> zeroinitializer
  %a = fmul fast <3 x float> %x, %p.all
  %b = fmul fast <3 x float> %y, %s.all
  %sum = fadd fast <3 x float> %a, %b
  %r = fmul fast <3 x float> %sum, %t.all
  ret <3 x float> %r
}

; CHECK: define float @opposites(float %x, float %y) {
; CHECK: %1 = fsub fast float %x, %y
; CHECK: %r = fmul fast float %1, 3.000000e+00
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @dot(<2 x float> %a, <2 x float> %b, float %s) {
; CHECK: %1 = extractelement <2 x float> %b, i64 0
; CHECK: %2 = extractelement <2 x float> %b, i64 1
; CHECK: %3 = extractelement <2 x float> %a, i64 0
; CHECK: %4 = extractelement <2 x float> %a, i64 1
; CHECK: %5 = call float @dx.op.dot2.f32(i32 54, float %3, float %4, float %1, float %2) #0
; CHECK: %r = fmul fast float %s, %5
; CHECK: ret float %r
; CHECK: }
; CHECK: define <3 x float> @choice(i1 %c, <3 x float> %v, float %s) {
; CHECK: %1 = select i1 %c, float %s, float 1.000000e+00
; CHECK: %2 = extractelement <3 x float> %v, i64 0
; CHECK: %r.i0 = fmul fast float %2, %1
; CHECK: %3 = extractelement <3 x float> %v, i64 1
; CHECK: %4 = extractelement <3 x float> %v, i64 2
; CHECK: %r.i2 = fmul fast float %4, %1
; CHECK: %r.i1 = fmul fast float %3, %1
; CHECK: %5 = insertelement <3 x float> poison, float %r.i0, i64 0
; CHECK: %6 = insertelement <3 x float> %5, float %r.i1, i64 1
; CHECK: %7 = insertelement <3 x float> %6, float %r.i2, i64 2
; CHECK: ret <3 x float> %7
; CHECK: }
; CHECK: define <3 x float> @blend(<3 x float> %x, <3 x float> %y, float %p, float %s, float %t) {
; CHECK: %1 = fmul fast float %p, %t
; CHECK: %2 = fmul fast float %s, %t
; CHECK: %3 = extractelement <3 x float> %x, i64 0
; CHECK: %4 = fmul fast float %3, %1
; CHECK: %5 = extractelement <3 x float> %y, i64 0
; CHECK: %6 = fmul fast float %5, %2
; CHECK: %r.i0 = fadd fast float %4, %6
; CHECK: %7 = extractelement <3 x float> %x, i64 1
; CHECK: %8 = extractelement <3 x float> %x, i64 2
; CHECK: %9 = fmul fast float %8, %1
; CHECK: %10 = fmul fast float %7, %1
; CHECK: %11 = extractelement <3 x float> %y, i64 1
; CHECK: %12 = extractelement <3 x float> %y, i64 2
; CHECK: %13 = fmul fast float %12, %2
; CHECK: %14 = fmul fast float %11, %2
; CHECK: %r.i1 = fadd fast float %10, %14
; CHECK: %r.i2 = fadd fast float %9, %13
; CHECK: %15 = insertelement <3 x float> poison, float %r.i0, i64 0
; CHECK: %16 = insertelement <3 x float> %15, float %r.i1, i64 1
; CHECK: %17 = insertelement <3 x float> %16, float %r.i2, i64 2
; CHECK: ret <3 x float> %17
; CHECK: }
; CHECK: declare float @dx.op.dot2.f32(i32, float, float, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
