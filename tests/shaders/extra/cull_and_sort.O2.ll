; ModuleID = 'extra/cull_and_sort.hlsl'
source_filename = "extra/cull_and_sort.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_View = type <{ [6 x <4 x float>], <4 x float>, <4 x float>, i32 }>
%struct.Instance = type <{ [3 x <4 x float>], <4 x float>, i32, i32 }>

@.str = private unnamed_addr constant [10 x i8] c"instances\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"draws\00", align 1
@View.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_View) poison
@planes = external hidden local_unnamed_addr addrspace(2) global [6 x <4 x float>], align 16
@eye = external hidden local_unnamed_addr addrspace(2) global <4 x float>, align 16
@detail = external hidden local_unnamed_addr addrspace(2) global <4 x float>, align 16
@count = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@View.str = private unnamed_addr constant [5 x i8] c"View\00", align 1
@items = hidden local_unnamed_addr addrspace(3) global [8 x <2 x i32>] zeroinitializer, align 8

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef i1 @_Z6insideDv3_ff(<3 x float> noundef nofpclass(nan inf) %centre, float noundef nofpclass(nan inf) %radius) local_unnamed_addr #1 {
entry:
  %0 = shufflevector <3 x float> %centre, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit511 = insertelement <4 x float> %0, float 1.000000e+00, i64 3
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %radius
  %1 = load <4 x float>, ptr addrspace(2) @planes, align 16, !tbaa !9
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %1, <4 x float> %vecinit511)
  %cmp6 = fcmp reassoc nnan ninf nsz arcp afn uge float %hlsl.dot, %fneg
  br i1 %cmp6, label %for.cond, label %return

for.cond:                                         ; preds = %entry
  %2 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @planes, i32 16), align 16, !tbaa !9
  %hlsl.dot.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %2, <4 x float> %vecinit511)
  %cmp6.1 = fcmp reassoc nnan ninf nsz arcp afn uge float %hlsl.dot.1, %fneg
  br i1 %cmp6.1, label %for.cond.1, label %return

for.cond.1:                                       ; preds = %for.cond
  %3 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @planes, i32 32), align 16, !tbaa !9
  %hlsl.dot.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %3, <4 x float> %vecinit511)
  %cmp6.2 = fcmp reassoc nnan ninf nsz arcp afn uge float %hlsl.dot.2, %fneg
  br i1 %cmp6.2, label %for.cond.2, label %return

for.cond.2:                                       ; preds = %for.cond.1
  %4 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @planes, i32 48), align 16, !tbaa !9
  %hlsl.dot.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %4, <4 x float> %vecinit511)
  %cmp6.3 = fcmp reassoc nnan ninf nsz arcp afn uge float %hlsl.dot.3, %fneg
  br i1 %cmp6.3, label %for.cond.3, label %return

for.cond.3:                                       ; preds = %for.cond.2
  %5 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @planes, i32 64), align 16, !tbaa !9
  %hlsl.dot.4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %5, <4 x float> %vecinit511)
  %cmp6.4 = fcmp reassoc nnan ninf nsz arcp afn uge float %hlsl.dot.4, %fneg
  br i1 %cmp6.4, label %for.cond.4, label %return

for.cond.4:                                       ; preds = %for.cond.3
  %6 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @planes, i32 80), align 16, !tbaa !9
  %hlsl.dot.5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %6, <4 x float> %vecinit511)
  %cmp6.5 = fcmp reassoc nnan ninf nsz arcp afn uge float %hlsl.dot.5, %fneg
  br i1 %cmp6.5, label %for.cond.5, label %return

for.cond.5:                                       ; preds = %for.cond.4
  br label %return

return:                                           ; preds = %for.cond.5, %for.cond.4, %for.cond.3, %for.cond.2, %for.cond.1, %for.cond, %entry
  %cmp6.lcssa = phi i1 [ true, %for.cond.5 ], [ false, %entry ], [ false, %for.cond ], [ false, %for.cond.4 ], [ false, %for.cond.1 ], [ false, %for.cond.3 ], [ false, %for.cond.2 ]
  ret i1 %cmp6.lcssa
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v4f32(<4 x float>, <4 x float>) #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #2 {
entry:
  %0 = tail call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %View.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @View.str)
  store target("dx.CBuffer", %__cblayout_View) %View.cb_h.i.i, ptr @View.cb, align 4
  %1 = tail call i32 @llvm.dx.thread.id(i32 0)
  %2 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %3 = load i32, ptr addrspace(2) @count, align 4, !tbaa !5
  %cmp.i = icmp ult i32 %1, %3
  br i1 %cmp.i, label %if.then.i, label %if.end41.i

if.then.i:                                        ; preds = %entry
  %4 = tail call target("dx.RawBuffer", %struct.Instance, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Instances_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %5 = tail call noundef nonnull align 1 dereferenceable(72) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Instances_0_0t(target("dx.RawBuffer", %struct.Instance, 0, 0) %4, i32 %1)
  %it.sroa.0.0.copyload.i = load <4 x float>, ptr %5, align 1
  %it.sroa.5.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %5, i32 16
  %it.sroa.5.0.copyload.i = load <4 x float>, ptr %it.sroa.5.0.call.sroa_idx.i, align 1
  %it.sroa.7.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %5, i32 32
  %it.sroa.7.0.copyload.i = load <4 x float>, ptr %it.sroa.7.0.call.sroa_idx.i, align 1, !tbaa !9
  %it.sroa.9.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %5, i32 48
  %it.sroa.9.0.copyload.i = load <4 x float>, ptr %it.sroa.9.0.call.sroa_idx.i, align 1, !tbaa !9
  %it.sroa.13.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %5, i32 64
  %it.sroa.13.0.copyload.i = load i32, ptr %it.sroa.13.0.call.sroa_idx.i, align 1, !tbaa !5
  %it.sroa.14.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %5, i32 68
  %it.sroa.14.0.copyload.i = load i32, ptr %it.sroa.14.0.call.sroa_idx.i, align 1, !tbaa !5
  %vecinit7.i = insertelement <4 x float> %it.sroa.9.0.copyload.i, float 1.000000e+00, i64 3
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %it.sroa.0.0.copyload.i, <4 x float> %vecinit7.i)
  %vecinit8.i = insertelement <3 x float> poison, float %hlsl.dot.i, i64 0
  %hlsl.dot11.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %it.sroa.5.0.copyload.i, <4 x float> %vecinit7.i)
  %vecinit12.i = insertelement <3 x float> %vecinit8.i, float %hlsl.dot11.i, i64 1
  %hlsl.dot15.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %it.sroa.7.0.copyload.i, <4 x float> %vecinit7.i)
  %vecinit16.i = insertelement <3 x float> %vecinit12.i, float %hlsl.dot15.i, i64 2
  %6 = extractelement <4 x float> %it.sroa.9.0.copyload.i, i64 3
  %7 = shufflevector <4 x float> %it.sroa.0.0.copyload.i, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %7, <3 x float> nofpclass(nan inf) %7)
  %8 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i3)
  %9 = shufflevector <4 x float> %it.sroa.5.0.copyload.i, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %9, <3 x float> nofpclass(nan inf) %9)
  %10 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i2)
  %11 = shufflevector <4 x float> %it.sroa.7.0.copyload.i, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %11, <3 x float> nofpclass(nan inf) %11)
  %12 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i1)
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %10, float %12)
  %elt.max27.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %8, float %elt.max.i)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %elt.max27.i, %6
  %and.i = and i32 %it.sroa.14.0.copyload.i, 1
  %tobool.not.i = icmp eq i32 %and.i, 0
  br i1 %tobool.not.i, label %for.cond.i.i.preheader, label %if.then29.i

for.cond.i.i.preheader:                           ; preds = %if.then.i
  %13 = shufflevector <3 x float> %vecinit16.i, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit511.i.i = insertelement <4 x float> %13, float 1.000000e+00, i64 3
  %fneg.i.i = fneg reassoc nnan ninf nsz arcp afn float %mul.i
  %14 = load <4 x float>, ptr addrspace(2) @planes, align 16, !tbaa !9
  %hlsl.dot.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %14, <4 x float> %vecinit511.i.i)
  %cmp6.i.i = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot.i.i, %fneg.i.i
  br i1 %cmp6.i.i, label %if.end41.i, label %for.cond.i.i

for.cond.i.i:                                     ; preds = %for.cond.i.i.preheader
  %15 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @planes, i32 16), align 16, !tbaa !9
  %hlsl.dot.i.i.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %15, <4 x float> %vecinit511.i.i)
  %cmp6.i.i.1 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot.i.i.1, %fneg.i.i
  br i1 %cmp6.i.i.1, label %if.end41.i, label %for.cond.i.i.1

for.cond.i.i.1:                                   ; preds = %for.cond.i.i
  %16 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @planes, i32 32), align 16, !tbaa !9
  %hlsl.dot.i.i.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %16, <4 x float> %vecinit511.i.i)
  %cmp6.i.i.2 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot.i.i.2, %fneg.i.i
  br i1 %cmp6.i.i.2, label %if.end41.i, label %for.cond.i.i.2

for.cond.i.i.2:                                   ; preds = %for.cond.i.i.1
  %17 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @planes, i32 48), align 16, !tbaa !9
  %hlsl.dot.i.i.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %17, <4 x float> %vecinit511.i.i)
  %cmp6.i.i.3 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot.i.i.3, %fneg.i.i
  br i1 %cmp6.i.i.3, label %if.end41.i, label %for.cond.i.i.3

for.cond.i.i.3:                                   ; preds = %for.cond.i.i.2
  %18 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @planes, i32 64), align 16, !tbaa !9
  %hlsl.dot.i.i.4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %18, <4 x float> %vecinit511.i.i)
  %cmp6.i.i.4 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot.i.i.4, %fneg.i.i
  br i1 %cmp6.i.i.4, label %if.end41.i, label %for.cond.i.i.4

for.cond.i.i.4:                                   ; preds = %for.cond.i.i.3
  %19 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @planes, i32 80), align 16, !tbaa !9
  %hlsl.dot.i.i.5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %19, <4 x float> %vecinit511.i.i)
  %cmp6.i.i.5 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot.i.i.5, %fneg.i.i
  br i1 %cmp6.i.i.5, label %if.end41.i, label %if.then29.i

if.then29.i:                                      ; preds = %for.cond.i.i.4, %if.then.i
  %20 = load <3 x float>, ptr addrspace(2) @eye, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %vecinit16.i, %20
  %hlsl.dot.i.i4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> nofpclass(nan inf) %sub.i)
  %21 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i4)
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i, %21
  %splat.splatinsert.i = insertelement <4 x float> poison, float %div.i, i64 0
  %splat.splat.i = shufflevector <4 x float> %splat.splatinsert.i, <4 x float> poison, <4 x i32> zeroinitializer
  %22 = load <4 x float>, ptr addrspace(2) @detail, align 16, !tbaa !9
  %cmp31.i = fcmp reassoc nnan ninf nsz arcp afn olt <4 x float> %splat.splat.i, %22
  %sext.i = sext <4 x i1> %cmp31.i to <4 x i32>
  %hlsl.dot32.i = tail call i32 @llvm.dx.udot.v4i32(<4 x i32> %sext.i, <4 x i32> splat (i32 1))
  %23 = bitcast float %21 to i32
  %and34.i = shl i32 %it.sroa.14.0.copyload.i, 30
  %sext = ashr i32 %and34.i, 31
  %cond.i = xor i32 %sext, %23
  %vecinit38.i = insertelement <2 x i32> poison, i32 %cond.i, i64 0
  %mul39.i = shl i32 %it.sroa.13.0.copyload.i, 2
  %elt.min.i = tail call i32 @llvm.umin.i32(i32 %hlsl.dot32.i, i32 3)
  %add.i = or disjoint i32 %elt.min.i, %mul39.i
  %vecinit40.i = insertelement <2 x i32> %vecinit38.i, i32 %add.i, i64 1
  br label %if.end41.i

if.end41.i:                                       ; preds = %for.cond.i.i.preheader, %for.cond.i.i, %for.cond.i.i.1, %for.cond.i.i.2, %for.cond.i.i.3, %for.cond.i.i.4, %if.then29.i, %entry
  %item.1.i = phi <2 x i32> [ <i32 -1, i32 0>, %entry ], [ %vecinit40.i, %if.then29.i ], [ <i32 -1, i32 0>, %for.cond.i.i.4 ], [ <i32 -1, i32 0>, %for.cond.i.i.3 ], [ <i32 -1, i32 0>, %for.cond.i.i.2 ], [ <i32 -1, i32 0>, %for.cond.i.i.1 ], [ <i32 -1, i32 0>, %for.cond.i.i ], [ <i32 -1, i32 0>, %for.cond.i.i.preheader ]
  %arrayidx42.i = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @items, i32 %2
  store <2 x i32> %item.1.i, ptr addrspace(3) %arrayidx42.i, align 8, !tbaa !9
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %xor.i = xor i32 %2, 1
  %cmp49.i = icmp ugt i32 %xor.i, %2
  br i1 %cmp49.i, label %land.lhs.true.i, label %if.end61.i

land.lhs.true.i.1:                                ; preds = %if.end61.i
  %24 = load <2 x i32>, ptr addrspace(3) %arrayidx42.i, align 8
  %arrayidx51.i.1 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @items, i32 %xor.i.1
  %25 = load <2 x i32>, ptr addrspace(3) %arrayidx51.i.1, align 8
  %26 = icmp ugt <2 x i32> %24, %25
  %cmp52.i.1 = extractelement <2 x i1> %26, i64 0
  %cmp55.i.1 = xor i1 %46, %cmp52.i.1
  br i1 %cmp55.i.1, label %if.then56.i.1, label %if.end61.i.1

if.then56.i.1:                                    ; preds = %land.lhs.true.i.1
  store <2 x i32> %25, ptr addrspace(3) %arrayidx42.i, align 8, !tbaa !9
  store <2 x i32> %24, ptr addrspace(3) %arrayidx51.i.1, align 8, !tbaa !9
  br label %if.end61.i.1

if.end61.i.1:                                     ; preds = %if.then56.i.1, %land.lhs.true.i.1, %if.end61.i
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  br i1 %cmp49.i, label %land.lhs.true.i.1.1, label %if.end61.i.1.1

land.lhs.true.i.1.1:                              ; preds = %if.end61.i.1
  %27 = load <2 x i32>, ptr addrspace(3) %arrayidx42.i, align 8
  %arrayidx51.i.1.1 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @items, i32 %xor.i
  %28 = load <2 x i32>, ptr addrspace(3) %arrayidx51.i.1.1, align 8
  %29 = icmp ugt <2 x i32> %27, %28
  %cmp52.i.1.1 = extractelement <2 x i1> %29, i64 0
  %cmp55.i.1.1 = xor i1 %46, %cmp52.i.1.1
  br i1 %cmp55.i.1.1, label %if.then56.i.1.1, label %if.end61.i.1.1

if.then56.i.1.1:                                  ; preds = %land.lhs.true.i.1.1
  store <2 x i32> %28, ptr addrspace(3) %arrayidx42.i, align 8, !tbaa !9
  store <2 x i32> %27, ptr addrspace(3) %arrayidx51.i.1.1, align 8, !tbaa !9
  br label %if.end61.i.1.1

if.end61.i.1.1:                                   ; preds = %if.then56.i.1.1, %land.lhs.true.i.1.1, %if.end61.i.1
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %and53.i.2 = and i32 %2, 8
  %30 = icmp ne i32 %and53.i.2, 0
  %xor.i.2 = xor i32 %2, 4
  %cmp49.i.2 = icmp ugt i32 %xor.i.2, %2
  br i1 %cmp49.i.2, label %land.lhs.true.i.2, label %if.end61.i.2

land.lhs.true.i.2:                                ; preds = %if.end61.i.1.1
  %31 = load <2 x i32>, ptr addrspace(3) %arrayidx42.i, align 8
  %arrayidx51.i.2 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @items, i32 %xor.i.2
  %32 = load <2 x i32>, ptr addrspace(3) %arrayidx51.i.2, align 8
  %33 = icmp ugt <2 x i32> %31, %32
  %cmp52.i.2 = extractelement <2 x i1> %33, i64 0
  %cmp55.i.2 = xor i1 %30, %cmp52.i.2
  br i1 %cmp55.i.2, label %if.then56.i.2, label %if.end61.i.2

if.then56.i.2:                                    ; preds = %land.lhs.true.i.2
  store <2 x i32> %32, ptr addrspace(3) %arrayidx42.i, align 8, !tbaa !9
  store <2 x i32> %31, ptr addrspace(3) %arrayidx51.i.2, align 8, !tbaa !9
  br label %if.end61.i.2

if.end61.i.2:                                     ; preds = %if.then56.i.2, %land.lhs.true.i.2, %if.end61.i.1.1
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  br i1 %cmp49.i.1, label %land.lhs.true.i.2.1, label %if.end61.i.2.1

land.lhs.true.i.2.1:                              ; preds = %if.end61.i.2
  %34 = load <2 x i32>, ptr addrspace(3) %arrayidx42.i, align 8
  %arrayidx51.i.2.1 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @items, i32 %xor.i.1
  %35 = load <2 x i32>, ptr addrspace(3) %arrayidx51.i.2.1, align 8
  %36 = icmp ugt <2 x i32> %34, %35
  %cmp52.i.2.1 = extractelement <2 x i1> %36, i64 0
  %cmp55.i.2.1 = xor i1 %30, %cmp52.i.2.1
  br i1 %cmp55.i.2.1, label %if.then56.i.2.1, label %if.end61.i.2.1

if.then56.i.2.1:                                  ; preds = %land.lhs.true.i.2.1
  store <2 x i32> %35, ptr addrspace(3) %arrayidx42.i, align 8, !tbaa !9
  store <2 x i32> %34, ptr addrspace(3) %arrayidx51.i.2.1, align 8, !tbaa !9
  br label %if.end61.i.2.1

if.end61.i.2.1:                                   ; preds = %if.then56.i.2.1, %land.lhs.true.i.2.1, %if.end61.i.2
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  br i1 %cmp49.i, label %land.lhs.true.i.2.2, label %if.end61.i.2.2

land.lhs.true.i.2.2:                              ; preds = %if.end61.i.2.1
  %37 = load <2 x i32>, ptr addrspace(3) %arrayidx42.i, align 8
  %arrayidx51.i.2.2 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @items, i32 %xor.i
  %38 = load <2 x i32>, ptr addrspace(3) %arrayidx51.i.2.2, align 8
  %39 = icmp ugt <2 x i32> %37, %38
  %cmp52.i.2.2 = extractelement <2 x i1> %39, i64 0
  %cmp55.i.2.2 = xor i1 %30, %cmp52.i.2.2
  br i1 %cmp55.i.2.2, label %if.then56.i.2.2, label %if.end61.i.2.2

if.then56.i.2.2:                                  ; preds = %land.lhs.true.i.2.2
  store <2 x i32> %38, ptr addrspace(3) %arrayidx42.i, align 8, !tbaa !9
  store <2 x i32> %37, ptr addrspace(3) %arrayidx51.i.2.2, align 8, !tbaa !9
  br label %if.end61.i.2.2

if.end61.i.2.2:                                   ; preds = %if.then56.i.2.2, %land.lhs.true.i.2.2, %if.end61.i.2.1
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %40 = load <2 x i32>, ptr addrspace(3) %arrayidx42.i, align 8
  %41 = extractelement <2 x i32> %40, i64 0
  %cmp67.not.i = icmp eq i32 %41, -1
  br i1 %cmp67.not.i, label %_Z4mainDv3_jj.exit, label %if.then68.i

land.lhs.true.i:                                  ; preds = %if.end41.i
  %and53.i = and i32 %2, 2
  %42 = icmp ne i32 %and53.i, 0
  %43 = load <2 x i32>, ptr addrspace(3) %arrayidx42.i, align 8
  %arrayidx51.i = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @items, i32 %xor.i
  %44 = load <2 x i32>, ptr addrspace(3) %arrayidx51.i, align 8
  %45 = icmp ugt <2 x i32> %43, %44
  %cmp52.i = extractelement <2 x i1> %45, i64 0
  %cmp55.i = xor i1 %42, %cmp52.i
  br i1 %cmp55.i, label %if.then56.i, label %if.end61.i

if.then56.i:                                      ; preds = %land.lhs.true.i
  store <2 x i32> %44, ptr addrspace(3) %arrayidx42.i, align 8, !tbaa !9
  store <2 x i32> %43, ptr addrspace(3) %arrayidx51.i, align 8, !tbaa !9
  br label %if.end61.i

if.end61.i:                                       ; preds = %if.then56.i, %land.lhs.true.i, %if.end41.i
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %and53.i.1 = and i32 %2, 4
  %46 = icmp ne i32 %and53.i.1, 0
  %xor.i.1 = xor i32 %2, 2
  %cmp49.i.1 = icmp ugt i32 %xor.i.1, %2
  br i1 %cmp49.i.1, label %land.lhs.true.i.1, label %if.end61.i.1

if.then68.i:                                      ; preds = %if.end61.i.2.2
  %47 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %0, i32 %1)
  store <2 x i32> %40, ptr %47, align 8, !tbaa !9
  br label %_Z4mainDv3_jj.exit

_Z4mainDv3_jj.exit:                               ; preds = %if.end61.i.2.2, %if.then68.i
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.udot.v4i32(<4 x i32>, <4 x i32>) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Instance, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Instances_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Instances_0_0t(target("dx.RawBuffer", %struct.Instance, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{ptr @View.cb, ptr addrspace(2) @planes, ptr addrspace(2) @eye, ptr addrspace(2) @detail, ptr addrspace(2) @count}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!7, !7, i64 0}
