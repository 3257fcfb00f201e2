; ModuleID = 'blind/cloth.hlsl'
source_filename = "blind/cloth.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Settings = type <{ <4 x float>, <4 x float>, <4 x float>, <4 x float>, float, float, float, i32 }>

@.str = private unnamed_addr constant [10 x i8] c"positions\00", align 1
@.str.2 = private unnamed_addr constant [18 x i8] c"previousPositions\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"normals\00", align 1
@Settings.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Settings) poison
@gravityDamping = external hidden local_unnamed_addr addrspace(2) global <4 x float>, align 16
@windDrag = external hidden local_unnamed_addr addrspace(2) global <4 x float>, align 16
@capsuleStartRadius = external hidden local_unnamed_addr addrspace(2) global <4 x float>, align 16
@capsuleEndFriction = external hidden local_unnamed_addr addrspace(2) global <4 x float>, align 16
@timeStep = external hidden local_unnamed_addr addrspace(2) global float, align 4
@spacing = external hidden local_unnamed_addr addrspace(2) global float, align 4
@stiffness = external hidden local_unnamed_addr addrspace(2) global float, align 4
@iterations = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1
@patch = hidden local_unnamed_addr addrspace(3) global [64 x <4 x float>] zeroinitializer, align 16
@_ZL5LINKS = internal unnamed_addr constant [8 x <2 x i32>] [<2 x i32> <i32 1, i32 0>, <2 x i32> <i32 -1, i32 0>, <2 x i32> <i32 0, i32 1>, <2 x i32> <i32 0, i32 -1>, <2 x i32> splat (i32 1), <2 x i32> <i32 -1, i32 1>, <2 x i32> <i32 1, i32 -1>, <2 x i32> splat (i32 -1)], align 8

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z7pointAtDv2_i(<2 x i32> noundef %p) local_unnamed_addr #1 {
entry:
  %hlsl.clamp.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %p, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %0 = extractelement <2 x i32> %hlsl.clamp.i, i64 1
  %1 = extractelement <2 x i32> %hlsl.clamp.i, i64 0
  %.idx = shl i32 %0, 7
  %2 = getelementptr i8, ptr addrspace(3) @patch, i32 %.idx
  %arrayidx = getelementptr <4 x float>, ptr addrspace(3) %2, i32 %1
  %3 = load <3 x float>, ptr addrspace(3) %arrayidx, align 16
  ret <3 x float> %3
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z8normalAtDv2_i(<2 x i32> noundef %p) local_unnamed_addr #1 {
entry:
  %add = add <2 x i32> %p, <i32 1, i32 0>
  %hlsl.clamp.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %0 = extractelement <2 x i32> %hlsl.clamp.i, i64 1
  %1 = extractelement <2 x i32> %hlsl.clamp.i, i64 0
  %.idx.i18 = shl i32 %0, 7
  %2 = getelementptr i8, ptr addrspace(3) @patch, i32 %.idx.i18
  %arrayidx.i19 = getelementptr <4 x float>, ptr addrspace(3) %2, i32 %1
  %3 = load <4 x float>, ptr addrspace(3) %arrayidx.i19, align 16
  %sub = add <2 x i32> %p, <i32 -1, i32 0>
  %hlsl.clamp.i20 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %sub, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %4 = extractelement <2 x i32> %hlsl.clamp.i20, i64 1
  %5 = extractelement <2 x i32> %hlsl.clamp.i20, i64 0
  %.idx.i15 = shl i32 %4, 7
  %6 = getelementptr i8, ptr addrspace(3) @patch, i32 %.idx.i15
  %arrayidx.i16 = getelementptr <4 x float>, ptr addrspace(3) %6, i32 %5
  %7 = load <4 x float>, ptr addrspace(3) %arrayidx.i16, align 16
  %8 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %3, %7
  %sub2 = shufflevector <4 x float> %8, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %add3 = add <2 x i32> %p, <i32 0, i32 1>
  %hlsl.clamp.i21 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add3, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %9 = extractelement <2 x i32> %hlsl.clamp.i21, i64 1
  %10 = extractelement <2 x i32> %hlsl.clamp.i21, i64 0
  %.idx.i12 = shl i32 %9, 7
  %11 = getelementptr i8, ptr addrspace(3) @patch, i32 %.idx.i12
  %arrayidx.i13 = getelementptr <4 x float>, ptr addrspace(3) %11, i32 %10
  %12 = load <4 x float>, ptr addrspace(3) %arrayidx.i13, align 16
  %sub5 = add <2 x i32> %p, <i32 0, i32 -1>
  %hlsl.clamp.i22 = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %sub5, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %13 = extractelement <2 x i32> %hlsl.clamp.i22, i64 1
  %14 = extractelement <2 x i32> %hlsl.clamp.i22, i64 0
  %.idx.i = shl i32 %13, 7
  %15 = getelementptr i8, ptr addrspace(3) @patch, i32 %.idx.i
  %arrayidx.i = getelementptr <4 x float>, ptr addrspace(3) %15, i32 %14
  %16 = load <4 x float>, ptr addrspace(3) %arrayidx.i, align 16
  %17 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %12, %16
  %sub7 = shufflevector <4 x float> %17, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.cross = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %sub2, <3 x float> %sub7)
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross)
  ret <3 x float> %hlsl.normalize
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z7collideDv3_fS_(<3 x float> noundef nofpclass(nan inf) %p, <3 x float> noundef nofpclass(nan inf) %previous) local_unnamed_addr #1 {
entry:
  %0 = load <4 x float>, ptr addrspace(2) @capsuleStartRadius, align 16
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %2 = load <4 x float>, ptr addrspace(2) @capsuleEndFriction, align 16
  %3 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %2, %0
  %sub = shufflevector <4 x float> %3, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub1 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %p, %1
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub1, <3 x float> %sub)
  %hlsl.dot2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub, <3 x float> %sub)
  %div = fdiv reassoc nnan ninf nsz arcp afn float %hlsl.dot, %hlsl.dot2
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div)
  %splat.splatinsert = insertelement <3 x float> poison, float %hlsl.saturate, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %sub
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, %1
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %p, %add
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> nofpclass(nan inf) %sub.i)
  %4 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %5 = extractelement <4 x float> %0, i64 3
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ult float %4, %5
  br i1 %cmp, label %if.end, label %cleanup

if.end:                                           ; preds = %entry
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %4, float 0x3EB0C6F7A0000000)
  %splat.splatinsert4 = insertelement <3 x float> poison, float %elt.max, i64 0
  %splat.splat5 = shufflevector <3 x float> %splat.splatinsert4, <3 x float> poison, <3 x i32> zeroinitializer
  %div6 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i, %splat.splat5
  %splat.splat8 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div6, %splat.splat8
  %add10 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul9, %add
  %sub11 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %add10, %previous
  %hlsl.dot12 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub11, <3 x float> %div6)
  %splat.splatinsert13 = insertelement <3 x float> poison, float %hlsl.dot12, i64 0
  %splat.splat14 = shufflevector <3 x float> %splat.splatinsert13, <3 x float> poison, <3 x i32> zeroinitializer
  %mul15 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat14, %div6
  %sub16 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %sub11, %mul15
  %splat.splat18 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %mul19 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub16, %splat.splat18
  %sub20 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %add10, %mul19
  br label %cleanup

cleanup:                                          ; preds = %entry, %if.end
  %retval.0 = phi nsz <3 x float> [ %sub20, %if.end ], [ %p, %entry ]
  ret <3 x float> %retval.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #3 {
entry:
  %0 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %Settings.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Settings.str)
  store target("dx.CBuffer", %__cblayout_Settings) %Settings.cb_h.i.i, ptr @Settings.cb, align 4
  %2 = tail call i32 @llvm.dx.group.id(i32 0)
  %3 = tail call i32 @llvm.dx.thread.id.in.group(i32 0)
  %4 = insertelement <2 x i32> poison, i32 %3, i64 0
  %5 = tail call i32 @llvm.dx.thread.id.in.group(i32 1)
  %6 = insertelement <2 x i32> %4, i32 %5, i64 1
  %7 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %mul1.i = shl i32 %2, 6
  %add.i = add i32 %7, %mul1.i
  %8 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %0, i32 %add.i)
  %9 = load <4 x float>, ptr %8, align 16, !tbaa !9
  %10 = extractelement <4 x float> %9, i64 3
  %arrayidx.i = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @patch, i32 %7
  store <4 x float> %9, ptr addrspace(3) %arrayidx.i, align 16, !tbaa !9
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %11 = shufflevector <4 x float> %9, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %add.i179.i = add <2 x i32> %6, <i32 1, i32 0>
  %hlsl.clamp.i.i180.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add.i179.i, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %12 = extractelement <2 x i32> %hlsl.clamp.i.i180.i, i64 1
  %13 = extractelement <2 x i32> %hlsl.clamp.i.i180.i, i64 0
  %.idx.i18.i181.i = shl i32 %12, 7
  %14 = getelementptr i8, ptr addrspace(3) @patch, i32 %.idx.i18.i181.i
  %arrayidx.i19.i182.i = getelementptr <4 x float>, ptr addrspace(3) %14, i32 %13
  %sub.i183.i = add <2 x i32> %6, <i32 -1, i32 0>
  %hlsl.clamp.i20.i184.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %sub.i183.i, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %15 = extractelement <2 x i32> %hlsl.clamp.i20.i184.i, i64 1
  %16 = extractelement <2 x i32> %hlsl.clamp.i20.i184.i, i64 0
  %.idx.i15.i185.i = shl i32 %15, 7
  %17 = getelementptr i8, ptr addrspace(3) @patch, i32 %.idx.i15.i185.i
  %arrayidx.i16.i186.i = getelementptr <4 x float>, ptr addrspace(3) %17, i32 %16
  %add3.i188.i = add <2 x i32> %6, <i32 0, i32 1>
  %hlsl.clamp.i21.i189.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add3.i188.i, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %18 = extractelement <2 x i32> %hlsl.clamp.i21.i189.i, i64 1
  %19 = extractelement <2 x i32> %hlsl.clamp.i21.i189.i, i64 0
  %.idx.i12.i190.i = shl i32 %18, 7
  %20 = getelementptr i8, ptr addrspace(3) @patch, i32 %.idx.i12.i190.i
  %arrayidx.i13.i191.i = getelementptr <4 x float>, ptr addrspace(3) %20, i32 %19
  %sub5.i192.i = add <2 x i32> %6, <i32 0, i32 -1>
  %hlsl.clamp.i22.i193.i = tail call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %sub5.i192.i, <2 x i32> zeroinitializer, <2 x i32> splat (i32 7))
  %21 = extractelement <2 x i32> %hlsl.clamp.i22.i193.i, i64 1
  %22 = extractelement <2 x i32> %hlsl.clamp.i22.i193.i, i64 0
  %.idx.i.i194.i = shl i32 %21, 7
  %23 = getelementptr i8, ptr addrspace(3) @patch, i32 %.idx.i.i194.i
  %arrayidx.i.i195.i = getelementptr <4 x float>, ptr addrspace(3) %23, i32 %22
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %10, 0.000000e+00
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  %24 = load <4 x float>, ptr addrspace(3) %arrayidx.i19.i182.i, align 16
  %25 = load <4 x float>, ptr addrspace(3) %arrayidx.i16.i186.i, align 16
  %26 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %24, %25
  %sub2.i187.i = shufflevector <4 x float> %26, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %27 = load <4 x float>, ptr addrspace(3) %arrayidx.i13.i191.i, align 16
  %28 = load <4 x float>, ptr addrspace(3) %arrayidx.i.i195.i, align 16
  %29 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %27, %28
  %sub7.i196.i = shufflevector <4 x float> %29, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.cross.i197.i = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %sub2.i187.i, <3 x float> %sub7.i196.i)
  %hlsl.normalize.i198.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross.i197.i)
  %30 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %1, i32 %add.i)
  %31 = load <4 x float>, ptr %30, align 16, !tbaa !9
  %32 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %9, %31
  %sub.i = shufflevector <4 x float> %32, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %33 = load float, ptr addrspace(2) @timeStep, align 4, !tbaa !10
  %splat.splatinsert.i = insertelement <3 x float> poison, float %33, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i, %splat.splat.i
  %34 = load <4 x float>, ptr addrspace(2) @windDrag, align 16
  %35 = shufflevector <4 x float> %34, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub4.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %35, %div.i
  %36 = load <4 x float>, ptr addrspace(2) @gravityDamping, align 16
  %37 = shufflevector <4 x float> %36, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %hlsl.normalize.i198.i, <3 x float> %sub4.i)
  %hlsl.dot.i1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub4.i, <3 x float> nofpclass(nan inf) %sub4.i)
  %38 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i1)
  %.scalar = fmul reassoc nnan ninf nsz arcp afn float %38, %hlsl.dot.i
  %39 = insertelement <3 x float> poison, float %.scalar, i64 0
  %40 = shufflevector <3 x float> %39, <3 x float> poison, <3 x i32> zeroinitializer
  %splat.splat13.i = shufflevector <4 x float> %34, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %splat.splat16.i = shufflevector <4 x float> %9, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %mul11.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.normalize.i198.i, %splat.splat16.i
  %mul14.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul11.i, %splat.splat13.i
  %mul17.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul14.i, %40
  %add18.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul17.i, %37
  %41 = extractelement <4 x float> %36, i64 3
  %sub19.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %41
  %.scalar10 = fmul reassoc nnan ninf nsz arcp afn float %sub19.i, %33
  %42 = insertelement <3 x float> poison, float %.scalar10, i64 0
  %43 = shufflevector <3 x float> %42, <3 x float> poison, <3 x i32> zeroinitializer
  %mul25.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %43, %div.i
  %44 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splatinsert.i, %splat.splatinsert.i
  %45 = shufflevector <3 x float> %44, <3 x float> poison, <3 x i32> zeroinitializer
  %mul31.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add18.i, %45
  %add32.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul25.i, %11
  %add33.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add32.i, %mul31.i
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %entry
  %p.0.i = phi nsz <3 x float> [ %add33.i, %if.then.i ], [ %11, %entry ]
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %vecinit37.i = shufflevector <3 x float> %p.0.i, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit38.i = shufflevector <4 x float> %vecinit37.i, <4 x float> %9, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  store <4 x float> %vecinit38.i, ptr addrspace(3) %arrayidx.i, align 16, !tbaa !9
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %46 = load i32, ptr addrspace(2) @iterations, align 4, !tbaa !5
  %cmp40.i7.not = icmp eq i32 %46, 0
  br i1 %cmp40.i7.not, label %_Z4mainDv3_jS_j.exit, label %for.body.i.lr.ph

for.body.i.lr.ph:                                 ; preds = %if.end.i
  %splat.splat72.i = shufflevector <4 x float> %9, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  br label %for.body.i

for.body.i:                                       ; preds = %for.body.i.lr.ph, %if.end89.i
  %p.1.i9 = phi <3 x float> [ %p.0.i, %for.body.i.lr.ph ], [ %p.2.i, %if.end89.i ]
  %iteration.0.i8 = phi i32 [ 0, %for.body.i.lr.ph ], [ %inc99.i, %if.end89.i ]
  br i1 %cmp.i, label %for.cond43.i.preheader, label %if.end89.i

for.cond43.i.preheader:                           ; preds = %for.body.i
  %47 = load float, ptr addrspace(2) @spacing, align 4
  %mul61.i = fmul reassoc nnan ninf nsz arcp afn float %47, 0x3FF6A09E60000000
  br label %for.body46.i

for.cond.cleanup45.i:                             ; preds = %cleanup.i
  %48 = load float, ptr addrspace(2) @stiffness, align 4, !tbaa !10
  %splat.splatinsert81.i = insertelement <3 x float> poison, float %48, i64 0
  %splat.splat82.i = shufflevector <3 x float> %splat.splatinsert81.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul83.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat82.i, %correction.1.i
  %conv.i = uitofp i32 %links.1.i to float
  %splat.splatinsert84.i = insertelement <3 x float> poison, float %conv.i, i64 0
  %splat.splat85.i = shufflevector <3 x float> %splat.splatinsert84.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div86.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul83.i, %splat.splat85.i
  %add87.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %div86.i, %p.1.i9
  %49 = load <4 x float>, ptr addrspace(2) @capsuleStartRadius, align 16
  %50 = shufflevector <4 x float> %49, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %51 = load <4 x float>, ptr addrspace(2) @capsuleEndFriction, align 16
  %52 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %51, %49
  %sub.i199.i = shufflevector <4 x float> %52, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub1.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %add87.i, %50
  %hlsl.dot.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub1.i.i, <3 x float> %sub.i199.i)
  %hlsl.dot2.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i199.i, <3 x float> %sub.i199.i)
  %div.i.i = fdiv reassoc nnan ninf nsz arcp afn float %hlsl.dot.i.i, %hlsl.dot2.i.i
  %hlsl.saturate.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i.i)
  %splat.splatinsert.i.i = insertelement <3 x float> poison, float %hlsl.saturate.i.i, i64 0
  %splat.splat.i.i = shufflevector <3 x float> %splat.splatinsert.i.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i.i, %sub.i199.i
  %add.i200.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul.i.i, %50
  %sub.i201.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %add87.i, %add.i200.i
  %hlsl.dot.i3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i201.i, <3 x float> nofpclass(nan inf) %sub.i201.i)
  %53 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i3)
  %54 = extractelement <4 x float> %49, i64 3
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn ult float %53, %54
  br i1 %cmp.i.i, label %if.end.i.i, label %if.end89.i

if.end.i.i:                                       ; preds = %for.cond.cleanup45.i
  %elt.max.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %53, float 0x3EB0C6F7A0000000)
  %splat.splatinsert4.i.i = insertelement <3 x float> poison, float %elt.max.i.i, i64 0
  %splat.splat5.i.i = shufflevector <3 x float> %splat.splatinsert4.i.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div6.i.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i201.i, %splat.splat5.i.i
  %splat.splat8.i.i = shufflevector <4 x float> %49, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %mul9.i.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div6.i.i, %splat.splat8.i.i
  %add10.i.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul9.i.i, %add.i200.i
  %sub11.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %add10.i.i, %11
  %hlsl.dot12.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub11.i.i, <3 x float> %div6.i.i)
  %splat.splatinsert13.i.i = insertelement <3 x float> poison, float %hlsl.dot12.i.i, i64 0
  %splat.splat14.i.i = shufflevector <3 x float> %splat.splatinsert13.i.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul15.i.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat14.i.i, %div6.i.i
  %sub16.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %sub11.i.i, %mul15.i.i
  %splat.splat18.i.i = shufflevector <4 x float> %51, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %mul19.i.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub16.i.i, %splat.splat18.i.i
  %sub20.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %add10.i.i, %mul19.i.i
  br label %if.end89.i

for.body46.i:                                     ; preds = %for.cond43.i.preheader, %cleanup.i
  %correction.0.i6 = phi <3 x float> [ zeroinitializer, %for.cond43.i.preheader ], [ %correction.1.i, %cleanup.i ]
  %links.0.i5 = phi i32 [ 0, %for.cond43.i.preheader ], [ %links.1.i, %cleanup.i ]
  %k.0.i4 = phi i32 [ 0, %for.cond43.i.preheader ], [ %inc79.i, %cleanup.i ]
  %arrayidx47.i = getelementptr inbounds nuw <2 x i32>, ptr @_ZL5LINKS, i32 %k.0.i4
  %55 = load <2 x i32>, ptr %arrayidx47.i, align 8, !tbaa !9
  %add48.i = add <2 x i32> %55, %6
  %56 = extractelement <2 x i32> %add48.i, i64 0
  %57 = extractelement <2 x i32> %add48.i, i64 1
  %58 = icmp ugt i32 %56, 7
  %59 = icmp ugt i32 %57, 7
  %or.cond126.i = select i1 %58, i1 true, i1 %59
  br i1 %or.cond126.i, label %cleanup.i, label %if.end56.i

if.end56.i:                                       ; preds = %for.body46.i
  %.idx.i = shl nuw nsw i32 %57, 7
  %60 = getelementptr inbounds nuw i8, ptr addrspace(3) @patch, i32 %.idx.i
  %arrayidx59.i = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) %60, i32 %56
  %61 = load <4 x float>, ptr addrspace(3) %arrayidx59.i, align 16, !tbaa !9
  %cmp60.i = icmp samesign ult i32 %k.0.i4, 4
  %cond.i = select reassoc nnan ninf nsz arcp afn i1 %cmp60.i, float %47, float %mul61.i
  %62 = shufflevector <4 x float> %61, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub62.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %62, %p.1.i9
  %hlsl.dot.i2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub62.i, <3 x float> nofpclass(nan inf) %sub62.i)
  %63 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i2)
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %63, float 0x3EB0C6F7A0000000)
  %sub67.i = fsub reassoc nnan ninf nsz arcp afn float %elt.max.i, %cond.i
  %splat.splatinsert68.i = insertelement <3 x float> poison, float %sub67.i, i64 0
  %splat.splat69.i = shufflevector <3 x float> %splat.splatinsert68.i, <3 x float> poison, <3 x i32> zeroinitializer
  %64 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub62.i, %splat.splat72.i
  %65 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %64, %splat.splat69.i
  %foldExtExtBinop = fadd reassoc nnan ninf nsz arcp afn <4 x float> %61, %9
  %add74.i = extractelement <4 x float> %foldExtExtBinop, i64 3
  %.scalar11 = fmul reassoc nnan ninf nsz arcp afn float %elt.max.i, %add74.i
  %66 = insertelement <3 x float> poison, float %.scalar11, i64 0
  %67 = shufflevector <3 x float> %66, <3 x float> poison, <3 x i32> zeroinitializer
  %div77.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %65, %67
  %add78.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %div77.i, %correction.0.i6
  %inc.i = add i32 %links.0.i5, 1
  br label %cleanup.i

cleanup.i:                                        ; preds = %if.end56.i, %for.body46.i
  %links.1.i = phi i32 [ %inc.i, %if.end56.i ], [ %links.0.i5, %for.body46.i ]
  %correction.1.i = phi nsz <3 x float> [ %add78.i, %if.end56.i ], [ %correction.0.i6, %for.body46.i ]
  %inc79.i = add nuw nsw i32 %k.0.i4, 1
  %exitcond.not = icmp eq i32 %inc79.i, 8
  br i1 %exitcond.not, label %for.cond.cleanup45.i, label %for.body46.i, !llvm.loop !12

if.end89.i:                                       ; preds = %for.cond.cleanup45.i, %if.end.i.i, %for.body.i
  %p.2.i = phi nsz <3 x float> [ %p.1.i9, %for.body.i ], [ %sub20.i.i, %if.end.i.i ], [ %add87.i, %for.cond.cleanup45.i ]
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %vecinit95.i = shufflevector <3 x float> %p.2.i, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit96.i = shufflevector <4 x float> %vecinit95.i, <4 x float> %9, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  store <4 x float> %vecinit96.i, ptr addrspace(3) %arrayidx.i, align 16, !tbaa !9
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %inc99.i = add nuw i32 %iteration.0.i8, 1
  %68 = load i32, ptr addrspace(2) @iterations, align 4, !tbaa !5
  %cmp40.i = icmp ult i32 %inc99.i, %68
  br i1 %cmp40.i, label %for.body.i, label %_Z4mainDv3_jS_j.exit, !llvm.loop !14

_Z4mainDv3_jS_j.exit:                             ; preds = %if.end89.i, %if.end.i
  %vecinit109.i.pre-phi = phi <4 x float> [ %vecinit38.i, %if.end.i ], [ %vecinit96.i, %if.end89.i ]
  %69 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %70 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %1, i32 %add.i)
  store <4 x float> %9, ptr %70, align 16, !tbaa !9
  store <4 x float> %vecinit109.i.pre-phi, ptr %8, align 16, !tbaa !9
  %71 = load <4 x float>, ptr addrspace(3) %arrayidx.i19.i182.i, align 16
  %72 = load <4 x float>, ptr addrspace(3) %arrayidx.i16.i186.i, align 16
  %73 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %71, %72
  %sub2.i.i = shufflevector <4 x float> %73, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %74 = load <4 x float>, ptr addrspace(3) %arrayidx.i13.i191.i, align 16
  %75 = load <4 x float>, ptr addrspace(3) %arrayidx.i.i195.i, align 16
  %76 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %74, %75
  %sub7.i.i = shufflevector <4 x float> %76, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.cross.i.i = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %sub2.i.i, <3 x float> %sub7.i.i)
  %hlsl.normalize.i.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross.i.i)
  %77 = shufflevector <3 x float> %hlsl.normalize.i.i, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit120178.i = insertelement <4 x float> %77, float 0.000000e+00, i64 3
  %78 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %69, i32 %add.i)
  store <4 x float> %vecinit120178.i, ptr %78, align 16, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #4

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id.in.group(i32) #4

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nofree noinline norecurse nosync nounwind "hlsl.numthreads"="8,8,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{ptr @Settings.cb, ptr addrspace(2) @gravityDamping, ptr addrspace(2) @windDrag, ptr addrspace(2) @capsuleStartRadius, ptr addrspace(2) @capsuleEndFriction, ptr addrspace(2) @timeStep, ptr addrspace(2) @spacing, ptr addrspace(2) @stiffness, ptr addrspace(2) @iterations}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!7, !7, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !7, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
