; DXIL has no multiply-add of 24-bit integers.
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @mad(i32 %a, i32 %b) {
  %x = trunc i32 %a to i24
  %y = trunc i32 %b to i24
  %mad = call i24 @llvm.dx.umad.i24(i24 %x, i24 %y, i24 %x)
  %r = zext i24 %mad to i32
  ret i32 %r
}

; CHECK: define i32 @mad(i32 %a, i32 %b) {
; CHECK: %mad = call i32 @dx.op.tertiary.i32(i32 49, i32 %a, i32 %b, i32 %a) #0
; CHECK: %r = and i32 %mad, 16777215
; CHECK: ret i32 %r
; CHECK: }
; CHECK: declare i32 @dx.op.tertiary.i32(i32, i32, i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
