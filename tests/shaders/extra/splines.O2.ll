; ModuleID = 'extra/splines.hlsl'
source_filename = "extra/splines.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define noundef nofpclass(nan inf) <3 x float> @_Z11bezierPatchA4_A4_Dv3_fDv2_fRS_(ptr noundef readonly byval([4 x [4 x <3 x float>]]) align 16 captures(none) %control, <2 x float> noundef nofpclass(nan inf) %uv, ptr noalias noundef nonnull writeonly align 16 captures(none) dereferenceable(16) %normal) local_unnamed_addr #0 {
entry:
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %uv
  %0 = extractelement <2 x float> %sub, i64 0
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, %0
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %mul, %0
  %1 = extractelement <2 x float> %uv, i64 0
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %1, 3.000000e+00
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %mul, %mul2
  %mul7 = fmul reassoc nnan ninf nsz arcp afn float %mul2, %1
  %mul8 = fmul reassoc nnan ninf nsz arcp afn float %mul7, %0
  %mul10 = fmul reassoc nnan ninf nsz arcp afn float %1, %1
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float %mul10, %1
  %2 = extractelement <2 x float> %sub, i64 1
  %mul13 = fmul reassoc nnan ninf nsz arcp afn float %2, %2
  %mul14 = fmul reassoc nnan ninf nsz arcp afn float %mul13, %2
  %vecinit15 = insertelement <4 x float> poison, float %mul14, i64 0
  %3 = extractelement <2 x float> %uv, i64 1
  %mul16 = fmul reassoc nnan ninf nsz arcp afn float %3, 3.000000e+00
  %mul18 = fmul reassoc nnan ninf nsz arcp afn float %mul13, %mul16
  %vecinit19 = insertelement <4 x float> %vecinit15, float %mul18, i64 1
  %mul21 = fmul reassoc nnan ninf nsz arcp afn float %mul16, %3
  %mul22 = fmul reassoc nnan ninf nsz arcp afn float %mul21, %2
  %vecinit23 = insertelement <4 x float> %vecinit19, float %mul22, i64 2
  %mul24 = fmul reassoc nnan ninf nsz arcp afn float %3, %3
  %mul25 = fmul reassoc nnan ninf nsz arcp afn float %mul24, %3
  %vecinit26 = insertelement <4 x float> %vecinit23, float %mul25, i64 3
  %mul28 = fmul reassoc nnan ninf nsz arcp afn float %mul13, -3.000000e+00
  %vecinit29 = insertelement <4 x float> poison, float %mul28, i64 0
  %mul31 = fmul reassoc nnan ninf nsz arcp afn float %mul13, 3.000000e+00
  %mul32 = fmul reassoc nnan ninf nsz arcp afn float %3, 6.000000e+00
  %mul33 = fmul reassoc nnan ninf nsz arcp afn float %mul32, %2
  %sub34 = fsub reassoc nnan ninf nsz arcp afn float %mul31, %mul33
  %vecinit35 = insertelement <4 x float> %vecinit29, float %sub34, i64 1
  %sub40 = fsub reassoc nnan ninf nsz arcp afn float %mul33, %mul21
  %vecinit41 = insertelement <4 x float> %vecinit35, float %sub40, i64 2
  %vecinit44 = insertelement <4 x float> %vecinit41, float %mul21, i64 3
  %splat.splatinsert = insertelement <3 x float> poison, float %mul1, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %splat.splatinsert49 = insertelement <3 x float> poison, float %mul4, i64 0
  %splat.splat50 = shufflevector <3 x float> %splat.splatinsert49, <3 x float> poison, <3 x i32> zeroinitializer
  %splat.splatinsert54 = insertelement <3 x float> poison, float %mul8, i64 0
  %splat.splat55 = shufflevector <3 x float> %splat.splatinsert54, <3 x float> poison, <3 x i32> zeroinitializer
  %splat.splatinsert60 = insertelement <3 x float> poison, float %mul11, i64 0
  %splat.splat61 = shufflevector <3 x float> %splat.splatinsert60, <3 x float> poison, <3 x i32> zeroinitializer
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  %arrayidx74 = getelementptr inbounds nuw i8, ptr %control, i32 36
  %4 = load <3 x float>, ptr %arrayidx74, align 16, !tbaa !8
  %5 = load <3 x float>, ptr %control, align 16, !tbaa !8
  %sub77 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %4, %5
  %hlsl.cross = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %sub77, <3 x float> %add72)
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross)
  store <3 x float> %hlsl.normalize, ptr %normal, align 16, !tbaa !8
  ret <3 x float> %add67

for.body:                                         ; preds = %entry, %for.body
  %position.0128 = phi <3 x float> [ zeroinitializer, %entry ], [ %add67, %for.body ]
  %row.0127 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %alongV.0126 = phi <3 x float> [ zeroinitializer, %entry ], [ %add72, %for.body ]
  %arrayidx = getelementptr inbounds nuw [4 x <3 x float>], ptr %control, i32 %row.0127
  %6 = load <3 x float>, ptr %arrayidx, align 16, !tbaa !8
  %mul46 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %6, %splat.splat
  %arrayidx48 = getelementptr inbounds nuw i8, ptr %arrayidx, i32 12
  %7 = load <3 x float>, ptr %arrayidx48, align 16, !tbaa !8
  %mul51 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %7, %splat.splat50
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul51, %mul46
  %arrayidx53 = getelementptr inbounds nuw i8, ptr %arrayidx, i32 24
  %8 = load <3 x float>, ptr %arrayidx53, align 16, !tbaa !8
  %mul56 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %8, %splat.splat55
  %add57 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add, %mul56
  %arrayidx59 = getelementptr inbounds nuw i8, ptr %arrayidx, i32 36
  %9 = load <3 x float>, ptr %arrayidx59, align 16, !tbaa !8
  %mul62 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %9, %splat.splat61
  %add63 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add57, %mul62
  %vecext = extractelement <4 x float> %vecinit26, i32 %row.0127
  %splat.splatinsert64 = insertelement <3 x float> poison, float %vecext, i64 0
  %splat.splat65 = shufflevector <3 x float> %splat.splatinsert64, <3 x float> poison, <3 x i32> zeroinitializer
  %mul66 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add63, %splat.splat65
  %add67 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul66, %position.0128
  %vecext68 = extractelement <4 x float> %vecinit44, i32 %row.0127
  %splat.splatinsert69 = insertelement <3 x float> poison, float %vecext68, i64 0
  %splat.splat70 = shufflevector <3 x float> %splat.splatinsert69, <3 x float> poison, <3 x i32> zeroinitializer
  %mul71 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add63, %splat.splat70
  %add72 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul71, %alongV.0126
  %inc = add nuw nsw i32 %row.0127, 1
  %exitcond.not = icmp eq i32 %inc, 4
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !9
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <4 x float> @_Z10catmullRomDv4_fS_S_S_f(<4 x float> noundef nofpclass(nan inf) %a, <4 x float> noundef nofpclass(nan inf) %b, <4 x float> noundef nofpclass(nan inf) %c, <4 x float> noundef nofpclass(nan inf) %d, float noundef nofpclass(nan inf) %t) local_unnamed_addr #2 {
entry:
  %mul = fmul reassoc nnan ninf nsz arcp afn <4 x float> %b, splat (float 2.000000e+00)
  %sub = fsub reassoc nnan ninf nsz arcp afn <4 x float> %c, %a
  %splat.splatinsert = insertelement <4 x float> poison, float %t, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %mul1 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat, %sub
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %a, splat (float 2.000000e+00)
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %c, splat (float 4.000000e+00)
  %mul3.neg = fmul reassoc nnan ninf nsz arcp afn <4 x float> %b, splat (float -5.000000e+00)
  %.neg = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul3.neg, %mul2
  %0 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %.neg, %mul5
  %sub7 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %0, %d
  %1 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %splat.splatinsert, %splat.splatinsert
  %2 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> zeroinitializer
  %mul15 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %b, splat (float 3.000000e+00)
  %mul17.neg = fmul reassoc nnan ninf nsz arcp afn <4 x float> %c, splat (float -3.000000e+00)
  %.neg43 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %mul15, %a
  %sub18 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %.neg43, %mul17.neg
  %add19 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %sub18, %d
  %mul28 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat, %add19
  %reass.add = fadd reassoc nnan ninf nsz arcp afn <4 x float> %sub7, %mul28
  %reass.mul = fmul reassoc nnan ninf nsz arcp afn <4 x float> %reass.add, %2
  %add14 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul1, %mul
  %add29 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %add14, %reass.mul
  %mul30 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %add29, splat (float 5.000000e-01)
  ret <4 x float> %mul30
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define noundef nofpclass(nan inf) <2 x float> @_Z9casteljauA6_Dv2_fjf(ptr noundef byval([6 x <2 x float>]) align 8 captures(none) %points, i32 noundef %degree, float noundef nofpclass(nan inf) %t) local_unnamed_addr #0 {
entry:
  %cmp.not18 = icmp eq i32 %degree, 0
  br i1 %cmp.not18, label %for.cond.cleanup, label %for.cond1.preheader.lr.ph

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %elt.min = tail call i32 @llvm.umin.i32(i32 %degree, i32 5)
  %splat.splatinsert.i = insertelement <2 x float> poison, float %t, i64 0
  %splat.splat.i = shufflevector <2 x float> %splat.splatinsert.i, <2 x float> poison, <2 x i32> zeroinitializer
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %level.019 = phi i32 [ %elt.min, %for.cond1.preheader.lr.ph ], [ %dec, %for.cond.cleanup3 ]
  %umax = tail call i32 @llvm.umax.i32(i32 %level.019, i32 1)
  %.pre = load <2 x float>, ptr %points, align 8, !tbaa !8
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  %0 = load <2 x float>, ptr %points, align 8, !tbaa !8
  ret <2 x float> %0

for.cond.cleanup3:                                ; preds = %for.body4
  %dec = add nsw i32 %level.019, -1
  %cmp.not = icmp eq i32 %dec, 0
  br i1 %cmp.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !12

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %1 = phi <2 x float> [ %.pre, %for.cond1.preheader ], [ %2, %for.body4 ]
  %i.017 = phi i32 [ 0, %for.cond1.preheader ], [ %add, %for.body4 ]
  %arrayidx = getelementptr inbounds nuw <2 x float>, ptr %points, i32 %i.017
  %add = add nuw nsw i32 %i.017, 1
  %arrayidx5 = getelementptr inbounds nuw <2 x float>, ptr %points, i32 %add
  %2 = load <2 x float>, ptr %arrayidx5, align 8, !tbaa !8
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.dx.lerp.v2f32(<2 x float> nofpclass(nan inf) %1, <2 x float> nofpclass(nan inf) %2, <2 x float> %splat.splat.i)
  store <2 x float> %hlsl.lerp.i, ptr %arrayidx, align 8, !tbaa !8
  %exitcond.not = icmp eq i32 %add, %umax
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !13
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <3 x float> @_Z11sampleTrackA8_Dv4_ff(ptr noundef readonly byval([8 x <4 x float>]) align 16 captures(none) %keys, float noundef nofpclass(nan inf) %time) local_unnamed_addr #4 {
entry:
  %0 = load <4 x float>, ptr %keys, align 16
  %1 = extractelement <4 x float> %0, i64 3
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ugt float %time, %1
  br i1 %cmp, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %2 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  br label %return

if.end:                                           ; preds = %entry
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %keys, i32 112
  %3 = load <4 x float>, ptr %arrayidx2, align 16
  %4 = extractelement <4 x float> %3, i64 3
  %cmp3 = fcmp reassoc nnan ninf nsz arcp afn ult float %time, %4
  br i1 %cmp3, label %while.body, label %if.then4

if.then4:                                         ; preds = %if.end
  %5 = shufflevector <4 x float> %3, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  br label %return

while.body:                                       ; preds = %if.end, %while.body
  %hi.030 = phi i32 [ %div28.hi.0, %while.body ], [ 7, %if.end ]
  %lo.029 = phi i32 [ %lo.0.div28, %while.body ], [ 0, %if.end ]
  %add = add nuw i32 %hi.030, %lo.029
  %div28 = lshr i32 %add, 1
  %arrayidx8 = getelementptr inbounds nuw <4 x float>, ptr %keys, i32 %div28
  %6 = getelementptr inbounds nuw i8, ptr %arrayidx8, i32 12
  %7 = load float, ptr %6, align 4
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn ugt float %7, %time
  %lo.0.div28 = select i1 %cmp9, i32 %lo.029, i32 %div28
  %div28.hi.0 = select i1 %cmp9, i32 %div28, i32 %hi.030
  %sub = sub nsw i32 %div28.hi.0, %lo.0.div28
  %cmp7 = icmp ugt i32 %sub, 1
  br i1 %cmp7, label %while.body, label %while.end, !llvm.loop !14

while.end:                                        ; preds = %while.body
  %arrayidx12 = getelementptr inbounds nuw <4 x float>, ptr %keys, i32 %lo.0.div28
  %8 = load <4 x float>, ptr %arrayidx12, align 16
  %9 = shufflevector <4 x float> %8, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %arrayidx13 = getelementptr inbounds nuw <4 x float>, ptr %keys, i32 %div28.hi.0
  %10 = load <4 x float>, ptr %arrayidx13, align 16
  %11 = shufflevector <4 x float> %10, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %12 = extractelement <4 x float> %8, i64 3
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %time, %12
  %foldExtExtBinop = fsub reassoc nnan ninf nsz arcp afn <4 x float> %10, %8
  %sub1.i = extractelement <4 x float> %foldExtExtBinop, i64 3
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %sub.i, %sub1.i
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, %hlsl.saturate.i
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, 2.000000e+00
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %mul.i, %sub3.i
  %splat.splatinsert.i = insertelement <3 x float> poison, float %mul4.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %9, <3 x float> nofpclass(nan inf) %11, <3 x float> %splat.splat.i)
  br label %return

return:                                           ; preds = %while.end, %if.then4, %if.then
  %retval.0 = phi nsz <3 x float> [ %2, %if.then ], [ %5, %if.then4 ], [ %hlsl.lerp.i, %while.end ]
  ret <3 x float> %retval.0
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <4 x float> @_Z11edgeFactorsA3_Dv3_fS_f(ptr noundef readonly byval([3 x <3 x float>]) align 16 captures(none) %corners, <3 x float> noundef nofpclass(nan inf) %eye, float noundef nofpclass(nan inf) %pixels) local_unnamed_addr #4 {
entry:
  %arrayidx = getelementptr inbounds nuw i8, ptr %corners, i32 12
  %0 = load <3 x float>, ptr %arrayidx, align 16, !tbaa !8
  %arrayidx3 = getelementptr inbounds nuw i8, ptr %corners, i32 24
  %1 = load <3 x float>, ptr %arrayidx3, align 16, !tbaa !8
  %sub.i16 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %1
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i16, <3 x float> nofpclass(nan inf) %sub.i16)
  %2 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %2, %pixels
  %add4 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %1, %0
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add4, splat (float 5.000000e-01)
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul5, %eye
  %hlsl.dot.i18 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> nofpclass(nan inf) %sub.i)
  %3 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i18)
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul, %3
  %hlsl.clamp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %div, float 1.000000e+00, float 6.400000e+01)
  %factors.0.vec.insert = insertelement <4 x float> poison, float %hlsl.clamp, i64 0
  %4 = load <3 x float>, ptr %corners, align 16, !tbaa !8
  %sub.i16.1 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %1, %4
  %hlsl.dot.i.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i16.1, <3 x float> nofpclass(nan inf) %sub.i16.1)
  %5 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.1)
  %mul.1 = fmul reassoc nnan ninf nsz arcp afn float %5, %pixels
  %add4.1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %4, %1
  %mul5.1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add4.1, splat (float 5.000000e-01)
  %sub.i.1 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul5.1, %eye
  %hlsl.dot.i18.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.1, <3 x float> nofpclass(nan inf) %sub.i.1)
  %6 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i18.1)
  %div.1 = fdiv reassoc nnan ninf nsz arcp afn float %mul.1, %6
  %hlsl.clamp.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %div.1, float 1.000000e+00, float 6.400000e+01)
  %factors.4.vec.insert = insertelement <4 x float> %factors.0.vec.insert, float %hlsl.clamp.1, i64 1
  %sub.i16.2 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %4, %0
  %hlsl.dot.i.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i16.2, <3 x float> nofpclass(nan inf) %sub.i16.2)
  %7 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.2)
  %mul.2 = fmul reassoc nnan ninf nsz arcp afn float %7, %pixels
  %add4.2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %0, %4
  %mul5.2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add4.2, splat (float 5.000000e-01)
  %sub.i.2 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul5.2, %eye
  %hlsl.dot.i18.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.2, <3 x float> nofpclass(nan inf) %sub.i.2)
  %8 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i18.2)
  %div.2 = fdiv reassoc nnan ninf nsz arcp afn float %mul.2, %8
  %hlsl.clamp.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %div.2, float 1.000000e+00, float 6.400000e+01)
  %factors.8.vec.insert = insertelement <4 x float> %factors.4.vec.insert, float %hlsl.clamp.2, i64 2
  %add7 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.clamp, %hlsl.clamp.1
  %add8 = fadd reassoc nnan ninf nsz arcp afn float %add7, %hlsl.clamp.2
  %div9 = fmul reassoc nnan ninf nsz arcp afn float %add8, 0x3FD5555560000000
  %factors.12.vec.insert = insertelement <4 x float> %factors.8.vec.insert, float %div9, i64 3
  ret <4 x float> %factors.12.vec.insert
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.lerp.v2f32(<2 x float>, <2 x float>, <2 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #5

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!8 = !{!6, !6, i64 0}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10}
!13 = distinct !{!13, !10}
!14 = distinct !{!14, !10}
