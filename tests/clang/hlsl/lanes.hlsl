// Vectors that stay whole in shader model 6.9: in buffers, in variables, through a loop, and at variable lanes.
#include "common.hlsli"

typedef vector<float, 8> Row;
struct Point { float3 position; uint id; float2 uv; };

StructuredBuffer<Row> weights : register(t0);
RWStructuredBuffer<Row> rows : register(u0);
RWStructuredBuffer<Point> points : register(u1);
Buffer<float4> palette : register(t1);
RWBuffer<float4> colors : register(u2);
cbuffer Constants : register(b0) { float4 tint; uint steps; };

groupshared Row tile[8];

MAIN {
  ONE_GROUP;
  Row sum = rows[i];
  for (uint k = 0; k < steps; k++)
    sum = sum * 0.5 + weights[k];
  sum[i] = sum[7 - i] + 1;
  tile[i] = sum;
  GroupMemoryBarrierWithGroupSync();
  rows[i] = tile[7 - i] + tile[i][(i + 3) % 8];
  points[i + 8].position = points[i].position.zxy * tint.xyz;
  points[i + 8].uv = points[i].uv + sum[2];
  colors[i] = palette[i] * tint;
}
