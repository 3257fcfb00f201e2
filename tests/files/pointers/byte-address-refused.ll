; Without i8 no GEP gives an odd address for a callee.
; RUN: lanewise legalize --target dxil -O0 %s
; ERROR: no pointer to a single byte of a variable
@g = global [4 x i8] zeroinitializer

declare void @use(ptr)

define void @f() {
  call void @use(ptr getelementptr (i8, ptr @g, i32 1))
  ret void
}
