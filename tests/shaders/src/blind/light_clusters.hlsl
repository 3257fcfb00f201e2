// Assigns point and spot lights to the clusters of a view frustum, one cluster a thread.
// flags: -triple dxil-pc-shadermodel6.6-compute -hlsl-entry main
#include "prelude.hlsli"
struct Light { float4 positionRange; float4 directionAngle; uint4 flags; }; // flags: kind, layers
StructuredBuffer<Light> lights : register(t0);
RWBuffer<uint> lightIndices : register(u0);
RWBuffer<uint> lightCounts : register(u1);
cbuffer View : register(b0) {
  float4 viewX; float4 viewY; float4 viewZ;
  uint4 grid;
  float2 tanHalfFov; float nearPlane; float farPlane;
  uint lightCount; uint layerMask;
};
static const uint THREADS = 64, MAX_LIGHTS = 32, SPOT = 1;
groupshared float4 spheres[THREADS];
groupshared float4 cones[THREADS];
groupshared uint2 kinds[THREADS];

float3 toView(float4 v) { return float3(dot(viewX, v), dot(viewY, v), dot(viewZ, v)); }
float sliceDepth(uint slice) { return nearPlane * pow(farPlane / nearPlane, (float)slice / (float)grid.z); }
float2 tileSlope(uint2 tile) {
  float2 ndc = (float2)tile / (float2)grid.xy * 2.0 - 1.0;
  return ndc * tanHalfFov;
}
bool sphereTouchesBox(float4 sphere, float3 low, float3 high) {
  float3 d = clamp(sphere.xyz, low, high) - sphere.xyz;
  return dot(d, d) <= sphere.w * sphere.w;
}
bool coneTouchesSphere(float4 apexRange, float4 cone, float3 centre, float radius) {
  float3 v = centre - apexRange.xyz;
  float along = dot(v, cone.xyz);
  float across = sqrt(max(dot(v, v) - along * along, 0.0));
  float gap = cos(cone.w) * across - sin(cone.w) * along;
  return gap <= radius && along <= apexRange.w + radius && along >= -radius;
}

[numthreads(THREADS, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint flat : SV_GroupIndex) {
  uint3 cells = max(grid.xyz, 1u);
  uint3 cluster = uint3(id.x % cells.x, id.x / cells.x % cells.y, id.x / (cells.x * cells.y));
  bool active = cluster.z < cells.z;
  float front = sliceDepth(cluster.z), back = sliceDepth(cluster.z + 1);
  float2 first = tileSlope(cluster.xy), last = tileSlope(cluster.xy + 1);
  float3 low = float3(min(first * front, first * back), front);
  float3 high = float3(max(last * front, last * back), back);
  float3 centre = (low + high) * 0.5;
  float radius = length(high - low) * 0.5;

  uint count = 0;
  for (uint batch = 0; batch < lightCount; batch += THREADS) {
    if (batch + flat < lightCount) {
      Light light = lights[batch + flat];
      spheres[flat] = float4(toView(float4(light.positionRange.xyz, 1.0)), light.positionRange.w);
      cones[flat] = float4(toView(float4(light.directionAngle.xyz, 0.0)), light.directionAngle.w);
      kinds[flat] = light.flags.xy;
    }
    GroupMemoryBarrierWithGroupSync();
    uint size = min(THREADS, lightCount - batch);
    for (uint i = 0; active && i < size && count < MAX_LIGHTS; i++) {
      if ((kinds[i].y & layerMask) == 0) continue;
      if (!sphereTouchesBox(spheres[i], low, high)) continue;
      if (kinds[i].x == SPOT && !coneTouchesSphere(spheres[i], cones[i], centre, radius)) continue;
      lightIndices[id.x * MAX_LIGHTS + count] = batch + i;
      count++;
    }
    GroupMemoryBarrierWithGroupSync();
  }
  if (active) lightCounts[id.x] = count;
}
