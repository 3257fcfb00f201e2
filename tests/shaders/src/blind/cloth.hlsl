// One step of position-based cloth on an 8x8 patch, with wind, distance constraints and a capsule collider.
// flags: -triple dxil-pc-shadermodel6.6-compute -hlsl-entry main
#include "prelude.hlsli"
RWStructuredBuffer<float4> positions : register(u0); // w: inverse mass
RWStructuredBuffer<float4> previousPositions : register(u1);
RWStructuredBuffer<float4> normals : register(u2);
cbuffer Settings : register(b0) {
  float4 gravityDamping; float4 windDrag; float4 capsuleStartRadius; float4 capsuleEndFriction;
  float timeStep; float spacing; float stiffness; uint iterations;
};
static const int SIDE = 8;
static const int2 LINKS[8] = {int2(1, 0), int2(-1, 0), int2(0, 1), int2(0, -1),
                              int2(1, 1), int2(-1, 1), int2(1, -1), int2(-1, -1)};
groupshared float4 patch[SIDE * SIDE];

float3 pointAt(int2 p) {
  p = clamp(p, 0, SIDE - 1);
  return patch[p.y * SIDE + p.x].xyz;
}
float3 normalAt(int2 p) {
  float3 across = pointAt(p + int2(1, 0)) - pointAt(p - int2(1, 0));
  float3 down = pointAt(p + int2(0, 1)) - pointAt(p - int2(0, 1));
  return normalize(cross(across, down));
}
float3 collide(float3 p, float3 previous) {
  float3 start = capsuleStartRadius.xyz, axis = capsuleEndFriction.xyz - start;
  float3 closest = start + axis * saturate(dot(p - start, axis) / dot(axis, axis));
  float gap = distance(p, closest);
  if (gap >= capsuleStartRadius.w) return p;
  float3 n = (p - closest) / max(gap, 1e-6);
  p = closest + n * capsuleStartRadius.w;
  float3 moved = p - previous;
  return p - (moved - n * dot(moved, n)) * capsuleEndFriction.w;
}

[numthreads(SIDE, SIDE, 1)]
void main(uint3 group : SV_GroupID, uint3 local : SV_GroupThreadID, uint flat : SV_GroupIndex) {
  uint index = group.x * SIDE * SIDE + flat;
  int2 cell = (int2)local.xy;
  float4 start = positions[index];
  float inverseMass = start.w;
  patch[flat] = start;
  GroupMemoryBarrierWithGroupSync();

  float3 p = start.xyz;
  float3 n = normalAt(cell);
  if (inverseMass > 0.0) {
    float4 previous = previousPositions[index];
    float3 velocity = (p - previous.xyz) / timeStep;
    float3 air = windDrag.xyz - velocity;
    float3 acceleration = gravityDamping.xyz + n * dot(n, air) * length(air) * windDrag.w * inverseMass;
    p += velocity * (1.0 - gravityDamping.w) * timeStep + acceleration * timeStep * timeStep;
  }
  GroupMemoryBarrierWithGroupSync();
  patch[flat] = float4(p, inverseMass);
  GroupMemoryBarrierWithGroupSync();

  for (uint iteration = 0; iteration < iterations; iteration++) {
    if (inverseMass > 0.0) {
      float3 correction = 0.0;
      uint links = 0;
      for (int k = 0; k < 8; k++) {
        int2 q = cell + LINKS[k];
        if (q.x < 0 || q.y < 0 || q.x >= SIDE || q.y >= SIDE) continue;
        float4 other = patch[q.y * SIDE + q.x];
        float rest = k < 4 ? spacing : spacing * 1.41421356;
        float3 d = other.xyz - p;
        float current = max(length(d), 1e-6);
        correction += d / current * (current - rest) * inverseMass / (inverseMass + other.w);
        links++;
      }
      p = collide(p + correction * stiffness / (float)links, start.xyz);
    }
    GroupMemoryBarrierWithGroupSync();
    patch[flat] = float4(p, inverseMass);
    GroupMemoryBarrierWithGroupSync();
  }
  previousPositions[index] = start;
  positions[index] = float4(p, inverseMass);
  normals[index] = float4(normalAt(cell), 0.0);
}
