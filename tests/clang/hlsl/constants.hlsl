// The rows of constant buffers.
#include "common.hlsli"

struct Light { float4 colour; float2 range; float power; };

cbuffer Frame : register(b2) {
  float3 direction;  // row 0
  uint count;
  float scales[3];   // rows 1 to 3
  float bias;        // in the last of those
  Light lights[2];   // rows 4 to 7
  float4 tints[2];   // rows 8 and 9
};
cbuffer Placed : register(b3) {
  float last : packoffset(c2.w);
  float2 first : packoffset(c1.z);
};
float exposure;

RWStructuredBuffer<float> results : register(u0);

MAIN {
  ONE_GROUP;
  results[i] = direction[i % 3] + count;
  results[i + 8] = scales[i % 3] + bias;
  results[i + 16] = lights[i & 1].range.y + lights[1].power + lights[i >> 2].colour.z;
  results[i + 24] = tints[i >> 2][i & 3];
  results[i + 32] = last + first.y + exposure;
}
