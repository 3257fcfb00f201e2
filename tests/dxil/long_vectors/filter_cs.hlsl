// dxc: -T cs_6_9
// A filter of two taps over blocks of 1,024 samples, the longest vector that DXIL has.
ByteAddressBuffer signal : register(t0);
RWByteAddressBuffer filtered : register(u0);

typedef vector<float, 1024> Samples;

[numthreads(2, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  uint at = id * 4096;
  filtered.Store<Samples>(at, abs(signal.Load<Samples>(at + 4) - signal.Load<Samples>(at)));
}
