; RUN: lanewise legalize --target dxil -O2 %s
declare float @llvm.dx.saturate.f32(float)

define float @fade(float %d, float %near, float %far) {
  %part = fsub fast float %d, %near
  %whole = fsub fast float %far, %near
  %x = fdiv fast float %part, %whole
  %t = call fast float @llvm.dx.saturate.f32(float %x)
  %r = fsub fast float 1.0, %t
  ret float %r
}

; A NaN gives 1 here, and would give 0 on a falling ramp.
define float @fade_of_nan(float %d) {
  %x = fadd reassoc nsz float %d, -2.0
  %t = call reassoc nsz float @llvm.dx.saturate.f32(float %x)
  %r = fsub fast float 1.0, %t
  ret float %r
}

define float @smooth_fade(float %d) {
  %x = fadd fast float %d, -2.0
  %t = call fast float @llvm.dx.saturate.f32(float %x)
  %square = fmul fast float %t, %t
  %twice = fmul fast float %t, 2.0
  %slope = fsub fast float 3.0, %twice
  %s = fmul fast float %square, %slope
  %r = fsub fast float 1.0, %s
  ret float %r
}

define float @byte(float %x) {
  %s = fmul fast float %x, 255.0
  %low = call fast float @llvm.maxnum.f32(float %s, float 0.0)
  %r = call fast float @llvm.minnum.f32(float %low, float 255.0)
  ret float %r
}

define float @quarter(float %x) {
  %low = call fast float @llvm.maxnum.f32(float %x, float 0.0)
  %high = call fast float @llvm.minnum.f32(float %low, float 4.0)
  %r = fmul fast float %high, 0.25
  ret float %r
}

define float @offsets(float %x) {
  %s = fadd fast float %x, 1.0
  %m = call fast float @llvm.maxnum.f32(float %s, float 2.0)
  %r = fadd fast float %m, -3.0
  ret float %r
}

define float @excess(float %x, float %y) {
  %d = fsub fast float %x, %y
  %m = call fast float @llvm.maxnum.f32(float %d, float 0.0)
  %r = fadd fast float %m, %y
  ret float %r
}

define i1 @threshold(float %x) {
  %s = fmul fast float %x, 2.0
  %t = fadd fast float %s, -3.0
  %r = fcmp fast ogt float %t, 0.0
  ret i1 %r
}

; The sum may round up to the bound.
define float @guarded_sum(float %x, float %y) {
  %t = fadd fast float %x, 0.5
  %c = fcmp fast olt float %t, 1.0
  %r = select i1 %c, float %x, float %y
  ret float %r
}

define float @modulo_two(float %x) {
  %q = fmul fast float %x, 0.5
  %whole = call fast float @llvm.floor.f32(float %q)
  %m = fmul fast float %whole, 2.0
  %r = fsub fast float %x, %m
  ret float %r
}

define float @cross_with_an_axis(i1 %c, float %x, float %y) {
  %a = select i1 %c, float %x, float 0.0
  %b = select i1 %c, float 0.0, float %y
  %r = fsub nsz float %a, %b
  ret float %r
}

define float @twin_selects(i1 %c, float %x, float %y) {
  %a = select nnan i1 %c, float %x, float %y
  %b = select nsz i1 %c, float %x, float %y
  %s = call float @llvm.sin.f32(float %a)
  %r = fadd float %s, %b
  ret float %r
}

define float @positive_exponent(float %x, float %gloss) {
  %y = call fast float @llvm.maxnum.f32(float %gloss, float 1.0)
  %r = call fast float @llvm.pow.f32(float %x, float %y)
  ret float %r
}

; CHECK: define float @fade(float %d, float %near, float %far) {
; CHECK: %whole = fsub fast float %far, %near
; CHECK: %1 = fsub fast float %far, %d
; CHECK: %2 = fdiv fast float %1, %whole
; CHECK: %r = call float @dx.op.unary.f32(i32 7, float %2) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @fade_of_nan(float %d) {
; CHECK: %x = fadd reassoc nsz float %d, -2.000000e+00
; CHECK: %t = call float @dx.op.unary.f32(i32 7, float %x) #0
; CHECK: %r = fsub fast float 1.000000e+00, %t
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @smooth_fade(float %d) {
; CHECK: %1 = fsub fast float 3.000000e+00, %d
; CHECK: %2 = call float @dx.op.unary.f32(i32 7, float %1) #0
; CHECK: %3 = fmul fast float %2, %2
; CHECK: %4 = fmul fast float %2, 2.000000e+00
; CHECK: %5 = fsub fast float 3.000000e+00, %4
; CHECK: %r = fmul fast float %3, %5
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @byte(float %x) {
; CHECK: %1 = call float @dx.op.unary.f32(i32 7, float %x) #0
; CHECK: %r = fmul fast float %1, 2.550000e+02
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @quarter(float %x) {
; CHECK: %1 = fmul fast float %x, 2.500000e-01
; CHECK: %r = call float @dx.op.unary.f32(i32 7, float %1) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @offsets(float %x) {
; CHECK: %1 = fadd fast float %x, -2.000000e+00
; CHECK: %r = call float @dx.op.binary.f32(i32 35, float %1, float -1.000000e+00) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @excess(float %x, float %y) {
; CHECK: %r = call float @dx.op.binary.f32(i32 35, float %x, float %y) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: define i1 @threshold(float %x) {
; CHECK: %r = fcmp fast ogt float %x, 1.500000e+00
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define float @guarded_sum(float %x, float %y) {
; CHECK: %t = fadd fast float %x, 5.000000e-01
; CHECK: %c = fcmp fast olt float %t, 1.000000e+00
; CHECK: %r = select i1 %c, float %x, float %y
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @modulo_two(float %x) {
; CHECK: %q = fmul fast float %x, 5.000000e-01
; CHECK: %1 = call float @dx.op.unary.f32(i32 22, float %q) #0
; CHECK: %r = fmul fast float %1, 2.000000e+00
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @cross_with_an_axis(i1 %c, float %x, float %y) {
; CHECK: %1 = fsub nsz float -0.000000e+00, %y
; CHECK: %r = select i1 %c, float %x, float %1
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @twin_selects(i1 %c, float %x, float %y) {
; CHECK: %a = select i1 %c, float %x, float %y
; CHECK: %s = call float @dx.op.unary.f32(i32 13, float %a) #0
; CHECK: %r = fadd float %s, %a
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @positive_exponent(float %x, float %gloss) {
; CHECK: %y = call float @dx.op.binary.f32(i32 35, float %gloss, float 1.000000e+00) #0
; CHECK: %1 = fcmp fast olt float %x, 0.000000e+00
; CHECK: %2 = call float @dx.op.unary.f32(i32 6, float %x) #0
; CHECK: %3 = call float @dx.op.unary.f32(i32 23, float %2) #0
; CHECK: %4 = fmul reassoc nsz arcp contract afn float %3, %y
; CHECK: %5 = fmul float %y, 5.000000e-01
; CHECK: %6 = call float @dx.op.unary.f32(i32 21, float %4) #0
; CHECK: %7 = call float @dx.op.unary.f32(i32 29, float %5) #0
; CHECK: %8 = fcmp one float %7, %5
; CHECK: %9 = and i1 %1, %8
; CHECK: %10 = fsub reassoc nsz arcp contract afn float -0.000000e+00, %6
; CHECK: %r = select i1 %9, float %10, float %6
; CHECK: ret float %r
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
