; Sixteen lanes are four pieces, and a legal vector stays one.
; RUN: lanewise legalize --target spirv -O0 %s
@m = addrspace(3) global <16 x float> poison
define <3 x float> @twice(<3 x float> %v) {
  %m = load <16 x float>, ptr addrspace(3) @m
  %sum = fadd <16 x float> %m, %m
  store <16 x float> %sum, ptr addrspace(3) @m
  %r = fadd <3 x float> %v, %v
  ret <3 x float> %r
}

; CHECK: @m.scalarized = addrspace(3) global [4 x <4 x float>] poison, align 64
; CHECK: define <3 x float> @twice(<3 x float> %v) {
; CHECK: %1 = getelementptr inbounds [4 x <4 x float>], ptr addrspace(3) @m.scalarized, i32 0, i32 0
; CHECK: %m.i0 = load <4 x float>, ptr addrspace(3) %1, align 16
; CHECK: %2 = getelementptr inbounds [4 x <4 x float>], ptr addrspace(3) @m.scalarized, i32 0, i32 1
; CHECK: %m.i4 = load <4 x float>, ptr addrspace(3) %2, align 16
; CHECK: %3 = getelementptr inbounds [4 x <4 x float>], ptr addrspace(3) @m.scalarized, i32 0, i32 2
; CHECK: %m.i8 = load <4 x float>, ptr addrspace(3) %3, align 16
; CHECK: %4 = getelementptr inbounds [4 x <4 x float>], ptr addrspace(3) @m.scalarized, i32 0, i32 3
; CHECK: %m.i12 = load <4 x float>, ptr addrspace(3) %4, align 16
; CHECK: %sum.i0 = fadd <4 x float> %m.i0, %m.i0
; CHECK: %sum.i4 = fadd <4 x float> %m.i4, %m.i4
; CHECK: %sum.i8 = fadd <4 x float> %m.i8, %m.i8
; CHECK: %sum.i12 = fadd <4 x float> %m.i12, %m.i12
; CHECK: store <4 x float> %sum.i0, ptr addrspace(3) %1, align 16
; CHECK: store <4 x float> %sum.i4, ptr addrspace(3) %2, align 16
; CHECK: store <4 x float> %sum.i8, ptr addrspace(3) %3, align 16
; CHECK: store <4 x float> %sum.i12, ptr addrspace(3) %4, align 16
; CHECK: %r = fadd <3 x float> %v, %v
; CHECK: ret <3 x float> %r
; CHECK: }
