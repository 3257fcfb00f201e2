; An offset in bytes that is a multiple of the element still lets a shared array be widened.
; RUN: lanewise legalize --target dxil -O0 %s
@g = addrspace(3) global [4 x i24] zeroinitializer

define void @f(i32 %i, i24 %x) {
  %k = and i32 %i, 3
  %offset = shl i32 %k, 2
  %at = getelementptr i8, ptr addrspace(3) @g, i32 %offset
  store i24 %x, ptr addrspace(3) %at
  ret void
}

; CHECK: @g = addrspace(3) global [4 x i32] zeroinitializer, align 4
; CHECK: define void @f(i32 %i, i24 %x) {
; CHECK: %k = and i32 %i, 3
; CHECK: %offset = shl i32 %k, 2
; CHECK: %1 = zext i24 %x to i32
; CHECK: %2 = ashr i32 %offset, 2
; CHECK: %3 = getelementptr [4 x i32], ptr addrspace(3) @g, i32 0, i32 %2
; CHECK: store i32 %1, ptr addrspace(3) %3, align 4
; CHECK: ret void
; CHECK: }
