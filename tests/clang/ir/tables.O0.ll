; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Root = type <{ i32 }>
%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", float, 0, 0) }
%"class.hlsl::ByteAddressBuffer" = type { target("dx.RawBuffer", i8, 0, 0) }
%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", float, 0, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", float, 1, 0), target("dx.RawBuffer", float, 1, 0) }

@Root.cb = global target("dx.CBuffer", %__cblayout_Root) poison
@count = external hidden addrspace(2) global i32, align 4
@Root.str = private unnamed_addr constant [5 x i8] c"Root\00", align 1
@_ZL7weights = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"weights\00", align 1
@_ZL5bytes = internal global %"class.hlsl::ByteAddressBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"bytes\00", align 1
@outputs.str = private unnamed_addr constant [8 x i8] c"outputs\00", align 1
@layers.str = private unnamed_addr constant [7 x i8] c"layers\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Root) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Rootst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc(ptr dead_on_unwind noalias writable sret(%"class.hlsl::ByteAddressBuffer") align 4 %agg.result, i32 noundef %registerNo, i32 noundef %spaceNo, i32 noundef %range, i32 noundef %index, ptr noundef %name) #1 align 2 {
entry:
  %this.addr.i1 = alloca ptr, align 4
  %other.addr.i2 = alloca ptr, align 4
  %this.addr.i = alloca ptr, align 4
  %other.addr.i = alloca ptr, align 4
  %registerNo.addr = alloca i32, align 4
  %spaceNo.addr = alloca i32, align 4
  %range.addr = alloca i32, align 4
  %index.addr = alloca i32, align 4
  %name.addr = alloca ptr, align 4
  %tmp = alloca %"class.hlsl::ByteAddressBuffer", align 4
  store i32 %registerNo, ptr %registerNo.addr, align 4
  store i32 %spaceNo, ptr %spaceNo.addr, align 4
  store i32 %range, ptr %range.addr, align 4
  store i32 %index, ptr %index.addr, align 4
  store ptr %name, ptr %name.addr, align 4
  %0 = load i32, ptr %registerNo.addr, align 4
  %1 = load i32, ptr %spaceNo.addr, align 4
  %2 = load i32, ptr %range.addr, align 4
  %3 = load i32, ptr %index.addr, align 4
  %4 = load ptr, ptr %name.addr, align 4
  %5 = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  %__handle = getelementptr inbounds nuw %"class.hlsl::ByteAddressBuffer", ptr %tmp, i32 0, i32 0
  store target("dx.RawBuffer", i8, 0, 0) %5, ptr %__handle, align 4
  store ptr %agg.result, ptr %this.addr.i, align 4
  store ptr %tmp, ptr %other.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %6 = load ptr, ptr %other.addr.i, align 4
  store ptr %this1.i, ptr %this.addr.i1, align 4
  store ptr %6, ptr %other.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %7 = load ptr, ptr %other.addr.i2, align 4, !nonnull !14, !align !15
  %8 = load target("dx.RawBuffer", i8, 0, 0), ptr %7, align 4
  store target("dx.RawBuffer", i8, 0, 0) %8, ptr %this1.i3, align 4
  ret void
}

; Function Attrs: convergent noinline norecurse optnone
define void @main() #2 {
entry:
  %this.addr.i17.i = alloca ptr, align 4
  %other.addr.i18.i = alloca ptr, align 4
  %this.addr.i14.i = alloca ptr, align 4
  %other.addr.i15.i = alloca ptr, align 4
  %this.addr.i11.i = alloca ptr, align 4
  %other.addr.i12.i = alloca ptr, align 4
  %this.addr.i9.i = alloca ptr, align 4
  %this.addr.i7.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %registerNo.addr.i1.i = alloca i32, align 4
  %spaceNo.addr.i2.i = alloca i32, align 4
  %range.addr.i3.i = alloca i32, align 4
  %index.addr.i4.i = alloca i32, align 4
  %name.addr.i5.i = alloca ptr, align 4
  %tmp.i6.i = alloca %"class.hlsl::ByteAddressBuffer", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %tmp.i.i = alloca %"class.hlsl::StructuredBuffer", align 4
  %this.addr.i58 = alloca ptr, align 4
  %other.addr.i59 = alloca ptr, align 4
  %this.addr.i56 = alloca ptr, align 4
  %this.addr.i53 = alloca ptr, align 4
  %other.addr.i54 = alloca ptr, align 4
  %this.addr.i51 = alloca ptr, align 4
  %this.addr.i46 = alloca ptr, align 4
  %other.addr.i47 = alloca ptr, align 4
  %this.addr.i42 = alloca ptr, align 4
  %other.addr.i43 = alloca ptr, align 4
  %this.addr.i40 = alloca ptr, align 4
  %this.addr.i38 = alloca ptr, align 4
  %this.addr.i35 = alloca ptr, align 4
  %other.addr.i36 = alloca ptr, align 4
  %this.addr.i33 = alloca ptr, align 4
  %other.addr.i = alloca ptr, align 4
  %this.addr.i31 = alloca ptr, align 4
  %this.addr.i29 = alloca ptr, align 4
  %this.addr.i26 = alloca ptr, align 4
  %Index.addr.i27 = alloca i32, align 4
  %result.ptr.i19 = alloca ptr, align 4
  %registerNo.addr.i20 = alloca i32, align 4
  %spaceNo.addr.i21 = alloca i32, align 4
  %range.addr.i22 = alloca i32, align 4
  %index.addr.i23 = alloca i32, align 4
  %name.addr.i24 = alloca ptr, align 4
  %tmp.i25 = alloca %"class.hlsl::Buffer", align 4
  %this.addr.i16 = alloca ptr, align 4
  %Index.addr.i17 = alloca i32, align 4
  %this.addr.i13 = alloca ptr, align 4
  %Index.addr.i14 = alloca i32, align 4
  %result.ptr.i4 = alloca ptr, align 4
  %registerNo.addr.i5 = alloca i32, align 4
  %spaceNo.addr.i6 = alloca i32, align 4
  %range.addr.i7 = alloca i32, align 4
  %index.addr.i8 = alloca i32, align 4
  %name.addr.i9 = alloca ptr, align 4
  %counterOrderId.addr.i10 = alloca i32, align 4
  %tmp.i11 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %result.ptr.i = alloca ptr, align 4
  %registerNo.addr.i = alloca i32, align 4
  %spaceNo.addr.i = alloca i32, align 4
  %range.addr.i = alloca i32, align 4
  %index.addr.i = alloca i32, align 4
  %name.addr.i = alloca ptr, align 4
  %counterOrderId.addr.i = alloca i32, align 4
  %tmp.i3 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %this.addr.i1 = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %dim.addr.i = alloca ptr, align 4
  %i.addr.i = alloca i32, align 4
  %group.addr.i = alloca <3 x i32>, align 16
  %size.i = alloca i32, align 4
  %tmp.i = alloca i32, align 4
  %k.i = alloca i32, align 4
  %tmp1.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %tmp4.i = alloca %"class.hlsl::Buffer", align 4
  %tmp6.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %Root.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Root) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Rootst(i32 0, i32 0, i32 1, i32 0, ptr @Root.str)
  store target("dx.CBuffer", %__cblayout_Root) %Root.cb_h.i.i, ptr @Root.cb, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  store ptr @_ZL7weights, ptr %result.ptr.i.i, align 4, !noalias !16
  store i32 4, ptr %registerNo.addr.i.i, align 4, !noalias !16
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !16
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !16
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !16
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !16
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i9.i, align 4
  %this1.i10.i = load ptr, ptr %this.addr.i9.i, align 4
  store target("dx.RawBuffer", float, 0, 0) poison, ptr %this1.i10.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !16
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !16
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !16
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !16
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !16
  %5 = call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", float, 0, 0) %5, ptr %tmp.i.i, align 4, !noalias !16
  store ptr @_ZL7weights, ptr %this.addr.i7.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i8.i = load ptr, ptr %this.addr.i7.i, align 4
  %6 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i8.i, ptr %this.addr.i11.i, align 4
  store ptr %6, ptr %other.addr.i12.i, align 4
  %this1.i13.i = load ptr, ptr %this.addr.i11.i, align 4
  %7 = load ptr, ptr %other.addr.i12.i, align 4, !nonnull !14, !align !15
  %8 = load target("dx.RawBuffer", float, 0, 0), ptr %7, align 4
  store target("dx.RawBuffer", float, 0, 0) %8, ptr %this1.i13.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !19)
  store i32 5, ptr %registerNo.addr.i1.i, align 4, !noalias !19
  store i32 0, ptr %spaceNo.addr.i2.i, align 4, !noalias !19
  store i32 1, ptr %range.addr.i3.i, align 4, !noalias !19
  store i32 0, ptr %index.addr.i4.i, align 4, !noalias !19
  store ptr @.str.2, ptr %name.addr.i5.i, align 4, !noalias !19
  %9 = load i32, ptr %registerNo.addr.i1.i, align 4, !noalias !19
  %10 = load i32, ptr %spaceNo.addr.i2.i, align 4, !noalias !19
  %11 = load i32, ptr %range.addr.i3.i, align 4, !noalias !19
  %12 = load i32, ptr %index.addr.i4.i, align 4, !noalias !19
  %13 = load ptr, ptr %name.addr.i5.i, align 4, !noalias !19
  %14 = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 %10, i32 %9, i32 %11, i32 %12, ptr %13)
  store target("dx.RawBuffer", i8, 0, 0) %14, ptr %tmp.i6.i, align 4, !noalias !19
  store ptr @_ZL5bytes, ptr %this.addr.i14.i, align 4
  store ptr %tmp.i6.i, ptr %other.addr.i15.i, align 4
  %this1.i16.i = load ptr, ptr %this.addr.i14.i, align 4
  %15 = load ptr, ptr %other.addr.i15.i, align 4
  store ptr %this1.i16.i, ptr %this.addr.i17.i, align 4
  store ptr %15, ptr %other.addr.i18.i, align 4
  %this1.i19.i = load ptr, ptr %this.addr.i17.i, align 4
  %16 = load ptr, ptr %other.addr.i18.i, align 4, !nonnull !14, !align !15
  %17 = load target("dx.RawBuffer", i8, 0, 0), ptr %16, align 4
  store target("dx.RawBuffer", i8, 0, 0) %17, ptr %this1.i19.i, align 4
  %18 = call i32 @llvm.dx.flattened.thread.id.in.group()
  %19 = call i32 @llvm.dx.group.id(i32 0)
  %20 = insertelement <3 x i32> poison, i32 %19, i64 0
  %21 = call i32 @llvm.dx.group.id(i32 1)
  %22 = insertelement <3 x i32> %20, i32 %21, i64 1
  %23 = call i32 @llvm.dx.group.id(i32 2)
  %24 = insertelement <3 x i32> %22, i32 %23, i64 2
  store i32 %18, ptr %i.addr.i, align 4
  store <3 x i32> %24, ptr %group.addr.i, align 16
  call void @llvm.experimental.noalias.scope.decl(metadata !22)
  store ptr @_ZL5bytes, ptr %this.addr.i, align 4, !noalias !22
  store ptr %tmp.i, ptr %dim.addr.i, align 4, !noalias !22
  %this1.i = load ptr, ptr %this.addr.i, align 4, !noalias !22
  %25 = load target("dx.RawBuffer", i8, 0, 0), ptr %this1.i, align 4
  %26 = load ptr, ptr %dim.addr.i, align 4, !noalias !22, !nonnull !14, !align !15
  %27 = call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i8_0_0t(target("dx.RawBuffer", i8, 0, 0) %25)
  store i32 %27, ptr %26, align 4
  %28 = load i32, ptr %tmp.i, align 4
  store i32 %28, ptr %size.i, align 4
  store i32 0, ptr %k.i, align 4
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.body.i, %entry
  %29 = load i32, ptr %k.i, align 4
  %30 = load i32, ptr addrspace(2) @count, align 4
  %cmp.i = icmp ult i32 %29, %30
  br i1 %cmp.i, label %for.body.i, label %for.end.i

for.body.i:                                       ; preds = %for.cond.i
  %31 = load i32, ptr %k.i, align 4
  store ptr @_ZL7weights, ptr %this.addr.i1, align 4
  store i32 %31, ptr %Index.addr.i, align 4
  %this1.i2 = load ptr, ptr %this.addr.i1, align 4
  %32 = load target("dx.RawBuffer", float, 0, 0), ptr %this1.i2, align 4
  %33 = load i32, ptr %Index.addr.i, align 4
  %34 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t(target("dx.RawBuffer", float, 0, 0) %32, i32 %33)
  %35 = load float, ptr %34, align 4
  %36 = load i32, ptr %size.i, align 4
  %conv.i = uitofp i32 %36 to float
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %35, %conv.i
  %37 = load i32, ptr %k.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !25)
  store ptr %tmp1.i, ptr %result.ptr.i, align 4, !noalias !25
  store i32 2, ptr %registerNo.addr.i, align 4, !noalias !25
  store i32 2, ptr %spaceNo.addr.i, align 4, !noalias !25
  store i32 -1, ptr %range.addr.i, align 4, !noalias !25
  store i32 %37, ptr %index.addr.i, align 4, !noalias !25
  store ptr @outputs.str, ptr %name.addr.i, align 4, !noalias !25
  store i32 0, ptr %counterOrderId.addr.i, align 4, !noalias !25
  store ptr %tmp.i3, ptr %this.addr.i31, align 4
  %this1.i32 = load ptr, ptr %this.addr.i31, align 4
  store ptr %this1.i32, ptr %this.addr.i38, align 4
  %this1.i39 = load ptr, ptr %this.addr.i38, align 4
  store target("dx.RawBuffer", float, 1, 0) poison, ptr %this1.i39, align 4
  %38 = load i32, ptr %registerNo.addr.i, align 4, !noalias !25
  %39 = load i32, ptr %spaceNo.addr.i, align 4, !noalias !25
  %40 = load i32, ptr %range.addr.i, align 4, !noalias !25
  %41 = load i32, ptr %index.addr.i, align 4, !noalias !25
  %42 = load ptr, ptr %name.addr.i, align 4, !noalias !25
  %43 = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 %39, i32 %38, i32 %40, i32 %41, ptr %42)
  store target("dx.RawBuffer", float, 1, 0) %43, ptr %tmp.i3, align 4, !noalias !25
  %44 = load target("dx.RawBuffer", float, 1, 0), ptr %tmp.i3, align 4, !noalias !25
  %__counter_handle.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i3, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %44, ptr %__counter_handle.i, align 4, !noalias !25
  store ptr %tmp1.i, ptr %this.addr.i35, align 4
  store ptr %tmp.i3, ptr %other.addr.i36, align 4
  %this1.i37 = load ptr, ptr %this.addr.i35, align 4
  %45 = load ptr, ptr %other.addr.i36, align 4
  store ptr %this1.i37, ptr %this.addr.i42, align 4
  store ptr %45, ptr %other.addr.i43, align 4
  %this1.i44 = load ptr, ptr %this.addr.i42, align 4
  %46 = load ptr, ptr %other.addr.i43, align 4, !nonnull !14, !align !15
  %47 = load target("dx.RawBuffer", float, 1, 0), ptr %46, align 4
  store target("dx.RawBuffer", float, 1, 0) %47, ptr %this1.i44, align 4
  %48 = load ptr, ptr %other.addr.i43, align 4, !nonnull !14, !align !15
  %__counter_handle.i45 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %48, i32 0, i32 1
  %49 = load target("dx.RawBuffer", float, 1, 0), ptr %__counter_handle.i45, align 4
  %__counter_handle3.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i44, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %49, ptr %__counter_handle3.i, align 4
  %50 = load i32, ptr %i.addr.i, align 4
  store ptr %tmp1.i, ptr %this.addr.i13, align 4
  store i32 %50, ptr %Index.addr.i14, align 4
  %this1.i15 = load ptr, ptr %this.addr.i13, align 4
  %51 = load target("dx.RawBuffer", float, 1, 0), ptr %this1.i15, align 4
  %52 = load i32, ptr %Index.addr.i14, align 4
  %53 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %51, i32 %52)
  store float %mul.i, ptr %53, align 4
  %54 = load i32, ptr %k.i, align 4
  %inc.i = add i32 %54, 1
  store i32 %inc.i, ptr %k.i, align 4
  br label %for.cond.i, !llvm.loop !28

for.end.i:                                        ; preds = %for.cond.i
  %55 = load i32, ptr %i.addr.i, align 4
  %cmp3.i = icmp ult i32 %55, 3
  br i1 %cmp3.i, label %if.then.i, label %_Z4mainjDv3_j.exit, !hlsl.controlflow.hint !31

if.then.i:                                        ; preds = %for.end.i
  %56 = load i32, ptr %i.addr.i, align 4
  %57 = call i32 @llvm.dx.resource.nonuniformindex(i32 %56)
  %58 = add i32 %57, 3
  call void @llvm.experimental.noalias.scope.decl(metadata !32)
  store ptr %tmp4.i, ptr %result.ptr.i19, align 4, !noalias !32
  store i32 0, ptr %registerNo.addr.i20, align 4, !noalias !32
  store i32 1, ptr %spaceNo.addr.i21, align 4, !noalias !32
  store i32 6, ptr %range.addr.i22, align 4, !noalias !32
  store i32 %58, ptr %index.addr.i23, align 4, !noalias !32
  store ptr @layers.str, ptr %name.addr.i24, align 4, !noalias !32
  store ptr %tmp.i25, ptr %this.addr.i51, align 4
  %this1.i52 = load ptr, ptr %this.addr.i51, align 4
  store ptr %this1.i52, ptr %this.addr.i56, align 4
  %this1.i57 = load ptr, ptr %this.addr.i56, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) poison, ptr %this1.i57, align 4
  %59 = load i32, ptr %registerNo.addr.i20, align 4, !noalias !32
  %60 = load i32, ptr %spaceNo.addr.i21, align 4, !noalias !32
  %61 = load i32, ptr %range.addr.i22, align 4, !noalias !32
  %62 = load i32, ptr %index.addr.i23, align 4, !noalias !32
  %63 = load ptr, ptr %name.addr.i24, align 4, !noalias !32
  %64 = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32 %60, i32 %59, i32 %61, i32 %62, ptr %63)
  store target("dx.TypedBuffer", float, 0, 0, 0) %64, ptr %tmp.i25, align 4, !noalias !32
  store ptr %tmp4.i, ptr %this.addr.i53, align 4
  store ptr %tmp.i25, ptr %other.addr.i54, align 4
  %this1.i55 = load ptr, ptr %this.addr.i53, align 4
  %65 = load ptr, ptr %other.addr.i54, align 4
  store ptr %this1.i55, ptr %this.addr.i58, align 4
  store ptr %65, ptr %other.addr.i59, align 4
  %this1.i60 = load ptr, ptr %this.addr.i58, align 4
  %66 = load ptr, ptr %other.addr.i59, align 4, !nonnull !14, !align !15
  %67 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %66, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) %67, ptr %this1.i60, align 4
  store ptr %tmp4.i, ptr %this.addr.i26, align 4
  store i32 0, ptr %Index.addr.i27, align 4
  %this1.i28 = load ptr, ptr %this.addr.i26, align 4
  %68 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %this1.i28, align 4
  %69 = load i32, ptr %Index.addr.i27, align 4
  %70 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t(target("dx.TypedBuffer", float, 0, 0, 0) %68, i32 %69)
  %71 = load float, ptr %70, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !35)
  store ptr %tmp6.i, ptr %result.ptr.i4, align 4, !noalias !35
  store i32 2, ptr %registerNo.addr.i5, align 4, !noalias !35
  store i32 2, ptr %spaceNo.addr.i6, align 4, !noalias !35
  store i32 -1, ptr %range.addr.i7, align 4, !noalias !35
  store i32 1, ptr %index.addr.i8, align 4, !noalias !35
  store ptr @outputs.str, ptr %name.addr.i9, align 4, !noalias !35
  store i32 0, ptr %counterOrderId.addr.i10, align 4, !noalias !35
  store ptr %tmp.i11, ptr %this.addr.i29, align 4
  %this1.i30 = load ptr, ptr %this.addr.i29, align 4
  store ptr %this1.i30, ptr %this.addr.i40, align 4
  %this1.i41 = load ptr, ptr %this.addr.i40, align 4
  store target("dx.RawBuffer", float, 1, 0) poison, ptr %this1.i41, align 4
  %72 = load i32, ptr %registerNo.addr.i5, align 4, !noalias !35
  %73 = load i32, ptr %spaceNo.addr.i6, align 4, !noalias !35
  %74 = load i32, ptr %range.addr.i7, align 4, !noalias !35
  %75 = load i32, ptr %index.addr.i8, align 4, !noalias !35
  %76 = load ptr, ptr %name.addr.i9, align 4, !noalias !35
  %77 = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 %73, i32 %72, i32 %74, i32 %75, ptr %76)
  store target("dx.RawBuffer", float, 1, 0) %77, ptr %tmp.i11, align 4, !noalias !35
  %78 = load target("dx.RawBuffer", float, 1, 0), ptr %tmp.i11, align 4, !noalias !35
  %__counter_handle.i12 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i11, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %78, ptr %__counter_handle.i12, align 4, !noalias !35
  store ptr %tmp6.i, ptr %this.addr.i33, align 4
  store ptr %tmp.i11, ptr %other.addr.i, align 4
  %this1.i34 = load ptr, ptr %this.addr.i33, align 4
  %79 = load ptr, ptr %other.addr.i, align 4
  store ptr %this1.i34, ptr %this.addr.i46, align 4
  store ptr %79, ptr %other.addr.i47, align 4
  %this1.i48 = load ptr, ptr %this.addr.i46, align 4
  %80 = load ptr, ptr %other.addr.i47, align 4, !nonnull !14, !align !15
  %81 = load target("dx.RawBuffer", float, 1, 0), ptr %80, align 4
  store target("dx.RawBuffer", float, 1, 0) %81, ptr %this1.i48, align 4
  %82 = load ptr, ptr %other.addr.i47, align 4, !nonnull !14, !align !15
  %__counter_handle.i49 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %82, i32 0, i32 1
  %83 = load target("dx.RawBuffer", float, 1, 0), ptr %__counter_handle.i49, align 4
  %__counter_handle3.i50 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i48, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %83, ptr %__counter_handle3.i50, align 4
  %84 = load i32, ptr %i.addr.i, align 4
  store ptr %tmp6.i, ptr %this.addr.i16, align 4
  store i32 %84, ptr %Index.addr.i17, align 4
  %this1.i18 = load ptr, ptr %this.addr.i16, align 4
  %85 = load target("dx.RawBuffer", float, 1, 0), ptr %this1.i18, align 4
  %86 = load i32, ptr %Index.addr.i17, align 4
  %87 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %85, i32 %86)
  store float %71, ptr %87, align 4
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %for.end.i, %if.then.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #3

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_ZN4hlsl17ByteAddressBuffer13GetDimensionsERj(ptr noundef nonnull align 4 dereferenceable(4) %this, ptr noalias noundef nonnull align 4 dereferenceable(4) %dim) #1 align 2 {
entry:
  %this.addr = alloca ptr, align 4
  %dim.addr = alloca ptr, align 4
  store ptr %this, ptr %this.addr, align 4
  store ptr %dim, ptr %dim.addr, align 4
  %this1 = load ptr, ptr %this.addr, align 4
  %__handle = getelementptr inbounds nuw %"class.hlsl::ByteAddressBuffer", ptr %this1, i32 0, i32 0
  %0 = load target("dx.RawBuffer", i8, 0, 0), ptr %__handle, align 4
  %1 = load ptr, ptr %dim.addr, align 4, !nonnull !14, !align !15
  %2 = call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i8_0_0t(target("dx.RawBuffer", i8, 0, 0) %0)
  store i32 %2, ptr %1, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.resource.nonuniformindex(i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i8_0_0t(target("dx.RawBuffer", i8, 0, 0)) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t(target("dx.RawBuffer", float, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t(target("dx.TypedBuffer", float, 0, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "hlsl.wavesize"="32,0,0" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!dx.rootsignatures = !{!1}
!llvm.module.flags = !{!11}
!dx.valver = !{!12}
!llvm.ident = !{!13}

!0 = !{ptr @Root.cb, ptr addrspace(2) @count}
!1 = !{ptr @main, !2, i32 2}
!2 = !{!3, !4, !5, !6, !7}
!3 = !{!"RootFlags", i32 1024}
!4 = !{!"RootConstants", i32 0, i32 0, i32 0, i32 1}
!5 = !{!"RootSRV", i32 0, i32 4, i32 0, i32 8}
!6 = !{!"StaticSampler", i32 85, i32 1, i32 1, i32 1, float 5.000000e-01, i32 16, i32 4, i32 2, float 0.000000e+00, float 0x47EFFFFFE0000000, i32 1, i32 0, i32 0, i32 0}
!7 = !{!"DescriptorTable", i32 0, !8, !9, !10}
!8 = !{!"SRV", i32 1, i32 5, i32 0, i32 -1, i32 2}
!9 = !{!"SRV", i32 6, i32 0, i32 1, i32 4, i32 8}
!10 = !{!"UAV", i32 -1, i32 0, i32 2, i32 -1, i32 1}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 1, i32 8}
!13 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!14 = !{}
!15 = !{i64 4}
!16 = !{!17}
!17 = distinct !{!17, !18, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc: %agg.result"}
!18 = distinct !{!18, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc: %agg.result"}
!21 = distinct !{!21, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc"}
!22 = !{!23}
!23 = distinct !{!23, !24, !"_ZN4hlsl17ByteAddressBuffer13GetDimensionsERj: %dim"}
!24 = distinct !{!24, !"_ZN4hlsl17ByteAddressBuffer13GetDimensionsERj"}
!25 = !{!26}
!26 = distinct !{!26, !27, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!27 = distinct !{!27, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!28 = distinct !{!28, !29, !30}
!29 = !{!"llvm.loop.mustprogress"}
!30 = !{!"llvm.loop.unroll.disable"}
!31 = !{!"hlsl.controlflow.hint", i32 1}
!32 = !{!33}
!33 = distinct !{!33, !34, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc: %agg.result"}
!34 = distinct !{!34, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc"}
!35 = !{!36}
!36 = distinct !{!36, !37, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!37 = distinct !{!37, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj"}
