// dxc: -T cs_6_0 -E main
// Lights a buffer of surface points, then tone-maps them.

struct Surface { float3 position; float roughness; float3 normal; float3 albedo; };

cbuffer Scene : register(b0)
{
    float4 LightPositions[2];
    float4 LightColors[2];
    float Exposure;
};

StructuredBuffer<Surface> Surfaces : register(t0);
RWStructuredBuffer<float4> Colors : register(u0);

static const float Pi = 3.14159265;

float3 Shade(uint id, uint light)
{
    float3 toLight = LightPositions[light].xyz - Surfaces[id].position;
    float facing = saturate(dot(normalize(Surfaces[id].normal), normalize(toLight)));
    float wrap = lerp(facing, 0.5 * facing + 0.5, saturate(Surfaces[id].roughness));
    return Surfaces[id].albedo / Pi * LightColors[light].rgb * wrap / (1.0 + pow(length(toLight), 2.0));
}

[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID)
{
    float3 color = abs(Shade(id, 0) + Shade(id, 1)) * exp2(Exposure);
    Colors[id] = float4(color / (1.0 + color), 1.0);
}
