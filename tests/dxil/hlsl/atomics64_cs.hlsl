// dxc: -T cs_6_6 -E main
// A software rasterizer's depth test: 64-bit atomics on a typed, a raw, a heap and a group-shared target.

RWTexture2D<uint64_t> visibility : register(u0);
RWByteAddressBuffer totals : register(u1);
StructuredBuffer<uint4> fragments : register(t0);
cbuffer Slots : register(b0) { uint nearestSlot; uint maskSlot; uint samplerSlot; };

groupshared uint64_t nearest;

[numthreads(64, 1, 1)]
[WaveSize(32)]
void main(uint thread : SV_DispatchThreadID, uint lane : SV_GroupIndex)
{
    if (lane == 0)
        nearest = 0;
    GroupMemoryBarrierWithGroupSync();

    uint4 fragment = fragments[thread];
    Texture2D<float> mask = ResourceDescriptorHeap[NonUniformResourceIndex(maskSlot + (fragment.w & 3))];
    SamplerState point_ = SamplerDescriptorHeap[samplerSlot];
    uint64_t key = (uint64_t)fragment.z << 32 | fragment.w;
    if (mask.SampleLevel(point_, fragment.xy / 1024.0, 0) > 0.5) {
        InterlockedMax(visibility[fragment.xy], key);
        InterlockedMax(nearest, key);
        totals.InterlockedAdd64(0, key & 0xFFFF);
    }
    GroupMemoryBarrierWithGroupSync();

    RWStructuredBuffer<uint64_t> best = ResourceDescriptorHeap[nearestSlot];
    uint64_t old;
    if (lane == 0)
        InterlockedCompareExchange(best[0], 0, nearest, old);
}
