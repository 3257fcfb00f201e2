// dxc: -T lib_6_9
// A library whose interface has only short vectors, so that an older model can express it.
RWByteAddressBuffer state : register(u0);

export void activate(inout float3 x, float3 slope) { x = max(x, x * slope); }

[shader("compute")]
[numthreads(8, 1, 1)]
[WaveSize(32)]
void decay(uint id : SV_DispatchThreadID) {
  state.Store<vector<float, 8> >(id * 32, state.Load<vector<float, 8> >(id * 32) * 0.5);
}
