// Long vectors and matrices as the elements of buffers. Built as shaders/src/build.sh builds its Vulkan shaders.
#include "../../shaders/src/prelude.hlsli"
struct Bone { vector<float, 6> weights; float bias; vector<float, 8> keys; };
RWStructuredBuffer<vector<float, 8> > rows : register(u0);
RWStructuredBuffer<Bone> bones : register(u1);
RWStructuredBuffer<matrix<float, 4, 4> > poses : register(u2);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  rows[id.x] *= rows[id.x];
  bones[id.x].weights += bones[id.x].bias;
  bones[id.x].keys *= rows[id.x][id.x + 3];
  poses[id.x] = poses[id.x] + poses[id.x + 4];
}
