; A choice absorbs a complement, another choice, and what both arms do.
; RUN: lanewise legalize --target scalar -O1 %s
define i32 @complement(i1 %c, i32 %a, i32 %b) {
  %not = xor i1 %c, true
  %r = select i1 %not, i32 %a, i32 %b
  ret i32 %r
}
define i1 @itself(i1 %c) {
  %r = select i1 %c, i1 true, i1 false
  ret i1 %r
}
define i32 @nested(i1 %c, i32 %a, i32 %b) {
  %inner = select i1 %c, i32 %a, i32 7
  %r = select i1 %c, i32 %inner, i32 %b
  ret i32 %r
}
define i32 @constants(i1 %c) {
  %x = select i1 %c, i32 3, i32 5
  %r = mul i32 %x, 7
  ret i32 %r
}
define i32 @same_op(i1 %c, i32 %a, i32 %b, i32 %n) {
  %x = mul i32 %a, %n
  %y = mul i32 %b, %n
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}
define i32 @least_again(i32 %a, i32 %b) {
  %x = call i32 @llvm.smin.i32(i32 %a, i32 %b)
  %r = call i32 @llvm.smin.i32(i32 %x, i32 %a)
  ret i32 %r
}

; CHECK: define i32 @complement(i1 %c, i32 %a, i32 %b) {
; CHECK: %r = select i1 %c, i32 %b, i32 %a
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i1 @itself(i1 %c) {
; CHECK: ret i1 %c
; CHECK: }
; CHECK: define i32 @nested(i1 %c, i32 %a, i32 %b) {
; CHECK: %r = select i1 %c, i32 %a, i32 %b
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @constants(i1 %c) {
; CHECK: %r = select i1 %c, i32 21, i32 35
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @same_op(i1 %c, i32 %a, i32 %b, i32 %n) {
; CHECK: %1 = select i1 %c, i32 %a, i32 %b
; CHECK: %r = mul i32 %n, %1
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @least_again(i32 %a, i32 %b) {
; CHECK: %x = call i32 @llvm.smin.i32(i32 %a, i32 %b)
; CHECK: ret i32 %x
; CHECK: }
; CHECK: declare i32 @llvm.smin.i32(i32, i32)
