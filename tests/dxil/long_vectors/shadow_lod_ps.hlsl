// dxc: -T ps_6_9
// An op that every model has, with a sampler that it takes only from shader model 6.8.
Texture2D<float> shadows : register(t0);
SamplerComparisonState nearer : register(s0);

float4 main(float2 uv : UV) : SV_Target { return shadows.CalculateLevelOfDetail(nearer, uv); }
