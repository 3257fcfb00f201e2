// 16-bit elements, 64-bit ones in typed and constant buffers, and a write to a part of a typed element.
#include "common.hlsli"

struct Vertex { half3 normal; int16_t bone; half weight; float depth; };

cbuffer Skin : register(b0) { half4 scale; half lift; int16_t shift; float near; double far; };
RWStructuredBuffer<Vertex> vertices : register(u0);
RWBuffer<half2> uvs : register(u1);
RWBuffer<double2> ranges : register(u2);
RWBuffer<int4> marks : register(u3);

MAIN {
  Vertex v = vertices[i];
  v.normal *= scale.yzw;
  v.bone += shift;
  v.weight += lift;
  v.depth = near;
  vertices[i] = v;
  uvs[i] = half2(v.weight, lift);
  ranges[i] = double2(ranges[i + 8].y, far);
  marks[i].z = i;
}
