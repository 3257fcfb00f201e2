// dxc: -T cs_6_9
// Mix 33 words at a time, and count their bits.
typedef vector<uint, 33> Words;
ByteAddressBuffer seeds : register(t0);
RWByteAddressBuffer hashes : register(u0);

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  Words x = seeds.Load<Words>(id * 132), h = x;
  h = (h ^ h >> 16) * 0x7feb352d;
  h = reversebits(h) + countbits(x) + firstbitlow(x | 256) + h % 7;
  if (any(x < 0x4000000))
    h = ~h;
  if (all(x > 0x8000000))
    h += 1;
  hashes.Store<Words>(id * 132, h);
}
