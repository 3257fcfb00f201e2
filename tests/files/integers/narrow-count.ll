; The bits of a 24-bit integer are counted in a word.
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @count(i32 %a) {
  %x = trunc i32 %a to i24
  %n = call i24 @llvm.ctpop.i24(i24 %x)
  %r = zext i24 %n to i32
  ret i32 %r
}

; CHECK: define i32 @count(i32 %a) {
; CHECK: %x = and i32 %a, 16777215
; CHECK: %r = call i32 @dx.op.unaryBits.i32(i32 31, i32 %x) #0
; CHECK: ret i32 %r
; CHECK: }
; CHECK: declare i32 @dx.op.unaryBits.i32(i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
