; constant-table.ll: an alloca that only holds constants becomes a table, and unused internal symbols go.
; RUN: lanewise legalize --target=dxil %s
@unread = internal global i32 0
@unwritten = internal global i32 7
define internal i32 @unused() {
  ret i32 0
}
define i32 @f(i32 %i) {
  %table = alloca [2 x i32]
  %second = getelementptr inbounds [2 x i32], ptr %table, i32 0, i32 1
  %seven = load i32, ptr @unwritten
  store i32 5, ptr %table
  store i32 %seven, ptr %second
  store i32 %i, ptr @unread
  %k = and i32 %i, 1
  %cell = getelementptr inbounds [2 x i32], ptr %table, i32 0, i32 %k
  %r = load i32, ptr %cell
  ret i32 %r
}

; CHECK: @f.table = private unnamed_addr constant [2 x i32] [i32 5, i32 7]
; CHECK: define i32 @f(i32 %i) {
; CHECK: %k = and i32 %i, 1
; CHECK: %1 = getelementptr inbounds [2 x i32], ptr @f.table, i32 0, i32 %k
; CHECK: %r = load i32, ptr %1, align 4
; CHECK: ret i32 %r
; CHECK: }
