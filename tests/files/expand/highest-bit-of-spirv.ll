; SPIR-V's firstbithigh counts from bit 0, where DXIL's counts from the top. LLVM 22 compiles it wrongly on 64 bits.
; RUN: lanewise legalize --target spirv -O1 %s
define i32 @folds() {
  %r = call i32 @llvm.spv.firstbituhigh.i32(i32 8)
  ret i32 %r
}
define i32 @long(i64 %a) {
  %r = call i32 @llvm.spv.firstbituhigh.i64(i64 %a)
  ret i32 %r
}
define i32 @byte(i8 %a) {
  %r = call i32 @llvm.spv.firstbitshigh.i8(i8 %a)
  ret i32 %r
}
declare i32 @llvm.spv.firstbituhigh.i32(i32)
declare i32 @llvm.spv.firstbituhigh.i64(i64)
declare i32 @llvm.spv.firstbitshigh.i8(i8)

; CHECK: define i32 @folds() {
; CHECK: ret i32 3
; CHECK: }
; CHECK: define i32 @long(i64 %a) {
; CHECK: %1 = lshr i64 %a, 32
; CHECK: %2 = trunc i64 %1 to i32
; CHECK: %3 = icmp eq i32 %2, 0
; CHECK: %4 = trunc i64 %a to i32
; CHECK: %5 = call i32 @llvm.spv.firstbituhigh.i32(i32 %4)
; CHECK: %6 = call i32 @llvm.spv.firstbituhigh.i32(i32 %2)
; CHECK: %7 = add i32 %6, 32
; CHECK: %r = select i1 %3, i32 %5, i32 %7
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @byte(i8 %a) {
; CHECK: %1 = ashr i8 %a, 7
; CHECK: %2 = xor i8 %a, %1
; CHECK: %3 = zext i8 %2 to i32
; CHECK: %4 = call i32 @llvm.bitreverse.i32(i32 %3)
; CHECK: %5 = lshr i32 %4, 24
; CHECK: %6 = trunc i32 %5 to i8
; CHECK: %7 = xor i8 %6, -1
; CHECK: %8 = add i8 %6, -1
; CHECK: %9 = and i8 %7, %8
; CHECK: %10 = zext i8 %9 to i32
; CHECK: %11 = call i32 @llvm.ctpop.i32(i32 %10)
; CHECK: %r = sub i32 7, %11
; CHECK: ret i32 %r
; CHECK: }
; CHECK: declare i32 @llvm.spv.firstbituhigh.i32(i32)
; CHECK: declare i32 @llvm.bitreverse.i32(i32)
; CHECK: declare i32 @llvm.ctpop.i32(i32)
