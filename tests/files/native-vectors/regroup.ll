; DXIL has no bitcast that changes the number of lanes, and keeps no booleans packed in memory.
; RUN: lanewise legalize -O1 %s
target triple = "dxilv1.9-pc-shadermodel6.9-library"

define <4 x i16> @halves(<2 x i32> %a) {
  %r = bitcast <2 x i32> %a to <4 x i16>
  ret <4 x i16> %r
}

define i64 @joined(<2 x i32> %a) {
  %r = bitcast <2 x i32> %a to i64
  ret i64 %r
}

define i1 @low_bit_of_a_word(ptr %p) {
  %bits = load <128 x i1>, ptr %p, align 16
  %r = extractelement <128 x i1> %bits, i64 96
  ret i1 %r
}

@mask = internal global <4 x i1> undef

define <4 x i1> @exchanged(<4 x i1> %new) {
  %old = load <4 x i1>, ptr @mask
  store <4 x i1> %new, ptr @mask
  ret <4 x i1> %old
}

; CHECK: @mask.scalarized = internal global i32 undef, align 1
; CHECK: define <4 x i16> @halves(<2 x i32> %a) {
; CHECK: %1 = extractelement <2 x i32> %a, i32 0
; CHECK: %2 = extractelement <2 x i32> %a, i32 1
; CHECK: %3 = trunc i32 %1 to i16
; CHECK: %4 = lshr i32 %1, 16
; CHECK: %5 = trunc i32 %4 to i16
; CHECK: %6 = insertelement <4 x i16> poison, i16 %3, i32 0
; CHECK: %7 = insertelement <4 x i16> %6, i16 %5, i32 1
; CHECK: %8 = trunc i32 %2 to i16
; CHECK: %9 = insertelement <4 x i16> %7, i16 %8, i32 2
; CHECK: %10 = lshr i32 %2, 16
; CHECK: %11 = trunc i32 %10 to i16
; CHECK: %r = insertelement <4 x i16> %9, i16 %11, i32 3
; CHECK: ret <4 x i16> %r
; CHECK: }
; CHECK: define i64 @joined(<2 x i32> %a) {
; CHECK: %1 = extractelement <2 x i32> %a, i32 0
; CHECK: %2 = zext i32 %1 to i64
; CHECK: %3 = extractelement <2 x i32> %a, i32 1
; CHECK: %4 = zext i32 %3 to i64
; CHECK: %5 = shl i64 %4, 32
; CHECK: %r = or i64 %2, %5
; CHECK: ret i64 %r
; CHECK: }
; CHECK: define i1 @low_bit_of_a_word(ptr %p) {
; CHECK: %1 = getelementptr i1, ptr %p, i32 3
; CHECK: %bits.i12 = load i32, ptr %1, align 4
; CHECK: %bits.i96 = trunc i32 %bits.i12 to i1
; CHECK: ret i1 %bits.i96
; CHECK: }
; CHECK: define <4 x i1> @exchanged(<4 x i1> %new) {
; CHECK: %1 = extractelement <4 x i1> %new, i32 0
; CHECK: %2 = extractelement <4 x i1> %new, i32 1
; CHECK: %3 = extractelement <4 x i1> %new, i32 2
; CHECK: %4 = extractelement <4 x i1> %new, i32 3
; CHECK: %5 = load i32, ptr @mask.scalarized, align 1
; CHECK: %6 = lshr i32 %5, 1
; CHECK: %7 = trunc i32 %6 to i1
; CHECK: %8 = trunc i32 %5 to i1
; CHECK: %9 = insertelement <4 x i1> poison, i1 %8, i32 0
; CHECK: %10 = insertelement <4 x i1> %9, i1 %7, i32 1
; CHECK: %11 = lshr i32 %5, 2
; CHECK: %12 = trunc i32 %11 to i1
; CHECK: %13 = insertelement <4 x i1> %10, i1 %12, i32 2
; CHECK: %14 = lshr i32 %5, 3
; CHECK: %15 = trunc i32 %14 to i1
; CHECK: %old = insertelement <4 x i1> %13, i1 %15, i32 3
; CHECK: %16 = zext i1 %1 to i32
; CHECK: %17 = select i1 %2, i32 2, i32 0
; CHECK: %18 = or i32 %16, %17
; CHECK: %19 = select i1 %4, i32 8, i32 0
; CHECK: %20 = select i1 %3, i32 4, i32 0
; CHECK: %21 = add i32 %19, %20
; CHECK: %22 = or i32 %18, %21
; CHECK: %23 = and i32 %5, -256
; CHECK: %24 = and i32 %22, 255
; CHECK: %25 = or i32 %23, %24
; CHECK: store i32 %25, ptr @mask.scalarized, align 1
; CHECK: ret <4 x i1> %old
; CHECK: }
