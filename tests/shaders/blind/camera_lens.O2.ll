; ModuleID = 'blind/camera_lens.hlsl'
source_filename = "blind/camera_lens.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Lens = type { float, float, float, float, float, float }

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z9luminanceDv3_f(<3 x float> noundef nofpclass(nan inf) %c) local_unnamed_addr #0 {
entry:
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %c, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  ret float %hlsl.dot
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define hidden noundef nofpclass(nan inf) float @_Z11linearDepthf4Lens(float noundef nofpclass(nan inf) %depth, ptr noundef readonly byval(%struct.Lens) align 1 captures(none) %lens) local_unnamed_addr #2 {
entry:
  %nearPlane = getelementptr inbounds nuw i8, ptr %lens, i32 16
  %0 = load float, ptr %nearPlane, align 1, !tbaa !8
  %farPlane = getelementptr inbounds nuw i8, ptr %lens, i32 20
  %1 = load float, ptr %farPlane, align 1, !tbaa !11
  %mul = fmul reassoc nnan ninf nsz arcp afn float %1, %0
  %sub = fsub reassoc nnan ninf nsz arcp afn float %1, %0
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %sub, %depth
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float %1, %mul4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul, %sub5
  ret float %div
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) float @_Z17circleOfConfusionf4Lensff(float noundef nofpclass(nan inf) %depth, ptr noundef readonly byval(%struct.Lens) align 1 captures(none) %lens, float noundef nofpclass(nan inf) %screenHeight, float noundef nofpclass(nan inf) %maxRadius) local_unnamed_addr #2 {
entry:
  %agg.tmp.sroa.2.0.lens.sroa_idx = getelementptr inbounds nuw i8, ptr %lens, i32 16
  %agg.tmp.sroa.2.0.copyload = load float, ptr %agg.tmp.sroa.2.0.lens.sroa_idx, align 1, !tbaa !12
  %agg.tmp.sroa.3.0.lens.sroa_idx = getelementptr inbounds nuw i8, ptr %lens, i32 20
  %agg.tmp.sroa.3.0.copyload = load float, ptr %agg.tmp.sroa.3.0.lens.sroa_idx, align 1, !tbaa !12
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %agg.tmp.sroa.3.0.copyload, %agg.tmp.sroa.2.0.copyload
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %agg.tmp.sroa.3.0.copyload, %agg.tmp.sroa.2.0.copyload
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i, %depth
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn float %agg.tmp.sroa.3.0.copyload, %mul4.i
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i, %sub5.i
  %0 = load float, ptr %lens, align 1, !tbaa !13
  %fStop = getelementptr inbounds nuw i8, ptr %lens, i32 4
  %1 = load float, ptr %fStop, align 1, !tbaa !14
  %focusDistance = getelementptr inbounds nuw i8, ptr %lens, i32 8
  %2 = load float, ptr %focusDistance, align 1, !tbaa !15
  %sub = fsub reassoc nnan ninf nsz arcp afn float %div.i, %2
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float %2, %0
  %sensorHeight = getelementptr inbounds nuw i8, ptr %lens, i32 12
  %3 = load float, ptr %sensorHeight, align 1, !tbaa !16
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %sub5, %1
  %4 = fmul reassoc nnan ninf nsz arcp afn float %mul6, %div.i
  %5 = fmul reassoc nnan ninf nsz arcp afn float %4, %3
  %6 = fmul reassoc nnan ninf nsz arcp afn float %screenHeight, 5.000000e-01
  %7 = fmul reassoc nnan ninf nsz arcp afn float %0, %0
  %8 = fmul reassoc nnan ninf nsz arcp afn float %7, %6
  %9 = fmul reassoc nnan ninf nsz arcp afn float %8, %sub
  %mul10 = fdiv reassoc nnan ninf nsz arcp afn float %9, %5
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %maxRadius
  %hlsl.clamp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %mul10, float %fneg, float %maxRadius)
  ret float %hlsl.clamp
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <2 x float> @_Z14apertureOffsetjjff(i32 noundef %tap, i32 noundef %blades, float noundef nofpclass(nan inf) %rotation, float noundef nofpclass(nan inf) %roundness) local_unnamed_addr #0 {
entry:
  %conv = uitofp i32 %tap to float
  %mul = fmul reassoc nnan ninf nsz arcp afn float %conv, 0x4003331FE0000000
  %0 = fmul reassoc nnan ninf nsz arcp afn float %conv, 6.250000e-02
  %div = fadd reassoc nnan ninf nsz arcp afn float %0, 3.125000e-02
  %1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %div)
  %cmp = icmp ugt i32 %blades, 2
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %conv2 = uitofp i32 %blades to float
  %div3 = fdiv reassoc nnan ninf nsz arcp afn float 0x401921FB60000000, %conv2
  %div4 = fdiv reassoc nnan ninf nsz arcp afn float %mul, %div3
  %add5 = fadd reassoc nnan ninf nsz arcp afn float %div4, 5.000000e-01
  %2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.floor.f32(float %add5)
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %2, %div3
  %sub = fsub reassoc nnan ninf nsz arcp afn float %mul, %mul6
  %div8 = fdiv reassoc nnan ninf nsz arcp afn float 0x400921FB60000000, %conv2
  %3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %div8)
  %4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %sub)
  %div9 = fdiv reassoc nnan ninf nsz arcp afn float %3, %4
  %hlsl.lerp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %div9, float 1.000000e+00, float %roundness)
  %mul10 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.lerp, %1
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %radius.0 = phi nsz float [ %mul10, %if.then ], [ %1, %entry ]
  %splat.splatinsert = insertelement <2 x float> poison, float %radius.0, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %add11 = fadd reassoc nnan ninf nsz arcp afn float %mul, %rotation
  %5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %add11)
  %vecinit = insertelement <2 x float> poison, float %5, i64 0
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %add11)
  %vecinit13 = insertelement <2 x float> %vecinit, float %6, i64 1
  %mul14 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat, %vecinit13
  ret <2 x float> %mul14
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <4 x float> @_Z11gatherBokehDv4_fA16_S_A16_Dv2_ff(<4 x float> noundef nofpclass(nan inf) %centre, ptr noundef readonly byval([16 x <4 x float>]) align 16 captures(none) %taps, ptr noundef readonly byval([16 x <2 x float>]) align 8 captures(none) %offsets, float noundef nofpclass(nan inf) %kernelRadius) local_unnamed_addr #2 {
entry:
  %vecinit5 = insertelement <4 x float> %centre, float 1.000000e+00, i64 3
  %splat.splatinsert = insertelement <2 x float> poison, float %kernelRadius, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %0 = extractelement <4 x float> %centre, i64 3
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  %1 = shufflevector <4 x float> %add20, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %splat.splat41 = shufflevector <4 x float> %add20, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %div42 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %1, %splat.splat41
  %2 = shufflevector <4 x float> %add39, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %3 = extractelement <4 x float> %add39, i64 3
  %elt.max43 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %3, float 0x3F1A36E2E0000000)
  %splat.splatinsert44 = insertelement <3 x float> poison, float %elt.max43, i64 0
  %splat.splat45 = shufflevector <3 x float> %splat.splatinsert44, <3 x float> poison, <3 x i32> zeroinitializer
  %div46 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %2, %splat.splat45
  %div48 = fmul reassoc nnan ninf nsz arcp afn float %3, 0x3FC921FB60000000
  %hlsl.saturate49 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div48)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %hlsl.saturate49, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %div42, <3 x float> nofpclass(nan inf) %div46, <3 x float> %splat.splat.i)
  %vecinit58 = shufflevector <3 x float> %hlsl.lerp.i, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit59 = insertelement <4 x float> %vecinit58, float %hlsl.saturate49, i64 3
  ret <4 x float> %vecinit59

for.body:                                         ; preds = %entry, %for.body
  %background.082 = phi <4 x float> [ %vecinit5, %entry ], [ %add20, %for.body ]
  %foreground.081 = phi <4 x float> [ zeroinitializer, %entry ], [ %add39, %for.body ]
  %i.080 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %arrayidx = getelementptr inbounds nuw <2 x float>, ptr %offsets, i32 %i.080
  %4 = load <2 x float>, ptr %arrayidx, align 8, !tbaa !17
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %4, %splat.splat
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %mul, <2 x float> nofpclass(nan inf) %mul)
  %5 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %arrayidx6 = getelementptr inbounds nuw <4 x float>, ptr %taps, i32 %i.080
  %6 = load <4 x float>, ptr %arrayidx6, align 16
  %7 = extractelement <4 x float> %6, i64 3
  %elt.min = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %0, float %7)
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.min, float 0.000000e+00)
  %vecinit16 = insertelement <4 x float> %6, float 1.000000e+00, i64 3
  %sub = fsub reassoc nnan ninf nsz arcp afn float %elt.max, %5
  %8 = fmul reassoc nnan ninf nsz arcp afn float %sub, 5.000000e-01
  %div = fadd reassoc nnan ninf nsz arcp afn float %8, 1.000000e+00
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div)
  %splat.splatinsert17 = insertelement <4 x float> poison, float %hlsl.saturate, i64 0
  %splat.splat18 = shufflevector <4 x float> %splat.splatinsert17, <4 x float> poison, <4 x i32> zeroinitializer
  %mul19 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat18, %vecinit16
  %add20 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul19, %background.082
  %9 = fadd reassoc nnan ninf nsz arcp afn float %7, %5
  %10 = fmul reassoc nnan ninf nsz arcp afn float %9, 5.000000e-01
  %div34 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %10
  %hlsl.saturate35 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div34)
  %splat.splatinsert36 = insertelement <4 x float> poison, float %hlsl.saturate35, i64 0
  %splat.splat37 = shufflevector <4 x float> %splat.splatinsert36, <4 x float> poison, <4 x i32> zeroinitializer
  %mul38 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat37, %vecinit16
  %add39 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul38, %foreground.081
  %inc = add nuw nsw i32 %i.080, 1
  %exitcond.not = icmp eq i32 %inc, 16
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !18
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <3 x float> @_Z14bloomPrefilterA4_Dv3_ffff(ptr noundef readonly byval([4 x <3 x float>]) align 16 captures(none) %quad, float noundef nofpclass(nan inf) %exposure, float noundef nofpclass(nan inf) %threshold, float noundef nofpclass(nan inf) %knee) local_unnamed_addr #2 {
entry:
  %splat.splatinsert = insertelement <3 x float> poison, float %exposure, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %0 = load <3 x float>, ptr %quad, align 16, !tbaa !17
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %0, %splat.splat
  %elt.min.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.minnum.v3f32(<3 x float> nofpclass(nan inf) %mul, <3 x float> splat (float 6.500000e+04))
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %elt.min.i, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %add = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.i, 1.000000e+00
  %div = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %add
  %splat.splatinsert2 = insertelement <3 x float> poison, float %div, i64 0
  %splat.splat3 = shufflevector <3 x float> %splat.splatinsert2, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat3, %elt.min.i
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %quad, i32 12
  %1 = load <3 x float>, ptr %arrayidx.1, align 16, !tbaa !17
  %mul.1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %1, %splat.splat
  %elt.min.i.1 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.minnum.v3f32(<3 x float> nofpclass(nan inf) %mul.1, <3 x float> splat (float 6.500000e+04))
  %hlsl.dot.i.1 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %elt.min.i.1, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %add.1 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.i.1, 1.000000e+00
  %div.1 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %add.1
  %splat.splatinsert2.1 = insertelement <3 x float> poison, float %div.1, i64 0
  %splat.splat3.1 = shufflevector <3 x float> %splat.splatinsert2.1, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4.1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat3.1, %elt.min.i.1
  %add5.1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul4.1, %mul4
  %add6.1 = fadd reassoc nnan ninf nsz arcp afn float %div.1, %div
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %quad, i32 24
  %2 = load <3 x float>, ptr %arrayidx.2, align 16, !tbaa !17
  %mul.2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %2, %splat.splat
  %elt.min.i.2 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.minnum.v3f32(<3 x float> nofpclass(nan inf) %mul.2, <3 x float> splat (float 6.500000e+04))
  %hlsl.dot.i.2 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %elt.min.i.2, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %add.2 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.i.2, 1.000000e+00
  %div.2 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %add.2
  %splat.splatinsert2.2 = insertelement <3 x float> poison, float %div.2, i64 0
  %splat.splat3.2 = shufflevector <3 x float> %splat.splatinsert2.2, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4.2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat3.2, %elt.min.i.2
  %add5.2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul4.2, %add5.1
  %add6.2 = fadd reassoc nnan ninf nsz arcp afn float %div.2, %add6.1
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr %quad, i32 36
  %3 = load <3 x float>, ptr %arrayidx.3, align 16, !tbaa !17
  %mul.3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %3, %splat.splat
  %elt.min.i.3 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.minnum.v3f32(<3 x float> nofpclass(nan inf) %mul.3, <3 x float> splat (float 6.500000e+04))
  %hlsl.dot.i.3 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %elt.min.i.3, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %add.3 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot.i.3, 1.000000e+00
  %div.3 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %add.3
  %splat.splatinsert2.3 = insertelement <3 x float> poison, float %div.3, i64 0
  %splat.splat3.3 = shufflevector <3 x float> %splat.splatinsert2.3, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4.3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat3.3, %elt.min.i.3
  %add5.3 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul4.3, %add5.2
  %add6.3 = fadd reassoc nnan ninf nsz arcp afn float %div.3, %add6.2
  %splat.splatinsert7 = insertelement <3 x float> poison, float %add6.3, i64 0
  %splat.splat8 = shufflevector <3 x float> %splat.splatinsert7, <3 x float> poison, <3 x i32> zeroinitializer
  %div9 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %add5.3, %splat.splat8
  %4 = extractelement <3 x float> %div9, i64 0
  %5 = extractelement <3 x float> %div9, i64 1
  %6 = extractelement <3 x float> %div9, i64 2
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %5, float %6)
  %elt.max10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %4, float %elt.max)
  %sub = fsub reassoc nnan ninf nsz arcp afn float %elt.max10, %threshold
  %add11 = fadd reassoc nnan ninf nsz arcp afn float %sub, %knee
  %mul12 = fmul reassoc nnan ninf nsz arcp afn float %knee, 2.000000e+00
  %hlsl.clamp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %add11, float 0.000000e+00, float %mul12)
  %mul13 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.clamp, %hlsl.clamp
  %mul14 = fmul reassoc nnan ninf nsz arcp afn float %knee, 4.000000e+00
  %add15 = fadd reassoc nnan ninf nsz arcp afn float %mul14, 0x3EE4F8B580000000
  %div16 = fdiv reassoc nnan ninf nsz arcp afn float %mul13, %add15
  %elt.max18 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %div16, float %sub)
  %splat.splatinsert19 = insertelement <3 x float> poison, float %elt.max18, i64 0
  %splat.splat20 = shufflevector <3 x float> %splat.splatinsert19, <3 x float> poison, <3 x i32> zeroinitializer
  %mul21 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat20, %div9
  %elt.max22 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max10, float 0x3EE4F8B580000000)
  %splat.splatinsert23 = insertelement <3 x float> poison, float %elt.max22, i64 0
  %splat.splat24 = shufflevector <3 x float> %splat.splatinsert23, <3 x float> poison, <3 x i32> zeroinitializer
  %div25 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul21, %splat.splat24
  ret <3 x float> %div25
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define void @_Z7distortDv2_ffDv3_fS_fA3_S_(<2 x float> noundef nofpclass(nan inf) %uv, float noundef nofpclass(nan inf) %aspect, <3 x float> noundef nofpclass(nan inf) %radial, <2 x float> noundef nofpclass(nan inf) %tangential, float noundef nofpclass(nan inf) %dispersion, ptr noalias noundef writeonly align 8 captures(none) initializes((0, 24)) %channels) local_unnamed_addr #4 {
entry:
  %sub = fadd reassoc nnan ninf nsz arcp afn <2 x float> %uv, splat (float -5.000000e-01)
  %vecinit1 = insertelement <2 x float> <float poison, float 1.000000e+00>, float %aspect, i64 0
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit1, %sub
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %mul, <2 x float> %mul)
  %0 = extractelement <3 x float> %radial, i64 0
  %1 = extractelement <3 x float> %radial, i64 1
  %2 = extractelement <3 x float> %radial, i64 2
  %mul8 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot, %2
  %reass.add = fadd reassoc nnan ninf nsz arcp afn float %mul8, %1
  %reass.mul = fmul reassoc nnan ninf nsz arcp afn float %reass.add, %hlsl.dot
  %reass.add69 = fadd reassoc nnan ninf nsz arcp afn float %reass.mul, %0
  %reass.mul70 = fmul reassoc nnan ninf nsz arcp afn float %reass.add69, %hlsl.dot
  %add9 = fadd reassoc nnan ninf nsz arcp afn float %reass.mul70, 1.000000e+00
  %splat.splatinsert = insertelement <2 x float> poison, float %add9, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat, %mul
  %3 = extractelement <2 x float> %tangential, i64 0
  %4 = extractelement <2 x float> %mul, i64 0
  %5 = extractelement <2 x float> %mul, i64 1
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float %4, 2.000000e+00
  %mul12 = fmul reassoc nnan ninf nsz arcp afn float %mul11, %3
  %mul13 = fmul reassoc nnan ninf nsz arcp afn float %mul12, %5
  %6 = extractelement <2 x float> %tangential, i64 1
  %7 = fmul reassoc nnan ninf nsz arcp afn float %4, %4
  %mul15 = fmul reassoc nnan ninf nsz arcp afn float %7, 2.000000e+00
  %add16 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot, %mul15
  %mul17 = fmul reassoc nnan ninf nsz arcp afn float %add16, %6
  %add18 = fadd reassoc nnan ninf nsz arcp afn float %mul17, %mul13
  %8 = extractelement <2 x float> %mul10, i64 0
  %add19 = fadd reassoc nnan ninf nsz arcp afn float %add18, %8
  %q.0.vec.insert = insertelement <2 x float> poison, float %add19, i64 0
  %mul21 = fmul reassoc nnan ninf nsz arcp afn float %mul11, %6
  %mul22 = fmul reassoc nnan ninf nsz arcp afn float %mul21, %5
  %9 = fmul reassoc nnan ninf nsz arcp afn float %5, %5
  %mul24 = fmul reassoc nnan ninf nsz arcp afn float %9, 2.000000e+00
  %add25 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot, %mul24
  %mul26 = fmul reassoc nnan ninf nsz arcp afn float %add25, %3
  %add27 = fadd reassoc nnan ninf nsz arcp afn float %mul26, %mul22
  %10 = extractelement <2 x float> %mul10, i64 1
  %add28 = fadd reassoc nnan ninf nsz arcp afn float %add27, %10
  %q.4.vec.insert = insertelement <2 x float> %q.0.vec.insert, float %add28, i64 1
  %mul30 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot, %dispersion
  %add32 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul30
  %splat.splatinsert33 = insertelement <2 x float> poison, float %add32, i64 0
  %splat.splat34 = shufflevector <2 x float> %splat.splatinsert33, <2 x float> poison, <2 x i32> zeroinitializer
  %11 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %q.4.vec.insert, %splat.splat34
  %mul35.reass = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %11, %vecinit1
  %add38 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul35.reass, splat (float 5.000000e-01)
  store <2 x float> %add38, ptr %channels, align 8, !tbaa !17
  %mul35.reass.1 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %q.4.vec.insert, %vecinit1
  %add38.1 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul35.reass.1, splat (float 5.000000e-01)
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %channels, i32 8
  store <2 x float> %add38.1, ptr %arrayidx.1, align 8, !tbaa !17
  %add32.2 = fadd reassoc nnan ninf nsz arcp afn float %mul30, 1.000000e+00
  %splat.splatinsert33.2 = insertelement <2 x float> poison, float %add32.2, i64 0
  %splat.splat34.2 = shufflevector <2 x float> %splat.splatinsert33.2, <2 x float> poison, <2 x i32> zeroinitializer
  %12 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %q.4.vec.insert, %splat.splat34.2
  %mul35.reass.2 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %12, %vecinit1
  %add38.2 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul35.reass.2, splat (float 5.000000e-01)
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %channels, i32 16
  store <2 x float> %add38.2, ptr %arrayidx.2, align 8, !tbaa !17
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <3 x float> @_Z8vignetteDv3_fDv2_fffS_(<3 x float> noundef nofpclass(nan inf) %colour, <2 x float> noundef nofpclass(nan inf) %uv, float noundef nofpclass(nan inf) %aspect, float noundef nofpclass(nan inf) %strength, <3 x float> noundef nofpclass(nan inf) %tint) local_unnamed_addr #0 {
entry:
  %sub = fadd reassoc nnan ninf nsz arcp afn <2 x float> %uv, splat (float -5.000000e-01)
  %vecinit1 = insertelement <2 x float> <float poison, float 1.000000e+00>, float %aspect, i64 0
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit1, %sub
  %splat.splatinsert = insertelement <2 x float> poison, float %strength, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %mul, %splat.splat
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %mul2, <2 x float> %mul2)
  %add = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot, 1.000000e+00
  %hlsl.rsqrt = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %add)
  %0 = tail call reassoc nnan ninf nsz arcp afn float @llvm.powi.f32.i32(float %hlsl.rsqrt, i32 4)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %0, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %tint, <3 x float> splat (float 1.000000e+00), <3 x float> %splat.splat.i)
  %mul3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.lerp.i, %colour
  ret <3 x float> %mul3
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.rsqrt.f32(float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.powi.f32.i32(float, i32) #5

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!9, !10, i64 16}
!9 = !{!"_ZTS4Lens", !10, i64 0, !10, i64 4, !10, i64 8, !10, i64 12, !10, i64 16, !10, i64 20}
!10 = !{!"float", !6, i64 0}
!11 = !{!9, !10, i64 20}
!12 = !{!10, !10, i64 0}
!13 = !{!9, !10, i64 0}
!14 = !{!9, !10, i64 4}
!15 = !{!9, !10, i64 8}
!16 = !{!9, !10, i64 12}
!17 = !{!6, !6, i64 0}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
