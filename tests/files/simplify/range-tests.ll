; range-tests.ll: two tests of one value become one, also with tests of other lanes between them.
; RUN: lanewise legalize --target dxil -O1 %s
define i1 @lanes_apart(i32 %x, i32 %y) {
  %x0 = icmp slt i32 %x, 0
  %y0 = icmp slt i32 %y, 0
  %x1 = icmp sge i32 %x, 12
  %y1 = icmp sge i32 %y, 10
  %c = select i1 %x1, i1 true, i1 %y1
  %b = select i1 %y0, i1 true, i1 %c
  %a = select i1 %x0, i1 true, i1 %b
  ret i1 %a
}

define i1 @nested_to_the_left(i1 %c, i32 %x) {
  %x0 = icmp sgt i32 %x, 2
  %x1 = icmp slt i32 %x, 9
  %a = select i1 %c, i1 %x0, i1 false
  %b = select i1 %a, i1 %x1, i1 false
  ret i1 %b
}

define i1 @all_lanes(<3 x i32> %v) {
  %low = icmp sge <3 x i32> %v, zeroinitializer
  %high = icmp slt <3 x i32> %v, splat (i32 8)
  %a = call i1 @llvm.dx.all.v3i1(<3 x i1> %low)
  %b = call i1 @llvm.dx.all.v3i1(<3 x i1> %high)
  %inside = select i1 %a, i1 %b, i1 false
  ret i1 %inside
}

; A NaN fails both tests, so the joined one is ordered: DXC marks every comparison as `fast`.
define float @off_screen(float %u, float %colour) {
  %left = fcmp nnan olt float %u, 0.0
  %right = fcmp nnan olt float 1.0, %u
  %a = select i1 %right, float 0.0, float %colour
  %b = select i1 %left, float 0.0, float %a
  ret float %b
}

; A NaN is neither below 0 nor above 1, but `saturate` changes it.
define i1 @may_be_nan(float %u) {
  %left = fcmp olt float %u, 0.0
  %right = fcmp ogt float %u, 1.0
  %outside = select i1 %left, i1 true, i1 %right
  ret i1 %outside
}

define i1 @empty_range(i32 %x) {
  %a = icmp sge i32 %x, 9
  %b = icmp slt i32 %x, 2
  %both = select i1 %a, i1 %b, i1 false
  ret i1 %both
}

declare i1 @llvm.dx.all.v3i1(<3 x i1>)

; CHECK: define i1 @lanes_apart(i32 %x, i32 %y) {
; CHECK: %1 = icmp uge i32 %x, 12
; CHECK: %2 = icmp uge i32 %y, 10
; CHECK: %a = select i1 %1, i1 true, i1 %2
; CHECK: ret i1 %a
; CHECK: }
; CHECK: define i1 @nested_to_the_left(i1 %c, i32 %x) {
; CHECK: %1 = add i32 %x, -3
; CHECK: %2 = icmp ult i32 %1, 6
; CHECK: %b = select i1 %c, i1 %2, i1 false
; CHECK: ret i1 %b
; CHECK: }
; CHECK: define i1 @all_lanes(<3 x i32> %v) {
; CHECK: %1 = extractelement <3 x i32> %v, i64 0
; CHECK: %2 = extractelement <3 x i32> %v, i64 1
; CHECK: %3 = extractelement <3 x i32> %v, i64 2
; CHECK: %4 = call i32 @dx.op.binary.i32(i32 39, i32 %1, i32 %2) #0
; CHECK: %5 = call i32 @dx.op.binary.i32(i32 39, i32 %4, i32 %3) #0
; CHECK: %inside = icmp ult i32 %5, 8
; CHECK: ret i1 %inside
; CHECK: }
; CHECK: define float @off_screen(float %u, float %colour) {
; CHECK: %1 = call float @dx.op.unary.f32(i32 7, float %u) #0
; CHECK: %2 = fcmp one float %u, %1
; CHECK: %b = select i1 %2, float 0.000000e+00, float %colour
; CHECK: ret float %b
; CHECK: }
; CHECK: define i1 @may_be_nan(float %u) {
; CHECK: %left = fcmp olt float %u, 0.000000e+00
; CHECK: %right = fcmp ogt float %u, 1.000000e+00
; CHECK: %outside = select i1 %left, i1 true, i1 %right
; CHECK: ret i1 %outside
; CHECK: }
; CHECK: define i1 @empty_range(i32 %x) {
; CHECK: %a = icmp sge i32 %x, 9
; CHECK: %b = icmp slt i32 %x, 2
; CHECK: %both = select i1 %a, i1 %b, i1 false
; CHECK: ret i1 %both
; CHECK: }
; CHECK: declare i32 @dx.op.binary.i32(i32, i32, i32) #0
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
