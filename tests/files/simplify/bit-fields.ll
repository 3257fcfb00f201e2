; A shift and a mask are one op in DXIL.
; RUN: lanewise legalize --target dxil -O2 %s
define i32 @byte(i32 %x) {
  %s = lshr i32 %x, 8
  %r = and i32 %s, 255
  ret i32 %r
}
define i32 @with_a_gap(i32 %x) {
  %s = lshr i32 %x, 8
  %r = and i32 %s, 253
  ret i32 %r
}
define i32 @at_the_top(i32 %x) {
  %s = lshr i32 %x, 24
  %r = and i32 %s, 255
  ret i32 %r
}
define i32 @signed(i32 %x) {
  %s = shl i32 %x, 12
  %r = ashr i32 %s, 22
  ret i32 %r
}
define i32 @moved_up(i32 %x) {
  %s = shl i32 %x, 26
  %r = ashr i32 %s, 24
  ret i32 %r
}
define i32 @at_a_variable_offset(i32 %x, i32 %n) {
  %m = and i32 %n, 31
  %s = lshr i32 %x, %m
  %r = and i32 %s, 7
  ret i32 %r
}
define i32 @of_a_variable_length(i32 %x, i32 %n) {
  %m = and i32 %n, 31
  %p = shl i32 1, %m
  %k = add i32 %p, -1
  %r = and i32 %x, %k
  ret i32 %r
}

; CHECK: define i32 @byte(i32 %x) {
; CHECK: %r = call i32 @dx.op.tertiary.i32(i32 52, i32 8, i32 8, i32 %x) #0
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @with_a_gap(i32 %x) {
; CHECK: %s = lshr i32 %x, 8
; CHECK: %r = and i32 %s, 253
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @at_the_top(i32 %x) {
; CHECK: %s = lshr i32 %x, 24
; CHECK: ret i32 %s
; CHECK: }
; CHECK: define i32 @signed(i32 %x) {
; CHECK: %r = call i32 @dx.op.tertiary.i32(i32 51, i32 10, i32 10, i32 %x) #0
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @moved_up(i32 %x) {
; CHECK: %s = shl i32 %x, 26
; CHECK: %r = ashr i32 %s, 24
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @at_a_variable_offset(i32 %x, i32 %n) {
; CHECK: %r = call i32 @dx.op.tertiary.i32(i32 52, i32 3, i32 %n, i32 %x) #0
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @of_a_variable_length(i32 %x, i32 %n) {
; CHECK: %r = call i32 @dx.op.tertiary.i32(i32 52, i32 %n, i32 0, i32 %x) #0
; CHECK: ret i32 %r
; CHECK: }
; CHECK: declare i32 @dx.op.tertiary.i32(i32, i32, i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
