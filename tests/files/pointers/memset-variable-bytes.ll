; A byte that is not a constant cannot be put into a constant array.
; RUN: lanewise legalize --target dxil %s
define i8 @f(ptr %p) {
  %a = alloca [3 x i8]
  %x = load i8, ptr %p
  call void @llvm.memset.p0.i32(ptr %a, i8 %x, i32 3, i1 false)
  %at = getelementptr i8, ptr %a, i32 1
  %r = load i8, ptr %at
  ret i8 %r
}

; CHECK: define i8 @f(ptr %p) {
; CHECK: %x = load i8, ptr %p, align 1
; CHECK: ret i8 %x
; CHECK: }
