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
; CHECK: %2 = icmp ne i32 0, %1
; CHECK: br i1 %2, label %memset.loop, label %memset.done
; CHECK: memset.loop:
; CHECK: %3 = phi i32 [ 0, %0 ], [ %5, %memset.loop ]
; CHECK: %4 = getelementptr i8, ptr %d, i32 %3
; CHECK: store i8 1, ptr %4, align 1
; CHECK: %5 = add i32 %3, 1
; CHECK: %6 = icmp ne i32 %5, %1
; CHECK: br i1 %6, label %memset.loop, label %memset.done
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
; CHECK: %5 = icmp ne i32 0, %1
; CHECK: br i1 %5, label %memmove.loop, label %memmove.done
; CHECK: memmove.loop:
; CHECK: %6 = phi i32 [ 0, %0 ], [ %12, %memmove.loop ]
; CHECK: %7 = sub i32 %4, %6
; CHECK: %8 = select i1 %3, i32 %7, i32 %6
; CHECK: %9 = getelementptr i32, ptr addrspace(1) %t, i32 %8
; CHECK: %10 = getelementptr i32, ptr addrspace(4) %s, i32 %8
; CHECK: %11 = load i32, ptr addrspace(4) %10, align 4
; CHECK: store i32 %11, ptr addrspace(1) %9, align 4
; CHECK: %12 = add i32 %6, 1
; CHECK: %13 = icmp ne i32 %12, %1
; CHECK: br i1 %13, label %memmove.loop, label %memmove.done
; CHECK: memmove.done:
; CHECK: ret void
; CHECK: }
