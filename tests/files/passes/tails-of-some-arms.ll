; tails-of-some-arms.ll: two of three arms end by blending each lane, with weights of their own.
; RUN: lanewise legalize --target=dxil %s
define void @fog(ptr noalias %out, i32 %mode, float %r, float %g, float %b, float %d) {
entry:
  switch i32 %mode, label %join [ i32 1, label %linear
                                  i32 2, label %dense ]
linear:
  %t = call float @llvm.sin.f32(float %d)
  %r1.part = fmul float %r, %t
  %r1.rest = fsub float %r, %r1.part
  %r1.fog = fadd float %r1.rest, %t
  %r1 = fmul float %r1.fog, 0.5
  %g1.part = fmul float %g, %t
  %g1.rest = fsub float %g, %g1.part
  %g1.fog = fadd float %g1.rest, %t
  %g1 = fmul float %g1.fog, 0.5
  %b1.part = fmul float %b, %t
  %b1.rest = fsub float %b, %b1.part
  %b1.fog = fadd float %b1.rest, %t
  %b1 = fmul float %b1.fog, 0.5
  store float %r1, ptr %out
  br label %join
dense:
  %u = call float @llvm.exp2.f32(float %d)
  %r2.part = fmul float %u, %r
  %r2.rest = fsub float %r, %r2.part
  %r2.fog = fadd float %r2.rest, %u
  %r2 = fmul float %r2.fog, 0.5
  %g2.part = fmul float %u, %g
  %g2.rest = fsub float %g, %g2.part
  %g2.fog = fadd float %g2.rest, %u
  %g2 = fmul float %g2.fog, 0.5
  %b2.part = fmul float %u, %b
  %b2.rest = fsub float %b, %b2.part
  %b2.fog = fadd float %b2.rest, %u
  %b2 = fmul float %b2.fog, 0.5
  store float %r2, ptr %out
  br label %join
join:
  %green = phi float [ %g, %entry ], [ %g1, %linear ], [ %g2, %dense ]
  %blue = phi float [ %b, %entry ], [ %b1, %linear ], [ %b2, %dense ]
  %sum = fadd float %green, %blue
  %second = getelementptr float, ptr %out, i32 1
  store float %sum, ptr %second
  ret void
}

; The load of the second arm comes before its store, so neither may pass the other.
define float @order_differs(ptr %p, ptr %q, i1 %c, float %x) {
entry:
  br i1 %c, label %first, label %second
first:
  store float %x, ptr %p
  %a = load float, ptr %q
  br label %join
second:
  %b = load float, ptr %q
  store float %x, ptr %p
  br label %join
join:
  %read = phi float [ %a, %first ], [ %b, %second ]
  ret float %read
}

declare float @llvm.sin.f32(float)
declare float @llvm.exp2.f32(float)

; CHECK: define void @fog(ptr noalias %out, i32 %mode, float %r, float %g, float %b, float %d) {
; CHECK: entry:
; CHECK: switch i32 %mode, label %join.1 [
; CHECK: i32 1, label %linear
; CHECK: i32 2, label %dense
; CHECK: ]
; CHECK: linear:
; CHECK: %t = call float @dx.op.unary.f32(i32 13, float %d) #0
; CHECK: br label %join
; CHECK: dense:
; CHECK: %u = call float @dx.op.unary.f32(i32 21, float %d) #0
; CHECK: br label %join
; CHECK: join:
; CHECK: %green = phi float [ %t, %linear ], [ %u, %dense ]
; CHECK: %r1.part = fmul float %r, %green
; CHECK: %r1.rest = fsub float %r, %r1.part
; CHECK: %r1.fog = fadd float %r1.rest, %green
; CHECK: %r1 = fmul float %r1.fog, 5.000000e-01
; CHECK: store float %r1, ptr %out, align 4
; CHECK: %g1.part = fmul float %g, %green
; CHECK: %g1.rest = fsub float %g, %g1.part
; CHECK: %g1.fog = fadd float %g1.rest, %green
; CHECK: %g1 = fmul float %g1.fog, 5.000000e-01
; CHECK: %b1.part = fmul float %b, %green
; CHECK: %b1.rest = fsub float %b, %b1.part
; CHECK: %b1.fog = fadd float %b1.rest, %green
; CHECK: %b1 = fmul float %b1.fog, 5.000000e-01
; CHECK: br label %join.1
; CHECK: join.1:
; CHECK: %green.1 = phi float [ %g, %entry ], [ %g1, %join ]
; CHECK: %blue = phi float [ %b, %entry ], [ %b1, %join ]
; CHECK: %sum = fadd float %green.1, %blue
; CHECK: %second = getelementptr float, ptr %out, i32 1
; CHECK: store float %sum, ptr %second, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define float @order_differs(ptr %p, ptr %q, i1 %c, float %x) {
; CHECK: entry:
; CHECK: br i1 %c, label %first, label %second
; CHECK: first:
; CHECK: store float %x, ptr %p, align 4
; CHECK: %a = load float, ptr %q, align 4
; CHECK: ret float %a
; CHECK: second:
; CHECK: %b = load float, ptr %q, align 4
; CHECK: store float %x, ptr %p, align 4
; CHECK: ret float %b
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
