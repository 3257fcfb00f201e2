; optnone-only-legalized.ll: its variables, dead stores and constant branches stay.
; RUN: lanewise legalize --target=dxil %s
define i32 @f(i32 %a) noinline optnone {
entry:
  %v = alloca i32
  store i32 0, ptr %v
  store i32 %a, ptr %v
  br i1 true, label %then, label %else
then:
  %r = load i32, ptr %v
  ret i32 %r
else:
  ret i32 0
}

; CHECK: define i32 @f(i32 %a) noinline optnone {
; CHECK: entry:
; CHECK: %v = alloca i32
; CHECK: store i32 0, ptr %v, align 4
; CHECK: store i32 %a, ptr %v, align 4
; CHECK: br i1 true, label %then, label %else
; CHECK: then:
; CHECK: %r = load i32, ptr %v, align 4
; CHECK: ret i32 %r
; CHECK: else:
; CHECK: ret i32 0
; CHECK: }
