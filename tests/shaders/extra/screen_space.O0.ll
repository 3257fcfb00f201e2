; ModuleID = 'extra/screen_space.hlsl'
source_filename = "extra/screen_space.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z14resolveHistoryA9_Dv3_fS_Dv2_f(ptr noundef byval([9 x <3 x float>]) align 16 %taps, <3 x float> noundef nofpclass(nan inf) %history, <2 x float> noundef nofpclass(nan inf) %motion) #0 {
entry:
  %v.addr.i = alloca <2 x float>, align 8
  %history.addr = alloca <3 x float>, align 16
  %motion.addr = alloca <2 x float>, align 8
  %mean = alloca <3 x float>, align 16
  %squares = alloca <3 x float>, align 16
  %i = alloca i32, align 4
  %spread = alloca <3 x float>, align 16
  %lo = alloca <3 x float>, align 16
  %hi = alloca <3 x float>, align 16
  %centre = alloca <3 x float>, align 16
  %extent = alloca <3 x float>, align 16
  %units = alloca <3 x float>, align 16
  %outside = alloca float, align 4
  %keep = alloca float, align 4
  %wh = alloca float, align 4
  %wc = alloca float, align 4
  store <3 x float> %history, ptr %history.addr, align 16
  store <2 x float> %motion, ptr %motion.addr, align 8
  store <3 x float> zeroinitializer, ptr %mean, align 16
  store <3 x float> zeroinitializer, ptr %squares, align 16
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 9
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 %1
  %2 = load <3 x float>, ptr %arrayidx, align 16
  %3 = load <3 x float>, ptr %mean, align 16
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %3, %2
  store <3 x float> %add, ptr %mean, align 16
  %4 = load i32, ptr %i, align 4
  %arrayidx1 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 %4
  %5 = load <3 x float>, ptr %arrayidx1, align 16
  %6 = load i32, ptr %i, align 4
  %arrayidx2 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 %6
  %7 = load <3 x float>, ptr %arrayidx2, align 16
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %5, %7
  %8 = load <3 x float>, ptr %squares, align 16
  %add3 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %8, %mul
  store <3 x float> %add3, ptr %squares, align 16
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !4

for.end:                                          ; preds = %for.cond
  %10 = load <3 x float>, ptr %mean, align 16
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %10, splat (float 9.000000e+00)
  store <3 x float> %div, ptr %mean, align 16
  %11 = load <3 x float>, ptr %squares, align 16
  %div4 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %11, splat (float 9.000000e+00)
  %12 = load <3 x float>, ptr %mean, align 16
  %13 = load <3 x float>, ptr %mean, align 16
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %12, %13
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div4, %mul5
  %elt.abs = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %sub)
  %14 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.sqrt.v3f32(<3 x float> %elt.abs)
  %mul6 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %14, splat (float 1.250000e+00)
  store <3 x float> %mul6, ptr %spread, align 16
  %15 = load <3 x float>, ptr %mean, align 16
  %16 = load <3 x float>, ptr %spread, align 16
  %sub7 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %15, %16
  store <3 x float> %sub7, ptr %lo, align 16
  %17 = load <3 x float>, ptr %mean, align 16
  %18 = load <3 x float>, ptr %spread, align 16
  %add8 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %17, %18
  store <3 x float> %add8, ptr %hi, align 16
  %19 = load <3 x float>, ptr %hi, align 16
  %20 = load <3 x float>, ptr %lo, align 16
  %add9 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %19, %20
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <3 x float> splat (float 5.000000e-01), %add9
  store <3 x float> %mul10, ptr %centre, align 16
  %21 = load <3 x float>, ptr %hi, align 16
  %22 = load <3 x float>, ptr %lo, align 16
  %sub11 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %21, %22
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <3 x float> splat (float 5.000000e-01), %sub11
  %add13 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul12, splat (float 0x3F1A36E2E0000000)
  store <3 x float> %add13, ptr %extent, align 16
  %23 = load <3 x float>, ptr %history.addr, align 16
  %24 = load <3 x float>, ptr %centre, align 16
  %sub14 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %23, %24
  %25 = load <3 x float>, ptr %extent, align 16
  %div15 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub14, %25
  %elt.abs16 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div15)
  store <3 x float> %elt.abs16, ptr %units, align 16
  %26 = load <3 x float>, ptr %units, align 16
  %27 = extractelement <3 x float> %26, i32 0
  %28 = load <3 x float>, ptr %units, align 16
  %29 = extractelement <3 x float> %28, i32 1
  %30 = load <3 x float>, ptr %units, align 16
  %31 = extractelement <3 x float> %30, i32 2
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %29, float %31)
  %elt.max17 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %27, float %elt.max)
  store float %elt.max17, ptr %outside, align 4
  %32 = load float, ptr %outside, align 4
  %cmp18 = fcmp reassoc nnan ninf nsz arcp afn ogt float %32, 1.000000e+00
  br i1 %cmp18, label %if.then, label %if.end

if.then:                                          ; preds = %for.end
  %33 = load <3 x float>, ptr %centre, align 16
  %34 = load <3 x float>, ptr %history.addr, align 16
  %35 = load <3 x float>, ptr %centre, align 16
  %sub19 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %34, %35
  %36 = load float, ptr %outside, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %36, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %div20 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub19, %splat.splat
  %add21 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %33, %div20
  store <3 x float> %add21, ptr %history.addr, align 16
  br label %if.end

if.end:                                           ; preds = %if.then, %for.end
  %37 = load <2 x float>, ptr %motion.addr, align 8
  store <2 x float> %37, ptr %v.addr.i, align 8
  %38 = load <2 x float>, ptr %v.addr.i, align 8
  %39 = load <2 x float>, ptr %v.addr.i, align 8
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %38, <2 x float> %39)
  %40 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %div22 = fdiv reassoc nnan ninf nsz arcp afn float %40, 8.000000e+00
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div22)
  %hlsl.lerp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float 0x3FEE666660000000, float 0x3FE6666660000000, float %hlsl.saturate)
  store float %hlsl.lerp, ptr %keep, align 4
  %41 = load float, ptr %keep, align 4
  %42 = load <3 x float>, ptr %history.addr, align 16
  %43 = extractelement <3 x float> %42, i32 1
  %add23 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %43
  %div24 = fdiv reassoc nnan ninf nsz arcp afn float %41, %add23
  store float %div24, ptr %wh, align 4
  %44 = load float, ptr %keep, align 4
  %sub25 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %44
  %arrayidx26 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 4
  %45 = load <3 x float>, ptr %arrayidx26, align 16
  %46 = extractelement <3 x float> %45, i32 1
  %add27 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %46
  %div28 = fdiv reassoc nnan ninf nsz arcp afn float %sub25, %add27
  store float %div28, ptr %wc, align 4
  %47 = load <3 x float>, ptr %history.addr, align 16
  %48 = load float, ptr %wh, align 4
  %splat.splatinsert29 = insertelement <3 x float> poison, float %48, i64 0
  %splat.splat30 = shufflevector <3 x float> %splat.splatinsert29, <3 x float> poison, <3 x i32> zeroinitializer
  %mul31 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %47, %splat.splat30
  %arrayidx32 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 4
  %49 = load <3 x float>, ptr %arrayidx32, align 16
  %50 = load float, ptr %wc, align 4
  %splat.splatinsert33 = insertelement <3 x float> poison, float %50, i64 0
  %splat.splat34 = shufflevector <3 x float> %splat.splatinsert33, <3 x float> poison, <3 x i32> zeroinitializer
  %mul35 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %49, %splat.splat34
  %add36 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul31, %mul35
  %51 = load float, ptr %wh, align 4
  %52 = load float, ptr %wc, align 4
  %add37 = fadd reassoc nnan ninf nsz arcp afn float %51, %52
  %splat.splatinsert38 = insertelement <3 x float> poison, float %add37, i64 0
  %splat.splat39 = shufflevector <3 x float> %splat.splatinsert38, <3 x float> poison, <3 x i32> zeroinitializer
  %div40 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %add36, %splat.splat39
  ret <3 x float> %div40
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.sqrt.v3f32(<3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z13edgeDirectionA9_Dv3_ff(ptr noundef byval([9 x <3 x float>]) align 16 %taps, float noundef nofpclass(nan inf) %threshold) #0 {
entry:
  %v.addr.i65 = alloca <2 x float>, align 8
  %v.addr.i = alloca <2 x float>, align 8
  %retval = alloca <2 x float>, align 8
  %threshold.addr = alloca float, align 4
  %LUMA = alloca <3 x float>, align 16
  %l = alloca [3 x [3 x float]], align 4
  %g = alloca <2 x float>, align 8
  store float %threshold, ptr %threshold.addr, align 4
  store <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>, ptr %LUMA, align 16
  %arrayidx = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 0
  %0 = load <3 x float>, ptr %arrayidx, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %0, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  store float %hlsl.dot, ptr %l, align 4
  %arrayinit.element = getelementptr inbounds float, ptr %l, i32 1
  %arrayidx1 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 1
  %1 = load <3 x float>, ptr %arrayidx1, align 16
  %hlsl.dot2 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %1, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  store float %hlsl.dot2, ptr %arrayinit.element, align 4
  %arrayinit.element3 = getelementptr inbounds float, ptr %l, i32 2
  %arrayidx4 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 2
  %2 = load <3 x float>, ptr %arrayidx4, align 16
  %hlsl.dot5 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %2, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  store float %hlsl.dot5, ptr %arrayinit.element3, align 4
  %arrayinit.element6 = getelementptr inbounds [3 x float], ptr %l, i32 1
  %arrayidx7 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 3
  %3 = load <3 x float>, ptr %arrayidx7, align 16
  %hlsl.dot8 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %3, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  store float %hlsl.dot8, ptr %arrayinit.element6, align 4
  %arrayinit.element9 = getelementptr inbounds float, ptr %arrayinit.element6, i32 1
  %arrayidx10 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 4
  %4 = load <3 x float>, ptr %arrayidx10, align 16
  %hlsl.dot11 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %4, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  store float %hlsl.dot11, ptr %arrayinit.element9, align 4
  %arrayinit.element12 = getelementptr inbounds float, ptr %arrayinit.element6, i32 2
  %arrayidx13 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 5
  %5 = load <3 x float>, ptr %arrayidx13, align 16
  %hlsl.dot14 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %5, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  store float %hlsl.dot14, ptr %arrayinit.element12, align 4
  %arrayinit.element15 = getelementptr inbounds [3 x float], ptr %l, i32 2
  %arrayidx16 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 6
  %6 = load <3 x float>, ptr %arrayidx16, align 16
  %hlsl.dot17 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %6, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  store float %hlsl.dot17, ptr %arrayinit.element15, align 4
  %arrayinit.element18 = getelementptr inbounds float, ptr %arrayinit.element15, i32 1
  %arrayidx19 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 7
  %7 = load <3 x float>, ptr %arrayidx19, align 16
  %hlsl.dot20 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %7, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  store float %hlsl.dot20, ptr %arrayinit.element18, align 4
  %arrayinit.element21 = getelementptr inbounds float, ptr %arrayinit.element15, i32 2
  %arrayidx22 = getelementptr inbounds [9 x <3 x float>], ptr %taps, i32 0, i32 8
  %8 = load <3 x float>, ptr %arrayidx22, align 16
  %hlsl.dot23 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %8, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  store float %hlsl.dot23, ptr %arrayinit.element21, align 4
  %arrayidx24 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 0
  %arrayidx25 = getelementptr inbounds [3 x float], ptr %arrayidx24, i32 0, i32 2
  %9 = load float, ptr %arrayidx25, align 4
  %arrayidx26 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 1
  %arrayidx27 = getelementptr inbounds [3 x float], ptr %arrayidx26, i32 0, i32 2
  %10 = load float, ptr %arrayidx27, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %10
  %add = fadd reassoc nnan ninf nsz arcp afn float %9, %mul
  %arrayidx28 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 2
  %arrayidx29 = getelementptr inbounds [3 x float], ptr %arrayidx28, i32 0, i32 2
  %11 = load float, ptr %arrayidx29, align 4
  %add30 = fadd reassoc nnan ninf nsz arcp afn float %add, %11
  %arrayidx31 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 0
  %arrayidx32 = getelementptr inbounds [3 x float], ptr %arrayidx31, i32 0, i32 0
  %12 = load float, ptr %arrayidx32, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %add30, %12
  %arrayidx33 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 1
  %arrayidx34 = getelementptr inbounds [3 x float], ptr %arrayidx33, i32 0, i32 0
  %13 = load float, ptr %arrayidx34, align 4
  %mul35 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %13
  %sub36 = fsub reassoc nnan ninf nsz arcp afn float %sub, %mul35
  %arrayidx37 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 2
  %arrayidx38 = getelementptr inbounds [3 x float], ptr %arrayidx37, i32 0, i32 0
  %14 = load float, ptr %arrayidx38, align 4
  %sub39 = fsub reassoc nnan ninf nsz arcp afn float %sub36, %14
  %vecinit = insertelement <2 x float> poison, float %sub39, i32 0
  %arrayidx40 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 2
  %arrayidx41 = getelementptr inbounds [3 x float], ptr %arrayidx40, i32 0, i32 0
  %15 = load float, ptr %arrayidx41, align 4
  %arrayidx42 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 2
  %arrayidx43 = getelementptr inbounds [3 x float], ptr %arrayidx42, i32 0, i32 1
  %16 = load float, ptr %arrayidx43, align 4
  %mul44 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %16
  %add45 = fadd reassoc nnan ninf nsz arcp afn float %15, %mul44
  %arrayidx46 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 2
  %arrayidx47 = getelementptr inbounds [3 x float], ptr %arrayidx46, i32 0, i32 2
  %17 = load float, ptr %arrayidx47, align 4
  %add48 = fadd reassoc nnan ninf nsz arcp afn float %add45, %17
  %arrayidx49 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 0
  %arrayidx50 = getelementptr inbounds [3 x float], ptr %arrayidx49, i32 0, i32 0
  %18 = load float, ptr %arrayidx50, align 4
  %sub51 = fsub reassoc nnan ninf nsz arcp afn float %add48, %18
  %arrayidx52 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 0
  %arrayidx53 = getelementptr inbounds [3 x float], ptr %arrayidx52, i32 0, i32 1
  %19 = load float, ptr %arrayidx53, align 4
  %mul54 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %19
  %sub55 = fsub reassoc nnan ninf nsz arcp afn float %sub51, %mul54
  %arrayidx56 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 0
  %arrayidx57 = getelementptr inbounds [3 x float], ptr %arrayidx56, i32 0, i32 2
  %20 = load float, ptr %arrayidx57, align 4
  %sub58 = fsub reassoc nnan ninf nsz arcp afn float %sub55, %20
  %vecinit59 = insertelement <2 x float> %vecinit, float %sub58, i32 1
  store <2 x float> %vecinit59, ptr %g, align 8
  %21 = load <2 x float>, ptr %g, align 8
  store <2 x float> %21, ptr %v.addr.i65, align 8
  %22 = load <2 x float>, ptr %v.addr.i65, align 8
  %23 = load <2 x float>, ptr %v.addr.i65, align 8
  %hlsl.dot.i66 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %22, <2 x float> %23)
  %24 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i66)
  %25 = load float, ptr %threshold.addr, align 4
  %arrayidx60 = getelementptr inbounds [3 x [3 x float]], ptr %l, i32 0, i32 1
  %arrayidx61 = getelementptr inbounds [3 x float], ptr %arrayidx60, i32 0, i32 1
  %26 = load float, ptr %arrayidx61, align 4
  %mul62 = fmul reassoc nnan ninf nsz arcp afn float %25, %26
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %24, %mul62
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store <2 x float> zeroinitializer, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  %27 = load <2 x float>, ptr %g, align 8
  %28 = shufflevector <2 x float> %27, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %mul63 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %28, <float -1.000000e+00, float 1.000000e+00>
  %29 = load <2 x float>, ptr %g, align 8
  store <2 x float> %29, ptr %v.addr.i, align 8
  %30 = load <2 x float>, ptr %v.addr.i, align 8
  %31 = load <2 x float>, ptr %v.addr.i, align 8
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %30, <2 x float> %31)
  %32 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %splat.splatinsert = insertelement <2 x float> poison, float %32, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %mul63, %splat.splat
  store <2 x float> %div, ptr %retval, align 8
  br label %return

return:                                           ; preds = %if.end, %if.then
  %33 = load <2 x float>, ptr %retval, align 8
  ret <2 x float> %33
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z12viewPositionDv2_ffS_Dv4_f(<2 x float> noundef nofpclass(nan inf) %pixel, float noundef nofpclass(nan inf) %depth, <2 x float> noundef nofpclass(nan inf) %size, <4 x float> noundef nofpclass(nan inf) %projection) #0 {
entry:
  %pixel.addr = alloca <2 x float>, align 8
  %depth.addr = alloca float, align 4
  %size.addr = alloca <2 x float>, align 8
  %projection.addr = alloca <4 x float>, align 16
  %ndc = alloca <2 x float>, align 8
  %ref.tmp = alloca <2 x float>, align 8
  %ref.tmp3 = alloca <2 x float>, align 8
  store <2 x float> %pixel, ptr %pixel.addr, align 8
  store float %depth, ptr %depth.addr, align 4
  store <2 x float> %size, ptr %size.addr, align 8
  store <4 x float> %projection, ptr %projection.addr, align 16
  %0 = load <2 x float>, ptr %pixel.addr, align 8
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %0, splat (float 5.000000e-01)
  %1 = load <2 x float>, ptr %size.addr, align 8
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %add, %1
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %div, <float 2.000000e+00, float -2.000000e+00>
  %add1 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, <float -1.000000e+00, float 1.000000e+00>
  store <2 x float> %add1, ptr %ndc, align 8
  %2 = load <2 x float>, ptr %ndc, align 8
  %3 = load <4 x float>, ptr %projection.addr, align 16
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %div2 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %2, %4
  store <2 x float> %div2, ptr %ref.tmp, align 8
  %5 = load <2 x float>, ptr %ref.tmp, align 8
  %vecext = extractelement <2 x float> %5, i64 0
  %vecinit = insertelement <3 x float> poison, float %vecext, i32 0
  %6 = load <2 x float>, ptr %ndc, align 8
  %7 = load <4 x float>, ptr %projection.addr, align 16
  %8 = shufflevector <4 x float> %7, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %div4 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %6, %8
  store <2 x float> %div4, ptr %ref.tmp3, align 8
  %9 = load <2 x float>, ptr %ref.tmp3, align 8
  %vecext5 = extractelement <2 x float> %9, i64 1
  %vecinit6 = insertelement <3 x float> %vecinit, float %vecext5, i32 1
  %vecinit7 = insertelement <3 x float> %vecinit6, float 1.000000e+00, i32 2
  %10 = load <4 x float>, ptr %projection.addr, align 16
  %11 = extractelement <4 x float> %10, i32 3
  %12 = load float, ptr %depth.addr, align 4
  %13 = load <4 x float>, ptr %projection.addr, align 16
  %14 = extractelement <4 x float> %13, i32 2
  %sub = fsub reassoc nnan ninf nsz arcp afn float %12, %14
  %div8 = fdiv reassoc nnan ninf nsz arcp afn float %11, %sub
  %splat.splatinsert = insertelement <3 x float> poison, float %div8, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit7, %splat.splat
  ret <3 x float> %mul9
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) float @_Z6shadowDv3_ffDv4_fA4_S0_A4_A4_ff(<3 x float> noundef nofpclass(nan inf) %light, float noundef nofpclass(nan inf) %viewDepth, <4 x float> noundef nofpclass(nan inf) %splits, ptr noundef byval([4 x <4 x float>]) align 16 %cascades, ptr noundef byval([4 x [4 x float]]) align 4 %depths, float noundef nofpclass(nan inf) %slope) #0 {
entry:
  %retval = alloca float, align 4
  %light.addr = alloca <3 x float>, align 16
  %viewDepth.addr = alloca float, align 4
  %splits.addr = alloca <4 x float>, align 16
  %slope.addr = alloca float, align 4
  %cascade = alloca i32, align 4
  %p = alloca <3 x float>, align 16
  %f = alloca <2 x float>, align 8
  %bias = alloca float, align 4
  %lit = alloca float, align 4
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %wx = alloca float, align 4
  %wy = alloca float, align 4
  store <3 x float> %light, ptr %light.addr, align 16
  store float %viewDepth, ptr %viewDepth.addr, align 4
  store <4 x float> %splits, ptr %splits.addr, align 16
  store float %slope, ptr %slope.addr, align 4
  store i32 0, ptr %cascade, align 4
  %0 = load float, ptr %viewDepth.addr, align 4
  %1 = load <4 x float>, ptr %splits.addr, align 16
  %2 = extractelement <4 x float> %1, i32 0
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %0, %2
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i32 1, ptr %cascade, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %3 = load float, ptr %viewDepth.addr, align 4
  %4 = load <4 x float>, ptr %splits.addr, align 16
  %5 = extractelement <4 x float> %4, i32 1
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %3, %5
  br i1 %cmp1, label %if.then2, label %if.end3

if.then2:                                         ; preds = %if.end
  store i32 2, ptr %cascade, align 4
  br label %if.end3

if.end3:                                          ; preds = %if.then2, %if.end
  %6 = load float, ptr %viewDepth.addr, align 4
  %7 = load <4 x float>, ptr %splits.addr, align 16
  %8 = extractelement <4 x float> %7, i32 2
  %cmp4 = fcmp reassoc nnan ninf nsz arcp afn ogt float %6, %8
  br i1 %cmp4, label %if.then5, label %if.end6

if.then5:                                         ; preds = %if.end3
  store i32 3, ptr %cascade, align 4
  br label %if.end6

if.end6:                                          ; preds = %if.then5, %if.end3
  %9 = load float, ptr %viewDepth.addr, align 4
  %10 = load <4 x float>, ptr %splits.addr, align 16
  %11 = extractelement <4 x float> %10, i32 3
  %cmp7 = fcmp reassoc nnan ninf nsz arcp afn ogt float %9, %11
  br i1 %cmp7, label %if.then8, label %if.end9

if.then8:                                         ; preds = %if.end6
  store float 1.000000e+00, ptr %retval, align 4
  br label %return

if.end9:                                          ; preds = %if.end6
  %12 = load <3 x float>, ptr %light.addr, align 16
  %13 = load i32, ptr %cascade, align 4
  %arrayidx = getelementptr inbounds nuw [4 x <4 x float>], ptr %cascades, i32 0, i32 %13
  %14 = load <4 x float>, ptr %arrayidx, align 16
  %15 = extractelement <4 x float> %14, i32 3
  %splat.splatinsert = insertelement <3 x float> poison, float %15, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %12, %splat.splat
  %16 = load i32, ptr %cascade, align 4
  %arrayidx10 = getelementptr inbounds nuw [4 x <4 x float>], ptr %cascades, i32 0, i32 %16
  %17 = load <4 x float>, ptr %arrayidx10, align 16
  %18 = shufflevector <4 x float> %17, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, %18
  store <3 x float> %add, ptr %p, align 16
  %19 = load <3 x float>, ptr %p, align 16
  %20 = shufflevector <3 x float> %19, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %20, splat (float 1.024000e+03)
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul11, splat (float 5.000000e-01)
  %hlsl.frac = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.frac.v2f32(<2 x float> %sub)
  store <2 x float> %hlsl.frac, ptr %f, align 8
  %21 = load i32, ptr %cascade, align 4
  %add12 = add i32 %21, 1
  %conv = uitofp i32 %add12 to float
  %mul13 = fmul reassoc nnan ninf nsz arcp afn float 0x3F50624DE0000000, %conv
  %22 = load float, ptr %slope.addr, align 4
  %add14 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %22
  %mul15 = fmul reassoc nnan ninf nsz arcp afn float %mul13, %add14
  store float %mul15, ptr %bias, align 4
  store float 0.000000e+00, ptr %lit, align 4
  store i32 -1, ptr %y, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc46, %if.end9
  %23 = load i32, ptr %y, align 4
  %cmp16 = icmp sle i32 %23, 2
  br i1 %cmp16, label %for.body, label %for.end48

for.body:                                         ; preds = %for.cond
  store i32 -1, ptr %x, align 4
  br label %for.cond17

for.cond17:                                       ; preds = %for.inc, %for.body
  %24 = load i32, ptr %x, align 4
  %cmp18 = icmp sle i32 %24, 2
  br i1 %cmp18, label %for.body19, label %for.end

for.body19:                                       ; preds = %for.cond17
  %25 = load i32, ptr %x, align 4
  %cmp20 = icmp eq i32 %25, -1
  br i1 %cmp20, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body19
  %26 = load <2 x float>, ptr %f, align 8
  %27 = extractelement <2 x float> %26, i32 0
  %sub21 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %27
  br label %cond.end25

cond.false:                                       ; preds = %for.body19
  %28 = load i32, ptr %x, align 4
  %cmp22 = icmp eq i32 %28, 2
  br i1 %cmp22, label %cond.true23, label %cond.false24

cond.true23:                                      ; preds = %cond.false
  %29 = load <2 x float>, ptr %f, align 8
  %30 = extractelement <2 x float> %29, i32 0
  br label %cond.end

cond.false24:                                     ; preds = %cond.false
  br label %cond.end

cond.end:                                         ; preds = %cond.false24, %cond.true23
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %30, %cond.true23 ], [ 1.000000e+00, %cond.false24 ]
  br label %cond.end25

cond.end25:                                       ; preds = %cond.end, %cond.true
  %cond26 = phi reassoc nnan ninf nsz arcp afn float [ %sub21, %cond.true ], [ %cond, %cond.end ]
  store float %cond26, ptr %wx, align 4
  %31 = load i32, ptr %y, align 4
  %cmp27 = icmp eq i32 %31, -1
  br i1 %cmp27, label %cond.true28, label %cond.false30

cond.true28:                                      ; preds = %cond.end25
  %32 = load <2 x float>, ptr %f, align 8
  %33 = extractelement <2 x float> %32, i32 1
  %sub29 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %33
  br label %cond.end36

cond.false30:                                     ; preds = %cond.end25
  %34 = load i32, ptr %y, align 4
  %cmp31 = icmp eq i32 %34, 2
  br i1 %cmp31, label %cond.true32, label %cond.false33

cond.true32:                                      ; preds = %cond.false30
  %35 = load <2 x float>, ptr %f, align 8
  %36 = extractelement <2 x float> %35, i32 1
  br label %cond.end34

cond.false33:                                     ; preds = %cond.false30
  br label %cond.end34

cond.end34:                                       ; preds = %cond.false33, %cond.true32
  %cond35 = phi reassoc nnan ninf nsz arcp afn float [ %36, %cond.true32 ], [ 1.000000e+00, %cond.false33 ]
  br label %cond.end36

cond.end36:                                       ; preds = %cond.end34, %cond.true28
  %cond37 = phi reassoc nnan ninf nsz arcp afn float [ %sub29, %cond.true28 ], [ %cond35, %cond.end34 ]
  store float %cond37, ptr %wy, align 4
  %37 = load float, ptr %wx, align 4
  %38 = load float, ptr %wy, align 4
  %mul38 = fmul reassoc nnan ninf nsz arcp afn float %37, %38
  %39 = load <3 x float>, ptr %p, align 16
  %40 = extractelement <3 x float> %39, i32 2
  %41 = load float, ptr %bias, align 4
  %sub39 = fsub reassoc nnan ninf nsz arcp afn float %40, %41
  %42 = load i32, ptr %y, align 4
  %add40 = add nsw i32 %42, 1
  %arrayidx41 = getelementptr inbounds [4 x [4 x float]], ptr %depths, i32 0, i32 %add40
  %43 = load i32, ptr %x, align 4
  %add42 = add nsw i32 %43, 1
  %arrayidx43 = getelementptr inbounds [4 x float], ptr %arrayidx41, i32 0, i32 %add42
  %44 = load float, ptr %arrayidx43, align 4
  %hlsl.step = call reassoc nnan ninf nsz arcp afn float @llvm.dx.step.f32(float %sub39, float %44)
  %mul44 = fmul reassoc nnan ninf nsz arcp afn float %mul38, %hlsl.step
  %45 = load float, ptr %lit, align 4
  %add45 = fadd reassoc nnan ninf nsz arcp afn float %45, %mul44
  store float %add45, ptr %lit, align 4
  br label %for.inc

for.inc:                                          ; preds = %cond.end36
  %46 = load i32, ptr %x, align 4
  %inc = add nsw i32 %46, 1
  store i32 %inc, ptr %x, align 4
  br label %for.cond17, !llvm.loop !7

for.end:                                          ; preds = %for.cond17
  br label %for.inc46

for.inc46:                                        ; preds = %for.end
  %47 = load i32, ptr %y, align 4
  %inc47 = add nsw i32 %47, 1
  store i32 %inc47, ptr %y, align 4
  br label %for.cond, !llvm.loop !8

for.end48:                                        ; preds = %for.cond
  %48 = load float, ptr %lit, align 4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %48, 9.000000e+00
  %49 = load float, ptr %viewDepth.addr, align 4
  %50 = load <4 x float>, ptr %splits.addr, align 16
  %51 = extractelement <4 x float> %50, i32 3
  %mul49 = fmul reassoc nnan ninf nsz arcp afn float 0x3FECCCCCC0000000, %51
  %sub50 = fsub reassoc nnan ninf nsz arcp afn float %49, %mul49
  %52 = load <4 x float>, ptr %splits.addr, align 16
  %53 = extractelement <4 x float> %52, i32 3
  %mul51 = fmul reassoc nnan ninf nsz arcp afn float 0x3FB99999A0000000, %53
  %div52 = fdiv reassoc nnan ninf nsz arcp afn float %sub50, %mul51
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div52)
  %hlsl.lerp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %div, float 1.000000e+00, float %hlsl.saturate)
  store float %hlsl.lerp, ptr %retval, align 4
  br label %return

return:                                           ; preds = %for.end48, %if.then8
  %54 = load float, ptr %retval, align 4
  ret float %54
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.frac.v2f32(<2 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.step.f32(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = distinct !{!4, !5, !6}
!5 = !{!"llvm.loop.mustprogress"}
!6 = !{!"llvm.loop.unroll.disable"}
!7 = distinct !{!7, !5}
!8 = distinct !{!8, !5}
