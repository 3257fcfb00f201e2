; Two equal wave ops in one block are one. After a `discard`, or in another block, other threads may take part.
; RUN: lanewise legalize --target dxil %s
define void @sums(i32 %a, i1 %c, ptr %out) convergent {
entry:
  %first = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %a)
  store volatile i32 %first, ptr %out
  %again = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %a)
  store volatile i32 %again, ptr %out
  call void @llvm.dx.discard(i1 %c)
  %survivors = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %a)
  store volatile i32 %survivors, ptr %out
  %odd = trunc i32 %a to i1
  br i1 %odd, label %then, label %done
then:
  %some = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %a)
  store volatile i32 %some, ptr %out
  br label %done
done:
  ret void
}

declare i32 @llvm.dx.wave.reduce.sum.i32(i32) convergent nounwind willreturn memory(none)
declare void @llvm.dx.discard(i1) nounwind

; CHECK: define void @sums(i32 %a, i1 %c, ptr %out) convergent {
; CHECK: entry:
; CHECK: %first = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %a, i8 0, i8 0) #0
; CHECK: store volatile i32 %first, ptr %out, align 4
; CHECK: store volatile i32 %first, ptr %out, align 4
; CHECK: call void @dx.op.discard(i32 82, i1 %c) #0
; CHECK: %survivors = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %a, i8 0, i8 0) #0
; CHECK: store volatile i32 %survivors, ptr %out, align 4
; CHECK: %odd = trunc i32 %a to i1
; CHECK: br i1 %odd, label %then, label %done
; CHECK: then:
; CHECK: %some = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %a, i8 0, i8 0) #0
; CHECK: store volatile i32 %some, ptr %out, align 4
; CHECK: br label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
; CHECK: declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8) #0
; CHECK: declare void @dx.op.discard(i32, i1) #0
; CHECK: attributes #0 = { nounwind }
