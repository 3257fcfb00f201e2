; A narrow length is unsigned, and a generic pointer may overlap one of another space.
; RUN: lanewise legalize --target dxil %s
define void @f(ptr %d, i16 %n) {
  call void @llvm.memset.p0.i16(ptr %d, i8 1, i16 %n, i1 false)
  ret void
}
define void @g(ptr addrspace(1) %d, i32 %n) {
  %s = addrspacecast ptr addrspace(1) %d to ptr addrspace(4)
  %t = getelementptr i8, ptr addrspace(1) %d, i32 4
  %m = shl i32 %n, 2
  call void @llvm.memmove.p1.p4.i32(ptr addrspace(1) align 4 %t, ptr addrspace(4) align 4 %s, i32 %m, i1 false)
  ret void
}

; CHECK: define void @f(ptr %d, i16 %n) {
; CHECK: %1 = zext i16 %n to i32
; CHECK: br label %memset.loop
; CHECK: memset.loop:
; CHECK: %2 = phi i32 [ 0, %0 ], [ %5, %memset.loop.1 ]
; CHECK: %3 = icmp ne i32 %2, %1
; CHECK: br i1 %3, label %memset.loop.1, label %memset.done
; CHECK: memset.loop.1:
; CHECK: %4 = getelementptr i8, ptr %d, i32 %2
; CHECK: store i8 1, ptr %4, align 1
; CHECK: %5 = add i32 %2, 1
; CHECK: br label %memset.loop
; CHECK: memset.done:
; CHECK: ret void
; CHECK: }
; CHECK: define void @g(ptr addrspace(1) %d, i32 %n) {
; CHECK: %s = addrspacecast ptr addrspace(1) %d to ptr addrspace(4)
; CHECK: %t = getelementptr i8, ptr addrspace(1) %d, i32 4
; CHECK: %1 = and i32 %n, 1073741823
; CHECK: %2 = addrspacecast ptr addrspace(1) %t to ptr addrspace(4)
; CHECK: %3 = icmp ugt ptr addrspace(4) %2, %s
; CHECK: %4 = sub i32 %1, 1
; CHECK: br label %memmove.loop
; CHECK: memmove.loop:
; CHECK: %5 = phi i32 [ 0, %0 ], [ %12, %memmove.loop.1 ]
; CHECK: %6 = icmp ne i32 %5, %1
; CHECK: br i1 %6, label %memmove.loop.1, label %memmove.done
; CHECK: memmove.loop.1:
; CHECK: %7 = sub i32 %4, %5
; CHECK: %8 = select i1 %3, i32 %7, i32 %5
; CHECK: %9 = getelementptr i32, ptr addrspace(1) %t, i32 %8
; CHECK: %10 = getelementptr i32, ptr addrspace(4) %s, i32 %8
; CHECK: %11 = load i32, ptr addrspace(4) %10, align 4
; CHECK: store i32 %11, ptr addrspace(1) %9, align 4
; CHECK: %12 = add i32 %5, 1
; CHECK: br label %memmove.loop
; CHECK: memmove.done:
; CHECK: ret void
; CHECK: }
