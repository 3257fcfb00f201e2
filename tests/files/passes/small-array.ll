; A small array that is only read at a variable index becomes selects. One that is written there too stays.
; RUN: lanewise legalize --target dxil %s
define float @read(float %a, float %b, float %c, i32 %i, i32 %j) {
  %cells = alloca [3 x float]
  %second = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 1
  %third = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 2
  store float %a, ptr %cells
  store float %b, ptr %second
  store float %c, ptr %third
  %place = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 %i
  %cell = load float, ptr %place
  ret float %cell
}

define float @written(float %a, float %b, float %c, i32 %i, i32 %j) {
  %cells = alloca [3 x float]
  %second = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 1
  %third = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 2
  store float %a, ptr %cells
  store float %b, ptr %second
  store float %c, ptr %third
  %any = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 %j
  store float 0.0, ptr %any
  %place = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 %i
  %cell = load float, ptr %place
  ret float %cell
}

; CHECK: define float @read(float %a, float %b, float %c, i32 %i, i32 %j) {
; CHECK: %1 = icmp eq i32 %i, 1
; CHECK: %cell = select i1 %1, float %b, float %a
; CHECK: %2 = icmp eq i32 %i, 2
; CHECK: %cell.1 = select i1 %2, float %c, float %cell
; CHECK: ret float %cell.1
; CHECK: }
; CHECK: define float @written(float %a, float %b, float %c, i32 %i, i32 %j) {
; CHECK: %cells = alloca [3 x float]
; CHECK: %1 = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 0
; CHECK: store float %a, ptr %1, align 4
; CHECK: %2 = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 1
; CHECK: store float %b, ptr %2, align 4
; CHECK: %3 = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 2
; CHECK: store float %c, ptr %3, align 4
; CHECK: %4 = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 %j
; CHECK: store float 0.000000e+00, ptr %4, align 4
; CHECK: %5 = getelementptr inbounds [3 x float], ptr %cells, i32 0, i32 %i
; CHECK: %cell = load float, ptr %5, align 4
; CHECK: ret float %cell
; CHECK: }
