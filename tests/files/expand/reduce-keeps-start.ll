; A start value that is no constant is the first term, and the order binds.
; RUN: lanewise legalize --target dxil -O0 %s
define float @total(float %start, <3 x float> %v) {
  %sum = call float @llvm.vector.reduce.fadd.v3f32(float %start, <3 x float> %v)
  ret float %sum
}
declare float @llvm.vector.reduce.fadd.v3f32(float, <3 x float>)

; CHECK: define float @total(float %start, <3 x float> %v) {
; CHECK: %1 = extractelement <3 x float> %v, i64 0
; CHECK: %2 = fadd float %start, %1
; CHECK: %3 = extractelement <3 x float> %v, i64 1
; CHECK: %4 = fadd float %2, %3
; CHECK: %5 = extractelement <3 x float> %v, i64 2
; CHECK: %sum = fadd float %4, %5
; CHECK: ret float %sum
; CHECK: }
