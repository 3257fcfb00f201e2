// dxc: -T ps_6_9 -enable-16bit-types
// Vector forms of derivatives, wave ops and class tests, with a texture and a constant buffer. Some of it is precise.
Texture2D<float4> images[4] : register(t2, space1);
SamplerState linear_sampler : register(s1);
StructuredBuffer<vector<half, 6> > features : register(t0);
cbuffer Frame : register(b3) { uint first; float4 tint; };

float4 main(float2 uv : UV, nointerpolation uint index : INDEX) : SV_Target {
  vector<half, 6> stored = features[first + index];
  vector<float, 6> f = select(isnan(stored), 0, (vector<float, 6>)stored) * uv.x;
  f = ddx(f) + ddy_fine(f) + WaveActiveSum(f) + WaveReadLaneAt(f, first) + QuadReadAcrossX(f) + WaveReadLaneFirst(f);
  precise vector<float, 6> exact = sqrt(f * f + f);
  float4 color = images[NonUniformResourceIndex(index)].Sample(linear_sampler, uv) * tint;
  return saturate(color) * dot(exact, f) + all(WaveActiveAllEqual(f));
}
