// dxc: -T cs_6_0 -E main -Zi -Qembed_debug -Zss
// A container with debug parts, whose hash covers the source.

struct Particle { float3 position; float age; float3 velocity; uint flags; };

RWStructuredBuffer<Particle> particles : register(u0);
cbuffer Step : register(b0) { float3 gravity; float dt; uint steps; };

float3 Drag(float3 velocity) { return velocity * -0.1 * length(velocity); }

[numthreads(64, 1, 1)]
void main(uint thread : SV_DispatchThreadID)
{
    Particle p = particles[thread];
    float heights[4] = { 0, 0, 0, 0 };
    for (uint i = 0; i < steps; i++) {
        p.velocity += (gravity + Drag(p.velocity)) * dt;
        p.position += p.velocity * dt;
        heights[i & 3] = p.position.y;
    }
    p.age += dt * steps;
    p.flags |= heights[p.flags & 3] < 0 ? 4 : 0;
    particles[thread] = p;
}
