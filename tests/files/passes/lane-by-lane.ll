; lane-by-lane.ll: each lane is loaded, squared and stored in turn, unless the store may change a later lane.
; RUN: lanewise legalize --target=dxil %s
@from = global <3 x float> zeroinitializer
@to = global <3 x float> zeroinitializer
define void @apart() {
  %v = load <3 x float>, ptr @from
  %r = fmul <3 x float> %v, %v
  store <3 x float> %r, ptr @to
  ret void
}
define void @overlapping(ptr %p, ptr %q) {
  %v = load <3 x float>, ptr %p
  store <3 x float> %v, ptr %q
  ret void
}

; CHECK: @from.scalarized = global [3 x float] zeroinitializer, align 16
; CHECK: @to.scalarized = global [3 x float] zeroinitializer, align 16
; CHECK: define void @apart() {
; CHECK: %v.i0 = load float, ptr getelementptr inbounds ([3 x float], ptr @from.scalarized, i32 0, i32 0), align 4
; CHECK: %r.i0 = fmul float %v.i0, %v.i0
; CHECK: store float %r.i0, ptr getelementptr inbounds ([3 x float], ptr @to.scalarized, i32 0, i32 0), align 4
; CHECK: %v.i1 = load float, ptr getelementptr inbounds ([3 x float], ptr @from.scalarized, i32 0, i32 1), align 4
; CHECK: %r.i1 = fmul float %v.i1, %v.i1
; CHECK: store float %r.i1, ptr getelementptr inbounds ([3 x float], ptr @to.scalarized, i32 0, i32 1), align 4
; CHECK: %v.i2 = load float, ptr getelementptr inbounds ([3 x float], ptr @from.scalarized, i32 0, i32 2), align 4
; CHECK: %r.i2 = fmul float %v.i2, %v.i2
; CHECK: store float %r.i2, ptr getelementptr inbounds ([3 x float], ptr @to.scalarized, i32 0, i32 2), align 4
; CHECK: ret void
; CHECK: }
; CHECK: define void @overlapping(ptr %p, ptr %q) {
; CHECK: %v.i0 = load float, ptr %p, align 16
; CHECK: %1 = getelementptr float, ptr %p, i32 1
; CHECK: %v.i1 = load float, ptr %1, align 4
; CHECK: %2 = getelementptr float, ptr %p, i32 2
; CHECK: %v.i2 = load float, ptr %2, align 8
; CHECK: store float %v.i0, ptr %q, align 16
; CHECK: %3 = getelementptr float, ptr %q, i32 1
; CHECK: store float %v.i1, ptr %3, align 4
; CHECK: %4 = getelementptr float, ptr %q, i32 2
; CHECK: store float %v.i2, ptr %4, align 8
; CHECK: ret void
; CHECK: }
