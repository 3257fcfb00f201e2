; A lane of `i1` shares its byte with the lanes that are off.
; RUN: lanewise legalize --target dxil %s
; ERROR: the lanes of a masked '<4 x i1>' have no addresses
define void @put(ptr %p, <4 x i1> %v, <4 x i1> %mask) {
  call void @llvm.masked.store(<4 x i1> %v, ptr %p, <4 x i1> %mask)
  ret void
}
