; common-tails.ll: what both arms end with is done once, after they meet.
; RUN: lanewise legalize --target=dxil %s
define void @f(ptr %p, float %a, float %b, float %s, i1 %c) {
entry:
  br i1 %c, label %then, label %else
then:
  %x = fmul float %a, %s
  store float %x, ptr %p
  br label %join
else:
  %y = fmul float %b, %s
  store float %y, ptr %p
  br label %join
join:
  ret void
}

; CHECK: define void @f(ptr %p, float %a, float %b, float %s, i1 %c) {
; CHECK: entry:
; CHECK: %0 = select i1 %c, float %a, float %b
; CHECK: %1 = fmul float %s, %0
; CHECK: store float %1, ptr %p, align 4
; CHECK: ret void
; CHECK: }
