; Shifting, counting and reversing the bits of three words.
; RUN: lanewise legalize --target dxil -O0 %s
define void @shift(ptr %p) {
  %a = load i96, ptr %p, align 4
  %r = ashr i96 %a, 40
  store i96 %r, ptr %p, align 4
  ret void
}
define void @count(ptr %p) {
  %a = load i96, ptr %p, align 4
  %r = call i96 @llvm.ctpop.i96(i96 %a)
  store i96 %r, ptr %p, align 4
  ret void
}
define void @reverse(ptr %p) {
  %a = load i96, ptr %p, align 4
  %r = call i96 @llvm.bitreverse.i96(i96 %a)
  store i96 %r, ptr %p, align 4
  ret void
}
define void @magnitude(ptr %p) {
  %a = load i96, ptr %p, align 4
  %r = call i96 @llvm.abs.i96(i96 %a, i1 false)
  store i96 %r, ptr %p, align 4
  ret void
}

; CHECK: define void @shift(ptr %p) {
; CHECK: %1 = getelementptr i32, ptr %p, i32 1
; CHECK: %a.i1 = load i32, ptr %1, align 4
; CHECK: %2 = getelementptr i32, ptr %p, i32 2
; CHECK: %a.i2 = load i32, ptr %2, align 4
; CHECK: %3 = lshr i32 %a.i1, 8
; CHECK: %4 = zext i32 %3 to i64
; CHECK: %5 = zext i32 %a.i2 to i64
; CHECK: %6 = shl i64 %5, 24
; CHECK: %7 = or i64 %4, %6
; CHECK: %r.i0 = trunc i64 %7 to i32
; CHECK: %8 = lshr i32 %a.i2, 31
; CHECK: %9 = trunc i32 %8 to i1
; CHECK: %10 = sext i1 %9 to i32
; CHECK: %11 = xor i32 %a.i2, %10
; CHECK: %12 = lshr i32 %11, 8
; CHECK: %r.i1 = xor i32 %12, %10
; CHECK: %r.i2 = xor i32 %10, 0
; CHECK: store i32 %r.i0, ptr %p, align 4
; CHECK: store i32 %r.i1, ptr %1, align 4
; CHECK: store i32 %r.i2, ptr %2, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @count(ptr %p) {
; CHECK: %a.i0 = load i32, ptr %p, align 4
; CHECK: %1 = getelementptr i32, ptr %p, i32 1
; CHECK: %a.i1 = load i32, ptr %1, align 4
; CHECK: %2 = getelementptr i32, ptr %p, i32 2
; CHECK: %a.i2 = load i32, ptr %2, align 4
; CHECK: %3 = call i32 @dx.op.unaryBits.i32(i32 31, i32 %a.i0) #0
; CHECK: %4 = call i32 @dx.op.unaryBits.i32(i32 31, i32 %a.i1) #0
; CHECK: %5 = call i32 @dx.op.unaryBits.i32(i32 31, i32 %a.i2) #0
; CHECK: %6 = add i32 %5, 0
; CHECK: %7 = add i32 %4, %6
; CHECK: %r.i0 = add i32 %3, %7
; CHECK: store i32 %r.i0, ptr %p, align 4
; CHECK: store i32 0, ptr %1, align 4
; CHECK: store i32 0, ptr %2, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @reverse(ptr %p) {
; CHECK: %a.i0 = load i32, ptr %p, align 4
; CHECK: %1 = getelementptr i32, ptr %p, i32 1
; CHECK: %a.i1 = load i32, ptr %1, align 4
; CHECK: %2 = getelementptr i32, ptr %p, i32 2
; CHECK: %a.i2 = load i32, ptr %2, align 4
; CHECK: %r.i0 = call i32 @dx.op.unary.i32(i32 30, i32 %a.i2) #0
; CHECK: %r.i1 = call i32 @dx.op.unary.i32(i32 30, i32 %a.i1) #0
; CHECK: %r.i2 = call i32 @dx.op.unary.i32(i32 30, i32 %a.i0) #0
; CHECK: store i32 %r.i0, ptr %p, align 4
; CHECK: store i32 %r.i1, ptr %1, align 4
; CHECK: store i32 %r.i2, ptr %2, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @magnitude(ptr %p) {
; CHECK: %a.i0 = load i32, ptr %p, align 4
; CHECK: %1 = getelementptr i32, ptr %p, i32 1
; CHECK: %a.i1 = load i32, ptr %1, align 4
; CHECK: %2 = getelementptr i32, ptr %p, i32 2
; CHECK: %a.i2 = load i32, ptr %2, align 4
; CHECK: %3 = sub i32 0, %a.i2
; CHECK: %4 = icmp eq i32 0, %a.i1
; CHECK: %5 = icmp ult i32 0, %a.i0
; CHECK: %6 = icmp ult i32 0, %a.i1
; CHECK: %7 = select i1 %4, i1 %5, i1 %6
; CHECK: %8 = zext i1 %7 to i32
; CHECK: %9 = sub i32 %3, %8
; CHECK: %10 = icmp eq i32 %9, %a.i2
; CHECK: %11 = sub i32 0, %a.i1
; CHECK: %12 = zext i1 %5 to i32
; CHECK: %13 = sub i32 %11, %12
; CHECK: %14 = icmp eq i32 %13, %a.i1
; CHECK: %15 = sub i32 0, %a.i0
; CHECK: %16 = icmp ult i32 %15, %a.i0
; CHECK: %17 = icmp ult i32 %13, %a.i1
; CHECK: %18 = select i1 %14, i1 %16, i1 %17
; CHECK: %19 = icmp slt i32 %9, %a.i2
; CHECK: %20 = select i1 %10, i1 %18, i1 %19
; CHECK: %r.i0 = select i1 %20, i32 %a.i0, i32 %15
; CHECK: %r.i1 = select i1 %20, i32 %a.i1, i32 %13
; CHECK: %r.i2 = select i1 %20, i32 %a.i2, i32 %9
; CHECK: store i32 %r.i0, ptr %p, align 4
; CHECK: store i32 %r.i1, ptr %1, align 4
; CHECK: store i32 %r.i2, ptr %2, align 4
; CHECK: ret void
; CHECK: }
; CHECK: declare i32 @dx.op.unaryBits.i32(i32, i32) #0
; CHECK: declare i32 @dx.op.unary.i32(i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
