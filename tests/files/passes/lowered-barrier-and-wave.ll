; lowered-barrier-and-wave.ll: calls that are dx.op already keep their meaning, whatever their attributes say.
; RUN: lanewise legalize --target=dxil %s
@tile = addrspace(3) global float 0.0
define float @f(float %a, i1 %c) {
entry:
  store float %a, ptr addrspace(3) @tile
  call void @dx.op.barrier(i32 80, i32 9)
  %v = load float, ptr addrspace(3) @tile
  br i1 %c, label %then, label %else
then:
  %x = call float @dx.op.unary.f32(i32 83, float %v)
  br label %join
else:
  %y = call float @dx.op.unary.f32(i32 83, float %v)
  br label %join
join:
  %r = phi float [ %x, %then ], [ %y, %else ]
  ret float %r
}
declare void @dx.op.barrier(i32, i32) nounwind noduplicate
declare float @dx.op.unary.f32(i32, float) nounwind memory(none)

; CHECK: @tile = addrspace(3) global float 0.000000e+00
; CHECK: define float @f(float %a, i1 %c) {
; CHECK: entry:
; CHECK: store float %a, ptr addrspace(3) @tile, align 4
; CHECK: call void @dx.op.barrier(i32 80, i32 9)
; CHECK: %v = load float, ptr addrspace(3) @tile, align 4
; CHECK: br i1 %c, label %then, label %else
; CHECK: then:
; CHECK: %x = call float @dx.op.unary.f32(i32 83, float %v)
; CHECK: ret float %x
; CHECK: else:
; CHECK: %y = call float @dx.op.unary.f32(i32 83, float %v)
; CHECK: ret float %y
; CHECK: }
; CHECK: declare void @dx.op.barrier(i32, i32) nounwind noduplicate
; CHECK: declare float @dx.op.unary.f32(i32, float) nounwind memory(none)
