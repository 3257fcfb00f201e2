// dxc: -T ps_6_0 -E main
// One array of textures, indexed with and without NonUniformResourceIndex.

Texture2D<float4> textures[] : register(t0);
SamplerState samplers[4] : register(s0);
cbuffer Draw : register(b0) { uint common; };

float4 main(float2 uv : TEXCOORD, nointerpolation uint material : MATERIAL) : SV_Target
{
    float4 color = textures[NonUniformResourceIndex(material)].Sample(samplers[NonUniformResourceIndex(material & 3)], uv);
    if (material == common)
        color += textures[material].SampleLevel(samplers[0], uv, 2);
    return color * textures[common + 1].Sample(samplers[1], uv);
}
