; ModuleID = 'blind/shadow_cascades.hlsl'
source_filename = "blind/shadow_cascades.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Cascade = type <{ <4 x float>, <4 x float>, float, float }>

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z12toLightSpaceA3_Dv4_fDv3_f(ptr noundef readonly byval([3 x <4 x float>]) align 16 captures(none) %rows, <3 x float> noundef nofpclass(nan inf) %position) local_unnamed_addr #0 {
entry:
  %0 = shufflevector <3 x float> %position, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit517 = insertelement <4 x float> %0, float 1.000000e+00, i64 3
  %1 = load <4 x float>, ptr %rows, align 16, !tbaa !8
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %1, <4 x float> %vecinit517)
  %vecinit6 = insertelement <3 x float> poison, float %hlsl.dot, i64 0
  %arrayidx7 = getelementptr inbounds nuw i8, ptr %rows, i32 16
  %2 = load <4 x float>, ptr %arrayidx7, align 16, !tbaa !8
  %hlsl.dot8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %2, <4 x float> %vecinit517)
  %vecinit9 = insertelement <3 x float> %vecinit6, float %hlsl.dot8, i64 1
  %arrayidx10 = getelementptr inbounds nuw i8, ptr %rows, i32 32
  %3 = load <4 x float>, ptr %arrayidx10, align 16, !tbaa !8
  %hlsl.dot11 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %3, <4 x float> %vecinit517)
  %vecinit12 = insertelement <3 x float> %vecinit9, float %hlsl.dot11, i64 2
  ret <3 x float> %vecinit12
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v4f32(<4 x float>, <4 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z10linearStepfff(float noundef nofpclass(nan inf) %low, float noundef nofpclass(nan inf) %high, float noundef nofpclass(nan inf) %x) local_unnamed_addr #2 {
entry:
  %sub = fsub reassoc nnan ninf nsz arcp afn float %x, %low
  %sub1 = fsub reassoc nnan ninf nsz arcp afn float %high, %low
  %div = fdiv reassoc nnan ninf nsz arcp afn float %sub, %sub1
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div)
  ret float %hlsl.saturate
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <4 x float> @_Z14splitDistancesfff(float noundef nofpclass(nan inf) %nearPlane, float noundef nofpclass(nan inf) %farPlane, float noundef nofpclass(nan inf) %lambda) local_unnamed_addr #2 {
entry:
  %div1 = fdiv reassoc nnan ninf nsz arcp afn float %farPlane, %nearPlane
  %sub = fsub reassoc nnan ninf nsz arcp afn float %farPlane, %nearPlane
  %invariant.op = fmul reassoc nnan ninf nsz arcp afn float %sub, 2.500000e-01
  %0 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1, float 2.500000e-01)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, %nearPlane
  %add3 = fadd reassoc nnan ninf nsz arcp afn float %invariant.op, %nearPlane
  %hlsl.lerp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %add3, float %mul, float %lambda)
  %splits.0.vec.insert = insertelement <4 x float> poison, float %hlsl.lerp, i64 0
  %sqrt = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %div1)
  %mul.1 = fmul reassoc nnan ninf nsz arcp afn float %sqrt, %nearPlane
  %mul2.reass.1 = fmul reassoc nnan ninf nsz arcp afn float %sub, 5.000000e-01
  %add3.1 = fadd reassoc nnan ninf nsz arcp afn float %mul2.reass.1, %nearPlane
  %hlsl.lerp.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %add3.1, float %mul.1, float %lambda)
  %splits.4.vec.insert = insertelement <4 x float> %splits.0.vec.insert, float %hlsl.lerp.1, i64 1
  %1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1, float 7.500000e-01)
  %mul.2 = fmul reassoc nnan ninf nsz arcp afn float %1, %nearPlane
  %mul2.reass.2 = fmul reassoc nnan ninf nsz arcp afn float %sub, 7.500000e-01
  %add3.2 = fadd reassoc nnan ninf nsz arcp afn float %mul2.reass.2, %nearPlane
  %hlsl.lerp.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %add3.2, float %mul.2, float %lambda)
  %splits.8.vec.insert = insertelement <4 x float> %splits.4.vec.insert, float %hlsl.lerp.2, i64 2
  %mul.3 = fmul reassoc nnan ninf nsz arcp afn float %div1, %nearPlane
  %hlsl.lerp.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %farPlane, float %mul.3, float %lambda)
  %splits.12.vec.insert = insertelement <4 x float> %splits.8.vec.insert, float %hlsl.lerp.3, i64 3
  ret <4 x float> %splits.12.vec.insert
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <4 x float> @_Z12stableBoundsA8_Dv3_fA3_Dv4_ff(ptr noundef readonly byval([8 x <3 x float>]) align 16 captures(none) %corners, ptr noundef readonly byval([3 x <4 x float>]) align 16 captures(none) %lightView, float noundef nofpclass(nan inf) %resolution) local_unnamed_addr #0 {
entry:
  %0 = load <3 x float>, ptr %corners, align 16, !tbaa !8
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %corners, i32 12
  %1 = load <3 x float>, ptr %arrayidx.1, align 16, !tbaa !8
  %add.1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %1, %0
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %corners, i32 24
  %2 = load <3 x float>, ptr %arrayidx.2, align 16, !tbaa !8
  %add.2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %2, %add.1
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr %corners, i32 36
  %3 = load <3 x float>, ptr %arrayidx.3, align 16, !tbaa !8
  %add.3 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %3, %add.2
  %arrayidx.4 = getelementptr inbounds nuw i8, ptr %corners, i32 48
  %4 = load <3 x float>, ptr %arrayidx.4, align 16, !tbaa !8
  %add.4 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %4, %add.3
  %arrayidx.5 = getelementptr inbounds nuw i8, ptr %corners, i32 60
  %5 = load <3 x float>, ptr %arrayidx.5, align 16, !tbaa !8
  %add.5 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %5, %add.4
  %arrayidx.6 = getelementptr inbounds nuw i8, ptr %corners, i32 72
  %6 = load <3 x float>, ptr %arrayidx.6, align 16, !tbaa !8
  %add.6 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %6, %add.5
  %arrayidx.7 = getelementptr inbounds nuw i8, ptr %corners, i32 84
  %7 = load <3 x float>, ptr %arrayidx.7, align 16, !tbaa !8
  %add.7 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %7, %add.6
  %div = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add.7, splat (float 1.250000e-01)
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %div
  %hlsl.dot.i38 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> nofpclass(nan inf) %sub.i)
  %8 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i38)
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %8, float 0.000000e+00)
  %sub.i.1 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %1, %div
  %hlsl.dot.i38.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.1, <3 x float> nofpclass(nan inf) %sub.i.1)
  %9 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i38.1)
  %elt.max.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max, float %9)
  %sub.i.2 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %2, %div
  %hlsl.dot.i38.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.2, <3 x float> nofpclass(nan inf) %sub.i.2)
  %10 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i38.2)
  %elt.max.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max.1, float %10)
  %sub.i.3 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %3, %div
  %hlsl.dot.i38.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.3, <3 x float> nofpclass(nan inf) %sub.i.3)
  %11 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i38.3)
  %elt.max.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max.2, float %11)
  %sub.i.4 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %4, %div
  %hlsl.dot.i38.4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.4, <3 x float> nofpclass(nan inf) %sub.i.4)
  %12 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i38.4)
  %elt.max.4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max.3, float %12)
  %sub.i.5 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %5, %div
  %hlsl.dot.i38.5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.5, <3 x float> nofpclass(nan inf) %sub.i.5)
  %13 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i38.5)
  %elt.max.5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max.4, float %13)
  %sub.i.6 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %6, %div
  %hlsl.dot.i38.6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.6, <3 x float> nofpclass(nan inf) %sub.i.6)
  %14 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i38.6)
  %elt.max.6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max.5, float %14)
  %sub.i.7 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %7, %div
  %hlsl.dot.i38.7 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.7, <3 x float> nofpclass(nan inf) %sub.i.7)
  %15 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i38.7)
  %elt.max.7 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max.6, float %15)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %elt.max.7, 1.600000e+01
  %16 = tail call reassoc nnan ninf nsz arcp afn float @llvm.ceil.f32(float %mul)
  %div9 = fmul reassoc nnan ninf nsz arcp afn float %16, 6.250000e-02
  %mul10 = fmul reassoc nnan ninf nsz arcp afn float %16, 1.250000e-01
  %div11 = fdiv reassoc nnan ninf nsz arcp afn float %mul10, %resolution
  %agg.tmp.sroa.0.0.copyload = load <4 x float>, ptr %lightView, align 16
  %agg.tmp.sroa.2.0.lightView.sroa_idx = getelementptr inbounds nuw i8, ptr %lightView, i32 16
  %agg.tmp.sroa.2.0.copyload = load <4 x float>, ptr %agg.tmp.sroa.2.0.lightView.sroa_idx, align 16
  %agg.tmp.sroa.3.0.lightView.sroa_idx = getelementptr inbounds nuw i8, ptr %lightView, i32 32
  %agg.tmp.sroa.3.0.copyload = load <4 x float>, ptr %agg.tmp.sroa.3.0.lightView.sroa_idx, align 16, !tbaa !8
  %17 = shufflevector <3 x float> %div, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit517.i = insertelement <4 x float> %17, float 1.000000e+00, i64 3
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %agg.tmp.sroa.0.0.copyload, <4 x float> %vecinit517.i)
  %18 = insertelement <2 x float> poison, float %hlsl.dot.i, i64 0
  %hlsl.dot8.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %agg.tmp.sroa.2.0.copyload, <4 x float> %vecinit517.i)
  %19 = insertelement <2 x float> %18, float %hlsl.dot8.i, i64 1
  %hlsl.dot11.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %agg.tmp.sroa.3.0.copyload, <4 x float> %vecinit517.i)
  %splat.splatinsert = insertelement <2 x float> poison, float %div11, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div13 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %19, %splat.splat
  %20 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %div13)
  %mul16 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %20, %splat.splat
  %vecinit18 = shufflevector <2 x float> %mul16, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %vecinit20 = insertelement <4 x float> %vecinit18, float %hlsl.dot11.i, i64 2
  %vecinit21 = insertelement <4 x float> %vecinit20, float %div9, i64 3
  ret <4 x float> %vecinit21
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ceil.f32(float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.floor.v2f32(<2 x float>) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <4 x float> @_Z16shadowCoordinateDv3_fS_S_fA3_Dv4_fA4_7Cascadef(<3 x float> noundef nofpclass(nan inf) %position, <3 x float> noundef nofpclass(nan inf) %normal, <3 x float> noundef nofpclass(nan inf) %toSun, float noundef nofpclass(nan inf) %viewDepth, ptr noundef readonly byval([3 x <4 x float>]) align 16 captures(none) %lightView, ptr noundef readonly byval([4 x %struct.Cascade]) align 1 captures(none) %cascades, float noundef nofpclass(nan inf) %normalBias) local_unnamed_addr #0 {
entry:
  %farDistance = getelementptr inbounds nuw i8, ptr %cascades, i32 32
  %0 = load float, ptr %farDistance, align 1, !tbaa !9
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %viewDepth, %0
  %index.1 = zext i1 %cmp1 to i32
  %farDistance.1 = getelementptr inbounds nuw i8, ptr %cascades, i32 72
  %1 = load float, ptr %farDistance.1, align 1, !tbaa !9
  %cmp1.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %viewDepth, %1
  %index.1.1 = select i1 %cmp1.1, i32 2, i32 %index.1
  %farDistance.2 = getelementptr inbounds nuw i8, ptr %cascades, i32 112
  %2 = load float, ptr %farDistance.2, align 1, !tbaa !9
  %cmp1.2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %viewDepth, %2
  %index.1.2 = select i1 %cmp1.2, i32 3, i32 %index.1.1
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %normal, <3 x float> %toSun)
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate, %hlsl.saturate
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul
  %3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %sub)
  %arrayidx6 = getelementptr inbounds nuw %struct.Cascade, ptr %cascades, i32 %index.1.2
  %texelSize = getelementptr inbounds nuw i8, ptr %arrayidx6, i32 36
  %4 = load float, ptr %texelSize, align 1, !tbaa !12
  %.scalar = fmul reassoc nnan ninf nsz arcp afn float %4, %normalBias
  %.scalar37 = fmul reassoc nnan ninf nsz arcp afn float %.scalar, %3
  %5 = insertelement <3 x float> poison, float %.scalar37, i64 0
  %6 = shufflevector <3 x float> %5, <3 x float> poison, <3 x i32> zeroinitializer
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %6, %normal
  %add10 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul9, %position
  %agg.tmp.sroa.0.0.copyload = load <4 x float>, ptr %lightView, align 16
  %agg.tmp.sroa.2.0.lightView.sroa_idx = getelementptr inbounds nuw i8, ptr %lightView, i32 16
  %agg.tmp.sroa.2.0.copyload = load <4 x float>, ptr %agg.tmp.sroa.2.0.lightView.sroa_idx, align 16
  %agg.tmp.sroa.3.0.lightView.sroa_idx = getelementptr inbounds nuw i8, ptr %lightView, i32 32
  %agg.tmp.sroa.3.0.copyload = load <4 x float>, ptr %agg.tmp.sroa.3.0.lightView.sroa_idx, align 16, !tbaa !8
  %7 = shufflevector <3 x float> %add10, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit517.i = insertelement <4 x float> %7, float 1.000000e+00, i64 3
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %agg.tmp.sroa.0.0.copyload, <4 x float> %vecinit517.i)
  %vecinit6.i = insertelement <3 x float> poison, float %hlsl.dot.i, i64 0
  %hlsl.dot8.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %agg.tmp.sroa.2.0.copyload, <4 x float> %vecinit517.i)
  %vecinit9.i = insertelement <3 x float> %vecinit6.i, float %hlsl.dot8.i, i64 1
  %hlsl.dot11.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %agg.tmp.sroa.3.0.copyload, <4 x float> %vecinit517.i)
  %vecinit12.i = insertelement <3 x float> %vecinit9.i, float %hlsl.dot11.i, i64 2
  %8 = load <3 x float>, ptr %arrayidx6, align 1
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %8, %vecinit12.i
  %offset = getelementptr inbounds nuw i8, ptr %arrayidx6, i32 16
  %9 = load <3 x float>, ptr %offset, align 1
  %add14 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul12, %9
  %10 = shufflevector <3 x float> %add14, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %mul15 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %10, <float 5.000000e-01, float -5.000000e-01>
  %add16 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul15, splat (float 5.000000e-01)
  %vecinit21 = shufflevector <2 x float> %add16, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %11 = shufflevector <3 x float> %add14, <3 x float> poison, <4 x i32> <i32 poison, i32 poison, i32 2, i32 poison>
  %vecinit22 = shufflevector <4 x float> %vecinit21, <4 x float> %11, <4 x i32> <i32 0, i32 1, i32 6, i32 poison>
  %conv = uitofp nneg i32 %index.1.2 to float
  %vecinit23 = insertelement <4 x float> %vecinit22, float %conv, i64 3
  ret <4 x float> %vecinit23
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) float @_Z12filterShadowA64_fDv3_fDv2_f(ptr noundef readonly byval([64 x float]) align 4 captures(none) %depths, <3 x float> noundef nofpclass(nan inf) %coordinate, <2 x float> noundef nofpclass(nan inf) %depthSlope) local_unnamed_addr #0 {
for.body.peel.next:
  %0 = shufflevector <3 x float> %coordinate, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.saturate.v2f32(<2 x float> %0)
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %hlsl.saturate, splat (float 8.000000e+00)
  %sub = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, splat (float -5.000000e-01)
  %1 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %sub)
  %conv = fptosi <2 x float> %1 to <2 x i32>
  %hlsl.frac = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.frac.v2f32(<2 x float> %sub)
  %2 = extractelement <3 x float> %coordinate, i64 2
  %3 = extractelement <2 x float> %hlsl.frac, i64 0
  %sub14 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %3
  %4 = extractelement <2 x float> %hlsl.frac, i64 1
  %sub28.3.peel = fsub reassoc nnan ninf nsz arcp afn <2 x float> <float 2.000000e+00, float -1.000000e+00>, %hlsl.frac
  %hlsl.dot.3.peel = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.3.peel, <2 x float> %depthSlope)
  %add29.3.peel = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.3.peel, %2
  %add.3.peel = add <2 x i32> %conv, <i32 2, i32 -1>
  %hlsl.clamp.i.3.peel = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.3.peel, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %5 = extractelement <2 x i32> %hlsl.clamp.i.3.peel, i64 1
  %.idx.3.peel = shl i32 %5, 5
  %6 = getelementptr i8, ptr %depths, i32 %.idx.3.peel
  %7 = extractelement <2 x i32> %hlsl.clamp.i.3.peel, i64 0
  %arrayidx.3.peel = getelementptr float, ptr %6, i32 %7
  %8 = load float, ptr %arrayidx.3.peel, align 4, !tbaa !13
  %cmp32.3.peel = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.3.peel, %8
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %4
  %mul33.3.peel = fmul reassoc nnan ninf nsz arcp afn float %3, %sub2
  %add34.3.peel = select ninf nsz i1 %cmp32.3.peel, float 0.000000e+00, float %mul33.3.peel
  %sub28.2.peel = fsub reassoc nnan ninf nsz arcp afn <2 x float> <float 1.000000e+00, float -1.000000e+00>, %hlsl.frac
  %hlsl.dot.2.peel = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.2.peel, <2 x float> %depthSlope)
  %add29.2.peel = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.2.peel, %2
  %add.2.peel = add <2 x i32> %conv, <i32 1, i32 -1>
  %hlsl.clamp.i.2.peel = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.2.peel, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %9 = extractelement <2 x i32> %hlsl.clamp.i.2.peel, i64 1
  %.idx.2.peel = shl i32 %9, 5
  %10 = getelementptr i8, ptr %depths, i32 %.idx.2.peel
  %11 = extractelement <2 x i32> %hlsl.clamp.i.2.peel, i64 0
  %arrayidx.2.peel = getelementptr float, ptr %10, i32 %11
  %12 = load float, ptr %arrayidx.2.peel, align 4, !tbaa !13
  %cmp32.2.peel = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.2.peel, %12
  %add34.2.peel = select ninf nsz i1 %cmp32.2.peel, float 0.000000e+00, float %sub2
  %sub28.1.peel = fsub reassoc nnan ninf nsz arcp afn <2 x float> <float 0.000000e+00, float -1.000000e+00>, %hlsl.frac
  %hlsl.dot.1.peel = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.1.peel, <2 x float> %depthSlope)
  %add29.1.peel = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.1.peel, %2
  %add.1.peel = add <2 x i32> %conv, <i32 0, i32 -1>
  %hlsl.clamp.i.1.peel = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.1.peel, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %13 = extractelement <2 x i32> %hlsl.clamp.i.1.peel, i64 1
  %.idx.1.peel = shl i32 %13, 5
  %14 = getelementptr i8, ptr %depths, i32 %.idx.1.peel
  %15 = extractelement <2 x i32> %hlsl.clamp.i.1.peel, i64 0
  %arrayidx.1.peel = getelementptr float, ptr %14, i32 %15
  %16 = load float, ptr %arrayidx.1.peel, align 4, !tbaa !13
  %cmp32.1.peel = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.1.peel, %16
  %add34.1.peel = select ninf nsz i1 %cmp32.1.peel, float 0.000000e+00, float %sub2
  %sub28.peel = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float -1.000000e+00), %hlsl.frac
  %hlsl.dot.peel = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.peel, <2 x float> %depthSlope)
  %add29.peel = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.peel, %2
  %add.peel = add <2 x i32> %conv, splat (i32 -1)
  %hlsl.clamp.i.peel = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.peel, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %17 = extractelement <2 x i32> %hlsl.clamp.i.peel, i64 1
  %.idx.peel = shl i32 %17, 5
  %18 = getelementptr i8, ptr %depths, i32 %.idx.peel
  %19 = extractelement <2 x i32> %hlsl.clamp.i.peel, i64 0
  %arrayidx.peel = getelementptr float, ptr %18, i32 %19
  %20 = load float, ptr %arrayidx.peel, align 4, !tbaa !13
  %cmp32.peel = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.peel, %20
  %mul33.peel = fmul reassoc nnan ninf nsz arcp afn float %sub14, %sub2
  %add34.peel = select ninf nsz i1 %cmp32.peel, float 0.000000e+00, float %mul33.peel
  %lit.2.1.peel = fadd reassoc nsz arcp afn float %add34.1.peel, %add34.peel
  %lit.2.2.peel = fadd reassoc nsz arcp afn float %add34.2.peel, %lit.2.1.peel
  %lit.2.3.peel = fadd reassoc nsz arcp afn float %add34.3.peel, %lit.2.2.peel
  br label %for.body

for.body.peel:                                    ; preds = %for.body
  %vecinit23.peel = insertelement <2 x i32> <i32 -1, i32 poison>, i32 %inc36, i64 1
  %add.peel61 = add <2 x i32> %vecinit23.peel, %conv
  %hlsl.clamp.i.peel62 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.peel61, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %21 = extractelement <2 x i32> %hlsl.clamp.i.peel62, i64 1
  %22 = extractelement <2 x i32> %hlsl.clamp.i.peel62, i64 0
  %.idx.peel66 = shl i32 %21, 5
  %23 = getelementptr i8, ptr %depths, i32 %.idx.peel66
  %arrayidx.peel67 = getelementptr float, ptr %23, i32 %22
  %24 = load float, ptr %arrayidx.peel67, align 4, !tbaa !13
  %vecinit23.1.peel = insertelement <2 x i32> <i32 0, i32 poison>, i32 %inc36, i64 1
  %add.1.peel71 = add <2 x i32> %vecinit23.1.peel, %conv
  %hlsl.clamp.i.1.peel72 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.1.peel71, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %25 = extractelement <2 x i32> %hlsl.clamp.i.1.peel72, i64 1
  %26 = extractelement <2 x i32> %hlsl.clamp.i.1.peel72, i64 0
  %.idx.1.peel76 = shl i32 %25, 5
  %27 = getelementptr i8, ptr %depths, i32 %.idx.1.peel76
  %arrayidx.1.peel77 = getelementptr float, ptr %27, i32 %26
  %28 = load float, ptr %arrayidx.1.peel77, align 4, !tbaa !13
  %vecinit23.2.peel = insertelement <2 x i32> <i32 1, i32 poison>, i32 %inc36, i64 1
  %add.2.peel81 = add <2 x i32> %vecinit23.2.peel, %conv
  %hlsl.clamp.i.2.peel82 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.2.peel81, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %29 = extractelement <2 x i32> %hlsl.clamp.i.2.peel82, i64 1
  %30 = extractelement <2 x i32> %hlsl.clamp.i.2.peel82, i64 0
  %.idx.2.peel86 = shl i32 %29, 5
  %31 = getelementptr i8, ptr %depths, i32 %.idx.2.peel86
  %arrayidx.2.peel87 = getelementptr float, ptr %31, i32 %30
  %32 = load float, ptr %arrayidx.2.peel87, align 4, !tbaa !13
  %vecinit23.3.peel = insertelement <2 x i32> <i32 2, i32 poison>, i32 %inc36, i64 1
  %add.3.peel91 = add <2 x i32> %vecinit23.3.peel, %conv
  %hlsl.clamp.i.3.peel92 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.3.peel91, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %33 = extractelement <2 x i32> %hlsl.clamp.i.3.peel92, i64 1
  %34 = extractelement <2 x i32> %hlsl.clamp.i.3.peel92, i64 0
  %.idx.3.peel96 = shl i32 %33, 5
  %35 = getelementptr i8, ptr %depths, i32 %.idx.3.peel96
  %arrayidx.3.peel97 = getelementptr float, ptr %35, i32 %34
  %36 = load float, ptr %arrayidx.3.peel97, align 4, !tbaa !13
  %conv26.peel = uitofp nneg i32 %inc36 to float
  %vecinit27.3.peel = insertelement <2 x float> <float 2.000000e+00, float poison>, float %conv26.peel, i64 1
  %sub28.3.peel93 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit27.3.peel, %hlsl.frac
  %hlsl.dot.3.peel94 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.3.peel93, <2 x float> %depthSlope)
  %add29.3.peel95 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.3.peel94, %2
  %cmp32.3.peel98 = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.3.peel95, %36
  %mul33.3.peel99 = fmul reassoc nnan ninf nsz arcp afn float %3, %4
  %add34.3.peel100 = select ninf nsz i1 %cmp32.3.peel98, float 0.000000e+00, float %mul33.3.peel99
  %vecinit27.2.peel = insertelement <2 x float> <float 1.000000e+00, float poison>, float %conv26.peel, i64 1
  %sub28.2.peel83 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit27.2.peel, %hlsl.frac
  %hlsl.dot.2.peel84 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.2.peel83, <2 x float> %depthSlope)
  %add29.2.peel85 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.2.peel84, %2
  %cmp32.2.peel88 = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.2.peel85, %32
  %add34.2.peel89 = select ninf nsz i1 %cmp32.2.peel88, float 0.000000e+00, float %4
  %vecinit27.1.peel = insertelement <2 x float> <float 0.000000e+00, float poison>, float %conv26.peel, i64 1
  %sub28.1.peel73 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit27.1.peel, %hlsl.frac
  %hlsl.dot.1.peel74 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.1.peel73, <2 x float> %depthSlope)
  %add29.1.peel75 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.1.peel74, %2
  %cmp32.1.peel78 = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.1.peel75, %28
  %add34.1.peel79 = select ninf nsz i1 %cmp32.1.peel78, float 0.000000e+00, float %4
  %vecinit27.peel = insertelement <2 x float> <float -1.000000e+00, float poison>, float %conv26.peel, i64 1
  %sub28.peel63 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit27.peel, %hlsl.frac
  %hlsl.dot.peel64 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.peel63, <2 x float> %depthSlope)
  %add29.peel65 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.peel64, %2
  %cmp32.peel68 = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.peel65, %24
  %mul33.peel69 = fmul reassoc nnan ninf nsz arcp afn float %sub14, %4
  %add34.peel70 = select ninf nsz i1 %cmp32.peel68, float 0.000000e+00, float %mul33.peel69
  %lit.2.peel = fadd reassoc nsz arcp afn float %add34.peel70, %lit.2.3
  %lit.2.1.peel80 = fadd reassoc nsz arcp afn float %add34.1.peel79, %lit.2.peel
  %lit.2.2.peel90 = fadd reassoc nsz arcp afn float %add34.2.peel89, %lit.2.1.peel80
  %lit.2.3.peel101 = fadd reassoc nsz arcp afn float %add34.3.peel100, %lit.2.2.peel90
  %div = fmul reassoc nnan ninf nsz arcp afn float %lit.2.3.peel101, 0x3FBC71C720000000
  ret float %div

for.body:                                         ; preds = %for.body.peel.next, %for.body
  %lit.059 = phi float [ %lit.2.3.peel, %for.body.peel.next ], [ %lit.2.3, %for.body ]
  %y.058 = phi i32 [ 0, %for.body.peel.next ], [ %inc36, %for.body ]
  %conv26 = uitofp nneg i32 %y.058 to float
  %vecinit23 = insertelement <2 x i32> <i32 -1, i32 poison>, i32 %y.058, i64 1
  %add = add <2 x i32> %vecinit23, %conv
  %hlsl.clamp.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %vecinit27 = insertelement <2 x float> <float -1.000000e+00, float poison>, float %conv26, i64 1
  %sub28 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit27, %hlsl.frac
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28, <2 x float> %depthSlope)
  %add29 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot, %2
  %37 = extractelement <2 x i32> %hlsl.clamp.i, i64 1
  %38 = extractelement <2 x i32> %hlsl.clamp.i, i64 0
  %.idx = shl i32 %37, 5
  %39 = getelementptr i8, ptr %depths, i32 %.idx
  %arrayidx = getelementptr float, ptr %39, i32 %38
  %40 = load float, ptr %arrayidx, align 4, !tbaa !13
  %cmp32 = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29, %40
  %add34 = select ninf nsz i1 %cmp32, float 0.000000e+00, float %sub14
  %lit.2 = fadd reassoc nsz arcp afn float %add34, %lit.059
  %vecinit23.1 = insertelement <2 x i32> <i32 0, i32 poison>, i32 %y.058, i64 1
  %add.1 = add <2 x i32> %vecinit23.1, %conv
  %hlsl.clamp.i.1 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.1, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %vecinit27.1 = insertelement <2 x float> <float 0.000000e+00, float poison>, float %conv26, i64 1
  %sub28.1 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit27.1, %hlsl.frac
  %hlsl.dot.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.1, <2 x float> %depthSlope)
  %add29.1 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.1, %2
  %41 = extractelement <2 x i32> %hlsl.clamp.i.1, i64 1
  %42 = extractelement <2 x i32> %hlsl.clamp.i.1, i64 0
  %.idx.1 = shl i32 %41, 5
  %43 = getelementptr i8, ptr %depths, i32 %.idx.1
  %arrayidx.1 = getelementptr float, ptr %43, i32 %42
  %44 = load float, ptr %arrayidx.1, align 4, !tbaa !13
  %cmp32.1 = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.1, %44
  %add34.1 = select ninf nsz i1 %cmp32.1, float 0.000000e+00, float 1.000000e+00
  %lit.2.1 = fadd reassoc nsz arcp afn float %add34.1, %lit.2
  %vecinit23.2 = insertelement <2 x i32> <i32 1, i32 poison>, i32 %y.058, i64 1
  %add.2 = add <2 x i32> %vecinit23.2, %conv
  %hlsl.clamp.i.2 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.2, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %vecinit27.2 = insertelement <2 x float> <float 1.000000e+00, float poison>, float %conv26, i64 1
  %sub28.2 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit27.2, %hlsl.frac
  %hlsl.dot.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.2, <2 x float> %depthSlope)
  %add29.2 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.2, %2
  %45 = extractelement <2 x i32> %hlsl.clamp.i.2, i64 1
  %46 = extractelement <2 x i32> %hlsl.clamp.i.2, i64 0
  %.idx.2 = shl i32 %45, 5
  %47 = getelementptr i8, ptr %depths, i32 %.idx.2
  %arrayidx.2 = getelementptr float, ptr %47, i32 %46
  %48 = load float, ptr %arrayidx.2, align 4, !tbaa !13
  %cmp32.2 = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.2, %48
  %add34.2 = select ninf nsz i1 %cmp32.2, float 0.000000e+00, float 1.000000e+00
  %lit.2.2 = fadd reassoc nsz arcp afn float %add34.2, %lit.2.1
  %vecinit23.3 = insertelement <2 x i32> <i32 2, i32 poison>, i32 %y.058, i64 1
  %add.3 = add <2 x i32> %vecinit23.3, %conv
  %hlsl.clamp.i.3 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.3, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %vecinit27.3 = insertelement <2 x float> <float 2.000000e+00, float poison>, float %conv26, i64 1
  %sub28.3 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit27.3, %hlsl.frac
  %hlsl.dot.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub28.3, <2 x float> %depthSlope)
  %add29.3 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.3, %2
  %49 = extractelement <2 x i32> %hlsl.clamp.i.3, i64 1
  %50 = extractelement <2 x i32> %hlsl.clamp.i.3, i64 0
  %.idx.3 = shl i32 %49, 5
  %51 = getelementptr i8, ptr %depths, i32 %.idx.3
  %arrayidx.3 = getelementptr float, ptr %51, i32 %50
  %52 = load float, ptr %arrayidx.3, align 4, !tbaa !13
  %cmp32.3 = fcmp reassoc nnan ninf nsz arcp afn ugt float %add29.3, %52
  %add34.3 = select ninf nsz i1 %cmp32.3, float 0.000000e+00, float %3
  %lit.2.3 = fadd reassoc nsz arcp afn float %add34.3, %lit.2.2
  %inc36 = add nuw nsw i32 %y.058, 1
  %exitcond.not = icmp eq i32 %inc36, 2
  br i1 %exitcond.not, label %for.body.peel, label %for.body, !llvm.loop !14
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.saturate.v2f32(<2 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.frac.v2f32(<2 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) float @_Z14varianceShadowDv2_ffff(<2 x float> noundef nofpclass(nan inf) %moments, float noundef nofpclass(nan inf) %depth, float noundef nofpclass(nan inf) %minVariance, float noundef nofpclass(nan inf) %bleedReduction) local_unnamed_addr #2 {
entry:
  %0 = extractelement <2 x float> %moments, i64 0
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ugt float %depth, %0
  br i1 %cmp, label %if.end, label %return

if.end:                                           ; preds = %entry
  %1 = extractelement <2 x float> %moments, i64 1
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, %0
  %sub = fsub reassoc nnan ninf nsz arcp afn float %1, %mul
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub, float %minVariance)
  %sub1 = fsub reassoc nnan ninf nsz arcp afn float %depth, %0
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %sub1, %sub1
  %add = fadd reassoc nnan ninf nsz arcp afn float %elt.max, %mul2
  %div = fdiv reassoc nnan ninf nsz arcp afn float %elt.max, %add
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %div, %bleedReduction
  %sub1.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %bleedReduction
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %sub.i, %sub1.i
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.saturate.f32(float %div.i)
  br label %return

return:                                           ; preds = %entry, %if.end
  %retval.0 = phi nsz float [ %hlsl.saturate.i, %if.end ], [ 1.000000e+00, %entry ]
  ret float %retval.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #1

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!6, !6, i64 0}
!9 = !{!10, !11, i64 32}
!10 = !{!"_ZTS7Cascade", !6, i64 0, !6, i64 16, !11, i64 32, !11, i64 36}
!11 = !{!"float", !6, i64 0}
!12 = !{!10, !11, i64 36}
!13 = !{!11, !11, i64 0}
!14 = distinct !{!14, !15, !16}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!"llvm.loop.peeled.count", i32 2}
