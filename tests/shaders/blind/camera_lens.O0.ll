; ModuleID = 'blind/camera_lens.hlsl'
source_filename = "blind/camera_lens.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Lens = type { float, float, float, float, float, float }

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z9luminanceDv3_f(<3 x float> noundef nofpclass(nan inf) %c) #0 {
entry:
  %c.addr = alloca <3 x float>, align 16
  store <3 x float> %c, ptr %c.addr, align 16
  %0 = load <3 x float>, ptr %c.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %0, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  ret float %hlsl.dot
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z11linearDepthf4Lens(float noundef nofpclass(nan inf) %depth, ptr noundef byval(%struct.Lens) align 1 %lens) #0 {
entry:
  %depth.addr = alloca float, align 4
  store float %depth, ptr %depth.addr, align 4
  %nearPlane = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 4
  %0 = load float, ptr %nearPlane, align 1
  %farPlane = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 5
  %1 = load float, ptr %farPlane, align 1
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, %1
  %farPlane1 = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 5
  %2 = load float, ptr %farPlane1, align 1
  %3 = load float, ptr %depth.addr, align 4
  %farPlane2 = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 5
  %4 = load float, ptr %farPlane2, align 1
  %nearPlane3 = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 4
  %5 = load float, ptr %nearPlane3, align 1
  %sub = fsub reassoc nnan ninf nsz arcp afn float %4, %5
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %3, %sub
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float %2, %mul4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul, %sub5
  ret float %div
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) float @_Z17circleOfConfusionf4Lensff(float noundef nofpclass(nan inf) %depth, ptr noundef byval(%struct.Lens) align 1 %lens, float noundef nofpclass(nan inf) %screenHeight, float noundef nofpclass(nan inf) %maxRadius) #0 {
entry:
  %depth.addr.i = alloca float, align 4
  %agg.tmp11 = alloca %struct.Lens, align 8
  %depth.addr = alloca float, align 4
  %screenHeight.addr = alloca float, align 4
  %maxRadius.addr = alloca float, align 4
  %z = alloca float, align 4
  %agg.tmp = alloca %struct.Lens, align 1
  %aperture = alloca float, align 4
  %diameter = alloca float, align 4
  store float %depth, ptr %depth.addr, align 4
  store float %screenHeight, ptr %screenHeight.addr, align 4
  store float %maxRadius, ptr %maxRadius.addr, align 4
  %0 = load float, ptr %depth.addr, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.tmp, ptr align 1 %lens, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %agg.tmp11, ptr align 1 %agg.tmp, i64 24, i1 false)
  store float %0, ptr %depth.addr.i, align 4
  %nearPlane.i = getelementptr inbounds nuw %struct.Lens, ptr %agg.tmp11, i32 0, i32 4
  %1 = load float, ptr %nearPlane.i, align 1
  %farPlane.i = getelementptr inbounds nuw %struct.Lens, ptr %agg.tmp11, i32 0, i32 5
  %2 = load float, ptr %farPlane.i, align 1
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %1, %2
  %farPlane1.i = getelementptr inbounds nuw %struct.Lens, ptr %agg.tmp11, i32 0, i32 5
  %3 = load float, ptr %farPlane1.i, align 1
  %4 = load float, ptr %depth.addr.i, align 4
  %farPlane2.i = getelementptr inbounds nuw %struct.Lens, ptr %agg.tmp11, i32 0, i32 5
  %5 = load float, ptr %farPlane2.i, align 1
  %nearPlane3.i = getelementptr inbounds nuw %struct.Lens, ptr %agg.tmp11, i32 0, i32 4
  %6 = load float, ptr %nearPlane3.i, align 1
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %5, %6
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %4, %sub.i
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn float %3, %mul4.i
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i, %sub5.i
  store float %div.i, ptr %z, align 4
  %focalLength = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 0
  %7 = load float, ptr %focalLength, align 1
  %fStop = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 1
  %8 = load float, ptr %fStop, align 1
  %div = fdiv reassoc nnan ninf nsz arcp afn float %7, %8
  store float %div, ptr %aperture, align 4
  %9 = load float, ptr %aperture, align 4
  %focalLength1 = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 0
  %10 = load float, ptr %focalLength1, align 1
  %mul = fmul reassoc nnan ninf nsz arcp afn float %9, %10
  %11 = load float, ptr %z, align 4
  %focusDistance = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 2
  %12 = load float, ptr %focusDistance, align 1
  %sub = fsub reassoc nnan ninf nsz arcp afn float %11, %12
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %mul, %sub
  %13 = load float, ptr %z, align 4
  %focusDistance3 = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 2
  %14 = load float, ptr %focusDistance3, align 1
  %focalLength4 = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 0
  %15 = load float, ptr %focalLength4, align 1
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float %14, %15
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %13, %sub5
  %div7 = fdiv reassoc nnan ninf nsz arcp afn float %mul2, %mul6
  store float %div7, ptr %diameter, align 4
  %16 = load float, ptr %diameter, align 4
  %mul8 = fmul reassoc nnan ninf nsz arcp afn float 5.000000e-01, %16
  %sensorHeight = getelementptr inbounds nuw %struct.Lens, ptr %lens, i32 0, i32 3
  %17 = load float, ptr %sensorHeight, align 1
  %div9 = fdiv reassoc nnan ninf nsz arcp afn float %mul8, %17
  %18 = load float, ptr %screenHeight.addr, align 4
  %mul10 = fmul reassoc nnan ninf nsz arcp afn float %div9, %18
  %19 = load float, ptr %maxRadius.addr, align 4
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %19
  %20 = load float, ptr %maxRadius.addr, align 4
  %hlsl.clamp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %mul10, float %fneg, float %20)
  ret float %hlsl.clamp
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z14apertureOffsetjjff(i32 noundef %tap, i32 noundef %blades, float noundef nofpclass(nan inf) %rotation, float noundef nofpclass(nan inf) %roundness) #0 {
entry:
  %tap.addr = alloca i32, align 4
  %blades.addr = alloca i32, align 4
  %rotation.addr = alloca float, align 4
  %roundness.addr = alloca float, align 4
  %angle = alloca float, align 4
  %radius = alloca float, align 4
  %sector = alloca float, align 4
  %within = alloca float, align 4
  store i32 %tap, ptr %tap.addr, align 4
  store i32 %blades, ptr %blades.addr, align 4
  store float %rotation, ptr %rotation.addr, align 4
  store float %roundness, ptr %roundness.addr, align 4
  %0 = load i32, ptr %tap.addr, align 4
  %conv = uitofp i32 %0 to float
  %mul = fmul reassoc nnan ninf nsz arcp afn float %conv, 0x4003331FE0000000
  store float %mul, ptr %angle, align 4
  %1 = load i32, ptr %tap.addr, align 4
  %conv1 = uitofp i32 %1 to float
  %add = fadd reassoc nnan ninf nsz arcp afn float %conv1, 5.000000e-01
  %div = fdiv reassoc nnan ninf nsz arcp afn float %add, 1.600000e+01
  %2 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %div)
  store float %2, ptr %radius, align 4
  %3 = load i32, ptr %blades.addr, align 4
  %cmp = icmp uge i32 %3, 3
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %4 = load i32, ptr %blades.addr, align 4
  %conv2 = uitofp i32 %4 to float
  %div3 = fdiv reassoc nnan ninf nsz arcp afn float 0x401921FB60000000, %conv2
  store float %div3, ptr %sector, align 4
  %5 = load float, ptr %angle, align 4
  %6 = load float, ptr %sector, align 4
  %7 = load float, ptr %angle, align 4
  %8 = load float, ptr %sector, align 4
  %div4 = fdiv reassoc nnan ninf nsz arcp afn float %7, %8
  %add5 = fadd reassoc nnan ninf nsz arcp afn float %div4, 5.000000e-01
  %9 = call reassoc nnan ninf nsz arcp afn float @llvm.floor.f32(float %add5)
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %6, %9
  %sub = fsub reassoc nnan ninf nsz arcp afn float %5, %mul6
  store float %sub, ptr %within, align 4
  %10 = load i32, ptr %blades.addr, align 4
  %conv7 = uitofp i32 %10 to float
  %div8 = fdiv reassoc nnan ninf nsz arcp afn float 0x400921FB60000000, %conv7
  %11 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %div8)
  %12 = load float, ptr %within, align 4
  %13 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %12)
  %div9 = fdiv reassoc nnan ninf nsz arcp afn float %11, %13
  %14 = load float, ptr %roundness.addr, align 4
  %hlsl.lerp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %div9, float 1.000000e+00, float %14)
  %15 = load float, ptr %radius, align 4
  %mul10 = fmul reassoc nnan ninf nsz arcp afn float %15, %hlsl.lerp
  store float %mul10, ptr %radius, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %16 = load float, ptr %radius, align 4
  %splat.splatinsert = insertelement <2 x float> poison, float %16, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %17 = load float, ptr %angle, align 4
  %18 = load float, ptr %rotation.addr, align 4
  %add11 = fadd reassoc nnan ninf nsz arcp afn float %17, %18
  %19 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %add11)
  %vecinit = insertelement <2 x float> poison, float %19, i32 0
  %20 = load float, ptr %angle, align 4
  %21 = load float, ptr %rotation.addr, align 4
  %add12 = fadd reassoc nnan ninf nsz arcp afn float %20, %21
  %22 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %add12)
  %vecinit13 = insertelement <2 x float> %vecinit, float %22, i32 1
  %mul14 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat, %vecinit13
  ret <2 x float> %mul14
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #3

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z11gatherBokehDv4_fA16_S_A16_Dv2_ff(<4 x float> noundef nofpclass(nan inf) %centre, ptr noundef byval([16 x <4 x float>]) align 16 %taps, ptr noundef byval([16 x <2 x float>]) align 8 %offsets, float noundef nofpclass(nan inf) %kernelRadius) #0 {
entry:
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %v.addr.i = alloca <2 x float>, align 8
  %centre.addr = alloca <4 x float>, align 16
  %kernelRadius.addr = alloca float, align 4
  %background = alloca <4 x float>, align 16
  %foreground = alloca <4 x float>, align 16
  %i = alloca i32, align 4
  %reach = alloca float, align 4
  %behind = alloca float, align 4
  %far = alloca <3 x float>, align 16
  %near = alloca <3 x float>, align 16
  %coverage = alloca float, align 4
  %ref.tmp = alloca <3 x float>, align 16
  %ref.tmp53 = alloca <3 x float>, align 16
  %ref.tmp56 = alloca <3 x float>, align 16
  store <4 x float> %centre, ptr %centre.addr, align 16
  store float %kernelRadius, ptr %kernelRadius.addr, align 4
  %0 = load <4 x float>, ptr %centre.addr, align 16
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext = extractelement <3 x float> %1, i64 0
  %vecinit = insertelement <4 x float> poison, float %vecext, i32 0
  %2 = load <4 x float>, ptr %centre.addr, align 16
  %3 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext1 = extractelement <3 x float> %3, i64 1
  %vecinit2 = insertelement <4 x float> %vecinit, float %vecext1, i32 1
  %4 = load <4 x float>, ptr %centre.addr, align 16
  %5 = shufflevector <4 x float> %4, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext3 = extractelement <3 x float> %5, i64 2
  %vecinit4 = insertelement <4 x float> %vecinit2, float %vecext3, i32 2
  %vecinit5 = insertelement <4 x float> %vecinit4, float 1.000000e+00, i32 3
  store <4 x float> %vecinit5, ptr %background, align 16
  store <4 x float> zeroinitializer, ptr %foreground, align 16
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %6 = load i32, ptr %i, align 4
  %cmp = icmp ult i32 %6, 16
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds nuw [16 x <2 x float>], ptr %offsets, i32 0, i32 %7
  %8 = load <2 x float>, ptr %arrayidx, align 8
  %9 = load float, ptr %kernelRadius.addr, align 4
  %splat.splatinsert = insertelement <2 x float> poison, float %9, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %8, %splat.splat
  store <2 x float> %mul, ptr %v.addr.i, align 8
  %10 = load <2 x float>, ptr %v.addr.i, align 8
  %11 = load <2 x float>, ptr %v.addr.i, align 8
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %10, <2 x float> %11)
  %12 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  store float %12, ptr %reach, align 4
  %13 = load <4 x float>, ptr %centre.addr, align 16
  %14 = extractelement <4 x float> %13, i32 3
  %15 = load i32, ptr %i, align 4
  %arrayidx6 = getelementptr inbounds nuw [16 x <4 x float>], ptr %taps, i32 0, i32 %15
  %16 = load <4 x float>, ptr %arrayidx6, align 16
  %17 = extractelement <4 x float> %16, i32 3
  %elt.min = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %14, float %17)
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.min, float 0.000000e+00)
  store float %elt.max, ptr %behind, align 4
  %18 = load i32, ptr %i, align 4
  %arrayidx7 = getelementptr inbounds nuw [16 x <4 x float>], ptr %taps, i32 0, i32 %18
  %19 = load <4 x float>, ptr %arrayidx7, align 16
  %20 = shufflevector <4 x float> %19, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext8 = extractelement <3 x float> %20, i64 0
  %vecinit9 = insertelement <4 x float> poison, float %vecext8, i32 0
  %21 = load i32, ptr %i, align 4
  %arrayidx10 = getelementptr inbounds nuw [16 x <4 x float>], ptr %taps, i32 0, i32 %21
  %22 = load <4 x float>, ptr %arrayidx10, align 16
  %23 = shufflevector <4 x float> %22, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext11 = extractelement <3 x float> %23, i64 1
  %vecinit12 = insertelement <4 x float> %vecinit9, float %vecext11, i32 1
  %24 = load i32, ptr %i, align 4
  %arrayidx13 = getelementptr inbounds nuw [16 x <4 x float>], ptr %taps, i32 0, i32 %24
  %25 = load <4 x float>, ptr %arrayidx13, align 16
  %26 = shufflevector <4 x float> %25, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext14 = extractelement <3 x float> %26, i64 2
  %vecinit15 = insertelement <4 x float> %vecinit12, float %vecext14, i32 2
  %vecinit16 = insertelement <4 x float> %vecinit15, float 1.000000e+00, i32 3
  %27 = load float, ptr %behind, align 4
  %28 = load float, ptr %reach, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %27, %28
  %add = fadd reassoc nnan ninf nsz arcp afn float %sub, 2.000000e+00
  %div = fdiv reassoc nnan ninf nsz arcp afn float %add, 2.000000e+00
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div)
  %splat.splatinsert17 = insertelement <4 x float> poison, float %hlsl.saturate, i64 0
  %splat.splat18 = shufflevector <4 x float> %splat.splatinsert17, <4 x float> poison, <4 x i32> zeroinitializer
  %mul19 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit16, %splat.splat18
  %29 = load <4 x float>, ptr %background, align 16
  %add20 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %29, %mul19
  store <4 x float> %add20, ptr %background, align 16
  %30 = load i32, ptr %i, align 4
  %arrayidx21 = getelementptr inbounds nuw [16 x <4 x float>], ptr %taps, i32 0, i32 %30
  %31 = load <4 x float>, ptr %arrayidx21, align 16
  %32 = shufflevector <4 x float> %31, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext22 = extractelement <3 x float> %32, i64 0
  %vecinit23 = insertelement <4 x float> poison, float %vecext22, i32 0
  %33 = load i32, ptr %i, align 4
  %arrayidx24 = getelementptr inbounds nuw [16 x <4 x float>], ptr %taps, i32 0, i32 %33
  %34 = load <4 x float>, ptr %arrayidx24, align 16
  %35 = shufflevector <4 x float> %34, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext25 = extractelement <3 x float> %35, i64 1
  %vecinit26 = insertelement <4 x float> %vecinit23, float %vecext25, i32 1
  %36 = load i32, ptr %i, align 4
  %arrayidx27 = getelementptr inbounds nuw [16 x <4 x float>], ptr %taps, i32 0, i32 %36
  %37 = load <4 x float>, ptr %arrayidx27, align 16
  %38 = shufflevector <4 x float> %37, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext28 = extractelement <3 x float> %38, i64 2
  %vecinit29 = insertelement <4 x float> %vecinit26, float %vecext28, i32 2
  %vecinit30 = insertelement <4 x float> %vecinit29, float 1.000000e+00, i32 3
  %39 = load i32, ptr %i, align 4
  %arrayidx31 = getelementptr inbounds nuw [16 x <4 x float>], ptr %taps, i32 0, i32 %39
  %40 = load <4 x float>, ptr %arrayidx31, align 16
  %41 = extractelement <4 x float> %40, i32 3
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %41
  %42 = load float, ptr %reach, align 4
  %sub32 = fsub reassoc nnan ninf nsz arcp afn float %fneg, %42
  %add33 = fadd reassoc nnan ninf nsz arcp afn float %sub32, 2.000000e+00
  %div34 = fdiv reassoc nnan ninf nsz arcp afn float %add33, 2.000000e+00
  %hlsl.saturate35 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div34)
  %splat.splatinsert36 = insertelement <4 x float> poison, float %hlsl.saturate35, i64 0
  %splat.splat37 = shufflevector <4 x float> %splat.splatinsert36, <4 x float> poison, <4 x i32> zeroinitializer
  %mul38 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit30, %splat.splat37
  %43 = load <4 x float>, ptr %foreground, align 16
  %add39 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %43, %mul38
  store <4 x float> %add39, ptr %foreground, align 16
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %44 = load i32, ptr %i, align 4
  %inc = add i32 %44, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !4

for.end:                                          ; preds = %for.cond
  %45 = load <4 x float>, ptr %background, align 16
  %46 = shufflevector <4 x float> %45, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %47 = load <4 x float>, ptr %background, align 16
  %48 = extractelement <4 x float> %47, i32 3
  %splat.splatinsert40 = insertelement <3 x float> poison, float %48, i64 0
  %splat.splat41 = shufflevector <3 x float> %splat.splatinsert40, <3 x float> poison, <3 x i32> zeroinitializer
  %div42 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %46, %splat.splat41
  store <3 x float> %div42, ptr %far, align 16
  %49 = load <4 x float>, ptr %foreground, align 16
  %50 = shufflevector <4 x float> %49, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %51 = load <4 x float>, ptr %foreground, align 16
  %52 = extractelement <4 x float> %51, i32 3
  %elt.max43 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %52, float 0x3F1A36E2E0000000)
  %splat.splatinsert44 = insertelement <3 x float> poison, float %elt.max43, i64 0
  %splat.splat45 = shufflevector <3 x float> %splat.splatinsert44, <3 x float> poison, <3 x i32> zeroinitializer
  %div46 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %50, %splat.splat45
  store <3 x float> %div46, ptr %near, align 16
  %53 = load <4 x float>, ptr %foreground, align 16
  %54 = extractelement <4 x float> %53, i32 3
  %mul47 = fmul reassoc nnan ninf nsz arcp afn float %54, 0x400921FB60000000
  %div48 = fdiv reassoc nnan ninf nsz arcp afn float %mul47, 1.600000e+01
  %hlsl.saturate49 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div48)
  store float %hlsl.saturate49, ptr %coverage, align 4
  %55 = load <3 x float>, ptr %far, align 16
  %56 = load <3 x float>, ptr %near, align 16
  %57 = load float, ptr %coverage, align 4
  store <3 x float> %55, ptr %a.addr.i, align 16
  store <3 x float> %56, ptr %b.addr.i, align 16
  store float %57, ptr %t.addr.i, align 4
  %58 = load <3 x float>, ptr %a.addr.i, align 16
  %59 = load <3 x float>, ptr %b.addr.i, align 16
  %60 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %60, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %58, <3 x float> %59, <3 x float> %splat.splat.i)
  store <3 x float> %hlsl.lerp.i, ptr %ref.tmp, align 16
  %61 = load <3 x float>, ptr %ref.tmp, align 16
  %vecext51 = extractelement <3 x float> %61, i64 0
  %vecinit52 = insertelement <4 x float> poison, float %vecext51, i32 0
  store <3 x float> %hlsl.lerp.i, ptr %ref.tmp53, align 16
  %62 = load <3 x float>, ptr %ref.tmp53, align 16
  %vecext54 = extractelement <3 x float> %62, i64 1
  %vecinit55 = insertelement <4 x float> %vecinit52, float %vecext54, i32 1
  store <3 x float> %hlsl.lerp.i, ptr %ref.tmp56, align 16
  %63 = load <3 x float>, ptr %ref.tmp56, align 16
  %vecext57 = extractelement <3 x float> %63, i64 2
  %vecinit58 = insertelement <4 x float> %vecinit55, float %vecext57, i32 2
  %64 = load float, ptr %coverage, align 4
  %vecinit59 = insertelement <4 x float> %vecinit58, float %64, i32 3
  ret <4 x float> %vecinit59
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z14bloomPrefilterA4_Dv3_ffff(ptr noundef byval([4 x <3 x float>]) align 16 %quad, float noundef nofpclass(nan inf) %exposure, float noundef nofpclass(nan inf) %threshold, float noundef nofpclass(nan inf) %knee) #0 {
entry:
  %v.addr.i = alloca <3 x float>, align 16
  %s.addr.i = alloca float, align 4
  %c.addr.i = alloca <3 x float>, align 16
  %exposure.addr = alloca float, align 4
  %threshold.addr = alloca float, align 4
  %knee.addr = alloca float, align 4
  %colour = alloca <3 x float>, align 16
  %total = alloca float, align 4
  %i = alloca i32, align 4
  %c = alloca <3 x float>, align 16
  %w = alloca float, align 4
  %brightness = alloca float, align 4
  %soft = alloca float, align 4
  store float %exposure, ptr %exposure.addr, align 4
  store float %threshold, ptr %threshold.addr, align 4
  store float %knee, ptr %knee.addr, align 4
  store <3 x float> zeroinitializer, ptr %colour, align 16
  store float 0.000000e+00, ptr %total, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [4 x <3 x float>], ptr %quad, i32 0, i32 %1
  %2 = load <3 x float>, ptr %arrayidx, align 16
  %3 = load float, ptr %exposure.addr, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %3, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %2, %splat.splat
  store <3 x float> %mul, ptr %v.addr.i, align 16
  store float 6.500000e+04, ptr %s.addr.i, align 4
  %4 = load <3 x float>, ptr %v.addr.i, align 16
  %5 = load float, ptr %s.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %5, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %elt.min.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.minnum.v3f32(<3 x float> %4, <3 x float> %splat.splat.i)
  store <3 x float> %elt.min.i, ptr %c, align 16
  %6 = load <3 x float>, ptr %c, align 16
  store <3 x float> %6, ptr %c.addr.i, align 16
  %7 = load <3 x float>, ptr %c.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> %7, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %add = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %hlsl.dot.i
  %div = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %add
  store float %div, ptr %w, align 4
  %8 = load <3 x float>, ptr %c, align 16
  %9 = load float, ptr %w, align 4
  %splat.splatinsert2 = insertelement <3 x float> poison, float %9, i64 0
  %splat.splat3 = shufflevector <3 x float> %splat.splatinsert2, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %8, %splat.splat3
  %10 = load <3 x float>, ptr %colour, align 16
  %add5 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %10, %mul4
  store <3 x float> %add5, ptr %colour, align 16
  %11 = load float, ptr %w, align 4
  %12 = load float, ptr %total, align 4
  %add6 = fadd reassoc nnan ninf nsz arcp afn float %12, %11
  store float %add6, ptr %total, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4
  %inc = add nsw i32 %13, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !6

for.end:                                          ; preds = %for.cond
  %14 = load float, ptr %total, align 4
  %splat.splatinsert7 = insertelement <3 x float> poison, float %14, i64 0
  %splat.splat8 = shufflevector <3 x float> %splat.splatinsert7, <3 x float> poison, <3 x i32> zeroinitializer
  %15 = load <3 x float>, ptr %colour, align 16
  %div9 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %15, %splat.splat8
  store <3 x float> %div9, ptr %colour, align 16
  %16 = load <3 x float>, ptr %colour, align 16
  %17 = extractelement <3 x float> %16, i32 0
  %18 = load <3 x float>, ptr %colour, align 16
  %19 = extractelement <3 x float> %18, i32 1
  %20 = load <3 x float>, ptr %colour, align 16
  %21 = extractelement <3 x float> %20, i32 2
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %19, float %21)
  %elt.max10 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %17, float %elt.max)
  store float %elt.max10, ptr %brightness, align 4
  %22 = load float, ptr %brightness, align 4
  %23 = load float, ptr %threshold.addr, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %22, %23
  %24 = load float, ptr %knee.addr, align 4
  %add11 = fadd reassoc nnan ninf nsz arcp afn float %sub, %24
  %25 = load float, ptr %knee.addr, align 4
  %mul12 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %25
  %hlsl.clamp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %add11, float 0.000000e+00, float %mul12)
  store float %hlsl.clamp, ptr %soft, align 4
  %26 = load float, ptr %soft, align 4
  %27 = load float, ptr %soft, align 4
  %mul13 = fmul reassoc nnan ninf nsz arcp afn float %26, %27
  %28 = load float, ptr %knee.addr, align 4
  %mul14 = fmul reassoc nnan ninf nsz arcp afn float 4.000000e+00, %28
  %add15 = fadd reassoc nnan ninf nsz arcp afn float %mul14, 0x3EE4F8B580000000
  %div16 = fdiv reassoc nnan ninf nsz arcp afn float %mul13, %add15
  store float %div16, ptr %soft, align 4
  %29 = load <3 x float>, ptr %colour, align 16
  %30 = load float, ptr %soft, align 4
  %31 = load float, ptr %brightness, align 4
  %32 = load float, ptr %threshold.addr, align 4
  %sub17 = fsub reassoc nnan ninf nsz arcp afn float %31, %32
  %elt.max18 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %30, float %sub17)
  %splat.splatinsert19 = insertelement <3 x float> poison, float %elt.max18, i64 0
  %splat.splat20 = shufflevector <3 x float> %splat.splatinsert19, <3 x float> poison, <3 x i32> zeroinitializer
  %mul21 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %29, %splat.splat20
  %33 = load float, ptr %brightness, align 4
  %elt.max22 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %33, float 0x3EE4F8B580000000)
  %splat.splatinsert23 = insertelement <3 x float> poison, float %elt.max22, i64 0
  %splat.splat24 = shufflevector <3 x float> %splat.splatinsert23, <3 x float> poison, <3 x i32> zeroinitializer
  %div25 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul21, %splat.splat24
  ret <3 x float> %div25
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z7distortDv2_ffDv3_fS_fA3_S_(<2 x float> noundef nofpclass(nan inf) %uv, float noundef nofpclass(nan inf) %aspect, <3 x float> noundef nofpclass(nan inf) %radial, <2 x float> noundef nofpclass(nan inf) %tangential, float noundef nofpclass(nan inf) %dispersion, ptr noalias noundef align 8 %channels) #0 {
entry:
  %uv.addr = alloca <2 x float>, align 8
  %aspect.addr = alloca float, align 4
  %radial.addr = alloca <3 x float>, align 16
  %tangential.addr = alloca <2 x float>, align 8
  %dispersion.addr = alloca float, align 4
  %p = alloca <2 x float>, align 8
  %r2 = alloca float, align 4
  %q = alloca <2 x float>, align 8
  %c = alloca i32, align 4
  store <2 x float> %uv, ptr %uv.addr, align 8
  store float %aspect, ptr %aspect.addr, align 4
  store <3 x float> %radial, ptr %radial.addr, align 16
  store <2 x float> %tangential, ptr %tangential.addr, align 8
  store float %dispersion, ptr %dispersion.addr, align 4
  %0 = load <2 x float>, ptr %uv.addr, align 8
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %0, splat (float 5.000000e-01)
  %1 = load float, ptr %aspect.addr, align 4
  %vecinit = insertelement <2 x float> poison, float %1, i32 0
  %vecinit1 = insertelement <2 x float> %vecinit, float 1.000000e+00, i32 1
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub, %vecinit1
  store <2 x float> %mul, ptr %p, align 8
  %2 = load <2 x float>, ptr %p, align 8
  %3 = load <2 x float>, ptr %p, align 8
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %2, <2 x float> %3)
  store float %hlsl.dot, ptr %r2, align 4
  %4 = load <2 x float>, ptr %p, align 8
  %5 = load <3 x float>, ptr %radial.addr, align 16
  %6 = extractelement <3 x float> %5, i32 0
  %7 = load float, ptr %r2, align 4
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %6, %7
  %add = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul2
  %8 = load <3 x float>, ptr %radial.addr, align 16
  %9 = extractelement <3 x float> %8, i32 1
  %10 = load float, ptr %r2, align 4
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float %9, %10
  %11 = load float, ptr %r2, align 4
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %mul3, %11
  %add5 = fadd reassoc nnan ninf nsz arcp afn float %add, %mul4
  %12 = load <3 x float>, ptr %radial.addr, align 16
  %13 = extractelement <3 x float> %12, i32 2
  %14 = load float, ptr %r2, align 4
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %13, %14
  %15 = load float, ptr %r2, align 4
  %mul7 = fmul reassoc nnan ninf nsz arcp afn float %mul6, %15
  %16 = load float, ptr %r2, align 4
  %mul8 = fmul reassoc nnan ninf nsz arcp afn float %mul7, %16
  %add9 = fadd reassoc nnan ninf nsz arcp afn float %add5, %mul8
  %splat.splatinsert = insertelement <2 x float> poison, float %add9, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %4, %splat.splat
  store <2 x float> %mul10, ptr %q, align 8
  %17 = load <2 x float>, ptr %tangential.addr, align 8
  %18 = extractelement <2 x float> %17, i32 0
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %18
  %19 = load <2 x float>, ptr %p, align 8
  %20 = extractelement <2 x float> %19, i32 0
  %mul12 = fmul reassoc nnan ninf nsz arcp afn float %mul11, %20
  %21 = load <2 x float>, ptr %p, align 8
  %22 = extractelement <2 x float> %21, i32 1
  %mul13 = fmul reassoc nnan ninf nsz arcp afn float %mul12, %22
  %23 = load <2 x float>, ptr %tangential.addr, align 8
  %24 = extractelement <2 x float> %23, i32 1
  %25 = load float, ptr %r2, align 4
  %26 = load <2 x float>, ptr %p, align 8
  %27 = extractelement <2 x float> %26, i32 0
  %mul14 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %27
  %28 = load <2 x float>, ptr %p, align 8
  %29 = extractelement <2 x float> %28, i32 0
  %mul15 = fmul reassoc nnan ninf nsz arcp afn float %mul14, %29
  %add16 = fadd reassoc nnan ninf nsz arcp afn float %25, %mul15
  %mul17 = fmul reassoc nnan ninf nsz arcp afn float %24, %add16
  %add18 = fadd reassoc nnan ninf nsz arcp afn float %mul13, %mul17
  %30 = load <2 x float>, ptr %q, align 8
  %31 = extractelement <2 x float> %30, i32 0
  %add19 = fadd reassoc nnan ninf nsz arcp afn float %31, %add18
  store float %add19, ptr %q, align 4
  %32 = load <2 x float>, ptr %tangential.addr, align 8
  %33 = extractelement <2 x float> %32, i32 1
  %mul20 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %33
  %34 = load <2 x float>, ptr %p, align 8
  %35 = extractelement <2 x float> %34, i32 0
  %mul21 = fmul reassoc nnan ninf nsz arcp afn float %mul20, %35
  %36 = load <2 x float>, ptr %p, align 8
  %37 = extractelement <2 x float> %36, i32 1
  %mul22 = fmul reassoc nnan ninf nsz arcp afn float %mul21, %37
  %38 = load <2 x float>, ptr %tangential.addr, align 8
  %39 = extractelement <2 x float> %38, i32 0
  %40 = load float, ptr %r2, align 4
  %41 = load <2 x float>, ptr %p, align 8
  %42 = extractelement <2 x float> %41, i32 1
  %mul23 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %42
  %43 = load <2 x float>, ptr %p, align 8
  %44 = extractelement <2 x float> %43, i32 1
  %mul24 = fmul reassoc nnan ninf nsz arcp afn float %mul23, %44
  %add25 = fadd reassoc nnan ninf nsz arcp afn float %40, %mul24
  %mul26 = fmul reassoc nnan ninf nsz arcp afn float %39, %add25
  %add27 = fadd reassoc nnan ninf nsz arcp afn float %mul22, %mul26
  %45 = load <2 x float>, ptr %q, align 8
  %46 = extractelement <2 x float> %45, i32 1
  %add28 = fadd reassoc nnan ninf nsz arcp afn float %46, %add27
  %47 = getelementptr <2 x float>, ptr %q, i32 0, i32 1
  store float %add28, ptr %47, align 4
  store i32 0, ptr %c, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %48 = load i32, ptr %c, align 4
  %cmp = icmp slt i32 %48, 3
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %49 = load <2 x float>, ptr %q, align 8
  %50 = load i32, ptr %c, align 4
  %sub29 = sub nsw i32 %50, 1
  %conv = sitofp i32 %sub29 to float
  %51 = load float, ptr %dispersion.addr, align 4
  %mul30 = fmul reassoc nnan ninf nsz arcp afn float %conv, %51
  %52 = load float, ptr %r2, align 4
  %mul31 = fmul reassoc nnan ninf nsz arcp afn float %mul30, %52
  %add32 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul31
  %splat.splatinsert33 = insertelement <2 x float> poison, float %add32, i64 0
  %splat.splat34 = shufflevector <2 x float> %splat.splatinsert33, <2 x float> poison, <2 x i32> zeroinitializer
  %mul35 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %49, %splat.splat34
  %53 = load float, ptr %aspect.addr, align 4
  %vecinit36 = insertelement <2 x float> poison, float %53, i32 0
  %vecinit37 = insertelement <2 x float> %vecinit36, float 1.000000e+00, i32 1
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %mul35, %vecinit37
  %add38 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %div, splat (float 5.000000e-01)
  %54 = load i32, ptr %c, align 4
  %arrayidx = getelementptr inbounds [3 x <2 x float>], ptr %channels, i32 0, i32 %54
  store <2 x float> %add38, ptr %arrayidx, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %55 = load i32, ptr %c, align 4
  %inc = add nsw i32 %55, 1
  store i32 %inc, ptr %c, align 4
  br label %for.cond, !llvm.loop !7

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z8vignetteDv3_fDv2_fffS_(<3 x float> noundef nofpclass(nan inf) %colour, <2 x float> noundef nofpclass(nan inf) %uv, float noundef nofpclass(nan inf) %aspect, float noundef nofpclass(nan inf) %strength, <3 x float> noundef nofpclass(nan inf) %tint) #0 {
entry:
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %colour.addr = alloca <3 x float>, align 16
  %uv.addr = alloca <2 x float>, align 8
  %aspect.addr = alloca float, align 4
  %strength.addr = alloca float, align 4
  %tint.addr = alloca <3 x float>, align 16
  %p = alloca <2 x float>, align 8
  %cosine = alloca float, align 4
  store <3 x float> %colour, ptr %colour.addr, align 16
  store <2 x float> %uv, ptr %uv.addr, align 8
  store float %aspect, ptr %aspect.addr, align 4
  store float %strength, ptr %strength.addr, align 4
  store <3 x float> %tint, ptr %tint.addr, align 16
  %0 = load <2 x float>, ptr %uv.addr, align 8
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %0, splat (float 5.000000e-01)
  %1 = load float, ptr %aspect.addr, align 4
  %vecinit = insertelement <2 x float> poison, float %1, i32 0
  %vecinit1 = insertelement <2 x float> %vecinit, float 1.000000e+00, i32 1
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub, %vecinit1
  %2 = load float, ptr %strength.addr, align 4
  %splat.splatinsert = insertelement <2 x float> poison, float %2, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %mul, %splat.splat
  store <2 x float> %mul2, ptr %p, align 8
  %3 = load <2 x float>, ptr %p, align 8
  %4 = load <2 x float>, ptr %p, align 8
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %3, <2 x float> %4)
  %add = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %hlsl.dot
  %hlsl.rsqrt = call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %add)
  store float %hlsl.rsqrt, ptr %cosine, align 4
  %5 = load <3 x float>, ptr %colour.addr, align 16
  %6 = load <3 x float>, ptr %tint.addr, align 16
  %7 = load float, ptr %cosine, align 4
  %8 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %7, float 4.000000e+00)
  store <3 x float> %6, ptr %a.addr.i, align 16
  store <3 x float> splat (float 1.000000e+00), ptr %b.addr.i, align 16
  store float %8, ptr %t.addr.i, align 4
  %9 = load <3 x float>, ptr %a.addr.i, align 16
  %10 = load <3 x float>, ptr %b.addr.i, align 16
  %11 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %11, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %9, <3 x float> %10, <3 x float> %splat.splat.i)
  %mul3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %5, %hlsl.lerp.i
  ret <3 x float> %mul3
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.rsqrt.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
