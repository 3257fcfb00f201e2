; Between three words and floats or pointers.
; RUN: lanewise legalize --target dxil -O0 %s
define float @to_float(ptr %p) {
  %a = load i96, ptr %p, align 4
  %r = uitofp i96 %a to float
  ret float %r
}
define i32 @from_float(float %x) {
  %a = fptoui float %x to i96
  %r = trunc i96 %a to i32
  ret i32 %r
}
define i32 @address(ptr %p) {
  %a = ptrtoint ptr %p to i96
  %r = trunc i96 %a to i32
  ret i32 %r
}

; CHECK: define float @to_float(ptr %p) {
; CHECK: %a.i0 = load i32, ptr %p, align 4
; CHECK: %1 = getelementptr i32, ptr %p, i32 1
; CHECK: %a.i1 = load i32, ptr %1, align 4
; CHECK: %2 = getelementptr i32, ptr %p, i32 2
; CHECK: %a.i2 = load i32, ptr %2, align 4
; CHECK: %3 = icmp eq i32 %a.i0, 0
; CHECK: %4 = call i32 @dx.op.unaryBits.i32(i32 33, i32 %a.i0) #0
; CHECK: %5 = call i32 @dx.op.binary.i32(i32 40, i32 %4, i32 32) #0
; CHECK: %6 = sub i32 32, %5
; CHECK: %7 = select i1 %3, i32 0, i32 %6
; CHECK: %8 = icmp eq i32 %a.i1, 0
; CHECK: %9 = call i32 @dx.op.unaryBits.i32(i32 33, i32 %a.i1) #0
; CHECK: %10 = call i32 @dx.op.binary.i32(i32 40, i32 %9, i32 32) #0
; CHECK: %11 = sub i32 64, %10
; CHECK: %12 = select i1 %8, i32 0, i32 %11
; CHECK: %13 = icmp eq i32 %a.i2, 0
; CHECK: %14 = call i32 @dx.op.unaryBits.i32(i32 33, i32 %a.i2) #0
; CHECK: %15 = call i32 @dx.op.binary.i32(i32 40, i32 %14, i32 32) #0
; CHECK: %16 = sub i32 96, %15
; CHECK: %17 = select i1 %13, i32 0, i32 %16
; CHECK: %18 = call i32 @dx.op.binary.i32(i32 39, i32 %17, i32 0) #0
; CHECK: %19 = call i32 @dx.op.binary.i32(i32 39, i32 %12, i32 %18) #0
; CHECK: %20 = call i32 @dx.op.binary.i32(i32 39, i32 %7, i32 %19) #0
; CHECK: %21 = sub i32 %20, 32
; CHECK: %22 = call i32 @dx.op.binary.i32(i32 37, i32 %21, i32 0) #0
; CHECK: %23 = and i32 %22, 32
; CHECK: %24 = icmp eq i32 %23, 0
; CHECK: %25 = and i32 %22, 64
; CHECK: %26 = icmp eq i32 %25, 0
; CHECK: %27 = select i1 %26, i32 %a.i0, i32 %a.i2
; CHECK: %28 = select i1 %26, i32 %a.i1, i32 0
; CHECK: %29 = select i1 %24, i32 %27, i32 %28
; CHECK: %30 = and i32 %22, 31
; CHECK: %31 = lshr i32 %29, %30
; CHECK: %32 = select i1 %26, i32 %a.i2, i32 0
; CHECK: %33 = select i1 %24, i32 %28, i32 %32
; CHECK: %34 = shl i32 %33, 1
; CHECK: %35 = xor i32 %30, 31
; CHECK: %36 = shl i32 %34, %35
; CHECK: %37 = or i32 %31, %36
; CHECK: %38 = call i32 @dx.op.unaryBits.i32(i32 32, i32 %a.i2) #0
; CHECK: %39 = call i32 @dx.op.binary.i32(i32 40, i32 %38, i32 32) #0
; CHECK: %40 = add i32 %39, 64
; CHECK: %41 = select i1 %13, i32 96, i32 %40
; CHECK: %42 = call i32 @dx.op.unaryBits.i32(i32 32, i32 %a.i1) #0
; CHECK: %43 = call i32 @dx.op.binary.i32(i32 40, i32 %42, i32 32) #0
; CHECK: %44 = add i32 %43, 32
; CHECK: %45 = select i1 %8, i32 %41, i32 %44
; CHECK: %46 = call i32 @dx.op.unaryBits.i32(i32 32, i32 %a.i0) #0
; CHECK: %47 = call i32 @dx.op.binary.i32(i32 40, i32 %46, i32 32) #0
; CHECK: %48 = add i32 %47, 0
; CHECK: %49 = select i1 %3, i32 %45, i32 %48
; CHECK: %50 = icmp ult i32 %49, %22
; CHECK: %51 = zext i1 %50 to i32
; CHECK: %52 = or i32 %37, %51
; CHECK: %53 = uitofp i32 %52 to float
; CHECK: %54 = call i32 @dx.op.binary.i32(i32 40, i32 %22, i32 128) #0
; CHECK: %55 = add i32 %54, 127
; CHECK: %56 = shl i32 %55, 23
; CHECK: %57 = bitcast i32 %56 to float
; CHECK: %r = fmul float %53, %57
; CHECK: ret float %r
; CHECK: }
; CHECK: define i32 @from_float(float %x) {
; CHECK: %1 = bitcast float %x to i32
; CHECK: %2 = lshr i32 %1, 23
; CHECK: %3 = and i32 %2, 255
; CHECK: %4 = icmp ult i32 %3, 150
; CHECK: %5 = sub i32 150, %3
; CHECK: %6 = call i32 @dx.op.binary.i32(i32 40, i32 %5, i32 24) #0
; CHECK: %7 = and i32 %6, 32
; CHECK: %8 = icmp eq i32 %7, 0
; CHECK: %9 = and i32 %6, 64
; CHECK: %10 = icmp eq i32 %9, 0
; CHECK: %11 = and i32 %1, 8388607
; CHECK: %12 = or i32 %11, 8388608
; CHECK: %13 = select i1 %10, i32 %12, i32 0
; CHECK: %14 = select i1 %10, i32 0, i32 0
; CHECK: %15 = select i1 %8, i32 %13, i32 %14
; CHECK: %16 = and i32 %6, 31
; CHECK: %17 = lshr i32 %15, %16
; CHECK: %18 = select i1 %10, i32 0, i32 0
; CHECK: %19 = select i1 %8, i32 %14, i32 %18
; CHECK: %20 = shl i32 %19, 1
; CHECK: %21 = xor i32 %16, 31
; CHECK: %22 = shl i32 %20, %21
; CHECK: %23 = or i32 %17, %22
; CHECK: %24 = sub i32 %3, 150
; CHECK: %25 = and i32 %24, 32
; CHECK: %26 = icmp eq i32 %25, 0
; CHECK: %27 = and i32 %24, 64
; CHECK: %28 = icmp eq i32 %27, 0
; CHECK: %29 = select i1 %28, i32 %12, i32 0
; CHECK: %30 = select i1 %26, i32 %29, i32 0
; CHECK: %31 = and i32 %24, 31
; CHECK: %32 = shl i32 %30, %31
; CHECK: %a.i0 = select i1 %4, i32 %23, i32 %32
; CHECK: ret i32 %a.i0
; CHECK: }
; CHECK: define i32 @address(ptr %p) {
; CHECK: %1 = ptrtoint ptr %p to i64
; CHECK: %a.i0 = trunc i64 %1 to i32
; CHECK: ret i32 %a.i0
; CHECK: }
; CHECK: declare i32 @dx.op.unaryBits.i32(i32, i32) #0
; CHECK: declare i32 @dx.op.binary.i32(i32, i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
