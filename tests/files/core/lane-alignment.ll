; Each lane claims the alignment of its own offset, and keeps the flags.
; RUN: lanewise legalize --target scalar -O0 %s
define void @f(ptr %p) {
  %v = load <4 x i32>, ptr %p, align 16
  %w = add nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  store <4 x i32> %w, ptr %p, align 16
  ret void
}

; CHECK: define void @f(ptr %p) {
; CHECK: %v.i0 = load i32, ptr %p, align 16
; CHECK: %1 = getelementptr i32, ptr %p, i32 1
; CHECK: %v.i1 = load i32, ptr %1, align 4
; CHECK: %2 = getelementptr i32, ptr %p, i32 2
; CHECK: %v.i2 = load i32, ptr %2, align 8
; CHECK: %3 = getelementptr i32, ptr %p, i32 3
; CHECK: %v.i3 = load i32, ptr %3, align 4
; CHECK: %w.i0 = add nsw i32 %v.i0, 1
; CHECK: %w.i1 = add nsw i32 %v.i1, 2
; CHECK: %w.i2 = add nsw i32 %v.i2, 3
; CHECK: %w.i3 = add nsw i32 %v.i3, 4
; CHECK: store i32 %w.i0, ptr %p, align 16
; CHECK: store i32 %w.i1, ptr %1, align 4
; CHECK: store i32 %w.i2, ptr %2, align 8
; CHECK: store i32 %w.i3, ptr %3, align 4
; CHECK: ret void
; CHECK: }
