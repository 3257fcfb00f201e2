// dxc: -T lib_6_6
// A shader model 6.6 library: handles in global variables, lifetime markers, payload qualifiers and a heap.

struct [raypayload] Shadow { float light : read(caller, miss) : write(caller, miss); };

RaytracingAccelerationStructure scene : register(t0);
RWStructuredBuffer<float> results[4] : register(u0);
RWBuffer<float4> colors : register(u4);
ConstantBuffer<Shadow> ambient : register(b0);

export float Median(uint count, uint which)
{
    float found = 0;
    for (uint round = 0; round < count; round++) {
        float window[5];
        for (uint i = 0; i < 5; i++)
            window[i] = results[which][round + i];
        found += window[(round + which) % 5];
    }
    return found + colors[which].y;
}

[shader("raygeneration")]
void Shadows()
{
    uint index = DispatchRaysIndex().x;
    StructuredBuffer<float3> points = ResourceDescriptorHeap[7];
    float sum = 0;
    for (uint i = 0; i < DispatchRaysDimensions().y; i++) {
        RayDesc ray = { points[index], 0.01, float3(i, 1, 0), 100 };
        Shadow shadow = { ambient.light };
        TraceRay(scene, RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH, 0xFF, 0, 0, 0, ray, shadow);
        sum += shadow.light;
    }
    results[0][index] = sum;
}

[shader("miss")]
void Lit(inout Shadow shadow) { shadow.light += 1; }
