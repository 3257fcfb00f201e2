; Vulkan cannot choose between pointers, so it chooses between indices, each within its own array.
; RUN: lanewise legalize --target spirv -O0 %s
@g = addrspace(10) global [2 x [3 x i32]] [[3 x i32] [i32 1, i32 2, i32 3], [3 x i32] [i32 4, i32 5, i32 6]]

define i32 @f(i1 %c) {
  %a = getelementptr [2 x [3 x i32]], ptr addrspace(10) @g, i32 0, i32 0, i32 2
  %b = getelementptr [2 x [3 x i32]], ptr addrspace(10) @g, i32 0, i32 1, i32 1
  %p = select i1 %c, ptr addrspace(10) %a, ptr addrspace(10) %b
  %r = load i32, ptr addrspace(10) %p
  ret i32 %r
}

; CHECK{LITERAL}: @g = addrspace(10) global [2 x [3 x i32]] [[3 x i32] [i32 1, i32 2, i32 3], [3 x i32] [i32 4, i32 5, i32 6]]
; CHECK: define i32 @f(i1 %c) {
; CHECK: %1 = select i1 %c, i32 0, i32 1
; CHECK: %2 = select i1 %c, i32 2, i32 1
; CHECK: %3 = mul i32 %1, 3
; CHECK: %4 = add i32 %3, %2
; CHECK: %5 = udiv i32 %4, 3
; CHECK: %6 = urem i32 %4, 3
; CHECK: %7 = getelementptr [2 x [3 x i32]], ptr addrspace(10) @g, i32 0, i32 %5, i32 %6
; CHECK: %r = load i32, ptr addrspace(10) %7, align 4
; CHECK: ret i32 %r
; CHECK: }
