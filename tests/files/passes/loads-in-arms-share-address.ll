; Loads in both arms become one, while an atomic access still needs the address and the index of one of them.
; RUN: lanewise legalize --target dxil %s
@keys = addrspace(3) global [64 x i32] undef
define i32 @shared_address(i1 %c, i32 %i, i32 %j) {
entry:
  br i1 %c, label %then, label %else
then:
  %i2 = and i32 %i, 63
  %p = getelementptr inbounds [64 x i32], ptr addrspace(3) @keys, i32 0, i32 %i2
  %x = atomicrmw add ptr addrspace(3) %p, i32 1 seq_cst
  %a = load i32, ptr addrspace(3) %p
  br label %join
else:
  %j2 = and i32 %j, 63
  %q = getelementptr inbounds [64 x i32], ptr addrspace(3) @keys, i32 0, i32 %j2
  %b = load i32, ptr addrspace(3) %q
  br label %join
join:
  %r = phi i32 [ %a, %then ], [ %b, %else ]
  ret i32 %r
}

; CHECK: @keys = addrspace(3) global [64 x i32] undef
; CHECK: define i32 @shared_address(i1 %c, i32 %i, i32 %j) {
; CHECK: entry:
; CHECK: br i1 %c, label %then, label %else
; CHECK: then:
; CHECK: %i2 = and i32 %i, 63
; CHECK: %p = getelementptr inbounds [64 x i32], ptr addrspace(3) @keys, i32 0, i32 %i2
; CHECK: %x = atomicrmw add ptr addrspace(3) %p, i32 1 seq_cst
; CHECK: br label %join
; CHECK: else:
; CHECK: %j2 = and i32 %j, 63
; CHECK: br label %join
; CHECK: join:
; CHECK: %a = phi i32 [ %i2, %then ], [ %j2, %else ]
; CHECK: %a.1 = getelementptr inbounds [64 x i32], ptr addrspace(3) @keys, i32 0, i32 %a
; CHECK: %a.2 = load i32, ptr addrspace(3) %a.1, align 4
; CHECK: ret i32 %a.2
; CHECK: }
