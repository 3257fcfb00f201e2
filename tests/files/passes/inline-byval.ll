; The copy of a `byval` argument has the alignment that the callee was promised. A call that copies much stays.
; RUN: lanewise legalize --target scalar -O2 %s
define internal void @small(ptr byval([2 x i32]) align 64 %a) {
  call void @use(ptr align 64 %a)
  ret void
}

define internal void @large(ptr byval([100 x i32]) align 4 %a) {
  call void @use(ptr %a)
  ret void
}

define void @f(ptr align 64 %a, ptr %b) {
  call void @small(ptr byval([2 x i32]) align 64 %a)
  call void @large(ptr byval([100 x i32]) align 4 %b)
  ret void
}

declare void @use(ptr)

; CHECK: define internal void @large(ptr byval([100 x i32]) align 4 %a) {
; CHECK: call void @use(ptr %a)
; CHECK: ret void
; CHECK: }
; CHECK: define void @f(ptr align 64 %a, ptr %b) {
; CHECK: %1 = alloca [2 x i32], align 64
; CHECK: %2 = load i32, ptr %a, align 1
; CHECK: %3 = getelementptr i32, ptr %a, i32 1
; CHECK: %4 = load i32, ptr %3, align 1
; CHECK: %5 = getelementptr inbounds [2 x i32], ptr %1, i32 0, i32 0
; CHECK: store i32 %2, ptr %5, align 4
; CHECK: %6 = getelementptr inbounds [2 x i32], ptr %1, i32 0, i32 1
; CHECK: store i32 %4, ptr %6, align 4
; CHECK: call void @use(ptr align 64 %1)
; CHECK: call void @large(ptr byval([100 x i32]) align 4 %b)
; CHECK: ret void
; CHECK: }
; CHECK: declare void @use(ptr)
