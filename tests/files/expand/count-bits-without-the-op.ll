; Vulkan counts the bits of words only, and has no search in a byte.
; RUN: lanewise legalize --target spirv -O0 %s
define i16 @ones(i16 %a) {
  %r = call i16 @llvm.ctpop.i16(i16 %a)
  ret i16 %r
}
define i32 @first(i8 %a) {
  %r = call i32 @llvm.spv.firstbitlow.i8(i8 %a)
  ret i32 %r
}

; CHECK: define i16 @ones(i16 %a) {
; CHECK: %1 = zext i16 %a to i32
; CHECK: %2 = call i32 @llvm.ctpop.i32(i32 %1)
; CHECK: %r = trunc i32 %2 to i16
; CHECK: ret i16 %r
; CHECK: }
; CHECK: define i32 @first(i8 %a) {
; CHECK: %1 = icmp eq i8 %a, 0
; CHECK: %2 = xor i8 %a, -1
; CHECK: %3 = add i8 %a, -1
; CHECK: %4 = and i8 %2, %3
; CHECK: %5 = zext i8 %4 to i32
; CHECK: %6 = call i32 @llvm.ctpop.i32(i32 %5)
; CHECK: %7 = trunc i32 %6 to i8
; CHECK: %8 = zext i8 %7 to i32
; CHECK: %r = select i1 %1, i32 -1, i32 %8
; CHECK: ret i32 %r
; CHECK: }
; CHECK: declare i32 @llvm.ctpop.i32(i32)
