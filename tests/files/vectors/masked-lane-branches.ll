; A lane with an unknown mask gets a branch. Lane 2 lies past the variable, so it must be off, and has no code.
; RUN: lanewise legalize --target dxil -O0 %s
@pair = internal addrspace(3) global [2 x float] undef
define void @put(<3 x float> %v, <3 x i1> %on) {
  %mask = insertelement <3 x i1> %on, i1 true, i32 0
  call void @llvm.masked.store(<3 x float> %v, ptr addrspace(3) align 4 @pair, <3 x i1> %mask)
  ret void
}

; CHECK: @pair = internal addrspace(3) global [2 x float] undef
; CHECK: define void @put(<3 x float> %v, <3 x i1> %on) {
; CHECK: %1 = extractelement <3 x float> %v, i64 0
; CHECK: store float %1, ptr addrspace(3) getelementptr ([2 x float], ptr addrspace(3) @pair, i32 0, i32 0), align 4
; CHECK: %2 = extractelement <3 x i1> %on, i64 1
; CHECK: br i1 %2, label %lane, label %lane.done
; CHECK: lane:
; CHECK: %3 = extractelement <3 x float> %v, i64 1
; CHECK: store float %3, ptr addrspace(3) getelementptr ([2 x float], ptr addrspace(3) @pair, i32 0, i32 1), align 4
; CHECK: br label %lane.done
; CHECK: lane.done:
; CHECK: ret void
; CHECK: }
