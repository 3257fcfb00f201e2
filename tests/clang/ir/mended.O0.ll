; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", %struct.Grid, 1, 0), target("dx.RawBuffer", %struct.Grid, 1, 0) }
%struct.Grid = type { [3 x [2 x <3 x i32>]], [24 x i8] }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Switch, 0, 0) }
%struct.Switch = type { i32, i32 }
%__cblayout_Frame = type <{ i32 }>

@_ZL5grids = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"grids\00", align 1
@_ZL7results = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"results\00", align 1
@_ZL8switches = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [9 x i8] c"switches\00", align 1
@Frame.cb = global target("dx.CBuffer", %__cblayout_Frame) poison
@lit = external hidden addrspace(2) global i32, align 4
@Frame.str = private unnamed_addr constant [6 x i8] c"Frame\00", align 1
@__const._Z4mainjDv3_j.local = private unnamed_addr constant [2 x [2 x <3 x i32>]] [[2 x <3 x i32>] [<3 x i32> splat (i32 1), <3 x i32> splat (i32 2)], [2 x <3 x i32>] [<3 x i32> splat (i32 3), <3 x i32> splat (i32 4)]], align 16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Framest(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
entry:
  %this.addr.i44.i = alloca ptr, align 4
  %other.addr.i45.i = alloca ptr, align 4
  %this.addr.i42.i = alloca ptr, align 4
  %this.addr.i39.i = alloca ptr, align 4
  %other.addr.i40.i = alloca ptr, align 4
  %this.addr.i37.i = alloca ptr, align 4
  %this.addr.i32.i = alloca ptr, align 4
  %other.addr.i33.i = alloca ptr, align 4
  %this.addr.i30.i = alloca ptr, align 4
  %this.addr.i27.i = alloca ptr, align 4
  %other.addr.i28.i = alloca ptr, align 4
  %this.addr.i25.i = alloca ptr, align 4
  %this.addr.i21.i = alloca ptr, align 4
  %other.addr.i22.i = alloca ptr, align 4
  %this.addr.i19.i = alloca ptr, align 4
  %this.addr.i17.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i10.i = alloca ptr, align 4
  %orderId.addr.i11.i = alloca i32, align 4
  %spaceNo.addr.i12.i = alloca i32, align 4
  %range.addr.i13.i = alloca i32, align 4
  %index.addr.i14.i = alloca i32, align 4
  %name.addr.i15.i = alloca ptr, align 4
  %tmp.i16.i = alloca %"class.hlsl::StructuredBuffer", align 4
  %result.ptr.i1.i = alloca ptr, align 4
  %orderId.addr.i2.i = alloca i32, align 4
  %spaceNo.addr.i3.i = alloca i32, align 4
  %range.addr.i4.i = alloca i32, align 4
  %index.addr.i5.i = alloca i32, align 4
  %name.addr.i6.i = alloca ptr, align 4
  %counterOrderId.addr.i7.i = alloca i32, align 4
  %tmp.i8.i = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %orderId.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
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
  %local.i = alloca [2 x [2 x <3 x i32>]], align 16
  %mine.i = alloca %struct.Switch, align 1
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5grids, ptr %result.ptr.i.i, align 4, !noalias !4
  store i32 0, ptr %orderId.addr.i.i, align 4, !noalias !4
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !4
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !4
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !4
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !4
  store i32 1, ptr %counterOrderId.addr.i.i, align 4, !noalias !4
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i19.i, align 4
  %this1.i20.i = load ptr, ptr %this.addr.i19.i, align 4
  store target("dx.RawBuffer", %struct.Grid, 1, 0) poison, ptr %this1.i20.i, align 4
  %0 = load i32, ptr %orderId.addr.i.i, align 4, !noalias !4
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !4
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !4
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !4
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !4
  %5 = call target("dx.RawBuffer", %struct.Grid, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Grids_1_0t(i32 %0, i32 %1, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", %struct.Grid, 1, 0) %5, ptr %tmp.i.i, align 4, !noalias !4
  %6 = load target("dx.RawBuffer", %struct.Grid, 1, 0), ptr %tmp.i.i, align 4, !noalias !4
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Grid, 1, 0) %6, ptr %__counter_handle.i.i, align 4, !noalias !4
  store ptr @_ZL5grids, ptr %this.addr.i17.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i18.i = load ptr, ptr %this.addr.i17.i, align 4
  %7 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i18.i, ptr %this.addr.i21.i, align 4
  store ptr %7, ptr %other.addr.i22.i, align 4
  %this1.i23.i = load ptr, ptr %this.addr.i21.i, align 4
  %8 = load ptr, ptr %other.addr.i22.i, align 4, !nonnull !7, !align !8
  %9 = load target("dx.RawBuffer", %struct.Grid, 1, 0), ptr %8, align 4
  store target("dx.RawBuffer", %struct.Grid, 1, 0) %9, ptr %this1.i23.i, align 4
  %10 = load ptr, ptr %other.addr.i22.i, align 4, !nonnull !7, !align !8
  %__counter_handle.i24.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %10, i32 0, i32 1
  %11 = load target("dx.RawBuffer", %struct.Grid, 1, 0), ptr %__counter_handle.i24.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i23.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Grid, 1, 0) %11, ptr %__counter_handle3.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL7results, ptr %result.ptr.i1.i, align 4, !noalias !9
  store i32 2, ptr %orderId.addr.i2.i, align 4, !noalias !9
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !9
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !9
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !9
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !9
  store i32 3, ptr %counterOrderId.addr.i7.i, align 4, !noalias !9
  store ptr %tmp.i8.i, ptr %this.addr.i25.i, align 4
  %this1.i26.i = load ptr, ptr %this.addr.i25.i, align 4
  store ptr %this1.i26.i, ptr %this.addr.i30.i, align 4
  %this1.i31.i = load ptr, ptr %this.addr.i30.i, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i31.i, align 4
  %12 = load i32, ptr %orderId.addr.i2.i, align 4, !noalias !9
  %13 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !9
  %14 = load i32, ptr %range.addr.i4.i, align 4, !noalias !9
  %15 = load i32, ptr %index.addr.i5.i, align 4, !noalias !9
  %16 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !9
  %17 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32 %12, i32 %13, i32 %14, i32 %15, ptr %16)
  store target("dx.RawBuffer", i32, 1, 0) %17, ptr %tmp.i8.i, align 4, !noalias !9
  %18 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i8.i, align 4, !noalias !9
  %__counter_handle.i9.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %tmp.i8.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %18, ptr %__counter_handle.i9.i, align 4, !noalias !9
  store ptr @_ZL7results, ptr %this.addr.i27.i, align 4
  store ptr %tmp.i8.i, ptr %other.addr.i28.i, align 4
  %this1.i29.i = load ptr, ptr %this.addr.i27.i, align 4
  %19 = load ptr, ptr %other.addr.i28.i, align 4
  store ptr %this1.i29.i, ptr %this.addr.i32.i, align 4
  store ptr %19, ptr %other.addr.i33.i, align 4
  %this1.i34.i = load ptr, ptr %this.addr.i32.i, align 4
  %20 = load ptr, ptr %other.addr.i33.i, align 4, !nonnull !7, !align !8
  %21 = load target("dx.RawBuffer", i32, 1, 0), ptr %20, align 4
  store target("dx.RawBuffer", i32, 1, 0) %21, ptr %this1.i34.i, align 4
  %22 = load ptr, ptr %other.addr.i33.i, align 4, !nonnull !7, !align !8
  %__counter_handle.i35.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %22, i32 0, i32 1
  %23 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i35.i, align 4
  %__counter_handle3.i36.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %this1.i34.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %23, ptr %__counter_handle3.i36.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL8switches, ptr %result.ptr.i10.i, align 4, !noalias !12
  store i32 4, ptr %orderId.addr.i11.i, align 4, !noalias !12
  store i32 0, ptr %spaceNo.addr.i12.i, align 4, !noalias !12
  store i32 1, ptr %range.addr.i13.i, align 4, !noalias !12
  store i32 0, ptr %index.addr.i14.i, align 4, !noalias !12
  store ptr @.str.4, ptr %name.addr.i15.i, align 4, !noalias !12
  store ptr %tmp.i16.i, ptr %this.addr.i37.i, align 4
  %this1.i38.i = load ptr, ptr %this.addr.i37.i, align 4
  store ptr %this1.i38.i, ptr %this.addr.i42.i, align 4
  %this1.i43.i = load ptr, ptr %this.addr.i42.i, align 4
  store target("dx.RawBuffer", %struct.Switch, 0, 0) poison, ptr %this1.i43.i, align 4
  %24 = load i32, ptr %orderId.addr.i11.i, align 4, !noalias !12
  %25 = load i32, ptr %spaceNo.addr.i12.i, align 4, !noalias !12
  %26 = load i32, ptr %range.addr.i13.i, align 4, !noalias !12
  %27 = load i32, ptr %index.addr.i14.i, align 4, !noalias !12
  %28 = load ptr, ptr %name.addr.i15.i, align 4, !noalias !12
  %29 = call target("dx.RawBuffer", %struct.Switch, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Switchs_0_0t(i32 %24, i32 %25, i32 %26, i32 %27, ptr %28)
  store target("dx.RawBuffer", %struct.Switch, 0, 0) %29, ptr %tmp.i16.i, align 4, !noalias !12
  store ptr @_ZL8switches, ptr %this.addr.i39.i, align 4
  store ptr %tmp.i16.i, ptr %other.addr.i40.i, align 4
  %this1.i41.i = load ptr, ptr %this.addr.i39.i, align 4
  %30 = load ptr, ptr %other.addr.i40.i, align 4
  store ptr %this1.i41.i, ptr %this.addr.i44.i, align 4
  store ptr %30, ptr %other.addr.i45.i, align 4
  %this1.i46.i = load ptr, ptr %this.addr.i44.i, align 4
  %31 = load ptr, ptr %other.addr.i45.i, align 4, !nonnull !7, !align !8
  %32 = load target("dx.RawBuffer", %struct.Switch, 0, 0), ptr %31, align 4
  store target("dx.RawBuffer", %struct.Switch, 0, 0) %32, ptr %this1.i46.i, align 4
  %Frame.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Framest(i32 5, i32 0, i32 1, i32 0, ptr @Frame.str)
  store target("dx.CBuffer", %__cblayout_Frame) %Frame.cb_h.i.i, ptr @Frame.cb, align 4
  %33 = call i32 @llvm.dx.flattened.thread.id.in.group()
  %34 = call i32 @llvm.dx.group.id(i32 0)
  %35 = insertelement <3 x i32> poison, i32 %34, i64 0
  %36 = call i32 @llvm.dx.group.id(i32 1)
  %37 = insertelement <3 x i32> %35, i32 %36, i64 1
  %38 = call i32 @llvm.dx.group.id(i32 2)
  %39 = insertelement <3 x i32> %37, i32 %38, i64 2
  store i32 %33, ptr %i.addr.i, align 4
  store <3 x i32> %39, ptr %group.addr.i, align 16
  %40 = load <3 x i32>, ptr %group.addr.i, align 16
  %41 = extractelement <3 x i32> %40, i32 0
  %42 = load <3 x i32>, ptr %group.addr.i, align 16
  %43 = extractelement <3 x i32> %42, i32 1
  %add.i = add i32 %41, %43
  %44 = load <3 x i32>, ptr %group.addr.i, align 16
  %45 = extractelement <3 x i32> %44, i32 2
  %add1.i = add i32 %add.i, %45
  %tobool.i = icmp ne i32 %add1.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  br label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %46 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5grids, ptr %this.addr.i13, align 4
  store i32 %46, ptr %Index.addr.i14, align 4
  %this1.i15 = load ptr, ptr %this.addr.i13, align 4
  %47 = load target("dx.RawBuffer", %struct.Grid, 1, 0), ptr %this1.i15, align 4
  %48 = load i32, ptr %Index.addr.i14, align 4
  %49 = call noundef nonnull align 1 dereferenceable(96) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0) %47, i32 %48)
  %50 = load i32, ptr %i.addr.i, align 4
  %and.i = and i32 %50, 1
  %arrayidx.i = getelementptr inbounds nuw [3 x [2 x <3 x i32>]], ptr %49, i32 0, i32 %and.i
  %51 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5grids, ptr %this.addr.i10, align 4
  store i32 %51, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %52 = load target("dx.RawBuffer", %struct.Grid, 1, 0), ptr %this1.i12, align 4
  %53 = load i32, ptr %Index.addr.i11, align 4
  %54 = call noundef nonnull align 1 dereferenceable(96) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0) %52, i32 %53)
  %arrayidx4.i = getelementptr inbounds [3 x [2 x <3 x i32>]], ptr %54, i32 0, i32 2
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %arrayidx.i, ptr align 1 %arrayidx4.i, i32 32, i1 false)
  %55 = load i32, ptr %i.addr.i, align 4
  %add5.i = add i32 %55, 8
  store ptr @_ZL5grids, ptr %this.addr.i7, align 4
  store i32 %add5.i, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %56 = load target("dx.RawBuffer", %struct.Grid, 1, 0), ptr %this1.i9, align 4
  %57 = load i32, ptr %Index.addr.i8, align 4
  %58 = call noundef nonnull align 1 dereferenceable(96) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0) %56, i32 %57)
  %59 = load i32, ptr %i.addr.i, align 4
  %add9.i = add i32 %59, 8
  store ptr @_ZL5grids, ptr %this.addr.i4, align 4
  store i32 %add9.i, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %60 = load target("dx.RawBuffer", %struct.Grid, 1, 0), ptr %this1.i6, align 4
  %61 = load i32, ptr %Index.addr.i5, align 4
  %62 = call noundef nonnull align 1 dereferenceable(96) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0) %60, i32 %61)
  %arrayidx12.i = getelementptr inbounds [3 x [2 x <3 x i32>]], ptr %62, i32 0, i32 2
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %58, ptr align 1 %arrayidx12.i, i32 32, i1 false)
  %63 = load i32, ptr %i.addr.i, align 4
  %add13.i = add i32 %63, 16
  store ptr @_ZL5grids, ptr %this.addr.i1, align 4
  store i32 %add13.i, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %64 = load target("dx.RawBuffer", %struct.Grid, 1, 0), ptr %this1.i3, align 4
  %65 = load i32, ptr %Index.addr.i2, align 4
  %66 = call noundef nonnull align 1 dereferenceable(96) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0) %64, i32 %65)
  %arrayidx16.i = getelementptr inbounds [3 x [2 x <3 x i32>]], ptr %66, i32 0, i32 1
  %67 = load i32, ptr %i.addr.i, align 4
  %add17.i = add i32 %67, 16
  store ptr @_ZL5grids, ptr %this.addr.i, align 4
  store i32 %add17.i, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %68 = load target("dx.RawBuffer", %struct.Grid, 1, 0), ptr %this1.i, align 4
  %69 = load i32, ptr %Index.addr.i, align 4
  %70 = call noundef nonnull align 1 dereferenceable(96) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0) %68, i32 %69)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %arrayidx16.i, ptr align 1 %70, i32 32, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %local.i, ptr align 16 @__const._Z4mainjDv3_j.local, i32 48, i1 false)
  %71 = load i32, ptr %i.addr.i, align 4
  %and21.i = and i32 %71, 1
  %arrayidx22.i = getelementptr inbounds nuw [2 x [2 x <3 x i32>]], ptr %local.i, i32 0, i32 %and21.i
  %72 = load i32, ptr %i.addr.i, align 4
  %shr.i = lshr i32 %72, 2
  %arrayidx23.i = getelementptr inbounds nuw [2 x [2 x <3 x i32>]], ptr %local.i, i32 0, i32 %shr.i
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %arrayidx22.i, ptr align 16 %arrayidx23.i, i32 32, i1 false)
  %arrayidx24.i = getelementptr inbounds [2 x [2 x <3 x i32>]], ptr %local.i, i32 0, i32 1
  %73 = load <3 x i32>, ptr %arrayidx24.i, align 16
  %74 = extractelement <3 x i32> %73, i32 0
  %75 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7results, ptr %this.addr.i19, align 4
  store i32 %75, ptr %Index.addr.i20, align 4
  %this1.i21 = load ptr, ptr %this.addr.i19, align 4
  %76 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i21, align 4
  %77 = load i32, ptr %Index.addr.i20, align 4
  %78 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %76, i32 %77)
  store i32 %74, ptr %78, align 4
  %79 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL8switches, ptr %this.addr.i22, align 4
  store i32 %79, ptr %Index.addr.i23, align 4
  %this1.i24 = load ptr, ptr %this.addr.i22, align 4
  %80 = load target("dx.RawBuffer", %struct.Switch, 0, 0), ptr %this1.i24, align 4
  %81 = load i32, ptr %Index.addr.i23, align 4
  %82 = call noundef nonnull align 1 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Switchs_0_0t(target("dx.RawBuffer", %struct.Switch, 0, 0) %80, i32 %81)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %mine.i, ptr align 1 %82, i32 8, i1 false)
  %83 = load i32, ptr %mine.i, align 1
  %loadedv.i = trunc i32 %83 to i1
  %conv.i = zext i1 %loadedv.i to i32
  %weight.i = getelementptr inbounds nuw %struct.Switch, ptr %mine.i, i32 0, i32 1
  %84 = load i32, ptr %weight.i, align 1
  %mul.i = mul i32 %conv.i, %84
  %85 = load i32, ptr addrspace(2) @lit, align 4
  %loadedv28.i = trunc i32 %85 to i1
  %conv29.i = zext i1 %loadedv28.i to i32
  %add30.i = add i32 %mul.i, %conv29.i
  %86 = load i32, ptr %i.addr.i, align 4
  %add31.i = add i32 %86, 8
  store ptr @_ZL7results, ptr %this.addr.i16, align 4
  store i32 %add31.i, ptr %Index.addr.i17, align 4
  %this1.i18 = load ptr, ptr %this.addr.i16, align 4
  %87 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i18, align 4
  %88 = load i32, ptr %Index.addr.i17, align 4
  %89 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %87, i32 %88)
  store i32 %add30.i, ptr %89, align 4
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %if.then.i, %if.end.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Grid, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Grids_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Switch, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Switchs_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Switchs_0_0t(target("dx.RawBuffer", %struct.Switch, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{ptr @Frame.cb, ptr addrspace(2) @lit}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferI4GridE46__createFromImplicitBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferI4GridE46__createFromImplicitBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIjE46__createFromImplicitBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIjE46__createFromImplicitBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl16StructuredBufferI6SwitchE27__createFromImplicitBindingEjjijPKc: %agg.result"}
!14 = distinct !{!14, !"_ZN4hlsl16StructuredBufferI6SwitchE27__createFromImplicitBindingEjjijPKc"}
