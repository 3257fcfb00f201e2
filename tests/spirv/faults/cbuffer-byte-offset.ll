; cbuffer C { uint a[2]; }  Out[0] = a[1];
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"
%array = type <{ [1 x <{ i32, target("spirv.Padding", 12) }>], i32 }>
%layout = type <{ %array }>
@C.cb = global target("spirv.VulkanBuffer", %layout, 2, 0) poison
@a = external hidden addrspace(12) global %array, align 4
@c = private constant [2 x i8] c"C\00"
@name = private constant [4 x i8] c"Out\00"
define void @main() #0 {
  %cb = call target("spirv.VulkanBuffer", %layout, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @c)
  store target("spirv.VulkanBuffer", %layout, 2, 0) %cb, ptr @C.cb, align 8
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %v = load i32, ptr addrspace(12) getelementptr inbounds nuw (i8, ptr addrspace(12) @a, i64 16), align 4
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  store i32 %v, ptr addrspace(11) %p, align 4
  ret void
}
attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
!hlsl.cbs = !{!0}
!0 = !{ptr @C.cb, ptr addrspace(12) @a}
