// Temporal antialiasing: jitter, reprojection, velocity dilation and a variance-clipped history blend.
#include "prelude.hlsli"
float3 toYCoCg(float3 c) {
  return float3(dot(c, float3(0.25, 0.5, 0.25)), dot(c, float3(0.5, 0.0, -0.5)), dot(c, float3(-0.25, 0.5, -0.25)));
}
float3 fromYCoCg(float3 c) { return float3(c.x + c.y - c.z, c.x + c.z, c.x - c.y - c.z); }
float halton(uint index, uint base) {
  float result = 0.0, weight = 1.0;
  while (index > 0) {
    weight /= base;
    result += weight * (index % base);
    index /= base;
  }
  return result;
}
float3 clipToBox(float3 colour, float3 low, float3 high) {
  float3 centre = 0.5 * (high + low), extent = 0.5 * (high - low) + 1e-4;
  float3 offset = colour - centre;
  float3 units = abs(offset / extent);
  float furthest = max(units.x, max(units.y, units.z));
  return furthest > 1.0 ? centre + offset / furthest : colour;
}

export float2 jitter(uint frame, float2 resolution) {
  uint index = frame % 16 + 1;
  return (float2(halton(index, 2), halton(index, 3)) - 0.5) * 2.0 / resolution;
}
export float2 cameraVelocity(float2 uv, float depth, float4 toPrevious[4]) {
  float4 p = float4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, depth, 1.0);
  float4 q = float4(dot(toPrevious[0], p), dot(toPrevious[1], p), dot(toPrevious[2], p), dot(toPrevious[3], p));
  return uv - (q.xy / q.w * float2(0.5, -0.5) + 0.5);
}
// Depth is reversed: the largest value is the closest.
export float2 dilateVelocity(float depths[9], float2 velocities[9]) {
  int closest = 0;
  for (int i = 1; i < 9; i++)
    if (depths[i] > depths[closest]) closest = i;
  return velocities[closest];
}
export float3 resolve(float3 neighbours[9], float3 history, float2 uv, float2 velocity, float2 jitterPixels,
                      float2 resolution, float gamma) {
  float3 sum = 0.0, squares = 0.0, filtered = 0.0;
  float total = 0.0;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      float3 c = toYCoCg(neighbours[(y + 1) * 3 + x + 1]);
      float2 d = float2(x, y) - jitterPixels;
      float w = exp(-2.29 * dot(d, d));
      filtered += c * w;
      total += w;
      sum += c;
      squares += c * c;
    }
  }
  float3 current = filtered / total;
  float2 previous = uv - velocity;
  if (previous.x < 0.0 || previous.y < 0.0 || previous.x > 1.0 || previous.y > 1.0) return fromYCoCg(current);
  float3 mean = sum / 9.0;
  float3 deviation = sqrt(abs(squares / 9.0 - mean * mean));
  float3 clipped = clipToBox(toYCoCg(history), mean - gamma * deviation, mean + gamma * deviation);
  float blend = lerp(0.05, 0.25, saturate(length(velocity * resolution) / 20.0));
  float currentWeight = blend / (1.0 + current.x), historyWeight = (1.0 - blend) / (1.0 + clipped.x);
  return max(fromYCoCg((current * currentWeight + clipped * historyWeight) / (currentWeight + historyWeight)), 0.0f);
}
