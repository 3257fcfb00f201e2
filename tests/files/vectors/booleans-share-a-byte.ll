; The lanes of a vector of booleans are loaded as one integer.
; RUN: lanewise legalize --target dxil -O0 %s
define i1 @second(ptr %p) {
  %v = load <8 x i1>, ptr %p, align 4
  %r = extractelement <8 x i1> %v, i32 1
  ret i1 %r
}

; CHECK: define i1 @second(ptr %p) {
; CHECK: %v.i0 = load i8, ptr %p, align 4
; CHECK: %1 = zext i8 %v.i0 to i32
; CHECK: %2 = lshr i32 %1, 1
; CHECK: %v.i1 = trunc i32 %2 to i1
; CHECK: ret i1 %v.i1
; CHECK: }
