; ModuleID = 'vk_buffers.hlsl'
source_filename = "vk_buffers.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%struct.Bone = type <{ <6 x float>, float, <8 x float> }>

@.str = private unnamed_addr constant [5 x i8] c"rows\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"bones\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"poses\00", align 1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #0 {
entry:
  %0 = tail call target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0v8f32_12_1t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %2 = tail call target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0a16f32_12_1t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %3 = tail call i32 @llvm.spv.thread.id.i32(i32 0)
  %4 = tail call noundef align 32 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0v8f32_12_1t(target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) %0, i32 %3)
  %5 = load <8 x float>, ptr addrspace(11) %4, align 32, !tbaa !7
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <8 x float> %5, %5
  store <8 x float> %mul.i, ptr addrspace(11) %4, align 32, !tbaa !7
  %6 = tail call noundef align 1 dereferenceable(68) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) %1, i32 %3)
  %bias.i = getelementptr inbounds nuw i8, ptr addrspace(11) %6, i64 32
  %7 = load <1 x float>, ptr addrspace(11) %bias.i, align 1
  %splat.splat.i = shufflevector <1 x float> %7, <1 x float> poison, <6 x i32> zeroinitializer
  %8 = load <6 x float>, ptr addrspace(11) %6, align 1, !tbaa !7
  %add.i = fadd reassoc nnan ninf nsz arcp afn <6 x float> %splat.splat.i, %8
  store <6 x float> %add.i, ptr addrspace(11) %6, align 1, !tbaa !7
  %9 = load <8 x float>, ptr addrspace(11) %4, align 32, !tbaa !7
  %add6.i = add i32 %3, 3
  %vecext.i = extractelement <8 x float> %9, i32 %add6.i
  %splat.splatinsert7.i = insertelement <8 x float> poison, float %vecext.i, i64 0
  %splat.splat8.i = shufflevector <8 x float> %splat.splatinsert7.i, <8 x float> poison, <8 x i32> zeroinitializer
  %keys.i = getelementptr inbounds nuw i8, ptr addrspace(11) %6, i64 36
  %10 = load <8 x float>, ptr addrspace(11) %keys.i, align 1, !tbaa !7
  %mul10.i = fmul reassoc nnan ninf nsz arcp afn <8 x float> %splat.splat8.i, %10
  store <8 x float> %mul10.i, ptr addrspace(11) %keys.i, align 1, !tbaa !7
  %11 = tail call noundef align 4 dereferenceable(64) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0a16f32_12_1t(target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) %2, i32 %3)
  %12 = load <16 x float>, ptr addrspace(11) %11, align 4, !tbaa !7
  %add12.i = add i32 %3, 4
  %13 = tail call noundef align 4 dereferenceable(64) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0a16f32_12_1t(target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) %2, i32 %add12.i)
  %14 = load <16 x float>, ptr addrspace(11) %13, align 4, !tbaa !7
  %15 = fadd reassoc nnan ninf nsz arcp afn <16 x float> %14, %12
  store <16 x float> %15, ptr addrspace(11) %11, align 4, !tbaa !7
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0v8f32_12_1t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0a16f32_12_1t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0v8f32_12_1t(target("spirv.VulkanBuffer", [0 x <8 x float>], 12, 1), i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Bones_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Bone], 12, 1), i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0a16f32_12_1t(target("spirv.VulkanBuffer", [0 x [16 x float]], 12, 1), i32) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!5, !5, i64 0}
