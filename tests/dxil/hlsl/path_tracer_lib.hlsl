// dxc: -T lib_6_5
// A ray tracing library with a shader of each kind, and the subobjects that tie them together.

struct Payload { float3 color; uint depth; };
struct Sphere { float3 normal; };
struct Shading { float3 normal; float3 color; };

RaytracingAccelerationStructure scene : register(t0);
StructuredBuffer<float4> spheres : register(t1);
Texture2D<float4> cutouts[] : register(t0, space1);
SamplerState linearWrap : register(s0);
RWTexture2D<float4> image : register(u0);
cbuffer Camera : register(b0) { float4x4 toWorld; float3 eye; uint maxDepth; float3 sun; };

GlobalRootSignature globals = {
    "SRV(t0), SRV(t1), CBV(b0), DescriptorTable(UAV(u0), SRV(t0, space=1, numDescriptors=unbounded)), StaticSampler(s0)"
};
ProceduralPrimitiveHitGroup balls = { "", "Bounce", "HitSphere" };
RaytracingShaderConfig sizes = { 16, 12 };
RaytracingPipelineConfig recursion = { 4 };

[shader("raygeneration")]
void Generate()
{
    float2 uv = (DispatchRaysIndex().xy + 0.5) / DispatchRaysDimensions().xy * 2 - 1;
    RayDesc ray = { eye, 0.001, normalize(mul(toWorld, float4(uv, 1, 0)).xyz), 1000 };
    Payload payload = { float3(0, 0, 0), 0 };
    uint lane = WaveGetLaneIndex();
    TraceRay(scene, RAY_FLAG_NONE, 0xFF, 0, 1, 0, ray, payload);
    image[DispatchRaysIndex().xy] = float4(payload.color, lane == WaveGetLaneIndex());
}

[shader("intersection")]
void HitSphere()
{
    float4 sphere = spheres[PrimitiveIndex()];
    float3 from = ObjectRayOrigin() - sphere.xyz, along = ObjectRayDirection();
    float b = dot(from, along), gap = b * b - dot(from, from) + sphere.w * sphere.w;
    if (gap < 0)
        return;
    float far = -b + sqrt(gap), near = -b - sqrt(gap);
    Sphere hit = { (from + far * along) / sphere.w };
    if (far > RayTMin() && far < RayTCurrent())
        ReportHit(far, 1, hit);
    hit.normal = (from + near * along) / sphere.w;
    if (near > RayTMin() && near < RayTCurrent()) // ReportHit may have changed it
        ReportHit(near, 0, hit);
}

[shader("anyhit")]
void Cutout(inout Payload payload, BuiltInTriangleIntersectionAttributes hit)
{
    uint index = NonUniformResourceIndex(InstanceID() + GeometryIndex());
    float alpha = cutouts[index].SampleLevel(linearWrap, hit.barycentrics, 0).a;
    payload.color *= 1 - alpha;
    if (alpha < 0.5)
        IgnoreHit();
    if (RayFlags() & RAY_FLAG_SKIP_CLOSEST_HIT_SHADER)
        AcceptHitAndEndSearch();
    payload.depth += 1;
}

[shader("closesthit")]
void Bounce(inout Payload payload, Sphere hit)
{
    Shading shading = { normalize(mul(ObjectToWorld3x4(), float4(hit.normal, 0))), float3(0, 0, 0) };
    CallShader(InstanceIndex() + HitKind(), shading);
    if (payload.depth++ < maxDepth) {
        float3 at = WorldRayOrigin() + RayTCurrent() * WorldRayDirection();
        RayDesc ray = { at, 0.001, reflect(WorldRayDirection(), shading.normal), 1000 };
        TraceRay(scene, RAY_FLAG_NONE, 0xFF, 0, 1, 0, ray, payload);
    }
    payload.color = lerp(shading.color, payload.color, 0.25 * WorldToObject3x4()[0][0]);
}

[shader("miss")]
void Sky(inout Payload payload)
{
    payload.color = lerp(float3(1, 1, 1), float3(0.4, 0.6, 1), WorldRayDirection().y * 0.5 + 0.5);
}

[shader("callable")]
void Lambert(inout Shading shading)
{
    shading.color = saturate(dot(shading.normal, sun)) * float3(0.8, 0.3, 0.2);
}
