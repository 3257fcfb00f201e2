; ModuleID = 'blind/image_filters.hlsl'
source_filename = "blind/image_filters.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

@__const._Z8thinEdgeA3_A3_fjff.steps = private unnamed_addr constant [4 x <2 x i32>] [<2 x i32> <i32 1, i32 0>, <2 x i32> splat (i32 1), <2 x i32> <i32 0, i32 1>, <2 x i32> <i32 -1, i32 1>], align 8

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z4lumaDv3_f(<3 x float> noundef nofpclass(nan inf) %c) local_unnamed_addr #0 {
entry:
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %c, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  ret float %hlsl.dot
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <2 x float> @_Z5sobelA3_A3_f(ptr noundef readonly byval([3 x [3 x float]]) align 4 captures(none) %window) local_unnamed_addr #2 {
entry:
  %arrayidx1 = getelementptr inbounds nuw i8, ptr %window, i32 8
  %0 = load float, ptr %arrayidx1, align 4, !tbaa !8
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %window, i32 12
  %arrayidx3 = getelementptr inbounds nuw i8, ptr %window, i32 20
  %1 = load float, ptr %arrayidx3, align 4, !tbaa !8
  %arrayidx4 = getelementptr inbounds nuw i8, ptr %window, i32 24
  %arrayidx5 = getelementptr inbounds nuw i8, ptr %window, i32 32
  %2 = load float, ptr %arrayidx5, align 4, !tbaa !8
  %3 = load float, ptr %window, align 4, !tbaa !8
  %4 = load float, ptr %arrayidx2, align 4, !tbaa !8
  %5 = load float, ptr %arrayidx4, align 4, !tbaa !8
  %reass.add = fsub reassoc nnan ninf nsz arcp afn float %1, %4
  %reass.mul = fmul reassoc nnan ninf nsz arcp afn float %reass.add, 2.000000e+00
  %.neg50 = fadd reassoc nnan ninf nsz arcp afn float %2, %0
  %6 = fadd reassoc nnan ninf nsz arcp afn float %3, %5
  %add6 = fsub reassoc nnan ninf nsz arcp afn float %.neg50, %6
  %sub15 = fadd reassoc nnan ninf nsz arcp afn float %add6, %reass.mul
  %arrayidx19 = getelementptr inbounds nuw i8, ptr %window, i32 28
  %7 = load float, ptr %arrayidx19, align 4, !tbaa !8
  %arrayidx29 = getelementptr inbounds nuw i8, ptr %window, i32 4
  %8 = load float, ptr %arrayidx29, align 4, !tbaa !8
  %reass.add55 = fsub reassoc nnan ninf nsz arcp afn float %7, %8
  %reass.mul56 = fmul reassoc nnan ninf nsz arcp afn float %reass.add55, 2.000000e+00
  %9 = fadd reassoc nnan ninf nsz arcp afn float %0, %3
  %add21 = fsub reassoc nnan ninf nsz arcp afn float %2, %9
  %add24 = fadd reassoc nnan ninf nsz arcp afn float %add21, %5
  %sub34 = fadd reassoc nnan ninf nsz arcp afn float %add24, %reass.mul56
  %10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.atan2.f32(float %sub34, float %sub15)
  %hlsl.degrees = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.degrees.f32(float %10)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.degrees, 0.000000e+00
  %add35 = fadd reassoc nnan ninf nsz arcp afn float %hlsl.degrees, 1.800000e+02
  %angle.0 = select nsz i1 %cmp, float %add35, float %hlsl.degrees
  %mul36 = fmul reassoc nnan ninf nsz arcp afn float %sub15, %sub15
  %mul37 = fmul reassoc nnan ninf nsz arcp afn float %sub34, %sub34
  %add38 = fadd reassoc nnan ninf nsz arcp afn float %mul37, %mul36
  %11 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %add38)
  %vecinit = insertelement <2 x float> poison, float %11, i64 0
  %12 = fmul reassoc nnan ninf nsz arcp afn float %angle.0, 0x3F96C16C20000000
  %div = fadd reassoc nnan ninf nsz arcp afn float %12, 5.000000e-01
  %conv = fptoui float %div to i32
  %rem = and i32 %conv, 3
  %conv40 = uitofp nneg i32 %rem to float
  %vecinit41 = insertelement <2 x float> %vecinit, float %conv40, i64 1
  ret <2 x float> %vecinit41
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.atan2.f32(float, float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.degrees.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #4

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef range(i32 0, 3) i32 @_Z8thinEdgeA3_A3_fjff(ptr noundef readonly byval([3 x [3 x float]]) align 4 captures(none) %magnitudes, i32 noundef %sector, float noundef nofpclass(nan inf) %weak, float noundef nofpclass(nan inf) %strong) local_unnamed_addr #2 {
entry:
  %rem = and i32 %sector, 3
  %arrayidx = getelementptr inbounds nuw <2 x i32>, ptr @__const._Z8thinEdgeA3_A3_fjff.steps, i32 %rem
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %magnitudes, i32 16
  %0 = load float, ptr %arrayidx2, align 4, !tbaa !8
  %1 = getelementptr inbounds nuw i8, ptr %arrayidx, i32 4
  %2 = load i32, ptr %1, align 4, !tbaa !10
  %3 = getelementptr [3 x float], ptr %magnitudes, i32 %2
  %4 = load i32, ptr %arrayidx, align 8, !tbaa !10
  %5 = getelementptr i8, ptr %3, i32 16
  %arrayidx5 = getelementptr float, ptr %5, i32 %4
  %6 = load float, ptr %arrayidx5, align 4, !tbaa !8
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %0, %6
  br i1 %cmp, label %cleanup, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %sub = sub nsw i32 1, %2
  %arrayidx6 = getelementptr inbounds [3 x float], ptr %magnitudes, i32 %sub
  %sub7 = sub nsw i32 1, %4
  %arrayidx8 = getelementptr inbounds float, ptr %arrayidx6, i32 %sub7
  %7 = load float, ptr %arrayidx8, align 4, !tbaa !8
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn olt float %0, %7
  br i1 %cmp9, label %cleanup, label %if.end

if.end:                                           ; preds = %lor.lhs.false
  %cmp10 = fcmp reassoc nnan ninf nsz arcp afn ult float %0, %strong
  %cmp11 = fcmp reassoc nnan ninf nsz arcp afn oge float %0, %weak
  %cond = zext i1 %cmp11 to i32
  %cond12 = select i1 %cmp10, i32 %cond, i32 2
  br label %cleanup

cleanup:                                          ; preds = %entry, %lor.lhs.false, %if.end
  %retval.0 = phi i32 [ %cond12, %if.end ], [ 0, %lor.lhs.false ], [ 0, %entry ]
  ret i32 %retval.0
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define noundef nofpclass(nan inf) float @_Z7median9A9_f(ptr noundef byval([9 x float]) align 4 captures(none) %values) local_unnamed_addr #5 {
entry:
  %arrayidx = getelementptr inbounds nuw i8, ptr %values, i32 4
  %0 = load float, ptr %arrayidx, align 4, !tbaa !8
  %1 = load float, ptr %values, align 4, !tbaa !8
  %cmp4 = fcmp reassoc nnan ninf nsz arcp afn ogt float %1, %0
  br i1 %cmp4, label %for.body5, label %for.end

for.body5:                                        ; preds = %entry
  store float %1, ptr %arrayidx, align 4, !tbaa !8
  br label %for.end

for.end:                                          ; preds = %for.body5, %entry
  %j.0.lcssa = phi i32 [ 0, %for.body5 ], [ 1, %entry ]
  %arrayidx9 = getelementptr inbounds nuw float, ptr %values, i32 %j.0.lcssa
  store float %0, ptr %arrayidx9, align 4, !tbaa !8
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %values, i32 8
  %2 = load float, ptr %arrayidx.1, align 4, !tbaa !8
  %arrayidx3.1 = getelementptr inbounds nuw i8, ptr %values, i32 4
  %3 = load float, ptr %arrayidx3.1, align 4, !tbaa !8
  %cmp4.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %3, %2
  br i1 %cmp4.1, label %for.body5.1, label %for.end.1

for.body5.1:                                      ; preds = %for.end
  store float %3, ptr %arrayidx.1, align 4, !tbaa !8
  %4 = load float, ptr %values, align 4, !tbaa !8
  %cmp4.1.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %4, %2
  br i1 %cmp4.1.1, label %for.body5.1.1, label %for.end.1

for.body5.1.1:                                    ; preds = %for.body5.1
  store float %4, ptr %arrayidx, align 4, !tbaa !8
  br label %for.end.1

for.end.1:                                        ; preds = %for.body5.1.1, %for.body5.1, %for.end
  %j.0.lcssa.1 = phi i32 [ 0, %for.body5.1.1 ], [ 2, %for.end ], [ 1, %for.body5.1 ]
  %arrayidx9.1 = getelementptr inbounds nuw float, ptr %values, i32 %j.0.lcssa.1
  store float %2, ptr %arrayidx9.1, align 4, !tbaa !8
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %values, i32 12
  %5 = load float, ptr %arrayidx.2, align 4, !tbaa !8
  %arrayidx3.2 = getelementptr inbounds nuw i8, ptr %values, i32 8
  %6 = load float, ptr %arrayidx3.2, align 4, !tbaa !8
  %cmp4.2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %6, %5
  br i1 %cmp4.2, label %for.body5.2, label %for.end.2

for.body5.2:                                      ; preds = %for.end.1
  store float %6, ptr %arrayidx.2, align 4, !tbaa !8
  %7 = load float, ptr %arrayidx3.1, align 4, !tbaa !8
  %cmp4.2.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %7, %5
  br i1 %cmp4.2.1, label %for.body5.2.1, label %for.end.2

for.body5.2.1:                                    ; preds = %for.body5.2
  store float %7, ptr %arrayidx.1, align 4, !tbaa !8
  %8 = load float, ptr %values, align 4, !tbaa !8
  %cmp4.2.2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %8, %5
  br i1 %cmp4.2.2, label %for.body5.2.2, label %for.end.2

for.body5.2.2:                                    ; preds = %for.body5.2.1
  store float %8, ptr %arrayidx, align 4, !tbaa !8
  br label %for.end.2

for.end.2:                                        ; preds = %for.body5.2.2, %for.body5.2.1, %for.body5.2, %for.end.1
  %j.0.lcssa.2 = phi i32 [ 0, %for.body5.2.2 ], [ 3, %for.end.1 ], [ 2, %for.body5.2 ], [ 1, %for.body5.2.1 ]
  %arrayidx9.2 = getelementptr inbounds nuw float, ptr %values, i32 %j.0.lcssa.2
  store float %5, ptr %arrayidx9.2, align 4, !tbaa !8
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr %values, i32 16
  %9 = load float, ptr %arrayidx.3, align 4, !tbaa !8
  %arrayidx3.3 = getelementptr inbounds nuw i8, ptr %values, i32 12
  %10 = load float, ptr %arrayidx3.3, align 4, !tbaa !8
  %cmp4.3 = fcmp reassoc nnan ninf nsz arcp afn ogt float %10, %9
  br i1 %cmp4.3, label %for.body5.3, label %for.end.3

for.body5.3:                                      ; preds = %for.end.2
  store float %10, ptr %arrayidx.3, align 4, !tbaa !8
  %11 = load float, ptr %arrayidx3.2, align 4, !tbaa !8
  %cmp4.3.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %11, %9
  br i1 %cmp4.3.1, label %for.body5.3.1, label %for.end.3

for.body5.3.1:                                    ; preds = %for.body5.3
  store float %11, ptr %arrayidx.2, align 4, !tbaa !8
  %12 = load float, ptr %arrayidx3.1, align 4, !tbaa !8
  %cmp4.3.2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %12, %9
  br i1 %cmp4.3.2, label %for.body5.3.2, label %for.end.3

for.body5.3.2:                                    ; preds = %for.body5.3.1
  store float %12, ptr %arrayidx.1, align 4, !tbaa !8
  %13 = load float, ptr %values, align 4, !tbaa !8
  %cmp4.3.3 = fcmp reassoc nnan ninf nsz arcp afn ogt float %13, %9
  br i1 %cmp4.3.3, label %for.body5.3.3, label %for.end.3

for.body5.3.3:                                    ; preds = %for.body5.3.2
  store float %13, ptr %arrayidx, align 4, !tbaa !8
  br label %for.end.3

for.end.3:                                        ; preds = %for.body5.3.3, %for.body5.3.2, %for.body5.3.1, %for.body5.3, %for.end.2
  %j.0.lcssa.3 = phi i32 [ 0, %for.body5.3.3 ], [ 4, %for.end.2 ], [ 3, %for.body5.3 ], [ 1, %for.body5.3.2 ], [ 2, %for.body5.3.1 ]
  %arrayidx9.3 = getelementptr inbounds nuw float, ptr %values, i32 %j.0.lcssa.3
  store float %9, ptr %arrayidx9.3, align 4, !tbaa !8
  %arrayidx.4 = getelementptr inbounds nuw i8, ptr %values, i32 20
  %14 = load float, ptr %arrayidx.4, align 4, !tbaa !8
  %arrayidx3.4 = getelementptr inbounds nuw i8, ptr %values, i32 16
  %15 = load float, ptr %arrayidx3.4, align 4, !tbaa !8
  %cmp4.4 = fcmp reassoc nnan ninf nsz arcp afn ogt float %15, %14
  br i1 %cmp4.4, label %for.body5.4, label %for.end.4

for.body5.4:                                      ; preds = %for.end.3
  store float %15, ptr %arrayidx.4, align 4, !tbaa !8
  %16 = load float, ptr %arrayidx3.3, align 4, !tbaa !8
  %cmp4.4.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %16, %14
  br i1 %cmp4.4.1, label %for.body5.4.1, label %for.end.4

for.body5.4.1:                                    ; preds = %for.body5.4
  store float %16, ptr %arrayidx.3, align 4, !tbaa !8
  %17 = load float, ptr %arrayidx3.2, align 4, !tbaa !8
  %cmp4.4.2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %17, %14
  br i1 %cmp4.4.2, label %for.body5.4.2, label %for.end.4

for.body5.4.2:                                    ; preds = %for.body5.4.1
  store float %17, ptr %arrayidx.2, align 4, !tbaa !8
  %18 = load float, ptr %arrayidx3.1, align 4, !tbaa !8
  %cmp4.4.3 = fcmp reassoc nnan ninf nsz arcp afn ogt float %18, %14
  br i1 %cmp4.4.3, label %for.body5.4.3, label %for.end.4

for.body5.4.3:                                    ; preds = %for.body5.4.2
  store float %18, ptr %arrayidx.1, align 4, !tbaa !8
  %19 = load float, ptr %values, align 4, !tbaa !8
  %cmp4.4.4 = fcmp reassoc nnan ninf nsz arcp afn ogt float %19, %14
  br i1 %cmp4.4.4, label %for.body5.4.4, label %for.end.4

for.body5.4.4:                                    ; preds = %for.body5.4.3
  store float %19, ptr %arrayidx, align 4, !tbaa !8
  br label %for.end.4

for.end.4:                                        ; preds = %for.body5.4.4, %for.body5.4.3, %for.body5.4.2, %for.body5.4.1, %for.body5.4, %for.end.3
  %j.0.lcssa.4 = phi i32 [ 0, %for.body5.4.4 ], [ 5, %for.end.3 ], [ 4, %for.body5.4 ], [ 1, %for.body5.4.3 ], [ 3, %for.body5.4.1 ], [ 2, %for.body5.4.2 ]
  %arrayidx9.4 = getelementptr inbounds nuw float, ptr %values, i32 %j.0.lcssa.4
  store float %14, ptr %arrayidx9.4, align 4, !tbaa !8
  %arrayidx.5 = getelementptr inbounds nuw i8, ptr %values, i32 24
  %20 = load float, ptr %arrayidx.5, align 4, !tbaa !8
  %arrayidx3.5 = getelementptr inbounds nuw i8, ptr %values, i32 20
  %21 = load float, ptr %arrayidx3.5, align 4, !tbaa !8
  %cmp4.5 = fcmp reassoc nnan ninf nsz arcp afn ogt float %21, %20
  br i1 %cmp4.5, label %for.body5.5, label %for.end.5

for.body5.5:                                      ; preds = %for.end.4
  store float %21, ptr %arrayidx.5, align 4, !tbaa !8
  %22 = load float, ptr %arrayidx3.4, align 4, !tbaa !8
  %cmp4.5.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %22, %20
  br i1 %cmp4.5.1, label %for.body5.5.1, label %for.end.5

for.body5.5.1:                                    ; preds = %for.body5.5
  store float %22, ptr %arrayidx.4, align 4, !tbaa !8
  %23 = load float, ptr %arrayidx3.3, align 4, !tbaa !8
  %cmp4.5.2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %23, %20
  br i1 %cmp4.5.2, label %for.body5.5.2, label %for.end.5

for.body5.5.2:                                    ; preds = %for.body5.5.1
  store float %23, ptr %arrayidx.3, align 4, !tbaa !8
  %24 = load float, ptr %arrayidx3.2, align 4, !tbaa !8
  %cmp4.5.3 = fcmp reassoc nnan ninf nsz arcp afn ogt float %24, %20
  br i1 %cmp4.5.3, label %for.body5.5.3, label %for.end.5

for.body5.5.3:                                    ; preds = %for.body5.5.2
  store float %24, ptr %arrayidx.2, align 4, !tbaa !8
  %25 = load float, ptr %arrayidx3.1, align 4, !tbaa !8
  %cmp4.5.4 = fcmp reassoc nnan ninf nsz arcp afn ogt float %25, %20
  br i1 %cmp4.5.4, label %for.body5.5.4, label %for.end.5

for.body5.5.4:                                    ; preds = %for.body5.5.3
  store float %25, ptr %arrayidx.1, align 4, !tbaa !8
  %26 = load float, ptr %values, align 4, !tbaa !8
  %cmp4.5.5 = fcmp reassoc nnan ninf nsz arcp afn ogt float %26, %20
  br i1 %cmp4.5.5, label %for.body5.5.5, label %for.end.5

for.body5.5.5:                                    ; preds = %for.body5.5.4
  store float %26, ptr %arrayidx, align 4, !tbaa !8
  br label %for.end.5

for.end.5:                                        ; preds = %for.body5.5.5, %for.body5.5.4, %for.body5.5.3, %for.body5.5.2, %for.body5.5.1, %for.body5.5, %for.end.4
  %j.0.lcssa.5 = phi i32 [ 0, %for.body5.5.5 ], [ 6, %for.end.4 ], [ 5, %for.body5.5 ], [ 1, %for.body5.5.4 ], [ 4, %for.body5.5.1 ], [ 2, %for.body5.5.3 ], [ 3, %for.body5.5.2 ]
  %arrayidx9.5 = getelementptr inbounds nuw float, ptr %values, i32 %j.0.lcssa.5
  store float %20, ptr %arrayidx9.5, align 4, !tbaa !8
  %arrayidx.6 = getelementptr inbounds nuw i8, ptr %values, i32 28
  %27 = load float, ptr %arrayidx.6, align 4, !tbaa !8
  %arrayidx3.6 = getelementptr inbounds nuw i8, ptr %values, i32 24
  %28 = load float, ptr %arrayidx3.6, align 4, !tbaa !8
  %cmp4.6 = fcmp reassoc nnan ninf nsz arcp afn ogt float %28, %27
  br i1 %cmp4.6, label %for.body5.6, label %for.end.6

for.body5.6:                                      ; preds = %for.end.5
  store float %28, ptr %arrayidx.6, align 4, !tbaa !8
  %29 = load float, ptr %arrayidx3.5, align 4, !tbaa !8
  %cmp4.6.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %29, %27
  br i1 %cmp4.6.1, label %for.body5.6.1, label %for.end.6

for.body5.6.1:                                    ; preds = %for.body5.6
  store float %29, ptr %arrayidx.5, align 4, !tbaa !8
  %30 = load float, ptr %arrayidx3.4, align 4, !tbaa !8
  %cmp4.6.2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %30, %27
  br i1 %cmp4.6.2, label %for.body5.6.2, label %for.end.6

for.body5.6.2:                                    ; preds = %for.body5.6.1
  store float %30, ptr %arrayidx.4, align 4, !tbaa !8
  %31 = load float, ptr %arrayidx3.3, align 4, !tbaa !8
  %cmp4.6.3 = fcmp reassoc nnan ninf nsz arcp afn ogt float %31, %27
  br i1 %cmp4.6.3, label %for.body5.6.3, label %for.end.6

for.body5.6.3:                                    ; preds = %for.body5.6.2
  store float %31, ptr %arrayidx.3, align 4, !tbaa !8
  %32 = load float, ptr %arrayidx3.2, align 4, !tbaa !8
  %cmp4.6.4 = fcmp reassoc nnan ninf nsz arcp afn ogt float %32, %27
  br i1 %cmp4.6.4, label %for.body5.6.4, label %for.end.6

for.body5.6.4:                                    ; preds = %for.body5.6.3
  store float %32, ptr %arrayidx.2, align 4, !tbaa !8
  %33 = load float, ptr %arrayidx3.1, align 4, !tbaa !8
  %cmp4.6.5 = fcmp reassoc nnan ninf nsz arcp afn ogt float %33, %27
  br i1 %cmp4.6.5, label %for.body5.6.5, label %for.end.6

for.body5.6.5:                                    ; preds = %for.body5.6.4
  store float %33, ptr %arrayidx.1, align 4, !tbaa !8
  %34 = load float, ptr %values, align 4, !tbaa !8
  %cmp4.6.6 = fcmp reassoc nnan ninf nsz arcp afn ogt float %34, %27
  br i1 %cmp4.6.6, label %for.body5.6.6, label %for.end.6

for.body5.6.6:                                    ; preds = %for.body5.6.5
  store float %34, ptr %arrayidx, align 4, !tbaa !8
  br label %for.end.6

for.end.6:                                        ; preds = %for.body5.6.6, %for.body5.6.5, %for.body5.6.4, %for.body5.6.3, %for.body5.6.2, %for.body5.6.1, %for.body5.6, %for.end.5
  %j.0.lcssa.6 = phi i32 [ 0, %for.body5.6.6 ], [ 7, %for.end.5 ], [ 6, %for.body5.6 ], [ 1, %for.body5.6.5 ], [ 5, %for.body5.6.1 ], [ 3, %for.body5.6.3 ], [ 4, %for.body5.6.2 ], [ 2, %for.body5.6.4 ]
  %arrayidx9.6 = getelementptr inbounds nuw float, ptr %values, i32 %j.0.lcssa.6
  store float %27, ptr %arrayidx9.6, align 4, !tbaa !8
  %arrayidx.7 = getelementptr inbounds nuw i8, ptr %values, i32 32
  %35 = load float, ptr %arrayidx.7, align 4, !tbaa !8
  %arrayidx3.7 = getelementptr inbounds nuw i8, ptr %values, i32 28
  %36 = load float, ptr %arrayidx3.7, align 4, !tbaa !8
  %cmp4.7 = fcmp reassoc nnan ninf nsz arcp afn ogt float %36, %35
  br i1 %cmp4.7, label %for.body5.7, label %for.end.7

for.body5.7:                                      ; preds = %for.end.6
  %37 = load float, ptr %arrayidx3.6, align 4, !tbaa !8
  %cmp4.7.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %37, %35
  br i1 %cmp4.7.1, label %for.body5.7.1, label %for.end.7

for.body5.7.1:                                    ; preds = %for.body5.7
  %38 = load float, ptr %arrayidx3.5, align 4, !tbaa !8
  %cmp4.7.2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %38, %35
  br i1 %cmp4.7.2, label %for.body5.7.2, label %for.end.7

for.body5.7.2:                                    ; preds = %for.body5.7.1
  %39 = load float, ptr %arrayidx3.4, align 4, !tbaa !8
  %cmp4.7.3 = fcmp reassoc nnan ninf nsz arcp afn ogt float %39, %35
  br i1 %cmp4.7.3, label %for.body5.7.3, label %for.end.7

for.body5.7.3:                                    ; preds = %for.body5.7.2
  %40 = load float, ptr %arrayidx3.3, align 4, !tbaa !8
  %cmp4.7.4 = fcmp reassoc nnan ninf nsz arcp afn ogt float %40, %35
  br i1 %cmp4.7.4, label %for.body5.7.4, label %for.end.7

for.body5.7.4:                                    ; preds = %for.body5.7.3
  store float %40, ptr %arrayidx.3, align 4, !tbaa !8
  %41 = load float, ptr %arrayidx3.2, align 4, !tbaa !8
  %cmp4.7.5 = fcmp reassoc nnan ninf nsz arcp afn ogt float %41, %35
  br i1 %cmp4.7.5, label %for.body5.7.5, label %for.end.7

for.body5.7.5:                                    ; preds = %for.body5.7.4
  %42 = load float, ptr %arrayidx3.1, align 4, !tbaa !8
  %cmp4.7.6 = fcmp reassoc nnan ninf nsz arcp afn ogt float %42, %35
  br i1 %cmp4.7.6, label %for.body5.7.6, label %for.end.7

for.body5.7.6:                                    ; preds = %for.body5.7.5
  %43 = load float, ptr %values, align 4, !tbaa !8
  %cmp4.7.7 = fcmp reassoc nnan ninf nsz arcp afn ogt float %43, %35
  br i1 %cmp4.7.7, label %for.body5.7.7, label %for.end.7

for.body5.7.7:                                    ; preds = %for.body5.7.6
  br label %for.end.7

for.end.7:                                        ; preds = %for.body5.7.7, %for.body5.7.6, %for.body5.7.5, %for.body5.7.4, %for.body5.7.3, %for.body5.7.2, %for.body5.7.1, %for.body5.7, %for.end.6
  %j.0.lcssa.7 = phi i32 [ 0, %for.body5.7.7 ], [ 8, %for.end.6 ], [ 7, %for.body5.7 ], [ 1, %for.body5.7.6 ], [ 6, %for.body5.7.1 ], [ 3, %for.body5.7.4 ], [ 5, %for.body5.7.2 ], [ 2, %for.body5.7.5 ], [ 4, %for.body5.7.3 ]
  %arrayidx9.7 = getelementptr inbounds nuw float, ptr %values, i32 %j.0.lcssa.7
  store float %35, ptr %arrayidx9.7, align 4, !tbaa !8
  %44 = load float, ptr %arrayidx.3, align 4, !tbaa !8
  ret float %44
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <3 x float> @_Z8kuwaharaA5_A5_Dv4_f(ptr noundef readonly byval([5 x [5 x <4 x float>]]) align 16 captures(none) %window) local_unnamed_addr #2 {
entry:
  %arrayidx1 = getelementptr inbounds nuw i8, ptr %window, i32 192
  %0 = load <3 x float>, ptr %arrayidx1, align 16
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  ret <3 x float> %best.1

for.body:                                         ; preds = %entry, %for.body
  %best.051 = phi <3 x float> [ %0, %entry ], [ %best.1, %for.body ]
  %lowest.050 = phi float [ 0x46293E5940000000, %entry ], [ %lowest.1, %for.body ]
  %quadrant.049 = phi i32 [ 0, %entry ], [ %inc25, %for.body ]
  %rem = and i32 %quadrant.049, 1
  %vecinit = insertelement <2 x i32> poison, i32 %rem, i64 0
  %div42 = lshr i32 %quadrant.049, 1
  %vecinit2 = insertelement <2 x i32> %vecinit, i32 %div42, i64 1
  %mul = shl nuw nsw <2 x i32> %vecinit2, splat (i32 1)
  %1 = extractelement <2 x i32> %mul, i64 1
  %2 = getelementptr inbounds nuw [5 x <4 x float>], ptr %window, i32 %1
  %3 = extractelement <2 x i32> %mul, i64 0
  %invariant.gep = getelementptr inbounds nuw <4 x float>, ptr %2, i32 %3
  %4 = load <4 x float>, ptr %invariant.gep, align 16
  %5 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %4, %4
  %arrayidx13.1 = getelementptr inbounds nuw i8, ptr %invariant.gep, i32 16
  %6 = load <4 x float>, ptr %arrayidx13.1, align 16
  %7 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %6, %4
  %8 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %6, %6
  %9 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %8, %5
  %arrayidx13.2 = getelementptr inbounds nuw i8, ptr %invariant.gep, i32 32
  %10 = load <4 x float>, ptr %arrayidx13.2, align 16
  %11 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %10, %7
  %12 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %10, %10
  %13 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %12, %9
  %gep.1 = getelementptr inbounds nuw i8, ptr %invariant.gep, i32 80
  %14 = load <4 x float>, ptr %gep.1, align 16
  %15 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %14, %11
  %16 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %14, %14
  %17 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %16, %13
  %arrayidx13.1.1 = getelementptr inbounds nuw i8, ptr %invariant.gep, i32 96
  %18 = load <4 x float>, ptr %arrayidx13.1.1, align 16
  %19 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %18, %15
  %20 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %18, %18
  %21 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %20, %17
  %arrayidx13.2.1 = getelementptr inbounds nuw i8, ptr %invariant.gep, i32 112
  %22 = load <4 x float>, ptr %arrayidx13.2.1, align 16
  %23 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %22, %19
  %24 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %22, %22
  %25 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %24, %21
  %gep.2 = getelementptr inbounds nuw i8, ptr %invariant.gep, i32 160
  %26 = load <4 x float>, ptr %gep.2, align 16
  %27 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %26, %23
  %28 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %26, %26
  %29 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %28, %25
  %arrayidx13.1.2 = getelementptr inbounds nuw i8, ptr %invariant.gep, i32 176
  %30 = load <4 x float>, ptr %arrayidx13.1.2, align 16
  %31 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %30, %27
  %32 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %30, %30
  %33 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %32, %29
  %arrayidx13.2.2 = getelementptr inbounds nuw i8, ptr %invariant.gep, i32 192
  %34 = load <4 x float>, ptr %arrayidx13.2.2, align 16
  %35 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %34, %31
  %add14.2.2 = shufflevector <4 x float> %35, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %36 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %34, %34
  %37 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %36, %33
  %add16.2.2 = shufflevector <4 x float> %37, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %div20 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add14.2.2, splat (float 0x3FBC71C720000000)
  %div21 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add16.2.2, splat (float 0x3FBC71C720000000)
  %mul22 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div20, %div20
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div21, %mul22
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  %cmp23 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot.i, %lowest.050
  %lowest.1 = select nsz i1 %cmp23, float %hlsl.dot.i, float %lowest.050
  %best.1 = select nsz i1 %cmp23, <3 x float> %div20, <3 x float> %best.051
  %inc25 = add nuw nsw i32 %quadrant.049, 1
  %exitcond.not = icmp eq i32 %inc25, 4
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !11
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <3 x float> @_Z9bilateralA5_A5_Dv4_ffff(ptr noundef readonly byval([5 x [5 x <4 x float>]]) align 16 captures(none) %window, float noundef nofpclass(nan inf) %sigmaSpace, float noundef nofpclass(nan inf) %sigmaColour, float noundef nofpclass(nan inf) %depthTolerance) local_unnamed_addr #2 {
entry:
  %arrayidx1 = getelementptr inbounds nuw i8, ptr %window, i32 192
  %0 = load <4 x float>, ptr %arrayidx1, align 16, !tbaa !10
  %1 = fmul reassoc nnan ninf nsz arcp afn float %sigmaSpace, %sigmaSpace
  %2 = fmul reassoc nnan ninf nsz arcp afn float %sigmaColour, %sigmaColour
  %3 = extractelement <4 x float> %0, i64 3
  %mul19 = fmul reassoc nnan ninf nsz arcp afn float %3, %depthTolerance
  %4 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %1
  %5 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %2
  %6 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul19
  br label %for.cond2.preheader

for.cond2.preheader:                              ; preds = %entry, %for.cond.cleanup4
  %sum.056 = phi <3 x float> [ zeroinitializer, %entry ], [ %add24, %for.cond.cleanup4 ]
  %total.055 = phi float [ 0.000000e+00, %entry ], [ %add25, %for.cond.cleanup4 ]
  %y.054 = phi i32 [ -2, %entry ], [ %inc27, %for.cond.cleanup4 ]
  %7 = getelementptr [5 x <4 x float>], ptr %window, i32 %y.054
  %8 = getelementptr i8, ptr %7, i32 192
  %mul9 = mul nsw i32 %y.054, %y.054
  br label %for.body5

for.cond.cleanup:                                 ; preds = %for.cond.cleanup4
  %splat.splatinsert29 = insertelement <3 x float> poison, float %add25, i64 0
  %splat.splat30 = shufflevector <3 x float> %splat.splatinsert29, <3 x float> poison, <3 x i32> zeroinitializer
  %div31 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %add24, %splat.splat30
  ret <3 x float> %div31

for.cond.cleanup4:                                ; preds = %for.body5
  %inc27 = add nsw i32 %y.054, 1
  %exitcond57.not = icmp eq i32 %inc27, 3
  br i1 %exitcond57.not, label %for.cond.cleanup, label %for.cond2.preheader, !llvm.loop !13

for.body5:                                        ; preds = %for.cond2.preheader, %for.body5
  %sum.153 = phi <3 x float> [ %sum.056, %for.cond2.preheader ], [ %add24, %for.body5 ]
  %total.152 = phi float [ %total.055, %for.cond2.preheader ], [ %add25, %for.body5 ]
  %x.051 = phi i32 [ -2, %for.cond2.preheader ], [ %inc, %for.body5 ]
  %arrayidx8 = getelementptr <4 x float>, ptr %8, i32 %x.051
  %9 = load <4 x float>, ptr %arrayidx8, align 16, !tbaa !10
  %10 = shufflevector <4 x float> %9, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %11 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %9, %0
  %sub = shufflevector <4 x float> %11, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %mul = mul nsw i32 %x.051, %x.051
  %add10 = add nuw nsw i32 %mul9, %mul
  %sub11 = sub nsw i32 0, %add10
  %conv = sitofp i32 %sub11 to float
  %12 = fmul reassoc nnan ninf nsz arcp afn float %conv, 5.000000e-01
  %13 = fmul reassoc nnan ninf nsz arcp afn float %12, %4
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub, <3 x float> %sub)
  %14 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot, 5.000000e-01
  %15 = fmul reassoc nnan ninf nsz arcp afn float %14, %5
  %16 = fsub reassoc nnan ninf nsz arcp afn float %13, %15
  %mul17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %16)
  %foldExtExtBinop = fsub reassoc nnan ninf nsz arcp afn <4 x float> %9, %0
  %sub18 = extractelement <4 x float> %foldExtExtBinop, i64 3
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %sub18)
  %17 = fmul reassoc nnan ninf nsz arcp afn float %elt.abs, %6
  %sub21 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %17
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %sub21)
  %mul22 = fmul reassoc nnan ninf nsz arcp afn float %mul17, %hlsl.saturate
  %splat.splatinsert = insertelement <3 x float> poison, float %mul22, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul23 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %10
  %add24 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul23, %sum.153
  %add25 = fadd reassoc nnan ninf nsz arcp afn float %mul22, %total.152
  %inc = add nsw i32 %x.051, 1
  %exitcond.not = icmp eq i32 %inc, 3
  br i1 %exitcond.not, label %for.cond.cleanup4, label %for.body5, !llvm.loop !14
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <3 x half> @_Z7sharpenDv3_DhS_S_S_S_Dh(<3 x half> noundef nofpclass(nan inf) %centre, <3 x half> noundef nofpclass(nan inf) %north, <3 x half> noundef nofpclass(nan inf) %south, <3 x half> noundef nofpclass(nan inf) %east, <3 x half> noundef nofpclass(nan inf) %west, half noundef nofpclass(nan inf) %amount) local_unnamed_addr #0 {
entry:
  %elt.min = tail call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.minnum.v3f16(<3 x half> %north, <3 x half> %south)
  %elt.min1 = tail call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.minnum.v3f16(<3 x half> %east, <3 x half> %west)
  %elt.min2 = tail call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.minnum.v3f16(<3 x half> %elt.min, <3 x half> %elt.min1)
  %elt.min3 = tail call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.minnum.v3f16(<3 x half> %centre, <3 x half> %elt.min2)
  %elt.max = tail call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.maxnum.v3f16(<3 x half> %north, <3 x half> %south)
  %elt.max4 = tail call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.maxnum.v3f16(<3 x half> %east, <3 x half> %west)
  %elt.max5 = tail call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.maxnum.v3f16(<3 x half> %elt.max, <3 x half> %elt.max4)
  %elt.max6 = tail call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.maxnum.v3f16(<3 x half> %centre, <3 x half> %elt.max5)
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x half> %south, %north
  %add7 = fadd reassoc nnan ninf nsz arcp afn <3 x half> %add, %east
  %add8 = fadd reassoc nnan ninf nsz arcp afn <3 x half> %add7, %west
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x half> %add8, splat (half 0xH3400)
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x half> %centre, %mul
  %0 = fsub reassoc nnan ninf nsz arcp afn <3 x half> splat (half 0xH3C00), %elt.max6
  %sub10 = fadd reassoc nnan ninf nsz arcp afn <3 x half> %0, %elt.min3
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.dx.saturate.v3f16(<3 x half> %sub10)
  %splat.splatinsert = insertelement <3 x half> poison, half %amount, i64 0
  %splat.splat = shufflevector <3 x half> %splat.splatinsert, <3 x half> poison, <3 x i32> zeroinitializer
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <3 x half> %splat.splat, %sub
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <3 x half> %mul11, %hlsl.saturate
  %add13 = fadd reassoc nnan ninf nsz arcp afn <3 x half> %mul12, %centre
  %hlsl.clamp = tail call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.dx.nclamp.v3f16(<3 x half> %add13, <3 x half> %elt.min3, <3 x half> %elt.max6)
  ret <3 x half> %hlsl.clamp
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x half> @llvm.minnum.v3f16(<3 x half>, <3 x half>) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x half> @llvm.maxnum.v3f16(<3 x half>, <3 x half>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x half> @llvm.dx.saturate.v3f16(<3 x half>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x half> @llvm.dx.nclamp.v3f16(<3 x half>, <3 x half>, <3 x half>) #1

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !6, i64 0}
!10 = !{!6, !6, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = distinct !{!13, !12}
!14 = distinct !{!14, !12}
