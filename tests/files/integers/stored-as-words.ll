; A variable of odd integers becomes words, on a target with byte addresses too.
; RUN: lanewise legalize --target opencl -O0 --keep-signatures %s
@g = global { i24, <3 x i4> } { i24 66051, <3 x i4> <i4 1, i4 2, i4 3> }

define i32 @f() {
  %x = load i24, ptr @g
  %r = zext i24 %x to i32
  ret i32 %r
}

; CHECK: @g.scalarized = global { i32, i16, i16 } { i32 66051, i16 801, i16 0 }, align 4
; CHECK: define i32 @f() {
; CHECK: %x.i0 = load i16, ptr getelementptr inbounds ({ i32, i16, i16 }, ptr @g.scalarized, i32 0, i32 0), align 2
; CHECK: %x.i2 = load i8, ptr getelementptr (i16, ptr getelementptr inbounds ({ i32, i16, i16 }, ptr @g.scalarized, i32 0, i32 0), i32 1), align 1
; CHECK: %1 = zext i16 %x.i0 to i32
; CHECK: %2 = zext i8 %x.i2 to i32
; CHECK: %3 = shl i32 %2, 16
; CHECK: %4 = or i32 %1, %3
; CHECK: %r = and i32 %4, 16777215
; CHECK: ret i32 %r
; CHECK: }
