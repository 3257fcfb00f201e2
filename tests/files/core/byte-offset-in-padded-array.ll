; An address in bytes finds its cell after the padding of each <3 x float> is packed away.
; RUN: lanewise legalize --target dxil -O0 %s
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"

@points = addrspace(3) global [2 x <3 x float>] zeroinitializer

define float @f() {
  %y = load float, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @points, i32 20)
  ret float %y
}

; CHECK: @points.scalarized.1dim = addrspace(3) global [6 x float] zeroinitializer, align 16
; CHECK: define float @f() {
; CHECK: %y = load float, ptr addrspace(3) getelementptr inbounds ([6 x float], ptr addrspace(3) @points.scalarized.1dim, i32 0, i32 4), align 4
; CHECK: ret float %y
; CHECK: }
