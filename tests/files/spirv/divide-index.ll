; A flat index is divided into row and column. Indices by the variable's own types are left as they are.
; RUN: lanewise legalize --target spirv -O0 %s
@grid = addrspace(3) global [4 x [3 x i32]] poison
define i32 @flat(i32 %n) {
  %p = getelementptr i32, ptr addrspace(3) @grid, i32 %n
  %r = load i32, ptr addrspace(3) %p
  ret i32 %r
}
define i32 @typed(i32 %row, i32 %column) {
  %p = getelementptr [4 x [3 x i32]], ptr addrspace(3) @grid, i32 0, i32 %row, i32 %column
  %r = load i32, ptr addrspace(3) %p
  ret i32 %r
}

; CHECK: @grid = addrspace(3) global [4 x [3 x i32]] poison
; CHECK: define i32 @flat(i32 %n) {
; CHECK: %1 = udiv i32 %n, 3
; CHECK: %2 = urem i32 %n, 3
; CHECK: %3 = getelementptr [4 x [3 x i32]], ptr addrspace(3) @grid, i32 0, i32 %1, i32 %2
; CHECK: %r = load i32, ptr addrspace(3) %3, align 4
; CHECK: ret i32 %r
; CHECK: }
; CHECK: define i32 @typed(i32 %row, i32 %column) {
; CHECK: %1 = getelementptr [4 x [3 x i32]], ptr addrspace(3) @grid, i32 0, i32 %row, i32 %column
; CHECK: %r = load i32, ptr addrspace(3) %1, align 4
; CHECK: ret i32 %r
; CHECK: }
