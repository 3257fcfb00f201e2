// Curves and patches for tessellation: Bezier, Catmull-Rom, de Casteljau in place, and a key-frame search.
#include "prelude.hlsli"
export float3 bezierPatch(float3 control[4][4], float2 uv, out float3 normal) {
  float2 s = 1.0 - uv;
  float4 bu = float4(s.x * s.x * s.x, 3.0 * uv.x * s.x * s.x, 3.0 * uv.x * uv.x * s.x, uv.x * uv.x * uv.x);
  float4 bv = float4(s.y * s.y * s.y, 3.0 * uv.y * s.y * s.y, 3.0 * uv.y * uv.y * s.y, uv.y * uv.y * uv.y);
  float4 dv = float4(-3.0 * s.y * s.y, 3.0 * s.y * s.y - 6.0 * uv.y * s.y, 6.0 * uv.y * s.y - 3.0 * uv.y * uv.y, 3.0 * uv.y * uv.y);
  float3 position = 0.0, alongV = 0.0;
  [loop] for (int row = 0; row < 4; row++) {
    float3 p = control[row][0] * bu.x + control[row][1] * bu.y + control[row][2] * bu.z + control[row][3] * bu.w;
    position += p * bv[row];
    alongV += p * dv[row];
  }
  normal = normalize(cross(control[0][3] - control[0][0], alongV));
  return position;
}
export float4 catmullRom(float4 a, float4 b, float4 c, float4 d, float t) {
  return 0.5 * (2.0 * b + (c - a) * t + (2.0 * a - 5.0 * b + 4.0 * c - d) * t * t + (3.0 * b - a - 3.0 * c + d) * t * t * t);
}
export float2 casteljau(float2 points[6], uint degree, float t) {
  degree = min(degree, 5u);
  for (uint level = degree; level > 0; level--)
    for (uint i = 0; i < level; i++) points[i] = lerp(points[i], points[i + 1], t);
  return points[0];
}
export float3 sampleTrack(float4 keys[8], float time) {
  if (time <= keys[0].w) return keys[0].xyz;
  if (time >= keys[7].w) return keys[7].xyz;
  uint lo = 0, hi = 7;
  while (hi - lo > 1) {
    uint mid = (lo + hi) / 2;
    if (keys[mid].w <= time) lo = mid; else hi = mid;
  }
  return lerp(keys[lo].xyz, keys[hi].xyz, smoothstep(keys[lo].w, keys[hi].w, time));
}
export float4 edgeFactors(float3 corners[3], float3 eye, float pixels) {
  float4 factors;
  [unroll] for (int i = 0; i < 3; i++) {
    float3 a = corners[(i + 1) % 3], b = corners[(i + 2) % 3];
    factors[i] = clamp(distance(a, b) * pixels / distance((a + b) * 0.5, eye), 1.0, 64.0);
  }
  factors.w = (factors.x + factors.y + factors.z) / 3.0;
  return factors;
}
