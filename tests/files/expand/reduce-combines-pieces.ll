; The pieces are added lane by lane, so that one short reduction does.
; RUN: lanewise legalize --target spirv -O0 --keep-signatures %s
define i32 @total(<12 x i32> %v) {
  %sum = call i32 @llvm.vector.reduce.add.v12i32(<12 x i32> %v)
  ret i32 %sum
}
declare i32 @llvm.vector.reduce.add.v12i32(<12 x i32>)

; CHECK: define i32 @total(<12 x i32> %v) {
; CHECK: %1 = shufflevector <12 x i32> %v, <12 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
; CHECK: %2 = shufflevector <12 x i32> %v, <12 x i32> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
; CHECK: %3 = add <4 x i32> %1, %2
; CHECK: %4 = shufflevector <12 x i32> %v, <12 x i32> poison, <4 x i32> <i32 8, i32 9, i32 10, i32 11>
; CHECK: %5 = add <4 x i32> %3, %4
; CHECK: %sum = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %5)
; CHECK: ret i32 %sum
; CHECK: }
; CHECK: declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
