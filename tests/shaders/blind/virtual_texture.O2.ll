; ModuleID = 'blind/virtual_texture.hlsl'
source_filename = "blind/virtual_texture.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Settings = type <{ <2 x i32>, i32, i32, float, float, i32 }>

@.str = private unnamed_addr constant [12 x i8] c"coordinates\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"pageTable\00", align 1
@_ZL5cache.0 = internal unnamed_addr global target("dx.TypedBuffer", i32, 0, 0, 0) poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"cache\00", align 1
@.str.6 = private unnamed_addr constant [8 x i8] c"colours\00", align 1
@.str.8 = private unnamed_addr constant [9 x i8] c"requests\00", align 1
@Settings.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Settings) poison
@screen = external hidden local_unnamed_addr addrspace(2) global <2 x i32>, align 8
@topLevel = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@cachePages = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@lodBias = external hidden local_unnamed_addr addrspace(2) global float, align 4
@maxAnisotropy = external hidden local_unnamed_addr addrspace(2) global float, align 4
@textureId = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1
@tileUv = hidden local_unnamed_addr addrspace(3) global [8 x [8 x <2 x float>]] zeroinitializer, align 8
@wanted = hidden local_unnamed_addr addrspace(3) global [64 x i32] zeroinitializer, align 4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef nofpclass(nan inf) float @_Z8mipLevelDv2_fS_(<2 x float> noundef nofpclass(nan inf) %dx, <2 x float> noundef nofpclass(nan inf) %dy) local_unnamed_addr #1 {
entry:
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %dx, <2 x float> %dx)
  %hlsl.dot1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %dy, <2 x float> %dy)
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot, float %hlsl.dot1)
  %elt.min = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %hlsl.dot, float %hlsl.dot1)
  %0 = load float, ptr addrspace(2) @maxAnisotropy, align 4, !tbaa !9
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, %0
  %div = fdiv reassoc nnan ninf nsz arcp afn float %elt.max, %mul
  %elt.max4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.min, float %div)
  %elt.max5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max4, float 0x3E45798EE0000000)
  %1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.log2.f32(float %elt.max5)
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %1, 5.000000e-01
  %2 = load float, ptr addrspace(2) @lodBias, align 4, !tbaa !9
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul6, %2
  ret float %add
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log2.f32(float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z10tableIndexDv2_jj(<2 x i32> noundef %page, i32 noundef %depth) local_unnamed_addr #3 {
entry:
  %mul = shl i32 %depth, 1
  %shl.mask = and i32 %mul, 30
  %notmask = shl nsw i32 -1, %shl.mask
  %sub = xor i32 %notmask, -1
  %div = udiv i32 %sub, 3
  %0 = extractelement <2 x i32> %page, i64 1
  %shl.mask1 = and i32 %depth, 31
  %shl2 = shl i32 %0, %shl.mask1
  %1 = extractelement <2 x i32> %page, i64 0
  %add = add i32 %shl2, %1
  %add3 = add i32 %add, %div
  ret i32 %add3
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef <2 x i32> @_Z6pageAtDv2_fj(<2 x float> noundef nofpclass(nan inf) %uv, i32 noundef %depth) local_unnamed_addr #3 {
entry:
  %shl.mask = and i32 %depth, 31
  %shl = shl nuw i32 1, %shl.mask
  %conv = uitofp i32 %shl to float
  %splat.splatinsert = insertelement <2 x float> poison, float %conv, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat, %uv
  %conv1 = fptoui <2 x float> %mul to <2 x i32>
  %sub = add i32 %shl, -1
  %splat.splatinsert.i = insertelement <2 x i32> poison, i32 %sub, i64 0
  %splat.splat.i = shufflevector <2 x i32> %splat.splatinsert.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %elt.min.i = tail call noundef <2 x i32> @llvm.umin.v2i32(<2 x i32> %conv1, <2 x i32> %splat.splat.i)
  ret <2 x i32> %elt.min.i
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef nofpclass(nan inf) <4 x float> @_Z10cacheTexelDv2_j(<2 x i32> noundef %p) local_unnamed_addr #4 {
entry:
  %0 = extractelement <2 x i32> %p, i64 1
  %1 = load i32, ptr addrspace(2) @cachePages, align 4, !tbaa !5
  %mul = mul i32 %0, 136
  %mul1 = mul i32 %mul, %1
  %2 = extractelement <2 x i32> %p, i64 0
  %add = add i32 %mul1, %2
  %3 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr @_ZL5cache.0, align 4, !tbaa !11
  %4 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %3, i32 %add)
  %5 = load i32, ptr %4, align 4, !tbaa !5
  %and = and i32 %5, 255
  %conv = uitofp nneg i32 %and to float
  %vecinit = insertelement <4 x float> poison, float %conv, i64 0
  %shr = lshr i32 %5, 8
  %and2 = and i32 %shr, 255
  %conv3 = uitofp nneg i32 %and2 to float
  %vecinit4 = insertelement <4 x float> %vecinit, float %conv3, i64 1
  %shr5 = lshr i32 %5, 16
  %and6 = and i32 %shr5, 255
  %conv7 = uitofp nneg i32 %and6 to float
  %vecinit8 = insertelement <4 x float> %vecinit4, float %conv7, i64 2
  %shr9 = lshr i32 %5, 24
  %conv10 = uitofp nneg i32 %shr9 to float
  %vecinit11 = insertelement <4 x float> %vecinit8, float %conv10, i64 3
  %div = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11, splat (float 0x3F70101020000000)
  ret <4 x float> %div
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef nofpclass(nan inf) <4 x float> @_Z11sampleCacheDv2_f(<2 x float> noundef nofpclass(nan inf) %position) local_unnamed_addr #4 {
entry:
  %sub = fadd reassoc nnan ninf nsz arcp afn <2 x float> %position, splat (float -5.000000e-01)
  %conv = fptoui <2 x float> %sub to <2 x i32>
  %hlsl.frac = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.frac.v2f32(<2 x float> %sub)
  %0 = extractelement <2 x i32> %conv, i64 1
  %1 = load i32, ptr addrspace(2) @cachePages, align 4, !tbaa !5
  %mul.i54 = mul i32 %1, 136
  %mul1.i55 = mul i32 %mul.i54, %0
  %2 = extractelement <2 x i32> %conv, i64 0
  %add.i56 = add i32 %mul1.i55, %2
  %3 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr @_ZL5cache.0, align 4, !tbaa !11
  %4 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %3, i32 %add.i56)
  %5 = load i32, ptr %4, align 4, !tbaa !5
  %and.i58 = and i32 %5, 255
  %conv.i59 = uitofp nneg i32 %and.i58 to float
  %vecinit.i60 = insertelement <4 x float> poison, float %conv.i59, i64 0
  %shr.i61 = lshr i32 %5, 8
  %and2.i62 = and i32 %shr.i61, 255
  %conv3.i63 = uitofp nneg i32 %and2.i62 to float
  %vecinit4.i64 = insertelement <4 x float> %vecinit.i60, float %conv3.i63, i64 1
  %shr5.i65 = lshr i32 %5, 16
  %and6.i66 = and i32 %shr5.i65, 255
  %conv7.i67 = uitofp nneg i32 %and6.i66 to float
  %vecinit8.i68 = insertelement <4 x float> %vecinit4.i64, float %conv7.i67, i64 2
  %shr9.i69 = lshr i32 %5, 24
  %conv10.i70 = uitofp nneg i32 %shr9.i69 to float
  %vecinit11.i71 = insertelement <4 x float> %vecinit8.i68, float %conv10.i70, i64 3
  %div.i72 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i71, splat (float 0x3F70101020000000)
  %add = add <2 x i32> %conv, <i32 1, i32 0>
  %6 = extractelement <2 x i32> %add, i64 1
  %mul1.i36 = mul i32 %mul.i54, %6
  %7 = extractelement <2 x i32> %add, i64 0
  %add.i37 = add i32 %mul1.i36, %7
  %8 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %3, i32 %add.i37)
  %9 = load i32, ptr %8, align 4, !tbaa !5
  %and.i39 = and i32 %9, 255
  %conv.i40 = uitofp nneg i32 %and.i39 to float
  %vecinit.i41 = insertelement <4 x float> poison, float %conv.i40, i64 0
  %shr.i42 = lshr i32 %9, 8
  %and2.i43 = and i32 %shr.i42, 255
  %conv3.i44 = uitofp nneg i32 %and2.i43 to float
  %vecinit4.i45 = insertelement <4 x float> %vecinit.i41, float %conv3.i44, i64 1
  %shr5.i46 = lshr i32 %9, 16
  %and6.i47 = and i32 %shr5.i46, 255
  %conv7.i48 = uitofp nneg i32 %and6.i47 to float
  %vecinit8.i49 = insertelement <4 x float> %vecinit4.i45, float %conv7.i48, i64 2
  %shr9.i50 = lshr i32 %9, 24
  %conv10.i51 = uitofp nneg i32 %shr9.i50 to float
  %vecinit11.i52 = insertelement <4 x float> %vecinit8.i49, float %conv10.i51, i64 3
  %div.i53 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i52, splat (float 0x3F70101020000000)
  %splat.splat.i77 = shufflevector <2 x float> %hlsl.frac, <2 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i78 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %div.i72, <4 x float> nofpclass(nan inf) %div.i53, <4 x float> %splat.splat.i77)
  %add4 = add <2 x i32> %conv, <i32 0, i32 1>
  %10 = extractelement <2 x i32> %add4, i64 1
  %mul1.i17 = mul i32 %mul.i54, %10
  %11 = extractelement <2 x i32> %add4, i64 0
  %add.i18 = add i32 %mul1.i17, %11
  %12 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %3, i32 %add.i18)
  %13 = load i32, ptr %12, align 4, !tbaa !5
  %and.i20 = and i32 %13, 255
  %conv.i21 = uitofp nneg i32 %and.i20 to float
  %vecinit.i22 = insertelement <4 x float> poison, float %conv.i21, i64 0
  %shr.i23 = lshr i32 %13, 8
  %and2.i24 = and i32 %shr.i23, 255
  %conv3.i25 = uitofp nneg i32 %and2.i24 to float
  %vecinit4.i26 = insertelement <4 x float> %vecinit.i22, float %conv3.i25, i64 1
  %shr5.i27 = lshr i32 %13, 16
  %and6.i28 = and i32 %shr5.i27, 255
  %conv7.i29 = uitofp nneg i32 %and6.i28 to float
  %vecinit8.i30 = insertelement <4 x float> %vecinit4.i26, float %conv7.i29, i64 2
  %shr9.i31 = lshr i32 %13, 24
  %conv10.i32 = uitofp nneg i32 %shr9.i31 to float
  %vecinit11.i33 = insertelement <4 x float> %vecinit8.i30, float %conv10.i32, i64 3
  %div.i34 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i33, splat (float 0x3F70101020000000)
  %add6 = add <2 x i32> %conv, splat (i32 1)
  %14 = extractelement <2 x i32> %add6, i64 1
  %mul1.i = mul i32 %mul.i54, %14
  %15 = extractelement <2 x i32> %add6, i64 0
  %add.i = add i32 %mul1.i, %15
  %16 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %3, i32 %add.i)
  %17 = load i32, ptr %16, align 4, !tbaa !5
  %and.i = and i32 %17, 255
  %conv.i = uitofp nneg i32 %and.i to float
  %vecinit.i = insertelement <4 x float> poison, float %conv.i, i64 0
  %shr.i = lshr i32 %17, 8
  %and2.i = and i32 %shr.i, 255
  %conv3.i = uitofp nneg i32 %and2.i to float
  %vecinit4.i = insertelement <4 x float> %vecinit.i, float %conv3.i, i64 1
  %shr5.i = lshr i32 %17, 16
  %and6.i = and i32 %shr5.i, 255
  %conv7.i = uitofp nneg i32 %and6.i to float
  %vecinit8.i = insertelement <4 x float> %vecinit4.i, float %conv7.i, i64 2
  %shr9.i = lshr i32 %17, 24
  %conv10.i = uitofp nneg i32 %shr9.i to float
  %vecinit11.i = insertelement <4 x float> %vecinit8.i, float %conv10.i, i64 3
  %div.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i, splat (float 0x3F70101020000000)
  %hlsl.lerp.i75 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %div.i34, <4 x float> nofpclass(nan inf) %div.i, <4 x float> %splat.splat.i77)
  %splat.splat.i = shufflevector <2 x float> %hlsl.frac, <2 x float> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %hlsl.lerp.i78, <4 x float> nofpclass(nan inf) %hlsl.lerp.i75, <4 x float> %splat.splat.i)
  ret <4 x float> %hlsl.lerp.i
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.frac.v2f32(<2 x float>) #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #5 {
entry:
  %0 = tail call target("dx.TypedBuffer", <2 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f32_0_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %2 = tail call target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  store target("dx.TypedBuffer", i32, 0, 0, 0) %2, ptr @_ZL5cache.0, align 4, !tbaa !11
  %3 = tail call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.6)
  %4 = tail call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.8)
  %Settings.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Settings.str)
  store target("dx.CBuffer", %__cblayout_Settings) %Settings.cb_h.i.i, ptr @Settings.cb, align 4
  %5 = tail call i32 @llvm.dx.thread.id(i32 0)
  %6 = insertelement <2 x i32> poison, i32 %5, i64 0
  %7 = tail call i32 @llvm.dx.thread.id(i32 1)
  %8 = insertelement <2 x i32> %6, i32 %7, i64 1
  %9 = tail call i32 @llvm.dx.group.id(i32 0)
  %10 = tail call i32 @llvm.dx.group.id(i32 1)
  %11 = tail call i32 @llvm.dx.thread.id.in.group(i32 0)
  %12 = tail call i32 @llvm.dx.thread.id.in.group(i32 1)
  %13 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %14 = load <2 x i32>, ptr addrspace(2) @screen, align 8, !tbaa !13
  %sub.i = add <2 x i32> %14, splat (i32 -1)
  %elt.min.i = tail call <2 x i32> @llvm.umin.v2i32(<2 x i32> %8, <2 x i32> %sub.i)
  %shift = shufflevector <2 x i32> %elt.min.i, <2 x i32> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop = mul <2 x i32> %shift, %14
  %foldExtExtBinop28 = add <2 x i32> %foldExtExtBinop, %elt.min.i
  %add.i = extractelement <2 x i32> %foldExtExtBinop28, i64 0
  %15 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %0, i32 %add.i)
  %16 = load <2 x float>, ptr %15, align 8, !tbaa !13
  %arrayidx.i = getelementptr inbounds nuw [8 x <2 x float>], ptr addrspace(3) @tileUv, i32 %12
  %arrayidx1.i = getelementptr inbounds nuw <2 x float>, ptr addrspace(3) %arrayidx.i, i32 %11
  store <2 x float> %16, ptr addrspace(3) %arrayidx1.i, align 8, !tbaa !13
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %17 = load i32, ptr addrspace(2) @topLevel, align 4, !tbaa !5
  %elt.min2.i = tail call i32 @llvm.umin.i32(i32 %17, i32 10)
  %shl.i = shl nuw nsw i32 128, %elt.min2.i
  %conv.i = uitofp nneg i32 %shl.i to float
  %xor.i = xor i32 %11, 1
  %arrayidx4.i = getelementptr inbounds nuw <2 x float>, ptr addrspace(3) %arrayidx.i, i32 %xor.i
  %18 = load <2 x float>, ptr addrspace(3) %arrayidx4.i, align 8, !tbaa !13
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %18, %16
  %splat.splatinsert.i = insertelement <2 x float> poison, float %conv.i, i64 0
  %splat.splat.i = shufflevector <2 x float> %splat.splatinsert.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat.i, %sub5.i
  %xor7.i = xor i32 %12, 1
  %arrayidx8.i = getelementptr inbounds nuw [8 x <2 x float>], ptr addrspace(3) @tileUv, i32 %xor7.i
  %arrayidx9.i = getelementptr inbounds nuw <2 x float>, ptr addrspace(3) %arrayidx8.i, i32 %11
  %19 = load <2 x float>, ptr addrspace(3) %arrayidx9.i, align 8, !tbaa !13
  %sub10.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %19, %16
  %mul13.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat.i, %sub10.i
  %hlsl.dot.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %mul6.i, <2 x float> nofpclass(nan inf) %mul6.i)
  %hlsl.dot1.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %mul13.i, <2 x float> nofpclass(nan inf) %mul13.i)
  %elt.max.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot.i.i, float %hlsl.dot1.i.i)
  %elt.min.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %hlsl.dot.i.i, float %hlsl.dot1.i.i)
  %20 = load float, ptr addrspace(2) @maxAnisotropy, align 4, !tbaa !9
  %mul.i.i = fmul reassoc nnan ninf nsz arcp afn float %20, %20
  %div.i.i = fdiv reassoc nnan ninf nsz arcp afn float %elt.max.i.i, %mul.i.i
  %elt.max4.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.min.i.i, float %div.i.i)
  %elt.max5.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max4.i.i, float 0x3E45798EE0000000)
  %21 = tail call reassoc nnan ninf nsz arcp afn float @llvm.log2.f32(float %elt.max5.i.i)
  %mul6.i.i = fmul reassoc nnan ninf nsz arcp afn float %21, 5.000000e-01
  %22 = load float, ptr addrspace(2) @lodBias, align 4, !tbaa !9
  %add.i.i = fadd reassoc nnan ninf nsz arcp afn float %mul6.i.i, %22
  %conv15.i = uitofp nneg i32 %elt.min2.i to float
  %hlsl.clamp.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %add.i.i, float 0.000000e+00, float %conv15.i)
  %conv16.i = fptoui float %hlsl.clamp.i to i32
  %hlsl.frac.i = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.frac.v2f32(<2 x float> %16)
  %cmp.not.i8 = icmp ult i32 %elt.min2.i, %conv16.i
  br i1 %cmp.not.i8, label %for.end.i, label %for.body.i.lr.ph

for.body.i.lr.ph:                                 ; preds = %entry
  %23 = load i32, ptr addrspace(2) @textureId, align 4
  %and41.i = shl i32 %23, 20
  %shl42.i = and i32 %and41.i, 267386880
  %invariant.op = or disjoint i32 %shl42.i, 268435456
  br label %for.body.i

for.body.i:                                       ; preds = %for.body.i.lr.ph, %for.inc.i
  %level.0.i10 = phi i32 [ %conv16.i, %for.body.i.lr.ph ], [ %inc.i, %for.inc.i ]
  %request.0.i9 = phi i32 [ 0, %for.body.i.lr.ph ], [ %or45.i, %for.inc.i ]
  %sub17.i = sub nuw nsw i32 %elt.min2.i, %level.0.i10
  %shl.i.i = shl nuw nsw i32 1, %sub17.i
  %conv.i.i = uitofp nneg i32 %shl.i.i to float
  %splat.splatinsert.i.i = insertelement <2 x float> poison, float %conv.i.i, i64 0
  %splat.splat.i.i = shufflevector <2 x float> %splat.splatinsert.i.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul.i123.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat.i.i, %hlsl.frac.i
  %conv1.i.i = fptoui <2 x float> %mul.i123.i to <2 x i32>
  %sub.i124.i = add nsw i32 %shl.i.i, -1
  %splat.splatinsert.i125.i = insertelement <2 x i32> poison, i32 %sub.i124.i, i64 0
  %splat.splat.i126.i = shufflevector <2 x i32> %splat.splatinsert.i125.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %elt.min.i127.i = tail call noundef <2 x i32> @llvm.umin.v2i32(<2 x i32> %conv1.i.i, <2 x i32> %splat.splat.i126.i)
  %mul.i119.i = shl nuw nsw i32 %sub17.i, 1
  %notmask.i.i = shl nsw i32 -1, %mul.i119.i
  %sub.i.i = xor i32 %notmask.i.i, -1
  %div.i120.i = udiv i32 %sub.i.i, 3
  %24 = extractelement <2 x i32> %elt.min.i127.i, i64 1
  %shl2.i.i = shl i32 %24, %sub17.i
  %25 = extractelement <2 x i32> %elt.min.i127.i, i64 0
  %add.i121.i = add i32 %25, %div.i120.i
  %add3.i.i = add i32 %add.i121.i, %shl2.i.i
  %26 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %1, i32 %add3.i.i)
  %27 = load i32, ptr %26, align 4, !tbaa !5
  %tobool.not.i = icmp sgt i32 %27, -1
  br i1 %tobool.not.i, label %for.inc.i, label %cleanup.i

cleanup.i:                                        ; preds = %for.body.i
  %and.i = and i32 %27, 255
  %vecinit.i = insertelement <2 x i32> poison, i32 %and.i, i64 0
  %shr22.i = lshr i32 %27, 8
  %and23.i = and i32 %shr22.i, 255
  %vecinit24.i = insertelement <2 x i32> %vecinit.i, i32 %and23.i, i64 1
  %conv31.i = uitofp <2 x i32> %elt.min.i127.i to <2 x float>
  %sub32.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul.i123.i, %conv31.i
  %mul33.i = mul nuw nsw <2 x i32> %vecinit24.i, splat (i32 136)
  %add34.i = or disjoint <2 x i32> %mul33.i, splat (i32 4)
  %conv35.i = uitofp nneg <2 x i32> %add34.i to <2 x float>
  %mul36.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub32.i, splat (float 1.280000e+02)
  %add37.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul36.i, splat (float -5.000000e-01)
  %sub.i128.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %add37.i, %conv35.i
  %conv.i129.i = fptoui <2 x float> %sub.i128.i to <2 x i32>
  %hlsl.frac.i.i = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.frac.v2f32(<2 x float> %sub.i128.i)
  %28 = extractelement <2 x i32> %conv.i129.i, i64 1
  %29 = load i32, ptr addrspace(2) @cachePages, align 4, !tbaa !5
  %mul.i54.i.i = mul i32 %29, 136
  %mul1.i55.i.i = mul i32 %mul.i54.i.i, %28
  %30 = extractelement <2 x i32> %conv.i129.i, i64 0
  %add.i56.i.i = add i32 %mul1.i55.i.i, %30
  %31 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %2, i32 %add.i56.i.i)
  %32 = load i32, ptr %31, align 4, !tbaa !5
  %and.i58.i.i = and i32 %32, 255
  %conv.i59.i.i = uitofp nneg i32 %and.i58.i.i to float
  %vecinit.i60.i.i = insertelement <4 x float> poison, float %conv.i59.i.i, i64 0
  %shr.i61.i.i = lshr i32 %32, 8
  %and2.i62.i.i = and i32 %shr.i61.i.i, 255
  %conv3.i63.i.i = uitofp nneg i32 %and2.i62.i.i to float
  %vecinit4.i64.i.i = insertelement <4 x float> %vecinit.i60.i.i, float %conv3.i63.i.i, i64 1
  %shr5.i65.i.i = lshr i32 %32, 16
  %and6.i66.i.i = and i32 %shr5.i65.i.i, 255
  %conv7.i67.i.i = uitofp nneg i32 %and6.i66.i.i to float
  %vecinit8.i68.i.i = insertelement <4 x float> %vecinit4.i64.i.i, float %conv7.i67.i.i, i64 2
  %shr9.i69.i.i = lshr i32 %32, 24
  %conv10.i70.i.i = uitofp nneg i32 %shr9.i69.i.i to float
  %vecinit11.i71.i.i = insertelement <4 x float> %vecinit8.i68.i.i, float %conv10.i70.i.i, i64 3
  %div.i72.i.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i71.i.i, splat (float 0x3F70101020000000)
  %add.i130.i = add <2 x i32> %conv.i129.i, <i32 1, i32 0>
  %33 = extractelement <2 x i32> %add.i130.i, i64 1
  %mul1.i36.i.i = mul i32 %mul.i54.i.i, %33
  %34 = extractelement <2 x i32> %add.i130.i, i64 0
  %add.i37.i.i = add i32 %mul1.i36.i.i, %34
  %35 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %2, i32 %add.i37.i.i)
  %36 = load i32, ptr %35, align 4, !tbaa !5
  %and.i39.i.i = and i32 %36, 255
  %conv.i40.i.i = uitofp nneg i32 %and.i39.i.i to float
  %vecinit.i41.i.i = insertelement <4 x float> poison, float %conv.i40.i.i, i64 0
  %shr.i42.i.i = lshr i32 %36, 8
  %and2.i43.i.i = and i32 %shr.i42.i.i, 255
  %conv3.i44.i.i = uitofp nneg i32 %and2.i43.i.i to float
  %vecinit4.i45.i.i = insertelement <4 x float> %vecinit.i41.i.i, float %conv3.i44.i.i, i64 1
  %shr5.i46.i.i = lshr i32 %36, 16
  %and6.i47.i.i = and i32 %shr5.i46.i.i, 255
  %conv7.i48.i.i = uitofp nneg i32 %and6.i47.i.i to float
  %vecinit8.i49.i.i = insertelement <4 x float> %vecinit4.i45.i.i, float %conv7.i48.i.i, i64 2
  %shr9.i50.i.i = lshr i32 %36, 24
  %conv10.i51.i.i = uitofp nneg i32 %shr9.i50.i.i to float
  %vecinit11.i52.i.i = insertelement <4 x float> %vecinit8.i49.i.i, float %conv10.i51.i.i, i64 3
  %div.i53.i.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i52.i.i, splat (float 0x3F70101020000000)
  %splat.splat.i137.i = shufflevector <2 x float> %hlsl.frac.i.i, <2 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i138.i = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %div.i72.i.i, <4 x float> nofpclass(nan inf) %div.i53.i.i, <4 x float> %splat.splat.i137.i)
  %add4.i.i = add <2 x i32> %conv.i129.i, <i32 0, i32 1>
  %37 = extractelement <2 x i32> %add4.i.i, i64 1
  %mul1.i17.i.i = mul i32 %mul.i54.i.i, %37
  %38 = extractelement <2 x i32> %add4.i.i, i64 0
  %add.i18.i.i = add i32 %mul1.i17.i.i, %38
  %39 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %2, i32 %add.i18.i.i)
  %40 = load i32, ptr %39, align 4, !tbaa !5
  %and.i20.i.i = and i32 %40, 255
  %conv.i21.i.i = uitofp nneg i32 %and.i20.i.i to float
  %vecinit.i22.i.i = insertelement <4 x float> poison, float %conv.i21.i.i, i64 0
  %shr.i23.i.i = lshr i32 %40, 8
  %and2.i24.i.i = and i32 %shr.i23.i.i, 255
  %conv3.i25.i.i = uitofp nneg i32 %and2.i24.i.i to float
  %vecinit4.i26.i.i = insertelement <4 x float> %vecinit.i22.i.i, float %conv3.i25.i.i, i64 1
  %shr5.i27.i.i = lshr i32 %40, 16
  %and6.i28.i.i = and i32 %shr5.i27.i.i, 255
  %conv7.i29.i.i = uitofp nneg i32 %and6.i28.i.i to float
  %vecinit8.i30.i.i = insertelement <4 x float> %vecinit4.i26.i.i, float %conv7.i29.i.i, i64 2
  %shr9.i31.i.i = lshr i32 %40, 24
  %conv10.i32.i.i = uitofp nneg i32 %shr9.i31.i.i to float
  %vecinit11.i33.i.i = insertelement <4 x float> %vecinit8.i30.i.i, float %conv10.i32.i.i, i64 3
  %div.i34.i.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i33.i.i, splat (float 0x3F70101020000000)
  %add6.i.i = add <2 x i32> %conv.i129.i, splat (i32 1)
  %41 = extractelement <2 x i32> %add6.i.i, i64 1
  %mul1.i.i.i = mul i32 %mul.i54.i.i, %41
  %42 = extractelement <2 x i32> %add6.i.i, i64 0
  %add.i.i.i = add i32 %mul1.i.i.i, %42
  %43 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %2, i32 %add.i.i.i)
  %44 = load i32, ptr %43, align 4, !tbaa !5
  %and.i.i.i = and i32 %44, 255
  %conv.i.i.i = uitofp nneg i32 %and.i.i.i to float
  %vecinit.i.i.i = insertelement <4 x float> poison, float %conv.i.i.i, i64 0
  %shr.i.i.i = lshr i32 %44, 8
  %and2.i.i.i = and i32 %shr.i.i.i, 255
  %conv3.i.i.i = uitofp nneg i32 %and2.i.i.i to float
  %vecinit4.i.i.i = insertelement <4 x float> %vecinit.i.i.i, float %conv3.i.i.i, i64 1
  %shr5.i.i.i = lshr i32 %44, 16
  %and6.i.i.i = and i32 %shr5.i.i.i, 255
  %conv7.i.i.i = uitofp nneg i32 %and6.i.i.i to float
  %vecinit8.i.i.i = insertelement <4 x float> %vecinit4.i.i.i, float %conv7.i.i.i, i64 2
  %shr9.i.i.i = lshr i32 %44, 24
  %conv10.i.i.i = uitofp nneg i32 %shr9.i.i.i to float
  %vecinit11.i.i.i = insertelement <4 x float> %vecinit8.i.i.i, float %conv10.i.i.i, i64 3
  %div.i.i.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i.i.i, splat (float 0x3F70101020000000)
  %hlsl.lerp.i135.i = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %div.i34.i.i, <4 x float> nofpclass(nan inf) %div.i.i.i, <4 x float> %splat.splat.i137.i)
  %splat.splat.i132.i = shufflevector <2 x float> %hlsl.frac.i.i, <2 x float> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %hlsl.lerp.i.i = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %hlsl.lerp.i138.i, <4 x float> nofpclass(nan inf) %hlsl.lerp.i135.i, <4 x float> %splat.splat.i132.i)
  br label %for.end.i

for.inc.i:                                        ; preds = %for.body.i
  %add39.i = shl i32 %level.0.i10, 28
  %or.i.reass = add i32 %add39.i, %invariant.op
  %shl43.i = shl i32 %24, 10
  %45 = or i32 %shl43.i, %or.i.reass
  %or45.i = or i32 %45, %25
  %inc.i = add i32 %level.0.i10, 1
  %exitcond.not = icmp eq i32 %level.0.i10, %elt.min2.i
  br i1 %exitcond.not, label %for.end.i, label %for.body.i, !llvm.loop !14

for.end.i:                                        ; preds = %for.inc.i, %entry, %cleanup.i
  %request.0.i7 = phi i32 [ %request.0.i9, %cleanup.i ], [ 0, %entry ], [ %or45.i, %for.inc.i ]
  %colour.2.i = phi nsz <4 x float> [ %hlsl.lerp.i.i, %cleanup.i ], [ <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01, float 1.000000e+00>, %entry ], [ <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01, float 1.000000e+00>, %for.inc.i ]
  %46 = load i32, ptr addrspace(2) @screen, align 8
  %cmp48.i = icmp ult i32 %5, %46
  %47 = load i32, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @screen, i32 4), align 4
  %cmp49.i = icmp ult i32 %7, %47
  %or.cond = select i1 %cmp48.i, i1 %cmp49.i, i1 false
  br i1 %or.cond, label %if.then50.i, label %if.end54.i

if.then50.i:                                      ; preds = %for.end.i
  %mul51.i = mul i32 %46, %7
  %add52.i = add i32 %mul51.i, %5
  %48 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %3, i32 %add52.i)
  store <4 x float> %colour.2.i, ptr %48, align 16, !tbaa !13
  br label %if.end54.i

if.end54.i:                                       ; preds = %if.then50.i, %for.end.i
  %arrayidx55.i = getelementptr inbounds nuw i32, ptr addrspace(3) @wanted, i32 %13
  store i32 %request.0.i7, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %cmp59.i = icmp ult i32 %13, 32
  br i1 %cmp59.i, label %if.then60.i, label %if.end65.i

if.then60.i:                                      ; preds = %if.end54.i
  %49 = load i32, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  %arrayidx63.i = getelementptr i8, ptr addrspace(3) %arrayidx55.i, i32 128
  %50 = load i32, ptr addrspace(3) %arrayidx63.i, align 4, !tbaa !5
  %elt.max.i = tail call i32 @llvm.umax.i32(i32 %49, i32 %50)
  store i32 %elt.max.i, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  br label %if.end65.i

if.end65.i:                                       ; preds = %if.then60.i, %if.end54.i
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %cmp59.i.1 = icmp ult i32 %13, 16
  br i1 %cmp59.i.1, label %if.then60.i.1, label %if.end65.i.1

if.then60.i.1:                                    ; preds = %if.end65.i
  %51 = load i32, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  %arrayidx63.i.1 = getelementptr i8, ptr addrspace(3) %arrayidx55.i, i32 64
  %52 = load i32, ptr addrspace(3) %arrayidx63.i.1, align 4, !tbaa !5
  %elt.max.i.1 = tail call i32 @llvm.umax.i32(i32 %51, i32 %52)
  store i32 %elt.max.i.1, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  br label %if.end65.i.1

if.end65.i.1:                                     ; preds = %if.then60.i.1, %if.end65.i
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %cmp59.i.2 = icmp ult i32 %13, 8
  br i1 %cmp59.i.2, label %if.then60.i.2, label %if.end65.i.2

if.then60.i.2:                                    ; preds = %if.end65.i.1
  %53 = load i32, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  %arrayidx63.i.2 = getelementptr i8, ptr addrspace(3) %arrayidx55.i, i32 32
  %54 = load i32, ptr addrspace(3) %arrayidx63.i.2, align 4, !tbaa !5
  %elt.max.i.2 = tail call i32 @llvm.umax.i32(i32 %53, i32 %54)
  store i32 %elt.max.i.2, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  br label %if.end65.i.2

if.end65.i.2:                                     ; preds = %if.then60.i.2, %if.end65.i.1
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %cmp59.i.3 = icmp ult i32 %13, 4
  br i1 %cmp59.i.3, label %if.then60.i.3, label %if.end65.i.3

if.then60.i.3:                                    ; preds = %if.end65.i.2
  %55 = load i32, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  %arrayidx63.i.3 = getelementptr i8, ptr addrspace(3) %arrayidx55.i, i32 16
  %56 = load i32, ptr addrspace(3) %arrayidx63.i.3, align 4, !tbaa !5
  %elt.max.i.3 = tail call i32 @llvm.umax.i32(i32 %55, i32 %56)
  store i32 %elt.max.i.3, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  br label %if.end65.i.3

if.end65.i.3:                                     ; preds = %if.then60.i.3, %if.end65.i.2
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %cmp59.i.4 = icmp ult i32 %13, 2
  br i1 %cmp59.i.4, label %if.then60.i.4, label %if.end65.i.4

if.then60.i.4:                                    ; preds = %if.end65.i.3
  %57 = load i32, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  %arrayidx63.i.4 = getelementptr i8, ptr addrspace(3) %arrayidx55.i, i32 8
  %58 = load i32, ptr addrspace(3) %arrayidx63.i.4, align 4, !tbaa !5
  %elt.max.i.4 = tail call i32 @llvm.umax.i32(i32 %57, i32 %58)
  store i32 %elt.max.i.4, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  br label %if.end65.i.4

if.end65.i.4:                                     ; preds = %if.then60.i.4, %if.end65.i.3
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %cmp59.i.5 = icmp eq i32 %13, 0
  br i1 %cmp59.i.5, label %if.then60.i.5, label %if.end65.i.5

if.then60.i.5:                                    ; preds = %if.end65.i.4
  %59 = load i32, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  %arrayidx63.i.5 = getelementptr i8, ptr addrspace(3) %arrayidx55.i, i32 4
  %60 = load i32, ptr addrspace(3) %arrayidx63.i.5, align 4, !tbaa !5
  %elt.max.i.5 = tail call i32 @llvm.umax.i32(i32 %59, i32 %60)
  store i32 %elt.max.i.5, ptr addrspace(3) %arrayidx55.i, align 4, !tbaa !5
  br label %if.end65.i.5

if.end65.i.5:                                     ; preds = %if.then60.i.5, %if.end65.i.4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %cmp70.i = icmp eq i32 %13, 0
  br i1 %cmp70.i, label %if.then71.i, label %_Z4mainDv3_jS_S_j.exit

if.then71.i:                                      ; preds = %if.end65.i.5
  %61 = load i32, ptr addrspace(3) @wanted, align 4, !tbaa !5
  %62 = load i32, ptr addrspace(2) @screen, align 8
  %sub73.i = add i32 %62, 7
  %div118.i = lshr i32 %sub73.i, 3
  %mul74.i = mul i32 %div118.i, %10
  %add75.i = add i32 %mul74.i, %9
  %63 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0) %4, i32 %add75.i)
  store i32 %61, ptr %63, align 4, !tbaa !5
  br label %_Z4mainDv3_jS_S_j.exit

_Z4mainDv3_jS_S_j.exit:                           ; preds = %if.end65.i.5, %if.then71.i
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #6

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #6

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id.in.group(i32) #6

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #6

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.umin.v2i32(<2 x i32>, <2 x i32>) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.lerp.v4f32(<4 x float>, <4 x float>, <4 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { convergent nofree noinline norecurse nosync nounwind "hlsl.numthreads"="8,8,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #7 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{ptr @Settings.cb, ptr addrspace(2) @screen, ptr addrspace(2) @topLevel, ptr addrspace(2) @cachePages, ptr addrspace(2) @lodBias, ptr addrspace(2) @maxAnisotropy, ptr addrspace(2) @textureId}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !7, i64 0}
!11 = !{!12, !7, i64 0}
!12 = !{!"_ZTSN4hlsl6BufferIjEE", !7, i64 0}
!13 = !{!7, !7, i64 0}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
