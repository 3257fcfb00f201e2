; A magnitude and a clamp are minima and maxima.
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @abs(i32 %a) {
  %r = call i32 @llvm.abs.i32(i32 %a, i1 false)
  ret i32 %r
}
define i32 @clamp(i32 %a, i32 %b, i32 %c) {
  %r = call i32 @llvm.dx.sclamp.i32(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

; CHECK: define i32 @abs(i32 %a) {
; CHECK: %1 = sub i32 0, %a
; CHECK: %r = call i32 @dx.op.binary.i32(i32 37, i32 %a, i32 %1) #0
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @clamp(i32 %a, i32 %b, i32 %c) {
; CHECK: %1 = call i32 @dx.op.binary.i32(i32 37, i32 %a, i32 %b) #0
; CHECK: %r = call i32 @dx.op.binary.i32(i32 38, i32 %1, i32 %c) #0
; CHECK: ret i32 %r
; CHECK: }
; CHECK: declare i32 @dx.op.binary.i32(i32, i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
