; Sums, products and extremes of an integer that takes three words.
; RUN: lanewise legalize --target dxil -O0 %s
define void @sum(ptr noalias %p, ptr noalias %q) {
  %a = load i96, ptr %p, align 4
  %b = load i96, ptr %q, align 4
  %r = add i96 %a, %b
  store i96 %r, ptr %p, align 4
  ret void
}
define i32 @product(i32 %a, i32 %b) {
  %x = zext i32 %a to i96
  %y = zext i32 %b to i96
  %product = mul i96 %x, %y
  %r = trunc i96 %product to i32
  ret i32 %r
}
define void @least(ptr noalias %p, ptr noalias %q) {
  %a = load i96, ptr %p, align 4
  %b = load i96, ptr %q, align 4
  %r = call i96 @llvm.umin.i96(i96 %a, i96 %b)
  store i96 %r, ptr %p, align 4
  ret void
}

; CHECK: define void @sum(ptr noalias %p, ptr noalias %q) {
; CHECK: %a.i0 = load i32, ptr %p, align 4
; CHECK: %1 = getelementptr i32, ptr %p, i32 1
; CHECK: %a.i1 = load i32, ptr %1, align 4
; CHECK: %2 = getelementptr i32, ptr %p, i32 2
; CHECK: %a.i2 = load i32, ptr %2, align 4
; CHECK: %b.i0 = load i32, ptr %q, align 4
; CHECK: %3 = getelementptr i32, ptr %q, i32 1
; CHECK: %b.i1 = load i32, ptr %3, align 4
; CHECK: %4 = getelementptr i32, ptr %q, i32 2
; CHECK: %b.i2 = load i32, ptr %4, align 4
; CHECK: %r.i0 = add i32 %a.i0, %b.i0
; CHECK: %5 = add i32 %a.i1, %b.i1
; CHECK: %6 = icmp ult i32 %r.i0, %a.i0
; CHECK: %7 = zext i1 %6 to i32
; CHECK: %r.i1 = add i32 %5, %7
; CHECK: %8 = add i32 %a.i2, %b.i2
; CHECK: %9 = icmp eq i32 %r.i1, %a.i1
; CHECK: %10 = icmp ult i32 %r.i1, %a.i1
; CHECK: %11 = select i1 %9, i1 %6, i1 %10
; CHECK: %12 = zext i1 %11 to i32
; CHECK: %r.i2 = add i32 %8, %12
; CHECK: store i32 %r.i0, ptr %p, align 4
; CHECK: store i32 %r.i1, ptr %1, align 4
; CHECK: store i32 %r.i2, ptr %2, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define i32 @product(i32 %a, i32 %b) {
; CHECK: %1 = mul i32 %a, %b
; CHECK: %2 = add i32 %1, 0
; CHECK: %3 = add i32 %2, 0
; CHECK: %product.i0 = add i32 %3, 0
; CHECK: ret i32 %product.i0
; CHECK: }
; CHECK: define void @least(ptr noalias %p, ptr noalias %q) {
; CHECK: %a.i0 = load i32, ptr %p, align 4
; CHECK: %1 = getelementptr i32, ptr %p, i32 1
; CHECK: %a.i1 = load i32, ptr %1, align 4
; CHECK: %2 = getelementptr i32, ptr %p, i32 2
; CHECK: %a.i2 = load i32, ptr %2, align 4
; CHECK: %b.i0 = load i32, ptr %q, align 4
; CHECK: %3 = getelementptr i32, ptr %q, i32 1
; CHECK: %b.i1 = load i32, ptr %3, align 4
; CHECK: %4 = getelementptr i32, ptr %q, i32 2
; CHECK: %b.i2 = load i32, ptr %4, align 4
; CHECK: %5 = icmp eq i32 %a.i2, %b.i2
; CHECK: %6 = icmp eq i32 %a.i1, %b.i1
; CHECK: %7 = icmp ult i32 %a.i0, %b.i0
; CHECK: %8 = icmp ult i32 %a.i1, %b.i1
; CHECK: %9 = select i1 %6, i1 %7, i1 %8
; CHECK: %10 = icmp ult i32 %a.i2, %b.i2
; CHECK: %11 = select i1 %5, i1 %9, i1 %10
; CHECK: %r.i0 = select i1 %11, i32 %a.i0, i32 %b.i0
; CHECK: %r.i1 = select i1 %11, i32 %a.i1, i32 %b.i1
; CHECK: %r.i2 = select i1 %11, i32 %a.i2, i32 %b.i2
; CHECK: store i32 %r.i0, ptr %p, align 4
; CHECK: store i32 %r.i1, ptr %1, align 4
; CHECK: store i32 %r.i2, ptr %2, align 4
; CHECK: ret void
; CHECK: }
