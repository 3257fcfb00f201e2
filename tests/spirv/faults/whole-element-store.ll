; Out[0] = asdouble(lo, hi), where clang -O2 folds the bitcast into the store.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"
@name = private constant [4 x i8] c"Out\00"
define void @main() #0 {
  %buffer = call target("spirv.VulkanBuffer", [0 x <4 x double>], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %words = insertelement <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>, i32 %id, i32 0
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x <4 x double>], 12, 1) %buffer, i32 0)
  store <8 x i32> %words, ptr addrspace(11) %p, align 32
  ret void
}
attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
