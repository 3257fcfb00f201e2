; reverse-bits.ll: the radical inverse of Hammersley's points is one op.
; RUN: lanewise legalize --target dxil -O1 %s
define i32 @reverses(i32 %x) {
  %up = shl i32 %x, 16
  %down = lshr i32 %x, 16
  %v0 = or i32 %up, %down
  %low0 = and i32 %v0, 1431655765
  %up0 = shl i32 %low0, 1
  %high0 = and i32 %v0, -1431655766
  %down0 = lshr i32 %high0, 1
  %v1 = or i32 %up0, %down0
  %low1 = and i32 %v1, 858993459
  %up1 = shl i32 %low1, 2
  %high1 = and i32 %v1, -858993460
  %down1 = lshr i32 %high1, 2
  %v2 = or i32 %up1, %down1
  %low2 = and i32 %v2, 252645135
  %up2 = shl i32 %low2, 4
  %high2 = and i32 %v2, -252645136
  %down2 = lshr i32 %high2, 4
  %v3 = or i32 %up2, %down2
  %low3 = and i32 %v3, 16711935
  %up3 = shl i32 %low3, 8
  %high3 = and i32 %v3, -16711936
  %down3 = lshr i32 %high3, 8
  %v4 = or i32 %up3, %down3
  ret i32 %v4
}

define i32 @swaps_one_length_twice(i32 %x) {
  %up = shl i32 %x, 16
  %down = lshr i32 %x, 16
  %v0 = or i32 %up, %down
  %low0 = and i32 %v0, 1431655765
  %up0 = shl i32 %low0, 1
  %high0 = and i32 %v0, -1431655766
  %down0 = lshr i32 %high0, 1
  %v1 = or i32 %up0, %down0
  %low1 = and i32 %v1, 858993459
  %up1 = shl i32 %low1, 2
  %high1 = and i32 %v1, -858993460
  %down1 = lshr i32 %high1, 2
  %v2 = or i32 %up1, %down1
  %low2 = and i32 %v2, 252645135
  %up2 = shl i32 %low2, 4
  %high2 = and i32 %v2, -252645136
  %down2 = lshr i32 %high2, 4
  %v3 = or i32 %up2, %down2
  %low3 = and i32 %v3, 1431655765
  %up3 = shl i32 %low3, 1
  %high3 = and i32 %v3, -1431655766
  %down3 = lshr i32 %high3, 1
  %v4 = or i32 %up3, %down3
  ret i32 %v4
}

; CHECK: define i32 @reverses(i32 %x) {
; CHECK: %v4 = call i32 @dx.op.unary.i32(i32 30, i32 %x) #0
; CHECK: ret i32 %v4
; CHECK: }
; CHECK: define i32 @swaps_one_length_twice(i32 %x) {
; CHECK: %up = shl i32 %x, 16
; CHECK: %down = lshr i32 %x, 16
; CHECK: %v0 = or i32 %up, %down
; CHECK: %low0 = and i32 %v0, 1431655765
; CHECK: %up0 = shl i32 %low0, 1
; CHECK: %high0 = and i32 %v0, -1431655766
; CHECK: %down0 = lshr i32 %high0, 1
; CHECK: %v1 = or i32 %up0, %down0
; CHECK: %low1 = and i32 %v1, 858993459
; CHECK: %up1 = shl i32 %low1, 2
; CHECK: %high1 = and i32 %v1, -858993460
; CHECK: %down1 = lshr i32 %high1, 2
; CHECK: %v2 = or i32 %up1, %down1
; CHECK: %low2 = and i32 %v2, 252645135
; CHECK: %up2 = shl i32 %low2, 4
; CHECK: %high2 = and i32 %v2, -252645136
; CHECK: %down2 = lshr i32 %high2, 4
; CHECK: %v3 = or i32 %up2, %down2
; CHECK: %low3 = and i32 %v3, 1431655765
; CHECK: %up3 = shl i32 %low3, 1
; CHECK: %high3 = and i32 %v3, -1431655766
; CHECK: %down3 = lshr i32 %high3, 1
; CHECK: %v4 = or i32 %up3, %down3
; CHECK: ret i32 %v4
; CHECK: }
; CHECK: declare i32 @dx.op.unary.i32(i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
