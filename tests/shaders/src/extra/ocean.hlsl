// Ocean surface: a sum of Gerstner waves with its tangent frame, foam, and the colour of the water.
#include "prelude.hlsli"
struct Wave { float2 direction; float steepness; float wavelength; };
struct Surface { float3 position; float3 tangent; float3 binormal; };
static const float TAU = 6.2831853;

export void addWave(Wave w, float2 xz, float time, inout Surface s) {
  float k = TAU / w.wavelength;
  float2 d = normalize(w.direction);
  float phase = k * (dot(d, xz) - sqrt(9.81 / k) * time);
  float height = w.steepness / k;
  s.position += float3(d.x * height * cos(phase), height * sin(phase), d.y * height * cos(phase));
  s.tangent += float3(-d.x * d.x * w.steepness * sin(phase), d.x * w.steepness * cos(phase), -d.x * d.y * w.steepness * sin(phase));
  s.binormal += float3(-d.x * d.y * w.steepness * sin(phase), d.y * w.steepness * cos(phase), -d.y * d.y * w.steepness * sin(phase));
}
export float3 displace(Wave waves[4], int count, float3 rest, float time, out float3 normal) {
  Surface s = {rest, float3(1, 0, 0), float3(0, 0, 1)};
  for (int i = 0; i < min(count, 4); i++) {
    if (waves[i].wavelength <= 0.0) continue;
    addWave(waves[i], rest.xz, time, s);
  }
  normal = normalize(cross(s.binormal, s.tangent));
  return s.position;
}
export float foam(float3 tangent, float3 binormal, float depth, float pattern) {
  float fold = tangent.x * binormal.z - tangent.z * binormal.x;
  float crest = saturate((0.6 - fold) * 2.5);
  float shore = 1.0 - smoothstep(0.0, 1.5, depth);
  return saturate(max(crest, shore) * 1.3 - pattern * 0.3);
}
export float3 shadeWater(float3 n, float3 view, float3 sun, float3 sky, float3 bed, float depth, float white) {
  float fresnel = 0.02 + 0.98 * pow(1.0 - saturate(dot(n, view)), 5.0);
  float3 absorbed = exp(-float3(0.45, 0.06, 0.04) * depth * 2.0);
  float3 below = bed * absorbed + float3(0.0, 0.09, 0.18) * (1.0 - absorbed);
  float3 colour = lerp(below, sky, fresnel);
  if (sun.y > 0.0) colour += pow(saturate(dot(reflect(-sun, n), view)), 240.0) * float3(1.0, 0.9, 0.7) * 8.0;
  return lerp(colour, (float3)0.95, white);
}
