; DXIL has no dot of doubles.
; RUN: lanewise legalize --target dxil -O0 %s
define double @dot(double %a, double %b, double %c, double %d) {
  %r = call double @llvm.dx.dot2.f64(double %a, double %b, double %c, double %d)
  ret double %r
}

; CHECK: define double @dot(double %a, double %b, double %c, double %d) {
; CHECK: %1 = fmul double %a, %c
; CHECK: %2 = fmul double %b, %d
; CHECK: %r = fadd double %1, %2
; CHECK: ret double %r
; CHECK: }
