; Lengths, reflections and cross products are written out by lanes.
; RUN: lanewise legalize --target dxil -O0 %s
define float @length(<2 x float> %a) {
  %r = call float @llvm.spv.length.v2f32(<2 x float> %a)
  ret float %r
}
define <2 x float> @reflect(<2 x float> %a, <2 x float> %b) {
  %r = call <2 x float> @llvm.spv.reflect.v2f32(<2 x float> %a, <2 x float> %b)
  ret <2 x float> %r
}
define <3 x float> @cross(<3 x float> %a, <3 x float> %b) {
  %r = call <3 x float> @llvm.dx.cross.v3f32(<3 x float> %a, <3 x float> %b)
  ret <3 x float> %r
}

; CHECK: define float @length(<2 x float> %a) {
; CHECK: %1 = extractelement <2 x float> %a, i64 0
; CHECK: %2 = extractelement <2 x float> %a, i64 1
; CHECK: %3 = call float @dx.op.dot2.f32(i32 54, float %1, float %2, float %1, float %2) #0
; CHECK: %r = call float @dx.op.unary.f32(i32 24, float %3) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define <2 x float> @reflect(<2 x float> %a, <2 x float> %b) {
; CHECK: %1 = extractelement <2 x float> %a, i64 0
; CHECK: %2 = extractelement <2 x float> %a, i64 1
; CHECK: %3 = extractelement <2 x float> %b, i64 0
; CHECK: %4 = extractelement <2 x float> %b, i64 1
; CHECK: %5 = call float @dx.op.dot2.f32(i32 54, float %1, float %2, float %3, float %4) #0
; CHECK: %6 = fmul float %5, 2.000000e+00
; CHECK: %7 = fmul float %6, %3
; CHECK: %r.i0 = fsub float %1, %7
; CHECK: %8 = fmul float %6, %4
; CHECK: %r.i1 = fsub float %2, %8
; CHECK: %9 = insertelement <2 x float> poison, float %r.i0, i64 0
; CHECK: %10 = insertelement <2 x float> %9, float %r.i1, i64 1
; CHECK: ret <2 x float> %10
; CHECK: }
; CHECK: define <3 x float> @cross(<3 x float> %a, <3 x float> %b) {
; CHECK: %1 = extractelement <3 x float> %a, i64 1
; CHECK: %2 = extractelement <3 x float> %b, i64 2
; CHECK: %3 = fmul float %1, %2
; CHECK: %4 = extractelement <3 x float> %a, i64 2
; CHECK: %5 = extractelement <3 x float> %b, i64 1
; CHECK: %6 = fmul float %4, %5
; CHECK: %r.i0 = fsub float %3, %6
; CHECK: %7 = extractelement <3 x float> %b, i64 0
; CHECK: %8 = fmul float %4, %7
; CHECK: %9 = extractelement <3 x float> %a, i64 0
; CHECK: %10 = fmul float %9, %2
; CHECK: %r.i1 = fsub float %8, %10
; CHECK: %11 = fmul float %9, %5
; CHECK: %12 = fmul float %1, %7
; CHECK: %r.i2 = fsub float %11, %12
; CHECK: %13 = insertelement <3 x float> poison, float %r.i0, i64 0
; CHECK: %14 = insertelement <3 x float> %13, float %r.i1, i64 1
; CHECK: %15 = insertelement <3 x float> %14, float %r.i2, i64 2
; CHECK: ret <3 x float> %15
; CHECK: }
; CHECK: declare float @dx.op.dot2.f32(i32, float, float, float, float) #0
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
