; barrier-publishes-memory.ll: other threads read and write group memory at a barrier, but not an alloca.
; RUN: lanewise legalize --target=dxil %s
@tile = addrspace(3) global i32 0
define i32 @f(i32 %a, i32 %i) {
  %own = alloca [2 x i32]
  %k = and i32 %i, 1
  %cell = getelementptr inbounds [2 x i32], ptr %own, i32 0, i32 %k
  store i32 %a, ptr %cell
  store i32 %a, ptr addrspace(3) @tile
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %theirs = load i32, ptr addrspace(3) @tile
  %ours = load i32, ptr %cell
  store i32 0, ptr addrspace(3) @tile
  %sum = add i32 %theirs, %ours
  ret i32 %sum
}

; CHECK: @tile = addrspace(3) global i32 0
; CHECK: define i32 @f(i32 %a, i32 %i) {
; CHECK: store i32 %a, ptr addrspace(3) @tile, align 4
; CHECK: call void @dx.op.barrier(i32 80, i32 9) #0
; CHECK: %theirs = load i32, ptr addrspace(3) @tile, align 4
; CHECK: store i32 0, ptr addrspace(3) @tile, align 4
; CHECK: %sum = add i32 %theirs, %a
; CHECK: ret i32 %sum
; CHECK: }
; CHECK: declare void @dx.op.barrier(i32, i32) #0
; CHECK: attributes #0 = { nounwind noduplicate }
