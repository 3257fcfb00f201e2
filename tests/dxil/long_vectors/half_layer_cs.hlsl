// dxc: -T cs_6_9 -enable-16bit-types
// One layer of 8 inputs and 24 units in half precision, with a leaky rectifier.
ByteAddressBuffer samples : register(t0);
ByteAddressBuffer weights : register(t1);
RWByteAddressBuffer units : register(u0);

typedef vector<half, 24> Layer;

[numthreads(8, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  vector<half, 8> x = (vector<half, 8>)samples.Load<vector<float, 8> >(id * 32);
  Layer sum = 0;
  [unroll] for (uint i = 0; i < 8; ++i)
    sum += (Layer)weights.Load<vector<float, 24> >(i * 96) * x[i];
  sum = select(sum < 0, sum * 0.125h, min(sum, 6.0h));
  units.Store<vector<float, 24> >(id * 96, (vector<float, 24>)sum);
}
