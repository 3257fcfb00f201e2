; Writing a byte by reading its word would race with the threads that write the others.
; RUN: lanewise legalize --target dxil -O0 %s
; ERROR: has no store to part of a word of shared memory
@g = addrspace(3) global { i8, i8, i16 } zeroinitializer

define void @f(i8 %x) {
  store i8 %x, ptr addrspace(3) @g
  ret void
}
