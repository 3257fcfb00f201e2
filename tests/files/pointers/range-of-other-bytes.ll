; The two words hold other bytes than the load did, so its range says nothing of them.
; RUN: lanewise legalize --target dxil -O0 %s
@g = internal global [4 x i32] [i32 65535, i32 -65536, i32 0, i32 0]
define void @w(i32 %i, i32 %v) {
  %p = getelementptr inbounds [4 x i32], ptr @g, i32 0, i32 %i
  store i32 %v, ptr %p
  ret void
}
define i32 @f() {
  %v = load i32, ptr getelementptr inbounds (i8, ptr @g, i32 2), align 2, !range !0, !noundef !1
  ret i32 %v
}
!0 = !{i32 0, i32 10}
!1 = !{}

; CHECK: @g = internal global [4 x i32] [i32 65535, i32 -65536, i32 0, i32 0]
; CHECK: define void @w(i32 %i, i32 %v) {
; CHECK: %1 = getelementptr inbounds [4 x i32], ptr @g, i32 0, i32 %i
; CHECK: store i32 %v, ptr %1, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define i32 @f() {
; CHECK: %1 = load i32, ptr getelementptr inbounds ([4 x i32], ptr @g, i32 0, i32 0), align 4
; CHECK: %2 = lshr i32 %1, 16
; CHECK: %3 = trunc i32 %2 to i16
; CHECK: %4 = zext i16 %3 to i32
; CHECK: %5 = load i32, ptr getelementptr inbounds ([4 x i32], ptr @g, i32 0, i32 1), align 4
; CHECK: %6 = trunc i32 %5 to i16
; CHECK: %7 = zext i16 %6 to i32
; CHECK: %8 = shl i32 %7, 16
; CHECK: %v = or i32 %4, %8
; CHECK: ret i32 %v
; CHECK: }
; CHECK: !0 = !{i32 0, i32 10}
; CHECK: !1 = !{}
