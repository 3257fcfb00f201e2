// dxc: -T lib_6_9
// A library with resources of each class, an array of them at a non-uniform index, and a helper on long vectors.
typedef vector<float, 6> Bands;

RWStructuredBuffer<Bands> spectra;
Texture2D<float4> layers[4];
SamplerState linearSampler;
cbuffer Lighting { float4 tint; }

[noinline] Bands decayed(Bands bands) { return bands * exp(-bands); }

export float4 shade(float2 uv, uint material) {
    spectra[material + 1] = decayed(spectra[material]);
    return tint * layers[NonUniformResourceIndex(material)].SampleLevel(linearSampler, uv, 0);
}

struct [raypayload] Payload {
    float3 color : read(caller) : write(miss);
};

[shader("miss")]
void sky(inout Payload payload) { payload.color = tint.rgb * WorldRayDirection(); }
