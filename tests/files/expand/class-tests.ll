; A mask of classes is a union of tests, and the class of a half is read from its bits.
; RUN: lanewise legalize --target dxil -O0 %s
define i1 @nan_or_infinite(float %a) {
  %r = call i1 @llvm.is.fpclass.f32(float %a, i32 519)
  ret i1 %r
}
define i1 @half_nan(half %a) {
  %r = call i1 @llvm.dx.isnan.f16(half %a)
  ret i1 %r
}

; CHECK: define i1 @nan_or_infinite(float %a) {
; CHECK: %1 = call i1 @dx.op.isSpecialFloat.f32(i32 8, float %a) #0
; CHECK: %2 = call i1 @dx.op.isSpecialFloat.f32(i32 9, float %a) #0
; CHECK: %r = or i1 %1, %2
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define i1 @half_nan(half %a) {
; CHECK: %1 = bitcast half %a to i16
; CHECK: %2 = and i16 %1, 32767
; CHECK: %r = icmp ugt i16 %2, 31744
; CHECK: ret i1 %r
; CHECK: }
; CHECK: declare i1 @dx.op.isSpecialFloat.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
