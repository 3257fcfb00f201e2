// dxc: -T cs_6_0 -E main
// Skins vertices with four weighted bones, and rebuilds an orthonormal tangent frame.

struct Vertex { float3 position; float3 normal; float4 tangent; float4 weights; };

cbuffer Skinning : register(b0)
{
    float3 Origin;
    float Scale;
};

StructuredBuffer<Vertex> Rest : register(t0);
StructuredBuffer<float4> BoneRows : register(t1);
RWStructuredBuffer<Vertex> Posed : register(u0);

[numthreads(64, 1, 1)]
void main(uint3 group : SV_GroupID, uint index : SV_GroupIndex)
{
    uint id = ((group.z * 2 + group.y) * 2 + group.x) * 64 + index;
    Vertex v = Rest[id];
    float4 weights = abs(v.weights) / dot(abs(v.weights), 1.0);
    float3x4 bone = 0;
    [unroll] for (uint i = 0; i < 4; ++i)
    {
        uint row = ((id * 7 + i * 13) % 32) * 3;
        bone += weights[i] * abs(float3x4(BoneRows[row], BoneRows[row + 1], BoneRows[row + 2]));
    }
    float3 normal = normalize(mul((float3x3)bone, abs(v.normal)));
    float3 tangent = mul((float3x3)bone, v.tangent.xyz);
    v.position = (mul(bone, float4(v.position, 1.0)) - Origin) / Scale;
    v.normal = normal;
    v.tangent = float4(tangent - normal * dot(normal, tangent), sign(v.tangent.w));
    v.weights = weights;
    Posed[id] = v;
}
