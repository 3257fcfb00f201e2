// Counters, calls, group-shared memory, and handles and pointers that go through variables and branches.
#include "common.hlsli"

struct Sum { uint terms[2]; };

RWStructuredBuffer<uint> even : register(u0);
RWStructuredBuffer<uint> odd : register(u1);
AppendStructuredBuffer<uint2> kept : register(u2);
ConsumeStructuredBuffer<uint> queue : register(u3);
RWStructuredBuffer<bool> flags : register(u4);

groupshared uint3 front[8];
groupshared uint back[8];
static uint calls = 5;

NOINLINE uint total(Sum sum) {
  sum.terms[0] += calls++;
  return sum.terms[0] + sum.terms[1];
}

void put(RWStructuredBuffer<uint> buffer, uint at, uint value) { buffer[at] = value; }

MAIN {
  ONE_GROUP;
  front[i] = uint3(i, 10 * i, 100 * i);
  back[i] = even[i];
  GroupMemoryBarrierWithGroupSync();
  uint shared_value = i & 1 ? front[7 - i].y : back[7 - i];
  Sum sum = {i, shared_value};
  uint twice = total(sum) + total(sum);
  if (i & 1) put(odd, i + 8, twice); else put(even, i + 8, twice);
#ifndef __hlsl_dx_compiler  // which refuses a variable that may hold either of two resources
  RWStructuredBuffer<uint> both[2] = {even, odd};
  both[i >> 2][i + 16] = both[1 - (i >> 2)][i];
#endif
  if (flags[i] && !flags[i + 8]) kept.Append(uint2(i, 2 * i));
  even[i + 32] = front[7 - i][i % 3];
  if (i == 0) odd[24] = queue.Consume();
}
