; ModuleID = 'blind/terrain.hlsl'
source_filename = "blind/terrain.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.TerrainVertex = type { <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], float }
%struct.Node = type { <2 x float>, float, float, float, float }

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define hidden noundef nofpclass(nan inf) float @_Z8heightAtA64_fDv2_i(ptr noundef readonly byval([64 x float]) align 4 captures(none) %heights, <2 x i32> noundef %p) local_unnamed_addr #0 {
entry:
  %hlsl.clamp.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %p, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %0 = extractelement <2 x i32> %hlsl.clamp.i, i64 1
  %1 = extractelement <2 x i32> %hlsl.clamp.i, i64 0
  %.idx = shl i32 %0, 5
  %2 = getelementptr i8, ptr %heights, i32 %.idx
  %arrayidx = getelementptr float, ptr %2, i32 %1
  %3 = load float, ptr %arrayidx, align 4, !tbaa !8
  ret float %3
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z10edgeFactorDv3_fS_S_ff(<3 x float> noundef nofpclass(nan inf) %a, <3 x float> noundef nofpclass(nan inf) %b, <3 x float> noundef nofpclass(nan inf) %eye, float noundef nofpclass(nan inf) %projectionScale, float noundef nofpclass(nan inf) %targetPixels) local_unnamed_addr #1 {
entry:
  %sub.i6 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %a, %b
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i6, <3 x float> nofpclass(nan inf) %sub.i6)
  %0 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, %projectionScale
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %b, %a
  %mul1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add, splat (float 5.000000e-01)
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul1, %eye
  %hlsl.dot.i8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> nofpclass(nan inf) %sub.i)
  %1 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i8)
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %1, float 0x3F847AE140000000)
  %2 = fmul reassoc nnan ninf nsz arcp afn float %elt.max, %targetPixels
  %div3 = fdiv reassoc nnan ninf nsz arcp afn float %mul, %2
  %hlsl.clamp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %div3, float 1.000000e+00, float 6.400000e+01)
  ret float %hlsl.clamp
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define void @_Z13terrainVertexj4NodeA64_fDv3_f(ptr dead_on_unwind noalias writable writeonly sret(%struct.TerrainVertex) align 1 captures(none) initializes((0, 12), (16, 32), (36, 40)) %agg.result, i32 noundef %vertex, ptr noundef readonly byval(%struct.Node) align 1 captures(none) %node, ptr noundef readonly byval([64 x float]) align 4 captures(none) %heights, <3 x float> noundef nofpclass(nan inf) %eye) local_unnamed_addr #5 {
entry:
  %agg.tmp85 = alloca [64 x float], align 4
  %agg.tmp1481 = alloca [64 x float], align 4
  %agg.tmp2877 = alloca [64 x float], align 4
  %agg.tmp3173 = alloca [64 x float], align 4
  %agg.tmp3569 = alloca [64 x float], align 4
  %agg.tmp3868 = alloca [64 x float], align 4
  %rem = and i32 %vertex, 7
  %vecinit = insertelement <2 x i32> poison, i32 %rem, i64 0
  %div67 = lshr i32 %vertex, 3
  %rem1 = and i32 %div67, 7
  %vecinit2 = insertelement <2 x i32> %vecinit, i32 %rem1, i64 1
  %size = getelementptr inbounds nuw i8, ptr %node, i32 8
  %0 = load float, ptr %size, align 1, !tbaa !10
  %div3 = fmul reassoc nnan ninf nsz arcp afn float %0, 0x3FC24924A0000000
  %1 = load <2 x float>, ptr %node, align 1, !tbaa !12
  %conv = uitofp nneg <2 x i32> %vecinit2 to <2 x float>
  %splat.splatinsert = insertelement <2 x float> poison, float %div3, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat, %conv
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, %1
  %2 = shufflevector <2 x float> %add, <2 x float> poison, <3 x i32> <i32 poison, i32 1, i32 poison>
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp85)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(256) %agg.tmp85, ptr noundef nonnull align 4 dereferenceable(256) %heights, i32 256, i1 false)
  %hlsl.clamp.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %vecinit2, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %3 = extractelement <2 x i32> %hlsl.clamp.i, i64 1
  %4 = extractelement <2 x i32> %hlsl.clamp.i, i64 0
  %.idx.i87 = shl i32 %3, 5
  %5 = getelementptr i8, ptr %agg.tmp85, i32 %.idx.i87
  %arrayidx.i88 = getelementptr float, ptr %5, i32 %4
  %6 = load float, ptr %arrayidx.i88, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp85)
  %heightScale = getelementptr inbounds nuw i8, ptr %node, i32 12
  %7 = load float, ptr %heightScale, align 1, !tbaa !13
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %7, %6
  %vecinit5 = shufflevector <2 x float> %add, <2 x float> poison, <3 x i32> <i32 0, i32 poison, i32 poison>
  %vecinit6 = insertelement <3 x float> %vecinit5, float %mul4, i64 1
  %vecinit7 = shufflevector <3 x float> %vecinit6, <3 x float> %2, <3 x i32> <i32 0, i32 1, i32 4>
  %sub = and <2 x i32> %vecinit2, splat (i32 6)
  %conv9 = uitofp nneg <2 x i32> %sub to <2 x float>
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat, %conv9
  %add13 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul12, %1
  %8 = shufflevector <2 x float> %add13, <2 x float> poison, <3 x i32> <i32 poison, i32 1, i32 poison>
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp1481)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(256) %agg.tmp1481, ptr noundef nonnull align 4 dereferenceable(256) %heights, i32 256, i1 false)
  %hlsl.clamp.i89 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %sub, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %9 = extractelement <2 x i32> %hlsl.clamp.i89, i64 1
  %10 = extractelement <2 x i32> %hlsl.clamp.i89, i64 0
  %.idx.i83 = shl i32 %9, 5
  %11 = getelementptr i8, ptr %agg.tmp1481, i32 %.idx.i83
  %arrayidx.i84 = getelementptr float, ptr %11, i32 %10
  %12 = load float, ptr %arrayidx.i84, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp1481)
  %mul17 = fmul reassoc nnan ninf nsz arcp afn float %12, %7
  %vecinit18 = shufflevector <2 x float> %add13, <2 x float> poison, <3 x i32> <i32 0, i32 poison, i32 poison>
  %vecinit19 = insertelement <3 x float> %vecinit18, float %mul17, i64 1
  %vecinit20 = shufflevector <3 x float> %vecinit19, <3 x float> %8, <3 x i32> <i32 0, i32 1, i32 4>
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %vecinit7, %eye
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> nofpclass(nan inf) %sub.i)
  %13 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %morphStart = getelementptr inbounds nuw i8, ptr %node, i32 16
  %14 = load float, ptr %morphStart, align 1, !tbaa !14
  %sub22 = fsub reassoc nnan ninf nsz arcp afn float %13, %14
  %morphEnd = getelementptr inbounds nuw i8, ptr %node, i32 20
  %15 = load float, ptr %morphEnd, align 1, !tbaa !15
  %sub24 = fsub reassoc nnan ninf nsz arcp afn float %15, %14
  %div25 = fdiv reassoc nnan ninf nsz arcp afn float %sub22, %sub24
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div25)
  %morph = getelementptr inbounds nuw i8, ptr %agg.result, i32 16
  store float %hlsl.saturate, ptr %morph, align 1, !tbaa !16
  %splat.splatinsert.i = insertelement <3 x float> poison, float %hlsl.saturate, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %vecinit7, <3 x float> nofpclass(nan inf) %vecinit20, <3 x float> %splat.splat.i)
  store <3 x float> %hlsl.lerp.i, ptr %agg.result, align 1, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp2877)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(256) %agg.tmp2877, ptr noundef nonnull align 4 dereferenceable(256) %heights, i32 256, i1 false)
  %add29 = add nuw nsw <2 x i32> %vecinit2, <i32 1, i32 0>
  %hlsl.clamp.i90 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add29, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %16 = extractelement <2 x i32> %hlsl.clamp.i90, i64 1
  %17 = extractelement <2 x i32> %hlsl.clamp.i90, i64 0
  %.idx.i79 = shl i32 %16, 5
  %18 = getelementptr i8, ptr %agg.tmp2877, i32 %.idx.i79
  %arrayidx.i80 = getelementptr float, ptr %18, i32 %17
  %19 = load float, ptr %arrayidx.i80, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp2877)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp3173)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(256) %agg.tmp3173, ptr noundef nonnull align 4 dereferenceable(256) %heights, i32 256, i1 false)
  %sub32 = add nsw <2 x i32> %vecinit2, <i32 -1, i32 0>
  %hlsl.clamp.i91 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %sub32, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %20 = extractelement <2 x i32> %hlsl.clamp.i91, i64 1
  %21 = extractelement <2 x i32> %hlsl.clamp.i91, i64 0
  %.idx.i75 = shl i32 %20, 5
  %22 = getelementptr i8, ptr %agg.tmp3173, i32 %.idx.i75
  %arrayidx.i76 = getelementptr float, ptr %22, i32 %21
  %23 = load float, ptr %arrayidx.i76, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp3173)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp3569)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(256) %agg.tmp3569, ptr noundef nonnull align 4 dereferenceable(256) %heights, i32 256, i1 false)
  %add36 = add nuw nsw <2 x i32> %vecinit2, <i32 0, i32 1>
  %hlsl.clamp.i92 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add36, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %24 = extractelement <2 x i32> %hlsl.clamp.i92, i64 1
  %25 = extractelement <2 x i32> %hlsl.clamp.i92, i64 0
  %.idx.i71 = shl i32 %24, 5
  %26 = getelementptr i8, ptr %agg.tmp3569, i32 %.idx.i71
  %arrayidx.i72 = getelementptr float, ptr %26, i32 %25
  %27 = load float, ptr %arrayidx.i72, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp3569)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp3868)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(256) %agg.tmp3868, ptr noundef nonnull align 4 dereferenceable(256) %heights, i32 256, i1 false)
  %sub39 = add nsw <2 x i32> %vecinit2, <i32 0, i32 -1>
  %hlsl.clamp.i93 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %sub39, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %28 = extractelement <2 x i32> %hlsl.clamp.i93, i64 1
  %29 = extractelement <2 x i32> %hlsl.clamp.i93, i64 0
  %.idx.i = shl i32 %28, 5
  %30 = getelementptr i8, ptr %agg.tmp3868, i32 %.idx.i
  %arrayidx.i = getelementptr float, ptr %30, i32 %29
  %31 = load float, ptr %arrayidx.i, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp3868)
  %fneg = fsub reassoc nnan ninf nsz arcp afn float %23, %19
  %mul43 = fmul reassoc nnan ninf nsz arcp afn float %fneg, %7
  %vecinit44 = insertelement <3 x float> poison, float %mul43, i64 0
  %mul45 = fmul reassoc nnan ninf nsz arcp afn float %0, 0x3FD24924A0000000
  %vecinit46 = insertelement <3 x float> %vecinit44, float %mul45, i64 1
  %fneg47 = fsub reassoc nnan ninf nsz arcp afn float %31, %27
  %mul49 = fmul reassoc nnan ninf nsz arcp afn float %fneg47, %7
  %vecinit50 = insertelement <3 x float> %vecinit46, float %mul49, i64 2
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %vecinit50)
  %normal = getelementptr inbounds nuw i8, ptr %agg.result, i32 20
  store <3 x float> %hlsl.normalize, ptr %normal, align 1, !tbaa !12
  %32 = extractelement <3 x float> %hlsl.normalize, i64 1
  %sub52 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %32
  %slope = getelementptr inbounds nuw i8, ptr %agg.result, i32 36
  store float %sub52, ptr %slope, align 1, !tbaa !18
  ret void
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #4

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define void @_Z19tessellationFactorsA4_Dv3_fS_ffRDv4_fRDv2_f(ptr noundef readonly byval([4 x <3 x float>]) align 16 captures(none) %corners, <3 x float> noundef nofpclass(nan inf) %eye, float noundef nofpclass(nan inf) %projectionScale, float noundef nofpclass(nan inf) %targetPixels, ptr noalias noundef nonnull writeonly align 16 captures(none) dereferenceable(16) initializes((0, 16)) %edges, ptr noalias noundef nonnull writeonly align 8 captures(none) dereferenceable(8) initializes((0, 8)) %inside) local_unnamed_addr #5 {
entry:
  %0 = load <3 x float>, ptr %corners, align 16, !tbaa !12
  %arrayidx1 = getelementptr inbounds nuw i8, ptr %corners, i32 12
  %1 = load <3 x float>, ptr %arrayidx1, align 16, !tbaa !12
  %sub.i8 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %1
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i8, <3 x float> nofpclass(nan inf) %sub.i8)
  %2 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %2, %projectionScale
  %add.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %1, %0
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add.i, splat (float 5.000000e-01)
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul1.i, %eye
  %hlsl.dot.i10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> nofpclass(nan inf) %sub.i)
  %3 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i10)
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %3, float 0x3F847AE140000000)
  %4 = fmul reassoc nnan ninf nsz arcp afn float %elt.max.i, %targetPixels
  %div3.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i, %4
  %hlsl.clamp.i = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.nclamp.f32(float %div3.i, float 1.000000e+00, float 6.400000e+01)
  %factors.0.vec.insert = insertelement <4 x float> poison, float %hlsl.clamp.i, i64 0
  %arrayidx1.1 = getelementptr inbounds nuw i8, ptr %corners, i32 24
  %5 = load <3 x float>, ptr %arrayidx1.1, align 16, !tbaa !12
  %sub.i8.1 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %1, %5
  %hlsl.dot.i.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i8.1, <3 x float> nofpclass(nan inf) %sub.i8.1)
  %6 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.1)
  %mul.i.1 = fmul reassoc nnan ninf nsz arcp afn float %6, %projectionScale
  %add.i.1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %5, %1
  %mul1.i.1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add.i.1, splat (float 5.000000e-01)
  %sub.i.1 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul1.i.1, %eye
  %hlsl.dot.i10.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.1, <3 x float> nofpclass(nan inf) %sub.i.1)
  %7 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i10.1)
  %elt.max.i.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %7, float 0x3F847AE140000000)
  %8 = fmul reassoc nnan ninf nsz arcp afn float %elt.max.i.1, %targetPixels
  %div3.i.1 = fdiv reassoc nnan ninf nsz arcp afn float %mul.i.1, %8
  %hlsl.clamp.i.1 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.nclamp.f32(float %div3.i.1, float 1.000000e+00, float 6.400000e+01)
  %factors.4.vec.insert = insertelement <4 x float> %factors.0.vec.insert, float %hlsl.clamp.i.1, i64 1
  %arrayidx1.2 = getelementptr inbounds nuw i8, ptr %corners, i32 36
  %9 = load <3 x float>, ptr %arrayidx1.2, align 16, !tbaa !12
  %sub.i8.2 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %5, %9
  %hlsl.dot.i.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i8.2, <3 x float> nofpclass(nan inf) %sub.i8.2)
  %10 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.2)
  %mul.i.2 = fmul reassoc nnan ninf nsz arcp afn float %10, %projectionScale
  %add.i.2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %9, %5
  %mul1.i.2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add.i.2, splat (float 5.000000e-01)
  %sub.i.2 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul1.i.2, %eye
  %hlsl.dot.i10.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.2, <3 x float> nofpclass(nan inf) %sub.i.2)
  %11 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i10.2)
  %elt.max.i.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %11, float 0x3F847AE140000000)
  %12 = fmul reassoc nnan ninf nsz arcp afn float %elt.max.i.2, %targetPixels
  %div3.i.2 = fdiv reassoc nnan ninf nsz arcp afn float %mul.i.2, %12
  %hlsl.clamp.i.2 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.nclamp.f32(float %div3.i.2, float 1.000000e+00, float 6.400000e+01)
  %factors.8.vec.insert = insertelement <4 x float> %factors.4.vec.insert, float %hlsl.clamp.i.2, i64 2
  %sub.i8.3 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %9, %0
  %hlsl.dot.i.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i8.3, <3 x float> nofpclass(nan inf) %sub.i8.3)
  %13 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.3)
  %mul.i.3 = fmul reassoc nnan ninf nsz arcp afn float %13, %projectionScale
  %add.i.3 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %0, %9
  %mul1.i.3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add.i.3, splat (float 5.000000e-01)
  %sub.i.3 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul1.i.3, %eye
  %hlsl.dot.i10.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i.3, <3 x float> nofpclass(nan inf) %sub.i.3)
  %14 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i10.3)
  %elt.max.i.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %14, float 0x3F847AE140000000)
  %15 = fmul reassoc nnan ninf nsz arcp afn float %elt.max.i.3, %targetPixels
  %div3.i.3 = fdiv reassoc nnan ninf nsz arcp afn float %mul.i.3, %15
  %hlsl.clamp.i.3 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.nclamp.f32(float %div3.i.3, float 1.000000e+00, float 6.400000e+01)
  %factors.12.vec.insert = insertelement <4 x float> %factors.8.vec.insert, float %hlsl.clamp.i.3, i64 3
  store <4 x float> %factors.12.vec.insert, ptr %edges, align 16, !tbaa !12
  %16 = shufflevector <4 x float> %factors.4.vec.insert, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %17 = shufflevector <4 x float> %factors.12.vec.insert, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %add2 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %16, %17
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add2, splat (float 5.000000e-01)
  store <2 x float> %mul, ptr %inside, align 8, !tbaa !12
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <3 x float> @_Z11blendLayersA4_Dv4_ffffff(ptr noundef readonly byval([4 x <4 x float>]) align 16 captures(none) %layers, float noundef nofpclass(nan inf) %altitude, float noundef nofpclass(nan inf) %slope, float noundef nofpclass(nan inf) %seaLevel, float noundef nofpclass(nan inf) %snowLine, float noundef nofpclass(nan inf) %depth) local_unnamed_addr #0 {
entry:
  %0 = fmul reassoc nnan ninf nsz arcp afn float %slope, 0x4014000020000000
  %div.i64 = fadd reassoc nnan ninf nsz arcp afn float %0, 0xBFF4000020000000
  %hlsl.saturate.i65 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i64)
  %mul.i66 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i65, %hlsl.saturate.i65
  %mul2.i67 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i65, 2.000000e+00
  %sub3.i68 = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i67
  %mul4.i69 = fmul reassoc nnan ninf nsz arcp afn float %mul.i66, %sub3.i68
  %sub.i55 = fsub reassoc nnan ninf nsz arcp afn float %altitude, %seaLevel
  %div.i57 = fmul reassoc nnan ninf nsz arcp afn float %sub.i55, 2.500000e-01
  %hlsl.saturate.i58 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i57)
  %mul.i59 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i58, %hlsl.saturate.i58
  %mul2.i60 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i58, 2.000000e+00
  %sub3.i61 = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i60
  %mul4.i62 = fmul reassoc nnan ninf nsz arcp afn float %mul.i59, %sub3.i61
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul4.i62
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul4.i69
  %mul = fmul reassoc nnan ninf nsz arcp afn float %sub, %sub2
  %sub3.neg = fadd reassoc nnan ninf nsz arcp afn float %altitude, 3.000000e+01
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %sub3.neg, %snowLine
  %div.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i, 0x3F91111120000000
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, %hlsl.saturate.i
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, 2.000000e+00
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %mul.i, %sub3.i
  %mul7 = fmul reassoc nnan ninf nsz arcp afn float %mul4.i, %sub2
  %vecinit = insertelement <4 x float> poison, float %mul, i64 0
  %1 = fadd reassoc nnan ninf nsz arcp afn float %mul4.i69, %mul
  %2 = fadd reassoc nnan ninf nsz arcp afn float %1, %mul7
  %sub10 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %2
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %sub10)
  %vecinit11 = insertelement <4 x float> %vecinit, float %hlsl.saturate, i64 1
  %vecinit12 = insertelement <4 x float> %vecinit11, float %mul4.i69, i64 2
  %vecinit13 = insertelement <4 x float> %vecinit12, float %mul7, i64 3
  %3 = load <4 x float>, ptr %layers, align 16
  %arrayidx15 = getelementptr inbounds nuw i8, ptr %layers, i32 16
  %4 = load <4 x float>, ptr %arrayidx15, align 16
  %vecinit16 = shufflevector <4 x float> %3, <4 x float> %4, <4 x i32> <i32 3, i32 7, i32 poison, i32 poison>
  %arrayidx17 = getelementptr inbounds nuw i8, ptr %layers, i32 32
  %5 = load <4 x float>, ptr %arrayidx17, align 16
  %vecinit18 = shufflevector <4 x float> %vecinit16, <4 x float> %5, <4 x i32> <i32 0, i32 1, i32 7, i32 poison>
  %arrayidx19 = getelementptr inbounds nuw i8, ptr %layers, i32 48
  %6 = load <4 x float>, ptr %arrayidx19, align 16
  %vecinit20 = shufflevector <4 x float> %vecinit18, <4 x float> %6, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  %add21 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %vecinit20, splat (float 1.000000e+00)
  %mul22 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit13, %add21
  %7 = extractelement <4 x float> %mul22, i64 0
  %8 = extractelement <4 x float> %mul22, i64 1
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %7, float %8)
  %9 = extractelement <4 x float> %mul22, i64 2
  %10 = extractelement <4 x float> %mul22, i64 3
  %elt.max23 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %9, float %10)
  %elt.max24 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max, float %elt.max23)
  %sub25 = fsub reassoc nnan ninf nsz arcp afn float %elt.max24, %depth
  %splat.splatinsert = insertelement <4 x float> poison, float %sub25, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %sub26 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %mul22, %splat.splat
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.maxnum.v4f32(<4 x float> nofpclass(nan inf) %sub26, <4 x float> zeroinitializer)
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %elt.max.i, <4 x float> splat (float 1.000000e+00))
  %splat.splatinsert28 = insertelement <4 x float> poison, float %hlsl.dot, i64 0
  %splat.splat29 = shufflevector <4 x float> %splat.splatinsert28, <4 x float> poison, <4 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %elt.max.i, %splat.splat29
  %11 = shufflevector <4 x float> %3, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %splat.splat32 = shufflevector <4 x float> %div, <4 x float> poison, <3 x i32> zeroinitializer
  %mul33 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %11, %splat.splat32
  %12 = shufflevector <4 x float> %4, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %splat.splat32.1 = shufflevector <4 x float> %div, <4 x float> poison, <3 x i32> <i32 1, i32 1, i32 1>
  %mul33.1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %12, %splat.splat32.1
  %add34.1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul33.1, %mul33
  %13 = shufflevector <4 x float> %5, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %splat.splat32.2 = shufflevector <4 x float> %div, <4 x float> poison, <3 x i32> <i32 2, i32 2, i32 2>
  %mul33.2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %13, %splat.splat32.2
  %add34.2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul33.2, %add34.1
  %14 = shufflevector <4 x float> %6, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %splat.splat32.3 = shufflevector <4 x float> %div, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %mul33.3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %14, %splat.splat32.3
  %add34.3 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul33.3, %add34.2
  ret <3 x float> %add34.3
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v4f32(<4 x float>, <4 x float>) #4

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <4 x float> @_Z14thermalOutflowfDv4_ffff(float noundef nofpclass(nan inf) %height, <4 x float> noundef nofpclass(nan inf) %neighbours, float noundef nofpclass(nan inf) %spacing, float noundef nofpclass(nan inf) %talusAngle, float noundef nofpclass(nan inf) %rate) local_unnamed_addr #1 {
entry:
  %splat.splatinsert = insertelement <4 x float> poison, float %height, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %0 = tail call reassoc nnan ninf nsz arcp afn float @llvm.tan.f32(float %talusAngle)
  %1 = fneg reassoc nnan ninf nsz arcp afn float %spacing
  %.scalar = fmul reassoc nnan ninf nsz arcp afn float %0, %1
  %2 = insertelement <4 x float> poison, float %.scalar, i64 0
  %splat.splat2.neg = shufflevector <4 x float> %2, <4 x float> poison, <4 x i32> zeroinitializer
  %.neg = fsub reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat, %neighbours
  %sub3 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %.neg, %splat.splat2.neg
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.maxnum.v4f32(<4 x float> nofpclass(nan inf) %sub3, <4 x float> zeroinitializer)
  %3 = extractelement <4 x float> %elt.max.i, i64 0
  %4 = extractelement <4 x float> %elt.max.i, i64 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %3, %4
  %5 = extractelement <4 x float> %elt.max.i, i64 2
  %add4 = fadd reassoc nnan ninf nsz arcp afn float %add, %5
  %6 = extractelement <4 x float> %elt.max.i, i64 3
  %add5 = fadd reassoc nnan ninf nsz arcp afn float %add4, %6
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ugt float %add5, 0.000000e+00
  br i1 %cmp, label %if.end, label %cleanup

if.end:                                           ; preds = %entry
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %3, float %4)
  %elt.max6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %5, float %6)
  %elt.max7 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max, float %elt.max6)
  %splat.splatinsert8 = insertelement <4 x float> poison, float %add5, i64 0
  %splat.splat9 = shufflevector <4 x float> %splat.splatinsert8, <4 x float> poison, <4 x i32> zeroinitializer
  %.scalar27 = fmul reassoc nnan ninf nsz arcp afn float %rate, 5.000000e-01
  %.scalar28 = fmul reassoc nnan ninf nsz arcp afn float %.scalar27, %elt.max7
  %7 = insertelement <4 x float> poison, float %.scalar28, i64 0
  %8 = shufflevector <4 x float> %7, <4 x float> poison, <4 x i32> zeroinitializer
  %9 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %8, %elt.max.i
  %mul16 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %9, %splat.splat9
  br label %cleanup

cleanup:                                          ; preds = %entry, %if.end
  %retval.0 = phi nsz <4 x float> [ %mul16, %if.end ], [ zeroinitializer, %entry ]
  ret <4 x float> %retval.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.tan.f32(float) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>) #3

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!10 = !{!11, !9, i64 8}
!11 = !{!"_ZTS4Node", !6, i64 0, !9, i64 8, !9, i64 12, !9, i64 16, !9, i64 20}
!12 = !{!6, !6, i64 0}
!13 = !{!11, !9, i64 12}
!14 = !{!11, !9, i64 16}
!15 = !{!11, !9, i64 20}
!16 = !{!17, !9, i64 16}
!17 = !{!"_ZTS13TerrainVertex", !6, i64 0, !9, i64 16, !6, i64 20, !9, i64 36}
!18 = !{!17, !9, i64 36}
