// What these shaders need of the standard library, which DXC has built in.
#ifndef __hlsl_dx_compiler
typedef unsigned int uint;
typedef unsigned long uint64_t;
#ifdef __HLSL_ENABLE_16_BIT
typedef short int16_t;
#endif
#define VECTORS(T) typedef vector<T, 2> T##2; typedef vector<T, 3> T##3; typedef vector<T, 4> T##4;
VECTORS(int) VECTORS(uint) VECTORS(uint64_t) VECTORS(half) VECTORS(float) VECTORS(double)
#define ALIAS(name) __attribute__((clang_builtin_alias(__builtin_hlsl_##name)))
ALIAS(resource_nonuniformindex) uint NonUniformResourceIndex(uint);
ALIAS(group_memory_barrier_with_group_sync) __attribute__((convergent)) void GroupMemoryBarrierWithGroupSync();
#define asuint(x) __builtin_bit_cast(uint, (float)(x))
#define NOINLINE __attribute__((noinline))
#else
#define NOINLINE
#endif

// The harness dispatches several groups, and only the first one works.
#define MAIN [numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex, uint3 group : SV_GroupID)
#define ONE_GROUP if (group.x + group.y + group.z) return
