; A switch on a long integer tests the number of its case, and an index is cut to the width of an address.
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @f(ptr %p) {
entry:
  %x = load i65, ptr %p
  switch i65 %x, label %other [ i65 18446744073709551616, label %top ]
top:
  ret i32 1
other:
  %i = lshr i65 %x, 63
  %at = getelementptr i32, ptr %p, i65 %i
  %r = load i32, ptr %at
  ret i32 %r
}

; CHECK: define i32 @f(ptr %p) {
; CHECK: entry:
; CHECK: %x.i0 = load i32, ptr %p, align 8
; CHECK: %0 = getelementptr i32, ptr %p, i32 1
; CHECK: %x.i1 = load i32, ptr %0, align 4
; CHECK: %1 = getelementptr i32, ptr %p, i32 2
; CHECK: %2 = load i8, ptr %1, align 8
; CHECK: %3 = zext i8 %2 to i32
; CHECK: %x.i2 = and i32 %3, 1
; CHECK: %4 = icmp eq i32 %x.i2, 1
; CHECK: %5 = icmp eq i32 %x.i1, 0
; CHECK: %6 = icmp eq i32 %x.i0, 0
; CHECK: %7 = and i1 %5, %6
; CHECK: %8 = and i1 %4, %7
; CHECK: %9 = select i1 %8, i32 1, i32 0
; CHECK: switch i32 %9, label %other [
; CHECK: i32 1, label %top
; CHECK: ]
; CHECK: top:
; CHECK: ret i32 1
; CHECK: other:
; CHECK: %10 = lshr i32 %x.i1, 31
; CHECK: %11 = and i32 %x.i2, 1
; CHECK: %12 = shl i32 %11, 1
; CHECK: %i.i0 = or i32 %10, %12
; CHECK: %at = getelementptr i32, ptr %p, i32 %i.i0
; CHECK: %r = load i32, ptr %at, align 4
; CHECK: ret i32 %r
; CHECK: }
