; The test reads both words of a double, and brings in no i64.
; RUN: lanewise legalize --target dxil -O0 %s
define i1 @is_minus_zero(double %x) {
  %is = call i1 @llvm.is.fpclass.f64(double %x, i32 32)
  ret i1 %is
}
declare i1 @llvm.is.fpclass.f64(double, i32)

; CHECK: %dx.types.splitdouble = type { i32, i32 }
; CHECK: define i1 @is_minus_zero(double %x) {
; CHECK: %1 = call %dx.types.splitdouble @dx.op.splitDouble.f64(i32 102, double %x) #0
; CHECK: %2 = extractvalue %dx.types.splitdouble %1, 1
; CHECK: %3 = extractvalue %dx.types.splitdouble %1, 0
; CHECK: %4 = icmp ne i32 %3, 0
; CHECK: %5 = zext i1 %4 to i32
; CHECK: %6 = or i32 %2, %5
; CHECK: %is = icmp eq i32 %6, -2147483648
; CHECK: ret i1 %is
; CHECK: }
; CHECK: declare %dx.types.splitdouble @dx.op.splitDouble.f64(i32, double) #0
; CHECK: attributes #0 = { nounwind memory(none) }
