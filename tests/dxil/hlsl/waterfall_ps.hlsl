// dxc: -T ps_6_0 -E main
// Wave ops in the block that leaves a loop. DXC keeps them inside the loop with a branch on dx.break.

StructuredBuffer<float4> materials : register(t0);

float4 main(nointerpolation uint material : MATERIAL, float weight : WEIGHT) : SV_Target
{
    float4 color = 0;
    for (;;) {
        uint first = WaveReadLaneFirst(material);
        if (first == material) {
            color = materials[first] * WaveActiveSum(weight) / WaveActiveCountBits(true);
            break;
        }
    }
    return color;
}
