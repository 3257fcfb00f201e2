; Where the pieces line up, a long bitcast is one for each.
; RUN: lanewise legalize --target spirv -O0 --keep-signatures %s
define void @f(ptr addrspace(1) %p) {
  %v = load <4 x i32>, ptr addrspace(1) %p
  %w = bitcast <4 x i32> %v to <8 x i16>
  %r = add <8 x i16> %w, %w
  store <8 x i16> %r, ptr addrspace(1) %p
  ret void
}

; CHECK: define void @f(ptr addrspace(1) %p) {
; CHECK: %v = load <4 x i32>, ptr addrspace(1) %p, align 16
; CHECK: %v.i0 = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
; CHECK: %v.i2 = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> <i32 2, i32 3>
; CHECK: %w.i0 = bitcast <2 x i32> %v.i0 to <4 x i16>
; CHECK: %w.i4 = bitcast <2 x i32> %v.i2 to <4 x i16>
; CHECK: %r.i0 = add <4 x i16> %w.i0, %w.i0
; CHECK: %r.i4 = add <4 x i16> %w.i4, %w.i4
; CHECK: store <4 x i16> %r.i0, ptr addrspace(1) %p, align 16
; CHECK: %1 = getelementptr i16, ptr addrspace(1) %p, i32 4
; CHECK: store <4 x i16> %r.i4, ptr addrspace(1) %1, align 8
; CHECK: ret void
; CHECK: }
