// Instance culling against a frustum, a choice of detail level, and a bitonic sort by depth in group-shared memory.
// flags: -triple dxil-pc-shadermodel6.6-compute -hlsl-entry main
#include "prelude.hlsli"
struct Instance { float4 rows[3]; float4 sphere; uint mesh; uint flags; };
StructuredBuffer<Instance> instances : register(t0);
RWStructuredBuffer<uint2> draws : register(u0);
cbuffer View : register(b0) { float4 planes[6]; float4 eye; float4 detail; uint count; };
static const uint GROUP_SIZE = 8;
groupshared uint2 items[GROUP_SIZE];

bool inside(float3 centre, float radius) {
  for (int i = 0; i < 6; i++)
    if (dot(planes[i], float4(centre, 1.0)) < -radius) return false;
  return true;
}
[numthreads(GROUP_SIZE, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
  uint2 item = uint2(0xffffffffu, 0);
  if (id.x < count) {
    Instance it = instances[id.x];
    float4 local = float4(it.sphere.xyz, 1.0);
    float3 centre = float3(dot(it.rows[0], local), dot(it.rows[1], local), dot(it.rows[2], local));
    float radius = it.sphere.w * max(length(it.rows[0].xyz), max(length(it.rows[1].xyz), length(it.rows[2].xyz)));
    if ((it.flags & 1) || inside(centre, radius)) {
      float away = distance(centre, eye.xyz);
      uint level = dot((uint4)(radius / away < detail), (uint4)1);
      item = uint2((it.flags & 2) ? ~asuint(away) : asuint(away), it.mesh * 4 + min(level, 3u));
    }
  }
  items[lane] = item;
  GroupMemoryBarrierWithGroupSync();
  for (uint size = 2; size <= GROUP_SIZE; size *= 2)
    for (uint gap = size / 2; gap > 0; gap /= 2) {
      uint other = lane ^ gap;
      if (other > lane && (items[lane].x > items[other].x) == ((lane & size) == 0)) {
        uint2 held = items[lane];
        items[lane] = items[other];
        items[other] = held;
      }
      GroupMemoryBarrierWithGroupSync();
    }
  if (items[lane].x != 0xffffffffu) draws[id.x] = items[lane];
}
