// dxc: -T cs_6_9
// The status of a load of doubles, lanes of minimum precision, and a long load of which two lanes are used.
StructuredBuffer<vector<double, 5> > tiles : register(t0);
ByteAddressBuffer words : register(t1);
RWStructuredBuffer<vector<double, 5> > copies : register(u0);
RWStructuredBuffer<vector<min16float, 6> > levels : register(u1);

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
    uint status;
    vector<double, 5> tile = tiles.Load(id, status);
    copies[id] = CheckAccessFullyMapped(status) ? tile : 0;
    vector<uint, 64> block = words.Load<vector<uint, 64> >(256 * id);
    levels[id] *= (min16float)(block[41] + block[42]);
}
