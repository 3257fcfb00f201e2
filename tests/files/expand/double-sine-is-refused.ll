; DXIL has no sine of a double, and no formula gives one.
; RUN: lanewise legalize --target dxil %s
; ERROR: sin
define double @sine(double %x) {
  %sine = call double @llvm.sin.f64(double %x)
  ret double %sine
}
declare double @llvm.sin.f64(double)
