; ModuleID = 'blind/shadow_cascades.hlsl'
source_filename = "blind/shadow_cascades.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Cascade = type <{ <4 x float>, <4 x float>, float, float }>

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z12toLightSpaceA3_Dv4_fDv3_f(ptr noundef byval([3 x <4 x float>]) align 16 %rows, <3 x float> noundef nofpclass(nan inf) %position) #0 {
entry:
  %position.addr = alloca <3 x float>, align 16
  %p = alloca <4 x float>, align 16
  store <3 x float> %position, ptr %position.addr, align 16
  %0 = load <3 x float>, ptr %position.addr, align 16
  %vecext = extractelement <3 x float> %0, i64 0
  %vecinit = insertelement <4 x float> poison, float %vecext, i32 0
  %1 = load <3 x float>, ptr %position.addr, align 16
  %vecext1 = extractelement <3 x float> %1, i64 1
  %vecinit2 = insertelement <4 x float> %vecinit, float %vecext1, i32 1
  %2 = load <3 x float>, ptr %position.addr, align 16
  %vecext3 = extractelement <3 x float> %2, i64 2
  %vecinit4 = insertelement <4 x float> %vecinit2, float %vecext3, i32 2
  %vecinit5 = insertelement <4 x float> %vecinit4, float 1.000000e+00, i32 3
  store <4 x float> %vecinit5, ptr %p, align 16
  %arrayidx = getelementptr inbounds [3 x <4 x float>], ptr %rows, i32 0, i32 0
  %3 = load <4 x float>, ptr %arrayidx, align 16
  %4 = load <4 x float>, ptr %p, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %3, <4 x float> %4)
  %vecinit6 = insertelement <3 x float> poison, float %hlsl.dot, i32 0
  %arrayidx7 = getelementptr inbounds [3 x <4 x float>], ptr %rows, i32 0, i32 1
  %5 = load <4 x float>, ptr %arrayidx7, align 16
  %6 = load <4 x float>, ptr %p, align 16
  %hlsl.dot8 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %5, <4 x float> %6)
  %vecinit9 = insertelement <3 x float> %vecinit6, float %hlsl.dot8, i32 1
  %arrayidx10 = getelementptr inbounds [3 x <4 x float>], ptr %rows, i32 0, i32 2
  %7 = load <4 x float>, ptr %arrayidx10, align 16
  %8 = load <4 x float>, ptr %p, align 16
  %hlsl.dot11 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %7, <4 x float> %8)
  %vecinit12 = insertelement <3 x float> %vecinit9, float %hlsl.dot11, i32 2
  ret <3 x float> %vecinit12
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v4f32(<4 x float>, <4 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z10linearStepfff(float noundef nofpclass(nan inf) %low, float noundef nofpclass(nan inf) %high, float noundef nofpclass(nan inf) %x) #0 {
entry:
  %low.addr = alloca float, align 4
  %high.addr = alloca float, align 4
  %x.addr = alloca float, align 4
  store float %low, ptr %low.addr, align 4
  store float %high, ptr %high.addr, align 4
  store float %x, ptr %x.addr, align 4
  %0 = load float, ptr %x.addr, align 4
  %1 = load float, ptr %low.addr, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %0, %1
  %2 = load float, ptr %high.addr, align 4
  %3 = load float, ptr %low.addr, align 4
  %sub1 = fsub reassoc nnan ninf nsz arcp afn float %2, %3
  %div = fdiv reassoc nnan ninf nsz arcp afn float %sub, %sub1
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div)
  ret float %hlsl.saturate
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z14splitDistancesfff(float noundef nofpclass(nan inf) %nearPlane, float noundef nofpclass(nan inf) %farPlane, float noundef nofpclass(nan inf) %lambda) #0 {
entry:
  %nearPlane.addr = alloca float, align 4
  %farPlane.addr = alloca float, align 4
  %lambda.addr = alloca float, align 4
  %splits = alloca <4 x float>, align 16
  %i = alloca i32, align 4
  %fraction = alloca float, align 4
  %logarithmic = alloca float, align 4
  %even = alloca float, align 4
  store float %nearPlane, ptr %nearPlane.addr, align 4
  store float %farPlane, ptr %farPlane.addr, align 4
  store float %lambda, ptr %lambda.addr, align 4
  store <4 x float> zeroinitializer, ptr %splits, align 16
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %add = add nsw i32 %1, 1
  %conv = sitofp i32 %add to float
  %div = fdiv reassoc nnan ninf nsz arcp afn float %conv, 4.000000e+00
  store float %div, ptr %fraction, align 4
  %2 = load float, ptr %nearPlane.addr, align 4
  %3 = load float, ptr %farPlane.addr, align 4
  %4 = load float, ptr %nearPlane.addr, align 4
  %div1 = fdiv reassoc nnan ninf nsz arcp afn float %3, %4
  %5 = load float, ptr %fraction, align 4
  %6 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1, float %5)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %2, %6
  store float %mul, ptr %logarithmic, align 4
  %7 = load float, ptr %nearPlane.addr, align 4
  %8 = load float, ptr %farPlane.addr, align 4
  %9 = load float, ptr %nearPlane.addr, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %8, %9
  %10 = load float, ptr %fraction, align 4
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %sub, %10
  %add3 = fadd reassoc nnan ninf nsz arcp afn float %7, %mul2
  store float %add3, ptr %even, align 4
  %11 = load float, ptr %even, align 4
  %12 = load float, ptr %logarithmic, align 4
  %13 = load float, ptr %lambda.addr, align 4
  %hlsl.lerp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %11, float %12, float %13)
  %14 = load i32, ptr %i, align 4
  %15 = getelementptr <4 x float>, ptr %splits, i32 0, i32 %14
  store float %hlsl.lerp, ptr %15, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %16 = load i32, ptr %i, align 4
  %inc = add nsw i32 %16, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !4

for.end:                                          ; preds = %for.cond
  %17 = load <4 x float>, ptr %splits, align 16
  ret <4 x float> %17
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z12stableBoundsA8_Dv3_fA3_Dv4_ff(ptr noundef byval([8 x <3 x float>]) align 16 %corners, ptr noundef byval([3 x <4 x float>]) align 16 %lightView, float noundef nofpclass(nan inf) %resolution) #0 {
entry:
  %v.addr.i = alloca <3 x float>, align 16
  %p.addr.i = alloca <3 x float>, align 16
  %q.addr.i = alloca <3 x float>, align 16
  %position.addr.i = alloca <3 x float>, align 16
  %p.i = alloca <4 x float>, align 16
  %agg.tmp21 = alloca [3 x <4 x float>], align 16
  %resolution.addr = alloca float, align 4
  %centre = alloca <3 x float>, align 16
  %i = alloca i32, align 4
  %radius = alloca float, align 4
  %j = alloca i32, align 4
  %texel = alloca float, align 4
  %p = alloca <3 x float>, align 16
  %agg.tmp = alloca [3 x <4 x float>], align 16
  store float %resolution, ptr %resolution.addr, align 4
  store <3 x float> zeroinitializer, ptr %centre, align 16
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 8
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [8 x <3 x float>], ptr %corners, i32 0, i32 %1
  %2 = load <3 x float>, ptr %arrayidx, align 16
  %3 = load <3 x float>, ptr %centre, align 16
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %3, %2
  store <3 x float> %add, ptr %centre, align 16
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4
  %inc = add nsw i32 %4, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !6

for.end:                                          ; preds = %for.cond
  %5 = load <3 x float>, ptr %centre, align 16
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %5, splat (float 8.000000e+00)
  store <3 x float> %div, ptr %centre, align 16
  store float 0.000000e+00, ptr %radius, align 4
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc5, %for.end
  %6 = load i32, ptr %j, align 4
  %cmp2 = icmp slt i32 %6, 8
  br i1 %cmp2, label %for.body3, label %for.end7

for.body3:                                        ; preds = %for.cond1
  %7 = load float, ptr %radius, align 4
  %8 = load i32, ptr %j, align 4
  %arrayidx4 = getelementptr inbounds [8 x <3 x float>], ptr %corners, i32 0, i32 %8
  %9 = load <3 x float>, ptr %arrayidx4, align 16
  %10 = load <3 x float>, ptr %centre, align 16
  store <3 x float> %9, ptr %p.addr.i, align 16
  store <3 x float> %10, ptr %q.addr.i, align 16
  %11 = load <3 x float>, ptr %p.addr.i, align 16
  %12 = load <3 x float>, ptr %q.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %11, %12
  store <3 x float> %sub.i, ptr %v.addr.i, align 16
  %13 = load <3 x float>, ptr %v.addr.i, align 16
  %14 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i22 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %13, <3 x float> %14)
  %15 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i22)
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %7, float %15)
  store float %elt.max, ptr %radius, align 4
  br label %for.inc5

for.inc5:                                         ; preds = %for.body3
  %16 = load i32, ptr %j, align 4
  %inc6 = add nsw i32 %16, 1
  store i32 %inc6, ptr %j, align 4
  br label %for.cond1, !llvm.loop !7

for.end7:                                         ; preds = %for.cond1
  %17 = load float, ptr %radius, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %17, 1.600000e+01
  %18 = call reassoc nnan ninf nsz arcp afn float @llvm.ceil.f32(float %mul)
  %div8 = fdiv reassoc nnan ninf nsz arcp afn float %18, 1.600000e+01
  store float %div8, ptr %radius, align 4
  %19 = load float, ptr %radius, align 4
  %mul9 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %19
  %20 = load float, ptr %resolution.addr, align 4
  %div10 = fdiv reassoc nnan ninf nsz arcp afn float %mul9, %20
  store float %div10, ptr %texel, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp, ptr align 16 %lightView, i32 48, i1 false)
  %21 = load <3 x float>, ptr %centre, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp21, ptr align 16 %agg.tmp, i64 48, i1 false)
  store <3 x float> %21, ptr %position.addr.i, align 16
  %22 = load <3 x float>, ptr %position.addr.i, align 16
  %vecext.i = extractelement <3 x float> %22, i64 0
  %vecinit.i = insertelement <4 x float> poison, float %vecext.i, i32 0
  %23 = load <3 x float>, ptr %position.addr.i, align 16
  %vecext1.i = extractelement <3 x float> %23, i64 1
  %vecinit2.i = insertelement <4 x float> %vecinit.i, float %vecext1.i, i32 1
  %24 = load <3 x float>, ptr %position.addr.i, align 16
  %vecext3.i = extractelement <3 x float> %24, i64 2
  %vecinit4.i = insertelement <4 x float> %vecinit2.i, float %vecext3.i, i32 2
  %vecinit5.i = insertelement <4 x float> %vecinit4.i, float 1.000000e+00, i32 3
  store <4 x float> %vecinit5.i, ptr %p.i, align 16
  %25 = load <4 x float>, ptr %agg.tmp21, align 16
  %26 = load <4 x float>, ptr %p.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %25, <4 x float> %26)
  %vecinit6.i = insertelement <3 x float> poison, float %hlsl.dot.i, i32 0
  %arrayidx7.i = getelementptr inbounds [3 x <4 x float>], ptr %agg.tmp21, i32 0, i32 1
  %27 = load <4 x float>, ptr %arrayidx7.i, align 16
  %28 = load <4 x float>, ptr %p.i, align 16
  %hlsl.dot8.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %27, <4 x float> %28)
  %vecinit9.i = insertelement <3 x float> %vecinit6.i, float %hlsl.dot8.i, i32 1
  %arrayidx10.i = getelementptr inbounds [3 x <4 x float>], ptr %agg.tmp21, i32 0, i32 2
  %29 = load <4 x float>, ptr %arrayidx10.i, align 16
  %30 = load <4 x float>, ptr %p.i, align 16
  %hlsl.dot11.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %29, <4 x float> %30)
  %vecinit12.i = insertelement <3 x float> %vecinit9.i, float %hlsl.dot11.i, i32 2
  store <3 x float> %vecinit12.i, ptr %p, align 16
  %31 = load <3 x float>, ptr %p, align 16
  %32 = shufflevector <3 x float> %31, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %33 = load float, ptr %texel, align 4
  %splat.splatinsert = insertelement <2 x float> poison, float %33, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div12 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %32, %splat.splat
  %34 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %div12)
  %35 = load float, ptr %texel, align 4
  %splat.splatinsert13 = insertelement <2 x float> poison, float %35, i64 0
  %splat.splat14 = shufflevector <2 x float> %splat.splatinsert13, <2 x float> poison, <2 x i32> zeroinitializer
  %mul15 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %34, %splat.splat14
  %36 = extractelement <2 x float> %mul15, i32 0
  store float %36, ptr %p, align 4
  %37 = extractelement <2 x float> %mul15, i32 1
  %38 = getelementptr <3 x float>, ptr %p, i32 0, i32 1
  store float %37, ptr %38, align 4
  %39 = load <3 x float>, ptr %p, align 16
  %vecext = extractelement <3 x float> %39, i64 0
  %vecinit = insertelement <4 x float> poison, float %vecext, i32 0
  %40 = load <3 x float>, ptr %p, align 16
  %vecext16 = extractelement <3 x float> %40, i64 1
  %vecinit17 = insertelement <4 x float> %vecinit, float %vecext16, i32 1
  %41 = load <3 x float>, ptr %p, align 16
  %vecext18 = extractelement <3 x float> %41, i64 2
  %vecinit19 = insertelement <4 x float> %vecinit17, float %vecext18, i32 2
  %42 = load float, ptr %radius, align 4
  %vecinit20 = insertelement <4 x float> %vecinit19, float %42, i32 3
  ret <4 x float> %vecinit20
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ceil.f32(float) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.floor.v2f32(<2 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z16shadowCoordinateDv3_fS_S_fA3_Dv4_fA4_7Cascadef(<3 x float> noundef nofpclass(nan inf) %position, <3 x float> noundef nofpclass(nan inf) %normal, <3 x float> noundef nofpclass(nan inf) %toSun, float noundef nofpclass(nan inf) %viewDepth, ptr noundef byval([3 x <4 x float>]) align 16 %lightView, ptr noundef byval([4 x %struct.Cascade]) align 1 %cascades, float noundef nofpclass(nan inf) %normalBias) #0 {
entry:
  %position.addr.i = alloca <3 x float>, align 16
  %p.i = alloca <4 x float>, align 16
  %agg.tmp24 = alloca [3 x <4 x float>], align 16
  %position.addr = alloca <3 x float>, align 16
  %normal.addr = alloca <3 x float>, align 16
  %toSun.addr = alloca <3 x float>, align 16
  %viewDepth.addr = alloca float, align 4
  %normalBias.addr = alloca float, align 4
  %index = alloca i32, align 4
  %i = alloca i32, align 4
  %cosine = alloca float, align 4
  %sine = alloca float, align 4
  %biased = alloca <3 x float>, align 16
  %p = alloca <3 x float>, align 16
  %agg.tmp = alloca [3 x <4 x float>], align 16
  %ref.tmp = alloca <2 x float>, align 8
  %ref.tmp17 = alloca <2 x float>, align 8
  store <3 x float> %position, ptr %position.addr, align 16
  store <3 x float> %normal, ptr %normal.addr, align 16
  store <3 x float> %toSun, ptr %toSun.addr, align 16
  store float %viewDepth, ptr %viewDepth.addr, align 4
  store float %normalBias, ptr %normalBias.addr, align 4
  store i32 0, ptr %index, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp ult i32 %0, 3
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load float, ptr %viewDepth.addr, align 4
  %2 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds nuw [4 x %struct.Cascade], ptr %cascades, i32 0, i32 %2
  %farDistance = getelementptr inbounds nuw %struct.Cascade, ptr %arrayidx, i32 0, i32 2
  %3 = load float, ptr %farDistance, align 1
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %1, %3
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4
  %add = add i32 %4, 1
  store i32 %add, ptr %index, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %5 = load i32, ptr %i, align 4
  %inc = add i32 %5, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !8

for.end:                                          ; preds = %for.cond
  %6 = load <3 x float>, ptr %normal.addr, align 16
  %7 = load <3 x float>, ptr %toSun.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %6, <3 x float> %7)
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot)
  store float %hlsl.saturate, ptr %cosine, align 4
  %8 = load float, ptr %cosine, align 4
  %9 = load float, ptr %cosine, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %8, %9
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul
  %10 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %sub)
  store float %10, ptr %sine, align 4
  %11 = load <3 x float>, ptr %position.addr, align 16
  %12 = load <3 x float>, ptr %normal.addr, align 16
  %13 = load float, ptr %sine, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %13, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %12, %splat.splat
  %14 = load float, ptr %normalBias.addr, align 4
  %splat.splatinsert3 = insertelement <3 x float> poison, float %14, i64 0
  %splat.splat4 = shufflevector <3 x float> %splat.splatinsert3, <3 x float> poison, <3 x i32> zeroinitializer
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul2, %splat.splat4
  %15 = load i32, ptr %index, align 4
  %arrayidx6 = getelementptr inbounds nuw [4 x %struct.Cascade], ptr %cascades, i32 0, i32 %15
  %texelSize = getelementptr inbounds nuw %struct.Cascade, ptr %arrayidx6, i32 0, i32 3
  %16 = load float, ptr %texelSize, align 1
  %splat.splatinsert7 = insertelement <3 x float> poison, float %16, i64 0
  %splat.splat8 = shufflevector <3 x float> %splat.splatinsert7, <3 x float> poison, <3 x i32> zeroinitializer
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul5, %splat.splat8
  %add10 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %11, %mul9
  store <3 x float> %add10, ptr %biased, align 16
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp, ptr align 16 %lightView, i32 48, i1 false)
  %17 = load <3 x float>, ptr %biased, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp24, ptr align 16 %agg.tmp, i64 48, i1 false)
  store <3 x float> %17, ptr %position.addr.i, align 16
  %18 = load <3 x float>, ptr %position.addr.i, align 16
  %vecext.i = extractelement <3 x float> %18, i64 0
  %vecinit.i = insertelement <4 x float> poison, float %vecext.i, i32 0
  %19 = load <3 x float>, ptr %position.addr.i, align 16
  %vecext1.i = extractelement <3 x float> %19, i64 1
  %vecinit2.i = insertelement <4 x float> %vecinit.i, float %vecext1.i, i32 1
  %20 = load <3 x float>, ptr %position.addr.i, align 16
  %vecext3.i = extractelement <3 x float> %20, i64 2
  %vecinit4.i = insertelement <4 x float> %vecinit2.i, float %vecext3.i, i32 2
  %vecinit5.i = insertelement <4 x float> %vecinit4.i, float 1.000000e+00, i32 3
  store <4 x float> %vecinit5.i, ptr %p.i, align 16
  %21 = load <4 x float>, ptr %agg.tmp24, align 16
  %22 = load <4 x float>, ptr %p.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %21, <4 x float> %22)
  %vecinit6.i = insertelement <3 x float> poison, float %hlsl.dot.i, i32 0
  %arrayidx7.i = getelementptr inbounds [3 x <4 x float>], ptr %agg.tmp24, i32 0, i32 1
  %23 = load <4 x float>, ptr %arrayidx7.i, align 16
  %24 = load <4 x float>, ptr %p.i, align 16
  %hlsl.dot8.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %23, <4 x float> %24)
  %vecinit9.i = insertelement <3 x float> %vecinit6.i, float %hlsl.dot8.i, i32 1
  %arrayidx10.i = getelementptr inbounds [3 x <4 x float>], ptr %agg.tmp24, i32 0, i32 2
  %25 = load <4 x float>, ptr %arrayidx10.i, align 16
  %26 = load <4 x float>, ptr %p.i, align 16
  %hlsl.dot11.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %25, <4 x float> %26)
  %vecinit12.i = insertelement <3 x float> %vecinit9.i, float %hlsl.dot11.i, i32 2
  %27 = load i32, ptr %index, align 4
  %arrayidx11 = getelementptr inbounds nuw [4 x %struct.Cascade], ptr %cascades, i32 0, i32 %27
  %scale = getelementptr inbounds nuw %struct.Cascade, ptr %arrayidx11, i32 0, i32 0
  %28 = load <4 x float>, ptr %scale, align 1
  %29 = shufflevector <4 x float> %28, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit12.i, %29
  %30 = load i32, ptr %index, align 4
  %arrayidx13 = getelementptr inbounds nuw [4 x %struct.Cascade], ptr %cascades, i32 0, i32 %30
  %offset = getelementptr inbounds nuw %struct.Cascade, ptr %arrayidx13, i32 0, i32 1
  %31 = load <4 x float>, ptr %offset, align 1
  %32 = shufflevector <4 x float> %31, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %add14 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul12, %32
  store <3 x float> %add14, ptr %p, align 16
  %33 = load <3 x float>, ptr %p, align 16
  %34 = shufflevector <3 x float> %33, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %mul15 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %34, <float 5.000000e-01, float -5.000000e-01>
  %add16 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul15, splat (float 5.000000e-01)
  store <2 x float> %add16, ptr %ref.tmp, align 8
  %35 = load <2 x float>, ptr %ref.tmp, align 8
  %vecext = extractelement <2 x float> %35, i64 0
  %vecinit = insertelement <4 x float> poison, float %vecext, i32 0
  %36 = load <3 x float>, ptr %p, align 16
  %37 = shufflevector <3 x float> %36, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %mul18 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %37, <float 5.000000e-01, float -5.000000e-01>
  %add19 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul18, splat (float 5.000000e-01)
  store <2 x float> %add19, ptr %ref.tmp17, align 8
  %38 = load <2 x float>, ptr %ref.tmp17, align 8
  %vecext20 = extractelement <2 x float> %38, i64 1
  %vecinit21 = insertelement <4 x float> %vecinit, float %vecext20, i32 1
  %39 = load <3 x float>, ptr %p, align 16
  %40 = extractelement <3 x float> %39, i32 2
  %vecinit22 = insertelement <4 x float> %vecinit21, float %40, i32 2
  %41 = load i32, ptr %index, align 4
  %conv = uitofp i32 %41 to float
  %vecinit23 = insertelement <4 x float> %vecinit22, float %conv, i32 3
  ret <4 x float> %vecinit23
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) float @_Z12filterShadowA64_fDv3_fDv2_f(ptr noundef byval([64 x float]) align 4 %depths, <3 x float> noundef nofpclass(nan inf) %coordinate, <2 x float> noundef nofpclass(nan inf) %depthSlope) #0 {
entry:
  %v.addr.i = alloca <2 x i32>, align 8
  %lo.addr.i = alloca i32, align 4
  %hi.addr.i = alloca i32, align 4
  %coordinate.addr = alloca <3 x float>, align 16
  %depthSlope.addr = alloca <2 x float>, align 8
  %texel = alloca <2 x float>, align 8
  %base = alloca <2 x i32>, align 8
  %f = alloca <2 x float>, align 8
  %lit = alloca float, align 4
  %y = alloca i32, align 4
  %wy = alloca float, align 4
  %x = alloca i32, align 4
  %wx = alloca float, align 4
  %p = alloca <2 x i32>, align 8
  %receiver = alloca float, align 4
  store <3 x float> %coordinate, ptr %coordinate.addr, align 16
  store <2 x float> %depthSlope, ptr %depthSlope.addr, align 8
  %0 = load <3 x float>, ptr %coordinate.addr, align 16
  %1 = shufflevector <3 x float> %0, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.saturate.v2f32(<2 x float> %1)
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %hlsl.saturate, splat (float 8.000000e+00)
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul, splat (float 5.000000e-01)
  store <2 x float> %sub, ptr %texel, align 8
  %2 = load <2 x float>, ptr %texel, align 8
  %3 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %2)
  %conv = fptosi <2 x float> %3 to <2 x i32>
  store <2 x i32> %conv, ptr %base, align 8
  %4 = load <2 x float>, ptr %texel, align 8
  %hlsl.frac = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.frac.v2f32(<2 x float> %4)
  store <2 x float> %hlsl.frac, ptr %f, align 8
  store float 0.000000e+00, ptr %lit, align 4
  store i32 -1, ptr %y, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc34, %entry
  %5 = load i32, ptr %y, align 4
  %cmp = icmp sle i32 %5, 2
  br i1 %cmp, label %for.body, label %for.end36

for.body:                                         ; preds = %for.cond
  %6 = load i32, ptr %y, align 4
  %cmp1 = icmp eq i32 %6, -1
  br i1 %cmp1, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body
  %7 = load <2 x float>, ptr %f, align 8
  %8 = extractelement <2 x float> %7, i32 1
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %8
  br label %cond.end6

cond.false:                                       ; preds = %for.body
  %9 = load i32, ptr %y, align 4
  %cmp3 = icmp eq i32 %9, 2
  br i1 %cmp3, label %cond.true4, label %cond.false5

cond.true4:                                       ; preds = %cond.false
  %10 = load <2 x float>, ptr %f, align 8
  %11 = extractelement <2 x float> %10, i32 1
  br label %cond.end

cond.false5:                                      ; preds = %cond.false
  br label %cond.end

cond.end:                                         ; preds = %cond.false5, %cond.true4
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %11, %cond.true4 ], [ 1.000000e+00, %cond.false5 ]
  br label %cond.end6

cond.end6:                                        ; preds = %cond.end, %cond.true
  %cond7 = phi reassoc nnan ninf nsz arcp afn float [ %sub2, %cond.true ], [ %cond, %cond.end ]
  store float %cond7, ptr %wy, align 4
  store i32 -1, ptr %x, align 4
  br label %for.cond8

for.cond8:                                        ; preds = %for.inc, %cond.end6
  %12 = load i32, ptr %x, align 4
  %cmp9 = icmp sle i32 %12, 2
  br i1 %cmp9, label %for.body10, label %for.end

for.body10:                                       ; preds = %for.cond8
  %13 = load i32, ptr %x, align 4
  %cmp11 = icmp eq i32 %13, -1
  br i1 %cmp11, label %cond.true12, label %cond.false14

cond.true12:                                      ; preds = %for.body10
  %14 = load <2 x float>, ptr %f, align 8
  %15 = extractelement <2 x float> %14, i32 0
  %sub13 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %15
  br label %cond.end20

cond.false14:                                     ; preds = %for.body10
  %16 = load i32, ptr %x, align 4
  %cmp15 = icmp eq i32 %16, 2
  br i1 %cmp15, label %cond.true16, label %cond.false17

cond.true16:                                      ; preds = %cond.false14
  %17 = load <2 x float>, ptr %f, align 8
  %18 = extractelement <2 x float> %17, i32 0
  br label %cond.end18

cond.false17:                                     ; preds = %cond.false14
  br label %cond.end18

cond.end18:                                       ; preds = %cond.false17, %cond.true16
  %cond19 = phi reassoc nnan ninf nsz arcp afn float [ %18, %cond.true16 ], [ 1.000000e+00, %cond.false17 ]
  br label %cond.end20

cond.end20:                                       ; preds = %cond.end18, %cond.true12
  %cond21 = phi reassoc nnan ninf nsz arcp afn float [ %sub13, %cond.true12 ], [ %cond19, %cond.end18 ]
  store float %cond21, ptr %wx, align 4
  %19 = load <2 x i32>, ptr %base, align 8
  %20 = load i32, ptr %x, align 4
  %vecinit = insertelement <2 x i32> poison, i32 %20, i32 0
  %21 = load i32, ptr %y, align 4
  %vecinit22 = insertelement <2 x i32> %vecinit, i32 %21, i32 1
  %add = add <2 x i32> %19, %vecinit22
  store <2 x i32> %add, ptr %v.addr.i, align 8
  store i32 0, ptr %lo.addr.i, align 4
  store i32 7, ptr %hi.addr.i, align 4
  %22 = load <2 x i32>, ptr %v.addr.i, align 8
  %23 = load i32, ptr %lo.addr.i, align 4
  %splat.splatinsert.i = insertelement <2 x i32> poison, i32 %23, i64 0
  %splat.splat.i = shufflevector <2 x i32> %splat.splatinsert.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %24 = load i32, ptr %hi.addr.i, align 4
  %splat.splatinsert1.i = insertelement <2 x i32> poison, i32 %24, i64 0
  %splat.splat2.i = shufflevector <2 x i32> %splat.splatinsert1.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %22, <2 x i32> %splat.splat.i, <2 x i32> %splat.splat2.i)
  store <2 x i32> %hlsl.clamp.i, ptr %p, align 8
  %25 = load <3 x float>, ptr %coordinate.addr, align 16
  %26 = extractelement <3 x float> %25, i32 2
  %27 = load i32, ptr %x, align 4
  %conv23 = sitofp i32 %27 to float
  %vecinit24 = insertelement <2 x float> poison, float %conv23, i32 0
  %28 = load i32, ptr %y, align 4
  %conv25 = sitofp i32 %28 to float
  %vecinit26 = insertelement <2 x float> %vecinit24, float %conv25, i32 1
  %29 = load <2 x float>, ptr %f, align 8
  %sub27 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit26, %29
  %30 = load <2 x float>, ptr %depthSlope.addr, align 8
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub27, <2 x float> %30)
  %add28 = fadd reassoc nnan ninf nsz arcp afn float %26, %hlsl.dot
  store float %add28, ptr %receiver, align 4
  %31 = load float, ptr %receiver, align 4
  %32 = load <2 x i32>, ptr %p, align 8
  %33 = extractelement <2 x i32> %32, i32 1
  %mul29 = mul nsw i32 %33, 8
  %34 = load <2 x i32>, ptr %p, align 8
  %35 = extractelement <2 x i32> %34, i32 0
  %add30 = add nsw i32 %mul29, %35
  %arrayidx = getelementptr inbounds [64 x float], ptr %depths, i32 0, i32 %add30
  %36 = load float, ptr %arrayidx, align 4
  %cmp31 = fcmp reassoc nnan ninf nsz arcp afn ole float %31, %36
  br i1 %cmp31, label %if.then, label %if.end

if.then:                                          ; preds = %cond.end20
  %37 = load float, ptr %wx, align 4
  %38 = load float, ptr %wy, align 4
  %mul32 = fmul reassoc nnan ninf nsz arcp afn float %37, %38
  %39 = load float, ptr %lit, align 4
  %add33 = fadd reassoc nnan ninf nsz arcp afn float %39, %mul32
  store float %add33, ptr %lit, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %cond.end20
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %40 = load i32, ptr %x, align 4
  %inc = add nsw i32 %40, 1
  store i32 %inc, ptr %x, align 4
  br label %for.cond8, !llvm.loop !9

for.end:                                          ; preds = %for.cond8
  br label %for.inc34

for.inc34:                                        ; preds = %for.end
  %41 = load i32, ptr %y, align 4
  %inc35 = add nsw i32 %41, 1
  store i32 %inc35, ptr %y, align 4
  br label %for.cond, !llvm.loop !10

for.end36:                                        ; preds = %for.cond
  %42 = load float, ptr %lit, align 4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %42, 9.000000e+00
  ret float %div
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.saturate.v2f32(<2 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.frac.v2f32(<2 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) float @_Z14varianceShadowDv2_ffff(<2 x float> noundef nofpclass(nan inf) %moments, float noundef nofpclass(nan inf) %depth, float noundef nofpclass(nan inf) %minVariance, float noundef nofpclass(nan inf) %bleedReduction) #0 {
entry:
  %low.addr.i = alloca float, align 4
  %high.addr.i = alloca float, align 4
  %x.addr.i = alloca float, align 4
  %retval = alloca float, align 4
  %moments.addr = alloca <2 x float>, align 8
  %depth.addr = alloca float, align 4
  %minVariance.addr = alloca float, align 4
  %bleedReduction.addr = alloca float, align 4
  %variance = alloca float, align 4
  %d = alloca float, align 4
  store <2 x float> %moments, ptr %moments.addr, align 8
  store float %depth, ptr %depth.addr, align 4
  store float %minVariance, ptr %minVariance.addr, align 4
  store float %bleedReduction, ptr %bleedReduction.addr, align 4
  %0 = load float, ptr %depth.addr, align 4
  %1 = load <2 x float>, ptr %moments.addr, align 8
  %2 = extractelement <2 x float> %1, i32 0
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ole float %0, %2
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store float 1.000000e+00, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %entry
  %3 = load <2 x float>, ptr %moments.addr, align 8
  %4 = extractelement <2 x float> %3, i32 1
  %5 = load <2 x float>, ptr %moments.addr, align 8
  %6 = extractelement <2 x float> %5, i32 0
  %7 = load <2 x float>, ptr %moments.addr, align 8
  %8 = extractelement <2 x float> %7, i32 0
  %mul = fmul reassoc nnan ninf nsz arcp afn float %6, %8
  %sub = fsub reassoc nnan ninf nsz arcp afn float %4, %mul
  %9 = load float, ptr %minVariance.addr, align 4
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub, float %9)
  store float %elt.max, ptr %variance, align 4
  %10 = load float, ptr %depth.addr, align 4
  %11 = load <2 x float>, ptr %moments.addr, align 8
  %12 = extractelement <2 x float> %11, i32 0
  %sub1 = fsub reassoc nnan ninf nsz arcp afn float %10, %12
  store float %sub1, ptr %d, align 4
  %13 = load float, ptr %bleedReduction.addr, align 4
  %14 = load float, ptr %variance, align 4
  %15 = load float, ptr %variance, align 4
  %16 = load float, ptr %d, align 4
  %17 = load float, ptr %d, align 4
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %16, %17
  %add = fadd reassoc nnan ninf nsz arcp afn float %15, %mul2
  %div = fdiv reassoc nnan ninf nsz arcp afn float %14, %add
  store float %13, ptr %low.addr.i, align 4
  store float 1.000000e+00, ptr %high.addr.i, align 4
  store float %div, ptr %x.addr.i, align 4
  %18 = load float, ptr %x.addr.i, align 4
  %19 = load float, ptr %low.addr.i, align 4
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %18, %19
  %20 = load float, ptr %high.addr.i, align 4
  %21 = load float, ptr %low.addr.i, align 4
  %sub1.i = fsub reassoc nnan ninf nsz arcp afn float %20, %21
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %sub.i, %sub1.i
  %hlsl.saturate.i = call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.saturate.f32(float %div.i)
  store float %hlsl.saturate.i, ptr %retval, align 4
  br label %return

return:                                           ; preds = %if.end, %if.then
  %22 = load float, ptr %retval, align 4
  ret float %22
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = distinct !{!6, !5}
!7 = distinct !{!7, !5}
!8 = distinct !{!8, !5}
!9 = distinct !{!9, !5}
!10 = distinct !{!10, !5}
