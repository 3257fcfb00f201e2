; ModuleID = 'blind/smoke_grid.hlsl'
source_filename = "blind/smoke_grid.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Emitter = type <{ <2 x float>, <2 x float>, float, float, float }>

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define hidden noundef nofpclass(nan inf) <4 x float> @_Z6cellAtA36_Dv4_fDv2_i(ptr noundef readonly byval([36 x <4 x float>]) align 16 captures(none) %cells, <2 x i32> noundef %p) local_unnamed_addr #0 {
entry:
  %hlsl.clamp.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %p, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %0 = extractelement <2 x i32> %hlsl.clamp.i, i64 1
  %1 = extractelement <2 x i32> %hlsl.clamp.i, i64 0
  %.idx = mul i32 %0, 96
  %2 = getelementptr i8, ptr %cells, i32 %.idx
  %arrayidx = getelementptr <4 x float>, ptr %2, i32 %1
  %3 = load <4 x float>, ptr %arrayidx, align 16, !tbaa !8
  ret <4 x float> %3
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden noundef nofpclass(nan inf) <4 x float> @_Z8bilinearA36_Dv4_fDv2_f(ptr noundef readonly byval([36 x <4 x float>]) align 16 captures(none) %cells, <2 x float> noundef nofpclass(nan inf) %position) local_unnamed_addr #1 {
entry:
  %agg.tmp31 = alloca [36 x <4 x float>], align 16
  %agg.tmp327 = alloca [36 x <4 x float>], align 16
  %agg.tmp623 = alloca [36 x <4 x float>], align 16
  %agg.tmp922 = alloca [36 x <4 x float>], align 16
  %hlsl.clamp.i38 = tail call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.dx.nclamp.v2f32(<2 x float> nofpclass(nan inf) %position, <2 x float> zeroinitializer, <2 x float> splat (float 5.000000e+00))
  %0 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %hlsl.clamp.i38)
  %conv = fptosi <2 x float> %0 to <2 x i32>
  %conv1 = sitofp <2 x i32> %conv to <2 x float>
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %hlsl.clamp.i38, %conv1
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp31)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp31, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %hlsl.clamp.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %conv, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %1 = extractelement <2 x i32> %hlsl.clamp.i, i64 1
  %2 = extractelement <2 x i32> %hlsl.clamp.i, i64 0
  %.idx.i33 = mul i32 %1, 96
  %3 = getelementptr i8, ptr %agg.tmp31, i32 %.idx.i33
  %arrayidx.i34 = getelementptr <4 x float>, ptr %3, i32 %2
  %4 = load <4 x float>, ptr %arrayidx.i34, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp31)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp327)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp327, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %add = add <2 x i32> %conv, <i32 1, i32 0>
  %hlsl.clamp.i35 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %5 = extractelement <2 x i32> %hlsl.clamp.i35, i64 1
  %6 = extractelement <2 x i32> %hlsl.clamp.i35, i64 0
  %.idx.i29 = mul i32 %5, 96
  %7 = getelementptr i8, ptr %agg.tmp327, i32 %.idx.i29
  %arrayidx.i30 = getelementptr <4 x float>, ptr %7, i32 %6
  %8 = load <4 x float>, ptr %arrayidx.i30, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp327)
  %splat.splat.i43 = shufflevector <2 x float> %sub, <2 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i44 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %4, <4 x float> nofpclass(nan inf) %8, <4 x float> %splat.splat.i43)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp623)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp623, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %add7 = add <2 x i32> %conv, <i32 0, i32 1>
  %hlsl.clamp.i36 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add7, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %9 = extractelement <2 x i32> %hlsl.clamp.i36, i64 1
  %10 = extractelement <2 x i32> %hlsl.clamp.i36, i64 0
  %.idx.i25 = mul i32 %9, 96
  %11 = getelementptr i8, ptr %agg.tmp623, i32 %.idx.i25
  %arrayidx.i26 = getelementptr <4 x float>, ptr %11, i32 %10
  %12 = load <4 x float>, ptr %arrayidx.i26, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp623)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp922)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp922, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %add10 = add <2 x i32> %conv, splat (i32 1)
  %hlsl.clamp.i37 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add10, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %13 = extractelement <2 x i32> %hlsl.clamp.i37, i64 1
  %14 = extractelement <2 x i32> %hlsl.clamp.i37, i64 0
  %.idx.i = mul i32 %13, 96
  %15 = getelementptr i8, ptr %agg.tmp922, i32 %.idx.i
  %arrayidx.i = getelementptr <4 x float>, ptr %15, i32 %14
  %16 = load <4 x float>, ptr %arrayidx.i, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp922)
  %hlsl.lerp.i41 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %12, <4 x float> nofpclass(nan inf) %16, <4 x float> %splat.splat.i43)
  %splat.splat.i = shufflevector <2 x float> %sub, <2 x float> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %hlsl.lerp.i44, <4 x float> nofpclass(nan inf) %hlsl.lerp.i41, <4 x float> %splat.splat.i)
  ret <4 x float> %hlsl.lerp.i
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.floor.v2f32(<2 x float>) #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <4 x float> @_Z14mirrorPressurefDv4_fj(float noundef nofpclass(nan inf) %centre, <4 x float> noundef nofpclass(nan inf) %neighbours, i32 noundef %solid) local_unnamed_addr #5 {
entry:
  %and = and i32 %solid, 1
  %tobool.not = icmp eq i32 %and, 0
  %neighbours.addr.0.vec.insert = insertelement <4 x float> %neighbours, float %centre, i64 0
  %spec.select = select i1 %tobool.not, <4 x float> %neighbours, <4 x float> %neighbours.addr.0.vec.insert
  %and.1 = and i32 %solid, 2
  %tobool.not.1 = icmp eq i32 %and.1, 0
  %neighbours.addr.4.vec.insert = insertelement <4 x float> %spec.select, float %centre, i64 1
  %neighbours.addr.1 = select nsz i1 %tobool.not.1, <4 x float> %spec.select, <4 x float> %neighbours.addr.4.vec.insert
  %and.2 = and i32 %solid, 4
  %tobool.not.2 = icmp eq i32 %and.2, 0
  %neighbours.addr.8.vec.insert = insertelement <4 x float> %neighbours.addr.1, float %centre, i64 2
  %neighbours.addr.2 = select nsz i1 %tobool.not.2, <4 x float> %neighbours.addr.1, <4 x float> %neighbours.addr.8.vec.insert
  %and.3 = and i32 %solid, 8
  %tobool.not.3 = icmp eq i32 %and.3, 0
  %neighbours.addr.12.vec.insert = insertelement <4 x float> %neighbours.addr.2, float %centre, i64 3
  %neighbours.addr.3 = select nsz i1 %tobool.not.3, <4 x float> %neighbours.addr.2, <4 x float> %neighbours.addr.12.vec.insert
  ret <4 x float> %neighbours.addr.3
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define noundef nofpclass(nan inf) <4 x float> @_Z6advectA36_Dv4_fDv2_jffDv3_f(ptr noundef readonly byval([36 x <4 x float>]) align 16 captures(none) %cells, <2 x i32> noundef %cell, float noundef nofpclass(nan inf) %dt, float noundef nofpclass(nan inf) %cellSize, <3 x float> noundef nofpclass(nan inf) %dissipation) local_unnamed_addr #1 {
entry:
  %agg.tmp31.i30 = alloca [36 x <4 x float>], align 16
  %agg.tmp327.i31 = alloca [36 x <4 x float>], align 16
  %agg.tmp623.i32 = alloca [36 x <4 x float>], align 16
  %agg.tmp922.i33 = alloca [36 x <4 x float>], align 16
  %agg.tmp31.i = alloca [36 x <4 x float>], align 16
  %agg.tmp327.i = alloca [36 x <4 x float>], align 16
  %agg.tmp623.i = alloca [36 x <4 x float>], align 16
  %agg.tmp922.i = alloca [36 x <4 x float>], align 16
  %agg.tmp27 = alloca [36 x <4 x float>], align 16
  %elt.min.i = tail call noundef <2 x i32> @llvm.umin.v2i32(<2 x i32> %cell, <2 x i32> splat (i32 5))
  %conv = uitofp nneg <2 x i32> %elt.min.i to <2 x float>
  %mul = fmul reassoc nnan ninf nsz arcp afn float %dt, 5.000000e-01
  %splat.splatinsert = insertelement <2 x float> poison, float %mul, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp27)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp27, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %hlsl.clamp.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %elt.min.i, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %0 = extractelement <2 x i32> %hlsl.clamp.i, i64 1
  %1 = extractelement <2 x i32> %hlsl.clamp.i, i64 0
  %.idx.i = mul i32 %0, 96
  %2 = getelementptr i8, ptr %agg.tmp27, i32 %.idx.i
  %arrayidx.i = getelementptr <4 x float>, ptr %2, i32 %1
  %3 = load <2 x float>, ptr %arrayidx.i, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp27)
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %3, %splat.splat
  %splat.splatinsert3 = insertelement <2 x float> poison, float %cellSize, i64 0
  %splat.splat4 = shufflevector <2 x float> %splat.splatinsert3, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %mul2, %splat.splat4
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %conv, %div
  %splat.splatinsert6 = insertelement <2 x float> poison, float %dt, i64 0
  %splat.splat7 = shufflevector <2 x float> %splat.splatinsert6, <2 x float> poison, <2 x i32> zeroinitializer
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp922.i33)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp922.i33, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %hlsl.clamp.i60 = tail call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.dx.nclamp.v2f32(<2 x float> nofpclass(nan inf) %sub, <2 x float> zeroinitializer, <2 x float> splat (float 5.000000e+00))
  %4 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %hlsl.clamp.i60)
  %conv.i39 = fptosi <2 x float> %4 to <2 x i32>
  %conv1.i40 = sitofp <2 x i32> %conv.i39 to <2 x float>
  %sub.i41 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %hlsl.clamp.i60, %conv1.i40
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp31.i30)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp31.i30, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %hlsl.clamp.i.i42 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %conv.i39, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %5 = extractelement <2 x i32> %hlsl.clamp.i.i42, i64 1
  %6 = extractelement <2 x i32> %hlsl.clamp.i.i42, i64 0
  %.idx.i33.i43 = mul i32 %5, 96
  %7 = getelementptr i8, ptr %agg.tmp31.i30, i32 %.idx.i33.i43
  %arrayidx.i34.i44 = getelementptr <4 x float>, ptr %7, i32 %6
  %8 = load <4 x float>, ptr %arrayidx.i34.i44, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp31.i30)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp327.i31)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp327.i31, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %add.i45 = add <2 x i32> %conv.i39, <i32 1, i32 0>
  %hlsl.clamp.i35.i46 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.i45, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %9 = extractelement <2 x i32> %hlsl.clamp.i35.i46, i64 1
  %10 = extractelement <2 x i32> %hlsl.clamp.i35.i46, i64 0
  %.idx.i29.i47 = mul i32 %9, 96
  %11 = getelementptr i8, ptr %agg.tmp327.i31, i32 %.idx.i29.i47
  %arrayidx.i30.i48 = getelementptr <4 x float>, ptr %11, i32 %10
  %12 = load <4 x float>, ptr %arrayidx.i30.i48, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp327.i31)
  %splat.splat.i66 = shufflevector <2 x float> %sub.i41, <2 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i67 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %8, <4 x float> nofpclass(nan inf) %12, <4 x float> %splat.splat.i66)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp623.i32)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp623.i32, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %add7.i50 = add <2 x i32> %conv.i39, <i32 0, i32 1>
  %hlsl.clamp.i36.i51 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add7.i50, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %13 = extractelement <2 x i32> %hlsl.clamp.i36.i51, i64 1
  %14 = extractelement <2 x i32> %hlsl.clamp.i36.i51, i64 0
  %.idx.i25.i52 = mul i32 %13, 96
  %15 = getelementptr i8, ptr %agg.tmp623.i32, i32 %.idx.i25.i52
  %arrayidx.i26.i53 = getelementptr <4 x float>, ptr %15, i32 %14
  %16 = load <4 x float>, ptr %arrayidx.i26.i53, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp623.i32)
  %add10.i54 = add <2 x i32> %conv.i39, splat (i32 1)
  %hlsl.clamp.i37.i55 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add10.i54, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %17 = extractelement <2 x i32> %hlsl.clamp.i37.i55, i64 1
  %18 = extractelement <2 x i32> %hlsl.clamp.i37.i55, i64 0
  %.idx.i.i56 = mul i32 %17, 96
  %19 = getelementptr i8, ptr %agg.tmp922.i33, i32 %.idx.i.i56
  %arrayidx.i.i57 = getelementptr <4 x float>, ptr %19, i32 %18
  %20 = load <4 x float>, ptr %arrayidx.i.i57, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp922.i33)
  %hlsl.lerp.i64 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %16, <4 x float> nofpclass(nan inf) %20, <4 x float> %splat.splat.i66)
  %splat.splat.i = shufflevector <2 x float> %sub.i41, <2 x float> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %hlsl.lerp.i67, <4 x float> nofpclass(nan inf) %hlsl.lerp.i64, <4 x float> %splat.splat.i)
  %21 = shufflevector <4 x float> %hlsl.lerp.i, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %21, %splat.splat7
  %div14 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %mul11, %splat.splat4
  %sub15 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %conv, %div14
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp922.i)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp922.i, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %hlsl.clamp.i61 = tail call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.dx.nclamp.v2f32(<2 x float> nofpclass(nan inf) %sub15, <2 x float> zeroinitializer, <2 x float> splat (float 5.000000e+00))
  %22 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %hlsl.clamp.i61)
  %conv.i = fptosi <2 x float> %22 to <2 x i32>
  %conv1.i = sitofp <2 x i32> %conv.i to <2 x float>
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %hlsl.clamp.i61, %conv1.i
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp31.i)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp31.i, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %hlsl.clamp.i.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %conv.i, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %23 = extractelement <2 x i32> %hlsl.clamp.i.i, i64 1
  %24 = extractelement <2 x i32> %hlsl.clamp.i.i, i64 0
  %.idx.i33.i = mul i32 %23, 96
  %25 = getelementptr i8, ptr %agg.tmp31.i, i32 %.idx.i33.i
  %arrayidx.i34.i = getelementptr <4 x float>, ptr %25, i32 %24
  %26 = load <4 x float>, ptr %arrayidx.i34.i, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp31.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp327.i)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp327.i, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %add.i = add <2 x i32> %conv.i, <i32 1, i32 0>
  %hlsl.clamp.i35.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.i, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %27 = extractelement <2 x i32> %hlsl.clamp.i35.i, i64 1
  %28 = extractelement <2 x i32> %hlsl.clamp.i35.i, i64 0
  %.idx.i29.i = mul i32 %27, 96
  %29 = getelementptr i8, ptr %agg.tmp327.i, i32 %.idx.i29.i
  %arrayidx.i30.i = getelementptr <4 x float>, ptr %29, i32 %28
  %30 = load <4 x float>, ptr %arrayidx.i30.i, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp327.i)
  %splat.splat.i75 = shufflevector <2 x float> %sub.i, <2 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i76 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %26, <4 x float> nofpclass(nan inf) %30, <4 x float> %splat.splat.i75)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp623.i)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(576) %agg.tmp623.i, ptr noundef nonnull align 16 dereferenceable(576) %cells, i32 576, i1 false)
  %add7.i = add <2 x i32> %conv.i, <i32 0, i32 1>
  %hlsl.clamp.i36.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add7.i, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %31 = extractelement <2 x i32> %hlsl.clamp.i36.i, i64 1
  %32 = extractelement <2 x i32> %hlsl.clamp.i36.i, i64 0
  %.idx.i25.i = mul i32 %31, 96
  %33 = getelementptr i8, ptr %agg.tmp623.i, i32 %.idx.i25.i
  %arrayidx.i26.i = getelementptr <4 x float>, ptr %33, i32 %32
  %34 = load <4 x float>, ptr %arrayidx.i26.i, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp623.i)
  %add10.i = add <2 x i32> %conv.i, splat (i32 1)
  %hlsl.clamp.i37.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add10.i, <2 x i32> zeroinitializer, <2 x i32> splat (i32 5))
  %35 = extractelement <2 x i32> %hlsl.clamp.i37.i, i64 1
  %36 = extractelement <2 x i32> %hlsl.clamp.i37.i, i64 0
  %.idx.i.i = mul i32 %35, 96
  %37 = getelementptr i8, ptr %agg.tmp922.i, i32 %.idx.i.i
  %arrayidx.i.i = getelementptr <4 x float>, ptr %37, i32 %36
  %38 = load <4 x float>, ptr %arrayidx.i.i, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp922.i)
  %hlsl.lerp.i73 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %34, <4 x float> nofpclass(nan inf) %38, <4 x float> %splat.splat.i75)
  %splat.splat.i69 = shufflevector <2 x float> %sub.i, <2 x float> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %hlsl.lerp.i70 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %hlsl.lerp.i76, <4 x float> nofpclass(nan inf) %hlsl.lerp.i73, <4 x float> %splat.splat.i69)
  %39 = shufflevector <3 x float> %dissipation, <3 x float> poison, <4 x i32> <i32 0, i32 0, i32 1, i32 2>
  %splat.splatinsert18 = insertelement <4 x float> poison, float %dt, i64 0
  %splat.splat19 = shufflevector <4 x float> %splat.splatinsert18, <4 x float> poison, <4 x i32> zeroinitializer
  %mul20 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %39, %splat.splat19
  %add = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul20, splat (float 1.000000e+00)
  %div21 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %hlsl.lerp.i70, %add
  ret <4 x float> %div21
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <4 x float> @_Z11applyForcesDv4_fDv2_ffS_A2_7Emitterfffff(<4 x float> noundef nofpclass(nan inf) %cell, <2 x float> noundef nofpclass(nan inf) %position, float noundef nofpclass(nan inf) %curl, <4 x float> noundef nofpclass(nan inf) %neighbourCurl, ptr noundef readonly byval([2 x %struct.Emitter]) align 1 captures(none) %emitters, float noundef nofpclass(nan inf) %ambient, float noundef nofpclass(nan inf) %buoyancy, float noundef nofpclass(nan inf) %weight, float noundef nofpclass(nan inf) %confinement, float noundef nofpclass(nan inf) %dt) local_unnamed_addr #0 {
entry:
  %0 = extractelement <4 x float> %cell, i64 3
  %sub = fsub reassoc nnan ninf nsz arcp afn float %0, %ambient
  %mul = fmul reassoc nnan ninf nsz arcp afn float %buoyancy, %sub
  %1 = extractelement <4 x float> %cell, i64 2
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %weight, %1
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float %mul, %mul1
  %vecinit = insertelement <2 x float> <float 0.000000e+00, float poison>, float %sub2, i64 1
  %2 = extractelement <4 x float> %neighbourCurl, i64 1
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %2)
  %3 = extractelement <4 x float> %neighbourCurl, i64 0
  %elt.abs3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %3)
  %sub4 = fsub reassoc nnan ninf nsz arcp afn float %elt.abs, %elt.abs3
  %vecinit5 = insertelement <2 x float> poison, float %sub4, i64 0
  %4 = extractelement <4 x float> %neighbourCurl, i64 3
  %elt.abs6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %4)
  %5 = extractelement <4 x float> %neighbourCurl, i64 2
  %elt.abs7 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %5)
  %sub8 = fsub reassoc nnan ninf nsz arcp afn float %elt.abs6, %elt.abs7
  %vecinit9 = insertelement <2 x float> %vecinit5, float %sub8, i64 1
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit9, splat (float 5.000000e-01)
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %mul10, <2 x float> nofpclass(nan inf) %mul10)
  %6 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %add = fadd reassoc nnan ninf nsz arcp afn float %6, 0x3EE4F8B580000000
  %splat.splatinsert = insertelement <2 x float> poison, float %add, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %mul10, %splat.splat
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float %confinement, %curl
  %splat.splatinsert12 = insertelement <2 x float> poison, float %mul11, i64 0
  %splat.splat13 = shufflevector <2 x float> %splat.splatinsert12, <2 x float> poison, <2 x i32> zeroinitializer
  %7 = fneg reassoc nnan ninf nsz arcp afn <2 x float> %div
  %vecinit15 = shufflevector <2 x float> %div, <2 x float> %7, <2 x i32> <i32 1, i32 2>
  %mul16 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit15, %splat.splat13
  %add17 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul16, %vecinit
  %splat.splatinsert18 = insertelement <2 x float> poison, float %dt, i64 0
  %splat.splat19 = shufflevector <2 x float> %splat.splatinsert18, <2 x float> poison, <2 x i32> zeroinitializer
  %mul20 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add17, %splat.splat19
  %8 = shufflevector <2 x float> %mul20, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %9 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %8, %cell
  %cell.addr.4.vec.insert = shufflevector <4 x float> %9, <4 x float> %cell, <4 x i32> <i32 0, i32 1, i32 6, i32 7>
  %10 = load <2 x float>, ptr %emitters, align 1, !tbaa !8
  %sub23 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %position, %10
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub23, <2 x float> %sub23)
  %fneg24 = fneg reassoc nnan ninf nsz arcp afn float %hlsl.dot
  %radius = getelementptr inbounds nuw i8, ptr %emitters, i32 16
  %11 = load float, ptr %radius, align 1, !tbaa !9
  %mul28 = fmul reassoc nnan ninf nsz arcp afn float %11, %11
  %div29 = fdiv reassoc nnan ninf nsz arcp afn float %fneg24, %mul28
  %12 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %div29)
  %velocity = getelementptr inbounds nuw i8, ptr %emitters, i32 8
  %13 = load <4 x float>, ptr %velocity, align 1
  %vecinit37 = shufflevector <4 x float> %13, <4 x float> poison, <4 x i32> <i32 0, i32 1, i32 3, i32 poison>
  %temperature = getelementptr inbounds nuw i8, ptr %emitters, i32 24
  %14 = load float, ptr %temperature, align 1, !tbaa !12
  %vecinit39 = insertelement <4 x float> %vecinit37, float %14, i64 3
  %.scalar = fmul reassoc nnan ninf nsz arcp afn float %12, %dt
  %15 = insertelement <4 x float> poison, float %.scalar, i64 0
  %16 = shufflevector <4 x float> %15, <4 x float> poison, <4 x i32> zeroinitializer
  %mul45 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %16, %vecinit39
  %add46 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul45, %cell.addr.4.vec.insert
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %emitters, i32 28
  %17 = load <2 x float>, ptr %arrayidx.1, align 1, !tbaa !8
  %sub23.1 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %position, %17
  %hlsl.dot.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub23.1, <2 x float> %sub23.1)
  %fneg24.1 = fneg reassoc nnan ninf nsz arcp afn float %hlsl.dot.1
  %radius.1 = getelementptr inbounds nuw i8, ptr %emitters, i32 44
  %18 = load float, ptr %radius.1, align 1, !tbaa !9
  %mul28.1 = fmul reassoc nnan ninf nsz arcp afn float %18, %18
  %div29.1 = fdiv reassoc nnan ninf nsz arcp afn float %fneg24.1, %mul28.1
  %19 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %div29.1)
  %velocity.1 = getelementptr inbounds nuw i8, ptr %emitters, i32 36
  %20 = load <4 x float>, ptr %velocity.1, align 1
  %vecinit37.1 = shufflevector <4 x float> %20, <4 x float> poison, <4 x i32> <i32 0, i32 1, i32 3, i32 poison>
  %temperature.1 = getelementptr inbounds nuw i8, ptr %emitters, i32 52
  %21 = load float, ptr %temperature.1, align 1, !tbaa !12
  %vecinit39.1 = insertelement <4 x float> %vecinit37.1, float %21, i64 3
  %.scalar71 = fmul reassoc nnan ninf nsz arcp afn float %19, %dt
  %22 = insertelement <4 x float> poison, float %.scalar71, i64 0
  %23 = shufflevector <4 x float> %22, <4 x float> poison, <4 x i32> zeroinitializer
  %mul45.1 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %23, %vecinit39.1
  %add46.1 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul45.1, %add46
  ret <4 x float> %add46.1
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #6

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <2 x float> @_Z17divergenceAndCurlA4_Dv2_fjf(ptr noundef readonly byval([4 x <2 x float>]) align 8 captures(none) %velocities, i32 noundef %solid, float noundef nofpclass(nan inf) %cellSize) local_unnamed_addr #0 {
entry:
  %0 = and i32 %solid, 1
  %cmp1.not = icmp eq i32 %0, 0
  %1 = load <2 x float>, ptr %velocities, align 8
  %spec.select = select i1 %cmp1.not, <2 x float> %1, <2 x float> zeroinitializer
  %2 = and i32 %solid, 2
  %cmp1.not.1 = icmp eq i32 %2, 0
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %velocities, i32 8
  %3 = load <2 x float>, ptr %arrayidx.1, align 8
  %cond.1 = select reassoc nnan ninf nsz arcp afn i1 %cmp1.not.1, <2 x float> %3, <2 x float> zeroinitializer
  %4 = and i32 %solid, 4
  %cmp1.not.2 = icmp eq i32 %4, 0
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %velocities, i32 16
  %5 = load <2 x float>, ptr %arrayidx.2, align 8
  %cond.2 = select reassoc nnan ninf nsz arcp afn i1 %cmp1.not.2, <2 x float> %5, <2 x float> zeroinitializer
  %6 = and i32 %solid, 8
  %cmp1.not.3 = icmp eq i32 %6, 0
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr %velocities, i32 24
  %7 = load <2 x float>, ptr %arrayidx.3, align 8
  %cond.3 = select reassoc nnan ninf nsz arcp afn i1 %cmp1.not.3, <2 x float> %7, <2 x float> zeroinitializer
  %shift = shufflevector <2 x float> %cond.3, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop = fadd reassoc nnan ninf nsz arcp afn <2 x float> %cond.1, %shift
  %shift26 = shufflevector <2 x float> %cond.2, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop27 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %spec.select, %shift26
  %foldExtExtBinop29 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %foldExtExtBinop, %foldExtExtBinop27
  %shift31 = shufflevector <2 x float> %spec.select, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop32 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %shift31, %cond.3
  %shift34 = shufflevector <2 x float> %cond.1, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop35 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %shift34, %foldExtExtBinop32
  %foldExtExtBinop37 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %foldExtExtBinop35, %cond.2
  %vecinit15 = shufflevector <2 x float> %foldExtExtBinop29, <2 x float> %foldExtExtBinop37, <2 x i32> <i32 0, i32 2>
  %mul = fmul reassoc nnan ninf nsz arcp afn float %cellSize, 2.000000e+00
  %splat.splatinsert = insertelement <2 x float> poison, float %mul, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %vecinit15, %splat.splat
  ret <2 x float> %div
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) float @_Z13relaxPressurefDv4_fjfff(float noundef nofpclass(nan inf) %centre, <4 x float> noundef nofpclass(nan inf) %neighbours, i32 noundef %solid, float noundef nofpclass(nan inf) %divergence, float noundef nofpclass(nan inf) %cellSize, float noundef nofpclass(nan inf) %omega) local_unnamed_addr #5 {
entry:
  %and.i = and i32 %solid, 1
  %tobool.not.i = icmp eq i32 %and.i, 0
  %neighbours.addr.i.0.vec.insert = insertelement <4 x float> %neighbours, float %centre, i64 0
  %spec.select = select i1 %tobool.not.i, <4 x float> %neighbours, <4 x float> %neighbours.addr.i.0.vec.insert
  %and.i.1 = and i32 %solid, 2
  %tobool.not.i.1 = icmp eq i32 %and.i.1, 0
  %neighbours.addr.i.4.vec.insert = insertelement <4 x float> %spec.select, float %centre, i64 1
  %neighbours.addr.i.1 = select nsz i1 %tobool.not.i.1, <4 x float> %spec.select, <4 x float> %neighbours.addr.i.4.vec.insert
  %and.i.2 = and i32 %solid, 4
  %tobool.not.i.2 = icmp eq i32 %and.i.2, 0
  %neighbours.addr.i.8.vec.insert = insertelement <4 x float> %neighbours.addr.i.1, float %centre, i64 2
  %neighbours.addr.i.2 = select nsz i1 %tobool.not.i.2, <4 x float> %neighbours.addr.i.1, <4 x float> %neighbours.addr.i.8.vec.insert
  %and.i.3 = and i32 %solid, 8
  %tobool.not.i.3 = icmp eq i32 %and.i.3, 0
  %neighbours.addr.i.12.vec.insert = insertelement <4 x float> %neighbours.addr.i.2, float %centre, i64 3
  %neighbours.addr.i.3 = select nsz i1 %tobool.not.i.3, <4 x float> %neighbours.addr.i.2, <4 x float> %neighbours.addr.i.12.vec.insert
  %0 = extractelement <4 x float> %neighbours.addr.i.3, i64 0
  %1 = extractelement <4 x float> %neighbours.addr.i.3, i64 1
  %2 = extractelement <4 x float> %neighbours.addr.i.3, i64 2
  %3 = extractelement <4 x float> %neighbours.addr.i.3, i64 3
  %4 = fmul reassoc nnan ninf nsz arcp afn float %cellSize, %cellSize
  %5 = fmul reassoc nnan ninf nsz arcp afn float %divergence, %4
  %add = fsub reassoc nnan ninf nsz arcp afn float %1, %5
  %add1 = fadd reassoc nnan ninf nsz arcp afn float %add, %0
  %add2 = fadd reassoc nnan ninf nsz arcp afn float %add1, %2
  %sub = fadd reassoc nnan ninf nsz arcp afn float %add2, %3
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %sub, 2.500000e-01
  %hlsl.lerp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %centre, float %mul4, float %omega)
  ret float %hlsl.lerp
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #6

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <2 x float> @_Z7projectDv2_ffDv4_fjf(<2 x float> noundef nofpclass(nan inf) %velocity, float noundef nofpclass(nan inf) %centre, <4 x float> noundef nofpclass(nan inf) %neighbours, i32 noundef %solid, float noundef nofpclass(nan inf) %cellSize) local_unnamed_addr #5 {
entry:
  %and.i = and i32 %solid, 1
  %tobool.not.i = icmp eq i32 %and.i, 0
  %neighbours.addr.i.0.vec.insert = insertelement <4 x float> %neighbours, float %centre, i64 0
  %spec.select17 = select i1 %tobool.not.i, <4 x float> %neighbours, <4 x float> %neighbours.addr.i.0.vec.insert
  %and.i.1 = and i32 %solid, 2
  %tobool.not.i.1 = icmp eq i32 %and.i.1, 0
  %neighbours.addr.i.4.vec.insert = insertelement <4 x float> %spec.select17, float %centre, i64 1
  %neighbours.addr.i.1 = select nsz i1 %tobool.not.i.1, <4 x float> %spec.select17, <4 x float> %neighbours.addr.i.4.vec.insert
  %and.i.2 = and i32 %solid, 4
  %tobool.not.i.2 = icmp eq i32 %and.i.2, 0
  %neighbours.addr.i.8.vec.insert = insertelement <4 x float> %neighbours.addr.i.1, float %centre, i64 2
  %neighbours.addr.i.2 = select nsz i1 %tobool.not.i.2, <4 x float> %neighbours.addr.i.1, <4 x float> %neighbours.addr.i.8.vec.insert
  %and.i.3 = and i32 %solid, 8
  %tobool.not.i.3 = icmp eq i32 %and.i.3, 0
  %neighbours.addr.i.12.vec.insert = insertelement <4 x float> %neighbours.addr.i.2, float %centre, i64 3
  %neighbours.addr.i.3 = select nsz i1 %tobool.not.i.3, <4 x float> %neighbours.addr.i.2, <4 x float> %neighbours.addr.i.12.vec.insert
  %0 = shufflevector <4 x float> %neighbours.addr.i.3, <4 x float> poison, <2 x i32> <i32 1, i32 poison>
  %1 = shufflevector <4 x float> %neighbours.addr.i.3, <4 x float> poison, <2 x i32> <i32 0, i32 poison>
  %vecinit = fsub reassoc nnan ninf nsz arcp afn <2 x float> %0, %1
  %shift19 = shufflevector <4 x float> %neighbours.addr.i.3, <4 x float> poison, <4 x i32> <i32 poison, i32 poison, i32 3, i32 poison>
  %foldExtExtBinop20 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %shift19, %neighbours.addr.i.3
  %2 = shufflevector <4 x float> %foldExtExtBinop20, <4 x float> poison, <2 x i32> <i32 2, i32 poison>
  %vecinit2 = shufflevector <2 x float> %vecinit, <2 x float> %2, <2 x i32> <i32 0, i32 2>
  %mul = fmul reassoc nnan ninf nsz arcp afn float %cellSize, 2.000000e+00
  %splat.splatinsert = insertelement <2 x float> poison, float %mul, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %vecinit2, %splat.splat
  %sub3 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %velocity, %div
  %and = and i32 %solid, 3
  %tobool.not = icmp eq i32 %and, 0
  %velocity.addr.0.vec.insert = insertelement <2 x float> %sub3, float 0.000000e+00, i64 0
  %spec.select = select i1 %tobool.not, <2 x float> %sub3, <2 x float> %velocity.addr.0.vec.insert
  %and4 = and i32 %solid, 12
  %tobool5.not = icmp eq i32 %and4, 0
  %velocity.addr.4.vec.insert = insertelement <2 x float> %spec.select, float 0.000000e+00, i64 1
  %velocity.addr.1 = select nsz i1 %tobool5.not, <2 x float> %spec.select, <2 x float> %velocity.addr.4.vec.insert
  ret <2 x float> %velocity.addr.1
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.nclamp.v2f32(<2 x float>, <2 x float>, <2 x float>) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.lerp.v4f32(<4 x float>, <4 x float>, <4 x float>) #6

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.umin.v2i32(<2 x i32>, <2 x i32>) #3

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!10 = !{!"_ZTS7Emitter", !6, i64 0, !6, i64 8, !11, i64 16, !11, i64 20, !11, i64 24}
!11 = !{!"float", !6, i64 0}
!12 = !{!10, !11, i64 24}
