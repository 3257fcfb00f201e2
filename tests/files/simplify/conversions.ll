; conversions.ll: floats that stand for whole numbers or for booleans.
; RUN: lanewise legalize --target dxil -O1 %s
define i32 @floor_to_unsigned(float %x) {
  %floor = call float @llvm.floor.f32(float %x)
  %n = fptoui float %floor to i32
  ret i32 %n
}

define float @within_cell(float %x, ptr %cell) {
  %floor = call fast float @llvm.floor.f32(float %x)
  %n = fptosi float %floor to i32
  store i32 %n, ptr %cell
  %back = sitofp i32 %n to float
  %rest = fsub fast float %x, %back
  ret float %rest
}

; The floor of -0 is -0, and the integer has no such value.
define float @zero_has_a_sign(float %x, float %y, ptr %cell) {
  %floor = call float @llvm.floor.f32(float %x)
  %n = fptosi float %floor to i32
  store i32 %n, ptr %cell
  %back = sitofp i32 %n to float
  %product = fmul float %back, %y
  ret float %product
}

define float @lerp_by_step(float %a, float %b, i1 %c) {
  %step = select i1 %c, float 0.0, float 1.0
  %rise = fsub fast float %b, %a
  %scaled = fmul fast float %step, %rise
  %sum = fadd fast float %a, %scaled
  ret float %sum
}

define i32 @scale_by_step(i32 %n, i1 %c) {
  %step = select i1 %c, float 0.0, float 1.0
  %mask = fptosi float %step to i32
  %product = mul i32 %n, %mask
  ret i32 %product
}

define i32 @two_steps(float %x, float %y, float %z) {
  %c = fcmp nnan olt float %x, %y
  %d = fcmp nnan olt float %x, %z
  %first = select i1 %c, float 0.0, float 1.0
  %second = select i1 %d, float 0.0, float 1.0
  %both = fmul float %first, %second
  %mask = fptosi float %both to i32
  ret i32 %mask
}

define i1 @is_multiple(i32 %n) {
  %rest = srem i32 %n, 4
  %is_zero = icmp eq i32 %rest, 0
  ret i1 %is_zero
}

declare float @llvm.floor.f32(float)

; CHECK: define i32 @floor_to_unsigned(float %x) {
; CHECK: %n = fptoui float %x to i32
; CHECK: ret i32 %n
; CHECK: }
; CHECK: define float @within_cell(float %x, ptr %cell) {
; CHECK: %floor = call float @dx.op.unary.f32(i32 27, float %x) #0
; CHECK: %n = fptosi float %floor to i32
; CHECK: store i32 %n, ptr %cell, align 4
; CHECK: %rest = call float @dx.op.unary.f32(i32 22, float %x) #0
; CHECK: ret float %rest
; CHECK: }
; CHECK: define float @zero_has_a_sign(float %x, float %y, ptr %cell) {
; CHECK: %floor = call float @dx.op.unary.f32(i32 27, float %x) #0
; CHECK: %n = fptosi float %floor to i32
; CHECK: store i32 %n, ptr %cell, align 4
; CHECK: %back = sitofp i32 %n to float
; CHECK: %product = fmul float %back, %y
; CHECK: ret float %product
; CHECK: }
; CHECK: define float @lerp_by_step(float %a, float %b, i1 %c) {
; CHECK: %sum = select i1 %c, float %a, float %b
; CHECK: ret float %sum
; CHECK: }
; CHECK: define i32 @scale_by_step(i32 %n, i1 %c) {
; CHECK: %product = select i1 %c, i32 0, i32 %n
; CHECK: ret i32 %product
; CHECK: }
; CHECK: define i32 @two_steps(float %x, float %y, float %z) {
; CHECK: %1 = call float @dx.op.binary.f32(i32 35, float %y, float %z) #0
; CHECK: %2 = fcmp nnan olt float %x, %1
; CHECK: %mask = select i1 %2, i32 0, i32 1
; CHECK: ret i32 %mask
; CHECK: }
; CHECK: define i1 @is_multiple(i32 %n) {
; CHECK: %1 = and i32 %n, 3
; CHECK: %is_zero = icmp eq i32 %1, 0
; CHECK: ret i1 %is_zero
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: declare float @dx.op.binary.f32(i32, float, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
