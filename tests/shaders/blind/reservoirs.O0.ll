; ModuleID = 'blind/reservoirs.hlsl'
source_filename = "blind/reservoirs.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.PointLight = type { <4 x float>, <4 x float> }
%struct.Reservoir = type { i32, float, float, float }
%struct.Neighbour = type { %struct.Reservoir, <4 x float> }

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z6randomRj(ptr noalias noundef nonnull align 4 dereferenceable(4) %state) #0 {
entry:
  %state.addr = alloca ptr, align 4
  store ptr %state, ptr %state.addr, align 4
  %0 = load ptr, ptr %state.addr, align 4, !nonnull !4, !align !5
  %1 = load i32, ptr %0, align 4
  %mul = mul i32 %1, 1664525
  %add = add i32 %mul, 1013904223
  %2 = load ptr, ptr %state.addr, align 4, !nonnull !4, !align !5
  store i32 %add, ptr %2, align 4
  %3 = load ptr, ptr %state.addr, align 4, !nonnull !4, !align !5
  %4 = load i32, ptr %3, align 4
  %shr = lshr i32 %4, 8
  %conv = uitofp i32 %shr to float
  %div = fdiv reassoc nnan ninf nsz arcp afn float %conv, 0x4170000000000000
  ret float %div
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z13targetDensity10PointLightDv3_fS0_(ptr noundef byval(%struct.PointLight) align 1 %light, <3 x float> noundef nofpclass(nan inf) %position, <3 x float> noundef nofpclass(nan inf) %normal) #0 {
entry:
  %position.addr = alloca <3 x float>, align 16
  %normal.addr = alloca <3 x float>, align 16
  %toLight = alloca <3 x float>, align 16
  %squared = alloca float, align 4
  %cosine = alloca float, align 4
  store <3 x float> %position, ptr %position.addr, align 16
  store <3 x float> %normal, ptr %normal.addr, align 16
  %position1 = getelementptr inbounds nuw %struct.PointLight, ptr %light, i32 0, i32 0
  %0 = load <4 x float>, ptr %position1, align 1
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %2 = load <3 x float>, ptr %position.addr, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %1, %2
  store <3 x float> %sub, ptr %toLight, align 16
  %3 = load <3 x float>, ptr %toLight, align 16
  %4 = load <3 x float>, ptr %toLight, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %3, <3 x float> %4)
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot, float 0x3F1A36E2E0000000)
  store float %elt.max, ptr %squared, align 4
  %5 = load <3 x float>, ptr %normal.addr, align 16
  %6 = load <3 x float>, ptr %toLight, align 16
  %7 = load float, ptr %squared, align 4
  %8 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %7)
  %splat.splatinsert = insertelement <3 x float> poison, float %8, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %6, %splat.splat
  %hlsl.dot2 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %5, <3 x float> %div)
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot2)
  store float %hlsl.saturate, ptr %cosine, align 4
  %intensity = getelementptr inbounds nuw %struct.PointLight, ptr %light, i32 0, i32 1
  %9 = load <4 x float>, ptr %intensity, align 1
  %10 = shufflevector <4 x float> %9, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot3 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %10, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %11 = load float, ptr %cosine, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot3, %11
  %12 = load float, ptr %squared, align 4
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float 0x400921FB60000000, %12
  %div5 = fdiv reassoc nnan ninf nsz arcp afn float %mul, %mul4
  ret float %div5
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z6updateR9Reservoirjfff(ptr noalias noundef nonnull align 1 dereferenceable(16) %r, i32 noundef %light, float noundef nofpclass(nan inf) %weight, float noundef nofpclass(nan inf) %count, float noundef nofpclass(nan inf) %u) #0 {
entry:
  %r.addr = alloca ptr, align 4
  %light.addr = alloca i32, align 4
  %weight.addr = alloca float, align 4
  %count.addr = alloca float, align 4
  %u.addr = alloca float, align 4
  store ptr %r, ptr %r.addr, align 4
  store i32 %light, ptr %light.addr, align 4
  store float %weight, ptr %weight.addr, align 4
  store float %count, ptr %count.addr, align 4
  store float %u, ptr %u.addr, align 4
  %0 = load float, ptr %weight.addr, align 4
  %1 = load ptr, ptr %r.addr, align 4, !nonnull !4
  %weightSum = getelementptr inbounds nuw %struct.Reservoir, ptr %1, i32 0, i32 1
  %2 = load float, ptr %weightSum, align 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %2, %0
  store float %add, ptr %weightSum, align 1
  %3 = load float, ptr %count.addr, align 4
  %4 = load ptr, ptr %r.addr, align 4, !nonnull !4
  %count1 = getelementptr inbounds nuw %struct.Reservoir, ptr %4, i32 0, i32 2
  %5 = load float, ptr %count1, align 1
  %add2 = fadd reassoc nnan ninf nsz arcp afn float %5, %3
  store float %add2, ptr %count1, align 1
  %6 = load float, ptr %u.addr, align 4
  %7 = load ptr, ptr %r.addr, align 4, !nonnull !4
  %weightSum3 = getelementptr inbounds nuw %struct.Reservoir, ptr %7, i32 0, i32 1
  %8 = load float, ptr %weightSum3, align 1
  %mul = fmul reassoc nnan ninf nsz arcp afn float %6, %8
  %9 = load float, ptr %weight.addr, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %mul, %9
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %10 = load i32, ptr %light.addr, align 4
  %11 = load ptr, ptr %r.addr, align 4, !nonnull !4
  %light4 = getelementptr inbounds nuw %struct.Reservoir, ptr %11, i32 0, i32 0
  store i32 %10, ptr %light4, align 1
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z6finishR9Reservoirf(ptr noalias noundef nonnull align 1 dereferenceable(16) %r, float noundef nofpclass(nan inf) %density) #0 {
entry:
  %r.addr = alloca ptr, align 4
  %density.addr = alloca float, align 4
  store ptr %r, ptr %r.addr, align 4
  store float %density, ptr %density.addr, align 4
  %0 = load float, ptr %density.addr, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %0, 0.000000e+00
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr, ptr %r.addr, align 4, !nonnull !4
  %weightSum = getelementptr inbounds nuw %struct.Reservoir, ptr %1, i32 0, i32 1
  %2 = load float, ptr %weightSum, align 1
  %3 = load ptr, ptr %r.addr, align 4, !nonnull !4
  %count = getelementptr inbounds nuw %struct.Reservoir, ptr %3, i32 0, i32 2
  %4 = load float, ptr %count, align 1
  %5 = load float, ptr %density.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %4, %5
  %div = fdiv reassoc nnan ninf nsz arcp afn float %2, %mul
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %div, %cond.true ], [ 0.000000e+00, %cond.false ]
  %6 = load ptr, ptr %r.addr, align 4, !nonnull !4
  %weight = getelementptr inbounds nuw %struct.Reservoir, ptr %6, i32 0, i32 3
  store float %cond, ptr %weight, align 1
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z12sampleLightsA8_10PointLightA8_fDv3_fS2_jRj(ptr dead_on_unwind noalias writable sret(%struct.Reservoir) align 1 %agg.result, ptr noundef byval([8 x %struct.PointLight]) align 1 %lights, ptr noundef byval([8 x float]) align 4 %cdf, <3 x float> noundef nofpclass(nan inf) %position, <3 x float> noundef nofpclass(nan inf) %normal, i32 noundef %candidates, ptr noalias noundef nonnull align 4 dereferenceable(4) %seed) #0 {
entry:
  %r.addr.i48 = alloca ptr, align 4
  %density.addr.i = alloca float, align 4
  %r.addr.i = alloca ptr, align 4
  %light.addr.i = alloca i32, align 4
  %weight.addr.i = alloca float, align 4
  %count.addr.i = alloca float, align 4
  %u.addr.i = alloca float, align 4
  %position.addr.i28 = alloca <3 x float>, align 16
  %normal.addr.i29 = alloca <3 x float>, align 16
  %toLight.i30 = alloca <3 x float>, align 16
  %squared.i31 = alloca float, align 4
  %cosine.i32 = alloca float, align 4
  %agg.tmp27 = alloca %struct.PointLight, align 16
  %position.addr.i = alloca <3 x float>, align 16
  %normal.addr.i = alloca <3 x float>, align 16
  %toLight.i = alloca <3 x float>, align 16
  %squared.i = alloca float, align 4
  %cosine.i = alloca float, align 4
  %agg.tmp1424 = alloca %struct.PointLight, align 16
  %state.addr.i18 = alloca ptr, align 4
  %state.addr.i = alloca ptr, align 4
  %position.addr = alloca <3 x float>, align 16
  %normal.addr = alloca <3 x float>, align 16
  %candidates.addr = alloca i32, align 4
  %seed.addr = alloca ptr, align 4
  %i = alloca i32, align 4
  %u = alloca float, align 4
  %tmp = alloca i32, align 4
  %light = alloca i32, align 4
  %probability = alloca float, align 4
  %tmp7 = alloca %struct.Reservoir, align 1
  %agg.tmp = alloca %struct.PointLight, align 1
  %tmp10 = alloca i32, align 4
  %tmp13 = alloca %struct.Reservoir, align 1
  %agg.tmp14 = alloca %struct.PointLight, align 1
  store <3 x float> %position, ptr %position.addr, align 16
  store <3 x float> %normal, ptr %normal.addr, align 16
  store i32 %candidates, ptr %candidates.addr, align 4
  store ptr %seed, ptr %seed.addr, align 4
  call void @llvm.memset.p0.i32(ptr align 1 %agg.result, i8 0, i32 16, i1 false)
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %candidates.addr, align 4
  %elt.min = call i32 @llvm.umin.i32(i32 %1, i32 32)
  %cmp = icmp ult i32 %0, %elt.min
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %seed.addr, align 4, !nonnull !4, !align !5
  %3 = load i32, ptr %2, align 4
  store i32 %3, ptr %tmp, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr %tmp, ptr %state.addr.i18, align 4, !noalias !6
  %4 = load ptr, ptr %state.addr.i18, align 4, !noalias !6, !nonnull !4, !align !5
  %5 = load i32, ptr %4, align 4
  %mul.i19 = mul i32 %5, 1664525
  %add.i20 = add i32 %mul.i19, 1013904223
  %6 = load ptr, ptr %state.addr.i18, align 4, !noalias !6, !nonnull !4, !align !5
  store i32 %add.i20, ptr %6, align 4
  %7 = load ptr, ptr %state.addr.i18, align 4, !noalias !6, !nonnull !4, !align !5
  %8 = load i32, ptr %7, align 4
  %shr.i21 = lshr i32 %8, 8
  %conv.i22 = uitofp i32 %shr.i21 to float
  %div.i23 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i22, 0x4170000000000000
  %9 = load i32, ptr %tmp, align 4
  store i32 %9, ptr %2, align 4
  store float %div.i23, ptr %u, align 4
  store i32 0, ptr %light, align 4
  br label %while.cond

while.cond:                                       ; preds = %while.body, %for.body
  %10 = load i32, ptr %light, align 4
  %cmp1 = icmp ult i32 %10, 7
  br i1 %cmp1, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %11 = load i32, ptr %light, align 4
  %arrayidx = getelementptr inbounds nuw [8 x float], ptr %cdf, i32 0, i32 %11
  %12 = load float, ptr %arrayidx, align 4
  %13 = load float, ptr %u, align 4
  %cmp2 = fcmp reassoc nnan ninf nsz arcp afn ole float %12, %13
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %14 = phi i1 [ false, %while.cond ], [ %cmp2, %land.rhs ]
  br i1 %14, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  %15 = load i32, ptr %light, align 4
  %inc = add i32 %15, 1
  store i32 %inc, ptr %light, align 4
  br label %while.cond, !llvm.loop !9

while.end:                                        ; preds = %land.end
  %16 = load i32, ptr %light, align 4
  %arrayidx3 = getelementptr inbounds nuw [8 x float], ptr %cdf, i32 0, i32 %16
  %17 = load float, ptr %arrayidx3, align 4
  %18 = load i32, ptr %light, align 4
  %cmp4 = icmp ugt i32 %18, 0
  br i1 %cmp4, label %cond.true, label %cond.false

cond.true:                                        ; preds = %while.end
  %19 = load i32, ptr %light, align 4
  %sub = sub i32 %19, 1
  %arrayidx5 = getelementptr inbounds nuw [8 x float], ptr %cdf, i32 0, i32 %sub
  %20 = load float, ptr %arrayidx5, align 4
  br label %cond.end

cond.false:                                       ; preds = %while.end
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %20, %cond.true ], [ 0.000000e+00, %cond.false ]
  %sub6 = fsub reassoc nnan ninf nsz arcp afn float %17, %cond
  store float %sub6, ptr %probability, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %tmp7, ptr align 1 %agg.result, i32 16, i1 false)
  %21 = load i32, ptr %light, align 4
  %22 = load i32, ptr %light, align 4
  %arrayidx8 = getelementptr inbounds nuw [8 x %struct.PointLight], ptr %lights, i32 0, i32 %22
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.tmp, ptr align 1 %arrayidx8, i32 32, i1 false)
  %23 = load <3 x float>, ptr %position.addr, align 16
  %24 = load <3 x float>, ptr %normal.addr, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp27, ptr align 1 %agg.tmp, i64 32, i1 false)
  store <3 x float> %23, ptr %position.addr.i28, align 16
  store <3 x float> %24, ptr %normal.addr.i29, align 16
  %25 = load <4 x float>, ptr %agg.tmp27, align 1
  %26 = shufflevector <4 x float> %25, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %27 = load <3 x float>, ptr %position.addr.i28, align 16
  %sub.i33 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %26, %27
  store <3 x float> %sub.i33, ptr %toLight.i30, align 16
  %28 = load <3 x float>, ptr %toLight.i30, align 16
  %29 = load <3 x float>, ptr %toLight.i30, align 16
  %hlsl.dot.i34 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %28, <3 x float> %29)
  %elt.max.i35 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot.i34, float 0x3F1A36E2E0000000)
  store float %elt.max.i35, ptr %squared.i31, align 4
  %30 = load <3 x float>, ptr %normal.addr.i29, align 16
  %31 = load <3 x float>, ptr %toLight.i30, align 16
  %32 = load float, ptr %squared.i31, align 4
  %33 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %32)
  %splat.splatinsert.i36 = insertelement <3 x float> poison, float %33, i64 0
  %splat.splat.i37 = shufflevector <3 x float> %splat.splatinsert.i36, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i38 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %31, %splat.splat.i37
  %hlsl.dot2.i39 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %30, <3 x float> %div.i38)
  %hlsl.saturate.i40 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot2.i39)
  store float %hlsl.saturate.i40, ptr %cosine.i32, align 4
  %intensity.i41 = getelementptr inbounds nuw %struct.PointLight, ptr %agg.tmp27, i32 0, i32 1
  %34 = load <4 x float>, ptr %intensity.i41, align 1
  %35 = shufflevector <4 x float> %34, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot3.i42 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %35, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %36 = load float, ptr %cosine.i32, align 4
  %mul.i43 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot3.i42, %36
  %37 = load float, ptr %squared.i31, align 4
  %mul4.i44 = fmul reassoc nnan ninf nsz arcp afn float 0x400921FB60000000, %37
  %div5.i45 = fdiv reassoc nnan ninf nsz arcp afn float %mul.i43, %mul4.i44
  %38 = load float, ptr %probability, align 4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %div5.i45, %38
  %39 = load ptr, ptr %seed.addr, align 4, !nonnull !4, !align !5
  %40 = load i32, ptr %39, align 4
  store i32 %40, ptr %tmp10, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr %tmp10, ptr %state.addr.i, align 4, !noalias !11
  %41 = load ptr, ptr %state.addr.i, align 4, !noalias !11, !nonnull !4, !align !5
  %42 = load i32, ptr %41, align 4
  %mul.i = mul i32 %42, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %43 = load ptr, ptr %state.addr.i, align 4, !noalias !11, !nonnull !4, !align !5
  store i32 %add.i, ptr %43, align 4
  %44 = load ptr, ptr %state.addr.i, align 4, !noalias !11, !nonnull !4, !align !5
  %45 = load i32, ptr %44, align 4
  %shr.i = lshr i32 %45, 8
  %conv.i = uitofp i32 %shr.i to float
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i, 0x4170000000000000
  %46 = load i32, ptr %tmp10, align 4
  store i32 %46, ptr %39, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  store ptr %tmp7, ptr %r.addr.i, align 4, !noalias !14
  store i32 %21, ptr %light.addr.i, align 4, !noalias !14
  store float %div, ptr %weight.addr.i, align 4, !noalias !14
  store float 1.000000e+00, ptr %count.addr.i, align 4, !noalias !14
  store float %div.i, ptr %u.addr.i, align 4, !noalias !14
  %47 = load float, ptr %weight.addr.i, align 4, !noalias !14
  %48 = load ptr, ptr %r.addr.i, align 4, !noalias !14, !nonnull !4
  %weightSum.i = getelementptr inbounds nuw %struct.Reservoir, ptr %48, i32 0, i32 1
  %49 = load float, ptr %weightSum.i, align 1
  %add.i46 = fadd reassoc nnan ninf nsz arcp afn float %49, %47
  store float %add.i46, ptr %weightSum.i, align 1
  %50 = load float, ptr %count.addr.i, align 4, !noalias !14
  %51 = load ptr, ptr %r.addr.i, align 4, !noalias !14, !nonnull !4
  %count1.i = getelementptr inbounds nuw %struct.Reservoir, ptr %51, i32 0, i32 2
  %52 = load float, ptr %count1.i, align 1
  %add2.i = fadd reassoc nnan ninf nsz arcp afn float %52, %50
  store float %add2.i, ptr %count1.i, align 1
  %53 = load float, ptr %u.addr.i, align 4, !noalias !14
  %54 = load ptr, ptr %r.addr.i, align 4, !noalias !14, !nonnull !4
  %weightSum3.i = getelementptr inbounds nuw %struct.Reservoir, ptr %54, i32 0, i32 1
  %55 = load float, ptr %weightSum3.i, align 1
  %mul.i47 = fmul reassoc nnan ninf nsz arcp afn float %53, %55
  %56 = load float, ptr %weight.addr.i, align 4, !noalias !14
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn olt float %mul.i47, %56
  br i1 %cmp.i, label %if.then.i, label %_Z6updateR9Reservoirjfff.exit

if.then.i:                                        ; preds = %cond.end
  %57 = load i32, ptr %light.addr.i, align 4, !noalias !14
  %58 = load ptr, ptr %r.addr.i, align 4, !noalias !14, !nonnull !4
  store i32 %57, ptr %58, align 1
  br label %_Z6updateR9Reservoirjfff.exit

_Z6updateR9Reservoirjfff.exit:                    ; preds = %cond.end, %if.then.i
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.result, ptr align 1 %tmp7, i32 16, i1 false)
  br label %for.inc

for.inc:                                          ; preds = %_Z6updateR9Reservoirjfff.exit
  %59 = load i32, ptr %i, align 4
  %inc12 = add i32 %59, 1
  store i32 %inc12, ptr %i, align 4
  br label %for.cond, !llvm.loop !17

for.end:                                          ; preds = %for.cond
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %tmp13, ptr align 1 %agg.result, i32 16, i1 false)
  %light15 = getelementptr inbounds nuw %struct.Reservoir, ptr %agg.result, i32 0, i32 0
  %60 = load i32, ptr %light15, align 1
  %arrayidx16 = getelementptr inbounds nuw [8 x %struct.PointLight], ptr %lights, i32 0, i32 %60
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.tmp14, ptr align 1 %arrayidx16, i32 32, i1 false)
  %61 = load <3 x float>, ptr %position.addr, align 16
  %62 = load <3 x float>, ptr %normal.addr, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp1424, ptr align 1 %agg.tmp14, i64 32, i1 false)
  store <3 x float> %61, ptr %position.addr.i, align 16
  store <3 x float> %62, ptr %normal.addr.i, align 16
  %63 = load <4 x float>, ptr %agg.tmp1424, align 1
  %64 = shufflevector <4 x float> %63, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %65 = load <3 x float>, ptr %position.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %64, %65
  store <3 x float> %sub.i, ptr %toLight.i, align 16
  %66 = load <3 x float>, ptr %toLight.i, align 16
  %67 = load <3 x float>, ptr %toLight.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %66, <3 x float> %67)
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot.i, float 0x3F1A36E2E0000000)
  store float %elt.max.i, ptr %squared.i, align 4
  %68 = load <3 x float>, ptr %normal.addr.i, align 16
  %69 = load <3 x float>, ptr %toLight.i, align 16
  %70 = load float, ptr %squared.i, align 4
  %71 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %70)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %71, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i25 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %69, %splat.splat.i
  %hlsl.dot2.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %68, <3 x float> %div.i25)
  %hlsl.saturate.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot2.i)
  store float %hlsl.saturate.i, ptr %cosine.i, align 4
  %intensity.i = getelementptr inbounds nuw %struct.PointLight, ptr %agg.tmp1424, i32 0, i32 1
  %72 = load <4 x float>, ptr %intensity.i, align 1
  %73 = shufflevector <4 x float> %72, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot3.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %73, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %74 = load float, ptr %cosine.i, align 4
  %mul.i26 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot3.i, %74
  %75 = load float, ptr %squared.i, align 4
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float 0x400921FB60000000, %75
  %div5.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i26, %mul4.i
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr %tmp13, ptr %r.addr.i48, align 4, !noalias !18
  store float %div5.i, ptr %density.addr.i, align 4, !noalias !18
  %76 = load float, ptr %density.addr.i, align 4, !noalias !18
  %cmp.i49 = fcmp reassoc nnan ninf nsz arcp afn ogt float %76, 0.000000e+00
  br i1 %cmp.i49, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %for.end
  %77 = load ptr, ptr %r.addr.i48, align 4, !noalias !18, !nonnull !4
  %weightSum.i50 = getelementptr inbounds nuw %struct.Reservoir, ptr %77, i32 0, i32 1
  %78 = load float, ptr %weightSum.i50, align 1
  %79 = load ptr, ptr %r.addr.i48, align 4, !noalias !18, !nonnull !4
  %count.i = getelementptr inbounds nuw %struct.Reservoir, ptr %79, i32 0, i32 2
  %80 = load float, ptr %count.i, align 1
  %81 = load float, ptr %density.addr.i, align 4, !noalias !18
  %mul.i51 = fmul reassoc nnan ninf nsz arcp afn float %80, %81
  %div.i52 = fdiv reassoc nnan ninf nsz arcp afn float %78, %mul.i51
  br label %_Z6finishR9Reservoirf.exit

cond.false.i:                                     ; preds = %for.end
  br label %_Z6finishR9Reservoirf.exit

_Z6finishR9Reservoirf.exit:                       ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn float [ %div.i52, %cond.true.i ], [ 0.000000e+00, %cond.false.i ]
  %82 = load ptr, ptr %r.addr.i48, align 4, !noalias !18, !nonnull !4
  %weight.i = getelementptr inbounds nuw %struct.Reservoir, ptr %82, i32 0, i32 3
  store float %cond.i, ptr %weight.i, align 1
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.result, ptr align 1 %tmp13, i32 16, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z5reuse9ReservoirA4_9NeighbourA8_10PointLightDv3_fS4_fRj(ptr dead_on_unwind noalias writable sret(%struct.Reservoir) align 1 %agg.result, ptr noundef byval(%struct.Reservoir) align 1 %own, ptr noundef byval([4 x %struct.Neighbour]) align 1 %neighbours, ptr noundef byval([8 x %struct.PointLight]) align 1 %lights, <3 x float> noundef nofpclass(nan inf) %position, <3 x float> noundef nofpclass(nan inf) %normal, float noundef nofpclass(nan inf) %depth, ptr noalias noundef nonnull align 4 dereferenceable(4) %seed) #0 {
entry:
  %r.addr.i52 = alloca ptr, align 4
  %density.addr.i = alloca float, align 4
  %r.addr.i = alloca ptr, align 4
  %light.addr.i = alloca i32, align 4
  %weight.addr.i = alloca float, align 4
  %count.addr.i = alloca float, align 4
  %u.addr.i = alloca float, align 4
  %position.addr.i32 = alloca <3 x float>, align 16
  %normal.addr.i33 = alloca <3 x float>, align 16
  %toLight.i34 = alloca <3 x float>, align 16
  %squared.i35 = alloca float, align 4
  %cosine.i36 = alloca float, align 4
  %agg.tmp31 = alloca %struct.PointLight, align 16
  %position.addr.i = alloca <3 x float>, align 16
  %normal.addr.i = alloca <3 x float>, align 16
  %toLight.i = alloca <3 x float>, align 16
  %squared.i = alloca float, align 4
  %cosine.i = alloca float, align 4
  %agg.tmp2428 = alloca %struct.PointLight, align 16
  %state.addr.i = alloca ptr, align 4
  %position.addr = alloca <3 x float>, align 16
  %normal.addr = alloca <3 x float>, align 16
  %depth.addr = alloca float, align 4
  %seed.addr = alloca ptr, align 4
  %i = alloca i32, align 4
  %other = alloca %struct.Neighbour, align 1
  %count = alloca float, align 4
  %density = alloca float, align 4
  %agg.tmp = alloca %struct.PointLight, align 1
  %tmp = alloca %struct.Reservoir, align 1
  %tmp19 = alloca i32, align 4
  %tmp21 = alloca %struct.Reservoir, align 1
  %agg.tmp24 = alloca %struct.PointLight, align 1
  store <3 x float> %position, ptr %position.addr, align 16
  store <3 x float> %normal, ptr %normal.addr, align 16
  store float %depth, ptr %depth.addr, align 4
  store ptr %seed, ptr %seed.addr, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.result, ptr align 1 %own, i32 16, i1 false)
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [4 x %struct.Neighbour], ptr %neighbours, i32 0, i32 %1
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %other, ptr align 1 %arrayidx, i32 32, i1 false)
  %normalDepth = getelementptr inbounds nuw %struct.Neighbour, ptr %other, i32 0, i32 1
  %2 = load <4 x float>, ptr %normalDepth, align 1
  %3 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %4 = load <3 x float>, ptr %normal.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %3, <3 x float> %4)
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot, 0x3FECCCCCC0000000
  br i1 %cmp1, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %normalDepth2 = getelementptr inbounds nuw %struct.Neighbour, ptr %other, i32 0, i32 1
  %5 = load <4 x float>, ptr %normalDepth2, align 1
  %6 = extractelement <4 x float> %5, i32 3
  %7 = load float, ptr %depth.addr, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %6, %7
  %elt.abs = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %sub)
  %8 = load float, ptr %depth.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float 0x3FB99999A0000000, %8
  %cmp3 = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.abs, %mul
  br i1 %cmp3, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %for.body
  br label %for.inc

if.end:                                           ; preds = %lor.lhs.false
  %reservoir = getelementptr inbounds nuw %struct.Neighbour, ptr %other, i32 0, i32 0
  %light = getelementptr inbounds nuw %struct.Reservoir, ptr %reservoir, i32 0, i32 0
  %9 = load i32, ptr %light, align 1
  %cmp4 = icmp uge i32 %9, 8
  br i1 %cmp4, label %if.then5, label %if.end6

if.then5:                                         ; preds = %if.end
  br label %for.inc

if.end6:                                          ; preds = %if.end
  %reservoir7 = getelementptr inbounds nuw %struct.Neighbour, ptr %other, i32 0, i32 0
  %count8 = getelementptr inbounds nuw %struct.Reservoir, ptr %reservoir7, i32 0, i32 2
  %10 = load float, ptr %count8, align 1
  %count9 = getelementptr inbounds nuw %struct.Reservoir, ptr %own, i32 0, i32 2
  %11 = load float, ptr %count9, align 1
  %mul10 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+01, %11
  %elt.min = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %10, float %mul10)
  store float %elt.min, ptr %count, align 4
  %reservoir11 = getelementptr inbounds nuw %struct.Neighbour, ptr %other, i32 0, i32 0
  %light12 = getelementptr inbounds nuw %struct.Reservoir, ptr %reservoir11, i32 0, i32 0
  %12 = load i32, ptr %light12, align 1
  %arrayidx13 = getelementptr inbounds nuw [8 x %struct.PointLight], ptr %lights, i32 0, i32 %12
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.tmp, ptr align 1 %arrayidx13, i32 32, i1 false)
  %13 = load <3 x float>, ptr %position.addr, align 16
  %14 = load <3 x float>, ptr %normal.addr, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp31, ptr align 1 %agg.tmp, i64 32, i1 false)
  store <3 x float> %13, ptr %position.addr.i32, align 16
  store <3 x float> %14, ptr %normal.addr.i33, align 16
  %15 = load <4 x float>, ptr %agg.tmp31, align 1
  %16 = shufflevector <4 x float> %15, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %17 = load <3 x float>, ptr %position.addr.i32, align 16
  %sub.i37 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %16, %17
  store <3 x float> %sub.i37, ptr %toLight.i34, align 16
  %18 = load <3 x float>, ptr %toLight.i34, align 16
  %19 = load <3 x float>, ptr %toLight.i34, align 16
  %hlsl.dot.i38 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %18, <3 x float> %19)
  %elt.max.i39 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot.i38, float 0x3F1A36E2E0000000)
  store float %elt.max.i39, ptr %squared.i35, align 4
  %20 = load <3 x float>, ptr %normal.addr.i33, align 16
  %21 = load <3 x float>, ptr %toLight.i34, align 16
  %22 = load float, ptr %squared.i35, align 4
  %23 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %22)
  %splat.splatinsert.i40 = insertelement <3 x float> poison, float %23, i64 0
  %splat.splat.i41 = shufflevector <3 x float> %splat.splatinsert.i40, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i42 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %21, %splat.splat.i41
  %hlsl.dot2.i43 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %20, <3 x float> %div.i42)
  %hlsl.saturate.i44 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot2.i43)
  store float %hlsl.saturate.i44, ptr %cosine.i36, align 4
  %intensity.i45 = getelementptr inbounds nuw %struct.PointLight, ptr %agg.tmp31, i32 0, i32 1
  %24 = load <4 x float>, ptr %intensity.i45, align 1
  %25 = shufflevector <4 x float> %24, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot3.i46 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %25, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %26 = load float, ptr %cosine.i36, align 4
  %mul.i47 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot3.i46, %26
  %27 = load float, ptr %squared.i35, align 4
  %mul4.i48 = fmul reassoc nnan ninf nsz arcp afn float 0x400921FB60000000, %27
  %div5.i49 = fdiv reassoc nnan ninf nsz arcp afn float %mul.i47, %mul4.i48
  store float %div5.i49, ptr %density, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %tmp, ptr align 1 %agg.result, i32 16, i1 false)
  %reservoir14 = getelementptr inbounds nuw %struct.Neighbour, ptr %other, i32 0, i32 0
  %light15 = getelementptr inbounds nuw %struct.Reservoir, ptr %reservoir14, i32 0, i32 0
  %28 = load i32, ptr %light15, align 1
  %29 = load float, ptr %density, align 4
  %reservoir16 = getelementptr inbounds nuw %struct.Neighbour, ptr %other, i32 0, i32 0
  %weight = getelementptr inbounds nuw %struct.Reservoir, ptr %reservoir16, i32 0, i32 3
  %30 = load float, ptr %weight, align 1
  %mul17 = fmul reassoc nnan ninf nsz arcp afn float %29, %30
  %31 = load float, ptr %count, align 4
  %mul18 = fmul reassoc nnan ninf nsz arcp afn float %mul17, %31
  %32 = load float, ptr %count, align 4
  %33 = load ptr, ptr %seed.addr, align 4, !nonnull !4, !align !5
  %34 = load i32, ptr %33, align 4
  store i32 %34, ptr %tmp19, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !21)
  store ptr %tmp19, ptr %state.addr.i, align 4, !noalias !21
  %35 = load ptr, ptr %state.addr.i, align 4, !noalias !21, !nonnull !4, !align !5
  %36 = load i32, ptr %35, align 4
  %mul.i = mul i32 %36, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %37 = load ptr, ptr %state.addr.i, align 4, !noalias !21, !nonnull !4, !align !5
  store i32 %add.i, ptr %37, align 4
  %38 = load ptr, ptr %state.addr.i, align 4, !noalias !21, !nonnull !4, !align !5
  %39 = load i32, ptr %38, align 4
  %shr.i = lshr i32 %39, 8
  %conv.i = uitofp i32 %shr.i to float
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i, 0x4170000000000000
  %40 = load i32, ptr %tmp19, align 4
  store i32 %40, ptr %33, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !24)
  store ptr %tmp, ptr %r.addr.i, align 4, !noalias !24
  store i32 %28, ptr %light.addr.i, align 4, !noalias !24
  store float %mul18, ptr %weight.addr.i, align 4, !noalias !24
  store float %32, ptr %count.addr.i, align 4, !noalias !24
  store float %div.i, ptr %u.addr.i, align 4, !noalias !24
  %41 = load float, ptr %weight.addr.i, align 4, !noalias !24
  %42 = load ptr, ptr %r.addr.i, align 4, !noalias !24, !nonnull !4
  %weightSum.i = getelementptr inbounds nuw %struct.Reservoir, ptr %42, i32 0, i32 1
  %43 = load float, ptr %weightSum.i, align 1
  %add.i50 = fadd reassoc nnan ninf nsz arcp afn float %43, %41
  store float %add.i50, ptr %weightSum.i, align 1
  %44 = load float, ptr %count.addr.i, align 4, !noalias !24
  %45 = load ptr, ptr %r.addr.i, align 4, !noalias !24, !nonnull !4
  %count1.i = getelementptr inbounds nuw %struct.Reservoir, ptr %45, i32 0, i32 2
  %46 = load float, ptr %count1.i, align 1
  %add2.i = fadd reassoc nnan ninf nsz arcp afn float %46, %44
  store float %add2.i, ptr %count1.i, align 1
  %47 = load float, ptr %u.addr.i, align 4, !noalias !24
  %48 = load ptr, ptr %r.addr.i, align 4, !noalias !24, !nonnull !4
  %weightSum3.i = getelementptr inbounds nuw %struct.Reservoir, ptr %48, i32 0, i32 1
  %49 = load float, ptr %weightSum3.i, align 1
  %mul.i51 = fmul reassoc nnan ninf nsz arcp afn float %47, %49
  %50 = load float, ptr %weight.addr.i, align 4, !noalias !24
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn olt float %mul.i51, %50
  br i1 %cmp.i, label %if.then.i, label %_Z6updateR9Reservoirjfff.exit

if.then.i:                                        ; preds = %if.end6
  %51 = load i32, ptr %light.addr.i, align 4, !noalias !24
  %52 = load ptr, ptr %r.addr.i, align 4, !noalias !24, !nonnull !4
  store i32 %51, ptr %52, align 1
  br label %_Z6updateR9Reservoirjfff.exit

_Z6updateR9Reservoirjfff.exit:                    ; preds = %if.end6, %if.then.i
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.result, ptr align 1 %tmp, i32 16, i1 false)
  br label %for.inc

for.inc:                                          ; preds = %_Z6updateR9Reservoirjfff.exit, %if.then5, %if.then
  %53 = load i32, ptr %i, align 4
  %inc = add nsw i32 %53, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !27

for.end:                                          ; preds = %for.cond
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %tmp21, ptr align 1 %agg.result, i32 16, i1 false)
  %light22 = getelementptr inbounds nuw %struct.Reservoir, ptr %agg.result, i32 0, i32 0
  %54 = load i32, ptr %light22, align 1
  %cmp23 = icmp ult i32 %54, 8
  br i1 %cmp23, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.end
  %light25 = getelementptr inbounds nuw %struct.Reservoir, ptr %agg.result, i32 0, i32 0
  %55 = load i32, ptr %light25, align 1
  %arrayidx26 = getelementptr inbounds nuw [8 x %struct.PointLight], ptr %lights, i32 0, i32 %55
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.tmp24, ptr align 1 %arrayidx26, i32 32, i1 false)
  %56 = load <3 x float>, ptr %position.addr, align 16
  %57 = load <3 x float>, ptr %normal.addr, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp2428, ptr align 1 %agg.tmp24, i64 32, i1 false)
  store <3 x float> %56, ptr %position.addr.i, align 16
  store <3 x float> %57, ptr %normal.addr.i, align 16
  %58 = load <4 x float>, ptr %agg.tmp2428, align 1
  %59 = shufflevector <4 x float> %58, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %60 = load <3 x float>, ptr %position.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %59, %60
  store <3 x float> %sub.i, ptr %toLight.i, align 16
  %61 = load <3 x float>, ptr %toLight.i, align 16
  %62 = load <3 x float>, ptr %toLight.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %61, <3 x float> %62)
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot.i, float 0x3F1A36E2E0000000)
  store float %elt.max.i, ptr %squared.i, align 4
  %63 = load <3 x float>, ptr %normal.addr.i, align 16
  %64 = load <3 x float>, ptr %toLight.i, align 16
  %65 = load float, ptr %squared.i, align 4
  %66 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %65)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %66, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i29 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %64, %splat.splat.i
  %hlsl.dot2.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %63, <3 x float> %div.i29)
  %hlsl.saturate.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot2.i)
  store float %hlsl.saturate.i, ptr %cosine.i, align 4
  %intensity.i = getelementptr inbounds nuw %struct.PointLight, ptr %agg.tmp2428, i32 0, i32 1
  %67 = load <4 x float>, ptr %intensity.i, align 1
  %68 = shufflevector <4 x float> %67, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot3.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %68, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %69 = load float, ptr %cosine.i, align 4
  %mul.i30 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot3.i, %69
  %70 = load float, ptr %squared.i, align 4
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float 0x400921FB60000000, %70
  %div5.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i30, %mul4.i
  br label %cond.end

cond.false:                                       ; preds = %for.end
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %div5.i, %cond.true ], [ 0.000000e+00, %cond.false ]
  call void @llvm.experimental.noalias.scope.decl(metadata !28)
  store ptr %tmp21, ptr %r.addr.i52, align 4, !noalias !28
  store float %cond, ptr %density.addr.i, align 4, !noalias !28
  %71 = load float, ptr %density.addr.i, align 4, !noalias !28
  %cmp.i53 = fcmp reassoc nnan ninf nsz arcp afn ogt float %71, 0.000000e+00
  br i1 %cmp.i53, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %cond.end
  %72 = load ptr, ptr %r.addr.i52, align 4, !noalias !28, !nonnull !4
  %weightSum.i54 = getelementptr inbounds nuw %struct.Reservoir, ptr %72, i32 0, i32 1
  %73 = load float, ptr %weightSum.i54, align 1
  %74 = load ptr, ptr %r.addr.i52, align 4, !noalias !28, !nonnull !4
  %count.i = getelementptr inbounds nuw %struct.Reservoir, ptr %74, i32 0, i32 2
  %75 = load float, ptr %count.i, align 1
  %76 = load float, ptr %density.addr.i, align 4, !noalias !28
  %mul.i55 = fmul reassoc nnan ninf nsz arcp afn float %75, %76
  %div.i56 = fdiv reassoc nnan ninf nsz arcp afn float %73, %mul.i55
  br label %_Z6finishR9Reservoirf.exit

cond.false.i:                                     ; preds = %cond.end
  br label %_Z6finishR9Reservoirf.exit

_Z6finishR9Reservoirf.exit:                       ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn float [ %div.i56, %cond.true.i ], [ 0.000000e+00, %cond.false.i ]
  %77 = load ptr, ptr %r.addr.i52, align 4, !noalias !28, !nonnull !4
  %weight.i = getelementptr inbounds nuw %struct.Reservoir, ptr %77, i32 0, i32 3
  store float %cond.i, ptr %weight.i, align 1
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.result, ptr align 1 %tmp21, i32 16, i1 false)
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z13diffuseBounceDv3_fRj(<3 x float> noundef nofpclass(nan inf) %normal, ptr noalias noundef nonnull align 4 dereferenceable(4) %seed) #0 {
entry:
  %state.addr.i46 = alloca ptr, align 4
  %state.addr.i = alloca ptr, align 4
  %normal.addr = alloca <3 x float>, align 16
  %seed.addr = alloca ptr, align 4
  %u = alloca float, align 4
  %tmp = alloca i32, align 4
  %angle = alloca float, align 4
  %tmp1 = alloca i32, align 4
  %local = alloca <3 x float>, align 16
  %helper = alloca <3 x float>, align 16
  %tangent = alloca <3 x float>, align 16
  %bitangent = alloca <3 x float>, align 16
  %ref.tmp = alloca <3 x float>, align 16
  %ref.tmp17 = alloca <3 x float>, align 16
  %ref.tmp31 = alloca <3 x float>, align 16
  store <3 x float> %normal, ptr %normal.addr, align 16
  store ptr %seed, ptr %seed.addr, align 4
  %0 = load ptr, ptr %seed.addr, align 4, !nonnull !4, !align !5
  %1 = load i32, ptr %0, align 4
  store i32 %1, ptr %tmp, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !31)
  store ptr %tmp, ptr %state.addr.i46, align 4, !noalias !31
  %2 = load ptr, ptr %state.addr.i46, align 4, !noalias !31, !nonnull !4, !align !5
  %3 = load i32, ptr %2, align 4
  %mul.i47 = mul i32 %3, 1664525
  %add.i48 = add i32 %mul.i47, 1013904223
  %4 = load ptr, ptr %state.addr.i46, align 4, !noalias !31, !nonnull !4, !align !5
  store i32 %add.i48, ptr %4, align 4
  %5 = load ptr, ptr %state.addr.i46, align 4, !noalias !31, !nonnull !4, !align !5
  %6 = load i32, ptr %5, align 4
  %shr.i49 = lshr i32 %6, 8
  %conv.i50 = uitofp i32 %shr.i49 to float
  %div.i51 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i50, 0x4170000000000000
  %7 = load i32, ptr %tmp, align 4
  store i32 %7, ptr %0, align 4
  store float %div.i51, ptr %u, align 4
  %8 = load ptr, ptr %seed.addr, align 4, !nonnull !4, !align !5
  %9 = load i32, ptr %8, align 4
  store i32 %9, ptr %tmp1, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !34)
  store ptr %tmp1, ptr %state.addr.i, align 4, !noalias !34
  %10 = load ptr, ptr %state.addr.i, align 4, !noalias !34, !nonnull !4, !align !5
  %11 = load i32, ptr %10, align 4
  %mul.i = mul i32 %11, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %12 = load ptr, ptr %state.addr.i, align 4, !noalias !34, !nonnull !4, !align !5
  store i32 %add.i, ptr %12, align 4
  %13 = load ptr, ptr %state.addr.i, align 4, !noalias !34, !nonnull !4, !align !5
  %14 = load i32, ptr %13, align 4
  %shr.i = lshr i32 %14, 8
  %conv.i = uitofp i32 %shr.i to float
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i, 0x4170000000000000
  %15 = load i32, ptr %tmp1, align 4
  store i32 %15, ptr %8, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float 0x401921FB60000000, %div.i
  store float %mul, ptr %angle, align 4
  %16 = load float, ptr %u, align 4
  %17 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %16)
  %18 = load float, ptr %angle, align 4
  %19 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %18)
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float %17, %19
  %vecinit = insertelement <3 x float> poison, float %mul3, i32 0
  %20 = load float, ptr %u, align 4
  %21 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %20)
  %22 = load float, ptr %angle, align 4
  %23 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %22)
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %21, %23
  %vecinit5 = insertelement <3 x float> %vecinit, float %mul4, i32 1
  %24 = load float, ptr %u, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %24
  %25 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %sub)
  %vecinit6 = insertelement <3 x float> %vecinit5, float %25, i32 2
  store <3 x float> %vecinit6, ptr %local, align 16
  %26 = load <3 x float>, ptr %normal.addr, align 16
  %27 = extractelement <3 x float> %26, i32 2
  %elt.abs = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %27)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %elt.abs, 0x3FEFF7CEE0000000
  %28 = zext i1 %cmp to i64
  %cond = select reassoc nnan ninf nsz arcp afn i1 %cmp, <3 x float> <float 0.000000e+00, float 0.000000e+00, float 1.000000e+00>, <3 x float> <float 1.000000e+00, float 0.000000e+00, float 0.000000e+00>
  store <3 x float> %cond, ptr %helper, align 16
  %29 = load <3 x float>, ptr %helper, align 16
  %30 = load <3 x float>, ptr %normal.addr, align 16
  %hlsl.cross = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %29, <3 x float> %30)
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross)
  store <3 x float> %hlsl.normalize, ptr %tangent, align 16
  %31 = load <3 x float>, ptr %normal.addr, align 16
  %32 = load <3 x float>, ptr %tangent, align 16
  %hlsl.cross7 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %31, <3 x float> %32)
  store <3 x float> %hlsl.cross7, ptr %bitangent, align 16
  %33 = load <3 x float>, ptr %tangent, align 16
  %34 = load <3 x float>, ptr %local, align 16
  %35 = extractelement <3 x float> %34, i32 0
  %splat.splatinsert = insertelement <3 x float> poison, float %35, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul8 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %33, %splat.splat
  %36 = load <3 x float>, ptr %bitangent, align 16
  %37 = load <3 x float>, ptr %local, align 16
  %38 = extractelement <3 x float> %37, i32 1
  %splat.splatinsert9 = insertelement <3 x float> poison, float %38, i64 0
  %splat.splat10 = shufflevector <3 x float> %splat.splatinsert9, <3 x float> poison, <3 x i32> zeroinitializer
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %36, %splat.splat10
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul8, %mul11
  %39 = load <3 x float>, ptr %normal.addr, align 16
  %40 = load <3 x float>, ptr %local, align 16
  %41 = extractelement <3 x float> %40, i32 2
  %splat.splatinsert12 = insertelement <3 x float> poison, float %41, i64 0
  %splat.splat13 = shufflevector <3 x float> %splat.splatinsert12, <3 x float> poison, <3 x i32> zeroinitializer
  %mul14 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %39, %splat.splat13
  %add15 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add, %mul14
  store <3 x float> %add15, ptr %ref.tmp, align 16
  %42 = load <3 x float>, ptr %ref.tmp, align 16
  %vecext = extractelement <3 x float> %42, i64 0
  %vecinit16 = insertelement <4 x float> poison, float %vecext, i32 0
  %43 = load <3 x float>, ptr %tangent, align 16
  %44 = load <3 x float>, ptr %local, align 16
  %45 = extractelement <3 x float> %44, i32 0
  %splat.splatinsert18 = insertelement <3 x float> poison, float %45, i64 0
  %splat.splat19 = shufflevector <3 x float> %splat.splatinsert18, <3 x float> poison, <3 x i32> zeroinitializer
  %mul20 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %43, %splat.splat19
  %46 = load <3 x float>, ptr %bitangent, align 16
  %47 = load <3 x float>, ptr %local, align 16
  %48 = extractelement <3 x float> %47, i32 1
  %splat.splatinsert21 = insertelement <3 x float> poison, float %48, i64 0
  %splat.splat22 = shufflevector <3 x float> %splat.splatinsert21, <3 x float> poison, <3 x i32> zeroinitializer
  %mul23 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %46, %splat.splat22
  %add24 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul20, %mul23
  %49 = load <3 x float>, ptr %normal.addr, align 16
  %50 = load <3 x float>, ptr %local, align 16
  %51 = extractelement <3 x float> %50, i32 2
  %splat.splatinsert25 = insertelement <3 x float> poison, float %51, i64 0
  %splat.splat26 = shufflevector <3 x float> %splat.splatinsert25, <3 x float> poison, <3 x i32> zeroinitializer
  %mul27 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %49, %splat.splat26
  %add28 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add24, %mul27
  store <3 x float> %add28, ptr %ref.tmp17, align 16
  %52 = load <3 x float>, ptr %ref.tmp17, align 16
  %vecext29 = extractelement <3 x float> %52, i64 1
  %vecinit30 = insertelement <4 x float> %vecinit16, float %vecext29, i32 1
  %53 = load <3 x float>, ptr %tangent, align 16
  %54 = load <3 x float>, ptr %local, align 16
  %55 = extractelement <3 x float> %54, i32 0
  %splat.splatinsert32 = insertelement <3 x float> poison, float %55, i64 0
  %splat.splat33 = shufflevector <3 x float> %splat.splatinsert32, <3 x float> poison, <3 x i32> zeroinitializer
  %mul34 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %53, %splat.splat33
  %56 = load <3 x float>, ptr %bitangent, align 16
  %57 = load <3 x float>, ptr %local, align 16
  %58 = extractelement <3 x float> %57, i32 1
  %splat.splatinsert35 = insertelement <3 x float> poison, float %58, i64 0
  %splat.splat36 = shufflevector <3 x float> %splat.splatinsert35, <3 x float> poison, <3 x i32> zeroinitializer
  %mul37 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %56, %splat.splat36
  %add38 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul34, %mul37
  %59 = load <3 x float>, ptr %normal.addr, align 16
  %60 = load <3 x float>, ptr %local, align 16
  %61 = extractelement <3 x float> %60, i32 2
  %splat.splatinsert39 = insertelement <3 x float> poison, float %61, i64 0
  %splat.splat40 = shufflevector <3 x float> %splat.splatinsert39, <3 x float> poison, <3 x i32> zeroinitializer
  %mul41 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %59, %splat.splat40
  %add42 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add38, %mul41
  store <3 x float> %add42, ptr %ref.tmp31, align 16
  %62 = load <3 x float>, ptr %ref.tmp31, align 16
  %vecext43 = extractelement <3 x float> %62, i64 2
  %vecinit44 = insertelement <4 x float> %vecinit30, float %vecext43, i32 2
  %63 = load <3 x float>, ptr %local, align 16
  %64 = extractelement <3 x float> %63, i32 2
  %div = fdiv reassoc nnan ninf nsz arcp afn float %64, 0x400921FB60000000
  %vecinit45 = insertelement <4 x float> %vecinit44, float %div, i32 3
  ret <4 x float> %vecinit45
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i1 @_Z8survivesRDv3_fjRj(ptr noalias noundef nonnull align 16 dereferenceable(16) %throughput, i32 noundef %bounce, ptr noalias noundef nonnull align 4 dereferenceable(4) %seed) #0 {
entry:
  %state.addr.i = alloca ptr, align 4
  %retval = alloca i1, align 4
  %throughput.addr = alloca ptr, align 4
  %bounce.addr = alloca i32, align 4
  %seed.addr = alloca ptr, align 4
  %chance = alloca float, align 4
  %tmp = alloca i32, align 4
  store ptr %throughput, ptr %throughput.addr, align 4
  store i32 %bounce, ptr %bounce.addr, align 4
  store ptr %seed, ptr %seed.addr, align 4
  %0 = load i32, ptr %bounce.addr, align 4
  %cmp = icmp ult i32 %0, 3
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i1 true, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %entry
  %1 = load ptr, ptr %throughput.addr, align 4, !nonnull !4, !align !37
  %2 = load <3 x float>, ptr %1, align 16
  %3 = extractelement <3 x float> %2, i32 0
  %4 = load ptr, ptr %throughput.addr, align 4, !nonnull !4, !align !37
  %5 = load <3 x float>, ptr %4, align 16
  %6 = extractelement <3 x float> %5, i32 1
  %7 = load ptr, ptr %throughput.addr, align 4, !nonnull !4, !align !37
  %8 = load <3 x float>, ptr %7, align 16
  %9 = extractelement <3 x float> %8, i32 2
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %6, float %9)
  %elt.max1 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %3, float %elt.max)
  %hlsl.clamp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %elt.max1, float 0x3FA99999A0000000, float 0x3FEE666660000000)
  store float %hlsl.clamp, ptr %chance, align 4
  %10 = load ptr, ptr %seed.addr, align 4, !nonnull !4, !align !5
  %11 = load i32, ptr %10, align 4
  store i32 %11, ptr %tmp, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !38)
  store ptr %tmp, ptr %state.addr.i, align 4, !noalias !38
  %12 = load ptr, ptr %state.addr.i, align 4, !noalias !38, !nonnull !4, !align !5
  %13 = load i32, ptr %12, align 4
  %mul.i = mul i32 %13, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %14 = load ptr, ptr %state.addr.i, align 4, !noalias !38, !nonnull !4, !align !5
  store i32 %add.i, ptr %14, align 4
  %15 = load ptr, ptr %state.addr.i, align 4, !noalias !38, !nonnull !4, !align !5
  %16 = load i32, ptr %15, align 4
  %shr.i = lshr i32 %16, 8
  %conv.i = uitofp i32 %shr.i to float
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i, 0x4170000000000000
  %17 = load i32, ptr %tmp, align 4
  store i32 %17, ptr %10, align 4
  %18 = load float, ptr %chance, align 4
  %cmp2 = fcmp reassoc nnan ninf nsz arcp afn oge float %div.i, %18
  br i1 %cmp2, label %if.then3, label %if.end4

if.then3:                                         ; preds = %if.end
  store i1 false, ptr %retval, align 4
  br label %return

if.end4:                                          ; preds = %if.end
  %19 = load float, ptr %chance, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %19, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %20 = load ptr, ptr %throughput.addr, align 4, !nonnull !4, !align !37
  %21 = load <3 x float>, ptr %20, align 16
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %21, %splat.splat
  store <3 x float> %div, ptr %20, align 16
  store i1 true, ptr %retval, align 4
  br label %return

return:                                           ; preds = %if.end4, %if.then3, %if.then
  %22 = load i1, ptr %retval, align 4
  ret i1 %22
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{}
!5 = !{i64 4}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_Z6randomRj: %state"}
!8 = distinct !{!8, !"_Z6randomRj"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_Z6randomRj: %state"}
!13 = distinct !{!13, !"_Z6randomRj"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"_Z6updateR9Reservoirjfff: %r"}
!16 = distinct !{!16, !"_Z6updateR9Reservoirjfff"}
!17 = distinct !{!17, !10}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_Z6finishR9Reservoirf: %r"}
!20 = distinct !{!20, !"_Z6finishR9Reservoirf"}
!21 = !{!22}
!22 = distinct !{!22, !23, !"_Z6randomRj: %state"}
!23 = distinct !{!23, !"_Z6randomRj"}
!24 = !{!25}
!25 = distinct !{!25, !26, !"_Z6updateR9Reservoirjfff: %r"}
!26 = distinct !{!26, !"_Z6updateR9Reservoirjfff"}
!27 = distinct !{!27, !10}
!28 = !{!29}
!29 = distinct !{!29, !30, !"_Z6finishR9Reservoirf: %r"}
!30 = distinct !{!30, !"_Z6finishR9Reservoirf"}
!31 = !{!32}
!32 = distinct !{!32, !33, !"_Z6randomRj: %state"}
!33 = distinct !{!33, !"_Z6randomRj"}
!34 = !{!35}
!35 = distinct !{!35, !36, !"_Z6randomRj: %state"}
!36 = distinct !{!36, !"_Z6randomRj"}
!37 = !{i64 16}
!38 = !{!39}
!39 = distinct !{!39, !40, !"_Z6randomRj: %state"}
!40 = distinct !{!40, !"_Z6randomRj"}
