// Arrays of resources under a root signature.
#include "common.hlsli"

cbuffer Root : register(b0) { uint count; };
StructuredBuffer<float> weights : register(t4);
Buffer<float> layers[2][3] : register(t0, space1);
RWStructuredBuffer<float> outputs[] : register(u2, space2);
ByteAddressBuffer bytes : register(t5);

[RootSignature("RootFlags(CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED), RootConstants(num32BitConstants = 1, b0),"
               "SRV(t4, flags = DATA_STATIC), StaticSampler(s1, mipLODBias = 0.5),"
               "DescriptorTable(SRV(t5, flags = DATA_VOLATILE),"
               "SRV(t0, space = 1, numDescriptors = 6, offset = 4, flags = DATA_STATIC),"
               "UAV(u0, space = 2, numDescriptors = unbounded, flags = DESCRIPTORS_VOLATILE))")]
[WaveSize(32)]
MAIN {
  uint size;
  bytes.GetDimensions(size);
  [loop] for (uint k = 0; k < count; k++) outputs[k][i] = weights[k] * size;
  [branch] if (i < 3) outputs[1][i] = layers[1][NonUniformResourceIndex(i)][0];
}
