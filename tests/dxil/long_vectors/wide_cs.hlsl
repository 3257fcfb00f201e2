// dxc: -T cs_6_9
// Lanes of 64 bits, which buffers hold as pairs of words before shader model 6.3.
ByteAddressBuffer numbers : register(t0);
RWByteAddressBuffer results : register(u0);

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  vector<uint64_t, 5> x = numbers.Load<vector<uint64_t, 5> >(id * 40);
  results.Store<vector<uint64_t, 5> >(id * 40, x * x + (x >> 40));
}
