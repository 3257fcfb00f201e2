// dxc: -T vs_6_8 -E main
// Multi-view rendering with vertices fetched by hand: SV_ViewID, and the draw's offsets of shader model 6.8.

ByteAddressBuffer vertices : register(t0);
cbuffer Views : register(b0) { float4x4 toClip[2]; };

float4 main(uint vertex : SV_VertexID, uint view : SV_ViewID, int first : SV_StartVertexLocation,
            uint instance : SV_StartInstanceLocation, out uint layer : SV_RenderTargetArrayIndex) : SV_Position
{
    layer = instance + view;
    return mul(toClip[view], float4(asfloat(vertices.Load3((vertex + first) * 12)), 1));
}
