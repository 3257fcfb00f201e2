; The load, the conversion and both products stay in %entry. The branch tells nothing of the neighbours' %row.
; RUN: lanewise legalize --target dxil %s
@scale = external addrspace(2) constant float

define float @slope(i32 %row, float %u) convergent {
entry:
  %s = load float, ptr addrspace(2) @scale
  %v = uitofp i32 %row to float
  %scaled = fmul float %v, %s
  %sheared = fmul float %scaled, %u
  %is_third = icmp eq i32 %row, 3
  br i1 %is_third, label %inside, label %done
inside:
  %d = call float @llvm.dx.ddx.fine.f32(float %sheared)
  %t = call float @gather(i32 %row)
  %sum = fadd float %d, %t
  br label %done
done:
  %r = phi float [ %sum, %inside ], [ 0.0, %entry ]
  ret float %r
}

declare float @gather(i32) convergent nounwind willreturn memory(read)

; CHECK: @scale = external addrspace(2) constant float
; CHECK: define float @slope(i32 %row, float %u) convergent {
; CHECK: entry:
; CHECK: %s = load float, ptr addrspace(2) @scale, align 4
; CHECK: %v = uitofp i32 %row to float
; CHECK: %scaled = fmul float %v, %s
; CHECK: %sheared = fmul float %scaled, %u
; CHECK: %is_third = icmp eq i32 %row, 3
; CHECK: br i1 %is_third, label %inside, label %done
; CHECK: inside:
; CHECK: %d = call float @dx.op.unary.f32(i32 85, float %sheared) #0
; CHECK: %t = call float @gather(i32 %row)
; CHECK: %sum = fadd float %d, %t
; CHECK: ret float %sum
; CHECK: done:
; CHECK: ret float 0.000000e+00
; CHECK: }
; CHECK: declare float @gather(i32) convergent nounwind willreturn memory(read)
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
