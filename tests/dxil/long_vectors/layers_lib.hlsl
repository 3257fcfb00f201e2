// dxc: -T lib_6_9
// A library whose exported function takes and returns long vectors.
RWByteAddressBuffer state : register(u0);

export vector<float, 8> activate(vector<float, 8> x) { return max(x, x * 0.25); }

[shader("compute")]
[numthreads(8, 1, 1)]
void step(uint id : SV_DispatchThreadID) {
  state.Store<vector<float, 8> >(id * 32, activate(state.Load<vector<float, 8> >(id * 32)));
}
