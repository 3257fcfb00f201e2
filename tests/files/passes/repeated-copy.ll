; repeated-copy.ll: a variable that is filled twice from one original is that original, unless that is written.
; RUN: lanewise legalize --target=dxil %s
define i32 @unchanged(ptr noalias %table, i32 %i, i32 %j) {
  %copy = alloca [5 x i32]
  %first = load [5 x i32], ptr %table
  store [5 x i32] %first, ptr %copy
  %p = getelementptr inbounds i32, ptr %copy, i32 %i
  %a = load i32, ptr %p
  %second = load [5 x i32], ptr %table
  store [5 x i32] %second, ptr %copy
  %q = getelementptr inbounds i32, ptr %copy, i32 %j
  %b = load i32, ptr %q
  %sum = add i32 %a, %b
  ret i32 %sum
}

define i32 @written(ptr noalias %table, i32 %i, i32 %j) {
  %copy = alloca [5 x i32]
  %first = load [5 x i32], ptr %table
  store [5 x i32] %first, ptr %copy
  store i32 7, ptr %table
  %p = getelementptr inbounds i32, ptr %copy, i32 %i
  %a = load i32, ptr %p
  %second = load [5 x i32], ptr %table
  store [5 x i32] %second, ptr %copy
  %q = getelementptr inbounds i32, ptr %copy, i32 %j
  %b = load i32, ptr %q
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK: define i32 @unchanged(ptr noalias %table, i32 %i, i32 %j) {
; CHECK: %p = getelementptr inbounds i32, ptr %table, i32 %i
; CHECK: %a = load i32, ptr %p, align 4
; CHECK: %q = getelementptr inbounds i32, ptr %table, i32 %j
; CHECK: %b = load i32, ptr %q, align 4
; CHECK: %sum = add i32 %a, %b
; CHECK: ret i32 %sum
; CHECK: }
; CHECK: define i32 @written(ptr noalias %table, i32 %i, i32 %j) {
; CHECK: %copy = alloca [5 x i32]
; CHECK: %1 = getelementptr inbounds [5 x i32], ptr %copy, i32 0, i32 %i
; CHECK: %2 = getelementptr inbounds [5 x i32], ptr %copy, i32 0, i32 %j
; CHECK: %first.i0 = load i32, ptr %table, align 4
; CHECK: %3 = getelementptr inbounds [5 x i32], ptr %copy, i32 0, i32 0
; CHECK: store i32 %first.i0, ptr %3, align 4
; CHECK: %4 = getelementptr i32, ptr %table, i32 1
; CHECK: %first.i1 = load i32, ptr %4, align 4
; CHECK: %5 = getelementptr inbounds [5 x i32], ptr %copy, i32 0, i32 1
; CHECK: store i32 %first.i1, ptr %5, align 4
; CHECK: %6 = getelementptr i32, ptr %table, i32 2
; CHECK: %first.i2 = load i32, ptr %6, align 4
; CHECK: %7 = getelementptr inbounds [5 x i32], ptr %copy, i32 0, i32 2
; CHECK: store i32 %first.i2, ptr %7, align 4
; CHECK: %8 = getelementptr i32, ptr %table, i32 3
; CHECK: %first.i3 = load i32, ptr %8, align 4
; CHECK: %9 = getelementptr inbounds [5 x i32], ptr %copy, i32 0, i32 3
; CHECK: store i32 %first.i3, ptr %9, align 4
; CHECK: %10 = getelementptr i32, ptr %table, i32 4
; CHECK: %first.i4 = load i32, ptr %10, align 4
; CHECK: %11 = getelementptr inbounds [5 x i32], ptr %copy, i32 0, i32 4
; CHECK: store i32 %first.i4, ptr %11, align 4
; CHECK: store i32 7, ptr %table, align 4
; CHECK: %a = load i32, ptr %1, align 4
; CHECK: store i32 7, ptr %3, align 4
; CHECK: %b = load i32, ptr %2, align 4
; CHECK: %sum = add i32 %a, %b
; CHECK: ret i32 %sum
; CHECK: }
