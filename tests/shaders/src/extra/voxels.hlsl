// Voxels: a grid walk through a bit mask, an octree descent with a stack, and G-buffer packing of what was hit.
#include "prelude.hlsli"
export int3 walk(uint occupied[16], float3 origin, float3 direction, out float3 normal) {
  int3 cell = (int3)floor(origin) & 7, stride = sign(direction);
  float3 delta = abs(1.0 / direction);
  float3 next = ((float3)stride * (0.5 - frac(origin)) + 0.5) * delta;
  normal = 0.0;
  [loop] for (int i = 0; i < 22; i++) {
    if (any((bool3)(cell < 0)) || any((bool3)(cell >= 8))) break;
    uint bit = cell.x + cell.y * 8 + cell.z * 64;
    if (occupied[bit / 32] & (1u << (bit % 32))) return cell;
    if (next.x < next.y && next.x < next.z) { next.x += delta.x; cell.x += stride.x; normal = float3(-stride.x, 0, 0); }
    else if (next.y < next.z) { next.y += delta.y; cell.y += stride.y; normal = float3(0, -stride.y, 0); }
    else { next.z += delta.z; cell.z += stride.z; normal = float3(0, 0, -stride.z); }
  }
  return -1;
}
export uint countLeaves(uint nodes[8], uint3 corner) {
  uint2 stack[4];
  uint top = 0, leaves = 0;
  stack[top++] = uint2(0, 2);
  do {
    uint2 entry = stack[--top];
    uint node = nodes[entry.x & 7];
    uint3 side = (corner >> entry.y) & 1;
    uint child = side.x | side.y << 1 | side.z << 2;
    if (entry.y == 0 || (node & 0xff) == 0) { leaves += countbits(node & 0xff); continue; }
    if (node >> child & 1) stack[top++] = uint2((node >> 8) + countbits(node & ((1u << child) - 1)), entry.y - 1);
    if (node >> (child ^ 1) & 1) stack[top++] = uint2(node >> 16, entry.y - 1);
  } while (top > 0);
  return leaves;
}
export uint2 packSurface(float3 n, float4 albedo, bool emissive) {
  n /= abs(n.x) + abs(n.y) + abs(n.z);
  if (n.z < 0.0) n.xy = (1.0 - abs(n.yx)) * select(n.xy >= 0.0, (float2)1.0, (float2)-1.0);
  uint2 e = (uint2)round(saturate(n.xy * 0.5 + 0.5) * 32767.0);
  uint4 bytes = (uint4)(saturate(albedo) * 255.0 + 0.5) << uint4(0, 8, 16, 24);
  return uint2(e.x | e.y << 15 | (emissive ? 0x80000000u : 0u), bytes.x | bytes.y | bytes.z | bytes.w);
}
export float3 unpackSurface(uint2 packed, out float4 albedo) {
  albedo = (float4)((packed.yyyy >> uint4(0, 8, 16, 24)) & 255) / 255.0;
  if (packed.x >> 31) albedo.rgb *= 16.0;
  float2 e = (float2)(uint2(packed.x, packed.x >> 15) & 0x7fff) / 32767.0 * 2.0 - 1.0;
  float3 n = float3(e, 1.0 - abs(e.x) - abs(e.y));
  float fold = saturate(-n.z);
  n.x += n.x >= 0.0 ? -fold : fold;
  n.y += n.y >= 0.0 ? -fold : fold;
  return normalize(n);
}
