; The range of a float decides a clamp or a comparison, unless a NaN may reach it.
; RUN: lanewise legalize --target dxil -O2 %s
define float @product(float %a, float %b) {
  %x = call float @llvm.dx.saturate.f32(float %a)
  %y = call float @llvm.dx.saturate.f32(float %b)
  %p = fmul float %x, %y
  %q = fsub float 1.0, %p
  %r = call nsz float @llvm.dx.saturate.f32(float %q)
  ret float %r
}
define float @sum_may_pass_one(float %a, float %b) {
  %x = call float @llvm.dx.saturate.f32(float %a)
  %y = call float @llvm.dx.saturate.f32(float %b)
  %p = fadd float %x, %y
  %r = call nsz float @llvm.dx.saturate.f32(float %p)
  ret float %r
}
define float @wider_limit(float %a) {
  %x = call float @llvm.dx.saturate.f32(float %a)
  %r = call float @llvm.minnum.f32(float %x, float 2.0)
  ret float %r
}
define float @magnitude(float %a) {
  %x = call float @llvm.exp2.f32(float %a)
  %r = call nsz float @llvm.fabs.f32(float %x)
  ret float %r
}
define float @clamp_removes_nan(float %a) {
  %x = call fast float @llvm.sqrt.f32(float %a)
  %r = call nsz float @llvm.maxnum.f32(float %x, float 0.0)
  ret float %r
}
define float @other_end(float %a, float %b) {
  %x = call float @llvm.dx.saturate.f32(float %a)
  %m = call nsz float @llvm.maxnum.f32(float %b, float %x)
  %r = call nsz float @llvm.minnum.f32(float %m, float 1.0)
  ret float %r
}
define i1 @never_negative(float %a) {
  %x = call float @llvm.fabs.f32(float %a)
  %r = fcmp olt float %x, 0.0
  ret i1 %r
}
define i1 @may_be_nan(float %a) {
  %x = call float @llvm.fabs.f32(float %a)
  %r = fcmp oge float %x, 0.0
  ret i1 %r
}
define i32 @fits_a_byte(float %a) {
  %x = call float @llvm.dx.saturate.f32(float %a)
  %p = fmul float %x, 255.0
  %q = fadd float %p, 0.5
  %i = fptoui float %q to i32
  %r = and i32 %i, 255
  ret i32 %r
}
define i32 @may_be_256(float %a) {
  %x = call float @llvm.dx.saturate.f32(float %a)
  %p = fmul float %x, 256.0
  %i = fptoui float %p to i32
  %r = and i32 %i, 255
  ret i32 %r
}
define i32 @rounds_down(float %a) {
  %x = call float @llvm.dx.frac.f32(float %a)
  %p = fmul float %x, 8.0
  %f = call float @llvm.floor.f32(float %p)
  %r = fptosi float %f to i32
  ret i32 %r
}
define float @there_and_back(float %a) {
  %f = call float @llvm.floor.f32(float %a)
  %i = fptosi float %f to i32
  %r = sitofp i32 %i to float
  ret float %r
}
declare float @llvm.dx.saturate.f32(float)
declare float @llvm.minnum.f32(float, float)
declare float @llvm.exp2.f32(float)
declare float @llvm.fabs.f32(float)
declare float @llvm.sqrt.f32(float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.dx.frac.f32(float)
declare float @llvm.floor.f32(float)

; CHECK: define float @product(float %a, float %b) {
; CHECK: %x = call float @dx.op.unary.f32(i32 7, float %a) #0
; CHECK: %y = call float @dx.op.unary.f32(i32 7, float %b) #0
; CHECK: %p = fmul float %x, %y
; CHECK: %q = fsub float 1.000000e+00, %p
; CHECK: ret float %q
; CHECK: }
; CHECK: define float @sum_may_pass_one(float %a, float %b) {
; CHECK: %x = call float @dx.op.unary.f32(i32 7, float %a) #0
; CHECK: %y = call float @dx.op.unary.f32(i32 7, float %b) #0
; CHECK: %p = fadd float %x, %y
; CHECK: %r = call float @dx.op.unary.f32(i32 7, float %p) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @wider_limit(float %a) {
; CHECK: %x = call float @dx.op.unary.f32(i32 7, float %a) #0
; CHECK: ret float %x
; CHECK: }
; CHECK: define float @magnitude(float %a) {
; CHECK: %x = call float @dx.op.unary.f32(i32 21, float %a) #0
; CHECK: ret float %x
; CHECK: }
; CHECK: define float @clamp_removes_nan(float %a) {
; CHECK: %x = call float @dx.op.unary.f32(i32 24, float %a) #0
; CHECK: %r = call float @dx.op.binary.f32(i32 35, float %x, float 0.000000e+00) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @other_end(float %a, float %b) {
; CHECK: %x = call float @dx.op.unary.f32(i32 7, float %a) #0
; CHECK: %m = call float @dx.op.binary.f32(i32 35, float %b, float %x) #0
; CHECK: %r = call float @dx.op.unary.f32(i32 7, float %m) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define i1 @never_negative(float %a) {
; CHECK: ret i1 false
; CHECK: }
; CHECK: define i1 @may_be_nan(float %a) {
; CHECK: %x = call float @dx.op.unary.f32(i32 6, float %a) #0
; CHECK: %r = fcmp oge float %x, 0.000000e+00
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define i32 @fits_a_byte(float %a) {
; CHECK: %x = call float @dx.op.unary.f32(i32 7, float %a) #0
; CHECK: %p = fmul float %x, 2.550000e+02
; CHECK: %q = fadd float %p, 5.000000e-01
; CHECK: %i = fptoui float %q to i32
; CHECK: ret i32 %i
; CHECK: }
; CHECK: define i32 @may_be_256(float %a) {
; CHECK: %x = call float @dx.op.unary.f32(i32 7, float %a) #0
; CHECK: %p = fmul float %x, 2.560000e+02
; CHECK: %i = fptoui float %p to i32
; CHECK: %r = and i32 %i, 255
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @rounds_down(float %a) {
; CHECK: %x = call float @dx.op.unary.f32(i32 22, float %a) #0
; CHECK: %p = fmul float %x, 8.000000e+00
; CHECK: %r = fptosi float %p to i32
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define float @there_and_back(float %a) {
; CHECK: %f = call float @dx.op.unary.f32(i32 27, float %a) #0
; CHECK: %r = fadd float %f, 0.000000e+00
; CHECK: ret float %r
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
