// dxc: -T cs_6_0 -E main
// A prefix sum in group-shared memory, and a histogram of the keys through atomics.

cbuffer Sort : register(b0)
{
    uint Shift;
    uint Bias;
};

StructuredBuffer<uint> Keys : register(t0);
RWStructuredBuffer<uint> Sums : register(u0);
RWByteAddressBuffer Histogram : register(u1);

groupshared uint Partial[2][64];
groupshared uint Bins[16];

[numthreads(64, 1, 1)]
void main(uint3 group : SV_GroupID, uint index : SV_GroupIndex)
{
    uint tile = (group.z * 2 + group.y) * 2 + group.x, key = Keys[tile * 64 + index] + Bias;
    if (index < 16)
        Bins[index] = 0;
    Partial[0][index] = key & 0xFFFF;
    GroupMemoryBarrierWithGroupSync();

    InterlockedAdd(Bins[(key >> (Shift & 7)) & 15], 1);
    uint side = 0;
    for (uint step = 1; step < 64; step *= 2)
    {
        uint sum = Partial[side][index];
        if (index >= step)
            sum += Partial[side][index - step];
        side ^= 1;
        Partial[side][index] = sum;
        GroupMemoryBarrierWithGroupSync();
    }

    Sums[tile * 64 + index] = Partial[side][index] - (Keys[tile * 64 + index] + Bias & 0xFFFF);
    if (index < 16)
        Histogram.InterlockedAdd(index * 4, Bins[index]);
}
