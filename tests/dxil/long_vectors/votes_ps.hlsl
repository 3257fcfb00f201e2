// dxc: -T ps_6_9
// Ops whose older forms are other ops: quad votes, barriers, and the status of a load. Also doubles and min16float.
RWByteAddressBuffer tallies : register(u1);
StructuredBuffer<vector<min16float, 6> > levels : register(t0);

float4 main(float4 position : SV_Position) : SV_Target {
  uint status;
  float4 color = asfloat(tallies.Load4(position.x, status));
  Barrier(UAV_MEMORY, DEVICE_SCOPE);
  vector<double, 5> sums = tallies.Load<vector<double, 5> >(64);
  tallies.Store(128, sums * sums);
  Barrier(tallies, DEVICE_SCOPE);
  color.a = any(isnan(levels[position.y]));
  return color * CheckAccessFullyMapped(status) + QuadAny(position.x > 2) + QuadAll(position.y > 2);
}
