; Without `inbounds` an offset may wrap: with 32-bit pointers, the index 0x40000001 reaches element 1. An index that is
; known to be small needs no mask.
; RUN: lanewise legalize --target dxil %s
target datalayout = "e-p:32:32"
define i32 @read(i32 %i, i32 %a, i32 %b) {
  %cells = alloca [2 x i32]
  %second = getelementptr [2 x i32], ptr %cells, i32 0, i32 1
  store i32 %a, ptr %cells
  store i32 %b, ptr %second
  %place = getelementptr [2 x i32], ptr %cells, i32 0, i32 %i
  %cell = load i32, ptr %place
  ret i32 %cell
}

define i32 @write(i32 %i, i32 %a, i32 %b) {
  %cells = alloca [2 x i32]
  %second = getelementptr [2 x i32], ptr %cells, i32 0, i32 1
  store i32 %a, ptr %cells
  store i32 %b, ptr %second
  %place = getelementptr [2 x i32], ptr %cells, i32 0, i32 %i
  store i32 7, ptr %place
  %low = load i32, ptr %cells
  %high = load i32, ptr %second
  %cell = sub i32 %low, %high
  ret i32 %cell
}

define i32 @bounded(i32 %n, i32 %a, i32 %b) {
  %cells = alloca [2 x i32]
  %second = getelementptr [2 x i32], ptr %cells, i32 0, i32 1
  store i32 %a, ptr %cells
  store i32 %b, ptr %second
  %i = lshr i32 %n, 8
  %place = getelementptr [2 x i32], ptr %cells, i32 0, i32 %i
  %cell = load i32, ptr %place
  ret i32 %cell
}

; CHECK: define i32 @read(i32 %i, i32 %a, i32 %b) {
; CHECK: %1 = and i32 %i, 1073741823
; CHECK: %2 = icmp eq i32 %1, 1
; CHECK: %cell = select i1 %2, i32 %b, i32 %a
; CHECK: ret i32 %cell
; CHECK: }
; CHECK: define i32 @write(i32 %i, i32 %a, i32 %b) {
; CHECK: %1 = and i32 %i, 1073741823
; CHECK: %2 = icmp eq i32 %1, 0
; CHECK: %3 = select i1 %2, i32 7, i32 %a
; CHECK: %4 = icmp eq i32 %1, 1
; CHECK: %5 = select i1 %4, i32 7, i32 %b
; CHECK: %cell = sub i32 %3, %5
; CHECK: ret i32 %cell
; CHECK: }
; CHECK: define i32 @bounded(i32 %n, i32 %a, i32 %b) {
; CHECK: %i = lshr i32 %n, 8
; CHECK: %1 = icmp eq i32 %i, 1
; CHECK: %cell = select i1 %1, i32 %b, i32 %a
; CHECK: ret i32 %cell
; CHECK: }
