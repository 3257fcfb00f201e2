; ModuleID = 'tint.hlsl'
source_filename = "tint.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

@_ZL7palette = internal unnamed_addr constant [3 x <2 x float>] [<2 x float> <float 1.000000e+00, float 5.000000e-01>, <2 x float> <float 2.500000e-01, float 7.500000e-01>, <2 x float> <float 0.000000e+00, float 1.000000e+00>], align 8

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <2 x float> @_Z4tintDv2_fif(<2 x float> noundef nofpclass(nan inf) %colour, i32 noundef %index, float noundef nofpclass(nan inf) %amount) local_unnamed_addr #0 {
entry:
  %arrayidx = getelementptr inbounds <2 x float>, ptr @_ZL7palette, i32 %index
  %0 = load <2 x float>, ptr %arrayidx, align 8, !tbaa !7
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %0, %colour
  %1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %amount)
  %splat.splatinsert = insertelement <2 x float> poison, float %1, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub, %splat.splat
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, %colour
  ret <2 x float> %add
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!5, !5, i64 0}
