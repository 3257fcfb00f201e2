; The alloca ends at the restore.
; RUN: lanewise legalize --target opencl --keep-signatures %s
declare void @use(i32)
define i32 @f(i32 %n, i32 %i, i32 %j, i32 %a, ptr %q) {
  %s = call ptr @llvm.stacksave.p0()
  %v = alloca <4 x i32>, i32 %n
  %p = getelementptr <4 x i32>, ptr %v, i32 %i
  %w = load <4 x i32>, ptr %q
  store <4 x i32> %w, ptr %p
  %r = getelementptr <4 x i32>, ptr %v, i32 %j
  %x = load <4 x i32>, ptr %r
  call void @llvm.stackrestore.p0(ptr %s)
  %y = call <4 x i32> @get()
  %z = call <4 x i32> @get()
  %z2 = call <4 x i32> @get()
  %m = mul <4 x i32> %y, %z
  %m2 = xor <4 x i32> %m, %z2
  %t = add <4 x i32> %m2, %x
  %e = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %t)
  ret i32 %e
}
declare <4 x i32> @get()

; CHECK: define i32 @f(i32 %n, i32 %i, i32 %j, i32 %a, ptr %q) {
; CHECK: %s = call ptr @llvm.stacksave.p0()
; CHECK: %v = alloca <4 x i32>, i32 %n
; CHECK: %w = load <4 x i32>, ptr %q, align 16
; CHECK: %1 = sext i32 %i to i64
; CHECK: %2 = getelementptr <4 x i32>, ptr %v, i64 %1
; CHECK: store <4 x i32> %w, ptr %2, align 16
; CHECK: %3 = sext i32 %j to i64
; CHECK: %4 = getelementptr <4 x i32>, ptr %v, i64 %3
; CHECK: %x = load <4 x i32>, ptr %4, align 16
; CHECK: call void @llvm.stackrestore.p0(ptr %s)
; CHECK: %y = call <4 x i32> @get()
; CHECK: %z = call <4 x i32> @get()
; CHECK: %z2 = call <4 x i32> @get()
; CHECK: %m = mul <4 x i32> %y, %z
; CHECK: %m2 = xor <4 x i32> %m, %z2
; CHECK: %t = add <4 x i32> %m2, %x
; CHECK: %e = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %t)
; CHECK: ret i32 %e
; CHECK: }
; CHECK: declare <4 x i32> @get()
; CHECK: declare ptr @llvm.stacksave.p0()
; CHECK: declare void @llvm.stackrestore.p0(ptr)
; CHECK: declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
