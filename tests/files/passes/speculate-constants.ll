; A constant buffer may be unbound, so it is read early only where it was read before.
; RUN: lanewise legalize --target dxil %s
@limits = external addrspace(2) global <2 x float>, align 4

define void @read_before(float %x, ptr %out) {
entry:
  %low = load float, ptr addrspace(2) @limits, align 4
  %c = fcmp ogt float %x, %low
  br i1 %c, label %then, label %join
then:
  %high = load float, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @limits, i32 4), align 4
  br label %join
join:
  %r = phi float [ %high, %then ], [ %x, %entry ]
  store float %r, ptr %out
  store float %x, ptr @result
  ret void
}

define void @first_read(i1 %c, float %x, ptr %out) {
entry:
  br i1 %c, label %then, label %join
then:
  %low = load float, ptr addrspace(2) @limits, align 4
  br label %join
join:
  %r = phi float [ %low, %then ], [ %x, %entry ]
  store float %r, ptr %out
  store float %x, ptr @result
  ret void
}

@result = global float 0.0

; CHECK: @limits = external addrspace(2) global <2 x float>, align 4
; CHECK: @result = global float 0.000000e+00
; CHECK: define void @read_before(float %x, ptr %out) {
; CHECK: entry:
; CHECK: %low = load float, ptr addrspace(2) @limits, align 4
; CHECK: %c = fcmp ogt float %x, %low
; CHECK: %high = load float, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @limits, i32 4), align 4
; CHECK: %r = select i1 %c, float %high, float %x
; CHECK: store float %r, ptr %out, align 4
; CHECK: store float %x, ptr @result, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @first_read(i1 %c, float %x, ptr %out) {
; CHECK: entry:
; CHECK: br i1 %c, label %then, label %join
; CHECK: then:
; CHECK: %low = load float, ptr addrspace(2) @limits, align 4
; CHECK: br label %join
; CHECK: join:
; CHECK: %r = phi float [ %x, %entry ], [ %low, %then ]
; CHECK: store float %r, ptr %out, align 4
; CHECK: store float %x, ptr @result, align 4
; CHECK: ret void
; CHECK: }
