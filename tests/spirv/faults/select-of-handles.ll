; if (id & 1) A[id] = 1; else B[id] = 1; which clang -O2 merges into one store.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"
@a = private constant [2 x i8] c"A\00"
@b = private constant [2 x i8] c"B\00"
define void @main() #0 {
  %A = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  %B = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @b)
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %odd = trunc i32 %id to i1
  %h = select i1 %odd, target("spirv.VulkanBuffer", [0 x i32], 12, 1) %A, target("spirv.VulkanBuffer", [0 x i32], 12, 1) %B
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %h, i32 %id)
  store i32 1, ptr addrspace(11) %p, align 4
  ret void
}
attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
