; arms-without-work.ll: idle arms become a select. So does an arm with one addition.
; RUN: lanewise legalize --target=dxil %s
define float @idle(float %a, float %b, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi float [ %a, %then ], [ %b, %entry ]
  ret float %r
}
define float @busy(float %a, float %b, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %sum = fadd float %a, %b
  br label %join
join:
  %r = phi float [ %sum, %then ], [ %b, %entry ]
  ret float %r
}

; CHECK: define float @idle(float %a, float %b, i1 %c) {
; CHECK: entry:
; CHECK: %r = select i1 %c, float %a, float %b
; CHECK: ret float %r
; CHECK: }
; CHECK: define float @busy(float %a, float %b, i1 %c) {
; CHECK: entry:
; CHECK: %sum = fadd float %a, %b
; CHECK: %r = select i1 %c, float %sum, float %b
; CHECK: ret float %r
; CHECK: }
