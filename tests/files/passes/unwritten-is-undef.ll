; unwritten-is-undef.ll: a variable that one path leaves unwritten may not become a value that can be poison.
; RUN: lanewise legalize --target=dxil %s
define i32 @f(i32 %a, i1 %c, ptr %p) {
entry:
  %v = alloca i32
  %risky = add nsw i32 %a, 2147483647
  br i1 %c, label %then, label %join
then:
  store i32 %risky, ptr %v
  store i32 0, ptr %p
  br label %join
join:
  %r = load i32, ptr %v
  store i32 1, ptr %v
  ret i32 %r
}

; CHECK: define i32 @f(i32 %a, i1 %c, ptr %p) {
; CHECK: entry:
; CHECK: br i1 %c, label %then, label %join
; CHECK: then:
; CHECK: %risky = add nsw i32 %a, 2147483647
; CHECK: store i32 0, ptr %p, align 4
; CHECK: ret i32 %risky
; CHECK: join:
; CHECK: ret i32 0
; CHECK: }
