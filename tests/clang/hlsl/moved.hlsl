// Constants that clang 22 puts elsewhere than HLSL does, and whose place its IR still determines.
#include "common.hlsli"

struct Range {
  uint first;
  uint2 bounds;
};

cbuffer Frame {
  matrix<uint, 3, 3> basis;
  uint count;
  Range ranges[2];
};

uint bias;
uint2 steps;
RWStructuredBuffer<uint> results;

MAIN {
  results[i] = basis[i % 3][i >> 2];
  results[i + 8] = count;
  results[i + 16] = ranges[i & 1].bounds.y;
  results[i + 24] = bias + steps[i & 1];
}
