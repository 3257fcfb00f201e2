; Vulkan has no `uno`: only a NaN differs from itself.
; RUN: lanewise legalize --target spirv -O0 %s
define i1 @unordered(float %a, float %b) {
  %r = fcmp uno float %a, %b
  ret i1 %r
}

; CHECK: define i1 @unordered(float %a, float %b) {
; CHECK: %1 = fcmp une float %a, %a
; CHECK: %2 = fcmp une float %b, %b
; CHECK: %r = or i1 %1, %2
; CHECK: ret i1 %r
; CHECK: }
