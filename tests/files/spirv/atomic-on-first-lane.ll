; InstCombine drops the last index of `InterlockedAdd(pairs[i].x, 1)`, since it is 0.
; RUN: lanewise legalize --target spirv -O0 --keep-signatures %s
@pairs = addrspace(3) global [4 x <2 x i32>] poison
@pair = addrspace(3) global <2 x i32> poison
@bins = addrspace(3) global [4 x { i32, float }] poison
@rows = addrspace(3) global [4 x [3 x i32]] poison
define i32 @update(i64 %i) {
  %whole = getelementptr inbounds [4 x <2 x i32>], ptr addrspace(3) @pairs, i64 0, i64 %i
  %a = atomicrmw add ptr addrspace(3) %whole, i32 1 syncscope("workgroup") monotonic
  %bin = getelementptr inbounds [4 x { i32, float }], ptr addrspace(3) @bins, i64 0, i64 %i
  %b = atomicrmw umax ptr addrspace(3) %bin, i32 %a syncscope("workgroup") monotonic
  %row = getelementptr inbounds [4 x [3 x i32]], ptr addrspace(3) @rows, i64 0, i64 2
  %c = atomicrmw or ptr addrspace(3) %row, i32 %b syncscope("workgroup") monotonic
  %flat = getelementptr inbounds <2 x i32>, ptr addrspace(3) @pairs, i64 %i
  %d = atomicrmw xor ptr addrspace(3) %flat, i32 %c syncscope("workgroup") monotonic
  %lane = getelementptr inbounds [4 x <2 x i32>], ptr addrspace(3) @pairs, i64 0, i64 %i, i64 0
  %e = atomicrmw and ptr addrspace(3) %lane, i32 %d syncscope("workgroup") monotonic
  %f = atomicrmw add ptr addrspace(3) @pair, i32 %e syncscope("workgroup") monotonic
  ret i32 %f
}

; CHECK: @pairs = addrspace(3) global [4 x <2 x i32>] poison
; CHECK: @pair = addrspace(3) global <2 x i32> poison
; CHECK: @bins = addrspace(3) global [4 x { i32, float }] poison
; CHECK: @rows = addrspace(3) global [4 x [3 x i32]] poison
; CHECK: define i32 @update(i64 %i) {
; CHECK: %1 = getelementptr [4 x <2 x i32>], ptr addrspace(3) @pairs, i32 0, i64 %i, i64 0
; CHECK: %a = atomicrmw add ptr addrspace(3) %1, i32 1 syncscope("workgroup") monotonic
; CHECK: %2 = getelementptr [4 x { i32, float }], ptr addrspace(3) @bins, i32 0, i64 %i, i32 0
; CHECK: %b = atomicrmw umax ptr addrspace(3) %2, i32 %a syncscope("workgroup") monotonic
; CHECK: %3 = getelementptr inbounds [4 x [3 x i32]], ptr addrspace(3) @rows, i32 0, i32 2, i32 0
; CHECK: %c = atomicrmw or ptr addrspace(3) %3, i32 %b syncscope("workgroup") monotonic
; CHECK: %d = atomicrmw xor ptr addrspace(3) %1, i32 %c syncscope("workgroup") monotonic
; CHECK: %4 = getelementptr [4 x <2 x i32>], ptr addrspace(3) @pairs, i32 0, i64 %i, i64 0
; CHECK: %e = atomicrmw and ptr addrspace(3) %4, i32 %d syncscope("workgroup") monotonic
; CHECK: %5 = getelementptr inbounds <2 x i32>, ptr addrspace(3) @pair, i32 0, i32 0
; CHECK: %f = atomicrmw add ptr addrspace(3) %5, i32 %e syncscope("workgroup") monotonic
; CHECK: ret i32 %f
; CHECK: }
