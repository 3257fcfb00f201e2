; ModuleID = 'blind/reservoirs.hlsl'
source_filename = "blind/reservoirs.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.PointLight = type { <4 x float>, <4 x float> }
%struct.Reservoir = type { i32, float, float, float }
%struct.Neighbour = type { %struct.Reservoir, <4 x float> }

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden noundef nofpclass(nan inf) float @_Z6randomRj(ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %state) local_unnamed_addr #0 {
entry:
  %0 = load i32, ptr %state, align 4, !tbaa !4
  %mul = mul i32 %0, 1664525
  %add = add i32 %mul, 1013904223
  store i32 %add, ptr %state, align 4, !tbaa !4
  %shr = lshr i32 %add, 8
  %conv = uitofp nneg i32 %shr to float
  %div = fmul reassoc nnan ninf nsz arcp afn float %conv, 0x3E70000000000000
  ret float %div
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define hidden noundef nofpclass(nan inf) float @_Z13targetDensity10PointLightDv3_fS0_(ptr noundef readonly byval(%struct.PointLight) align 1 captures(none) %light, <3 x float> noundef nofpclass(nan inf) %position, <3 x float> noundef nofpclass(nan inf) %normal) local_unnamed_addr #1 {
entry:
  %0 = load <3 x float>, ptr %light, align 1
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %position
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub, <3 x float> %sub)
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot, float 0x3F1A36E2E0000000)
  %1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max)
  %splat.splatinsert = insertelement <3 x float> poison, float %1, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub, %splat.splat
  %hlsl.dot2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %normal, <3 x float> %div)
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot2)
  %intensity = getelementptr inbounds nuw i8, ptr %light, i32 16
  %2 = load <3 x float>, ptr %intensity, align 1
  %hlsl.dot3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %2, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot3, %hlsl.saturate
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %elt.max, 0x400921FB60000000
  %div5 = fdiv reassoc nnan ninf nsz arcp afn float %mul, %mul4
  ret float %div5
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden void @_Z6updateR9Reservoirjfff(ptr noalias noundef nonnull align 1 captures(none) dereferenceable(16) %r, i32 noundef %light, float noundef nofpclass(nan inf) %weight, float noundef nofpclass(nan inf) %count, float noundef nofpclass(nan inf) %u) local_unnamed_addr #0 {
entry:
  %weightSum = getelementptr inbounds nuw i8, ptr %r, i32 4
  %0 = load float, ptr %weightSum, align 1, !tbaa !8
  %add = fadd reassoc nnan ninf nsz arcp afn float %0, %weight
  store float %add, ptr %weightSum, align 1, !tbaa !8
  %count1 = getelementptr inbounds nuw i8, ptr %r, i32 8
  %1 = load float, ptr %count1, align 1, !tbaa !11
  %add2 = fadd reassoc nnan ninf nsz arcp afn float %1, %count
  store float %add2, ptr %count1, align 1, !tbaa !11
  %mul = fmul reassoc nnan ninf nsz arcp afn float %add, %u
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %mul, %weight
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i32 %light, ptr %r, align 1, !tbaa !12
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden void @_Z6finishR9Reservoirf(ptr noalias noundef nonnull align 1 captures(none) dereferenceable(16) initializes((12, 16)) %r, float noundef nofpclass(nan inf) %density) local_unnamed_addr #0 {
entry:
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %density, 0.000000e+00
  br i1 %cmp, label %cond.true, label %cond.end

cond.true:                                        ; preds = %entry
  %weightSum = getelementptr inbounds nuw i8, ptr %r, i32 4
  %0 = load float, ptr %weightSum, align 1, !tbaa !8
  %count = getelementptr inbounds nuw i8, ptr %r, i32 8
  %1 = load float, ptr %count, align 1, !tbaa !11
  %mul = fmul reassoc nnan ninf nsz arcp afn float %1, %density
  %div = fdiv reassoc nnan ninf nsz arcp afn float %0, %mul
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %div, %cond.true ], [ 0.000000e+00, %entry ]
  %weight = getelementptr inbounds nuw i8, ptr %r, i32 12
  store float %cond, ptr %weight, align 1, !tbaa !13
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @_Z12sampleLightsA8_10PointLightA8_fDv3_fS2_jRj(ptr dead_on_unwind noalias writable writeonly sret(%struct.Reservoir) align 1 captures(none) initializes((4, 12)) %agg.result, ptr noundef readonly byval([8 x %struct.PointLight]) align 1 captures(none) %lights, ptr noundef readonly byval([8 x float]) align 4 captures(none) %cdf, <3 x float> noundef nofpclass(nan inf) %position, <3 x float> noundef nofpclass(nan inf) %normal, i32 noundef %candidates, ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %seed) local_unnamed_addr #4 {
entry:
  %0 = getelementptr inbounds nuw i8, ptr %agg.result, i32 4
  store i64 0, ptr %0, align 1
  %elt.min = tail call i32 @llvm.umin.i32(i32 %candidates, i32 32)
  %cmp82.not = icmp eq i32 %candidates, 0
  br i1 %cmp82.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %seed.promoted = load i32, ptr %seed, align 4
  %tmp7.sroa.5.0.agg.result.sroa_idx = getelementptr inbounds nuw i8, ptr %agg.result, i32 4
  %tmp7.sroa.7.0.agg.result.sroa_idx = getelementptr inbounds nuw i8, ptr %agg.result, i32 8
  %.pre = load float, ptr %cdf, align 4, !tbaa !14
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %cdf, i32 4
  %1 = load float, ptr %arrayidx.1, align 4
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %cdf, i32 8
  %2 = load float, ptr %arrayidx.2, align 4
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr %cdf, i32 12
  %3 = load float, ptr %arrayidx.3, align 4
  %arrayidx.4 = getelementptr inbounds nuw i8, ptr %cdf, i32 16
  %4 = load float, ptr %arrayidx.4, align 4
  %arrayidx.5 = getelementptr inbounds nuw i8, ptr %cdf, i32 20
  %5 = load float, ptr %arrayidx.5, align 4
  %arrayidx.6 = getelementptr inbounds nuw i8, ptr %cdf, i32 24
  %6 = load float, ptr %arrayidx.6, align 4
  %arrayidx373 = getelementptr inbounds nuw i8, ptr %cdf, i32 28
  %7 = load float, ptr %arrayidx373, align 4
  br label %for.body

for.cond.for.cond.cleanup_crit_edge:              ; preds = %cond.end
  store i32 %add.i, ptr %seed, align 4, !tbaa !4
  store float %add.i51, ptr %tmp7.sroa.5.0.agg.result.sroa_idx, align 1, !tbaa !14
  store float %add2.i, ptr %tmp7.sroa.7.0.agg.result.sroa_idx, align 1, !tbaa !14
  br label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond.for.cond.cleanup_crit_edge, %entry
  %tmp13.sroa.4.0.copyload = phi float [ %add.i51, %for.cond.for.cond.cleanup_crit_edge ], [ 0.000000e+00, %entry ]
  %tmp13.sroa.5.0.copyload = phi float [ %add2.i, %for.cond.for.cond.cleanup_crit_edge ], [ 0.000000e+00, %entry ]
  %tmp7.sroa.0.081.lcssa = phi i32 [ %tmp7.sroa.0.0, %for.cond.for.cond.cleanup_crit_edge ], [ 0, %entry ]
  store i32 %tmp7.sroa.0.081.lcssa, ptr %agg.result, align 1
  %arrayidx16 = getelementptr inbounds nuw %struct.PointLight, ptr %lights, i32 %tmp7.sroa.0.081.lcssa
  %8 = load <3 x float>, ptr %arrayidx16, align 1, !tbaa !15
  %agg.tmp14.sroa.2.0.arrayidx16.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx16, i32 16
  %9 = load <3 x float>, ptr %agg.tmp14.sroa.2.0.arrayidx16.sroa_idx, align 1, !tbaa !15
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %8, %position
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i, <3 x float> %sub.i)
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot.i, float 0x3F1A36E2E0000000)
  %10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max.i)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %10, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i35 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i, %splat.splat.i
  %hlsl.dot2.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %normal, <3 x float> %div.i35)
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot2.i)
  %hlsl.dot3.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %9, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %mul.i36 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot3.i, %hlsl.saturate.i
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %elt.max.i, 0x400921FB60000000
  %div5.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i36, %mul4.i
  %cmp.i53 = fcmp reassoc nnan ninf nsz arcp afn ogt float %div5.i, 0.000000e+00
  br i1 %cmp.i53, label %cond.true.i, label %_Z6finishR9Reservoirf.exit

cond.true.i:                                      ; preds = %for.cond.cleanup
  %mul.i55 = fmul reassoc nnan ninf nsz arcp afn float %tmp13.sroa.5.0.copyload, %div5.i
  %div.i56 = fdiv reassoc nnan ninf nsz arcp afn float %tmp13.sroa.4.0.copyload, %mul.i55
  br label %_Z6finishR9Reservoirf.exit

_Z6finishR9Reservoirf.exit:                       ; preds = %for.cond.cleanup, %cond.true.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn float [ %div.i56, %cond.true.i ], [ 0.000000e+00, %for.cond.cleanup ]
  %tmp13.sroa.6.0.agg.result.sroa_idx = getelementptr inbounds nuw i8, ptr %agg.result, i32 12
  store float %cond.i, ptr %tmp13.sroa.6.0.agg.result.sroa_idx, align 1, !tbaa !14
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %cond.end
  %add2.i87 = phi float [ 0.000000e+00, %for.body.lr.ph ], [ %add2.i, %cond.end ]
  %add.i5186 = phi float [ 0.000000e+00, %for.body.lr.ph ], [ %add.i51, %cond.end ]
  %i.085 = phi i32 [ 0, %for.body.lr.ph ], [ %inc12, %cond.end ]
  %add.i308084 = phi i32 [ %seed.promoted, %for.body.lr.ph ], [ %add.i, %cond.end ]
  %tmp7.sroa.0.08183 = phi i32 [ 0, %for.body.lr.ph ], [ %tmp7.sroa.0.0, %cond.end ]
  %mul.i29 = mul i32 %add.i308084, 1664525
  %add.i30 = add i32 %mul.i29, 1013904223
  %shr.i31 = lshr i32 %add.i30, 8
  %conv.i32 = uitofp nneg i32 %shr.i31 to float
  %div.i33 = fmul reassoc nnan ninf nsz arcp afn float %conv.i32, 0x3E70000000000000
  %cmp2 = fcmp reassoc nnan ninf nsz arcp afn ugt float %.pre, %div.i33
  br i1 %cmp2, label %cond.end, label %while.body

while.body:                                       ; preds = %for.body
  %cmp2.1 = fcmp reassoc nnan ninf nsz arcp afn ugt float %1, %div.i33
  br i1 %cmp2.1, label %cond.true, label %while.body.1

while.body.1:                                     ; preds = %while.body
  %cmp2.2 = fcmp reassoc nnan ninf nsz arcp afn ugt float %2, %div.i33
  br i1 %cmp2.2, label %cond.true, label %while.body.2

while.body.2:                                     ; preds = %while.body.1
  %cmp2.3 = fcmp reassoc nnan ninf nsz arcp afn ugt float %3, %div.i33
  br i1 %cmp2.3, label %cond.true, label %while.body.3

while.body.3:                                     ; preds = %while.body.2
  %cmp2.4 = fcmp reassoc nnan ninf nsz arcp afn ugt float %4, %div.i33
  br i1 %cmp2.4, label %cond.true, label %while.body.4

while.body.4:                                     ; preds = %while.body.3
  %cmp2.5 = fcmp reassoc nnan ninf nsz arcp afn ugt float %5, %div.i33
  br i1 %cmp2.5, label %cond.true, label %while.body.5

while.body.5:                                     ; preds = %while.body.4
  %cmp2.6 = fcmp reassoc nnan ninf nsz arcp afn ugt float %6, %div.i33
  br i1 %cmp2.6, label %cond.true, label %while.body.6

while.body.6:                                     ; preds = %while.body.5
  br label %cond.true

cond.true:                                        ; preds = %while.body, %while.body.1, %while.body.2, %while.body.3, %while.body.4, %while.body.5, %while.body.6
  %light.077 = phi i32 [ 7, %while.body.6 ], [ 5, %while.body.4 ], [ 4, %while.body.3 ], [ 3, %while.body.2 ], [ 2, %while.body.1 ], [ 1, %while.body ], [ 6, %while.body.5 ]
  %11 = phi float [ %7, %while.body.6 ], [ %5, %while.body.4 ], [ %4, %while.body.3 ], [ %3, %while.body.2 ], [ %2, %while.body.1 ], [ %1, %while.body ], [ %6, %while.body.5 ]
  %12 = getelementptr inbounds nuw float, ptr %cdf, i32 %light.077
  %arrayidx5 = getelementptr i8, ptr %12, i32 -4
  %13 = load float, ptr %arrayidx5, align 4, !tbaa !14
  br label %cond.end

cond.end:                                         ; preds = %for.body, %cond.true
  %light.078 = phi i32 [ %light.077, %cond.true ], [ 0, %for.body ]
  %14 = phi float [ %11, %cond.true ], [ %.pre, %for.body ]
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %13, %cond.true ], [ 0.000000e+00, %for.body ]
  %sub6 = fsub reassoc nnan ninf nsz arcp afn float %14, %cond
  %arrayidx8 = getelementptr inbounds nuw %struct.PointLight, ptr %lights, i32 %light.078
  %15 = load <3 x float>, ptr %arrayidx8, align 1, !tbaa !15
  %agg.tmp.sroa.2.0.arrayidx8.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx8, i32 16
  %16 = load <3 x float>, ptr %agg.tmp.sroa.2.0.arrayidx8.sroa_idx, align 1, !tbaa !15
  %sub.i38 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %15, %position
  %hlsl.dot.i39 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i38, <3 x float> %sub.i38)
  %elt.max.i40 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot.i39, float 0x3F1A36E2E0000000)
  %17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max.i40)
  %splat.splatinsert.i41 = insertelement <3 x float> poison, float %17, i64 0
  %splat.splat.i42 = shufflevector <3 x float> %splat.splatinsert.i41, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i43 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i38, %splat.splat.i42
  %hlsl.dot2.i44 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %normal, <3 x float> %div.i43)
  %hlsl.saturate.i45 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot2.i44)
  %hlsl.dot3.i47 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %16, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %mul.i48 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot3.i47, %hlsl.saturate.i45
  %mul4.i49 = fmul reassoc nnan ninf nsz arcp afn float %sub6, 0x400921FB60000000
  %18 = fmul reassoc nnan ninf nsz arcp afn float %mul4.i49, %elt.max.i40
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul.i48, %18
  %mul.i = mul i32 %add.i30, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %shr.i = lshr i32 %add.i, 8
  %conv.i = uitofp nneg i32 %shr.i to float
  %div.i = fmul reassoc nnan ninf nsz arcp afn float %conv.i, 0x3E70000000000000
  %add.i51 = fadd reassoc nnan ninf nsz arcp afn float %div, %add.i5186
  %add2.i = fadd reassoc nnan ninf nsz arcp afn float %add2.i87, 1.000000e+00
  %mul.i52 = fmul reassoc nnan ninf nsz arcp afn float %div.i, %add.i51
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn olt float %mul.i52, %div
  %tmp7.sroa.0.0 = select i1 %cmp.i, i32 %light.078, i32 %tmp7.sroa.0.08183
  %inc12 = add nuw nsw i32 %i.085, 1
  %exitcond.not = icmp eq i32 %inc12, %elt.min
  br i1 %exitcond.not, label %for.cond.for.cond.cleanup_crit_edge, label %for.body, !llvm.loop !16
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #5

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @_Z5reuse9ReservoirA4_9NeighbourA8_10PointLightDv3_fS4_fRj(ptr dead_on_unwind noalias writable sret(%struct.Reservoir) align 1 captures(none) initializes((0, 16)) %agg.result, ptr noundef readonly byval(%struct.Reservoir) align 1 captures(none) %own, ptr noundef readonly byval([4 x %struct.Neighbour]) align 1 captures(none) %neighbours, ptr noundef readonly byval([8 x %struct.PointLight]) align 1 captures(none) %lights, <3 x float> noundef nofpclass(nan inf) %position, <3 x float> noundef nofpclass(nan inf) %normal, float noundef nofpclass(nan inf) %depth, ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %seed) local_unnamed_addr #4 {
entry:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(16) %agg.result, ptr noundef nonnull align 1 dereferenceable(16) %own, i32 16, i1 false), !tbaa.struct !18
  %agg.result.promoted = load i32, ptr %agg.result, align 1
  %seed.promoted = load i32, ptr %seed, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %depth, 0x3FB99999A0000000
  %count9 = getelementptr inbounds nuw i8, ptr %own, i32 8
  %0 = load float, ptr %count9, align 1
  %mul10 = fmul reassoc nnan ninf nsz arcp afn float %0, 2.000000e+01
  %tmp.sroa.5.0.agg.result.sroa_idx = getelementptr inbounds nuw i8, ptr %agg.result, i32 4
  %tmp.sroa.7.0.agg.result.sroa_idx = getelementptr inbounds nuw i8, ptr %agg.result, i32 8
  %tmp.sroa.5.0.agg.result.sroa_idx.promoted = load float, ptr %tmp.sroa.5.0.agg.result.sroa_idx, align 1
  %tmp.sroa.7.0.agg.result.sroa_idx.promoted = load float, ptr %tmp.sroa.7.0.agg.result.sroa_idx, align 1
  br label %for.body

for.cond.cleanup:                                 ; preds = %cleanup
  store float %add.i5787, ptr %tmp.sroa.5.0.agg.result.sroa_idx, align 1
  store float %add2.i89, ptr %tmp.sroa.7.0.agg.result.sroa_idx, align 1
  store i32 %tmp.sroa.0.080, ptr %agg.result, align 1
  %cmp24 = icmp ult i32 %tmp.sroa.0.080, 8
  br i1 %cmp24, label %cond.end, label %_Z6finishR9Reservoirf.exit

for.body:                                         ; preds = %entry, %cleanup
  %add2.i90 = phi float [ %tmp.sroa.7.0.agg.result.sroa_idx.promoted, %entry ], [ %add2.i89, %cleanup ]
  %add.i5788 = phi float [ %tmp.sroa.5.0.agg.result.sroa_idx.promoted, %entry ], [ %add.i5787, %cleanup ]
  %i.086 = phi i32 [ 0, %entry ], [ %inc, %cleanup ]
  %tmp.sroa.0.08185 = phi i32 [ %agg.result.promoted, %entry ], [ %tmp.sroa.0.080, %cleanup ]
  %add.i8384 = phi i32 [ %seed.promoted, %entry ], [ %add.i82, %cleanup ]
  %arrayidx = getelementptr inbounds nuw %struct.Neighbour, ptr %neighbours, i32 %i.086
  %other.sroa.0.0.copyload = load i32, ptr %arrayidx, align 1, !tbaa !4
  %other.sroa.632.0.arrayidx.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx, i32 8
  %other.sroa.632.0.copyload = load float, ptr %other.sroa.632.0.arrayidx.sroa_idx, align 1, !tbaa !14
  %other.sroa.7.0.arrayidx.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx, i32 12
  %other.sroa.7.0.copyload = load float, ptr %other.sroa.7.0.arrayidx.sroa_idx, align 1, !tbaa !14
  %other.sroa.8.0.arrayidx.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx, i32 16
  %other.sroa.8.0.copyload = load <4 x float>, ptr %other.sroa.8.0.arrayidx.sroa_idx, align 1, !tbaa !15
  %1 = shufflevector <4 x float> %other.sroa.8.0.copyload, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %1, <3 x float> %normal)
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot, 0x3FECCCCCC0000000
  br i1 %cmp1, label %cleanup, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %2 = extractelement <4 x float> %other.sroa.8.0.copyload, i64 3
  %sub = fsub reassoc nnan ninf nsz arcp afn float %2, %depth
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %sub)
  %cmp3 = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.abs, %mul
  %cmp4 = icmp ugt i32 %other.sroa.0.0.copyload, 7
  %or.cond = select i1 %cmp3, i1 true, i1 %cmp4
  br i1 %or.cond, label %cleanup, label %if.end6

if.end6:                                          ; preds = %lor.lhs.false
  %elt.min = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %other.sroa.632.0.copyload, float %mul10)
  %arrayidx13 = getelementptr inbounds nuw %struct.PointLight, ptr %lights, i32 %other.sroa.0.0.copyload
  %3 = load <3 x float>, ptr %arrayidx13, align 1, !tbaa !15
  %agg.tmp.sroa.2.0.arrayidx13.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx13, i32 16
  %4 = load <3 x float>, ptr %agg.tmp.sroa.2.0.arrayidx13.sroa_idx, align 1, !tbaa !15
  %sub.i44 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %3, %position
  %hlsl.dot.i45 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i44, <3 x float> %sub.i44)
  %elt.max.i46 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot.i45, float 0x3F1A36E2E0000000)
  %5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max.i46)
  %splat.splatinsert.i47 = insertelement <3 x float> poison, float %5, i64 0
  %splat.splat.i48 = shufflevector <3 x float> %splat.splatinsert.i47, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i49 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i44, %splat.splat.i48
  %hlsl.dot2.i50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %normal, <3 x float> %div.i49)
  %hlsl.saturate.i51 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot2.i50)
  %hlsl.dot3.i53 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %4, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %mul4.i55 = fmul reassoc nnan ninf nsz arcp afn float %elt.max.i46, 0x400921FB60000000
  %mul.i54 = fmul reassoc nnan ninf nsz arcp afn float %elt.min, %other.sroa.7.0.copyload
  %6 = fmul reassoc nnan ninf nsz arcp afn float %mul.i54, %hlsl.saturate.i51
  %7 = fmul reassoc nnan ninf nsz arcp afn float %6, %hlsl.dot3.i53
  %mul18 = fdiv reassoc nnan ninf nsz arcp afn float %7, %mul4.i55
  %mul.i = mul i32 %add.i8384, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %shr.i = lshr i32 %add.i, 8
  %conv.i = uitofp nneg i32 %shr.i to float
  store i32 %add.i, ptr %seed, align 4, !tbaa !4
  %add.i57 = fadd reassoc nnan ninf nsz arcp afn float %mul18, %add.i5788
  %add2.i = fadd reassoc nnan ninf nsz arcp afn float %add2.i90, %elt.min
  %div.i = fmul reassoc nnan ninf nsz arcp afn float %add.i57, 0x3E70000000000000
  %mul.i58 = fmul reassoc nnan ninf nsz arcp afn float %div.i, %conv.i
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn olt float %mul.i58, %mul18
  %tmp.sroa.0.0 = select i1 %cmp.i, i32 %other.sroa.0.0.copyload, i32 %tmp.sroa.0.08185
  br label %cleanup

cleanup:                                          ; preds = %for.body, %lor.lhs.false, %if.end6
  %add2.i89 = phi float [ %add2.i90, %for.body ], [ %add2.i90, %lor.lhs.false ], [ %add2.i, %if.end6 ]
  %add.i5787 = phi float [ %add.i5788, %for.body ], [ %add.i5788, %lor.lhs.false ], [ %add.i57, %if.end6 ]
  %add.i82 = phi i32 [ %add.i8384, %for.body ], [ %add.i8384, %lor.lhs.false ], [ %add.i, %if.end6 ]
  %tmp.sroa.0.080 = phi i32 [ %tmp.sroa.0.08185, %for.body ], [ %tmp.sroa.0.08185, %lor.lhs.false ], [ %tmp.sroa.0.0, %if.end6 ]
  %inc = add nuw nsw i32 %i.086, 1
  %exitcond.not = icmp eq i32 %inc, 4
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !19

cond.end:                                         ; preds = %for.cond.cleanup
  %arrayidx27 = getelementptr inbounds nuw %struct.PointLight, ptr %lights, i32 %tmp.sroa.0.080
  %8 = load <3 x float>, ptr %arrayidx27, align 1, !tbaa !15
  %agg.tmp25.sroa.2.0.arrayidx27.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx27, i32 16
  %9 = load <3 x float>, ptr %agg.tmp25.sroa.2.0.arrayidx27.sroa_idx, align 1, !tbaa !15
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %8, %position
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i, <3 x float> %sub.i)
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot.i, float 0x3F1A36E2E0000000)
  %10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max.i)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %10, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i41 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i, %splat.splat.i
  %hlsl.dot2.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %normal, <3 x float> %div.i41)
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot2.i)
  %hlsl.dot3.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %9, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %mul.i42 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot3.i, %hlsl.saturate.i
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %elt.max.i, 0x400921FB60000000
  %div5.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i42, %mul4.i
  %cmp.i59 = fcmp reassoc nnan ninf nsz arcp afn ogt float %div5.i, 0.000000e+00
  br i1 %cmp.i59, label %cond.true.i, label %_Z6finishR9Reservoirf.exit

cond.true.i:                                      ; preds = %cond.end
  %mul.i61 = fmul reassoc nnan ninf nsz arcp afn float %div5.i, %add2.i89
  %div.i62 = fdiv reassoc nnan ninf nsz arcp afn float %add.i5787, %mul.i61
  br label %_Z6finishR9Reservoirf.exit

_Z6finishR9Reservoirf.exit:                       ; preds = %for.cond.cleanup, %cond.end, %cond.true.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn float [ %div.i62, %cond.true.i ], [ 0.000000e+00, %cond.end ], [ 0.000000e+00, %for.cond.cleanup ]
  %tmp22.sroa.6.0.agg.result.sroa_idx = getelementptr inbounds nuw i8, ptr %agg.result, i32 12
  store float %cond.i, ptr %tmp22.sroa.6.0.agg.result.sroa_idx, align 1, !tbaa !14
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define noundef nofpclass(nan inf) <4 x float> @_Z13diffuseBounceDv3_fRj(<3 x float> noundef nofpclass(nan inf) %normal, ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %seed) local_unnamed_addr #0 {
entry:
  %0 = load i32, ptr %seed, align 4, !tbaa !4
  %mul.i69 = mul i32 %0, 1664525
  %add.i70 = add i32 %mul.i69, 1013904223
  %shr.i71 = lshr i32 %add.i70, 8
  %conv.i72 = uitofp nneg i32 %shr.i71 to float
  %div.i73 = fmul reassoc nnan ninf nsz arcp afn float %conv.i72, 0x3E70000000000000
  %mul.i = mul i32 %add.i70, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %shr.i = lshr i32 %add.i, 8
  %conv.i = uitofp nneg i32 %shr.i to float
  store i32 %add.i, ptr %seed, align 4, !tbaa !4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %conv.i, 0x3E9921FB60000000
  %1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %div.i73)
  %2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %mul)
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float %2, %1
  %3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %mul)
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %3, %1
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %div.i73
  %4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %sub)
  %5 = extractelement <3 x float> %normal, i64 2
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %5)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %elt.abs, 0x3FEFF7CEE0000000
  %cond = select reassoc nnan ninf nsz arcp afn i1 %cmp, <3 x float> <float 0.000000e+00, float 0.000000e+00, float 1.000000e+00>, <3 x float> <float 1.000000e+00, float 0.000000e+00, float 0.000000e+00>
  %hlsl.cross = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %cond, <3 x float> %normal)
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross)
  %hlsl.cross7 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %normal, <3 x float> %hlsl.normalize)
  %splat.splatinsert = insertelement <3 x float> poison, float %mul3, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul8 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %hlsl.normalize
  %splat.splatinsert9 = insertelement <3 x float> poison, float %mul4, i64 0
  %splat.splat10 = shufflevector <3 x float> %splat.splatinsert9, <3 x float> poison, <3 x i32> zeroinitializer
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat10, %hlsl.cross7
  %splat.splatinsert12 = insertelement <3 x float> poison, float %4, i64 0
  %splat.splat13 = shufflevector <3 x float> %splat.splatinsert12, <3 x float> poison, <3 x i32> zeroinitializer
  %mul14 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat13, %normal
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul11, %mul14
  %add15 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add, %mul8
  %vecinit44 = shufflevector <3 x float> %add15, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %div = fmul reassoc nnan ninf nsz arcp afn float %4, 0x3FD45F3060000000
  %vecinit45 = insertelement <4 x float> %vecinit44, float %div, i64 3
  ret <4 x float> %vecinit45
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define noundef i1 @_Z8survivesRDv3_fjRj(ptr noalias noundef nonnull align 16 captures(none) dereferenceable(16) %throughput, i32 noundef %bounce, ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %seed) local_unnamed_addr #0 {
entry:
  %cmp = icmp ult i32 %bounce, 3
  br i1 %cmp, label %return, label %if.end

if.end:                                           ; preds = %entry
  %0 = load <3 x float>, ptr %throughput, align 16
  %1 = extractelement <3 x float> %0, i64 0
  %2 = extractelement <3 x float> %0, i64 1
  %3 = extractelement <3 x float> %0, i64 2
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %2, float %3)
  %elt.max1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %1, float %elt.max)
  %hlsl.clamp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %elt.max1, float 0x3FA99999A0000000, float 0x3FEE666660000000)
  %4 = load i32, ptr %seed, align 4, !tbaa !4
  %mul.i = mul i32 %4, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %shr.i = lshr i32 %add.i, 8
  %conv.i = uitofp nneg i32 %shr.i to float
  %div.i = fmul reassoc nnan ninf nsz arcp afn float %conv.i, 0x3E70000000000000
  store i32 %add.i, ptr %seed, align 4, !tbaa !4
  %cmp2 = fcmp reassoc nnan ninf nsz arcp afn ult float %div.i, %hlsl.clamp
  br i1 %cmp2, label %if.end4, label %return

if.end4:                                          ; preds = %if.end
  %splat.splatinsert = insertelement <3 x float> poison, float %hlsl.clamp, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %0, %splat.splat
  store <3 x float> %div, ptr %throughput, align 16, !tbaa !15
  br label %return

return:                                           ; preds = %if.end4, %if.end, %entry
  %storemerge = phi i1 [ true, %entry ], [ false, %if.end ], [ true, %if.end4 ]
  ret i1 %storemerge
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #2

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }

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
!8 = !{!9, !10, i64 4}
!9 = !{!"_ZTS9Reservoir", !5, i64 0, !10, i64 4, !10, i64 8, !10, i64 12}
!10 = !{!"float", !6, i64 0}
!11 = !{!9, !10, i64 8}
!12 = !{!9, !5, i64 0}
!13 = !{!9, !10, i64 12}
!14 = !{!10, !10, i64 0}
!15 = !{!6, !6, i64 0}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{i64 0, i64 4, !4, i64 4, i64 4, !14, i64 8, i64 4, !14, i64 12, i64 4, !14}
!19 = distinct !{!19, !17}
