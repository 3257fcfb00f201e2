// dxc: -T cs_6_9
// A network with 12 inputs, 16 hidden units and 5 outputs. Each thread evaluates one sample.
StructuredBuffer<vector<float, 12> > samples : register(t0);
ByteAddressBuffer weights : register(t1);
RWStructuredBuffer<vector<float, 5> > scores : register(u0);

static const uint HIDDEN_BIAS = 12 * 16 * 4, OUTPUT_ROWS = HIDDEN_BIAS + 16 * 4;

[numthreads(8, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  vector<float, 12> x = samples[id];
  vector<float, 16> hidden = weights.Load<vector<float, 16> >(HIDDEN_BIAS);
  for (uint i = 0; i < 12; ++i)
    hidden = mad(weights.Load<vector<float, 16> >(i * 64), x[i], hidden);
  hidden = max(hidden, 0);
  vector<float, 5> y;
  [unroll] for (uint j = 0; j < 5; ++j)
    y[j] = dot(hidden, weights.Load<vector<float, 16> >(OUTPUT_ROWS + j * 64));
  y = exp(tanh(y));
  scores[id] = y / dot(y, (vector<float, 5>)1);
}
