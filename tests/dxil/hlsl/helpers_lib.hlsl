// dxc: -T lib_6_3
// Exported functions, an import, static globals with a constructor, and entry points of two classic stages.

struct Light { float3 direction; float power; };

cbuffer Frame : register(b0) { float exposure; uint seed; double origin; };
Texture2D<float4> albedo : register(t0);
SamplerState linearWrap : register(s0);
RWByteAddressBuffer counters : register(u0);

static uint state = seed * 747796405u;
static const float weights[4] = { 0.4, 0.3, 0.2, 0.1 };

float3 Tonemap(float3 color);

export uint NextRandom()
{
    state = state * 1664525u + 1013904223u;
    return state;
}

export float3 Shade(float3 normal, Light light, inout float total, out float2 terms)
{
    terms = float2(saturate(dot(normal, light.direction)), light.power);
    total += terms.x * terms.y;
    return normal * total * exposure;
}

export float4 Transform(float4x4 m, float4 v) { return mul(m, v); }

export float Rebase(float x) { return (float)(x / origin); }

[noinline] export float4 Blur(float2 uv, uint taps)
{
    float4 sum = 0;
    for (uint i = 0; i < taps; i++)
        sum += weights[i & 3] * albedo.Sample(linearWrap, uv + i * 0.01);
    return sum;
}

[shader("pixel")]
float4 Paint(float2 uv : TEXCOORD) : SV_Target
{
    return float4(Tonemap(Blur(uv, 4).rgb), 1);
}

[shader("compute")]
[numthreads(64, 1, 1)]
void Count(uint thread : SV_DispatchThreadID)
{
    counters.InterlockedAdd((NextRandom() + thread) % 16 * 4, WaveActiveSum(thread));
}
