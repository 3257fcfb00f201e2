; ModuleID = 'blind/smoke_grid.hlsl'
source_filename = "blind/smoke_grid.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Emitter = type <{ <2 x float>, <2 x float>, float, float, float }>

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <4 x float> @_Z6cellAtA36_Dv4_fDv2_i(ptr noundef byval([36 x <4 x float>]) align 16 %cells, <2 x i32> noundef %p) #0 {
entry:
  %v.addr.i = alloca <2 x i32>, align 8
  %lo.addr.i = alloca i32, align 4
  %hi.addr.i = alloca i32, align 4
  %p.addr = alloca <2 x i32>, align 8
  store <2 x i32> %p, ptr %p.addr, align 8
  %0 = load <2 x i32>, ptr %p.addr, align 8
  store <2 x i32> %0, ptr %v.addr.i, align 8
  store i32 0, ptr %lo.addr.i, align 4
  store i32 5, ptr %hi.addr.i, align 4
  %1 = load <2 x i32>, ptr %v.addr.i, align 8
  %2 = load i32, ptr %lo.addr.i, align 4
  %splat.splatinsert.i = insertelement <2 x i32> poison, i32 %2, i64 0
  %splat.splat.i = shufflevector <2 x i32> %splat.splatinsert.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %3 = load i32, ptr %hi.addr.i, align 4
  %splat.splatinsert1.i = insertelement <2 x i32> poison, i32 %3, i64 0
  %splat.splat2.i = shufflevector <2 x i32> %splat.splatinsert1.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %1, <2 x i32> %splat.splat.i, <2 x i32> %splat.splat2.i)
  store <2 x i32> %hlsl.clamp.i, ptr %p.addr, align 8
  %4 = load <2 x i32>, ptr %p.addr, align 8
  %5 = extractelement <2 x i32> %4, i32 1
  %mul = mul nsw i32 %5, 6
  %6 = load <2 x i32>, ptr %p.addr, align 8
  %7 = extractelement <2 x i32> %6, i32 0
  %add = add nsw i32 %mul, %7
  %arrayidx = getelementptr inbounds [36 x <4 x float>], ptr %cells, i32 0, i32 %add
  %8 = load <4 x float>, ptr %arrayidx, align 16
  ret <4 x float> %8
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <4 x float> @_Z8bilinearA36_Dv4_fDv2_f(ptr noundef byval([36 x <4 x float>]) align 16 %cells, <2 x float> noundef nofpclass(nan inf) %position) #0 {
entry:
  %a.addr.i73 = alloca <4 x float>, align 16
  %b.addr.i74 = alloca <4 x float>, align 16
  %t.addr.i75 = alloca float, align 4
  %a.addr.i67 = alloca <4 x float>, align 16
  %b.addr.i68 = alloca <4 x float>, align 16
  %t.addr.i69 = alloca float, align 4
  %a.addr.i = alloca <4 x float>, align 16
  %b.addr.i = alloca <4 x float>, align 16
  %t.addr.i = alloca float, align 4
  %v.addr.i57 = alloca <2 x float>, align 8
  %lo.addr.i58 = alloca float, align 4
  %hi.addr.i59 = alloca float, align 4
  %v.addr.i49 = alloca <2 x i32>, align 8
  %lo.addr.i50 = alloca i32, align 4
  %hi.addr.i51 = alloca i32, align 4
  %v.addr.i41 = alloca <2 x i32>, align 8
  %lo.addr.i42 = alloca i32, align 4
  %hi.addr.i43 = alloca i32, align 4
  %v.addr.i33 = alloca <2 x i32>, align 8
  %lo.addr.i34 = alloca i32, align 4
  %hi.addr.i35 = alloca i32, align 4
  %v.addr.i = alloca <2 x i32>, align 8
  %lo.addr.i = alloca i32, align 4
  %hi.addr.i = alloca i32, align 4
  %p.addr.i28 = alloca <2 x i32>, align 8
  %agg.tmp27 = alloca [36 x <4 x float>], align 16
  %p.addr.i22 = alloca <2 x i32>, align 8
  %agg.tmp321 = alloca [36 x <4 x float>], align 16
  %p.addr.i16 = alloca <2 x i32>, align 8
  %agg.tmp615 = alloca [36 x <4 x float>], align 16
  %p.addr.i = alloca <2 x i32>, align 8
  %agg.tmp914 = alloca [36 x <4 x float>], align 16
  %position.addr = alloca <2 x float>, align 8
  %p = alloca <2 x i32>, align 8
  %f = alloca <2 x float>, align 8
  %below = alloca <4 x float>, align 16
  %agg.tmp = alloca [36 x <4 x float>], align 16
  %agg.tmp3 = alloca [36 x <4 x float>], align 16
  %above = alloca <4 x float>, align 16
  %agg.tmp6 = alloca [36 x <4 x float>], align 16
  %agg.tmp9 = alloca [36 x <4 x float>], align 16
  store <2 x float> %position, ptr %position.addr, align 8
  %0 = load <2 x float>, ptr %position.addr, align 8
  store <2 x float> %0, ptr %v.addr.i57, align 8
  store float 0.000000e+00, ptr %lo.addr.i58, align 4
  store float 5.000000e+00, ptr %hi.addr.i59, align 4
  %1 = load <2 x float>, ptr %v.addr.i57, align 8
  %2 = load float, ptr %lo.addr.i58, align 4
  %splat.splatinsert.i60 = insertelement <2 x float> poison, float %2, i64 0
  %splat.splat.i61 = shufflevector <2 x float> %splat.splatinsert.i60, <2 x float> poison, <2 x i32> zeroinitializer
  %3 = load float, ptr %hi.addr.i59, align 4
  %splat.splatinsert1.i62 = insertelement <2 x float> poison, float %3, i64 0
  %splat.splat2.i63 = shufflevector <2 x float> %splat.splatinsert1.i62, <2 x float> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i64 = call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.dx.nclamp.v2f32(<2 x float> %1, <2 x float> %splat.splat.i61, <2 x float> %splat.splat2.i63)
  store <2 x float> %hlsl.clamp.i64, ptr %position.addr, align 8
  %4 = load <2 x float>, ptr %position.addr, align 8
  %5 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %4)
  %conv = fptosi <2 x float> %5 to <2 x i32>
  store <2 x i32> %conv, ptr %p, align 8
  %6 = load <2 x float>, ptr %position.addr, align 8
  %7 = load <2 x i32>, ptr %p, align 8
  %conv1 = sitofp <2 x i32> %7 to <2 x float>
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %6, %conv1
  store <2 x float> %sub, ptr %f, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp, ptr align 16 %cells, i32 576, i1 false)
  %8 = load <2 x i32>, ptr %p, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp27, ptr align 16 %agg.tmp, i64 576, i1 false)
  store <2 x i32> %8, ptr %p.addr.i28, align 8
  %9 = load <2 x i32>, ptr %p.addr.i28, align 8
  store <2 x i32> %9, ptr %v.addr.i, align 8
  store i32 0, ptr %lo.addr.i, align 4
  store i32 5, ptr %hi.addr.i, align 4
  %10 = load <2 x i32>, ptr %v.addr.i, align 8
  %11 = load i32, ptr %lo.addr.i, align 4
  %splat.splatinsert.i = insertelement <2 x i32> poison, i32 %11, i64 0
  %splat.splat.i = shufflevector <2 x i32> %splat.splatinsert.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %12 = load i32, ptr %hi.addr.i, align 4
  %splat.splatinsert1.i = insertelement <2 x i32> poison, i32 %12, i64 0
  %splat.splat2.i = shufflevector <2 x i32> %splat.splatinsert1.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %10, <2 x i32> %splat.splat.i, <2 x i32> %splat.splat2.i)
  store <2 x i32> %hlsl.clamp.i, ptr %p.addr.i28, align 8
  %13 = load <2 x i32>, ptr %p.addr.i28, align 8
  %14 = extractelement <2 x i32> %13, i32 1
  %mul.i30 = mul nsw i32 %14, 6
  %15 = load <2 x i32>, ptr %p.addr.i28, align 8
  %16 = extractelement <2 x i32> %15, i32 0
  %add.i31 = add nsw i32 %mul.i30, %16
  %arrayidx.i32 = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp27, i32 0, i32 %add.i31
  %17 = load <4 x float>, ptr %arrayidx.i32, align 16
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp3, ptr align 16 %cells, i32 576, i1 false)
  %18 = load <2 x i32>, ptr %p, align 8
  %add = add <2 x i32> %18, <i32 1, i32 0>
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp321, ptr align 16 %agg.tmp3, i64 576, i1 false)
  store <2 x i32> %add, ptr %p.addr.i22, align 8
  %19 = load <2 x i32>, ptr %p.addr.i22, align 8
  store <2 x i32> %19, ptr %v.addr.i33, align 8
  store i32 0, ptr %lo.addr.i34, align 4
  store i32 5, ptr %hi.addr.i35, align 4
  %20 = load <2 x i32>, ptr %v.addr.i33, align 8
  %21 = load i32, ptr %lo.addr.i34, align 4
  %splat.splatinsert.i36 = insertelement <2 x i32> poison, i32 %21, i64 0
  %splat.splat.i37 = shufflevector <2 x i32> %splat.splatinsert.i36, <2 x i32> poison, <2 x i32> zeroinitializer
  %22 = load i32, ptr %hi.addr.i35, align 4
  %splat.splatinsert1.i38 = insertelement <2 x i32> poison, i32 %22, i64 0
  %splat.splat2.i39 = shufflevector <2 x i32> %splat.splatinsert1.i38, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i40 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %20, <2 x i32> %splat.splat.i37, <2 x i32> %splat.splat2.i39)
  store <2 x i32> %hlsl.clamp.i40, ptr %p.addr.i22, align 8
  %23 = load <2 x i32>, ptr %p.addr.i22, align 8
  %24 = extractelement <2 x i32> %23, i32 1
  %mul.i24 = mul nsw i32 %24, 6
  %25 = load <2 x i32>, ptr %p.addr.i22, align 8
  %26 = extractelement <2 x i32> %25, i32 0
  %add.i25 = add nsw i32 %mul.i24, %26
  %arrayidx.i26 = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp321, i32 0, i32 %add.i25
  %27 = load <4 x float>, ptr %arrayidx.i26, align 16
  %28 = load <2 x float>, ptr %f, align 8
  %29 = extractelement <2 x float> %28, i32 0
  store <4 x float> %17, ptr %a.addr.i73, align 16
  store <4 x float> %27, ptr %b.addr.i74, align 16
  store float %29, ptr %t.addr.i75, align 4
  %30 = load <4 x float>, ptr %a.addr.i73, align 16
  %31 = load <4 x float>, ptr %b.addr.i74, align 16
  %32 = load float, ptr %t.addr.i75, align 4
  %splat.splatinsert.i76 = insertelement <4 x float> poison, float %32, i64 0
  %splat.splat.i77 = shufflevector <4 x float> %splat.splatinsert.i76, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i78 = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %30, <4 x float> %31, <4 x float> %splat.splat.i77)
  store <4 x float> %hlsl.lerp.i78, ptr %below, align 16
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp6, ptr align 16 %cells, i32 576, i1 false)
  %33 = load <2 x i32>, ptr %p, align 8
  %add7 = add <2 x i32> %33, <i32 0, i32 1>
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp615, ptr align 16 %agg.tmp6, i64 576, i1 false)
  store <2 x i32> %add7, ptr %p.addr.i16, align 8
  %34 = load <2 x i32>, ptr %p.addr.i16, align 8
  store <2 x i32> %34, ptr %v.addr.i41, align 8
  store i32 0, ptr %lo.addr.i42, align 4
  store i32 5, ptr %hi.addr.i43, align 4
  %35 = load <2 x i32>, ptr %v.addr.i41, align 8
  %36 = load i32, ptr %lo.addr.i42, align 4
  %splat.splatinsert.i44 = insertelement <2 x i32> poison, i32 %36, i64 0
  %splat.splat.i45 = shufflevector <2 x i32> %splat.splatinsert.i44, <2 x i32> poison, <2 x i32> zeroinitializer
  %37 = load i32, ptr %hi.addr.i43, align 4
  %splat.splatinsert1.i46 = insertelement <2 x i32> poison, i32 %37, i64 0
  %splat.splat2.i47 = shufflevector <2 x i32> %splat.splatinsert1.i46, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i48 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %35, <2 x i32> %splat.splat.i45, <2 x i32> %splat.splat2.i47)
  store <2 x i32> %hlsl.clamp.i48, ptr %p.addr.i16, align 8
  %38 = load <2 x i32>, ptr %p.addr.i16, align 8
  %39 = extractelement <2 x i32> %38, i32 1
  %mul.i18 = mul nsw i32 %39, 6
  %40 = load <2 x i32>, ptr %p.addr.i16, align 8
  %41 = extractelement <2 x i32> %40, i32 0
  %add.i19 = add nsw i32 %mul.i18, %41
  %arrayidx.i20 = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp615, i32 0, i32 %add.i19
  %42 = load <4 x float>, ptr %arrayidx.i20, align 16
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp9, ptr align 16 %cells, i32 576, i1 false)
  %43 = load <2 x i32>, ptr %p, align 8
  %add10 = add <2 x i32> %43, splat (i32 1)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp914, ptr align 16 %agg.tmp9, i64 576, i1 false)
  store <2 x i32> %add10, ptr %p.addr.i, align 8
  %44 = load <2 x i32>, ptr %p.addr.i, align 8
  store <2 x i32> %44, ptr %v.addr.i49, align 8
  store i32 0, ptr %lo.addr.i50, align 4
  store i32 5, ptr %hi.addr.i51, align 4
  %45 = load <2 x i32>, ptr %v.addr.i49, align 8
  %46 = load i32, ptr %lo.addr.i50, align 4
  %splat.splatinsert.i52 = insertelement <2 x i32> poison, i32 %46, i64 0
  %splat.splat.i53 = shufflevector <2 x i32> %splat.splatinsert.i52, <2 x i32> poison, <2 x i32> zeroinitializer
  %47 = load i32, ptr %hi.addr.i51, align 4
  %splat.splatinsert1.i54 = insertelement <2 x i32> poison, i32 %47, i64 0
  %splat.splat2.i55 = shufflevector <2 x i32> %splat.splatinsert1.i54, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i56 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %45, <2 x i32> %splat.splat.i53, <2 x i32> %splat.splat2.i55)
  store <2 x i32> %hlsl.clamp.i56, ptr %p.addr.i, align 8
  %48 = load <2 x i32>, ptr %p.addr.i, align 8
  %49 = extractelement <2 x i32> %48, i32 1
  %mul.i = mul nsw i32 %49, 6
  %50 = load <2 x i32>, ptr %p.addr.i, align 8
  %51 = extractelement <2 x i32> %50, i32 0
  %add.i = add nsw i32 %mul.i, %51
  %arrayidx.i = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp914, i32 0, i32 %add.i
  %52 = load <4 x float>, ptr %arrayidx.i, align 16
  %53 = load <2 x float>, ptr %f, align 8
  %54 = extractelement <2 x float> %53, i32 0
  store <4 x float> %42, ptr %a.addr.i67, align 16
  store <4 x float> %52, ptr %b.addr.i68, align 16
  store float %54, ptr %t.addr.i69, align 4
  %55 = load <4 x float>, ptr %a.addr.i67, align 16
  %56 = load <4 x float>, ptr %b.addr.i68, align 16
  %57 = load float, ptr %t.addr.i69, align 4
  %splat.splatinsert.i70 = insertelement <4 x float> poison, float %57, i64 0
  %splat.splat.i71 = shufflevector <4 x float> %splat.splatinsert.i70, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i72 = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %55, <4 x float> %56, <4 x float> %splat.splat.i71)
  store <4 x float> %hlsl.lerp.i72, ptr %above, align 16
  %58 = load <4 x float>, ptr %below, align 16
  %59 = load <4 x float>, ptr %above, align 16
  %60 = load <2 x float>, ptr %f, align 8
  %61 = extractelement <2 x float> %60, i32 1
  store <4 x float> %58, ptr %a.addr.i, align 16
  store <4 x float> %59, ptr %b.addr.i, align 16
  store float %61, ptr %t.addr.i, align 4
  %62 = load <4 x float>, ptr %a.addr.i, align 16
  %63 = load <4 x float>, ptr %b.addr.i, align 16
  %64 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i65 = insertelement <4 x float> poison, float %64, i64 0
  %splat.splat.i66 = shufflevector <4 x float> %splat.splatinsert.i65, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %62, <4 x float> %63, <4 x float> %splat.splat.i66)
  ret <4 x float> %hlsl.lerp.i
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.floor.v2f32(<2 x float>) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <4 x float> @_Z14mirrorPressurefDv4_fj(float noundef nofpclass(nan inf) %centre, <4 x float> noundef nofpclass(nan inf) %neighbours, i32 noundef %solid) #0 {
entry:
  %centre.addr = alloca float, align 4
  %neighbours.addr = alloca <4 x float>, align 16
  %solid.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store float %centre, ptr %centre.addr, align 4
  store <4 x float> %neighbours, ptr %neighbours.addr, align 16
  store i32 %solid, ptr %solid.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp ult i32 %0, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %solid.addr, align 4
  %2 = load i32, ptr %i, align 4
  %shl.mask = and i32 %2, 31
  %shl = shl i32 1, %shl.mask
  %and = and i32 %1, %shl
  %tobool = icmp ne i32 %and, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %3 = load float, ptr %centre.addr, align 4
  %4 = load i32, ptr %i, align 4
  %5 = getelementptr <4 x float>, ptr %neighbours.addr, i32 0, i32 %4
  store float %3, ptr %5, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %6 = load i32, ptr %i, align 4
  %inc = add i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !4

for.end:                                          ; preds = %for.cond
  %7 = load <4 x float>, ptr %neighbours.addr, align 16
  ret <4 x float> %7
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z6advectA36_Dv4_fDv2_jffDv3_f(ptr noundef byval([36 x <4 x float>]) align 16 %cells, <2 x i32> noundef %cell, float noundef nofpclass(nan inf) %dt, float noundef nofpclass(nan inf) %cellSize, <3 x float> noundef nofpclass(nan inf) %dissipation) #0 {
entry:
  %v.addr.i145 = alloca <2 x i32>, align 8
  %s.addr.i = alloca i32, align 4
  %a.addr.i139 = alloca <4 x float>, align 16
  %b.addr.i140 = alloca <4 x float>, align 16
  %t.addr.i141 = alloca float, align 4
  %a.addr.i133 = alloca <4 x float>, align 16
  %b.addr.i134 = alloca <4 x float>, align 16
  %t.addr.i135 = alloca float, align 4
  %a.addr.i127 = alloca <4 x float>, align 16
  %b.addr.i128 = alloca <4 x float>, align 16
  %t.addr.i129 = alloca float, align 4
  %a.addr.i121 = alloca <4 x float>, align 16
  %b.addr.i122 = alloca <4 x float>, align 16
  %t.addr.i123 = alloca float, align 4
  %a.addr.i115 = alloca <4 x float>, align 16
  %b.addr.i116 = alloca <4 x float>, align 16
  %t.addr.i117 = alloca float, align 4
  %a.addr.i = alloca <4 x float>, align 16
  %b.addr.i = alloca <4 x float>, align 16
  %t.addr.i = alloca float, align 4
  %v.addr.i105 = alloca <2 x float>, align 8
  %lo.addr.i106 = alloca float, align 4
  %hi.addr.i107 = alloca float, align 4
  %v.addr.i97 = alloca <2 x float>, align 8
  %lo.addr.i98 = alloca float, align 4
  %hi.addr.i99 = alloca float, align 4
  %v.addr.i49.i26 = alloca <2 x i32>, align 8
  %lo.addr.i50.i27 = alloca i32, align 4
  %hi.addr.i51.i28 = alloca i32, align 4
  %v.addr.i41.i29 = alloca <2 x i32>, align 8
  %lo.addr.i42.i30 = alloca i32, align 4
  %hi.addr.i43.i31 = alloca i32, align 4
  %v.addr.i33.i32 = alloca <2 x i32>, align 8
  %lo.addr.i34.i33 = alloca i32, align 4
  %hi.addr.i35.i34 = alloca i32, align 4
  %v.addr.i.i35 = alloca <2 x i32>, align 8
  %lo.addr.i.i36 = alloca i32, align 4
  %hi.addr.i.i37 = alloca i32, align 4
  %p.addr.i28.i38 = alloca <2 x i32>, align 8
  %agg.tmp27.i39 = alloca [36 x <4 x float>], align 16
  %p.addr.i22.i40 = alloca <2 x i32>, align 8
  %agg.tmp321.i41 = alloca [36 x <4 x float>], align 16
  %p.addr.i16.i42 = alloca <2 x i32>, align 8
  %agg.tmp615.i43 = alloca [36 x <4 x float>], align 16
  %p.addr.i.i44 = alloca <2 x i32>, align 8
  %agg.tmp914.i45 = alloca [36 x <4 x float>], align 16
  %position.addr.i46 = alloca <2 x float>, align 8
  %p.i47 = alloca <2 x i32>, align 8
  %f.i48 = alloca <2 x float>, align 8
  %below.i49 = alloca <4 x float>, align 16
  %agg.tmp.i50 = alloca [36 x <4 x float>], align 16
  %agg.tmp3.i51 = alloca [36 x <4 x float>], align 16
  %above.i52 = alloca <4 x float>, align 16
  %agg.tmp6.i53 = alloca [36 x <4 x float>], align 16
  %agg.tmp9.i54 = alloca [36 x <4 x float>], align 16
  %agg.tmp825 = alloca [36 x <4 x float>], align 16
  %v.addr.i49.i = alloca <2 x i32>, align 8
  %lo.addr.i50.i = alloca i32, align 4
  %hi.addr.i51.i = alloca i32, align 4
  %v.addr.i41.i = alloca <2 x i32>, align 8
  %lo.addr.i42.i = alloca i32, align 4
  %hi.addr.i43.i = alloca i32, align 4
  %v.addr.i33.i = alloca <2 x i32>, align 8
  %lo.addr.i34.i = alloca i32, align 4
  %hi.addr.i35.i = alloca i32, align 4
  %v.addr.i.i = alloca <2 x i32>, align 8
  %lo.addr.i.i = alloca i32, align 4
  %hi.addr.i.i = alloca i32, align 4
  %p.addr.i28.i = alloca <2 x i32>, align 8
  %agg.tmp27.i = alloca [36 x <4 x float>], align 16
  %p.addr.i22.i = alloca <2 x i32>, align 8
  %agg.tmp321.i = alloca [36 x <4 x float>], align 16
  %p.addr.i16.i = alloca <2 x i32>, align 8
  %agg.tmp615.i = alloca [36 x <4 x float>], align 16
  %p.addr.i.i = alloca <2 x i32>, align 8
  %agg.tmp914.i = alloca [36 x <4 x float>], align 16
  %position.addr.i = alloca <2 x float>, align 8
  %p.i = alloca <2 x i32>, align 8
  %f.i = alloca <2 x float>, align 8
  %below.i = alloca <4 x float>, align 16
  %agg.tmp.i = alloca [36 x <4 x float>], align 16
  %agg.tmp3.i = alloca [36 x <4 x float>], align 16
  %above.i = alloca <4 x float>, align 16
  %agg.tmp6.i = alloca [36 x <4 x float>], align 16
  %agg.tmp9.i = alloca [36 x <4 x float>], align 16
  %agg.tmp1623 = alloca [36 x <4 x float>], align 16
  %v.addr.i = alloca <2 x i32>, align 8
  %lo.addr.i = alloca i32, align 4
  %hi.addr.i = alloca i32, align 4
  %p.addr.i = alloca <2 x i32>, align 8
  %agg.tmp22 = alloca [36 x <4 x float>], align 16
  %cell.addr = alloca <2 x i32>, align 8
  %dt.addr = alloca float, align 4
  %cellSize.addr = alloca float, align 4
  %dissipation.addr = alloca <3 x float>, align 16
  %p = alloca <2 x i32>, align 8
  %midpoint = alloca <2 x float>, align 8
  %agg.tmp = alloca [36 x <4 x float>], align 16
  %tmp = alloca <4 x float>, align 16
  %origin = alloca <2 x float>, align 8
  %agg.tmp8 = alloca [36 x <4 x float>], align 16
  %tmp10 = alloca <4 x float>, align 16
  %agg.tmp16 = alloca [36 x <4 x float>], align 16
  store <2 x i32> %cell, ptr %cell.addr, align 8
  store float %dt, ptr %dt.addr, align 4
  store float %cellSize, ptr %cellSize.addr, align 4
  store <3 x float> %dissipation, ptr %dissipation.addr, align 16
  %0 = load <2 x i32>, ptr %cell.addr, align 8
  store <2 x i32> %0, ptr %v.addr.i145, align 8
  store i32 5, ptr %s.addr.i, align 4
  %1 = load <2 x i32>, ptr %v.addr.i145, align 8
  %2 = load i32, ptr %s.addr.i, align 4
  %splat.splatinsert.i146 = insertelement <2 x i32> poison, i32 %2, i64 0
  %splat.splat.i147 = shufflevector <2 x i32> %splat.splatinsert.i146, <2 x i32> poison, <2 x i32> zeroinitializer
  %elt.min.i = call noundef <2 x i32> @llvm.umin.v2i32(<2 x i32> %1, <2 x i32> %splat.splat.i147)
  store <2 x i32> %elt.min.i, ptr %p, align 8
  %3 = load <2 x i32>, ptr %p, align 8
  %conv = sitofp <2 x i32> %3 to <2 x float>
  %4 = load float, ptr %dt.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float 5.000000e-01, %4
  %splat.splatinsert = insertelement <2 x float> poison, float %mul, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp, ptr align 16 %cells, i32 576, i1 false)
  %5 = load <2 x i32>, ptr %p, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp22, ptr align 16 %agg.tmp, i64 576, i1 false)
  store <2 x i32> %5, ptr %p.addr.i, align 8
  %6 = load <2 x i32>, ptr %p.addr.i, align 8
  store <2 x i32> %6, ptr %v.addr.i, align 8
  store i32 0, ptr %lo.addr.i, align 4
  store i32 5, ptr %hi.addr.i, align 4
  %7 = load <2 x i32>, ptr %v.addr.i, align 8
  %8 = load i32, ptr %lo.addr.i, align 4
  %splat.splatinsert.i = insertelement <2 x i32> poison, i32 %8, i64 0
  %splat.splat.i = shufflevector <2 x i32> %splat.splatinsert.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %9 = load i32, ptr %hi.addr.i, align 4
  %splat.splatinsert1.i = insertelement <2 x i32> poison, i32 %9, i64 0
  %splat.splat2.i = shufflevector <2 x i32> %splat.splatinsert1.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %7, <2 x i32> %splat.splat.i, <2 x i32> %splat.splat2.i)
  store <2 x i32> %hlsl.clamp.i, ptr %p.addr.i, align 8
  %10 = load <2 x i32>, ptr %p.addr.i, align 8
  %11 = extractelement <2 x i32> %10, i32 1
  %mul.i = mul nsw i32 %11, 6
  %12 = load <2 x i32>, ptr %p.addr.i, align 8
  %13 = extractelement <2 x i32> %12, i32 0
  %add.i = add nsw i32 %mul.i, %13
  %arrayidx.i = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp22, i32 0, i32 %add.i
  %14 = load <4 x float>, ptr %arrayidx.i, align 16
  store <4 x float> %14, ptr %tmp, align 16
  %15 = load <4 x float>, ptr %tmp, align 16
  %16 = shufflevector <4 x float> %15, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat, %16
  %17 = load float, ptr %cellSize.addr, align 4
  %splat.splatinsert3 = insertelement <2 x float> poison, float %17, i64 0
  %splat.splat4 = shufflevector <2 x float> %splat.splatinsert3, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %mul2, %splat.splat4
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %conv, %div
  store <2 x float> %sub, ptr %midpoint, align 8
  %18 = load <2 x i32>, ptr %p, align 8
  %conv5 = sitofp <2 x i32> %18 to <2 x float>
  %19 = load float, ptr %dt.addr, align 4
  %splat.splatinsert6 = insertelement <2 x float> poison, float %19, i64 0
  %splat.splat7 = shufflevector <2 x float> %splat.splatinsert6, <2 x float> poison, <2 x i32> zeroinitializer
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp8, ptr align 16 %cells, i32 576, i1 false)
  %20 = load <2 x float>, ptr %midpoint, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp825, ptr align 16 %agg.tmp8, i64 576, i1 false)
  store <2 x float> %20, ptr %position.addr.i46, align 8
  %21 = load <2 x float>, ptr %position.addr.i46, align 8
  store <2 x float> %21, ptr %v.addr.i97, align 8
  store float 0.000000e+00, ptr %lo.addr.i98, align 4
  store float 5.000000e+00, ptr %hi.addr.i99, align 4
  %22 = load <2 x float>, ptr %v.addr.i97, align 8
  %23 = load float, ptr %lo.addr.i98, align 4
  %splat.splatinsert.i100 = insertelement <2 x float> poison, float %23, i64 0
  %splat.splat.i101 = shufflevector <2 x float> %splat.splatinsert.i100, <2 x float> poison, <2 x i32> zeroinitializer
  %24 = load float, ptr %hi.addr.i99, align 4
  %splat.splatinsert1.i102 = insertelement <2 x float> poison, float %24, i64 0
  %splat.splat2.i103 = shufflevector <2 x float> %splat.splatinsert1.i102, <2 x float> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i104 = call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.dx.nclamp.v2f32(<2 x float> %22, <2 x float> %splat.splat.i101, <2 x float> %splat.splat2.i103)
  store <2 x float> %hlsl.clamp.i104, ptr %position.addr.i46, align 8
  %25 = load <2 x float>, ptr %position.addr.i46, align 8
  %26 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %25)
  %conv.i56 = fptosi <2 x float> %26 to <2 x i32>
  store <2 x i32> %conv.i56, ptr %p.i47, align 8
  %27 = load <2 x float>, ptr %position.addr.i46, align 8
  %28 = load <2 x i32>, ptr %p.i47, align 8
  %conv1.i57 = sitofp <2 x i32> %28 to <2 x float>
  %sub.i58 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %27, %conv1.i57
  store <2 x float> %sub.i58, ptr %f.i48, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp.i50, ptr align 16 %agg.tmp825, i32 576, i1 false)
  %29 = load <2 x i32>, ptr %p.i47, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp27.i39, ptr align 16 %agg.tmp.i50, i64 576, i1 false)
  store <2 x i32> %29, ptr %p.addr.i28.i38, align 8
  %30 = load <2 x i32>, ptr %p.addr.i28.i38, align 8
  store <2 x i32> %30, ptr %v.addr.i.i35, align 8
  store i32 0, ptr %lo.addr.i.i36, align 4
  store i32 5, ptr %hi.addr.i.i37, align 4
  %31 = load <2 x i32>, ptr %v.addr.i.i35, align 8
  %32 = load i32, ptr %lo.addr.i.i36, align 4
  %splat.splatinsert.i.i59 = insertelement <2 x i32> poison, i32 %32, i64 0
  %splat.splat.i.i60 = shufflevector <2 x i32> %splat.splatinsert.i.i59, <2 x i32> poison, <2 x i32> zeroinitializer
  %33 = load i32, ptr %hi.addr.i.i37, align 4
  %splat.splatinsert1.i.i61 = insertelement <2 x i32> poison, i32 %33, i64 0
  %splat.splat2.i.i62 = shufflevector <2 x i32> %splat.splatinsert1.i.i61, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i.i63 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %31, <2 x i32> %splat.splat.i.i60, <2 x i32> %splat.splat2.i.i62)
  store <2 x i32> %hlsl.clamp.i.i63, ptr %p.addr.i28.i38, align 8
  %34 = load <2 x i32>, ptr %p.addr.i28.i38, align 8
  %35 = extractelement <2 x i32> %34, i32 1
  %mul.i30.i64 = mul nsw i32 %35, 6
  %36 = load <2 x i32>, ptr %p.addr.i28.i38, align 8
  %37 = extractelement <2 x i32> %36, i32 0
  %add.i31.i65 = add nsw i32 %mul.i30.i64, %37
  %arrayidx.i32.i66 = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp27.i39, i32 0, i32 %add.i31.i65
  %38 = load <4 x float>, ptr %arrayidx.i32.i66, align 16
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp3.i51, ptr align 16 %agg.tmp825, i32 576, i1 false)
  %39 = load <2 x i32>, ptr %p.i47, align 8
  %add.i67 = add <2 x i32> %39, <i32 1, i32 0>
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp321.i41, ptr align 16 %agg.tmp3.i51, i64 576, i1 false)
  store <2 x i32> %add.i67, ptr %p.addr.i22.i40, align 8
  %40 = load <2 x i32>, ptr %p.addr.i22.i40, align 8
  store <2 x i32> %40, ptr %v.addr.i33.i32, align 8
  store i32 0, ptr %lo.addr.i34.i33, align 4
  store i32 5, ptr %hi.addr.i35.i34, align 4
  %41 = load <2 x i32>, ptr %v.addr.i33.i32, align 8
  %42 = load i32, ptr %lo.addr.i34.i33, align 4
  %splat.splatinsert.i36.i68 = insertelement <2 x i32> poison, i32 %42, i64 0
  %splat.splat.i37.i69 = shufflevector <2 x i32> %splat.splatinsert.i36.i68, <2 x i32> poison, <2 x i32> zeroinitializer
  %43 = load i32, ptr %hi.addr.i35.i34, align 4
  %splat.splatinsert1.i38.i70 = insertelement <2 x i32> poison, i32 %43, i64 0
  %splat.splat2.i39.i71 = shufflevector <2 x i32> %splat.splatinsert1.i38.i70, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i40.i72 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %41, <2 x i32> %splat.splat.i37.i69, <2 x i32> %splat.splat2.i39.i71)
  store <2 x i32> %hlsl.clamp.i40.i72, ptr %p.addr.i22.i40, align 8
  %44 = load <2 x i32>, ptr %p.addr.i22.i40, align 8
  %45 = extractelement <2 x i32> %44, i32 1
  %mul.i24.i73 = mul nsw i32 %45, 6
  %46 = load <2 x i32>, ptr %p.addr.i22.i40, align 8
  %47 = extractelement <2 x i32> %46, i32 0
  %add.i25.i74 = add nsw i32 %mul.i24.i73, %47
  %arrayidx.i26.i75 = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp321.i41, i32 0, i32 %add.i25.i74
  %48 = load <4 x float>, ptr %arrayidx.i26.i75, align 16
  %49 = load <2 x float>, ptr %f.i48, align 8
  %50 = extractelement <2 x float> %49, i32 0
  store <4 x float> %38, ptr %a.addr.i121, align 16
  store <4 x float> %48, ptr %b.addr.i122, align 16
  store float %50, ptr %t.addr.i123, align 4
  %51 = load <4 x float>, ptr %a.addr.i121, align 16
  %52 = load <4 x float>, ptr %b.addr.i122, align 16
  %53 = load float, ptr %t.addr.i123, align 4
  %splat.splatinsert.i124 = insertelement <4 x float> poison, float %53, i64 0
  %splat.splat.i125 = shufflevector <4 x float> %splat.splatinsert.i124, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i126 = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %51, <4 x float> %52, <4 x float> %splat.splat.i125)
  store <4 x float> %hlsl.lerp.i126, ptr %below.i49, align 16
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp6.i53, ptr align 16 %agg.tmp825, i32 576, i1 false)
  %54 = load <2 x i32>, ptr %p.i47, align 8
  %add7.i77 = add <2 x i32> %54, <i32 0, i32 1>
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp615.i43, ptr align 16 %agg.tmp6.i53, i64 576, i1 false)
  store <2 x i32> %add7.i77, ptr %p.addr.i16.i42, align 8
  %55 = load <2 x i32>, ptr %p.addr.i16.i42, align 8
  store <2 x i32> %55, ptr %v.addr.i41.i29, align 8
  store i32 0, ptr %lo.addr.i42.i30, align 4
  store i32 5, ptr %hi.addr.i43.i31, align 4
  %56 = load <2 x i32>, ptr %v.addr.i41.i29, align 8
  %57 = load i32, ptr %lo.addr.i42.i30, align 4
  %splat.splatinsert.i44.i78 = insertelement <2 x i32> poison, i32 %57, i64 0
  %splat.splat.i45.i79 = shufflevector <2 x i32> %splat.splatinsert.i44.i78, <2 x i32> poison, <2 x i32> zeroinitializer
  %58 = load i32, ptr %hi.addr.i43.i31, align 4
  %splat.splatinsert1.i46.i80 = insertelement <2 x i32> poison, i32 %58, i64 0
  %splat.splat2.i47.i81 = shufflevector <2 x i32> %splat.splatinsert1.i46.i80, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i48.i82 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %56, <2 x i32> %splat.splat.i45.i79, <2 x i32> %splat.splat2.i47.i81)
  store <2 x i32> %hlsl.clamp.i48.i82, ptr %p.addr.i16.i42, align 8
  %59 = load <2 x i32>, ptr %p.addr.i16.i42, align 8
  %60 = extractelement <2 x i32> %59, i32 1
  %mul.i18.i83 = mul nsw i32 %60, 6
  %61 = load <2 x i32>, ptr %p.addr.i16.i42, align 8
  %62 = extractelement <2 x i32> %61, i32 0
  %add.i19.i84 = add nsw i32 %mul.i18.i83, %62
  %arrayidx.i20.i85 = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp615.i43, i32 0, i32 %add.i19.i84
  %63 = load <4 x float>, ptr %arrayidx.i20.i85, align 16
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp9.i54, ptr align 16 %agg.tmp825, i32 576, i1 false)
  %64 = load <2 x i32>, ptr %p.i47, align 8
  %add10.i86 = add <2 x i32> %64, splat (i32 1)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp914.i45, ptr align 16 %agg.tmp9.i54, i64 576, i1 false)
  store <2 x i32> %add10.i86, ptr %p.addr.i.i44, align 8
  %65 = load <2 x i32>, ptr %p.addr.i.i44, align 8
  store <2 x i32> %65, ptr %v.addr.i49.i26, align 8
  store i32 0, ptr %lo.addr.i50.i27, align 4
  store i32 5, ptr %hi.addr.i51.i28, align 4
  %66 = load <2 x i32>, ptr %v.addr.i49.i26, align 8
  %67 = load i32, ptr %lo.addr.i50.i27, align 4
  %splat.splatinsert.i52.i87 = insertelement <2 x i32> poison, i32 %67, i64 0
  %splat.splat.i53.i88 = shufflevector <2 x i32> %splat.splatinsert.i52.i87, <2 x i32> poison, <2 x i32> zeroinitializer
  %68 = load i32, ptr %hi.addr.i51.i28, align 4
  %splat.splatinsert1.i54.i89 = insertelement <2 x i32> poison, i32 %68, i64 0
  %splat.splat2.i55.i90 = shufflevector <2 x i32> %splat.splatinsert1.i54.i89, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i56.i91 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %66, <2 x i32> %splat.splat.i53.i88, <2 x i32> %splat.splat2.i55.i90)
  store <2 x i32> %hlsl.clamp.i56.i91, ptr %p.addr.i.i44, align 8
  %69 = load <2 x i32>, ptr %p.addr.i.i44, align 8
  %70 = extractelement <2 x i32> %69, i32 1
  %mul.i.i92 = mul nsw i32 %70, 6
  %71 = load <2 x i32>, ptr %p.addr.i.i44, align 8
  %72 = extractelement <2 x i32> %71, i32 0
  %add.i.i93 = add nsw i32 %mul.i.i92, %72
  %arrayidx.i.i94 = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp914.i45, i32 0, i32 %add.i.i93
  %73 = load <4 x float>, ptr %arrayidx.i.i94, align 16
  %74 = load <2 x float>, ptr %f.i48, align 8
  %75 = extractelement <2 x float> %74, i32 0
  store <4 x float> %63, ptr %a.addr.i115, align 16
  store <4 x float> %73, ptr %b.addr.i116, align 16
  store float %75, ptr %t.addr.i117, align 4
  %76 = load <4 x float>, ptr %a.addr.i115, align 16
  %77 = load <4 x float>, ptr %b.addr.i116, align 16
  %78 = load float, ptr %t.addr.i117, align 4
  %splat.splatinsert.i118 = insertelement <4 x float> poison, float %78, i64 0
  %splat.splat.i119 = shufflevector <4 x float> %splat.splatinsert.i118, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i120 = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %76, <4 x float> %77, <4 x float> %splat.splat.i119)
  store <4 x float> %hlsl.lerp.i120, ptr %above.i52, align 16
  %79 = load <4 x float>, ptr %below.i49, align 16
  %80 = load <4 x float>, ptr %above.i52, align 16
  %81 = load <2 x float>, ptr %f.i48, align 8
  %82 = extractelement <2 x float> %81, i32 1
  store <4 x float> %79, ptr %a.addr.i, align 16
  store <4 x float> %80, ptr %b.addr.i, align 16
  store float %82, ptr %t.addr.i, align 4
  %83 = load <4 x float>, ptr %a.addr.i, align 16
  %84 = load <4 x float>, ptr %b.addr.i, align 16
  %85 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i113 = insertelement <4 x float> poison, float %85, i64 0
  %splat.splat.i114 = shufflevector <4 x float> %splat.splatinsert.i113, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %83, <4 x float> %84, <4 x float> %splat.splat.i114)
  store <4 x float> %hlsl.lerp.i, ptr %tmp10, align 16
  %86 = load <4 x float>, ptr %tmp10, align 16
  %87 = shufflevector <4 x float> %86, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat7, %87
  %88 = load float, ptr %cellSize.addr, align 4
  %splat.splatinsert12 = insertelement <2 x float> poison, float %88, i64 0
  %splat.splat13 = shufflevector <2 x float> %splat.splatinsert12, <2 x float> poison, <2 x i32> zeroinitializer
  %div14 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %mul11, %splat.splat13
  %sub15 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %conv5, %div14
  store <2 x float> %sub15, ptr %origin, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp16, ptr align 16 %cells, i32 576, i1 false)
  %89 = load <2 x float>, ptr %origin, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp1623, ptr align 16 %agg.tmp16, i64 576, i1 false)
  store <2 x float> %89, ptr %position.addr.i, align 8
  %90 = load <2 x float>, ptr %position.addr.i, align 8
  store <2 x float> %90, ptr %v.addr.i105, align 8
  store float 0.000000e+00, ptr %lo.addr.i106, align 4
  store float 5.000000e+00, ptr %hi.addr.i107, align 4
  %91 = load <2 x float>, ptr %v.addr.i105, align 8
  %92 = load float, ptr %lo.addr.i106, align 4
  %splat.splatinsert.i108 = insertelement <2 x float> poison, float %92, i64 0
  %splat.splat.i109 = shufflevector <2 x float> %splat.splatinsert.i108, <2 x float> poison, <2 x i32> zeroinitializer
  %93 = load float, ptr %hi.addr.i107, align 4
  %splat.splatinsert1.i110 = insertelement <2 x float> poison, float %93, i64 0
  %splat.splat2.i111 = shufflevector <2 x float> %splat.splatinsert1.i110, <2 x float> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i112 = call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.dx.nclamp.v2f32(<2 x float> %91, <2 x float> %splat.splat.i109, <2 x float> %splat.splat2.i111)
  store <2 x float> %hlsl.clamp.i112, ptr %position.addr.i, align 8
  %94 = load <2 x float>, ptr %position.addr.i, align 8
  %95 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %94)
  %conv.i = fptosi <2 x float> %95 to <2 x i32>
  store <2 x i32> %conv.i, ptr %p.i, align 8
  %96 = load <2 x float>, ptr %position.addr.i, align 8
  %97 = load <2 x i32>, ptr %p.i, align 8
  %conv1.i = sitofp <2 x i32> %97 to <2 x float>
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %96, %conv1.i
  store <2 x float> %sub.i, ptr %f.i, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp.i, ptr align 16 %agg.tmp1623, i32 576, i1 false)
  %98 = load <2 x i32>, ptr %p.i, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp27.i, ptr align 16 %agg.tmp.i, i64 576, i1 false)
  store <2 x i32> %98, ptr %p.addr.i28.i, align 8
  %99 = load <2 x i32>, ptr %p.addr.i28.i, align 8
  store <2 x i32> %99, ptr %v.addr.i.i, align 8
  store i32 0, ptr %lo.addr.i.i, align 4
  store i32 5, ptr %hi.addr.i.i, align 4
  %100 = load <2 x i32>, ptr %v.addr.i.i, align 8
  %101 = load i32, ptr %lo.addr.i.i, align 4
  %splat.splatinsert.i.i = insertelement <2 x i32> poison, i32 %101, i64 0
  %splat.splat.i.i = shufflevector <2 x i32> %splat.splatinsert.i.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %102 = load i32, ptr %hi.addr.i.i, align 4
  %splat.splatinsert1.i.i = insertelement <2 x i32> poison, i32 %102, i64 0
  %splat.splat2.i.i = shufflevector <2 x i32> %splat.splatinsert1.i.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %100, <2 x i32> %splat.splat.i.i, <2 x i32> %splat.splat2.i.i)
  store <2 x i32> %hlsl.clamp.i.i, ptr %p.addr.i28.i, align 8
  %103 = load <2 x i32>, ptr %p.addr.i28.i, align 8
  %104 = extractelement <2 x i32> %103, i32 1
  %mul.i30.i = mul nsw i32 %104, 6
  %105 = load <2 x i32>, ptr %p.addr.i28.i, align 8
  %106 = extractelement <2 x i32> %105, i32 0
  %add.i31.i = add nsw i32 %mul.i30.i, %106
  %arrayidx.i32.i = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp27.i, i32 0, i32 %add.i31.i
  %107 = load <4 x float>, ptr %arrayidx.i32.i, align 16
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp3.i, ptr align 16 %agg.tmp1623, i32 576, i1 false)
  %108 = load <2 x i32>, ptr %p.i, align 8
  %add.i24 = add <2 x i32> %108, <i32 1, i32 0>
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp321.i, ptr align 16 %agg.tmp3.i, i64 576, i1 false)
  store <2 x i32> %add.i24, ptr %p.addr.i22.i, align 8
  %109 = load <2 x i32>, ptr %p.addr.i22.i, align 8
  store <2 x i32> %109, ptr %v.addr.i33.i, align 8
  store i32 0, ptr %lo.addr.i34.i, align 4
  store i32 5, ptr %hi.addr.i35.i, align 4
  %110 = load <2 x i32>, ptr %v.addr.i33.i, align 8
  %111 = load i32, ptr %lo.addr.i34.i, align 4
  %splat.splatinsert.i36.i = insertelement <2 x i32> poison, i32 %111, i64 0
  %splat.splat.i37.i = shufflevector <2 x i32> %splat.splatinsert.i36.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %112 = load i32, ptr %hi.addr.i35.i, align 4
  %splat.splatinsert1.i38.i = insertelement <2 x i32> poison, i32 %112, i64 0
  %splat.splat2.i39.i = shufflevector <2 x i32> %splat.splatinsert1.i38.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i40.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %110, <2 x i32> %splat.splat.i37.i, <2 x i32> %splat.splat2.i39.i)
  store <2 x i32> %hlsl.clamp.i40.i, ptr %p.addr.i22.i, align 8
  %113 = load <2 x i32>, ptr %p.addr.i22.i, align 8
  %114 = extractelement <2 x i32> %113, i32 1
  %mul.i24.i = mul nsw i32 %114, 6
  %115 = load <2 x i32>, ptr %p.addr.i22.i, align 8
  %116 = extractelement <2 x i32> %115, i32 0
  %add.i25.i = add nsw i32 %mul.i24.i, %116
  %arrayidx.i26.i = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp321.i, i32 0, i32 %add.i25.i
  %117 = load <4 x float>, ptr %arrayidx.i26.i, align 16
  %118 = load <2 x float>, ptr %f.i, align 8
  %119 = extractelement <2 x float> %118, i32 0
  store <4 x float> %107, ptr %a.addr.i139, align 16
  store <4 x float> %117, ptr %b.addr.i140, align 16
  store float %119, ptr %t.addr.i141, align 4
  %120 = load <4 x float>, ptr %a.addr.i139, align 16
  %121 = load <4 x float>, ptr %b.addr.i140, align 16
  %122 = load float, ptr %t.addr.i141, align 4
  %splat.splatinsert.i142 = insertelement <4 x float> poison, float %122, i64 0
  %splat.splat.i143 = shufflevector <4 x float> %splat.splatinsert.i142, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i144 = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %120, <4 x float> %121, <4 x float> %splat.splat.i143)
  store <4 x float> %hlsl.lerp.i144, ptr %below.i, align 16
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp6.i, ptr align 16 %agg.tmp1623, i32 576, i1 false)
  %123 = load <2 x i32>, ptr %p.i, align 8
  %add7.i = add <2 x i32> %123, <i32 0, i32 1>
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp615.i, ptr align 16 %agg.tmp6.i, i64 576, i1 false)
  store <2 x i32> %add7.i, ptr %p.addr.i16.i, align 8
  %124 = load <2 x i32>, ptr %p.addr.i16.i, align 8
  store <2 x i32> %124, ptr %v.addr.i41.i, align 8
  store i32 0, ptr %lo.addr.i42.i, align 4
  store i32 5, ptr %hi.addr.i43.i, align 4
  %125 = load <2 x i32>, ptr %v.addr.i41.i, align 8
  %126 = load i32, ptr %lo.addr.i42.i, align 4
  %splat.splatinsert.i44.i = insertelement <2 x i32> poison, i32 %126, i64 0
  %splat.splat.i45.i = shufflevector <2 x i32> %splat.splatinsert.i44.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %127 = load i32, ptr %hi.addr.i43.i, align 4
  %splat.splatinsert1.i46.i = insertelement <2 x i32> poison, i32 %127, i64 0
  %splat.splat2.i47.i = shufflevector <2 x i32> %splat.splatinsert1.i46.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i48.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %125, <2 x i32> %splat.splat.i45.i, <2 x i32> %splat.splat2.i47.i)
  store <2 x i32> %hlsl.clamp.i48.i, ptr %p.addr.i16.i, align 8
  %128 = load <2 x i32>, ptr %p.addr.i16.i, align 8
  %129 = extractelement <2 x i32> %128, i32 1
  %mul.i18.i = mul nsw i32 %129, 6
  %130 = load <2 x i32>, ptr %p.addr.i16.i, align 8
  %131 = extractelement <2 x i32> %130, i32 0
  %add.i19.i = add nsw i32 %mul.i18.i, %131
  %arrayidx.i20.i = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp615.i, i32 0, i32 %add.i19.i
  %132 = load <4 x float>, ptr %arrayidx.i20.i, align 16
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %agg.tmp9.i, ptr align 16 %agg.tmp1623, i32 576, i1 false)
  %133 = load <2 x i32>, ptr %p.i, align 8
  %add10.i = add <2 x i32> %133, splat (i32 1)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %agg.tmp914.i, ptr align 16 %agg.tmp9.i, i64 576, i1 false)
  store <2 x i32> %add10.i, ptr %p.addr.i.i, align 8
  %134 = load <2 x i32>, ptr %p.addr.i.i, align 8
  store <2 x i32> %134, ptr %v.addr.i49.i, align 8
  store i32 0, ptr %lo.addr.i50.i, align 4
  store i32 5, ptr %hi.addr.i51.i, align 4
  %135 = load <2 x i32>, ptr %v.addr.i49.i, align 8
  %136 = load i32, ptr %lo.addr.i50.i, align 4
  %splat.splatinsert.i52.i = insertelement <2 x i32> poison, i32 %136, i64 0
  %splat.splat.i53.i = shufflevector <2 x i32> %splat.splatinsert.i52.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %137 = load i32, ptr %hi.addr.i51.i, align 4
  %splat.splatinsert1.i54.i = insertelement <2 x i32> poison, i32 %137, i64 0
  %splat.splat2.i55.i = shufflevector <2 x i32> %splat.splatinsert1.i54.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i56.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %135, <2 x i32> %splat.splat.i53.i, <2 x i32> %splat.splat2.i55.i)
  store <2 x i32> %hlsl.clamp.i56.i, ptr %p.addr.i.i, align 8
  %138 = load <2 x i32>, ptr %p.addr.i.i, align 8
  %139 = extractelement <2 x i32> %138, i32 1
  %mul.i.i = mul nsw i32 %139, 6
  %140 = load <2 x i32>, ptr %p.addr.i.i, align 8
  %141 = extractelement <2 x i32> %140, i32 0
  %add.i.i = add nsw i32 %mul.i.i, %141
  %arrayidx.i.i = getelementptr inbounds [36 x <4 x float>], ptr %agg.tmp914.i, i32 0, i32 %add.i.i
  %142 = load <4 x float>, ptr %arrayidx.i.i, align 16
  %143 = load <2 x float>, ptr %f.i, align 8
  %144 = extractelement <2 x float> %143, i32 0
  store <4 x float> %132, ptr %a.addr.i133, align 16
  store <4 x float> %142, ptr %b.addr.i134, align 16
  store float %144, ptr %t.addr.i135, align 4
  %145 = load <4 x float>, ptr %a.addr.i133, align 16
  %146 = load <4 x float>, ptr %b.addr.i134, align 16
  %147 = load float, ptr %t.addr.i135, align 4
  %splat.splatinsert.i136 = insertelement <4 x float> poison, float %147, i64 0
  %splat.splat.i137 = shufflevector <4 x float> %splat.splatinsert.i136, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i138 = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %145, <4 x float> %146, <4 x float> %splat.splat.i137)
  store <4 x float> %hlsl.lerp.i138, ptr %above.i, align 16
  %148 = load <4 x float>, ptr %below.i, align 16
  %149 = load <4 x float>, ptr %above.i, align 16
  %150 = load <2 x float>, ptr %f.i, align 8
  %151 = extractelement <2 x float> %150, i32 1
  store <4 x float> %148, ptr %a.addr.i127, align 16
  store <4 x float> %149, ptr %b.addr.i128, align 16
  store float %151, ptr %t.addr.i129, align 4
  %152 = load <4 x float>, ptr %a.addr.i127, align 16
  %153 = load <4 x float>, ptr %b.addr.i128, align 16
  %154 = load float, ptr %t.addr.i129, align 4
  %splat.splatinsert.i130 = insertelement <4 x float> poison, float %154, i64 0
  %splat.splat.i131 = shufflevector <4 x float> %splat.splatinsert.i130, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i132 = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %152, <4 x float> %153, <4 x float> %splat.splat.i131)
  %155 = load <3 x float>, ptr %dissipation.addr, align 16
  %156 = shufflevector <3 x float> %155, <3 x float> poison, <4 x i32> <i32 0, i32 0, i32 1, i32 2>
  %157 = load float, ptr %dt.addr, align 4
  %splat.splatinsert18 = insertelement <4 x float> poison, float %157, i64 0
  %splat.splat19 = shufflevector <4 x float> %splat.splatinsert18, <4 x float> poison, <4 x i32> zeroinitializer
  %mul20 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %156, %splat.splat19
  %add = fadd reassoc nnan ninf nsz arcp afn <4 x float> splat (float 1.000000e+00), %mul20
  %div21 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %hlsl.lerp.i132, %add
  ret <4 x float> %div21
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z11applyForcesDv4_fDv2_ffS_A2_7Emitterfffff(<4 x float> noundef nofpclass(nan inf) %cell, <2 x float> noundef nofpclass(nan inf) %position, float noundef nofpclass(nan inf) %curl, <4 x float> noundef nofpclass(nan inf) %neighbourCurl, ptr noundef byval([2 x %struct.Emitter]) align 1 %emitters, float noundef nofpclass(nan inf) %ambient, float noundef nofpclass(nan inf) %buoyancy, float noundef nofpclass(nan inf) %weight, float noundef nofpclass(nan inf) %confinement, float noundef nofpclass(nan inf) %dt) #0 {
entry:
  %v.addr.i = alloca <2 x float>, align 8
  %cell.addr = alloca <4 x float>, align 16
  %position.addr = alloca <2 x float>, align 8
  %curl.addr = alloca float, align 4
  %neighbourCurl.addr = alloca <4 x float>, align 16
  %ambient.addr = alloca float, align 4
  %buoyancy.addr = alloca float, align 4
  %weight.addr = alloca float, align 4
  %confinement.addr = alloca float, align 4
  %dt.addr = alloca float, align 4
  %force = alloca <2 x float>, align 8
  %gradient = alloca <2 x float>, align 8
  %i = alloca i32, align 4
  %d = alloca <2 x float>, align 8
  %falloff = alloca float, align 4
  store <4 x float> %cell, ptr %cell.addr, align 16
  store <2 x float> %position, ptr %position.addr, align 8
  store float %curl, ptr %curl.addr, align 4
  store <4 x float> %neighbourCurl, ptr %neighbourCurl.addr, align 16
  store float %ambient, ptr %ambient.addr, align 4
  store float %buoyancy, ptr %buoyancy.addr, align 4
  store float %weight, ptr %weight.addr, align 4
  store float %confinement, ptr %confinement.addr, align 4
  store float %dt, ptr %dt.addr, align 4
  %0 = load float, ptr %buoyancy.addr, align 4
  %1 = load <4 x float>, ptr %cell.addr, align 16
  %2 = extractelement <4 x float> %1, i32 3
  %3 = load float, ptr %ambient.addr, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %2, %3
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, %sub
  %4 = load float, ptr %weight.addr, align 4
  %5 = load <4 x float>, ptr %cell.addr, align 16
  %6 = extractelement <4 x float> %5, i32 2
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %4, %6
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float %mul, %mul1
  %vecinit = insertelement <2 x float> <float 0.000000e+00, float poison>, float %sub2, i32 1
  store <2 x float> %vecinit, ptr %force, align 8
  %7 = load <4 x float>, ptr %neighbourCurl.addr, align 16
  %8 = extractelement <4 x float> %7, i32 1
  %elt.abs = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %8)
  %9 = load <4 x float>, ptr %neighbourCurl.addr, align 16
  %10 = extractelement <4 x float> %9, i32 0
  %elt.abs3 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %10)
  %sub4 = fsub reassoc nnan ninf nsz arcp afn float %elt.abs, %elt.abs3
  %vecinit5 = insertelement <2 x float> poison, float %sub4, i32 0
  %11 = load <4 x float>, ptr %neighbourCurl.addr, align 16
  %12 = extractelement <4 x float> %11, i32 3
  %elt.abs6 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %12)
  %13 = load <4 x float>, ptr %neighbourCurl.addr, align 16
  %14 = extractelement <4 x float> %13, i32 2
  %elt.abs7 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %14)
  %sub8 = fsub reassoc nnan ninf nsz arcp afn float %elt.abs6, %elt.abs7
  %vecinit9 = insertelement <2 x float> %vecinit5, float %sub8, i32 1
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <2 x float> splat (float 5.000000e-01), %vecinit9
  store <2 x float> %mul10, ptr %gradient, align 8
  %15 = load <2 x float>, ptr %gradient, align 8
  store <2 x float> %15, ptr %v.addr.i, align 8
  %16 = load <2 x float>, ptr %v.addr.i, align 8
  %17 = load <2 x float>, ptr %v.addr.i, align 8
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %16, <2 x float> %17)
  %18 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %add = fadd reassoc nnan ninf nsz arcp afn float %18, 0x3EE4F8B580000000
  %splat.splatinsert = insertelement <2 x float> poison, float %add, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %19 = load <2 x float>, ptr %gradient, align 8
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %19, %splat.splat
  store <2 x float> %div, ptr %gradient, align 8
  %20 = load float, ptr %confinement.addr, align 4
  %21 = load float, ptr %curl.addr, align 4
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float %20, %21
  %splat.splatinsert12 = insertelement <2 x float> poison, float %mul11, i64 0
  %splat.splat13 = shufflevector <2 x float> %splat.splatinsert12, <2 x float> poison, <2 x i32> zeroinitializer
  %22 = load <2 x float>, ptr %gradient, align 8
  %23 = extractelement <2 x float> %22, i32 1
  %vecinit14 = insertelement <2 x float> poison, float %23, i32 0
  %24 = load <2 x float>, ptr %gradient, align 8
  %25 = extractelement <2 x float> %24, i32 0
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %25
  %vecinit15 = insertelement <2 x float> %vecinit14, float %fneg, i32 1
  %mul16 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat13, %vecinit15
  %26 = load <2 x float>, ptr %force, align 8
  %add17 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %26, %mul16
  store <2 x float> %add17, ptr %force, align 8
  %27 = load <2 x float>, ptr %force, align 8
  %28 = load float, ptr %dt.addr, align 4
  %splat.splatinsert18 = insertelement <2 x float> poison, float %28, i64 0
  %splat.splat19 = shufflevector <2 x float> %splat.splatinsert18, <2 x float> poison, <2 x i32> zeroinitializer
  %mul20 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %27, %splat.splat19
  %29 = load <4 x float>, ptr %cell.addr, align 16
  %30 = shufflevector <4 x float> %29, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %add21 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %30, %mul20
  %31 = extractelement <2 x float> %add21, i32 0
  store float %31, ptr %cell.addr, align 4
  %32 = extractelement <2 x float> %add21, i32 1
  %33 = getelementptr <4 x float>, ptr %cell.addr, i32 0, i32 1
  store float %32, ptr %33, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %34 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %34, 2
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %35 = load <2 x float>, ptr %position.addr, align 8
  %36 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [2 x %struct.Emitter], ptr %emitters, i32 0, i32 %36
  %position22 = getelementptr inbounds nuw %struct.Emitter, ptr %arrayidx, i32 0, i32 0
  %37 = load <2 x float>, ptr %position22, align 1
  %sub23 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %35, %37
  store <2 x float> %sub23, ptr %d, align 8
  %38 = load <2 x float>, ptr %d, align 8
  %39 = load <2 x float>, ptr %d, align 8
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %38, <2 x float> %39)
  %fneg24 = fneg reassoc nnan ninf nsz arcp afn float %hlsl.dot
  %40 = load i32, ptr %i, align 4
  %arrayidx25 = getelementptr inbounds [2 x %struct.Emitter], ptr %emitters, i32 0, i32 %40
  %radius = getelementptr inbounds nuw %struct.Emitter, ptr %arrayidx25, i32 0, i32 2
  %41 = load float, ptr %radius, align 1
  %42 = load i32, ptr %i, align 4
  %arrayidx26 = getelementptr inbounds [2 x %struct.Emitter], ptr %emitters, i32 0, i32 %42
  %radius27 = getelementptr inbounds nuw %struct.Emitter, ptr %arrayidx26, i32 0, i32 2
  %43 = load float, ptr %radius27, align 1
  %mul28 = fmul reassoc nnan ninf nsz arcp afn float %41, %43
  %div29 = fdiv reassoc nnan ninf nsz arcp afn float %fneg24, %mul28
  %44 = call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %div29)
  store float %44, ptr %falloff, align 4
  %45 = load i32, ptr %i, align 4
  %arrayidx30 = getelementptr inbounds [2 x %struct.Emitter], ptr %emitters, i32 0, i32 %45
  %velocity = getelementptr inbounds nuw %struct.Emitter, ptr %arrayidx30, i32 0, i32 1
  %46 = load <2 x float>, ptr %velocity, align 1
  %vecext = extractelement <2 x float> %46, i64 0
  %vecinit31 = insertelement <4 x float> poison, float %vecext, i32 0
  %47 = load i32, ptr %i, align 4
  %arrayidx32 = getelementptr inbounds [2 x %struct.Emitter], ptr %emitters, i32 0, i32 %47
  %velocity33 = getelementptr inbounds nuw %struct.Emitter, ptr %arrayidx32, i32 0, i32 1
  %48 = load <2 x float>, ptr %velocity33, align 1
  %vecext34 = extractelement <2 x float> %48, i64 1
  %vecinit35 = insertelement <4 x float> %vecinit31, float %vecext34, i32 1
  %49 = load i32, ptr %i, align 4
  %arrayidx36 = getelementptr inbounds [2 x %struct.Emitter], ptr %emitters, i32 0, i32 %49
  %density = getelementptr inbounds nuw %struct.Emitter, ptr %arrayidx36, i32 0, i32 3
  %50 = load float, ptr %density, align 1
  %vecinit37 = insertelement <4 x float> %vecinit35, float %50, i32 2
  %51 = load i32, ptr %i, align 4
  %arrayidx38 = getelementptr inbounds [2 x %struct.Emitter], ptr %emitters, i32 0, i32 %51
  %temperature = getelementptr inbounds nuw %struct.Emitter, ptr %arrayidx38, i32 0, i32 4
  %52 = load float, ptr %temperature, align 1
  %vecinit39 = insertelement <4 x float> %vecinit37, float %52, i32 3
  %53 = load float, ptr %falloff, align 4
  %splat.splatinsert40 = insertelement <4 x float> poison, float %53, i64 0
  %splat.splat41 = shufflevector <4 x float> %splat.splatinsert40, <4 x float> poison, <4 x i32> zeroinitializer
  %mul42 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit39, %splat.splat41
  %54 = load float, ptr %dt.addr, align 4
  %splat.splatinsert43 = insertelement <4 x float> poison, float %54, i64 0
  %splat.splat44 = shufflevector <4 x float> %splat.splatinsert43, <4 x float> poison, <4 x i32> zeroinitializer
  %mul45 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %mul42, %splat.splat44
  %55 = load <4 x float>, ptr %cell.addr, align 16
  %add46 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %55, %mul45
  store <4 x float> %add46, ptr %cell.addr, align 16
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %56 = load i32, ptr %i, align 4
  %inc = add nsw i32 %56, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !6

for.end:                                          ; preds = %for.cond
  %57 = load <4 x float>, ptr %cell.addr, align 16
  ret <4 x float> %57
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z17divergenceAndCurlA4_Dv2_fjf(ptr noundef byval([4 x <2 x float>]) align 8 %velocities, i32 noundef %solid, float noundef nofpclass(nan inf) %cellSize) #0 {
entry:
  %solid.addr = alloca i32, align 4
  %cellSize.addr = alloca float, align 4
  %v = alloca [4 x <2 x float>], align 8
  %i = alloca i32, align 4
  %divergence = alloca float, align 4
  %curl = alloca float, align 4
  store i32 %solid, ptr %solid.addr, align 4
  store float %cellSize, ptr %cellSize.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp ult i32 %0, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %solid.addr, align 4
  %2 = load i32, ptr %i, align 4
  %shr.mask = and i32 %2, 31
  %shr = lshr i32 %1, %shr.mask
  %and = and i32 %shr, 1
  %cmp1 = icmp ne i32 %and, 0
  br i1 %cmp1, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body
  br label %cond.end

cond.false:                                       ; preds = %for.body
  %3 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds nuw [4 x <2 x float>], ptr %velocities, i32 0, i32 %3
  %4 = load <2 x float>, ptr %arrayidx, align 8
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn <2 x float> [ zeroinitializer, %cond.true ], [ %4, %cond.false ]
  %5 = load i32, ptr %i, align 4
  %arrayidx2 = getelementptr inbounds nuw [4 x <2 x float>], ptr %v, i32 0, i32 %5
  store <2 x float> %cond, ptr %arrayidx2, align 8
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %6 = load i32, ptr %i, align 4
  %inc = add i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !7

for.end:                                          ; preds = %for.cond
  %arrayidx3 = getelementptr inbounds [4 x <2 x float>], ptr %v, i32 0, i32 1
  %7 = load <2 x float>, ptr %arrayidx3, align 8
  %8 = extractelement <2 x float> %7, i32 0
  %arrayidx4 = getelementptr inbounds [4 x <2 x float>], ptr %v, i32 0, i32 0
  %9 = load <2 x float>, ptr %arrayidx4, align 8
  %10 = extractelement <2 x float> %9, i32 0
  %sub = fsub reassoc nnan ninf nsz arcp afn float %8, %10
  %arrayidx5 = getelementptr inbounds [4 x <2 x float>], ptr %v, i32 0, i32 3
  %11 = load <2 x float>, ptr %arrayidx5, align 8
  %12 = extractelement <2 x float> %11, i32 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %sub, %12
  %arrayidx6 = getelementptr inbounds [4 x <2 x float>], ptr %v, i32 0, i32 2
  %13 = load <2 x float>, ptr %arrayidx6, align 8
  %14 = extractelement <2 x float> %13, i32 1
  %sub7 = fsub reassoc nnan ninf nsz arcp afn float %add, %14
  store float %sub7, ptr %divergence, align 4
  %arrayidx8 = getelementptr inbounds [4 x <2 x float>], ptr %v, i32 0, i32 1
  %15 = load <2 x float>, ptr %arrayidx8, align 8
  %16 = extractelement <2 x float> %15, i32 1
  %arrayidx9 = getelementptr inbounds [4 x <2 x float>], ptr %v, i32 0, i32 0
  %17 = load <2 x float>, ptr %arrayidx9, align 8
  %18 = extractelement <2 x float> %17, i32 1
  %sub10 = fsub reassoc nnan ninf nsz arcp afn float %16, %18
  %arrayidx11 = getelementptr inbounds [4 x <2 x float>], ptr %v, i32 0, i32 3
  %19 = load <2 x float>, ptr %arrayidx11, align 8
  %20 = extractelement <2 x float> %19, i32 0
  %arrayidx12 = getelementptr inbounds [4 x <2 x float>], ptr %v, i32 0, i32 2
  %21 = load <2 x float>, ptr %arrayidx12, align 8
  %22 = extractelement <2 x float> %21, i32 0
  %sub13 = fsub reassoc nnan ninf nsz arcp afn float %20, %22
  %sub14 = fsub reassoc nnan ninf nsz arcp afn float %sub10, %sub13
  store float %sub14, ptr %curl, align 4
  %23 = load float, ptr %divergence, align 4
  %vecinit = insertelement <2 x float> poison, float %23, i32 0
  %24 = load float, ptr %curl, align 4
  %vecinit15 = insertelement <2 x float> %vecinit, float %24, i32 1
  %25 = load float, ptr %cellSize.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %25
  %splat.splatinsert = insertelement <2 x float> poison, float %mul, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %vecinit15, %splat.splat
  ret <2 x float> %div
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) float @_Z13relaxPressurefDv4_fjfff(float noundef nofpclass(nan inf) %centre, <4 x float> noundef nofpclass(nan inf) %neighbours, i32 noundef %solid, float noundef nofpclass(nan inf) %divergence, float noundef nofpclass(nan inf) %cellSize, float noundef nofpclass(nan inf) %omega) #0 {
entry:
  %centre.addr.i = alloca float, align 4
  %neighbours.addr.i = alloca <4 x float>, align 16
  %solid.addr.i = alloca i32, align 4
  %i.i = alloca i32, align 4
  %centre.addr = alloca float, align 4
  %neighbours.addr = alloca <4 x float>, align 16
  %solid.addr = alloca i32, align 4
  %divergence.addr = alloca float, align 4
  %cellSize.addr = alloca float, align 4
  %omega.addr = alloca float, align 4
  %p = alloca <4 x float>, align 16
  store float %centre, ptr %centre.addr, align 4
  store <4 x float> %neighbours, ptr %neighbours.addr, align 16
  store i32 %solid, ptr %solid.addr, align 4
  store float %divergence, ptr %divergence.addr, align 4
  store float %cellSize, ptr %cellSize.addr, align 4
  store float %omega, ptr %omega.addr, align 4
  %0 = load float, ptr %centre.addr, align 4
  %1 = load <4 x float>, ptr %neighbours.addr, align 16
  %2 = load i32, ptr %solid.addr, align 4
  store float %0, ptr %centre.addr.i, align 4
  store <4 x float> %1, ptr %neighbours.addr.i, align 16
  store i32 %2, ptr %solid.addr.i, align 4
  store i32 0, ptr %i.i, align 4
  br label %for.cond.i

for.cond.i:                                       ; preds = %if.end.i, %entry
  %3 = load i32, ptr %i.i, align 4
  %cmp.i = icmp ult i32 %3, 4
  br i1 %cmp.i, label %for.body.i, label %_Z14mirrorPressurefDv4_fj.exit

for.body.i:                                       ; preds = %for.cond.i
  %4 = load i32, ptr %solid.addr.i, align 4
  %5 = load i32, ptr %i.i, align 4
  %shl.mask.i = and i32 %5, 31
  %shl.i = shl i32 1, %shl.mask.i
  %and.i = and i32 %4, %shl.i
  %tobool.i = icmp ne i32 %and.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %for.body.i
  %6 = load float, ptr %centre.addr.i, align 4
  %7 = load i32, ptr %i.i, align 4
  %8 = getelementptr <4 x float>, ptr %neighbours.addr.i, i32 0, i32 %7
  store float %6, ptr %8, align 4
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %for.body.i
  %9 = load i32, ptr %i.i, align 4
  %inc.i = add i32 %9, 1
  store i32 %inc.i, ptr %i.i, align 4
  br label %for.cond.i, !llvm.loop !4

_Z14mirrorPressurefDv4_fj.exit:                   ; preds = %for.cond.i
  %10 = load <4 x float>, ptr %neighbours.addr.i, align 16
  store <4 x float> %10, ptr %p, align 16
  %11 = load float, ptr %centre.addr, align 4
  %12 = load <4 x float>, ptr %p, align 16
  %13 = extractelement <4 x float> %12, i32 0
  %14 = load <4 x float>, ptr %p, align 16
  %15 = extractelement <4 x float> %14, i32 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %13, %15
  %16 = load <4 x float>, ptr %p, align 16
  %17 = extractelement <4 x float> %16, i32 2
  %add1 = fadd reassoc nnan ninf nsz arcp afn float %add, %17
  %18 = load <4 x float>, ptr %p, align 16
  %19 = extractelement <4 x float> %18, i32 3
  %add2 = fadd reassoc nnan ninf nsz arcp afn float %add1, %19
  %20 = load float, ptr %divergence.addr, align 4
  %21 = load float, ptr %cellSize.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %20, %21
  %22 = load float, ptr %cellSize.addr, align 4
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float %mul, %22
  %sub = fsub reassoc nnan ninf nsz arcp afn float %add2, %mul3
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %sub, 2.500000e-01
  %23 = load float, ptr %omega.addr, align 4
  %hlsl.lerp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %11, float %mul4, float %23)
  ret float %hlsl.lerp
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #3

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z7projectDv2_ffDv4_fjf(<2 x float> noundef nofpclass(nan inf) %velocity, float noundef nofpclass(nan inf) %centre, <4 x float> noundef nofpclass(nan inf) %neighbours, i32 noundef %solid, float noundef nofpclass(nan inf) %cellSize) #0 {
entry:
  %centre.addr.i = alloca float, align 4
  %neighbours.addr.i = alloca <4 x float>, align 16
  %solid.addr.i = alloca i32, align 4
  %i.i = alloca i32, align 4
  %velocity.addr = alloca <2 x float>, align 8
  %centre.addr = alloca float, align 4
  %neighbours.addr = alloca <4 x float>, align 16
  %solid.addr = alloca i32, align 4
  %cellSize.addr = alloca float, align 4
  %p = alloca <4 x float>, align 16
  store <2 x float> %velocity, ptr %velocity.addr, align 8
  store float %centre, ptr %centre.addr, align 4
  store <4 x float> %neighbours, ptr %neighbours.addr, align 16
  store i32 %solid, ptr %solid.addr, align 4
  store float %cellSize, ptr %cellSize.addr, align 4
  %0 = load float, ptr %centre.addr, align 4
  %1 = load <4 x float>, ptr %neighbours.addr, align 16
  %2 = load i32, ptr %solid.addr, align 4
  store float %0, ptr %centre.addr.i, align 4
  store <4 x float> %1, ptr %neighbours.addr.i, align 16
  store i32 %2, ptr %solid.addr.i, align 4
  store i32 0, ptr %i.i, align 4
  br label %for.cond.i

for.cond.i:                                       ; preds = %if.end.i, %entry
  %3 = load i32, ptr %i.i, align 4
  %cmp.i = icmp ult i32 %3, 4
  br i1 %cmp.i, label %for.body.i, label %_Z14mirrorPressurefDv4_fj.exit

for.body.i:                                       ; preds = %for.cond.i
  %4 = load i32, ptr %solid.addr.i, align 4
  %5 = load i32, ptr %i.i, align 4
  %shl.mask.i = and i32 %5, 31
  %shl.i = shl i32 1, %shl.mask.i
  %and.i = and i32 %4, %shl.i
  %tobool.i = icmp ne i32 %and.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %for.body.i
  %6 = load float, ptr %centre.addr.i, align 4
  %7 = load i32, ptr %i.i, align 4
  %8 = getelementptr <4 x float>, ptr %neighbours.addr.i, i32 0, i32 %7
  store float %6, ptr %8, align 4
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %for.body.i
  %9 = load i32, ptr %i.i, align 4
  %inc.i = add i32 %9, 1
  store i32 %inc.i, ptr %i.i, align 4
  br label %for.cond.i, !llvm.loop !4

_Z14mirrorPressurefDv4_fj.exit:                   ; preds = %for.cond.i
  %10 = load <4 x float>, ptr %neighbours.addr.i, align 16
  store <4 x float> %10, ptr %p, align 16
  %11 = load <4 x float>, ptr %p, align 16
  %12 = extractelement <4 x float> %11, i32 1
  %13 = load <4 x float>, ptr %p, align 16
  %14 = extractelement <4 x float> %13, i32 0
  %sub = fsub reassoc nnan ninf nsz arcp afn float %12, %14
  %vecinit = insertelement <2 x float> poison, float %sub, i32 0
  %15 = load <4 x float>, ptr %p, align 16
  %16 = extractelement <4 x float> %15, i32 3
  %17 = load <4 x float>, ptr %p, align 16
  %18 = extractelement <4 x float> %17, i32 2
  %sub1 = fsub reassoc nnan ninf nsz arcp afn float %16, %18
  %vecinit2 = insertelement <2 x float> %vecinit, float %sub1, i32 1
  %19 = load float, ptr %cellSize.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %19
  %splat.splatinsert = insertelement <2 x float> poison, float %mul, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %vecinit2, %splat.splat
  %20 = load <2 x float>, ptr %velocity.addr, align 8
  %sub3 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %20, %div
  store <2 x float> %sub3, ptr %velocity.addr, align 8
  %21 = load i32, ptr %solid.addr, align 4
  %and = and i32 %21, 3
  %tobool = icmp ne i32 %and, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %_Z14mirrorPressurefDv4_fj.exit
  store float 0.000000e+00, ptr %velocity.addr, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %_Z14mirrorPressurefDv4_fj.exit
  %22 = load i32, ptr %solid.addr, align 4
  %and4 = and i32 %22, 12
  %tobool5 = icmp ne i32 %and4, 0
  br i1 %tobool5, label %if.then6, label %if.end7

if.then6:                                         ; preds = %if.end
  %23 = getelementptr <2 x float>, ptr %velocity.addr, i32 0, i32 1
  store float 0.000000e+00, ptr %23, align 4
  br label %if.end7

if.end7:                                          ; preds = %if.then6, %if.end
  %24 = load <2 x float>, ptr %velocity.addr, align 8
  ret <2 x float> %24
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.nclamp.v2f32(<2 x float>, <2 x float>, <2 x float>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.lerp.v4f32(<4 x float>, <4 x float>, <4 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.umin.v2i32(<2 x i32>, <2 x i32>) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }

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
