// Procedural animation: two-bone and chain inverse kinematics, look-at limits and key-frame look-up.
#include "prelude.hlsli"
static const int JOINTS = 5, KEYS = 8;
struct Limb { float3 root; float upper; float3 middle; float lower; float3 end; float softness; };

float3 directionOr(float3 v, float3 fallback) {
  float squared = dot(v, v);
  return squared > 1e-8 ? v * rsqrt(squared) : fallback;
}

export void solveLimb(inout Limb limb, float3 target, float3 pole, float weight) {
  float3 toTarget = lerp(limb.end, target, weight) - limb.root;
  float3 axis = directionOr(toTarget, float3(0, -1, 0));
  float reach = length(toTarget);
  float softStart = limb.upper + limb.lower - limb.softness;
  if (limb.softness > 0.0 && reach > softStart)
    reach = softStart + limb.softness * (1.0 - exp((softStart - reach) / limb.softness));
  reach = min(max(reach, abs(limb.upper - limb.lower) + 1e-3), limb.upper + limb.lower);
  float cosine = (limb.upper * limb.upper + reach * reach - limb.lower * limb.lower) / (2.0 * limb.upper * reach);
  cosine = clamp(cosine, -1.0, 1.0);
  float3 toPole = pole - limb.root;
  float3 bend = directionOr(toPole - axis * dot(toPole, axis), float3(0, 0, 1));
  limb.middle = limb.root + (axis * cosine + bend * sqrt(1.0 - cosine * cosine)) * limb.upper;
  limb.end = limb.root + axis * reach;
}
// Forward and backward reaching; returns the number of iterations used.
export uint solveChain(inout float4 joints[JOINTS], float3 target, float tolerance) {
  float lengths[JOINTS - 1];
  for (int i = 0; i < JOINTS - 1; i++) lengths[i] = distance(joints[i].xyz, joints[i + 1].xyz);
  float3 root = joints[0].xyz;
  uint iteration = 0;
  for (; iteration < 8; iteration++) {
    if (distance(joints[JOINTS - 1].xyz, target) < tolerance) break;
    joints[JOINTS - 1].xyz = target;
    for (int b = JOINTS - 2; b >= 0; b--)
      joints[b].xyz = joints[b + 1].xyz + normalize(joints[b].xyz - joints[b + 1].xyz) * lengths[b];
    joints[0].xyz = root;
    for (int f = 1; f < JOINTS; f++)
      joints[f].xyz = joints[f - 1].xyz + normalize(joints[f].xyz - joints[f - 1].xyz) * lengths[f - 1];
  }
  return iteration;
}
export float3 lookAt(float3 head, float3 forward, float3 up, float3 target, float2 limitDegrees) {
  float3 right = normalize(cross(up, forward));
  float3 d = directionOr(target - head, forward);
  float2 limit = radians(limitDegrees);
  float yaw = clamp(atan2(dot(d, right), dot(d, forward)), -limit.x, limit.x);
  float pitch = clamp(asin(clamp(dot(d, up), -1.0, 1.0)), -limit.y, limit.y);
  return (forward * cos(yaw) + right * sin(yaw)) * cos(pitch) + up * sin(pitch);
}
// A key holds a translation and, in w, its time.
export float3 sampleTrack(float4 keys[KEYS], float time, bool looping) {
  float start = keys[0].w, duration = keys[KEYS - 1].w - start;
  if (looping) time = start + frac((time - start) / duration) * duration;
  int low = 0, high = KEYS - 1;
  while (high - low > 1) {
    int middle = (low + high) / 2;
    if (keys[middle].w <= time) low = middle;
    else high = middle;
  }
  float t = saturate((time - keys[low].w) / max(keys[high].w - keys[low].w, 1e-6));
  return lerp(keys[low].xyz, keys[high].xyz, t);
}
