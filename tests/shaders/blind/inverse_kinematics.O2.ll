; ModuleID = 'blind/inverse_kinematics.hlsl'
source_filename = "blind/inverse_kinematics.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z11directionOrDv3_fS_(<3 x float> noundef nofpclass(nan inf) %v, <3 x float> noundef nofpclass(nan inf) %fallback) local_unnamed_addr #0 {
entry:
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %v, <3 x float> %v)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %hlsl.dot, 0x3E45798EE0000000
  br i1 %cmp, label %cond.true, label %cond.end

cond.true:                                        ; preds = %entry
  %hlsl.rsqrt = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %hlsl.dot)
  %splat.splatinsert = insertelement <3 x float> poison, float %hlsl.rsqrt, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %v
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %mul, %cond.true ], [ %fallback, %entry ]
  ret <3 x float> %cond
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.rsqrt.f32(float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define void @_Z9solveLimbR4LimbDv3_fS1_f(ptr noalias noundef nonnull align 1 captures(none) dereferenceable(60) initializes((20, 32)) %limb, <3 x float> noundef nofpclass(nan inf) %target, <3 x float> noundef nofpclass(nan inf) %pole, float noundef nofpclass(nan inf) %weight) local_unnamed_addr #2 {
entry:
  %end = getelementptr inbounds nuw i8, ptr %limb, i32 40
  %0 = load <3 x float>, ptr %end, align 1, !tbaa !8
  %splat.splatinsert.i104 = insertelement <3 x float> poison, float %weight, i64 0
  %splat.splat.i105 = shufflevector <3 x float> %splat.splatinsert.i104, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %0, <3 x float> nofpclass(nan inf) %target, <3 x float> %splat.splat.i105)
  %1 = load <3 x float>, ptr %limb, align 1, !tbaa !8
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.lerp.i, %1
  %hlsl.dot.i95 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub, <3 x float> nofpclass(nan inf) %sub)
  %cmp.i96 = fcmp reassoc nnan ninf nsz arcp afn ogt float %hlsl.dot.i95, 0x3E45798EE0000000
  br i1 %cmp.i96, label %cond.true.i98, label %_Z11directionOrDv3_fS_.exit103

cond.true.i98:                                    ; preds = %entry
  %hlsl.rsqrt.i99 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %hlsl.dot.i95)
  %splat.splatinsert.i100 = insertelement <3 x float> poison, float %hlsl.rsqrt.i99, i64 0
  %splat.splat.i101 = shufflevector <3 x float> %splat.splatinsert.i100, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i102 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i101, %sub
  br label %_Z11directionOrDv3_fS_.exit103

_Z11directionOrDv3_fS_.exit103:                   ; preds = %entry, %cond.true.i98
  %cond.i97 = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %mul.i102, %cond.true.i98 ], [ <float 0.000000e+00, float -1.000000e+00, float 0.000000e+00>, %entry ]
  %2 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i95)
  %upper = getelementptr inbounds nuw i8, ptr %limb, i32 16
  %3 = load float, ptr %upper, align 1, !tbaa !9
  %lower = getelementptr inbounds nuw i8, ptr %limb, i32 36
  %4 = load float, ptr %lower, align 1, !tbaa !12
  %add = fadd reassoc nnan ninf nsz arcp afn float %4, %3
  %softness = getelementptr inbounds nuw i8, ptr %limb, i32 56
  %5 = load float, ptr %softness, align 1, !tbaa !13
  %sub3 = fsub reassoc nnan ninf nsz arcp afn float %add, %5
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %5, 0.000000e+00
  %cmp5 = fcmp reassoc nnan ninf nsz arcp afn ogt float %2, %sub3
  %or.cond = select i1 %cmp, i1 %cmp5, i1 false
  br i1 %or.cond, label %if.then, label %if.end

if.then:                                          ; preds = %_Z11directionOrDv3_fS_.exit103
  %sub7 = fsub reassoc nnan ninf nsz arcp afn float %sub3, %2
  %div = fdiv reassoc nnan ninf nsz arcp afn float %sub7, %5
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %div)
  %sub9 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %6
  %mul = fmul reassoc nnan ninf nsz arcp afn float %sub9, %5
  %add10 = fadd reassoc nnan ninf nsz arcp afn float %mul, %sub3
  br label %if.end

if.end:                                           ; preds = %if.then, %_Z11directionOrDv3_fS_.exit103
  %reach.0 = phi nsz float [ %add10, %if.then ], [ %2, %_Z11directionOrDv3_fS_.exit103 ]
  %sub32 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %pole, %1
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub32, <3 x float> %cond.i97)
  %splat.splatinsert = insertelement <3 x float> poison, float %hlsl.dot, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul33 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %cond.i97
  %sub34 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %sub32, %mul33
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub34, <3 x float> nofpclass(nan inf) %sub34)
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %hlsl.dot.i, 0x3E45798EE0000000
  br i1 %cmp.i, label %cond.true.i, label %_Z11directionOrDv3_fS_.exit

cond.true.i:                                      ; preds = %if.end
  %hlsl.rsqrt.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %hlsl.dot.i)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %hlsl.rsqrt.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i, %sub34
  br label %_Z11directionOrDv3_fS_.exit

_Z11directionOrDv3_fS_.exit:                      ; preds = %if.end, %cond.true.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %mul.i, %cond.true.i ], [ <float 0.000000e+00, float 0.000000e+00, float 1.000000e+00>, %if.end ]
  %mul20 = fmul reassoc nnan ninf nsz arcp afn float %3, %3
  %sub13 = fsub reassoc nnan ninf nsz arcp afn float %3, %4
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %sub13)
  %add14 = fadd reassoc nnan ninf nsz arcp afn float %elt.abs, 0x3F50624DE0000000
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %reach.0, float %add14)
  %elt.min = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max, float %add)
  %mul21 = fmul reassoc nnan ninf nsz arcp afn float %elt.min, %elt.min
  %7 = fmul reassoc nnan ninf nsz arcp afn float %4, %4
  %add22 = fsub reassoc nnan ninf nsz arcp afn float %mul20, %7
  %sub26 = fadd reassoc nnan ninf nsz arcp afn float %add22, %mul21
  %mul28 = fmul reassoc nnan ninf nsz arcp afn float %3, 2.000000e+00
  %mul29 = fmul reassoc nnan ninf nsz arcp afn float %mul28, %elt.min
  %div30 = fdiv reassoc nnan ninf nsz arcp afn float %sub26, %mul29
  %hlsl.clamp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %div30, float -1.000000e+00, float 1.000000e+00)
  %splat.splatinsert37 = insertelement <3 x float> poison, float %hlsl.clamp, i64 0
  %splat.splat38 = shufflevector <3 x float> %splat.splatinsert37, <3 x float> poison, <3 x i32> zeroinitializer
  %mul39 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat38, %cond.i97
  %mul40 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.clamp, %hlsl.clamp
  %sub41 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul40
  %8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %sub41)
  %splat.splatinsert42 = insertelement <3 x float> poison, float %8, i64 0
  %splat.splat43 = shufflevector <3 x float> %splat.splatinsert42, <3 x float> poison, <3 x i32> zeroinitializer
  %mul44 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat43, %cond.i
  %add45 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul44, %mul39
  %splat.splatinsert47 = insertelement <3 x float> poison, float %3, i64 0
  %splat.splat48 = shufflevector <3 x float> %splat.splatinsert47, <3 x float> poison, <3 x i32> zeroinitializer
  %mul49 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add45, %splat.splat48
  %add50 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul49, %1
  %middle = getelementptr inbounds nuw i8, ptr %limb, i32 20
  store <3 x float> %add50, ptr %middle, align 1, !tbaa !8
  %splat.splatinsert52 = insertelement <3 x float> poison, float %elt.min, i64 0
  %splat.splat53 = shufflevector <3 x float> %splat.splatinsert52, <3 x float> poison, <3 x i32> zeroinitializer
  %mul54 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat53, %cond.i97
  %add55 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul54, %1
  store <3 x float> %add55, ptr %end, align 1, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define noundef i32 @_Z10solveChainA5_Dv4_fDv3_ff(ptr noalias noundef align 16 captures(none) %joints, <3 x float> noundef nofpclass(nan inf) %target, float noundef nofpclass(nan inf) %tolerance) local_unnamed_addr #4 {
entry:
  %0 = load <4 x float>, ptr %joints, align 16
  %arrayidx1 = getelementptr inbounds nuw i8, ptr %joints, i32 16
  %1 = load <4 x float>, ptr %arrayidx1, align 16
  %2 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %0, %1
  %sub.i69 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i.i70 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i69, <3 x float> nofpclass(nan inf) %sub.i69)
  %3 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i70)
  %arrayidx1.1 = getelementptr inbounds nuw i8, ptr %joints, i32 32
  %4 = load <4 x float>, ptr %arrayidx1.1, align 16
  %5 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %1, %4
  %sub.i69.1 = shufflevector <4 x float> %5, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i.i70.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i69.1, <3 x float> nofpclass(nan inf) %sub.i69.1)
  %6 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i70.1)
  %arrayidx1.2 = getelementptr inbounds nuw i8, ptr %joints, i32 48
  %7 = load <4 x float>, ptr %arrayidx1.2, align 16
  %8 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %4, %7
  %sub.i69.2 = shufflevector <4 x float> %8, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i.i70.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i69.2, <3 x float> nofpclass(nan inf) %sub.i69.2)
  %9 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i70.2)
  %arrayidx1.3 = getelementptr inbounds nuw i8, ptr %joints, i32 64
  %10 = load <4 x float>, ptr %arrayidx1.3, align 16
  %11 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %7, %10
  %sub.i69.3 = shufflevector <4 x float> %11, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i.i70.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i69.3, <3 x float> nofpclass(nan inf) %sub.i69.3)
  %12 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i70.3)
  %13 = extractelement <3 x float> %target, i64 0
  %14 = extractelement <3 x float> %target, i64 1
  %15 = getelementptr i8, ptr %joints, i32 68
  %16 = extractelement <3 x float> %target, i64 2
  %17 = getelementptr i8, ptr %joints, i32 72
  %18 = extractelement <4 x float> %0, i64 0
  %19 = getelementptr i8, ptr %joints, i32 4
  %20 = extractelement <4 x float> %0, i64 1
  %21 = getelementptr i8, ptr %joints, i32 8
  %22 = extractelement <4 x float> %0, i64 2
  %arrayidx16 = getelementptr inbounds nuw i8, ptr %joints, i32 64
  %splat.splatinsert = insertelement <3 x float> poison, float %12, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %23 = getelementptr i8, ptr %joints, i32 52
  %24 = getelementptr i8, ptr %joints, i32 56
  %arrayidx16.1 = getelementptr inbounds nuw i8, ptr %joints, i32 48
  %splat.splatinsert.1 = insertelement <3 x float> poison, float %9, i64 0
  %splat.splat.1 = shufflevector <3 x float> %splat.splatinsert.1, <3 x float> poison, <3 x i32> zeroinitializer
  %25 = getelementptr i8, ptr %joints, i32 36
  %26 = getelementptr i8, ptr %joints, i32 40
  %arrayidx16.2 = getelementptr inbounds nuw i8, ptr %joints, i32 32
  %splat.splatinsert.2 = insertelement <3 x float> poison, float %6, i64 0
  %splat.splat.2 = shufflevector <3 x float> %splat.splatinsert.2, <3 x float> poison, <3 x i32> zeroinitializer
  %27 = getelementptr i8, ptr %joints, i32 20
  %28 = getelementptr i8, ptr %joints, i32 24
  %splat.splatinsert.3 = insertelement <3 x float> poison, float %3, i64 0
  %splat.splat.3 = shufflevector <3 x float> %splat.splatinsert.3, <3 x float> poison, <3 x i32> zeroinitializer
  %29 = getelementptr i8, ptr %joints, i32 68
  %30 = getelementptr i8, ptr %joints, i32 72
  br label %for.body6

for.body6:                                        ; preds = %entry, %if.end
  %31 = phi <4 x float> [ %1, %entry ], [ %61, %if.end ]
  %32 = phi <4 x float> [ %4, %entry ], [ %67, %if.end ]
  %33 = phi <4 x float> [ %7, %entry ], [ %73, %if.end ]
  %iteration.074 = phi i32 [ 0, %entry ], [ %inc48, %if.end ]
  %34 = load <3 x float>, ptr %arrayidx1.3, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %34, %target
  %hlsl.dot.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> nofpclass(nan inf) %sub.i)
  %35 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i)
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn olt float %35, %tolerance
  br i1 %cmp9, label %for.end49, label %if.end

if.end:                                           ; preds = %for.body6
  store float %13, ptr %arrayidx1.3, align 16
  store float %14, ptr %15, align 4
  store float %16, ptr %17, align 8
  %36 = load <4 x float>, ptr %arrayidx16, align 16
  %37 = shufflevector <4 x float> %36, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %38 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %33, %36
  %sub = shufflevector <4 x float> %38, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %sub)
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %hlsl.normalize
  %add21 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, %37
  %39 = extractelement <3 x float> %add21, i64 0
  store float %39, ptr %arrayidx1.2, align 16
  %40 = extractelement <3 x float> %add21, i64 1
  store float %40, ptr %23, align 4
  %41 = extractelement <3 x float> %add21, i64 2
  store float %41, ptr %24, align 8
  %42 = load <4 x float>, ptr %arrayidx16.1, align 16
  %43 = shufflevector <4 x float> %42, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %44 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %32, %42
  %sub.1 = shufflevector <4 x float> %44, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.normalize.1 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %sub.1)
  %mul.1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.1, %hlsl.normalize.1
  %add21.1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul.1, %43
  %45 = extractelement <3 x float> %add21.1, i64 0
  store float %45, ptr %arrayidx1.1, align 16
  %46 = extractelement <3 x float> %add21.1, i64 1
  store float %46, ptr %25, align 4
  %47 = extractelement <3 x float> %add21.1, i64 2
  store float %47, ptr %26, align 8
  %48 = load <4 x float>, ptr %arrayidx16.2, align 16
  %49 = shufflevector <4 x float> %48, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %50 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %31, %48
  %sub.2 = shufflevector <4 x float> %50, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.normalize.2 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %sub.2)
  %mul.2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.2, %hlsl.normalize.2
  %add21.2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul.2, %49
  %51 = extractelement <3 x float> %add21.2, i64 0
  store float %51, ptr %arrayidx1, align 16
  %52 = extractelement <3 x float> %add21.2, i64 1
  store float %52, ptr %27, align 4
  %53 = extractelement <3 x float> %add21.2, i64 2
  store float %53, ptr %28, align 8
  %54 = load <4 x float>, ptr %arrayidx1, align 16
  store float %18, ptr %joints, align 16
  store float %20, ptr %19, align 4
  store float %22, ptr %21, align 8
  %55 = load <4 x float>, ptr %joints, align 16
  %56 = shufflevector <4 x float> %55, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %57 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %54, %55
  %sub35 = shufflevector <4 x float> %57, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.normalize36 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %sub35)
  %mul41 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.3, %hlsl.normalize36
  %add42 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul41, %56
  %58 = extractelement <3 x float> %add42, i64 0
  store float %58, ptr %arrayidx1, align 16
  %59 = extractelement <3 x float> %add42, i64 1
  store float %59, ptr %27, align 4
  %60 = extractelement <3 x float> %add42, i64 2
  store float %60, ptr %28, align 8
  %61 = load <4 x float>, ptr %arrayidx1, align 16
  %62 = shufflevector <4 x float> %61, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %63 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %48, %61
  %sub35.1 = shufflevector <4 x float> %63, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.normalize36.1 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %sub35.1)
  %mul41.1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.2, %hlsl.normalize36.1
  %add42.1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul41.1, %62
  %64 = extractelement <3 x float> %add42.1, i64 0
  store float %64, ptr %arrayidx1.1, align 16
  %65 = extractelement <3 x float> %add42.1, i64 1
  store float %65, ptr %25, align 4
  %66 = extractelement <3 x float> %add42.1, i64 2
  store float %66, ptr %26, align 8
  %67 = load <4 x float>, ptr %arrayidx1.1, align 16
  %68 = shufflevector <4 x float> %67, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %69 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %42, %67
  %sub35.2 = shufflevector <4 x float> %69, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.normalize36.2 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %sub35.2)
  %mul41.2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.1, %hlsl.normalize36.2
  %add42.2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul41.2, %68
  %70 = extractelement <3 x float> %add42.2, i64 0
  store float %70, ptr %arrayidx1.2, align 16
  %71 = extractelement <3 x float> %add42.2, i64 1
  store float %71, ptr %23, align 4
  %72 = extractelement <3 x float> %add42.2, i64 2
  store float %72, ptr %24, align 8
  %73 = load <4 x float>, ptr %arrayidx1.2, align 16
  %74 = shufflevector <4 x float> %73, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %75 = load <4 x float>, ptr %arrayidx1.3, align 16
  %76 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %75, %73
  %sub35.3 = shufflevector <4 x float> %76, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.normalize36.3 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %sub35.3)
  %mul41.3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %hlsl.normalize36.3
  %add42.3 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul41.3, %74
  %77 = extractelement <3 x float> %add42.3, i64 0
  store float %77, ptr %arrayidx1.3, align 16
  %78 = extractelement <3 x float> %add42.3, i64 1
  store float %78, ptr %29, align 4
  %79 = extractelement <3 x float> %add42.3, i64 2
  store float %79, ptr %30, align 8
  %inc48 = add nuw nsw i32 %iteration.074, 1
  %exitcond.not = icmp eq i32 %inc48, 8
  br i1 %exitcond.not, label %for.end49, label %for.body6, !llvm.loop !14

for.end49:                                        ; preds = %for.body6, %if.end
  %iteration.0.lcssa = phi i32 [ %iteration.074, %for.body6 ], [ 8, %if.end ]
  ret i32 %iteration.0.lcssa
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <3 x float> @_Z6lookAtDv3_fS_S_S_Dv2_f(<3 x float> noundef nofpclass(nan inf) %head, <3 x float> noundef nofpclass(nan inf) %forward, <3 x float> noundef nofpclass(nan inf) %up, <3 x float> noundef nofpclass(nan inf) %target, <2 x float> noundef nofpclass(nan inf) %limitDegrees) local_unnamed_addr #0 {
entry:
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %target, %head
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub, <3 x float> nofpclass(nan inf) %sub)
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %hlsl.dot.i, 0x3E45798EE0000000
  br i1 %cmp.i, label %cond.true.i, label %_Z11directionOrDv3_fS_.exit

cond.true.i:                                      ; preds = %entry
  %hlsl.rsqrt.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %hlsl.dot.i)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %hlsl.rsqrt.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i, %sub
  br label %_Z11directionOrDv3_fS_.exit

_Z11directionOrDv3_fS_.exit:                      ; preds = %entry, %cond.true.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %mul.i, %cond.true.i ], [ %forward, %entry ]
  %hlsl.cross = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %up, <3 x float> %forward)
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross)
  %hlsl.radians = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.radians.v2f32(<2 x float> %limitDegrees)
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %cond.i, <3 x float> %hlsl.normalize)
  %hlsl.dot1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %cond.i, <3 x float> %forward)
  %0 = tail call reassoc nnan ninf nsz arcp afn float @llvm.atan2.f32(float %hlsl.dot, float %hlsl.dot1)
  %1 = extractelement <2 x float> %hlsl.radians, i64 0
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %1
  %hlsl.clamp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %0, float %fneg, float %1)
  %hlsl.dot2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %cond.i, <3 x float> %up)
  %hlsl.clamp3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %hlsl.dot2, float -1.000000e+00, float 1.000000e+00)
  %2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.asin.f32(float %hlsl.clamp3)
  %3 = extractelement <2 x float> %hlsl.radians, i64 1
  %fneg4 = fneg reassoc nnan ninf nsz arcp afn float %3
  %hlsl.clamp5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %2, float %fneg4, float %3)
  %4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %hlsl.clamp)
  %splat.splatinsert = insertelement <3 x float> poison, float %4, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %forward
  %5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %hlsl.clamp)
  %splat.splatinsert6 = insertelement <3 x float> poison, float %5, i64 0
  %splat.splat7 = shufflevector <3 x float> %splat.splatinsert6, <3 x float> poison, <3 x i32> zeroinitializer
  %mul8 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat7, %hlsl.normalize
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, %mul8
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %hlsl.clamp5)
  %splat.splatinsert9 = insertelement <3 x float> poison, float %6, i64 0
  %splat.splat10 = shufflevector <3 x float> %splat.splatinsert9, <3 x float> poison, <3 x i32> zeroinitializer
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat10, %add
  %7 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %hlsl.clamp5)
  %splat.splatinsert12 = insertelement <3 x float> poison, float %7, i64 0
  %splat.splat13 = shufflevector <3 x float> %splat.splatinsert12, <3 x float> poison, <3 x i32> zeroinitializer
  %mul14 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat13, %up
  %add15 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul11, %mul14
  ret <3 x float> %add15
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.radians.v2f32(<2 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.atan2.f32(float, float) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.asin.f32(float) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <3 x float> @_Z11sampleTrackA8_Dv4_ffb(ptr noundef readonly byval([8 x <4 x float>]) align 16 captures(none) %keys, float noundef nofpclass(nan inf) %time, i1 noundef %looping) local_unnamed_addr #6 {
entry:
  br i1 %looping, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %0 = getelementptr inbounds nuw i8, ptr %keys, i32 124
  %1 = load float, ptr %0, align 4
  %2 = getelementptr inbounds nuw i8, ptr %keys, i32 12
  %3 = load float, ptr %2, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %1, %3
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float %time, %3
  %div = fdiv reassoc nnan ninf nsz arcp afn float %sub2, %sub
  %hlsl.frac = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.frac.f32(float %div)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %sub, %hlsl.frac
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul, %3
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %time.addr.0 = phi nsz float [ %add, %if.then ], [ %time, %entry ]
  br label %while.body

while.body:                                       ; preds = %if.end, %while.body
  %low.033 = phi i32 [ 0, %if.end ], [ %low.0.div5, %while.body ]
  %high.032 = phi i32 [ 7, %if.end ], [ %div5.high.0, %while.body ]
  %add4 = add nsw i32 %low.033, %high.032
  %div5 = sdiv i32 %add4, 2
  %arrayidx6 = getelementptr inbounds <4 x float>, ptr %keys, i32 %div5
  %4 = getelementptr inbounds nuw i8, ptr %arrayidx6, i32 12
  %5 = load float, ptr %4, align 4
  %cmp7 = fcmp reassoc nnan ninf nsz arcp afn ugt float %5, %time.addr.0
  %div5.high.0 = select i1 %cmp7, i32 %div5, i32 %high.032
  %low.0.div5 = select i1 %cmp7, i32 %low.033, i32 %div5
  %sub3 = sub nsw i32 %div5.high.0, %low.0.div5
  %cmp = icmp sgt i32 %sub3, 1
  br i1 %cmp, label %while.body, label %while.end, !llvm.loop !16

while.end:                                        ; preds = %while.body
  %arrayidx10 = getelementptr inbounds <4 x float>, ptr %keys, i32 %low.0.div5
  %6 = load <4 x float>, ptr %arrayidx10, align 16
  %7 = extractelement <4 x float> %6, i64 3
  %sub11 = fsub reassoc nnan ninf nsz arcp afn float %time.addr.0, %7
  %arrayidx12 = getelementptr inbounds <4 x float>, ptr %keys, i32 %div5.high.0
  %8 = load <4 x float>, ptr %arrayidx12, align 16
  %foldExtExtBinop = fsub reassoc nnan ninf nsz arcp afn <4 x float> %8, %6
  %sub14 = extractelement <4 x float> %foldExtExtBinop, i64 3
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub14, float 0x3EB0C6F7A0000000)
  %div15 = fdiv reassoc nnan ninf nsz arcp afn float %sub11, %elt.max
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div15)
  %9 = shufflevector <4 x float> %6, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %10 = shufflevector <4 x float> %8, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %splat.splatinsert.i = insertelement <3 x float> poison, float %hlsl.saturate, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %9, <3 x float> nofpclass(nan inf) %10, <3 x float> %splat.splat.i)
  ret <3 x float> %hlsl.lerp.i
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.frac.f32(float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
!9 = !{!10, !11, i64 16}
!10 = !{!"_ZTS4Limb", !6, i64 0, !11, i64 16, !6, i64 20, !11, i64 36, !6, i64 40, !11, i64 56}
!11 = !{!"float", !6, i64 0}
!12 = !{!10, !11, i64 36}
!13 = !{!10, !11, i64 56}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
!16 = distinct !{!16, !15}
