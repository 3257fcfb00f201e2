; RUN: lanewise legalize --target dxil -O1 %s
; Shader model 6.9 keeps each vector whose op has a vector form. The rest are split, as are vectors of i8.
target triple = "dxil-pc-shadermodel6.9-library"
@g = internal addrspace(3) global [4 x [2 x <7 x float>]] poison
define <7 x float> @lanewise_ops(<7 x float> %a, <7 x float> %b, i32 %i) {
  %p = getelementptr inbounds [4 x [2 x <7 x float>]], ptr addrspace(3) @g, i32 0, i32 %i, i32 1
  %l = load <7 x float>, ptr addrspace(3) %p
  %n = fneg <7 x float> %l
  %s = call <7 x float> @llvm.sin.v7f32(<7 x float> %n)
  %e = call fast <7 x float> @llvm.exp.v7f32(<7 x float> %s)
  %m = call <7 x float> @llvm.maxnum.v7f32(<7 x float> %e, <7 x float> %b)
  store <7 x float> %a, ptr addrspace(3) %p
  ret <7 x float> %m
}
define float @dot(<7 x float> %a, <7 x float> %b) {
  %d = call fast float @llvm.dx.fdot.v7f32(<7 x float> %a, <7 x float> %b)
  ret float %d
}
define i1 @any(<5 x i32> %a) {
  %d = call i1 @llvm.dx.any.v5i32(<5 x i32> %a)
  ret i1 %d
}
define <3 x float> @scalar_only(<3 x i32> %a) {
  %c = call <3 x i32> @llvm.ctpop.v3i32(<3 x i32> %a)
  %d = call <3 x float> @llvm.dx.legacyf16tof32.v3i32(<3 x i32> %c)
  ret <3 x float> %d
}
define <3 x i32> @bytes(<3 x i32> %a) {
  %t = trunc <3 x i32> %a to <3 x i8>
  %u = udiv <3 x i8> %t, splat (i8 3)
  %z = zext <3 x i8> %u to <3 x i32>
  %w = call <3 x i32> @llvm.dx.wave.readlane.v3i32(<3 x i32> %z, i32 1)
  ret <3 x i32> %w
}

; CHECK: @g.1dim = internal addrspace(3) global [8 x <7 x float>] poison, align 32
; CHECK: define <7 x float> @lanewise_ops(<7 x float> %a, <7 x float> %b, i32 %i) {
; CHECK: %1 = mul i32 %i, 2
; CHECK: %2 = add i32 %1, 1
; CHECK: %3 = getelementptr [8 x <7 x float>], ptr addrspace(3) @g.1dim, i32 0, i32 %2
; CHECK: %l = load <7 x float>, ptr addrspace(3) %3, align 32
; CHECK: %n = fsub <7 x float> splat (float -0.000000e+00), %l
; CHECK: %s = call <7 x float> @dx.op.unary.v7f32(i32 13, <7 x float> %n) #0
; CHECK: %4 = fmul reassoc nnan nsz arcp contract afn <7 x float> splat (float 0x3FF7154760000000), %s
; CHECK: %e = call <7 x float> @dx.op.unary.v7f32(i32 21, <7 x float> %4) #0
; CHECK: %m = call <7 x float> @dx.op.binary.v7f32(i32 35, <7 x float> %e, <7 x float> %b) #0
; CHECK: store <7 x float> %a, ptr addrspace(3) %3, align 32
; CHECK: ret <7 x float> %m
; CHECK: }
; CHECK: define float @dot(<7 x float> %a, <7 x float> %b) {
; CHECK: %d = call float @dx.op.dot.v7f32(i32 311, <7 x float> %a, <7 x float> %b) #0
; CHECK: ret float %d
; CHECK: }
; CHECK: define i1 @any(<5 x i32> %a) {
; CHECK: %1 = icmp ne <5 x i32> %a, zeroinitializer
; CHECK: %d = call i1 @dx.op.vectorReduce.v5i1(i32 310, <5 x i1> %1) #0
; CHECK: ret i1 %d
; CHECK: }
; CHECK: define <3 x float> @scalar_only(<3 x i32> %a) {
; CHECK: %c = call <3 x i32> @dx.op.unaryBits.v3i32(i32 31, <3 x i32> %a) #0
; CHECK: %c.i0 = extractelement <3 x i32> %c, i32 0
; CHECK: %c.i1 = extractelement <3 x i32> %c, i32 1
; CHECK: %c.i2 = extractelement <3 x i32> %c, i32 2
; CHECK: %1 = call float @dx.op.legacyF16ToF32(i32 131, i32 %c.i0) #0
; CHECK: %2 = call float @dx.op.legacyF16ToF32(i32 131, i32 %c.i1) #0
; CHECK: %3 = call float @dx.op.legacyF16ToF32(i32 131, i32 %c.i2) #0
; CHECK: %4 = insertelement <3 x float> poison, float %1, i32 0
; CHECK: %5 = insertelement <3 x float> %4, float %2, i32 1
; CHECK: %d = insertelement <3 x float> %5, float %3, i32 2
; CHECK: ret <3 x float> %d
; CHECK: }
; CHECK: define <3 x i32> @bytes(<3 x i32> %a) {
; CHECK: %t.i0 = extractelement <3 x i32> %a, i32 0
; CHECK: %t.i0.1 = and i32 %t.i0, 255
; CHECK: %t.i1 = extractelement <3 x i32> %a, i32 1
; CHECK: %t.i1.1 = and i32 %t.i1, 255
; CHECK: %t.i2 = extractelement <3 x i32> %a, i32 2
; CHECK: %t.i2.1 = and i32 %t.i2, 255
; CHECK: %1 = udiv i32 %t.i0.1, 3
; CHECK: %2 = udiv i32 %t.i1.1, 3
; CHECK: %3 = udiv i32 %t.i2.1, 3
; CHECK: %4 = insertelement <3 x i32> poison, i32 %1, i32 0
; CHECK: %5 = insertelement <3 x i32> %4, i32 %2, i32 1
; CHECK: %z = insertelement <3 x i32> %5, i32 %3, i32 2
; CHECK: %w = call <3 x i32> @dx.op.waveReadLaneAt.v3i32(i32 117, <3 x i32> %z, i32 1) #1
; CHECK: ret <3 x i32> %w
; CHECK: }
; CHECK: declare <7 x float> @dx.op.unary.v7f32(i32, <7 x float>) #0
; CHECK: declare <7 x float> @dx.op.binary.v7f32(i32, <7 x float>, <7 x float>) #0
; CHECK: declare float @dx.op.dot.v7f32(i32, <7 x float>, <7 x float>) #0
; CHECK: declare i1 @dx.op.vectorReduce.v5i1(i32, <5 x i1>) #0
; CHECK: declare <3 x i32> @dx.op.unaryBits.v3i32(i32, <3 x i32>) #0
; CHECK: declare float @dx.op.legacyF16ToF32(i32, i32) #0
; CHECK: declare <3 x i32> @dx.op.waveReadLaneAt.v3i32(i32, <3 x i32>, i32) #1
; CHECK: attributes #0 = { nounwind memory(none) }
; CHECK: attributes #1 = { nounwind }
