; ModuleID = 'extra/atmosphere.hlsl'
source_filename = "extra/atmosphere.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) float @_Z13distanceToTopDv3_fS_(<3 x float> noundef nofpclass(nan inf) %p, <3 x float> noundef nofpclass(nan inf) %d) local_unnamed_addr #0 {
entry:
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %p, <3 x float> %d)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot, %hlsl.dot
  %hlsl.dot1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %p, <3 x float> %p)
  %sub = fsub reassoc nnan ninf nsz arcp afn float 0x40449BB300000000, %hlsl.dot1
  %add = fadd reassoc nnan ninf nsz arcp afn float %sub, %mul
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %add, float 0.000000e+00)
  %0 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max)
  %add2 = fsub reassoc nnan ninf nsz arcp afn float %0, %hlsl.dot
  ret float %add2
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <2 x float> @_Z6phasesff(float noundef nofpclass(nan inf) %mu, float noundef nofpclass(nan inf) %g) local_unnamed_addr #0 {
entry:
  %mul = fmul reassoc nnan ninf nsz arcp afn float %mu, %mu
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul, 1.000000e+00
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %add, 0x3FAE8EC8A0000000
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %g, %g
  %0 = fmul reassoc nnan ninf nsz arcp afn float %mul2, 0x3FBE8EC8A0000000
  %mul3 = fsub reassoc nnan ninf nsz arcp afn float 0x3FBE8EC8A0000000, %0
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %mul3, %add
  %add8 = fadd reassoc nnan ninf nsz arcp afn float %mul2, 2.000000e+00
  %add10 = fadd reassoc nnan ninf nsz arcp afn float %mul2, 1.000000e+00
  %mul12 = fmul reassoc nnan ninf nsz arcp afn float %mu, -2.000000e+00
  %mul12.neg = fmul reassoc nnan ninf nsz arcp afn float %mul12, %g
  %sub13 = fadd reassoc nnan ninf nsz arcp afn float %add10, %mul12.neg
  %sqrt = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %sub13)
  %1 = fmul reassoc nnan ninf nsz arcp afn float %sub13, %add8
  %mul14 = fmul reassoc nnan ninf nsz arcp afn float %1, %sqrt
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul6, %mul14
  %vecinit = insertelement <2 x float> poison, float %mul1, i64 0
  %vecinit15 = insertelement <2 x float> %vecinit, float %div, i64 1
  ret <2 x float> %vecinit15
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <3 x float> @_Z7scatterDv3_fS_S_i(<3 x float> noundef nofpclass(nan inf) %eye, <3 x float> noundef nofpclass(nan inf) %view, <3 x float> noundef nofpclass(nan inf) %sun, i32 noundef %steps) local_unnamed_addr #0 {
entry:
  %hlsl.clamp = tail call i32 @llvm.dx.sclamp.i32(i32 %steps, i32 2, i32 6)
  %cmp128 = icmp sgt i32 %hlsl.clamp, 0
  br i1 %cmp128, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %hlsl.dot1.i109 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %eye, <3 x float> nofpclass(nan inf) %eye)
  %sub.i110 = fsub reassoc nnan ninf nsz arcp afn float 0x40449BB300000000, %hlsl.dot1.i109
  %hlsl.dot.i107 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %eye, <3 x float> nofpclass(nan inf) %view)
  %mul.i108 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot.i107, %hlsl.dot.i107
  %add.i111 = fadd reassoc nnan ninf nsz arcp afn float %sub.i110, %mul.i108
  %elt.max.i112 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %add.i111, float 0.000000e+00)
  %0 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max.i112)
  %add2.i113 = fsub reassoc nnan ninf nsz arcp afn float %0, %hlsl.dot.i107
  %conv = uitofp nneg i32 %hlsl.clamp to float
  %div = fdiv reassoc nnan ninf nsz arcp afn float %add2.i113, %conv
  %splat.splatinsert10 = insertelement <2 x float> poison, float %div, i64 0
  %splat.splat11 = shufflevector <2 x float> %splat.splatinsert10, <2 x float> poison, <2 x i32> zeroinitializer
  br label %for.body

for.cond.cleanup.loopexit:                        ; preds = %if.end60
  %1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sumR.1, <float 0x4017333340000000, float 1.350000e+01, float 0x40408CCCC0000000>
  br label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond.cleanup.loopexit, %entry
  %sumM.0.lcssa = phi <3 x float> [ zeroinitializer, %entry ], [ %sumM.1, %for.cond.cleanup.loopexit ]
  %sumR.0.lcssa = phi <3 x float> [ zeroinitializer, %entry ], [ %1, %for.cond.cleanup.loopexit ]
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %view, <3 x float> %sun)
  %mul.i114 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot, %hlsl.dot
  %add.i115 = fadd reassoc nnan ninf nsz arcp afn float %mul.i114, 1.000000e+00
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn float %add.i115, 0x3FAE8EC8A0000000
  %mul12.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot, 0x3FF851EB80000000
  %sub13.i = fsub reassoc nnan ninf nsz arcp afn float 0x3FF93DD980000000, %mul12.i
  %sqrt.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %sub13.i)
  %2 = fmul reassoc nnan ninf nsz arcp afn float %sub13.i, 0x40049EECC0000000
  %mul14.i = fmul reassoc nnan ninf nsz arcp afn float %2, %sqrt.i
  %vecinit.i = insertelement <2 x float> poison, float %mul1.i, i64 0
  %splat.splat68 = shufflevector <2 x float> %vecinit.i, <2 x float> poison, <3 x i32> zeroinitializer
  %mul69 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sumR.0.lcssa, %splat.splat68
  %3 = fmul reassoc nnan ninf nsz arcp afn float %add.i115, 0x3FF0F0F380000000
  %.scalar = fdiv reassoc nnan ninf nsz arcp afn float %3, %mul14.i
  %4 = insertelement <3 x float> poison, float %.scalar, i64 0
  %5 = shufflevector <3 x float> %4, <3 x float> poison, <3 x i32> zeroinitializer
  %mul73 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %5, %sumM.0.lcssa
  %add74 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul73, %mul69
  %mul75 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add74, splat (float 2.000000e+01)
  ret <3 x float> %mul75

for.body:                                         ; preds = %for.body.lr.ph, %if.end60
  %depth.0132 = phi <2 x float> [ zeroinitializer, %for.body.lr.ph ], [ %add13, %if.end60 ]
  %sumR.0131 = phi <3 x float> [ zeroinitializer, %for.body.lr.ph ], [ %sumR.1, %if.end60 ]
  %sumM.0130 = phi <3 x float> [ zeroinitializer, %for.body.lr.ph ], [ %sumM.1, %if.end60 ]
  %i.0129 = phi i32 [ 0, %for.body.lr.ph ], [ %inc62, %if.end60 ]
  %conv1 = uitofp nneg i32 %i.0129 to float
  %add = fadd reassoc nnan ninf nsz arcp afn float %conv1, 5.000000e-01
  %.scalar135 = fmul reassoc nnan ninf nsz arcp afn float %add, %div
  %6 = insertelement <3 x float> poison, float %.scalar135, i64 0
  %7 = shufflevector <3 x float> %6, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %7, %view
  %add5 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul4, %eye
  %hlsl.dot.i117 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %add5, <3 x float> nofpclass(nan inf) %add5)
  %8 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i117)
  %fneg = fsub reassoc nnan ninf nsz arcp afn float 0x401970A3E0000000, %8
  %splat.splatinsert7 = insertelement <2 x float> poison, float %fneg, i64 0
  %splat.splat8 = shufflevector <2 x float> %splat.splatinsert7, <2 x float> poison, <2 x i32> zeroinitializer
  %div9 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat8, <float 1.250000e+00, float 0x4020AAAAC0000000>
  %9 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.exp.v2f32(<2 x float> %div9)
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %9, %splat.splat11
  %add13 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul12, %depth.0132
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %add5, <3 x float> nofpclass(nan inf) %sun)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot.i, %hlsl.dot.i
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float 0x40449BB300000000, %hlsl.dot.i117
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %sub.i, %mul.i
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %add.i, float 0.000000e+00)
  %10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max.i)
  %add2.i = fsub reassoc nnan ninf nsz arcp afn float %10, %hlsl.dot.i
  %div15 = fmul reassoc nnan ninf nsz arcp afn float %add2.i, 0x3FD5555560000000
  %splat.splatinsert36 = insertelement <2 x float> poison, float %div15, i64 0
  %splat.splat37 = shufflevector <2 x float> %splat.splatinsert36, <2 x float> poison, <2 x i32> zeroinitializer
  br label %for.body19

for.body19:                                       ; preds = %for.body, %for.inc
  %j.0127 = phi i32 [ 0, %for.body ], [ %inc, %for.inc ]
  %lightDepth.0126 = phi <2 x float> [ zeroinitializer, %for.body ], [ %add39, %for.inc ]
  %conv20 = uitofp nneg i32 %j.0127 to float
  %add21 = fadd reassoc nnan ninf nsz arcp afn float %conv20, 5.000000e-01
  %.scalar136 = fmul reassoc nnan ninf nsz arcp afn float %add21, %div15
  %11 = insertelement <3 x float> poison, float %.scalar136, i64 0
  %12 = shufflevector <3 x float> %11, <3 x float> poison, <3 x i32> zeroinitializer
  %mul27 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %12, %sun
  %add28 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul27, %add5
  %hlsl.dot.i116 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %add28, <3 x float> nofpclass(nan inf) %add28)
  %13 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i116)
  %sub30 = fadd reassoc nnan ninf nsz arcp afn float %13, 0xC01970A3E0000000
  %cmp31 = fcmp reassoc nnan ninf nsz arcp afn uge float %sub30, 0.000000e+00
  br i1 %cmp31, label %for.inc, label %if.end60

for.inc:                                          ; preds = %for.body19
  %fneg32 = fneg reassoc nnan ninf nsz arcp afn float %sub30
  %splat.splatinsert33 = insertelement <2 x float> poison, float %fneg32, i64 0
  %splat.splat34 = shufflevector <2 x float> %splat.splatinsert33, <2 x float> poison, <2 x i32> zeroinitializer
  %div35 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat34, <float 1.250000e+00, float 0x4020AAAAC0000000>
  %14 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.exp.v2f32(<2 x float> %div35)
  %mul38 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %14, %splat.splat37
  %add39 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul38, %lightDepth.0126
  %inc = add nuw nsw i32 %j.0127, 1
  %exitcond.not = icmp eq i32 %inc, 3
  br i1 %exitcond.not, label %if.then41, label %for.body19, !llvm.loop !8

if.then41:                                        ; preds = %for.inc
  %foldExtExtBinop = fadd reassoc nnan ninf nsz arcp afn <2 x float> %add39, %add13
  %splat.splat44 = shufflevector <2 x float> %foldExtExtBinop, <2 x float> poison, <3 x i32> zeroinitializer
  %mul45 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat44, <float 0x4017333340000000, float 1.350000e+01, float 0x40408CCCC0000000>
  %foldExtExtBinop138 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %add39, %add13
  %add46 = extractelement <2 x float> %foldExtExtBinop138, i64 1
  %mul47 = fmul reassoc nnan ninf nsz arcp afn float %add46, 0x40371999A0000000
  %splat.splatinsert48 = insertelement <3 x float> poison, float %mul47, i64 0
  %splat.splat49 = shufflevector <3 x float> %splat.splatinsert48, <3 x float> poison, <3 x i32> zeroinitializer
  %add50 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul45, %splat.splat49
  %fneg51 = fneg reassoc nnan ninf nsz arcp afn <3 x float> %add50
  %15 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.exp.v3f32(<3 x float> %fneg51)
  %splat.splat53 = shufflevector <2 x float> %mul12, <2 x float> poison, <3 x i32> zeroinitializer
  %mul54 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %15, %splat.splat53
  %add55 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul54, %sumR.0131
  %splat.splat57 = shufflevector <2 x float> %mul12, <2 x float> poison, <3 x i32> <i32 1, i32 1, i32 1>
  %mul58 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %15, %splat.splat57
  %add59 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul58, %sumM.0130
  br label %if.end60

if.end60:                                         ; preds = %for.body19, %if.then41
  %sumM.1 = phi nsz <3 x float> [ %add59, %if.then41 ], [ %sumM.0130, %for.body19 ]
  %sumR.1 = phi nsz <3 x float> [ %add55, %if.then41 ], [ %sumR.0131, %for.body19 ]
  %inc62 = add nuw nsw i32 %i.0129, 1
  %exitcond134.not = icmp eq i32 %inc62, %hlsl.clamp
  br i1 %exitcond134.not, label %for.cond.cleanup.loopexit, label %for.body, !llvm.loop !11
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.exp.v2f32(<2 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.exp.v3f32(<3 x float>) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <4 x float> @_Z9heightFogDv4_fDv3_fS0_S0_ff(<4 x float> noundef nofpclass(nan inf) %colour, <3 x float> noundef nofpclass(nan inf) %eye, <3 x float> noundef nofpclass(nan inf) %target, <3 x float> noundef nofpclass(nan inf) %fog, float noundef nofpclass(nan inf) %density, float noundef nofpclass(nan inf) %falloff) local_unnamed_addr #0 {
entry:
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %target, %eye
  %0 = extractelement <3 x float> %eye, i64 1
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %0
  %mul = fmul reassoc nnan ninf nsz arcp afn float %falloff, %fneg
  %1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %mul)
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %1, %density
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub, <3 x float> nofpclass(nan inf) %sub)
  %2 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %mul1, %2
  %3 = extractelement <3 x float> %sub, i64 1
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float %falloff, %3
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %mul3)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.abs, 0x3F847AE140000000
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %fneg4 = fneg reassoc nnan ninf nsz arcp afn float %3
  %mul5 = fmul reassoc nnan ninf nsz arcp afn float %falloff, %fneg4
  %4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %mul5)
  %sub6 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %4
  %5 = fmul reassoc nnan ninf nsz arcp afn float %mul2, %sub6
  %mul8 = fdiv reassoc nnan ninf nsz arcp afn float %5, %mul3
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %amount.0 = phi nsz float [ %mul8, %if.then ], [ %mul2, %entry ]
  %6 = shufflevector <4 x float> %colour, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %fneg9 = fneg reassoc nnan ninf nsz arcp afn float %amount.0
  %7 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %fneg9)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %7, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %fog, <3 x float> nofpclass(nan inf) %6, <3 x float> %splat.splat.i)
  %8 = shufflevector <3 x float> %hlsl.lerp.i, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %colour.addr.8.vec.insert = shufflevector <4 x float> %8, <4 x float> %colour, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  ret <4 x float> %colour.addr.8.vec.insert
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.unroll.disable"}
!11 = distinct !{!11, !9, !10}
