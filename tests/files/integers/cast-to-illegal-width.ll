; The target has these ops, but not the integers that they give.
; RUN: lanewise legalize --target opencl -O0 %s
define i32 @saturate(float %x) {
  %r = call i24 @llvm.fptosi.sat.i24.f32(float %x)
  %word = sext i24 %r to i32
  ret i32 %word
}
define i32 @order(i32 %a, i32 %b) {
  %r = call i2 @llvm.scmp.i2.i32(i32 %a, i32 %b)
  %word = sext i2 %r to i32
  ret i32 %word
}
define i32 @round(float %x) {
  %r = call i24 @llvm.lround.i24.f32(float %x)
  %word = sext i24 %r to i32
  ret i32 %word
}

; CHECK: define i32 @saturate(float %x) {
; CHECK: %1 = fcmp oge float %x, 8.388608e+06
; CHECK: %2 = fcmp ole float %x, -8.388608e+06
; CHECK: %3 = fcmp uno float %x, %x
; CHECK: %4 = fptosi float %x to i32
; CHECK: %5 = select i1 %3, i32 0, i32 %4
; CHECK: %6 = select i1 %2, i32 -8388608, i32 %5
; CHECK: %word = select i1 %1, i32 8388607, i32 %6
; CHECK: ret i32 %word
; CHECK: }
; CHECK: define i32 @order(i32 %a, i32 %b) {
; CHECK: %1 = icmp sgt i32 %a, %b
; CHECK: %2 = zext i1 %1 to i32
; CHECK: %3 = icmp slt i32 %a, %b
; CHECK: %4 = zext i1 %3 to i32
; CHECK: %5 = sub i32 %2, %4
; CHECK: %6 = shl i32 %5, 30
; CHECK: %word = ashr i32 %6, 30
; CHECK: ret i32 %word
; CHECK: }
; CHECK: define i32 @round(float %x) {
; CHECK: %1 = call float @llvm.round.f32(float %x)
; CHECK: %2 = fcmp oge float %1, 8.388608e+06
; CHECK: %3 = fcmp ole float %1, -8.388608e+06
; CHECK: %4 = fcmp uno float %1, %1
; CHECK: %5 = fptosi float %1 to i32
; CHECK: %6 = select i1 %4, i32 0, i32 %5
; CHECK: %7 = select i1 %3, i32 -8388608, i32 %6
; CHECK: %word = select i1 %2, i32 8388607, i32 %7
; CHECK: ret i32 %word
; CHECK: }
; CHECK: declare float @llvm.round.f32(float)
