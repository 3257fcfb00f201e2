; A callee cannot name the pieces of its caller's variable, so it is inlined.
; RUN: lanewise legalize --target spirv -O0 %s
@v = addrspace(3) global <8 x i32> poison
define internal i32 @bump(ptr addrspace(3) %p, i1 %wanted) {
entry:
  br i1 %wanted, label %add, label %skip
add:
  %old = load <8 x i32>, ptr addrspace(3) %p
  %new = add <8 x i32> %old, splat (i32 1)
  store <8 x i32> %new, ptr addrspace(3) %p
  ret i32 1
skip:
  ret i32 0
}
define i32 @main(i1 %wanted) {
  %r = call i32 @bump(ptr addrspace(3) @v, i1 %wanted)
  ret i32 %r
}

; CHECK: @v.scalarized = addrspace(3) global [2 x <4 x i32>] poison, align 32
; CHECK: define i32 @main(i1 %wanted) {
; CHECK: br i1 %wanted, label %add, label %skip
; CHECK: add:
; CHECK: %1 = getelementptr inbounds [2 x <4 x i32>], ptr addrspace(3) @v.scalarized, i32 0, i32 0
; CHECK: %old.i0 = load <4 x i32>, ptr addrspace(3) %1, align 16
; CHECK: %2 = getelementptr inbounds [2 x <4 x i32>], ptr addrspace(3) @v.scalarized, i32 0, i32 1
; CHECK: %old.i4 = load <4 x i32>, ptr addrspace(3) %2, align 16
; CHECK: %new.i0 = add <4 x i32> %old.i0, splat (i32 1)
; CHECK: %new.i4 = add <4 x i32> %old.i4, splat (i32 1)
; CHECK: store <4 x i32> %new.i0, ptr addrspace(3) %1, align 16
; CHECK: store <4 x i32> %new.i4, ptr addrspace(3) %2, align 16
; CHECK: br label %returned
; CHECK: skip:
; CHECK: br label %returned
; CHECK: returned:
; CHECK: %r = phi i32 [ 1, %add ], [ 0, %skip ]
; CHECK: ret i32 %r
; CHECK: }
