// dxc: -T cs_6_0 -E main
// Moves particles in place, in a loop with a branch. Each read of the buffer after a write must see that write.

struct Particle { float3 position; float age; float3 velocity; float size; };

cbuffer World : register(b0)
{
    float4 Attractors[4];
    float TimeStep;
    float Drag;
    uint Steps;
};

RWStructuredBuffer<Particle> Particles : register(u0);
RWStructuredBuffer<float> Energy : register(u1);

[numthreads(32, 1, 1)]
void main(uint3 group : SV_GroupID, uint index : SV_GroupIndex)
{
    uint id = ((group.z * 2 + group.y) * 2 + group.x) * 32 + index;
    float dt = abs(TimeStep) / 64.0;
    [loop] for (uint step = 0; step <= (Steps & 3); ++step)
    {
        float3 force = 0;
        [unroll] for (uint i = 0; i < 4; ++i)
        {
            float3 d = Attractors[i].xyz - Particles[id].position;
            force += d * Attractors[i].w / (dot(d, d) + 1.0);
        }
        Particles[id].velocity = Particles[id].velocity * exp(-abs(Drag) * dt) + force * dt;
        Particles[id].position += Particles[id].velocity * dt;
        [branch] if ((id + step) % 3 == 0)
            Particles[id].age += dt;
    }
    precise float speed = dot(Particles[id].velocity, Particles[id].velocity);
    Energy[id] = 0.5 * speed * Particles[id].size + smoothstep(0.0, 4.0, Particles[id].age);
}
