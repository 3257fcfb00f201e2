; A callee that flushes subnormals is not inlined into a caller that keeps them, unless it only moves floats.
; RUN: lanewise legalize --target spirv -O0 %s
define internal float @scaled(ptr %unused, float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fmul float %x, 0x4630000000000000
  ret float %r
}
define internal float @negated(ptr %unused, float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fneg float %x
  ret float %r
}
define float @main(ptr %p, float %x) {
  %a = call float @scaled(ptr %p, float %x)
  %r = call float @negated(ptr %p, float %a)
  ret float %r
}

; CHECK: define internal float @scaled(ptr %unused, float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
; CHECK: %r = fmul float %x, 0x4630000000000000
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @main(ptr %p, float %x) {
; CHECK: %a = call float @scaled(ptr %p, float %x)
; CHECK: %r = fneg float %a
; CHECK: ret float %r
; CHECK: }
