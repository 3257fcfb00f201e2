; volatile-and-atomic-stay.ll: none is forwarded, merged or dropped, and an acquire ends what is known.
; RUN: lanewise legalize --target=dxil %s
define i32 @f(ptr %p, ptr %q, ptr %flag) {
  %own = alloca i32
  store volatile i32 1, ptr %own
  store volatile i32 2, ptr %own
  %unused = load volatile i32, ptr %own
  store i32 3, ptr %q
  %seen = load atomic i32, ptr %flag acquire, align 4
  %v = load i32, ptr %q
  ret i32 %v
}

; CHECK: define i32 @f(ptr %p, ptr %q, ptr %flag) {
; CHECK: %own = alloca i32
; CHECK: store volatile i32 1, ptr %own, align 4
; CHECK: store volatile i32 2, ptr %own, align 4
; CHECK: %1 = load volatile i32, ptr %own, align 4
; CHECK: store i32 3, ptr %q, align 4
; CHECK: %seen = load atomic i32, ptr %flag acquire, align 4
; CHECK: %v = load i32, ptr %q, align 4
; CHECK: ret i32 %v
; CHECK: }
