; Where the pieces line up, a long bitcast is one for each.
; RUN: lanewise legalize --target spirv -O0 %s
define void @f(ptr addrspace(1) %p) {
  %v = load <4 x i32>, ptr addrspace(1) %p
  %w = bitcast <4 x i32> %v to <8 x i16>
  %r = add <8 x i16> %w, %w
  store <8 x i16> %r, ptr addrspace(1) %p
  ret void
}

; CHECK: define void @f(ptr addrspace(1) %p) {
; CHECK: %v = load <4 x i32>, ptr addrspace(1) %p, align 16
; CHECK: %v.i0 = extractelement <4 x i32> %v, i32 0
; CHECK: %v.i1 = extractelement <4 x i32> %v, i32 1
; CHECK: %v.i2 = extractelement <4 x i32> %v, i32 2
; CHECK: %v.i3 = extractelement <4 x i32> %v, i32 3
; CHECK: %w.i0 = trunc i32 %v.i0 to i16
; CHECK: %1 = lshr i32 %v.i0, 16
; CHECK: %2 = trunc i32 %1 to i16
; CHECK: %3 = trunc i32 %v.i1 to i16
; CHECK: %4 = lshr i32 %v.i1, 16
; CHECK: %5 = trunc i32 %4 to i16
; CHECK: %6 = insertelement <4 x i16> poison, i16 %w.i0, i32 0
; CHECK: %7 = insertelement <4 x i16> %6, i16 %2, i32 1
; CHECK: %8 = insertelement <4 x i16> %7, i16 %3, i32 2
; CHECK: %w.i0.1 = insertelement <4 x i16> %8, i16 %5, i32 3
; CHECK: %w.i4 = trunc i32 %v.i2 to i16
; CHECK: %9 = lshr i32 %v.i2, 16
; CHECK: %10 = trunc i32 %9 to i16
; CHECK: %11 = trunc i32 %v.i3 to i16
; CHECK: %12 = lshr i32 %v.i3, 16
; CHECK: %13 = trunc i32 %12 to i16
; CHECK: %14 = insertelement <4 x i16> poison, i16 %w.i4, i32 0
; CHECK: %15 = insertelement <4 x i16> %14, i16 %10, i32 1
; CHECK: %16 = insertelement <4 x i16> %15, i16 %11, i32 2
; CHECK: %w.i4.1 = insertelement <4 x i16> %16, i16 %13, i32 3
; CHECK: %r.i0 = add <4 x i16> %w.i0.1, %w.i0.1
; CHECK: %r.i4 = add <4 x i16> %w.i4.1, %w.i4.1
; CHECK: store <4 x i16> %r.i0, ptr addrspace(1) %p, align 16
; CHECK: %17 = getelementptr i16, ptr addrspace(1) %p, i32 4
; CHECK: store <4 x i16> %r.i4, ptr addrspace(1) %17, align 8
; CHECK: ret void
; CHECK: }
