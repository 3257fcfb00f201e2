// Typed buffers, with implicit bindings around an explicit one.
#include "common.hlsli"

RWBuffer<float4> colours;
RWBuffer<float4> unused;
RWBuffer<int4> marks : register(u1);
Buffer<float4> palette;
RWBuffer<uint4> sizes;

MAIN {
  ONE_GROUP;
  colours[i] = palette[7 - i].wzyx;
  colours[i + 8] = palette[i][i & 3];
  marks[i] = -int4(palette[i]);
  uint size;
  palette.GetDimensions(size);
  sizes[i] = uint4(size, i, asuint(palette[i].z), 1);
}
