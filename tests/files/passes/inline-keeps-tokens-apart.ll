; A function with convergence tokens is not inlined into one whose convergent calls have none.
; RUN: lanewise legalize --target scalar -O2 %s
define internal i32 @g(i32 %x) {
  %t = call token @llvm.experimental.convergence.anchor()
  %v = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x) [ "convergencectrl"(token %t) ]
  ret i32 %v
}
define i32 @f(i32 %x) convergent {
  %w = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x)
  %v = call i32 @g(i32 %w)
  ret i32 %v
}

; CHECK: define internal i32 @g(i32 %x) {
; CHECK: %t = call token @llvm.experimental.convergence.anchor()
; CHECK: %v = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x) [ "convergencectrl"(token %t) ]
; CHECK: ret i32 %v
; CHECK: }
; CHECK: define i32 @f(i32 %x) convergent {
; CHECK: %w = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x)
; CHECK: %v = call i32 @g(i32 %w)
; CHECK: ret i32 %v
; CHECK: }
; CHECK: declare token @llvm.experimental.convergence.anchor()
; CHECK: declare i32 @llvm.dx.wave.reduce.sum.i32(i32)
