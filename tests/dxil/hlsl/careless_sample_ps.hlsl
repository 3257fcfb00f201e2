// dxc: -T ps_6_0 -E main
// Legal but careless: the second sample's coordinate is computed in a branch that only part of a quad may take.

Texture2D<float4> albedo : register(t0);
SamplerState linearWrap : register(s0);

float4 main(float2 uv : TEXCOORD) : SV_Target
{
    float4 color = albedo.Sample(linearWrap, uv);
    [branch] if (color.a > 0.5)
        color *= albedo.Sample(linearWrap, uv * color.xy);
    return color;
}
