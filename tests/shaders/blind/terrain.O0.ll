; ModuleID = 'blind/terrain.hlsl'
source_filename = "blind/terrain.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.TerrainVertex = type { <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], float }
%struct.Node = type { <2 x float>, float, float, float, float }

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z8heightAtA64_fDv2_i(ptr noundef byval([64 x float]) align 4 %heights, <2 x i32> noundef %p) #0 {
entry:
  %v.addr.i = alloca <2 x i32>, align 8
  %lo.addr.i = alloca i32, align 4
  %hi.addr.i = alloca i32, align 4
  %p.addr = alloca <2 x i32>, align 8
  store <2 x i32> %p, ptr %p.addr, align 8
  %0 = load <2 x i32>, ptr %p.addr, align 8
  store <2 x i32> %0, ptr %v.addr.i, align 8
  store i32 0, ptr %lo.addr.i, align 4
  store i32 7, ptr %hi.addr.i, align 4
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
  %mul = mul nsw i32 %5, 8
  %6 = load <2 x i32>, ptr %p.addr, align 8
  %7 = extractelement <2 x i32> %6, i32 0
  %add = add nsw i32 %mul, %7
  %arrayidx = getelementptr inbounds [64 x float], ptr %heights, i32 0, i32 %add
  %8 = load float, ptr %arrayidx, align 4
  ret float %8
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z10edgeFactorDv3_fS_S_ff(<3 x float> noundef nofpclass(nan inf) %a, <3 x float> noundef nofpclass(nan inf) %b, <3 x float> noundef nofpclass(nan inf) %eye, float noundef nofpclass(nan inf) %projectionScale, float noundef nofpclass(nan inf) %targetPixels) #0 {
entry:
  %v.addr.i8 = alloca <3 x float>, align 16
  %v.addr.i = alloca <3 x float>, align 16
  %p.addr.i4 = alloca <3 x float>, align 16
  %q.addr.i5 = alloca <3 x float>, align 16
  %p.addr.i = alloca <3 x float>, align 16
  %q.addr.i = alloca <3 x float>, align 16
  %a.addr = alloca <3 x float>, align 16
  %b.addr = alloca <3 x float>, align 16
  %eye.addr = alloca <3 x float>, align 16
  %projectionScale.addr = alloca float, align 4
  %targetPixels.addr = alloca float, align 4
  %pixels = alloca float, align 4
  store <3 x float> %a, ptr %a.addr, align 16
  store <3 x float> %b, ptr %b.addr, align 16
  store <3 x float> %eye, ptr %eye.addr, align 16
  store float %projectionScale, ptr %projectionScale.addr, align 4
  store float %targetPixels, ptr %targetPixels.addr, align 4
  %0 = load <3 x float>, ptr %a.addr, align 16
  %1 = load <3 x float>, ptr %b.addr, align 16
  store <3 x float> %0, ptr %p.addr.i4, align 16
  store <3 x float> %1, ptr %q.addr.i5, align 16
  %2 = load <3 x float>, ptr %p.addr.i4, align 16
  %3 = load <3 x float>, ptr %q.addr.i5, align 16
  %sub.i6 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %2, %3
  store <3 x float> %sub.i6, ptr %v.addr.i, align 16
  %4 = load <3 x float>, ptr %v.addr.i, align 16
  %5 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %4, <3 x float> %5)
  %6 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %7 = load float, ptr %projectionScale.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %6, %7
  %8 = load <3 x float>, ptr %a.addr, align 16
  %9 = load <3 x float>, ptr %b.addr, align 16
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %8, %9
  %mul1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add, splat (float 5.000000e-01)
  %10 = load <3 x float>, ptr %eye.addr, align 16
  store <3 x float> %mul1, ptr %p.addr.i, align 16
  store <3 x float> %10, ptr %q.addr.i, align 16
  %11 = load <3 x float>, ptr %p.addr.i, align 16
  %12 = load <3 x float>, ptr %q.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %11, %12
  store <3 x float> %sub.i, ptr %v.addr.i8, align 16
  %13 = load <3 x float>, ptr %v.addr.i8, align 16
  %14 = load <3 x float>, ptr %v.addr.i8, align 16
  %hlsl.dot.i9 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %13, <3 x float> %14)
  %15 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i9)
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %15, float 0x3F847AE140000000)
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul, %elt.max
  store float %div, ptr %pixels, align 4
  %16 = load float, ptr %pixels, align 4
  %17 = load float, ptr %targetPixels.addr, align 4
  %div3 = fdiv reassoc nnan ninf nsz arcp afn float %16, %17
  %hlsl.clamp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %div3, float 1.000000e+00, float 6.400000e+01)
  ret float %hlsl.clamp
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z13terrainVertexj4NodeA64_fDv3_f(ptr dead_on_unwind noalias writable sret(%struct.TerrainVertex) align 1 %agg.result, i32 noundef %vertex, ptr noundef byval(%struct.Node) align 1 %node, ptr noundef byval([64 x float]) align 4 %heights, <3 x float> noundef nofpclass(nan inf) %eye) #0 {
entry:
  %v.addr.i127 = alloca <3 x float>, align 16
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %p.addr.i124 = alloca <3 x float>, align 16
  %q.addr.i = alloca <3 x float>, align 16
  %v.addr.i116 = alloca <2 x i32>, align 8
  %lo.addr.i117 = alloca i32, align 4
  %hi.addr.i118 = alloca i32, align 4
  %v.addr.i108 = alloca <2 x i32>, align 8
  %lo.addr.i109 = alloca i32, align 4
  %hi.addr.i110 = alloca i32, align 4
  %v.addr.i100 = alloca <2 x i32>, align 8
  %lo.addr.i101 = alloca i32, align 4
  %hi.addr.i102 = alloca i32, align 4
  %v.addr.i92 = alloca <2 x i32>, align 8
  %lo.addr.i93 = alloca i32, align 4
  %hi.addr.i94 = alloca i32, align 4
  %v.addr.i84 = alloca <2 x i32>, align 8
  %lo.addr.i85 = alloca i32, align 4
  %hi.addr.i86 = alloca i32, align 4
  %v.addr.i = alloca <2 x i32>, align 8
  %lo.addr.i = alloca i32, align 4
  %hi.addr.i = alloca i32, align 4
  %p.addr.i79 = alloca <2 x i32>, align 8
  %agg.tmp78 = alloca [64 x float], align 4
  %p.addr.i73 = alloca <2 x i32>, align 8
  %agg.tmp1472 = alloca [64 x float], align 4
  %p.addr.i67 = alloca <2 x i32>, align 8
  %agg.tmp2866 = alloca [64 x float], align 4
  %p.addr.i61 = alloca <2 x i32>, align 8
  %agg.tmp3160 = alloca [64 x float], align 4
  %p.addr.i55 = alloca <2 x i32>, align 8
  %agg.tmp3554 = alloca [64 x float], align 4
  %p.addr.i = alloca <2 x i32>, align 8
  %agg.tmp3853 = alloca [64 x float], align 4
  %vertex.addr = alloca i32, align 4
  %eye.addr = alloca <3 x float>, align 16
  %cell = alloca <2 x i32>, align 8
  %spacing = alloca float, align 4
  %ground = alloca <2 x float>, align 8
  %fine = alloca <3 x float>, align 16
  %agg.tmp = alloca [64 x float], align 4
  %parent = alloca <2 x i32>, align 8
  %parentGround = alloca <2 x float>, align 8
  %coarse = alloca <3 x float>, align 16
  %agg.tmp14 = alloca [64 x float], align 4
  %dx = alloca float, align 4
  %agg.tmp28 = alloca [64 x float], align 4
  %agg.tmp31 = alloca [64 x float], align 4
  %dz = alloca float, align 4
  %agg.tmp35 = alloca [64 x float], align 4
  %agg.tmp38 = alloca [64 x float], align 4
  store i32 %vertex, ptr %vertex.addr, align 4
  store <3 x float> %eye, ptr %eye.addr, align 16
  %0 = load i32, ptr %vertex.addr, align 4
  %rem = urem i32 %0, 8
  %vecinit = insertelement <2 x i32> poison, i32 %rem, i32 0
  %1 = load i32, ptr %vertex.addr, align 4
  %div = udiv i32 %1, 8
  %rem1 = urem i32 %div, 8
  %vecinit2 = insertelement <2 x i32> %vecinit, i32 %rem1, i32 1
  store <2 x i32> %vecinit2, ptr %cell, align 8
  %size = getelementptr inbounds nuw %struct.Node, ptr %node, i32 0, i32 1
  %2 = load float, ptr %size, align 1
  %div3 = fdiv reassoc nnan ninf nsz arcp afn float %2, 7.000000e+00
  store float %div3, ptr %spacing, align 4
  %origin = getelementptr inbounds nuw %struct.Node, ptr %node, i32 0, i32 0
  %3 = load <2 x float>, ptr %origin, align 1
  %4 = load <2 x i32>, ptr %cell, align 8
  %conv = sitofp <2 x i32> %4 to <2 x float>
  %5 = load float, ptr %spacing, align 4
  %splat.splatinsert = insertelement <2 x float> poison, float %5, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %conv, %splat.splat
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %3, %mul
  store <2 x float> %add, ptr %ground, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp, ptr align 4 %heights, i32 256, i1 false)
  %6 = load <2 x i32>, ptr %cell, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp78, ptr align 4 %agg.tmp, i64 256, i1 false)
  store <2 x i32> %6, ptr %p.addr.i79, align 8
  %7 = load <2 x i32>, ptr %p.addr.i79, align 8
  store <2 x i32> %7, ptr %v.addr.i, align 8
  store i32 0, ptr %lo.addr.i, align 4
  store i32 7, ptr %hi.addr.i, align 4
  %8 = load <2 x i32>, ptr %v.addr.i, align 8
  %9 = load i32, ptr %lo.addr.i, align 4
  %splat.splatinsert.i = insertelement <2 x i32> poison, i32 %9, i64 0
  %splat.splat.i = shufflevector <2 x i32> %splat.splatinsert.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %10 = load i32, ptr %hi.addr.i, align 4
  %splat.splatinsert1.i = insertelement <2 x i32> poison, i32 %10, i64 0
  %splat.splat2.i = shufflevector <2 x i32> %splat.splatinsert1.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %8, <2 x i32> %splat.splat.i, <2 x i32> %splat.splat2.i)
  store <2 x i32> %hlsl.clamp.i, ptr %p.addr.i79, align 8
  %11 = load <2 x i32>, ptr %p.addr.i79, align 8
  %12 = extractelement <2 x i32> %11, i32 1
  %mul.i81 = mul nsw i32 %12, 8
  %13 = load <2 x i32>, ptr %p.addr.i79, align 8
  %14 = extractelement <2 x i32> %13, i32 0
  %add.i82 = add nsw i32 %mul.i81, %14
  %arrayidx.i83 = getelementptr inbounds [64 x float], ptr %agg.tmp78, i32 0, i32 %add.i82
  %15 = load float, ptr %arrayidx.i83, align 4
  %heightScale = getelementptr inbounds nuw %struct.Node, ptr %node, i32 0, i32 2
  %16 = load float, ptr %heightScale, align 1
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %15, %16
  %17 = load <2 x float>, ptr %ground, align 8
  %18 = extractelement <2 x float> %17, i32 0
  %vecinit5 = insertelement <3 x float> poison, float %18, i32 0
  %vecinit6 = insertelement <3 x float> %vecinit5, float %mul4, i32 1
  %19 = load <2 x float>, ptr %ground, align 8
  %20 = extractelement <2 x float> %19, i32 1
  %vecinit7 = insertelement <3 x float> %vecinit6, float %20, i32 2
  store <3 x float> %vecinit7, ptr %fine, align 16
  %21 = load <2 x i32>, ptr %cell, align 8
  %22 = load <2 x i32>, ptr %cell, align 8
  %and = and <2 x i32> %22, splat (i32 1)
  %sub = sub <2 x i32> %21, %and
  store <2 x i32> %sub, ptr %parent, align 8
  %origin8 = getelementptr inbounds nuw %struct.Node, ptr %node, i32 0, i32 0
  %23 = load <2 x float>, ptr %origin8, align 1
  %24 = load <2 x i32>, ptr %parent, align 8
  %conv9 = sitofp <2 x i32> %24 to <2 x float>
  %25 = load float, ptr %spacing, align 4
  %splat.splatinsert10 = insertelement <2 x float> poison, float %25, i64 0
  %splat.splat11 = shufflevector <2 x float> %splat.splatinsert10, <2 x float> poison, <2 x i32> zeroinitializer
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %conv9, %splat.splat11
  %add13 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %23, %mul12
  store <2 x float> %add13, ptr %parentGround, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp14, ptr align 4 %heights, i32 256, i1 false)
  %26 = load <2 x i32>, ptr %parent, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp1472, ptr align 4 %agg.tmp14, i64 256, i1 false)
  store <2 x i32> %26, ptr %p.addr.i73, align 8
  %27 = load <2 x i32>, ptr %p.addr.i73, align 8
  store <2 x i32> %27, ptr %v.addr.i84, align 8
  store i32 0, ptr %lo.addr.i85, align 4
  store i32 7, ptr %hi.addr.i86, align 4
  %28 = load <2 x i32>, ptr %v.addr.i84, align 8
  %29 = load i32, ptr %lo.addr.i85, align 4
  %splat.splatinsert.i87 = insertelement <2 x i32> poison, i32 %29, i64 0
  %splat.splat.i88 = shufflevector <2 x i32> %splat.splatinsert.i87, <2 x i32> poison, <2 x i32> zeroinitializer
  %30 = load i32, ptr %hi.addr.i86, align 4
  %splat.splatinsert1.i89 = insertelement <2 x i32> poison, i32 %30, i64 0
  %splat.splat2.i90 = shufflevector <2 x i32> %splat.splatinsert1.i89, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i91 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %28, <2 x i32> %splat.splat.i88, <2 x i32> %splat.splat2.i90)
  store <2 x i32> %hlsl.clamp.i91, ptr %p.addr.i73, align 8
  %31 = load <2 x i32>, ptr %p.addr.i73, align 8
  %32 = extractelement <2 x i32> %31, i32 1
  %mul.i75 = mul nsw i32 %32, 8
  %33 = load <2 x i32>, ptr %p.addr.i73, align 8
  %34 = extractelement <2 x i32> %33, i32 0
  %add.i76 = add nsw i32 %mul.i75, %34
  %arrayidx.i77 = getelementptr inbounds [64 x float], ptr %agg.tmp1472, i32 0, i32 %add.i76
  %35 = load float, ptr %arrayidx.i77, align 4
  %heightScale16 = getelementptr inbounds nuw %struct.Node, ptr %node, i32 0, i32 2
  %36 = load float, ptr %heightScale16, align 1
  %mul17 = fmul reassoc nnan ninf nsz arcp afn float %35, %36
  %37 = load <2 x float>, ptr %parentGround, align 8
  %38 = extractelement <2 x float> %37, i32 0
  %vecinit18 = insertelement <3 x float> poison, float %38, i32 0
  %vecinit19 = insertelement <3 x float> %vecinit18, float %mul17, i32 1
  %39 = load <2 x float>, ptr %parentGround, align 8
  %40 = extractelement <2 x float> %39, i32 1
  %vecinit20 = insertelement <3 x float> %vecinit19, float %40, i32 2
  store <3 x float> %vecinit20, ptr %coarse, align 16
  %41 = load <3 x float>, ptr %fine, align 16
  %42 = load <3 x float>, ptr %eye.addr, align 16
  store <3 x float> %41, ptr %p.addr.i124, align 16
  store <3 x float> %42, ptr %q.addr.i, align 16
  %43 = load <3 x float>, ptr %p.addr.i124, align 16
  %44 = load <3 x float>, ptr %q.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %43, %44
  store <3 x float> %sub.i, ptr %v.addr.i127, align 16
  %45 = load <3 x float>, ptr %v.addr.i127, align 16
  %46 = load <3 x float>, ptr %v.addr.i127, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %45, <3 x float> %46)
  %47 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %morphStart = getelementptr inbounds nuw %struct.Node, ptr %node, i32 0, i32 3
  %48 = load float, ptr %morphStart, align 1
  %sub22 = fsub reassoc nnan ninf nsz arcp afn float %47, %48
  %morphEnd = getelementptr inbounds nuw %struct.Node, ptr %node, i32 0, i32 4
  %49 = load float, ptr %morphEnd, align 1
  %morphStart23 = getelementptr inbounds nuw %struct.Node, ptr %node, i32 0, i32 3
  %50 = load float, ptr %morphStart23, align 1
  %sub24 = fsub reassoc nnan ninf nsz arcp afn float %49, %50
  %div25 = fdiv reassoc nnan ninf nsz arcp afn float %sub22, %sub24
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div25)
  %morph = getelementptr inbounds nuw %struct.TerrainVertex, ptr %agg.result, i32 0, i32 2
  store float %hlsl.saturate, ptr %morph, align 1
  %51 = load <3 x float>, ptr %fine, align 16
  %52 = load <3 x float>, ptr %coarse, align 16
  %morph26 = getelementptr inbounds nuw %struct.TerrainVertex, ptr %agg.result, i32 0, i32 2
  %53 = load float, ptr %morph26, align 1
  store <3 x float> %51, ptr %a.addr.i, align 16
  store <3 x float> %52, ptr %b.addr.i, align 16
  store float %53, ptr %t.addr.i, align 4
  %54 = load <3 x float>, ptr %a.addr.i, align 16
  %55 = load <3 x float>, ptr %b.addr.i, align 16
  %56 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i125 = insertelement <3 x float> poison, float %56, i64 0
  %splat.splat.i126 = shufflevector <3 x float> %splat.splatinsert.i125, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %54, <3 x float> %55, <3 x float> %splat.splat.i126)
  %position = getelementptr inbounds nuw %struct.TerrainVertex, ptr %agg.result, i32 0, i32 0
  store <3 x float> %hlsl.lerp.i, ptr %position, align 1
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp28, ptr align 4 %heights, i32 256, i1 false)
  %57 = load <2 x i32>, ptr %cell, align 8
  %add29 = add <2 x i32> %57, <i32 1, i32 0>
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp2866, ptr align 4 %agg.tmp28, i64 256, i1 false)
  store <2 x i32> %add29, ptr %p.addr.i67, align 8
  %58 = load <2 x i32>, ptr %p.addr.i67, align 8
  store <2 x i32> %58, ptr %v.addr.i92, align 8
  store i32 0, ptr %lo.addr.i93, align 4
  store i32 7, ptr %hi.addr.i94, align 4
  %59 = load <2 x i32>, ptr %v.addr.i92, align 8
  %60 = load i32, ptr %lo.addr.i93, align 4
  %splat.splatinsert.i95 = insertelement <2 x i32> poison, i32 %60, i64 0
  %splat.splat.i96 = shufflevector <2 x i32> %splat.splatinsert.i95, <2 x i32> poison, <2 x i32> zeroinitializer
  %61 = load i32, ptr %hi.addr.i94, align 4
  %splat.splatinsert1.i97 = insertelement <2 x i32> poison, i32 %61, i64 0
  %splat.splat2.i98 = shufflevector <2 x i32> %splat.splatinsert1.i97, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i99 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %59, <2 x i32> %splat.splat.i96, <2 x i32> %splat.splat2.i98)
  store <2 x i32> %hlsl.clamp.i99, ptr %p.addr.i67, align 8
  %62 = load <2 x i32>, ptr %p.addr.i67, align 8
  %63 = extractelement <2 x i32> %62, i32 1
  %mul.i69 = mul nsw i32 %63, 8
  %64 = load <2 x i32>, ptr %p.addr.i67, align 8
  %65 = extractelement <2 x i32> %64, i32 0
  %add.i70 = add nsw i32 %mul.i69, %65
  %arrayidx.i71 = getelementptr inbounds [64 x float], ptr %agg.tmp2866, i32 0, i32 %add.i70
  %66 = load float, ptr %arrayidx.i71, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp31, ptr align 4 %heights, i32 256, i1 false)
  %67 = load <2 x i32>, ptr %cell, align 8
  %sub32 = sub <2 x i32> %67, <i32 1, i32 0>
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp3160, ptr align 4 %agg.tmp31, i64 256, i1 false)
  store <2 x i32> %sub32, ptr %p.addr.i61, align 8
  %68 = load <2 x i32>, ptr %p.addr.i61, align 8
  store <2 x i32> %68, ptr %v.addr.i100, align 8
  store i32 0, ptr %lo.addr.i101, align 4
  store i32 7, ptr %hi.addr.i102, align 4
  %69 = load <2 x i32>, ptr %v.addr.i100, align 8
  %70 = load i32, ptr %lo.addr.i101, align 4
  %splat.splatinsert.i103 = insertelement <2 x i32> poison, i32 %70, i64 0
  %splat.splat.i104 = shufflevector <2 x i32> %splat.splatinsert.i103, <2 x i32> poison, <2 x i32> zeroinitializer
  %71 = load i32, ptr %hi.addr.i102, align 4
  %splat.splatinsert1.i105 = insertelement <2 x i32> poison, i32 %71, i64 0
  %splat.splat2.i106 = shufflevector <2 x i32> %splat.splatinsert1.i105, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i107 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %69, <2 x i32> %splat.splat.i104, <2 x i32> %splat.splat2.i106)
  store <2 x i32> %hlsl.clamp.i107, ptr %p.addr.i61, align 8
  %72 = load <2 x i32>, ptr %p.addr.i61, align 8
  %73 = extractelement <2 x i32> %72, i32 1
  %mul.i63 = mul nsw i32 %73, 8
  %74 = load <2 x i32>, ptr %p.addr.i61, align 8
  %75 = extractelement <2 x i32> %74, i32 0
  %add.i64 = add nsw i32 %mul.i63, %75
  %arrayidx.i65 = getelementptr inbounds [64 x float], ptr %agg.tmp3160, i32 0, i32 %add.i64
  %76 = load float, ptr %arrayidx.i65, align 4
  %sub34 = fsub reassoc nnan ninf nsz arcp afn float %66, %76
  store float %sub34, ptr %dx, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp35, ptr align 4 %heights, i32 256, i1 false)
  %77 = load <2 x i32>, ptr %cell, align 8
  %add36 = add <2 x i32> %77, <i32 0, i32 1>
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp3554, ptr align 4 %agg.tmp35, i64 256, i1 false)
  store <2 x i32> %add36, ptr %p.addr.i55, align 8
  %78 = load <2 x i32>, ptr %p.addr.i55, align 8
  store <2 x i32> %78, ptr %v.addr.i108, align 8
  store i32 0, ptr %lo.addr.i109, align 4
  store i32 7, ptr %hi.addr.i110, align 4
  %79 = load <2 x i32>, ptr %v.addr.i108, align 8
  %80 = load i32, ptr %lo.addr.i109, align 4
  %splat.splatinsert.i111 = insertelement <2 x i32> poison, i32 %80, i64 0
  %splat.splat.i112 = shufflevector <2 x i32> %splat.splatinsert.i111, <2 x i32> poison, <2 x i32> zeroinitializer
  %81 = load i32, ptr %hi.addr.i110, align 4
  %splat.splatinsert1.i113 = insertelement <2 x i32> poison, i32 %81, i64 0
  %splat.splat2.i114 = shufflevector <2 x i32> %splat.splatinsert1.i113, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i115 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %79, <2 x i32> %splat.splat.i112, <2 x i32> %splat.splat2.i114)
  store <2 x i32> %hlsl.clamp.i115, ptr %p.addr.i55, align 8
  %82 = load <2 x i32>, ptr %p.addr.i55, align 8
  %83 = extractelement <2 x i32> %82, i32 1
  %mul.i57 = mul nsw i32 %83, 8
  %84 = load <2 x i32>, ptr %p.addr.i55, align 8
  %85 = extractelement <2 x i32> %84, i32 0
  %add.i58 = add nsw i32 %mul.i57, %85
  %arrayidx.i59 = getelementptr inbounds [64 x float], ptr %agg.tmp3554, i32 0, i32 %add.i58
  %86 = load float, ptr %arrayidx.i59, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp38, ptr align 4 %heights, i32 256, i1 false)
  %87 = load <2 x i32>, ptr %cell, align 8
  %sub39 = sub <2 x i32> %87, <i32 0, i32 1>
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp3853, ptr align 4 %agg.tmp38, i64 256, i1 false)
  store <2 x i32> %sub39, ptr %p.addr.i, align 8
  %88 = load <2 x i32>, ptr %p.addr.i, align 8
  store <2 x i32> %88, ptr %v.addr.i116, align 8
  store i32 0, ptr %lo.addr.i117, align 4
  store i32 7, ptr %hi.addr.i118, align 4
  %89 = load <2 x i32>, ptr %v.addr.i116, align 8
  %90 = load i32, ptr %lo.addr.i117, align 4
  %splat.splatinsert.i119 = insertelement <2 x i32> poison, i32 %90, i64 0
  %splat.splat.i120 = shufflevector <2 x i32> %splat.splatinsert.i119, <2 x i32> poison, <2 x i32> zeroinitializer
  %91 = load i32, ptr %hi.addr.i118, align 4
  %splat.splatinsert1.i121 = insertelement <2 x i32> poison, i32 %91, i64 0
  %splat.splat2.i122 = shufflevector <2 x i32> %splat.splatinsert1.i121, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i123 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %89, <2 x i32> %splat.splat.i120, <2 x i32> %splat.splat2.i122)
  store <2 x i32> %hlsl.clamp.i123, ptr %p.addr.i, align 8
  %92 = load <2 x i32>, ptr %p.addr.i, align 8
  %93 = extractelement <2 x i32> %92, i32 1
  %mul.i = mul nsw i32 %93, 8
  %94 = load <2 x i32>, ptr %p.addr.i, align 8
  %95 = extractelement <2 x i32> %94, i32 0
  %add.i = add nsw i32 %mul.i, %95
  %arrayidx.i = getelementptr inbounds [64 x float], ptr %agg.tmp3853, i32 0, i32 %add.i
  %96 = load float, ptr %arrayidx.i, align 4
  %sub41 = fsub reassoc nnan ninf nsz arcp afn float %86, %96
  store float %sub41, ptr %dz, align 4
  %97 = load float, ptr %dx, align 4
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %97
  %heightScale42 = getelementptr inbounds nuw %struct.Node, ptr %node, i32 0, i32 2
  %98 = load float, ptr %heightScale42, align 1
  %mul43 = fmul reassoc nnan ninf nsz arcp afn float %fneg, %98
  %vecinit44 = insertelement <3 x float> poison, float %mul43, i32 0
  %99 = load float, ptr %spacing, align 4
  %mul45 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %99
  %vecinit46 = insertelement <3 x float> %vecinit44, float %mul45, i32 1
  %100 = load float, ptr %dz, align 4
  %fneg47 = fneg reassoc nnan ninf nsz arcp afn float %100
  %heightScale48 = getelementptr inbounds nuw %struct.Node, ptr %node, i32 0, i32 2
  %101 = load float, ptr %heightScale48, align 1
  %mul49 = fmul reassoc nnan ninf nsz arcp afn float %fneg47, %101
  %vecinit50 = insertelement <3 x float> %vecinit46, float %mul49, i32 2
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %vecinit50)
  %normal = getelementptr inbounds nuw %struct.TerrainVertex, ptr %agg.result, i32 0, i32 3
  store <3 x float> %hlsl.normalize, ptr %normal, align 1
  %normal51 = getelementptr inbounds nuw %struct.TerrainVertex, ptr %agg.result, i32 0, i32 3
  %102 = load <3 x float>, ptr %normal51, align 1
  %103 = extractelement <3 x float> %102, i32 1
  %sub52 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %103
  %slope = getelementptr inbounds nuw %struct.TerrainVertex, ptr %agg.result, i32 0, i32 5
  store float %sub52, ptr %slope, align 1
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z19tessellationFactorsA4_Dv3_fS_ffRDv4_fRDv2_f(ptr noundef byval([4 x <3 x float>]) align 16 %corners, <3 x float> noundef nofpclass(nan inf) %eye, float noundef nofpclass(nan inf) %projectionScale, float noundef nofpclass(nan inf) %targetPixels, ptr noalias noundef nonnull align 16 dereferenceable(16) %edges, ptr noalias noundef nonnull align 8 dereferenceable(8) %inside) #0 {
entry:
  %v.addr.i8 = alloca <3 x float>, align 16
  %v.addr.i = alloca <3 x float>, align 16
  %p.addr.i4 = alloca <3 x float>, align 16
  %q.addr.i5 = alloca <3 x float>, align 16
  %p.addr.i = alloca <3 x float>, align 16
  %q.addr.i = alloca <3 x float>, align 16
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %eye.addr.i = alloca <3 x float>, align 16
  %projectionScale.addr.i = alloca float, align 4
  %targetPixels.addr.i = alloca float, align 4
  %pixels.i = alloca float, align 4
  %eye.addr = alloca <3 x float>, align 16
  %projectionScale.addr = alloca float, align 4
  %targetPixels.addr = alloca float, align 4
  %edges.addr = alloca ptr, align 4
  %inside.addr = alloca ptr, align 4
  %factors = alloca <4 x float>, align 16
  %i = alloca i32, align 4
  store <3 x float> %eye, ptr %eye.addr, align 16
  store float %projectionScale, ptr %projectionScale.addr, align 4
  store float %targetPixels, ptr %targetPixels.addr, align 4
  store ptr %edges, ptr %edges.addr, align 4
  store ptr %inside, ptr %inside.addr, align 4
  store <4 x float> zeroinitializer, ptr %factors, align 16
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [4 x <3 x float>], ptr %corners, i32 0, i32 %1
  %2 = load <3 x float>, ptr %arrayidx, align 16
  %3 = load i32, ptr %i, align 4
  %add = add nsw i32 %3, 1
  %rem = srem i32 %add, 4
  %arrayidx1 = getelementptr inbounds [4 x <3 x float>], ptr %corners, i32 0, i32 %rem
  %4 = load <3 x float>, ptr %arrayidx1, align 16
  %5 = load <3 x float>, ptr %eye.addr, align 16
  %6 = load float, ptr %projectionScale.addr, align 4
  %7 = load float, ptr %targetPixels.addr, align 4
  store <3 x float> %2, ptr %a.addr.i, align 16
  store <3 x float> %4, ptr %b.addr.i, align 16
  store <3 x float> %5, ptr %eye.addr.i, align 16
  store float %6, ptr %projectionScale.addr.i, align 4
  store float %7, ptr %targetPixels.addr.i, align 4
  %8 = load <3 x float>, ptr %a.addr.i, align 16
  %9 = load <3 x float>, ptr %b.addr.i, align 16
  store <3 x float> %8, ptr %p.addr.i4, align 16
  store <3 x float> %9, ptr %q.addr.i5, align 16
  %10 = load <3 x float>, ptr %p.addr.i4, align 16
  %11 = load <3 x float>, ptr %q.addr.i5, align 16
  %sub.i6 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %10, %11
  store <3 x float> %sub.i6, ptr %v.addr.i, align 16
  %12 = load <3 x float>, ptr %v.addr.i, align 16
  %13 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %12, <3 x float> %13)
  %14 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %15 = load float, ptr %projectionScale.addr.i, align 4
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %14, %15
  %16 = load <3 x float>, ptr %a.addr.i, align 16
  %17 = load <3 x float>, ptr %b.addr.i, align 16
  %add.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %16, %17
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add.i, splat (float 5.000000e-01)
  %18 = load <3 x float>, ptr %eye.addr.i, align 16
  store <3 x float> %mul1.i, ptr %p.addr.i, align 16
  store <3 x float> %18, ptr %q.addr.i, align 16
  %19 = load <3 x float>, ptr %p.addr.i, align 16
  %20 = load <3 x float>, ptr %q.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %19, %20
  store <3 x float> %sub.i, ptr %v.addr.i8, align 16
  %21 = load <3 x float>, ptr %v.addr.i8, align 16
  %22 = load <3 x float>, ptr %v.addr.i8, align 16
  %hlsl.dot.i9 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %21, <3 x float> %22)
  %23 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i9)
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %23, float 0x3F847AE140000000)
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i, %elt.max.i
  store float %div.i, ptr %pixels.i, align 4
  %24 = load float, ptr %pixels.i, align 4
  %25 = load float, ptr %targetPixels.addr.i, align 4
  %div3.i = fdiv reassoc nnan ninf nsz arcp afn float %24, %25
  %hlsl.clamp.i = call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.nclamp.f32(float %div3.i, float 1.000000e+00, float 6.400000e+01)
  %26 = load i32, ptr %i, align 4
  %27 = getelementptr <4 x float>, ptr %factors, i32 0, i32 %26
  store float %hlsl.clamp.i, ptr %27, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %28 = load i32, ptr %i, align 4
  %inc = add nsw i32 %28, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !4

for.end:                                          ; preds = %for.cond
  %29 = load <4 x float>, ptr %factors, align 16
  %30 = load ptr, ptr %edges.addr, align 4, !nonnull !6, !align !7
  store <4 x float> %29, ptr %30, align 16
  %31 = load <4 x float>, ptr %factors, align 16
  %32 = shufflevector <4 x float> %31, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %33 = load <4 x float>, ptr %factors, align 16
  %34 = shufflevector <4 x float> %33, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %add2 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %32, %34
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> splat (float 5.000000e-01), %add2
  %35 = load ptr, ptr %inside.addr, align 4, !nonnull !6, !align !8
  store <2 x float> %mul, ptr %35, align 8
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z11blendLayersA4_Dv4_ffffff(ptr noundef byval([4 x <4 x float>]) align 16 %layers, float noundef nofpclass(nan inf) %altitude, float noundef nofpclass(nan inf) %slope, float noundef nofpclass(nan inf) %seaLevel, float noundef nofpclass(nan inf) %snowLine, float noundef nofpclass(nan inf) %depth) #0 {
entry:
  %v.addr.i = alloca <4 x float>, align 16
  %s.addr.i = alloca float, align 4
  %lo.addr.i47 = alloca float, align 4
  %hi.addr.i48 = alloca float, align 4
  %x.addr.i49 = alloca float, align 4
  %t.i50 = alloca float, align 4
  %lo.addr.i35 = alloca float, align 4
  %hi.addr.i36 = alloca float, align 4
  %x.addr.i37 = alloca float, align 4
  %t.i38 = alloca float, align 4
  %lo.addr.i = alloca float, align 4
  %hi.addr.i = alloca float, align 4
  %x.addr.i = alloca float, align 4
  %t.i = alloca float, align 4
  %altitude.addr = alloca float, align 4
  %slope.addr = alloca float, align 4
  %seaLevel.addr = alloca float, align 4
  %snowLine.addr = alloca float, align 4
  %depth.addr = alloca float, align 4
  %rock = alloca float, align 4
  %sand = alloca float, align 4
  %snow = alloca float, align 4
  %weights = alloca <4 x float>, align 16
  %top = alloca float, align 4
  %colour = alloca <3 x float>, align 16
  %i = alloca i32, align 4
  store float %altitude, ptr %altitude.addr, align 4
  store float %slope, ptr %slope.addr, align 4
  store float %seaLevel, ptr %seaLevel.addr, align 4
  store float %snowLine, ptr %snowLine.addr, align 4
  store float %depth, ptr %depth.addr, align 4
  %0 = load float, ptr %slope.addr, align 4
  store float 2.500000e-01, ptr %lo.addr.i47, align 4
  store float 0x3FDCCCCCC0000000, ptr %hi.addr.i48, align 4
  store float %0, ptr %x.addr.i49, align 4
  %1 = load float, ptr %x.addr.i49, align 4
  %2 = load float, ptr %lo.addr.i47, align 4
  %sub.i51 = fsub reassoc nnan ninf nsz arcp afn float %1, %2
  %3 = load float, ptr %hi.addr.i48, align 4
  %4 = load float, ptr %lo.addr.i47, align 4
  %sub1.i52 = fsub reassoc nnan ninf nsz arcp afn float %3, %4
  %div.i53 = fdiv reassoc nnan ninf nsz arcp afn float %sub.i51, %sub1.i52
  %hlsl.saturate.i54 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i53)
  store float %hlsl.saturate.i54, ptr %t.i50, align 4
  %5 = load float, ptr %t.i50, align 4
  %6 = load float, ptr %t.i50, align 4
  %mul.i55 = fmul reassoc nnan ninf nsz arcp afn float %5, %6
  %7 = load float, ptr %t.i50, align 4
  %mul2.i56 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %7
  %sub3.i57 = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i56
  %mul4.i58 = fmul reassoc nnan ninf nsz arcp afn float %mul.i55, %sub3.i57
  store float %mul4.i58, ptr %rock, align 4
  %8 = load float, ptr %seaLevel.addr, align 4
  %9 = load float, ptr %seaLevel.addr, align 4
  %add = fadd reassoc nnan ninf nsz arcp afn float %9, 4.000000e+00
  %10 = load float, ptr %altitude.addr, align 4
  store float %8, ptr %lo.addr.i35, align 4
  store float %add, ptr %hi.addr.i36, align 4
  store float %10, ptr %x.addr.i37, align 4
  %11 = load float, ptr %x.addr.i37, align 4
  %12 = load float, ptr %lo.addr.i35, align 4
  %sub.i39 = fsub reassoc nnan ninf nsz arcp afn float %11, %12
  %13 = load float, ptr %hi.addr.i36, align 4
  %14 = load float, ptr %lo.addr.i35, align 4
  %sub1.i40 = fsub reassoc nnan ninf nsz arcp afn float %13, %14
  %div.i41 = fdiv reassoc nnan ninf nsz arcp afn float %sub.i39, %sub1.i40
  %hlsl.saturate.i42 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i41)
  store float %hlsl.saturate.i42, ptr %t.i38, align 4
  %15 = load float, ptr %t.i38, align 4
  %16 = load float, ptr %t.i38, align 4
  %mul.i43 = fmul reassoc nnan ninf nsz arcp afn float %15, %16
  %17 = load float, ptr %t.i38, align 4
  %mul2.i44 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %17
  %sub3.i45 = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i44
  %mul4.i46 = fmul reassoc nnan ninf nsz arcp afn float %mul.i43, %sub3.i45
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul4.i46
  %18 = load float, ptr %rock, align 4
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %18
  %mul = fmul reassoc nnan ninf nsz arcp afn float %sub, %sub2
  store float %mul, ptr %sand, align 4
  %19 = load float, ptr %snowLine.addr, align 4
  %sub3 = fsub reassoc nnan ninf nsz arcp afn float %19, 3.000000e+01
  %20 = load float, ptr %snowLine.addr, align 4
  %add4 = fadd reassoc nnan ninf nsz arcp afn float %20, 3.000000e+01
  %21 = load float, ptr %altitude.addr, align 4
  store float %sub3, ptr %lo.addr.i, align 4
  store float %add4, ptr %hi.addr.i, align 4
  store float %21, ptr %x.addr.i, align 4
  %22 = load float, ptr %x.addr.i, align 4
  %23 = load float, ptr %lo.addr.i, align 4
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %22, %23
  %24 = load float, ptr %hi.addr.i, align 4
  %25 = load float, ptr %lo.addr.i, align 4
  %sub1.i = fsub reassoc nnan ninf nsz arcp afn float %24, %25
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %sub.i, %sub1.i
  %hlsl.saturate.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i)
  store float %hlsl.saturate.i, ptr %t.i, align 4
  %26 = load float, ptr %t.i, align 4
  %27 = load float, ptr %t.i, align 4
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %26, %27
  %28 = load float, ptr %t.i, align 4
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %28
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %mul.i, %sub3.i
  %29 = load float, ptr %rock, align 4
  %sub6 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %29
  %mul7 = fmul reassoc nnan ninf nsz arcp afn float %mul4.i, %sub6
  store float %mul7, ptr %snow, align 4
  %30 = load float, ptr %sand, align 4
  %vecinit = insertelement <4 x float> poison, float %30, i32 0
  %31 = load float, ptr %sand, align 4
  %sub8 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %31
  %32 = load float, ptr %rock, align 4
  %sub9 = fsub reassoc nnan ninf nsz arcp afn float %sub8, %32
  %33 = load float, ptr %snow, align 4
  %sub10 = fsub reassoc nnan ninf nsz arcp afn float %sub9, %33
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %sub10)
  %vecinit11 = insertelement <4 x float> %vecinit, float %hlsl.saturate, i32 1
  %34 = load float, ptr %rock, align 4
  %vecinit12 = insertelement <4 x float> %vecinit11, float %34, i32 2
  %35 = load float, ptr %snow, align 4
  %vecinit13 = insertelement <4 x float> %vecinit12, float %35, i32 3
  store <4 x float> %vecinit13, ptr %weights, align 16
  %arrayidx = getelementptr inbounds [4 x <4 x float>], ptr %layers, i32 0, i32 0
  %36 = load <4 x float>, ptr %arrayidx, align 16
  %37 = extractelement <4 x float> %36, i32 3
  %vecinit14 = insertelement <4 x float> poison, float %37, i32 0
  %arrayidx15 = getelementptr inbounds [4 x <4 x float>], ptr %layers, i32 0, i32 1
  %38 = load <4 x float>, ptr %arrayidx15, align 16
  %39 = extractelement <4 x float> %38, i32 3
  %vecinit16 = insertelement <4 x float> %vecinit14, float %39, i32 1
  %arrayidx17 = getelementptr inbounds [4 x <4 x float>], ptr %layers, i32 0, i32 2
  %40 = load <4 x float>, ptr %arrayidx17, align 16
  %41 = extractelement <4 x float> %40, i32 3
  %vecinit18 = insertelement <4 x float> %vecinit16, float %41, i32 2
  %arrayidx19 = getelementptr inbounds [4 x <4 x float>], ptr %layers, i32 0, i32 3
  %42 = load <4 x float>, ptr %arrayidx19, align 16
  %43 = extractelement <4 x float> %42, i32 3
  %vecinit20 = insertelement <4 x float> %vecinit18, float %43, i32 3
  %add21 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %vecinit20, splat (float 1.000000e+00)
  %44 = load <4 x float>, ptr %weights, align 16
  %mul22 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %44, %add21
  store <4 x float> %mul22, ptr %weights, align 16
  %45 = load <4 x float>, ptr %weights, align 16
  %46 = extractelement <4 x float> %45, i32 0
  %47 = load <4 x float>, ptr %weights, align 16
  %48 = extractelement <4 x float> %47, i32 1
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %46, float %48)
  %49 = load <4 x float>, ptr %weights, align 16
  %50 = extractelement <4 x float> %49, i32 2
  %51 = load <4 x float>, ptr %weights, align 16
  %52 = extractelement <4 x float> %51, i32 3
  %elt.max23 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %50, float %52)
  %elt.max24 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max, float %elt.max23)
  store float %elt.max24, ptr %top, align 4
  %53 = load <4 x float>, ptr %weights, align 16
  %54 = load float, ptr %top, align 4
  %55 = load float, ptr %depth.addr, align 4
  %sub25 = fsub reassoc nnan ninf nsz arcp afn float %54, %55
  %splat.splatinsert = insertelement <4 x float> poison, float %sub25, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %sub26 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %53, %splat.splat
  store <4 x float> %sub26, ptr %v.addr.i, align 16
  store float 0.000000e+00, ptr %s.addr.i, align 4
  %56 = load <4 x float>, ptr %v.addr.i, align 16
  %57 = load float, ptr %s.addr.i, align 4
  %splat.splatinsert.i = insertelement <4 x float> poison, float %57, i64 0
  %splat.splat.i = shufflevector <4 x float> %splat.splatinsert.i, <4 x float> poison, <4 x i32> zeroinitializer
  %elt.max.i = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.maxnum.v4f32(<4 x float> %56, <4 x float> %splat.splat.i)
  store <4 x float> %elt.max.i, ptr %weights, align 16
  %58 = load <4 x float>, ptr %weights, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %58, <4 x float> splat (float 1.000000e+00))
  %splat.splatinsert28 = insertelement <4 x float> poison, float %hlsl.dot, i64 0
  %splat.splat29 = shufflevector <4 x float> %splat.splatinsert28, <4 x float> poison, <4 x i32> zeroinitializer
  %59 = load <4 x float>, ptr %weights, align 16
  %div = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %59, %splat.splat29
  store <4 x float> %div, ptr %weights, align 16
  store <3 x float> zeroinitializer, ptr %colour, align 16
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %60 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %60, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %61 = load i32, ptr %i, align 4
  %arrayidx30 = getelementptr inbounds [4 x <4 x float>], ptr %layers, i32 0, i32 %61
  %62 = load <4 x float>, ptr %arrayidx30, align 16
  %63 = shufflevector <4 x float> %62, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %64 = load <4 x float>, ptr %weights, align 16
  %65 = load i32, ptr %i, align 4
  %vecext = extractelement <4 x float> %64, i32 %65
  %splat.splatinsert31 = insertelement <3 x float> poison, float %vecext, i64 0
  %splat.splat32 = shufflevector <3 x float> %splat.splatinsert31, <3 x float> poison, <3 x i32> zeroinitializer
  %mul33 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %63, %splat.splat32
  %66 = load <3 x float>, ptr %colour, align 16
  %add34 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %66, %mul33
  store <3 x float> %add34, ptr %colour, align 16
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %67 = load i32, ptr %i, align 4
  %inc = add nsw i32 %67, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !9

for.end:                                          ; preds = %for.cond
  %68 = load <3 x float>, ptr %colour, align 16
  ret <3 x float> %68
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v4f32(<4 x float>, <4 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z14thermalOutflowfDv4_ffff(float noundef nofpclass(nan inf) %height, <4 x float> noundef nofpclass(nan inf) %neighbours, float noundef nofpclass(nan inf) %spacing, float noundef nofpclass(nan inf) %talusAngle, float noundef nofpclass(nan inf) %rate) #0 {
entry:
  %v.addr.i = alloca <4 x float>, align 16
  %s.addr.i = alloca float, align 4
  %retval = alloca <4 x float>, align 16
  %height.addr = alloca float, align 4
  %neighbours.addr = alloca <4 x float>, align 16
  %spacing.addr = alloca float, align 4
  %talusAngle.addr = alloca float, align 4
  %rate.addr = alloca float, align 4
  %excess = alloca <4 x float>, align 16
  %total = alloca float, align 4
  %steepest = alloca float, align 4
  store float %height, ptr %height.addr, align 4
  store <4 x float> %neighbours, ptr %neighbours.addr, align 16
  store float %spacing, ptr %spacing.addr, align 4
  store float %talusAngle, ptr %talusAngle.addr, align 4
  store float %rate, ptr %rate.addr, align 4
  %0 = load float, ptr %height.addr, align 4
  %splat.splatinsert = insertelement <4 x float> poison, float %0, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %1 = load <4 x float>, ptr %neighbours.addr, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat, %1
  %2 = load float, ptr %spacing.addr, align 4
  %3 = load float, ptr %talusAngle.addr, align 4
  %4 = call reassoc nnan ninf nsz arcp afn float @llvm.tan.f32(float %3)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %2, %4
  %splat.splatinsert1 = insertelement <4 x float> poison, float %mul, i64 0
  %splat.splat2 = shufflevector <4 x float> %splat.splatinsert1, <4 x float> poison, <4 x i32> zeroinitializer
  %sub3 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %sub, %splat.splat2
  store <4 x float> %sub3, ptr %v.addr.i, align 16
  store float 0.000000e+00, ptr %s.addr.i, align 4
  %5 = load <4 x float>, ptr %v.addr.i, align 16
  %6 = load float, ptr %s.addr.i, align 4
  %splat.splatinsert.i = insertelement <4 x float> poison, float %6, i64 0
  %splat.splat.i = shufflevector <4 x float> %splat.splatinsert.i, <4 x float> poison, <4 x i32> zeroinitializer
  %elt.max.i = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.maxnum.v4f32(<4 x float> %5, <4 x float> %splat.splat.i)
  store <4 x float> %elt.max.i, ptr %excess, align 16
  %7 = load <4 x float>, ptr %excess, align 16
  %8 = extractelement <4 x float> %7, i32 0
  %9 = load <4 x float>, ptr %excess, align 16
  %10 = extractelement <4 x float> %9, i32 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %8, %10
  %11 = load <4 x float>, ptr %excess, align 16
  %12 = extractelement <4 x float> %11, i32 2
  %add4 = fadd reassoc nnan ninf nsz arcp afn float %add, %12
  %13 = load <4 x float>, ptr %excess, align 16
  %14 = extractelement <4 x float> %13, i32 3
  %add5 = fadd reassoc nnan ninf nsz arcp afn float %add4, %14
  store float %add5, ptr %total, align 4
  %15 = load float, ptr %total, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ole float %15, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store <4 x float> zeroinitializer, ptr %retval, align 16
  br label %return

if.end:                                           ; preds = %entry
  %16 = load <4 x float>, ptr %excess, align 16
  %17 = extractelement <4 x float> %16, i32 0
  %18 = load <4 x float>, ptr %excess, align 16
  %19 = extractelement <4 x float> %18, i32 1
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %17, float %19)
  %20 = load <4 x float>, ptr %excess, align 16
  %21 = extractelement <4 x float> %20, i32 2
  %22 = load <4 x float>, ptr %excess, align 16
  %23 = extractelement <4 x float> %22, i32 3
  %elt.max6 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %21, float %23)
  %elt.max7 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max, float %elt.max6)
  store float %elt.max7, ptr %steepest, align 4
  %24 = load <4 x float>, ptr %excess, align 16
  %25 = load float, ptr %total, align 4
  %splat.splatinsert8 = insertelement <4 x float> poison, float %25, i64 0
  %splat.splat9 = shufflevector <4 x float> %splat.splatinsert8, <4 x float> poison, <4 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %24, %splat.splat9
  %26 = load float, ptr %steepest, align 4
  %splat.splatinsert10 = insertelement <4 x float> poison, float %26, i64 0
  %splat.splat11 = shufflevector <4 x float> %splat.splatinsert10, <4 x float> poison, <4 x i32> zeroinitializer
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %div, %splat.splat11
  %mul13 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %mul12, splat (float 5.000000e-01)
  %27 = load float, ptr %rate.addr, align 4
  %splat.splatinsert14 = insertelement <4 x float> poison, float %27, i64 0
  %splat.splat15 = shufflevector <4 x float> %splat.splatinsert14, <4 x float> poison, <4 x i32> zeroinitializer
  %mul16 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %mul13, %splat.splat15
  store <4 x float> %mul16, ptr %retval, align 16
  br label %return

return:                                           ; preds = %if.end, %if.then
  %28 = load <4 x float>, ptr %retval, align 16
  ret <4 x float> %28
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.tan.f32(float) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = !{}
!7 = !{i64 16}
!8 = !{i64 8}
!9 = distinct !{!9, !5}
