; An array of vectors becomes one flat array, and each lane of an access one GEP from the variable.
; RUN: lanewise legalize --target dxil -O0 %s
@g = global [2 x <3 x float>] [<3 x float> <float 1.0, float 2.0, float 3.0>, <3 x float> <float 4.0, float 5.0, float 6.0>]

define <3 x float> @row(i32 %i) {
  %p = getelementptr inbounds [2 x <3 x float>], ptr @g, i32 0, i32 %i
  %v = load <3 x float>, ptr %p
  %r = call <3 x float> @llvm.sqrt.v3f32(<3 x float> %v)
  ret <3 x float> %r
}

; CHECK: @g.scalarized.1dim = global [6 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00, float 5.000000e+00, float 6.000000e+00], align 16
; CHECK: define <3 x float> @row(i32 %i) {
; CHECK: %1 = mul i32 %i, 3
; CHECK: %2 = getelementptr inbounds [6 x float], ptr @g.scalarized.1dim, i32 0, i32 %1
; CHECK: %v.i0 = load float, ptr %2, align 4
; CHECK: %3 = add i32 %1, 1
; CHECK: %4 = getelementptr inbounds [6 x float], ptr @g.scalarized.1dim, i32 0, i32 %3
; CHECK: %v.i1 = load float, ptr %4, align 4
; CHECK: %5 = add i32 %1, 2
; CHECK: %6 = getelementptr inbounds [6 x float], ptr @g.scalarized.1dim, i32 0, i32 %5
; CHECK: %v.i2 = load float, ptr %6, align 4
; CHECK: %r.i0 = call float @dx.op.unary.f32(i32 24, float %v.i0) #0
; CHECK: %r.i1 = call float @dx.op.unary.f32(i32 24, float %v.i1) #0
; CHECK: %r.i2 = call float @dx.op.unary.f32(i32 24, float %v.i2) #0
; CHECK: %7 = insertelement <3 x float> poison, float %r.i0, i64 0
; CHECK: %8 = insertelement <3 x float> %7, float %r.i1, i64 1
; CHECK: %9 = insertelement <3 x float> %8, float %r.i2, i64 2
; CHECK: ret <3 x float> %9
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
