; A function that touches no memory may still divide by zero.
; RUN: lanewise legalize --target scalar %s
declare void @check(i32)
declare void @check2(i32)
define i32 @div(i32 %a, i32 %b) nounwind willreturn memory(none) noinline {
  %q = udiv i32 %a, %b
  ret i32 %q
}
define i32 @f(i1 %c, i32 %a, i32 %b, ptr %p) {
  br i1 %c, label %l, label %r
l:
  call void @check(i32 %b)
  %x = call i32 @div(i32 %a, i32 %b)
  call void @check(i32 %x)
  ret i32 %x
r:
  call void @check2(i32 %b)
  %y = call i32 @div(i32 %a, i32 %b)
  call void @check2(i32 %y)
  ret i32 %a
}

; CHECK: declare void @check(i32)
; CHECK: declare void @check2(i32)
; CHECK: define i32 @div(i32 %a, i32 %b) nounwind willreturn memory(none) noinline {
; CHECK: %q = udiv i32 %a, %b
; CHECK: ret i32 %q
; CHECK: }
; CHECK: define i32 @f(i1 %c, i32 %a, i32 %b, ptr %p) {
; CHECK: br i1 %c, label %l, label %r
; CHECK: l:
; CHECK: call void @check(i32 %b)
; CHECK: %x = call i32 @div(i32 %a, i32 %b)
; CHECK: call void @check(i32 %x)
; CHECK: ret i32 %x
; CHECK: r:
; CHECK: call void @check2(i32 %b)
; CHECK: %y = call i32 @div(i32 %a, i32 %b)
; CHECK: call void @check2(i32 %y)
; CHECK: ret i32 %a
; CHECK: }
