; A dot follows from others, or from how its vector was made.
; RUN: lanewise legalize --target dxil -O1 %s

define void @half_vector(<3 x float> %n, <3 x float> %l, <3 x float> %v) {
  %h = fadd fast <3 x float> %l, %v
  %nl = call fast float @llvm.dx.fdot.v3f32(<3 x float> %n, <3 x float> %l)
  %nv = call fast float @llvm.dx.fdot.v3f32(<3 x float> %v, <3 x float> %n)
  %nh = call fast float @llvm.dx.fdot.v3f32(<3 x float> %h, <3 x float> %n)
  call void @use(float %nl, float %nv, float %nh)
  ret void
}

define void @unit(<3 x float> %v) {
  %u = call fast <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %v)
  %one = call fast float @llvm.dx.fdot.v3f32(<3 x float> %u, <3 x float> %u)
  %x = extractelement <3 x float> %u, i32 0
  %square = call fast float @llvm.dx.fdot.v3f32(<3 x float> %v, <3 x float> %v)
  call void @use(float %one, float %x, float %square)
  ret void
}

define float @may_be_nan(<2 x float> %v) {
  %u = call reassoc nsz afn <2 x float> @llvm.dx.normalize.v2f32(<2 x float> %v)
  %r = call reassoc nsz afn float @llvm.dx.fdot.v2f32(<2 x float> %u, <2 x float> %u)
  ret float %r
}

declare void @use(float, float, float)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>)
declare <2 x float> @llvm.dx.normalize.v2f32(<2 x float>)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>)

; CHECK: define void @half_vector(<3 x float> %n, <3 x float> %l, <3 x float> %v) {
; CHECK: %1 = extractelement <3 x float> %n, i64 0
; CHECK: %2 = extractelement <3 x float> %n, i64 1
; CHECK: %3 = extractelement <3 x float> %n, i64 2
; CHECK: %4 = extractelement <3 x float> %l, i64 0
; CHECK: %5 = extractelement <3 x float> %l, i64 1
; CHECK: %6 = extractelement <3 x float> %l, i64 2
; CHECK: %nl = call float @dx.op.dot3.f32(i32 55, float %1, float %2, float %3, float %4, float %5, float %6) #0
; CHECK: %7 = extractelement <3 x float> %v, i64 0
; CHECK: %8 = extractelement <3 x float> %v, i64 1
; CHECK: %9 = extractelement <3 x float> %v, i64 2
; CHECK: %nv = call float @dx.op.dot3.f32(i32 55, float %7, float %8, float %9, float %1, float %2, float %3) #0
; CHECK: %nh = fadd fast float %nl, %nv
; CHECK: call void @use(float %nl, float %nv, float %nh)
; CHECK: ret void
; CHECK: }
; CHECK: define void @unit(<3 x float> %v) {
; CHECK: %1 = extractelement <3 x float> %v, i64 0
; CHECK: %2 = extractelement <3 x float> %v, i64 1
; CHECK: %3 = extractelement <3 x float> %v, i64 2
; CHECK: %4 = call float @dx.op.dot3.f32(i32 55, float %1, float %2, float %3, float %1, float %2, float %3) #0
; CHECK: %5 = call float @dx.op.unary.f32(i32 25, float %4) #0
; CHECK: %u.i0 = fmul fast float %1, %5
; CHECK: call void @use(float 1.000000e+00, float %u.i0, float %4)
; CHECK: ret void
; CHECK: }
; CHECK: define float @may_be_nan(<2 x float> %v) {
; CHECK: %1 = extractelement <2 x float> %v, i64 0
; CHECK: %2 = extractelement <2 x float> %v, i64 1
; CHECK: %3 = call float @dx.op.dot2.f32(i32 54, float %1, float %2, float %1, float %2) #0
; CHECK: %4 = call float @dx.op.unary.f32(i32 25, float %3) #0
; CHECK: %5 = fmul reassoc nsz afn float %4, %4
; CHECK: %r = fmul reassoc nsz afn float %3, %5
; CHECK: ret float %r
; CHECK: }
; CHECK: declare void @use(float, float, float)
; CHECK: declare float @dx.op.dot3.f32(i32, float, float, float, float, float, float) #0
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: declare float @dx.op.dot2.f32(i32, float, float, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
