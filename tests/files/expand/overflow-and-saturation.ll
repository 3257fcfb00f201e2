; Overflow is found by comparing, and the high half of a product by a wider one.
; RUN: lanewise legalize --target dxil -O0 %s
define i1 @overflows(i16 %a, i16 %b) {
  %both = call { i16, i1 } @llvm.umul.with.overflow.i16(i16 %a, i16 %b)
  %r = extractvalue { i16, i1 } %both, 1
  ret i1 %r
}
define i32 @saturates(i32 %a, i32 %b) {
  %r = call i32 @llvm.uadd.sat.i32(i32 %a, i32 %b)
  ret i32 %r
}
define i32 @fixed_point(i32 %a, i32 %b) {
  %r = call i32 @llvm.umul.fix.i32(i32 %a, i32 %b, i32 16)
  ret i32 %r
}

; CHECK: %dx.types.twoi32 = type { i32, i32 }
; CHECK: define i1 @overflows(i16 %a, i16 %b) {
; CHECK: %1 = zext i16 %a to i32
; CHECK: %2 = zext i16 %b to i32
; CHECK: %3 = mul i32 %1, %2
; CHECK: %4 = lshr i32 %3, 16
; CHECK: %5 = trunc i32 %4 to i16
; CHECK: %both = icmp ne i16 %5, 0
; CHECK: ret i1 %both
; CHECK: }
; CHECK: define i32 @saturates(i32 %a, i32 %b) {
; CHECK: %1 = xor i32 %b, -1
; CHECK: %2 = call i32 @dx.op.binary.i32(i32 40, i32 %a, i32 %1) #0
; CHECK: %r = add i32 %2, %b
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @fixed_point(i32 %a, i32 %b) {
; CHECK: %1 = call %dx.types.twoi32 @dx.op.binaryWithTwoOuts.i32(i32 42, i32 %a, i32 %b) #0
; CHECK: %2 = extractvalue %dx.types.twoi32 %1, 0
; CHECK: %3 = shl i32 %2, 16
; CHECK: %4 = mul i32 %a, %b
; CHECK: %5 = lshr i32 %4, 16
; CHECK: %r = or i32 %3, %5
; CHECK: ret i32 %r
; CHECK: }
; CHECK: declare i32 @dx.op.binary.i32(i32, i32, i32) #0
; CHECK: declare %dx.types.twoi32 @dx.op.binaryWithTwoOuts.i32(i32, i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
