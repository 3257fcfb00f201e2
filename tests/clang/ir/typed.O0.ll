; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", <4 x float>, 1, 0, 0) }
%"class.hlsl::RWBuffer.0" = type { target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) }
%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", <4 x float>, 0, 0, 0) }
%"class.hlsl::RWBuffer.1" = type { target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) }

@_ZL7colours = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"colours\00", align 1
@_ZL6unused = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"unused\00", align 1
@_ZL5marks = internal global %"class.hlsl::RWBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"marks\00", align 1
@_ZL7palette = internal global %"class.hlsl::Buffer" poison, align 4
@.str.6 = private unnamed_addr constant [8 x i8] c"palette\00", align 1
@_ZL5sizes = internal global %"class.hlsl::RWBuffer.1" poison, align 4
@.str.8 = private unnamed_addr constant [6 x i8] c"sizes\00", align 1

; Function Attrs: convergent noinline norecurse optnone
define void @main() #0 {
entry:
  %this.addr.i65.i = alloca ptr, align 4
  %other.addr.i66.i = alloca ptr, align 4
  %this.addr.i63.i = alloca ptr, align 4
  %this.addr.i60.i = alloca ptr, align 4
  %other.addr.i61.i = alloca ptr, align 4
  %this.addr.i58.i = alloca ptr, align 4
  %this.addr.i55.i = alloca ptr, align 4
  %other.addr.i56.i = alloca ptr, align 4
  %this.addr.i53.i = alloca ptr, align 4
  %this.addr.i50.i = alloca ptr, align 4
  %other.addr.i51.i = alloca ptr, align 4
  %this.addr.i48.i = alloca ptr, align 4
  %this.addr.i45.i = alloca ptr, align 4
  %other.addr.i46.i = alloca ptr, align 4
  %this.addr.i43.i = alloca ptr, align 4
  %this.addr.i40.i = alloca ptr, align 4
  %other.addr.i41.i = alloca ptr, align 4
  %this.addr.i38.i = alloca ptr, align 4
  %this.addr.i35.i = alloca ptr, align 4
  %other.addr.i36.i = alloca ptr, align 4
  %this.addr.i32.i = alloca ptr, align 4
  %other.addr.i33.i = alloca ptr, align 4
  %this.addr.i30.i = alloca ptr, align 4
  %this.addr.i28.i = alloca ptr, align 4
  %this.addr.i25.i = alloca ptr, align 4
  %other.addr.i26.i = alloca ptr, align 4
  %this.addr.i23.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i21.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i14.i = alloca ptr, align 4
  %orderId.addr.i15.i = alloca i32, align 4
  %spaceNo.addr.i16.i = alloca i32, align 4
  %range.addr.i17.i = alloca i32, align 4
  %index.addr.i18.i = alloca i32, align 4
  %name.addr.i19.i = alloca ptr, align 4
  %tmp.i20.i = alloca %"class.hlsl::RWBuffer.1", align 4
  %result.ptr.i7.i = alloca ptr, align 4
  %orderId.addr.i8.i = alloca i32, align 4
  %spaceNo.addr.i9.i = alloca i32, align 4
  %range.addr.i10.i = alloca i32, align 4
  %index.addr.i11.i = alloca i32, align 4
  %name.addr.i12.i = alloca ptr, align 4
  %tmp.i13.i = alloca %"class.hlsl::Buffer", align 4
  %result.ptr.i1.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i2.i = alloca i32, align 4
  %range.addr.i3.i = alloca i32, align 4
  %index.addr.i4.i = alloca i32, align 4
  %name.addr.i5.i = alloca ptr, align 4
  %tmp.i6.i = alloca %"class.hlsl::RWBuffer.0", align 4
  %result.ptr.i.i.i = alloca ptr, align 4
  %orderId.addr.i.i.i = alloca i32, align 4
  %spaceNo.addr.i.i.i = alloca i32, align 4
  %range.addr.i.i.i = alloca i32, align 4
  %index.addr.i.i.i = alloca i32, align 4
  %name.addr.i.i.i = alloca ptr, align 4
  %tmp.i.i.i = alloca %"class.hlsl::RWBuffer", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %orderId.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %tmp.i.i = alloca %"class.hlsl::RWBuffer", align 4
  %this.addr.i21 = alloca ptr, align 4
  %Index.addr.i22 = alloca i32, align 4
  %this.addr.i19 = alloca ptr, align 4
  %dim.addr.i = alloca ptr, align 4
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
  %size.i = alloca i32, align 4
  %tmp.i = alloca i32, align 4
  %ref.tmp.i = alloca float, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL7colours, ptr %result.ptr.i.i, align 4, !noalias !3
  store i32 0, ptr %orderId.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !3
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !3
  store ptr %tmp.i.i, ptr %this.addr.i21.i, align 4
  %this1.i22.i = load ptr, ptr %this.addr.i21.i, align 4
  store ptr %this1.i22.i, ptr %this.addr.i28.i, align 4
  %this1.i29.i = load ptr, ptr %this.addr.i28.i, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) poison, ptr %this1.i29.i, align 4
  %0 = load i32, ptr %orderId.addr.i.i, align 4, !noalias !3
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !3
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !3
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !3
  %5 = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 %0, i32 %1, i32 %2, i32 %3, ptr %4)
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %5, ptr %tmp.i.i, align 4, !noalias !3
  store ptr @_ZL7colours, ptr %this.addr.i25.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i26.i, align 4
  %this1.i27.i = load ptr, ptr %this.addr.i25.i, align 4
  %6 = load ptr, ptr %other.addr.i26.i, align 4
  store ptr %this1.i27.i, ptr %this.addr.i32.i, align 4
  store ptr %6, ptr %other.addr.i33.i, align 4
  %this1.i34.i = load ptr, ptr %this.addr.i32.i, align 4
  %7 = load ptr, ptr %other.addr.i33.i, align 4, !nonnull !6, !align !7
  %8 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %7, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %8, ptr %this1.i34.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL6unused, ptr %result.ptr.i.i.i, align 4, !noalias !8
  store i32 1, ptr %orderId.addr.i.i.i, align 4, !noalias !8
  store i32 0, ptr %spaceNo.addr.i.i.i, align 4, !noalias !8
  store i32 1, ptr %range.addr.i.i.i, align 4, !noalias !8
  store i32 0, ptr %index.addr.i.i.i, align 4, !noalias !8
  store ptr @.str.2, ptr %name.addr.i.i.i, align 4, !noalias !8
  store ptr %tmp.i.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i30.i, align 4
  %this1.i31.i = load ptr, ptr %this.addr.i30.i, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) poison, ptr %this1.i31.i, align 4
  %9 = load i32, ptr %orderId.addr.i.i.i, align 4, !noalias !8
  %10 = load i32, ptr %spaceNo.addr.i.i.i, align 4, !noalias !8
  %11 = load i32, ptr %range.addr.i.i.i, align 4, !noalias !8
  %12 = load i32, ptr %index.addr.i.i.i, align 4, !noalias !8
  %13 = load ptr, ptr %name.addr.i.i.i, align 4, !noalias !8
  %14 = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 %9, i32 %10, i32 %11, i32 %12, ptr %13)
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %14, ptr %tmp.i.i.i, align 4, !noalias !8
  store ptr @_ZL6unused, ptr %this.addr.i23.i, align 4
  store ptr %tmp.i.i.i, ptr %other.addr.i.i, align 4
  %this1.i24.i = load ptr, ptr %this.addr.i23.i, align 4
  %15 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i24.i, ptr %this.addr.i35.i, align 4
  store ptr %15, ptr %other.addr.i36.i, align 4
  %this1.i37.i = load ptr, ptr %this.addr.i35.i, align 4
  %16 = load ptr, ptr %other.addr.i36.i, align 4, !nonnull !6, !align !7
  %17 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %16, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %17, ptr %this1.i37.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr @_ZL5marks, ptr %result.ptr.i1.i, align 4, !noalias !11
  store i32 1, ptr %registerNo.addr.i.i, align 4, !noalias !11
  store i32 0, ptr %spaceNo.addr.i2.i, align 4, !noalias !11
  store i32 1, ptr %range.addr.i3.i, align 4, !noalias !11
  store i32 0, ptr %index.addr.i4.i, align 4, !noalias !11
  store ptr @.str.4, ptr %name.addr.i5.i, align 4, !noalias !11
  store ptr %tmp.i6.i, ptr %this.addr.i38.i, align 4
  %this1.i39.i = load ptr, ptr %this.addr.i38.i, align 4
  store ptr %this1.i39.i, ptr %this.addr.i43.i, align 4
  %this1.i44.i = load ptr, ptr %this.addr.i43.i, align 4
  store target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) poison, ptr %this1.i44.i, align 4
  %18 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !11
  %19 = load i32, ptr %spaceNo.addr.i2.i, align 4, !noalias !11
  %20 = load i32, ptr %range.addr.i3.i, align 4, !noalias !11
  %21 = load i32, ptr %index.addr.i4.i, align 4, !noalias !11
  %22 = load ptr, ptr %name.addr.i5.i, align 4, !noalias !11
  %23 = call target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4i32_1_0_1t(i32 %19, i32 %18, i32 %20, i32 %21, ptr %22)
  store target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) %23, ptr %tmp.i6.i, align 4, !noalias !11
  store ptr @_ZL5marks, ptr %this.addr.i40.i, align 4
  store ptr %tmp.i6.i, ptr %other.addr.i41.i, align 4
  %this1.i42.i = load ptr, ptr %this.addr.i40.i, align 4
  %24 = load ptr, ptr %other.addr.i41.i, align 4
  store ptr %this1.i42.i, ptr %this.addr.i45.i, align 4
  store ptr %24, ptr %other.addr.i46.i, align 4
  %this1.i47.i = load ptr, ptr %this.addr.i45.i, align 4
  %25 = load ptr, ptr %other.addr.i46.i, align 4, !nonnull !6, !align !7
  %26 = load target("dx.TypedBuffer", <4 x i32>, 1, 0, 1), ptr %25, align 4
  store target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) %26, ptr %this1.i47.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  store ptr @_ZL7palette, ptr %result.ptr.i7.i, align 4, !noalias !14
  store i32 2, ptr %orderId.addr.i8.i, align 4, !noalias !14
  store i32 0, ptr %spaceNo.addr.i9.i, align 4, !noalias !14
  store i32 1, ptr %range.addr.i10.i, align 4, !noalias !14
  store i32 0, ptr %index.addr.i11.i, align 4, !noalias !14
  store ptr @.str.6, ptr %name.addr.i12.i, align 4, !noalias !14
  store ptr %tmp.i13.i, ptr %this.addr.i48.i, align 4
  %this1.i49.i = load ptr, ptr %this.addr.i48.i, align 4
  store ptr %this1.i49.i, ptr %this.addr.i53.i, align 4
  %this1.i54.i = load ptr, ptr %this.addr.i53.i, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) poison, ptr %this1.i54.i, align 4
  %27 = load i32, ptr %orderId.addr.i8.i, align 4, !noalias !14
  %28 = load i32, ptr %spaceNo.addr.i9.i, align 4, !noalias !14
  %29 = load i32, ptr %range.addr.i10.i, align 4, !noalias !14
  %30 = load i32, ptr %index.addr.i11.i, align 4, !noalias !14
  %31 = load ptr, ptr %name.addr.i12.i, align 4, !noalias !14
  %32 = call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 %27, i32 %28, i32 %29, i32 %30, ptr %31)
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %32, ptr %tmp.i13.i, align 4, !noalias !14
  store ptr @_ZL7palette, ptr %this.addr.i50.i, align 4
  store ptr %tmp.i13.i, ptr %other.addr.i51.i, align 4
  %this1.i52.i = load ptr, ptr %this.addr.i50.i, align 4
  %33 = load ptr, ptr %other.addr.i51.i, align 4
  store ptr %this1.i52.i, ptr %this.addr.i55.i, align 4
  store ptr %33, ptr %other.addr.i56.i, align 4
  %this1.i57.i = load ptr, ptr %this.addr.i55.i, align 4
  %34 = load ptr, ptr %other.addr.i56.i, align 4, !nonnull !6, !align !7
  %35 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %34, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %35, ptr %this1.i57.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !17)
  store ptr @_ZL5sizes, ptr %result.ptr.i14.i, align 4, !noalias !17
  store i32 3, ptr %orderId.addr.i15.i, align 4, !noalias !17
  store i32 0, ptr %spaceNo.addr.i16.i, align 4, !noalias !17
  store i32 1, ptr %range.addr.i17.i, align 4, !noalias !17
  store i32 0, ptr %index.addr.i18.i, align 4, !noalias !17
  store ptr @.str.8, ptr %name.addr.i19.i, align 4, !noalias !17
  store ptr %tmp.i20.i, ptr %this.addr.i58.i, align 4
  %this1.i59.i = load ptr, ptr %this.addr.i58.i, align 4
  store ptr %this1.i59.i, ptr %this.addr.i63.i, align 4
  %this1.i64.i = load ptr, ptr %this.addr.i63.i, align 4
  store target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) poison, ptr %this1.i64.i, align 4
  %36 = load i32, ptr %orderId.addr.i15.i, align 4, !noalias !17
  %37 = load i32, ptr %spaceNo.addr.i16.i, align 4, !noalias !17
  %38 = load i32, ptr %range.addr.i17.i, align 4, !noalias !17
  %39 = load i32, ptr %index.addr.i18.i, align 4, !noalias !17
  %40 = load ptr, ptr %name.addr.i19.i, align 4, !noalias !17
  %41 = call target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v4i32_1_0_0t(i32 %36, i32 %37, i32 %38, i32 %39, ptr %40)
  store target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) %41, ptr %tmp.i20.i, align 4, !noalias !17
  store ptr @_ZL5sizes, ptr %this.addr.i60.i, align 4
  store ptr %tmp.i20.i, ptr %other.addr.i61.i, align 4
  %this1.i62.i = load ptr, ptr %this.addr.i60.i, align 4
  %42 = load ptr, ptr %other.addr.i61.i, align 4
  store ptr %this1.i62.i, ptr %this.addr.i65.i, align 4
  store ptr %42, ptr %other.addr.i66.i, align 4
  %this1.i67.i = load ptr, ptr %this.addr.i65.i, align 4
  %43 = load ptr, ptr %other.addr.i66.i, align 4, !nonnull !6, !align !7
  %44 = load target("dx.TypedBuffer", <4 x i32>, 1, 0, 0), ptr %43, align 4
  store target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) %44, ptr %this1.i67.i, align 4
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
  %sub.i = sub i32 7, %58
  store ptr @_ZL7palette, ptr %this.addr.i7, align 4
  store i32 %sub.i, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %59 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %this1.i9, align 4
  %60 = load i32, ptr %Index.addr.i8, align 4
  %61 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %59, i32 %60)
  %62 = load <4 x float>, ptr %61, align 16
  %63 = shufflevector <4 x float> %62, <4 x float> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %64 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7colours, ptr %this.addr.i13, align 4
  store i32 %64, ptr %Index.addr.i14, align 4
  %this1.i15 = load ptr, ptr %this.addr.i13, align 4
  %65 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %this1.i15, align 4
  %66 = load i32, ptr %Index.addr.i14, align 4
  %67 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %65, i32 %66)
  store <4 x float> %63, ptr %67, align 16
  %68 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7palette, ptr %this.addr.i4, align 4
  store i32 %68, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %69 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %this1.i6, align 4
  %70 = load i32, ptr %Index.addr.i5, align 4
  %71 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %69, i32 %70)
  %72 = load <4 x float>, ptr %71, align 16
  %73 = load i32, ptr %i.addr.i, align 4
  %and.i = and i32 %73, 3
  %vecext.i = extractelement <4 x float> %72, i32 %and.i
  %splat.splatinsert.i = insertelement <4 x float> poison, float %vecext.i, i64 0
  %splat.splat.i = shufflevector <4 x float> %splat.splatinsert.i, <4 x float> poison, <4 x i32> zeroinitializer
  %74 = load i32, ptr %i.addr.i, align 4
  %add4.i = add i32 %74, 8
  store ptr @_ZL7colours, ptr %this.addr.i10, align 4
  store i32 %add4.i, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %75 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %this1.i12, align 4
  %76 = load i32, ptr %Index.addr.i11, align 4
  %77 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %75, i32 %76)
  store <4 x float> %splat.splat.i, ptr %77, align 16
  %78 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7palette, ptr %this.addr.i1, align 4
  store i32 %78, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %79 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %this1.i3, align 4
  %80 = load i32, ptr %Index.addr.i2, align 4
  %81 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %79, i32 %80)
  %82 = load <4 x float>, ptr %81, align 16
  %conv.i = fptosi <4 x float> %82 to <4 x i32>
  %sub7.i = sub <4 x i32> zeroinitializer, %conv.i
  %83 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5marks, ptr %this.addr.i16, align 4
  store i32 %83, ptr %Index.addr.i17, align 4
  %this1.i18 = load ptr, ptr %this.addr.i16, align 4
  %84 = load target("dx.TypedBuffer", <4 x i32>, 1, 0, 1), ptr %this1.i18, align 4
  %85 = load i32, ptr %Index.addr.i17, align 4
  %86 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4i32_1_0_1t(target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) %84, i32 %85)
  store <4 x i32> %sub7.i, ptr %86, align 16
  call void @llvm.experimental.noalias.scope.decl(metadata !20)
  store ptr @_ZL7palette, ptr %this.addr.i19, align 4, !noalias !20
  store ptr %tmp.i, ptr %dim.addr.i, align 4, !noalias !20
  %this1.i20 = load ptr, ptr %this.addr.i19, align 4, !noalias !20
  %87 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %this1.i20, align 4
  %88 = load ptr, ptr %dim.addr.i, align 4, !noalias !20, !nonnull !6, !align !7
  %89 = call i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %87)
  store i32 %89, ptr %88, align 4
  %90 = load i32, ptr %tmp.i, align 4
  store i32 %90, ptr %size.i, align 4
  %91 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7palette, ptr %this.addr.i, align 4
  store i32 %91, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %92 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %this1.i, align 4
  %93 = load i32, ptr %Index.addr.i, align 4
  %94 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %92, i32 %93)
  %95 = load <4 x float>, ptr %94, align 16
  %96 = extractelement <4 x float> %95, i32 2
  store float %96, ptr %ref.tmp.i, align 4
  %97 = load i32, ptr %ref.tmp.i, align 4
  %98 = load i32, ptr %size.i, align 4
  %vecinit.i = insertelement <4 x i32> poison, i32 %98, i32 0
  %99 = load i32, ptr %i.addr.i, align 4
  %vecinit10.i = insertelement <4 x i32> %vecinit.i, i32 %99, i32 1
  %vecinit11.i = insertelement <4 x i32> %vecinit10.i, i32 %97, i32 2
  %vecinit12.i = insertelement <4 x i32> %vecinit11.i, i32 1, i32 3
  %100 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5sizes, ptr %this.addr.i21, align 4
  store i32 %100, ptr %Index.addr.i22, align 4
  %this1.i23 = load ptr, ptr %this.addr.i21, align 4
  %101 = load target("dx.TypedBuffer", <4 x i32>, 1, 0, 0), ptr %this1.i23, align 4
  %102 = load i32, ptr %Index.addr.i22, align 4
  %103 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4i32_1_0_0t(target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) %101, i32 %102)
  store <4 x i32> %vecinit12.i, ptr %103, align 16
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %if.then.i, %if.end.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4i32_1_0_1t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v4i32_1_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4i32_1_0_1t(target("dx.TypedBuffer", <4 x i32>, 1, 0, 1), i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4i32_1_0_0t(target("dx.TypedBuffer", <4 x i32>, 1, 0, 0), i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl8RWBufferIDv4_fE27__createFromImplicitBindingEjjijPKc: %agg.result"}
!5 = distinct !{!5, !"_ZN4hlsl8RWBufferIDv4_fE27__createFromImplicitBindingEjjijPKc"}
!6 = !{}
!7 = !{i64 4}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl8RWBufferIDv4_fE27__createFromImplicitBindingEjjijPKc: %agg.result"}
!10 = distinct !{!10, !"_ZN4hlsl8RWBufferIDv4_fE27__createFromImplicitBindingEjjijPKc"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_ZN4hlsl8RWBufferIDv4_iE19__createFromBindingEjjijPKc: %agg.result"}
!13 = distinct !{!13, !"_ZN4hlsl8RWBufferIDv4_iE19__createFromBindingEjjijPKc"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"_ZN4hlsl6BufferIDv4_fE27__createFromImplicitBindingEjjijPKc: %agg.result"}
!16 = distinct !{!16, !"_ZN4hlsl6BufferIDv4_fE27__createFromImplicitBindingEjjijPKc"}
!17 = !{!18}
!18 = distinct !{!18, !19, !"_ZN4hlsl8RWBufferIDv4_jE27__createFromImplicitBindingEjjijPKc: %agg.result"}
!19 = distinct !{!19, !"_ZN4hlsl8RWBufferIDv4_jE27__createFromImplicitBindingEjjijPKc"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"_ZN4hlsl6BufferIDv4_fE13GetDimensionsERj: %dim"}
!22 = distinct !{!22, !"_ZN4hlsl6BufferIDv4_fE13GetDimensionsERj"}
