; A volatile load reads every lane, so the padding that it reaches is not packed away.
; RUN: lanewise legalize --target dxil -O1 %s
@rows = internal global [2 x <3 x float>] zeroinitializer

define float @f() {
  %v = load volatile <4 x float>, ptr @rows, align 16
  %x = extractelement <4 x float> %v, i32 0
  ret float %x
}

; CHECK: @rows.scalarized.1dim = internal global [8 x float] zeroinitializer, align 16
; CHECK: define float @f() {
; CHECK: %1 = load volatile float, ptr getelementptr inbounds ([8 x float], ptr @rows.scalarized.1dim, i32 0, i32 0), align 4
; CHECK: %2 = load volatile float, ptr getelementptr inbounds ([8 x float], ptr @rows.scalarized.1dim, i32 0, i32 1), align 4
; CHECK: %3 = load volatile float, ptr getelementptr inbounds ([8 x float], ptr @rows.scalarized.1dim, i32 0, i32 2), align 4
; CHECK: %4 = load volatile float, ptr getelementptr inbounds ([8 x float], ptr @rows.scalarized.1dim, i32 0, i32 3), align 4
; CHECK: ret float %1
; CHECK: }
