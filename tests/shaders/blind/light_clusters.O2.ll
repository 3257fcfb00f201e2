; ModuleID = 'blind/light_clusters.hlsl'
source_filename = "blind/light_clusters.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_View = type <{ <4 x float>, <4 x float>, <4 x float>, <4 x i32>, <2 x float>, float, float, i32, i32 }>
%struct.Light = type { <4 x float>, <4 x float>, <4 x i32> }

@.str = private unnamed_addr constant [7 x i8] c"lights\00", align 1
@.str.2 = private unnamed_addr constant [13 x i8] c"lightIndices\00", align 1
@.str.4 = private unnamed_addr constant [12 x i8] c"lightCounts\00", align 1
@View.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_View) poison
@viewX = external hidden local_unnamed_addr addrspace(2) global <4 x float>, align 16
@viewY = external hidden local_unnamed_addr addrspace(2) global <4 x float>, align 16
@viewZ = external hidden local_unnamed_addr addrspace(2) global <4 x float>, align 16
@grid = external hidden local_unnamed_addr addrspace(2) global <4 x i32>, align 16
@tanHalfFov = external hidden local_unnamed_addr addrspace(2) global <2 x float>, align 8
@nearPlane = external hidden local_unnamed_addr addrspace(2) global float, align 4
@farPlane = external hidden local_unnamed_addr addrspace(2) global float, align 4
@lightCount = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@layerMask = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@View.str = private unnamed_addr constant [5 x i8] c"View\00", align 1
@spheres = hidden local_unnamed_addr addrspace(3) global [64 x <4 x float>] zeroinitializer, align 16
@cones = hidden local_unnamed_addr addrspace(3) global [64 x <4 x float>] zeroinitializer, align 16
@kinds = hidden local_unnamed_addr addrspace(3) global [64 x <2 x i32>] zeroinitializer, align 8

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z6toViewDv4_f(<4 x float> noundef nofpclass(nan inf) %v) local_unnamed_addr #1 {
entry:
  %0 = load <4 x float>, ptr addrspace(2) @viewX, align 16, !tbaa !9
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %0, <4 x float> %v)
  %vecinit = insertelement <3 x float> poison, float %hlsl.dot, i64 0
  %1 = load <4 x float>, ptr addrspace(2) @viewY, align 16, !tbaa !9
  %hlsl.dot1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %1, <4 x float> %v)
  %vecinit2 = insertelement <3 x float> %vecinit, float %hlsl.dot1, i64 1
  %2 = load <4 x float>, ptr addrspace(2) @viewZ, align 16, !tbaa !9
  %hlsl.dot3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %2, <4 x float> %v)
  %vecinit4 = insertelement <3 x float> %vecinit2, float %hlsl.dot3, i64 2
  ret <3 x float> %vecinit4
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v4f32(<4 x float>, <4 x float>) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef nofpclass(nan inf) float @_Z10sliceDepthj(i32 noundef %slice) local_unnamed_addr #1 {
entry:
  %0 = load float, ptr addrspace(2) @nearPlane, align 4, !tbaa !10
  %1 = load float, ptr addrspace(2) @farPlane, align 4, !tbaa !10
  %div = fdiv reassoc nnan ninf nsz arcp afn float %1, %0
  %conv = uitofp i32 %slice to float
  %2 = load i32, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @grid, i32 8), align 8
  %conv1 = uitofp i32 %2 to float
  %div2 = fdiv reassoc nnan ninf nsz arcp afn float %conv, %conv1
  %3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div, float %div2)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %3, %0
  ret float %mul
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef nofpclass(nan inf) <2 x float> @_Z9tileSlopeDv2_j(<2 x i32> noundef %tile) local_unnamed_addr #1 {
entry:
  %conv = uitofp <2 x i32> %tile to <2 x float>
  %0 = load <2 x i32>, ptr addrspace(2) @grid, align 16
  %conv1 = uitofp <2 x i32> %0 to <2 x float>
  %1 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %conv, splat (float 2.000000e+00)
  %mul = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %1, %conv1
  %sub = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, splat (float -1.000000e+00)
  %2 = load <2 x float>, ptr addrspace(2) @tanHalfFov, align 8, !tbaa !9
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub, %2
  ret <2 x float> %mul2
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i1 @_Z16sphereTouchesBoxDv4_fDv3_fS0_(<4 x float> noundef nofpclass(nan inf) %sphere, <3 x float> noundef nofpclass(nan inf) %low, <3 x float> noundef nofpclass(nan inf) %high) local_unnamed_addr #3 {
entry:
  %0 = shufflevector <4 x float> %sphere, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.clamp = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> %0, <3 x float> %low, <3 x float> %high)
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.clamp, %0
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub, <3 x float> %sub)
  %foldExtExtBinop = fmul reassoc nnan ninf nsz arcp afn <4 x float> %sphere, %sphere
  %mul = extractelement <4 x float> %foldExtExtBinop, i64 3
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ole float %hlsl.dot, %mul
  ret i1 %cmp
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.nclamp.v3f32(<3 x float>, <3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i1 @_Z17coneTouchesSphereDv4_fS_Dv3_ff(<4 x float> noundef nofpclass(nan inf) %apexRange, <4 x float> noundef nofpclass(nan inf) %cone, <3 x float> noundef nofpclass(nan inf) %centre, float noundef nofpclass(nan inf) %radius) local_unnamed_addr #3 {
entry:
  %0 = shufflevector <4 x float> %apexRange, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %centre, %0
  %1 = shufflevector <4 x float> %cone, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub, <3 x float> %1)
  %hlsl.dot1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub, <3 x float> %sub)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot, %hlsl.dot
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot1, %mul
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub2, float 0.000000e+00)
  %2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max)
  %3 = extractelement <4 x float> %cone, i64 3
  %4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %3)
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float %2, %4
  %5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %3)
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot, %5
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float %mul3, %mul4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ugt float %sub5, %radius
  %6 = extractelement <4 x float> %apexRange, i64 3
  %add = fadd reassoc nnan ninf nsz arcp afn float %radius, %6
  %cmp6 = fcmp reassoc nnan ninf nsz arcp afn ugt float %hlsl.dot, %add
  %or.cond = select i1 %cmp, i1 true, i1 %cmp6
  br i1 %or.cond, label %land.end, label %land.rhs

land.rhs:                                         ; preds = %entry
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %radius
  %cmp7 = fcmp reassoc nnan ninf nsz arcp afn oge float %hlsl.dot, %fneg
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %7 = phi i1 [ %cmp7, %land.rhs ], [ false, %entry ]
  ret i1 %7
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #2

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #4 {
entry:
  %0 = tail call target("dx.RawBuffer", %struct.Light, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Lights_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %2 = tail call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %View.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @View.str)
  store target("dx.CBuffer", %__cblayout_View) %View.cb_h.i.i, ptr @View.cb, align 4
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = load <4 x i32>, ptr addrspace(2) @grid, align 16
  %6 = shufflevector <4 x i32> %5, <4 x i32> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %elt.max.i1 = tail call noundef <3 x i32> @llvm.umax.v3i32(<3 x i32> %6, <3 x i32> splat (i32 1))
  %7 = extractelement <3 x i32> %elt.max.i1, i64 0
  %.frozen = freeze i32 %3
  %div.i = udiv i32 %.frozen, %7
  %8 = mul i32 %div.i, %7
  %rem.i.decomposed = sub i32 %.frozen, %8
  %9 = insertelement <2 x i32> poison, i32 %rem.i.decomposed, i64 0
  %10 = extractelement <3 x i32> %elt.max.i1, i64 1
  %rem1.i = urem i32 %div.i, %10
  %11 = insertelement <2 x i32> %9, i32 %rem1.i, i64 1
  %mul.i = mul i32 %7, %10
  %div3.i = udiv i32 %3, %mul.i
  %12 = extractelement <3 x i32> %elt.max.i1, i64 2
  %cmp.i = icmp ult i32 %div3.i, %12
  %13 = load float, ptr addrspace(2) @nearPlane, align 4, !tbaa !10
  %14 = load float, ptr addrspace(2) @farPlane, align 4, !tbaa !10
  %div.i197.i = fdiv reassoc nnan ninf nsz arcp afn float %14, %13
  %conv.i198.i = uitofp i32 %div3.i to float
  %15 = extractelement <4 x i32> %5, i64 2
  %conv1.i199.i = uitofp i32 %15 to float
  %div2.i200.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i198.i, %conv1.i199.i
  %16 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div.i197.i, float %div2.i200.i)
  %mul.i201.i = fmul reassoc nnan ninf nsz arcp afn float %16, %13
  %add.i = add i32 %div3.i, 1
  %conv.i.i = uitofp i32 %add.i to float
  %div2.i.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i.i, %conv1.i199.i
  %17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div.i197.i, float %div2.i.i)
  %mul.i.i = fmul reassoc nnan ninf nsz arcp afn float %17, %13
  %conv.i205.i = uitofp <2 x i32> %11 to <2 x float>
  %18 = shufflevector <4 x i32> %5, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %conv1.i206.i = uitofp <2 x i32> %18 to <2 x float>
  %19 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %conv.i205.i, splat (float 2.000000e+00)
  %mul.i207.i = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %19, %conv1.i206.i
  %sub.i208.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul.i207.i, splat (float -1.000000e+00)
  %20 = load <2 x float>, ptr addrspace(2) @tanHalfFov, align 8, !tbaa !9
  %mul2.i209.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub.i208.i, %20
  %add8.i = add <2 x i32> %11, splat (i32 1)
  %conv.i202.i = uitofp <2 x i32> %add8.i to <2 x float>
  %21 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %conv.i202.i, splat (float 2.000000e+00)
  %mul.i204.i = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %21, %conv1.i206.i
  %sub.i.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul.i204.i, splat (float -1.000000e+00)
  %mul2.i.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub.i.i, %20
  %splat.splatinsert.i = insertelement <2 x float> poison, float %mul.i201.i, i64 0
  %splat.splat.i = shufflevector <2 x float> %splat.splatinsert.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul10.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat.i, %mul2.i209.i
  %splat.splatinsert11.i = insertelement <2 x float> poison, float %mul.i.i, i64 0
  %splat.splat12.i = shufflevector <2 x float> %splat.splatinsert11.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul13.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat12.i, %mul2.i209.i
  %elt.min.i = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.minnum.v2f32(<2 x float> %mul10.i, <2 x float> %mul13.i)
  %vecinit14.i = shufflevector <2 x float> %elt.min.i, <2 x float> poison, <3 x i32> <i32 0, i32 poison, i32 poison>
  %22 = shufflevector <2 x float> %elt.min.i, <2 x float> poison, <3 x i32> <i32 poison, i32 1, i32 poison>
  %vecinit24.i = shufflevector <3 x float> %vecinit14.i, <3 x float> %22, <3 x i32> <i32 0, i32 4, i32 poison>
  %vecinit25.i = insertelement <3 x float> %vecinit24.i, float %mul.i201.i, i64 2
  %mul29.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat.i, %mul2.i.i
  %mul32.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat12.i, %mul2.i.i
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %mul29.i, <2 x float> %mul32.i)
  %vecinit34.i = shufflevector <2 x float> %elt.max.i, <2 x float> poison, <3 x i32> <i32 0, i32 poison, i32 poison>
  %23 = shufflevector <2 x float> %elt.max.i, <2 x float> poison, <3 x i32> <i32 poison, i32 1, i32 poison>
  %vecinit44.i = shufflevector <3 x float> %vecinit34.i, <3 x float> %23, <3 x i32> <i32 0, i32 4, i32 poison>
  %vecinit45.i = insertelement <3 x float> %vecinit44.i, float %mul.i.i, i64 2
  %add46.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %vecinit25.i, %vecinit45.i
  %mul47.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add46.i, splat (float 5.000000e-01)
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %vecinit45.i, %vecinit25.i
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> nofpclass(nan inf) %sub.i)
  %24 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %mul49.i = fmul reassoc nnan ninf nsz arcp afn float %24, 5.000000e-01
  %25 = load i32, ptr addrspace(2) @lightCount, align 4, !tbaa !5
  %cmp50.i6.not = icmp eq i32 %25, 0
  br i1 %cmp50.i6.not, label %for.cond.cleanup.i, label %for.body.i.lr.ph

for.body.i.lr.ph:                                 ; preds = %entry
  %arrayidx.i = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @spheres, i32 %4
  %arrayidx97.i = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @cones, i32 %4
  %arrayidx98.i = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @kinds, i32 %4
  %fneg.i.i = fneg reassoc nnan ninf nsz arcp afn float %mul49.i
  %mul123.i = shl i32 %3, 5
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %for.cond.cleanup104.i, %entry
  %count.0.i.lcssa = phi i32 [ 0, %entry ], [ %count.1.i.lcssa, %for.cond.cleanup104.i ]
  br i1 %cmp.i, label %if.then131.i, label %_Z4mainDv3_jj.exit

for.body.i:                                       ; preds = %for.body.i.lr.ph, %for.cond.cleanup104.i
  %26 = phi i32 [ %25, %for.body.i.lr.ph ], [ %37, %for.cond.cleanup104.i ]
  %count.0.i8 = phi i32 [ 0, %for.body.i.lr.ph ], [ %count.1.i.lcssa, %for.cond.cleanup104.i ]
  %batch.0.i7 = phi i32 [ 0, %for.body.i.lr.ph ], [ %add128.i, %for.cond.cleanup104.i ]
  %add51.i = add i32 %batch.0.i7, %4
  %cmp52.i = icmp ult i32 %add51.i, %26
  br i1 %cmp52.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %for.body.i
  %27 = tail call noundef nonnull align 1 dereferenceable(48) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Lights_0_0t(target("dx.RawBuffer", %struct.Light, 0, 0) %0, i32 %add51.i)
  %light.sroa.0.0.copyload.i = load <4 x float>, ptr %27, align 1, !tbaa !9
  %light.sroa.7.0.call54.sroa_idx.i = getelementptr inbounds nuw i8, ptr %27, i32 16
  %light.sroa.7.0.copyload.i = load <4 x float>, ptr %light.sroa.7.0.call54.sroa_idx.i, align 1, !tbaa !9
  %light.sroa.11.0.call54.sroa_idx.i = getelementptr inbounds nuw i8, ptr %27, i32 32
  %28 = load <2 x i32>, ptr %light.sroa.11.0.call54.sroa_idx.i, align 1, !tbaa !9
  %vecinit63.i = insertelement <4 x float> %light.sroa.0.0.copyload.i, float 1.000000e+00, i64 3
  %29 = load <4 x float>, ptr addrspace(2) @viewX, align 16, !tbaa !9
  %hlsl.dot.i191.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %29, <4 x float> nofpclass(nan inf) %vecinit63.i)
  %30 = insertelement <4 x float> poison, float %hlsl.dot.i191.i, i64 0
  %31 = load <4 x float>, ptr addrspace(2) @viewY, align 16, !tbaa !9
  %hlsl.dot1.i193.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %31, <4 x float> nofpclass(nan inf) %vecinit63.i)
  %32 = insertelement <4 x float> %30, float %hlsl.dot1.i193.i, i64 1
  %33 = load <4 x float>, ptr addrspace(2) @viewZ, align 16, !tbaa !9
  %hlsl.dot3.i195.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %33, <4 x float> nofpclass(nan inf) %vecinit63.i)
  %vecinit73.i = insertelement <4 x float> %32, float %hlsl.dot3.i195.i, i64 2
  %vecinit75.i = shufflevector <4 x float> %vecinit73.i, <4 x float> %light.sroa.0.0.copyload.i, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  store <4 x float> %vecinit75.i, ptr addrspace(3) %arrayidx.i, align 16, !tbaa !9
  %vecinit84.i = insertelement <4 x float> %light.sroa.7.0.copyload.i, float 0.000000e+00, i64 3
  %hlsl.dot.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %29, <4 x float> nofpclass(nan inf) %vecinit84.i)
  %34 = insertelement <4 x float> poison, float %hlsl.dot.i.i, i64 0
  %hlsl.dot1.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %31, <4 x float> nofpclass(nan inf) %vecinit84.i)
  %35 = insertelement <4 x float> %34, float %hlsl.dot1.i.i, i64 1
  %hlsl.dot3.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %33, <4 x float> nofpclass(nan inf) %vecinit84.i)
  %vecinit94.i = insertelement <4 x float> %35, float %hlsl.dot3.i.i, i64 2
  %vecinit96.i = shufflevector <4 x float> %vecinit94.i, <4 x float> %light.sroa.7.0.copyload.i, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  store <4 x float> %vecinit96.i, ptr addrspace(3) %arrayidx97.i, align 16, !tbaa !9
  store <2 x i32> %28, ptr addrspace(3) %arrayidx98.i, align 8, !tbaa !9
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %for.body.i
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %36 = load i32, ptr addrspace(2) @lightCount, align 4, !tbaa !5
  %sub99.i = sub i32 %36, %batch.0.i7
  %elt.min100.i = tail call i32 @llvm.umin.i32(i32 %sub99.i, i32 64)
  br i1 %cmp.i, label %land.lhs.true.i.preheader, label %for.cond.cleanup104.i

land.lhs.true.i.preheader:                        ; preds = %if.end.i
  %cmp102.i11 = icmp ne i32 %36, %batch.0.i7
  %cmp103.i12 = icmp ult i32 %count.0.i8, 32
  %or.cond.i13 = select i1 %cmp102.i11, i1 %cmp103.i12, i1 false
  br i1 %or.cond.i13, label %for.body105.i, label %for.cond.cleanup104.i

for.cond.cleanup104.i:                            ; preds = %for.inc.i, %land.lhs.true.i.preheader, %if.end.i
  %count.1.i.lcssa = phi i32 [ %count.0.i8, %if.end.i ], [ %count.0.i8, %land.lhs.true.i.preheader ], [ %count.2.i, %for.inc.i ]
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %add128.i = add i32 %batch.0.i7, 64
  %37 = load i32, ptr addrspace(2) @lightCount, align 4, !tbaa !5
  %cmp50.i = icmp ult i32 %add128.i, %37
  br i1 %cmp50.i, label %for.body.i, label %for.cond.cleanup.i, !llvm.loop !12

for.body105.i:                                    ; preds = %land.lhs.true.i.preheader, %for.inc.i
  %count.1.i315 = phi i32 [ %count.2.i, %for.inc.i ], [ %count.0.i8, %land.lhs.true.i.preheader ]
  %i.0.i414 = phi i32 [ %inc126.i, %for.inc.i ], [ 0, %land.lhs.true.i.preheader ]
  %arrayidx106.i = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @kinds, i32 %i.0.i414
  %38 = load <2 x i32>, ptr addrspace(3) %arrayidx106.i, align 8
  %39 = extractelement <2 x i32> %38, i64 1
  %40 = load i32, ptr addrspace(2) @layerMask, align 4, !tbaa !5
  %and.i = and i32 %39, %40
  %cmp107.i = icmp eq i32 %and.i, 0
  br i1 %cmp107.i, label %for.inc.i, label %if.end109.i

if.end109.i:                                      ; preds = %for.body105.i
  %arrayidx110.i = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @spheres, i32 %i.0.i414
  %41 = load <4 x float>, ptr addrspace(3) %arrayidx110.i, align 16, !tbaa !9
  %42 = shufflevector <4 x float> %41, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.clamp.i.i = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> %42, <3 x float> nofpclass(nan inf) %vecinit25.i, <3 x float> nofpclass(nan inf) %vecinit45.i)
  %sub.i210.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.clamp.i.i, %42
  %hlsl.dot.i211.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i210.i, <3 x float> %sub.i210.i)
  %43 = extractelement <4 x float> %41, i64 3
  %mul.i212.i = fmul reassoc nnan ninf nsz arcp afn float %43, %43
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn ugt float %hlsl.dot.i211.i, %mul.i212.i
  br i1 %cmp.i.i, label %for.inc.i, label %if.end113.i

if.end113.i:                                      ; preds = %if.end109.i
  %44 = extractelement <2 x i32> %38, i64 0
  %cmp115.i = icmp eq i32 %44, 1
  br i1 %cmp115.i, label %land.lhs.true116.i, label %if.end121.i

land.lhs.true116.i:                               ; preds = %if.end113.i
  %arrayidx118.i = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @cones, i32 %i.0.i414
  %45 = load <4 x float>, ptr addrspace(3) %arrayidx118.i, align 16, !tbaa !9
  %sub.i213.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul47.i, %42
  %46 = shufflevector <4 x float> %45, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i214.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i213.i, <3 x float> %46)
  %hlsl.dot1.i215.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i213.i, <3 x float> %sub.i213.i)
  %mul.i216.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot.i214.i, %hlsl.dot.i214.i
  %sub2.i.i = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot1.i215.i, %mul.i216.i
  %elt.max.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub2.i.i, float 0.000000e+00)
  %47 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max.i.i)
  %48 = extractelement <4 x float> %45, i64 3
  %49 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %48)
  %mul3.i.i = fmul reassoc nnan ninf nsz arcp afn float %47, %49
  %50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %48)
  %mul4.i.i = fmul reassoc nnan ninf nsz arcp afn float %50, %hlsl.dot.i214.i
  %sub5.i.i = fsub reassoc nnan ninf nsz arcp afn float %mul3.i.i, %mul4.i.i
  %cmp.i217.i = fcmp reassoc nnan ninf nsz arcp afn ole float %sub5.i.i, %mul49.i
  %add.i.i = fadd reassoc nnan ninf nsz arcp afn float %43, %mul49.i
  %cmp6.i.i = fcmp reassoc nnan ninf nsz arcp afn ole float %hlsl.dot.i214.i, %add.i.i
  %or.cond.i.i.not2 = select i1 %cmp.i217.i, i1 %cmp6.i.i, i1 false
  %cmp7.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %hlsl.dot.i214.i, %fneg.i.i
  %or.cond = select i1 %or.cond.i.i.not2, i1 %cmp7.i.i, i1 false
  br i1 %or.cond, label %if.end121.i, label %for.inc.i

if.end121.i:                                      ; preds = %land.lhs.true116.i, %if.end113.i
  %add122.i = add i32 %i.0.i414, %batch.0.i7
  %add124.i = or disjoint i32 %count.1.i315, %mul123.i
  %51 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0) %1, i32 %add124.i)
  store i32 %add122.i, ptr %51, align 4, !tbaa !5
  %inc.i = add nuw nsw i32 %count.1.i315, 1
  br label %for.inc.i

for.inc.i:                                        ; preds = %land.lhs.true116.i, %if.end121.i, %if.end109.i, %for.body105.i
  %count.2.i = phi i32 [ %count.1.i315, %for.body105.i ], [ %inc.i, %if.end121.i ], [ %count.1.i315, %land.lhs.true116.i ], [ %count.1.i315, %if.end109.i ]
  %inc126.i = add nuw nsw i32 %i.0.i414, 1
  %cmp102.i = icmp samesign ult i32 %inc126.i, %elt.min100.i
  %cmp103.i = icmp ult i32 %count.2.i, 32
  %or.cond.i = select i1 %cmp102.i, i1 %cmp103.i, i1 false
  br i1 %or.cond.i, label %for.body105.i, label %for.cond.cleanup104.i

if.then131.i:                                     ; preds = %for.cond.cleanup.i
  %52 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0) %2, i32 %3)
  store i32 %count.0.i.lcssa, ptr %52, align 4, !tbaa !5
  br label %_Z4mainDv3_jj.exit

_Z4mainDv3_jj.exit:                               ; preds = %for.cond.cleanup.i, %if.then131.i
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.minnum.v2f32(<2 x float>, <2 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #6

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Light, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Lights_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.umax.v3i32(<3 x i32>, <3 x i32>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Lights_0_0t(target("dx.RawBuffer", %struct.Light, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { convergent nofree noinline norecurse nosync nounwind "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{ptr @View.cb, ptr addrspace(2) @viewX, ptr addrspace(2) @viewY, ptr addrspace(2) @viewZ, ptr addrspace(2) @grid, ptr addrspace(2) @tanHalfFov, ptr addrspace(2) @nearPlane, ptr addrspace(2) @farPlane, ptr addrspace(2) @lightCount, ptr addrspace(2) @layerMask}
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
