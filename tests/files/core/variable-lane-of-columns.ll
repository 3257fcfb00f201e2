; RUN: lanewise legalize --target dxil -O1 %s
@grid = internal global [4 x <2 x i32>] zeroinitializer
define i32 @lanes_of_a_table_are_not_neighbours(i32 %i, i32 %j, i32 %lane, <2 x i32> %v) {
  %to = getelementptr inbounds [4 x <2 x i32>], ptr @grid, i32 0, i32 %i
  store <2 x i32> %v, ptr %to
  %from = getelementptr inbounds [4 x <2 x i32>], ptr @grid, i32 0, i32 %j
  %row = load <2 x i32>, ptr %from
  %x = extractelement <2 x i32> %row, i32 %lane
  ret i32 %x
}

; CHECK: @grid.i0 = internal global [4 x i32] zeroinitializer, align 4
; CHECK: @grid.i1 = internal global [4 x i32] zeroinitializer, align 4
; CHECK: define i32 @lanes_of_a_table_are_not_neighbours(i32 %i, i32 %j, i32 %lane, <2 x i32> %v) {
; CHECK: %1 = icmp eq i32 %lane, 0
; CHECK: %2 = extractelement <2 x i32> %v, i64 0
; CHECK: %3 = extractelement <2 x i32> %v, i64 1
; CHECK: %4 = getelementptr inbounds [4 x i32], ptr @grid.i0, i32 0, i32 %i
; CHECK: %5 = getelementptr inbounds [4 x i32], ptr @grid.i1, i32 0, i32 %i
; CHECK: store i32 %2, ptr %4, align 4
; CHECK: store i32 %3, ptr %5, align 4
; CHECK: %6 = getelementptr inbounds [4 x i32], ptr @grid.i0, i32 0, i32 %j
; CHECK: %7 = getelementptr inbounds [4 x i32], ptr @grid.i1, i32 0, i32 %j
; CHECK: %row.i1 = load i32, ptr %7, align 4
; CHECK: %row.i0 = load i32, ptr %6, align 4
; CHECK: %x = select i1 %1, i32 %row.i0, i32 %row.i1
; CHECK: ret i32 %x
; CHECK: }
