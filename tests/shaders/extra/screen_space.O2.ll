; ModuleID = 'extra/screen_space.hlsl'
source_filename = "extra/screen_space.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <3 x float> @_Z14resolveHistoryA9_Dv3_fS_Dv2_f(ptr noundef readonly byval([9 x <3 x float>]) align 16 captures(none) %taps, <3 x float> noundef nofpclass(nan inf) %history, <2 x float> noundef nofpclass(nan inf) %motion) local_unnamed_addr #0 {
entry:
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  %div = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add, splat (float 0x3FBC71C720000000)
  %div4 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add3, splat (float 0x3FBC71C720000000)
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div, %div
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div4, %mul5
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %sub)
  %0 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.sqrt.v3f32(<3 x float> %elt.abs)
  %mul6 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %0, splat (float 1.250000e+00)
  %sub7 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div, %mul6
  %add8 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul6, %div
  %add9 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add8, %sub7
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add9, splat (float 5.000000e-01)
  %sub11 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %add8, %sub7
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub11, splat (float 5.000000e-01)
  %add13 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul12, splat (float 0x3F1A36E2E0000000)
  %sub14 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %history, %mul10
  %div15 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub14, %add13
  %elt.abs16 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div15)
  %1 = extractelement <3 x float> %elt.abs16, i64 0
  %2 = extractelement <3 x float> %elt.abs16, i64 1
  %3 = extractelement <3 x float> %elt.abs16, i64 2
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %2, float %3)
  %elt.max17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %1, float %elt.max)
  %cmp18 = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.max17, 1.000000e+00
  br i1 %cmp18, label %if.then, label %if.end

for.body:                                         ; preds = %entry, %for.body
  %mean.067 = phi <3 x float> [ zeroinitializer, %entry ], [ %add, %for.body ]
  %squares.066 = phi <3 x float> [ zeroinitializer, %entry ], [ %add3, %for.body ]
  %i.065 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %arrayidx = getelementptr inbounds nuw <3 x float>, ptr %taps, i32 %i.065
  %4 = load <3 x float>, ptr %arrayidx, align 16, !tbaa !8
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %4, %mean.067
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %4, %4
  %add3 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, %squares.066
  %inc = add nuw nsw i32 %i.065, 1
  %exitcond.not = icmp eq i32 %inc, 9
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !9

if.then:                                          ; preds = %for.cond.cleanup
  %splat.splatinsert = insertelement <3 x float> poison, float %elt.max17, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %div20 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub14, %splat.splat
  %add21 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %div20, %mul10
  br label %if.end

if.end:                                           ; preds = %if.then, %for.cond.cleanup
  %history.addr.0 = phi nsz <3 x float> [ %add21, %if.then ], [ %history, %for.cond.cleanup ]
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %motion, <2 x float> nofpclass(nan inf) %motion)
  %5 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %div22 = fmul reassoc nnan ninf nsz arcp afn float %5, 1.250000e-01
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div22)
  %hlsl.lerp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float 0x3FEE666660000000, float 0x3FE6666660000000, float %hlsl.saturate)
  %6 = extractelement <3 x float> %history.addr.0, i64 1
  %add23 = fadd reassoc nnan ninf nsz arcp afn float %6, 1.000000e+00
  %div24 = fdiv reassoc nnan ninf nsz arcp afn float %hlsl.lerp, %add23
  %sub25 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %hlsl.lerp
  %arrayidx26 = getelementptr inbounds nuw i8, ptr %taps, i32 48
  %7 = load <3 x float>, ptr %arrayidx26, align 16
  %8 = extractelement <3 x float> %7, i64 1
  %add27 = fadd reassoc nnan ninf nsz arcp afn float %8, 1.000000e+00
  %div28 = fdiv reassoc nnan ninf nsz arcp afn float %sub25, %add27
  %splat.splatinsert29 = insertelement <3 x float> poison, float %div24, i64 0
  %splat.splat30 = shufflevector <3 x float> %splat.splatinsert29, <3 x float> poison, <3 x i32> zeroinitializer
  %mul31 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat30, %history.addr.0
  %splat.splatinsert33 = insertelement <3 x float> poison, float %div28, i64 0
  %splat.splat34 = shufflevector <3 x float> %splat.splatinsert33, <3 x float> poison, <3 x i32> zeroinitializer
  %mul35 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat34, %7
  %add36 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul35, %mul31
  %add37 = fadd reassoc nnan ninf nsz arcp afn float %div28, %div24
  %splat.splatinsert38 = insertelement <3 x float> poison, float %add37, i64 0
  %splat.splat39 = shufflevector <3 x float> %splat.splatinsert38, <3 x float> poison, <3 x i32> zeroinitializer
  %div40 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %add36, %splat.splat39
  ret <3 x float> %div40
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.sqrt.v3f32(<3 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <2 x float> @_Z13edgeDirectionA9_Dv3_ff(ptr noundef readonly byval([9 x <3 x float>]) align 16 captures(none) %taps, float noundef nofpclass(nan inf) %threshold) local_unnamed_addr #0 {
entry:
  %0 = load <3 x float>, ptr %taps, align 16, !tbaa !8
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %0, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  %arrayidx1 = getelementptr inbounds nuw i8, ptr %taps, i32 12
  %1 = load <3 x float>, ptr %arrayidx1, align 16, !tbaa !8
  %hlsl.dot2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %1, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  %arrayidx4 = getelementptr inbounds nuw i8, ptr %taps, i32 24
  %2 = load <3 x float>, ptr %arrayidx4, align 16, !tbaa !8
  %hlsl.dot5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %2, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  %arrayidx7 = getelementptr inbounds nuw i8, ptr %taps, i32 36
  %3 = load <3 x float>, ptr %arrayidx7, align 16, !tbaa !8
  %hlsl.dot8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %3, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  %arrayidx10 = getelementptr inbounds nuw i8, ptr %taps, i32 48
  %4 = load <3 x float>, ptr %arrayidx10, align 16, !tbaa !8
  %hlsl.dot11 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %4, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  %arrayidx13 = getelementptr inbounds nuw i8, ptr %taps, i32 60
  %5 = load <3 x float>, ptr %arrayidx13, align 16, !tbaa !8
  %hlsl.dot14 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %5, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  %arrayidx16 = getelementptr inbounds nuw i8, ptr %taps, i32 72
  %6 = load <3 x float>, ptr %arrayidx16, align 16, !tbaa !8
  %hlsl.dot17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %6, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  %arrayidx19 = getelementptr inbounds nuw i8, ptr %taps, i32 84
  %7 = load <3 x float>, ptr %arrayidx19, align 16, !tbaa !8
  %hlsl.dot20 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %7, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  %arrayidx22 = getelementptr inbounds nuw i8, ptr %taps, i32 96
  %8 = load <3 x float>, ptr %arrayidx22, align 16, !tbaa !8
  %hlsl.dot23 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %8, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  %reass.add = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot14, %hlsl.dot8
  %reass.mul = fmul reassoc nnan ninf nsz arcp afn float %reass.add, 2.000000e+00
  %9 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot, %hlsl.dot17
  %add = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot5, %9
  %add30 = fadd reassoc nnan ninf nsz arcp afn float %add, %reass.mul
  %sub39 = fadd reassoc nnan ninf nsz arcp afn float %add30, %hlsl.dot23
  %vecinit = insertelement <2 x float> poison, float %sub39, i64 0
  %reass.add78 = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot20, %hlsl.dot2
  %reass.mul79 = fmul reassoc nnan ninf nsz arcp afn float %reass.add78, 2.000000e+00
  %10 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot, %hlsl.dot5
  %add45 = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot17, %10
  %add48 = fadd reassoc nnan ninf nsz arcp afn float %add45, %hlsl.dot23
  %sub58 = fadd reassoc nnan ninf nsz arcp afn float %add48, %reass.mul79
  %vecinit59 = insertelement <2 x float> %vecinit, float %sub58, i64 1
  %hlsl.dot.i73 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %vecinit59, <2 x float> nofpclass(nan inf) %vecinit59)
  %11 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i73)
  %mul62 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot11, %threshold
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %11, %mul62
  br i1 %cmp, label %cleanup, label %if.end

if.end:                                           ; preds = %entry
  %12 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit59, <float 1.000000e+00, float -1.000000e+00>
  %mul63 = shufflevector <2 x float> %12, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %splat.splatinsert = insertelement <2 x float> poison, float %11, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %mul63, %splat.splat
  br label %cleanup

cleanup:                                          ; preds = %entry, %if.end
  %retval.0 = phi nsz <2 x float> [ %div, %if.end ], [ zeroinitializer, %entry ]
  ret <2 x float> %retval.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <3 x float> @_Z12viewPositionDv2_ffS_Dv4_f(<2 x float> noundef nofpclass(nan inf) %pixel, float noundef nofpclass(nan inf) %depth, <2 x float> noundef nofpclass(nan inf) %size, <4 x float> noundef nofpclass(nan inf) %projection) local_unnamed_addr #3 {
entry:
  %0 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %pixel, <float 2.000000e+00, float -2.000000e+00>
  %1 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %0, <float 1.000000e+00, float -1.000000e+00>
  %mul = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %1, %size
  %add1 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, <float -1.000000e+00, float 1.000000e+00>
  %2 = shufflevector <2 x float> %add1, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %3 = shufflevector <4 x float> %projection, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %4 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %2, %3
  %vecinit714 = insertelement <3 x float> %4, float 1.000000e+00, i64 2
  %5 = extractelement <4 x float> %projection, i64 3
  %6 = extractelement <4 x float> %projection, i64 2
  %sub = fsub reassoc nnan ninf nsz arcp afn float %depth, %6
  %div8 = fdiv reassoc nnan ninf nsz arcp afn float %5, %sub
  %splat.splatinsert = insertelement <3 x float> poison, float %div8, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %vecinit714
  ret <3 x float> %mul9
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) float @_Z6shadowDv3_ffDv4_fA4_S0_A4_A4_ff(<3 x float> noundef nofpclass(nan inf) %light, float noundef nofpclass(nan inf) %viewDepth, <4 x float> noundef nofpclass(nan inf) %splits, ptr noundef readonly byval([4 x <4 x float>]) align 16 captures(none) %cascades, ptr noundef readonly byval([4 x [4 x float]]) align 4 captures(none) %depths, float noundef nofpclass(nan inf) %slope) local_unnamed_addr #0 {
entry:
  %0 = extractelement <4 x float> %splits, i64 3
  %cmp7 = fcmp reassoc nnan ninf nsz arcp afn ogt float %viewDepth, %0
  br i1 %cmp7, label %cleanup, label %if.end9

if.end9:                                          ; preds = %entry
  %1 = extractelement <4 x float> %splits, i64 2
  %cmp4 = fcmp reassoc nnan ninf nsz arcp afn ogt float %viewDepth, %1
  %2 = extractelement <4 x float> %splits, i64 1
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %viewDepth, %2
  %3 = extractelement <4 x float> %splits, i64 0
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %viewDepth, %3
  %cascade.0 = zext i1 %cmp to i32
  %cascade.1 = select i1 %cmp1, i32 2, i32 %cascade.0
  %cascade.2 = select i1 %cmp4, i32 3, i32 %cascade.1
  %arrayidx = getelementptr inbounds nuw <4 x float>, ptr %cascades, i32 %cascade.2
  %4 = load <4 x float>, ptr %arrayidx, align 16
  %splat.splat = shufflevector <4 x float> %4, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %light
  %5 = shufflevector <4 x float> %4, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, %5
  %6 = shufflevector <3 x float> %add, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %6, splat (float 1.024000e+03)
  %sub = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul11, splat (float -5.000000e-01)
  %hlsl.frac = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.frac.v2f32(<2 x float> %sub)
  %add12 = add nuw nsw i32 %cascade.2, 1
  %conv = uitofp nneg i32 %add12 to float
  %7 = fmul reassoc nnan ninf nsz arcp afn float %slope, 0x3F50624DE0000000
  %mul13 = fadd reassoc nnan ninf nsz arcp afn float %7, 0x3F50624DE0000000
  %mul15 = fmul reassoc nnan ninf nsz arcp afn float %mul13, %conv
  %8 = extractelement <3 x float> %add, i64 2
  %sub40 = fsub reassoc nnan ninf nsz arcp afn float %8, %mul15
  %9 = extractelement <2 x float> %hlsl.frac, i64 0
  %sub22 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %9
  %10 = extractelement <2 x float> %hlsl.frac, i64 1
  %sub30 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %10
  %mul39 = fmul reassoc nnan ninf nsz arcp afn float %sub30, %sub22
  %11 = load float, ptr %depths, align 4, !tbaa !12
  %hlsl.step = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %11)
  %mul45 = fmul reassoc nnan ninf nsz arcp afn float %mul39, %hlsl.step
  %arrayidx44.1 = getelementptr inbounds nuw i8, ptr %depths, i32 4
  %12 = load float, ptr %arrayidx44.1, align 4, !tbaa !12
  %hlsl.step.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %12)
  %mul45.1 = fmul reassoc nnan ninf nsz arcp afn float %sub30, %hlsl.step.1
  %add46.1 = fadd reassoc nnan ninf nsz arcp afn float %mul45.1, %mul45
  %arrayidx44.2 = getelementptr inbounds nuw i8, ptr %depths, i32 8
  %13 = load float, ptr %arrayidx44.2, align 4, !tbaa !12
  %hlsl.step.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %13)
  %mul45.2 = fmul reassoc nnan ninf nsz arcp afn float %sub30, %hlsl.step.2
  %add46.2 = fadd reassoc nnan ninf nsz arcp afn float %mul45.2, %add46.1
  %mul39.3 = fmul reassoc nnan ninf nsz arcp afn float %sub30, %9
  %arrayidx44.3 = getelementptr inbounds nuw i8, ptr %depths, i32 12
  %14 = load float, ptr %arrayidx44.3, align 4, !tbaa !12
  %hlsl.step.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %14)
  %mul45.3 = fmul reassoc nnan ninf nsz arcp afn float %mul39.3, %hlsl.step.3
  %add46.3 = fadd reassoc nnan ninf nsz arcp afn float %mul45.3, %add46.2
  %arrayidx42.1 = getelementptr inbounds nuw i8, ptr %depths, i32 16
  %15 = load float, ptr %arrayidx42.1, align 4, !tbaa !12
  %hlsl.step.182 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %15)
  %mul45.183 = fmul reassoc nnan ninf nsz arcp afn float %sub22, %hlsl.step.182
  %add46.184 = fadd reassoc nnan ninf nsz arcp afn float %mul45.183, %add46.3
  %arrayidx44.1.1 = getelementptr inbounds nuw i8, ptr %depths, i32 20
  %16 = load float, ptr %arrayidx44.1.1, align 4, !tbaa !12
  %hlsl.step.1.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %16)
  %add46.1.1 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.step.1.1, %add46.184
  %arrayidx44.2.1 = getelementptr inbounds nuw i8, ptr %depths, i32 24
  %17 = load float, ptr %arrayidx44.2.1, align 4, !tbaa !12
  %hlsl.step.2.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %17)
  %add46.2.1 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.step.2.1, %add46.1.1
  %arrayidx44.3.1 = getelementptr inbounds nuw i8, ptr %depths, i32 28
  %18 = load float, ptr %arrayidx44.3.1, align 4, !tbaa !12
  %hlsl.step.3.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %18)
  %mul45.3.1 = fmul reassoc nnan ninf nsz arcp afn float %9, %hlsl.step.3.1
  %add46.3.1 = fadd reassoc nnan ninf nsz arcp afn float %mul45.3.1, %add46.2.1
  %arrayidx42.2 = getelementptr inbounds nuw i8, ptr %depths, i32 32
  %19 = load float, ptr %arrayidx42.2, align 4, !tbaa !12
  %hlsl.step.285 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %19)
  %mul45.286 = fmul reassoc nnan ninf nsz arcp afn float %sub22, %hlsl.step.285
  %add46.287 = fadd reassoc nnan ninf nsz arcp afn float %mul45.286, %add46.3.1
  %arrayidx44.1.2 = getelementptr inbounds nuw i8, ptr %depths, i32 36
  %20 = load float, ptr %arrayidx44.1.2, align 4, !tbaa !12
  %hlsl.step.1.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %20)
  %add46.1.2 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.step.1.2, %add46.287
  %arrayidx44.2.2 = getelementptr inbounds nuw i8, ptr %depths, i32 40
  %21 = load float, ptr %arrayidx44.2.2, align 4, !tbaa !12
  %hlsl.step.2.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %21)
  %add46.2.2 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.step.2.2, %add46.1.2
  %arrayidx44.3.2 = getelementptr inbounds nuw i8, ptr %depths, i32 44
  %22 = load float, ptr %arrayidx44.3.2, align 4, !tbaa !12
  %hlsl.step.3.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %22)
  %mul45.3.2 = fmul reassoc nnan ninf nsz arcp afn float %9, %hlsl.step.3.2
  %add46.3.2 = fadd reassoc nnan ninf nsz arcp afn float %mul45.3.2, %add46.2.2
  %arrayidx42.3 = getelementptr inbounds nuw i8, ptr %depths, i32 48
  %mul39.388 = fmul reassoc nnan ninf nsz arcp afn float %10, %sub22
  %23 = load float, ptr %arrayidx42.3, align 4, !tbaa !12
  %hlsl.step.389 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %23)
  %mul45.390 = fmul reassoc nnan ninf nsz arcp afn float %mul39.388, %hlsl.step.389
  %add46.391 = fadd reassoc nnan ninf nsz arcp afn float %mul45.390, %add46.3.2
  %arrayidx44.1.3 = getelementptr inbounds nuw i8, ptr %depths, i32 52
  %24 = load float, ptr %arrayidx44.1.3, align 4, !tbaa !12
  %hlsl.step.1.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %24)
  %mul45.1.3 = fmul reassoc nnan ninf nsz arcp afn float %10, %hlsl.step.1.3
  %add46.1.3 = fadd reassoc nnan ninf nsz arcp afn float %mul45.1.3, %add46.391
  %arrayidx44.2.3 = getelementptr inbounds nuw i8, ptr %depths, i32 56
  %25 = load float, ptr %arrayidx44.2.3, align 4, !tbaa !12
  %hlsl.step.2.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %25)
  %mul45.2.3 = fmul reassoc nnan ninf nsz arcp afn float %10, %hlsl.step.2.3
  %add46.2.3 = fadd reassoc nnan ninf nsz arcp afn float %mul45.2.3, %add46.1.3
  %mul39.3.3 = fmul reassoc nnan ninf nsz arcp afn float %10, %9
  %arrayidx44.3.3 = getelementptr inbounds nuw i8, ptr %depths, i32 60
  %26 = load float, ptr %arrayidx44.3.3, align 4, !tbaa !12
  %hlsl.step.3.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub40, float %26)
  %mul45.3.3 = fmul reassoc nnan ninf nsz arcp afn float %mul39.3.3, %hlsl.step.3.3
  %add46.3.3 = fadd reassoc nnan ninf nsz arcp afn float %mul45.3.3, %add46.2.3
  %div = fmul reassoc nnan ninf nsz arcp afn float %add46.3.3, 0x3FBC71C720000000
  %mul50 = fmul reassoc nnan ninf nsz arcp afn float %0, 0x3FECCCCCC0000000
  %sub51 = fsub reassoc nnan ninf nsz arcp afn float %viewDepth, %mul50
  %mul52 = fmul reassoc nnan ninf nsz arcp afn float %0, 0x3FB99999A0000000
  %div53 = fdiv reassoc nnan ninf nsz arcp afn float %sub51, %mul52
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div53)
  %hlsl.lerp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %div, float 1.000000e+00, float %hlsl.saturate)
  br label %cleanup

cleanup:                                          ; preds = %entry, %if.end9
  %retval.0 = phi nsz float [ %hlsl.lerp, %if.end9 ], [ 1.000000e+00, %entry ]
  ret float %retval.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.frac.v2f32(<2 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.step.f32(float, float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !6, i64 0}
