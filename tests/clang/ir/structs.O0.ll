; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", %struct.Particle, 1, 0), target("dx.RawBuffer", %struct.Particle, 1, 0) }
%struct.Particle = type <{ <3 x float>, [4 x i8], i32, <2 x float>, [3 x float] }>
%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Path, 0, 0) }
%struct.Path = type { [2 x %struct.Edge], i32 }
%struct.Edge = type { <3 x float>, [4 x i8], <3 x float>, [4 x i8] }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", %struct.Edge, 1, 0), target("dx.RawBuffer", %struct.Edge, 1, 0) }
%"class.hlsl::RWStructuredBuffer.1" = type { target("dx.RawBuffer", %struct.Pair, 1, 0), target("dx.RawBuffer", %struct.Pair, 1, 0) }
%struct.Pair = type { float, float }
%struct.Step = type { <3 x float>, [4 x i8], i32 }

@_ZL9particles = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [10 x i8] c"particles\00", align 1
@_ZL5paths = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"paths\00", align 1
@_ZL6picked = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"picked\00", align 1
@_ZL5pairs = internal global %"class.hlsl::RWStructuredBuffer.1" poison, align 4
@.str.6 = private unnamed_addr constant [6 x i8] c"pairs\00", align 1
@_ZL5steps = internal constant [2 x %struct.Step] [%struct.Step { <3 x float> <float 1.000000e+00, float 2.000000e+00, float 3.000000e+00>, [4 x i8] undef, i32 40 }, %struct.Step { <3 x float> <float 5.000000e+00, float 6.000000e+00, float 7.000000e+00>, [4 x i8] undef, i32 80 }], align 1

; Function Attrs: convergent noinline norecurse optnone
define void @main() #0 {
entry:
  %this.addr.i63.i = alloca ptr, align 4
  %other.addr.i64.i = alloca ptr, align 4
  %this.addr.i61.i = alloca ptr, align 4
  %this.addr.i58.i = alloca ptr, align 4
  %other.addr.i59.i = alloca ptr, align 4
  %this.addr.i56.i = alloca ptr, align 4
  %this.addr.i51.i = alloca ptr, align 4
  %other.addr.i52.i = alloca ptr, align 4
  %this.addr.i49.i = alloca ptr, align 4
  %this.addr.i46.i = alloca ptr, align 4
  %other.addr.i47.i = alloca ptr, align 4
  %this.addr.i44.i = alloca ptr, align 4
  %this.addr.i41.i = alloca ptr, align 4
  %other.addr.i42.i = alloca ptr, align 4
  %this.addr.i39.i = alloca ptr, align 4
  %this.addr.i36.i = alloca ptr, align 4
  %other.addr.i37.i = alloca ptr, align 4
  %this.addr.i34.i = alloca ptr, align 4
  %this.addr.i30.i = alloca ptr, align 4
  %other.addr.i31.i = alloca ptr, align 4
  %this.addr.i28.i = alloca ptr, align 4
  %this.addr.i26.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i17.i = alloca ptr, align 4
  %registerNo.addr.i18.i = alloca i32, align 4
  %spaceNo.addr.i19.i = alloca i32, align 4
  %range.addr.i20.i = alloca i32, align 4
  %index.addr.i21.i = alloca i32, align 4
  %name.addr.i22.i = alloca ptr, align 4
  %counterOrderId.addr.i23.i = alloca i32, align 4
  %tmp.i24.i = alloca %"class.hlsl::RWStructuredBuffer.1", align 4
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
  %tmp.i7.i = alloca %"class.hlsl::StructuredBuffer", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %this.addr.i25 = alloca ptr, align 4
  %Index.addr.i26 = alloca i32, align 4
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
  %p.i = alloca %struct.Particle, align 1
  %k.i = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL9particles, ptr %result.ptr.i.i, align 4, !noalias !3
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !3
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !3
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i28.i, align 4
  %this1.i29.i = load ptr, ptr %this.addr.i28.i, align 4
  store target("dx.RawBuffer", %struct.Particle, 1, 0) poison, ptr %this1.i29.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !3
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !3
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !3
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !3
  %5 = call target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", %struct.Particle, 1, 0) %5, ptr %tmp.i.i, align 4, !noalias !3
  %6 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %tmp.i.i, align 4, !noalias !3
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Particle, 1, 0) %6, ptr %__counter_handle.i.i, align 4, !noalias !3
  store ptr @_ZL9particles, ptr %this.addr.i26.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i27.i = load ptr, ptr %this.addr.i26.i, align 4
  %7 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i27.i, ptr %this.addr.i30.i, align 4
  store ptr %7, ptr %other.addr.i31.i, align 4
  %this1.i32.i = load ptr, ptr %this.addr.i30.i, align 4
  %8 = load ptr, ptr %other.addr.i31.i, align 4, !nonnull !6, !align !7
  %9 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %8, align 4
  store target("dx.RawBuffer", %struct.Particle, 1, 0) %9, ptr %this1.i32.i, align 4
  %10 = load ptr, ptr %other.addr.i31.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i33.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %10, i32 0, i32 1
  %11 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %__counter_handle.i33.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i32.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Particle, 1, 0) %11, ptr %__counter_handle3.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL5paths, ptr %result.ptr.i1.i, align 4, !noalias !8
  store i32 0, ptr %registerNo.addr.i2.i, align 4, !noalias !8
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !8
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !8
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !8
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !8
  store ptr %tmp.i7.i, ptr %this.addr.i34.i, align 4
  %this1.i35.i = load ptr, ptr %this.addr.i34.i, align 4
  store ptr %this1.i35.i, ptr %this.addr.i39.i, align 4
  %this1.i40.i = load ptr, ptr %this.addr.i39.i, align 4
  store target("dx.RawBuffer", %struct.Path, 0, 0) poison, ptr %this1.i40.i, align 4
  %12 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !8
  %13 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !8
  %14 = load i32, ptr %range.addr.i4.i, align 4, !noalias !8
  %15 = load i32, ptr %index.addr.i5.i, align 4, !noalias !8
  %16 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !8
  %17 = call target("dx.RawBuffer", %struct.Path, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Paths_0_0t(i32 %13, i32 %12, i32 %14, i32 %15, ptr %16)
  store target("dx.RawBuffer", %struct.Path, 0, 0) %17, ptr %tmp.i7.i, align 4, !noalias !8
  store ptr @_ZL5paths, ptr %this.addr.i36.i, align 4
  store ptr %tmp.i7.i, ptr %other.addr.i37.i, align 4
  %this1.i38.i = load ptr, ptr %this.addr.i36.i, align 4
  %18 = load ptr, ptr %other.addr.i37.i, align 4
  store ptr %this1.i38.i, ptr %this.addr.i41.i, align 4
  store ptr %18, ptr %other.addr.i42.i, align 4
  %this1.i43.i = load ptr, ptr %this.addr.i41.i, align 4
  %19 = load ptr, ptr %other.addr.i42.i, align 4, !nonnull !6, !align !7
  %20 = load target("dx.RawBuffer", %struct.Path, 0, 0), ptr %19, align 4
  store target("dx.RawBuffer", %struct.Path, 0, 0) %20, ptr %this1.i43.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr @_ZL6picked, ptr %result.ptr.i8.i, align 4, !noalias !11
  store i32 1, ptr %registerNo.addr.i9.i, align 4, !noalias !11
  store i32 0, ptr %spaceNo.addr.i10.i, align 4, !noalias !11
  store i32 1, ptr %range.addr.i11.i, align 4, !noalias !11
  store i32 0, ptr %index.addr.i12.i, align 4, !noalias !11
  store ptr @.str.4, ptr %name.addr.i13.i, align 4, !noalias !11
  store i32 1, ptr %counterOrderId.addr.i14.i, align 4, !noalias !11
  store ptr %tmp.i15.i, ptr %this.addr.i44.i, align 4
  %this1.i45.i = load ptr, ptr %this.addr.i44.i, align 4
  store ptr %this1.i45.i, ptr %this.addr.i49.i, align 4
  %this1.i50.i = load ptr, ptr %this.addr.i49.i, align 4
  store target("dx.RawBuffer", %struct.Edge, 1, 0) poison, ptr %this1.i50.i, align 4
  %21 = load i32, ptr %registerNo.addr.i9.i, align 4, !noalias !11
  %22 = load i32, ptr %spaceNo.addr.i10.i, align 4, !noalias !11
  %23 = load i32, ptr %range.addr.i11.i, align 4, !noalias !11
  %24 = load i32, ptr %index.addr.i12.i, align 4, !noalias !11
  %25 = load ptr, ptr %name.addr.i13.i, align 4, !noalias !11
  %26 = call target("dx.RawBuffer", %struct.Edge, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Edges_1_0t(i32 %22, i32 %21, i32 %23, i32 %24, ptr %25)
  store target("dx.RawBuffer", %struct.Edge, 1, 0) %26, ptr %tmp.i15.i, align 4, !noalias !11
  %27 = load target("dx.RawBuffer", %struct.Edge, 1, 0), ptr %tmp.i15.i, align 4, !noalias !11
  %__counter_handle.i16.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %tmp.i15.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Edge, 1, 0) %27, ptr %__counter_handle.i16.i, align 4, !noalias !11
  store ptr @_ZL6picked, ptr %this.addr.i46.i, align 4
  store ptr %tmp.i15.i, ptr %other.addr.i47.i, align 4
  %this1.i48.i = load ptr, ptr %this.addr.i46.i, align 4
  %28 = load ptr, ptr %other.addr.i47.i, align 4
  store ptr %this1.i48.i, ptr %this.addr.i51.i, align 4
  store ptr %28, ptr %other.addr.i52.i, align 4
  %this1.i53.i = load ptr, ptr %this.addr.i51.i, align 4
  %29 = load ptr, ptr %other.addr.i52.i, align 4, !nonnull !6, !align !7
  %30 = load target("dx.RawBuffer", %struct.Edge, 1, 0), ptr %29, align 4
  store target("dx.RawBuffer", %struct.Edge, 1, 0) %30, ptr %this1.i53.i, align 4
  %31 = load ptr, ptr %other.addr.i52.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i54.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %31, i32 0, i32 1
  %32 = load target("dx.RawBuffer", %struct.Edge, 1, 0), ptr %__counter_handle.i54.i, align 4
  %__counter_handle3.i55.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %this1.i53.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Edge, 1, 0) %32, ptr %__counter_handle3.i55.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  store ptr @_ZL5pairs, ptr %result.ptr.i17.i, align 4, !noalias !14
  store i32 2, ptr %registerNo.addr.i18.i, align 4, !noalias !14
  store i32 0, ptr %spaceNo.addr.i19.i, align 4, !noalias !14
  store i32 1, ptr %range.addr.i20.i, align 4, !noalias !14
  store i32 0, ptr %index.addr.i21.i, align 4, !noalias !14
  store ptr @.str.6, ptr %name.addr.i22.i, align 4, !noalias !14
  store i32 2, ptr %counterOrderId.addr.i23.i, align 4, !noalias !14
  store ptr %tmp.i24.i, ptr %this.addr.i56.i, align 4
  %this1.i57.i = load ptr, ptr %this.addr.i56.i, align 4
  store ptr %this1.i57.i, ptr %this.addr.i61.i, align 4
  %this1.i62.i = load ptr, ptr %this.addr.i61.i, align 4
  store target("dx.RawBuffer", %struct.Pair, 1, 0) poison, ptr %this1.i62.i, align 4
  %33 = load i32, ptr %registerNo.addr.i18.i, align 4, !noalias !14
  %34 = load i32, ptr %spaceNo.addr.i19.i, align 4, !noalias !14
  %35 = load i32, ptr %range.addr.i20.i, align 4, !noalias !14
  %36 = load i32, ptr %index.addr.i21.i, align 4, !noalias !14
  %37 = load ptr, ptr %name.addr.i22.i, align 4, !noalias !14
  %38 = call target("dx.RawBuffer", %struct.Pair, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Pairs_1_0t(i32 %34, i32 %33, i32 %35, i32 %36, ptr %37)
  store target("dx.RawBuffer", %struct.Pair, 1, 0) %38, ptr %tmp.i24.i, align 4, !noalias !14
  %39 = load target("dx.RawBuffer", %struct.Pair, 1, 0), ptr %tmp.i24.i, align 4, !noalias !14
  %__counter_handle.i25.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %tmp.i24.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Pair, 1, 0) %39, ptr %__counter_handle.i25.i, align 4, !noalias !14
  store ptr @_ZL5pairs, ptr %this.addr.i58.i, align 4
  store ptr %tmp.i24.i, ptr %other.addr.i59.i, align 4
  %this1.i60.i = load ptr, ptr %this.addr.i58.i, align 4
  %40 = load ptr, ptr %other.addr.i59.i, align 4
  store ptr %this1.i60.i, ptr %this.addr.i63.i, align 4
  store ptr %40, ptr %other.addr.i64.i, align 4
  %this1.i65.i = load ptr, ptr %this.addr.i63.i, align 4
  %41 = load ptr, ptr %other.addr.i64.i, align 4, !nonnull !6, !align !7
  %42 = load target("dx.RawBuffer", %struct.Pair, 1, 0), ptr %41, align 4
  store target("dx.RawBuffer", %struct.Pair, 1, 0) %42, ptr %this1.i65.i, align 4
  %43 = load ptr, ptr %other.addr.i64.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i66.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %43, i32 0, i32 1
  %44 = load target("dx.RawBuffer", %struct.Pair, 1, 0), ptr %__counter_handle.i66.i, align 4
  %__counter_handle3.i67.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %this1.i65.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Pair, 1, 0) %44, ptr %__counter_handle3.i67.i, align 4
  %45 = call i32 @llvm.dx.flattened.thread.id.in.group()
  %46 = call i32 @llvm.dx.group.id(i32 0)
  %47 = insertelement <3 x i32> poison, i32 %46, i64 0
  %48 = call i32 @llvm.dx.group.id(i32 1)
  %49 = insertelement <3 x i32> %47, i32 %48, i64 1
  %50 = call i32 @llvm.dx.group.id(i32 2)
  %51 = insertelement <3 x i32> %49, i32 %50, i64 2
  store i32 %45, ptr %i.addr.i, align 4
  store <3 x i32> %51, ptr %group.addr.i, align 16
  %52 = load <3 x i32>, ptr %group.addr.i, align 16
  %53 = extractelement <3 x i32> %52, i32 0
  %54 = load <3 x i32>, ptr %group.addr.i, align 16
  %55 = extractelement <3 x i32> %54, i32 1
  %add.i = add i32 %53, %55
  %56 = load <3 x i32>, ptr %group.addr.i, align 16
  %57 = extractelement <3 x i32> %56, i32 2
  %add1.i = add i32 %add.i, %57
  %tobool.i = icmp ne i32 %add1.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  br label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %58 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL9particles, ptr %this.addr.i4, align 4
  store i32 %58, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %59 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %this1.i6, align 4
  %60 = load i32, ptr %Index.addr.i5, align 4
  %61 = call noundef nonnull align 1 dereferenceable(40) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0) %59, i32 %60)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %p.i, ptr align 1 %61, i32 40, i1 false)
  %62 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5paths, ptr %this.addr.i16, align 4
  store i32 %62, ptr %Index.addr.i17, align 4
  %this1.i18 = load ptr, ptr %this.addr.i16, align 4
  %63 = load target("dx.RawBuffer", %struct.Path, 0, 0), ptr %this1.i18, align 4
  %64 = load i32, ptr %Index.addr.i17, align 4
  %65 = call noundef nonnull align 1 dereferenceable(68) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Paths_0_0t(target("dx.RawBuffer", %struct.Path, 0, 0) %63, i32 %64)
  %arrayidx.i = getelementptr inbounds [2 x %struct.Edge], ptr %65, i32 0, i32 1
  %to.i = getelementptr inbounds nuw %struct.Edge, ptr %arrayidx.i, i32 0, i32 2
  %66 = load <3 x float>, ptr %to.i, align 1
  %67 = load <3 x float>, ptr %p.i, align 1
  %add3.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %67, %66
  store <3 x float> %add3.i, ptr %p.i, align 1
  %68 = load i32, ptr %i.addr.i, align 4
  %and.i = and i32 %68, 1
  %arrayidx4.i = getelementptr inbounds nuw [2 x %struct.Step], ptr @_ZL5steps, i32 0, i32 %and.i
  %69 = load <3 x float>, ptr %arrayidx4.i, align 1
  %70 = load <3 x float>, ptr %p.i, align 1
  %add6.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %70, %69
  store <3 x float> %add6.i, ptr %p.i, align 1
  %71 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5paths, ptr %this.addr.i13, align 4
  store i32 %71, ptr %Index.addr.i14, align 4
  %this1.i15 = load ptr, ptr %this.addr.i13, align 4
  %72 = load target("dx.RawBuffer", %struct.Path, 0, 0), ptr %this1.i15, align 4
  %73 = load i32, ptr %Index.addr.i14, align 4
  %74 = call noundef nonnull align 1 dereferenceable(68) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Paths_0_0t(target("dx.RawBuffer", %struct.Path, 0, 0) %72, i32 %73)
  %length.i = getelementptr inbounds nuw %struct.Path, ptr %74, i32 0, i32 1
  %75 = load i32, ptr %length.i, align 1
  %76 = load i32, ptr %i.addr.i, align 4
  %shr.i = lshr i32 %76, 2
  %arrayidx8.i = getelementptr inbounds nuw [2 x %struct.Step], ptr @_ZL5steps, i32 0, i32 %shr.i
  %id.i = getelementptr inbounds nuw %struct.Step, ptr %arrayidx8.i, i32 0, i32 2
  %77 = load i32, ptr %id.i, align 1
  %add9.i = add i32 %75, %77
  %id10.i = getelementptr inbounds nuw %struct.Particle, ptr %p.i, i32 0, i32 2
  %78 = load i32, ptr %id10.i, align 1
  %add11.i = add i32 %78, %add9.i
  store i32 %add11.i, ptr %id10.i, align 1
  %uv.i = getelementptr inbounds nuw %struct.Particle, ptr %p.i, i32 0, i32 3
  %79 = load <2 x float>, ptr %uv.i, align 1
  %80 = shufflevector <2 x float> %79, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %uv12.i = getelementptr inbounds nuw %struct.Particle, ptr %p.i, i32 0, i32 3
  store <2 x float> %80, ptr %uv12.i, align 1
  %81 = load i32, ptr %i.addr.i, align 4
  %add13.i = add i32 %81, 8
  store ptr @_ZL9particles, ptr %this.addr.i1, align 4
  store i32 %add13.i, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %82 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %this1.i3, align 4
  %83 = load i32, ptr %Index.addr.i2, align 4
  %84 = call noundef nonnull align 1 dereferenceable(40) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0) %82, i32 %83)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %84, ptr align 1 %p.i, i32 40, i1 false)
  %85 = load i32, ptr %i.addr.i, align 4
  %rem.i = urem i32 %85, 3
  %add15.i = add i32 %rem.i, 1
  store i32 %add15.i, ptr %k.i, align 4
  %86 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5paths, ptr %this.addr.i10, align 4
  store i32 %86, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %87 = load target("dx.RawBuffer", %struct.Path, 0, 0), ptr %this1.i12, align 4
  %88 = load i32, ptr %Index.addr.i11, align 4
  %89 = call noundef nonnull align 1 dereferenceable(68) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Paths_0_0t(target("dx.RawBuffer", %struct.Path, 0, 0) %87, i32 %88)
  %90 = load i32, ptr %i.addr.i, align 4
  %and18.i = and i32 %90, 1
  %arrayidx19.i = getelementptr inbounds nuw [2 x %struct.Edge], ptr %89, i32 0, i32 %and18.i
  %to20.i = getelementptr inbounds nuw %struct.Edge, ptr %arrayidx19.i, i32 0, i32 2
  %91 = load <3 x float>, ptr %to20.i, align 1
  %92 = extractelement <3 x float> %91, i32 1
  %93 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL9particles, ptr %this.addr.i, align 4
  store i32 %93, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %94 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %this1.i, align 4
  %95 = load i32, ptr %Index.addr.i, align 4
  %96 = call noundef nonnull align 1 dereferenceable(40) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0) %94, i32 %95)
  %weights.i = getelementptr inbounds nuw %struct.Particle, ptr %96, i32 0, i32 4
  %97 = load i32, ptr %k.i, align 4
  %sub.i = sub i32 %97, 1
  %arrayidx22.i = getelementptr inbounds nuw [3 x float], ptr %weights.i, i32 0, i32 %sub.i
  store float %92, ptr %arrayidx22.i, align 1
  %98 = load i32, ptr %i.addr.i, align 4
  %sub23.i = sub i32 7, %98
  store ptr @_ZL5paths, ptr %this.addr.i7, align 4
  store i32 %sub23.i, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %99 = load target("dx.RawBuffer", %struct.Path, 0, 0), ptr %this1.i9, align 4
  %100 = load i32, ptr %Index.addr.i8, align 4
  %101 = call noundef nonnull align 1 dereferenceable(68) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Paths_0_0t(target("dx.RawBuffer", %struct.Path, 0, 0) %99, i32 %100)
  %102 = load i32, ptr %i.addr.i, align 4
  %shr26.i = lshr i32 %102, 2
  %arrayidx27.i = getelementptr inbounds nuw [2 x %struct.Edge], ptr %101, i32 0, i32 %shr26.i
  %103 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL6picked, ptr %this.addr.i19, align 4
  store i32 %103, ptr %Index.addr.i20, align 4
  %this1.i21 = load ptr, ptr %this.addr.i19, align 4
  %104 = load target("dx.RawBuffer", %struct.Edge, 1, 0), ptr %this1.i21, align 4
  %105 = load i32, ptr %Index.addr.i20, align 4
  %106 = call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Edges_1_0t(target("dx.RawBuffer", %struct.Edge, 1, 0) %104, i32 %105)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %106, ptr align 1 %arrayidx27.i, i32 32, i1 false)
  %107 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5pairs, ptr %this.addr.i25, align 4
  store i32 %107, ptr %Index.addr.i26, align 4
  %this1.i27 = load ptr, ptr %this.addr.i25, align 4
  %108 = load target("dx.RawBuffer", %struct.Pair, 1, 0), ptr %this1.i27, align 4
  %109 = load i32, ptr %Index.addr.i26, align 4
  %110 = call noundef nonnull align 1 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Pairs_1_0t(target("dx.RawBuffer", %struct.Pair, 1, 0) %108, i32 %109)
  %111 = load i32, ptr %i.addr.i, align 4
  %add30.i = add i32 %111, 8
  store ptr @_ZL5pairs, ptr %this.addr.i22, align 4
  store i32 %add30.i, ptr %Index.addr.i23, align 4
  %this1.i24 = load ptr, ptr %this.addr.i22, align 4
  %112 = load target("dx.RawBuffer", %struct.Pair, 1, 0), ptr %this1.i24, align 4
  %113 = load i32, ptr %Index.addr.i23, align 4
  %114 = call noundef nonnull align 1 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Pairs_1_0t(target("dx.RawBuffer", %struct.Pair, 1, 0) %112, i32 %113)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %114, ptr align 1 %110, i32 8, i1 false)
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %if.then.i, %if.end.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Path, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Paths_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Edge, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Edges_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Pair, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Pairs_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Paths_0_0t(target("dx.RawBuffer", %struct.Path, 0, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Edges_1_0t(target("dx.RawBuffer", %struct.Edge, 1, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Pairs_1_0t(target("dx.RawBuffer", %struct.Pair, 1, 0), i32) #3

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
!4 = distinct !{!4, !5, !"_ZN4hlsl18RWStructuredBufferI8ParticleE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!5 = distinct !{!5, !"_ZN4hlsl18RWStructuredBufferI8ParticleE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!6 = !{}
!7 = !{i64 4}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl16StructuredBufferI4PathE19__createFromBindingEjjijPKc: %agg.result"}
!10 = distinct !{!10, !"_ZN4hlsl16StructuredBufferI4PathE19__createFromBindingEjjijPKc"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_ZN4hlsl18RWStructuredBufferI4EdgeE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!13 = distinct !{!13, !"_ZN4hlsl18RWStructuredBufferI4EdgeE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"_ZN4hlsl18RWStructuredBufferI4PairE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!16 = distinct !{!16, !"_ZN4hlsl18RWStructuredBufferI4PairE38__createFromBindingWithImplicitCounterEjjijPKcj"}
