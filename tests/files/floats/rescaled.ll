; Constant factors and signs move through a function until they cancel, however many users a value has.
; RUN: lanewise legalize --target dxil -O1 %s

define void @quadratic(float %a, float %half_b, float %c) {
  %b = fmul fast float %half_b, 2.0
  %bb = fmul fast float %b, %b
  %a4 = fmul fast float %a, 4.0
  %ac = fmul fast float %a4, %c
  %d = fsub fast float %bb, %ac
  %misses = fcmp fast olt float %d, 0.0
  %root = call fast float @llvm.sqrt.f32(float %d)
  %a2 = fmul fast float %a, 2.0
  %top = fsub fast float %root, %b
  %t = fdiv fast float %top, %a2
  %hit = select i1 %misses, float -1.0, float %t
  call void @use(float %hit)
  ret void
}

define float @box_at_twice_the_size(float %x, float %y) {
  %x2 = fmul fast float %x, 2.0
  %y2 = fmul fast float %y, 2.0
  %ax = call fast float @llvm.fabs.f32(float %x2)
  %ay = call fast float @llvm.fabs.f32(float %y2)
  %qx = fsub fast float %ax, 3.0
  %qy = fsub fast float %ay, 1.0
  %d = call fast float @llvm.maxnum.f32(float %qx, float %qy)
  %r = fmul fast float %d, 0.5
  ret float %r
}

define float @sign_turns_the_extreme(float %x, float %y, float %z) {
  %nx = fneg fast float %x
  %y3 = fmul fast float %y, -3.0
  %m = call fast float @llvm.minnum.f32(float %nx, float %y3)
  %square = fmul fast float %m, %m
  %r = fadd fast float %square, %m
  %s = fadd fast float %z, %m
  %t = fdiv fast float %s, %r
  ret float %t
}

define float @strict_link(float %x, float %y) {
  %x2 = fmul fast float %x, 2.0
  %y2 = fmul fast float %y, 2.0
  %ax = call fast float @llvm.fabs.f32(float %x2)
  %ay = call fast float @llvm.fabs.f32(float %y2)
  %qx = fsub float %ax, 3.0
  %qy = fsub float %ay, 1.0
  %d = call fast float @llvm.maxnum.f32(float %qx, float %qy)
  %r = fmul fast float %d, 0.5
  ret float %r
}

; One product in the loop would do for the two before it.
define void @not_into_a_loop(float %x, float %y) {
entry:
  %x3 = fmul fast float %x, 3.0
  %y3 = fmul fast float %y, 3.0
  br label %loop
loop:
  %u = call float @next()
  %v = call float @next()
  %xu = fmul fast float %x3, %u
  %yv = fmul fast float %y3, %v
  %m = call fast float @llvm.maxnum.f32(float %xu, float %yv)
  call void @use(float %m)
  %again = fcmp olt float %u, %v
  br i1 %again, label %loop, label %end
end:
  ret void
}

declare void @use(float)
declare float @next()

; CHECK: define void @quadratic(float %a, float %half_b, float %c) {
; CHECK: %bb = fmul fast float %half_b, %half_b
; CHECK: %ac = fmul fast float %a, %c
; CHECK: %d = fsub fast float %bb, %ac
; CHECK: %misses = fcmp fast olt float %d, 0.000000e+00
; CHECK: %root = call float @dx.op.unary.f32(i32 24, float %d) #0
; CHECK: %top = fsub fast float %root, %half_b
; CHECK: %t = fdiv fast float %top, %a
; CHECK: %hit = select i1 %misses, float -1.000000e+00, float %t
; CHECK: call void @use(float %hit)
; CHECK: ret void
; CHECK: }
; CHECK: define float @box_at_twice_the_size(float %x, float %y) {
; CHECK: %ax = call float @dx.op.unary.f32(i32 6, float %x) #0
; CHECK: %ay = call float @dx.op.unary.f32(i32 6, float %y) #0
; CHECK: %qx = fadd fast float %ax, -1.500000e+00
; CHECK: %qy = fadd fast float %ay, -5.000000e-01
; CHECK: %d = call float @dx.op.binary.f32(i32 35, float %qx, float %qy) #0
; CHECK: ret float %d
; CHECK: }
; CHECK: define float @sign_turns_the_extreme(float %x, float %y, float %z) {
; CHECK: %1 = fmul fast float %y, 3.000000e+00
; CHECK: %m = call float @dx.op.binary.f32(i32 35, float %x, float %1) #0
; CHECK: %square = fmul fast float %m, %m
; CHECK: %r = fsub fast float %square, %m
; CHECK: %s = fsub fast float %z, %m
; CHECK: %t = fdiv fast float %s, %r
; CHECK: ret float %t
; CHECK: }
; CHECK: define float @strict_link(float %x, float %y) {
; CHECK: %x2 = fmul fast float %x, 2.000000e+00
; CHECK: %y2 = fmul fast float %y, 2.000000e+00
; CHECK: %ax = call float @dx.op.unary.f32(i32 6, float %x2) #0
; CHECK: %ay = call float @dx.op.unary.f32(i32 6, float %y2) #0
; CHECK: %qx = fsub float %ax, 3.000000e+00
; CHECK: %qy = fsub float %ay, 1.000000e+00
; CHECK: %d = call float @dx.op.binary.f32(i32 35, float %qx, float %qy) #0
; CHECK: %r = fmul fast float %d, 5.000000e-01
; CHECK: ret float %r
; CHECK: }
; CHECK: define void @not_into_a_loop(float %x, float %y) {
; CHECK: entry:
; CHECK: %x3 = fmul fast float %x, 3.000000e+00
; CHECK: %y3 = fmul fast float %y, 3.000000e+00
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %u = call float @next()
; CHECK: %v = call float @next()
; CHECK: %xu = fmul fast float %x3, %u
; CHECK: %again = fcmp olt float %u, %v
; CHECK: %yv = fmul fast float %y3, %v
; CHECK: %m = call float @dx.op.binary.f32(i32 35, float %xu, float %yv) #0
; CHECK: call void @use(float %m)
; CHECK: br i1 %again, label %loop, label %end
; CHECK: end:
; CHECK: ret void
; CHECK: }
; CHECK: declare void @use(float)
; CHECK: declare float @next()
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
