; ModuleID = 'extra/cull_and_sort.hlsl'
source_filename = "extra/cull_and_sort.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Instance, 0, 0) }
%struct.Instance = type <{ [3 x <4 x float>], <4 x float>, i32, i32 }>
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x i32>, 1, 0), target("dx.RawBuffer", <2 x i32>, 1, 0) }
%__cblayout_View = type <{ [6 x <4 x float>], <4 x float>, <4 x float>, i32 }>

@_ZL9instances = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [10 x i8] c"instances\00", align 1
@_ZL5draws = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"draws\00", align 1
@View.cb = global target("dx.CBuffer", %__cblayout_View) poison
@planes = external hidden addrspace(2) global [6 x <4 x float>], align 16
@eye = external hidden addrspace(2) global <4 x float>, align 16
@detail = external hidden addrspace(2) global <4 x float>, align 16
@count = external hidden addrspace(2) global i32, align 4
@View.str = private unnamed_addr constant [5 x i8] c"View\00", align 1
@items = hidden addrspace(3) global [8 x <2 x i32>] zeroinitializer, align 8

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i1 @_Z6insideDv3_ff(<3 x float> noundef nofpclass(nan inf) %centre, float noundef nofpclass(nan inf) %radius) #1 {
entry:
  %retval = alloca i1, align 4
  %centre.addr = alloca <3 x float>, align 16
  %radius.addr = alloca float, align 4
  %i = alloca i32, align 4
  store <3 x float> %centre, ptr %centre.addr, align 16
  store float %radius, ptr %radius.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 6
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [6 x <4 x float>], ptr addrspace(2) @planes, i32 0, i32 %1
  %2 = load <4 x float>, ptr addrspace(2) %arrayidx, align 16
  %3 = load <3 x float>, ptr %centre.addr, align 16
  %vecext = extractelement <3 x float> %3, i64 0
  %vecinit = insertelement <4 x float> poison, float %vecext, i32 0
  %4 = load <3 x float>, ptr %centre.addr, align 16
  %vecext1 = extractelement <3 x float> %4, i64 1
  %vecinit2 = insertelement <4 x float> %vecinit, float %vecext1, i32 1
  %5 = load <3 x float>, ptr %centre.addr, align 16
  %vecext3 = extractelement <3 x float> %5, i64 2
  %vecinit4 = insertelement <4 x float> %vecinit2, float %vecext3, i32 2
  %vecinit5 = insertelement <4 x float> %vecinit4, float 1.000000e+00, i32 3
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %2, <4 x float> %vecinit5)
  %6 = load float, ptr %radius.addr, align 4
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %6
  %cmp6 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot, %fneg
  br i1 %cmp6, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store i1 false, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %7 = load i32, ptr %i, align 4
  %inc = add nsw i32 %7, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !5

for.end:                                          ; preds = %for.cond
  store i1 true, ptr %retval, align 4
  br label %return

return:                                           ; preds = %for.end, %if.then
  %8 = load i1, ptr %retval, align 4
  ret i1 %8
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v4f32(<4 x float>, <4 x float>) #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #2 {
entry:
  %this.addr.i22.i = alloca ptr, align 4
  %other.addr.i23.i = alloca ptr, align 4
  %this.addr.i20.i = alloca ptr, align 4
  %this.addr.i17.i = alloca ptr, align 4
  %other.addr.i18.i = alloca ptr, align 4
  %this.addr.i15.i = alloca ptr, align 4
  %this.addr.i12.i = alloca ptr, align 4
  %other.addr.i13.i = alloca ptr, align 4
  %this.addr.i10.i = alloca ptr, align 4
  %this.addr.i8.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i1.i = alloca ptr, align 4
  %registerNo.addr.i2.i = alloca i32, align 4
  %spaceNo.addr.i3.i = alloca i32, align 4
  %range.addr.i4.i = alloca i32, align 4
  %index.addr.i5.i = alloca i32, align 4
  %name.addr.i6.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i7.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %tmp.i.i = alloca %"class.hlsl::StructuredBuffer", align 4
  %this.addr.i9 = alloca ptr, align 4
  %Index.addr.i10 = alloca i32, align 4
  %v.addr.i8 = alloca float, align 4
  %v.addr.i7 = alloca float, align 4
  %v.addr.i.i = alloca <3 x float>, align 16
  %p.addr.i = alloca <3 x float>, align 16
  %q.addr.i = alloca <3 x float>, align 16
  %v.addr.i4 = alloca <3 x float>, align 16
  %v.addr.i2 = alloca <3 x float>, align 16
  %v.addr.i = alloca <3 x float>, align 16
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %retval.i.i = alloca i1, align 4
  %centre.addr.i.i = alloca <3 x float>, align 16
  %radius.addr.i.i = alloca float, align 4
  %i.i.i = alloca i32, align 4
  %id.addr.i = alloca <3 x i32>, align 16
  %lane.addr.i = alloca i32, align 4
  %item.i = alloca <2 x i32>, align 8
  %it.i = alloca %struct.Instance, align 1
  %local.i = alloca <4 x float>, align 16
  %centre.i = alloca <3 x float>, align 16
  %radius.i = alloca float, align 4
  %away.i = alloca float, align 4
  %level.i = alloca i32, align 4
  %size.i = alloca i32, align 4
  %gap.i = alloca i32, align 4
  %other.i = alloca i32, align 4
  %held.i = alloca <2 x i32>, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL9instances, ptr %result.ptr.i.i, align 4, !noalias !7
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !7
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !7
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !7
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !7
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !7
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i10.i, align 4
  %this1.i11.i = load ptr, ptr %this.addr.i10.i, align 4
  store target("dx.RawBuffer", %struct.Instance, 0, 0) poison, ptr %this1.i11.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !7
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !7
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !7
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !7
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !7
  %5 = call target("dx.RawBuffer", %struct.Instance, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Instances_0_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", %struct.Instance, 0, 0) %5, ptr %tmp.i.i, align 4, !noalias !7
  store ptr @_ZL9instances, ptr %this.addr.i8.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i9.i = load ptr, ptr %this.addr.i8.i, align 4
  %6 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i9.i, ptr %this.addr.i12.i, align 4
  store ptr %6, ptr %other.addr.i13.i, align 4
  %this1.i14.i = load ptr, ptr %this.addr.i12.i, align 4
  %7 = load ptr, ptr %other.addr.i13.i, align 4, !nonnull !10, !align !11
  %8 = load target("dx.RawBuffer", %struct.Instance, 0, 0), ptr %7, align 4
  store target("dx.RawBuffer", %struct.Instance, 0, 0) %8, ptr %this1.i14.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL5draws, ptr %result.ptr.i1.i, align 4, !noalias !12
  store i32 0, ptr %registerNo.addr.i2.i, align 4, !noalias !12
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !12
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !12
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !12
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !12
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !12
  store ptr %tmp.i7.i, ptr %this.addr.i15.i, align 4
  %this1.i16.i = load ptr, ptr %this.addr.i15.i, align 4
  store ptr %this1.i16.i, ptr %this.addr.i20.i, align 4
  %this1.i21.i = load ptr, ptr %this.addr.i20.i, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) poison, ptr %this1.i21.i, align 4
  %9 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !12
  %10 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !12
  %11 = load i32, ptr %range.addr.i4.i, align 4, !noalias !12
  %12 = load i32, ptr %index.addr.i5.i, align 4, !noalias !12
  %13 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !12
  %14 = call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 %10, i32 %9, i32 %11, i32 %12, ptr %13)
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %14, ptr %tmp.i7.i, align 4, !noalias !12
  %15 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %tmp.i7.i, align 4, !noalias !12
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i7.i, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %15, ptr %__counter_handle.i.i, align 4, !noalias !12
  store ptr @_ZL5draws, ptr %this.addr.i17.i, align 4
  store ptr %tmp.i7.i, ptr %other.addr.i18.i, align 4
  %this1.i19.i = load ptr, ptr %this.addr.i17.i, align 4
  %16 = load ptr, ptr %other.addr.i18.i, align 4
  store ptr %this1.i19.i, ptr %this.addr.i22.i, align 4
  store ptr %16, ptr %other.addr.i23.i, align 4
  %this1.i24.i = load ptr, ptr %this.addr.i22.i, align 4
  %17 = load ptr, ptr %other.addr.i23.i, align 4, !nonnull !10, !align !11
  %18 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %17, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %18, ptr %this1.i24.i, align 4
  %19 = load ptr, ptr %other.addr.i23.i, align 4, !nonnull !10, !align !11
  %__counter_handle.i25.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %19, i32 0, i32 1
  %20 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %__counter_handle.i25.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i24.i, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %20, ptr %__counter_handle3.i.i, align 4
  %View.cb_h.i.i = call target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32 0, i32 0, i32 1, i32 0, ptr @View.str)
  store target("dx.CBuffer", %__cblayout_View) %View.cb_h.i.i, ptr @View.cb, align 4
  %21 = call i32 @llvm.dx.thread.id(i32 0)
  %22 = insertelement <3 x i32> poison, i32 %21, i64 0
  %23 = call i32 @llvm.dx.thread.id(i32 1)
  %24 = insertelement <3 x i32> %22, i32 %23, i64 1
  %25 = call i32 @llvm.dx.thread.id(i32 2)
  %26 = insertelement <3 x i32> %24, i32 %25, i64 2
  %27 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %26, ptr %id.addr.i, align 16
  store i32 %27, ptr %lane.addr.i, align 4
  store <2 x i32> <i32 -1, i32 0>, ptr %item.i, align 8
  %28 = load <3 x i32>, ptr %id.addr.i, align 16
  %29 = extractelement <3 x i32> %28, i32 0
  %30 = load i32, ptr addrspace(2) @count, align 4
  %cmp.i = icmp ult i32 %29, %30
  br i1 %cmp.i, label %if.then.i, label %if.end41.i

if.then.i:                                        ; preds = %entry
  %31 = load <3 x i32>, ptr %id.addr.i, align 16
  %32 = extractelement <3 x i32> %31, i32 0
  store ptr @_ZL9instances, ptr %this.addr.i, align 4
  store i32 %32, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %33 = load target("dx.RawBuffer", %struct.Instance, 0, 0), ptr %this1.i, align 4
  %34 = load i32, ptr %Index.addr.i, align 4
  %35 = call noundef nonnull align 1 dereferenceable(72) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Instances_0_0t(target("dx.RawBuffer", %struct.Instance, 0, 0) %33, i32 %34)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %it.i, ptr align 1 %35, i32 72, i1 false)
  %sphere.i = getelementptr inbounds nuw %struct.Instance, ptr %it.i, i32 0, i32 1
  %36 = load <4 x float>, ptr %sphere.i, align 1
  %37 = shufflevector <4 x float> %36, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext.i = extractelement <3 x float> %37, i64 0
  %vecinit.i = insertelement <4 x float> poison, float %vecext.i, i32 0
  %sphere1.i = getelementptr inbounds nuw %struct.Instance, ptr %it.i, i32 0, i32 1
  %38 = load <4 x float>, ptr %sphere1.i, align 1
  %39 = shufflevector <4 x float> %38, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext2.i = extractelement <3 x float> %39, i64 1
  %vecinit3.i = insertelement <4 x float> %vecinit.i, float %vecext2.i, i32 1
  %sphere4.i = getelementptr inbounds nuw %struct.Instance, ptr %it.i, i32 0, i32 1
  %40 = load <4 x float>, ptr %sphere4.i, align 1
  %41 = shufflevector <4 x float> %40, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext5.i = extractelement <3 x float> %41, i64 2
  %vecinit6.i = insertelement <4 x float> %vecinit3.i, float %vecext5.i, i32 2
  %vecinit7.i = insertelement <4 x float> %vecinit6.i, float 1.000000e+00, i32 3
  store <4 x float> %vecinit7.i, ptr %local.i, align 16
  %42 = load <4 x float>, ptr %it.i, align 1
  %43 = load <4 x float>, ptr %local.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %42, <4 x float> %43)
  %vecinit8.i = insertelement <3 x float> poison, float %hlsl.dot.i, i32 0
  %arrayidx10.i = getelementptr inbounds [3 x <4 x float>], ptr %it.i, i32 0, i32 1
  %44 = load <4 x float>, ptr %arrayidx10.i, align 1
  %45 = load <4 x float>, ptr %local.i, align 16
  %hlsl.dot11.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %44, <4 x float> %45)
  %vecinit12.i = insertelement <3 x float> %vecinit8.i, float %hlsl.dot11.i, i32 1
  %arrayidx14.i = getelementptr inbounds [3 x <4 x float>], ptr %it.i, i32 0, i32 2
  %46 = load <4 x float>, ptr %arrayidx14.i, align 1
  %47 = load <4 x float>, ptr %local.i, align 16
  %hlsl.dot15.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %46, <4 x float> %47)
  %vecinit16.i = insertelement <3 x float> %vecinit12.i, float %hlsl.dot15.i, i32 2
  store <3 x float> %vecinit16.i, ptr %centre.i, align 16
  %sphere17.i = getelementptr inbounds nuw %struct.Instance, ptr %it.i, i32 0, i32 1
  %48 = load <4 x float>, ptr %sphere17.i, align 1
  %49 = extractelement <4 x float> %48, i32 3
  %50 = load <4 x float>, ptr %it.i, align 1
  %51 = shufflevector <4 x float> %50, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %51, ptr %v.addr.i4, align 16
  %52 = load <3 x float>, ptr %v.addr.i4, align 16
  %53 = load <3 x float>, ptr %v.addr.i4, align 16
  %hlsl.dot.i5 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %52, <3 x float> %53)
  %54 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i5)
  %arrayidx22.i = getelementptr inbounds [3 x <4 x float>], ptr %it.i, i32 0, i32 1
  %55 = load <4 x float>, ptr %arrayidx22.i, align 1
  %56 = shufflevector <4 x float> %55, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %56, ptr %v.addr.i2, align 16
  %57 = load <3 x float>, ptr %v.addr.i2, align 16
  %58 = load <3 x float>, ptr %v.addr.i2, align 16
  %hlsl.dot.i3 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %57, <3 x float> %58)
  %59 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i3)
  %arrayidx25.i = getelementptr inbounds [3 x <4 x float>], ptr %it.i, i32 0, i32 2
  %60 = load <4 x float>, ptr %arrayidx25.i, align 1
  %61 = shufflevector <4 x float> %60, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %61, ptr %v.addr.i, align 16
  %62 = load <3 x float>, ptr %v.addr.i, align 16
  %63 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i1 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %62, <3 x float> %63)
  %64 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i1)
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %59, float %64)
  %elt.max27.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %54, float %elt.max.i)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %49, %elt.max27.i
  store float %mul.i, ptr %radius.i, align 4
  %flags.i = getelementptr inbounds nuw %struct.Instance, ptr %it.i, i32 0, i32 3
  %65 = load i32, ptr %flags.i, align 1
  %and.i = and i32 %65, 1
  %tobool.i = icmp ne i32 %and.i, 0
  br i1 %tobool.i, label %if.then29.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %if.then.i
  %66 = load <3 x float>, ptr %centre.i, align 16
  %67 = load float, ptr %radius.i, align 4
  store <3 x float> %66, ptr %centre.addr.i.i, align 16
  store float %67, ptr %radius.addr.i.i, align 4
  store i32 0, ptr %i.i.i, align 4
  br label %for.cond.i.i

for.cond.i.i:                                     ; preds = %if.end.i.i, %lor.lhs.false.i
  %68 = load i32, ptr %i.i.i, align 4
  %cmp.i.i = icmp slt i32 %68, 6
  br i1 %cmp.i.i, label %for.body.i.i, label %for.end.i.i

for.body.i.i:                                     ; preds = %for.cond.i.i
  %69 = load i32, ptr %i.i.i, align 4
  %arrayidx.i.i = getelementptr inbounds [6 x <4 x float>], ptr addrspace(2) @planes, i32 0, i32 %69
  %70 = load <4 x float>, ptr addrspace(2) %arrayidx.i.i, align 16
  %71 = load <3 x float>, ptr %centre.addr.i.i, align 16
  %vecext.i.i = extractelement <3 x float> %71, i64 0
  %vecinit.i.i = insertelement <4 x float> poison, float %vecext.i.i, i32 0
  %72 = load <3 x float>, ptr %centre.addr.i.i, align 16
  %vecext1.i.i = extractelement <3 x float> %72, i64 1
  %vecinit2.i.i = insertelement <4 x float> %vecinit.i.i, float %vecext1.i.i, i32 1
  %73 = load <3 x float>, ptr %centre.addr.i.i, align 16
  %vecext3.i.i = extractelement <3 x float> %73, i64 2
  %vecinit4.i.i = insertelement <4 x float> %vecinit2.i.i, float %vecext3.i.i, i32 2
  %vecinit5.i.i = insertelement <4 x float> %vecinit4.i.i, float 1.000000e+00, i32 3
  %hlsl.dot.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %70, <4 x float> %vecinit5.i.i)
  %74 = load float, ptr %radius.addr.i.i, align 4
  %fneg.i.i = fneg reassoc nnan ninf nsz arcp afn float %74
  %cmp6.i.i = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot.i.i, %fneg.i.i
  br i1 %cmp6.i.i, label %if.then.i.i, label %if.end.i.i

if.then.i.i:                                      ; preds = %for.body.i.i
  store i1 false, ptr %retval.i.i, align 4
  br label %_Z6insideDv3_ff.exit.i

if.end.i.i:                                       ; preds = %for.body.i.i
  %75 = load i32, ptr %i.i.i, align 4
  %inc.i.i = add nsw i32 %75, 1
  store i32 %inc.i.i, ptr %i.i.i, align 4
  br label %for.cond.i.i, !llvm.loop !5

for.end.i.i:                                      ; preds = %for.cond.i.i
  store i1 true, ptr %retval.i.i, align 4
  br label %_Z6insideDv3_ff.exit.i

_Z6insideDv3_ff.exit.i:                           ; preds = %for.end.i.i, %if.then.i.i
  %76 = load i1, ptr %retval.i.i, align 4
  br i1 %76, label %if.then29.i, label %if.end.i

if.then29.i:                                      ; preds = %_Z6insideDv3_ff.exit.i, %if.then.i
  %77 = load <3 x float>, ptr %centre.i, align 16
  %78 = load <4 x float>, ptr addrspace(2) @eye, align 16
  %79 = shufflevector <4 x float> %78, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %77, ptr %p.addr.i, align 16
  store <3 x float> %79, ptr %q.addr.i, align 16
  %80 = load <3 x float>, ptr %p.addr.i, align 16
  %81 = load <3 x float>, ptr %q.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %80, %81
  store <3 x float> %sub.i, ptr %v.addr.i.i, align 16
  %82 = load <3 x float>, ptr %v.addr.i.i, align 16
  %83 = load <3 x float>, ptr %v.addr.i.i, align 16
  %hlsl.dot.i.i6 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %82, <3 x float> %83)
  %84 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i6)
  store float %84, ptr %away.i, align 4
  %85 = load float, ptr %radius.i, align 4
  %86 = load float, ptr %away.i, align 4
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %85, %86
  %splat.splatinsert.i = insertelement <4 x float> poison, float %div.i, i64 0
  %splat.splat.i = shufflevector <4 x float> %splat.splatinsert.i, <4 x float> poison, <4 x i32> zeroinitializer
  %87 = load <4 x float>, ptr addrspace(2) @detail, align 16
  %cmp31.i = fcmp reassoc nnan ninf nsz arcp afn olt <4 x float> %splat.splat.i, %87
  %sext.i = sext <4 x i1> %cmp31.i to <4 x i32>
  %hlsl.dot32.i = call i32 @llvm.dx.udot.v4i32(<4 x i32> %sext.i, <4 x i32> splat (i32 1))
  store i32 %hlsl.dot32.i, ptr %level.i, align 4
  %flags33.i = getelementptr inbounds nuw %struct.Instance, ptr %it.i, i32 0, i32 3
  %88 = load i32, ptr %flags33.i, align 1
  %and34.i = and i32 %88, 2
  %tobool35.i = icmp ne i32 %and34.i, 0
  br i1 %tobool35.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %if.then29.i
  %89 = load float, ptr %away.i, align 4
  store float %89, ptr %v.addr.i7, align 4
  %90 = load i32, ptr %v.addr.i7, align 4
  %not.i = xor i32 %90, -1
  br label %cond.end.i

cond.false.i:                                     ; preds = %if.then29.i
  %91 = load float, ptr %away.i, align 4
  store float %91, ptr %v.addr.i8, align 4
  %92 = load i32, ptr %v.addr.i8, align 4
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %not.i, %cond.true.i ], [ %92, %cond.false.i ]
  %vecinit38.i = insertelement <2 x i32> poison, i32 %cond.i, i32 0
  %mesh.i = getelementptr inbounds nuw %struct.Instance, ptr %it.i, i32 0, i32 2
  %93 = load i32, ptr %mesh.i, align 1
  %mul39.i = mul i32 %93, 4
  %94 = load i32, ptr %level.i, align 4
  %elt.min.i = call i32 @llvm.umin.i32(i32 %94, i32 3)
  %add.i = add i32 %mul39.i, %elt.min.i
  %vecinit40.i = insertelement <2 x i32> %vecinit38.i, i32 %add.i, i32 1
  store <2 x i32> %vecinit40.i, ptr %item.i, align 8
  br label %if.end.i

if.end.i:                                         ; preds = %cond.end.i, %_Z6insideDv3_ff.exit.i
  br label %if.end41.i

if.end41.i:                                       ; preds = %if.end.i, %entry
  %95 = load <2 x i32>, ptr %item.i, align 8
  %96 = load i32, ptr %lane.addr.i, align 4
  %arrayidx42.i = getelementptr inbounds nuw [8 x <2 x i32>], ptr addrspace(3) @items, i32 0, i32 %96
  store <2 x i32> %95, ptr addrspace(3) %arrayidx42.i, align 8
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store i32 2, ptr %size.i, align 4
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.end.i, %if.end41.i
  %97 = load i32, ptr %size.i, align 4
  %cmp43.i = icmp ule i32 %97, 8
  br i1 %cmp43.i, label %for.body.i, label %for.end64.i

for.body.i:                                       ; preds = %for.cond.i
  %98 = load i32, ptr %size.i, align 4
  %div44.i = udiv i32 %98, 2
  store i32 %div44.i, ptr %gap.i, align 4
  br label %for.cond45.i

for.cond45.i:                                     ; preds = %if.end60.i, %for.body.i
  %99 = load i32, ptr %gap.i, align 4
  %cmp46.i = icmp ugt i32 %99, 0
  br i1 %cmp46.i, label %for.body47.i, label %for.end.i

for.body47.i:                                     ; preds = %for.cond45.i
  %100 = load i32, ptr %lane.addr.i, align 4
  %101 = load i32, ptr %gap.i, align 4
  %xor.i = xor i32 %100, %101
  store i32 %xor.i, ptr %other.i, align 4
  %102 = load i32, ptr %other.i, align 4
  %103 = load i32, ptr %lane.addr.i, align 4
  %cmp48.i = icmp ugt i32 %102, %103
  br i1 %cmp48.i, label %land.lhs.true.i, label %if.end60.i

land.lhs.true.i:                                  ; preds = %for.body47.i
  %104 = load i32, ptr %lane.addr.i, align 4
  %arrayidx49.i = getelementptr inbounds nuw [8 x <2 x i32>], ptr addrspace(3) @items, i32 0, i32 %104
  %105 = load <2 x i32>, ptr addrspace(3) %arrayidx49.i, align 8
  %106 = extractelement <2 x i32> %105, i32 0
  %107 = load i32, ptr %other.i, align 4
  %arrayidx50.i = getelementptr inbounds nuw [8 x <2 x i32>], ptr addrspace(3) @items, i32 0, i32 %107
  %108 = load <2 x i32>, ptr addrspace(3) %arrayidx50.i, align 8
  %109 = extractelement <2 x i32> %108, i32 0
  %cmp51.i = icmp ugt i32 %106, %109
  %110 = load i32, ptr %lane.addr.i, align 4
  %111 = load i32, ptr %size.i, align 4
  %and52.i = and i32 %110, %111
  %cmp53.i = icmp eq i32 %and52.i, 0
  %cmp54.i = icmp eq i1 %cmp51.i, %cmp53.i
  br i1 %cmp54.i, label %if.then55.i, label %if.end60.i

if.then55.i:                                      ; preds = %land.lhs.true.i
  %112 = load i32, ptr %lane.addr.i, align 4
  %arrayidx56.i = getelementptr inbounds nuw [8 x <2 x i32>], ptr addrspace(3) @items, i32 0, i32 %112
  %113 = load <2 x i32>, ptr addrspace(3) %arrayidx56.i, align 8
  store <2 x i32> %113, ptr %held.i, align 8
  %114 = load i32, ptr %other.i, align 4
  %arrayidx57.i = getelementptr inbounds nuw [8 x <2 x i32>], ptr addrspace(3) @items, i32 0, i32 %114
  %115 = load <2 x i32>, ptr addrspace(3) %arrayidx57.i, align 8
  %116 = load i32, ptr %lane.addr.i, align 4
  %arrayidx58.i = getelementptr inbounds nuw [8 x <2 x i32>], ptr addrspace(3) @items, i32 0, i32 %116
  store <2 x i32> %115, ptr addrspace(3) %arrayidx58.i, align 8
  %117 = load <2 x i32>, ptr %held.i, align 8
  %118 = load i32, ptr %other.i, align 4
  %arrayidx59.i = getelementptr inbounds nuw [8 x <2 x i32>], ptr addrspace(3) @items, i32 0, i32 %118
  store <2 x i32> %117, ptr addrspace(3) %arrayidx59.i, align 8
  br label %if.end60.i

if.end60.i:                                       ; preds = %if.then55.i, %land.lhs.true.i, %for.body47.i
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %119 = load i32, ptr %gap.i, align 4
  %div61.i = udiv i32 %119, 2
  store i32 %div61.i, ptr %gap.i, align 4
  br label %for.cond45.i, !llvm.loop !15

for.end.i:                                        ; preds = %for.cond45.i
  %120 = load i32, ptr %size.i, align 4
  %mul63.i = mul i32 %120, 2
  store i32 %mul63.i, ptr %size.i, align 4
  br label %for.cond.i, !llvm.loop !16

for.end64.i:                                      ; preds = %for.cond.i
  %121 = load i32, ptr %lane.addr.i, align 4
  %arrayidx65.i = getelementptr inbounds nuw [8 x <2 x i32>], ptr addrspace(3) @items, i32 0, i32 %121
  %122 = load <2 x i32>, ptr addrspace(3) %arrayidx65.i, align 8
  %123 = extractelement <2 x i32> %122, i32 0
  %cmp66.i = icmp ne i32 %123, -1
  br i1 %cmp66.i, label %if.then67.i, label %_Z4mainDv3_jj.exit

if.then67.i:                                      ; preds = %for.end64.i
  %124 = load i32, ptr %lane.addr.i, align 4
  %arrayidx68.i = getelementptr inbounds nuw [8 x <2 x i32>], ptr addrspace(3) @items, i32 0, i32 %124
  %125 = load <2 x i32>, ptr addrspace(3) %arrayidx68.i, align 8
  %126 = load <3 x i32>, ptr %id.addr.i, align 16
  %127 = extractelement <3 x i32> %126, i32 0
  store ptr @_ZL5draws, ptr %this.addr.i9, align 4
  store i32 %127, ptr %Index.addr.i10, align 4
  %this1.i11 = load ptr, ptr %this.addr.i9, align 4
  %128 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %this1.i11, align 4
  %129 = load i32, ptr %Index.addr.i10, align 4
  %130 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %128, i32 %129)
  store <2 x i32> %125, ptr %130, align 8
  br label %_Z4mainDv3_jj.exit

_Z4mainDv3_jj.exit:                               ; preds = %for.end64.i, %if.then67.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.udot.v4i32(<4 x i32>, <4 x i32>) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Instance, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Instances_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Instances_0_0t(target("dx.RawBuffer", %struct.Instance, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}

!0 = !{ptr @View.cb, ptr addrspace(2) @planes, ptr addrspace(2) @eye, ptr addrspace(2) @detail, ptr addrspace(2) @count}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!8}
!8 = distinct !{!8, !9, !"_ZN4hlsl16StructuredBufferI8InstanceE19__createFromBindingEjjijPKc: %agg.result"}
!9 = distinct !{!9, !"_ZN4hlsl16StructuredBufferI8InstanceE19__createFromBindingEjjijPKc"}
!10 = !{}
!11 = !{i64 4}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIDv2_jE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIDv2_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = distinct !{!15, !6}
!16 = distinct !{!16, !6}
