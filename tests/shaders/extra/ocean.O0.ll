; ModuleID = 'extra/ocean.hlsl'
source_filename = "extra/ocean.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Wave = type { <2 x float>, float, float }
%struct.Surface = type { <3 x float>, [4 x i8], <3 x float>, [4 x i8], <3 x float>, [4 x i8] }

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z7addWave4WaveDv2_ffR7Surface(ptr noundef byval(%struct.Wave) align 1 %w, <2 x float> noundef nofpclass(nan inf) %xz, float noundef nofpclass(nan inf) %time, ptr noalias noundef nonnull align 1 dereferenceable(48) %s) #0 {
entry:
  %xz.addr = alloca <2 x float>, align 8
  %time.addr = alloca float, align 4
  %s.addr = alloca ptr, align 4
  %k = alloca float, align 4
  %d = alloca <2 x float>, align 8
  %phase = alloca float, align 4
  %height = alloca float, align 4
  store <2 x float> %xz, ptr %xz.addr, align 8
  store float %time, ptr %time.addr, align 4
  store ptr %s, ptr %s.addr, align 4
  %wavelength = getelementptr inbounds nuw %struct.Wave, ptr %w, i32 0, i32 2
  %0 = load float, ptr %wavelength, align 1
  %div = fdiv reassoc nnan ninf nsz arcp afn float 0x401921FB60000000, %0
  store float %div, ptr %k, align 4
  %direction = getelementptr inbounds nuw %struct.Wave, ptr %w, i32 0, i32 0
  %1 = load <2 x float>, ptr %direction, align 1
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.normalize.v2f32(<2 x float> %1)
  store <2 x float> %hlsl.normalize, ptr %d, align 8
  %2 = load float, ptr %k, align 4
  %3 = load <2 x float>, ptr %d, align 8
  %4 = load <2 x float>, ptr %xz.addr, align 8
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %3, <2 x float> %4)
  %5 = load float, ptr %k, align 4
  %div1 = fdiv reassoc nnan ninf nsz arcp afn float 0x40239EB860000000, %5
  %6 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %div1)
  %7 = load float, ptr %time.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %6, %7
  %sub = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot, %mul
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %2, %sub
  store float %mul2, ptr %phase, align 4
  %steepness = getelementptr inbounds nuw %struct.Wave, ptr %w, i32 0, i32 1
  %8 = load float, ptr %steepness, align 1
  %9 = load float, ptr %k, align 4
  %div3 = fdiv reassoc nnan ninf nsz arcp afn float %8, %9
  store float %div3, ptr %height, align 4
  %10 = load <2 x float>, ptr %d, align 8
  %11 = extractelement <2 x float> %10, i32 0
  %12 = load float, ptr %height, align 4
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %11, %12
  %13 = load float, ptr %phase, align 4
  %14 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %13)
  %mul5 = fmul reassoc nnan ninf nsz arcp afn float %mul4, %14
  %vecinit = insertelement <3 x float> poison, float %mul5, i32 0
  %15 = load float, ptr %height, align 4
  %16 = load float, ptr %phase, align 4
  %17 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %16)
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %15, %17
  %vecinit7 = insertelement <3 x float> %vecinit, float %mul6, i32 1
  %18 = load <2 x float>, ptr %d, align 8
  %19 = extractelement <2 x float> %18, i32 1
  %20 = load float, ptr %height, align 4
  %mul8 = fmul reassoc nnan ninf nsz arcp afn float %19, %20
  %21 = load float, ptr %phase, align 4
  %22 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %21)
  %mul9 = fmul reassoc nnan ninf nsz arcp afn float %mul8, %22
  %vecinit10 = insertelement <3 x float> %vecinit7, float %mul9, i32 2
  %23 = load ptr, ptr %s.addr, align 4, !nonnull !4
  %position = getelementptr inbounds nuw %struct.Surface, ptr %23, i32 0, i32 0
  %24 = load <3 x float>, ptr %position, align 1
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %24, %vecinit10
  store <3 x float> %add, ptr %position, align 1
  %25 = load <2 x float>, ptr %d, align 8
  %26 = extractelement <2 x float> %25, i32 0
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %26
  %27 = load <2 x float>, ptr %d, align 8
  %28 = extractelement <2 x float> %27, i32 0
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float %fneg, %28
  %steepness12 = getelementptr inbounds nuw %struct.Wave, ptr %w, i32 0, i32 1
  %29 = load float, ptr %steepness12, align 1
  %mul13 = fmul reassoc nnan ninf nsz arcp afn float %mul11, %29
  %30 = load float, ptr %phase, align 4
  %31 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %30)
  %mul14 = fmul reassoc nnan ninf nsz arcp afn float %mul13, %31
  %vecinit15 = insertelement <3 x float> poison, float %mul14, i32 0
  %32 = load <2 x float>, ptr %d, align 8
  %33 = extractelement <2 x float> %32, i32 0
  %steepness16 = getelementptr inbounds nuw %struct.Wave, ptr %w, i32 0, i32 1
  %34 = load float, ptr %steepness16, align 1
  %mul17 = fmul reassoc nnan ninf nsz arcp afn float %33, %34
  %35 = load float, ptr %phase, align 4
  %36 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %35)
  %mul18 = fmul reassoc nnan ninf nsz arcp afn float %mul17, %36
  %vecinit19 = insertelement <3 x float> %vecinit15, float %mul18, i32 1
  %37 = load <2 x float>, ptr %d, align 8
  %38 = extractelement <2 x float> %37, i32 0
  %fneg20 = fneg reassoc nnan ninf nsz arcp afn float %38
  %39 = load <2 x float>, ptr %d, align 8
  %40 = extractelement <2 x float> %39, i32 1
  %mul21 = fmul reassoc nnan ninf nsz arcp afn float %fneg20, %40
  %steepness22 = getelementptr inbounds nuw %struct.Wave, ptr %w, i32 0, i32 1
  %41 = load float, ptr %steepness22, align 1
  %mul23 = fmul reassoc nnan ninf nsz arcp afn float %mul21, %41
  %42 = load float, ptr %phase, align 4
  %43 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %42)
  %mul24 = fmul reassoc nnan ninf nsz arcp afn float %mul23, %43
  %vecinit25 = insertelement <3 x float> %vecinit19, float %mul24, i32 2
  %44 = load ptr, ptr %s.addr, align 4, !nonnull !4
  %tangent = getelementptr inbounds nuw %struct.Surface, ptr %44, i32 0, i32 2
  %45 = load <3 x float>, ptr %tangent, align 1
  %add26 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %45, %vecinit25
  store <3 x float> %add26, ptr %tangent, align 1
  %46 = load <2 x float>, ptr %d, align 8
  %47 = extractelement <2 x float> %46, i32 0
  %fneg27 = fneg reassoc nnan ninf nsz arcp afn float %47
  %48 = load <2 x float>, ptr %d, align 8
  %49 = extractelement <2 x float> %48, i32 1
  %mul28 = fmul reassoc nnan ninf nsz arcp afn float %fneg27, %49
  %steepness29 = getelementptr inbounds nuw %struct.Wave, ptr %w, i32 0, i32 1
  %50 = load float, ptr %steepness29, align 1
  %mul30 = fmul reassoc nnan ninf nsz arcp afn float %mul28, %50
  %51 = load float, ptr %phase, align 4
  %52 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %51)
  %mul31 = fmul reassoc nnan ninf nsz arcp afn float %mul30, %52
  %vecinit32 = insertelement <3 x float> poison, float %mul31, i32 0
  %53 = load <2 x float>, ptr %d, align 8
  %54 = extractelement <2 x float> %53, i32 1
  %steepness33 = getelementptr inbounds nuw %struct.Wave, ptr %w, i32 0, i32 1
  %55 = load float, ptr %steepness33, align 1
  %mul34 = fmul reassoc nnan ninf nsz arcp afn float %54, %55
  %56 = load float, ptr %phase, align 4
  %57 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %56)
  %mul35 = fmul reassoc nnan ninf nsz arcp afn float %mul34, %57
  %vecinit36 = insertelement <3 x float> %vecinit32, float %mul35, i32 1
  %58 = load <2 x float>, ptr %d, align 8
  %59 = extractelement <2 x float> %58, i32 1
  %fneg37 = fneg reassoc nnan ninf nsz arcp afn float %59
  %60 = load <2 x float>, ptr %d, align 8
  %61 = extractelement <2 x float> %60, i32 1
  %mul38 = fmul reassoc nnan ninf nsz arcp afn float %fneg37, %61
  %steepness39 = getelementptr inbounds nuw %struct.Wave, ptr %w, i32 0, i32 1
  %62 = load float, ptr %steepness39, align 1
  %mul40 = fmul reassoc nnan ninf nsz arcp afn float %mul38, %62
  %63 = load float, ptr %phase, align 4
  %64 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %63)
  %mul41 = fmul reassoc nnan ninf nsz arcp afn float %mul40, %64
  %vecinit42 = insertelement <3 x float> %vecinit36, float %mul41, i32 2
  %65 = load ptr, ptr %s.addr, align 4, !nonnull !4
  %binormal = getelementptr inbounds nuw %struct.Surface, ptr %65, i32 0, i32 4
  %66 = load <3 x float>, ptr %binormal, align 1
  %add43 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %66, %vecinit42
  store <3 x float> %add43, ptr %binormal, align 1
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.normalize.v2f32(<2 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z8displaceA4_4WaveiDv3_ffRS1_(ptr noundef byval([4 x %struct.Wave]) align 1 %waves, i32 noundef %count, <3 x float> noundef nofpclass(nan inf) %rest, float noundef nofpclass(nan inf) %time, ptr noalias noundef nonnull align 16 dereferenceable(16) %normal) #0 {
entry:
  %xz.addr.i = alloca <2 x float>, align 8
  %time.addr.i = alloca float, align 4
  %s.addr.i = alloca ptr, align 4
  %k.i = alloca float, align 4
  %d.i = alloca <2 x float>, align 8
  %phase.i = alloca float, align 4
  %height.i = alloca float, align 4
  %agg.tmp27 = alloca %struct.Wave, align 8
  %count.addr = alloca i32, align 4
  %rest.addr = alloca <3 x float>, align 16
  %time.addr = alloca float, align 4
  %normal.addr = alloca ptr, align 4
  %s = alloca %struct.Surface, align 1
  %ref.tmp = alloca <3 x float>, align 16
  %ref.tmp7 = alloca <3 x float>, align 16
  %ref.tmp10 = alloca <3 x float>, align 16
  %ref.tmp13 = alloca <3 x float>, align 16
  %ref.tmp16 = alloca <3 x float>, align 16
  %ref.tmp19 = alloca <3 x float>, align 16
  %i = alloca i32, align 4
  %agg.tmp = alloca %struct.Wave, align 1
  %tmp = alloca %struct.Surface, align 1
  store i32 %count, ptr %count.addr, align 4
  store <3 x float> %rest, ptr %rest.addr, align 16
  store float %time, ptr %time.addr, align 4
  store ptr %normal, ptr %normal.addr, align 4
  %position = getelementptr inbounds nuw %struct.Surface, ptr %s, i32 0, i32 0
  %0 = load <3 x float>, ptr %rest.addr, align 16
  %vecext = extractelement <3 x float> %0, i64 0
  %vecinit = insertelement <3 x float> poison, float %vecext, i32 0
  %1 = load <3 x float>, ptr %rest.addr, align 16
  %vecext1 = extractelement <3 x float> %1, i64 1
  %vecinit2 = insertelement <3 x float> %vecinit, float %vecext1, i32 1
  %2 = load <3 x float>, ptr %rest.addr, align 16
  %vecext3 = extractelement <3 x float> %2, i64 2
  %vecinit4 = insertelement <3 x float> %vecinit2, float %vecext3, i32 2
  store <3 x float> %vecinit4, ptr %position, align 1
  %tangent = getelementptr inbounds nuw %struct.Surface, ptr %s, i32 0, i32 2
  store <3 x float> <float 1.000000e+00, float 0.000000e+00, float 0.000000e+00>, ptr %ref.tmp, align 16
  %3 = load <3 x float>, ptr %ref.tmp, align 16
  %vecext5 = extractelement <3 x float> %3, i64 0
  %vecinit6 = insertelement <3 x float> poison, float %vecext5, i32 0
  store <3 x float> <float 1.000000e+00, float 0.000000e+00, float 0.000000e+00>, ptr %ref.tmp7, align 16
  %4 = load <3 x float>, ptr %ref.tmp7, align 16
  %vecext8 = extractelement <3 x float> %4, i64 1
  %vecinit9 = insertelement <3 x float> %vecinit6, float %vecext8, i32 1
  store <3 x float> <float 1.000000e+00, float 0.000000e+00, float 0.000000e+00>, ptr %ref.tmp10, align 16
  %5 = load <3 x float>, ptr %ref.tmp10, align 16
  %vecext11 = extractelement <3 x float> %5, i64 2
  %vecinit12 = insertelement <3 x float> %vecinit9, float %vecext11, i32 2
  store <3 x float> %vecinit12, ptr %tangent, align 1
  %binormal = getelementptr inbounds nuw %struct.Surface, ptr %s, i32 0, i32 4
  store <3 x float> <float 0.000000e+00, float 0.000000e+00, float 1.000000e+00>, ptr %ref.tmp13, align 16
  %6 = load <3 x float>, ptr %ref.tmp13, align 16
  %vecext14 = extractelement <3 x float> %6, i64 0
  %vecinit15 = insertelement <3 x float> poison, float %vecext14, i32 0
  store <3 x float> <float 0.000000e+00, float 0.000000e+00, float 1.000000e+00>, ptr %ref.tmp16, align 16
  %7 = load <3 x float>, ptr %ref.tmp16, align 16
  %vecext17 = extractelement <3 x float> %7, i64 1
  %vecinit18 = insertelement <3 x float> %vecinit15, float %vecext17, i32 1
  store <3 x float> <float 0.000000e+00, float 0.000000e+00, float 1.000000e+00>, ptr %ref.tmp19, align 16
  %8 = load <3 x float>, ptr %ref.tmp19, align 16
  %vecext20 = extractelement <3 x float> %8, i64 2
  %vecinit21 = insertelement <3 x float> %vecinit18, float %vecext20, i32 2
  store <3 x float> %vecinit21, ptr %binormal, align 1
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %9 = load i32, ptr %i, align 4
  %10 = load i32, ptr %count.addr, align 4
  %elt.min = call i32 @llvm.smin.i32(i32 %10, i32 4)
  %cmp = icmp slt i32 %9, %elt.min
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %11 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [4 x %struct.Wave], ptr %waves, i32 0, i32 %11
  %wavelength = getelementptr inbounds nuw %struct.Wave, ptr %arrayidx, i32 0, i32 2
  %12 = load float, ptr %wavelength, align 1
  %cmp22 = fcmp reassoc nnan ninf nsz arcp afn ole float %12, 0.000000e+00
  br i1 %cmp22, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  br label %for.inc

if.end:                                           ; preds = %for.body
  %13 = load i32, ptr %i, align 4
  %arrayidx23 = getelementptr inbounds [4 x %struct.Wave], ptr %waves, i32 0, i32 %13
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.tmp, ptr align 1 %arrayidx23, i32 16, i1 false)
  %14 = load <3 x float>, ptr %rest.addr, align 16
  %15 = shufflevector <3 x float> %14, <3 x float> poison, <2 x i32> <i32 0, i32 2>
  %16 = load float, ptr %time.addr, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %tmp, ptr align 1 %s, i32 48, i1 false)
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %agg.tmp27, ptr align 1 %agg.tmp, i64 16, i1 false)
  store <2 x float> %15, ptr %xz.addr.i, align 8, !noalias !5
  store float %16, ptr %time.addr.i, align 4, !noalias !5
  store ptr %tmp, ptr %s.addr.i, align 4, !noalias !5
  %wavelength.i = getelementptr inbounds nuw %struct.Wave, ptr %agg.tmp27, i32 0, i32 2
  %17 = load float, ptr %wavelength.i, align 1, !noalias !5
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float 0x401921FB60000000, %17
  store float %div.i, ptr %k.i, align 4, !noalias !5
  %18 = load <2 x float>, ptr %agg.tmp27, align 1, !noalias !5
  %hlsl.normalize.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.normalize.v2f32(<2 x float> %18)
  store <2 x float> %hlsl.normalize.i, ptr %d.i, align 8, !noalias !5
  %19 = load float, ptr %k.i, align 4, !noalias !5
  %20 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %21 = load <2 x float>, ptr %xz.addr.i, align 8, !noalias !5
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %20, <2 x float> %21)
  %22 = load float, ptr %k.i, align 4, !noalias !5
  %div1.i = fdiv reassoc nnan ninf nsz arcp afn float 0x40239EB860000000, %22
  %23 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %div1.i)
  %24 = load float, ptr %time.addr.i, align 4, !noalias !5
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %23, %24
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot.i, %mul.i
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float %19, %sub.i
  store float %mul2.i, ptr %phase.i, align 4, !noalias !5
  %steepness.i = getelementptr inbounds nuw %struct.Wave, ptr %agg.tmp27, i32 0, i32 1
  %25 = load float, ptr %steepness.i, align 1, !noalias !5
  %26 = load float, ptr %k.i, align 4, !noalias !5
  %div3.i = fdiv reassoc nnan ninf nsz arcp afn float %25, %26
  store float %div3.i, ptr %height.i, align 4, !noalias !5
  %27 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %28 = extractelement <2 x float> %27, i32 0
  %29 = load float, ptr %height.i, align 4, !noalias !5
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %28, %29
  %30 = load float, ptr %phase.i, align 4, !noalias !5
  %31 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %30)
  %mul5.i = fmul reassoc nnan ninf nsz arcp afn float %mul4.i, %31
  %vecinit.i = insertelement <3 x float> poison, float %mul5.i, i32 0
  %32 = load float, ptr %height.i, align 4, !noalias !5
  %33 = load float, ptr %phase.i, align 4, !noalias !5
  %34 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %33)
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn float %32, %34
  %vecinit7.i = insertelement <3 x float> %vecinit.i, float %mul6.i, i32 1
  %35 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %36 = extractelement <2 x float> %35, i32 1
  %37 = load float, ptr %height.i, align 4, !noalias !5
  %mul8.i = fmul reassoc nnan ninf nsz arcp afn float %36, %37
  %38 = load float, ptr %phase.i, align 4, !noalias !5
  %39 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %38)
  %mul9.i = fmul reassoc nnan ninf nsz arcp afn float %mul8.i, %39
  %vecinit10.i = insertelement <3 x float> %vecinit7.i, float %mul9.i, i32 2
  %40 = load ptr, ptr %s.addr.i, align 4, !noalias !5, !nonnull !4
  %41 = load <3 x float>, ptr %40, align 1
  %add.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %41, %vecinit10.i
  store <3 x float> %add.i, ptr %40, align 1
  %42 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %43 = extractelement <2 x float> %42, i32 0
  %fneg.i = fneg reassoc nnan ninf nsz arcp afn float %43
  %44 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %45 = extractelement <2 x float> %44, i32 0
  %mul11.i = fmul reassoc nnan ninf nsz arcp afn float %fneg.i, %45
  %steepness12.i = getelementptr inbounds nuw %struct.Wave, ptr %agg.tmp27, i32 0, i32 1
  %46 = load float, ptr %steepness12.i, align 1, !noalias !5
  %mul13.i = fmul reassoc nnan ninf nsz arcp afn float %mul11.i, %46
  %47 = load float, ptr %phase.i, align 4, !noalias !5
  %48 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %47)
  %mul14.i = fmul reassoc nnan ninf nsz arcp afn float %mul13.i, %48
  %vecinit15.i = insertelement <3 x float> poison, float %mul14.i, i32 0
  %49 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %50 = extractelement <2 x float> %49, i32 0
  %steepness16.i = getelementptr inbounds nuw %struct.Wave, ptr %agg.tmp27, i32 0, i32 1
  %51 = load float, ptr %steepness16.i, align 1, !noalias !5
  %mul17.i = fmul reassoc nnan ninf nsz arcp afn float %50, %51
  %52 = load float, ptr %phase.i, align 4, !noalias !5
  %53 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %52)
  %mul18.i = fmul reassoc nnan ninf nsz arcp afn float %mul17.i, %53
  %vecinit19.i = insertelement <3 x float> %vecinit15.i, float %mul18.i, i32 1
  %54 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %55 = extractelement <2 x float> %54, i32 0
  %fneg20.i = fneg reassoc nnan ninf nsz arcp afn float %55
  %56 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %57 = extractelement <2 x float> %56, i32 1
  %mul21.i = fmul reassoc nnan ninf nsz arcp afn float %fneg20.i, %57
  %steepness22.i = getelementptr inbounds nuw %struct.Wave, ptr %agg.tmp27, i32 0, i32 1
  %58 = load float, ptr %steepness22.i, align 1, !noalias !5
  %mul23.i = fmul reassoc nnan ninf nsz arcp afn float %mul21.i, %58
  %59 = load float, ptr %phase.i, align 4, !noalias !5
  %60 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %59)
  %mul24.i = fmul reassoc nnan ninf nsz arcp afn float %mul23.i, %60
  %vecinit25.i = insertelement <3 x float> %vecinit19.i, float %mul24.i, i32 2
  %61 = load ptr, ptr %s.addr.i, align 4, !noalias !5, !nonnull !4
  %tangent.i = getelementptr inbounds nuw %struct.Surface, ptr %61, i32 0, i32 2
  %62 = load <3 x float>, ptr %tangent.i, align 1
  %add26.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %62, %vecinit25.i
  store <3 x float> %add26.i, ptr %tangent.i, align 1
  %63 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %64 = extractelement <2 x float> %63, i32 0
  %fneg27.i = fneg reassoc nnan ninf nsz arcp afn float %64
  %65 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %66 = extractelement <2 x float> %65, i32 1
  %mul28.i = fmul reassoc nnan ninf nsz arcp afn float %fneg27.i, %66
  %steepness29.i = getelementptr inbounds nuw %struct.Wave, ptr %agg.tmp27, i32 0, i32 1
  %67 = load float, ptr %steepness29.i, align 1, !noalias !5
  %mul30.i = fmul reassoc nnan ninf nsz arcp afn float %mul28.i, %67
  %68 = load float, ptr %phase.i, align 4, !noalias !5
  %69 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %68)
  %mul31.i = fmul reassoc nnan ninf nsz arcp afn float %mul30.i, %69
  %vecinit32.i = insertelement <3 x float> poison, float %mul31.i, i32 0
  %70 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %71 = extractelement <2 x float> %70, i32 1
  %steepness33.i = getelementptr inbounds nuw %struct.Wave, ptr %agg.tmp27, i32 0, i32 1
  %72 = load float, ptr %steepness33.i, align 1, !noalias !5
  %mul34.i = fmul reassoc nnan ninf nsz arcp afn float %71, %72
  %73 = load float, ptr %phase.i, align 4, !noalias !5
  %74 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %73)
  %mul35.i = fmul reassoc nnan ninf nsz arcp afn float %mul34.i, %74
  %vecinit36.i = insertelement <3 x float> %vecinit32.i, float %mul35.i, i32 1
  %75 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %76 = extractelement <2 x float> %75, i32 1
  %fneg37.i = fneg reassoc nnan ninf nsz arcp afn float %76
  %77 = load <2 x float>, ptr %d.i, align 8, !noalias !5
  %78 = extractelement <2 x float> %77, i32 1
  %mul38.i = fmul reassoc nnan ninf nsz arcp afn float %fneg37.i, %78
  %steepness39.i = getelementptr inbounds nuw %struct.Wave, ptr %agg.tmp27, i32 0, i32 1
  %79 = load float, ptr %steepness39.i, align 1, !noalias !5
  %mul40.i = fmul reassoc nnan ninf nsz arcp afn float %mul38.i, %79
  %80 = load float, ptr %phase.i, align 4, !noalias !5
  %81 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %80)
  %mul41.i = fmul reassoc nnan ninf nsz arcp afn float %mul40.i, %81
  %vecinit42.i = insertelement <3 x float> %vecinit36.i, float %mul41.i, i32 2
  %82 = load ptr, ptr %s.addr.i, align 4, !noalias !5, !nonnull !4
  %binormal.i = getelementptr inbounds nuw %struct.Surface, ptr %82, i32 0, i32 4
  %83 = load <3 x float>, ptr %binormal.i, align 1
  %add43.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %83, %vecinit42.i
  store <3 x float> %add43.i, ptr %binormal.i, align 1
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %s, ptr align 1 %tmp, i32 48, i1 false)
  br label %for.inc

for.inc:                                          ; preds = %if.end, %if.then
  %84 = load i32, ptr %i, align 4
  %inc = add nsw i32 %84, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !8

for.end:                                          ; preds = %for.cond
  %binormal24 = getelementptr inbounds nuw %struct.Surface, ptr %s, i32 0, i32 4
  %85 = load <3 x float>, ptr %binormal24, align 1
  %tangent25 = getelementptr inbounds nuw %struct.Surface, ptr %s, i32 0, i32 2
  %86 = load <3 x float>, ptr %tangent25, align 1
  %hlsl.cross = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %85, <3 x float> %86)
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross)
  %87 = load ptr, ptr %normal.addr, align 4, !nonnull !4, !align !10
  store <3 x float> %hlsl.normalize, ptr %87, align 16
  %position26 = getelementptr inbounds nuw %struct.Surface, ptr %s, i32 0, i32 0
  %88 = load <3 x float>, ptr %position26, align 1
  ret <3 x float> %88
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) float @_Z4foamDv3_fS_ff(<3 x float> noundef nofpclass(nan inf) %tangent, <3 x float> noundef nofpclass(nan inf) %binormal, float noundef nofpclass(nan inf) %depth, float noundef nofpclass(nan inf) %pattern) #0 {
entry:
  %lo.addr.i = alloca float, align 4
  %hi.addr.i = alloca float, align 4
  %x.addr.i = alloca float, align 4
  %t.i = alloca float, align 4
  %tangent.addr = alloca <3 x float>, align 16
  %binormal.addr = alloca <3 x float>, align 16
  %depth.addr = alloca float, align 4
  %pattern.addr = alloca float, align 4
  %fold = alloca float, align 4
  %crest = alloca float, align 4
  %shore = alloca float, align 4
  store <3 x float> %tangent, ptr %tangent.addr, align 16
  store <3 x float> %binormal, ptr %binormal.addr, align 16
  store float %depth, ptr %depth.addr, align 4
  store float %pattern, ptr %pattern.addr, align 4
  %0 = load <3 x float>, ptr %tangent.addr, align 16
  %1 = extractelement <3 x float> %0, i32 0
  %2 = load <3 x float>, ptr %binormal.addr, align 16
  %3 = extractelement <3 x float> %2, i32 2
  %mul = fmul reassoc nnan ninf nsz arcp afn float %1, %3
  %4 = load <3 x float>, ptr %tangent.addr, align 16
  %5 = extractelement <3 x float> %4, i32 2
  %6 = load <3 x float>, ptr %binormal.addr, align 16
  %7 = extractelement <3 x float> %6, i32 0
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %5, %7
  %sub = fsub reassoc nnan ninf nsz arcp afn float %mul, %mul1
  store float %sub, ptr %fold, align 4
  %8 = load float, ptr %fold, align 4
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float 0x3FE3333340000000, %8
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float %sub2, 2.500000e+00
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %mul3)
  store float %hlsl.saturate, ptr %crest, align 4
  %9 = load float, ptr %depth.addr, align 4
  store float 0.000000e+00, ptr %lo.addr.i, align 4
  store float 1.500000e+00, ptr %hi.addr.i, align 4
  store float %9, ptr %x.addr.i, align 4
  %10 = load float, ptr %x.addr.i, align 4
  %11 = load float, ptr %lo.addr.i, align 4
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %10, %11
  %12 = load float, ptr %hi.addr.i, align 4
  %13 = load float, ptr %lo.addr.i, align 4
  %sub1.i = fsub reassoc nnan ninf nsz arcp afn float %12, %13
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %sub.i, %sub1.i
  %hlsl.saturate.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i)
  store float %hlsl.saturate.i, ptr %t.i, align 4
  %14 = load float, ptr %t.i, align 4
  %15 = load float, ptr %t.i, align 4
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %14, %15
  %16 = load float, ptr %t.i, align 4
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %16
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %mul.i, %sub3.i
  %sub4 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul4.i
  store float %sub4, ptr %shore, align 4
  %17 = load float, ptr %crest, align 4
  %18 = load float, ptr %shore, align 4
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %17, float %18)
  %mul5 = fmul reassoc nnan ninf nsz arcp afn float %elt.max, 0x3FF4CCCCC0000000
  %19 = load float, ptr %pattern.addr, align 4
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %19, 0x3FD3333340000000
  %sub7 = fsub reassoc nnan ninf nsz arcp afn float %mul5, %mul6
  %hlsl.saturate8 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %sub7)
  ret float %hlsl.saturate8
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z10shadeWaterDv3_fS_S_S_S_ff(<3 x float> noundef nofpclass(nan inf) %n, <3 x float> noundef nofpclass(nan inf) %view, <3 x float> noundef nofpclass(nan inf) %sun, <3 x float> noundef nofpclass(nan inf) %sky, <3 x float> noundef nofpclass(nan inf) %bed, float noundef nofpclass(nan inf) %depth, float noundef nofpclass(nan inf) %white) #0 {
entry:
  %i.addr.i = alloca <3 x float>, align 16
  %n.addr.i = alloca <3 x float>, align 16
  %a.addr.i16 = alloca <3 x float>, align 16
  %b.addr.i17 = alloca <3 x float>, align 16
  %t.addr.i18 = alloca float, align 4
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %n.addr = alloca <3 x float>, align 16
  %view.addr = alloca <3 x float>, align 16
  %sun.addr = alloca <3 x float>, align 16
  %sky.addr = alloca <3 x float>, align 16
  %bed.addr = alloca <3 x float>, align 16
  %depth.addr = alloca float, align 4
  %white.addr = alloca float, align 4
  %fresnel = alloca float, align 4
  %absorbed = alloca <3 x float>, align 16
  %below = alloca <3 x float>, align 16
  %colour = alloca <3 x float>, align 16
  store <3 x float> %n, ptr %n.addr, align 16
  store <3 x float> %view, ptr %view.addr, align 16
  store <3 x float> %sun, ptr %sun.addr, align 16
  store <3 x float> %sky, ptr %sky.addr, align 16
  store <3 x float> %bed, ptr %bed.addr, align 16
  store float %depth, ptr %depth.addr, align 4
  store float %white, ptr %white.addr, align 4
  %0 = load <3 x float>, ptr %n.addr, align 16
  %1 = load <3 x float>, ptr %view.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %0, <3 x float> %1)
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot)
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %hlsl.saturate
  %2 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %sub, float 5.000000e+00)
  %mul = fmul reassoc nnan ninf nsz arcp afn float 0x3FEF5C2900000000, %2
  %add = fadd reassoc nnan ninf nsz arcp afn float 0x3F947AE140000000, %mul
  store float %add, ptr %fresnel, align 4
  %3 = load float, ptr %depth.addr, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %3, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> <float 0xBFDCCCCCC0000000, float 0xBFAEB851E0000000, float 0xBFA47AE140000000>, %splat.splat
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul1, splat (float 2.000000e+00)
  %4 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.exp.v3f32(<3 x float> %mul2)
  store <3 x float> %4, ptr %absorbed, align 16
  %5 = load <3 x float>, ptr %bed.addr, align 16
  %6 = load <3 x float>, ptr %absorbed, align 16
  %mul3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %5, %6
  %7 = load <3 x float>, ptr %absorbed, align 16
  %sub4 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %7
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <3 x float> <float 0.000000e+00, float 0x3FB70A3D80000000, float 0x3FC70A3D80000000>, %sub4
  %add6 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul3, %mul5
  store <3 x float> %add6, ptr %below, align 16
  %8 = load <3 x float>, ptr %below, align 16
  %9 = load <3 x float>, ptr %sky.addr, align 16
  %10 = load float, ptr %fresnel, align 4
  store <3 x float> %8, ptr %a.addr.i16, align 16
  store <3 x float> %9, ptr %b.addr.i17, align 16
  store float %10, ptr %t.addr.i18, align 4
  %11 = load <3 x float>, ptr %a.addr.i16, align 16
  %12 = load <3 x float>, ptr %b.addr.i17, align 16
  %13 = load float, ptr %t.addr.i18, align 4
  %splat.splatinsert.i19 = insertelement <3 x float> poison, float %13, i64 0
  %splat.splat.i20 = shufflevector <3 x float> %splat.splatinsert.i19, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i21 = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %11, <3 x float> %12, <3 x float> %splat.splat.i20)
  store <3 x float> %hlsl.lerp.i21, ptr %colour, align 16
  %14 = load <3 x float>, ptr %sun.addr, align 16
  %15 = extractelement <3 x float> %14, i32 1
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %15, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %16 = load <3 x float>, ptr %sun.addr, align 16
  %fneg = fneg reassoc nnan ninf nsz arcp afn <3 x float> %16
  %17 = load <3 x float>, ptr %n.addr, align 16
  store <3 x float> %fneg, ptr %i.addr.i, align 16
  store <3 x float> %17, ptr %n.addr.i, align 16
  %18 = load <3 x float>, ptr %i.addr.i, align 16
  %19 = load <3 x float>, ptr %n.addr.i, align 16
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> splat (float 2.000000e+00), %19
  %20 = load <3 x float>, ptr %i.addr.i, align 16
  %21 = load <3 x float>, ptr %n.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %20, <3 x float> %21)
  %splat.splatinsert.i22 = insertelement <3 x float> poison, float %hlsl.dot.i, i64 0
  %splat.splat.i23 = shufflevector <3 x float> %splat.splatinsert.i22, <3 x float> poison, <3 x i32> zeroinitializer
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul.i, %splat.splat.i23
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %18, %mul1.i
  %22 = load <3 x float>, ptr %view.addr, align 16
  %hlsl.dot8 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i, <3 x float> %22)
  %hlsl.saturate9 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %hlsl.dot8)
  %23 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %hlsl.saturate9, float 2.400000e+02)
  %splat.splatinsert10 = insertelement <3 x float> poison, float %23, i64 0
  %splat.splat11 = shufflevector <3 x float> %splat.splatinsert10, <3 x float> poison, <3 x i32> zeroinitializer
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat11, <float 1.000000e+00, float 0x3FECCCCCC0000000, float 0x3FE6666660000000>
  %mul13 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul12, splat (float 8.000000e+00)
  %24 = load <3 x float>, ptr %colour, align 16
  %add14 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %24, %mul13
  store <3 x float> %add14, ptr %colour, align 16
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %25 = load <3 x float>, ptr %colour, align 16
  %26 = load float, ptr %white.addr, align 4
  store <3 x float> %25, ptr %a.addr.i, align 16
  store <3 x float> splat (float 0x3FEE666660000000), ptr %b.addr.i, align 16
  store float %26, ptr %t.addr.i, align 4
  %27 = load <3 x float>, ptr %a.addr.i, align 16
  %28 = load <3 x float>, ptr %b.addr.i, align 16
  %29 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %29, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %27, <3 x float> %28, <3 x float> %splat.splat.i)
  ret <3 x float> %hlsl.lerp.i
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.exp.v3f32(<3 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_Z7addWave4WaveDv2_ffR7Surface: %s"}
!7 = distinct !{!7, !"_Z7addWave4WaveDv2_ffR7Surface"}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{i64 16}
