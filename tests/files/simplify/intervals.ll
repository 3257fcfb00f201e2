; The signed range of an integer decides a clamp, a comparison or a remainder.
; RUN: lanewise legalize --target scalar -O2 %s
define i32 @clamped_twice(i32 %a) {
  %x = call i32 @llvm.smax.i32(i32 %a, i32 -5)
  %y = call i32 @llvm.smin.i32(i32 %x, i32 5)
  %s = add i32 %y, 3
  %r = call i32 @llvm.smax.i32(i32 %s, i32 -2)
  ret i32 %r
}
define i32 @one_too_low(i32 %a) {
  %x = call i32 @llvm.smax.i32(i32 %a, i32 -5)
  %y = call i32 @llvm.smin.i32(i32 %x, i32 5)
  %s = add i32 %y, 2
  %r = call i32 @llvm.smax.i32(i32 %s, i32 -2)
  ret i32 %r
}
define i1 @signed_byte(i32 %a) {
  %x = ashr i32 %a, 24
  %r = icmp slt i32 %x, 128
  ret i1 %r
}
define i32 @floored_remainder(i32 %a) {
  %x = srem i32 %a, 24
  %n = icmp slt i32 %x, 0
  %s = add i32 %x, 24
  %r = select i1 %n, i32 %s, i32 %x
  ret i32 %r
}
define i32 @wraps_once(i32 %a) {
  %x = and i32 %a, 7
  %r = urem i32 %x, 5
  ret i32 %r
}
define i32 @half_bits(float %a) {
  %x = call i32 @llvm.dx.legacyf32tof16.f32(float %a)
  %r = and i32 %x, 65535
  ret i32 %r
}
define i1 @low_part(i32 %a) {
  %h = and i32 %a, -16
  %l = sub i32 %a, %h
  %r = icmp ult i32 %l, 16
  ret i1 %r
}
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.dx.legacyf32tof16.f32(float)

; CHECK: define i32 @clamped_twice(i32 %a) {
; CHECK: %x = call i32 @llvm.smax.i32(i32 %a, i32 -5)
; CHECK: %y = call i32 @llvm.smin.i32(i32 %x, i32 5)
; CHECK: %s = add i32 %y, 3
; CHECK: ret i32 %s
; CHECK: }
; CHECK: define i32 @one_too_low(i32 %a) {
; CHECK: %x = call i32 @llvm.smax.i32(i32 %a, i32 -5)
; CHECK: %y = call i32 @llvm.smin.i32(i32 %x, i32 5)
; CHECK: %s = add i32 %y, 2
; CHECK: %r = call i32 @llvm.smax.i32(i32 %s, i32 -2)
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i1 @signed_byte(i32 %a) {
; CHECK: ret i1 true
; CHECK: }
; CHECK: define i32 @floored_remainder(i32 %a) {
; CHECK: %x = srem i32 %a, 24
; CHECK: %s = add i32 %x, 24
; CHECK: %r = call i32 @llvm.umin.i32(i32 %x, i32 %s)
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @wraps_once(i32 %a) {
; CHECK: %x = and i32 %a, 7
; CHECK: %1 = add i32 %x, -5
; CHECK: %r = call i32 @llvm.umin.i32(i32 %x, i32 %1)
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @half_bits(float %a) {
; CHECK: %x = call i32 @llvm.dx.legacyf32tof16.f32(float %a)
; CHECK: ret i32 %x
; CHECK: }
; CHECK: define i1 @low_part(i32 %a) {
; CHECK: ret i1 true
; CHECK: }
; CHECK: declare i32 @llvm.smax.i32(i32, i32)
; CHECK: declare i32 @llvm.smin.i32(i32, i32)
; CHECK: declare i32 @llvm.dx.legacyf32tof16.f32(float)
; CHECK: declare i32 @llvm.umin.i32(i32, i32)
