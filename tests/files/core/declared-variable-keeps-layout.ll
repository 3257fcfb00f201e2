; Another module defines these, so no byte moves.
; RUN: lanewise legalize --target dxil %s
@bytes = external addrspace(1) global [4 x i8], align 1
@rows = external addrspace(1) global [2 x <3 x float>]
define i32 @f() {
  %v = load i8, ptr addrspace(1) getelementptr inbounds (i8, ptr addrspace(1) @bytes, i32 3)
  %z = zext i8 %v to i32
  ret i32 %z
}
define float @g() {
  %v = load float, ptr addrspace(1) getelementptr inbounds (i8, ptr addrspace(1) @rows, i32 16)
  ret float %v
}

; CHECK: @bytes = external addrspace(1) global i32, align 4
; CHECK: @rows.scalarized.1dim = external addrspace(1) global [8 x float], align 16
; CHECK: define i32 @f() {
; CHECK: %v.i0 = load i32, ptr addrspace(1) @bytes, align 4
; CHECK: %1 = lshr i32 %v.i0, 24
; CHECK: ret i32 %1
; CHECK: }
; CHECK: define float @g() {
; CHECK: %v = load float, ptr addrspace(1) getelementptr inbounds ([8 x float], ptr addrspace(1) @rows.scalarized.1dim, i32 0, i32 4), align 4
; CHECK: ret float %v
; CHECK: }
