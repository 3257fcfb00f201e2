// dxc: -T cs_6_9
// Dot products of packed bytes, which came with shader model 6.4.
StructuredBuffer<uint3> packed : register(t0);
RWStructuredBuffer<uint2> sums : register(u0);

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
    uint3 p = packed[id];
    sums[id] = uint2(dot4add_u8packed(p.x, p.y, p.z), dot4add_i8packed(p.x, p.y, p.z));
}
