; Two bytes become one word, so their accesses now alias.
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @f(i8 %a, i8 %b, i32 %i) {
  %s = alloca [2 x i32]
  %w = getelementptr inbounds i32, ptr %s, i32 %i
  store i32 0, ptr %w
  %q = getelementptr inbounds i8, ptr %s, i32 1
  store i8 %a, ptr %s, !alias.scope !3, !noalias !4
  store i8 %b, ptr %q, !alias.scope !4, !noalias !3
  %r = load i32, ptr %w
  ret i32 %r
}
!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = distinct !{!2, !0}
!3 = !{!1}
!4 = !{!2}

; CHECK: define i32 @f(i8 %a, i8 %b, i32 %i) {
; CHECK: %s = alloca [2 x i32]
; CHECK: %1 = getelementptr inbounds [2 x i32], ptr %s, i32 0, i32 %i
; CHECK: store i32 0, ptr %1, align 4
; CHECK: %2 = getelementptr inbounds [2 x i32], ptr %s, i32 0, i32 0
; CHECK: %3 = load i32, ptr %2, align 4
; CHECK: %4 = and i32 %3, -256
; CHECK: %5 = zext i8 %a to i32
; CHECK: %6 = and i32 %5, 255
; CHECK: %7 = or i32 %4, %6
; CHECK: store i32 %7, ptr %2, align 4
; CHECK: %8 = load i32, ptr %2, align 4
; CHECK: %9 = and i32 %8, -65281
; CHECK: %10 = zext i8 %b to i32
; CHECK: %11 = and i32 %10, 255
; CHECK: %12 = shl i32 %11, 8
; CHECK: %13 = or i32 %9, %12
; CHECK: store i32 %13, ptr %2, align 4
; CHECK: %r = load i32, ptr %1, align 4
; CHECK: ret i32 %r
; CHECK: }
; CHECK: !0 = distinct !{!0}
; CHECK: !1 = distinct !{!1, !0}
; CHECK: !2 = distinct !{!2, !0}
; CHECK: !3 = !{!1}
; CHECK: !4 = !{!2}
