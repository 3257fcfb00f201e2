target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%struct.Pair = type { float, i32 }
%dx.types.Handle = type { i8* }
%struct.Hidden = type opaque
%"class.Buffer<vector<float, 4> >" = type { <4 x float> }

@shared = external addrspace(3) global [4 x float], align 4
@halves = internal unnamed_addr constant [2 x half] [half 0xH3C00, half 0xH8000]
@doubles = internal constant [2 x double] [double -0.000000e+00, double 0x7FF8000000000001]
@extremes = internal constant [3 x i64] [i64 -9223372036854775808, i64 9223372036854775807, i64 -1]
@text = private constant [3 x i8] c"a\22\00"
@pair = hidden global %struct.Pair { float 1.000000e+00, i32 undef }
@packed = externally_initialized global <{ i1, i16 }> <{ i1 true, i16 -2 }>
@second = global i32* getelementptr inbounds (%struct.Pair, %struct.Pair* @pair, i32 0, i32 1)
@"\01?buffer@@3V" = external constant %dx.types.Handle
@0 = internal global [2 x <2 x i32>] zeroinitializer
@llvm.global_ctors = appending global [1 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 65535, void ()* @start, i8* null }]

define internal void @start() #0 {
  ret void
}

define <2 x float> @vectors(<4 x float> %v, i32) #0 {
  %2 = extractelement <4 x float> %v, i32 %0
  %3 = insertelement <4 x float> <float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00>, float %2, i64 1
  %4 = fcmp fast uno <4 x float> %3, %v
  %5 = select <4 x i1> %4, <4 x float> %v, <4 x float> zeroinitializer
  %6 = shufflevector <4 x float> %5, <4 x float> undef, <2 x i32> <i32 3, i32 undef>
  %7 = frem nnan arcp <2 x float> %6, %6
  ret <2 x float> %7
}

define zeroext i1 @memory(%struct.Pair* noalias nocapture dereferenceable(8) %p, i32 %i) #1 {
"first block":
  %local = alloca [4 x i32], align 16
  %0 = bitcast [4 x i32]* %local to i8*
  %several = alloca float, i32 %i
  call void @llvm.lifetime.start(i64 16, i8* %0)
  %at = getelementptr [4 x float], [4 x float] addrspace(3)* @shared, i32 0, i32 %i, !dx.nonuniform !6
  %1 = bitcast float addrspace(3)* %at to i32 addrspace(3)*
  %old = atomicrmw umax i32 addrspace(3)* %1, i32 %i seq_cst
  %both = cmpxchg weak volatile i32 addrspace(3)* %1, i32 %old, i32 7 acq_rel monotonic
  %seen = load atomic i32, i32 addrspace(3)* %1 acquire, align 4
  store atomic volatile i32 %seen, i32 addrspace(3)* bitcast (float addrspace(3)* getelementptr inbounds ([4 x float], [4 x float] addrspace(3)* @shared, i32 0, i32 2) to i32 addrspace(3)*) release, align 4
  fence seq_cst
  %far = addrspacecast float addrspace(3)* %at to float*
  %same = icmp eq float* %far, %several
  %either = select i1 %same, float* %far, float* null
  %x = load volatile float, float* %either, align 4
  %whole = insertvalue %struct.Pair undef, float %x, 0
  store %struct.Pair %whole, %struct.Pair* %p
  %pointer = load i32*, i32** @second
  store i32 add (i32 ptrtoint (%struct.Pair* @pair to i32), i32 4), i32* %pointer
  %done = extractvalue { i32, i1 } %both, 1
  ret i1 %done
}

define i32 @flow(i32 %n) #0 {
  br label %define

use:
  %forward = icmp slt i32 %late, %n
  %wide = sext i32 %late to i64
  %called = tail call fastcc i32 @imported(i32 %late, %struct.Hidden* undef) #2, !dx.precise !6
  br i1 %forward, label %define, label %1, !llvm.loop !7

define:
  %"7" = phi i32 [ -1, %0 ], [ %called, %use ]
  %sum = add nuw nsw i32 %"7", 1
  %late = ashr exact i32 %sum, 1
  switch i32 %late, label %use [
    i32 -5, label %1
    i32 9, label %2
  ]

; <label>:1
  ret i32 %late

; <label>:2
  unreachable
}

declare fastcc i32 @imported(i32, %struct.Hidden*) #2

declare void @llvm.lifetime.start(i64, i8* nocapture) #0

attributes #0 = { nounwind }
attributes #1 = { noinline nounwind "fp32-denorm-mode"="ftz" "waveops-include-helper-lanes" }
attributes #2 = { nounwind readnone }

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!notes = !{!2, !5}
!0 = !{i32 1, i32 6}
!1 = !{!"lib", i32 6, i32 6}
!2 = !{!3, null, !4, !"", !"caf\C3\A9", void ()* @start, [2 x i32] [i32 1, i32 2], %struct.Pair undef}
!3 = !{%"class.Buffer<vector<float, 4> >"* undef, [2 x %struct.Pair] addrspace(2)* undef}
!4 = !{%"class.Buffer<vector<float, 4> >"* bitcast (%dx.types.Handle* @"\01?buffer@@3V" to %"class.Buffer<vector<float, 4> >"*)}
!5 = !{}
!6 = !{i32 1}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.unroll.disable"}
