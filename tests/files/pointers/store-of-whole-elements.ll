; Two words that fill a double of shared memory are joined, since a store of one alone would race.
; RUN: lanewise legalize --target spirv -O0 %s
@g = addrspace(3) global [2 x double] poison

define void @fires(<2 x i32> %words) {
  store <2 x i32> %words, ptr addrspace(3) @g
  ret void
}

; CHECK: @g = addrspace(3) global [2 x double] poison
; CHECK: define void @fires(<2 x i32> %words) {
; CHECK: %1 = extractelement <2 x i32> %words, i32 0
; CHECK: %2 = freeze i32 %1
; CHECK: %3 = zext i32 %2 to i64
; CHECK: %4 = extractelement <2 x i32> %words, i32 1
; CHECK: %5 = freeze i32 %4
; CHECK: %6 = zext i32 %5 to i64
; CHECK: %7 = shl i64 %6, 32
; CHECK: %8 = or i64 %3, %7
; CHECK: %9 = bitcast i64 %8 to double
; CHECK: %10 = getelementptr inbounds [2 x double], ptr addrspace(3) @g, i32 0, i32 0
; CHECK: store double %9, ptr addrspace(3) %10, align 8
; CHECK: ret void
; CHECK: }
