// dxc: -T cs_6_9
// The barriers of shader model 6.8 and the quad votes of 6.7.
RWStructuredBuffer<vector<uint, 5> > counts : register(u0);
groupshared vector<uint, 5> partial[4];

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
    partial[id] = counts[id];
    Barrier(GROUP_SHARED_MEMORY, GROUP_SCOPE | GROUP_SYNC);
    counts[id] = partial[3 - id];
    Barrier(counts, GROUP_SCOPE | GROUP_SYNC);
    counts[id + 4] = counts[id ^ 1] + QuadAny(partial[id][0] > 7) + 2 * QuadAll(partial[id][1] > 7);
    Barrier(UAV_MEMORY, DEVICE_SCOPE);
}
