; The frozen sum may have wrapped, and the comparison must agree with what is stored.
; RUN: lanewise legalize --target dxil %s
define i1 @below(i32 %x, ptr %out) {
  %sum = add nsw i32 %x, 3
  %frozen = freeze i32 %sum
  store i32 %frozen, ptr %out
  %below = icmp slt i32 %frozen, 10
  ret i1 %below
}

; CHECK: define i1 @below(i32 %x, ptr %out) {
; CHECK: %sum = add i32 %x, 3
; CHECK: store i32 %sum, ptr %out, align 4
; CHECK: %below = icmp slt i32 %sum, 10
; CHECK: ret i1 %below
; CHECK: }
