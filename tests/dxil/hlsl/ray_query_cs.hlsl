// dxc: -T cs_6_5 -E main
// Inline ray tracing. The same query is read before and after each call that changes it.

RaytracingAccelerationStructure scene : register(t0);
StructuredBuffer<float3> origins : register(t1);
RWStructuredBuffer<float4> hits : register(u0);

[numthreads(64, 1, 1)]
void main(uint thread : SV_DispatchThreadID)
{
    RayDesc ray = { origins[thread], 0.01, float3(0, 1, 0), 50 };
    RayQuery<RAY_FLAG_CULL_BACK_FACING_TRIANGLES> query;
    query.TraceRayInline(scene, RAY_FLAG_NONE, 0xFF, ray);
    float before = query.CommittedRayT();
    uint steps = 0;
    while (query.Proceed()) {
        if (query.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE) {
            if (query.CandidateTriangleBarycentrics().x > 0.1)
                query.CommitNonOpaqueTriangleHit();
        } else {
            query.CommitProceduralPrimitiveHit(query.CommittedRayT() * 0.5);
        }
        if (++steps > 8)
            query.Abort();
    }
    bool missed = query.CommittedStatus() == COMMITTED_NOTHING;
    hits[thread] = float4(before, query.CommittedRayT(), steps, missed ? -1 : (int)query.CommittedInstanceID());
}
