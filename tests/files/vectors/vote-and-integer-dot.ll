; A vote is a chain of `or`, and an integer dot one of multiply-adds.
; RUN: lanewise legalize --target dxil -O0 %s
define i1 @any(<2 x i32> %a) {
  %r = call i1 @llvm.dx.any.v2i32(<2 x i32> %a)
  ret i1 %r
}
define i32 @dot(<2 x i32> %a, <2 x i32> %b) {
  %r = call i32 @llvm.dx.sdot.v2i32(<2 x i32> %a, <2 x i32> %b)
  ret i32 %r
}

; CHECK: define i1 @any(<2 x i32> %a) {
; CHECK: %1 = extractelement <2 x i32> %a, i64 0
; CHECK: %2 = icmp ne i32 %1, 0
; CHECK: %3 = extractelement <2 x i32> %a, i64 1
; CHECK: %4 = icmp ne i32 %3, 0
; CHECK: %r = or i1 %2, %4
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define i32 @dot(<2 x i32> %a, <2 x i32> %b) {
; CHECK: %1 = extractelement <2 x i32> %a, i64 1
; CHECK: %2 = extractelement <2 x i32> %b, i64 1
; CHECK: %3 = extractelement <2 x i32> %a, i64 0
; CHECK: %4 = extractelement <2 x i32> %b, i64 0
; CHECK: %5 = mul i32 %3, %4
; CHECK: %r = call i32 @dx.op.tertiary.i32(i32 48, i32 %1, i32 %2, i32 %5) #0
; CHECK: ret i32 %r
; CHECK: }
; CHECK: declare i32 @dx.op.tertiary.i32(i32, i32, i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
