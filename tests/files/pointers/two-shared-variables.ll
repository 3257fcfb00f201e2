; On DXIL a groupshared pointer must lead to one variable, so the access branches.
; RUN: lanewise legalize --target dxil -O0 %s
@a = addrspace(3) global [2 x float] zeroinitializer
@b = addrspace(3) global [2 x float] zeroinitializer

define float @f(i1 %c) {
  %p = select i1 %c, ptr addrspace(3) @a, ptr addrspace(3) @b
  %second = getelementptr float, ptr addrspace(3) %p, i32 1
  %r = load float, ptr addrspace(3) %second
  ret float %r
}

; CHECK: @a = addrspace(3) global [2 x float] zeroinitializer
; CHECK: @b = addrspace(3) global [2 x float] zeroinitializer
; CHECK: define float @f(i1 %c) {
; CHECK: %1 = select i1 %c, i32 0, i32 1
; CHECK: %2 = icmp eq i32 %1, 0
; CHECK: br i1 %2, label %traced.at, label %traced.next
; CHECK: traced.at:
; CHECK: %3 = load float, ptr addrspace(3) getelementptr ([2 x float], ptr addrspace(3) @a, i32 0, i32 1), align 4
; CHECK: br label %traced
; CHECK: traced.next:
; CHECK: %4 = load float, ptr addrspace(3) getelementptr ([2 x float], ptr addrspace(3) @b, i32 0, i32 1), align 4
; CHECK: br label %traced
; CHECK: traced:
; CHECK: %r = phi float [ %3, %traced.at ], [ %4, %traced.next ]
; CHECK: ret float %r
; CHECK: }
