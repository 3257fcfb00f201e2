// Structured buffers whose elements clang and HLSL lay out differently.
#include "common.hlsli"

struct Particle { float3 position; uint id; float2 uv; float weights[3]; };
struct Edge { float3 from; float3 to; };
struct Path { Edge edges[2]; uint length; };
struct Pair { float low, high; };

RWStructuredBuffer<Particle> particles : register(u0);
StructuredBuffer<Path> paths : register(t0);
RWStructuredBuffer<Edge> picked : register(u1);
RWStructuredBuffer<Pair> pairs : register(u2);

static const struct Step { float3 by; uint id; } steps[2] = {{1, 2, 3, 40}, {5, 6, 7, 80}};

MAIN {
  ONE_GROUP;
  Particle p = particles[i];
  p.position += paths[i].edges[1].to;
  p.position += steps[i & 1].by;
  p.id += paths[i].length + steps[i >> 2].id;
  p.uv = p.uv.yx;
  particles[i + 8] = p;
  uint k = i % 3 + 1;
  particles[i].weights[k - 1] = paths[i].edges[i & 1].to.y;
  picked[i] = paths[7 - i].edges[i >> 2];
  pairs[i + 8] = pairs[i];
}
