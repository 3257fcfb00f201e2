// Copies of rows of 3-vectors, which clang makes too long, and booleans that are neither 0 nor 1.
#include "common.hlsli"

struct Grid { uint3 rows[3][2]; };
struct Switch { bool on; uint weight; };

RWStructuredBuffer<Grid> grids;
RWStructuredBuffer<uint> results;
StructuredBuffer<Switch> switches;
cbuffer Frame { bool lit; };

MAIN {
  ONE_GROUP;
  grids[i].rows[i & 1] = grids[i].rows[2];
  grids[i + 8].rows[0] = grids[i + 8].rows[2];
  grids[i + 16].rows[1] = grids[i + 16].rows[0];
  uint3 local[2][2] = {(uint3)1, (uint3)2, (uint3)3, (uint3)4};
  local[i & 1] = local[i >> 2];
  results[i] = local[1][0].x;
  Switch mine = switches[i];
  results[i + 8] = mine.on * mine.weight + lit;
}
