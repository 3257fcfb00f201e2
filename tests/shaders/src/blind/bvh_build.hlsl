// Building a bounding-volume hierarchy: Morton keys, radix-tree nodes, binned splits and quantized child boxes.
#include "prelude.hlsli"
static const int LEAVES = 16, BINS = 6;
struct Box { float4 low; float4 high; };

uint spreadBits(uint v) {
  v = (v | v << 16) & 0x030000ff;
  v = (v | v << 8) & 0x0300f00f;
  v = (v | v << 4) & 0x030c30c3;
  return (v | v << 2) & 0x09249249;
}
// The length of the common prefix; equal keys are told apart by their indices.
int commonPrefix(uint keys[LEAVES], int i, int j) {
  if (j < 0 || j >= LEAVES) return -1;
  uint difference = keys[i] ^ keys[j];
  if (difference != 0) return 31 - (int)firstbithigh(difference);
  return 63 - (int)firstbithigh((uint)(i ^ j));
}
float surfaceArea(float3 low, float3 high) {
  float3 e = max(high - low, 0.0f);
  return 2.0 * (e.x * e.y + e.y * e.z + e.z * e.x);
}

export uint mortonKey(Box box, Box scene) {
  float3 centre = (box.low.xyz + box.high.xyz) * 0.5;
  float3 unit = saturate((centre - scene.low.xyz) / max(scene.high.xyz - scene.low.xyz, 1e-6f));
  uint3 cell = min((uint3)(unit * 1024.0), 1023u);
  return spreadBits(cell.x) << 2 | spreadBits(cell.y) << 1 | spreadBits(cell.z);
}
// The two children of an inner node; the top bit marks a leaf.
export uint2 children(uint keys[LEAVES], uint node) {
  int i = (int)min(node, (uint)(LEAVES - 2));
  int direction = commonPrefix(keys, i, i + 1) > commonPrefix(keys, i, i - 1) ? 1 : -1;
  int outside = commonPrefix(keys, i, i - direction);
  int bound = 2;
  while (commonPrefix(keys, i, i + bound * direction) > outside) bound *= 2;
  int span = 0;
  for (int stride = bound / 2; stride > 0; stride /= 2)
    if (commonPrefix(keys, i, i + (span + stride) * direction) > outside) span += stride;
  int j = i + span * direction;
  int prefix = commonPrefix(keys, i, j);
  int offset = 0, width = span;
  do {
    width = (width + 1) / 2;
    if (commonPrefix(keys, i, i + (offset + width) * direction) > prefix) offset += width;
  } while (width > 1);
  int split = i + offset * direction + min(direction, 0);
  uint2 result = uint2(split, split + 1);
  if (min(i, j) == split) result.x |= 0x80000000u;
  if (max(i, j) == split + 1) result.y |= 0x80000000u;
  return result;
}
// The last bin on the left of the cheapest split, or -1 where a leaf is cheaper.
export int bestSplit(Box bins[BINS], uint counts[BINS], float traversalCost) {
  float rightCost[BINS];
  float3 low = 1e30, high = -1e30;
  uint count = 0;
  for (int r = BINS - 1; r >= 0; r--) {
    low = min(low, bins[r].low.xyz);
    high = max(high, bins[r].high.xyz);
    count += counts[r];
    rightCost[r] = surfaceArea(low, high) * count;
  }
  float parentArea = surfaceArea(low, high), bestCost = count;
  int best = -1;
  low = 1e30;
  high = -1e30;
  count = 0;
  for (int l = 0; l < BINS - 1; l++) {
    low = min(low, bins[l].low.xyz);
    high = max(high, bins[l].high.xyz);
    count += counts[l];
    float cost = traversalCost + (surfaceArea(low, high) * count + rightCost[l + 1]) / parentArea;
    if (count > 0 && cost < bestCost) {
      bestCost = cost;
      best = l;
    }
  }
  return best;
}
export uint2 quantizeChild(Box child, Box parent) {
  float3 scale = 255.0 / max(parent.high.xyz - parent.low.xyz, 1e-6f);
  uint3 low = (uint3)clamp(floor((child.low.xyz - parent.low.xyz) * scale), 0.0f, 255.0f);
  uint3 high = (uint3)clamp(ceil((child.high.xyz - parent.low.xyz) * scale), 0.0f, 255.0f);
  return uint2(low.x | low.y << 8 | low.z << 16, high.x | high.y << 8 | high.z << 16);
}
