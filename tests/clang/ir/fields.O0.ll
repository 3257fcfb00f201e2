; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", %struct.Node, 1, 0), target("dx.RawBuffer", %struct.Node, 1, 0) }
%struct.Node = type <{ <3 x i32>, [4 x i8], i32, <3 x i32>, [4 x i8], i32, [2 x %struct.Edge], [2 x %struct.Box], i32 }>
%struct.Edge = type { <3 x i32>, [4 x i8], <3 x i32>, [4 x i8] }
%struct.Box = type { <4 x i32>, <4 x i32> }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", %struct.Edge, 1, 0), target("dx.RawBuffer", %struct.Edge, 1, 0) }
%"class.hlsl::RWStructuredBuffer.1" = type { target("dx.RawBuffer", %struct.Box, 1, 0), target("dx.RawBuffer", %struct.Box, 1, 0) }

@_ZL5nodes = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"nodes\00", align 1
@_ZL5edges = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"edges\00", align 1
@_ZL5boxes = internal global %"class.hlsl::RWStructuredBuffer.1" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"boxes\00", align 1

; Function Attrs: convergent noinline norecurse optnone
define void @main() #0 {
entry:
  %this.addr.i46.i = alloca ptr, align 4
  %other.addr.i47.i = alloca ptr, align 4
  %this.addr.i44.i = alloca ptr, align 4
  %this.addr.i41.i = alloca ptr, align 4
  %other.addr.i42.i = alloca ptr, align 4
  %this.addr.i39.i = alloca ptr, align 4
  %this.addr.i34.i = alloca ptr, align 4
  %other.addr.i35.i = alloca ptr, align 4
  %this.addr.i32.i = alloca ptr, align 4
  %this.addr.i29.i = alloca ptr, align 4
  %other.addr.i30.i = alloca ptr, align 4
  %this.addr.i27.i = alloca ptr, align 4
  %this.addr.i23.i = alloca ptr, align 4
  %other.addr.i24.i = alloca ptr, align 4
  %this.addr.i21.i = alloca ptr, align 4
  %this.addr.i19.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i10.i = alloca ptr, align 4
  %registerNo.addr.i11.i = alloca i32, align 4
  %spaceNo.addr.i12.i = alloca i32, align 4
  %range.addr.i13.i = alloca i32, align 4
  %index.addr.i14.i = alloca i32, align 4
  %name.addr.i15.i = alloca ptr, align 4
  %counterOrderId.addr.i16.i = alloca i32, align 4
  %tmp.i17.i = alloca %"class.hlsl::RWStructuredBuffer.1", align 4
  %result.ptr.i1.i = alloca ptr, align 4
  %registerNo.addr.i2.i = alloca i32, align 4
  %spaceNo.addr.i3.i = alloca i32, align 4
  %range.addr.i4.i = alloca i32, align 4
  %index.addr.i5.i = alloca i32, align 4
  %name.addr.i6.i = alloca ptr, align 4
  %counterOrderId.addr.i7.i = alloca i32, align 4
  %tmp.i8.i = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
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
  %child.i = alloca i32, align 4
  %k.i = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL5nodes, ptr %result.ptr.i.i, align 4, !noalias !3
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !3
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !3
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i21.i, align 4
  %this1.i22.i = load ptr, ptr %this.addr.i21.i, align 4
  store target("dx.RawBuffer", %struct.Node, 1, 0) poison, ptr %this1.i22.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !3
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !3
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !3
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !3
  %5 = call target("dx.RawBuffer", %struct.Node, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Nodes_1_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", %struct.Node, 1, 0) %5, ptr %tmp.i.i, align 4, !noalias !3
  %6 = load target("dx.RawBuffer", %struct.Node, 1, 0), ptr %tmp.i.i, align 4, !noalias !3
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Node, 1, 0) %6, ptr %__counter_handle.i.i, align 4, !noalias !3
  store ptr @_ZL5nodes, ptr %this.addr.i19.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i20.i = load ptr, ptr %this.addr.i19.i, align 4
  %7 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i20.i, ptr %this.addr.i23.i, align 4
  store ptr %7, ptr %other.addr.i24.i, align 4
  %this1.i25.i = load ptr, ptr %this.addr.i23.i, align 4
  %8 = load ptr, ptr %other.addr.i24.i, align 4, !nonnull !6, !align !7
  %9 = load target("dx.RawBuffer", %struct.Node, 1, 0), ptr %8, align 4
  store target("dx.RawBuffer", %struct.Node, 1, 0) %9, ptr %this1.i25.i, align 4
  %10 = load ptr, ptr %other.addr.i24.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i26.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %10, i32 0, i32 1
  %11 = load target("dx.RawBuffer", %struct.Node, 1, 0), ptr %__counter_handle.i26.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i25.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Node, 1, 0) %11, ptr %__counter_handle3.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL5edges, ptr %result.ptr.i1.i, align 4, !noalias !8
  store i32 1, ptr %registerNo.addr.i2.i, align 4, !noalias !8
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !8
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !8
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !8
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !8
  store i32 1, ptr %counterOrderId.addr.i7.i, align 4, !noalias !8
  store ptr %tmp.i8.i, ptr %this.addr.i27.i, align 4
  %this1.i28.i = load ptr, ptr %this.addr.i27.i, align 4
  store ptr %this1.i28.i, ptr %this.addr.i32.i, align 4
  %this1.i33.i = load ptr, ptr %this.addr.i32.i, align 4
  store target("dx.RawBuffer", %struct.Edge, 1, 0) poison, ptr %this1.i33.i, align 4
  %12 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !8
  %13 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !8
  %14 = load i32, ptr %range.addr.i4.i, align 4, !noalias !8
  %15 = load i32, ptr %index.addr.i5.i, align 4, !noalias !8
  %16 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !8
  %17 = call target("dx.RawBuffer", %struct.Edge, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Edges_1_0t(i32 %13, i32 %12, i32 %14, i32 %15, ptr %16)
  store target("dx.RawBuffer", %struct.Edge, 1, 0) %17, ptr %tmp.i8.i, align 4, !noalias !8
  %18 = load target("dx.RawBuffer", %struct.Edge, 1, 0), ptr %tmp.i8.i, align 4, !noalias !8
  %__counter_handle.i9.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %tmp.i8.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Edge, 1, 0) %18, ptr %__counter_handle.i9.i, align 4, !noalias !8
  store ptr @_ZL5edges, ptr %this.addr.i29.i, align 4
  store ptr %tmp.i8.i, ptr %other.addr.i30.i, align 4
  %this1.i31.i = load ptr, ptr %this.addr.i29.i, align 4
  %19 = load ptr, ptr %other.addr.i30.i, align 4
  store ptr %this1.i31.i, ptr %this.addr.i34.i, align 4
  store ptr %19, ptr %other.addr.i35.i, align 4
  %this1.i36.i = load ptr, ptr %this.addr.i34.i, align 4
  %20 = load ptr, ptr %other.addr.i35.i, align 4, !nonnull !6, !align !7
  %21 = load target("dx.RawBuffer", %struct.Edge, 1, 0), ptr %20, align 4
  store target("dx.RawBuffer", %struct.Edge, 1, 0) %21, ptr %this1.i36.i, align 4
  %22 = load ptr, ptr %other.addr.i35.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i37.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %22, i32 0, i32 1
  %23 = load target("dx.RawBuffer", %struct.Edge, 1, 0), ptr %__counter_handle.i37.i, align 4
  %__counter_handle3.i38.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %this1.i36.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Edge, 1, 0) %23, ptr %__counter_handle3.i38.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr @_ZL5boxes, ptr %result.ptr.i10.i, align 4, !noalias !11
  store i32 2, ptr %registerNo.addr.i11.i, align 4, !noalias !11
  store i32 0, ptr %spaceNo.addr.i12.i, align 4, !noalias !11
  store i32 1, ptr %range.addr.i13.i, align 4, !noalias !11
  store i32 0, ptr %index.addr.i14.i, align 4, !noalias !11
  store ptr @.str.4, ptr %name.addr.i15.i, align 4, !noalias !11
  store i32 2, ptr %counterOrderId.addr.i16.i, align 4, !noalias !11
  store ptr %tmp.i17.i, ptr %this.addr.i39.i, align 4
  %this1.i40.i = load ptr, ptr %this.addr.i39.i, align 4
  store ptr %this1.i40.i, ptr %this.addr.i44.i, align 4
  %this1.i45.i = load ptr, ptr %this.addr.i44.i, align 4
  store target("dx.RawBuffer", %struct.Box, 1, 0) poison, ptr %this1.i45.i, align 4
  %24 = load i32, ptr %registerNo.addr.i11.i, align 4, !noalias !11
  %25 = load i32, ptr %spaceNo.addr.i12.i, align 4, !noalias !11
  %26 = load i32, ptr %range.addr.i13.i, align 4, !noalias !11
  %27 = load i32, ptr %index.addr.i14.i, align 4, !noalias !11
  %28 = load ptr, ptr %name.addr.i15.i, align 4, !noalias !11
  %29 = call target("dx.RawBuffer", %struct.Box, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Boxs_1_0t(i32 %25, i32 %24, i32 %26, i32 %27, ptr %28)
  store target("dx.RawBuffer", %struct.Box, 1, 0) %29, ptr %tmp.i17.i, align 4, !noalias !11
  %30 = load target("dx.RawBuffer", %struct.Box, 1, 0), ptr %tmp.i17.i, align 4, !noalias !11
  %__counter_handle.i18.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %tmp.i17.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Box, 1, 0) %30, ptr %__counter_handle.i18.i, align 4, !noalias !11
  store ptr @_ZL5boxes, ptr %this.addr.i41.i, align 4
  store ptr %tmp.i17.i, ptr %other.addr.i42.i, align 4
  %this1.i43.i = load ptr, ptr %this.addr.i41.i, align 4
  %31 = load ptr, ptr %other.addr.i42.i, align 4
  store ptr %this1.i43.i, ptr %this.addr.i46.i, align 4
  store ptr %31, ptr %other.addr.i47.i, align 4
  %this1.i48.i = load ptr, ptr %this.addr.i46.i, align 4
  %32 = load ptr, ptr %other.addr.i47.i, align 4, !nonnull !6, !align !7
  %33 = load target("dx.RawBuffer", %struct.Box, 1, 0), ptr %32, align 4
  store target("dx.RawBuffer", %struct.Box, 1, 0) %33, ptr %this1.i48.i, align 4
  %34 = load ptr, ptr %other.addr.i47.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i49.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %34, i32 0, i32 1
  %35 = load target("dx.RawBuffer", %struct.Box, 1, 0), ptr %__counter_handle.i49.i, align 4
  %__counter_handle3.i50.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %this1.i48.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Box, 1, 0) %35, ptr %__counter_handle3.i50.i, align 4
  %36 = call i32 @llvm.dx.flattened.thread.id.in.group()
  %37 = call i32 @llvm.dx.group.id(i32 0)
  %38 = insertelement <3 x i32> poison, i32 %37, i64 0
  %39 = call i32 @llvm.dx.group.id(i32 1)
  %40 = insertelement <3 x i32> %38, i32 %39, i64 1
  %41 = call i32 @llvm.dx.group.id(i32 2)
  %42 = insertelement <3 x i32> %40, i32 %41, i64 2
  store i32 %36, ptr %i.addr.i, align 4
  store <3 x i32> %42, ptr %group.addr.i, align 16
  %43 = load <3 x i32>, ptr %group.addr.i, align 16
  %44 = extractelement <3 x i32> %43, i32 0
  %45 = load <3 x i32>, ptr %group.addr.i, align 16
  %46 = extractelement <3 x i32> %45, i32 1
  %add.i = add i32 %44, %46
  %47 = load <3 x i32>, ptr %group.addr.i, align 16
  %48 = extractelement <3 x i32> %47, i32 2
  %add1.i = add i32 %add.i, %48
  %tobool.i = icmp ne i32 %add1.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  br label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %49 = load i32, ptr %i.addr.i, align 4
  %and.i = and i32 %49, 1
  %tobool2.i = icmp ne i32 %and.i, 0
  br i1 %tobool2.i, label %if.then3.i, label %if.else.i

if.then3.i:                                       ; preds = %if.end.i
  %50 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5nodes, ptr %this.addr.i, align 4
  store i32 %50, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %51 = load target("dx.RawBuffer", %struct.Node, 1, 0), ptr %this1.i, align 4
  %52 = load i32, ptr %Index.addr.i, align 4
  %53 = call noundef nonnull align 1 dereferenceable(172) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_1_0t(target("dx.RawBuffer", %struct.Node, 1, 0) %51, i32 %52)
  %left.i = getelementptr inbounds nuw %struct.Node, ptr %53, i32 0, i32 2
  %54 = load i32, ptr %left.i, align 1
  store i32 %54, ptr %child.i, align 4
  br label %if.end5.i

if.else.i:                                        ; preds = %if.end.i
  %55 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5nodes, ptr %this.addr.i13, align 4
  store i32 %55, ptr %Index.addr.i14, align 4
  %this1.i15 = load ptr, ptr %this.addr.i13, align 4
  %56 = load target("dx.RawBuffer", %struct.Node, 1, 0), ptr %this1.i15, align 4
  %57 = load i32, ptr %Index.addr.i14, align 4
  %58 = call noundef nonnull align 1 dereferenceable(172) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_1_0t(target("dx.RawBuffer", %struct.Node, 1, 0) %56, i32 %57)
  %right.i = getelementptr inbounds nuw %struct.Node, ptr %58, i32 0, i32 5
  %59 = load i32, ptr %right.i, align 1
  store i32 %59, ptr %child.i, align 4
  br label %if.end5.i

if.end5.i:                                        ; preds = %if.else.i, %if.then3.i
  %60 = load i32, ptr %i.addr.i, align 4
  %and6.i = and i32 %60, 2
  %tobool7.i = icmp ne i32 %and6.i, 0
  br i1 %tobool7.i, label %if.then8.i, label %if.else10.i

if.then8.i:                                       ; preds = %if.end5.i
  %61 = load i32, ptr %child.i, align 4
  %62 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5nodes, ptr %this.addr.i1, align 4
  store i32 %62, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %63 = load target("dx.RawBuffer", %struct.Node, 1, 0), ptr %this1.i3, align 4
  %64 = load i32, ptr %Index.addr.i2, align 4
  %65 = call noundef nonnull align 1 dereferenceable(172) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_1_0t(target("dx.RawBuffer", %struct.Node, 1, 0) %63, i32 %64)
  %id.i = getelementptr inbounds nuw %struct.Node, ptr %65, i32 0, i32 8
  store i32 %61, ptr %id.i, align 1
  br label %if.end13.i

if.else10.i:                                      ; preds = %if.end5.i
  %66 = load i32, ptr %child.i, align 4
  %67 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5nodes, ptr %this.addr.i10, align 4
  store i32 %67, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %68 = load target("dx.RawBuffer", %struct.Node, 1, 0), ptr %this1.i12, align 4
  %69 = load i32, ptr %Index.addr.i11, align 4
  %70 = call noundef nonnull align 1 dereferenceable(172) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_1_0t(target("dx.RawBuffer", %struct.Node, 1, 0) %68, i32 %69)
  %left12.i = getelementptr inbounds nuw %struct.Node, ptr %70, i32 0, i32 2
  store i32 %66, ptr %left12.i, align 1
  br label %if.end13.i

if.end13.i:                                       ; preds = %if.else10.i, %if.then8.i
  %71 = load i32, ptr %i.addr.i, align 4
  %div.i = udiv i32 %71, 4
  %add14.i = add i32 %div.i, 1
  store i32 %add14.i, ptr %k.i, align 4
  %72 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5boxes, ptr %this.addr.i16, align 4
  store i32 %72, ptr %Index.addr.i17, align 4
  %this1.i18 = load ptr, ptr %this.addr.i16, align 4
  %73 = load target("dx.RawBuffer", %struct.Box, 1, 0), ptr %this1.i18, align 4
  %74 = load i32, ptr %Index.addr.i17, align 4
  %75 = call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Boxs_1_0t(target("dx.RawBuffer", %struct.Box, 1, 0) %73, i32 %74)
  %76 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5nodes, ptr %this.addr.i7, align 4
  store i32 %76, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %77 = load target("dx.RawBuffer", %struct.Node, 1, 0), ptr %this1.i9, align 4
  %78 = load i32, ptr %Index.addr.i8, align 4
  %79 = call noundef nonnull align 1 dereferenceable(172) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_1_0t(target("dx.RawBuffer", %struct.Node, 1, 0) %77, i32 %78)
  %boxes.i = getelementptr inbounds nuw %struct.Node, ptr %79, i32 0, i32 7
  %80 = load i32, ptr %k.i, align 4
  %sub.i = sub nsw i32 %80, 1
  %arrayidx.i = getelementptr inbounds [2 x %struct.Box], ptr %boxes.i, i32 0, i32 %sub.i
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %arrayidx.i, ptr align 1 %75, i32 32, i1 false)
  %81 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5edges, ptr %this.addr.i19, align 4
  store i32 %81, ptr %Index.addr.i20, align 4
  %this1.i21 = load ptr, ptr %this.addr.i19, align 4
  %82 = load target("dx.RawBuffer", %struct.Edge, 1, 0), ptr %this1.i21, align 4
  %83 = load i32, ptr %Index.addr.i20, align 4
  %84 = call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Edges_1_0t(target("dx.RawBuffer", %struct.Edge, 1, 0) %82, i32 %83)
  %85 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5nodes, ptr %this.addr.i4, align 4
  store i32 %85, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %86 = load target("dx.RawBuffer", %struct.Node, 1, 0), ptr %this1.i6, align 4
  %87 = load i32, ptr %Index.addr.i5, align 4
  %88 = call noundef nonnull align 1 dereferenceable(172) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_1_0t(target("dx.RawBuffer", %struct.Node, 1, 0) %86, i32 %87)
  %edges.i = getelementptr inbounds nuw %struct.Node, ptr %88, i32 0, i32 6
  %89 = load i32, ptr %k.i, align 4
  %sub19.i = sub nsw i32 %89, 1
  %arrayidx20.i = getelementptr inbounds [2 x %struct.Edge], ptr %edges.i, i32 0, i32 %sub19.i
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %arrayidx20.i, ptr align 1 %84, i32 32, i1 false)
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %if.then.i, %if.end13.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Node, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Nodes_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Edge, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Edges_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Box, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Boxs_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_1_0t(target("dx.RawBuffer", %struct.Node, 1, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Boxs_1_0t(target("dx.RawBuffer", %struct.Box, 1, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Edges_1_0t(target("dx.RawBuffer", %struct.Edge, 1, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl18RWStructuredBufferI4NodeE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!5 = distinct !{!5, !"_ZN4hlsl18RWStructuredBufferI4NodeE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!6 = !{}
!7 = !{i64 4}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl18RWStructuredBufferI4EdgeE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!10 = distinct !{!10, !"_ZN4hlsl18RWStructuredBufferI4EdgeE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_ZN4hlsl18RWStructuredBufferI3BoxE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!13 = distinct !{!13, !"_ZN4hlsl18RWStructuredBufferI3BoxE38__createFromBindingWithImplicitCounterEjjijPKcj"}
