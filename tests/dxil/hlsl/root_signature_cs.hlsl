// dxc: -T cs_6_0 -E main
// A container with a root signature in it.

Buffer<float4> source : register(t0);
RWBuffer<float4> target : register(u0);
cbuffer Constants : register(b0) { float gain; uint count; };

[RootSignature("RootConstants(b0, num32BitConstants=2), DescriptorTable(SRV(t0), UAV(u0))")]
[numthreads(64, 1, 1)]
void main(uint thread : SV_DispatchThreadID)
{
    if (thread < count)
        target[thread] = target[thread] * 0.5 + source[thread] * gain * 0.5;
}
