; The bits of an address are not known until it is linked.
; RUN: lanewise legalize --target dxil -O0 %s
; ERROR: whose bits are not known
@x = global i32 0
@g = global { i8, i64 } { i8 1, i64 ptrtoint (ptr @x to i64) }
define i64 @f() {
  %v = load i64, ptr getelementptr inbounds (i8, ptr @g, i32 8)
  ret i64 %v
}
