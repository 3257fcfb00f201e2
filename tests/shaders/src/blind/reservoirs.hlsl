// Sampling for a path tracer: light reservoirs and their reuse, diffuse bounces and Russian roulette.
#include "prelude.hlsli"
static const float PI = 3.14159265;
static const uint LIGHTS = 8;
struct Reservoir { uint light; float weightSum; float count; float weight; };
struct PointLight { float4 position; float4 intensity; };
struct Neighbour { Reservoir reservoir; float4 normalDepth; };

float random(inout uint state) {
  state = state * 1664525u + 1013904223u;
  return (state >> 8) / 16777216.0;
}
float targetDensity(PointLight light, float3 position, float3 normal) {
  float3 toLight = light.position.xyz - position;
  float squared = max(dot(toLight, toLight), 1e-4);
  float cosine = saturate(dot(normal, toLight / sqrt(squared)));
  return dot(light.intensity.rgb, float3(0.2126, 0.7152, 0.0722)) * cosine / (PI * squared);
}
void update(inout Reservoir r, uint light, float weight, float count, float u) {
  r.weightSum += weight;
  r.count += count;
  if (u * r.weightSum < weight) r.light = light;
}
void finish(inout Reservoir r, float density) { r.weight = density > 0.0 ? r.weightSum / (r.count * density) : 0.0; }

export Reservoir sampleLights(PointLight lights[LIGHTS], float cdf[LIGHTS], float3 position, float3 normal,
                              uint candidates, inout uint seed) {
  Reservoir r = {0, 0.0, 0.0, 0.0};
  for (uint i = 0; i < min(candidates, 32u); i++) {
    float u = random(seed);
    uint light = 0;
    while (light < LIGHTS - 1 && cdf[light] <= u) light++;
    float probability = cdf[light] - (light > 0 ? cdf[light - 1] : 0.0);
    update(r, light, targetDensity(lights[light], position, normal) / probability, 1.0, random(seed));
  }
  finish(r, targetDensity(lights[r.light], position, normal));
  return r;
}
export Reservoir reuse(Reservoir own, Neighbour neighbours[4], PointLight lights[LIGHTS], float3 position,
                       float3 normal, float depth, inout uint seed) {
  Reservoir r = own;
  for (int i = 0; i < 4; i++) {
    Neighbour other = neighbours[i];
    if (dot(other.normalDepth.xyz, normal) < 0.9 || abs(other.normalDepth.w - depth) > 0.1 * depth) continue;
    if (other.reservoir.light >= LIGHTS) continue;
    float count = min(other.reservoir.count, 20.0 * own.count);
    float density = targetDensity(lights[other.reservoir.light], position, normal);
    update(r, other.reservoir.light, density * other.reservoir.weight * count, count, random(seed));
  }
  finish(r, r.light < LIGHTS ? targetDensity(lights[r.light], position, normal) : 0.0);
  return r;
}
// Returns the direction and its density.
export float4 diffuseBounce(float3 normal, inout uint seed) {
  float u = random(seed);
  float angle = 2.0 * PI * random(seed);
  float3 local = float3(sqrt(u) * cos(angle), sqrt(u) * sin(angle), sqrt(1.0 - u));
  float3 helper = abs(normal.z) < 0.999 ? float3(0, 0, 1) : float3(1, 0, 0);
  float3 tangent = normalize(cross(helper, normal));
  float3 bitangent = cross(normal, tangent);
  return float4(tangent * local.x + bitangent * local.y + normal * local.z, local.z / PI);
}
export bool survives(inout float3 throughput, uint bounce, inout uint seed) {
  if (bounce < 3) return true;
  float chance = clamp(max(throughput.r, max(throughput.g, throughput.b)), 0.05, 0.95);
  if (random(seed) >= chance) return false;
  throughput /= chance;
  return true;
}
