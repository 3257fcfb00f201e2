; A node that is written in place names the variable under its new name.
; RUN: lanewise legalize --target dxil %s
@g = addrspace(3) global [2 x <4 x float>] zeroinitializer

define float @first() {
  %x = load float, ptr addrspace(3) @g, !k !{ptr addrspace(3) @g}
  ret float %x, !k !{ptr addrspace(3) @g, !{ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @g, i32 16)}}
}

; CHECK: @g.scalarized.1dim = addrspace(3) global [8 x float] zeroinitializer, align 16
; CHECK: define float @first() {
; CHECK: %x = load float, ptr addrspace(3) getelementptr inbounds ([8 x float], ptr addrspace(3) @g.scalarized.1dim, i32 0, i32 0), align 4, !k !0
; CHECK: ret float %x, !k !2
; CHECK: }
; CHECK: !0 = !{ptr addrspace(3) @g.scalarized.1dim}
; CHECK: !1 = !{ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @g.scalarized.1dim, i32 16)}
; CHECK: !2 = !{ptr addrspace(3) @g.scalarized.1dim, !1}
