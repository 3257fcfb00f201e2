; copy-read-in-arms.ll: two of three arms read one field of a copy, so it is loaded once, where the copy was made.
; RUN: lanewise legalize --target=dxil %s
define float @range(ptr noalias %light, i32 %kind) {
entry:
  %copy = alloca { float, float }
  %whole = load { float, float }, ptr %light
  store { float, float } %whole, ptr %copy
  switch i32 %kind, label %sun [ i32 1, label %point
                                 i32 2, label %spot ]
point:
  %a = load float, ptr %copy
  ret float %a
spot:
  %b = load float, ptr %copy
  %twice = fadd float %b, 1.0
  ret float %twice
sun:
  ret float 0.0
}

; CHECK: define float @range(ptr noalias %light, i32 %kind) {
; CHECK: entry:
; CHECK: %whole.i0 = load float, ptr %light, align 4
; CHECK: switch i32 %kind, label %sun [
; CHECK: i32 1, label %point
; CHECK: i32 2, label %spot
; CHECK: ]
; CHECK: point:
; CHECK: ret float %whole.i0
; CHECK: spot:
; CHECK: %twice = fadd float %whole.i0, 1.000000e+00
; CHECK: ret float %twice
; CHECK: sun:
; CHECK: ret float 0.000000e+00
; CHECK: }
