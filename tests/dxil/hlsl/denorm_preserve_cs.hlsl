// dxc: -T cs_6_2 -E main -denorm preserve
// Arithmetic whose result depends on whether denormals are flushed.

RWStructuredBuffer<float4> values : register(u0);

[numthreads(64, 1, 1)]
void main(uint thread : SV_DispatchThreadID)
{
    precise float4 v = values[thread];
    precise float4 result = float4(v.x * 1e-20 * 1e-20, v.y + 1e-40, max(v.z, 1e-41), v.w == 0 ? 1 : abs(v.w));
    values[thread] = result;
}
