; Comparisons absorb a complement or an extension, and two tests become one.
; RUN: lanewise legalize --target scalar -O1 %s
define i1 @same_test(i32 %a) {
  %x = icmp sle i32 %a, 4
  %y = icmp slt i32 %a, 5
  %r = xor i1 %x, %y
  ret i1 %r
}
define i1 @complement(i32 %a, i32 %b) {
  %less = icmp ult i32 %a, %b
  %r = xor i1 %less, true
  ret i1 %r
}
define i1 @extended(i1 %c) {
  %x = zext i1 %c to i32
  %r = icmp ne i32 %x, 0
  ret i1 %r
}
define i1 @both_zero(i32 %a, i32 %b) {
  %x = icmp eq i32 %a, 0
  %y = icmp eq i32 %b, 0
  %r = and i1 %x, %y
  ret i1 %r
}

; CHECK: define i1 @same_test(i32 %a) {
; CHECK: ret i1 false
; CHECK: }
; CHECK: define i1 @complement(i32 %a, i32 %b) {
; CHECK: %r = icmp uge i32 %a, %b
; CHECK: ret i1 %r
; CHECK: }
; CHECK: define i1 @extended(i1 %c) {
; CHECK: ret i1 %c
; CHECK: }
; CHECK: define i1 @both_zero(i32 %a, i32 %b) {
; CHECK: %1 = or i32 %a, %b
; CHECK: %r = icmp eq i32 %1, 0
; CHECK: ret i1 %r
; CHECK: }
