; store-to-small-array.ll: `v[axis] = 1` is a select for each lane.
; RUN: lanewise legalize --target=dxil %s
target datalayout = "e-p:32:32-v96:32"
define <3 x float> @set_lane(<3 x float> %v, i32 %axis) {
  %local = alloca <3 x float>
  store <3 x float> %v, ptr %local
  %lane = getelementptr inbounds float, ptr %local, i32 %axis
  store float 1.0, ptr %lane
  %result = load <3 x float>, ptr %local
  ret <3 x float> %result
}

; CHECK: define <3 x float> @set_lane(<3 x float> %v, i32 %axis) {
; CHECK: %1 = extractelement <3 x float> %v, i64 0
; CHECK: %2 = extractelement <3 x float> %v, i64 1
; CHECK: %3 = extractelement <3 x float> %v, i64 2
; CHECK: %4 = icmp eq i32 %axis, 0
; CHECK: %5 = select i1 %4, float 1.000000e+00, float %1
; CHECK: %6 = icmp eq i32 %axis, 1
; CHECK: %7 = select i1 %6, float 1.000000e+00, float %2
; CHECK: %8 = icmp eq i32 %axis, 2
; CHECK: %9 = select i1 %8, float 1.000000e+00, float %3
; CHECK: %10 = insertelement <3 x float> poison, float %5, i64 0
; CHECK: %11 = insertelement <3 x float> %10, float %7, i64 1
; CHECK: %12 = insertelement <3 x float> %11, float %9, i64 2
; CHECK: ret <3 x float> %12
; CHECK: }
