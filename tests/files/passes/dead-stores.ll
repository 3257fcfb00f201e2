; dead-stores.ll: a store goes if it is overwritten on every path before anything may read it.
; RUN: lanewise legalize --target=dxil %s
define void @overwritten(ptr %p, i1 %c, i32 %a) {
entry:
  store i32 0, ptr %p
  br i1 %c, label %then, label %else
then:
  store i32 1, ptr %p
  ret void
else:
  store i32 %a, ptr %p
  ret void
}
define i32 @read_between(ptr %p, ptr %q) {
  store i32 1, ptr %p
  %v = load i32, ptr %q
  store i32 2, ptr %p
  ret i32 %v
}

; CHECK: define void @overwritten(ptr %p, i1 %c, i32 %a) {
; CHECK: entry:
; CHECK: br i1 %c, label %then, label %else
; CHECK: then:
; CHECK: store i32 1, ptr %p, align 4
; CHECK: ret void
; CHECK: else:
; CHECK: store i32 %a, ptr %p, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define i32 @read_between(ptr %p, ptr %q) {
; CHECK: store i32 1, ptr %p, align 4
; CHECK: %v = load i32, ptr %q, align 4
; CHECK: store i32 2, ptr %p, align 4
; CHECK: ret i32 %v
; CHECK: }
