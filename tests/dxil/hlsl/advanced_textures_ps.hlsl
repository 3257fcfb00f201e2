// dxc: -T ps_6_8 -E main
// The texture and quad ops of shader models 6.7 and 6.8.

Texture2D<float> shadow : register(t0);
Texture2D<uint> ids : register(t1);
Texture2D<float4> albedo : register(t2);
SamplerComparisonState less : register(s0);
SamplerState nearest : register(s1);
RWTexture2DMS<float4> samples : register(u1);

float4 main(float4 position : SV_Position, float3 uvz : TEXCOORD0, nointerpolation int2 shift : SHIFT) : SV_Target
{
    float lit = shadow.SampleCmpLevel(less, uvz.xy, uvz.z, 1) + shadow.SampleCmpBias(less, uvz.xy, uvz.z, 0.5);
    lit += shadow.SampleCmpGrad(less, uvz.xy, uvz.z, ddx(uvz.xy), ddy(uvz.xy));
    uint4 near = ids.GatherRaw(nearest, uvz.xy);
    float4 color = albedo.Sample(nearest, uvz.xy, shift);
    if (QuadAny(near.x != near.w))
        color *= albedo.Sample(nearest, uvz.xy * 2);
    samples.sample[1][(uint2)position.xy] = color;
    return color * lit;
}
