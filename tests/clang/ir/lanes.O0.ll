; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <8 x float>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <8 x float>, 1, 0), target("dx.RawBuffer", <8 x float>, 1, 0) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", %struct.Point, 1, 0), target("dx.RawBuffer", %struct.Point, 1, 0) }
%struct.Point = type <{ <3 x float>, [4 x i8], i32, <2 x float> }>
%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", <4 x float>, 0, 0, 0) }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", <4 x float>, 1, 0, 0) }
%__cblayout_Constants = type <{ <4 x float>, i32 }>

@_ZL7weights = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"weights\00", align 1
@_ZL4rows = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"rows\00", align 1
@_ZL6points = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"points\00", align 1
@_ZL7palette = internal global %"class.hlsl::Buffer" poison, align 4
@.str.6 = private unnamed_addr constant [8 x i8] c"palette\00", align 1
@_ZL6colors = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.8 = private unnamed_addr constant [7 x i8] c"colors\00", align 1
@Constants.cb = global target("dx.CBuffer", %__cblayout_Constants) poison
@tint = external hidden addrspace(2) global <4 x float>, align 16
@steps = external hidden addrspace(2) global i32, align 4
@Constants.str = private unnamed_addr constant [10 x i8] c"Constants\00", align 1
@tile = hidden addrspace(3) global [8 x <8 x float>] zeroinitializer, align 32

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Constants) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Constantsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
entry:
  %this.addr.i78.i = alloca ptr, align 4
  %other.addr.i79.i = alloca ptr, align 4
  %this.addr.i76.i = alloca ptr, align 4
  %this.addr.i73.i = alloca ptr, align 4
  %other.addr.i74.i = alloca ptr, align 4
  %this.addr.i71.i = alloca ptr, align 4
  %this.addr.i68.i = alloca ptr, align 4
  %other.addr.i69.i = alloca ptr, align 4
  %this.addr.i66.i = alloca ptr, align 4
  %this.addr.i63.i = alloca ptr, align 4
  %other.addr.i64.i = alloca ptr, align 4
  %this.addr.i61.i = alloca ptr, align 4
  %this.addr.i56.i = alloca ptr, align 4
  %other.addr.i57.i = alloca ptr, align 4
  %this.addr.i54.i = alloca ptr, align 4
  %this.addr.i51.i = alloca ptr, align 4
  %other.addr.i52.i = alloca ptr, align 4
  %this.addr.i49.i = alloca ptr, align 4
  %this.addr.i45.i = alloca ptr, align 4
  %other.addr.i46.i = alloca ptr, align 4
  %this.addr.i43.i = alloca ptr, align 4
  %this.addr.i40.i = alloca ptr, align 4
  %other.addr.i41.i = alloca ptr, align 4
  %this.addr.i38.i = alloca ptr, align 4
  %this.addr.i35.i = alloca ptr, align 4
  %other.addr.i36.i = alloca ptr, align 4
  %this.addr.i33.i = alloca ptr, align 4
  %this.addr.i31.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i24.i = alloca ptr, align 4
  %registerNo.addr.i25.i = alloca i32, align 4
  %spaceNo.addr.i26.i = alloca i32, align 4
  %range.addr.i27.i = alloca i32, align 4
  %index.addr.i28.i = alloca i32, align 4
  %name.addr.i29.i = alloca ptr, align 4
  %tmp.i30.i = alloca %"class.hlsl::RWBuffer", align 4
  %result.ptr.i17.i = alloca ptr, align 4
  %registerNo.addr.i18.i = alloca i32, align 4
  %spaceNo.addr.i19.i = alloca i32, align 4
  %range.addr.i20.i = alloca i32, align 4
  %index.addr.i21.i = alloca i32, align 4
  %name.addr.i22.i = alloca ptr, align 4
  %tmp.i23.i = alloca %"class.hlsl::Buffer", align 4
  %result.ptr.i8.i = alloca ptr, align 4
  %registerNo.addr.i9.i = alloca i32, align 4
  %spaceNo.addr.i10.i = alloca i32, align 4
  %range.addr.i11.i = alloca i32, align 4
  %index.addr.i12.i = alloca i32, align 4
  %name.addr.i13.i = alloca ptr, align 4
  %counterOrderId.addr.i14.i = alloca i32, align 4
  %tmp.i15.i = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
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
  %this.addr.i22 = alloca ptr, align 4
  %Index.addr.i23 = alloca i32, align 4
  %this.addr.i19 = alloca ptr, align 4
  %Index.addr.i20 = alloca i32, align 4
  %this.addr.i16 = alloca ptr, align 4
  %Index.addr.i17 = alloca i32, align 4
  %this.addr.i13 = alloca ptr, align 4
  %Index.addr.i14 = alloca i32, align 4
  %this.addr.i10 = alloca ptr, align 4
  %Index.addr.i11 = alloca i32, align 4
  %this.addr.i7 = alloca ptr, align 4
  %Index.addr.i8 = alloca i32, align 4
  %this.addr.i4 = alloca ptr, align 4
  %Index.addr.i5 = alloca i32, align 4
  %this.addr.i1 = alloca ptr, align 4
  %Index.addr.i2 = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %i.addr.i = alloca i32, align 4
  %group.addr.i = alloca <3 x i32>, align 16
  %sum.i = alloca <8 x float>, align 32
  %k.i = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL7weights, ptr %result.ptr.i.i, align 4, !noalias !4
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !4
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !4
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !4
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !4
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !4
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i33.i, align 4
  %this1.i34.i = load ptr, ptr %this.addr.i33.i, align 4
  store target("dx.RawBuffer", <8 x float>, 0, 0) poison, ptr %this1.i34.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !4
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !4
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !4
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !4
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !4
  %5 = call target("dx.RawBuffer", <8 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v8f32_0_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", <8 x float>, 0, 0) %5, ptr %tmp.i.i, align 4, !noalias !4
  store ptr @_ZL7weights, ptr %this.addr.i31.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i32.i = load ptr, ptr %this.addr.i31.i, align 4
  %6 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i32.i, ptr %this.addr.i35.i, align 4
  store ptr %6, ptr %other.addr.i36.i, align 4
  %this1.i37.i = load ptr, ptr %this.addr.i35.i, align 4
  %7 = load ptr, ptr %other.addr.i36.i, align 4, !nonnull !7, !align !8
  %8 = load target("dx.RawBuffer", <8 x float>, 0, 0), ptr %7, align 4
  store target("dx.RawBuffer", <8 x float>, 0, 0) %8, ptr %this1.i37.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4rows, ptr %result.ptr.i1.i, align 4, !noalias !9
  store i32 0, ptr %registerNo.addr.i2.i, align 4, !noalias !9
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !9
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !9
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !9
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !9
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !9
  store ptr %tmp.i7.i, ptr %this.addr.i38.i, align 4
  %this1.i39.i = load ptr, ptr %this.addr.i38.i, align 4
  store ptr %this1.i39.i, ptr %this.addr.i43.i, align 4
  %this1.i44.i = load ptr, ptr %this.addr.i43.i, align 4
  store target("dx.RawBuffer", <8 x float>, 1, 0) poison, ptr %this1.i44.i, align 4
  %9 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !9
  %10 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !9
  %11 = load i32, ptr %range.addr.i4.i, align 4, !noalias !9
  %12 = load i32, ptr %index.addr.i5.i, align 4, !noalias !9
  %13 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !9
  %14 = call target("dx.RawBuffer", <8 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v8f32_1_0t(i32 %10, i32 %9, i32 %11, i32 %12, ptr %13)
  store target("dx.RawBuffer", <8 x float>, 1, 0) %14, ptr %tmp.i7.i, align 4, !noalias !9
  %15 = load target("dx.RawBuffer", <8 x float>, 1, 0), ptr %tmp.i7.i, align 4, !noalias !9
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i7.i, i32 0, i32 1
  store target("dx.RawBuffer", <8 x float>, 1, 0) %15, ptr %__counter_handle.i.i, align 4, !noalias !9
  store ptr @_ZL4rows, ptr %this.addr.i40.i, align 4
  store ptr %tmp.i7.i, ptr %other.addr.i41.i, align 4
  %this1.i42.i = load ptr, ptr %this.addr.i40.i, align 4
  %16 = load ptr, ptr %other.addr.i41.i, align 4
  store ptr %this1.i42.i, ptr %this.addr.i45.i, align 4
  store ptr %16, ptr %other.addr.i46.i, align 4
  %this1.i47.i = load ptr, ptr %this.addr.i45.i, align 4
  %17 = load ptr, ptr %other.addr.i46.i, align 4, !nonnull !7, !align !8
  %18 = load target("dx.RawBuffer", <8 x float>, 1, 0), ptr %17, align 4
  store target("dx.RawBuffer", <8 x float>, 1, 0) %18, ptr %this1.i47.i, align 4
  %19 = load ptr, ptr %other.addr.i46.i, align 4, !nonnull !7, !align !8
  %__counter_handle.i48.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %19, i32 0, i32 1
  %20 = load target("dx.RawBuffer", <8 x float>, 1, 0), ptr %__counter_handle.i48.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i47.i, i32 0, i32 1
  store target("dx.RawBuffer", <8 x float>, 1, 0) %20, ptr %__counter_handle3.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL6points, ptr %result.ptr.i8.i, align 4, !noalias !12
  store i32 1, ptr %registerNo.addr.i9.i, align 4, !noalias !12
  store i32 0, ptr %spaceNo.addr.i10.i, align 4, !noalias !12
  store i32 1, ptr %range.addr.i11.i, align 4, !noalias !12
  store i32 0, ptr %index.addr.i12.i, align 4, !noalias !12
  store ptr @.str.4, ptr %name.addr.i13.i, align 4, !noalias !12
  store i32 1, ptr %counterOrderId.addr.i14.i, align 4, !noalias !12
  store ptr %tmp.i15.i, ptr %this.addr.i49.i, align 4
  %this1.i50.i = load ptr, ptr %this.addr.i49.i, align 4
  store ptr %this1.i50.i, ptr %this.addr.i54.i, align 4
  %this1.i55.i = load ptr, ptr %this.addr.i54.i, align 4
  store target("dx.RawBuffer", %struct.Point, 1, 0) poison, ptr %this1.i55.i, align 4
  %21 = load i32, ptr %registerNo.addr.i9.i, align 4, !noalias !12
  %22 = load i32, ptr %spaceNo.addr.i10.i, align 4, !noalias !12
  %23 = load i32, ptr %range.addr.i11.i, align 4, !noalias !12
  %24 = load i32, ptr %index.addr.i12.i, align 4, !noalias !12
  %25 = load ptr, ptr %name.addr.i13.i, align 4, !noalias !12
  %26 = call target("dx.RawBuffer", %struct.Point, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Points_1_0t(i32 %22, i32 %21, i32 %23, i32 %24, ptr %25)
  store target("dx.RawBuffer", %struct.Point, 1, 0) %26, ptr %tmp.i15.i, align 4, !noalias !12
  %27 = load target("dx.RawBuffer", %struct.Point, 1, 0), ptr %tmp.i15.i, align 4, !noalias !12
  %__counter_handle.i16.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %tmp.i15.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Point, 1, 0) %27, ptr %__counter_handle.i16.i, align 4, !noalias !12
  store ptr @_ZL6points, ptr %this.addr.i51.i, align 4
  store ptr %tmp.i15.i, ptr %other.addr.i52.i, align 4
  %this1.i53.i = load ptr, ptr %this.addr.i51.i, align 4
  %28 = load ptr, ptr %other.addr.i52.i, align 4
  store ptr %this1.i53.i, ptr %this.addr.i56.i, align 4
  store ptr %28, ptr %other.addr.i57.i, align 4
  %this1.i58.i = load ptr, ptr %this.addr.i56.i, align 4
  %29 = load ptr, ptr %other.addr.i57.i, align 4, !nonnull !7, !align !8
  %30 = load target("dx.RawBuffer", %struct.Point, 1, 0), ptr %29, align 4
  store target("dx.RawBuffer", %struct.Point, 1, 0) %30, ptr %this1.i58.i, align 4
  %31 = load ptr, ptr %other.addr.i57.i, align 4, !nonnull !7, !align !8
  %__counter_handle.i59.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %31, i32 0, i32 1
  %32 = load target("dx.RawBuffer", %struct.Point, 1, 0), ptr %__counter_handle.i59.i, align 4
  %__counter_handle3.i60.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %this1.i58.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Point, 1, 0) %32, ptr %__counter_handle3.i60.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL7palette, ptr %result.ptr.i17.i, align 4, !noalias !15
  store i32 1, ptr %registerNo.addr.i18.i, align 4, !noalias !15
  store i32 0, ptr %spaceNo.addr.i19.i, align 4, !noalias !15
  store i32 1, ptr %range.addr.i20.i, align 4, !noalias !15
  store i32 0, ptr %index.addr.i21.i, align 4, !noalias !15
  store ptr @.str.6, ptr %name.addr.i22.i, align 4, !noalias !15
  store ptr %tmp.i23.i, ptr %this.addr.i61.i, align 4
  %this1.i62.i = load ptr, ptr %this.addr.i61.i, align 4
  store ptr %this1.i62.i, ptr %this.addr.i66.i, align 4
  %this1.i67.i = load ptr, ptr %this.addr.i66.i, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) poison, ptr %this1.i67.i, align 4
  %33 = load i32, ptr %registerNo.addr.i18.i, align 4, !noalias !15
  %34 = load i32, ptr %spaceNo.addr.i19.i, align 4, !noalias !15
  %35 = load i32, ptr %range.addr.i20.i, align 4, !noalias !15
  %36 = load i32, ptr %index.addr.i21.i, align 4, !noalias !15
  %37 = load ptr, ptr %name.addr.i22.i, align 4, !noalias !15
  %38 = call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 %34, i32 %33, i32 %35, i32 %36, ptr %37)
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %38, ptr %tmp.i23.i, align 4, !noalias !15
  store ptr @_ZL7palette, ptr %this.addr.i63.i, align 4
  store ptr %tmp.i23.i, ptr %other.addr.i64.i, align 4
  %this1.i65.i = load ptr, ptr %this.addr.i63.i, align 4
  %39 = load ptr, ptr %other.addr.i64.i, align 4
  store ptr %this1.i65.i, ptr %this.addr.i68.i, align 4
  store ptr %39, ptr %other.addr.i69.i, align 4
  %this1.i70.i = load ptr, ptr %this.addr.i68.i, align 4
  %40 = load ptr, ptr %other.addr.i69.i, align 4, !nonnull !7, !align !8
  %41 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %40, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %41, ptr %this1.i70.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr @_ZL6colors, ptr %result.ptr.i24.i, align 4, !noalias !18
  store i32 2, ptr %registerNo.addr.i25.i, align 4, !noalias !18
  store i32 0, ptr %spaceNo.addr.i26.i, align 4, !noalias !18
  store i32 1, ptr %range.addr.i27.i, align 4, !noalias !18
  store i32 0, ptr %index.addr.i28.i, align 4, !noalias !18
  store ptr @.str.8, ptr %name.addr.i29.i, align 4, !noalias !18
  store ptr %tmp.i30.i, ptr %this.addr.i71.i, align 4
  %this1.i72.i = load ptr, ptr %this.addr.i71.i, align 4
  store ptr %this1.i72.i, ptr %this.addr.i76.i, align 4
  %this1.i77.i = load ptr, ptr %this.addr.i76.i, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) poison, ptr %this1.i77.i, align 4
  %42 = load i32, ptr %registerNo.addr.i25.i, align 4, !noalias !18
  %43 = load i32, ptr %spaceNo.addr.i26.i, align 4, !noalias !18
  %44 = load i32, ptr %range.addr.i27.i, align 4, !noalias !18
  %45 = load i32, ptr %index.addr.i28.i, align 4, !noalias !18
  %46 = load ptr, ptr %name.addr.i29.i, align 4, !noalias !18
  %47 = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 %43, i32 %42, i32 %44, i32 %45, ptr %46)
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %47, ptr %tmp.i30.i, align 4, !noalias !18
  store ptr @_ZL6colors, ptr %this.addr.i73.i, align 4
  store ptr %tmp.i30.i, ptr %other.addr.i74.i, align 4
  %this1.i75.i = load ptr, ptr %this.addr.i73.i, align 4
  %48 = load ptr, ptr %other.addr.i74.i, align 4
  store ptr %this1.i75.i, ptr %this.addr.i78.i, align 4
  store ptr %48, ptr %other.addr.i79.i, align 4
  %this1.i80.i = load ptr, ptr %this.addr.i78.i, align 4
  %49 = load ptr, ptr %other.addr.i79.i, align 4, !nonnull !7, !align !8
  %50 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %49, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %50, ptr %this1.i80.i, align 4
  %Constants.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Constants) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Constantsst(i32 0, i32 0, i32 1, i32 0, ptr @Constants.str)
  store target("dx.CBuffer", %__cblayout_Constants) %Constants.cb_h.i.i, ptr @Constants.cb, align 4
  %51 = call i32 @llvm.dx.flattened.thread.id.in.group()
  %52 = call i32 @llvm.dx.group.id(i32 0)
  %53 = insertelement <3 x i32> poison, i32 %52, i64 0
  %54 = call i32 @llvm.dx.group.id(i32 1)
  %55 = insertelement <3 x i32> %53, i32 %54, i64 1
  %56 = call i32 @llvm.dx.group.id(i32 2)
  %57 = insertelement <3 x i32> %55, i32 %56, i64 2
  store i32 %51, ptr %i.addr.i, align 4
  store <3 x i32> %57, ptr %group.addr.i, align 16
  %58 = load <3 x i32>, ptr %group.addr.i, align 16
  %59 = extractelement <3 x i32> %58, i32 0
  %60 = load <3 x i32>, ptr %group.addr.i, align 16
  %61 = extractelement <3 x i32> %60, i32 1
  %add.i = add i32 %59, %61
  %62 = load <3 x i32>, ptr %group.addr.i, align 16
  %63 = extractelement <3 x i32> %62, i32 2
  %add1.i = add i32 %add.i, %63
  %tobool.i = icmp ne i32 %add1.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  br label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %64 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL4rows, ptr %this.addr.i1, align 4
  store i32 %64, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %65 = load target("dx.RawBuffer", <8 x float>, 1, 0), ptr %this1.i3, align 4
  %66 = load i32, ptr %Index.addr.i2, align 4
  %67 = call noundef nonnull align 32 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v8f32_1_0t(target("dx.RawBuffer", <8 x float>, 1, 0) %65, i32 %66)
  %68 = load <8 x float>, ptr %67, align 32
  store <8 x float> %68, ptr %sum.i, align 32
  store i32 0, ptr %k.i, align 4
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.body.i, %if.end.i
  %69 = load i32, ptr %k.i, align 4
  %70 = load i32, ptr addrspace(2) @steps, align 4
  %cmp.i = icmp ult i32 %69, %70
  br i1 %cmp.i, label %for.body.i, label %for.end.i

for.body.i:                                       ; preds = %for.cond.i
  %71 = load <8 x float>, ptr %sum.i, align 32
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <8 x float> %71, splat (float 5.000000e-01)
  %72 = load i32, ptr %k.i, align 4
  store ptr @_ZL7weights, ptr %this.addr.i4, align 4
  store i32 %72, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %73 = load target("dx.RawBuffer", <8 x float>, 0, 0), ptr %this1.i6, align 4
  %74 = load i32, ptr %Index.addr.i5, align 4
  %75 = call noundef nonnull align 32 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v8f32_0_0t(target("dx.RawBuffer", <8 x float>, 0, 0) %73, i32 %74)
  %76 = load <8 x float>, ptr %75, align 32
  %add3.i = fadd reassoc nnan ninf nsz arcp afn <8 x float> %mul.i, %76
  store <8 x float> %add3.i, ptr %sum.i, align 32
  %77 = load i32, ptr %k.i, align 4
  %inc.i = add i32 %77, 1
  store i32 %inc.i, ptr %k.i, align 4
  br label %for.cond.i, !llvm.loop !21

for.end.i:                                        ; preds = %for.cond.i
  %78 = load <8 x float>, ptr %sum.i, align 32
  %79 = load i32, ptr %i.addr.i, align 4
  %sub.i = sub i32 7, %79
  %vecext.i = extractelement <8 x float> %78, i32 %sub.i
  %add4.i = fadd reassoc nnan ninf nsz arcp afn float %vecext.i, 1.000000e+00
  %80 = load i32, ptr %i.addr.i, align 4
  %81 = getelementptr <8 x float>, ptr %sum.i, i32 0, i32 %80
  store float %add4.i, ptr %81, align 4
  %82 = load <8 x float>, ptr %sum.i, align 32
  %83 = load i32, ptr %i.addr.i, align 4
  %arrayidx.i = getelementptr inbounds nuw [8 x <8 x float>], ptr addrspace(3) @tile, i32 0, i32 %83
  store <8 x float> %82, ptr addrspace(3) %arrayidx.i, align 32
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %84 = load i32, ptr %i.addr.i, align 4
  %sub5.i = sub i32 7, %84
  %arrayidx6.i = getelementptr inbounds nuw [8 x <8 x float>], ptr addrspace(3) @tile, i32 0, i32 %sub5.i
  %85 = load <8 x float>, ptr addrspace(3) %arrayidx6.i, align 32
  %86 = load i32, ptr %i.addr.i, align 4
  %arrayidx7.i = getelementptr inbounds nuw [8 x <8 x float>], ptr addrspace(3) @tile, i32 0, i32 %86
  %87 = load <8 x float>, ptr addrspace(3) %arrayidx7.i, align 32
  %88 = load i32, ptr %i.addr.i, align 4
  %add8.i = add i32 %88, 3
  %rem.i = urem i32 %add8.i, 8
  %vecext9.i = extractelement <8 x float> %87, i32 %rem.i
  %splat.splatinsert.i = insertelement <8 x float> poison, float %vecext9.i, i64 0
  %splat.splat.i = shufflevector <8 x float> %splat.splatinsert.i, <8 x float> poison, <8 x i32> zeroinitializer
  %add10.i = fadd reassoc nnan ninf nsz arcp afn <8 x float> %85, %splat.splat.i
  %89 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL4rows, ptr %this.addr.i, align 4
  store i32 %89, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %90 = load target("dx.RawBuffer", <8 x float>, 1, 0), ptr %this1.i, align 4
  %91 = load i32, ptr %Index.addr.i, align 4
  %92 = call noundef nonnull align 32 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v8f32_1_0t(target("dx.RawBuffer", <8 x float>, 1, 0) %90, i32 %91)
  store <8 x float> %add10.i, ptr %92, align 32
  %93 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL6points, ptr %this.addr.i16, align 4
  store i32 %93, ptr %Index.addr.i17, align 4
  %this1.i18 = load ptr, ptr %this.addr.i16, align 4
  %94 = load target("dx.RawBuffer", %struct.Point, 1, 0), ptr %this1.i18, align 4
  %95 = load i32, ptr %Index.addr.i17, align 4
  %96 = call noundef nonnull align 1 dereferenceable(28) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Points_1_0t(target("dx.RawBuffer", %struct.Point, 1, 0) %94, i32 %95)
  %97 = load <3 x float>, ptr %96, align 1
  %98 = shufflevector <3 x float> %97, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %99 = load <4 x float>, ptr addrspace(2) @tint, align 16
  %100 = shufflevector <4 x float> %99, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %mul13.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %98, %100
  %101 = load i32, ptr %i.addr.i, align 4
  %add14.i = add i32 %101, 8
  store ptr @_ZL6points, ptr %this.addr.i13, align 4
  store i32 %add14.i, ptr %Index.addr.i14, align 4
  %this1.i15 = load ptr, ptr %this.addr.i13, align 4
  %102 = load target("dx.RawBuffer", %struct.Point, 1, 0), ptr %this1.i15, align 4
  %103 = load i32, ptr %Index.addr.i14, align 4
  %104 = call noundef nonnull align 1 dereferenceable(28) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Points_1_0t(target("dx.RawBuffer", %struct.Point, 1, 0) %102, i32 %103)
  store <3 x float> %mul13.i, ptr %104, align 1
  %105 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL6points, ptr %this.addr.i10, align 4
  store i32 %105, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %106 = load target("dx.RawBuffer", %struct.Point, 1, 0), ptr %this1.i12, align 4
  %107 = load i32, ptr %Index.addr.i11, align 4
  %108 = call noundef nonnull align 1 dereferenceable(28) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Points_1_0t(target("dx.RawBuffer", %struct.Point, 1, 0) %106, i32 %107)
  %uv.i = getelementptr inbounds nuw %struct.Point, ptr %108, i32 0, i32 3
  %109 = load <2 x float>, ptr %uv.i, align 1
  %110 = load <8 x float>, ptr %sum.i, align 32
  %vecext18.i = extractelement <8 x float> %110, i32 2
  %splat.splatinsert19.i = insertelement <2 x float> poison, float %vecext18.i, i64 0
  %splat.splat20.i = shufflevector <2 x float> %splat.splatinsert19.i, <2 x float> poison, <2 x i32> zeroinitializer
  %add21.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %109, %splat.splat20.i
  %111 = load i32, ptr %i.addr.i, align 4
  %add22.i = add i32 %111, 8
  store ptr @_ZL6points, ptr %this.addr.i7, align 4
  store i32 %add22.i, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %112 = load target("dx.RawBuffer", %struct.Point, 1, 0), ptr %this1.i9, align 4
  %113 = load i32, ptr %Index.addr.i8, align 4
  %114 = call noundef nonnull align 1 dereferenceable(28) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Points_1_0t(target("dx.RawBuffer", %struct.Point, 1, 0) %112, i32 %113)
  %uv24.i = getelementptr inbounds nuw %struct.Point, ptr %114, i32 0, i32 3
  store <2 x float> %add21.i, ptr %uv24.i, align 1
  %115 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7palette, ptr %this.addr.i19, align 4
  store i32 %115, ptr %Index.addr.i20, align 4
  %this1.i21 = load ptr, ptr %this.addr.i19, align 4
  %116 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %this1.i21, align 4
  %117 = load i32, ptr %Index.addr.i20, align 4
  %118 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %116, i32 %117)
  %119 = load <4 x float>, ptr %118, align 16
  %120 = load <4 x float>, ptr addrspace(2) @tint, align 16
  %mul26.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %119, %120
  %121 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL6colors, ptr %this.addr.i22, align 4
  store i32 %121, ptr %Index.addr.i23, align 4
  %this1.i24 = load ptr, ptr %this.addr.i22, align 4
  %122 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %this1.i24, align 4
  %123 = load i32, ptr %Index.addr.i23, align 4
  %124 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %122, i32 %123)
  store <4 x float> %mul26.i, ptr %124, align 16
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %if.then.i, %for.end.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <8 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v8f32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <8 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v8f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Point, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Points_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v8f32_1_0t(target("dx.RawBuffer", <8 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v8f32_0_0t(target("dx.RawBuffer", <8 x float>, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Points_1_0t(target("dx.RawBuffer", %struct.Point, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{ptr @Constants.cb, ptr addrspace(2) @tint, ptr addrspace(2) @steps}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIDv8_fE19__createFromBindingEjjijPKc: %agg.result"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIDv8_fE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv8_fE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv8_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferI5PointE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferI5PointE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl6BufferIDv4_fE19__createFromBindingEjjijPKc: %agg.result"}
!17 = distinct !{!17, !"_ZN4hlsl6BufferIDv4_fE19__createFromBindingEjjijPKc"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc: %agg.result"}
!20 = distinct !{!20, !"_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc"}
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.mustprogress"}
