; One lane of a loaded vector is one load, at an index that cannot leave the vector.
; RUN: lanewise legalize --target dxil -O1 %s
@table = global [8 x <4 x float>] zeroinitializer

define float @f(i32 %row, i32 %lane) {
  %p = getelementptr inbounds [8 x <4 x float>], ptr @table, i32 0, i32 %row
  %v = load <4 x float>, ptr %p
  %x = extractelement <4 x float> %v, i32 %lane
  ret float %x
}

; CHECK: @table.scalarized.1dim = global [32 x float] zeroinitializer, align 16
; CHECK: define float @f(i32 %row, i32 %lane) {
; CHECK: %1 = mul i32 %row, 4
; CHECK: %2 = getelementptr inbounds [32 x float], ptr @table.scalarized.1dim, i32 0, i32 %1
; CHECK: %3 = call i32 @dx.op.binary.i32(i32 40, i32 %lane, i32 3) #0
; CHECK: %4 = getelementptr float, ptr %2, i32 %3
; CHECK: %x = load float, ptr %4, align 4
; CHECK: ret float %x
; CHECK: }
; CHECK: declare i32 @dx.op.binary.i32(i32, i32, i32) #0
; CHECK: attributes #0 = { nounwind memory(none) }
