; clang -O2 turns `if (c) x = A[i]; else x = A[9];` into a phi of element pointers.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"A\00"

define void @main() #0 {
entry:
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %a = call target("spirv.VulkanBuffer", [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %low = icmp ult i32 %id, 2
  br i1 %low, label %own, label %spare
own:
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x float], 12, 1) %a, i32 %id)
  br label %join
spare:
  %q = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x float], 12, 1) %a, i32 9)
  br label %join
join:
  %cell = phi ptr addrspace(11) [ %p, %own ], [ %q, %spare ]
  %old = load float, ptr addrspace(11) %cell
  %new = fadd float %old, 1.0
  store float %new, ptr addrspace(11) %cell
  ret void
}

attributes #0 = { "hlsl.numthreads"="3,1,1" "hlsl.shader"="compute" }
