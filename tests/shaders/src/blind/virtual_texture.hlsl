// Virtual texturing: translates each pixel's coordinates through a page table and reports one missing page a tile.
// flags: -triple dxil-pc-shadermodel6.6-compute -hlsl-entry main
#include "prelude.hlsli"
Buffer<float2> coordinates : register(t0);
Buffer<uint> pageTable : register(t1); // bit 31: resident; bits 0-7 and 8-15: the page's place in the cache
Buffer<uint> cache : register(t2);
RWBuffer<float4> colours : register(u0);
RWBuffer<uint> requests : register(u1);
cbuffer Settings : register(b0) {
  uint2 screen; uint topLevel; uint cachePages;
  float lodBias; float maxAnisotropy; uint textureId;
};
static const uint TILE = 8, PAGE = 128, BORDER = 4, SLOT = PAGE + 2 * BORDER, NO_REQUEST = 0;
groupshared float2 tileUv[TILE][TILE];
groupshared uint wanted[TILE * TILE];

float mipLevel(float2 dx, float2 dy) {
  float major = max(dot(dx, dx), dot(dy, dy)), minor = min(dot(dx, dx), dot(dy, dy));
  float footprint = max(minor, major / (maxAnisotropy * maxAnisotropy));
  return 0.5 * log2(max(footprint, 1e-8)) + lodBias;
}
// The levels are stored coarsest first.
uint tableIndex(uint2 page, uint depth) { return ((1u << (2 * depth)) - 1) / 3 + (page.y << depth) + page.x; }
uint2 pageAt(float2 uv, uint depth) {
  uint pages = 1u << depth;
  return min((uint2)(uv * (float)pages), pages - 1);
}
float4 cacheTexel(uint2 p) {
  uint c = cache[p.y * cachePages * SLOT + p.x];
  return float4(c & 255, c >> 8 & 255, c >> 16 & 255, c >> 24) / 255.0;
}
float4 sampleCache(float2 position) {
  uint2 p = (uint2)(position - 0.5);
  float2 f = frac(position - 0.5);
  return lerp(lerp(cacheTexel(p), cacheTexel(p + uint2(1, 0)), f.x),
              lerp(cacheTexel(p + uint2(0, 1)), cacheTexel(p + uint2(1, 1)), f.x), f.y);
}

[numthreads(TILE, TILE, 1)]
void main(uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID, uint3 local : SV_GroupThreadID, uint flat : SV_GroupIndex) {
  uint2 pixel = min(id.xy, screen - 1);
  float2 uv = coordinates[pixel.y * screen.x + pixel.x];
  tileUv[local.y][local.x] = uv;
  GroupMemoryBarrierWithGroupSync();

  uint top = min(topLevel, 10u);
  float texels = PAGE << top;
  float2 dx = (tileUv[local.y][local.x ^ 1] - uv) * texels, dy = (tileUv[local.y ^ 1][local.x] - uv) * texels;
  uint level = (uint)clamp(mipLevel(dx, dy), 0.0, (float)top);
  uv = frac(uv);
  uint request = NO_REQUEST;
  float4 colour = float4(0.5, 0.5, 0.5, 1.0);
  for (; level <= top; level++) {
    uint depth = top - level;
    uint2 page = pageAt(uv, depth);
    uint entry = pageTable[tableIndex(page, depth)];
    if (entry >> 31) {
      uint2 slot = uint2(entry & 255, entry >> 8 & 255);
      float2 within = uv * (float)(1u << depth) - (float2)page;
      colour = sampleCache((float2)(slot * SLOT + BORDER) + within * PAGE);
      break;
    }
    request = (level + 1) << 28 | (textureId & 255) << 20 | page.y << 10 | page.x;
  }
  if (id.x < screen.x && id.y < screen.y) colours[id.y * screen.x + id.x] = colour;

  // The coarsest missing page has the largest key, and is loaded first.
  wanted[flat] = request;
  GroupMemoryBarrierWithGroupSync();
  for (uint stride = TILE * TILE / 2; stride > 0; stride >>= 1) {
    if (flat < stride) wanted[flat] = max(wanted[flat], wanted[flat + stride]);
    GroupMemoryBarrierWithGroupSync();
  }
  if (flat == 0) requests[group.y * ((screen.x + TILE - 1) / TILE) + group.x] = wanted[0];
}
