; ModuleID = 'extra/ocean.hlsl'
source_filename = "extra/ocean.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Wave = type { <2 x float>, float, float }

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define void @_Z7addWave4WaveDv2_ffR7Surface(ptr noundef readonly byval(%struct.Wave) align 1 captures(none) %w, <2 x float> noundef nofpclass(nan inf) %xz, float noundef nofpclass(nan inf) %time, ptr noalias noundef nonnull align 1 captures(none) dereferenceable(48) %s) local_unnamed_addr #0 {
entry:
  %wavelength = getelementptr inbounds nuw i8, ptr %w, i32 12
  %0 = load float, ptr %wavelength, align 1, !tbaa !8
  %div = fdiv reassoc nnan ninf nsz arcp afn float 0x401921FB60000000, %0
  %1 = load <2 x float>, ptr %w, align 1, !tbaa !11
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.normalize.v2f32(<2 x float> %1)
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %hlsl.normalize, <2 x float> %xz)
  %div1 = fdiv reassoc nnan ninf nsz arcp afn float 0x40239EB860000000, %div
  %2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %div1)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %2, %time
  %sub = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot, %mul
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %sub, %div
  %steepness = getelementptr inbounds nuw i8, ptr %w, i32 8
  %3 = load float, ptr %steepness, align 1, !tbaa !12
  %div3 = fdiv reassoc nnan ninf nsz arcp afn float %3, %div
  %4 = extractelement <2 x float> %hlsl.normalize, i64 0
  %5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %mul2)
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %5, %4
  %mul5 = fmul reassoc nnan ninf nsz arcp afn float %mul4, %div3
  %vecinit = insertelement <3 x float> poison, float %mul5, i64 0
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %mul2)
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %6, %div3
  %vecinit7 = insertelement <3 x float> %vecinit, float %mul6, i64 1
  %7 = extractelement <2 x float> %hlsl.normalize, i64 1
  %mul8 = fmul reassoc nnan ninf nsz arcp afn float %5, %7
  %mul9 = fmul reassoc nnan ninf nsz arcp afn float %mul8, %div3
  %vecinit10 = insertelement <3 x float> %vecinit7, float %mul9, i64 2
  %8 = load <3 x float>, ptr %s, align 1, !tbaa !11
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %vecinit10, %8
  store <3 x float> %add, ptr %s, align 1, !tbaa !11
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %4
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float %6, %3
  %mul13 = fmul reassoc nnan ninf nsz arcp afn float %mul11, %fneg
  %mul14 = fmul reassoc nnan ninf nsz arcp afn float %mul13, %4
  %vecinit15 = insertelement <3 x float> poison, float %mul14, i64 0
  %mul17 = fmul reassoc nnan ninf nsz arcp afn float %3, %4
  %mul18 = fmul reassoc nnan ninf nsz arcp afn float %mul17, %5
  %vecinit19 = insertelement <3 x float> %vecinit15, float %mul18, i64 1
  %mul21 = fmul reassoc nnan ninf nsz arcp afn float %3, %7
  %mul23 = fmul reassoc nnan ninf nsz arcp afn float %mul21, %fneg
  %mul24 = fmul reassoc nnan ninf nsz arcp afn float %mul23, %6
  %vecinit25 = insertelement <3 x float> %vecinit19, float %mul24, i64 2
  %tangent = getelementptr inbounds nuw i8, ptr %s, i32 16
  %9 = load <3 x float>, ptr %tangent, align 1, !tbaa !11
  %add26 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %vecinit25, %9
  store <3 x float> %add26, ptr %tangent, align 1, !tbaa !11
  %vecinit32 = insertelement <3 x float> poison, float %mul24, i64 0
  %mul35 = fmul reassoc nnan ninf nsz arcp afn float %mul21, %5
  %vecinit36 = insertelement <3 x float> %vecinit32, float %mul35, i64 1
  %10 = fneg reassoc nnan ninf nsz arcp afn float %7
  %mul38 = fmul reassoc nnan ninf nsz arcp afn float %3, %10
  %mul40 = fmul reassoc nnan ninf nsz arcp afn float %mul38, %7
  %mul41 = fmul reassoc nnan ninf nsz arcp afn float %mul40, %6
  %vecinit42 = insertelement <3 x float> %vecinit36, float %mul41, i64 2
  %binormal = getelementptr inbounds nuw i8, ptr %s, i32 32
  %11 = load <3 x float>, ptr %binormal, align 1, !tbaa !11
  %add43 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %vecinit42, %11
  store <3 x float> %add43, ptr %binormal, align 1, !tbaa !11
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.normalize.v2f32(<2 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define noundef nofpclass(nan inf) <3 x float> @_Z8displaceA4_4WaveiDv3_ffRS1_(ptr noundef readonly byval([4 x %struct.Wave]) align 1 captures(none) %waves, i32 noundef %count, <3 x float> noundef nofpclass(nan inf) %rest, float noundef nofpclass(nan inf) %time, ptr noalias noundef nonnull writeonly align 16 captures(none) dereferenceable(16) %normal) local_unnamed_addr #3 {
entry:
  %elt.min = tail call i32 @llvm.smin.i32(i32 %count, i32 4)
  %cmp52 = icmp sgt i32 %count, 0
  br i1 %cmp52, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = shufflevector <3 x float> %rest, <3 x float> poison, <2 x i32> <i32 0, i32 2>
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %s.sroa.0.0.lcssa = phi <3 x float> [ %rest, %entry ], [ %s.sroa.0.1, %for.inc ]
  %s.sroa.633.0.lcssa = phi <3 x float> [ <float 1.000000e+00, float 0.000000e+00, float 0.000000e+00>, %entry ], [ %s.sroa.633.1, %for.inc ]
  %s.sroa.838.0.lcssa = phi <3 x float> [ <float 0.000000e+00, float 0.000000e+00, float 1.000000e+00>, %entry ], [ %s.sroa.838.1, %for.inc ]
  %hlsl.cross = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %s.sroa.838.0.lcssa, <3 x float> %s.sroa.633.0.lcssa)
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross)
  store <3 x float> %hlsl.normalize, ptr %normal, align 16, !tbaa !11
  ret <3 x float> %s.sroa.0.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %i.056 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  %s.sroa.838.055 = phi <3 x float> [ <float 0.000000e+00, float 0.000000e+00, float 1.000000e+00>, %for.body.lr.ph ], [ %s.sroa.838.1, %for.inc ]
  %s.sroa.633.054 = phi <3 x float> [ <float 1.000000e+00, float 0.000000e+00, float 0.000000e+00>, %for.body.lr.ph ], [ %s.sroa.633.1, %for.inc ]
  %s.sroa.0.053 = phi <3 x float> [ %rest, %for.body.lr.ph ], [ %s.sroa.0.1, %for.inc ]
  %arrayidx = getelementptr inbounds nuw %struct.Wave, ptr %waves, i32 %i.056
  %wavelength = getelementptr inbounds nuw i8, ptr %arrayidx, i32 12
  %1 = load float, ptr %wavelength, align 1, !tbaa !8
  %cmp22 = fcmp reassoc nnan ninf nsz arcp afn ugt float %1, 0.000000e+00
  br i1 %cmp22, label %if.end, label %for.inc

if.end:                                           ; preds = %for.body
  %agg.tmp.sroa.0.0.copyload = load <2 x float>, ptr %arrayidx, align 1, !tbaa !11
  %agg.tmp.sroa.2.0.arrayidx.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx, i32 8
  %agg.tmp.sroa.2.0.copyload = load float, ptr %agg.tmp.sroa.2.0.arrayidx.sroa_idx, align 1, !tbaa !13
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float 0x401921FB60000000, %1
  %hlsl.normalize.i = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.normalize.v2f32(<2 x float> %agg.tmp.sroa.0.0.copyload)
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %hlsl.normalize.i, <2 x float> nofpclass(nan inf) %0)
  %div1.i = fdiv reassoc nnan ninf nsz arcp afn float 0x40239EB860000000, %div.i
  %2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %div1.i)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %2, %time
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot.i, %mul.i
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i, %div.i
  %div3.i = fdiv reassoc nnan ninf nsz arcp afn float %agg.tmp.sroa.2.0.copyload, %div.i
  %3 = extractelement <2 x float> %hlsl.normalize.i, i64 0
  %4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %mul2.i)
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %4, %div3.i
  %mul5.i = fmul reassoc nnan ninf nsz arcp afn float %mul4.i, %3
  %vecinit.i = insertelement <3 x float> poison, float %mul5.i, i64 0
  %5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %mul2.i)
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn float %5, %div3.i
  %vecinit7.i = insertelement <3 x float> %vecinit.i, float %mul6.i, i64 1
  %6 = extractelement <2 x float> %hlsl.normalize.i, i64 1
  %mul9.i = fmul reassoc nnan ninf nsz arcp afn float %mul4.i, %6
  %vecinit10.i = insertelement <3 x float> %vecinit7.i, float %mul9.i, i64 2
  %add.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %vecinit10.i, %s.sroa.0.053
  %fneg.i = fneg reassoc nnan ninf nsz arcp afn float %3
  %mul11.i = fmul reassoc nnan ninf nsz arcp afn float %5, %agg.tmp.sroa.2.0.copyload
  %mul13.i = fmul reassoc nnan ninf nsz arcp afn float %mul11.i, %fneg.i
  %mul14.i = fmul reassoc nnan ninf nsz arcp afn float %mul13.i, %3
  %vecinit15.i = insertelement <3 x float> poison, float %mul14.i, i64 0
  %mul17.i = fmul reassoc nnan ninf nsz arcp afn float %3, %agg.tmp.sroa.2.0.copyload
  %mul18.i = fmul reassoc nnan ninf nsz arcp afn float %mul17.i, %4
  %vecinit19.i = insertelement <3 x float> %vecinit15.i, float %mul18.i, i64 1
  %mul21.i = fmul reassoc nnan ninf nsz arcp afn float %6, %agg.tmp.sroa.2.0.copyload
  %mul23.i = fmul reassoc nnan ninf nsz arcp afn float %mul21.i, %fneg.i
  %mul24.i = fmul reassoc nnan ninf nsz arcp afn float %mul23.i, %5
  %vecinit25.i = insertelement <3 x float> %vecinit19.i, float %mul24.i, i64 2
  %add26.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %vecinit25.i, %s.sroa.633.054
  %vecinit32.i = insertelement <3 x float> poison, float %mul24.i, i64 0
  %mul35.i = fmul reassoc nnan ninf nsz arcp afn float %mul21.i, %4
  %vecinit36.i = insertelement <3 x float> %vecinit32.i, float %mul35.i, i64 1
  %7 = fneg reassoc nnan ninf nsz arcp afn float %agg.tmp.sroa.2.0.copyload
  %8 = fmul reassoc nnan ninf nsz arcp afn float %6, %6
  %mul40.i = fmul reassoc nnan ninf nsz arcp afn float %8, %7
  %mul41.i = fmul reassoc nnan ninf nsz arcp afn float %mul40.i, %5
  %vecinit42.i = insertelement <3 x float> %vecinit36.i, float %mul41.i, i64 2
  %add43.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %vecinit42.i, %s.sroa.838.055
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.end
  %s.sroa.0.1 = phi nsz <3 x float> [ %s.sroa.0.053, %for.body ], [ %add.i, %if.end ]
  %s.sroa.633.1 = phi nsz <3 x float> [ %s.sroa.633.054, %for.body ], [ %add26.i, %if.end ]
  %s.sroa.838.1 = phi nsz <3 x float> [ %s.sroa.838.055, %for.body ], [ %add43.i, %if.end ]
  %inc = add nuw nsw i32 %i.056, 1
  %exitcond.not = icmp eq i32 %inc, %elt.min
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !14
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) float @_Z4foamDv3_fS_ff(<3 x float> noundef nofpclass(nan inf) %tangent, <3 x float> noundef nofpclass(nan inf) %binormal, float noundef nofpclass(nan inf) %depth, float noundef nofpclass(nan inf) %pattern) local_unnamed_addr #4 {
entry:
  %shift = shufflevector <3 x float> %binormal, <3 x float> poison, <3 x i32> <i32 2, i32 poison, i32 poison>
  %foldExtExtBinop = fmul reassoc nnan ninf nsz arcp afn <3 x float> %shift, %tangent
  %shift12 = shufflevector <3 x float> %tangent, <3 x float> poison, <3 x i32> <i32 2, i32 poison, i32 poison>
  %foldExtExtBinop13 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %binormal, %shift12
  %foldExtExtBinop15 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %foldExtExtBinop13, %foldExtExtBinop
  %0 = extractelement <3 x float> %foldExtExtBinop15, i64 0
  %1 = fmul reassoc nnan ninf nsz arcp afn float %0, 2.500000e+00
  %mul3 = fadd reassoc nnan ninf nsz arcp afn float %1, 1.500000e+00
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %mul3)
  %div.i = fmul reassoc nnan ninf nsz arcp afn float %depth, 0x3FE5555560000000
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, %hlsl.saturate.i
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, 2.000000e+00
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %mul.i, %sub3.i
  %sub4 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul4.i
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.saturate, float %sub4)
  %mul5 = fmul reassoc nnan ninf nsz arcp afn float %elt.max, 0x3FF4CCCCC0000000
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %pattern, 0x3FD3333340000000
  %sub7 = fsub reassoc nnan ninf nsz arcp afn float %mul5, %mul6
  %hlsl.saturate8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %sub7)
  ret float %hlsl.saturate8
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <3 x float> @_Z10shadeWaterDv3_fS_S_S_S_ff(<3 x float> noundef nofpclass(nan inf) %n, <3 x float> noundef nofpclass(nan inf) %view, <3 x float> noundef nofpclass(nan inf) %sun, <3 x float> noundef nofpclass(nan inf) %sky, <3 x float> noundef nofpclass(nan inf) %bed, float noundef nofpclass(nan inf) %depth, float noundef nofpclass(nan inf) %white) local_unnamed_addr #4 {
entry:
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %n, <3 x float> %view)
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot)
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %hlsl.saturate
  %0 = tail call reassoc nnan ninf nsz arcp afn float @llvm.powi.f32.i32(float %sub, i32 5)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, 0x3FEF5C2900000000
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul, 0x3F947AE140000000
  %splat.splatinsert = insertelement <3 x float> poison, float %depth, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, <float 0xBFECCCCCC0000000, float 0xBFBEB851E0000000, float 0xBFB47AE140000000>
  %1 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.exp.v3f32(<3 x float> %mul2)
  %2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %bed, <float -0.000000e+00, float 0xBFB70A3D80000000, float 0xBFC70A3D80000000>
  %3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %1, %2
  %add6 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %3, <float 0.000000e+00, float 0x3FB70A3D80000000, float 0x3FC70A3D80000000>
  %splat.splatinsert.i21 = insertelement <3 x float> poison, float %add, i64 0
  %splat.splat.i22 = shufflevector <3 x float> %splat.splatinsert.i21, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i23 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %add6, <3 x float> nofpclass(nan inf) %sky, <3 x float> %splat.splat.i22)
  %4 = extractelement <3 x float> %sun, i64 1
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %4, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %fneg = fneg reassoc nnan ninf nsz arcp afn <3 x float> %sun
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %fneg, <3 x float> nofpclass(nan inf) %n)
  %.scalar = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot.i, 2.000000e+00
  %5 = insertelement <3 x float> poison, float %.scalar, i64 0
  %6 = shufflevector <3 x float> %5, <3 x float> poison, <3 x i32> zeroinitializer
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %6, %n
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %fneg, %mul1.i
  %hlsl.dot8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i, <3 x float> %view)
  %hlsl.saturate9 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot8)
  %7 = tail call reassoc nnan ninf nsz arcp afn float @llvm.powi.f32.i32(float %hlsl.saturate9, i32 240)
  %splat.splatinsert10 = insertelement <3 x float> poison, float %7, i64 0
  %splat.splat11 = shufflevector <3 x float> %splat.splatinsert10, <3 x float> poison, <3 x i32> zeroinitializer
  %mul13 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat11, <float 8.000000e+00, float 0x401CCCCCC0000000, float 0x4016666660000000>
  %add14 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul13, %hlsl.lerp.i23
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %colour.0 = phi nsz <3 x float> [ %add14, %if.then ], [ %hlsl.lerp.i23, %entry ]
  %splat.splatinsert.i = insertelement <3 x float> poison, float %white, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %colour.0, <3 x float> splat (float 0x3FEE666660000000), <3 x float> %splat.splat.i)
  ret <3 x float> %hlsl.lerp.i
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.exp.v3f32(<3 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.powi.f32.i32(float, i32) #5

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!8 = !{!9, !10, i64 12}
!9 = !{!"_ZTS4Wave", !6, i64 0, !10, i64 8, !10, i64 12}
!10 = !{!"float", !6, i64 0}
!11 = !{!6, !6, i64 0}
!12 = !{!9, !10, i64 8}
!13 = !{!10, !10, i64 0}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
