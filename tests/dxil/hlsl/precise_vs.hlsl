// dxc: -T vs_6_0 -E main
// A compensated sum and a position that must not be reassociated or fused, beside the same math without `precise`.

cbuffer Object : register(b0) { float4x4 toClip; float3 high; float3 low; };

struct Vertex { precise float4 position : SV_Position; float3 error : ERROR; float3 loose : LOOSE; };

Vertex main(float3 position : POSITION)
{
    precise float3 sum = position + high;
    precise float3 error = (position - (sum - high)) + low;
    Vertex vertex;
    vertex.position = mul(toClip, float4(sum + error, 1));
    vertex.error = error;
    vertex.loose = max(position * 2 + position * 3, 0) * 1.5;
    return vertex;
}
