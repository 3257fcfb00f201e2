; A variable whose new name is taken keeps its own, and then an exported one keeps its layout too.
; RUN: lanewise legalize --target dxil -O0 %s
@x = global [2 x <3 x float>] zeroinitializer
@x.scalarized.1dim = global i32 0
@y = global [2 x <2 x float>] zeroinitializer
@y.scalarized = global [2 x [2 x float]] zeroinitializer
define <3 x float> @f(i32 %i, float %v) {
  %p = getelementptr [2 x <3 x float>], ptr @x, i32 0, i32 %i
  %r = load <3 x float>, ptr %p
  store float %v, ptr @y
  store float 1.0, ptr @y.scalarized
  ret <3 x float> %r
}

; CHECK: @x = global [8 x float] zeroinitializer, align 16
; CHECK: @x.scalarized.1dim = global i32 0
; CHECK: @y.scalarized.1dim = global [4 x float] zeroinitializer, align 8
; CHECK: @y.scalarized = global [4 x float] zeroinitializer, align 4
; CHECK: define <3 x float> @f(i32 %i, float %v) {
; CHECK: %1 = mul i32 %i, 4
; CHECK: %2 = getelementptr [8 x float], ptr @x, i32 0, i32 %1
; CHECK: %r.i0 = load float, ptr %2, align 4
; CHECK: %3 = add i32 %1, 1
; CHECK: %4 = getelementptr [8 x float], ptr @x, i32 0, i32 %3
; CHECK: %r.i1 = load float, ptr %4, align 4
; CHECK: %5 = add i32 %1, 2
; CHECK: %6 = getelementptr [8 x float], ptr @x, i32 0, i32 %5
; CHECK: %r.i2 = load float, ptr %6, align 4
; CHECK: store float %v, ptr getelementptr ([4 x float], ptr @y.scalarized.1dim, i32 0, i32 0), align 4
; CHECK: store float 1.000000e+00, ptr getelementptr ([4 x float], ptr @y.scalarized, i32 0, i32 0), align 4
; CHECK: %7 = insertelement <3 x float> poison, float %r.i0, i64 0
; CHECK: %8 = insertelement <3 x float> %7, float %r.i1, i64 1
; CHECK: %9 = insertelement <3 x float> %8, float %r.i2, i64 2
; CHECK: ret <3 x float> %9
; CHECK: }
