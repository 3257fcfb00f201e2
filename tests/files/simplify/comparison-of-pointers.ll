; A null check that inlining leaves behind is decided, though it is no arithmetic.
; RUN: lanewise legalize --target dxil -O1 %s
define i32 @f(i32 %a, i32 %b, ptr %p) {
  %same = icmp eq ptr %p, %p
  %r = select i1 %same, i32 %a, i32 %b
  ret i32 %r
}

; CHECK: define i32 @f(i32 %a, i32 %b, ptr %p) {
; CHECK: ret i32 %a
; CHECK: }
