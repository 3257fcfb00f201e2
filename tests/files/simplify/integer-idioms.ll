; Idioms of integers, comparisons and selects that only -O2 looks for.
; RUN: lanewise legalize --target dxil -O2 %s
define i32 @split_at_a_bit(i32 %a, i32 %b) {
  %n = sub i32 0, %b
  %h = and i32 %a, %n
  %m = add i32 %b, -1
  %l = and i32 %a, %m
  %r = mul i32 %h, %l
  ret i32 %r
}
define i32 @two_masks(i32 %a) {
  %x = and i32 %a, 12
  %y = and i32 %a, 65
  %r = or i32 %x, %y
  ret i32 %r
}
define i32 @up_and_down(i32 %a) {
  %x = shl nsw i32 %a, 6
  %r = ashr i32 %x, 4
  ret i32 %r
}
define i32 @loses_bits(i32 %a) {
  %x = shl i32 %a, 6
  %r = ashr i32 %x, 4
  ret i32 %r
}
define i1 @either_below(i32 %a, i32 %b, i32 %n) {
  %x = icmp slt i32 %a, %n
  %y = icmp slt i32 %b, %n
  %r = or i1 %x, %y
  ret i1 %r
}
define i1 @both_below_or_nan(float %a, float %b) {
  %x = fcmp fast olt float %a, 2.0
  %y = fcmp fast olt float %b, 2.0
  %r = and i1 %x, %y
  ret i1 %r
}
define i1 @one_bit(i32 %a, i32 %n) {
  %m = shl i32 1, %n
  %x = and i32 %a, %m
  %r = icmp ne i32 %x, 0
  ret i1 %r
}
define float @sign(float %a) {
  %p = fcmp ogt float %a, 0.0
  %n = fcmp olt float %a, 0.0
  %x = zext i1 %p to i32
  %y = zext i1 %n to i32
  %d = sub i32 %x, %y
  %r = sitofp i32 %d to float
  ret float %r
}
define i32 @ring(i32 %a, i32 %n) {
  %c = icmp uge i32 %a, %n
  %d = sub i32 %a, %n
  %r = select i1 %c, i32 %d, i32 %a
  ret i32 %r
}
define i32 @next_row(i32 %y, i32 %w) {
  %row = mul i32 %y, %w
  %z = add i32 %y, 1
  %next = mul i32 %z, %w
  %r = xor i32 %row, %next
  ret i32 %r
}
define i32 @remainder(i32 %a, i32 %n) {
  %q = udiv i32 %a, %n
  %p = mul i32 %q, %n
  %r = sub i32 %a, %p
  ret i32 %r
}
define float @low_half(i32 %a) {
  %x = and i32 %a, 65535
  %r = call float @llvm.dx.legacyf16tof32.i32(i32 %x)
  ret float %r
}
declare float @llvm.dx.legacyf16tof32.i32(i32)

; CHECK: define i32 @split_at_a_bit(i32 %a, i32 %b) {
; CHECK: %n = sub i32 0, %b
; CHECK: %h = and i32 %a, %n
; CHECK: %l = xor i32 %a, %h
; CHECK: %r = mul i32 %h, %l
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @two_masks(i32 %a) {
; CHECK: %r = and i32 %a, 77
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @up_and_down(i32 %a) {
; CHECK: %r = mul i32 %a, 4
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @loses_bits(i32 %a) {
; CHECK: %x = shl i32 %a, 6
; CHECK: %r = ashr i32 %x, 4
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i1 @either_below(i32 %a, i32 %b, i32 %n) {
; CHECK: %1 = call i32 @dx.op.binary.i32(i32 38, i32 %a, i32 %b) #0
; CHECK: %r = icmp sgt i32 %n, %1
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define i1 @both_below_or_nan(float %a, float %b) {
; CHECK: %x = fcmp fast olt float %a, 2.000000e+00
; CHECK: %y = fcmp fast olt float %b, 2.000000e+00
; CHECK: %r = and i1 %x, %y
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define i1 @one_bit(i32 %a, i32 %n) {
; CHECK: %1 = lshr i32 %a, %n
; CHECK: %r = trunc i32 %1 to i1
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define float @sign(float %a) {
; CHECK: %p = fcmp ogt float %a, 0.000000e+00
; CHECK: %n = fcmp olt float %a, 0.000000e+00
; CHECK: %1 = sitofp i1 %n to float
; CHECK: %r = select i1 %p, float 1.000000e+00, float %1
; CHECK: ret float %r
; CHECK: }
; CHECK: define i32 @ring(i32 %a, i32 %n) {
; CHECK: %d = sub i32 %a, %n
; CHECK: %r = call i32 @dx.op.binary.i32(i32 40, i32 %a, i32 %d) #0
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @next_row(i32 %y, i32 %w) {
; CHECK: %row = mul i32 %y, %w
; CHECK: %next = add i32 %w, %row
; CHECK: %r = xor i32 %row, %next
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @remainder(i32 %a, i32 %n) {
; CHECK: %r = urem i32 %a, %n
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define float @low_half(i32 %a) {
; CHECK: %r = call float @dx.op.legacyF16ToF32(i32 131, i32 %a) #0
; CHECK: ret float %r
; CHECK: }
; CHECK: declare i32 @dx.op.binary.i32(i32, i32, i32) #0
; CHECK: declare float @dx.op.legacyF16ToF32(i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
