; The first element has the address of its variable, and still needs a typed path.
; RUN: lanewise legalize --target spirv -O0 --keep-signatures %s
@counts = addrspace(3) global [8 x i32] poison
@nested = addrspace(3) global { [2 x [2 x i32]], float } poison
@single = addrspace(3) global i32 poison
define i32 @update(i32 %n) {
  %first = getelementptr inbounds [8 x i32], ptr addrspace(3) @counts, i32 0, i32 0
  %a = atomicrmw add ptr addrspace(3) %first, i32 %n monotonic
  %b = atomicrmw umax ptr addrspace(3) @nested, i32 %a monotonic
  %c = atomicrmw or ptr addrspace(3) @single, i32 %b monotonic
  %pair = cmpxchg ptr addrspace(3) @counts, i32 %c, i32 0 monotonic monotonic
  %r = extractvalue { i32, i1 } %pair, 0
  ret i32 %r
}
define void @move() {
  %x = load atomic i32, ptr addrspace(3) @counts monotonic, align 4
  store atomic i32 %x, ptr addrspace(3) @nested monotonic, align 4
  ret void
}

; CHECK: @counts = addrspace(3) global [8 x i32] poison
; CHECK: @nested = addrspace(3) global { [2 x [2 x i32]], float } poison
; CHECK: @single = addrspace(3) global i32 poison
; CHECK: define i32 @update(i32 %n) {
; CHECK: %1 = getelementptr inbounds [8 x i32], ptr addrspace(3) @counts, i32 0, i32 0
; CHECK: %a = atomicrmw add ptr addrspace(3) %1, i32 %n monotonic
; CHECK: %2 = getelementptr inbounds { [2 x [2 x i32]], float }, ptr addrspace(3) @nested, i32 0, i32 0, i32 0, i32 0
; CHECK: %b = atomicrmw umax ptr addrspace(3) %2, i32 %a monotonic
; CHECK: %c = atomicrmw or ptr addrspace(3) @single, i32 %b monotonic
; CHECK: %3 = getelementptr inbounds [8 x i32], ptr addrspace(3) @counts, i32 0, i32 0
; CHECK: %pair = cmpxchg ptr addrspace(3) %3, i32 %c, i32 0 monotonic monotonic
; CHECK: %pair.i0 = extractvalue { i32, i1 } %pair, 0
; CHECK: ret i32 %pair.i0
; CHECK: }
; CHECK: define void @move() {
; CHECK: %1 = getelementptr inbounds [8 x i32], ptr addrspace(3) @counts, i32 0, i32 0
; CHECK: %x = load atomic i32, ptr addrspace(3) %1 monotonic, align 4
; CHECK: %2 = getelementptr inbounds { [2 x [2 x i32]], float }, ptr addrspace(3) @nested, i32 0, i32 0, i32 0, i32 0
; CHECK: store atomic i32 %x, ptr addrspace(3) %2 monotonic, align 4
; CHECK: ret void
; CHECK: }
