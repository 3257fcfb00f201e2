// dxc: -T ps_6_6 -E main
// A discarded thread goes on as a helper lane: it feeds later derivatives, writes nothing, and leaves wave ops.

Texture2D<float4> albedo : register(t0);
SamplerState linearWrap : register(s0);
RWByteAddressBuffer counts : register(u1);

float4 main(float2 uv : TEXCOORD) : SV_Target
{
    bool wasHelper = IsHelperLane();
    uint before = WaveActiveCountBits(true);
    float4 color = albedo.Sample(linearWrap, uv);
    counts.InterlockedAdd(0, 1);
    if (color.a < 0.5)
        discard;
    counts.InterlockedAdd(4, 1);
    float dropped = IsHelperLane() && !wasHelper;
    float4 detail = albedo.Sample(linearWrap, uv * 8 + color.xy);
    return color * detail + fwidth(dropped) + (before - WaveActiveCountBits(true));
}
