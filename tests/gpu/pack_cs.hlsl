// dxc: -T cs_6_2 -E main
// Integer work: hashes, Morton codes, bit fields, signed division and a table that is indexed at run time.

cbuffer Seeds : register(b0)
{
    uint2 Seed;
    int Divisor;
};

ByteAddressBuffer Cells : register(t0);
RWByteAddressBuffer Packed : register(u0);

static const uint Primes[8] = { 2, 3, 5, 7, 11, 13, 17, 19 };

uint Hash(uint x)
{
    x = (x ^ x >> 16) * 0x7FEB352Du;
    x = (x ^ x >> 15) * 0x846CA68Bu;
    return x ^ x >> 16;
}

uint Spread(uint x)
{
    x &= 0x3FF;
    x = (x | x << 16) & 0x030000FF;
    x = (x | x << 8) & 0x0300F00F;
    x = (x | x << 4) & 0x030C30C3;
    return (x | x << 2) & 0x09249249;
}

[numthreads(8, 8, 1)]
void main(uint3 thread : SV_DispatchThreadID)
{
    uint id = (thread.z * 16 + thread.y) * 16 + thread.x;
    uint4 cell = Cells.Load4(id * 16);
    uint hash = Hash(cell.x ^ Hash(id + Seed.x)), morton = Spread(cell.y) | Spread(cell.z) << 1 | Spread(hash) << 2;
    int signedHash = int(hash), divisor = (Divisor & 0xFF) + 2;

    uint counts[4] = { 0, 0, 0, 0 };
    for (uint i = 0; i < (Seed.y & 7) + 4; ++i)
        counts[hash >> 2 * i & 3] += Primes[(morton >> 3 * i) & 7];

    uint bytes = (hash & 0xFF) << 24 | (hash >> 8 & 0xFF) << 16 | (hash >> 16 & 0xFF) << 8 | hash >> 24;
    uint bits = countbits(hash) | firstbithigh(hash | 1) << 8 | firstbitlow(hash | 0x80000000) << 16;
    Packed.Store4(id * 48, uint4(morton, bytes, bits, reversebits(Cells.Load(id * 16) + hash)));
    Packed.Store4(id * 48 + 16, int4(signedHash / divisor, signedHash % 16, signedHash / 8, clamp(signedHash >> 20, -900, 700)));
    Packed.Store4(id * 48 + 32, uint4(counts[0] + counts[1] * 256, counts[2], counts[3], hash / 10 + hash % 10));
}
