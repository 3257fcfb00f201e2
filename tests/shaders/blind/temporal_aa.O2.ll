; ModuleID = 'blind/temporal_aa.hlsl'
source_filename = "blind/temporal_aa.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z7toYCoCgDv3_f(<3 x float> noundef nofpclass(nan inf) %c) local_unnamed_addr #0 {
entry:
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %c, <3 x float> <float 2.500000e-01, float 5.000000e-01, float 2.500000e-01>)
  %vecinit = insertelement <3 x float> poison, float %hlsl.dot, i64 0
  %hlsl.dot1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %c, <3 x float> <float 5.000000e-01, float 0.000000e+00, float -5.000000e-01>)
  %vecinit2 = insertelement <3 x float> %vecinit, float %hlsl.dot1, i64 1
  %hlsl.dot3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %c, <3 x float> <float -2.500000e-01, float 5.000000e-01, float -2.500000e-01>)
  %vecinit4 = insertelement <3 x float> %vecinit2, float %hlsl.dot3, i64 2
  ret <3 x float> %vecinit4
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z9fromYCoCgDv3_f(<3 x float> noundef nofpclass(nan inf) %c) local_unnamed_addr #0 {
entry:
  %0 = extractelement <3 x float> %c, i64 0
  %1 = extractelement <3 x float> %c, i64 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %0, %1
  %2 = extractelement <3 x float> %c, i64 2
  %sub = fsub reassoc nnan ninf nsz arcp afn float %add, %2
  %vecinit = insertelement <3 x float> poison, float %sub, i64 0
  %add1 = fadd reassoc nnan ninf nsz arcp afn float %0, %2
  %vecinit2 = insertelement <3 x float> %vecinit, float %add1, i64 1
  %3 = fadd reassoc nnan ninf nsz arcp afn float %2, %1
  %sub4 = fsub reassoc nnan ninf nsz arcp afn float %0, %3
  %vecinit5 = insertelement <3 x float> %vecinit2, float %sub4, i64 2
  ret <3 x float> %vecinit5
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z6haltonjj(i32 noundef %index, i32 noundef %base) local_unnamed_addr #0 {
entry:
  %cmp.not9 = icmp eq i32 %index, 0
  br i1 %cmp.not9, label %while.end, label %while.body.lr.ph

while.body.lr.ph:                                 ; preds = %entry
  %conv = uitofp i32 %base to float
  %0 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %conv
  br label %while.body

while.body:                                       ; preds = %while.body.lr.ph, %while.body
  %weight.012 = phi float [ 1.000000e+00, %while.body.lr.ph ], [ %1, %while.body ]
  %result.011 = phi float [ 0.000000e+00, %while.body.lr.ph ], [ %add, %while.body ]
  %index.addr.010 = phi i32 [ %index, %while.body.lr.ph ], [ %div2, %while.body ]
  %1 = fmul reassoc nnan ninf nsz arcp afn float %weight.012, %0
  %index.addr.010.frozen = freeze i32 %index.addr.010
  %div2 = udiv i32 %index.addr.010.frozen, %base
  %2 = mul i32 %div2, %base
  %rem.decomposed = sub i32 %index.addr.010.frozen, %2
  %conv1 = uitofp i32 %rem.decomposed to float
  %mul = fmul reassoc nnan ninf nsz arcp afn float %1, %conv1
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul, %result.011
  %cmp.not = icmp ugt i32 %base, %index.addr.010
  br i1 %cmp.not, label %while.end, label %while.body, !llvm.loop !8

while.end:                                        ; preds = %while.body, %entry
  %result.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %add, %while.body ]
  ret float %result.0.lcssa
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z9clipToBoxDv3_fS_S_(<3 x float> noundef nofpclass(nan inf) %colour, <3 x float> noundef nofpclass(nan inf) %low, <3 x float> noundef nofpclass(nan inf) %high) local_unnamed_addr #0 {
entry:
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %high, %low
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add, splat (float 5.000000e-01)
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %high, %low
  %mul1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub, splat (float 5.000000e-01)
  %add2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul1, splat (float 0x3F1A36E2E0000000)
  %sub3 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %colour, %mul
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub3, %add2
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div)
  %0 = extractelement <3 x float> %elt.abs, i64 0
  %1 = extractelement <3 x float> %elt.abs, i64 1
  %2 = extractelement <3 x float> %elt.abs, i64 2
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %1, float %2)
  %elt.max4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %0, float %elt.max)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.max4, 1.000000e+00
  br i1 %cmp, label %cond.true, label %cond.end

cond.true:                                        ; preds = %entry
  %splat.splatinsert = insertelement <3 x float> poison, float %elt.max4, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %div5 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub3, %splat.splat
  %add6 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %div5, %mul
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %add6, %cond.true ], [ %colour, %entry ]
  ret <3 x float> %cond
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <2 x float> @_Z6jitterjDv2_f(i32 noundef %frame, <2 x float> noundef nofpclass(nan inf) %resolution) local_unnamed_addr #0 {
entry:
  %rem = and i32 %frame, 15
  %add = add nuw nsw i32 %rem, 1
  br label %while.body.i9

while.body.i9:                                    ; preds = %entry, %while.body.i9
  %weight.0.i720 = phi float [ 1.000000e+00, %entry ], [ %div.i10, %while.body.i9 ]
  %result.0.i619 = phi float [ 0.000000e+00, %entry ], [ %add.i14, %while.body.i9 ]
  %index.addr.0.i518 = phi i32 [ %add, %entry ], [ %div2.i1517, %while.body.i9 ]
  %div.i10 = fmul reassoc nnan ninf nsz arcp afn float %weight.0.i720, 5.000000e-01
  %rem.i11 = and i32 %index.addr.0.i518, 1
  %conv1.i12 = uitofp nneg i32 %rem.i11 to float
  %mul.i13 = fmul reassoc nnan ninf nsz arcp afn float %div.i10, %conv1.i12
  %add.i14 = fadd reassoc nnan ninf nsz arcp afn float %mul.i13, %result.0.i619
  %div2.i1517 = lshr i32 %index.addr.0.i518, 1
  %cmp.not.i8 = icmp eq i32 %div2.i1517, 0
  br i1 %cmp.not.i8, label %while.body.i, label %while.body.i9, !llvm.loop !8

while.body.i:                                     ; preds = %while.body.i9, %while.body.i
  %weight.0.i23 = phi float [ %div.i, %while.body.i ], [ 1.000000e+00, %while.body.i9 ]
  %result.0.i22 = phi float [ %add.i, %while.body.i ], [ 0.000000e+00, %while.body.i9 ]
  %index.addr.0.i21 = phi i32 [ %div2.i, %while.body.i ], [ %add, %while.body.i9 ]
  %div.i = fmul reassoc nnan ninf nsz arcp afn float %weight.0.i23, 0x3FD5555560000000
  %index.addr.0.i21.frozen = freeze i32 %index.addr.0.i21
  %div2.i = udiv i32 %index.addr.0.i21.frozen, 3
  %0 = mul i32 %div2.i, 3
  %rem.i.decomposed = sub i32 %index.addr.0.i21.frozen, %0
  %conv1.i = uitofp nneg i32 %rem.i.decomposed to float
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %div.i, %conv1.i
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %mul.i, %result.0.i22
  %cmp.not.i = icmp samesign ult i32 %index.addr.0.i21, 3
  br i1 %cmp.not.i, label %_Z6haltonjj.exit, label %while.body.i, !llvm.loop !8

_Z6haltonjj.exit:                                 ; preds = %while.body.i
  %vecinit = insertelement <2 x float> poison, float %add.i14, i64 0
  %vecinit2 = insertelement <2 x float> %vecinit, float %add.i, i64 1
  %1 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit2, splat (float 2.000000e+00)
  %mul = fadd reassoc nnan ninf nsz arcp afn <2 x float> %1, splat (float -1.000000e+00)
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %mul, %resolution
  ret <2 x float> %div
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <2 x float> @_Z14cameraVelocityDv2_ffA4_Dv4_f(<2 x float> noundef nofpclass(nan inf) %uv, float noundef nofpclass(nan inf) %depth, ptr noundef readonly byval([4 x <4 x float>]) align 16 captures(none) %toPrevious) local_unnamed_addr #3 {
entry:
  %0 = extractelement <2 x float> %uv, i64 0
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, 2.000000e+00
  %sub = fadd reassoc nnan ninf nsz arcp afn float %mul, -1.000000e+00
  %1 = extractelement <2 x float> %uv, i64 1
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %1, 2.000000e+00
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul1
  %2 = insertelement <4 x float> <float poison, float poison, float poison, float 1.000000e+00>, float %sub, i64 0
  %3 = insertelement <4 x float> %2, float %sub2, i64 1
  %vecinit5 = insertelement <4 x float> %3, float %depth, i64 2
  %4 = load <4 x float>, ptr %toPrevious, align 16, !tbaa !10
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %4, <4 x float> %vecinit5)
  %5 = insertelement <2 x float> poison, float %hlsl.dot, i64 0
  %arrayidx7 = getelementptr inbounds nuw i8, ptr %toPrevious, i32 16
  %6 = load <4 x float>, ptr %arrayidx7, align 16, !tbaa !10
  %hlsl.dot8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %6, <4 x float> %vecinit5)
  %7 = insertelement <2 x float> %5, float %hlsl.dot8, i64 1
  %arrayidx13 = getelementptr inbounds nuw i8, ptr %toPrevious, i32 48
  %8 = load <4 x float>, ptr %arrayidx13, align 16, !tbaa !10
  %hlsl.dot14 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %8, <4 x float> %vecinit5)
  %splat.splatinsert = insertelement <2 x float> poison, float %hlsl.dot14, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %9 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %7, <float -5.000000e-01, float 5.000000e-01>
  %mul16.neg = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %9, %splat.splat
  %add.neg = fadd reassoc nnan ninf nsz arcp afn <2 x float> %uv, splat (float -5.000000e-01)
  %sub17 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %add.neg, %mul16.neg
  ret <2 x float> %sub17
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v4f32(<4 x float>, <4 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <2 x float> @_Z14dilateVelocityA9_fA9_Dv2_f(ptr noundef readonly byval([9 x float]) align 4 captures(none) %depths, ptr noundef readonly byval([9 x <2 x float>]) align 8 captures(none) %velocities) local_unnamed_addr #3 {
entry:
  %arrayidx = getelementptr inbounds nuw i8, ptr %depths, i32 4
  %0 = load float, ptr %arrayidx, align 4, !tbaa !11
  %1 = load float, ptr %depths, align 4, !tbaa !11
  %cmp2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %0, %1
  %closest.1 = zext i1 %cmp2 to i32
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %depths, i32 8
  %2 = load float, ptr %arrayidx.1, align 4, !tbaa !11
  %arrayidx1.1 = getelementptr inbounds nuw float, ptr %depths, i32 %closest.1
  %3 = load float, ptr %arrayidx1.1, align 4, !tbaa !11
  %cmp2.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %2, %3
  %closest.1.1 = select i1 %cmp2.1, i32 2, i32 %closest.1
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %depths, i32 12
  %4 = load float, ptr %arrayidx.2, align 4, !tbaa !11
  %arrayidx1.2 = getelementptr inbounds nuw float, ptr %depths, i32 %closest.1.1
  %5 = load float, ptr %arrayidx1.2, align 4, !tbaa !11
  %cmp2.2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %4, %5
  %closest.1.2 = select i1 %cmp2.2, i32 3, i32 %closest.1.1
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr %depths, i32 16
  %6 = load float, ptr %arrayidx.3, align 4, !tbaa !11
  %arrayidx1.3 = getelementptr inbounds nuw float, ptr %depths, i32 %closest.1.2
  %7 = load float, ptr %arrayidx1.3, align 4, !tbaa !11
  %cmp2.3 = fcmp reassoc nnan ninf nsz arcp afn ogt float %6, %7
  %closest.1.3 = select i1 %cmp2.3, i32 4, i32 %closest.1.2
  %arrayidx.4 = getelementptr inbounds nuw i8, ptr %depths, i32 20
  %8 = load float, ptr %arrayidx.4, align 4, !tbaa !11
  %arrayidx1.4 = getelementptr inbounds nuw float, ptr %depths, i32 %closest.1.3
  %9 = load float, ptr %arrayidx1.4, align 4, !tbaa !11
  %cmp2.4 = fcmp reassoc nnan ninf nsz arcp afn ogt float %8, %9
  %closest.1.4 = select i1 %cmp2.4, i32 5, i32 %closest.1.3
  %arrayidx.5 = getelementptr inbounds nuw i8, ptr %depths, i32 24
  %10 = load float, ptr %arrayidx.5, align 4, !tbaa !11
  %arrayidx1.5 = getelementptr inbounds nuw float, ptr %depths, i32 %closest.1.4
  %11 = load float, ptr %arrayidx1.5, align 4, !tbaa !11
  %cmp2.5 = fcmp reassoc nnan ninf nsz arcp afn ogt float %10, %11
  %closest.1.5 = select i1 %cmp2.5, i32 6, i32 %closest.1.4
  %arrayidx.6 = getelementptr inbounds nuw i8, ptr %depths, i32 28
  %12 = load float, ptr %arrayidx.6, align 4, !tbaa !11
  %arrayidx1.6 = getelementptr inbounds nuw float, ptr %depths, i32 %closest.1.5
  %13 = load float, ptr %arrayidx1.6, align 4, !tbaa !11
  %cmp2.6 = fcmp reassoc nnan ninf nsz arcp afn ogt float %12, %13
  %closest.1.6 = select i1 %cmp2.6, i32 7, i32 %closest.1.5
  %arrayidx.7 = getelementptr inbounds nuw i8, ptr %depths, i32 32
  %14 = load float, ptr %arrayidx.7, align 4, !tbaa !11
  %arrayidx1.7 = getelementptr inbounds nuw float, ptr %depths, i32 %closest.1.6
  %15 = load float, ptr %arrayidx1.7, align 4, !tbaa !11
  %cmp2.7 = fcmp reassoc nnan ninf nsz arcp afn ogt float %14, %15
  %closest.1.7 = select i1 %cmp2.7, i32 8, i32 %closest.1.6
  %arrayidx3 = getelementptr inbounds nuw <2 x float>, ptr %velocities, i32 %closest.1.7
  %16 = load <2 x float>, ptr %arrayidx3, align 8, !tbaa !10
  ret <2 x float> %16
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <3 x float> @_Z7resolveA9_Dv3_fS_Dv2_fS1_S1_S1_f(ptr noundef readonly byval([9 x <3 x float>]) align 16 captures(none) %neighbours, <3 x float> noundef nofpclass(nan inf) %history, <2 x float> noundef nofpclass(nan inf) %uv, <2 x float> noundef nofpclass(nan inf) %velocity, <2 x float> noundef nofpclass(nan inf) %jitterPixels, <2 x float> noundef nofpclass(nan inf) %resolution, float noundef nofpclass(nan inf) %gamma) local_unnamed_addr #3 {
entry:
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %entry, %for.cond1.preheader
  %sum.0137 = phi <3 x float> [ zeroinitializer, %entry ], [ %add13.2, %for.cond1.preheader ]
  %squares.0136 = phi <3 x float> [ zeroinitializer, %entry ], [ %add15.2, %for.cond1.preheader ]
  %filtered.0135 = phi <3 x float> [ zeroinitializer, %entry ], [ %add11.2, %for.cond1.preheader ]
  %total.0134 = phi float [ 0.000000e+00, %entry ], [ %add12.2, %for.cond1.preheader ]
  %y.0133 = phi i32 [ -1, %entry ], [ %inc17, %for.cond1.preheader ]
  %.idx = mul nsw i32 %y.0133, 36
  %0 = getelementptr i8, ptr %neighbours, i32 %.idx
  %conv7 = sitofp i32 %y.0133 to float
  %arrayidx = getelementptr i8, ptr %0, i32 36
  %1 = load <3 x float>, ptr %arrayidx, align 16, !tbaa !10
  %hlsl.dot.i104 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %1, <3 x float> <float 2.500000e-01, float 5.000000e-01, float 2.500000e-01>)
  %vecinit.i105 = insertelement <3 x float> poison, float %hlsl.dot.i104, i64 0
  %hlsl.dot1.i106 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %1, <3 x float> <float 5.000000e-01, float 0.000000e+00, float -5.000000e-01>)
  %vecinit2.i107 = insertelement <3 x float> %vecinit.i105, float %hlsl.dot1.i106, i64 1
  %hlsl.dot3.i108 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %1, <3 x float> <float -2.500000e-01, float 5.000000e-01, float -2.500000e-01>)
  %vecinit4.i109 = insertelement <3 x float> %vecinit2.i107, float %hlsl.dot3.i108, i64 2
  %vecinit8 = insertelement <2 x float> <float -1.000000e+00, float poison>, float %conv7, i64 1
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit8, %jitterPixels
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub, <2 x float> %sub)
  %mul9 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot, 0xC00251EB80000000
  %2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %mul9)
  %splat.splatinsert = insertelement <3 x float> poison, float %2, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %vecinit4.i109
  %add11 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul10, %filtered.0135
  %add12 = fadd reassoc nnan ninf nsz arcp afn float %2, %total.0134
  %add13 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i109, %sum.0137
  %mul14 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i109, %vecinit4.i109
  %add15 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul14, %squares.0136
  %arrayidx.1 = getelementptr i8, ptr %0, i32 48
  %3 = load <3 x float>, ptr %arrayidx.1, align 16, !tbaa !10
  %hlsl.dot.i104.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %3, <3 x float> <float 2.500000e-01, float 5.000000e-01, float 2.500000e-01>)
  %vecinit.i105.1 = insertelement <3 x float> poison, float %hlsl.dot.i104.1, i64 0
  %hlsl.dot1.i106.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %3, <3 x float> <float 5.000000e-01, float 0.000000e+00, float -5.000000e-01>)
  %vecinit2.i107.1 = insertelement <3 x float> %vecinit.i105.1, float %hlsl.dot1.i106.1, i64 1
  %hlsl.dot3.i108.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %3, <3 x float> <float -2.500000e-01, float 5.000000e-01, float -2.500000e-01>)
  %vecinit4.i109.1 = insertelement <3 x float> %vecinit2.i107.1, float %hlsl.dot3.i108.1, i64 2
  %vecinit8.1 = insertelement <2 x float> <float 0.000000e+00, float poison>, float %conv7, i64 1
  %sub.1 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit8.1, %jitterPixels
  %hlsl.dot.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub.1, <2 x float> %sub.1)
  %mul9.1 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot.1, 0xC00251EB80000000
  %4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %mul9.1)
  %splat.splatinsert.1 = insertelement <3 x float> poison, float %4, i64 0
  %splat.splat.1 = shufflevector <3 x float> %splat.splatinsert.1, <3 x float> poison, <3 x i32> zeroinitializer
  %mul10.1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.1, %vecinit4.i109.1
  %add11.1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul10.1, %add11
  %add12.1 = fadd reassoc nnan ninf nsz arcp afn float %4, %add12
  %add13.1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i109.1, %add13
  %mul14.1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i109.1, %vecinit4.i109.1
  %add15.1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul14.1, %add15
  %arrayidx.2 = getelementptr i8, ptr %0, i32 60
  %5 = load <3 x float>, ptr %arrayidx.2, align 16, !tbaa !10
  %hlsl.dot.i104.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %5, <3 x float> <float 2.500000e-01, float 5.000000e-01, float 2.500000e-01>)
  %vecinit.i105.2 = insertelement <3 x float> poison, float %hlsl.dot.i104.2, i64 0
  %hlsl.dot1.i106.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %5, <3 x float> <float 5.000000e-01, float 0.000000e+00, float -5.000000e-01>)
  %vecinit2.i107.2 = insertelement <3 x float> %vecinit.i105.2, float %hlsl.dot1.i106.2, i64 1
  %hlsl.dot3.i108.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %5, <3 x float> <float -2.500000e-01, float 5.000000e-01, float -2.500000e-01>)
  %vecinit4.i109.2 = insertelement <3 x float> %vecinit2.i107.2, float %hlsl.dot3.i108.2, i64 2
  %vecinit8.2 = insertelement <2 x float> <float 1.000000e+00, float poison>, float %conv7, i64 1
  %sub.2 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit8.2, %jitterPixels
  %hlsl.dot.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub.2, <2 x float> %sub.2)
  %mul9.2 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot.2, 0xC00251EB80000000
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %mul9.2)
  %splat.splatinsert.2 = insertelement <3 x float> poison, float %6, i64 0
  %splat.splat.2 = shufflevector <3 x float> %splat.splatinsert.2, <3 x float> poison, <3 x i32> zeroinitializer
  %mul10.2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.2, %vecinit4.i109.2
  %add11.2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul10.2, %add11.1
  %add12.2 = fadd reassoc nnan ninf nsz arcp afn float %6, %add12.1
  %add13.2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i109.2, %add13.1
  %mul14.2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i109.2, %vecinit4.i109.2
  %add15.2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul14.2, %add15.1
  %inc17 = add nsw i32 %y.0133, 1
  %exitcond.not = icmp eq i32 %inc17, 2
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !13

for.cond.cleanup:                                 ; preds = %for.cond1.preheader
  %splat.splatinsert19 = insertelement <3 x float> poison, float %add12.2, i64 0
  %splat.splat20 = shufflevector <3 x float> %splat.splatinsert19, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %add11.2, %splat.splat20
  %sub21 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %uv, %velocity
  %7 = extractelement <2 x float> %sub21, i64 0
  %cmp22 = fcmp reassoc nnan ninf nsz arcp afn olt float %7, 0.000000e+00
  %8 = extractelement <2 x float> %sub21, i64 1
  %cmp23 = fcmp reassoc nnan ninf nsz arcp afn olt float %8, 0.000000e+00
  %or.cond = select i1 %cmp22, i1 true, i1 %cmp23
  %cmp25 = fcmp reassoc nnan ninf nsz arcp afn ogt float %7, 1.000000e+00
  %or.cond71 = select i1 %or.cond, i1 true, i1 %cmp25
  %cmp27 = fcmp reassoc nnan ninf nsz arcp afn ogt float %8, 1.000000e+00
  %or.cond73 = select i1 %or.cond71, i1 true, i1 %cmp27
  br i1 %or.cond73, label %if.then, label %if.end

if.then:                                          ; preds = %for.cond.cleanup
  %9 = extractelement <3 x float> %div, i64 0
  %10 = extractelement <3 x float> %div, i64 1
  %add.i112 = fadd reassoc nnan ninf nsz arcp afn float %9, %10
  %11 = extractelement <3 x float> %div, i64 2
  %sub.i113 = fsub reassoc nnan ninf nsz arcp afn float %add.i112, %11
  %vecinit.i114 = insertelement <3 x float> poison, float %sub.i113, i64 0
  %add1.i115 = fadd reassoc nnan ninf nsz arcp afn float %9, %11
  %vecinit2.i116 = insertelement <3 x float> %vecinit.i114, float %add1.i115, i64 1
  %12 = fadd reassoc nnan ninf nsz arcp afn float %11, %10
  %sub4.i117 = fsub reassoc nnan ninf nsz arcp afn float %9, %12
  %vecinit5.i118 = insertelement <3 x float> %vecinit2.i116, float %sub4.i117, i64 2
  br label %cleanup

if.end:                                           ; preds = %for.cond.cleanup
  %div29 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add13.2, splat (float 0x3FBC71C720000000)
  %div30 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add15.2, splat (float 0x3FBC71C720000000)
  %mul31 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div29, %div29
  %sub32 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div30, %mul31
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %sub32)
  %13 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.sqrt.v3f32(<3 x float> %elt.abs)
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %history, <3 x float> <float 2.500000e-01, float 5.000000e-01, float 2.500000e-01>)
  %vecinit.i = insertelement <3 x float> poison, float %hlsl.dot.i, i64 0
  %hlsl.dot1.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %history, <3 x float> <float 5.000000e-01, float 0.000000e+00, float -5.000000e-01>)
  %vecinit2.i = insertelement <3 x float> %vecinit.i, float %hlsl.dot1.i, i64 1
  %hlsl.dot3.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %history, <3 x float> <float -2.500000e-01, float 5.000000e-01, float -2.500000e-01>)
  %vecinit4.i = insertelement <3 x float> %vecinit2.i, float %hlsl.dot3.i, i64 2
  %splat.splatinsert34 = insertelement <3 x float> poison, float %gamma, i64 0
  %splat.splat35 = shufflevector <3 x float> %splat.splatinsert34, <3 x float> poison, <3 x i32> zeroinitializer
  %mul36 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %13, %splat.splat35
  %sub37 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div29, %mul36
  %add41 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul36, %div29
  %add.i119 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add41, %sub37
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add.i119, splat (float 5.000000e-01)
  %sub.i120 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %add41, %sub37
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub.i120, splat (float 5.000000e-01)
  %add2.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul1.i, splat (float 0x3F1A36E2E0000000)
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i, %mul.i
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub3.i, %add2.i
  %elt.abs.i = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div.i)
  %14 = extractelement <3 x float> %elt.abs.i, i64 0
  %15 = extractelement <3 x float> %elt.abs.i, i64 1
  %16 = extractelement <3 x float> %elt.abs.i, i64 2
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %15, float %16)
  %elt.max4.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %14, float %elt.max.i)
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.max4.i, 1.000000e+00
  br i1 %cmp.i, label %cond.true.i, label %_Z9clipToBoxDv3_fS_S_.exit

cond.true.i:                                      ; preds = %if.end
  %splat.splatinsert.i = insertelement <3 x float> poison, float %elt.max4.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div5.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub3.i, %splat.splat.i
  %add6.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %div5.i, %mul.i
  br label %_Z9clipToBoxDv3_fS_S_.exit

_Z9clipToBoxDv3_fS_S_.exit:                       ; preds = %if.end, %cond.true.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %add6.i, %cond.true.i ], [ %vecinit4.i, %if.end ]
  %mul43 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %resolution, %velocity
  %hlsl.dot.i121 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %mul43, <2 x float> nofpclass(nan inf) %mul43)
  %17 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i121)
  %div45 = fmul reassoc nnan ninf nsz arcp afn float %17, 0x3FA99999A0000000
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div45)
  %hlsl.lerp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float 0x3FA99999A0000000, float 2.500000e-01, float %hlsl.saturate)
  %18 = extractelement <3 x float> %div, i64 0
  %add46 = fadd reassoc nnan ninf nsz arcp afn float %18, 1.000000e+00
  %div47 = fdiv reassoc nnan ninf nsz arcp afn float %hlsl.lerp, %add46
  %sub48 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %hlsl.lerp
  %19 = extractelement <3 x float> %cond.i, i64 0
  %add49 = fadd reassoc nnan ninf nsz arcp afn float %19, 1.000000e+00
  %div50 = fdiv reassoc nnan ninf nsz arcp afn float %sub48, %add49
  %splat.splatinsert51 = insertelement <3 x float> poison, float %div47, i64 0
  %splat.splat52 = shufflevector <3 x float> %splat.splatinsert51, <3 x float> poison, <3 x i32> zeroinitializer
  %mul53 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat52, %div
  %splat.splatinsert54 = insertelement <3 x float> poison, float %div50, i64 0
  %splat.splat55 = shufflevector <3 x float> %splat.splatinsert54, <3 x float> poison, <3 x i32> zeroinitializer
  %mul56 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat55, %cond.i
  %add57 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul56, %mul53
  %add58 = fadd reassoc nnan ninf nsz arcp afn float %div50, %div47
  %splat.splatinsert59 = insertelement <3 x float> poison, float %add58, i64 0
  %splat.splat60 = shufflevector <3 x float> %splat.splatinsert59, <3 x float> poison, <3 x i32> zeroinitializer
  %div61 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %add57, %splat.splat60
  %20 = extractelement <3 x float> %div61, i64 0
  %21 = extractelement <3 x float> %div61, i64 1
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %20, %21
  %22 = extractelement <3 x float> %div61, i64 2
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %add.i, %22
  %vecinit.i110 = insertelement <3 x float> poison, float %sub.i, i64 0
  %add1.i = fadd reassoc nnan ninf nsz arcp afn float %20, %22
  %vecinit2.i111 = insertelement <3 x float> %vecinit.i110, float %add1.i, i64 1
  %23 = fadd reassoc nnan ninf nsz arcp afn float %22, %21
  %sub4.i = fsub reassoc nnan ninf nsz arcp afn float %20, %23
  %vecinit5.i = insertelement <3 x float> %vecinit2.i111, float %sub4.i, i64 2
  %elt.max.i122 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %vecinit5.i, <3 x float> zeroinitializer)
  br label %cleanup

cleanup:                                          ; preds = %_Z9clipToBoxDv3_fS_S_.exit, %if.then
  %retval.0 = phi nsz <3 x float> [ %vecinit5.i118, %if.then ], [ %elt.max.i122, %_Z9clipToBoxDv3_fS_S_.exit ]
  ret <3 x float> %retval.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.sqrt.v3f32(<3 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>) #2

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!6, !6, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !6, i64 0}
!13 = distinct !{!13, !9}
