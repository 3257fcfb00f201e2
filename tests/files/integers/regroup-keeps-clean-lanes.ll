; Poison in one lane spoils only the lanes that take bits from it.
; RUN: lanewise legalize --target scalar -O0 %s
define i32 @f(i16 %a, i16 %b) {
  %first = insertelement <4 x i16> poison, i16 %a, i32 2
  %both = insertelement <4 x i16> %first, i16 %b, i32 3
  %words = bitcast <4 x i16> %both to <2 x i32>
  %r = extractelement <2 x i32> %words, i32 1
  ret i32 %r
}

; CHECK: define i32 @f(i16 %a, i16 %b) {
; CHECK: %1 = zext i16 %a to i32
; CHECK: %2 = zext i16 %b to i32
; CHECK: %3 = shl i32 %2, 16
; CHECK: %words.i1 = or i32 %1, %3
; CHECK: ret i32 %words.i1
; CHECK: }
