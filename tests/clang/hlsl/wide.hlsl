// 64-bit elements.
#include "common.hlsli"

struct Sample { uint id; double value; uint64_t3 keys; };

RWStructuredBuffer<Sample> samples : register(u0);

MAIN {
  ONE_GROUP;
  samples[i + 8].id = samples[i].id + 1;
  samples[i + 8].value = samples[i].value * 2;
  samples[i + 8].keys = samples[i].keys.zxy + 0xFFFFFFFF;
}
