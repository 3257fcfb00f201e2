; LLVM has no intrinsic for a bit field, so none is made unless it becomes a `dx.op` call.
; RUN: lanewise legalize --target dxil -O1 --stages expand,data,scalarize,flatten,legalize %s
define i32 @byte(i32 %x) {
  %s = lshr i32 %x, 8
  %r = and i32 %s, 255
  ret i32 %r
}
define i32 @given(i32 %x, i32 %n) {
  %u = call i32 @llvm.dx.ubfe(i32 %n, i32 4, i32 %x)
  %r = call i32 @llvm.dx.ibfe(i32 %n, i32 1, i32 %u)
  ret i32 %r
}
declare i32 @llvm.dx.ubfe(i32, i32, i32)
declare i32 @llvm.dx.ibfe(i32, i32, i32)

; CHECK: define i32 @byte(i32 %x) {
; CHECK: %s = lshr i32 %x, 8
; CHECK: %r = and i32 %s, 255
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @given(i32 %x, i32 %n) {
; CHECK: %1 = lshr i32 %x, 4
; CHECK: %2 = and i32 %n, 31
; CHECK: %3 = shl i32 1, %2
; CHECK: %4 = add i32 %3, -1
; CHECK: %u = and i32 %1, %4
; CHECK: %5 = icmp eq i32 %2, 0
; CHECK: %6 = sub i32 31, %2
; CHECK: %7 = and i32 %6, 31
; CHECK: %8 = shl i32 %u, %7
; CHECK: %9 = add i32 %6, 1
; CHECK: %10 = and i32 %9, 31
; CHECK: %11 = ashr i32 %8, %10
; CHECK: %r = select i1 %5, i32 0, i32 %11
; CHECK: ret i32 %r
; CHECK: }
