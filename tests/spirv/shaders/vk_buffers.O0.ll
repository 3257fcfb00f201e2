; ModuleID = 'vk_buffers.hlsl'
source_filename = "vk_buffers.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }
%struct.Bone = type <{ <6 x float>, float, <8 x float> }>
%"class.hlsl::RWStructuredBuffer.1" = type { target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1), target("spirv.VulkanBuffer", i32, 12, 1) }

@_ZL4rows = internal global %"class.hlsl::RWStructuredBuffer" poison, align 8
@.str = private unnamed_addr constant [5 x i8] c"rows\00", align 1
@_ZL5bones = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 8
@.str.2 = private unnamed_addr constant [6 x i8] c"bones\00", align 1
@_ZL5poses = internal global %"class.hlsl::RWStructuredBuffer.1" poison, align 8
@.str.4 = private unnamed_addr constant [6 x i8] c"poses\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
entry:
  %this.addr.i46.i = alloca ptr, align 8
  %other.addr.i47.i = alloca ptr, align 8
  %this.addr.i44.i = alloca ptr, align 8
  %this.addr.i41.i = alloca ptr, align 8
  %other.addr.i42.i = alloca ptr, align 8
  %this.addr.i39.i = alloca ptr, align 8
  %this.addr.i34.i = alloca ptr, align 8
  %other.addr.i35.i = alloca ptr, align 8
  %this.addr.i32.i = alloca ptr, align 8
  %this.addr.i29.i = alloca ptr, align 8
  %other.addr.i30.i = alloca ptr, align 8
  %this.addr.i27.i = alloca ptr, align 8
  %this.addr.i23.i = alloca ptr, align 8
  %other.addr.i24.i = alloca ptr, align 8
  %this.addr.i21.i = alloca ptr, align 8
  %this.addr.i19.i = alloca ptr, align 8
  %other.addr.i.i = alloca ptr, align 8
  %this.addr.i.i = alloca ptr, align 8
  %result.ptr.i10.i = alloca ptr, align 8
  %registerNo.addr.i11.i = alloca i32, align 4
  %spaceNo.addr.i12.i = alloca i32, align 4
  %range.addr.i13.i = alloca i32, align 4
  %index.addr.i14.i = alloca i32, align 4
  %name.addr.i15.i = alloca ptr, align 8
  %counterOrderId.addr.i16.i = alloca i32, align 4
  %tmp.i17.i = alloca %"class.hlsl::RWStructuredBuffer.1", align 8
  %result.ptr.i1.i = alloca ptr, align 8
  %registerNo.addr.i2.i = alloca i32, align 4
  %spaceNo.addr.i3.i = alloca i32, align 4
  %range.addr.i4.i = alloca i32, align 4
  %index.addr.i5.i = alloca i32, align 4
  %name.addr.i6.i = alloca ptr, align 8
  %counterOrderId.addr.i7.i = alloca i32, align 4
  %tmp.i8.i = alloca %"class.hlsl::RWStructuredBuffer.0", align 8
  %result.ptr.i.i = alloca ptr, align 8
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 8
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 8
  %this.addr.i22 = alloca ptr, align 8
  %Index.addr.i23 = alloca i32, align 4
  %this.addr.i19 = alloca ptr, align 8
  %Index.addr.i20 = alloca i32, align 4
  %this.addr.i16 = alloca ptr, align 8
  %Index.addr.i17 = alloca i32, align 4
  %this.addr.i13 = alloca ptr, align 8
  %Index.addr.i14 = alloca i32, align 4
  %this.addr.i10 = alloca ptr, align 8
  %Index.addr.i11 = alloca i32, align 4
  %this.addr.i7 = alloca ptr, align 8
  %Index.addr.i8 = alloca i32, align 4
  %this.addr.i4 = alloca ptr, align 8
  %Index.addr.i5 = alloca i32, align 4
  %this.addr.i1 = alloca ptr, align 8
  %Index.addr.i2 = alloca i32, align 4
  %this.addr.i = alloca ptr, align 8
  %Index.addr.i = alloca i32, align 4
  %id.addr.i = alloca <3 x i32>, align 16
  %0 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL4rows, ptr %result.ptr.i.i, align 8, !noalias !3
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !3
  store ptr @.str, ptr %name.addr.i.i, align 8, !noalias !3
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !3
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 8
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 8
  store ptr %this1.i.i, ptr %this.addr.i21.i, align 8
  %this1.i22.i = load ptr, ptr %this.addr.i21.i, align 8
  store target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) poison, ptr %this1.i22.i, align 8
  %1 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !3
  %2 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  %3 = load i32, ptr %range.addr.i.i, align 4, !noalias !3
  %4 = load i32, ptr %index.addr.i.i, align 4, !noalias !3
  %5 = load ptr, ptr %name.addr.i.i, align 8, !noalias !3
  %6 = call target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0v8f32_12_1t(i32 %2, i32 %1, i32 %3, i32 %4, ptr %5)
  store target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) %6, ptr %tmp.i.i, align 8, !noalias !3
  %7 = load target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1), ptr %tmp.i.i, align 8, !noalias !3
  %8 = load i32, ptr %counterOrderId.addr.i.i, align 4, !noalias !3
  %9 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  %10 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0v8f32_12_1t(target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) %7, i32 %8, i32 %9)
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %10, ptr %__counter_handle.i.i, align 8, !noalias !3
  store ptr @_ZL4rows, ptr %this.addr.i19.i, align 8
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 8
  %this1.i20.i = load ptr, ptr %this.addr.i19.i, align 8
  %11 = load ptr, ptr %other.addr.i.i, align 8
  store ptr %this1.i20.i, ptr %this.addr.i23.i, align 8
  store ptr %11, ptr %other.addr.i24.i, align 8
  %this1.i25.i = load ptr, ptr %this.addr.i23.i, align 8
  %12 = load ptr, ptr %other.addr.i24.i, align 8, !nonnull !6, !align !7
  %13 = load target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1), ptr %12, align 8
  store target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) %13, ptr %this1.i25.i, align 8
  %14 = load ptr, ptr %other.addr.i24.i, align 8, !nonnull !6, !align !7
  %__counter_handle.i26.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  %15 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %__counter_handle.i26.i, align 8
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i25.i, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %15, ptr %__counter_handle3.i.i, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL5bones, ptr %result.ptr.i1.i, align 8, !noalias !8
  store i32 1, ptr %registerNo.addr.i2.i, align 4, !noalias !8
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !8
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !8
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !8
  store ptr @.str.2, ptr %name.addr.i6.i, align 8, !noalias !8
  store i32 1, ptr %counterOrderId.addr.i7.i, align 4, !noalias !8
  store ptr %tmp.i8.i, ptr %this.addr.i27.i, align 8
  %this1.i28.i = load ptr, ptr %this.addr.i27.i, align 8
  store ptr %this1.i28.i, ptr %this.addr.i32.i, align 8
  %this1.i33.i = load ptr, ptr %this.addr.i32.i, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) poison, ptr %this1.i33.i, align 8
  %16 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !8
  %17 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !8
  %18 = load i32, ptr %range.addr.i4.i, align 4, !noalias !8
  %19 = load i32, ptr %index.addr.i5.i, align 4, !noalias !8
  %20 = load ptr, ptr %name.addr.i6.i, align 8, !noalias !8
  %21 = call target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(i32 %17, i32 %16, i32 %18, i32 %19, ptr %20)
  store target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) %21, ptr %tmp.i8.i, align 8, !noalias !8
  %22 = load target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1), ptr %tmp.i8.i, align 8, !noalias !8
  %23 = load i32, ptr %counterOrderId.addr.i7.i, align 4, !noalias !8
  %24 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !8
  %25 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) %22, i32 %23, i32 %24)
  %__counter_handle.i9.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %tmp.i8.i, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %25, ptr %__counter_handle.i9.i, align 8, !noalias !8
  store ptr @_ZL5bones, ptr %this.addr.i29.i, align 8
  store ptr %tmp.i8.i, ptr %other.addr.i30.i, align 8
  %this1.i31.i = load ptr, ptr %this.addr.i29.i, align 8
  %26 = load ptr, ptr %other.addr.i30.i, align 8
  store ptr %this1.i31.i, ptr %this.addr.i34.i, align 8
  store ptr %26, ptr %other.addr.i35.i, align 8
  %this1.i36.i = load ptr, ptr %this.addr.i34.i, align 8
  %27 = load ptr, ptr %other.addr.i35.i, align 8, !nonnull !6, !align !7
  %28 = load target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1), ptr %27, align 8
  store target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) %28, ptr %this1.i36.i, align 8
  %29 = load ptr, ptr %other.addr.i35.i, align 8, !nonnull !6, !align !7
  %__counter_handle.i37.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %29, i32 0, i32 1
  %30 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %__counter_handle.i37.i, align 8
  %__counter_handle3.i38.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %this1.i36.i, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %30, ptr %__counter_handle3.i38.i, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr @_ZL5poses, ptr %result.ptr.i10.i, align 8, !noalias !11
  store i32 2, ptr %registerNo.addr.i11.i, align 4, !noalias !11
  store i32 0, ptr %spaceNo.addr.i12.i, align 4, !noalias !11
  store i32 1, ptr %range.addr.i13.i, align 4, !noalias !11
  store i32 0, ptr %index.addr.i14.i, align 4, !noalias !11
  store ptr @.str.4, ptr %name.addr.i15.i, align 8, !noalias !11
  store i32 2, ptr %counterOrderId.addr.i16.i, align 4, !noalias !11
  store ptr %tmp.i17.i, ptr %this.addr.i39.i, align 8
  %this1.i40.i = load ptr, ptr %this.addr.i39.i, align 8
  store ptr %this1.i40.i, ptr %this.addr.i44.i, align 8
  %this1.i45.i = load ptr, ptr %this.addr.i44.i, align 8
  store target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) poison, ptr %this1.i45.i, align 8
  %31 = load i32, ptr %registerNo.addr.i11.i, align 4, !noalias !11
  %32 = load i32, ptr %spaceNo.addr.i12.i, align 4, !noalias !11
  %33 = load i32, ptr %range.addr.i13.i, align 4, !noalias !11
  %34 = load i32, ptr %index.addr.i14.i, align 4, !noalias !11
  %35 = load ptr, ptr %name.addr.i15.i, align 8, !noalias !11
  %36 = call target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0a16f32_12_1t(i32 %32, i32 %31, i32 %33, i32 %34, ptr %35)
  store target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) %36, ptr %tmp.i17.i, align 8, !noalias !11
  %37 = load target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1), ptr %tmp.i17.i, align 8, !noalias !11
  %38 = load i32, ptr %counterOrderId.addr.i16.i, align 4, !noalias !11
  %39 = load i32, ptr %spaceNo.addr.i12.i, align 4, !noalias !11
  %40 = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0a16f32_12_1t(target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) %37, i32 %38, i32 %39)
  %__counter_handle.i18.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %tmp.i17.i, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %40, ptr %__counter_handle.i18.i, align 8, !noalias !11
  store ptr @_ZL5poses, ptr %this.addr.i41.i, align 8
  store ptr %tmp.i17.i, ptr %other.addr.i42.i, align 8
  %this1.i43.i = load ptr, ptr %this.addr.i41.i, align 8
  %41 = load ptr, ptr %other.addr.i42.i, align 8
  store ptr %this1.i43.i, ptr %this.addr.i46.i, align 8
  store ptr %41, ptr %other.addr.i47.i, align 8
  %this1.i48.i = load ptr, ptr %this.addr.i46.i, align 8
  %42 = load ptr, ptr %other.addr.i47.i, align 8, !nonnull !6, !align !7
  %43 = load target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1), ptr %42, align 8
  store target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) %43, ptr %this1.i48.i, align 8
  %44 = load ptr, ptr %other.addr.i47.i, align 8, !nonnull !6, !align !7
  %__counter_handle.i49.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %44, i32 0, i32 1
  %45 = load target("spirv.VulkanBuffer", i32, 12, 1), ptr %__counter_handle.i49.i, align 8
  %__counter_handle3.i50.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %this1.i48.i, i32 0, i32 1
  store target("spirv.VulkanBuffer", i32, 12, 1) %45, ptr %__counter_handle3.i50.i, align 8
  %46 = call i32 @llvm.spv.thread.id.i32(i32 0)
  %47 = insertelement <3 x i32> poison, i32 %46, i64 0
  %48 = call i32 @llvm.spv.thread.id.i32(i32 1)
  %49 = insertelement <3 x i32> %47, i32 %48, i64 1
  %50 = call i32 @llvm.spv.thread.id.i32(i32 2)
  %51 = insertelement <3 x i32> %49, i32 %50, i64 2
  store <3 x i32> %51, ptr %id.addr.i, align 16
  %52 = load <3 x i32>, ptr %id.addr.i, align 16
  %53 = extractelement <3 x i32> %52, i64 0
  store ptr @_ZL4rows, ptr %this.addr.i4, align 8
  store i32 %53, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 8
  %54 = load target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1), ptr %this1.i6, align 8
  %55 = load i32, ptr %Index.addr.i5, align 4
  %56 = call noundef align 32 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0v8f32_12_1t(target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) %54, i32 %55)
  %57 = load <8 x float>, ptr addrspace(11) %56, align 32
  %58 = load <3 x i32>, ptr %id.addr.i, align 16
  %59 = extractelement <3 x i32> %58, i64 0
  store ptr @_ZL4rows, ptr %this.addr.i1, align 8
  store i32 %59, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 8
  %60 = load target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1), ptr %this1.i3, align 8
  %61 = load i32, ptr %Index.addr.i2, align 4
  %62 = call noundef align 32 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0v8f32_12_1t(target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) %60, i32 %61)
  %63 = load <8 x float>, ptr addrspace(11) %62, align 32
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <8 x float> %63, %57
  store <8 x float> %mul.i, ptr addrspace(11) %62, align 32
  %64 = load <3 x i32>, ptr %id.addr.i, align 16
  %65 = extractelement <3 x i32> %64, i64 0
  store ptr @_ZL5bones, ptr %this.addr.i13, align 8
  store i32 %65, ptr %Index.addr.i14, align 4
  %this1.i15 = load ptr, ptr %this.addr.i13, align 8
  %66 = load target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1), ptr %this1.i15, align 8
  %67 = load i32, ptr %Index.addr.i14, align 4
  %68 = call noundef align 1 dereferenceable(68) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) %66, i32 %67)
  %bias.i = getelementptr inbounds nuw %struct.Bone, ptr addrspace(11) %68, i32 0, i32 1
  %69 = load float, ptr addrspace(11) %bias.i, align 1
  %splat.splatinsert.i = insertelement <6 x float> poison, float %69, i64 0
  %splat.splat.i = shufflevector <6 x float> %splat.splatinsert.i, <6 x float> poison, <6 x i32> zeroinitializer
  %70 = load <3 x i32>, ptr %id.addr.i, align 16
  %71 = extractelement <3 x i32> %70, i64 0
  store ptr @_ZL5bones, ptr %this.addr.i10, align 8
  store i32 %71, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 8
  %72 = load target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1), ptr %this1.i12, align 8
  %73 = load i32, ptr %Index.addr.i11, align 4
  %74 = call noundef align 1 dereferenceable(68) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) %72, i32 %73)
  %75 = load <6 x float>, ptr addrspace(11) %74, align 1
  %add.i = fadd reassoc nnan ninf nsz arcp afn <6 x float> %75, %splat.splat.i
  store <6 x float> %add.i, ptr addrspace(11) %74, align 1
  %76 = load <3 x i32>, ptr %id.addr.i, align 16
  %77 = extractelement <3 x i32> %76, i64 0
  store ptr @_ZL4rows, ptr %this.addr.i, align 8
  store i32 %77, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 8
  %78 = load target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1), ptr %this1.i, align 8
  %79 = load i32, ptr %Index.addr.i, align 4
  %80 = call noundef align 32 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0v8f32_12_1t(target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) %78, i32 %79)
  %81 = load <8 x float>, ptr addrspace(11) %80, align 32
  %82 = load <3 x i32>, ptr %id.addr.i, align 16
  %83 = extractelement <3 x i32> %82, i64 0
  %add6.i = add i32 %83, 3
  %vecext.i = extractelement <8 x float> %81, i32 %add6.i
  %splat.splatinsert7.i = insertelement <8 x float> poison, float %vecext.i, i64 0
  %splat.splat8.i = shufflevector <8 x float> %splat.splatinsert7.i, <8 x float> poison, <8 x i32> zeroinitializer
  %84 = load <3 x i32>, ptr %id.addr.i, align 16
  %85 = extractelement <3 x i32> %84, i64 0
  store ptr @_ZL5bones, ptr %this.addr.i7, align 8
  store i32 %85, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 8
  %86 = load target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1), ptr %this1.i9, align 8
  %87 = load i32, ptr %Index.addr.i8, align 4
  %88 = call noundef align 1 dereferenceable(68) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) %86, i32 %87)
  %keys.i = getelementptr inbounds nuw %struct.Bone, ptr addrspace(11) %88, i32 0, i32 2
  %89 = load <8 x float>, ptr addrspace(11) %keys.i, align 1
  %mul10.i = fmul reassoc nnan ninf nsz arcp afn <8 x float> %89, %splat.splat8.i
  store <8 x float> %mul10.i, ptr addrspace(11) %keys.i, align 1
  %90 = load <3 x i32>, ptr %id.addr.i, align 16
  %91 = extractelement <3 x i32> %90, i64 0
  store ptr @_ZL5poses, ptr %this.addr.i22, align 8
  store i32 %91, ptr %Index.addr.i23, align 4
  %this1.i24 = load ptr, ptr %this.addr.i22, align 8
  %92 = load target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1), ptr %this1.i24, align 8
  %93 = load i32, ptr %Index.addr.i23, align 4
  %94 = call noundef align 4 dereferenceable(64) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0a16f32_12_1t(target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) %92, i32 %93)
  %95 = load <16 x float>, ptr addrspace(11) %94, align 4
  %96 = load <3 x i32>, ptr %id.addr.i, align 16
  %97 = extractelement <3 x i32> %96, i64 0
  %add12.i = add i32 %97, 4
  store ptr @_ZL5poses, ptr %this.addr.i19, align 8
  store i32 %add12.i, ptr %Index.addr.i20, align 4
  %this1.i21 = load ptr, ptr %this.addr.i19, align 8
  %98 = load target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1), ptr %this1.i21, align 8
  %99 = load i32, ptr %Index.addr.i20, align 4
  %100 = call noundef align 4 dereferenceable(64) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0a16f32_12_1t(target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) %98, i32 %99)
  %101 = load <16 x float>, ptr addrspace(11) %100, align 4
  %102 = fadd reassoc nnan ninf nsz arcp afn <16 x float> %95, %101
  %103 = load <3 x i32>, ptr %id.addr.i, align 16
  %104 = extractelement <3 x i32> %103, i64 0
  store ptr @_ZL5poses, ptr %this.addr.i16, align 8
  store i32 %104, ptr %Index.addr.i17, align 4
  %this1.i18 = load ptr, ptr %this.addr.i16, align 8
  %105 = load target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1), ptr %this1.i18, align 8
  %106 = load i32, ptr %Index.addr.i17, align 4
  %107 = call noundef align 4 dereferenceable(64) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0a16f32_12_1t(target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) %105, i32 %106)
  store <16 x float> %102, ptr addrspace(11) %107, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0v8f32_12_1t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0v8f32_12_1t(target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1), i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1), i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0a16f32_12_1t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding.tspirv.VulkanBuffer_i32_12_1t.tspirv.VulkanBuffer_a0a16f32_12_1t(target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1), i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0v8f32_12_1t(target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0a16f32_12_1t(target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl18RWStructuredBufferIDv8_fE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!5 = distinct !{!5, !"_ZN4hlsl18RWStructuredBufferIDv8_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!6 = !{}
!7 = !{i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl18RWStructuredBufferI4BoneE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!10 = distinct !{!10, !"_ZN4hlsl18RWStructuredBufferI4BoneE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_ZN4hlsl18RWStructuredBufferIu11matrix_typeILj4ELj4EfEE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!13 = distinct !{!13, !"_ZN4hlsl18RWStructuredBufferIu11matrix_typeILj4ELj4EfEE38__createFromBindingWithImplicitCounterEjjijPKcj"}
