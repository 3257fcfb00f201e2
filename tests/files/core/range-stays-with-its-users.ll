; A call that comes to stand for another value loses what it promised of its own.
; RUN: lanewise legalize --target scalar %s
define float @f(float %x, i1 %c) {
  %a = call nofpclass(nan) float @llvm.fabs.f32(float %x)
  %n = fneg float %x
  %b = call float @llvm.fabs.f32(float %n)
  %r = select i1 %c, float %a, float %b
  ret float %r
}
define i32 @g(i32 %x, i32 %y, i1 %c) {
  %a = call range(i32 0, 10) i32 @llvm.umin.i32(i32 %x, i32 %y)
  %t = icmp ult i32 %x, %y
  %b = select i1 %t, i32 %x, i32 %y
  %b1 = mul i32 %b, %y
  %r = select i1 %c, i32 %a, i32 %b1
  ret i32 %r
}
define i32 @h(i32 %x, i32 %y, i1 %c) {
  %a = call range(i32 0, 10) i32 @llvm.umax.i32(i32 %x, i32 %y)
  %i = insertelement <2 x i32> poison, i32 %x, i32 0
  %j = insertelement <2 x i32> %i, i32 %y, i32 1
  %b = call i32 @llvm.vector.reduce.umax.v2i32(<2 x i32> %j)
  %b1 = mul i32 %b, %y
  %r = select i1 %c, i32 %a, i32 %b1
  ret i32 %r
}
define i32 @k(i32 %x, i32 %y, i32 %z, i1 %c) {
  %a = call range(i32 0, 10) i32 @llvm.umax.i32(i32 %x, i32 %y)
  %i = insertelement <3 x i32> poison, i32 %x, i32 0
  %j = insertelement <3 x i32> %i, i32 %y, i32 1
  %l = insertelement <3 x i32> %j, i32 %z, i32 2
  %b = call i32 @llvm.vector.reduce.umax.v3i32(<3 x i32> %l)
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; CHECK: define float @f(float %x, i1 %c) {
; CHECK: %a = call float @llvm.fabs.f32(float %x)
; CHECK: ret float %a
; CHECK: }
; CHECK: define i32 @g(i32 %x, i32 %y, i1 %c) {
; CHECK: %a = call i32 @llvm.umin.i32(i32 %x, i32 %y)
; CHECK: %b1 = mul i32 %a, %y
; CHECK: %r = select i1 %c, i32 %a, i32 %b1
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @h(i32 %x, i32 %y, i1 %c) {
; CHECK: %a = call i32 @llvm.umax.i32(i32 %x, i32 %y)
; CHECK: %b1 = mul i32 %a, %y
; CHECK: %r = select i1 %c, i32 %a, i32 %b1
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @k(i32 %x, i32 %y, i32 %z, i1 %c) {
; CHECK: %a = call i32 @llvm.umax.i32(i32 %x, i32 %y)
; CHECK: %b = call i32 @llvm.umax.i32(i32 %a, i32 %z)
; CHECK: %r = select i1 %c, i32 %a, i32 %b
; CHECK: ret i32 %r
; CHECK: }
; CHECK: declare float @llvm.fabs.f32(float)
; CHECK: declare i32 @llvm.umin.i32(i32, i32)
; CHECK: declare i32 @llvm.umax.i32(i32, i32)
