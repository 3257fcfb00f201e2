; forward-across-blocks.ll: a value known on every path replaces the load; a store that may alias stops that.
; RUN: lanewise legalize --target=dxil %s
define i32 @known(ptr %p, i32 %a, i32 %b, i1 %c) {
entry:
  store i32 %a, ptr %p
  br i1 %c, label %then, label %join
then:
  %sum = add i32 %a, %b
  store i32 %sum, ptr %p
  br label %join
join:
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @aliased(ptr %p, ptr %q, i32 %a) {
  store i32 %a, ptr %p
  store i32 0, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @restricted(ptr noalias %p, ptr %q, i32 %a) {
  store i32 %a, ptr %p
  store i32 0, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: define i32 @known(ptr %p, i32 %a, i32 %b, i1 %c) {
; CHECK: entry:
; CHECK: store i32 %a, ptr %p, align 4
; CHECK: br i1 %c, label %then, label %join
; CHECK: then:
; CHECK: %sum = add i32 %a, %b
; CHECK: store i32 %sum, ptr %p, align 4
; CHECK: ret i32 %sum
; CHECK: join:
; CHECK: ret i32 %a
; CHECK: }
; CHECK: define i32 @aliased(ptr %p, ptr %q, i32 %a) {
; CHECK: store i32 %a, ptr %p, align 4
; CHECK: store i32 0, ptr %q, align 4
; CHECK: %v = load i32, ptr %p, align 4
; CHECK: ret i32 %v
; CHECK: }
; CHECK: define i32 @restricted(ptr noalias %p, ptr %q, i32 %a) {
; CHECK: store i32 %a, ptr %p, align 4
; CHECK: store i32 0, ptr %q, align 4
; CHECK: ret i32 %a
; CHECK: }
