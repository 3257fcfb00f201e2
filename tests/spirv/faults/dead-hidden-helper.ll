; A helper that is not static, takes an array of buffers, and was inlined into main by clang.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"
@name = private constant [4 x i8] c"Out\00"
define hidden spir_func i32 @second(ptr byval([2 x { target("spirv.VulkanBuffer", [0 x i32], 12, 1) }]) %buffers) {
  %slot = getelementptr inbounds i8, ptr %buffers, i64 8
  %h = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %slot, align 8
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %h, i32 0)
  %v = load i32, ptr addrspace(11) %p, align 4
  ret i32 %v
}
define void @main() #0 {
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  store i32 1, ptr addrspace(11) %p, align 4
  ret void
}
attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
