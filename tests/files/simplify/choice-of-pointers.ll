; The optimizing rules decide a choice between pointers too, though it is no arithmetic.
; RUN: lanewise legalize --target dxil -O1 %s
define float @choice(i32 %x, ptr %p, ptr %q) {
  %always = icmp eq i32 %x, %x
  %chosen = select i1 %always, ptr %p, ptr %q
  %v = load float, ptr %chosen
  ret float %v
}

; CHECK: define float @choice(i32 %x, ptr %p, ptr %q) {
; CHECK: %v = load float, ptr %p, align 4
; CHECK: ret float %v
; CHECK: }
