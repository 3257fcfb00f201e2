; Cheap and safe arms become selects, and the promises that held only under the branch go. A division by a variable, a
; load through a parameter, a wave op, dear work and `[branch]` keep the branch. `[flatten]` lifts only the cost limit.
; RUN: lanewise legalize --target dxil %s
define float @diamond(i1 %c, float %x, float %y) {
entry:
  br i1 %c, label %then, label %else
then:
  %low = call noundef float @llvm.minnum.f32(float noundef %x, float noundef %y)
  br label %join
else:
  %scaled = fmul float %x, 3.0
  br label %join
join:
  %r = phi float [ %low, %then ], [ %scaled, %else ]
  %s = fadd float %r, %y
  %t = fmul float %s, %s
  ret float %t
}

define void @division(i32 %a, i32 %b, ptr %out) {
entry:
  %c = icmp ne i32 %b, 0
  br i1 %c, label %then, label %join
then:
  %q = udiv i32 %a, %b
  br label %join
join:
  %r = phi i32 [ %q, %then ], [ 0, %entry ]
  store volatile i32 %r, ptr %out
  ret void
}

define void @load(i1 %c, ptr %in, ptr %out) {
entry:
  br i1 %c, label %then, label %join
then:
  %v = load i32, ptr %in
  br label %join
join:
  %r = phi i32 [ %v, %then ], [ 0, %entry ]
  store volatile i32 %r, ptr %out
  ret void
}

define void @wave(i1 %c, i32 %a, ptr %out) convergent {
entry:
  br i1 %c, label %then, label %join
then:
  %v = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %a)
  br label %join
join:
  %r = phi i32 [ %v, %then ], [ 0, %entry ]
  store volatile i32 %r, ptr %out
  ret void
}

define void @hints(i1 %c, i1 %d, i1 %e, float %x, ptr %out) {
entry:
  br i1 %c, label %cheap, label %second, !hlsl.controlflow.hint !0
cheap:
  %twice = fmul float %x, 2.0
  br label %second
second:
  %a = phi float [ %twice, %cheap ], [ %x, %entry ]
  br i1 %d, label %dear, label %third
dear:
  %a1 = call float @llvm.sin.f32(float %a)
  %a2 = call float @llvm.sin.f32(float %a1)
  %a3 = call float @llvm.sin.f32(float %a2)
  %a4 = call float @llvm.sin.f32(float %a3)
  br label %third
third:
  %b = phi float [ %a4, %dear ], [ %a, %second ]
  br i1 %e, label %flattened, label %join, !hlsl.controlflow.hint !1
flattened:
  %b1 = call float @llvm.sin.f32(float %b)
  %b2 = call float @llvm.sin.f32(float %b1)
  %b3 = call float @llvm.sin.f32(float %b2)
  %b4 = call float @llvm.sin.f32(float %b3)
  br label %join
join:
  %r = phi float [ %b4, %flattened ], [ %b, %third ]
  store volatile float %r, ptr %out
  ret void
}

define void @clip(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  call void @llvm.dx.discard(i1 true)
  br label %join
join:
  ret void
}

declare i32 @llvm.dx.wave.reduce.sum.i32(i32) convergent nounwind willreturn memory(none)
declare void @llvm.dx.discard(i1) nounwind
!0 = !{!"hlsl.controlflow.hint", i32 1}
!1 = !{!"hlsl.controlflow.hint", i32 2}

; CHECK: define float @diamond(i1 %c, float %x, float %y) {
; CHECK: entry:
; CHECK: %low = call float @dx.op.binary.f32(i32 36, float %x, float %y) #0
; CHECK: %scaled = fmul float %x, 3.000000e+00
; CHECK: %r = select i1 %c, float %low, float %scaled
; CHECK: %s = fadd float %r, %y
; CHECK: %t = fmul float %s, %s
; CHECK: ret float %t
; CHECK: }
; CHECK: define void @division(i32 %a, i32 %b, ptr %out) {
; CHECK: entry:
; CHECK: %c = icmp ne i32 %b, 0
; CHECK: br i1 %c, label %then, label %join
; CHECK: then:
; CHECK: %q = udiv i32 %a, %b
; CHECK: br label %join
; CHECK: join:
; CHECK: %r = phi i32 [ 0, %entry ], [ %q, %then ]
; CHECK: store volatile i32 %r, ptr %out, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @load(i1 %c, ptr %in, ptr %out) {
; CHECK: entry:
; CHECK: br i1 %c, label %then, label %join
; CHECK: then:
; CHECK: %v = load i32, ptr %in, align 4
; CHECK: br label %join
; CHECK: join:
; CHECK: %r = phi i32 [ 0, %entry ], [ %v, %then ]
; CHECK: store volatile i32 %r, ptr %out, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @wave(i1 %c, i32 %a, ptr %out) convergent {
; CHECK: entry:
; CHECK: br i1 %c, label %then, label %join
; CHECK: then:
; CHECK: %v = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %a, i8 0, i8 0) #1
; CHECK: br label %join
; CHECK: join:
; CHECK: %r = phi i32 [ 0, %entry ], [ %v, %then ]
; CHECK: store volatile i32 %r, ptr %out, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @hints(i1 %c, i1 %d, i1 %e, float %x, ptr %out) {
; CHECK: entry:
; CHECK: br i1 %c, label %cheap, label %second, !hlsl.controlflow.hint !0
; CHECK: cheap:
; CHECK: %twice = fmul float %x, 2.000000e+00
; CHECK: br label %second
; CHECK: second:
; CHECK: %a = phi float [ %x, %entry ], [ %twice, %cheap ]
; CHECK: br i1 %d, label %dear, label %third
; CHECK: dear:
; CHECK: %a1 = call float @dx.op.unary.f32(i32 13, float %a) #0
; CHECK: %a2 = call float @dx.op.unary.f32(i32 13, float %a1) #0
; CHECK: %a3 = call float @dx.op.unary.f32(i32 13, float %a2) #0
; CHECK: %a4 = call float @dx.op.unary.f32(i32 13, float %a3) #0
; CHECK: br label %third
; CHECK: third:
; CHECK: %b = phi float [ %a, %second ], [ %a4, %dear ]
; CHECK: %b1 = call float @dx.op.unary.f32(i32 13, float %b) #0
; CHECK: %b2 = call float @dx.op.unary.f32(i32 13, float %b1) #0
; CHECK: %b3 = call float @dx.op.unary.f32(i32 13, float %b2) #0
; CHECK: %b4 = call float @dx.op.unary.f32(i32 13, float %b3) #0
; CHECK: %r = select i1 %e, float %b4, float %b
; CHECK: store volatile float %r, ptr %out, align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @clip(i1 %c) {
; CHECK: entry:
; CHECK: call void @dx.op.discard(i32 82, i1 %c) #1
; CHECK: ret void
; CHECK: }
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8) #1
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: declare void @dx.op.discard(i32, i1) #1
; CHECK: attributes #0 = { nounwind memory(none) }
; CHECK: attributes #1 = { nounwind }
; CHECK: !0 = !{!"hlsl.controlflow.hint", i32 1}
; CHECK: !1 = !{!"hlsl.controlflow.hint", i32 2}
