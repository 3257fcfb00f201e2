; The backend would declare the type that a GEP steps over, so a long one goes.
; RUN: lanewise legalize --target opencl -O0 %s
define void @clear(ptr addrspace(1) %rows, i64 %i) {
  %p = getelementptr <12 x float>, ptr addrspace(1) %rows, i64 %i
  store <12 x float> zeroinitializer, ptr addrspace(1) %p
  ret void
}

; CHECK: define void @clear(ptr addrspace(1) %rows, i64 %i) {
; CHECK: %1 = mul i64 %i, 16
; CHECK: %p = getelementptr i32, ptr addrspace(1) %rows, i64 %1
; CHECK: store <8 x float> zeroinitializer, ptr addrspace(1) %p, align 64
; CHECK: %2 = add i64 %1, 8
; CHECK: %3 = getelementptr i32, ptr addrspace(1) %rows, i64 %2
; CHECK: store <4 x float> zeroinitializer, ptr addrspace(1) %3, align 32
; CHECK: ret void
; CHECK: }
