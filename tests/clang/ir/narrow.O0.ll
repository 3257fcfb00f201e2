; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Skin = type <{ <4 x half>, half, i16, float, double }>
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", %struct.Vertex, 1, 0), target("dx.RawBuffer", %struct.Vertex, 1, 0) }
%struct.Vertex = type { <3 x half>, [2 x i8], i16, half, float }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", <2 x half>, 1, 0, 0) }
%"class.hlsl::RWBuffer.0" = type { target("dx.TypedBuffer", <2 x double>, 1, 0, 0) }
%"class.hlsl::RWBuffer.1" = type { target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) }

@Skin.cb = global target("dx.CBuffer", %__cblayout_Skin) poison
@scale = external hidden addrspace(2) global <4 x half>, align 8
@lift = external hidden addrspace(2) global half, align 2
@shift = external hidden addrspace(2) global i16, align 2
@near = external hidden addrspace(2) global float, align 4
@far = external hidden addrspace(2) global double, align 8
@Skin.str = private unnamed_addr constant [5 x i8] c"Skin\00", align 1
@_ZL8vertices = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [9 x i8] c"vertices\00", align 1
@_ZL3uvs = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"uvs\00", align 1
@_ZL6ranges = internal global %"class.hlsl::RWBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"ranges\00", align 1
@_ZL5marks = internal global %"class.hlsl::RWBuffer.1" poison, align 4
@.str.6 = private unnamed_addr constant [6 x i8] c"marks\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Skin) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Skinst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
entry:
  %this.addr.i57.i = alloca ptr, align 4
  %other.addr.i58.i = alloca ptr, align 4
  %this.addr.i55.i = alloca ptr, align 4
  %this.addr.i52.i = alloca ptr, align 4
  %other.addr.i53.i = alloca ptr, align 4
  %this.addr.i50.i = alloca ptr, align 4
  %this.addr.i47.i = alloca ptr, align 4
  %other.addr.i48.i = alloca ptr, align 4
  %this.addr.i45.i = alloca ptr, align 4
  %this.addr.i42.i = alloca ptr, align 4
  %other.addr.i43.i = alloca ptr, align 4
  %this.addr.i40.i = alloca ptr, align 4
  %this.addr.i37.i = alloca ptr, align 4
  %other.addr.i38.i = alloca ptr, align 4
  %this.addr.i35.i = alloca ptr, align 4
  %this.addr.i32.i = alloca ptr, align 4
  %other.addr.i33.i = alloca ptr, align 4
  %this.addr.i30.i = alloca ptr, align 4
  %this.addr.i26.i = alloca ptr, align 4
  %other.addr.i27.i = alloca ptr, align 4
  %this.addr.i24.i = alloca ptr, align 4
  %this.addr.i22.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i15.i = alloca ptr, align 4
  %registerNo.addr.i16.i = alloca i32, align 4
  %spaceNo.addr.i17.i = alloca i32, align 4
  %range.addr.i18.i = alloca i32, align 4
  %index.addr.i19.i = alloca i32, align 4
  %name.addr.i20.i = alloca ptr, align 4
  %tmp.i21.i = alloca %"class.hlsl::RWBuffer.1", align 4
  %result.ptr.i8.i = alloca ptr, align 4
  %registerNo.addr.i9.i = alloca i32, align 4
  %spaceNo.addr.i10.i = alloca i32, align 4
  %range.addr.i11.i = alloca i32, align 4
  %index.addr.i12.i = alloca i32, align 4
  %name.addr.i13.i = alloca ptr, align 4
  %tmp.i14.i = alloca %"class.hlsl::RWBuffer.0", align 4
  %result.ptr.i1.i = alloca ptr, align 4
  %registerNo.addr.i2.i = alloca i32, align 4
  %spaceNo.addr.i3.i = alloca i32, align 4
  %range.addr.i4.i = alloca i32, align 4
  %index.addr.i5.i = alloca i32, align 4
  %name.addr.i6.i = alloca ptr, align 4
  %tmp.i7.i = alloca %"class.hlsl::RWBuffer", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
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
  %v.i = alloca %struct.Vertex, align 1
  %Skin.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Skin) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Skinst(i32 0, i32 0, i32 1, i32 0, ptr @Skin.str)
  store target("dx.CBuffer", %__cblayout_Skin) %Skin.cb_h.i.i, ptr @Skin.cb, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL8vertices, ptr %result.ptr.i.i, align 4, !noalias !5
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !5
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !5
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !5
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i24.i, align 4
  %this1.i25.i = load ptr, ptr %this.addr.i24.i, align 4
  store target("dx.RawBuffer", %struct.Vertex, 1, 0) poison, ptr %this1.i25.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !5
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !5
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !5
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !5
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !5
  %5 = call target("dx.RawBuffer", %struct.Vertex, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Vertexs_1_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", %struct.Vertex, 1, 0) %5, ptr %tmp.i.i, align 4, !noalias !5
  %6 = load target("dx.RawBuffer", %struct.Vertex, 1, 0), ptr %tmp.i.i, align 4, !noalias !5
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Vertex, 1, 0) %6, ptr %__counter_handle.i.i, align 4, !noalias !5
  store ptr @_ZL8vertices, ptr %this.addr.i22.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i23.i = load ptr, ptr %this.addr.i22.i, align 4
  %7 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i23.i, ptr %this.addr.i26.i, align 4
  store ptr %7, ptr %other.addr.i27.i, align 4
  %this1.i28.i = load ptr, ptr %this.addr.i26.i, align 4
  %8 = load ptr, ptr %other.addr.i27.i, align 4, !nonnull !8, !align !9
  %9 = load target("dx.RawBuffer", %struct.Vertex, 1, 0), ptr %8, align 4
  store target("dx.RawBuffer", %struct.Vertex, 1, 0) %9, ptr %this1.i28.i, align 4
  %10 = load ptr, ptr %other.addr.i27.i, align 4, !nonnull !8, !align !9
  %__counter_handle.i29.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %10, i32 0, i32 1
  %11 = load target("dx.RawBuffer", %struct.Vertex, 1, 0), ptr %__counter_handle.i29.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i28.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Vertex, 1, 0) %11, ptr %__counter_handle3.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL3uvs, ptr %result.ptr.i1.i, align 4, !noalias !10
  store i32 1, ptr %registerNo.addr.i2.i, align 4, !noalias !10
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !10
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !10
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !10
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !10
  store ptr %tmp.i7.i, ptr %this.addr.i30.i, align 4
  %this1.i31.i = load ptr, ptr %this.addr.i30.i, align 4
  store ptr %this1.i31.i, ptr %this.addr.i35.i, align 4
  %this1.i36.i = load ptr, ptr %this.addr.i35.i, align 4
  store target("dx.TypedBuffer", <2 x half>, 1, 0, 0) poison, ptr %this1.i36.i, align 4
  %12 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !10
  %13 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !10
  %14 = load i32, ptr %range.addr.i4.i, align 4, !noalias !10
  %15 = load i32, ptr %index.addr.i5.i, align 4, !noalias !10
  %16 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !10
  %17 = call target("dx.TypedBuffer", <2 x half>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f16_1_0_0t(i32 %13, i32 %12, i32 %14, i32 %15, ptr %16)
  store target("dx.TypedBuffer", <2 x half>, 1, 0, 0) %17, ptr %tmp.i7.i, align 4, !noalias !10
  store ptr @_ZL3uvs, ptr %this.addr.i32.i, align 4
  store ptr %tmp.i7.i, ptr %other.addr.i33.i, align 4
  %this1.i34.i = load ptr, ptr %this.addr.i32.i, align 4
  %18 = load ptr, ptr %other.addr.i33.i, align 4
  store ptr %this1.i34.i, ptr %this.addr.i37.i, align 4
  store ptr %18, ptr %other.addr.i38.i, align 4
  %this1.i39.i = load ptr, ptr %this.addr.i37.i, align 4
  %19 = load ptr, ptr %other.addr.i38.i, align 4, !nonnull !8, !align !9
  %20 = load target("dx.TypedBuffer", <2 x half>, 1, 0, 0), ptr %19, align 4
  store target("dx.TypedBuffer", <2 x half>, 1, 0, 0) %20, ptr %this1.i39.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr @_ZL6ranges, ptr %result.ptr.i8.i, align 4, !noalias !13
  store i32 2, ptr %registerNo.addr.i9.i, align 4, !noalias !13
  store i32 0, ptr %spaceNo.addr.i10.i, align 4, !noalias !13
  store i32 1, ptr %range.addr.i11.i, align 4, !noalias !13
  store i32 0, ptr %index.addr.i12.i, align 4, !noalias !13
  store ptr @.str.4, ptr %name.addr.i13.i, align 4, !noalias !13
  store ptr %tmp.i14.i, ptr %this.addr.i40.i, align 4
  %this1.i41.i = load ptr, ptr %this.addr.i40.i, align 4
  store ptr %this1.i41.i, ptr %this.addr.i45.i, align 4
  %this1.i46.i = load ptr, ptr %this.addr.i45.i, align 4
  store target("dx.TypedBuffer", <2 x double>, 1, 0, 0) poison, ptr %this1.i46.i, align 4
  %21 = load i32, ptr %registerNo.addr.i9.i, align 4, !noalias !13
  %22 = load i32, ptr %spaceNo.addr.i10.i, align 4, !noalias !13
  %23 = load i32, ptr %range.addr.i11.i, align 4, !noalias !13
  %24 = load i32, ptr %index.addr.i12.i, align 4, !noalias !13
  %25 = load ptr, ptr %name.addr.i13.i, align 4, !noalias !13
  %26 = call target("dx.TypedBuffer", <2 x double>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f64_1_0_0t(i32 %22, i32 %21, i32 %23, i32 %24, ptr %25)
  store target("dx.TypedBuffer", <2 x double>, 1, 0, 0) %26, ptr %tmp.i14.i, align 4, !noalias !13
  store ptr @_ZL6ranges, ptr %this.addr.i42.i, align 4
  store ptr %tmp.i14.i, ptr %other.addr.i43.i, align 4
  %this1.i44.i = load ptr, ptr %this.addr.i42.i, align 4
  %27 = load ptr, ptr %other.addr.i43.i, align 4
  store ptr %this1.i44.i, ptr %this.addr.i47.i, align 4
  store ptr %27, ptr %other.addr.i48.i, align 4
  %this1.i49.i = load ptr, ptr %this.addr.i47.i, align 4
  %28 = load ptr, ptr %other.addr.i48.i, align 4, !nonnull !8, !align !9
  %29 = load target("dx.TypedBuffer", <2 x double>, 1, 0, 0), ptr %28, align 4
  store target("dx.TypedBuffer", <2 x double>, 1, 0, 0) %29, ptr %this1.i49.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  store ptr @_ZL5marks, ptr %result.ptr.i15.i, align 4, !noalias !16
  store i32 3, ptr %registerNo.addr.i16.i, align 4, !noalias !16
  store i32 0, ptr %spaceNo.addr.i17.i, align 4, !noalias !16
  store i32 1, ptr %range.addr.i18.i, align 4, !noalias !16
  store i32 0, ptr %index.addr.i19.i, align 4, !noalias !16
  store ptr @.str.6, ptr %name.addr.i20.i, align 4, !noalias !16
  store ptr %tmp.i21.i, ptr %this.addr.i50.i, align 4
  %this1.i51.i = load ptr, ptr %this.addr.i50.i, align 4
  store ptr %this1.i51.i, ptr %this.addr.i55.i, align 4
  %this1.i56.i = load ptr, ptr %this.addr.i55.i, align 4
  store target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) poison, ptr %this1.i56.i, align 4
  %30 = load i32, ptr %registerNo.addr.i16.i, align 4, !noalias !16
  %31 = load i32, ptr %spaceNo.addr.i17.i, align 4, !noalias !16
  %32 = load i32, ptr %range.addr.i18.i, align 4, !noalias !16
  %33 = load i32, ptr %index.addr.i19.i, align 4, !noalias !16
  %34 = load ptr, ptr %name.addr.i20.i, align 4, !noalias !16
  %35 = call target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4i32_1_0_1t(i32 %31, i32 %30, i32 %32, i32 %33, ptr %34)
  store target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) %35, ptr %tmp.i21.i, align 4, !noalias !16
  store ptr @_ZL5marks, ptr %this.addr.i52.i, align 4
  store ptr %tmp.i21.i, ptr %other.addr.i53.i, align 4
  %this1.i54.i = load ptr, ptr %this.addr.i52.i, align 4
  %36 = load ptr, ptr %other.addr.i53.i, align 4
  store ptr %this1.i54.i, ptr %this.addr.i57.i, align 4
  store ptr %36, ptr %other.addr.i58.i, align 4
  %this1.i59.i = load ptr, ptr %this.addr.i57.i, align 4
  %37 = load ptr, ptr %other.addr.i58.i, align 4, !nonnull !8, !align !9
  %38 = load target("dx.TypedBuffer", <4 x i32>, 1, 0, 1), ptr %37, align 4
  store target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) %38, ptr %this1.i59.i, align 4
  %39 = call i32 @llvm.dx.flattened.thread.id.in.group()
  %40 = call i32 @llvm.dx.group.id(i32 0)
  %41 = insertelement <3 x i32> poison, i32 %40, i64 0
  %42 = call i32 @llvm.dx.group.id(i32 1)
  %43 = insertelement <3 x i32> %41, i32 %42, i64 1
  %44 = call i32 @llvm.dx.group.id(i32 2)
  %45 = insertelement <3 x i32> %43, i32 %44, i64 2
  store i32 %39, ptr %i.addr.i, align 4
  store <3 x i32> %45, ptr %group.addr.i, align 16
  %46 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL8vertices, ptr %this.addr.i1, align 4
  store i32 %46, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %47 = load target("dx.RawBuffer", %struct.Vertex, 1, 0), ptr %this1.i3, align 4
  %48 = load i32, ptr %Index.addr.i2, align 4
  %49 = call noundef nonnull align 1 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Vertexs_1_0t(target("dx.RawBuffer", %struct.Vertex, 1, 0) %47, i32 %48)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %v.i, ptr align 1 %49, i32 16, i1 false)
  %50 = load <4 x half>, ptr addrspace(2) @scale, align 8
  %51 = shufflevector <4 x half> %50, <4 x half> poison, <3 x i32> <i32 1, i32 2, i32 3>
  %52 = load <3 x half>, ptr %v.i, align 1
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x half> %52, %51
  store <3 x half> %mul.i, ptr %v.i, align 1
  %53 = load i16, ptr addrspace(2) @shift, align 2
  %bone.i = getelementptr inbounds nuw %struct.Vertex, ptr %v.i, i32 0, i32 2
  %54 = load i16, ptr %bone.i, align 1
  %add.i = add nsw i16 %54, %53
  store i16 %add.i, ptr %bone.i, align 1
  %55 = load half, ptr addrspace(2) @lift, align 2
  %weight.i = getelementptr inbounds nuw %struct.Vertex, ptr %v.i, i32 0, i32 3
  %56 = load half, ptr %weight.i, align 1
  %add1.i = fadd reassoc nnan ninf nsz arcp afn half %56, %55
  store half %add1.i, ptr %weight.i, align 1
  %57 = load float, ptr addrspace(2) @near, align 4
  %depth.i = getelementptr inbounds nuw %struct.Vertex, ptr %v.i, i32 0, i32 4
  store float %57, ptr %depth.i, align 1
  %58 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL8vertices, ptr %this.addr.i, align 4
  store i32 %58, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %59 = load target("dx.RawBuffer", %struct.Vertex, 1, 0), ptr %this1.i, align 4
  %60 = load i32, ptr %Index.addr.i, align 4
  %61 = call noundef nonnull align 1 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Vertexs_1_0t(target("dx.RawBuffer", %struct.Vertex, 1, 0) %59, i32 %60)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %61, ptr align 1 %v.i, i32 16, i1 false)
  %weight3.i = getelementptr inbounds nuw %struct.Vertex, ptr %v.i, i32 0, i32 3
  %62 = load half, ptr %weight3.i, align 1
  %vecinit.i = insertelement <2 x half> poison, half %62, i32 0
  %63 = load half, ptr addrspace(2) @lift, align 2
  %vecinit4.i = insertelement <2 x half> %vecinit.i, half %63, i32 1
  %64 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL3uvs, ptr %this.addr.i4, align 4
  store i32 %64, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %65 = load target("dx.TypedBuffer", <2 x half>, 1, 0, 0), ptr %this1.i6, align 4
  %66 = load i32, ptr %Index.addr.i5, align 4
  %67 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f16_1_0_0t(target("dx.TypedBuffer", <2 x half>, 1, 0, 0) %65, i32 %66)
  store <2 x half> %vecinit4.i, ptr %67, align 4
  %68 = load i32, ptr %i.addr.i, align 4
  %add6.i = add i32 %68, 8
  store ptr @_ZL6ranges, ptr %this.addr.i10, align 4
  store i32 %add6.i, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %69 = load target("dx.TypedBuffer", <2 x double>, 1, 0, 0), ptr %this1.i12, align 4
  %70 = load i32, ptr %Index.addr.i11, align 4
  %71 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f64_1_0_0t(target("dx.TypedBuffer", <2 x double>, 1, 0, 0) %69, i32 %70)
  %72 = load <2 x double>, ptr %71, align 16
  %73 = extractelement <2 x double> %72, i32 1
  %vecinit8.i = insertelement <2 x double> poison, double %73, i32 0
  %74 = load double, ptr addrspace(2) @far, align 8
  %vecinit9.i = insertelement <2 x double> %vecinit8.i, double %74, i32 1
  %75 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL6ranges, ptr %this.addr.i7, align 4
  store i32 %75, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %76 = load target("dx.TypedBuffer", <2 x double>, 1, 0, 0), ptr %this1.i9, align 4
  %77 = load i32, ptr %Index.addr.i8, align 4
  %78 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f64_1_0_0t(target("dx.TypedBuffer", <2 x double>, 1, 0, 0) %76, i32 %77)
  store <2 x double> %vecinit9.i, ptr %78, align 16
  %79 = load i32, ptr %i.addr.i, align 4
  %80 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5marks, ptr %this.addr.i13, align 4
  store i32 %80, ptr %Index.addr.i14, align 4
  %this1.i15 = load ptr, ptr %this.addr.i13, align 4
  %81 = load target("dx.TypedBuffer", <4 x i32>, 1, 0, 1), ptr %this1.i15, align 4
  %82 = load i32, ptr %Index.addr.i14, align 4
  %83 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4i32_1_0_1t(target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) %81, i32 %82)
  %84 = getelementptr <4 x i32>, ptr %83, i32 0, i32 2
  store i32 %79, ptr %84, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Vertex, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Vertexs_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x half>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f16_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x double>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f64_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4i32_1_0_1t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Vertexs_1_0t(target("dx.RawBuffer", %struct.Vertex, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f16_1_0_0t(target("dx.TypedBuffer", <2 x half>, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f64_1_0_0t(target("dx.TypedBuffer", <2 x double>, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4i32_1_0_1t(target("dx.TypedBuffer", <4 x i32>, 1, 0, 1), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}

!0 = !{ptr @Skin.cb, ptr addrspace(2) @scale, ptr addrspace(2) @lift, ptr addrspace(2) @shift, ptr addrspace(2) @near, ptr addrspace(2) @far}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl18RWStructuredBufferI6VertexE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!7 = distinct !{!7, !"_ZN4hlsl18RWStructuredBufferI6VertexE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl8RWBufferIDv2_DhE19__createFromBindingEjjijPKc: %agg.result"}
!12 = distinct !{!12, !"_ZN4hlsl8RWBufferIDv2_DhE19__createFromBindingEjjijPKc"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_ZN4hlsl8RWBufferIDv2_dE19__createFromBindingEjjijPKc: %agg.result"}
!15 = distinct !{!15, !"_ZN4hlsl8RWBufferIDv2_dE19__createFromBindingEjjijPKc"}
!16 = !{!17}
!17 = distinct !{!17, !18, !"_ZN4hlsl8RWBufferIDv4_iE19__createFromBindingEjjijPKc: %agg.result"}
!18 = distinct !{!18, !"_ZN4hlsl8RWBufferIDv4_iE19__createFromBindingEjjijPKc"}
