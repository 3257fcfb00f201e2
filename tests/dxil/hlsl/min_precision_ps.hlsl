// dxc: -T ps_6_1 -E main
// Minimum-precision types, barycentrics, a rasterizer-ordered view, a tiled resource and a stencil output.

Texture2D<min16float4> albedo : register(t0);
SamplerState linearWrap : register(s0);
RasterizerOrderedTexture2D<float> layers : register(u1);
cbuffer Tint : register(b0) { min16float4 tint; min16uint stencil; };

min16float4 main(float4 position : SV_Position, float2 uv : TEXCOORD, float3 weights : SV_Barycentrics,
                 nointerpolation float shade : SHADE, out uint reference : SV_StencilRef) : SV_Target
{
    uint status;
    min16float4 color = albedo.Sample(linearWrap, uv, int2(0, 0), 1.0, status);
    layers[position.xy] += weights.x * GetAttributeAtVertex(shade, 1);
    reference = stencil + CheckAccessFullyMapped(status);
    return color * tint;
}
