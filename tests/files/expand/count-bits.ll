; DXIL counts bits into a word, and finds a first bit instead of counting zeros.
; RUN: lanewise legalize --target dxil -O0 %s
define i16 @ones(i16 %a) {
  %r = call i16 @llvm.ctpop.i16(i16 %a)
  ret i16 %r
}
define i32 @trailing(i32 %a) {
  %r = call i32 @llvm.cttz.i32(i32 %a, i1 false)
  ret i32 %r
}
define i16 @swap(i16 %a) {
  %r = call i16 @llvm.bswap.i16(i16 %a)
  ret i16 %r
}

; CHECK: define i16 @ones(i16 %a) {
; CHECK: %1 = call i32 @dx.op.unaryBits.i16(i32 31, i16 %a) #0
; CHECK: %r = trunc i32 %1 to i16
; CHECK: ret i16 %r
; CHECK: }
; CHECK: define i32 @trailing(i32 %a) {
; CHECK: %1 = call i32 @dx.op.unaryBits.i32(i32 32, i32 %a) #0
; CHECK: %r = call i32 @dx.op.binary.i32(i32 40, i32 %1, i32 32) #0
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i16 @swap(i16 %a) {
; CHECK: %1 = shl i16 %a, 8
; CHECK: %2 = lshr i16 %a, 8
; CHECK: %r = or i16 %1, %2
; CHECK: ret i16 %r
; CHECK: }
; CHECK: declare i32 @dx.op.unaryBits.i16(i32, i16) #0
; CHECK: declare i32 @dx.op.unaryBits.i32(i32, i32) #0
; CHECK: declare i32 @dx.op.binary.i32(i32, i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
