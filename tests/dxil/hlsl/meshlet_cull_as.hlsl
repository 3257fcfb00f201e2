// dxc: -T as_6_5 -E main
// Culls meshlets against the frustum, and compacts the survivors into a payload with wave ops.

struct Payload { uint meshlets[32]; uint instance; };

cbuffer View : register(b0) { float4 planes[4]; uint meshletCount; uint instance; };
StructuredBuffer<float4> spheres : register(t0);

groupshared Payload payload;

[numthreads(32, 1, 1)]
void main(uint thread : SV_DispatchThreadID)
{
    bool visible = thread < meshletCount;
    if (visible) {
        float4 sphere = spheres[thread];
        for (uint i = 0; i < 4; i++)
            visible = visible && dot(planes[i].xyz, sphere.xyz) + planes[i].w > -sphere.w;
    }
    if (visible)
        payload.meshlets[WavePrefixCountBits(visible)] = thread;
    payload.instance = instance;
    DispatchMesh(WaveActiveCountBits(visible), 1, 1, payload);
}
